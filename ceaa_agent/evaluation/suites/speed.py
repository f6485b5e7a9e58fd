"""Times a mixed conversation through the graph, and the same prompts on the bare library."""

import contextlib
import shutil
import statistics
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from tqdm import tqdm

from ceaa_agent.evaluation.baselines.bare_library import BareLibrary, bare_library
from ceaa_agent.evaluation.baselines.bare_server import BareServer, bare_server
from ceaa_agent.evaluation.results import Evaluation, Table, Timing, mean_by_stage
from ceaa_agent.evaluation.running import (
    TraceLog,
    cpu_seconds,
    memory_mb,
    private_graph,
    setting,
)
from ceaa_agent.evaluation.suites.start_time import start_and_load_seconds
from ceaa_agent.model.action import ActionResult
from ceaa_agent.model.agent import Agent, load_agent
from ceaa_agent.model.language_model import Prompt
from ceaa_agent.model.paths import agent_path
from ceaa_agent.model.ports import ContextRequest
from ceaa_agent.model.settings import SlmSettings, ThinkSettings
from ceaa_agent.model.trace import Stage, Trace
from ceaa_agent.model.turn import ChunkType, Percept, ReplyChunk, Status
from ceaa_agent.model.world import Observation
from ceaa_agent.ros import parameters, wiring
from ceaa_agent.ros.client import Client
from ceaa_agent.ros.convert import serialised
from ceaa_agent.ros.graph import Graph
from ceaa_agent.ros.topology import GraphOptions
from ceaa_agent.think.dialogue import prompts

IDLE_S = 15.0
PAUSE_S = 1.0  # before each turn, as a person would leave
EXTRACTION_RESUMES_S = 1.5  # beside the pause
FLOOD_PER_SECOND = 1000
_THINGS = ["ladder", "projector", "kettle", "tripod", "toolbox", "banner"]
_PLACES = ["shed", "attic", "pantry", "cellar", "garage", "lobby"]
_SMALL_TALK = [
    "Why do cats purr?",
    "Tell me a short joke.",
    "How do rainbows form?",
    "What is a good way to relax?",
]


class _Session:
    def __init__(self, graph: Graph, client: Client) -> None:
        self.graph, self.client, self._traces = graph, client, TraceLog(client)
        client.health()  # starts following the diagnostics
        client.advertise(wiring.ACTION_RESULT)
        client.listen(
            wiring.ACTION_REQUEST,
            lambda r: client.publish(wiring.ACTION_RESULT, ActionResult(action_id=r.action_id)),
        )

    def turn(self, text: str, user: str) -> tuple[Timing, Trace | None]:
        time.sleep(PAUSE_S)
        started, arrivals = time.perf_counter(), []

        def note(chunk: ReplyChunk) -> None:
            if chunk.type is ChunkType.TEXT:
                arrivals.append(time.perf_counter())

        reply = self.client.say(text, user=user, on_chunk=note)
        final = (time.perf_counter() - started) * 1000
        first = (arrivals[0] - started) * 1000 if arrivals else final
        trace = self._traces.take(reply.turn_id)
        written = [s for s in trace.steps if s.stage is Stage.GENERATION] if trace else []
        # Chat comes a sentence at a time, so its first piece does not mark the first token.
        writing_ms = sum(step.duration_ms for step in written)
        tokens = sum(step.generated_tokens for step in written)
        return Timing(first, first, final, tokens, writing_ms), trace

    def extraction_queue(self) -> int:
        return int(self.client.health()["memory"].values.get("extraction_queue", 1))

    def recall_ms(self, user: str, *, count: int = 7) -> float:
        times = []
        for _ in range(count):
            time.sleep(EXTRACTION_RESUMES_S)
            times.append(self.turn(f"Where is the {_THINGS[0]} kept?", user)[0].final_ms)
        return statistics.median(times)

    def chat(self, agent: Agent, text: str, user: str) -> tuple[Timing, Trace | None, Prompt]:
        """Also gives the prompt that Think built, from the same context and evidence."""
        turn = Percept(user=user, text=text, stamp=time.time())
        context = self.client.call(wiring.CONTEXT, ContextRequest(turn=turn))
        timing, trace = self.turn(text, user)
        evidence = trace.reply.evidence if trace else []
        messages = prompts.chat(agent, context, evidence, text, ThinkSettings().prompt_tokens)
        return timing, trace, Prompt(messages=messages)


def _requests(agent: Agent) -> list[str]:
    return [route.sentences[0] for route in agent.routes.values() if route.backend.type != "slm"]


