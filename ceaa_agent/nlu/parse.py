"""What the parser makes of a turn: clauses, each with its dialogue act and its spans' roles."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from ceaa_agent.language.word_vectors import Word, content_of
from ceaa_agent.learning.linear import Array
from ceaa_agent.model.labels import CONDITION_ACTS, FOLLOW_UP_ACTS, Act, Feature, Part, Role
from ceaa_agent.model.language_model import TokenStates
from ceaa_agent.nlu.bio import best_tags, spans_of

ACTS, FEATURES, ROLES, PARTS = list(Act), list(Feature), list(Role), list(Part)
POINTERS = (Part.ANAPHOR, Part.ANOTHER, Part.DEICTIC, Part.SPEAKER, Part.AGENT, Part.ANY)
# Of a turn's clauses, the last one of the highest rank says what the turn is. Other acts come
# between these and the minor ones.
_RANKED = (
    (Act.TEACH_ROUTINE,),
    (Act.COMMAND,),
    (Act.FORGET, Act.SHARE, Act.DISTRESS),
    FOLLOW_UP_ACTS,
    (Act.CANCEL, Act.UNDO, Act.RESUME),
)
_MINOR = (
    (Act.PROHIBITION,),
    (*CONDITION_ACTS, Act.SUPPOSITION, Act.WRONG),
    (Act.CHAT, Act.REMARK, Act.YES, Act.NO),
    (Act.FRAGMENT, Act.ABANDONED),
)
UNSURE = 0.4  # an act that is less likely counts as a minor one

AnyLabel = TypeVar("AnyLabel", Role, Part, str)


@dataclass(frozen=True)
class Span(Generic[AnyLabel]):
    """Of a clause's words. Its label is a role, a part or the name of a slot."""

    start: int
    end: int
    label: AnyLabel

    @property
    def indexes(self) -> range:
        return range(self.start, self.end)


class WordRows(NamedTuple):
    """Each has a row for each word. All but the states are probabilities."""

    states: Array
    begins_clause: Array
    roles: Array  # of BIO tags
    parts: Array
    cues: Array


@dataclass(eq=False)
class Clause:
    turn: str
    words: list[Word]  # with their places in the turn
    rows: WordRows
    acts: Array
    features: Array
    end: int  # past the last word, if the turn was too long to be read whole
    # The language model's passes, by their texts. A turn's clauses share them.
    passes: dict[str, TokenStates] = field(default_factory=dict)

    @property
    def text(self) -> str:
        return self.turn[self.words[0].start : self.end]

    @property
    def is_cut(self) -> bool:
        return self.end > self.words[-1].end

    @property
    def act(self) -> Act:
        return ACTS[self.acts.argmax()]

    def probability(self, *acts: Act) -> float:
        return float(sum(self.acts[ACTS.index(act)] for act in acts))

    def feature(self, feature: Feature) -> float:
        return float(self.features[FEATURES.index(feature)])

    def has(self, *features: Feature) -> bool:
        return any(self.feature(feature) > 0.5 for feature in features)

    @cached_property
    def _spans(self) -> list[Span[Role]]:
        return [Span(start, end, ROLES[n]) for start, end, n in _decoded(self.rows.roles)]

    @cached_property
    def _parts(self) -> list[Span[Part]]:
        return [Span(start, end, PARTS[n]) for start, end, n in _decoded(self.rows.parts)]

    def spans(self, *roles: Role) -> list[Span[Role]]:
        """No roles means all."""
        return [span for span in self._spans if span.label in roles or not roles]

    def at(self, *labels: Role | Part) -> list[int]:
        """The words that have one of these roles or parts."""
        spans: list[Span] = [*self._spans, *self._parts]
        found = (span for span in spans if any(span.label is label for label in labels))
        return sorted({index for span in found for index in span.indexes})

    def role_probabilities(self, *roles: Role) -> Array:
        """For each word, that it has one of these roles."""
        return _summed(self.rows.roles, map(ROLES.index, roles))

    def part_probabilities(self, *parts: Part) -> Array:
        return _summed(self.rows.parts, map(PARTS.index, parts))

    def said(self, indexes: Iterable[int]) -> str:
        """Words that stand together keep what is between them."""
        chosen, words = set(indexes), self.words
        pieces = [
            self.turn[words[n - 1].end : words[n].end] if n - 1 in chosen else f" {words[n].text}"
            for n in sorted(chosen)
        ]
        return "".join(pieces).strip()

    def without(self, *roles: Role) -> str:
        return self.said(set(range(len(self.words))).difference(self.at(*roles)))

    @cached_property
    def clitics(self) -> set[int]:
        """The ends of contractions and of possessives."""
        ends = {n + 1 for n, word in enumerate(self.words) if word.text in "'’"}
        return {n for n in ends if n < len(self.words) and self.is_joined(n)}

    def content(self, indexes: Iterable[int]) -> set[str]:
        """The terms of these words. Function words and clitics have none."""
        ends = self.clitics
        kept = set(indexes) - ends - {n - 2 for n in ends if self.words[n].text.lower() == "t"}
        return {term for index in kept for term in content_of(self.words[index])}

    def is_joined(self, index: int) -> bool:
        """Whether this word follows the one before it with no space."""
        words = self.words
        return 0 < index < len(words) and words[index - 1].end == words[index].start

    def leaving_out(self, indexes: range) -> "Clause":
        kept = [index for index in range(len(self.words)) if index not in indexes]
        words, rows = [self.words[n] for n in kept], WordRows(*(row[kept] for row in self.rows))
        return replace(self, words=words, rows=rows, end=self.end if self.is_cut else words[-1].end)

    def taken_as(self, act: Act) -> "Clause":
        return replace(self, acts=np.eye(len(ACTS))[ACTS.index(act)])


