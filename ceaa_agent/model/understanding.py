"""Mirrors Understand.srv."""

import json
from typing import Any

from pydantic import BaseModel

from ceaa_agent.model.action import PlanStep
from ceaa_agent.model.reading import Reading
from ceaa_agent.model.turn import RouteAnswer


class UnderstandRequest(BaseModel):
    text: str
    user: str = ""
    stamp: float = 0.0


class UnderstandAnswer(RouteAnswer):
    steps: list[PlanStep] = []
    doubts: list[str] = []
    refusal: str = ""

    def to_json(self) -> dict[str, Any]:
        """The form that `ceaa understand --json` gives."""
        steps = [
            {
                "route": step.route,
                "text": step.text,
                "slots": {slot.name: slot.value for slot in step.slots},
                "levels": {slot.name: slot.level.value for slot in step.slots},
                "confidence": float(step.extras.get("confidence", 1)),
                "notes": json.loads(step.extras.get("notes", "{}")),
                "when": step.extras.get("when", ""),
            }
            for step in self.steps
        ]
        reading = Reading.in_extras(self.extras).model_dump()
        return self.model_dump(exclude={"steps", "extras"}) | {"steps": steps, "reading": reading}
