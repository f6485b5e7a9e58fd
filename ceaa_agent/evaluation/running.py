"""What every evaluation needs: a graph of its own, progress, and a way to resume."""

import contextlib
import dataclasses
import json
import os
import platform
import random
import sys
import tempfile
import threading
import time
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import psutil
from pydantic import BaseModel
from tqdm import tqdm

from ceaa_agent.learning.cache import digest
from ceaa_agent.model.action import ActionRequest, ActionResult, Outcome
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.files import parse_json, read_text, validate
from ceaa_agent.model.trace import Trace
from ceaa_agent.ros import wiring
from ceaa_agent.ros.client import Client
from ceaa_agent.ros.graph import Graph
from ceaa_agent.ros.topology import GraphOptions
from ceaa_agent.slm.catalogue import default_model

TURN_TIMEOUT_S = 600.0
T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)


@contextlib.contextmanager
def private_graph(
    options: GraphOptions, **overrides: Mapping[str, Any]
) -> Iterator[tuple[Graph, Client]]:
    """Apart from any live agent, with an empty memory, and with no way to reach a real backend."""
    taken = int(os.environ.get("ROS_DOMAIN_ID") or 0)
    domain = random.choice([number for number in range(1, 101) if number != taken])
    with tempfile.TemporaryDirectory(prefix="ceaa-eval-") as folder:
        own = dataclasses.replace(
            options, namespace=f"eval_{uuid.uuid4().hex[:8]}", data_dir=folder
        )
        if own.network == "local":  # it needs no discovery server or profile of the user's
            own.network = "isolated"
        dispatch = {**overrides.get("action_dispatch", {}), "backends": "topic"}
        graph = Graph(own, overrides={**overrides, "action_dispatch": dispatch}, domain_id=domain)
        with graph, graph.client() as client:
            client.wait_until_ready()
            yield graph, client


def setting(options: GraphOptions) -> dict[str, str]:
    routing = {"routing model": options.routing_model} if options.routing_model else {}
    return {
        "model": options.model or default_model(),
        **routing,
        "machine": f"{platform.machine()}, {len(os.sched_getaffinity(0))} cores",
    }


def sample(items: Sequence[T], count: int) -> list[T]:
    """Evenly spaced, so that the same count always gives the same items."""
    if not count or count >= len(items):
        return list(items)
    return [items[index * len(items) // count] for index in range(count)]


def graph_processes(graph: Graph) -> list[psutil.Process]:
    return [psutil.Process(process.pid) for process in graph.processes.values()]


def memory_mb(graph: Graph) -> float:
    """Proportional set size, which counts a shared page once."""
    return sum(process.memory_full_info().pss for process in graph_processes(graph)) / 2**20


def cpu_seconds(graph: Graph) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in graph_processes(graph))


class TraceLog:
    """Collects the traces that a graph publishes."""

    def __init__(self, client: Client) -> None:
        self._traces: dict[str, Trace] = {}
        self._arrived = threading.Condition()
        client.listen(wiring.TRACE, self._keep)

    def _keep(self, trace: Trace) -> None:
        with self._arrived:
            self._traces[trace.reply.turn_id] = trace
            self._arrived.notify_all()

    def take(self, turn_id: str) -> Trace | None:
        with self._arrived:
            self._arrived.wait_for(lambda: turn_id in self._traces, 2.0)
            return self._traces.pop(turn_id, None)


class Backends:
    """Answers every action of a private graph at once, and keeps those that succeeded."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._ran: list[ActionRequest] = []
        self.failing: list[str] = []  # routes whose next action fails
        self.result = ActionResult()
        results = client.advertise(wiring.ACTION_RESULT)
        client.listen(wiring.ACTION_REQUEST, self._serve)
        while not results.get_subscription_count():
            time.sleep(0.01)
        time.sleep(0.3)  # lets dispatch find the subscription above

    def _serve(self, request: ActionRequest) -> None:
        result = self.result.model_copy(update={"action_id": request.action_id})
        if request.route in self.failing:
            self.failing.remove(request.route)
            result.status, result.text = Outcome.FAILED, "A passing fault."
        else:
            self._ran.append(request)
        self._client.publish(wiring.ACTION_RESULT, result)

    def take(self) -> list[ActionRequest]:
        """The actions since the last call."""
        ran, self._ran = self._ran, []
        return ran


class Checkpoint:
    """Keeps each finished item in a file, so that a long run can be started again."""

    def __init__(self, path: Path | None, *identity: object) -> None:
        self._path, self._identity = path, digest(*identity)
        self._done: dict[str, Any] = {}
        lines = read_text(path, 1 << 30).split("\n") if path and path.exists() else []
        opening = json.dumps({"run": self._identity})[:-1]
        for line in filter(None, lines):
            if not line.startswith(opening) and not opening.startswith(line):
                raise BadInput(f"{path} is not the checkpoint of this run; name another file.")
            with contextlib.suppress(BadInput):  # an interruption may have cut the line off
                entry = parse_json(line)
                self._done[entry["key"]] = entry["result"]

    def each(
        self, name: str, items: Sequence[T], run: Callable[[T], M], result: type[M]
    ) -> list[M]:
        results = []
        quiet = not sys.stderr.isatty()
        for index, item in enumerate(tqdm(items, desc=name, mininterval=20 if quiet else 0.5)):
            key = f"{name}/{index}"
            if key in self._done:
                results.append(validate(result, self._done[key], self._path))
                continue
            results.append(run(item))
            if self._path:
                entry = {
                    "run": self._identity,
                    "key": key,
                    "result": results[-1].model_dump(mode="json"),
                }
                with self._path.open("a", encoding="utf-8") as file:
                    file.write("\n" + json.dumps(entry))
        return results
