"""Finds those whom a request to share means."""

from ceaa_agent.language.words import is_negated, terms
from ceaa_agent.memory.storage.store import Roles
from ceaa_agent.model.labels import Part, Role
from ceaa_agent.nlu.parse import Clause

EVERYONE = ""


def role_meant(clause: Clause, roles: Roles, user: str) -> str | None:
    """None if it is unclear. Where nobody is named, a user with a role means that role."""
    if not roles:
        return EVERYONE
    if clause.at(Role.EXCEPT, Role.REJECTED) or is_negated(clause.text):
        return None
    said = set(terms(clause.text))
    named = [role for role in roles if terms(role) and said.issuperset(terms(role))]
    if not named:
        quantifiers = clause.at(Part.ALL, Part.ANY)
        others = set(clause.at(Role.PERSON)) - {*quantifiers, *clause.at(Part.ANOTHER)}
        if clause.content(others) - set(terms("others")):
            return None
        if set(quantifiers) & set(clause.at(Role.PERSON)):
            return EVERYONE
        named = [role for role, users in roles.items() if user in users] or [EVERYONE]
    return named[0] if len(named) == 1 else None
