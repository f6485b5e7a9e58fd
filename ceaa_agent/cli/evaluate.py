"""`ceaa eval`."""

import contextlib
import dataclasses
import functools
import shutil
import signal
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import click

from ceaa_agent.cli import evaluate_memory, evaluate_vision
from ceaa_agent.cli import options as shared
from ceaa_agent.cli.evaluation_options import (
    GRAPH,
    HALVES,
    half_option,
    in_passes,
    method_option,
    passes_option,
    protect,
    reported,
    resume_option,
    sample_option,
    tell,
)
from ceaa_agent.cli.files import agent_encoding, file_encoding
from ceaa_agent.evaluation.results import Evaluation
from ceaa_agent.evaluation.running import Checkpoint, private_graph, sample, setting
from ceaa_agent.evaluation.suites import commands as command_runs
from ceaa_agent.evaluation.suites import dialogues as dialogue_runs
from ceaa_agent.evaluation.suites import routing as routing_scoring
from ceaa_agent.evaluation.suites import tasks as task_scoring
from ceaa_agent.evaluation.suites import timelines as timeline_runs
from ceaa_agent.evaluation.suites.command_cases import read_commands, without_marks
from ceaa_agent.evaluation.suites.dialogue_cases import DialogueFile, read_dialogues
from ceaa_agent.evaluation.suites.scripts import read_scripts
from ceaa_agent.evaluation.suites.timeline_scripts import read_timelines
from ceaa_agent.model.agent import load_agent, read_labelled_rows
from ceaa_agent.model.errors import BadInput, Unavailable
from ceaa_agent.model.paths import agent_path
from ceaa_agent.model.settings import VoiceSettings
from ceaa_agent.ros.client import Client
from ceaa_agent.ros.network import FOUND_WITHIN_S
from ceaa_agent.ros.parameters import settings_of
from ceaa_agent.ros.topology import VOICE, GraphOptions
from ceaa_agent.voice import catalogue as voice_catalogue


@click.group()
def evaluate() -> None:
    """Measure routing, commands, dialogues, memory, documents, tasks, speech, speed and more."""
    # An exit removes the private graph's folder, which the default action would leave.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))


@contextlib.contextmanager
def _routing_graph(options: GraphOptions, *, own: bool) -> Iterator[tuple[Client, dict[str, str]]]:
    """Routing changes nothing, so a running graph serves, unless an option asks for another."""
    if not own and not any(getattr(options, name) for name in GRAPH):
        with Client(options.namespace) as client:
            deadline = time.monotonic() + FOUND_WITHIN_S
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
@method_option("cascade", "encoder", "slm", "keywords", "json")
@click.option("--timeout", default=60.0, show_default=True, help="Seconds for one answer.")
@passes_option
@file_encoding
@sample_option
@resume_option
@reported
@shared.graph_options("namespace", *GRAPH)
def routing(
    options: GraphOptions,
    file: Path,
    methods: tuple[str, ...],
    timeout: float,
    passes: bool,
    encoding: str,
    count: int,
    resume: Path | None,
) -> Evaluation:
    """Score routing on a CSV with the columns user_message and expected_route."""
    protect(options, file)
    rows = sample(read_labelled_rows(file, encoding=encoding), count)
    checkpoint = Checkpoint(resume, options, rows)
    with _routing_graph(options, own=passes) as (client, described):
        evaluation = Evaluation(title=f"Routing on {file.name}", setting=described)
        routes = [route.name for route in client.describe().routes]
        evaluation.warnings = routing_scoring.unknown_labels([row[2] for row in rows], routes)
        for method in methods:
            # This evaluates the cached prefix, which the cascade would not do for so easy a text.
            with contextlib.suppress(Unavailable):
                client.route("Hello.", method=method.replace("cascade", "slm"), timeout_s=600)
            ask = functools.partial(client.route, method=method, timeout_s=timeout)
            score_row = functools.partial(routing_scoring.route_one, ask)
            done = checkpoint.each(method, rows, score_row, routing_scoring.Routed)
            evaluation.routing.append(routing_scoring.score(method, done))
    if passes:
        evaluation.tables.append(in_passes(options, evaluation.routing))
    return evaluation


