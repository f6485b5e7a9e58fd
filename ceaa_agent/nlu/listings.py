"""Recognises a request to list the taught names or the known places."""

from enum import Enum

from ceaa_agent.model.language_model import Encoder
from ceaa_agent.nlu.sentence_ridge import SentenceRidge


class Listing(str, Enum):
    NAMES = "names"
    PLACES = "places"


class Listings:
    def __init__(self, encoder: Encoder) -> None:
        prior = {Listing.NAMES.value: 0.0, Listing.PLACES.value: 0.0, "other": 1.0}
        self._encoder = encoder
        self._ridge = SentenceRidge("listings", encoder, prior)

    def asked_for(self, text: str) -> Listing | None:
        if not self._encoder.can_read(text):
            return None
        names, places, other = self._ridge.scores(text)
        if names + places <= other:
            return None
        return Listing.NAMES if names > places else Listing.PLACES
