"""Guesses from a name or a role whether someone is called "he" or "she"."""

import numpy as np

from ceaa_agent.learning.cache import Arrays, digest
from ceaa_agent.learning.linear import KernelRidge
from ceaa_agent.learning.shipped import shipped_fit
from ceaa_agent.model.files import read_yaml
from ceaa_agent.model.language_model import Encoder
from ceaa_agent.model.paths import config_dir

PENALTY = 0.3
_TARGETS = {"he": 1.0, "either": 0.0, "she": -1.0}


class Genders:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder, self._file = encoder, config_dir() / "training" / "genders.yaml"
        key = digest("genders", self._file.read_bytes(), encoder.identity)
        self._weights = shipped_fit("genders", key, self._learn)["weights"]

    def leaning(self, person: str) -> float:
        """About 1 for "he", -1 for "she", and 0 where the words do not tell."""
        return float(self._encoder.encode([person])[0] @ self._weights)

    def _learn(self) -> Arrays:
        groups = read_yaml(self._file)
        rows = self._encoder.encode([person for own in groups.values() for person in own])
        targets = np.array([_TARGETS[name] for name, own in groups.items() for _ in own])
        dual = KernelRidge(rows @ rows.T, targets, PENALTY).dual
        return {"weights": rows.T @ dual}
