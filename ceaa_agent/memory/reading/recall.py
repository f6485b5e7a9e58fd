"""Finds the memories that answer a question. Search offers them, and the judge decides."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from math import inf

from ceaa_agent.language.personal import is_personal
from ceaa_agent.language.secrets import names_secret
from ceaa_agent.language.words import terms
from ceaa_agent.memory.cascade import UNLIKELY, UNSURE
from ceaa_agent.memory.judge import THRESHOLD, Judge
from ceaa_agent.memory.reading import notes
from ceaa_agent.memory.reading.notes import Note
from ceaa_agent.memory.reading.periods import named_period, time_of
from ceaa_agent.memory.reading.questions import Question
from ceaa_agent.memory.reading.reader import Reader
from ceaa_agent.memory.storage.journal import Journal
from ceaa_agent.memory.storage.search import Hit, Search
from ceaa_agent.memory.storage.store import REQUEST, Entry, Store
from ceaa_agent.model.labels import Cue
from ceaa_agent.model.memory import Scope
from ceaa_agent.model.trace import Stage, TraceStep, timed
from ceaa_agent.model.turn import Percept

MAX_HITS, MAX_OVERVIEW = 16, 6
UNRELATED, SAME_SUBJECT = 0.05, 0.5  # similarities
MAX_NOES = 5  # in a row, after which the search's later hits are left
SCORE_RANGE = 0.2  # a hit that is further behind an answer is not told with it
MAX_CHAINS, MAX_LINKS, COMMON_TERM = 3, 2, 6
# In log-odds:
JUST_SAID = 1.5  # that a question is about the turn before
SETTLED = 3.0  # from which a single memory's answer is not compared with chains
MORE_TO_TELL = 0.5  # by which a chain must beat that
AS_GOOD = 3.0  # answers that are this near the best are told with it
# All that the record of a request can tell. It holds no result.
_OF_A_REQUEST = (Cue.REQUESTS, Cue.WHO, Cue.WHEN, Cue.WHETHER)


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
        """Oldest first. `at_hand` is what the last turn wrote."""
        if question.wants_overview and (told := self._overview(turn, question)):
            return [Found([entry]) for entry in told]
        # What was said around the question may be all that tells who it is about.
        question = question.bare if question.bare.names == question.names else question
        hits = self._valid_hits(turn, question, steps)
        if not question.has(*_OF_A_REQUEST):
            hits = [hit for hit in hits if hit.entry.name != REQUEST]
        for asked in (one for one in at_hand if one.name == REQUEST and question.has(Cue.WHO)):
            # "Who's coming?", just after a nurse was called, does not ask about the rota.
            if self._judge.answer_in(asked.text, question.said).odds + JUST_SAID > THRESHOLD:
                return [Found([asked])]
        # A statement that search has passed over is of another time or scope, or unrelated.
        at_hand = [e for e in at_hand if e.words and any(h.entry.id == e.id for h in hits)]
        with timed(steps, Stage.RETRIEVAL, "judge answers") as step:
            read: list[Found] = []
            found = self._singles(turn, question, hits, at_hand, read)
            best = max((one.odds for one in found), default=THRESHOLD)
            entries = [hit.entry for hit in hits[: 1 if found else MAX_NOES]]
            histories = list(notes.with_history(self._store, entries, turn.user))
            longer = self._looking_back(histories, question)
            if not (found or longer):
                turns = notes.in_their_turns(self._store, self._journal, entries, turn.user)
                longer = self._accepted([*histories, *turns], question, read)
            if not longer and best < SETTLED:
                chains = self._chain(turn, question, hits, read)
                longer = [one for one in chains if not found or one.odds > best + MORE_TO_TELL]
            found = longer or found
            step.output = ", ".join(
                f"{'+'.join(entry.id for entry in one.entries)}: {one.odds:+.1f}" for one in read
            )
            step.failed_checks = [] if found else ["no memory answers the question"]
        if is_personal(question.said):  # what a user wants for now goes before their habit
            found = [one for one in found if one.entries[-1].scope is not Scope.USER] or found
        return sorted(found, key=lambda one: one.entries[-1].stamp)

    def may_have_news(self, turn: Percept, question: Question, since: float) -> bool:
        """Whether a later statement is on the same subject. A shared number does not make it so."""
        subject = {term for term in question.terms if not term.isdigit()}
        return any(
            hit.similarity > SAME_SUBJECT or not subject.isdisjoint(terms(hit.entry.text))
            for hit in self.nearby(turn, question.said, [])
            if hit.entry.words and hit.entry.stamp > since
        )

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

    def _looking_back(self, histories: list[Note], question: Question) -> list[Found]:
        """For a question that names what is new, and asks what was: "Who did Haulden replace?"."""
        found = []
        for note in histories:
            first, last = (set(terms(note.entries[index].text)) for index in (0, -1))
            if question.terms & (last - first):
                odds, (start, _), _ = self._judge.answer_in(note.text, question.said)
                if odds > THRESHOLD and (needed := note.needed_for(start))[1:]:
                    found.append(Found(needed, odds))
        return found

    def _accepted(
        self, offered: Iterable[Note], question: Question, read: list[Found]
    ) -> list[Found]:
        """The best, if it answers. `read` gets all."""
        judged = [self._read(note, question, UNLIKELY) for note in offered]
        read += judged
        return [
            one for one in sorted(judged, key=lambda one: -one.odds)[:1] if one.odds > THRESHOLD
        ]

    def _singles(
        self,
        turn: Percept,
        question: Question,
        hits: list[Hit],
        at_hand: Sequence[Entry],
        read: list[Found],
    ) -> list[Found]:
        """The best answer, and those that both the judge and the search put near it."""
        fresh, hidden = {e.id for e in at_hand}, {e.overrides for e in at_hand}
        hits = [hit for hit in hits if hit.entry.id not in hidden]
        glanced: list[tuple[float, Hit, Note]] = []
        for hit in hits:
            sure = next((one.score for odds, one, _ in glanced if odds > UNSURE), -inf)
            noes = sum(odds <= THRESHOLD for odds, *_ in glanced[-MAX_NOES:])
            if hit.entry.id in fresh or (noes < MAX_NOES and hit.score >= sure - SCORE_RANGE):
                note = notes.alone(hit.entry, turn.user, dated=question.has(Cue.WHEN))
                glanced.append((self._judge.at_a_glance(note.text, question.said), hit, note))
        yeses: list[tuple[Found, Hit]] = []
        for _, hit, note in sorted(glanced, key=lambda one: -one[0]):
            read.append(one := self._read(note, question, UNLIKELY if read else -UNSURE))
            if one.odds > THRESHOLD:
                one.odds += JUST_SAID * (hit.entry.id in fresh)
                yeses.append((one, hit))
        if not yeses:
            return []
        best, lead = max(yeses, key=lambda pair: pair[0].odds)
        return [
            one
            for one, hit in yeses
            if one.odds > best.odds - AS_GOOD and hit.score >= lead.score - SCORE_RANGE
        ]

    def _valid_hits(self, turn: Percept, question: Question, steps: list[TraceStep]) -> list[Hit]:
        hits = self.nearby(turn, question.said, steps)
        if question.has(Cue.USUAL):
            hits = [hit for hit in hits if hit.entry.scope is Scope.USER]
        if period := named_period(question.period, turn.stamp):
            times = ((hit, time_of(self._reader, hit.entry)) for hit in hits)
            hits = [hit for hit, time in times if not time or time.overlaps(period)]
        hidden = {hit.entry.overrides for hit in hits}
        return [
            hit for hit in hits if hit.entry.id not in hidden and not hit.entry.is_sealed_passage
        ]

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
                return found
        return []

    def _longer(self, turn: Percept, question: Question, chain: list[Entry]) -> list[list[Entry]]:
        """By each memory that shares with the last a rare word, which the question lacks."""
        used, spent = {e.id for e in chain}, terms(" ".join(e.text for e in chain[:-1]))
        joints = (
            term for term in terms(chain[-1].reading) if term not in {*question.terms, *spent}
        )
        shared: dict[str, set[str]] = {}
        linked = {}
        for term in islice(joints, 8):
            others = [e for e in self._holding(turn, [term]) if e.id not in used and e.words]
            for other in (e for e in others if len(others) < COMMON_TERM and not e.sealed):
                linked[other.id] = other
                shared.setdefault(other.id, set()).add(term)
        # "The red van" leads on to the red van, and then not to the blue one.
        closest = (key for key, own in shared.items() if not any(own < s for s in shared.values()))
        return [] if chain[0].sealed else [[*chain, linked[key]] for key in closest]
