"""Small values that many messages carry."""

from enum import Enum

from pydantic import BaseModel, ConfigDict


class Extensible(BaseModel):
    extras: dict[str, str] = {}


class Attachment(BaseModel):
    uri: str
    media_type: str = ""


class Pose(BaseModel):
    """Metres, and a quaternion as x, y, z, w."""

    model_config = ConfigDict(allow_inf_nan=False, extra="forbid")

    frame_id: str = "map"
    stamp: float = 0.0
    position: tuple[float, float, float] = (0.0, 0.0, 0.0)
    orientation: tuple[float, float, float, float] = (0.0, 0.0, 0.0, 1.0)


class SlotType(str, Enum):
    TEXT = "text"
    NUMBER = "number"
    BOOLEAN = "boolean"
    CHOICE = "choice"
    DATETIME = "datetime"
    DURATION = "duration"
    PLACE = "place"
    CONTACT = "contact"
    ENTITY = "entity"


SETTINGS = (SlotType.NUMBER, SlotType.CHOICE, SlotType.BOOLEAN)  # can give an attribute its value
NAMED_TYPES = (SlotType.PLACE, SlotType.CONTACT, SlotType.ENTITY)


class Level(str, Enum):
    HIGH = "high"
    MEDIUM = "medium"


# In a slot's extras: the ids of the memories that gave its value, between spaces.
FROM_MEMORIES = "from_memories"
SAID = "said"  # likewise: the user's words, where the value is in another unit
WAS = "was"  # likewise: the value that the attribute of this name had before
CHANGE = "change"  # likewise: the change that gave the value


class Slot(Extensible):
    name: str = ""
    type: SlotType = SlotType.TEXT
    text: str = ""
    number: float = 0.0
    source: str = "utterance"
    level: Level = Level.HIGH
    pose: Pose | None = None

    @property
    def value(self) -> str | float | bool:
        if self.type is SlotType.BOOLEAN:
            return bool(self.number)
        if self.type in (SlotType.NUMBER, SlotType.DURATION):
            return int(self.number) if float(self.number).is_integer() else self.number
        return self.text
