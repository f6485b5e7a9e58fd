"""Finds the memories that answer a question. Search offers them, and the judge decides."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from ceaa_agent.language.secrets import names_secret
from ceaa_agent.language.words import terms
from ceaa_agent.memory.judge import THRESHOLD, UNSURE, Judge
from ceaa_agent.memory.reading import notes
from ceaa_agent.memory.reading.notes import Note
from ceaa_agent.memory.reading.periods import named_period, time_of
from ceaa_agent.memory.reading.questions import Question
from ceaa_agent.memory.reading.reader import Reader
from ceaa_agent.memory.storage.journal import Journal
from ceaa_agent.memory.storage.search import Hit, Search
from ceaa_agent.memory.storage.store import Entry, Store
from ceaa_agent.model.labels import Cue
from ceaa_agent.model.memory import Scope
from ceaa_agent.model.trace import Stage, TraceStep, timed
from ceaa_agent.model.turn import Percept

MAX_HITS, MAX_OVERVIEW = 16, 6
UNRELATED = 0.05  # similarity
# How much is read. After this many noes the search's later hits are left.
MAX_NOES, MAX_NOES_AFTER_A_YES = 5, 2
SCORE_RANGE = 0.25  # after a yes, nor is a hit that is this far behind it
MAX_CHAINS, MAX_LINKS, COMMON_TERM = 3, 2, 6
AFTER_A_YES = -1.5  # the log-odds from which another memory is still worth a pass
AS_GOOD = 3.0  # in log-odds: answers that are this near the best are told with it


@dataclass
class Found:
    entries: list[Entry]  # to be told, in this order
    odds: float = 0.0
    answer: str = ""  # its own words
    turn: str = ""  # to be quoted in their place


class Recall:
    def __init__(
        self, store: Store, search: Search, journal: Journal, reader: Reader, judge: Judge
    ) -> None:
        self._store, self._search, self._journal = store, search, journal
        self._reader, self._judge = reader, judge

    def nearby(self, turn: Percept, text: str, steps: list[TraceStep]) -> list[Hit]:
        with timed(steps, Stage.RETRIEVAL, "search", text) as step:
            found = self._search.find(
                turn.user, text, session=turn.session, now=turn.stamp, limit=MAX_HITS
            )
            hits = [
                hit
                for hit in found
                if hit.coverage
                or (hit.similarity > UNRELATED and (not hit.entry.sealed or names_secret(text)))
            ]
            step.memories = [hit.entry.id for hit in hits]
        return hits

    def answer(
        self, turn: Percept, question: Question, at_hand: Sequence[Entry], steps: list[TraceStep]
    ) -> list[Found]:
        """Oldest first. `at_hand` is what the last turn wrote, which search may not offer."""
        if question.wants_overview and (told := self._overview(turn, question)):
            return [Found([entry]) for entry in told]
        hits = self._valid_hits(turn, question, steps)
        with timed(steps, Stage.RETRIEVAL, "judge answers") as step:
            read: list[Found] = []
            found = self._singles(turn, question, hits, read)
            unread = [e for e in at_hand if all(e.id != one.entries[0].id for one in read)]
            entries = [hit.entry for hit in hits[:MAX_NOES]]
            for offered in (
                (notes.alone(entry, turn.user) for entry in unread),
                notes.with_history(self._store, entries, turn.user),
                notes.in_their_turns(self._store, self._journal, entries, turn.user),
            ):
                found = found or self._accepted(offered, question, read)[:1]
            found = found or self._chain(turn, question, hits, read)
            step.output = ", ".join(
                f"{'+'.join(entry.id for entry in one.entries)}: {one.odds:+.1f}" for one in read
            )
            step.failed_checks = [] if found else ["no memory answers the question"]
        return _told_together(found)

    def earlier(self, turn: Percept, question: Question, steps: list[TraceStep]) -> Entry | None:
        """The memory whose history answers the question."""
        entries = [hit.entry for hit in self.nearby(turn, question.text, steps)[:MAX_NOES]]
        revised = [entry for entry in entries if entry.version > 1 or entry.overrides]
        with timed(steps, Stage.RETRIEVAL, "judge histories"):
            found = self._accepted(
                notes.with_history(self._store, revised, turn.user), question, []
            )
        return found[0].entries[-1] if found else None

    def _read(self, note: Note, question: Question, least: float) -> Found:
        prediction = self._judge.answers(note.text, question.said, least=least)
        start, end = prediction.answer
        doubts = min(max(entry.doubts for entry in note.entries), 3)
        odds = prediction.odds - 0.5 * doubts
        return Found(note.needed_for(start), odds, note.text[start:end], note.turn)

    def _accepted(
        self, offered: Iterable[Note], question: Question, read: list[Found]
    ) -> list[Found]:
        """The best first. `read` gets all."""
        least = THRESHOLD + AFTER_A_YES if any(one.odds > THRESHOLD for one in read) else -UNSURE
        judged = [self._read(note, question, least) for note in offered]
        read += judged
        return sorted((one for one in judged if one.odds > THRESHOLD), key=lambda one: -one.odds)

    def _singles(
        self, turn: Percept, question: Question, hits: list[Hit], read: list[Found]
    ) -> list[Found]:
        found: list[Found] = []
        noes, least = 0, -1.0
        for hit in hits:
            if noes >= (MAX_NOES_AFTER_A_YES if found else MAX_NOES) or hit.score < least:
                break
            if accepted := self._accepted([notes.alone(hit.entry, turn.user)], question, read):
                found += accepted
                noes, least = 0, hit.score - SCORE_RANGE
            else:
                noes += 1
        return found

    def _valid_hits(self, turn: Percept, question: Question, steps: list[TraceStep]) -> list[Hit]:
        bare = question.bare
        # What was said around the question may be all that tells who it is about.
        hits = self.nearby(turn, (bare if bare.names == question.names else question).said, steps)
        if question.has(Cue.USUAL):
            hits = [hit for hit in hits if hit.entry.scope is Scope.USER]
        if period := named_period(bare.period, turn.stamp):
            times = ((hit, time_of(self._reader, hit.entry)) for hit in hits)
            hits = [hit for hit, time in times if not time or time.overlaps(period)]
        hidden = {hit.entry.overrides for hit in hits}
        return [hit for hit in hits if hit.entry.id not in hidden]

    def _overview(self, turn: Percept, question: Question) -> list[Entry]:
        told = [e for e in self._holding(turn, question.terms) if not e.sealed][:MAX_OVERVIEW][::-1]
        if not question.has(Cue.CHANGED):
            return told
        return [entry for entry in told if self._reader.statement(entry.words).marks_change] or told

    def _holding(self, turn: Percept, wanted: Iterable[str]) -> list[Entry]:
        return self._search.holding(turn.user, wanted, session=turn.session, now=turn.stamp)

    def _chain(
        self, turn: Percept, question: Question, hits: list[Hit], read: list[Found]
    ) -> list[Found]:
        """Two or three memories that answer only together."""
        scores = {hit.entry.id: hit.score for hit in hits}
        chains = [[hit.entry] for hit in hits[:2] if hit.coverage and hit.entry.words]
        for _ in range(MAX_LINKS):
            longer = {
                frozenset(entry.id for entry in chain): chain
                for start in chains
                for chain in self._longer(turn, question, start)
            }
            chains = sorted(longer.values(), key=lambda own: -sum(scores.get(e.id, 0) for e in own))
            chains = chains[:MAX_CHAINS]
            if found := self._accepted(
                (notes.chained(c, turn.user) for c in chains), question, read
            ):
                return found[:1]
        return []

    def _longer(
        self, turn: Percept, question: Question, chain: list[Entry]
    ) -> Iterator[list[Entry]]:
        """By each memory that shares with the last a rare word, which the question lacks."""
        used, spent = {e.id for e in chain}, terms(" ".join(e.text for e in chain[:-1]))
        joints = (
            term for term in terms(chain[-1].reading) if term not in {*question.terms, *spent}
        )
        for term in islice(joints, 8):
            others = [e for e in self._holding(turn, [term]) if e.id not in used and e.words]
            if len(others) < COMMON_TERM:
                yield from ([*chain, e] for e in others if not (e.sealed or chain[0].sealed))


def _told_together(found: list[Found]) -> list[Found]:
    """What holds only for now goes before what lasts."""
    found = [one for one in found if one.entries[-1].scope is not Scope.USER] or found
    best = max((one.odds for one in found), default=0.0)
    near = (one for one in found if one.odds > best - AS_GOOD)
    return sorted(near, key=lambda one: one.entries[-1].stamp)
