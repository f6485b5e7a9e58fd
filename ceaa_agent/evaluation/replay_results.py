"""What a replay found, as JSON and as an evaluation for the report."""

import json
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from ceaa_agent.evaluation.replay_comparison import Difference
from ceaa_agent.evaluation.replay_feed import LiveTurn
from ceaa_agent.evaluation.replay_secrets import hidden, secrets_in_reply
from ceaa_agent.evaluation.results import Cause, Evaluation, Failure, Latency, Table
from ceaa_agent.language.secrets import find_secrets
from ceaa_agent.model.trace import masked
from ceaa_agent.model.turn import Kind, Reply, Status
from ceaa_agent.text.secrets import mask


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
    """All that it gives out is masked. `secrets` begins with those known from elsewhere."""

    warnings: list[str]
    secrets: list[str] = field(default_factory=list)
    _compared: list[_Compared] = field(default_factory=list)

    def add(
        self, said: str, recorded: Reply | None, live: LiveTurn, differences: list[Difference]
    ) -> None:
        self._compared.append(_Compared(said, recorded, live, differences))
        found = find_secrets(said)
        for reply in filter(None, (recorded, live.reply)):
            found += secrets_in_reply(reply)
        self.secrets = list(dict.fromkeys(self.secrets + found))

    @property
    def turns(self) -> int:
        return sum(turn.recorded is not None for turn in self._compared)

    @property
    def differences(self) -> list[Difference]:
        return [difference for turn in self._compared for difference in self._masked(turn)]

    def _masked(self, turn: _Compared) -> list[Difference]:
        spoken = {"said", "recorded", "replayed"}
        return [
            one.model_copy(update=hidden(one.model_dump(include=spoken), self.secrets))
            for one in turn.differences
        ]

    def to_json(self) -> dict[str, Any]:
        differences = [difference.model_dump(mode="json") for difference in self.differences]
        return {"turns": self.turns, "differences": differences, "warnings": self.warnings}

    def evaluation(self, title: str, setting: dict[str, str]) -> Evaluation:
        failures = []
        for turn in (turn for turn in self._compared if turn.differences):
            differences = self._masked(turn)
            number = turn.differences[0].turn
            failure = Failure(
                cause=turn.cause(),
                where=f"turn {number}" if number else "a new notice",
                said=mask(turn.said, self.secrets),
                expected="; ".join(f"{d.field} {shown(d.recorded)}" for d in differences),
                got="; ".join(f"{d.field} {shown(d.replayed)}" for d in differences),
                trace=masked(turn.live.trace, self.secrets) if turn.live.trace else None,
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
