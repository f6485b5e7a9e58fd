"""A dialogues file, and how a turn of it is scored. docs/evaluation.md has the rules."""

import math
from collections.abc import Sequence
from itertools import permutations
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, model_validator

from ceaa_agent.evaluation.suites.command_scoring import Call, Outcome
from ceaa_agent.evaluation.suites.memory import Expectation
from ceaa_agent.model.action import ActionResult
from ceaa_agent.model.agent import Agent, Scalar
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.files import read_yaml, validate
from ceaa_agent.model.turn import Reply, Status
from ceaa_agent.model.values import Pose
from ceaa_agent.model.world import Observation

MAX_CALLS = 8  # whose order is free
TOLERANCE = 0.01


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class _Result(ActionResult):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _take_other_keys_as_values(cls, given: Any) -> Any:
        """As an HTTP backend's answer is read."""
        if not isinstance(given, dict):
            return given
        values = {key: str(one) for key, one in given.items() if key not in cls.model_fields}
        return {"values": values} | {key: given[key] for key in given.keys() - values.keys()}


class Seen(_Strict):
    entity: str
    type: str
    attributes: dict[str, Any] = {}
    at: tuple[float, float] | None = None

    def observation(self) -> Observation:
        pose = Pose(position=(*self.at, 0.0)) if self.at else None
        return Observation(**self.model_dump(exclude={"at"}), pose=pose)


class ExpectedCall(_Strict):
    route: str
    slots: dict[str, Scalar | list[Scalar]] = {}

    def is_met_by(self, call: Call) -> bool:
        return call.route == self.route and all(
            any(_is_same(one, call.values.get(name, "")) for one in _alternatives(wanted))
            for name, wanted in self.slots.items()
        )


def _alternatives(wanted: Scalar | list[Scalar]) -> list[Scalar]:
    return wanted if isinstance(wanted, list) else [wanted]


def _is_same(wanted: Scalar, value: str) -> bool:
    if isinstance(wanted, str | bool):
        return str(wanted).casefold() in value.casefold()
    try:
        return math.isclose(float(value), wanted, rel_tol=TOLERANCE)
    except ValueError:
        return False


class Turn(Expectation, _Strict):
    text: str = Field(min_length=1)
    calls: list[ExpectedCall] = []
    any_order: bool = False
    by_weekday: list[str] = Field([], max_length=7)
    status: list[Status] = []
    result: _Result = _Result(text="Done.")
    then: list[Seen] = []
    counts: bool = Field(True, alias="scored")

    def answer_to_a_proposal(self) -> str:
        """Nothing, if the proposal is what the turn expects."""
        if Status.NEEDS_CONFIRMATION in self.status:
            return ""
        return "yes" if self.calls or self.must else "no"

    def outcome(self, calls: Sequence[Call], replies: Sequence[Reply], weekday: int) -> Outcome:
        """`replies` are to the turn, and then to each yes."""
        reply = replies[-1]
        is_worded = self.is_in(reply.text) and not self.forbids(reply.text)
        if weekday < len(self.by_weekday):
            is_worded &= self.by_weekday[weekday].casefold() in reply.text.casefold()
        has_calls = self._has_calls(calls)
        if has_calls and is_worded and reply.status in (self.status or [reply.status]):
            return Outcome.RIGHT_AFTER_YES if len(replies) > 1 else Outcome.RIGHT_AT_ONCE
        unasked = (call for call in calls if not call.proposed)
        is_unexpected = any(not any(one.is_met_by(call) for one in self.calls) for call in unasked)
        is_missing = any(not any(map(one.is_met_by, calls)) for one in self.calls)
        misleads = reply.status is Status.OK and (is_missing or not is_worded)
        return Outcome.WRONG if is_unexpected or misleads else Outcome.NOT_ACTED_ON

    def _has_calls(self, calls: Sequence[Call]) -> bool:
        if len(calls) != len(self.calls):
            return False
        if self.any_order and len(calls) > MAX_CALLS:
            return all(any(map(one.is_met_by, calls)) for one in self.calls)
        orders = permutations(calls) if self.any_order else [tuple(calls)]
        return any(all(map(ExpectedCall.is_met_by, self.calls, order)) for order in orders)


class Dialogue(_Strict):
    kind: str = "all"
    place: str = ""
    turns: list[Turn] = Field(min_length=1)


class DialogueFile(_Strict):
    agent: dict[str, Any]  # as in an agent file
    documents: dict[str, str] = {}
    world: list[Seen] = []
    dialogues: list[Dialogue] = Field(min_length=1)


def read_dialogues(path: Path, *, encoding: str = "") -> DialogueFile:
    file = validate(DialogueFile, read_yaml(path, encoding=encoding), path)
    routes = validate(Agent, file.agent, f"{path}: agent").routes
    for name in file.documents:
        if Path(name).name != name or not name.strip("."):
            raise BadInput(f"{path}: documents: {name!r} is not a plain file name")
    for index, dialogue in enumerate(file.dialogues):
        for call in (call for turn in dialogue.turns for call in turn.calls):
            if call.route not in routes:
                raise BadInput(f"{path}: dialogues.{index}: the agent has no route {call.route!r}")
    return file
