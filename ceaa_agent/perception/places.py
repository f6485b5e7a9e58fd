"""The places of the agent file, as observations."""

import math

from ceaa_agent.model.agent import Agent
from ceaa_agent.model.values import Pose
from ceaa_agent.model.world import DECLARED, Observation


def declared_places(agent: Agent) -> list[Observation]:
    found = []
    for name, place in agent.places.items():
        aliases = {"aliases": ", ".join(place.aliases)} if place.aliases else {}
        seen = {"attributes": place.attributes | aliases, "pose": place.at and _pose(*place.at)}
        found.append(
            Observation.model_validate(seen | {"entity": name, "type": "place", "source": DECLARED})
        )
    return found


def _pose(x: float, y: float, yaw: float = 0.0) -> Pose:
    return Pose(position=(x, y, 0.0), orientation=(0.0, 0.0, math.sin(yaw / 2), math.cos(yaw / 2)))
