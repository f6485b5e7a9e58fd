"""Runs task scripts against a graph whose backends are answered here, and sums them up."""

import logging
import time
import uuid
from collections.abc import Sequence

from pydantic import BaseModel

from ceaa_agent.evaluation.results import Failure, Latency, Score, TaskRun, mean_by_stage
from ceaa_agent.evaluation.running import Backends, TraceLog, cpu_seconds, memory_mb
from ceaa_agent.evaluation.suites.scripts import Script, ScriptFile
from ceaa_agent.model.trace import Trace
from ceaa_agent.model.turn import Reply
from ceaa_agent.model.world import Observation
from ceaa_agent.ros import remote
from ceaa_agent.ros.client import Client
from ceaa_agent.ros.graph import Graph

# The parameters of think_router that make each configuration.
CONFIGURATIONS = {
    "bare": {"use_routing": False, "use_memory": False},
    "think": {"use_routing": True, "use_memory": False},
    "memory": {"use_routing": False, "use_memory": True},
    "both": {"use_routing": True, "use_memory": True},
}
SECONDS_BETWEEN_TURNS = 5


class ScriptResult(BaseModel):
    name: str
    kind: str
    repeat: int
    expects_actions: bool
    recovers: bool
    replies: list[Reply] = []
    traces: list[Trace | None] = []
    failure: Failure | None = None
    invalid_calls: int = 0
    repairs: int = 0
    memory_mb: float = 0.0
    cpu_s: float = 0.0
    wall_s: float = 0.0


class Runner:
    def __init__(
        self, graph: Graph, client: Client, scripts: ScriptFile, *, checks_kind: bool
    ) -> None:
        self._graph, self._client, self._scripts, self._checks_kind = (
            graph,
            client,
            scripts,
            checks_kind,
        )
        self._traces, self._backends = TraceLog(client), Backends(client)

    def _observe(self, seen: Observation) -> None:
        """A script has a date of its own, so the warning about clocks would mislead."""
        level = remote.log.level
        remote.log.setLevel(logging.ERROR)
        try:
            self._client.observe(seen)
        finally:
            remote.log.setLevel(level)

    def run(self, script_and_repeat: tuple[Script, int]) -> ScriptResult:
        """Its users are new, and only they see its observations."""
        script, repeat = script_and_repeat
        prefix, self._backends.failing = uuid.uuid4().hex[:6], list(script.fail_once)
        start = self._scripts.start.timestamp() if self._scripts.start else time.time()
        users = {turn.user for turn in script.turns}
        for seen in self._scripts.observations + script.observations:
            for user in users & {seen.user} if seen.user else users:
                own = {"user": prefix + user, "stamp": seen.stamp or start - 60, "ttl_s": 0.0}
                self._observe(seen.model_copy(update=own))
        result = ScriptResult(
            name=script.name,
            kind=script.kind,
            repeat=repeat,
            expects_actions=any(turn.actions for turn in script.turns),
            recovers=bool(script.fail_once) or script.kind in ("recovery", "interruption"),
        )
        began, used = time.perf_counter(), cpu_seconds(self._graph)
        for number, turn in enumerate(script.turns):
            stamp = turn.stamp or start + number * SECONDS_BETWEEN_TURNS
            reply = self._client.say(
                turn.say, user=prefix + turn.user, session=turn.session, stamp=stamp
            )
            trace, ran = self._traces.take(reply.turn_id), self._backends.take()
            result.invalid_calls += sum(not any(a.is_met_by(r) for a in turn.actions) for r in ran)
            if not result.failure and (
                cause := turn.fault(reply, ran, result.replies, self._checks_kind)
            ):
                wanted = turn.model_dump(
                    mode="json",
                    include={"kind", "status", "must", "actions"},
                    exclude_defaults=True,
                )
                calls = [(request.route, request.values()) for request in ran]
                got = f"{reply.kind.value}, {reply.status.value}, ran {calls}: {reply.text}"
                result.failure = Failure(
                    cause=cause,
                    where=script.name,
                    said=turn.say,
                    expected=str(wanted),
                    got=got,
                    trace=trace,
                )
            result.replies.append(reply)
            result.traces.append(trace)
        result.wall_s, result.cpu_s = time.perf_counter() - began, cpu_seconds(self._graph) - used
        result.repairs = sum(
            task.repairs for user in users for task in self._client.tasks(prefix + user)
        )
        result.memory_mb = memory_mb(self._graph)
        return result


def score(configuration: str, results: Sequence[ScriptResult]) -> TaskRun:
    def completion(some: Sequence[ScriptResult]) -> Score:
        return Score.of([result.failure is None for result in some])

    def times(some: Sequence[ScriptResult]) -> list[float]:
        return [reply.latency_ms for result in some for reply in result.replies]

    repeats = [
        [r for r in results if r.repeat == number] for number in sorted({r.repeat for r in results})
    ]
    finished = [result for result in results if not result.failure and result.expects_actions]
    said: dict[tuple[int, int], set[tuple[str, ...]]] = {}
    for one_pass in repeats:
        for position, result in enumerate(one_pass):
            for number, reply in enumerate(result.replies):
                said.setdefault((position, number), set()).add(
                    (reply.kind, reply.status, reply.text)
                )
    acting = [result for result in results if result.expects_actions]
    return TaskRun(
        configuration=configuration,
        completed=completion(results),
        by_kind={
            k: completion([r for r in results if r.kind == k])
            for k in sorted({r.kind for r in results})
        },
        plans_right_first_time=Score.of([not r.failure and not r.repairs for r in acting]),
        repairs=sum(result.repairs for result in results),
        invalid_calls=sum(result.invalid_calls for result in results),
        turns_to_finish=sum(len(result.replies) for result in finished) / (len(finished) or 1),
        recovered=completion([result for result in results if result.recovers]),
        latency=Latency.of(times(results)),
        stage_ms=mean_by_stage([trace for result in results for trace in result.traces]),
        peak_memory_mb=max(result.memory_mb for result in results),
        cpu_percent=100 * sum(r.cpu_s for r in results) / sum(r.wall_s for r in results),
        completion_by_repeat=[completion(one_pass).share for one_pass in repeats],
        mean_latency_by_repeat_ms=[Latency.of(times(one_pass)).mean_ms for one_pass in repeats],
        replies_that_varied=sum(len(versions) > 1 for versions in said.values()),
        failures=[result.failure for result in repeats[0] if result.failure]
        + [
            r.failure
            for r in results
            if r.failure and r.repeat and not any(o.failure for o in repeats[0] if o.name == r.name)
        ],
    )
