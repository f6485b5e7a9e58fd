"""Picks the memories that answer a question. The answer is their words; nothing is generated."""

import re
from dataclasses import dataclass

from ceaa_agent.language.secrets import names_secret
from ceaa_agent.language.words import is_negated, terms
from ceaa_agent.memory.reading import clues
from ceaa_agent.memory.reading.judge import Judge
from ceaa_agent.memory.storage.search import Hit, Search
from ceaa_agent.memory.storage.store import EVENT, REQUEST, Entry
from ceaa_agent.memory.writing import statements
from ceaa_agent.model.memory import MemoryType, Scope
from ceaa_agent.model.trace import Stage, TraceStep, timed
from ceaa_agent.model.turn import Percept

MAX_JUDGED = 4
MAX_CHAINS = 2
MAX_ANSWERS = 6
UNRELATED = 0.05  # similarity
SCORE_RANGE = 0.3  # the model is not asked about memories this far behind the best by search
# The log-odds that a memory needs. The judge learned from as many noes as yeses, whereas a memory
# that holds most of a question's words usually does answer it.
ENOUGH = 0.0
ENOUGH_IF_SAME_THING = -1.5
ENOUGH_IF_COVERED = -2.0
ENOUGH_IN_FOCUS = -4.0  # covered, and written in the turn before
COVERAGE_WORTH = 3.0  # in log-odds, when ranking

_ASKING = re.compile(
    r"(?i)^(?:(?:hey|so|ok|okay|um|uh|and|sorry|please|wait|hang on|hold on|by the way)[, ]+)*"
    r"(?:(?:(?:can|could|do|would) you (?:still |please )?)?"
    r"(?:remind me|tell me|remember|recall|know|any idea)(?: again)?(?: of| about)? )?"
)
_USUAL = re.compile(r"(?i)\b(?:usual|normal|general|ordinar|regular|default|standard)")
_OVERVIEW = re.compile(
    r"(?i)^(?:what (?:do you (?:know|remember)|(?:did|have) (?:i|we) (?:say|said"
    r"|tell you|told you))"
    r"|tell me(?: everything| all)?) about (.+)"
)
# Words of the asking, which no memory is expected to hold.
_LIGHT = set(
    terms(
        "happen remember recall know say said tell told mention store stored note noted agree "
        "decide current currently latest correction update change exactly supposed"
    )
)


@dataclass
class Candidate:
    entries: list[Entry]
    odds: float = 0.0

    @property
    def first(self) -> Entry:
        return self.entries[0]

    @property
    def note(self) -> str:
        return " ".join(map(_note, self.entries))


def _note(entry: Entry) -> str:
    if entry.type is MemoryType.RESOURCE and entry.context:
        return f"{entry.context}: {entry.text}"
    corrects = entry.context and entry.type is not MemoryType.PROCEDURAL
    return f"{entry.context} Update: {entry.text}" if corrects else entry.text


def _is_episode(entry: Entry) -> bool:
    return entry.type is MemoryType.EPISODIC and entry.name in (REQUEST, EVENT)


class _Question:
    def __init__(self, text: str, in_focus: set[str]) -> None:
        self.text, self._in_focus = text, in_focus
        self.terms = set(terms(text)) - _LIGHT

    def covered(self, candidate: Candidate) -> set[str]:
        return self.terms & set(terms(candidate.note))

    def is_covered(self, candidate: Candidate) -> bool:
        whole = bool(self.terms) and self.covered(candidate) == self.terms
        return whole and not clues.plainly_differs(candidate.note, self.text)

    def accepts(self, candidate: Candidate) -> bool:
        note, in_focus = candidate.note, candidate.first.id in self._in_focus
        if clues.is_anothers(note, self.text):
            return False
        if _is_episode(candidate.first) and not self.is_covered(candidate):
            return False  # nobody told it, so it answers only a question about just that
        if self.is_covered(candidate):
            return candidate.odds > (ENOUGH_IN_FOCUS if in_focus else ENOUGH_IF_COVERED)
        same_thing = (
            2 * len(self.covered(candidate)) >= len(self.terms) > 0
            and not clues.missing_labels(note, self.text)
            and not clues.names_a_sibling(note, self.text)
            and not clues.plainly_differs(note, self.text)
        )
        return candidate.odds > (ENOUGH_IF_SAME_THING if same_thing else ENOUGH)

    def merit(self, candidate: Candidate) -> float:
        share = len(self.covered(candidate)) / (len(self.terms) or 1)
        return candidate.odds + COVERAGE_WORTH * share + (candidate.first.id in self._in_focus)

    def also_answers(self, other: Candidate, best: Candidate) -> bool:
        """Whether both can be true answers side by side, as two things that the user likes."""
        texts = (other.first.text, best.first.text)
        same_relation = set.intersection(*(set(terms(text)) for text in texts)) - self.terms
        close = other.odds > best.odds - (2.5 if same_relation else 1.5 * self.accepts(other))
        return (
            self.covered(other) >= self.covered(best)
            and (other.odds > ENOUGH or close or (self.is_covered(other) and self.accepts(other)))
            and not clues.is_anothers(other.note, self.text)
            and other.first.scope is best.first.scope
            and len(set(map(is_negated, texts))) == 1
            and len(set(map(statements.is_about_speaker, texts))) == 1
            and not clues.names_a_sibling(other.first.text, self.text)
        )


