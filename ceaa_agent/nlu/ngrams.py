"""Similarity of sentences by their spelling and by their grammatical shape."""

import zlib
from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from ceaa_agent.language.words import is_function_word, is_unspaced, words
from ceaa_agent.learning.cache import Arrays, cached_fit, digest

BUCKETS = 8192


def spelling(text: str) -> list[str]:
    said = words(text)
    pieces = [
        f" {word} "[start : start + size]
        for word in said
        for size in ((1, 2) if is_unspaced(word) else (3, 4))
        for start in range(len(word) + 3 - size)
    ]
    return said + pieces + [f"{a} {b}" for a, b in pairwise(said)]


def shape(text: str) -> list[str]:
    """The sentence with each content word reduced to its ending."""
    said = words(text) or [""]
    marks = [
        word
        if is_function_word(word)
        else "_" + next((e for e in ("ing", "ed", "s") if word.endswith(e)), "")
        for word in said
    ]
    marks.append("?" if "?" in text or "？" in text else "$")
    openings = ["^" + " ".join(marks[:length]) for length in (1, 2, 3)]
    return marks + [f"{a} {b}" for a, b in pairwise(marks)] + openings + [f"^^{said[0]}"]


class NgramIndex:
    """Cosines of tf-idf vectors between any text and a fixed list of texts."""

    def __init__(self, texts: Sequence[str], split: Callable[[str], list[str]]) -> None:
        self._split = split
        key = digest("ngrams", split.__name__, list(texts))
        found = cached_fit(key, lambda: self._find(texts), of_an_agent=True)
        self._holds = np.zeros((BUCKETS, len(texts)), np.uint8)
        self._holds[found["buckets"], found["texts"]] = 1
        holders = np.bincount(found["buckets"], minlength=BUCKETS)
        self._weights = ((np.log((len(texts) + 1) / (holders + 1)) + 1) ** 2).astype(np.float32)
        sums = np.bincount(found["texts"], self._weights[found["buckets"]], len(texts))
        self._norms = (np.sqrt(sums) + 1e-9).astype(np.float32)

    def _find(self, texts: Sequence[str]) -> Arrays:
        pairs = [(n, bucket) for n, text in enumerate(texts) for bucket in self._buckets(text)]
        columns = np.array(pairs, np.int32).reshape(-1, 2).T
        return {"texts": columns[0], "buckets": columns[1]}

    def _buckets(self, text: str) -> list[int]:
        grams = self._split(text)
        return sorted({zlib.crc32(gram.encode(errors="replace")) % BUCKETS for gram in grams})

    def _norm(self, buckets: list[int]) -> float:
        return float(np.sqrt(self._weights[buckets].sum())) + 1e-9

    def cosines(self, texts: Sequence[str]) -> np.ndarray:
        rows = [
            self._weights[b] @ self._holds[b] / self._norm(b) for b in map(self._buckets, texts)
        ]
        return np.array(rows) / self._norms
