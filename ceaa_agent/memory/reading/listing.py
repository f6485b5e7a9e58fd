"""Completes lists. Once one memory answers, its links tell which others are of its sort."""

import re
from typing import NamedTuple

from ceaa_agent.language.words import is_first_person, is_negated, terms
from ceaa_agent.memory.reading.questions import Question
from ceaa_agent.memory.storage.search import Search
from ceaa_agent.memory.storage.store import Entry, Link, Store
from ceaa_agent.model.turn import Percept

_SPEAKER = "<speaker>"


class _Sort(NamedTuple):
    """What the members of a list have in common: "works in" and "the lab"."""

    relation: frozenset[str]
    end: frozenset[str]
    is_subject: bool

    def members_in(self, link: Link) -> set[str]:
        fixed, free = (link.subject, link.value) if self.is_subject else (link.value, link.subject)
        if (_key(link.relation), _key(fixed)) != (self.relation, self.end):
            return set()
        return members_of(free)


def members_of(phrase: str) -> set[str]:
    """Those that "Ada, Ben and Cy" names."""
    return {one.strip() for one in re.split(r",|\band\b", phrase.lower()) if _key(one)}


def _key(phrase: str) -> frozenset[str]:
    return frozenset([*terms(phrase), *([_SPEAKER] if is_first_person(phrase) else [])])


class Listing:
    def __init__(self, store: Store, search: Search) -> None:
        self._store, self._search = store, search

    def completed(self, turn: Percept, question: Question, found: list[Entry]) -> list[Entry]:
        """With the other members, if the question asks for no more than what they share."""
        members = {entry.row: entry for entry in found}
        for sort in self._sorts(question, found):
            shared = (sort.relation | sort.end) - {_SPEAKER}
            if not question.terms <= shared:
                continue
            for entry in self._search.holding(
                turn.user, shared, session=turn.session, now=turn.stamp
            ):
                is_alike = (entry.user, entry.scope) == (found[0].user, found[0].scope)
                is_alike &= is_negated(entry.text) == is_negated(found[0].text)
                if is_alike and any(map(sort.members_in, self._store.links_of(entry))):
                    members.setdefault(entry.row, entry)
        if len(members) == len(found):
            return found
        return sorted(members.values(), key=lambda entry: entry.stamp)

    def _sorts(self, question: Question, found: list[Entry]) -> list[_Sort]:
        """Of the links that have one end in the question, and something new at the other."""
        asked = question.terms | ({_SPEAKER} if is_first_person(question.text) else set())
        return list(
            dict.fromkeys(
                _Sort(_key(link.relation), _key(fixed), is_subject)
                for entry in found
                for link in self._store.links_of(entry)
                for fixed, free, is_subject in (
                    (link.subject, link.value, True),
                    (link.value, link.subject, False),
                )
                if _key(fixed) and _key(fixed) <= asked and not _key(free) <= asked
            )
        )
