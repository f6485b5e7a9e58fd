"""Observations and the blackboard's queries."""

import json
import math
from typing import Any

from pydantic import AliasPath, BaseModel, Field, field_validator

from ceaa_agent.model.values import Extensible, Pose

HISTORY = "history"  # in a query's extras: asks for past sightings
MATCHING = "matching"  # likewise: only what shares a word with `about`
PLACE_KEYS = ("place", "location", "room", "where", "at")
# The type of an observation that gives another name to the entity in its attribute `of`.
ALIAS = "alias"
TAUGHT, DECLARED = "taught", "agent file"  # sources
GONE_AFTER_S = 1e-3  # a lifetime takes an observation off the disk, and this one off the blackboard


class Observation(Extensible):
    entity: str
    type: str
    attributes: dict[str, str] = {}
    user: str = ""
    source: str = ""
    ttl_s: float = Field(0.0, ge=0, allow_inf_nan=False)
    stamp: float = 0.0
    pose: Pose | None = None

    @field_validator("attributes", mode="before")
    @classmethod
    def _as_text(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        return {
            key: value if isinstance(value, str) else json.dumps(value, default=str)
            for key, value in given.items()
        }

    def attribute(self, *names: str) -> str:
        """The first of these attributes that it has, in any letter case."""
        folded = {key.casefold(): value for key, value in self.attributes.items()}
        return next((folded[name.casefold()] for name in names if name.casefold() in folded), "")

    @property
    def called(self) -> str:
        """Its names, and the words for what it is."""
        kinds = (self.attribute(key) for key in ("aliases", "category", "role"))
        return " ".join([self.entity, self.type, *kinds]).replace("_", " ")

    def number(self, name: str) -> float | None:
        try:
            return float(self.attribute(name))
        except ValueError:
            return None

    @property
    def place(self) -> str:
        return self.attribute(*PLACE_KEYS)

    def distance_to(self, other: "Observation") -> float | None:
        """In metres. None unless both have a pose, and in the same frame."""
        if self.pose and other.pose and self.pose.frame_id == other.pose.frame_id:
            return math.dist(self.pose.position, other.pose.position)
        return None


class BlackboardQuery(Extensible):
    user: str = ""
    entity: str = ""
    type: str = ""
    about: str = ""
    limit: int = 0


class Observations(BaseModel):
    observations: list[Observation] = []


class ObserveRequest(BaseModel):
    observation: Observation


class Observed(BaseModel):
    """The observation was kept. An error without a code carries a warning."""

    warning: str = Field("", validation_alias=AliasPath("error", "message"))
