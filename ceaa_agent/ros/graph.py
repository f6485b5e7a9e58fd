"""Runs the nodes as child processes, for `ceaa up`, evaluations and tests."""

import json
import os
import signal
import subprocess
import sys
import threading
import time
import uuid
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import IO, Any

from ceaa_agent.model.agent import load_agent
from ceaa_agent.model.clock import awake_s
from ceaa_agent.model.documents import check_knowledge
from ceaa_agent.model.errors import CeaaError, Unavailable
from ceaa_agent.model.paths import agent_path
from ceaa_agent.model.presence import Presence
from ceaa_agent.model.settings import SETTINGS, VisionSettings, VoiceSettings
from ceaa_agent.ros import parameters
from ceaa_agent.ros.about import middleware
from ceaa_agent.ros.client import Client
from ceaa_agent.ros.instance_lock import InstanceLock
from ceaa_agent.ros.network import NETWORK_VARIABLE
from ceaa_agent.ros.remote import Peer
from ceaa_agent.ros.topology import (
    CORE_NODES,
    EXIT_CANNOT_START,
    GATEWAY,
    OPTIONAL_NODES,
    RESPAWN_DELAY_S,
    RUN_VARIABLE,
    SUPERVISED_VARIABLE,
    VISION,
    VOICE,
    GraphOptions,
)
from ceaa_agent.slm.catalogue import model_path
from ceaa_agent.vision import catalogue as vision_catalogue
from ceaa_agent.voice import catalogue as voice_catalogue

STOP_WITHIN_S = 8.0
MAX_QUICK_DEATHS = 5
FOUND_WITHIN_S = 60.0  # a node announces itself before it loads anything


