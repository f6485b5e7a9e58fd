"""The passages that a user may be told: the agent's knowledge first, then stored documents."""

import threading
from collections import OrderedDict
from itertools import accumulate
from math import inf
from typing import NamedTuple

import sqlalchemy as sa

from ceaa_agent.language.words import is_question, is_unspaced, terms
from ceaa_agent.memory.judge import THRESHOLD, Judge
from ceaa_agent.memory.reading.knowledge import Knowledge
from ceaa_agent.memory.reading.shelf import Passage, Shelf, search_shelves
from ceaa_agent.memory.storage.schema import IS_PASSAGE
from ceaa_agent.memory.storage.schema import memories as table
from ceaa_agent.memory.storage.store import Store, of_audience
from ceaa_agent.memory.writing.documents import joined
from ceaa_agent.model.documents import nearest_heading
from ceaa_agent.model.trace import Stage, TraceStep, timed

KEPT_SHELVES = 16
NEAR = 0.2  # the score that is worth judging
# The score that is worth showing to the model. A request has words of its own, which lower it.
ON_TOPIC, ON_TOPIC_UNASKED = 0.42, 0.35
MAX_READ, MAX_RELATED, MAX_TOLD = 12, 3, 3
# Answers are ranked by the judge's log-odds, up to a limit, plus this for each unit of score.
SCORE_WORTH, MAX_ODDS = 20.0, 5.0
AS_GOOD = 2.0  # answers that rank this near the best are told with it
EVEN_SCORE = 0.37  # for a script that the judge cannot read: the score of even odds
SURE_WORDS = 0.7  # the probability from which the answer's own words are given


class Cited(NamedTuple):
    passage: Passage
    odds: float
    answer: str = ""  # its own words, if the judge is sure of them

    @property
    def rank(self) -> float:
        doubts = min(self.passage.entry.doubts, 3)
        return min(self.odds, MAX_ODDS) + SCORE_WORTH * self.passage.score - doubts


def _is_on_topic(found: Passage, text: str) -> bool:
    if is_question(text):
        return found.score > ON_TOPIC
    heading = set(terms(nearest_heading(found.entry.context)))
    return found.score > ON_TOPIC_UNASKED or (bool(heading) and heading <= set(terms(text)))


class Library:
    def __init__(self, store: Store, knowledge: Knowledge, judge: Judge) -> None:
        self._store, self._knowledge, self._judge = store, knowledge, judge
        self._stored: OrderedDict[str, tuple[object, Shelf]] = OrderedDict()
        self._lock = threading.Lock()

    def stored_near(self, user: str, text: str, limit: int) -> list[Passage]:
        return search_shelves(self._stored_shelves(user), text, self._store.encoder, limit)

    def near(self, user: str, text: str) -> list[Passage]:
        return [
            *self._near(self._knowledge.shelves, text),
            *self._near(self._stored_shelves(user), text),
        ]

    def _near(self, shelves: list[Shelf], text: str) -> list[Passage]:
        found = search_shelves(shelves, text, self._store.encoder, MAX_READ)
        return [one for one in found if one.score > NEAR]

    def answer(
        self, user: str, question: str, steps: list[TraceStep], *, only_knowledge: bool = False
    ) -> list[Cited]:
        """The best first."""
        known = self._answer(self._knowledge.shelves, question, steps)
        if known or only_knowledge:
            return known
        return self._answer(self._stored_shelves(user), question, steps)

    def _answer(self, shelves: list[Shelf], question: str, steps: list[TraceStep]) -> list[Cited]:
        near = [one for one in self._searched(shelves, question, steps) if one.score > NEAR]
        if not near:
            return []
        with timed(steps, Stage.RETRIEVAL, "judge passages") as step:
            read: list[Cited] = []
            found: list[Cited] = []
            seen: set[str] = set()
            for passage in near:
                least = max((one.rank - AS_GOOD for one in found), default=-inf)
                if Cited(passage, MAX_ODDS).rank < least:
                    break
                if passage.entry.id in seen:
                    continue
                read.append(cited := self.read(passage, question))
                if cited.odds > THRESHOLD and cited.passage.entry.id not in seen:
                    found.append(cited)
                    seen.add(cited.passage.entry.id)
            step.output = ", ".join(f"{one.passage.entry.id}: {one.odds:+.1f}" for one in read)
            step.failed_checks = [] if found else ["no passage answers the question"]
        found.sort(key=lambda one: -one.rank)
        return [one for one in found[:MAX_TOLD] if one.rank > found[0].rank - AS_GOOD]

    def read(self, passage: Passage, question: str) -> Cited:
        """The answer may turn out to be in a neighbour."""
        if is_unspaced(question):
            return Cited(passage, passage.score - EVEN_SCORE)
        around = passage.with_neighbours
        heading = f"{passage.entry.context}: " if passage.entry.context else ""
        texts = joined(one.entry.text for one in around)
        note = heading + " ".join(texts)
        prediction = self._judge.answer_in(note, question)
        start, end = prediction.answer
        if end > len(heading):
            ends = accumulate((len(text) + 1 for text in texts), initial=len(heading))
            passage = around[sum(one < end for one in ends) - 1]
        is_sure = prediction.answer_probability > SURE_WORDS
        return Cited(passage, prediction.odds, note[start:end] if is_sure else "")

    def related(self, user: str, text: str, steps: list[TraceStep]) -> list[Passage]:
        for shelves in (self._knowledge.shelves, self._stored_shelves(user)):
            near = self._searched(shelves, text, steps)[:MAX_RELATED]
            if on_topic := [found for found in near if _is_on_topic(found, text)]:
                return on_topic
        return []

    def _searched(self, shelves: list[Shelf], text: str, steps: list[TraceStep]) -> list[Passage]:
        if not any(shelf.entries for shelf in shelves):
            return []
        with timed(steps, Stage.RETRIEVAL, "search the documents", text) as step:
            near = search_shelves(shelves, text, self._store.encoder, MAX_READ)
            step.memories = [found.entry.id for found in near]
        return near

    def _stored_shelves(self, user: str) -> list[Shelf]:
        return [self._shelf(audience, user) for audience in self._store.audiences_of(user)]

    def _shelf(self, audience: str, user: str) -> Shelf:
        """It is read again when a passage has come, gone or been doubted."""
        # With the user named, SQLite need not read that user's other memories.
        owner = [table.c.user == audience] if audience == user else []
        who = of_audience(audience, indexed=not owner)
        held = [*owner, who, table.c.current == sa.true(), IS_PASSAGE]
        row = table.c.row
        sums = sa.select(sa.func.total(row * row), sa.func.total(row * table.c.doubts))
        with self._lock:
            state = tuple(self._store.database.rows(sums.where(*held))[0])
            kept = self._stored.pop(audience, None)
            if kept is None or kept[0] != state:
                kept = state, Shelf(self._store.select(*held))
            if kept[1].entries:
                self._stored[audience] = kept
            if len(self._stored) > KEPT_SHELVES:
                self._stored.popitem(last=False)
            return kept[1]
