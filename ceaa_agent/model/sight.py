"""What the vision node exchanges. Each type mirrors its message, which documents the fields."""

import math
from typing import Protocol

from pydantic import BaseModel, Field

from ceaa_agent.model.files import MEGABYTE
from ceaa_agent.model.values import Pose

MAX_PICTURE_BYTES = 20 * MEGABYTE
PICTURE = "picture"  # in the extras of an utterance: the id of the picture that it is about
SEEN = "vision"  # the source of what the vision node puts on the blackboard
# The entity that stands for the newest frame, and its attribute that lists the classes in it.
VIEW, IN_VIEW = "field of view", "detected"
PERSON = "person"


class Detection(BaseModel):
    label: str
    score: float = 1.0
    is_sure: bool = False
    box: list[float] = []
    entity: str = ""
    pose: Pose | None = Field(None, exclude=True)  # stays within the vision node

    def overlap(self, other: "Detection") -> float:
        """How much of the smaller box the other one covers."""
        if not (self.box and other.box):
            return 0.0
        a, b = self.box, other.box
        common = [*map(max, a[:2], b[:2]), *map(min, a[2:], b[2:])]
        return _area(common) / (min(_area(a), _area(b)) or 1.0)


def _area(box: list[float]) -> float:
    return math.prod(max(0.0, box[side + 2] - box[side]) for side in (0, 1))


class KeyFrame(BaseModel):
    stamp: float = 0.0
    place: str = ""
    pose: Pose | None = None
    labels: list[str] = []


class ShowRequest(BaseModel):
    data: bytes
    user: str = ""
    as_frame: bool = False


class Shown(BaseModel):
    picture: str = ""


class LookRequest(BaseModel):
    stamp: float = 0.0
    user: str = ""
    picture: str = ""
    question: str = ""
    thing: str = ""
    preview: bool = False


class Looked(BaseModel):
    detections: list[Detection] = []
    answer: str = ""
    probability: float = 0.0
    jpeg: bytes = b""


class SightingsQuery(BaseModel):
    thing: str = Field("", max_length=200)
    place: str = ""
    since: float = Field(0.0, allow_inf_nan=False)
    until: float = Field(0.0, allow_inf_nan=False)
    limit: int = 0
    forget: bool = False


class Sightings(BaseModel):
    key_frames: list[KeyFrame] = []
    count: int = 0


class VisionPort(Protocol):
    def labels(self) -> list[str]:
        """The classes that can be detected. There are none if the graph has no vision node."""

    def look(self, request: LookRequest) -> Looked: ...

    def sightings(self, query: SightingsQuery) -> Sightings: ...
