"""What the gateway adds to a recall turn, and what 20 clients at once get.

python benchmarks/gateway.py --model smollm2-1.7b
"""

import http.client
import json
import re
import socket
import statistics
import tempfile
import threading
import time
import uuid
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any

import click

from ceaa_agent.ros.client import Client
from ceaa_agent.ros.graph import Graph
from ceaa_agent.ros.topology import GraphOptions

MOST_ADDED = 0.10
FACTS = {
    "My locker number is 41.": "What is my locker number?",
    "My dog is called Biscuit.": "What is my dog called?",
    "I parked on level three.": "Where did I park?",
    "My sister lives in Porto.": "Where does my sister live?",
    "My favourite colour is green.": "What is my favourite colour?",
}
Reply = dict[str, Any]


def connect(port: int) -> "closing[http.client.HTTPConnection]":
    return closing(http.client.HTTPConnection("127.0.0.1", port, timeout=600))


def post(connection: http.client.HTTPConnection, text: str, user: str) -> Reply:
    connection.request("POST", "/v1/turns", json.dumps({"text": text, "user": user}).encode())
    reply: Reply = json.load(connection.getresponse())
    return reply


def overhead(client: Client, port: int, pairs: int) -> bool:
    """Each way has a user of its own, so that neither finds the other's question in a cache."""
    with connect(port) as connection:
        ways: dict[str, Callable[[str], Reply]] = {
            "direct": lambda text: client.say(text, user="direct").to_json(),
            "gateway": lambda text: post(connection, text, "gateway"),
        }
        questions = list(FACTS.values())
        for text in [*FACTS, *questions]:  # the first round of questions warms up
            for say in ways.values():
                say(text)
        times: dict[str, list[float]] = {name: [] for name in ways}
        outside: dict[str, list[float]] = {name: [] for name in ways}
        for index in range(pairs):
            for name in sorted(ways, reverse=bool(index % 2)):
                time.sleep(0.05)  # lets the last turn's trace be stored
                started = time.perf_counter()
                reply = ways[name](questions[index % len(questions)])
                times[name].append((time.perf_counter() - started) * 1000)
                outside[name].append(times[name][-1] - reply["latency_ms"])
                if reply["kind"] != "recall":
                    raise click.ClickException(f"Not a recall turn: {reply['text']}")
    direct, gateway = (statistics.median(times[name]) for name in ways)
    click.echo(
        f"Median of {pairs} recall turns: {direct:.1f} ms direct, {gateway:.1f} ms by the gateway"
        f" ({gateway - direct:+.1f} ms, {gateway / direct - 1:+.1%})"
    )
    # The agent's own time varies more than the gateway costs, so this is the steadier figure.
    spent = (f"{statistics.median(outside[name]):.1f} ms {name}" for name in ways)
    click.echo(f"Median time outside the agent: {', '.join(spent)}")
    return gateway <= direct * (1 + MOST_ADDED)


def crowd(port: int, clients: int, rounds: int) -> bool:
    together = threading.Barrier(clients)

    def talk(number: int) -> list[tuple[str, float]]:
        user, locker, outcomes = f"client {number}", str(7000 + number), []
        together.wait()
        with connect(port) as connection:
            for text in [f"My locker number is {locker}.", *["What is my locker number?"] * rounds]:
                started = time.perf_counter()
                reply = post(connection, text, user)
                told = " ".join(item["text"] for item in [reply, *reply["evidence"]])
                lockers = set(re.findall(r"\b7\d{3}\b", told))
                if reply["status"] == "busy":
                    outcome = "busy"
                elif reply["user"] != user or lockers - {locker}:
                    outcome = "another's"
                else:
                    outcome = f"own, {reply['status']}"
                outcomes.append((outcome, (time.perf_counter() - started) * 1000))
        return outcomes

    with ThreadPoolExecutor(clients) as pool:
        turns = [turn for own in pool.map(talk, range(clients)) for turn in own]
    counts = Counter(outcome for outcome, _ in turns)
    click.echo(f"{clients} clients at once, {len(turns)} turns:")
    for outcome, count in counts.most_common():
        times = [ms for name, ms in turns if name == outcome]
        median = statistics.median(times)
        click.echo(f"  {count} {outcome} (median {median:.0f} ms, slowest {max(times):.0f} ms)")
    return set(counts) <= {"own, ok", "own, unknown", "busy"}


@click.command(help=__doc__)
@click.option("--model", default="", help="A catalogue name or a GGUF file.")
@click.option("--pairs", default=200, show_default=True, help="Recall turns for each way.")
@click.option("--clients", default=20, show_default=True)
@click.option("--threads", default=0, help="The model's CPU threads.")
def main(model: str, pairs: int, clients: int, threads: int) -> None:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as data_dir:
        namespace = f"benchmark_{uuid.uuid4().hex[:8]}"
        options = GraphOptions(
            model=model, data_dir=data_dir, namespace=namespace, gateway_port=port
        )
        # Background extraction would take the cores at moments that differ between the ways.
        overrides: dict[str, Any] = {"memory": {"extraction": False}, "slm": {"threads": threads}}
        with Graph(options, overrides=overrides) as graph, graph.client() as client:
            met = [overhead(client, port, pairs), crowd(port, clients, rounds=4)]
    if not all(met):
        raise click.ClickException("A target was missed.")


if __name__ == "__main__":
    main()
