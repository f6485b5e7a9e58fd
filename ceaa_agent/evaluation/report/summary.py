"""An evaluation as text for a terminal."""

from collections import Counter
from collections.abc import Sequence

from ceaa_agent.evaluation.results import (
    CommandRun,
    Evaluation,
    Failure,
    MemoryRun,
    RoutingRun,
    TaskRun,
)

MAX_MATRIX = 20


def table(columns: Sequence[str], rows: Sequence[Sequence[object]]) -> list[str]:
    cells = [
        [
            f"{c:.3g}"
            if isinstance(c, float) and c < 100
            else f"{c:.0f}"
            if isinstance(c, float)
            else str(c)
            for c in row
        ]
        for row in (columns, *rows)
    ]
    widths = [max(len(row[index]) for row in cells) for index in range(len(columns))]
    return ["  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]


def _stages(times: dict[str, float]) -> str:
    return ", ".join(f"{stage} {ms:.1f}" for stage, ms in times.items())


def _error_map(failures: Sequence[Failure]) -> list[str]:
    causes = Counter(failure.cause for failure in failures).most_common()
    return [
        f"  error map: {', '.join(f'{cause} {count}' for cause, count in causes) or 'no failure'}"
    ]


def _routing(run: RoutingRun) -> list[str]:
    low, high = run.interval
    lines = [
        f"{run.method}: accuracy {run.accuracy:.2%} (95% interval {low:.1%} to {high:.1%}) "
        f"on {run.count}",
        f"  macro precision {run.macro_precision:.3f}, recall {run.macro_recall:.3f}, F1 "
        f"{run.macro_f1:.3f}",
        f"  invalid {run.invalid}, timed out {run.timed_out}, decided by {run.decided_by}",
        f"  latency {run.latency}",
        "",
        *table(
            ["", "route", "precision", "recall", "F1", "support"],
            [
                [n, name, r.precision, r.recall, r.f1, r.support]
                for n, (name, r) in enumerate(run.routes.items(), 1)
            ],
        ),
        "",
    ]
    answers = list(
        dict.fromkeys([*run.confusion, *(a for given in run.confusion.values() for a in given)])
    )
    if len(answers) > MAX_MATRIX:
        pairs = [
            (e, a, n) for e, given in run.confusion.items() for a, n in given.items() if a != e
        ]
        worst = sorted(pairs, key=lambda pair: -pair[2])[:MAX_MATRIX]
        return lines + table(["confusion: expected", "answered", "count"], worst)
    heads = [str(n) if name in run.confusion else name for n, name in enumerate(answers, 1)]
    rows = [[name, *(given.get(a, ".") for a in answers)] for name, given in run.confusion.items()]
    return lines + table(["confusion: expected \\ answered", *heads], rows)


def _memory(run: MemoryRun) -> list[str]:
    return [
        f"{run.method}: recalled {run.recall}",
        f"  writes recognised {run.writes_recognised}, leaks to services {run.leaks}",
        f"  latency {run.latency}",
        *[f"  ms by stage: {_stages(run.stage_ms)}"] * bool(run.stage_ms),
        *_error_map(run.failures),
        *table(["kind", "recalled"], list(run.by_kind.items())),
    ]


def _tasks(run: TaskRun) -> list[str]:
    repeats = zip(run.completion_by_repeat, run.mean_latency_by_repeat_ms, strict=True)
    return [
        f"{run.configuration}: completed {run.completed}",
        f"  plans right first time {run.plans_right_first_time}, repairs {run.repairs}",
        f"  invalid calls {run.invalid_calls}, turns to finish {run.turns_to_finish:.1f}, "
        f"recovered {run.recovered}",
        f"  latency {run.latency}",
        f"  ms by stage: {_stages(run.stage_ms)}",
        f"  peak memory {run.peak_memory_mb:.0f} MB, CPU {run.cpu_percent:.0f}% of a core",
        f"  repeats: {'; '.join(f'{share:.0%} at {ms:.0f} ms' for share, ms in repeats)}"
        f"; replies that varied {run.replies_that_varied}",
        *_error_map(run.failures),
    ]


def _commands(run: CommandRun) -> list[str]:
    lines = [
        f"{run.examples} examples: right {run.right}",
        f"  right at once {run.right_at_once}, right after a yes {run.right_after_yes}",
        f"  wrong {run.wrong}, not acted on {run.not_acted_on}",
        f"  slot F1 {run.slot_f1:.3f}",
        f"  command turn {run.latency}",
        f"  ms by stage: {_stages(run.stage_ms)}",
        *_error_map(run.failures),
    ]
    return lines + _failures(run.failures)


def _failures(failures: Sequence[Failure]) -> list[str]:
    lines = []
    for failure in sorted(failures, key=lambda one: one.cause):
        lines += [
            "",
            f"  {failure.cause} ({failure.where}): {failure.said}",
            f"    expected  {failure.expected}",
            f"    got       {failure.got}",
        ]
    return lines


def summarise(evaluation: Evaluation) -> str:
    blocks = [
        [
            evaluation.title
            + "".join(f"; {key} {value}" for key, value in evaluation.setting.items())
        ]
    ]
    blocks += [
        *map(_routing, evaluation.routing),
        *map(_memory, evaluation.memory),
        *map(_tasks, evaluation.tasks),
        *map(_commands, evaluation.commands),
    ]
    blocks += [[one.title, *table(one.columns, one.rows)] for one in evaluation.tables]
    if evaluation.failures:
        blocks.append(_error_map(evaluation.failures) + _failures(evaluation.failures))
    if evaluation.stage_ms:
        blocks.append(
            [
                f"{name}, ms by stage: {_stages(times)}"
                for name, times in evaluation.stage_ms.items()
            ]
        )
    return "\n\n".join("\n".join(block) for block in blocks)
