"""Fits that are the same for every user. `make fits` writes them to config/fitted/."""

from collections.abc import Callable
from contextvars import ContextVar
from pathlib import Path

import numpy as np

from ceaa_agent.learning.cache import Arrays, cached_fit
from ceaa_agent.model.paths import config_dir

# While this is set, each fit is made anew and kept there, under its file's name.
refitted: ContextVar[dict[str, Arrays] | None] = ContextVar("refitted", default=None)


def folder() -> Path:
    return config_dir() / "fitted"


def load(name: str) -> Arrays:
    with np.load(folder() / f"{name}.npz") as stored:
        return dict(stored)


def shipped_fit(learner: str, key: str, fit: Callable[[], Arrays]) -> Arrays:
    """`key` stands for the data, the encoder and the model. The device fits what is missing."""
    name = f"{learner}-{key[:10]}"
    if (made := refitted.get()) is not None:
        return made[name] if name in made else made.setdefault(name, fit())
    return load(name) if (folder() / f"{name}.npz").is_file() else cached_fit(key, fit)


def packed_lines(lines: list[str]) -> np.ndarray:
    """An array of strings would give each the room of the longest."""
    return np.frombuffer("\n".join(lines).encode(), np.uint8)


def lines_of(packed: np.ndarray) -> list[str]:
    return packed.tobytes().decode().split("\n")
