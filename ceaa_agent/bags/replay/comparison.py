"""Decides whether a replayed reply is the recorded one."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from pydantic import BaseModel

from ceaa_agent.bags.turns import RecordedTurn
from ceaa_agent.language.phrasebook import UNITS, Phrasebook
from ceaa_agent.language.quantities import find_numbers, with_digits
from ceaa_agent.language.words import is_function_word, is_negated, sentences, terms, words
from ceaa_agent.model.action import Outcome
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.language_model import Encoder
from ceaa_agent.model.turn import Kind, Reply, Status

DEFAULT_TOLERANCE = 0.15

_ID = re.compile(r"\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|\b(?=\d*[a-f])[0-9a-f]{12,}\b")


class Difference(BaseModel):
    turn: int  # counts from 1; 0 for a notice that only the replay gave
    turn_id: str
    said: str
    field: str  # kind, route, slots, status, text, or reply where one side has none
    recorded: Any
    replayed: Any


def _ages(say: Phrasebook) -> re.Pattern[str]:
    """Any age, as this agent says it, with the time of day that may go with it."""
    lengths = [say(key, count="\0") for keys in UNITS.values() for key in keys]
    ages = [say("just_now"), *(say("ago", length=length) for length in lengths)]
    ages = [*(say("age_and_time", age=age, time="\1") for age in ages), *ages]
    patterns = [
        re.escape(age).replace("\0", r"\d+").replace("\1", r"\D{0,20}\d\d:\d\d") for age in ages
    ]
    return re.compile("|".join(patterns), re.IGNORECASE)


def _numbers(text: str) -> list[float]:
    return sorted(quantity.value for quantity in find_numbers(with_digits(text)))


def _names(text: str) -> set[str]:
    """Capitalised words within a sentence, and codes such as B12."""
    found = [w for s in sentences(text) for w in re.findall(r"\w+", s)[1:] if w[0].isupper()]
    found += re.findall(r"\b[^\W\d]+\d\w*", text)
    return {word for name in found for word in words(name) if not is_function_word(word)}


class Comparison:
    def __init__(
        self,
        agent: Agent,
        *,
        encoder: Callable[[], Encoder],
        tolerance: float | None,
        given: Iterable[str] = (),
        text_only: bool = False,
    ) -> None:
        """No tolerance means exactly. `given` is all that people, sensors and backends said."""
        self._encoder, self._tolerance, self._text_only = encoder, tolerance, text_only
        self._ages = _ages(agent.say)
        self._given = {term for text in given for term in terms(text)}

    def fields(
        self, turn: RecordedTurn, replayed: Reply, *, interrupted: bool = False
    ) -> dict[str, tuple[Any, Any]]:
        """The fields that differ, each with its recorded and its replayed value."""
        if (recorded := turn.reply) is None:
            return {}
        names = [] if self._text_only else ["kind", "route", "slots", "status"]
        compare_text = True
        if interrupted and recorded.status is replayed.status is Status.CANCELLED:
            if not turn.calls:  # how far it had come is a matter of timing
                return {}
            last = turn.calls[-1].outcome  # some backends word their own cancellation
            compare_text = not (last and last.status is Outcome.CANCELLED and last.text)
        before, after = recorded.to_json(), replayed.to_json()
        changed = [name for name in names if before[name] != after[name]]
        free = recorded.kind is Kind.CHAT and replayed.kind is Kind.CHAT
        if compare_text and not self._same_text(recorded.text, replayed.text, free=free):
            changed.append("text")
        return {name: (before[name], after[name]) for name in changed}

    def _steady(self, text: str) -> str:
        return _ID.sub("an id", self._ages.sub("some time ago", text))

    def _same_text(self, recorded: str, replayed: str, *, free: bool) -> bool:
        recorded, replayed = self._steady(recorded), self._steady(replayed)
        if recorded == replayed or self._tolerance is None:
            return recorded == replayed
        if not free and self._facts_differ(recorded, replayed):
            return False
        first, second = self._encoder().encode([recorded, replayed])
        return 1 - float(first @ second) <= self._tolerance

    def _facts_differ(self, recorded: str, replayed: str) -> bool:
        """To the encoder, locker 41 and locker 14 mean nearly the same."""
        before, after = (
            {word.partition("'")[0] for word in words(text)} for text in (recorded, replayed)
        )
        lost = set(terms(with_digits(recorded))) - set(terms(with_digits(replayed)))
        return bool(
            _numbers(recorded) != _numbers(replayed)
            or is_negated(recorded) != is_negated(replayed)
            or _names(recorded) - after
            or _names(replayed) - before
            or lost & self._given  # a name in lower case, a colour, a place
        )
