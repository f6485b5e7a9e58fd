"""Decides which observations reach Think: those that set off an attention rule or a goal."""

import re
import time
from collections import OrderedDict

from ceaa_agent.model.agent import Agent, Condition, Rule
from ceaa_agent.model.turn import DEFAULT_NAME, Origin, Percept
from ceaa_agent.model.world import Observation
from ceaa_agent.perception.intake import new_id

MAX_WATCHED = 2000
MAX_PER_SECOND = 5  # for each rule, however many entities match it


def holds(condition: Condition, observation: Observation) -> bool:
    if not condition.attribute:
        return True
    text, number = (
        observation.attribute(condition.attribute),
        observation.number(condition.attribute),
    )
    if condition.below is not None and not (number is not None and number < condition.below):
        return False
    if condition.above is not None and not (number is not None and number > condition.above):
        return False
    if condition.equals is None:
        return bool(text)
    return text.casefold() == str(condition.equals).casefold() or number == condition.equals


def fill(template: str, observation: Observation) -> str:
    """Replaces {entity}, {type} and {an_attribute}."""
    own = {"entity": observation.entity, "type": observation.type}
    return re.sub(r"\{(\w+)\}", lambda m: own.get(m[1]) or observation.attribute(m[1]), template)


class Attention:
    """A rule fires when its condition becomes true, not for as long as it stays true."""

    def __init__(self, agent: Agent) -> None:
        self._rules: list[tuple[Origin, str, Rule]] = [
            *((Origin.EVENT, name, rule) for name, rule in agent.attention.items()),
            *((Origin.GOAL, name, goal) for name, goal in agent.goals.items()),
        ]
        # When each rule last fired for an entity, and until when its condition is known to hold.
        self._watched: OrderedDict[tuple[int, str, str], tuple[float, float]] = OrderedDict()
        self._bursts: dict[int, tuple[int, int]] = {}

    def notice(self, observation: Observation) -> list[Percept]:
        percepts = []
        entity, kind = observation.entity.casefold(), observation.type.casefold()
        for index, (origin, name, rule) in enumerate(self._rules):
            watches = rule.when.entity.casefold() in ("", entity)
            watches = watches and rule.when.type.casefold() in ("", kind)
            if watches and self._fires(index, rule, observation):
                percepts.append(_percept(origin, name, rule, observation))
        return percepts

    def _fires(self, index: int, rule: Rule, observation: Observation) -> bool:
        key, now = (index, observation.user, observation.entity.casefold()), observation.stamp
        fired, true_until = self._watched.pop(key, (float("-inf"), float("-inf")))
        true, was_true = holds(rule.when, observation), now < true_until
        second, count = self._bursts.get(index, (0, 0))
        count = count if second == int(now) else 0
        fires = true and not was_true and abs(now - fired) >= rule.cooldown_s
        fires = fires and count < MAX_PER_SECOND
        self._bursts[index] = (int(now), count + fires)
        lasts = now + (observation.ttl_s or float("inf"))
        self._watched[key] = (now if fires else fired, lasts if true and (fires or was_true) else 0)
        if len(self._watched) > MAX_WATCHED:
            self._watched.popitem(last=False)
        return fires


def _percept(origin: Origin, name: str, rule: Rule, observation: Observation) -> Percept:
    details = ", ".join(f"{key} {value}" for key, value in observation.attributes.items())
    steps = getattr(rule, "do", [])
    # Values go along as they were when the goal fired; the blackboard may have moved on.
    values = {
        f"{position}.{slot}": fill(value, observation) if isinstance(value, str) else str(value)
        for position, step in enumerate(steps)
        for slot, value in step.slots.items()
    }
    return Percept(
        stamp=observation.stamp,
        turn_id=new_id(),
        user=observation.user or DEFAULT_NAME,
        origin=origin,
        text=f"{observation.entity} ({observation.type}){': ' if details else ''}{details}",
        rule=name,
        entity=observation.entity,
        received=time.time(),
        extras=values | {"say": fill(rule.say, observation), "audience": observation.user},
    )
