"""Says each command to a graph as a new user, and sums up what came of them."""

import contextlib
import dataclasses
import tempfile
import time
import uuid
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel

from ceaa_agent.evaluation.results import CommandRun, Failure, Latency, Score, mean_by_stage
from ceaa_agent.evaluation.running import TURN_TIMEOUT_S, Backends, TraceLog, private_graph
from ceaa_agent.evaluation.suites.command_cases import Case, ExpectedStep
from ceaa_agent.evaluation.suites.command_scoring import Call, Judgement, Outcome, judge, slot_f1
from ceaa_agent.model.trace import Trace
from ceaa_agent.model.turn import Reply, Status
from ceaa_agent.ros.client import Client
from ceaa_agent.ros.topology import GraphOptions

MAX_PROPOSALS = 16


class Played(BaseModel):
    index: int  # in the file, from 0
    case: Case
    calls: list[Call]
    replies: list[Reply]  # to the command, and then to each yes
    latency_ms: float  # of the command's turn, as its caller waited
    trace: Trace | None = None

    def judged(self) -> Judgement:
        proposals, status = len(self.replies) - 1, self.replies[-1].status
        return judge(self.case.steps, self.calls, proposals=proposals, status=status)


class Player:
    def __init__(self, client: Client) -> None:
        self.client, self.traces, self.backends = client, TraceLog(client), Backends(client)

    def play(self, numbered: tuple[int, Case]) -> Played:
        index, case = numbered
        user, started = uuid.uuid4().hex[:8], time.perf_counter()
        replies = [self.client.say(case.text, user=user, timeout_s=TURN_TIMEOUT_S)]
        latency_ms = (time.perf_counter() - started) * 1000
        calls = self.calls(user, proposed=False)
        while replies[-1].status is Status.NEEDS_CONFIRMATION and len(replies) <= MAX_PROPOSALS:
            replies.append(self.client.say("yes", user=user, timeout_s=TURN_TIMEOUT_S))
            calls += self.calls(user, proposed=True)
        trace = self.traces.take(replies[0].turn_id)
        return Played(
            index=index, case=case, calls=calls, replies=replies, latency_ms=latency_ms, trace=trace
        )

    def calls(self, user: str, *, proposed: bool) -> list[Call]:
        return [
            Call(
                route=request.route,
                values={name: str(value) for name, value in request.values().items()},
                proposed=proposed,
            )
            for request in self.backends.take()
            if request.user == user
        ]


@contextlib.contextmanager
def player_for(agent: dict[str, Any], options: GraphOptions) -> Iterator[Player]:
    with tempfile.TemporaryDirectory(prefix="ceaa-eval-") as folder:
        path = Path(folder, "agent.yaml")
        path.write_text(yaml.safe_dump(agent, sort_keys=False), "ascii")
        with private_graph(dataclasses.replace(options, agent=str(path))) as (_, client):
            client.route("Hello.", method="slm", timeout_s=TURN_TIMEOUT_S)  # evaluates the prefix
            yield Player(client)


def score(examples: str, played: Sequence[Played]) -> CommandRun:
    judged = [one.judged() for one in played]

    def share(*outcomes: Outcome) -> Score:
        return Score.of([one.outcome in outcomes for one in judged])

    pairs = list(zip(played, judged, strict=True))
    return CommandRun(
        examples=examples,
        right=share(Outcome.RIGHT_AT_ONCE, Outcome.RIGHT_AFTER_YES),
        right_at_once=share(Outcome.RIGHT_AT_ONCE),
        right_after_yes=share(Outcome.RIGHT_AFTER_YES),
        wrong=share(Outcome.WRONG),
        not_acted_on=share(Outcome.NOT_ACTED_ON),
        slot_f1=slot_f1([one.values for one in judged]),
        latency=Latency.of([one.latency_ms for one in played]),
        stage_ms=mean_by_stage([one.trace for one in played]),
        outcomes={one.index: judgement.outcome.value for one, judgement in pairs},
        failures=[
            Failure(
                cause=judgement.cause,
                where=f"case {one.index}, {judgement.outcome.value}",
                said=one.case.text,
                expected=" then ".join(map(_shown_step, one.case.steps)) or "no call",
                got=_shown_result(one),
                trace=one.trace,
            )
            for one, judgement in pairs
            if judgement.cause
        ],
    )


def _shown(route: str, values: dict[str, str]) -> str:
    return f"{route}({', '.join(f'{name}: {value}' for name, value in values.items())})"


def _shown_step(step: ExpectedStep) -> str:
    values = {
        name: value.must if value.must == value.within else f'{value.must} in "{value.within}"'
        for name, value in step.slots.items()
    }
    return _shown(step.route, values)


def _shown_result(played: Played) -> str:
    calls = [
        _shown(call.route, call.values) + (" after a yes" if call.proposed else "")
        for call in played.calls
    ]
    last = played.replies[-1]
    return (
        f"{' then '.join(calls) or 'no call'}; {last.kind.value}, {last.status.value}: {last.text}"
    )
