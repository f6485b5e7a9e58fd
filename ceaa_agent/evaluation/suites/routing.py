"""Scores a routing method on labelled sentences."""

import time
from collections import Counter
from collections.abc import Callable, Sequence

from pydantic import BaseModel

from ceaa_agent.evaluation.results import Failure, Latency, RouteFigures, RoutingRun, Score
from ceaa_agent.model.errors import BadInput, Unavailable
from ceaa_agent.model.turn import RouteAnswer

NONE, INVALID, TIMED_OUT = "none", "(invalid)", "(timed out)"


class Routed(BaseModel):
    text: str
    expected: str
    answered: str
    decided_by: str = ""
    latency_ms: float


def route_one(route: Callable[[str], RouteAnswer], row: tuple[str, str]) -> Routed:
    """The time is the caller's, so it includes the way through the graph."""
    text, expected = row
    started, decided_by = time.perf_counter(), ""
    try:
        answer = route(text)
        invalid = answer.label == "invalid" and not answer.route
        answered, decided_by = INVALID if invalid else answer.route or NONE, answer.decided_by
    except BadInput:
        answered = INVALID
    except Unavailable:
        answered = TIMED_OUT
    same = answered.casefold() == (expected or NONE).casefold()
    return Routed(
        text=text,
        expected=answered if same else expected or NONE,
        answered=answered,
        decided_by=decided_by,
        latency_ms=(time.perf_counter() - started) * 1000,
    )


def score(method: str, rows: Sequence[Routed]) -> RoutingRun:
    confusion: dict[str, Counter[str]] = {}
    for row in sorted(rows, key=lambda one: one.expected):
        confusion.setdefault(row.expected, Counter())[row.answered] += 1
    answers = Counter(row.answered for row in rows)
    routes = {}
    for name, given in confusion.items():
        precision, recall = given[name] / (answers[name] or 1), given[name] / given.total()
        f1 = 2 * precision * recall / (precision + recall or 1)
        routes[name] = RouteFigures(
            precision=precision, recall=recall, f1=f1, support=given.total()
        )
    right = Score.of([row.answered == row.expected for row in rows])
    return RoutingRun(
        method=method,
        count=len(rows),
        accuracy=right.share,
        interval=right.interval,
        macro_precision=sum(one.precision for one in routes.values()) / len(routes),
        macro_recall=sum(one.recall for one in routes.values()) / len(routes),
        macro_f1=sum(one.f1 for one in routes.values()) / len(routes),
        routes=routes,
        confusion={name: dict(given) for name, given in confusion.items()},
        invalid=answers[INVALID],
        timed_out=answers[TIMED_OUT],
        decided_by=Counter(row.decided_by for row in rows if row.decided_by),
        latency=Latency.of([row.latency_ms for row in rows]),
        failures=[
            Failure(
                cause="intent",
                where=f"row {number}",
                said=row.text,
                expected=row.expected,
                got=row.answered,
            )
            for number, row in enumerate(rows, 1)
            if row.answered != row.expected
        ],
    )