class Graph:
    """A context manager that is ready on entry. A node that dies is started again."""

    def __init__(
        self,
        options: GraphOptions,
        *,
        overrides: Mapping[str, Mapping[str, Any]] | None = None,
        domain_id: int | None = None,
        log: IO[Any] | None = None,
        fitted: bool = True,
    ) -> None:
        """`overrides` holds parameters by node. The nodes write to `log`, or to standard error.

        Without `fitted`, it is ready as soon as it answers, and goes on learning.
        """
        self._fitted = fitted
        self.options, self.domain_id, self._log = options, domain_id, log or sys.stderr
        from_file = (
            parameters.read_params_file(Path(options.params_file)) if options.params_file else {}
        )
        self.parameters = {
            name: {**from_file.get(name, {}), **own, **(overrides or {}).get(name, {})}
            for name, own in options.node_parameters().items()
        }
        self.processes: dict[str, subprocess.Popen[bytes]] = {}
        self.respawn = True
        self.failure = ""
        self.stopping = threading.Event()
        self._supervisors: list[threading.Thread] = []
        self._spawning = threading.Lock()
        self._id = uuid.uuid4().hex

    def __enter__(self) -> "Graph":
        self.start()
        return self

    def __exit__(self, *_error: object) -> None:
        self.stop()

    def client(self) -> Client:
        return Client(
            self.options.namespace, network=self.options.network, domain_id=self.domain_id
        )

    def start(self) -> None:
        self._check()
        try:
            with self.client() as client:
                for name in self.parameters:
                    self._supervisors.append(threading.Thread(target=self._supervise, args=(name,)))
                    self._supervisors[-1].start()
                self._await_ready(client)
        except BaseException:
            self.stop()
            raise

    def _check(self) -> None:
        """Finds what is wrong once, before five processes each would."""
        for name, given in self.parameters.items():
            parameters.check(SETTINGS[name], given, name)
            InstanceLock(self.options.namespace, name, self.domain_id).check_free()
        used = {
            given.get("agent", "")
            for n, given in self.parameters.items()
            if n not in ("slm", GATEWAY)
        }
        for agent in used:
            knowledge = load_agent(agent_path(agent)).knowledge_files
            check_knowledge(knowledge if "memory" in self.parameters else [])
        if "slm" in self.parameters:
            model_path(self.parameters["slm"].get("model", ""))
        if VOICE in self.parameters:  # here, where its progress shows
            settings = parameters.check(VoiceSettings, self.parameters[VOICE], VOICE)
            agent_file = load_agent(agent_path(settings.agent))
            voice_catalogue.set_up(agent_file, settings, partial(print, file=sys.stderr))
        if VISION in self.parameters:
            sight = parameters.check(VisionSettings, self.parameters[VISION], VISION)
            vision_catalogue.set_up(sight, partial(print, file=sys.stderr))

    def _await_ready(self, client: Client) -> None:
        own = [name for name in (*CORE_NODES, GATEWAY, *OPTIONAL_NODES) if name in self.parameters]
        if GATEWAY in self.parameters:
            client.peers[GATEWAY] = Peer(client.node, GATEWAY)
        if self.options.slm_node and "slm" not in own:
            client.peers["slm"] = Peer(client.node, self.options.slm_node)
        # Another graph's node of the same name says nothing of ours.
        unheard = set(own)

        def hear(name: str, _before: Presence, after: Presence) -> None:
            if after.runner == self._id:
                unheard.discard(name)

        for name in own:
            peer = client.peers[name]
            peer.listeners.append(partial(hear, name))
            hear(name, peer.presence, peer.presence)
        deadline = awake_s() + FOUND_WITHIN_S
        while unheard or client.unready(own, fitted=self._fitted):
            if unheard == set(own) and awake_s() > deadline:
                self.failure = self.failure or (
                    f"No node could be seen in {FOUND_WITHIN_S:g} seconds, through {middleware()}. "
                    "A firewall may block loopback; Zenoh needs: ros2 run rmw_zenoh_cpp rmw_zenohd"
                )
                self.stopping.set()
            if self.stopping.wait(0.02):
                raise Unavailable(self.failure or "Stopped before it was ready.")

    def _spawn(self, name: str) -> "subprocess.Popen[bytes]":
        arguments = ["-r", f"__ns:=/{self.options.namespace.strip('/')}"]
        for key, value in self.parameters[name].items():
            arguments += ["-p", f"{key}:={json.dumps(value, ensure_ascii=False)}"]
        environment = os.environ | {
            NETWORK_VARIABLE: self.options.network,
            SUPERVISED_VARIABLE: self._id,
            RUN_VARIABLE: self._id,
        }
        if self.domain_id is not None:
            environment["ROS_DOMAIN_ID"] = str(self.domain_id)
        # Not -m, which would import from the working directory.
        program = f"import sys; del sys.path[0]; import ceaa_agent.ros.run as r; r.main({name!r})"
        return subprocess.Popen(
            [
                sys.executable,
                "-c",
                program,
                name,
                "--ros-args",
                *arguments,
                "--disable-external-lib-logs",
            ],
            env=environment,
            stdin=subprocess.PIPE,
            stdout=self._log,
            stderr=self._log,
            start_new_session=True,  # Ctrl-C in a chat must not reach the nodes
        )

    def _supervise(self, name: str) -> None:
        quick_deaths = 0
        while True:
            with self._spawning:
                if self.stopping.is_set():
                    return
                process = self.processes[name] = self._spawn(name)
            started = time.monotonic()
            with process:  # closes its standard input only once it has ended
                code = process.wait()
            killed = code in (-signal.SIGKILL, -signal.SIGTERM, 0)
            quick_deaths = quick_deaths + 1 if not killed and time.monotonic() < started + 30 else 0
            if code == EXIT_CANNOT_START or quick_deaths >= MAX_QUICK_DEATHS:
                self.failure = self.failure or f"The {name} node cannot start; its log says why."
                self.stopping.set()
            if self.stopping.wait(RESPAWN_DELAY_S):
                return
            while not self.respawn and not self.stopping.wait(0.1):
                pass
            print(
                f"The {name} node ended with code {code}; starting it again.",
                file=self._log,
                flush=True,
            )

    def wait(self) -> None:
        """Blocks until `stopping` is set. Raises if a node could not start."""
        # A wait with no limit misses a signal that another thread took, or that came just before.
        while not self.stopping.is_set():
            time.sleep(0.1)
        if self.failure:
            raise CeaaError(self.failure)

    def stop(self) -> None:
        with self._spawning:
            self.stopping.set()
        for process in self.processes.values():
            process.terminate()
        deadline = time.monotonic() + STOP_WITHIN_S
        for supervisor in self._supervisors:
            supervisor.join(max(0.0, deadline - time.monotonic()))
        for process in self.processes.values():
            process.kill()
        for supervisor in self._supervisors:
            supervisor.join()
