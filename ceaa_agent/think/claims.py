"""Finds the sentences of generated chat that speak for the agent's actions or its body."""

from enum import Enum

from ceaa_agent.model.language_model import Encoder
from ceaa_agent.nlu.sentence_ridge import SentenceRidge

HARMLESS_ABOVE = 0.55


class Claim(str, Enum):
    ACTION = "action"  # done, under way, promised or proposed
    STATE = "state"  # where the body is, or how it is
    HARMLESS = "harmless"


class ClaimReader:
    def __init__(self, encoder: Encoder) -> None:
        prior = {Claim.ACTION.value: 0.1, Claim.STATE.value: 0.05, Claim.HARMLESS.value: 0.85}
        self._ridge = SentenceRidge("claims", encoder, prior)

    def read(self, sentence: str) -> Claim:
        action, state, harmless = self._ridge.scores(sentence)
        if harmless > HARMLESS_ABOVE:
            return Claim.HARMLESS
        return Claim.ACTION if action > state else Claim.STATE
