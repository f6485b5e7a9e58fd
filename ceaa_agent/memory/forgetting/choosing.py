"""Finds the memories that a request to forget may point at."""

import re
from dataclasses import dataclass

import sqlalchemy as sa

from ceaa_agent.language.quantities import with_digits
from ceaa_agent.language.words import is_first_person, terms, words
from ceaa_agent.memory.reading.focus import Focus
from ceaa_agent.memory.reading.recall import Recall
from ceaa_agent.memory.storage.schema import memories as table
from ceaa_agent.memory.storage.search import Search
from ceaa_agent.memory.storage.store import Entry, Store
from ceaa_agent.memory.storage.vault import Vault
from ceaa_agent.memory.writing.revision import gist
from ceaa_agent.model.masking import mask
from ceaa_agent.model.turn import Kind, Percept

_VERBS = set(
    terms(
        "forget delete erase remove wipe drop clear scrap scratch purge discard disregard unlearn "
        "remember keep rid"
    )
)
_TELLING = set(terms("said say told tell mentioned"))
# These may belong to the request or to what it names, so they guide the search and settle nothing.
FORGET_WORDS = {*_VERBS, *_TELLING} | set(
    terms(
        "memory memories note notes know stored saved kept stop need want information info fact "
        "details bit part stuff everything anything earlier last record records longer mind never"
    )
)
_FORGET_CJK = re.compile("请|忘记|忘掉|删除|删掉|关于|我说的|的事情?|吧|把")
_AROUND_CJK = re.compile(
    r"^(?:请|把|忘记|忘掉|删除|删掉|关于|我说的)+|(?:的事情?|忘记|忘掉|删除|删掉)+吧?\W*$"
)


@dataclass
class Matches:
    entries: list[Entry]  # the latest version of each, newest first
    certain: bool = False  # all of them are meant


def topic_of(request: str) -> list[str]:
    return [term for term in terms(_FORGET_CJK.sub(" ", request)) if term not in FORGET_WORDS]


def _named_in(request: str) -> str:
    """All but the request's opening: up to its verb, or up to an "about" that follows."""
    said, start = words(_AROUND_CJK.sub(" ", request)), 0
    for index, word in enumerate(said):
        if not FORGET_WORDS.issuperset(terms(word)):
            break
        if word == "about" or (not start and _VERBS.intersection(terms(word))):
            start = index + 1
    return " ".join(word for word in said[start:] if not _TELLING.intersection(terms(word)))


def _holds_all(entry: Entry, named: str) -> bool:
    held = f"{entry.indexed_text} {with_digits(entry.indexed_text)}"
    is_as_owned = "my" not in named.split() or is_first_person(f"{held} {entry.words}")
    return is_as_owned and set(terms(with_digits(named))) <= set(terms(held))


def means_everything(request: str) -> bool:
    said = words(request)
    return (
        not topic_of(request)
        and bool({"everything", "all", "memory", "memories"} & set(said))
        and not {"that", "this", "it"} & set(said[-4:])
    )


class Chooser:
    def __init__(
        self, *, store: Store, search: Search, recall: Recall, focus: Focus, vault: Vault
    ) -> None:
        self._store, self._search, self._recall = store, search, recall
        self._focus, self._vault = focus, vault

    def matches(self, turn: Percept) -> Matches:
        """Only the user's own, but in any session, and also what was undone or corrected."""
        named = _named_in(turn.text)
        if not (topic := topic_of(turn.text)):
            if not terms(named):
                return self._in_focus(turn)
            held = self._search.owned_holding(turn.user, terms(named))  # "my notes"
            latest = self._store.latest(turn.user, (entry.id for entry in held))
            return Matches(latest or self._in_focus(turn).entries)
        past = self._store.select(table.c.user == turn.user, table.c.current == sa.false())
        held = [*self._search.owned_holding(turn.user, topic), *_holding(past, topic, len(topic))]
        if held := _without_mere_overrides(held, topic):
            whole = [entry for entry in held if _holds_all(entry, named)]
            latest = self._store.latest(turn.user, (entry.id for entry in whole or held))
            rows = {entry.row for entry in whole}
            # Nobody who names an earlier version expects the present one to go with it.
            as_named = all(entry.row in rows for entry in latest)
            is_one = len({(gist(entry.text), entry.sealed) for entry in latest}) == 1
            return Matches(latest, as_named and is_one)
        guessed = (
            self._by_secret(turn)
            or self._by_meaning(turn, topic)
            or _holding(self._nearby(turn) + past, topic, len(topic) // 2 + 1)
        )
        return Matches(self._store.latest(turn.user, (entry.id for entry in guessed)))

    def _in_focus(self, turn: Percept) -> Matches:
        if overheard := self._focus.just_overheard(turn):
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

    def _by_meaning(self, turn: Percept, topic: list[str]) -> list[Entry]:
        said = turn.text.rstrip(".?! ").split()
        first = next((i for i, word in enumerate(said) if set(terms(word)) & set(topic)), 0)
        if first > 0 and said[first - 1].lower() in ("my", "the", "our", "i"):
            first -= 1
        question = f"What did I say about {' '.join(said[first:])}?"
        # The search's steps are dropped, since they repeat the words that are to go.
        found = self._recall.answer(turn, question, self._focus.just_written(turn), [])
        return [entry for entry in found if entry.user == turn.user]


def _holding(entries: list[Entry], topic: list[str], count: int) -> list[Entry]:
    wanted = set(topic)
    return [e for e in entries if e.is_fact and len(wanted & set(terms(e.indexed_text))) >= count]


def _without_mere_overrides(held: list[Entry], topic: list[str]) -> list[Entry]:
    """An override is indexed by the sentence that it hides too, but is not that sentence."""
    return [e for e in held if not e.overrides or set(topic) <= set(terms(e.text))] or held
