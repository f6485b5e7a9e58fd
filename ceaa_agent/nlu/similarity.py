"""How like a text is to each example: on its surface, and in the language model's states."""

from collections.abc import Sequence

import numpy as np

from ceaa_agent.learning.cache import cached_vectors, digest, source_digest
from ceaa_agent.learning.linear import Array, unit_rows
from ceaa_agent.model.language_model import Encoder
from ceaa_agent.nlu import ngrams

SURFACE_WEIGHTS = (0.33, 0.4, 0.18, 0.09)  # meaning, wording, spelling, shape
# The probe gives, for each depth, the state at the cue and the mean over the words.
PROBE_WEIGHTS = (0.15, 0.2, 0.55, 0.1)


def encode(encoder: Encoder, text: str) -> Array:
    """The meaning, and then the middle layers, which still know how a thing was said."""
    states = encoder.encode_tokens(text)
    return np.concatenate([states.whole, states.tokens.mean(0)])


def encode_examples(encoder: Encoder, texts: Sequence[str]) -> Array:
    return cached_vectors(
        digest(encoder.identity, source_digest(__name__)),
        texts,
        lambda some: np.array([encode(encoder, text) for text in some]),
        lambda *_: None,
    )


class Standardised:
    """Cosines with some rows, whose equal parts are each standardised and then weighed."""

    def __init__(self, rows: Array, weights: Sequence[float]) -> None:
        rows = rows.astype(np.float32)
        self._mean, self._spread = rows.mean(0), rows.std(0) + 1e-6
        self._roots = np.sqrt(weights, dtype=np.float32)[:, None]
        self.rows = self.units(rows)

    def units(self, rows: Array) -> Array:
        parts = ((rows - self._mean) / self._spread).reshape(len(rows), len(self._roots), -1)
        return (unit_rows(parts) * self._roots).reshape(len(rows), -1)

    def cosines(self, rows: Array | None = None) -> Array:
        return (self.rows if rows is None else self.units(rows)) @ self.rows.T


class Surface:
    """All that can be seen without the language model."""

    def __init__(self, texts: Sequence[str], encoded: Array, width: int) -> None:
        """`width` is that of a meaning."""
        self._texts, self._width, self._centre = texts, width, encoded[:, :width].mean(0)
        self._meanings = unit_rows(encoded[:, :width] - self._centre)
        self._wordings = Standardised(encoded[:, width:], [1.0])
        self._ngrams = [ngrams.NgramIndex(texts, cut) for cut in (ngrams.spelling, ngrams.shape)]

    def of(self, text: str, encoded: Array) -> Array:
        meaning, wording = np.split(encoded[None], [self._width], axis=1)
        return self._blend([text], unit_rows(meaning - self._centre), wording)

    def of_examples(self) -> Array:
        return self._blend(self._texts, self._meanings, None)

    def _blend(self, texts: Sequence[str], meanings: Array, wordings: Array | None) -> Array:
        parts = [meanings @ self._meanings.T, self._wordings.cosines(wordings)]
        parts += [index.cosines(texts) for index in self._ngrams]
        return np.tensordot(SURFACE_WEIGHTS, parts, 1)
