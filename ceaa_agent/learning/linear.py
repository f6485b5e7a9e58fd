"""Kernel ridge regression, whose cross-validation is exact and free, and its calibration."""

from collections.abc import Sequence

import numpy as np

Array = np.ndarray


def unit_rows(rows: Array) -> Array:
    return rows / (np.linalg.norm(rows, axis=-1, keepdims=True) + 1e-9)


def softmax(scores: Array) -> Array:
    shares = np.exp(scores - scores.max(-1, keepdims=True))
    return shares / shares.sum(-1, keepdims=True)


def fit_ridge(
    kernel: Array, targets: Array, penalties: Array, companions: Sequence[Sequence[int]]
) -> tuple[Array, Array]:
    """The dual weights, and each example's scores from a fit without it and its companions."""
    inverse = np.linalg.inv(kernel.astype(np.float64) + np.diag(penalties))
    dual = inverse @ targets
    held_out = np.empty_like(dual)
    for index, others in enumerate(companions):
        group = [index, *others]
        residuals = np.linalg.solve(inverse[np.ix_(group, group)], dual[group])
        held_out[index] = targets[index] - residuals[0]
    return dual.astype(np.float32), held_out


def fit_softmax(evidence: Array, truth: Array, weights: Array, *, penalty: float) -> Array:
    """Newton's method for the mix that makes softmax(evidence @ mix) a calibrated probability.

    `evidence` has a row for each example, a column for each class, and a depth for each clue.
    """
    weights, size = weights / weights.sum(), evidence.shape[2]
    examples = np.arange(len(truth))

    def loss(mix: Array) -> float:
        likelihood = softmax(evidence @ mix)[examples, truth]
        return float(-weights @ np.log(likelihood + 1e-12) + penalty * mix @ mix)

    mix = np.zeros(size)
    for _ in range(40):
        shares = softmax(evidence @ mix)
        centred = evidence - np.einsum("nc,ncf->nf", shares, evidence)[:, None]
        gradient = 2 * penalty * mix - weights @ centred[examples, truth]
        flat = (centred * np.sqrt(shares * weights[:, None])[:, :, None]).reshape(-1, size)
        step = np.linalg.solve(flat.T @ flat + 2 * penalty * np.eye(size), gradient)
        before = loss(mix)
        while loss(mix - step) > before and np.abs(step).max() > 1e-6:
            step /= 2
        mix -= step
        if np.abs(step).max() < 1e-4:
            break
    return mix
