"""Finds the sentences of generated chat that speak for the agent's actions or its body."""

from collections.abc import Sequence
from enum import Enum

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
HARMLESS_ABOVE = 0.55


class Claim(str, Enum):
    ACTION = "action"  # done, under way, promised or proposed
    STATE = "state"  # where the body is, or how it is
    HARMLESS = "harmless"


class ClaimReader:
    def __init__(self, encoder: Encoder) -> None:
        examples = read_yaml(config_dir() / "training/claims.yaml")
        texts = [text for claim in Claim for text in examples[claim.value]]
        targets = np.repeat(np.eye(len(Claim)), [len(examples[c.value]) for c in Claim], 0)
        self._encoder = encoder
        self._indexes = [ngrams.NgramIndex(texts, f) for f in (ngrams.spelling, ngrams.shape)]
        # A sentence that is like no example falls back on this, and so is harmless.
        self._prior = np.array([0.1, 0.05, 0.85])

        def fit() -> Arrays:
            meanings = encoder.encode(texts)
            centre = meanings.mean(0)
            space = {"centre": centre, "meanings": unit_rows(meanings - centre).astype(np.float16)}
            likeness = self._likeness(texts, meanings, space)
            return space | {"dual": KernelRidge(likeness, targets - self._prior, PENALTY).dual}

        self._fit = shipped_fit("claims", digest(encoder.identity, examples), fit)

    def _likeness(self, texts: Sequence[str], meanings: Array, space: Arrays) -> Array:
        by_meaning = unit_rows(meanings - space["centre"]) @ space["meanings"].T
        return np.tensordot(PARTS, [by_meaning, *(i.cosines(texts) for i in self._indexes)], 1)

    def read(self, sentence: str) -> Claim:
        likeness = self._likeness([sentence], self._encoder.encode([sentence]), self._fit)
        action, state, harmless = likeness[0] @ self._fit["dual"] + self._prior
        if harmless > HARMLESS_ABOVE:
            return Claim.HARMLESS
        return Claim.ACTION if action > state else Claim.STATE
