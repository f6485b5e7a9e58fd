"""Gives each word of a sentence any number of cues, with their chances.

It needs hundreds of examples. For a few dozen short phrases, `PhraseTagger` is quicker to fit.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from pathlib import Path
from typing import Generic, TypeVar

import numpy as np

from ceaa_agent.language.tagging import word_spans
from ceaa_agent.language.word_vectors import (
    Word,
    content_of,
    fit_space,
    split_words,
    word_states,
    word_vectors,
)
from ceaa_agent.language.words import is_function_word, is_unspaced, terms
from ceaa_agent.learning.cache import Arrays, cached_fit, digest, source_digest
from ceaa_agent.learning.chain import fit_chain, label_chances
from ceaa_agent.learning.linear import Array
from ceaa_agent.model.files import read_yaml
from ceaa_agent.model.language_model import Encoder, Vectors
from ceaa_agent.model.marks import Marked

VECTOR_WEIGHT = 4.0  # beside the named features
LIKELY, SURE = 0.5, 0.9
KEPT_READINGS = 256

Reading = TypeVar("Reading")
Examples = Callable[[dict[str, list[str]]], Sequence[Marked]]  # from the groups of a file


@dataclass(frozen=True, eq=False)
class Tagging:
    text: str
    words: list[Word]
    meaning: Vectors  # the encoder's vector for the whole text
    is_readable: bool  # to the encoder
    label_chances: Array  # a row for each word; a label is a set of cues
    labels: Array  # a row for each cue, a column for each label
    seen: Array  # for each word and cue, whether an example has them together

    def chances(self, *cues: IntEnum) -> Array:
        """For each word, that it has one of these cues."""
        return self.label_chances @ self.labels[list(cues)].any(0)

    def at(self, *cues: IntEnum, least: float = LIKELY) -> list[int]:
        return np.flatnonzero(self.chances(*cues) > least).tolist()

    def has(self, *cues: IntEnum, least: float = LIKELY) -> bool:
        return bool(self.at(*cues, least=least))

    def runs(self, *cues: IntEnum, least: float = LIKELY) -> list[range]:
        """The stretches of words that have one of these cues."""
        found: list[range] = []
        for index in self.at(*cues, least=least):
            if found and found[-1].stop == index:
                found[-1] = range(found[-1].start, index + 1)
            else:
                found.append(range(index, index + 1))
        return found

    def sure_runs(self, *cues: IntEnum) -> list[range]:
        """For what costs the user if it is wrong. A new word needs a higher chance than a known."""
        chances, seen = self.chances(*cues), self.seen[:, list(cues)].any(1)

        def is_sure(run: range) -> bool:
            is_known = all(seen[n] for n in run if content_of(self.words[n])) and seen[run].any()
            is_clear = chances[run].mean() > SURE
            if not self.is_readable and is_unspaced(self.said(run)):  # one character says little
                return is_known and is_clear
            return is_known or (is_clear and self.is_readable)

        return list(filter(is_sure, self.runs(*cues)))

    def between(self, edges: Collection[range]) -> range:
        """The words that are left once these runs are taken off both ends."""
        outer = {index for run in edges for index in run}
        inner = [n for n, w in enumerate(self.words) if n not in outer and not w.is_punctuation]
        if not inner:
            return range(0)
        start = max((index + 1 for index in outer if index < inner[0]), default=0)
        stop = min((index for index in outer if index > inner[-1]), default=len(self.words))
        while start and self.words[start].text in ",.:;!?-–—，。：！":
            start += 1
        return range(start, stop)

    def span(self, run: range) -> tuple[int, int]:
        return self.words[run.start].start, self.words[run.stop - 1].end

    def said(self, run: range) -> str:
        return self.text[slice(*self.span(run))] if run else ""

    def terms(self, indexes: Collection[int]) -> set[str]:
        """Of the stretches that these words form, since terms may be pairs of characters."""
        letters = [" "] * len(self.text)
        for word in (self.words[index] for index in indexes):
            letters[word.start : word.end] = word.text
        return set(terms("".join(letters).replace(" 's", " ").replace(" ’s", " ")))

    def terms_of(self, *cues: IntEnum) -> set[str]:
        return self.terms(self.at(*cues))

    def terms_without(self, *cues: IntEnum) -> set[str]:
        return self.terms(set(range(len(self.words))) - set(self.at(*cues)))


class SentenceTagger(Generic[Reading]):
    def __init__(
        self,
        encoder: Encoder,
        cues: type[IntEnum],
        file: Path,
        examples: Examples,
        reading: Callable[[Tagging], Reading],
        *other_files: Path,
    ) -> None:
        """The cues count from 1. `read` gives what `reading` makes of a text's tagging."""
        self.read = lru_cache(KEPT_READINGS)(lambda text: reading(self._tag(text)))
        self._encoder = encoder
        data = [one.read_bytes() for one in (file, *other_files)]
        self.key = digest(data, source_digest(examples.__module__), encoder.identity)
        self._fit = cached_fit(self.key, lambda: _fit(encoder, cues, examples(read_yaml(file))))
        self._rows = {name: row for row, name in enumerate(self._fit["features"].tolist())}

    def _tag(self, text: str) -> Tagging:
        words, fit = split_words(text), self._fit
        encoded, labels = self._encoder.encode_tokens(text), fit["labels"]
        chances, seen = np.zeros((0, labels.shape[1])), np.zeros((len(words), len(labels)), bool)
        if words:
            vectors = word_vectors(words, [word_states(words, encoded)], fit)
            scores = VECTOR_WEIGHT * vectors @ fit["dense"]
            for index, names in enumerate(_features(words)):
                rows = [self._rows[name] for name in names if name in self._rows]
                scores[index] += fit["sparse"][rows].sum(0)
                if names[0] in self._rows:
                    seen[index] = fit["seen"][self._rows[names[0]]]
            chances = label_chances(scores @ labels, fit["moves"])
        is_readable = self._encoder.can_read(text)
        return Tagging(text, words, encoded.whole, is_readable, chances, labels, seen)


