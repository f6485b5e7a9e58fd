"""Cuts a sentence into words, in any script, and gives each a vector from its tokens' states."""

import re
import zlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ceaa_agent.language.words import UNSPACED, clean, is_unspaced, terms
from ceaa_agent.learning.cache import Arrays
from ceaa_agent.learning.linear import Array, unit_rows
from ceaa_agent.model.language_model import TokenStates

_LETTERS = rf"(?:[^\W_{UNSPACED}]|[\u0300-\u036f\u0900-\u0dff])+"
# In a script without spaces, each character is a word. So is each mark of punctuation.
_WORD = re.compile(
    rf"['’]s\b|(?:(?<!\S)[-.](?=\d))?{_LETTERS}"
    rf"(?:(?:-|['’](?!s\b)|(?<=\d)[.,:/](?=\d)){_LETTERS})*|\S"
)
_HAN_PAIR = re.compile("[\u3400-\u9fff]{2}")
SPELLING_SIZE = 256
SPELLING_WEIGHT = 0.4
# For the encoder's states and the model's: the directions that are kept, and their weight.
DIRECTIONS, WEIGHTS = (384, 768), (0.6, 1.0)
NEIGHBOUR_WEIGHT = 0.5


class Word(NamedTuple):
    text: str
    start: int
    end: int

    @property
    def is_punctuation(self) -> bool:
        return not any(letter.isalnum() for letter in self.text)


def split_words(text: str) -> list[Word]:
    return [Word(found[0], *found.span()) for found in _WORD.finditer(text)]


def cuts_a_word(text: str, words: Sequence[Word]) -> Array:
    """For the gap before each word and after the last, whether it lies within a Chinese word."""
    if not _HAN_PAIR.search(text):
        return np.zeros(len(words) + 1, bool)
    import rjieba  # its dictionary takes a second to load, and 60 MB

    found = rjieba.tokenize(clean(text), hmm=False)
    inner = {n for word, start, end in found if is_unspaced(word) for n in range(start + 1, end)}
    return np.array([*(word.start in inner for word in words), False])


def content_of(word: Word) -> set[str]:
    """Its terms. A function word has none."""
    return set() if word.text[0] in "'’" else set(terms(word.text))


def word_states(words: Sequence[Word], states: TokenStates) -> Array:
    """The mean over each word's tokens; zeros for a word that a long text's pass left out."""
    bounds = np.array([(word.start, word.end) for word in words]).reshape(-1, 2)
    overlaps = (states.spans[:, 0] < bounds[:, 1:]) & (states.spans[:, 1] > bounds[:, :1])
    shares = overlaps / np.maximum(overlaps.sum(1, keepdims=True), 1)
    return shares.astype(np.float32) @ states.tokens


def fit_space(sources: Sequence[Array]) -> Arrays:
    """The scale and the main directions of each source of word states."""
    space: Arrays = {}
    for index, states in enumerate(sources):
        mean, spread = states.mean(0), states.std(0) + 1e-6
        rows = unit_rows((states - mean) / spread)
        size = min(DIRECTIONS[index], rows.shape[1])
        basis = np.random.default_rng(0).standard_normal((rows.shape[1], size), np.float32)
        for _ in range(2):
            basis = np.linalg.qr(rows.T @ (rows @ basis))[0]
        space |= {f"mean{index}": mean, f"spread{index}": spread, f"basis{index}": basis}
    return space


def word_vectors(words: Sequence[Word], sources: Sequence[Array], space: Arrays) -> Array:
    """Each word's own vector between those of its neighbours."""
    parts = [SPELLING_WEIGHT * _spellings(words)]
    for index, states in enumerate(sources):
        scaled = unit_rows((states - space[f"mean{index}"]) / space[f"spread{index}"])
        weight = WEIGHTS[index] if index + 1 < len(sources) else 1.0
        parts.append(weight * scaled @ space[f"basis{index}"])
    own = np.hstack(parts)
    padded = NEIGHBOUR_WEIGHT * np.pad(own, ((1, 1), (0, 0)))
    edges = np.zeros((len(words), 3))
    edges[:, 0], edges[0, 1], edges[-1, 2] = 1, NEIGHBOUR_WEIGHT, NEIGHBOUR_WEIGHT
    return np.hstack([own, padded[:-2], padded[2:], 0.5 * edges], dtype=np.float32)


def _spellings(words: Sequence[Word]) -> Array:
    rows = np.zeros((len(words), SPELLING_SIZE), np.float32)
    for row, word in zip(rows, words, strict=True):
        said = word.text.casefold()
        shape = f"{said[:1].isdigit()} {word.text[:1].isupper()} {word.is_punctuation}"
        for gram in (said, f"={said}", f"^{said[:4]}", f"{said[-3:]}$", shape):
            code = zlib.crc32(gram.encode(errors="replace"))
            row[code % SPELLING_SIZE] += 1 if code >> 31 else -1
    return unit_rows(rows)
