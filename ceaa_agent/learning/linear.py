"""Kernel ridge regression, whose cross-validation is exact and free, and its calibration."""

from collections.abc import Sequence

import numpy as np

Array = np.ndarray
BINARY_PENALTY = 0.3


def unit_rows(rows: Array) -> Array:
    return rows / (np.linalg.norm(rows, axis=-1, keepdims=True) + 1e-9)


def softmax(scores: Array) -> Array:
    shares = np.exp(scores - scores.max(-1, keepdims=True))
    return shares / shares.sum(-1, keepdims=True)


class KernelRidge:
    """scikit-learn's has no penalty for each row, and leaves no groups out in closed form."""

    def __init__(self, kernel: Array, targets: Array, penalties: Array | float) -> None:
        self._inverse = np.linalg.inv(kernel.astype(np.float64) + penalties * np.eye(len(kernel)))
        self._targets, self._dual = targets, self._inverse @ targets
        self.dual = self._dual.astype(np.float32)

    def held_out(self, groups: Array) -> Array:
        """Each row's scores, from a fit without the rows of its group."""
        errors = np.empty_like(self._dual)
        for group in np.unique(groups):
            rows = np.flatnonzero(groups == group)
            errors[rows] = np.linalg.solve(self._inverse[np.ix_(rows, rows)], self._dual[rows])
        return np.asarray(self._targets - errors)


def fit_softmax(
    features: Array,
    truth: Array,
    weights: Array,
    *,
    penalty: float,
    prior: Sequence[float] | float = 0.0,
    offset: Array | float = 0.0,
    least: Sequence[float] | float = -np.inf,
) -> Array:
    """The coefficients that make softmax(features @ coefficients + offset) a probability.

    `features` has a row for each example, a column for each class, and a depth for each feature.
    All classes share the coefficients, which scikit-learn's logistic regression cannot do.
    """
    from scipy.optimize import Bounds, minimize  # slow to load, and most starts fit nothing

    weights, examples = weights / weights.sum(), np.arange(len(truth))
    start = np.broadcast_to(prior, features.shape[2]).astype(float)

    def loss_and_gradient(coefficients: Array) -> tuple[float, Array]:
        errors, away = softmax(features @ coefficients + offset), coefficients - start
        loss = -weights @ np.log(errors[examples, truth] + 1e-300) + penalty * away @ away
        errors[examples, truth] -= 1
        return loss, np.tensordot(errors * weights[:, None], features) + 2 * penalty * away

    bounds = Bounds(np.broadcast_to(least, start.shape))
    found = minimize(loss_and_gradient, start, jac=True, method="L-BFGS-B", bounds=bounds)
    return np.asarray(found.x)


def fit_binary(kernel: Array, truth: Array, groups: Array) -> tuple[Array, Array]:
    """The dual weights, and each example's score from a fit without any example of its group."""
    ridge = KernelRidge(kernel, np.where(truth, 1.0, -1.0)[:, None], BINARY_PENALTY)
    return ridge.dual[:, 0], ridge.held_out(groups)[:, 0]


def fit_state_probe(states: Array, truth: Array, groups: Array) -> tuple[dict[str, Array], Array]:
    """The weights and the bias of a score on hidden states, and the held-out scores."""
    mean, spread = states.mean(0), (states.std(0) + 1e-6) * np.float32(states.shape[1] ** 0.5)
    rows = (states - mean) / spread
    dual, held_out = fit_binary(rows @ rows.T, truth, groups)
    weights = rows.T @ dual / spread
    return {"weights": weights, "bias": -mean @ weights}, held_out


def fit_logistic(scores: Array, truth: Array, penalty: float = 5e-4) -> Array:
    """A bias, and a weight for each column."""
    rows = np.column_stack([np.ones(len(truth)), scores])
    evidence = np.stack([np.zeros_like(rows), rows], axis=1)
    return fit_softmax(evidence, truth.astype(int), np.ones(len(truth)), penalty=penalty)


def logistic(scores: Sequence[float], weights: Array) -> float:
    return float(1 / (1 + np.exp(-np.dot([1, *scores], weights))))