def _conversation(
    session: _Session,
    agent: Agent,
    library: BareLibrary,
    server: BareServer | None,
    rounds: int,
    result: Evaluation,
) -> None:
    timings: dict[str, list[Timing]] = defaultdict(list)
    traces: dict[str, list[Trace | None]] = defaultdict(list)
    requests = _requests(agent)
    for index in tqdm(range(rounds + 1), desc="mixed conversation"):
        thing, place = _THINGS[index % len(_THINGS)], _PLACES[index % len(_PLACES)]
        texts = [f"The {thing} is kept in the {place}.", f"Where is the {thing} kept?"]
        texts += [f"{requests[index % len(requests)]} Thanks."] if requests else []
        measured = [session.turn(text, "speed") for text in texts]
        timing, trace, prompt = session.chat(agent, _SMALL_TALK[index % len(_SMALL_TALK)], "speed")
        time.sleep(PAUSE_S)
        bare, served = library.generate(prompt), server.generate(prompt) if server else None
        if index == 0:  # it evaluates the prefixes
            continue
        for one, its_trace in [*measured, (timing, trace)]:
            kind = its_trace.reply.kind.value if its_trace else "untraced"
            timings[kind].append(one)
            traces[kind].append(its_trace)
        timings["chat, the bare library"].append(bare)
        timings["chat, llama.cpp's server"] += [served] if served else []
    one_pass = library.pass_ms()  # last, since it drops the chat prompt that the library holds
    result.setting["a bare pass"] = f"{one_pass:.0f} ms"
    rows: list[list[Any]] = []
    for kind, some in timings.items():
        if some:
            spent = sum(one.generation_ms for one in some)
            rate = 1000 * sum(max(one.tokens - 1, 0) for one in some) / spent if spent else ""
            times = zip(*((o.first_ms, o.sentence_ms, o.final_ms) for o in some), strict=True)
            medians = [statistics.median(column) for column in times]
            rows.append([kind, len(some), *medians, rate, medians[-1] / one_pass])
    columns = ["turn", "count", "first text, ms", "first sentence, ms", "final reply, ms"]
    columns += ["tokens a second", "passes"]
    result.tables.append(Table(title="Medians in a mixed conversation", columns=columns, rows=rows))
    result.stage_ms = {kind: mean_by_stage(some) for kind, some in traces.items()}


@contextlib.contextmanager
def _flood(client: Client) -> Iterator[None]:
    """The messages are serialised beforehand, so that the sender takes little of the cores."""
    publisher, stop = client.advertise(wiring.OBSERVATION), threading.Event()
    seen = [
        Observation(entity=f"marker {n}", type="marker", attributes={"n": str(n)}, ttl_s=5)
        for n in range(100)
    ]
    messages = [serialised(one, wiring.OBSERVATION.message) for one in seen]

    def send() -> None:
        started, sent = time.monotonic(), 0
        while not stop.wait(0.02):
            while sent < (time.monotonic() - started) * FLOOD_PER_SECOND:
                publisher.publish(messages[sent % len(messages)])
                sent += 1

    sender = threading.Thread(target=send)
    sender.start()
    try:
        yield
    finally:
        stop.set()
        sender.join()


def _under_load(session: _Session) -> list[list[Any]]:
    for user in ("load", "other"):  # enough to keep extraction busy throughout
        for thing, place in zip(_THINGS, _PLACES, strict=True):
            session.client.say(f"The {thing} is kept in the {place}.", user=user)
    time.sleep(8)  # LangMem is imported, and extraction begins
    extracting = session.recall_ms("load")
    label = (
        "while extraction runs" if session.extraction_queue() else "after extraction ended early"
    )
    while session.extraction_queue():
        time.sleep(1)
    quiet = session.recall_ms("load")
    with _flood(session.client):
        flooded = session.recall_ms("load")
    time.sleep(3)
    used = cpu_seconds(session.graph)
    time.sleep(IDLE_S)
    return [
        ["recall turn when quiet, ms", quiet],
        [f"recall turn {label}, ms", extracting],
        [f"recall turn with {FLOOD_PER_SECOND} observations a second, ms", flooded],
        ["idle, % of a core", 100 * (cpu_seconds(session.graph) - used) / IDLE_S],
        ["memory of all nodes (PSS), MB", memory_mb(session.graph)],
    ]


def _crowd(client: Client, users: int, *, at_once: bool) -> list[Any]:
    """Each user asks about a fact of their own, and every fourth chats instead."""
    how = "at once" if at_once else "one after another"
    names, texts = [f"{how} {number}" for number in range(users)], []
    for number, name in enumerate(names):
        # The two crowds have other facts, so that the second finds no prompt evaluated.
        row, column = divmod(number, len(_THINGS))
        thing, place = _THINGS[column], _PLACES[(row + 3 * at_once) % len(_PLACES)]
        client.say(f"The {thing} is kept in the {place}.", user=name)
        small_talk = _SMALL_TALK[number // 4 % len(_SMALL_TALK)]
        texts.append(small_talk if number % 4 == 3 else f"Where is the {thing} kept?")
    time.sleep(PAUSE_S)
    started = time.perf_counter()
    with ThreadPoolExecutor(users if at_once else 1) as pool:
        replies = list(pool.map(lambda text, name: client.say(text, user=name), texts, names))
    answered = sum(reply.status is Status.OK for reply in replies)
    return [f"{users} users {how} ({answered} answered), s", time.perf_counter() - started]


def measure_speed(options: GraphOptions, *, rounds: int, server: str, users: int = 0) -> Evaluation:
    result = Evaluation(title="Speed", setting=setting(options))
    agent, program = load_agent(agent_path(options.agent)), shutil.which(server)
    result.setting["server"] = "compared" if program else f"not compared: {server} was not found"
    # Without extraction, which would take the cores from the yardsticks while they are timed.
    with private_graph(options, memory={"extraction": False}) as (graph, client):
        settings = parameters.check(SlmSettings, graph.parameters["slm"], "slm")
        with (
            bare_library(options) as library,
            bare_server(program, settings) if program else contextlib.nullcontext() as served,
        ):
            _conversation(_Session(graph, client), agent, library, served, rounds, result)
        rows = [_crowd(client, users, at_once=way) for way in (False, True) if users]
    with private_graph(options, memory={"extraction": True}) as (graph, client):
        rows += _under_load(_Session(graph, client))
    start, load = start_and_load_seconds(options, settings)
    rows += [["warm start of the graph, s", start], ["loading the model, s", load]]
    result.tables.append(Table(title="Load and footprint", columns=["figure", "value"], rows=rows))
    return result
