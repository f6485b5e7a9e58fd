"""The parts that words play in any command, and the slots that each part can fill."""

from collections.abc import Iterable
from enum import IntEnum

import numpy as np

from ceaa_agent.learning.linear import Array
from ceaa_agent.model.values import SlotType


class Role(IntEnum):
    """config/training/commands/english.yaml says what each means."""

    PLAIN = 0
    DO = 1
    POINTER = 2
    FILLER = 3
    JOINT = 4  # not marked: the words that often stand just before a later command
    SWAP = 5
    MANNER = 6
    CONDITION = 7
    SUPPOSING = 8
    NEGATION = 9
    REJECTED = 10
    URGENT = 11
    AFTERWARDS = 12
    INSTEAD = 13
    THING = 14
    DESTINATION = 15
    ORIGIN = 16
    LOCATION = 17
    PERSON = 18
    COUNT = 19
    AMOUNT = 20
    LABEL = 21
    TIME = 22
    DURATION = 23
    MESSAGE = 24
    TITLE = 25
    OPTION = 26
    YES = 27
    NO = 28
    SERVICE = 29  # not marked: a noun that names its group's service, as "timer" does


class Edge(IntEnum):
    """What may begin or end at a word, or hold of it, whatever its role."""

    VALUE_START = 0
    VALUE_END = 1
    COMMAND_START = 2
    FURTHER_TARGET = 3
    CHANGE = 4  # an amount that is a difference
    ASKS = 5  # the command only asks how something is


VALUES = tuple(role for role in Role if role >= Role.THING)
ORDERING = (Role.URGENT, Role.AFTERWARDS, Role.INSTEAD)
ASIDES = (Role.FILLER, *ORDERING)  # they say nothing of what is to be done
PLACES = (Role.DESTINATION, Role.ORIGIN, Role.LOCATION)
NAMES = (Role.THING, *PLACES, Role.PERSON)
OWN_ROLES: dict[SlotType, tuple[Role, ...]] = {
    SlotType.ENTITY: (Role.THING,),
    SlotType.PLACE: PLACES,
    SlotType.CONTACT: (Role.PERSON,),
    SlotType.NUMBER: (Role.COUNT, Role.AMOUNT, Role.LABEL),
    SlotType.DATETIME: (Role.TIME,),
    SlotType.DURATION: (Role.DURATION,),
    SlotType.TEXT: (Role.MESSAGE, Role.TITLE),
    SlotType.CHOICE: (Role.OPTION,),
    SlotType.BOOLEAN: (Role.YES, Role.NO),
}
# A slot takes these too, if its route has no slot whose own they are.
SPARE_ROLES: dict[SlotType, tuple[Role, ...]] = {
    SlotType.ENTITY: (
        *PLACES,
        Role.SERVICE,
        Role.PERSON,
        Role.TITLE,
        Role.OPTION,
        Role.COUNT,
        Role.LABEL,
    ),
    SlotType.PLACE: (Role.THING, Role.SERVICE, Role.PERSON, Role.TITLE, Role.LABEL),
    SlotType.CONTACT: (Role.THING, Role.DESTINATION),
    SlotType.NUMBER: (*PLACES, Role.THING, Role.PERSON, Role.DURATION),
    SlotType.DATETIME: (Role.AMOUNT, Role.DURATION),
    SlotType.DURATION: (Role.AMOUNT, Role.COUNT),
    SlotType.TEXT: (Role.THING, Role.SERVICE, *PLACES, Role.PERSON, Role.OPTION, Role.COUNT),
    SlotType.CHOICE: (*VALUES, Role.DO),
    SlotType.BOOLEAN: (Role.OPTION,),
}


def mask(roles: Iterable[Role]) -> Array:
    chosen = np.zeros(len(Role), np.float32)
    chosen[list(roles)] = 1
    return chosen
