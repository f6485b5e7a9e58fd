"""Plays timelines against a graph on a simulated clock, as the server of all its actions."""

import contextlib
import dataclasses
import queue
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path

import yaml
from pydantic import BaseModel

from ceaa_agent.evaluation.results import Cause, Failure, Score, Table
from ceaa_agent.evaluation.running import TURN_TIMEOUT_S, private_graph
from ceaa_agent.evaluation.suites.scripts import ExpectedAction
from ceaa_agent.evaluation.suites.timeline_scripts import Event, Timeline, TimelineFile
from ceaa_agent.model.action import ActionRequest, ActionResult, Outcome
from ceaa_agent.model.agent import Agent, load_agent
from ceaa_agent.model.memory import Operation
from ceaa_agent.model.paths import agent_path
from ceaa_agent.model.turn import WAITING, Cancel, ChunkType, Reply, ReplyChunk, Utterance
from ceaa_agent.model.world import Observation
from ceaa_agent.ros import wiring
from ceaa_agent.ros.client import Client
from ceaa_agent.ros.player import Player
from ceaa_agent.ros.topology import GraphOptions

QUIET_S = 0.9  # several ticks of the queue and of the schedule
APART = timedelta(weeks=4)
SEEN_FOR = timedelta(weeks=3)  # so that nothing of one script is left for the next


class Played(BaseModel):
    name: str
    kind: str
    failure: Failure | None = None
    overlaps: int = 0
    unexpected: int = 0  # actions: early, repeated, against a condition or a role, or misread


@dataclass
class _Happenings:
    started: list[ActionRequest] = field(default_factory=list)
    cancelled: list[str] = field(default_factory=list)
    said: list[str] = field(default_factory=list)
    reply: Reply | None = None
    waits: bool = False


class Stagehand:
    def __init__(self, client: Client, agent: Agent, file: TimelineFile) -> None:
        self._client, self._agent, self._file = client, agent, file
        self._player = Player(client, [])
        client.listen(wiring.ACTION_CANCEL, self._player.heard.put)
        self._now = file.start.timestamp()
        self._player.connect(self._now)
        self._held: dict[str, ActionRequest] = {}

    def play(self, numbered: tuple[int, Timeline]) -> Played:
        number, script = numbered
        played = Played(name=script.name, kind=script.kind)
        self._set_clock((self._file.start + number * APART).timestamp())
        for seen in self._file.observations + script.observations:
            self._observe(number, seen)
        for index, event in enumerate(script.events):
            request_id = self._begin(number, script, event, f"event {index}")
            happened = self._follow(script, event, request_id, played)
            wanted = list(event.actions)
            for request in happened.started:
                if met := next((one for one in wanted if one.is_met_by(request)), None):
                    wanted.remove(met)
                else:
                    played.unexpected += 1
            if not played.failure and (cause := _fault(event, happened)):
                played.failure = _failure(cause, script, event, happened)
        self._clear_away(number, script)
        return played

    def _set_clock(self, now: float) -> None:
        self._now = now
        for _ in range(3):  # /clock has no acknowledgement
            self._player.set_clock(now)
            time.sleep(0.03)

    def _observe(self, number: int, seen: Observation) -> None:
        is_user = seen.type.casefold() == "user"
        own = {
            "entity": _cast(number, seen.entity) if is_user else seen.entity,
            "user": _cast(number, seen.user) if seen.user else "",
            "stamp": self._now,
            "ttl_s": seen.ttl_s or SEEN_FOR.total_seconds(),
        }
        self._player.observe(seen.model_copy(update=own))

    def _begin(self, number: int, script: Timeline, event: Event, request_id: str) -> str:
        self._set_clock(self._now + event.pass_s)
        if event.observe:
            self._observe(number, event.observe)
        self._player.settle()
        while event.finish and self._held:
            self._succeed(script, self._held.popitem()[1])
        if not event.say:
            return ""
        user = _cast(number, event.user)
        self._player.say(Utterance(text=event.say, user=user, request_id=request_id))
        return request_id

    def _follow(
        self, script: Timeline, event: Event, request_id: str, played: Played
    ) -> _Happenings:
        """Until the turn has been answered, has begun to act or waits, and all is quiet."""
        happened, is_thinking = _Happenings(), bool(request_id)
        while True:
            try:
                message = self._player.heard.get(timeout=TURN_TIMEOUT_S if is_thinking else QUIET_S)
            except queue.Empty:
                return happened
            if isinstance(message, ActionRequest):
                played.overlaps += self._overlaps(message)
                happened.started.append(message)
                if event.hold and len(happened.started) == 1:
                    self._held[message.action_id] = message
                    self._answer(message, Outcome.ACCEPTED)
                else:
                    self._succeed(script, message)
            elif isinstance(message, Cancel) and message.action_id in self._held:
                request = self._held.pop(message.action_id)
                happened.cancelled.append(request.route)
                self._answer(request, Outcome.CANCELLED)
            elif isinstance(message, Reply | ReplyChunk):
                happened.said.append(message.text)
                if request_id and message.request_id == request_id:
                    is_thinking = isinstance(message, ReplyChunk) and message.type is ChunkType.TEXT
                    happened.waits |= WAITING in message.extras
                    happened.reply = message if isinstance(message, Reply) else happened.reply

    def _overlaps(self, request: ActionRequest) -> bool:
        uses = self._agent.routes[request.route].resources
        return any(uses & self._agent.routes[one.route].resources for one in self._held.values())

    def _succeed(self, script: Timeline, request: ActionRequest) -> None:
        values = {key: str(value) for key, value in script.results.get(request.route, {}).items()}
        text = values.pop("text", "")
        self._player.answer(ActionResult(action_id=request.action_id, text=text, values=values))

    def _answer(self, request: ActionRequest, status: Outcome) -> None:
        self._player.answer(ActionResult(action_id=request.action_id, status=status))

    def _clear_away(self, number: int, script: Timeline) -> None:
        users = {_cast(number, event.user) for event in script.events if event.say}
        for user in users:
            self._player.cancel(Cancel(user=user))
        self._follow(script, Event(finish=True), "", Played(name="", kind=""))
        while self._held:
            self._succeed(script, self._held.popitem()[1])
        for user in users:
            self._client.memory(Operation.FORGET_ALL, user=user)


