"""Decides, from the judge's odds and the clues, which candidates answer a question."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from ceaa_agent.language.words import is_akin, terms
from ceaa_agent.memory.reading import clues
from ceaa_agent.memory.reading.questions import Question
from ceaa_agent.memory.reading.reader import Reader
from ceaa_agent.memory.storage.search import Hit
from ceaa_agent.memory.storage.store import EVENT, REQUEST, Entry
from ceaa_agent.memory.writing.identities import identity
from ceaa_agent.memory.writing.statements import Statement
from ceaa_agent.model.labels import Cue
from ceaa_agent.model.memory import MemoryType, Scope

MAX_ANSWERS = 6
# The log-odds that a memory needs. The judge learned from as many noes as yeses, whereas a memory
# that holds most of a question's words usually does answer it.
ENOUGH = 0.0
ENOUGH_IF_SAME_THING = -1.5
ENOUGH_IF_COVERED = -2.0
ENOUGH_IN_FOCUS = -4.0  # covered, and written in the turn before
ENOUGH_IF_OTHER_ROLE = 2.0  # about one person, while memory knows the one asked about too
ENOUGH_IF_NO_DISLIKE = 1.0  # when the question asks what to avoid
PLAIN = 0.0  # from the clues alone, for a covered memory that the model need not judge
SURE = 2.0  # for those that it outranks to stay unjudged
# How far behind the best answer a second one may be.
BEHIND_IF_ACCEPTED, BEHIND_IF_PARALLEL = 1.5, 2.5
COVERAGE_WORTH = 3.0  # in log-odds, when ranking
REMARK_WORTH = 1.0  # the same, for holding a word of what was said around the question


@dataclass
class Candidate:
    entries: list[Entry]
    note: Statement
    odds: float = 0.0

    @property
    def first(self) -> Entry:
        return self.entries[0]

    def take_odds(self, judged: float) -> None:
        self.odds = judged - 0.5 * min(self.first.doubts, 3)


def _is_episode(entry: Entry) -> bool:
    return entry.type is MemoryType.EPISODIC and entry.name in (REQUEST, EVENT)


class Sought:
    """What a question asks of the memories that may answer it."""

    def __init__(
        self,
        reader: Reader,
        question: Question,
        hits: list[Hit],
        *,
        remarks: Sequence[str] = (),
        in_focus: Collection[str] = (),
    ) -> None:
        self._reader, self.question, self.terms, self.hits = reader, question, question.terms, hits
        self._around, self._in_focus = set(terms(" ".join(remarks))), in_focus
        person = question.tagging.terms_of(Cue.PERSON)
        self._knows_person = any(person <= set(terms(hit.entry.text)) for hit in hits)

    def covered(self, candidate: Candidate) -> set[str]:
        held = set(terms(candidate.note.said))
        if self._tells_what_to_avoid(candidate):
            held |= self.question.tagging.terms_of(Cue.AVOIDS)
        return {term for term in self.terms if any(is_akin(term, own) for own in held)}

    def _tells_what_to_avoid(self, candidate: Candidate) -> bool:
        return clues.tells_what_to_avoid(candidate.note, self.question)

    def may_be_covered(self, note: str) -> bool:
        """By its words alone."""
        held = terms(note)
        holds_all = all(any(is_akin(term, own) for own in held) for term in self.terms)
        return holds_all or self.question.has(Cue.AVOIDS)

    def is_covered(self, candidate: Candidate) -> bool:
        if self._tells_what_to_avoid(candidate):
            return True  # its other words tell the occasion, which a dislike does not
        whole = bool(self.terms) and self.covered(candidate) == self.terms
        return whole and not clues.plainly_differs(candidate.note, self.question)

    def may_answer(self, candidate: Candidate) -> bool:
        # What another user has shared says "I" where the question has that user's name.
        asks_of_teller = set(terms(candidate.first.user)) in self.question.names
        if clues.is_anothers(candidate.note, self.question) and not asks_of_teller:
            return False
        # Nobody told an episode, so it answers only a question about just that.
        return not _is_episode(candidate.first) or self.is_covered(candidate)

    def accepts(self, candidate: Candidate) -> bool:
        note, in_focus = candidate.note, candidate.first.id in self._in_focus
        if not self.may_answer(candidate):
            return False
        if clues.gives_the_name(note, self.question):
            return True  # the judge misses a name that is said on the way to something else
        if self.is_covered(candidate):
            return candidate.odds > (ENOUGH_IN_FOCUS if in_focus else ENOUGH_IF_COVERED)
        if clues.is_of_other_role(note, self.question):
            return candidate.odds > (ENOUGH_IF_OTHER_ROLE if self._knows_person else ENOUGH)
        if self.question.has(Cue.AVOIDS) and not _is_negative(note):
            return candidate.odds > ENOUGH_IF_NO_DISLIKE
        same_thing = (
            2 * len(self.covered(candidate)) >= len(self.terms) > 0
            and not clues.missing_labels(note, self.question)
            and not clues.names_a_sibling(note.said, self.question.text)
            and not clues.plainly_differs(note, self.question)
        )
        return candidate.odds > (ENOUGH_IF_SAME_THING if same_thing else ENOUGH)

    def is_settled_by(self, candidate: Candidate) -> bool:
        """Whether there is no need to look further, under another name or along a link."""
        is_likely = candidate.odds > ENOUGH_IF_COVERED and self.is_covered(candidate)
        return is_likely and not clues.names_nobody(candidate.note, self.question)

    def is_plain_answer(self, candidate: Candidate) -> bool:
        return candidate.odds > PLAIN and self.is_settled_by(candidate)

    def is_sure_answer(self, candidate: Candidate) -> bool:
        return candidate.odds > SURE and self.accepts(candidate)

    def outranks(self, first: Candidate, other: Candidate) -> bool:
        """Whether `other` is told neither before nor beside `first`, if that surely answers."""
        comes_first = other.first.scope is not Scope.USER or self._tells_what_to_avoid(other)
        return self.covered(other) < self.covered(first) and not comes_first

    def ranked(self, candidates: list[Candidate]) -> list[Candidate]:
        return sorted(candidates, key=lambda candidate: -self._merit(candidate))

    def _merit(self, candidate: Candidate) -> float:
        share = len(self.covered(candidate)) / (len(self.terms) or 1)
        merit = candidate.odds + COVERAGE_WORTH * share + (candidate.first.id in self._in_focus)
        return merit + REMARK_WORTH if self._around & candidate.note.terms else merit

    def _also_answers(self, other: Candidate, best: Candidate) -> bool:
        """Whether both can be true answers side by side, as two things that the user likes."""
        if other.first.scope is not best.first.scope or not self.may_answer(other):
            return False
        if self._tells_what_to_avoid(best):
            return self._tells_what_to_avoid(other) and self.accepts(other)
        texts = (other.first.text, best.first.text)
        same_relation = set.intersection(*(set(terms(text)) for text in texts)) - self.terms
        behind = BEHIND_IF_ACCEPTED if self.accepts(other) else 0.0
        if same_relation or _are_parallel(other.note, best.note):
            behind = BEHIND_IF_PARALLEL
        close = other.odds > best.odds - behind
        return (
            self.covered(other) >= self.covered(best)
            and (other.odds > ENOUGH or close or (self.is_covered(other) and self.accepts(other)))
            and _is_negative(other.note) == _is_negative(best.note)
            and len(set(map(clues.is_about_speaker, texts))) == 1
            and not clues.names_a_sibling(other.first.text, self.question.text)
        )

    def choose(self, singles: list[Candidate], chains: list[Candidate]) -> list[Candidate]:
        accepted = [candidate for candidate in singles if self.accepts(candidate)]
        alone = max((candidate.odds for candidate in singles), default=0.0)
        temporary = [candidate for candidate in accepted if candidate.first.scope is not Scope.USER]
        dislikes = list(filter(self._tells_what_to_avoid, accepted))
        best = next(iter(temporary or dislikes or accepted), None)
        for chain in chains:
            reaches = (
                not best or self.covered(chain) > self.covered(best) or chain.odds > best.odds + 1
            )
            adds_up = chain.odds > max(ENOUGH_IF_SAME_THING, alone + 2)
            if reaches and (self.accepts(chain) or adds_up):
                return [chain]
        if best is None:
            return []
        also = [one for one in singles if one is not best and self._also_answers(one, best)]
        found = sorted([best, *also][:MAX_ANSWERS], key=lambda one: one.first.stamp)
        return found[-1:] if self._last_wins(found) else found

    def _last_wins(self, found: list[Candidate]) -> bool:
        """A correction that was missed when it was said still wins when both would be told."""
        if any(one.first.sealed for one in found) and not found[-1].first.sealed:
            return False  # a remark on a secret gives no new value
        if self._reader.statement(found[-1].first.words).marks_change:
            return not self.question.has(Cue.AVOIDS)
        if self.question.has(Cue.WHO) and identity(found[0].note) and found[-1].note.when:
            return True  # someone has since come into the role
        # A thing is in one place.
        asks_where = self.question.has(Cue.WHERE) and not found[-1].note.adds
        return asks_where and self.terms == found[0].note.subject.terms


def _are_parallel(first: Statement, second: Statement) -> bool:
    same_subject = first.subject.text.lower() == second.subject.text.lower()
    return same_subject and bool(first.relation) and first.relation == second.relation


def _is_negative(note: Statement) -> bool:
    return note.is_negated or note.has(Cue.AGAINST)
