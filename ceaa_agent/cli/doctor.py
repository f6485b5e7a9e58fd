"""`ceaa doctor`."""

import contextlib
import json
import os
import shutil
import sqlite3
import subprocess
import sys
from collections.abc import Callable
from importlib.metadata import version
from typing import NamedTuple

import click
import psutil

from ceaa_agent.cli import options as shared
from ceaa_agent.cli.files import agent_encoding
from ceaa_agent.model.addresses import is_loopback
from ceaa_agent.model.agent import load_agent
from ceaa_agent.model.data_directory import MEMORY, data_dir_of
from ceaa_agent.model.errors import CeaaError
from ceaa_agent.model.paths import agent_path
from ceaa_agent.model.settings import AUTO, NONE, SlmSettings, VisionSettings, VoiceSettings
from ceaa_agent.model.speech import RATE
from ceaa_agent.ros.network import SEEING_REMEDY
from ceaa_agent.ros.topology import VISION, VOICE, GraphOptions
from ceaa_agent.slm import catalogue
from ceaa_agent.slm.hardware import gpu_is_locked, has_nvidia_gpu, is_jetson, offline_cores
from ceaa_agent.vision import catalogue as vision_catalogue

LOW_DISK_BYTES = 200 << 20
_COLOURS = {"ok": "green", "warning": "yellow", "problem": "red"}


class Finding(NamedTuple):
    level: str
    text: str
    remedy: str = ""


def _ros(_options: GraphOptions) -> Finding:
    from ceaa_agent.ros.about import distribution

    return Finding(
        "ok", f"{distribution()} on Python {sys.version.split()[0]}, with the interfaces built"
    )


def _middleware(_options: GraphOptions) -> Finding:
    from ceaa_agent.ros.about import middleware

    if "fastrtps" in middleware():
        return Finding("ok", middleware())
    text = f"{middleware()}, which is kept on the device by ROS_LOCALHOST_ONLY alone"
    return Finding(
        "warning", text, "Check the network line with the agent running, or use rmw_fastrtps_cpp."
    )


def _network(options: GraphOptions) -> Finding:
    """Looks at the sockets that the running nodes really have."""
    nodes, exposed = 0, set()
    for process in psutil.process_iter(["cmdline"]):
        words = process.info["cmdline"] or []
        if f"__ns:=/{options.namespace.strip('/')}" in words and "ceaa_agent" in " ".join(words):
            with contextlib.suppress(psutil.Error):
                sockets = process.net_connections("inet")
                exposed |= {
                    f"{s.laddr.ip}:{s.laddr.port}"
                    for s in sockets
                    if s.laddr and not is_loopback(s.laddr.ip)
                }
                nodes += 1
    if exposed:
        remedy = "DDS trusts its network. Start with network local, or secure it with SROS 2."
        return Finding(
            "warning", f"open to the network on {', '.join(sorted(exposed)[:6])}", remedy
        )
    return Finding(
        "ok",
        f"{nodes} running nodes, all on loopback"
        if nodes
        else "no node is running, so no socket is open",
    )


def _gpu(options: GraphOptions) -> Finding:
    from ceaa_agent.slm.weights import gpu_available

    if gpu_available():
        return Finding("ok", "llama.cpp offloads to the GPU")
    if not has_nvidia_gpu() and _slm_settings(options).gpu != "required":
        return Finding("ok", "no GPU; the model runs on the CPU")
    if gpu_is_locked():
        remedy = "Run: sudo usermod -aG video,render $USER, and log in again."
        return Finding("problem", "THE GPU IS NOT USED: this user may not open it", remedy)
    flags = "-DGGML_CUDA=on" + " -DCMAKE_CUDA_ARCHITECTURES=87" * is_jetson()
    remedy = (
        f'CUDACXX=/usr/local/cuda/bin/nvcc CMAKE_ARGS="{flags}" pip install --force-reinstall '
        f"--no-cache-dir --no-deps llama-cpp-python=={version('llama-cpp-python')}"
    )
    return Finding(
        "problem", "THE GPU IS NOT USED: llama.cpp has no CUDA, or finds no device", remedy
    )


def _slm_settings(options: GraphOptions) -> SlmSettings:
    from ceaa_agent.ros.parameters import settings_of

    return settings_of(SlmSettings, "slm", options)


def _model(options: GraphOptions) -> Finding:
    from ceaa_agent.slm.engine import memory_needed

    settings = _slm_settings(options)
    needed, free = memory_needed(settings), psutil.virtual_memory().available
    text = (
        f"{catalogue.model_path(settings.model).name} needs about {needed >> 20} MB; "
        f"{free >> 20} MB are free"
    )
    remedy = "Unless it is already loaded, take a smaller model or lower context_tokens."
    return Finding("ok", text) if needed < free else Finding("warning", text, remedy)


def _agent(options: GraphOptions) -> Finding:
    agent = load_agent(agent_path(options.agent))
    catalogue.encoder_weights(agent.encoder)
    catalogue.parser_base()
    catalogue.judge_base()
    text = f"{agent.name}, {len(agent.routes)} routes, {agent.encoder} encoder"
    remote = [name for name, route in agent.routes.items() if route.backend.allow_remote]
    if remote:
        return Finding(
            "warning",
            f"{text}; may call off the device: {', '.join(remote)}",
            "Remove allow_remote to forbid it.",
        )
    return Finding("ok", text)


