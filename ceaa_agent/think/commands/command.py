"""What the reader of commands is given, and what it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum
from typing import NamedTuple

from pydantic import BaseModel, Field

from ceaa_agent.language.heard import Heard
from ceaa_agent.model.marks import Marked
from ceaa_agent.model.values import Slot
from ceaa_agent.model.world import Observation
from ceaa_agent.think.commands.preconditions import Precondition
from ceaa_agent.think.world.selectors import Selection
from ceaa_agent.think.world.world import World

MAX_STEPS = 8  # a group is one
MAX_MEMBERS, MAX_UNASKED_MEMBERS = 100, 20


class Doubt(str, Enum):
    """Why a command is proposed and not run."""

    UNEXPLAINED = "unexplained"
    OPPOSITE = "opposite"
    UNSURE = "unsure"
    DISTRESS = "distress"  # someone may need the urgent route
    REPLACES = "replaces"  # it may be meant in place of an earlier task, or beside it
    BEYOND_RECALL = "beyond_recall"  # what it replaces cannot be cancelled


class Obstacle(str, Enum):
    """Why nothing of a sentence is run."""

    NEGATED = "negated"
    SUPPOSED = "supposed"
    CONDITION = "condition"  # that the blackboard cannot settle
    DELAY = "delay"  # that gives no time to start
    UNIT = "unit"  # that the route does not use
    ASKED = "asked"  # a question, where the route would set what it asks about
    UNSERVED = "unserved"
    NONE_FITS = "none_fits"  # a description that nothing on the blackboard passes
    UNPAIRED = "unpaired"  # several slots with several targets, in differing numbers
    TOO_MANY_STEPS = "too_many_steps"
    TOO_MANY_MEMBERS = "too_many_members"


# What the user is told of, also where the sentence only answers or corrects a request.
UNMET_TERMS = (Obstacle.CONDITION, Obstacle.DELAY, Obstacle.UNIT)


class Finding(NamedTuple):
    code: Doubt | Obstacle
    words: str = ""


@dataclass(frozen=True)
class Situation:
    now: datetime
    world: World = field(default_factory=lambda: World(()))
    follows_a_command: bool = False  # in the same sentence
    heard: Heard = field(default_factory=Heard)
    earlier: str = ""  # the request that the words answer, correct or repeat
    asked: str = ""  # the slot that was asked for
    offered: Sequence[str] = ()  # in that question
    selected: Selection | None = None  # by a test that the turn makes: "whichever is on"

    @property
    def observations(self) -> Sequence[Observation]:
        return self.world.observations


class Change(BaseModel):
    """More or less than there is now. It is worked out once its target is known."""

    by: float = 0.0
    steps: int = 0
    times: float = 1.0
    goes_on: bool = Field(False, exclude=True)  # a bare "more" repeats a decrease too
    start: dict[str, float] = {}  # by entity, where it corrects a change that was already made

    def after(self, last: "Change") -> "Change":
        sign = -1 if self.goes_on and last.by + last.steps < 0 < self.by + self.steps else 1
        return Change(
            by=sign * self.by, steps=sign * self.steps, times=self.times, start=last.start
        )


@dataclass
class Values:
    """What some words give for a route's slots."""

    slots: dict[str, Slot] = field(default_factory=dict)
    # Named, but not clearly: the user is asked, and offered these.
    unclear: dict[str, tuple[str, ...]] = field(default_factory=dict)
    references: dict[str, str] = field(default_factory=dict)  # "my office": memory may know it
    changes: dict[str, Change] = field(default_factory=dict)
    misfits: dict[str, str] = field(default_factory=dict)  # the words of a unit that does not fit
    used: set[int] = field(default_factory=set)  # words that gave a value, also outside its span
    is_member: bool = False  # of a group
    are_words: bool = False  # some value is only the user's words, which nothing bears out

    def __bool__(self) -> bool:
        return bool(self.names)

    @property
    def names(self) -> set[str]:
        return {*self.slots, *self.unclear, *self.changes}

    def update(self, other: "Values") -> None:
        self.slots |= {name: slot.model_copy(deep=True) for name, slot in other.slots.items()}
        self.unclear |= other.unclear
        self.references |= other.references
        self.changes |= other.changes
        self.misfits |= other.misfits
        self.used |= other.used
        self.is_member |= other.is_member
        self.are_words |= other.are_words


@dataclass
class Command:
    route: str
    text: str
    values: Values = field(default_factory=Values)
    confidence: float = 1.0
    doubts: list[Finding] = field(default_factory=list)
    rival_route: str = ""  # as likely as `route`
    precondition: Precondition | None = None  # it holds back the later commands too
    precondition_trails: bool = False  # said after the verb, and so perhaps of the whole sentence
    parts: list[Marked] = field(default_factory=list)  # its words, with its values marked
    points_back: bool = False  # it has a word such as "it"
    group: str = ""  # the same for the commands to the members of one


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