@dataclass
class Parse:
    clauses: list[Clause]

    @property
    def text(self) -> str:
        return self.clauses[0].turn

    @cached_property
    def main(self) -> Clause:
        """The clause that says what the turn is."""
        return _main(self.clauses)

    @cached_property
    def whole(self) -> Clause:
        return joined(self.clauses)

    def of(self, *acts: Act) -> list[Clause]:
        return [clause for clause in self.clauses if clause.act in acts]

    def only(self, act: Act) -> "Parse":
        """That of a turn with no other clauses. It must have one of this act."""
        text = " ".join(clause.text for clause in self.of(act))
        clauses, start = [], 0
        for one in self.of(act):
            shift = start - one.words[0].start
            words = [Word(word.text, word.start + shift, word.end + shift) for word in one.words]
            clauses.append(replace(one, turn=text, words=words, end=one.end + shift))
            start += len(one.text) + 1
        return Parse(clauses)


def joined(clauses: Sequence[Clause]) -> Clause:
    """One clause, with the act and the features of the main one."""
    if len(clauses) == 1:
        return clauses[0]
    rows = WordRows(*map(np.concatenate, zip(*(clause.rows for clause in clauses), strict=True)))
    words = [word for clause in clauses for word in clause.words]
    return replace(_main(clauses), words=words, rows=rows, end=clauses[-1].end)


def _main(clauses: Sequence[Clause]) -> Clause:
    def rank(clause: Clause) -> int:
        if clause.act is not Act.COMMAND and clause.acts.max() < UNSURE:
            return len(_RANKED) + 1
        groups = enumerate((*_RANKED, (), *_MINOR))
        return next((place for place, acts in groups if clause.act in acts), len(_RANKED))

    return min(reversed(clauses), key=rank)


def _decoded(probabilities: Array) -> list[tuple[int, int, int]]:
    return spans_of(best_tags(np.log(probabilities + 1e-12)))


def _summed(tags: Array, labels: Iterable[int]) -> Array:
    return np.asarray(tags[:, [2 * n + kind for n in labels for kind in (1, 2)]].sum(1))
