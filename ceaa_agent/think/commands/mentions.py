"""Finds a slot's value in a text that is no command: a memory, a reply, a backend's result."""

from datetime import datetime

from ceaa_agent.language.dates import find_moment
from ceaa_agent.language.quantities import find_durations, find_numbers, with_digits
from ceaa_agent.language.words import is_negated, terms, words
from ceaa_agent.model.agent import SlotSpec, spoken_name
from ceaa_agent.model.values import NAMED_TYPES, Level, Slot, SlotType
from ceaa_agent.model.world import Observation
from ceaa_agent.think.commands.conversion import convert, make_slot
from ceaa_agent.think.commands.grounding import mentioned

MAX_CHOICE_WORDS = 3
MAX_WORDS = 60


def value_in(
    text: str, name: str, spec: SlotSpec, now: datetime, known: list[Observation]
) -> Slot | None:
    """None unless the text holds exactly one value of the slot's type."""
    found: list[Slot] = []
    if spec.type in NAMED_TYPES:
        named = mentioned(text, spec.type, known)
        found = [make_slot(name, spec, one.entity, pose=one.pose) for one in named]
    elif spec.type is SlotType.CHOICE:
        found = _choices(words(text)[:MAX_WORDS], name, spec, now)
    elif spec.type in (SlotType.NUMBER, SlotType.DURATION):
        find = find_numbers if spec.type is SlotType.NUMBER else find_durations
        found = [make_slot(name, spec, one.value) for one in find(with_digits(text))]
    elif spec.type is SlotType.DATETIME:
        moment = find_moment(with_digits(text), now)
        found = [make_slot(name, spec, moment.when)] if moment and moment.has_time else []
    elif spec.type is SlotType.BOOLEAN and set(terms(spoken_name(name))) & set(terms(text)):
        denied = is_negated(text) or bool({"without", "off"} & set(words(text)))
        found = [make_slot(name, spec, not denied)]
    return found[0] if len({slot.text for slot in found}) == 1 else None


def _choices(said: list[str], name: str, spec: SlotSpec, now: datetime) -> list[Slot]:
    found, start = [], 0
    while start < len(said):
        for length in range(MAX_CHOICE_WORDS, 0, -1):  # "iced tea" before "tea"
            slot = convert(name, spec, " ".join(said[start : start + length]), now)
            if slot and slot.level is Level.HIGH:
                found.append(slot)
                break
        start += length
    return found
