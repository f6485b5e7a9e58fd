"""Cuts a sentence into words, in any script, and gives each a vector from its tokens' states."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ceaa_agent.language.words import UNSPACED, clean, is_unspaced, terms
from ceaa_agent.learning.linear import Array
from ceaa_agent.model.language_model import TokenStates

_LETTERS = rf"(?:[^\W_{UNSPACED}]|[\u0300-\u036f\u0900-\u0dff])+"
# In a script without spaces, each character is a word. So is each mark of punctuation.
_WORD = re.compile(
    rf"['’]s\b|(?:(?<!\S)[-.](?=\d))?{_LETTERS}"
    rf"(?:(?:-|['’](?!s\b)|(?<=\d)[.,:/](?=\d)){_LETTERS})*|\S"
)
_HAN_PAIR = re.compile("[\u3400-\u9fff]{2}")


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
