"""Finds where a statement gives two names for one person or thing."""

from itertools import product

from ceaa_agent.memory.writing.statements import PEOPLE, Mention, Statement
from ceaa_agent.model.labels import Cue
from ceaa_agent.nlu.cues import LIKELY

Pair = tuple[Mention, Mention]


def identity(statement: Statement) -> Pair | None:
    if statement.is_negated:
        return None
    if statement.has(Cue.ALIAS) and (pair := _side_by_side(statement) or _called(statement)):
        return pair
    return _role_and_name(statement)


def _side_by_side(statement: Statement) -> Pair | None:
    """In "they call Nikolai Kolya", only a change of role parts the two names."""
    tagging = statement.tagging
    runs, is_alias = tagging.runs(Cue.SUBJECT, Cue.ALIAS), tagging.probabilities(Cue.ALIAS) > LIKELY
    for run in runs:
        holds_both = len(runs) == 1 or not is_alias[run.start]
        if len(run) > 1 and is_alias[run[-1]] and holds_both:
            cut = next(index for index in run[1:] if is_alias[index])
            first = statement.mention(range(run.start, cut))
            if first.terms:
                return first, statement.mention(range(cut, run.stop))
    return None


def _called(statement: Statement) -> Pair | None:
    """The alias is the subject's, or else a value's: "we have a parrot called Admiral"."""
    alias = statement.mentions(Cue.ALIAS)[-1]
    parties = statement.mentions(Cue.SUBJECT, Cue.ALIAS)
    subjects = [one for one in parties if one.terms and alias.run.start not in one.run]
    values = statement.mentions(Cue.VALUE)
    before = [one for one in values if one.run.stop <= alias.run.start]
    meant = subjects or before[-1:] or (values if len(parties) == 1 else [])
    return (meant[0], alias) if meant and alias.terms else None


def _role_and_name(statement: Statement) -> Pair | None:
    """As in "my cousin Ada", and "our vet is Ada"."""
    for role, name in product(statement.mentions(Cue.PERSON), statement.mentions(Cue.NAME)):
        gap = statement.tagging.said(range(role.run.stop, name.run.start))
        if role.run.stop <= name.run.start and gap in ("", ","):
            return role, name
    subject, values = statement.subject, statement.values
    if (
        len(values) == 1
        and not statement.relation
        and {subject.kind, values[0].kind} == set(PEOPLE)
    ):
        return subject, values[0]
    return None
