"""Starts real graphs for tests: by launch_pytest where it is installed, and by `ceaa up` elsewhere.

A module sets `pytestmark = LAUNCHED`, and optionally `GRAPH` (launch options) and `PARAMETERS`
(by node). Its tests then share one graph through the `graph` fixture.
"""

import contextlib
import importlib.util
import json
import os
import signal
import socket
import subprocess
import sys
import time
import uuid
from functools import cached_property
from pathlib import Path

import psutil
import pytest
import yaml

from ceaa_agent.ros.client import Client

MODEL = os.environ.get("CEAA_TEST_MODEL", "smollm2-135m")
ROOT = Path(__file__).parents[1]
AGENTS = ROOT / "test/graph/agents"
CEAA = [sys.executable, str(ROOT / "scripts/ceaa")]
FIRST_FIT_S = 1500
# Not `launch`: our own launch folder imports under that name.
HAS_LAUNCH = all(importlib.util.find_spec(name) for name in ("launch_ros", "launch_pytest"))


def until(condition, seconds=30.0):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition did not come true in time"
        time.sleep(0.02)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def ceaa(*arguments, stdin="", check=True):
    done = subprocess.run(
        [*CEAA, *map(str, arguments)],
        input=stdin if isinstance(stdin, bytes) else stdin.encode(),
        capture_output=True,
        timeout=FIRST_FIT_S,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert not check or done.returncode == 0, done.stderr
    return done


@contextlib.contextmanager
def recorder(graph, bag, *flags, end=signal.SIGINT):
    command = [*CEAA, "record", str(bag), "--namespace", graph.namespace, *flags]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert any(line.startswith("Recording") for line in process.stderr)
            yield
        finally:
            process.send_signal(end)
            errors = process.stderr.read()
    assert process.returncode == (-end if end == signal.SIGKILL else 0), errors


class TestGraph:
    """One graph in a namespace and a data directory of its own."""

    __test__ = False

    def __init__(self, folder, parameters=None, **options):
        self.folder = Path(folder)
        self.folder.mkdir(exist_ok=True)
        self.data_dir, self.log = self.folder / "data", self.folder / "graph.log"
        self.namespace = f"test_{uuid.uuid4().hex[:8]}"
        given = {"slm": {"threads": 1, "max_tokens": 48}, "memory": {"extraction": False}}
        for node, own in (parameters or {}).items():
            given[node] = given.get(node, {}) | own
        params_file = self.folder / "params.yaml"
        params_file.write_text(
            yaml.dump({f"/**/{n}": {"ros__parameters": p} for n, p in given.items()})
        )
        self.options = {
            "model": MODEL,
            "data_dir": self.data_dir,
            "namespace": self.namespace,
            "params_file": params_file,
            **options,
        }
        self.process = None
        self._clients = []

    def __enter__(self):
        return self.up()

    def __exit__(self, *_error):
        self.down()

    def flags(self):
        pairs = [(f"--{key.replace('_', '-')}", value) for key, value in self.options.items()]
        return [
            str(part)
            for flag, value in pairs
            for part in ((flag,) if value is True else (flag, value))
        ]

    def up(self, env=None):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*CEAA, "up", *self.flags()], stdout=subprocess.PIPE, stderr=log, text=True, env=env
            )
        assert self.process.stdout.readline() == "ready\n", self.log.read_text()
        return self

    def down(self, how=signal.SIGINT):
        if "client" in self.__dict__:
            self.__dict__.pop("client").close()
        if process := self.process:
            self.process = None
            process.send_signal(how)
            process.communicate(timeout=30)
            return process.returncode
        return None

    @cached_property
    def client(self):
        return self.new_client()

    def new_client(self):
        client = Client(self.namespace)
        self._clients.append(client)
        client.wait_until_ready(60)
        return client

    def talker(self, **fixed):
        """A `say` function for a new user."""
        fixed = {"user": f"user_{uuid.uuid4().hex[:6]}", "timeout_s": 90, **fixed}

        def say(text, **given):
            return self.client.say(text, **fixed | given)

        say.user = fixed["user"]
        return say

    def ceaa(self, *arguments, **given):
        self.client.wait_until_ready(60)
        return ceaa(*arguments, "--namespace", self.namespace, **given)

    def lines(self, command, *lines):
        """Runs a command with --json, on objects or raw lines."""
        raw = b"".join(
            (x if isinstance(x, bytes) else json.dumps(x).encode()) + b"\n" for x in lines
        )
        return [
            json.loads(line) for line in self.ceaa(command, "--json", stdin=raw).stdout.splitlines()
        ]

    def processes(self):
        """This graph's node processes, by name."""
        found = {}
        for process in psutil.process_iter(["cmdline"]):
            words = process.info["cmdline"] or []
            if f"__ns:=/{self.namespace}" in words:
                found[Path(words[words.index("--ros-args") - 1]).name] = process
        return found

    def kill(self, node):
        """Kills a node, and returns a function that waits for it to be back."""
        before = self.client.peers[node].presence.instance
        self.processes()[node].kill()

        def is_found_by(client):
            return not client.node.context.ok() or client.peers[node].presence.instance != before

        def back():
            # A client that has not found the node yet would miss its first messages.
            until(lambda: all(map(is_found_by, self._clients)), 60)
            self.client.wait_until_ready(60)

        return back

    @contextlib.contextmanager
    def stopped(self, node):
        """Holds a node with SIGSTOP, and gives its process. It goes on if it is still alive."""
        process = self.processes()[node]
        process.suspend()
        try:
            yield process
        finally:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.resume()


if HAS_LAUNCH:
    import launch_pytest
    from launch.actions import IncludeLaunchDescription
    from launch.launch_description_sources import PythonLaunchDescriptionSource

    from launch import LaunchDescription

    @launch_pytest.fixture(scope="module")
    def launch_description(graph):
        source = PythonLaunchDescriptionSource(str(ROOT / "launch/edge.launch.py"))
        arguments = [(key, str(value)) for key, value in graph.options.items()]
        included = IncludeLaunchDescription(source, launch_arguments=arguments)
        return LaunchDescription([included, launch_pytest.actions.ReadyToTest()])

    LAUNCHED = [pytest.mark.launch(fixture=launch_description)]
else:
    LAUNCHED = []
