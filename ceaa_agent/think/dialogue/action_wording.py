"""How an action is said. Whatever the form, each of its values is stated."""

from collections.abc import Iterable, Mapping

from ceaa_agent.language import templates
from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.language.words import PREPOSITIONS
from ceaa_agent.model.action import PlanStep
from ceaa_agent.model.agent import Agent, Route, spoken_name
from ceaa_agent.model.values import NAMED_TYPES, Slot, SlotType


def value(say: Phrasebook, slot: Slot) -> str:
    if slot.type is SlotType.DATETIME:
        return say.moment("date_and_time", slot.number)
    if slot.type is SlotType.DURATION:
        return say.duration(slot.number)
    if slot.type is SlotType.BOOLEAN:
        return say("value_yes" if slot.number else "value_no")
    return slot.text


def action(agent: Agent, step: PlanStep) -> str:
    return described(agent, step.route, {slot.name: value(agent.say, slot) for slot in step.slots})


def actions(agent: Agent, steps: Iterable[PlanStep]) -> str:
    return agent.say.joined("join_items", (action(agent, step) for step in steps))


def own_phrase(route: Route | None, present: Iterable[str]) -> str | None:
    """The route's `says`, if these slots can fill it. Unlike a name, it is surely a verb phrase."""
    return templates.fitted(route.says, route.slots, set(present)) if route else None


def described(agent: Agent, name: str, values: Mapping[str, str]) -> str:
    """`values` are in words, by slot. A stored step may be of a route that has gone."""
    say, route = agent.say, agent.routes.get(name)
    types = {slot: spec.type for slot, spec in route.slots.items()} if route else {}
    if phrase := own_phrase(route, values):
        opening, stated = templates.fill(phrase, values), templates.named(phrase, types)
    else:
        opening, stated = _by_name(say, name, values, types)
    details = [
        _detail(say, slot, said, types.get(slot))
        for slot, said in values.items()
        if slot not in stated
    ]
    if not details:
        return opening
    return say("action_with", action=opening, details=say.listed(details, "join_and"))


def _by_name(
    say: Phrasebook, name: str, values: Mapping[str, str], types: Mapping[str, SlotType]
) -> tuple[str, set[str]]:
    """The name, with the values that a preposition ties to it: `go_to`, or a slot `from`."""
    parts, stated = [spoken_name(name)], set()
    led = [slot for slot in values if slot.casefold() in PREPOSITIONS]
    things = [slot for slot, kind in types.items() if kind in NAMED_TYPES]
    wants_a_thing = parts[0].rpartition(" ")[2].casefold() in PREPOSITIONS
    if wants_a_thing and len(things) == 1 and things[0] in values:
        parts.append(values[things[0]])
        stated.add(things[0])
    for slot in led:
        if slot not in stated and types.get(slot) is not SlotType.BOOLEAN:
            parts += [slot, values[slot]]
            stated.add(slot)
    return say.joined("join_words", parts), stated


def _detail(say: Phrasebook, slot: str, said: str, kind: SlotType | None) -> str:
    if kind is SlotType.BOOLEAN:
        return say("action_switch", name=spoken_name(slot), value=said)
    if kind is SlotType.TEXT:  # any words at all, so their end must be plain
        said = say("quoted", text=said)
    return say("action_value", name=spoken_name(slot), value=said)
