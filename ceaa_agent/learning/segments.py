"""A semi-Markov random field: which of many overlapping spans of a sentence are the meant ones."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ceaa_agent.learning.linear import Array

MAX_SCORE = 30.0  # keeps a product over a sentence's spans within a float


@dataclass
class Candidates:
    """Spans of one sentence. Words outside the chosen spans score nothing."""

    length: int
    starts: Array
    ends: Array  # the word after the last
    clues: Array  # one row for each span


class _Batch:
    def __init__(self, sentences: Sequence[Candidates]) -> None:
        self._size = max(sentence.length for sentence in sentences) + 1
        self._count = len(sentences)
        self._owners = np.repeat(np.arange(self._count), [len(s.starts) for s in sentences])
        self._starts = np.concatenate([sentence.starts for sentence in sentences])
        self._ends = np.concatenate([sentence.ends for sentence in sentences])

    def chances(self, scores: Array) -> tuple[Array, float]:
        """Each span's probability, and the sum of the sentences' log partition functions."""
        size, odds = self._size, np.exp(np.minimum(scores, MAX_SCORE), dtype=np.float64)
        cells = (self._owners * size + self._starts) * size + self._ends
        steps = np.bincount(cells, odds, self._count * size * size).reshape(-1, size, size)
        steps = steps + np.eye(size, k=1)
        before, after = np.ones((2, self._count, size))
        for word in range(1, size):
            before[:, word] = (before[:, :word] * steps[:, :word, word]).sum(1)
        for word in range(size - 2, -1, -1):
            after[:, word] = (after[:, word + 1 :] * steps[:, word, word + 1 :]).sum(1)
        through = before[self._owners, self._starts] * odds * after[self._owners, self._ends]
        return through / after[self._owners, 0], float(np.log(after[:, 0]).sum())


def span_chances(sentence: Candidates, scores: Array) -> Array:
    return _Batch([sentence]).chances(scores)[0]


def fit_segments(
    sentences: Sequence[Candidates], meant: Sequence[Array], prior: Array, *, penalty: float
) -> Array:
    """The mix of clues that makes the `meant` spans likeliest, drawn towards `prior`."""
    from scipy.optimize import minimize

    if not sentences:
        return prior
    batch, clues = _Batch(sentences), np.concatenate([sentence.clues for sentence in sentences])
    chosen = np.concatenate(meant)

    def loss(mix: Array) -> tuple[float, Array]:
        scores = clues @ mix.astype(np.float32)
        chances, total = batch.chances(scores)
        chances -= chosen
        chances[scores > MAX_SCORE] = 0
        gain = np.minimum(scores[chosen], MAX_SCORE).sum(dtype=np.float64)
        pull = mix - prior
        gradient = chances.astype(np.float32) @ clues + 2 * penalty * pull
        return total - gain + penalty * pull @ pull, gradient

    found = minimize(loss, prior, jac=True, method="L-BFGS-B", options={"maxiter": 200})
    return np.asarray(found.x, np.float32)