@evaluate.command()
@click.argument("file", type=Path)
@click.option("--plain", is_flag=True, help="Take the marks out of the examples.")
@half_option("--cases", "By their index, which starts at 0.")
@file_encoding
@sample_option
@resume_option
@reported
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
    protect(options, file)
    given = read_commands(file, encoding=encoding)
    agent = without_marks(given.agent) if plain else given.agent
    cases = sample(list(enumerate(given.cases))[HALVES[half]], count)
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
@method_option("agent", "tools")
@file_encoding
@sample_option
@resume_option
@reported
@shared.graph_options("model", "routing_model", "params_file")
def dialogues(
    options: GraphOptions,
    file: Path,
    methods: tuple[str, ...],
    encoding: str,
    count: int,
    resume: Path | None,
) -> Evaluation:
    """Score conversations, on YAML with an agent, a world and dialogues."""
    protect(options, file)
    given = read_dialogues(file, encoding=encoding)
    chosen = sample(list(enumerate(given.dialogues)), count)
    checkpoint = Checkpoint(resume, options, given, count)
    evaluation = Evaluation(title=f"Dialogues in {file.name}", setting=setting(options))
    for method in methods:
        speaking = dialogue_runs.graph_speaker if method == "agent" else _tool_caller
        with speaking(given, options) as speaker:
            play = functools.partial(dialogue_runs.play, speaker)
            played = checkpoint.each(method, chosen, play, dialogue_runs.Played)
        evaluation.tables.append(dialogue_runs.score(f"Dialogues: {method}", played))
        evaluation.failures += [
            failure.model_copy(update={"where": f"{method}, {failure.where}"})
            for one in played
            for failure in one.failures
        ]
    return evaluation


@contextlib.contextmanager
def _tool_caller(file: DialogueFile, options: GraphOptions) -> Iterator[dialogue_runs.Speaker]:
    from ceaa_agent.evaluation.baselines import bare_library, tool_calling

    with bare_library.bare_model(options, tool_calling.CONTEXT_TOKENS) as model:
        yield tool_calling.ToolCaller(model, file)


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
@sample_option
@resume_option
@reported
@shared.graph_options(*GRAPH)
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
    protect(options, *files, *(agent_path(suite.agent) for suite in suites))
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
@sample_option
@resume_option
@reported
@shared.graph_options(*GRAPH)
def timelines(
    options: GraphOptions, files: tuple[Path, ...], encoding: str, count: int, resume: Path | None
) -> Evaluation:
    """Run scripts with several users, slow actions and a moving clock. No backend is called."""
    suites = [read_timelines(file, encoding=encoding) for file in files]
    protect(options, *files, *(agent_path(suite.agent) for suite in suites))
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
    help="llama.cpp's server, which is also timed if it is there.",
)
@click.option(
    "--users", default=20, type=click.IntRange(0, 30), show_default=True, help="Who speak at once."
)
@agent_encoding
@reported
@shared.graph_options(*GRAPH)
def speed(options: GraphOptions, rounds: int, server: str, users: int) -> Evaluation:
    """Time each kind of turn, against the bare library, and measure the footprint."""
    from ceaa_agent.evaluation.suites.speed import measure_speed

    protect(options, Path(shutil.which(server) or server))
    return measure_speed(options, rounds=rounds, server=server, users=users)


@evaluate.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--snr", "snr_db", default=12.0, show_default=True, help="Speech above noise, in dB.")
@click.option(
    "--quiet-minutes",
    default=10.0,
    type=click.FloatRange(0, 600),
    show_default=True,
    help="Of silence and noise.",
)
@click.option("--barge-ins", default=5, type=click.IntRange(0), show_default=True)
@half_option("--cases", "Half the cases, by their index from 0.")
@file_encoding
@sample_option
@resume_option
@reported
@shared.graph_options(*GRAPH)
def speech(
    options: GraphOptions,
    folder: Path,
    snr_db: float,
    quiet_minutes: float,
    barge_ins: int,
    half: str,
    encoding: str,
    count: int,
    resume: Path | None,
) -> Evaluation:
    """Score spoken commands. FOLDER holds agent.json, cases.jsonl, and perhaps a WAV of noise."""
    own = dataclasses.replace(
        options, agent=options.agent or str(folder / "agent.json"), voice=True
    )
    protect(own, *folder.rglob("*.wav"), folder / "cases.jsonl")
    agent = load_agent(agent_path(own.agent))
    voice_catalogue.set_up(agent, settings_of(VoiceSettings, VOICE, own), tell)
    from ceaa_agent.evaluation.suites import speech_cases
    from ceaa_agent.evaluation.suites.speech import Trial, measure_speech

    every = speech_cases.read_cases(folder, encoding=encoding)
    cases = sample(list(enumerate(every))[HALVES[half]], count)
    noise = speech_cases.find_noise(folder, every)
    trial = Trial(folder, cases, noise, snr_db, quiet_minutes * 60, barge_ins)
    evaluation = measure_speech(own, trial, Checkpoint(resume, own, agent, cases, snr_db))
    evaluation.setting["cases"] = half
    return evaluation


for command in (
    evaluate_memory.memory,
    evaluate_memory.documents,
    evaluate_memory.locomo,
    evaluate_vision.vision,
):
    evaluate.add_command(command)
