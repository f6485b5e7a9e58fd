"""What evaluations and replays give. `--json` prints these, and the HTML report draws them."""

import math
import time
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Any, Literal, NamedTuple

import numpy as np
from pydantic import BaseModel

from ceaa_agent.language.words import sentences
from ceaa_agent.model.trace import Trace

Cause = Literal[
    "intent",
    "plan",
    "parameters",
    "check",
    "memory: not written",
    "memory: not found",
    "memory: outdated",
    "wording",
    "route",
    "steps",
    "values",
    "question",
    "no call",
    "not asked for",
]


def mean_by_stage(traces: Sequence[Trace | None]) -> dict[str, float]:
    times = [trace.time_by_stage() for trace in traces if trace]
    stages = dict.fromkeys(stage for one in times for stage in one)
    return {stage: sum(one.get(stage, 0.0) for one in times) / len(times) for stage in stages}


class Latency(BaseModel):
    mean_ms: float = 0.0
    median_ms: float = 0.0
    p95_ms: float = 0.0

    @classmethod
    def of(cls, times_ms: Sequence[float]) -> "Latency":
        if not times_ms:
            return cls()
        median, p95 = np.percentile(times_ms, [50, 95])
        return cls(mean_ms=float(np.mean(times_ms)), median_ms=float(median), p95_ms=float(p95))

    def __str__(self) -> str:
        return (
            f"mean {self.mean_ms:.1f} ms, median {self.median_ms:.1f} ms, p95 {self.p95_ms:.1f} ms"
        )


class Timing(NamedTuple):
    """Of one streamed reply."""

    first_ms: float
    sentence_ms: float  # until the first sentence is whole
    final_ms: float
    tokens: int = 0
    generation_ms: float = 0.0

    @classmethod
    def of(cls, pieces: Iterable[str]) -> "Timing":
        """Each piece that is not empty counts as a token."""
        started = time.perf_counter()
        arrivals = [((time.perf_counter() - started) * 1000, piece) for piece in pieces if piece]
        final = (time.perf_counter() - started) * 1000
        if not arrivals:
            return cls(final, final, final)
        times, texts = zip(*arrivals, strict=True)
        opening = "".join(sentences("".join(texts))[:1])
        whole = (ms for ms, text in zip(times, accumulate(texts), strict=True) if opening in text)
        return cls(times[0], next(whole), final, len(times), final - times[0])


class Score(BaseModel):
    right: int = 0
    total: int = 0

    @classmethod
    def of(cls, outcomes: Sequence[bool]) -> "Score":
        return cls(right=sum(outcomes), total=len(outcomes))

    @property
    def share(self) -> float:
        return self.right / self.total if self.total else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval."""
        if not self.total:
            return 0.0, 1.0
        pull = 1.96**2 / self.total
        spread = math.sqrt(pull * self.share * (1 - self.share) + pull**2 / 4)
        low, high = ((self.share + pull / 2 + side * spread) / (1 + pull) for side in (-1, 1))
        return max(0.0, low), min(1.0, high)

    def __str__(self) -> str:
        return f"{self.right} of {self.total} ({self.share:.1%})"


class Failure(BaseModel):
    """One entry of the error map."""

    cause: Cause
    where: str  # the script, scenario or row
    said: str
    expected: str
    got: str
    trace: Trace | None = None
    why: str = ""  # where there is no trace


class RouteFigures(BaseModel):
    precision: float
    recall: float
    f1: float
    support: int


class RoutingRun(BaseModel):
    method: str
    count: int
    accuracy: float
    interval: tuple[float, float]
    macro_precision: float
    macro_recall: float
    macro_f1: float
    routes: dict[str, RouteFigures]
    confusion: dict[str, dict[str, int]]  # expected, then answered; "none" is no service
    invalid: int
    timed_out: int
    decided_by: dict[str, int]
    latency: Latency
    failures: list[Failure]


class MemoryRun(BaseModel):
    method: str
    recall: Score
    by_kind: dict[str, Score]
    writes_recognised: Score
    leaks: int  # turns that went to a service
    latency: Latency
    stage_ms: dict[str, float]  # the mean for a turn
    failures: list[Failure]


class TaskRun(BaseModel):
    configuration: str
    completed: Score
    by_kind: dict[str, Score]
    plans_right_first_time: Score
    repairs: int
    invalid_calls: int  # actions run with a wrong or unconfirmed value, or unasked
    turns_to_finish: float
    recovered: Score
    latency: Latency
    stage_ms: dict[str, float]
    peak_memory_mb: float
    cpu_percent: float  # of one core
    completion_by_repeat: list[float]
    mean_latency_by_repeat_ms: list[float]
    replies_that_varied: int
    failures: list[Failure]


class CommandRun(BaseModel):
    examples: str  # marked or plain
    right: Score  # at once, or after a yes
    right_at_once: Score
    right_after_yes: Score
    wrong: Score
    not_acted_on: Score
    slot_f1: float
    latency: Latency  # of each case's first turn
    stage_ms: dict[str, float]
    outcomes: dict[int, str]  # by the case's index
    failures: list[Failure]


class Table(BaseModel):
    title: str
    columns: list[str]
    rows: list[list[Any]]


class Evaluation(BaseModel):
    """One command's results. Only the lists that the command fills are not empty."""

    title: str
    setting: dict[str, str] = {}  # such as the model and the hardware
    warnings: list[str] = []
    is_a_sequence: bool = False  # one failure may cause the next, so their order is kept
    routing: list[RoutingRun] = []
    memory: list[MemoryRun] = []
    tasks: list[TaskRun] = []
    commands: list[CommandRun] = []
    tables: list[Table] = []
    stage_ms: dict[str, dict[str, float]] = {}  # further time bars, by their name
    failures: list[Failure] = []  # beside those of the runs
