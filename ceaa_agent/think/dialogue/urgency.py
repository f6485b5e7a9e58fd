"""Turns a statement of distress into a call of the agent's urgent route."""

from ceaa_agent.model.agent import Agent
from ceaa_agent.model.labels import Act
from ceaa_agent.model.values import SlotType
from ceaa_agent.nlu.intents import Prediction
from ceaa_agent.nlu.parse import Parse
from ceaa_agent.think.commands.command import Command, Doubt, Finding, Values
from ceaa_agent.think.commands.conversion import make_slot
from ceaa_agent.think.commands.grounding import fits, mentioned
from ceaa_agent.think.world.world import World

# A needless question costs little beside a missed emergency.
CALLS, ASKS, ASKS_AFTER_A_REQUEST = 0.85, 0.15, 0.5
_ASSERTING = (Act.STATEMENT, Act.REMARK, Act.DISTRESS)


def alarm(
    agent: Agent, parse: Parse, prediction: Prediction, world: World, probability: float
) -> Command | None:
    """Its values are the user's whole words, and the place that they name. It asks for no more."""
    ranked = [one for one in prediction.routes if agent.routes[one[0]].urgent]
    if not ranked:
        return None
    name, likeness = ranked[0]
    is_served = prediction.label.is_route
    if parse.main.act in _ASSERTING:  # it may be like the route's own examples
        probability += (1 - probability) * likeness
    is_a_request = parse.main.act is Act.QUESTION or (parse.main.act is Act.COMMAND and is_served)
    if probability < (ASKS_AFTER_A_REQUEST if is_a_request else ASKS):
        return None
    slots, values = agent.routes[name].slots, Values()
    named = mentioned(parse.text, None, world.observations)
    places = [one for one in named if fits(SlotType.PLACE, one)]
    for slot, spec in slots.items():
        if spec.type is SlotType.TEXT and not any(
            s.type is spec.type for s in values.slots.values()
        ):
            values.slots[slot] = make_slot(slot, spec, parse.text)
        elif spec.type is SlotType.PLACE and len(places) == 1:
            values.slots[slot] = make_slot(slot, spec, places[0].entity, pose=places[0].pose)
    doubts = [] if probability >= CALLS else [Finding(Doubt.DISTRESS)]
    return Command(name, parse.text, values, probability, doubts)
