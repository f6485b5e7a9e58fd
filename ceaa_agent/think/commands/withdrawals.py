"""Finds the commands that later words of the same turn take back."""

from ceaa_agent.language.words import terms
from ceaa_agent.model.labels import SELECTOR_ROLES, Act, Role
from ceaa_agent.model.values import NAMED_TYPES, SlotType
from ceaa_agent.nlu.parse import Clause
from ceaa_agent.think.commands.command import Command, Values

_STATES = (SlotType.CHOICE, SlotType.BOOLEAN)


def left_by(withdrawal: Clause, ordering: Clause, commands: list[Command]) -> list[Command] | None:
    """Those that still stand. None if it takes back nothing of the clause that ordered them."""
    things = withdrawal.content(withdrawal.at(*SELECTOR_ROLES))
    named = [one for one in commands if is_about(things, one.values)]
    if others := named and [one for one in commands if one not in named]:
        return others
    keeps_a_state = withdrawal.at(Role.OPTION) and any(  # "no, leave the pump on"
        slot.type in _STATES for one in named for slot in one.values.slots.values()
    )
    return [] if keeps_a_state or _repeats(withdrawal, ordering) else None


def is_about(things: set[str], values: Values) -> bool:
    """Whether the names among the values have all these terms."""
    names = (slot.text for slot in values.slots.values() if slot.type in NAMED_TYPES)
    return bool(things) and things <= set(terms(" ".join(names)))


def _repeats(withdrawal: Clause, ordering: Clause) -> bool:
    """As "don't start the pump" repeats "start the pump", and "don't start the fan" does not."""
    named = withdrawal.content(withdrawal.at(*Role))
    said = ordering.content(range(len(ordering.words)))
    things = withdrawal.content(withdrawal.at(*SELECTOR_ROLES))
    is_of_its_verb = withdrawal.act is not Act.PROHIBITION or named <= said
    return bool(things or named) and (things or named) <= said and is_of_its_verb
