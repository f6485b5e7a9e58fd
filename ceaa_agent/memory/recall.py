"""Picks the memories that answer a question. The answer is their words; nothing is generated."""

import re
from dataclasses import dataclass

from ceaa_agent.memory import clues, statements
from ceaa_agent.memory.judge import Judge
from ceaa_agent.memory.search import Hit, Search
from ceaa_agent.memory.store import Entry
from ceaa_agent.model.memory import MemoryType, Scope
from ceaa_agent.model.trace import Stage, TraceStep, timed
from ceaa_agent.model.turn import Percept
from ceaa_agent.text.secrets import names_secret
from ceaa_agent.text.words import is_negated, terms

MAX_JUDGED = 4
MAX_CHAINS = 2
MAX_ANSWERS = 6
UNRELATED = 0.05  # similarity
# All in log-odds.
GUESS_RANGE = 3.0  # the model is not asked about memories this far behind the best guess
ANSWERS = 0.0
ALSO_ANSWERS = 0.0
CHAIN_ANSWERS = 0.0

_ASKING = re.compile(
    r"(?i)^(?:(?:hey|so|ok|okay|um|uh|and|sorry|please)[, ]+)*(?:(?:can|could|do|would) you (?:still |please )?)?"
    r"(?:remind me|tell me|remember|recall|know)(?: again)?(?: of| about)? "
)
_USUAL = re.compile(r"(?i)\b(?:usual|normal|general|ordinar|regular|default|standard)")
_OVERVIEW = re.compile(
    r"(?i)^(?:what (?:do you (?:know|remember)|(?:did|have) i (?:say|said|tell you|told you))"
    r"|tell me(?: everything| all)?) about (.+)"
)


@dataclass
class Candidate:
    entries: list[Entry]
    odds: float = 0.0

    @property
    def note(self) -> str:
        return " ".join(map(_note, self.entries))


def _note(entry: Entry) -> str:
    if entry.type is MemoryType.RESOURCE and entry.context:
        return f"{entry.context}: {entry.text}"
    corrects = entry.context and entry.type is not MemoryType.PROCEDURAL
    return f"{entry.context} Update: {entry.text}" if corrects else entry.text


