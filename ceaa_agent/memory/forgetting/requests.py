"""What a request to forget names, by its parse."""

from typing import NamedTuple

from ceaa_agent.language.words import terms
from ceaa_agent.model.labels import Cue
from ceaa_agent.nlu.cues import Tagging

MAY_BE_NAMED = 0.1  # a word that is wrongly left out could make the wrong memory certain


class Request(NamedTuple):
    topic: list[str]  # the terms to search for
    named: str  # all that a memory must hold to be erased without a question
    points_back: bool
    means_everything: bool

    @classmethod
    def of(cls, said: Tagging) -> "Request":
        topic = terms(" ".join(map(said.said, said.runs(Cue.NAMED))))
        doubtful = said.at(Cue.NAMED, least=MAY_BE_NAMED)
        named = said.said(range(doubtful[0], doubtful[-1] + 1)) if doubtful else ""
        points_back = said.has(Cue.POINTS) and not terms(named)
        means_everything = said.has(Cue.EVERYTHING) and not (topic or points_back)
        return cls(topic, named, points_back, means_everything)
