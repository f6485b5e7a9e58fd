"""Scripted conversations, from YAML or from a bag, and whether a turn went as scripted."""

import re
from datetime import datetime
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

from ceaa_agent.evaluation.results import Cause
from ceaa_agent.evaluation.suites.memory import Expectation, memory_cause
from ceaa_agent.language.words import plain
from ceaa_agent.model.action import ActionRequest
from ceaa_agent.model.agent import Scalar
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.files import read_yaml, validate
from ceaa_agent.model.turn import Kind, Reply, Status
from ceaa_agent.model.values import Slot, SlotType
from ceaa_agent.model.world import Observation


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class ExpectedAction(_Strict):
    route: str
    slots: dict[str, Scalar] = {}

    def is_met_by(self, request: ActionRequest) -> bool:
        slots = {slot.name: slot for slot in request.slots}
        same_slots = slots.keys() == self.slots.keys()
        return (
            self.route == request.route
            and same_slots
            and all(_same(slots[n], v) for n, v in self.slots.items())
        )


def _same(slot: Slot, wanted: Scalar) -> bool:
    if slot.type is SlotType.DATETIME:
        return slot.text.startswith(str(wanted)) or slot.text[11:16] == wanted  # or HH:MM alone
    if not isinstance(wanted, str):
        return slot.value == wanted
    first, second = (re.sub("^(?:the|an?) ", "", plain(text)) for text in (slot.text, wanted))
    return first == second


class ScriptTurn(Expectation, _Strict):
    say: str
    user: str = "self"
    session: str = "s1"
    stamp: float = 0.0
    kind: Kind | None = None
    status: Status | None = None
    actions: list[ExpectedAction] = []

    def fault(
        self, reply: Reply, ran: list[ActionRequest], earlier: list[Reply], checks_kind: bool
    ) -> Cause | None:
        """What went wrong first, or None if the turn went as scripted."""
        routes, wanted = (
            [request.route for request in ran],
            [action.route for action in self.actions],
        )
        right_values = len(ran) == len(wanted) and all(
            map(ExpectedAction.is_met_by, self.actions, ran)
        )
        right_text = self.is_in(reply.text) and not self.forbids(reply.text)
        right_kind = not checks_kind or self.kind in (None, reply.kind)
        if right_values and right_text and right_kind and self.status in (None, reply.status):
            return None
        if self.must and not right_text:
            return memory_cause(self, reply, earlier)
        asks = self.status in (Status.NEEDS_INPUT, Status.NEEDS_CONFIRMATION)
        if not right_kind or ((wanted or asks) and reply.kind is not Kind.SERVICE):
            return "intent"
        if ran and not wanted:
            return "check"
        if routes != wanted and reply.status in (Status.OK, Status.FAILED):
            return "plan" if len(wanted) > 1 or len(routes) > 1 else "intent"
        if wanted and not ran and reply.route not in wanted:
            return "intent"
        return "parameters"


class Script(_Strict):
    name: str
    kind: str = "all"
    observations: list[Observation] = []
    fail_once: list[str] = []
    turns: list[ScriptTurn] = Field(min_length=1)


class ScriptFile(_Strict):
    agent: str = ""
    start: datetime | None = None
    observations: list[Observation] = []
    scripts: list[Script] = Field(min_length=1)


def read_scripts(path: Path, *, encoding: str = "") -> ScriptFile:
    if path.suffix.lower() not in (".yaml", ".yml"):
        return _from_bag(path)
    scripts = validate(ScriptFile, read_yaml(path, encoding=encoding), path)
    beside = path.parent / scripts.agent
    scripts.agent = str(beside) if beside.is_file() else scripts.agent
    return scripts


def _from_bag(path: Path) -> ScriptFile:
    """The recording is one script, which expects what happened then."""
    from ceaa_agent.bags.reading import recorded_observations, recorded_turns

    turns = [
        ScriptTurn(
            say=turn.utterance.text,
            **turn.utterance.model_dump(include={"user", "session", "stamp"}),
            kind=turn.reply.kind,
            status=turn.reply.status if turn.reply.status not in _OF_THE_BACKEND else None,
            actions=[ExpectedAction(route=one.route, slots=one.values()) for one in turn.actions],
        )
        for turn in recorded_turns(path)
        if turn.reply
    ]
    if not turns:
        raise BadInput(f"{path}: the bag holds no turn with a reply")
    latest = {(seen.user, seen.entity): seen for seen in recorded_observations(path)}
    return ScriptFile(
        scripts=[Script(name=path.name, turns=turns, observations=list(latest.values()))]
    )


_OF_THE_BACKEND = (Status.UNAVAILABLE, Status.FAILED, Status.CANCELLED)