def _cast(number: int, user: str) -> str:
    """Each script has users of its own."""
    return f"{user}.{number}"


def _fault(event: Event, happened: _Happenings) -> Cause | None:
    if [one.route for one in happened.started] != [one.route for one in event.actions]:
        return "steps" if happened.started else "no call"
    if not all(map(ExpectedAction.is_met_by, event.actions, happened.started)):
        return "values"
    if sorted(happened.cancelled) != sorted(event.cancels) or (event.waits and not happened.waits):
        return "plan"
    said, status = " ".join(happened.said), happened.reply.status if happened.reply else None
    is_told = event.is_in(said) and not event.forbids(said)
    return None if is_told and event.status in (None, status) else "intent"


def _failure(cause: Cause, script: Timeline, event: Event, happened: _Happenings) -> Failure:
    checked = {"waits", "status", "must", "must_not", "actions", "cancels"}
    calls = [(request.route, request.values()) for request in happened.started]
    status = happened.reply.status.value if happened.reply else "no reply"
    return Failure(
        cause=cause,
        where=script.name,
        said=event.in_words,
        expected=event.model_dump_json(include=checked, exclude_defaults=True),
        got=f"{status}, ran {calls}, cancelled {happened.cancelled}: {' '.join(happened.said)}",
    )


@contextlib.contextmanager
def stagehand_for(file: TimelineFile, options: GraphOptions) -> Iterator[Stagehand]:
    agent = load_agent(agent_path(options.agent or file.agent))
    numbers = range(len(file.scripts))
    cast = {
        role: [_cast(n, u) for n in numbers for u in users] for role, users in agent.roles.items()
    }
    written = agent.model_dump(mode="json", exclude_unset=True) | {"roles": cast, "inputs": []}
    with tempfile.TemporaryDirectory(prefix="ceaa-eval-") as folder:
        path = Path(folder, "agent.yaml")
        path.write_text(yaml.safe_dump(written, sort_keys=False), "ascii")
        own = dataclasses.replace(options, agent=str(path), use_sim_time=True)
        # On a simulated clock memory waits for extraction, which would outlast QUIET_S.
        with private_graph(own, memory={"extraction": False}) as (_, client):
            yield Stagehand(client, agent, file)


def score(played: Sequence[Played]) -> Table:
    def row(name: str, some: Sequence[Played]) -> list[object]:
        completed = Score.of([one.failure is None for one in some])
        overlaps, unexpected = sum(p.overlaps for p in some), sum(p.unexpected for p in some)
        return [name, str(completed), overlaps, unexpected]

    kinds = sorted({one.kind for one in played} - {"all"})
    rows = [row(kind, [one for one in played if one.kind == kind]) for kind in kinds]
    columns = ["kind", "completed", "overlaps", "unexpected actions"]
    return Table(title="Timelines", columns=columns, rows=[row("all", played), *rows])
