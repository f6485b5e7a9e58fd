"""The passages that a user may be told: the agent's knowledge first, then stored documents."""

import math
import re
import threading
from collections import Counter, OrderedDict
from itertools import accumulate
from typing import NamedTuple

import sqlalchemy as sa

from ceaa_agent.language.words import is_question, is_unspaced, mentions, terms
from ceaa_agent.memory.judge import THRESHOLD, Judge, readable
from ceaa_agent.memory.reading.knowledge import Knowledge
from ceaa_agent.memory.reading.passage_index import Passage, PassageIndex, search_indexes
from ceaa_agent.memory.storage.schema import IS_OF_A_DOCUMENT
from ceaa_agent.memory.storage.schema import memories as table
from ceaa_agent.memory.storage.store import Store, of_audience
from ceaa_agent.memory.writing.documents import joined
from ceaa_agent.model.documents import nearest_heading
from ceaa_agent.model.trace import Stage, TraceStep, timed

KEPT_INDEXES = 16
NEAR = 0.2  # the score that is worth judging
# The score that is worth showing to the model. A request has words of its own, which lower it.
ON_TOPIC, ON_TOPIC_UNASKED = 0.42, 0.35
MAX_READ, MAX_RELATED, MAX_TOLD = 12, 3, 3
# A passage's log-odds are the cross-encoder's, up to a limit, and what its search score adds.
MAX_ODDS, SCORE_WORTH, EVEN_SCORE = 4.0, 20.0, 0.38
AS_GOOD = 2.0  # answers that are this near the best are told with it
MAX_SPEAKERS = 3  # of a transcript's others, who may have said what is asked about
SURE_WORDS = 0.7  # the probability from which the answer's own words are given


class Cited(NamedTuple):
    passage: Passage
    odds: float
    answer: str = ""  # its own words, if the judge is sure of them


def _odds(passage: Passage, read: float) -> float:
    doubts = min(passage.entry.doubts, 3)
    limited = max(-MAX_ODDS, min(read, MAX_ODDS))
    return limited + SCORE_WORTH * (passage.score - EVEN_SCORE) - doubts


def _is_on_topic(found: Passage, text: str) -> bool:
    if is_question(text):
        return found.score > ON_TOPIC
    heading = set(terms(nearest_heading(found.entry.context)))
    return found.score > ON_TOPIC_UNASKED or (bool(heading) and heading <= set(terms(text)))


