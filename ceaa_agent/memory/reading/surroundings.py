"""Answers from the turn around a fact that was said in passing.

Such a fact often leans on its sentence: "hand it to Ada, our new foreman". The turn is read from
the transcript, so it goes when that does, and when any fact of it is forgotten.
"""

from typing import NamedTuple

from ceaa_agent.language.words import terms
from ceaa_agent.memory.reading.judge import MAX_CHARACTERS, Judge
from ceaa_agent.memory.reading.questions import Question
from ceaa_agent.memory.storage.journal import Journal
from ceaa_agent.memory.storage.search import Hit
from ceaa_agent.memory.storage.store import Entry, Store
from ceaa_agent.model.trace import Stage, TraceStep, timed
from ceaa_agent.model.turn import Kind

MAX_JUDGED = 2
ENOUGH = 0.0
COVERAGE_WORTH = 3.0  # in log-odds, for holding all the question's terms


class Surrounded(NamedTuple):
    fact: Entry
    said: str


class Surroundings:
    def __init__(self, store: Store, journal: Journal, judge: Judge) -> None:
        self._store, self._journal, self._judge = store, journal, judge

    def answer(
        self, user: str, question: Question, hits: list[Hit], steps: list[TraceStep]
    ) -> Surrounded | None:
        found: dict[str, Surrounded] = {}
        for entry in (hit.entry for hit in hits if hit.entry.user == user):
            if len(found) < MAX_JUDGED and (said := self._turn_around(entry)):
                found.setdefault(entry.turn_id, Surrounded(entry, said))
        if not found:
            return None
        with timed(steps, Stage.RETRIEVAL, "judge whole turns") as step:
            read = self._judge.reader.statement
            odds = self._judge.weigh([(read(one.said), question.bare) for one in found.values()])
            merits = {
                key: value + COVERAGE_WORTH * _coverage(one.said, question)
                for (key, one), value in zip(found.items(), odds, strict=True)
            }
            step.output = ", ".join(f"{found[key].fact.id}: {merits[key]:+.1f}" for key in found)
        best = max(merits, key=merits.__getitem__)
        return found[best] if merits[best] > ENOUGH else None

    def _turn_around(self, entry: Entry) -> str:
        """Nothing if a fact of that turn has since been revised or doubted."""
        exchanges = self._journal.exchanges([entry.turn_id]) if entry.words else []
        if not exchanges or exchanges[0].reply.kind not in (Kind.CHAT, Kind.SERVICE):
            return ""
        written = self._store.mentioned_in(entry.turn_id)
        if any(one.version > 1 or one.doubts for one in written):
            return ""
        said = exchanges[0].turn.text
        return said if len(said) <= MAX_CHARACTERS else ""


def _coverage(said: str, question: Question) -> float:
    return len(question.terms.intersection(terms(said))) / (len(question.terms) or 1)
