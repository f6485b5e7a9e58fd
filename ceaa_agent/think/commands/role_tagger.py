"""Tags each word with its part in a command, as learned from the shipped examples alone."""

from collections.abc import Sequence

import numpy as np

from ceaa_agent.learning.cache import Arrays
from ceaa_agent.learning.linear import Array, softmax
from ceaa_agent.think.commands.lessons import ANSWERS, COMPOUNDS, Lesson
from ceaa_agent.think.commands.roles import Role

FOLDS = 6
PENALTY = 1.0
SMOOTHING_PENALTY = 0.3
WINDOW = 2
SCALE = 4.0


def fit_roles(lessons: Sequence[Lesson], vectors: Sequence[Array]) -> tuple[Arrays, list[Array]]:
    """The tagger, and its chances for each lesson from a fit that never saw that route.

    A ridge regression scores each word. A logistic one then weighs the scores of the words around
    it, and since it learns from held-out scores, its chances are calibrated for a new route.
    """
    from scipy.linalg import solve

    rows = np.concatenate(vectors)
    roles = np.eye(len(Role), dtype=np.float32)[np.concatenate([one.roles() for one in lessons])]
    targets = np.hstack([roles, np.concatenate([lesson.edges() for lesson in lessons])])
    lengths = [len(lesson.words) for lesson in lessons]
    folds = np.repeat(_folds(lessons), lengths)
    gram = rows.T @ rows + PENALTY * np.eye(rows.shape[1], dtype=np.float32)
    products, scores = rows.T @ targets, np.empty_like(targets)
    for fold in range(FOLDS):
        out, wanted = rows[folds == fold], targets[folds == fold]
        weights = solve(gram - out.T @ out, products - out.T @ wanted, assume_a="pos")
        scores[folds == fold] = out @ weights
    ends = np.cumsum(lengths)[:-1]
    around = np.concatenate([_surroundings(part) for part in np.split(scores, ends)])
    chances = np.empty_like(targets)
    for half in (folds % 2 == 0, folds % 2 == 1):
        chances[half] = _chances(around[half] @ _fit_smoothing(around[~half], targets[~half]))
    tagger = {
        "ridge": solve(gram, products, assume_a="pos"),
        "smoothing": _fit_smoothing(around, targets),
    }
    return tagger, np.split(chances, ends)


def role_chances(vectors: Array, tagger: Arrays) -> Array:
    """For each word, the chance of each role and then of each edge."""
    return _chances(_surroundings(vectors @ tagger["ridge"]) @ tagger["smoothing"])


def _folds(lessons: Sequence[Lesson]) -> list[int]:
    groups = list(dict.fromkeys(lesson.group for lesson in lessons))
    return [
        (index if lesson.group in (ANSWERS, COMPOUNDS) else groups.index(lesson.group)) % FOLDS
        for index, lesson in enumerate(lessons)
    ]


def _surroundings(scores: Array) -> Array:
    """A word's scores, its neighbours', and the strongest before and after it."""
    count, padded = len(scores), np.pad(scores, ((WINDOW, WINDOW), (0, 0)))
    near = [
        padded[shift : shift + count] * (1.0 if shift == WINDOW else 0.5)
        for shift in range(2 * WINDOW + 1)
    ]
    before = np.maximum.accumulate(padded)[WINDOW - 1 :][:count]
    after = np.maximum.accumulate(padded[::-1])[::-1][WINDOW + 1 :][:count]
    parts = [*near, 0.3 * before, 0.3 * after, np.ones((count, 1), np.float32)]
    return SCALE * np.hstack(parts)


def _chances(scores: Array) -> Array:
    edges = 0.5 + 0.5 * np.tanh(scores[:, len(Role) :] / 2)
    return np.hstack([softmax(scores[:, : len(Role)]), edges])


def _fit_smoothing(rows: Array, targets: Array) -> Array:
    from scipy.optimize import minimize

    shape = (rows.shape[1], targets.shape[1])
    prior = np.zeros(shape, np.float32)  # each tag follows its own score
    prior[WINDOW * shape[1] :][: shape[1]] = 2 * np.eye(shape[1])
    penalties = np.full((shape[0], 1), SMOOTHING_PENALTY * SCALE**2)
    penalties[-1] = 0

    def loss(flat: Array) -> tuple[float, Array]:
        weights = flat.reshape(shape).astype(np.float32)
        chances = _chances(rows @ weights)
        missed = (1 - targets[:, len(Role) :]) * np.log(1 - chances[:, len(Role) :] + 1e-7)
        likelihood = (targets * np.log(chances + 1e-7)).sum(dtype=np.float64) + missed.sum()
        pull = weights - prior
        gradient = rows.T @ (chances - targets) + 2 * penalties * pull
        return float((penalties * pull**2).sum() - likelihood), gradient.ravel()

    found = minimize(loss, prior.ravel(), jac=True, method="L-BFGS-B", options={"maxiter": 80})
    return np.asarray(found.x, np.float32).reshape(shape)