def _runtimes(options: GraphOptions) -> Finding:
    """In processes of their own, since a runtime that does not suit the CPU may abort."""
    encoder = load_agent(agent_path(options.agent)).encoder
    trials = {
        "llama.cpp": (
            "weights as w; w.gpu_available()",
            "Build llama-cpp-python again, on this device.",
        ),
        "the encoder": (
            f"encoder as e; e.SentenceEncoder({encoder!r}).encode(['a'])",
            "On a Jetson, ONNX Runtime can abort unless the power mode has all cores on.",
        ),
    }
    for name, (program, remedy) in trials.items():
        command = [
            sys.executable,
            "-c",
            f"import sys; del sys.path[0]; import ceaa_agent.slm.{program}",
        ]
        done = subprocess.run(command, capture_output=True, text=True)
        if done.returncode:
            cause = done.stderr.strip().rpartition("\n")[2]
            is_killed = done.returncode < 0
            return Finding(
                "problem",
                f"{name} ended with {done.returncode}: {cause}",
                remedy if is_killed else "",
            )
    if is_jetson() and (cores := offline_cores()):
        remedy = "ONNX Runtime can then abort. Choose a power mode with all cores, by nvpmodel."
        return Finding("warning", f"they load, but the cores {cores} are offline", remedy)
    return Finding("ok", "llama.cpp and the encoder load")


def _peers(options: GraphOptions) -> Finding:
    from ceaa_agent.ros.client import Client
    from ceaa_agent.ros.sighting import unseen

    agent = load_agent(agent_path(options.agent))
    with Client(options.namespace, network=options.network) as client:
        missing = unseen(client.node, agent)
    if not missing:
        return Finding("ok", "each service, action, server and input that the agent names is seen")
    return Finding("warning", f"cannot see {', '.join(missing)}", SEEING_REMEDY)


def _database(options: GraphOptions) -> Finding:
    from ceaa_agent.memory.storage.database import stored_revision

    path = data_dir_of(load_agent(agent_path(options.agent)), options.data_dir) / MEMORY
    folder = next(parent for parent in path.parents if parent.exists())
    if not os.access(folder, os.W_OK):
        return Finding(
            "problem", f"{folder} cannot be written", "Change its owner, or pass --data-dir."
        )
    if shutil.disk_usage(folder).free < LOW_DISK_BYTES:
        return Finding("problem", f"the disk of {folder} is nearly full", "Free some space.")
    if not path.exists():
        return Finding("ok", f"{path} will be made at the first start")
    try:
        with contextlib.closing(
            sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)
        ) as connection:
            revision = stored_revision(connection, path)
            verdict = connection.execute("PRAGMA quick_check").fetchone()[0]
    except sqlite3.Error as error:
        verdict = str(error)
    if verdict != "ok":
        return Finding(
            "problem",
            f"{path}: {verdict}",
            "Stop the agent, move the file aside, and restore a backup.",
        )
    return Finding("ok", f"{path} is sound, in format {revision}")


def _voice(options: GraphOptions) -> Finding:
    from ceaa_agent.ros.parameters import settings_of
    from ceaa_agent.voice import catalogue as voices
    from ceaa_agent.voice.devices import Microphone, Speaker

    agent = load_agent(agent_path(options.agent))
    settings = settings_of(VoiceSettings, VOICE, options)
    if not voices.is_set_up(agent, settings):
        return Finding("problem", "its extra or a model is missing", "Run: ceaa setup --voice")
    openers: list[tuple[str, Callable[[str], Microphone | Speaker]]] = [
        (settings.microphone, lambda name: Microphone(name, lambda _audio: None)),
        (settings.speaker, lambda name: Speaker(name, RATE)),
    ]
    for name, open_device in openers:
        try:
            if name != NONE:
                open_device("" if name == AUTO else name).close()
        except CeaaError as error:
            remedy = "Set the parameters microphone and speaker. The topics need neither."
            return Finding("warning" if name == AUTO else "problem", str(error), remedy)
    return Finding("ok", "its models are here, and its devices open")


def _vision(options: GraphOptions) -> Finding:
    from ceaa_agent.ros.parameters import settings_of

    if not vision_catalogue.is_set_up(settings_of(VisionSettings, VISION, options)):
        return Finding("problem", "its extra or a model is missing", "Run: ceaa setup --vision")
    return Finding("ok", "its models are here")


CHECKS: dict[str, Callable[[GraphOptions], Finding]] = {
    "ROS": _ros,
    "middleware": _middleware,
    "network": _network,
    "GPU": _gpu,
    "model": _model,
    "agent": _agent,
    "runtimes": _runtimes,
    "peers": _peers,
    "database": _database,
}


def _run(check: Callable[[GraphOptions], Finding], options: GraphOptions) -> Finding:
    try:
        return check(options)
    except CeaaError as error:  # its message holds the remedy
        return Finding("problem", str(error))
    except (ImportError, OSError, RuntimeError) as error:
        return Finding("problem", str(error), "Source ROS 2 and the workspace, or run: make setup")


@click.command()
@shared.as_json
@agent_encoding
@shared.graph_options(
    "agent", "model", "data_dir", "namespace", "network", "params_file", "voice", "vision"
)
def doctor(options: GraphOptions, as_json: bool) -> None:
    """Check ROS, the network, the GPU, models, peers and the database. Exits 1 on a problem."""
    checks = CHECKS | ({"voice": _voice} if options.voice else {})
    checks |= {"vision": _vision} if options.vision else {}
    findings = {name: _run(check, options) for name, check in checks.items()}
    if as_json:
        click.echo(json.dumps({name: finding._asdict() for name, finding in findings.items()}))
    for name, (level, text, remedy) in findings.items() if not as_json else ():
        click.echo(f"{click.style(f'{level:8}', fg=_COLOURS[level])}{name:11}{text}")
        if remedy:
            click.echo(f"{'':19}{remedy}")
    sys.exit(any(finding.level == "problem" for finding in findings.values()))
