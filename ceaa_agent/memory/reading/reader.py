"""Reads sentences that come without a parse: stored ones, and those that memory has reworded."""

from collections.abc import Callable
from functools import lru_cache

from ceaa_agent.memory.reading.questions import Question
from ceaa_agent.memory.writing.statements import Statement
from ceaa_agent.model.language_model import Encoder
from ceaa_agent.nlu.cues import Tagging
from ceaa_agent.nlu.parse import Parse

KEPT_READINGS = 1024


class Reader:
    def __init__(self, parse: Callable[[str], Parse], encoder: Encoder) -> None:
        """`parse` raises Unavailable while the node that holds the parser is down."""
        self.encoder = encoder
        self.tagging = lru_cache(KEPT_READINGS)(lambda text: Tagging.of(parse(text)))

    def statement(self, text: str) -> Statement:
        return Statement(self.tagging(text))

    def question(self, text: str) -> Question:
        return Question(self.tagging(text))
