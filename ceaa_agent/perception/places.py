"""The places of the agent file, as observations."""

import math

from ceaa_agent.model.agent import Agent
from ceaa_agent.model.values import Pose
from ceaa_agent.model.world import DECLARED, Observation


def declared_places(agent: Agent) -> list[Observation]:
    found = []
    for name, place in agent.places.items():
        aliases = {"aliases": ", ".join(place.aliases)} if place.aliases else {}
        pose = place.at and _pose(agent.frames.fixed[0], *place.at)
        seen = {"attributes": place.attributes | aliases, "pose": pose}
        found.append(
            Observation.model_validate(seen | {"entity": name, "type": "place", "source": DECLARED})
        )
    return found


def _pose(frame: str, x: float, y: float, yaw: float = 0.0) -> Pose:
    turn = (0.0, 0.0, math.sin(yaw / 2), math.cos(yaw / 2))
    return Pose(frame_id=frame, position=(x, y, 0.0), orientation=turn)