class Library:
    def __init__(self, store: Store, knowledge: Knowledge, judge: Judge) -> None:
        self._store, self._knowledge, self._judge = store, knowledge, judge
        self._stored: OrderedDict[str, tuple[object, PassageIndex]] = OrderedDict()
        self._lock = threading.Lock()

    def stored_near(self, user: str, text: str, limit: int) -> list[Passage]:
        return search_indexes(self._stored_indexes(user), text, self._store.encoder, limit)

    def near(self, user: str, text: str) -> list[Passage]:
        return [
            *self._near(self._knowledge.indexes, text),
            *self._near(self._stored_indexes(user), text),
        ]

    def _near(self, indexes: list[PassageIndex], text: str) -> list[Passage]:
        found = search_indexes(indexes, text, self._store.encoder, MAX_READ)
        return [one for one in found if one.score > NEAR]

    def answer(
        self, user: str, question: str, steps: list[TraceStep], *, only_knowledge: bool = False
    ) -> list[Cited]:
        """The best first."""
        known = self._answer(self._knowledge.indexes, question, steps)
        if known or only_knowledge:
            return known
        return self._answer(self._stored_indexes(user), question, steps)

    def _answer(
        self, indexes: list[PassageIndex], question: str, steps: list[TraceStep]
    ) -> list[Cited]:
        near = [one for one in self._searched(indexes, question, steps) if one.score > NEAR]
        if not near:
            return []
        with timed(steps, Stage.RETRIEVAL, "judge passages") as step:
            read = self._read_in_turn(near, question)
            step.output = ", ".join(f"{one.passage.entry.id}: {one.odds:+.1f}" for one in read)
            least = max([THRESHOLD, *(one.odds - AS_GOOD for one in read)])
            found = [one for one in read if one.odds > least][:MAX_TOLD]
            if found and self._fits_another_speaker(indexes, question, found[0].odds):
                found = []
            step.failed_checks = [] if found else ["no passage answers the question"]
        return found

    def _read_in_turn(
        self, near: list[Passage], question: str, least: float = THRESHOLD
    ) -> list[Cited]:
        """The best first. It ends once no other could reach `least`, or be told with the best."""
        read: dict[str, Cited] = {}
        for passage in near:
            if _odds(passage, MAX_ODDS) < max([least, *(o.odds - AS_GOOD for o in read.values())]):
                break
            cited = self.read(passage, question)
            same = read.get(cited.passage.entry.id, cited)
            read[cited.passage.entry.id] = max(same, cited, key=lambda one: one.odds)
        return sorted(read.values(), key=lambda one: -one.odds)

    def _fits_another_speaker(
        self, indexes: list[PassageIndex], question: str, odds: float
    ) -> bool:
        """Whether a transcript answers better with another speaker's name in the question."""
        speakers = sum((index.speakers for index in indexes), Counter[str]())
        named = [name for name in speakers if mentions(question, name)]
        others = [name for name, _ in speakers.most_common() if name not in named]
        for other in others[:MAX_SPEAKERS] if len(named) == 1 else ():
            swapped = re.sub(rf"(?i)\b{re.escape(named[0])}\b", other.replace("\\", ""), question)
            near = self._near(indexes, swapped)[:MAX_TOLD]
            if any(one.odds > odds for one in self._read_in_turn(near, swapped, odds)):
                return True
        return False

    def read(self, passage: Passage, question: str) -> Cited:
        """The answer may turn out to be in a neighbour."""
        if is_unspaced(question):  # the cross-encoder reads too little of such a script
            return Cited(passage, _odds(passage, 0.0))
        around = passage.with_neighbours
        heading = f"{passage.entry.context}: " if passage.entry.context else ""
        texts = joined(readable(one.entry.text) for one in around)
        note = heading + " ".join(texts)
        prediction = self._judge.answer_in(note, question)
        start, end = prediction.answer
        if end > len(heading):
            ends = accumulate((len(text) + 1 for text in texts), initial=len(heading))
            holding = around[sum(one < end for one in ends) - 1]
            # A passage that is told with its lead has the answer as well.
            passage = passage if holding.entry in passage.entries else holding
        if passage.is_of_another_number(question):  # the cross-encoder hardly tells numbers apart
            return Cited(passage, -math.inf)
        is_sure = prediction.answer_probability > SURE_WORDS
        return Cited(
            passage,
            _odds(passage, prediction.odds),
            note[start:end] if is_sure and not passage.is_sealed else "",
        )

    def related(self, user: str, text: str, steps: list[TraceStep]) -> list[Passage]:
        for indexes in (self._knowledge.indexes, self._stored_indexes(user)):
            near = self._searched(indexes, text, steps)[:MAX_RELATED]
            if on_topic := [
                found for found in near if _is_on_topic(found, text) and not found.is_sealed
            ]:
                return on_topic
        return []

    def _searched(
        self, indexes: list[PassageIndex], text: str, steps: list[TraceStep]
    ) -> list[Passage]:
        if not any(index.entries for index in indexes):
            return []
        with timed(steps, Stage.RETRIEVAL, "search the documents", text) as step:
            near = search_indexes(indexes, text, self._store.encoder, MAX_READ)
            step.memories = [found.entry.id for found in near]
        return near

    def _stored_indexes(self, user: str) -> list[PassageIndex]:
        return [self._index_of(audience, user) for audience in self._store.audiences_of(user)]

    def _index_of(self, audience: str, user: str) -> PassageIndex:
        """It is read again when a passage has come, gone or been doubted."""
        # With the user named, SQLite need not read that user's other memories.
        owner = [table.c.user == audience] if audience == user else []
        who = of_audience(audience, indexed=not owner)
        held = [*owner, who, table.c.current == sa.true(), IS_OF_A_DOCUMENT]
        row = table.c.row
        sums = sa.select(sa.func.total(row * row), sa.func.total(row * table.c.doubts))
        with self._lock:
            state = tuple(self._store.database.rows(sums.where(*held))[0])
            kept = self._stored.pop(audience, None)
            if kept is None or kept[0] != state:
                kept = state, PassageIndex(self._store.select(*held))
            if kept[1].entries:
                self._stored[audience] = kept
            if len(self._stored) > KEPT_INDEXES:
                self._stored.popitem(last=False)
            return kept[1]
