"""A small tagger over the encoder's states, learned from groups of marked phrases."""

import random
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from ceaa_agent.language.word_vectors import (
    Word,
    content_of,
    fit_space,
    split_words,
    word_states,
    word_vectors,
)
from ceaa_agent.learning.cache import Arrays, cached_fit, digest
from ceaa_agent.model.language_model import Encoder, TokenStates
from ceaa_agent.model.marks import Mark, Marked, read_marks

PENALTY = 0.3
VARIANTS = 5  # of each example, with the values of others

AnyCue = TypeVar("AnyCue", bound=IntEnum)  # its member 0 stands for a word without a mark


class Span(NamedTuple):
    """Of words, not characters."""

    start: int
    end: int
    name: str


def word_spans(words: Sequence[Word], marks: Sequence[Mark]) -> list[Span]:
    spans = []
    for mark in marks:
        held = [n for n, w in enumerate(words) if w.start < mark.end and w.end > mark.start]
        if held := [n for n in held if not words[n].is_punctuation]:
            spans.append(Span(held[0], held[-1] + 1, mark.name))
    return spans


@dataclass(frozen=True)
class Phrase(Generic[AnyCue]):
    text: str
    words: list[Word]
    cues: list[AnyCue]
    unknown: list[int]  # the content words that have no cue, and that no example has as plain

    def has(self, *cues: AnyCue) -> bool:
        return any(cue in cues for cue in self.cues)

    def at(self, *cues: AnyCue) -> list[int]:
        return [index for index, cue in enumerate(self.cues) if cue in cues]

    def said(self, indexes: Collection[int]) -> str:
        """Words that stand together keep what is between them."""
        parts = [
            self.text[self.words[n - 1].end : self.words[n].end]
            if n - 1 in indexes
            else f" {self.words[n].text}"
            for n in sorted(indexes)
        ]
        return "".join(parts).strip()


class PhraseTagger(Generic[AnyCue]):
    def __init__(
        self,
        encoder: Encoder,
        cues: type[AnyCue],
        groups: Collection[Sequence[str]],
        *,
        swapped: Sequence[str] = (),
    ) -> None:
        """The words of the `swapped` marks can stand in any example of their group."""
        self._encoder, self._cues, self._swapped = encoder, cues, swapped
        self._groups = list(groups)
        names = list(cues.__members__)
        key = digest(names, swapped, encoder.identity, self._groups)
        self._fit = cached_fit(key, self._learn)
        self._plain = set(self._fit["plain"].tolist())

    def read(self, text: str, encoded: TokenStates | None = None) -> Phrase[AnyCue]:
        """`encoded` spares the encoder's pass, if it has been made."""
        words = split_words(text)
        if not words:
            return Phrase(text, [], [], [])
        states = word_states(words, encoded or self._encoder.encode_tokens(text))
        scores = word_vectors(words, [states], self._fit) @ self._fit["weights"]
        cues = [self._cues(int(best)) for best in scores.argmax(1)]
        unknown = [
            index
            for index, word in enumerate(words)
            if not cues[index] and content_of(word) - self._plain
        ]
        return Phrase(text, words, cues, unknown)

    def _learn(self) -> Arrays:
        from scipy.linalg import solve

        phrases = [
            self._phrase(one) for one in marked_examples(self._cues, self._groups, self._swapped)
        ]
        states = [word_states(one.words, self._encoder.encode_tokens(one.text)) for one in phrases]
        space = fit_space([np.concatenate(states)])
        rows = np.concatenate(
            [
                word_vectors(one.words, [own], space)
                for one, own in zip(phrases, states, strict=True)
            ]
        )
        cues = [cue for phrase in phrases for cue in phrase.cues]
        words = [word for phrase in phrases for word in phrase.words]
        plain = {t for w, c in zip(words, cues, strict=True) if not c for t in content_of(w)}
        gram = rows.T @ rows + PENALTY * np.eye(rows.shape[1], dtype=np.float32)
        targets = np.eye(len(self._cues), dtype=np.float32)[cues]
        weights = solve(gram, rows.T @ targets, assume_a="pos")
        return space | {"weights": weights, "plain": np.array(sorted(plain), str)}

    def _phrase(self, marked: Marked) -> Phrase[AnyCue]:
        words = split_words(marked.text)
        cues = [self._cues(0)] * len(words)
        for start, end, name in word_spans(words, marked.marks):
            cues[start:end] = [self._cues[name]] * (end - start)
        return Phrase(marked.text, words, cues, [])


def marked_examples(
    cues: type[IntEnum], groups: Collection[Sequence[str]], swapped: Sequence[str]
) -> Iterator[Marked]:
    for group in groups:
        written = [read_marks(example, cues.__members__) for example in group]
        yield from (*written, *_variants(written, swapped))


def _variants(examples: Sequence[Marked], swapped: Sequence[str]) -> Iterator[Marked]:
    chance = random.Random(0)
    values = {
        name: [one.text[a:b] for one in examples for a, b, own in one.marks if own == name]
        for name in swapped
    }
    for example in examples:
        for _ in range(VARIANTS if any(mark.name in swapped for mark in example.marks) else 0):
            text, marks, position = "", [], 0
            for start, end, name in example.marks:
                text += example.text[position:start]
                value = chance.choice(values[name]) if name in values else example.text[start:end]
                marks.append(Mark(len(text), len(text) + len(value), name))
                text, position = text + value, end
            yield Marked(text + example.text[position:], tuple(marks))
