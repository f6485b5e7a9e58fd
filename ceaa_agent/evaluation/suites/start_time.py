"""Times `ceaa up` until it is ready, against loading the model and nothing else."""

import statistics
import subprocess
import sys
import tempfile
import time
import uuid

from ceaa_agent.model.errors import Unavailable
from ceaa_agent.model.settings import SlmSettings
from ceaa_agent.ros.topology import GraphOptions

REPEATS = 5
_CEAA = "from ceaa_agent.cli.main import main; main()"
_LOAD = """
import sys, time
from ceaa_agent.slm.engine import Engine, SlmSettings
started = time.perf_counter()
Engine(SlmSettings.model_validate_json(sys.argv[1]))
print(time.perf_counter() - started)
"""


def start_and_load_seconds(options: GraphOptions, settings: SlmSettings) -> tuple[float, float]:
    """Medians of alternate runs, each in new processes."""
    with tempfile.TemporaryDirectory(prefix="ceaa-eval-") as folder:
        _start_seconds(options, folder)  # makes the databases
        pairs = [(_start_seconds(options, folder), _load_seconds(settings)) for _ in range(REPEATS)]
    starts, loads = zip(*pairs, strict=True)
    return statistics.median(starts), statistics.median(loads)


def _start_seconds(options: GraphOptions, folder: str) -> float:
    command = [sys.executable, "-c", _CEAA, "up", "--data-dir", folder]
    command += ["--namespace", f"eval_{uuid.uuid4().hex[:8]}"]
    for name in ("agent", "model", "routing_model", "params_file"):
        if value := getattr(options, name):
            command += [f"--{name.replace('_', '-')}", value]
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            if not process.stdout or not process.stdout.readline():
                raise Unavailable("ceaa up did not start.")
            return time.perf_counter() - started
        finally:
            process.terminate()


def _load_seconds(settings: SlmSettings) -> float:
    return float(subprocess.check_output([sys.executable, "-c", _LOAD, settings.model_dump_json()]))