class Recall:
    def __init__(self, search: Search, judge: Judge) -> None:
        self._search, self._judge = search, judge

    def nearby(self, turn: Percept, text: str, steps: list[TraceStep]) -> list[Hit]:
        with timed(steps, Stage.RETRIEVAL, "search", text) as step:
            found = self._search.find(
                turn.user, text, session=turn.session, now=turn.stamp, limit=12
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
        self, turn: Percept, text: str, in_focus: set[str], steps: list[TraceStep]
    ) -> list[Entry]:
        """`in_focus` holds the ids of what the last turn wrote."""
        if (overview := _OVERVIEW.match(text)) and (told := self._overview(turn, overview[1])):
            return told
        question = _Question(_ASKING.sub("", text) or text, in_focus)
        hits = self.nearby(turn, question.text, steps)
        if _USUAL.search(question.text):
            hits = [hit for hit in hits if hit.entry.scope is Scope.USER]
        hidden = {hit.entry.overrides for hit in hits}
        hits = [hit for hit in hits if hit.entry.id not in hidden]
        with timed(steps, Stage.RETRIEVAL, "judge answers") as step:
            singles = self._singles(question, hits)
            accepted = [one for one in singles if question.accepts(one)]
            settled = any(
                question.is_covered(one) and one.odds > ENOUGH_IF_COVERED for one in accepted
            )
            chains = [] if settled else self._weighed(question, self._chains(turn, question, hits))
            step.output = ", ".join(
                f"{'+'.join(entry.id for entry in one.entries)}: {one.odds:+.1f}"
                for one in singles + chains
            )
            chosen = _choose(question, singles, chains)
            step.failed_checks = [] if chosen else ["no memory answers the question"]
        return chosen

    def _overview(self, turn: Percept, topic: str) -> list[Entry]:
        if _LIGHT & set(terms(topic)):
            return []
        found = self._search.holding(turn.user, terms(topic), session=turn.session, now=turn.stamp)
        return [entry for entry in found if not entry.sealed][:MAX_ANSWERS][::-1]

    def _singles(self, question: _Question, hits: list[Hit]) -> list[Candidate]:
        near = [
            candidate
            for hit in hits
            if (candidate := Candidate([hit.entry]))
            and (hit.score > hits[0].score - SCORE_RANGE or question.is_covered(candidate))
        ]
        near.sort(key=lambda candidate: not question.is_covered(candidate))
        judged = self._weighed(question, near[:MAX_JUDGED])
        # A long list has more members than were judged, so judge on while all of them answer.
        if all(map(question.accepts, judged)):
            judged += self._weighed(question, near[MAX_JUDGED : 2 * MAX_JUDGED])
        return judged

    def _weighed(self, question: _Question, candidates: list[Candidate]) -> list[Candidate]:
        odds = self._judge.weigh([(candidate.note, question.text) for candidate in candidates])
        for candidate, value in zip(candidates, odds, strict=True):
            candidate.odds = value - 0.5 * min(candidate.first.doubts, 3)
        return sorted(candidates, key=lambda candidate: -question.merit(candidate))

    def _chains(self, turn: Percept, question: _Question, hits: list[Hit]) -> list[Candidate]:
        """Follows one link: from a memory near the question to another about what it names."""
        chains: dict[frozenset[str], Candidate] = {}
        for start in (hit.entry for hit in hits[:2] if hit.coverage and not hit.entry.sealed):
            for term in sorted(set(terms(start.text)) - question.terms)[:8]:
                linked = self._search.holding(
                    turn.user, [term], session=turn.session, now=turn.stamp
                )
                for other in linked[:6]:
                    if other.id != start.id and not other.sealed and _links(start, other, question):
                        chains.setdefault(
                            frozenset((start.id, other.id)), Candidate([start, other])
                        )
        return sorted(chains.values(), key=lambda chain: -len(question.covered(chain)))[:MAX_CHAINS]


def _links(first: Entry, second: Entry, question: _Question) -> bool:
    """Whether both speak of one thing that the question itself does not name."""
    shared = set(terms(first.text)) & set(terms(second.text))
    texts = (first.text, second.text)
    things = [
        *map(statements.subject, texts),
        *(name for text in texts for name in statements.names(text)),
    ]
    return any(named <= shared and named - question.terms for named in map(set, map(terms, things)))


def _choose(question: _Question, singles: list[Candidate], chains: list[Candidate]) -> list[Entry]:
    accepted = [candidate for candidate in singles if question.accepts(candidate)]
    alone = max((candidate.odds for candidate in singles), default=0.0)
    temporary = [candidate for candidate in accepted if candidate.first.scope is not Scope.USER]
    best = next(iter(temporary or accepted), None)
    for chain in chains:
        reaches = (
            not best
            or question.covered(chain) > question.covered(best)
            or chain.odds > best.odds + 1
        )
        adds_up = chain.odds > max(ENOUGH_IF_SAME_THING, alone + 2)
        if reaches and (question.accepts(chain) or adds_up):
            return chain.entries
    if best is None:
        return []
    also = [one.first for one in singles if one is not best and question.also_answers(one, best)]
    found = sorted([best.first, *also][:MAX_ANSWERS], key=lambda entry: entry.stamp)
    # A correction that was not recognised when it was said still wins when both would be told.
    return found[-1:] if clues.marks_change(found[-1].words) else found
