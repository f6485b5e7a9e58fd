"""The options and the output that the commands of `ceaa eval` share."""

import functools
import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from ceaa_agent.cli import options as shared
from ceaa_agent.cli.files import files_of, refuse_overwriting
from ceaa_agent.evaluation.report.summary import summarise
from ceaa_agent.evaluation.results import Evaluation, MemoryRun, RoutingRun, Table
from ceaa_agent.model.errors import BadInput
from ceaa_agent.ros.topology import GraphOptions

GRAPH = ("agent", "model", "routing_model", "params_file")
HALVES = {"odd": slice(1, None, 2), "even": slice(0, None, 2), "all": slice(None)}
sample_option = click.option(
    "--sample", "count", default=0, type=click.IntRange(0), help="Use this many, evenly spaced."
)
resume_option = click.option(
    "--resume", type=Path, help="Keep progress in this file, and go on from it."
)
passes_option = click.option(
    "--passes", is_flag=True, help="Also give the mean time in bare passes of the model."
)


def tell(line: str) -> None:
    click.echo(line, err=True)


def reported(command: Callable[..., Evaluation]) -> shared.Command:
    @shared.as_json
    @shared.report
    @functools.wraps(command)
    def run(as_json: bool, report: Path | None, **given: Any) -> None:
        if report and not report.absolute().parent.is_dir():
            raise BadInput(f"{report}: its folder does not exist")
        evaluation = command(**given)
        if count := given.get("count"):
            evaluation.setting["sample"] = f"at most {count} of the file's cases, evenly spaced"
        for warning in evaluation.warnings:
            tell(f"Warning: {warning}")
        fields = evaluation.model_dump(mode="json")
        runs = fields["routing"] + fields["memory"] + fields["tasks"] + fields["commands"]
        # The figures of the last run also stand at the top, where a script looks for them.
        click.echo(
            json.dumps(fields | (runs[-1] if runs else {})) if as_json else summarise(evaluation)
        )
        if report:
            from ceaa_agent.evaluation.report.page import write_report

            write_report(evaluation, report)

    return run


def protect(options: GraphOptions, *inputs: Path) -> None:
    """Refuses a --report or a --resume that names an input, or the other."""
    given = click.get_current_context().params
    refuse_overwriting([given.get("resume"), given["report"]], [*inputs, *files_of(options)])


def half_option(name: str, meaning: str) -> Callable[[shared.Command], shared.Command]:
    choice = click.Choice(list(HALVES))
    return click.option(name, "half", type=choice, default="all", show_default=True, help=meaning)


def method_option(*names: str) -> Callable[[shared.Command], shared.Command]:
    choice = click.Choice(names, case_sensitive=False)
    return click.option(
        "--method",
        "methods",
        type=choice,
        multiple=True,
        default=names[:1],
        show_default=True,
        help="May be repeated.",
    )


def in_passes(options: GraphOptions, runs: Sequence[RoutingRun | MemoryRun]) -> Table:
    from ceaa_agent.evaluation.baselines.bare_library import bare_library

    with bare_library(options) as library:
        one = library.pass_ms()
    return Table(
        title="In bare passes",
        columns=["method", "mean, ms", "a bare pass, ms", "passes"],
        rows=[[run.method, run.latency.mean_ms, one, run.latency.mean_ms / one] for run in runs],
    )
