"""Sorts whole sentences into the classes of a file in config/training/."""

from collections.abc import Mapping, Sequence

import numpy as np

from ceaa_agent.learning.cache import Arrays, digest
from ceaa_agent.learning.linear import Array, KernelRidge, unit_rows
from ceaa_agent.learning.shipped import shipped_fit
from ceaa_agent.model.files import read_yaml
from ceaa_agent.model.language_model import Encoder
from ceaa_agent.model.paths import config_dir
from ceaa_agent.nlu import ngrams

PARTS = (0.5, 0.25, 0.25)  # meaning, spelling, shape
PENALTY = 0.3


class SentenceRidge:
    def __init__(self, name: str, encoder: Encoder, prior: Mapping[str, float]) -> None:
        """`prior` has the classes, with the scores of a sentence that is like no example."""
        examples = read_yaml(config_dir() / f"training/{name}.yaml")
        self.texts = texts = [text for label in prior for text in examples[label]]
        self.classes = np.repeat(range(len(prior)), [len(examples[label]) for label in prior])
        self.key, targets = digest(encoder.identity, examples), np.eye(len(prior))[self.classes]
        self._encoder, self._prior = encoder, np.array(list(prior.values()))
        self._indexes = [ngrams.NgramIndex(texts, f) for f in (ngrams.spelling, ngrams.shape)]

        def fit() -> Arrays:
            meanings = encoder.encode(texts)
            centre = meanings.mean(0)
            space = {"centre": centre, "meanings": unit_rows(meanings - centre).astype(np.float16)}
            likeness = self._likeness(texts, meanings, space)
            ridge = KernelRidge(likeness, targets - self._prior, PENALTY)
            held_out = ridge.held_out(np.arange(len(texts))) + self._prior
            return space | {"dual": ridge.dual, "held_out": held_out}

        self._fit = shipped_fit(name, self.key, fit)
        self.held_out = self._fit["held_out"]  # each example's scores, from a fit without it

    def _likeness(self, texts: Sequence[str], meanings: Array, space: Arrays) -> Array:
        by_meaning = unit_rows(meanings - space["centre"]) @ space["meanings"].T
        return np.tensordot(PARTS, [by_meaning, *(i.cosines(texts) for i in self._indexes)], 1)

    def scores(self, sentence: str) -> Array:
        """In the order of the classes."""
        likeness = self._likeness([sentence], self._encoder.encode([sentence]), self._fit)
        return np.asarray(likeness[0] @ self._fit["dual"] + self._prior)
