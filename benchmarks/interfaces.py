"""Times each kind of turn through each interface, and the commands that run once.

    python benchmarks/interfaces.py --model smollm2-1.7b

It needs the voice extra, Playwright and Chromium. Each cell is a median, in milliseconds.
"""

import itertools
import json
import queue
import statistics
import subprocess
import sys
import tempfile
import time
import uuid
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path

import click
import httpx
import yaml
from entities import THINGS_IN_A_ROOM, furnish

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

from browser import enter, expect, open_console
from ceaa_agent.msg import Reply, Utterance
from harness import CEAA, TestGraph, free_port

from ceaa_agent.evaluation.running import Backends
from ceaa_agent.model.memory import Memory
from ceaa_agent.model.paths import agent_path
from ceaa_agent.ros import wiring

ROOMS, MEMORIES, SECTIONS = {"small": 30, "large": 500}, {"large": 1000}, 200
USER = "timer"
KINDS = ("steel", "oak", "spare", "blue", "folding", "heavy", "old", "tall")
THINGS = ("ladder", "kettle", "tripod", "banner", "trolley", "drill", "easel")
TOPICS = ("tides", "frost", "comets", "yeast", "magnets", "echoes", "volcanoes")
TURNS = {
    "Command": "Switch off the light in room {n}.",
    "Question about the world": "Is the light in room {n} on?",
    "Remember": "The {thing} is kept in cupboard {n}.",
    "Recall": "Where is the {thing} kept?",
    "Question about a document": "How often is conveyor {n} oiled?",
    "Chat, the whole reply": "Tell me one fact about {topic}, in a short sentence.",
}
FIND_A_NODE = """
import rclpy, time
rclpy.init()
node = rclpy.create_node("finder")
while "memory" not in node.get_node_names():
    time.sleep(0.005)
"""
AWAIT_A_READING = """async ([text, shown]) => {
  const own = () => [...document.querySelectorAll(".turn:has(.reading) .said")]
    .filter(said => said.textContent.includes(text));
  while (own().length <= shown) await new Promise(resolve => setTimeout(resolve, 10));
}"""
Way = Callable[[str], Callable[[], object]]  # prepares a text, and returns the part to time


def timed_ms(run: Callable[[], object]) -> float:
    time.sleep(0.15)  # lets the last turn's trace be stored
    started = time.perf_counter()
    run()
    return (time.perf_counter() - started) * 1000


def by_topics(graph: TestGraph, user: str) -> Way:
    node, replies = graph.client.node, queue.SimpleQueue()
    node.create_subscription(Reply, wiring.REPLY.name, replies.put, wiring.REPLY.qos)
    publisher = node.create_publisher(Utterance, wiring.UTTERANCE.name, wiring.UTTERANCE.qos)

    def say(text: str) -> None:
        publisher.publish(Utterance(text=text, user=user, request_id=(own := uuid.uuid4().hex)))
        while replies.get().request_id != own:
            pass

    return lambda text: lambda: say(text)


def by_a_pipe(graph: TestGraph, user: str, stack: ExitStack) -> Way:
    command = [*CEAA, "chat", "--json", "--namespace", graph.namespace, "--user", user]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    chat = stack.enter_context(subprocess.Popen(command, **pipes))

    def say(text: str) -> str:
        print(json.dumps({"text": text}), file=chat.stdin, flush=True)
        return chat.stdout.readline()

    return lambda text: lambda: say(text)


def by_the_console(page) -> Way:
    def say(text: str, shown: int) -> None:
        enter(page, "#text", text)
        page.evaluate(AWAIT_A_READING, [text, shown])

    def prepare(text: str) -> Callable[[], None]:
        shown = page.locator(".turn:has(.reading) .said", has_text=text).count()
        return lambda: say(text, shown)

    return prepare


def ways(graph: TestGraph, user: str, stack: ExitStack) -> dict[str, Way]:
    home = f"http://127.0.0.1:{graph.options['gateway_port']}/v1/"
    http = stack.enter_context(httpx.Client(base_url=home, timeout=600, trust_env=False))

    def post(path: str, **given: object) -> Callable[[], httpx.Response]:
        return lambda: http.post(path, **given).raise_for_status()

    def spoken(text: str) -> Callable[[], httpx.Response]:
        sound = post("audio/speech", json={"input": text, "response_format": "wav"})().content
        return post("audio/turns", content=sound, params={"user": user})

    return {
        "Topics": by_topics(graph, user),
        "Python client": lambda text: lambda: graph.client.say(text, user=user),
        "`ceaa chat --json`": by_a_pipe(graph, user, stack),
        "HTTP": lambda text: post("turns", json={"text": text, "user": user}),
        "OpenAI API": lambda text: post(
            "chat/completions", json={"user": user, "messages": [{"role": "user", "content": text}]}
        ),
        "A recording": spoken,
    }


