"""Sees when a turn teaches a routine, or calls one by its name."""

import re

from ceaa_agent.model.memory import Memory, MemoryType
from ceaa_agent.text.words import is_question, plain, terms, words
from ceaa_agent.think.work import Work

_TEACHES = re.compile(r"(?i)^(?:\w+,? ){0,4}(?:when(?:ever)?|every time|if) i say\b(?! so\b)")
_CALLS_ROUTINE = set(terms("run start do begin time routine procedure let let's go execute"))


def teaches_routine(text: str) -> bool:
    return bool(_TEACHES.match(text))


def routine_called(work: Work) -> Memory | None:
    """The stored procedure, if the turn is no more than its name."""
    text = work.turn.text
    if {"not", "don't", "dont", "never"} & set(words(text)) or is_question(text.rstrip("?")):
        return None
    said = set(terms(text))
    for memory in work.memory.context.at_hand:
        name = set(terms(memory.name))
        called = name - _CALLS_ROUTINE <= said <= name | _CALLS_ROUTINE and name - _CALLS_ROUTINE
        if memory.type is MemoryType.PROCEDURAL and (called or plain(memory.name) == plain(text)):
            return memory
    return None