class Recall:
    def __init__(self, search: Search, judge: Judge) -> None:
        self._search, self._judge = search, judge

    def nearby(self, turn: Percept, text: str, steps: list[TraceStep]) -> list[Hit]:
        with timed(steps, Stage.RETRIEVAL, "search", text) as step:
            hits = self._search.find(
                turn.user, text, session=turn.session, now=turn.stamp, limit=12
            )
            hits = [
                hit for hit in hits if not hit.entry.sealed or hit.coverage or names_secret(text)
            ]
            hits = [hit for hit in hits if hit.coverage or hit.similarity > UNRELATED]
            step.memories = [hit.entry.id for hit in hits]
        return hits

    def answer(self, turn: Percept, question: str, steps: list[TraceStep]) -> list[Entry]:
        if overview := _OVERVIEW.match(question):
            found = self._search.holding(
                turn.user, terms(overview[1]), session=turn.session, now=turn.stamp
            )
            if told := [entry for entry in found if not entry.sealed][:MAX_ANSWERS]:
                return told[::-1]
        question = _ASKING.sub("", question) or question
        entries = [hit.entry for hit in self.nearby(turn, question, steps)]
        if _USUAL.search(question):
            entries = [entry for entry in entries if entry.scope is Scope.USER]
        hidden = {entry.overrides for entry in entries}
        entries = [entry for entry in entries if entry.id not in hidden]
        with timed(steps, Stage.RETRIEVAL, "judge answers") as step:
            singles = self._weighed(self._promising(entries, question), question)
            chains = self._weighed(self._chains(turn, question, entries, singles), question)
            step.output = ", ".join(
                f"{'+'.join(e.id for e in c.entries)}: {c.odds:+.1f}" for c in singles + chains
            )
            chosen = self._choose(question, singles, chains, entries)
            if not chosen:
                step.failed_checks.append("no memory answers the question")
        return chosen

    def _promising(self, entries: list[Entry], question: str) -> list[Candidate]:
        candidates = [Candidate([entry]) for entry in entries]
        guesses = self._judge.guess([(candidate.note, question) for candidate in candidates])
        # The best by search is always judged: the clues cannot see a paraphrase.
        ranked = sorted(range(1, len(candidates)), key=lambda index: -guesses[index])
        near = [index for index in ranked if guesses[index] > max(guesses) - GUESS_RANGE]
        return candidates[:1] + [candidates[index] for index in near[: MAX_JUDGED - 1]]

    def _weighed(self, candidates: list[Candidate], question: str) -> list[Candidate]:
        odds = self._judge.weigh([(candidate.note, question) for candidate in candidates])
        for candidate, value in zip(candidates, odds, strict=True):
            candidate.odds = value - 0.5 * min(candidate.entries[0].doubts, 3)
        return sorted(candidates, key=lambda candidate: -candidate.odds)

    def _chains(
        self, turn: Percept, question: str, entries: list[Entry], singles: list[Candidate]
    ) -> list[Candidate]:
        """Follows one link: from the memory nearest the question to others about what it names."""
        asked = set(terms(question))
        if not singles or (singles[0].odds > ANSWERS and asked <= set(terms(singles[0].note))):
            return []
        chains: list[Candidate] = []
        for start in entries[:2]:
            held = set(terms(start.text))
            if not held & asked or start.sealed:
                continue
            start_subject = set(terms(statements.subject(start.text)))
            named = start_subject | set(terms(" ".join(statements.names(start.text))))
            for term in sorted(held - asked)[:8]:
                linked = self._search.holding(
                    turn.user, [term], session=turn.session, now=turn.stamp
                )
                for other in linked[:6]:
                    other_subject = set(terms(statements.subject(other.text)))
                    is_link = term in named or (term in other_subject and other_subject <= held)
                    pair = {start.id, other.id}
                    new = len(pair) == 2 and all(pair != {e.id for e in c.entries} for c in chains)
                    if is_link and new and not other.sealed:
                        chains.append(Candidate([start, other]))
        guesses = self._judge.guess([(chain.note, question) for chain in chains])
        ranked = sorted(zip(guesses, chains, strict=True), key=lambda pair: -pair[0])
        return [chain for _, chain in ranked[:MAX_CHAINS]]

    def _choose(
        self, question: str, singles: list[Candidate], chains: list[Candidate], nearby: list[Entry]
    ) -> list[Entry]:
        asked = set(terms(question))

        def covered(candidate: Candidate) -> set[str]:
            return asked & set(terms(candidate.note))

        accepted = [candidate for candidate in singles if candidate.odds > ANSWERS]
        temporary = [c for c in accepted if c.entries[0].scope is not Scope.USER]
        best = next(iter(temporary or accepted), None)
        for chain in chains:
            reaches = best is None or covered(chain) > covered(best) or chain.odds > best.odds + 1
            if chain.odds > CHAIN_ANSWERS and reaches:
                return chain.entries
        if best is None:
            return []
        first = best.entries[0]

        def agrees(other: Candidate) -> bool:
            entry = other.entries[0]
            return (
                covered(other) >= covered(best)
                and entry.scope is first.scope
                and is_negated(entry.text) == is_negated(first.text)
                and statements.is_about_speaker(entry.text)
                == statements.is_about_speaker(first.text)
                and not clues.names_a_sibling(entry.text, question)
            )

        # A long list has more members than were judged, so judge on while all of them answer.
        if len(accepted) == MAX_JUDGED:
            judged = {candidate.entries[0].id for candidate in singles}
            rest = [Candidate([entry]) for entry in nearby if entry.id not in judged]
            accepted += self._weighed([c for c in rest if agrees(c)][:MAX_JUDGED], question)
        also = [
            c.entries[0] for c in accepted if c is not best and c.odds > ALSO_ANSWERS and agrees(c)
        ]
        return sorted([first, *also][:MAX_ANSWERS], key=lambda entry: entry.stamp)
