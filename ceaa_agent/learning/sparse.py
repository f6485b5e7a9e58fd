"""A linear model over named features, of which an example has only a few."""

from collections.abc import Iterable

from ceaa_agent.learning.cache import Arrays
from ceaa_agent.learning.shipped import lines_of

Weights = dict[str, float]


def weights_of(fitted: Arrays, name: str) -> Weights:
    """As training/linear.py stores them."""
    return dict(zip(lines_of(fitted[f"{name}_features"]), fitted[name].tolist(), strict=True))


def log_odds(weights: Weights, features: Iterable[str]) -> float:
    return sum(weights.get(name, 0.0) for name in features)
