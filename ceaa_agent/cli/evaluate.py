"""`ceaa eval`."""

import contextlib
import dataclasses
import functools
import json
import shutil
import signal
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import click

from ceaa_agent.cli import options as shared
from ceaa_agent.cli.files import agent_encoding, file_encoding, files_of, refuse_overwriting
from ceaa_agent.evaluation.report.summary import summarise
from ceaa_agent.evaluation.results import Evaluation
from ceaa_agent.evaluation.running import Checkpoint, TraceLog, private_graph, sample, setting
from ceaa_agent.evaluation.suites import commands as command_runs
from ceaa_agent.evaluation.suites import memory as memory_scoring
from ceaa_agent.evaluation.suites import routing as routing_scoring
from ceaa_agent.evaluation.suites import tasks as task_scoring
from ceaa_agent.evaluation.suites import timelines as timeline_runs
from ceaa_agent.evaluation.suites.command_cases import read_commands, without_marks
from ceaa_agent.evaluation.suites.scripts import read_scripts
from ceaa_agent.evaluation.suites.timeline_scripts import read_timelines
from ceaa_agent.model.agent import load_agent, read_labelled
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.paths import agent_path
from ceaa_agent.model.trace import Trace
from ceaa_agent.model.turn import Reply
from ceaa_agent.ros.client import Client
from ceaa_agent.ros.topology import GraphOptions

FIND_GRAPH_S = 4.0
_GRAPH = ("agent", "model", "routing_model", "params_file")
_HALVES = {"odd": slice(1, None, 2), "even": slice(0, None, 2), "all": slice(None)}
_sample = click.option(
    "--sample", "count", default=0, type=click.IntRange(0), help="Use this many, evenly spaced."
)
_resume = click.option("--resume", type=Path, help="Keep progress in this file, and go on from it.")


@click.group()
def evaluate() -> None:
    """Measure routing, commands, memory, tasks, timelines and speed through the graph."""
    # An exit removes the private graph's folder, which the default action would leave.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))


def _reported(command: Callable[..., Evaluation]) -> shared.Command:
    @shared.as_json
    @click.option(
        "--report",
        type=click.Path(dir_okay=False, writable=True, path_type=Path),
        help="Write an HTML page.",
    )
    @functools.wraps(command)
    def run(as_json: bool, report: Path | None, **given: Any) -> None:
        if report and not report.absolute().parent.is_dir():
            raise BadInput(f"{report}: its folder does not exist")
        evaluation = command(**given)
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


def _protect(options: GraphOptions, *inputs: Path) -> None:
    """Refuses a --report or a --resume that names an input, or the other."""
    given = click.get_current_context().params
    refuse_overwriting([given.get("resume"), given["report"]], [*inputs, *files_of(options)])


def _methods(*names: str) -> Callable[[shared.Command], shared.Command]:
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


@contextlib.contextmanager
def _routing_graph(options: GraphOptions) -> Iterator[tuple[Client, dict[str, str]]]:
    """Routing changes nothing, so a running graph serves, unless an option asks for another."""
    if not any(getattr(options, name) for name in _GRAPH):
        with Client(options.namespace) as client:
            deadline = time.monotonic() + FIND_GRAPH_S
            while not client.peers["think_router"].present and time.monotonic() < deadline:
                time.sleep(0.02)
            if client.peers["think_router"].present:
                client.wait_until_ready()
                yield (
                    client,
                    setting(options) | {"model": f"that of the graph in /{options.namespace}"},
                )
                return
    with private_graph(options) as (_, client):
        yield client, setting(options)


