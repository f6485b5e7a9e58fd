"""Logistic regression over named features, of which an example has only a few."""

from collections.abc import Iterable, Sequence

import numpy as np

Weights = dict[str, float]

STEPS = 120
RATE = 0.3
MOMENTUM = 0.8


def fit_sparse(rows: Sequence[Sequence[str]], truth: Sequence[bool], *, penalty: float) -> Weights:
    """Weights whose sum over an example's features is its log-odds, by AdaGrad with momentum."""
    index: dict[str, int] = {}
    columns = np.array([index.setdefault(name, len(index)) for row in rows for name in row])
    owners = np.repeat(np.arange(len(rows)), [len(row) for row in rows])
    targets = np.array(truth, float)
    weights, speed, squares = np.zeros((3, len(index)))
    for _ in range(STEPS):
        odds = np.bincount(owners, weights[columns], len(rows))
        errors = 0.5 + 0.5 * np.tanh(odds / 2) - targets
        gradient = np.bincount(columns, errors[owners], len(index)) + penalty * weights
        squares += gradient**2
        speed = MOMENTUM * speed + gradient / np.sqrt(squares + 1)
        weights -= RATE * speed
    return dict(zip(index, weights.tolist(), strict=True))


def log_odds(weights: Weights, features: Iterable[str]) -> float:
    return sum(weights.get(name, 0.0) for name in features)
