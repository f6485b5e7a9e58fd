"""Finds the memories that a request to forget may point at."""

from dataclasses import dataclass

import sqlalchemy as sa

from ceaa_agent.language.quantities import with_digits
from ceaa_agent.language.words import is_first_person, terms, words
from ceaa_agent.memory.forgetting.requests import Request
from ceaa_agent.memory.reading.focus import Focus
from ceaa_agent.memory.reading.reader import Reader
from ceaa_agent.memory.reading.recall import Recall
from ceaa_agent.memory.storage.schema import memories as table
from ceaa_agent.memory.storage.search import Search
from ceaa_agent.memory.storage.store import Entry, Store
from ceaa_agent.memory.storage.vault import Vault
from ceaa_agent.memory.writing.revision import gist
from ceaa_agent.model.masking import mask
from ceaa_agent.model.turn import Kind, Percept


@dataclass
class Matches:
    entries: list[Entry]  # the latest version of each, newest first
    certain: bool = False  # all of them are meant


def _holds_all(entry: Entry, named: str) -> bool:
    text = entry.text if entry.version > 1 else entry.indexed_text  # without the older words
    held = f"{text} {with_digits(text)}"
    is_as_owned = "my" not in words(named) or is_first_person(f"{held} {entry.words}")
    return is_as_owned and set(terms(with_digits(named))) <= set(terms(held))


class Chooser:
    def __init__(
        self,
        *,
        store: Store,
        search: Search,
        recall: Recall,
        focus: Focus,
        vault: Vault,
        reader: Reader,
    ) -> None:
        self._store, self._search, self._recall = store, search, recall
        self._focus, self._vault, self._reader = focus, vault, reader

    def matches(self, turn: Percept, request: Request) -> Matches:
        """Only the user's own, but in any session, and also what was undone or corrected."""
        if not (topic := request.topic):
            found = self._in_focus(turn)
            return Matches(found.entries, found.certain and request.points_back)
        past = self._store.select(table.c.user == turn.user, table.c.current == sa.false())
        held = [*self._search.owned_holding(turn.user, topic), *_holding(past, topic, len(topic))]
        if held := _without_mere_overrides(held, topic):
            whole = [entry for entry in held if _holds_all(entry, request.named)]
            latest = self._store.latest(turn.user, (entry.id for entry in whole or held))
            rows = {entry.row for entry in whole}
            # Nobody who names an earlier version expects the present one to go with it.
            as_named = all(entry.row in rows for entry in latest)
            is_one = len({(gist(entry.text), entry.sealed) for entry in latest}) == 1
            return Matches(latest, as_named and is_one)
        guessed = (
            self._by_secret(turn)
            or self._by_meaning(turn, request)
            or _holding(self._nearby(turn) + past, topic, len(topic) // 2 + 1)
        )
        return Matches(self._store.latest(turn.user, (entry.id for entry in guessed)))

    def _in_focus(self, turn: Percept) -> Matches:
        if overheard := self._focus.just_extracted(turn):
            # "Forget that" may also call off the request in which it was said.
            return Matches(overheard)
        shown = self._focus.last_shown(turn)
        entries = self._store.latest(turn.user, shown.memory_ids)
        # "That" after a statement is the whole statement, however many facts it held.
        return Matches(entries, len(entries) == 1 or shown.kind is Kind.REMEMBER)

    def _nearby(self, turn: Percept) -> list[Entry]:
        return [hit.entry for hit in self._recall.nearby(turn, turn.text, [])]

    def _by_secret(self, turn: Percept) -> list[Entry]:
        if turn.is_unidentified:  # the answer would bear a guess out
            return []
        return [
            entry
            for entry in self._vault.sealed_for(turn.user)
            if mask(turn.text, self._vault.values_in([entry])) != turn.text
        ]

    def _by_meaning(self, turn: Percept, request: Request) -> list[Entry]:
        question = self._reader.question(f"What did I say about {request.named.rstrip('.?! ')}?")
        # The search's steps are dropped, since they repeat the words that are to go.
        found = self._recall.answer(turn, question, [], [])
        return [entry for one in found for entry in one.entries if entry.user == turn.user]


def _holding(entries: list[Entry], topic: list[str], count: int) -> list[Entry]:
    wanted = set(topic)
    return [e for e in entries if e.is_fact and len(wanted & set(terms(e.indexed_text))) >= count]


def _without_mere_overrides(held: list[Entry], topic: list[str]) -> list[Entry]:
    """An override is indexed by the sentence that it hides too, but is not that sentence."""
    return [e for e in held if not e.overrides or set(topic) <= set(terms(e.text))] or held