@evaluate.command()
@click.argument("file", type=Path)
@_methods("cascade", "encoder", "slm", "keywords", "json")
@click.option("--timeout", default=60.0, show_default=True, help="Seconds for one answer.")
@file_encoding
@_sample
@_resume
@_reported
@shared.graph_options("namespace", *_GRAPH)
def routing(
    options: GraphOptions,
    file: Path,
    methods: tuple[str, ...],
    timeout: float,
    encoding: str,
    count: int,
    resume: Path | None,
) -> Evaluation:
    """Score routing on a CSV with the columns user_message and expected_route."""
    _protect(options, file)
    rows = sample(read_labelled(file, encoding=encoding), count)
    checkpoint = Checkpoint(resume, options, rows)
    with _routing_graph(options) as (client, described):
        evaluation = Evaluation(title=f"Routing on {file.name}", setting=described)
        for method in methods:
            client.route("Hello.", method=method, timeout_s=600)  # evaluates the cached prefix
            ask = functools.partial(client.route, method=method, timeout_s=timeout)
            score_row = functools.partial(routing_scoring.route_one, ask)
            done = checkpoint.each(method, rows, score_row, routing_scoring.Routed)
            evaluation.routing.append(routing_scoring.score(method, done))
    return evaluation


@evaluate.command()
@click.argument("file", type=Path)
@click.option("--plain", is_flag=True, help="Take the marks out of the examples.")
@click.option(
    "--cases",
    "half",
    type=click.Choice(list(_HALVES)),
    default="all",
    show_default=True,
    help="By their index, which starts at 0.",
)
@file_encoding
@_sample
@_resume
@_reported
@shared.graph_options("model", "routing_model", "params_file")
def commands(
    options: GraphOptions,
    file: Path,
    plain: bool,
    half: str,
    encoding: str,
    count: int,
    resume: Path | None,
) -> Evaluation:
    """Score the calls that commands lead to, on JSON with an agent and cases."""
    _protect(options, file)
    given = read_commands(file, encoding=encoding)
    agent = without_marks(given.agent) if plain else given.agent
    cases = sample(list(enumerate(given.cases))[_HALVES[half]], count)
    if not cases:
        raise BadInput(f"{file}: no case has an {half} index")
    checkpoint = Checkpoint(resume, options, agent, cases)
    with command_runs.player_for(agent, options) as player:
        played = checkpoint.each("commands", cases, player.play, command_runs.Played)
    return Evaluation(
        title=f"Commands in {file.name}",
        setting=setting(options) | {"cases": half},
        commands=[command_runs.score("plain" if plain else "marked", played)],
    )


@evaluate.command()
@click.argument("file", type=Path)
@_methods("managed", "paper")
@file_encoding
@_sample
@_resume
@_reported
@shared.graph_options(*_GRAPH)
def memory(
    options: GraphOptions,
    file: Path,
    methods: tuple[str, ...],
    encoding: str,
    count: int,
    resume: Path | None,
) -> Evaluation:
    """Score memory on JSON Lines of scenarios, or of write and read pairs."""
    _protect(options, file)
    scenarios = sample(memory_scoring.read_scenarios(file, encoding=encoding), count)
    checkpoint = Checkpoint(resume, options, scenarios)
    evaluation = Evaluation(title=f"Memory on {file.name}", setting=setting(options))
    for method in methods:
        with private_graph(options) as (_, client):
            player = memory_scoring.Player(_memory_method(method, client, options), scenarios)
            done = checkpoint.each(method, scenarios, player.play, memory_scoring.Played)
        evaluation.memory.append(memory_scoring.score(method, scenarios, done))
    return evaluation


def _memory_method(method: str, client: Client, options: GraphOptions) -> memory_scoring.Say:
    traces = TraceLog(client)

    def say(text: str, user: str, session: str) -> tuple[Reply, Trace | None]:
        reply = client.say(text, user=user, session=session)
        return reply, traces.take(reply.turn_id)

    chosen: memory_scoring.Say = say
    if method == "paper":
        from ceaa_agent.evaluation.baselines.paper_way import PaperWay
        from ceaa_agent.slm.encoder import SentenceEncoder

        encoder = SentenceEncoder(load_agent(agent_path(options.agent)).encoder)
        chosen = PaperWay(client.model(), encoder).say
    for text in (
        "The rope is in the loft.",
        "The rope is in the cellar now.",
        "Where is the rope?",
    ):
        chosen(text, "warm-up", "warm-up")  # evaluates the cached prefixes
    return chosen