def fill(graph: TestGraph, user: str, size: str) -> None:
    for room in range(1, ROOMS[size] + 1):
        furnish(graph.client, room)
    texts = [f"Pallet {n} holds order {n * 7}." for n in range(MEMORIES.get(size, 0))]
    for start in range(0, len(texts), 200):
        some = [Memory(user=user, text=text) for text in texts[start : start + 200]]
        graph.client.memory("import", user=user, memories=some)


def turn_times(named: dict[str, Way], values: Iterator[dict], rounds: int) -> list[list]:
    times = {kind: {name: [] for name in named} for kind in TURNS}
    for _, (name, way) in itertools.product(range(rounds), named.items()):
        own = next(values)
        for kind, text in TURNS.items():
            times[kind][name].append(timed_ms(way(text.format(**own))))
    return [[kind, *map(statistics.median, row.values())] for kind, row in times.items()]


def command_times(graph: TestGraph, user: str, rounds: int) -> list[list]:
    where, who = ["--namespace", graph.namespace], ["--user", user]
    commands = {
        "Importing `rclpy` and finding a node": [sys.executable, "-c", FIND_A_NODE],
        "`ceaa chat TEXT`": [*CEAA, "chat", "Is the light in room 2 on?", *where, *who],
        "`ceaa understand TEXT`": [*CEAA, "understand", "Go to room 3.", *where],
        "`ceaa memory list`": [*CEAA, "memory", "list", *where, *who],
        "`ceaa trace`": [*CEAA, "trace", *where, *who],
    }
    times = {name: [] for name in commands}
    for _, (name, command) in itertools.product(range(rounds), commands.items()):
        times[name].append(timed_ms(lambda one=command: subprocess.check_output(one)))
    return [[name, statistics.median(some)] for name, some in times.items()]


def show(columns: list[str], rows: list[list]) -> None:
    cells = [[name, *(f"{ms:,.0f}" for ms in times)] for name, *times in rows]
    for row in (columns, ["---"] * len(columns), *cells):
        click.echo(f"| {' | '.join(row)} |")
    click.echo()


def write_agent(folder: Path) -> Path:
    sections = (
        f"## Conveyor {n}\n\nConveyor {n} is oiled every {n % 9 + 2} weeks. It is {n + 4} m long.\n"
        for n in range(1, SECTIONS + 1)
    )
    (folder / "manual.md").write_text("\n".join(sections))
    agent = yaml.safe_load(agent_path("service_robot").read_text()) | {"knowledge": ["manual.md"]}
    (folder / "agent.yaml").write_text(yaml.safe_dump(agent, sort_keys=False))
    return folder / "agent.yaml"


@click.command(help=__doc__)
@click.option("--model", default="smollm2-1.7b", show_default=True)
@click.option("--rounds", default=3, type=click.IntRange(1, 4), show_default=True)
def main(model: str, rounds: int) -> None:
    values = (
        {"n": 1 + n % ROOMS["small"], "thing": " ".join(thing), "topic": TOPICS[n // 3 % 7]}
        for n, thing in enumerate(itertools.product(KINDS, THINGS))
    )
    parameters = {"slm": {"threads": 0}, "voice": {"microphone": "none", "speaker": "none"}}
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        options = {"agent": write_agent(folder), "gateway_port": free_port(), "voice": True}
        graph = stack.enter_context(TestGraph(folder, parameters, model=model, **options))
        Backends(graph.client)
        named = ways(graph, USER, stack)
        outcomes = Counter()
        graph.client.listen(
            wiring.REPLY, lambda one: outcomes.update([f"{one.kind.value} {one.status.value}"])
        )
        for size, rooms in ROOMS.items():
            fill(graph, USER, size)
            for way in named.values():  # warms up
                way("Where is the broom kept?")()
            entities, memories = rooms * (THINGS_IN_A_ROOM + 1), MEMORIES.get(size, 0)
            title = f"{entities:,} entities, {memories:,} older memories"
            rows = turn_times(named, values, rounds)
            with open_console(graph) as page:  # only now, since a browser takes the cores
                enter(page, "#user", USER)
                expect(page.locator("body")).to_have_attribute("data-connected", USER)
                shown = turn_times({"Console": by_the_console(page)}, values, rounds)
            rows = [[*row, last[1]] for row, last in zip(rows, shown, strict=True)]
            show([title, *named, "Console"], rows)
            show([title, "ms"], command_times(graph, USER, rounds))
        click.echo(f"The replies: {dict(outcomes)}")


if __name__ == "__main__":
    main()
