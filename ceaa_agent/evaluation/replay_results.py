"""What a replay found, as JSON and as an evaluation for the report."""

import json
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from ceaa_agent.evaluation.replay_comparison import Difference
from ceaa_agent.evaluation.replay_feed import LiveTurn
from ceaa_agent.evaluation.results import Cause, Evaluation, Failure, Latency, Table
from ceaa_agent.model.trace import masked
from ceaa_agent.model.turn import Kind, Reply, Status
from ceaa_agent.text.secrets import find_secrets, mask


@dataclass
class _Compared:
    said: str
    recorded: Reply | None
    live: LiveTurn
    differences: list[Difference]

    def cause(self) -> Cause:
        changed = {difference.field for difference in self.differences}
        before, after = self.recorded, self.live.reply
        if before and before.kind is Kind.REMEMBER and changed & {"kind", "status"}:
            return "memory: not written"
        if not before or not after or changed & {"kind", "route"}:
            return "intent"
        if before.kind is Kind.RECALL:
            return "memory: not found" if after.status is Status.UNKNOWN else "memory: outdated"
        if "slots" in changed or Status.NEEDS_INPUT in (before.status, after.status):
            return "parameters"
        return "check" if "status" in changed else "plan"


def shown(value: Any) -> str:
    return "nothing" if value is None else json.dumps(value, ensure_ascii=False)


@dataclass
class Replay:
    warnings: list[str]
    _compared: list[_Compared] = field(default_factory=list)

    def add(
        self, said: str, recorded: Reply | None, live: LiveTurn, differences: list[Difference]
    ) -> None:
        self._compared.append(_Compared(said, recorded, live, differences))

    @property
    def turns(self) -> int:
        return sum(turn.recorded is not None for turn in self._compared)

    @property
    def differences(self) -> list[Difference]:
        return [difference for turn in self._compared for difference in turn.differences]

    def to_json(self) -> dict[str, Any]:
        differences = [difference.model_dump(mode="json") for difference in self.differences]
        return {"turns": self.turns, "differences": differences, "warnings": self.warnings}

    def evaluation(self, title: str, setting: dict[str, str]) -> Evaluation:
        """Secrets are masked, since a report gets passed on."""
        secrets = [secret for turn in self._compared for secret in find_secrets(turn.said)]
        failures = []
        for turn in (turn for turn in self._compared if turn.differences):
            expected = "; ".join(f"{d.field} {shown(d.recorded)}" for d in turn.differences)
            got = "; ".join(f"{d.field} {shown(d.replayed)}" for d in turn.differences)
            number = turn.differences[0].turn
            failure = Failure(
                cause=turn.cause(),
                where=f"turn {number}" if number else "a new notice",
                said=mask(turn.said, secrets),
                expected=mask(expected, secrets),
                got=mask(got, secrets),
                trace=masked(turn.live.trace, secrets) if turn.live.trace else None,
            )
            failures.append(failure)
        traces = [turn.live.trace for turn in self._compared if turn.live.trace]
        stage_ms: Counter[str] = Counter()
        for trace in traces:
            stage_ms.update(trace.time_by_stage())
        before = [turn.recorded.latency_ms for turn in self._compared if turn.recorded]
        after = [turn.live.reply.latency_ms for turn in self._compared if turn.live.reply]
        rows: list[list[Any]] = [
            ["Turns compared", self.turns],
            ["Turns that differ", len(failures)],
            ["Recorded latency", str(Latency.of(before))],
            ["Replayed latency, without real backends", str(Latency.of(after))],
            *(["Warning", warning] for warning in self.warnings),
        ]
        return Evaluation(
            title=title,
            setting=setting,
            tables=[Table(title="Replay", columns=["", ""], rows=rows)],
            stage_ms={"replay": {stage: ms / len(traces) for stage, ms in stage_ms.items()}},
            failures=failures,
        )
