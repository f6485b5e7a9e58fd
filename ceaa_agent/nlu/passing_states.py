"""Recognises a sentence that tells of a state which is likely to be over within hours."""

from functools import cached_property

from ceaa_agent.model.language_model import Encoder
from ceaa_agent.nlu.sentence_ridge import SentenceRidge


class PassingStates:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder

    @cached_property
    def _ridge(self) -> SentenceRidge:
        prior = {"passing": 0.2, "lasting": 0.4, "no_statement": 0.4}
        return SentenceRidge("passing_states", self._encoder, prior)

    def is_passing(self, text: str) -> bool:
        passing, *others = self._ridge.scores(text)
        return bool(passing > sum(others)) and self._encoder.can_read(text)
