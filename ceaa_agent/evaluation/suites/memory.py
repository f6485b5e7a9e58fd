"""Scores memory on scenarios, or on pairs of a statement and a question."""

import time
import uuid
from collections.abc import Callable, Sequence
from pathlib import Path

from pydantic import BaseModel, Field

from ceaa_agent.evaluation.results import Cause, Failure, Latency, MemoryRun, Score, mean_by_stage
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.files import read_json_lines, validate
from ceaa_agent.model.trace import Trace
from ceaa_agent.model.turn import Kind, Reply, Status

Say = Callable[[str, str, str], tuple[Reply, Trace | None]]  # takes the text, user and session


class Expectation(BaseModel):
    must: list[list[str]] = []
    must_not: list[str] = []
    abstain: bool = False

    @property
    def scored(self) -> bool:
        return bool(self.must) or self.abstain

    def forbids(self, text: str) -> bool:
        return any(phrase.casefold() in text.casefold() for phrase in self.must_not)

    def is_in(self, text: str) -> bool:
        return all(any(one.casefold() in text.casefold() for one in group) for group in self.must)

    def met_by(self, reply: Reply) -> bool:
        knows = reply.status is not Status.UNKNOWN
        return knows != self.abstain and self.is_in(reply.text) and not self.forbids(reply.text)


class Line(Expectation):
    text: str
    user: str = "u1"
    session: str = "s1"


class Scenario(BaseModel):
    id: str = ""
    kind: str = "all"
    turns: list[Line] = Field(min_length=1)
    continues: bool = False  # shares its memory with the other such scenarios


class _Pair(Expectation):
    id: str = ""
    kind: str = "all"
    write: str
    read: str


class Played(BaseModel):
    replies: list[Reply]
    traces: list[Trace | None]
    times_ms: list[float]


def read_scenarios(path: Path, *, encoding: str = "") -> list[Scenario]:
    scenarios = []
    for where, line in read_json_lines(path, encoding=encoding):
        if isinstance(line, dict) and "write" in line:
            pair = validate(_Pair, line, where)
            question = Line(
                text=pair.read, **pair.model_dump(include=set(Expectation.model_fields))
            )
            turns = [Line(text=pair.write), question]
            scenarios.append(Scenario(id=pair.id, kind=pair.kind, turns=turns, continues=True))
        else:
            scenarios.append(validate(Scenario, line, where))
    if not any(turn.scored for scenario in scenarios for turn in scenario.turns):
        raise BadInput(f"{path}: no turn has must or abstain, so there is nothing to score")
    return scenarios


class Player:
    def __init__(self, say: Say, scenarios: Sequence[Scenario]) -> None:
        self._say, self._scenarios = say, scenarios
        self._caught_up = False

    def play(self, scenario: Scenario) -> Played:
        prefix = "" if scenario.continues else uuid.uuid4().hex[:6]
        if scenario.continues and not self._caught_up:  # a resumed run has an empty memory
            self._caught_up = True
            for earlier in self._scenarios[: self._scenarios.index(scenario)]:
                if earlier.continues:
                    self._say(
                        earlier.turns[0].text, earlier.turns[0].user, earlier.turns[0].session
                    )
        played = Played(replies=[], traces=[], times_ms=[])
        for turn in scenario.turns:
            started = time.perf_counter()
            reply, trace = self._say(turn.text, prefix + turn.user, turn.session)
            played.times_ms.append((time.perf_counter() - started) * 1000)
            played.replies.append(reply)
            played.traces.append(trace)
        return played


def memory_cause(wanted: Expectation, reply: Reply, earlier: Sequence[Reply]) -> Cause:
    if reply.kind is not Kind.RECALL:
        return "intent"
    if wanted.forbids(reply.text) and reply.status is Status.OK:
        return "memory: outdated"
    if wanted.abstain:
        return "check"
    written = " ".join(m.text for one in earlier if one.kind is Kind.REMEMBER for m in one.evidence)
    return "memory: not found" if wanted.is_in(written) else "memory: not written"


def score(method: str, scenarios: Sequence[Scenario], results: Sequence[Played]) -> MemoryRun:
    by_kind: dict[str, list[bool]] = {}
    writes, failures = [], []
    for scenario, played in zip(scenarios, results, strict=True):
        for index, (turn, reply) in enumerate(zip(scenario.turns, played.replies, strict=True)):
            if not turn.scored:
                writes.append(reply.kind in (Kind.REMEMBER, Kind.FORGET))
                continue
            by_kind.setdefault(scenario.kind, []).append(turn.met_by(reply))
            if not turn.met_by(reply):
                failures.append(
                    Failure(
                        cause=memory_cause(turn, reply, played.replies[:index]),
                        where=f"{scenario.id} ({scenario.kind})",
                        said=turn.text,
                        expected="unknown"
                        if turn.abstain
                        else " and ".join("/".join(g) for g in turn.must),
                        got=reply.text,
                        trace=played.traces[index],
                    )
                )
    return MemoryRun(
        method=method,
        recall=Score.of([passed for outcomes in by_kind.values() for passed in outcomes]),
        by_kind={kind: Score.of(outcomes) for kind, outcomes in by_kind.items()},
        writes_recognised=Score.of(writes),
        leaks=sum(reply.kind is Kind.SERVICE for played in results for reply in played.replies),
        latency=Latency.of([ms for played in results for ms in played.times_ms]),
        stage_ms=mean_by_stage([trace for played in results for trace in played.traces]),
        failures=failures,
    )