def _fit(encoder: Encoder, cues: type[IntEnum], examples: Sequence[Marked]) -> Arrays:
    sentences = [split_words(example.text) for example in examples]
    states = [
        word_states(words, encoder.encode_tokens(example.text)).astype(np.float16)
        for words, example in zip(sentences, examples, strict=True)
    ]
    space = fit_space([np.concatenate(states[::3], dtype=np.float32)])
    vectors = [
        (VECTOR_WEIGHT * word_vectors(words, [own], space)).astype(np.float16)
        for words, own in zip(sentences, states, strict=True)
    ]
    rows: dict[str, int] = {}
    features = [
        np.array([[rows.setdefault(name, len(rows)) for name in own] for own in _features(words)])
        for words in sentences
    ]
    marks = np.concatenate(
        [_marks(w, one, cues) for w, one in zip(sentences, examples, strict=True)]
    )
    labels, truth = np.unique(marks, axis=0, return_inverse=True)
    ends = np.cumsum([len(words) for words in sentences])[:-1]
    parts = labels.T.astype(np.float32)
    chain = fit_chain(vectors, features, np.split(truth.ravel(), ends), parts)
    seen = np.zeros((len(rows), len(parts)), bool)
    np.logical_or.at(seen, np.concatenate(features)[:, 0], marks)
    return space | chain | {"features": np.array(list(rows)), "labels": parts, "seen": seen}


def _marks(words: Sequence[Word], example: Marked, cues: type[IntEnum]) -> Array:
    """A row for each word and a column for each cue. All words have the column 0."""
    marks = np.zeros((len(words), len(cues) + 1), bool)
    marks[:, 0] = True
    for start, end, name in word_spans(words, example.marks):
        marks[start:end, cues[name]] = True
    return marks


def _features(words: Sequence[Word]) -> list[list[str]]:
    """A word's first feature is the word itself."""
    said = ["^", "^", *map(_spelling, words), "$", "$"]
    shapes = ["^", "^", *map(_shape, words), "$", "$"]
    before, after = _nearest_grammar(shapes), _nearest_grammar(shapes[::-1])[::-1]
    return [
        [
            *(f"{step} {said[at + step]}" for step in (0, -1, 1)),
            *(f"pair {step} {said[at + step]} {said[at + step + 1]}" for step in (-1, 0)),
            *(f"shape {step} {shapes[at + step]}" for step in (-2, 0, 2)),
            *(f"shapes {step} {shapes[at + step]} {shapes[at + step + 1]}" for step in (-2, 1)),
            f"after {before[at]}",
            f"before {after[at]}",
            f"between {before[at]} {shapes[at]} {after[at]}",
        ]
        for at in range(2, len(words) + 2)
    ]


def _nearest_grammar(shapes: Sequence[str]) -> list[str]:
    """For each word, the last function word or mark before it, other than an article."""
    found, last = [], shapes[0]
    for shape in shapes:
        found.append(last)
        if shape not in ("0", "X", "x", "the", "a", "an"):
            last = shape
    return found


def _spelling(word: Word) -> str:
    """Without case and apostrophes, which speech and quick typing lose."""
    return word.text.casefold().replace("'", "").replace("’", "")


def _shape(word: Word) -> str:
    if word.is_punctuation or is_function_word(word.text.casefold()):
        return _spelling(word)
    return "0" if word.text[0].isdigit() else "X" if word.text[0].isupper() else "x"
