"""Scripts in which several users speak, actions take time, and the clock and the world move on."""

from datetime import datetime
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, model_validator

from ceaa_agent.evaluation.suites.memory import Expectation
from ceaa_agent.evaluation.suites.scripts import ExpectedAction
from ceaa_agent.model.agent import Scalar
from ceaa_agent.model.files import read_yaml, validate
from ceaa_agent.model.turn import Status
from ceaa_agent.model.world import Observation

MAX_SCRIPTS = 80  # each has four weeks of the clock, which ROS 2 ends in 2038
MAX_SECONDS = 14 * 86400


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Event(Expectation, _Strict):
    say: str = ""
    user: str = "self"
    finish: bool = False  # the actions that are held
    pass_s: float = Field(0, ge=0)
    observe: Observation | None = None
    hold: bool = False  # the first action that starts now goes on until it is finished
    waits: bool = False
    status: Status | None = None
    actions: list[ExpectedAction] = []
    cancels: list[str] = []

    @model_validator(mode="after")
    def _does_one_thing(self) -> "Event":
        if sum(map(bool, (self.say, self.finish, self.pass_s, self.observe))) != 1:
            raise ValueError("give one of say, finish, pass_s and observe")
        return self

    @property
    def in_words(self) -> str:
        if self.say:
            return f"{self.user}: {self.say}"
        return self.model_dump_json(include={"finish", "pass_s", "observe"}, exclude_defaults=True)


class Timeline(_Strict):
    name: str
    kind: str = "all"
    observations: list[Observation] = []
    results: dict[str, dict[str, Scalar]] = {}  # the values that each route's backend returns
    events: list[Event] = Field(min_length=1)

    @model_validator(mode="after")
    def _fits_its_weeks(self) -> "Timeline":
        if sum(event.pass_s for event in self.events) > MAX_SECONDS:
            raise ValueError("more time passes than the limit of 14 days")
        return self


class TimelineFile(_Strict):
    agent: str = ""
    start: datetime = Field(ge=datetime(1971, 1, 1), le=datetime(2031, 6, 1))
    observations: list[Observation] = []
    scripts: list[Timeline] = Field(min_length=1, max_length=MAX_SCRIPTS)


def read_timelines(path: Path, *, encoding: str = "") -> TimelineFile:
    timelines = validate(TimelineFile, read_yaml(path, encoding=encoding), path)
    beside = path.parent / timelines.agent
    timelines.agent = str(beside) if beside.is_file() else timelines.agent
    return timelines
