"""How an action is said. Whatever the form, each of its values is stated."""

import math
import re
from collections.abc import Collection, Iterable, Mapping, Sequence

from ceaa_agent.language import templates
from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.language.units import unit_of
from ceaa_agent.language.words import PREPOSITIONS, terms
from ceaa_agent.model.action import PlanStep
from ceaa_agent.model.agent import Agent, Route, spoken_name
from ceaa_agent.model.values import NAMED_TYPES, SAID, Slot, SlotType
from ceaa_agent.think.tasks.steps import grouped

MAX_NAMED = 6


def value(say: Phrasebook, slot: Slot) -> str:
    if slot.type is SlotType.DATETIME:
        return say.moment("date_and_time", slot.number)
    if slot.type is SlotType.DURATION:
        return say.duration(slot.number)
    if slot.type is SlotType.BOOLEAN:
        return say("value_yes" if slot.number else "value_no")
    return slot.extras.get(SAID) or slot.text


def action(agent: Agent, step: PlanStep) -> str:
    return _together(agent, [step])


def actions(agent: Agent, steps: Iterable[PlanStep]) -> str:
    return agent.say.joined("join_items", (_together(agent, one) for one in grouped(steps)))


def some_of(say: Phrasebook, names: Sequence[str], limit: int = MAX_NAMED) -> str:
    more = [say("and_more", count=len(names) - limit)] if len(names) > limit + 1 else []
    return say.listed([*names[:limit], *more] if more else names, "join_and")


def differing(steps: Sequence[PlanStep]) -> list[str]:
    """The slots whose values differ among the steps, those that name things first."""
    slots = sorted(
        (s for step in steps for s in step.slots), key=lambda s: s.type not in NAMED_TYPES
    )
    names = dict.fromkeys(slot.name for slot in slots)
    return [name for name in names if len({s.text for s in slots if s.name == name}) > 1]


def _together(agent: Agent, steps: Sequence[PlanStep]) -> str:
    """One step, or the members of a group with their values listed."""
    route = agent.routes.get(steps[0].route)
    said: dict[str, dict[str, bool]] = {}  # by slot: each value, and whether it has its unit
    for slot in (slot for step in steps for slot in step.slots):
        spec = route.slots.get(slot.name) if route else None
        if spec and spec.unit == "rad" and SAID not in slot.extras:  # nobody thinks in radians
            slot = slot.model_copy(update={"extras": {SAID: f"{math.degrees(slot.number):.0f}°"}})
        said.setdefault(slot.name, {})[value(agent.say, slot)] = SAID in slot.extras
    values = {name: some_of(agent.say, list(own)) for name, own in said.items()}
    return described(
        agent, steps[0].route, values, [n for n, own in said.items() if any(own.values())]
    )


def own_phrase(route: Route | None, present: Iterable[str]) -> str | None:
    """The route's `says`, if these slots can fill it. Unlike a name, it is surely a verb phrase."""
    return templates.fitted(route.says, route.slots, set(present)) if route else None


def described(
    agent: Agent, name: str, values: Mapping[str, str], with_units: Collection[str] = ()
) -> str:
    """`values` are in words, by slot. A stored step may be of a route that has gone."""
    say, route = agent.say, agent.routes.get(name)
    types = {slot: spec.type for slot, spec in route.slots.items()} if route else {}
    if phrase := own_phrase(route, values):
        for slot in with_units:
            phrase = _without_unit(phrase, slot)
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


def _without_unit(phrase: str, slot: str) -> str:
    """For a value that brings the user's unit along: "{angle} radians"."""
    unit = re.compile(rf"(?i)(?<=\{{{re.escape(slot)}\}}) ?([^\W\d]+|[%°])(?: per \w+| celsius)?")
    return unit.sub(lambda one: "" if unit_of(one[1]) and terms(one[1]) else one[0], phrase)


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
