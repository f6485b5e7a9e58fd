"""The report's tables of figures."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ceaa_agent.evaluation.results import CommandRun, MemoryRun, RoutingRun, Table, TaskRun

MOST_CONFUSIONS = 15
Measures = Mapping[str, Callable[[Any], Any]]
_LATENCY: Measures = {
    "Mean latency (ms)": lambda run: run.latency.mean_ms,
    "Median latency (ms)": lambda run: run.latency.median_ms,
    "95th percentile (ms)": lambda run: run.latency.p95_ms,
}


def _side_by_side(names: Sequence[str], runs: Sequence[Any], measures: Measures) -> Table:
    rows = [[name, *map(measure, runs)] for name, measure in measures.items()]
    return Table(title="", columns=["", *names], rows=rows)


def _by_kind(runs: Sequence[MemoryRun] | Sequence[TaskRun]) -> Measures:
    def score(kind: str) -> Callable[[Any], Any]:
        return lambda run: run.by_kind.get(kind)

    return {f"– {kind}": score(kind) for run in runs for kind in run.by_kind}


def routing(runs: Sequence[RoutingRun]) -> Table:
    measures: Measures = {
        "Sentences": lambda run: run.count,
        "Accuracy": lambda run: f"{run.accuracy:.1%}",
        "95% interval": lambda run: "{:.1%} to {:.1%}".format(*run.interval),
        "Macro precision": lambda run: f"{run.macro_precision:.1%}",
        "Macro recall": lambda run: f"{run.macro_recall:.1%}",
        "Macro F1": lambda run: f"{run.macro_f1:.1%}",
        "Invalid answers": lambda run: run.invalid,
        "Timed out": lambda run: run.timed_out,
        "Decided by": lambda run: ", ".join(f"{who} {n}" for who, n in run.decided_by.items()),
        **_LATENCY,
    }
    return _side_by_side([run.method for run in runs], runs, measures)


def routes(run: RoutingRun) -> Table:
    rows = [
        [name, *(f"{share:.1%}" for share in (own.precision, own.recall, own.f1)), own.support]
        for name, own in run.routes.items()
    ]
    return Table(title="", columns=["Route", "Precision", "Recall", "F1", "Sentences"], rows=rows)


def confusions(run: RoutingRun) -> Table:
    rows: list[list[Any]] = [
        [expected, answered, count]
        for expected, row in run.confusion.items()
        for answered, count in row.items()
        if count and answered != expected
    ]
    rows.sort(key=lambda row: -row[2])
    columns = ["Expected", "Answered", "Times"]
    return Table(title="", columns=columns, rows=rows[:MOST_CONFUSIONS])


def memory(runs: Sequence[MemoryRun]) -> Table:
    measures: Measures = {
        "Recall": lambda run: run.recall,
        **_by_kind(runs),
        "Writes recognised": lambda run: run.writes_recognised,
        "Turns sent to a service": lambda run: run.leaks,
        **_LATENCY,
    }
    return _side_by_side([run.method for run in runs], runs, measures)


def commands(runs: Sequence[CommandRun]) -> Table:
    measures: Measures = {
        "Right": lambda run: run.right,
        "– at once": lambda run: run.right_at_once,
        "– after a yes": lambda run: run.right_after_yes,
        "Wrong": lambda run: run.wrong,
        "Not acted on": lambda run: run.not_acted_on,
        "Slot F1": lambda run: run.slot_f1,
        **_LATENCY,
    }
    return _side_by_side([f"{run.examples} examples" for run in runs], runs, measures)


def tasks(runs: Sequence[TaskRun]) -> Table:
    measures: Measures = {
        "Completed": lambda run: run.completed,
        **_by_kind(runs),
        "Plans right first time": lambda run: run.plans_right_first_time,
        "Repairs": lambda run: run.repairs,
        "Invalid calls": lambda run: run.invalid_calls,
        "Turns to finish": lambda run: run.turns_to_finish,
        "Recovered": lambda run: run.recovered,
        **_LATENCY,
        "Peak memory (MB)": lambda run: run.peak_memory_mb,
        "CPU (% of one core)": lambda run: run.cpu_percent,
        "Completion by repeat": lambda run: ", ".join(f"{x:.0%}" for x in run.completion_by_repeat),
        "Mean latency by repeat (ms)": lambda run: ", ".join(
            f"{x:.0f}" for x in run.mean_latency_by_repeat_ms
        ),
        "Replies that varied": lambda run: run.replies_that_varied,
    }
    return _side_by_side([run.configuration for run in runs], runs, measures)