@evaluate.command()
@click.argument("files", type=Path, nargs=-1, required=True)
@click.option(
    "--configuration",
    "configurations",
    type=click.Choice(list(task_scoring.CONFIGURATIONS)),
    multiple=True,
    default=list(task_scoring.CONFIGURATIONS),
    help="May be repeated. By default, all four.",
)
@click.option("--repeats", default=3, type=click.IntRange(1), show_default=True)
@file_encoding
@_sample
@_resume
@_reported
@shared.graph_options(*_GRAPH)
def tasks(
    options: GraphOptions,
    files: tuple[Path, ...],
    configurations: tuple[str, ...],
    repeats: int,
    encoding: str,
    count: int,
    resume: Path | None,
) -> Evaluation:
    """Run scripted conversations, from YAML files or bags. No real backend is called."""
    suites = [read_scripts(file, encoding=encoding) for file in files]
    _protect(options, *files, *(agent_path(suite.agent) for suite in suites))
    checkpoint = Checkpoint(resume, options, suites, repeats, count)
    evaluation = Evaluation(
        title=f"Tasks in {', '.join(f.name for f in files)}", setting=setting(options)
    )
    for name in configurations:
        faculties, results = task_scoring.CONFIGURATIONS[name], []
        for number, suite in enumerate(suites, 1):
            own = dataclasses.replace(options, agent=options.agent or suite.agent)
            runs = [
                (script, repeat)
                for repeat in range(repeats)
                for script in sample(suite.scripts, count)
            ]
            with private_graph(own, think_router=faculties) as (graph, client):
                runner = task_scoring.Runner(
                    graph, client, suite, checks_kind=faculties["use_memory"]
                )
                results += checkpoint.each(
                    f"{name} {number}", runs, runner.run, task_scoring.ScriptResult
                )
        evaluation.tasks.append(task_scoring.score(name, results))
    return evaluation


@evaluate.command()
@click.argument("files", type=Path, nargs=-1, required=True)
@file_encoding
@_sample
@_resume
@_reported
@shared.graph_options(*_GRAPH)
def timelines(
    options: GraphOptions, files: tuple[Path, ...], encoding: str, count: int, resume: Path | None
) -> Evaluation:
    """Run scripts with several users, slow actions and a moving clock. No backend is called."""
    suites = [read_timelines(file, encoding=encoding) for file in files]
    _protect(options, *files, *(agent_path(suite.agent) for suite in suites))
    checkpoint, played = Checkpoint(resume, options, suites, count), []
    for number, suite in enumerate(suites, 1):
        scripts = sample(list(enumerate(suite.scripts)), count)
        with timeline_runs.stagehand_for(suite, options) as stagehand:
            played += checkpoint.each(
                f"file {number}", scripts, stagehand.play, timeline_runs.Played
            )
    return Evaluation(
        title=f"Timelines in {', '.join(file.name for file in files)}",
        setting=setting(options),
        tables=[timeline_runs.score(played)],
        failures=[one.failure for one in played if one.failure],
    )


@evaluate.command()
@click.option(
    "--rounds",
    default=3,
    type=click.IntRange(1),
    show_default=True,
    help="Of the mixed conversation.",
)
@click.option(
    "--server",
    default="llama-server",
    show_default=True,
    help="llama.cpp's server, to compare with.",
)
@agent_encoding
@_reported
@shared.graph_options(*_GRAPH)
def speed(options: GraphOptions, rounds: int, server: str) -> Evaluation:
    """Time each kind of turn, beside llama.cpp's own server, and measure the footprint."""
    from ceaa_agent.evaluation.suites.speed import measure_speed

    _protect(options, Path(shutil.which(server) or server))
    return measure_speed(options, rounds=rounds, server=server)
