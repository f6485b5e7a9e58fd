"""What the reader of commands is given, and what it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum
from typing import NamedTuple

from ceaa_agent.language.heard import Heard
from ceaa_agent.model.marks import Marked
from ceaa_agent.model.values import Slot
from ceaa_agent.model.world import Observation
from ceaa_agent.think.commands.provisos import Proviso
from ceaa_agent.think.situation.subjects import World

MAX_STEPS = 8


class Doubt(str, Enum):
    """Why a command is proposed and not run."""

    UNEXPLAINED = "unexplained"
    OPPOSITE = "opposite"
    UNSURE = "unsure"
    REPLACES = "replaces"  # it may be meant in place of an earlier task, or beside it
    BEYOND_RECALL = "beyond_recall"  # what it replaces cannot be cancelled


class Obstacle(str, Enum):
    """Why nothing of a sentence is run."""

    NEGATED = "negated"
    SUPPOSED = "supposed"
    CONDITION = "condition"  # that the blackboard cannot settle
    DELAY = "delay"  # that gives no time to start
    UNIT = "unit"  # that the route does not use
    RELATIVE = "relative"  # a change, where the route takes the new value
    ASKED = "asked"  # a question, where the route would set what it asks about
    UNSERVED = "unserved"
    UNPAIRED = "unpaired"  # several slots with several targets, in differing numbers
    TOO_MANY_STEPS = "too_many_steps"


# What the user is told of, also where the sentence only answers or corrects a request.
UNMET_TERMS = (Obstacle.CONDITION, Obstacle.DELAY, Obstacle.UNIT, Obstacle.RELATIVE)


class Finding(NamedTuple):
    code: Doubt | Obstacle
    words: str = ""


@dataclass(frozen=True)
class Situation:
    now: datetime
    observations: Sequence[Observation] = ()
    user: str = ""
    follows_a_command: bool = False  # in the same sentence
    heard: Heard = field(default_factory=Heard)
    earlier: str = ""  # the request that the words answer, correct or repeat
    asked: str = ""  # the slot that was asked for

    @property
    def world(self) -> World:
        return World(self.observations, self.user)


@dataclass
class Values:
    """What some words give for a route's slots."""

    slots: dict[str, Slot] = field(default_factory=dict)
    # Named, but not clearly: the user is asked, and offered these.
    unclear: dict[str, tuple[str, ...]] = field(default_factory=dict)
    references: dict[str, str] = field(default_factory=dict)  # "my office": memory may know it
    are_words: bool = False  # some value is only the user's words, which nothing bears out

    def __bool__(self) -> bool:
        return bool(self.names)

    @property
    def names(self) -> set[str]:
        return {*self.slots, *self.unclear}

    def update(self, other: "Values") -> None:
        self.slots |= {name: slot.model_copy(deep=True) for name, slot in other.slots.items()}
        self.unclear |= other.unclear
        self.references |= other.references
        self.are_words |= other.are_words


@dataclass
class Command:
    route: str
    text: str
    values: Values = field(default_factory=Values)
    confidence: float = 1.0
    doubts: list[Finding] = field(default_factory=list)
    rival_route: str = ""  # as likely as `route`
    proviso: Proviso | None = None  # it holds back the later commands too
    proviso_trails: bool = False  # said after the verb, and so perhaps of the whole sentence
    parts: list[Marked] = field(default_factory=list)  # its words, with its values marked
    points_back: bool = False  # it has a word such as "it"


class Ordering(NamedTuple):
    """Where a request stands among the agent's other tasks."""

    urgent: bool = False
    afterwards: bool = False


@dataclass
class Understanding:
    commands: list[Command] = field(default_factory=list)
    obstacle: Finding | None = None  # with one, there are no commands
    decided_by: str = ""
    ordering: Ordering = field(default_factory=Ordering)

    @property
    def confidence(self) -> float:
        return min((command.confidence for command in self.commands), default=0.0)
