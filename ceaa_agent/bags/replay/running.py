"""Replays a bag in a graph of its own, and lists how the replies differ."""

import bisect
import dataclasses
import os
import random
import tempfile
import uuid
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import psutil
from tqdm import tqdm

from ceaa_agent.bags.reading import Recording, read_bag
from ceaa_agent.bags.replay.comparison import Comparison, Difference
from ceaa_agent.bags.replay.feed import Feed
from ceaa_agent.bags.replay.frames import Footage, choose_topics, open_footage
from ceaa_agent.bags.replay.memory import copy_memory
from ceaa_agent.bags.replay.results import Replay
from ceaa_agent.bags.replay.secrets import STAND_IN, secrets_in_vault
from ceaa_agent.bags.replay.sight import leave_out
from ceaa_agent.language.secrets import find_secrets
from ceaa_agent.model.agent import Agent, load_agent
from ceaa_agent.model.errors import BadInput, Unavailable
from ceaa_agent.model.language_model import Encoder
from ceaa_agent.model.masking import MASK
from ceaa_agent.model.paths import agent_path
from ceaa_agent.model.settings import VisionSettings
from ceaa_agent.model.trace import masked
from ceaa_agent.ros.graph import Graph
from ceaa_agent.ros.parameters import read_params_file, settings_of
from ceaa_agent.ros.player import Player
from ceaa_agent.ros.topology import CORE_NODES, VISION, GraphOptions

FIRST_PORT, PORTS_PER_DOMAIN = 7400, 250  # of DDS
LOG_LINES = 12


def replay_bag(
    path: Path,
    options: GraphOptions,
    *,
    namespace: str,
    memory: Path | None,
    tolerance: float | None,
    tell: Callable[[str], None],
) -> Replay:
    """`namespace` chooses among the agents in the bag. No tolerance compares text exactly."""
    given = read_params_file(Path(options.params_file)) if options.params_file else {}
    agent = load_agent(agent_path(options.agent or given.get("perception", {}).get("agent", "")))
    has_vision = VISION in options.node_parameters()
    recording = read_bag(path, namespace=namespace, mapped=agent.inputs)
    warnings, texts = recording.warnings, list(_given_texts(recording))
    answered = sum(turn.reply is not None for turn in recording.turns)
    if answered and (open_turns := len(recording.turns) - answered):
        warnings.append(f"Turns with no reply in the bag are fed but not compared: {open_turns}.")
    if answered and recording.text_only:
        warnings.append("The bag has reply_text but not reply, so only text is compared.")
    with ExitStack() as opened:
        footage = Footage()
        if has_vision:
            settings = settings_of(VisionSettings, VISION, options)
            topics = choose_topics(recording, settings)
            footage = opened.enter_context(
                open_footage(path, recording, topics, settings.frame_interval_s)
            )
        warnings += leave_out(recording, footage, has_vision=has_vision)
        for warning in warnings:
            tell(f"Warning: {warning}")
        if not answered:
            raise BadInput(f"{path} holds no input with its reply, so there is nothing to compare.")
        compared = sum(bool(turn.reply) and not turn.left_out for turn in recording.turns)
        if not compared:
            raise BadInput(f"Each turn of {path} is left out, so there is nothing to compare.")
        folder = opened.enter_context(tempfile.TemporaryDirectory(prefix="ceaa-replay-"))
        if memory:
            key_file = given.get("memory", {}).get("vault_key_file", "")
            copy_memory(memory, Path(folder), key_file=key_file)
        secrets = [STAND_IN, *secrets_in_vault(Path(folder))]  # now, since a turn may forget one
        tell("Starting a graph for the replay. A new agent file or model is fitted first.")
        with (
            _own_graph(options, Path(folder), footage.topics) as graph,
            graph.client() as client,
            tqdm(
                total=compared + len(footage.frames),
                desc="Replaying",
                unit="step" if footage.frames else "turn",
            ) as progress,
        ):
            sensors = [mapping for mapping in agent.inputs if not mapping.text]
            camera = {topic: recording.camera_topics[topic] for topic in footage.topics.values()}
            feed = Feed(recording, Player(client, sensors, camera), progress.update, footage.frames)
            feed.run()
        secrets += secrets_in_vault(Path(folder))
    secrets += [secret for text in texts for secret in find_secrets(text)]
    if count := feed.unanswered_actions:
        warnings.append(f"Actions with no result in the bag ended as unavailable: {count}.")
        tell(f"Warning: {warnings[-1]}")
    if broken := feed.broken_frames:
        warnings.append(f"Frames that cannot be looked at: {len(broken)}. The first: {broken[0]}")
        tell(f"Warning: {warnings[-1]}")
    return _compare(recording, feed, agent, tolerance, secrets, texts)


def _free_domain() -> int:
    """/clock and absolute topics ignore the namespace, so the domain must be apart too."""
    ports = {link.laddr[1] for link in psutil.net_connections("udp") if link.laddr}
    taken = {(port - FIRST_PORT) // PORTS_PER_DOMAIN for port in ports}
    own = os.environ.get("ROS_DOMAIN_ID", "").strip().lstrip("0")
    free = [domain for domain in range(1, 101) if domain not in taken and str(domain) != own]
    if not free:
        raise Unavailable("No ROS domain from 1 to 100 is free for the replay.")
    return random.choice(free)


@contextmanager
def _own_graph(options: GraphOptions, folder: Path, camera: Mapping[str, str]) -> Iterator[Graph]:
    """`camera` has the vision node's topics by their parameters."""
    options = dataclasses.replace(
        options,
        data_dir=str(folder),
        namespace=f"replay_{uuid.uuid4().hex[:8]}",
        network="isolated",
        use_sim_time=True,
    )
    # These outrank a parameter file that was written for the live agent.
    overrides: dict[str, dict[str, object]] = {
        node: {"slm_node": "slm", "autostart": True} for node in (*CORE_NODES, VISION)
    }
    overrides["action_dispatch"] |= {"backends": "topic", "acknowledge_s": 60.0}
    overrides["memory"] |= {"vault_key_file": str(folder / "vault.key")}
    overrides[VISION] |= {"frame_interval_s": 0.0, "depth": "", "detections": "", **camera}
    log_path = folder / "graph.log"
    with log_path.open("a") as log:
        try:
            with Graph(options, overrides=overrides, domain_id=_free_domain(), log=log) as graph:
                yield graph
        except Unavailable as error:
            lines = log_path.read_text("utf-8", "replace").splitlines()[-LOG_LINES:]
            raise Unavailable("\n".join([str(error), *lines])) from error


def _given_texts(recording: Recording) -> Iterator[str]:
    for turn in recording.turns:
        yield turn.utterance.text
        yield from (call.outcome.text for call in turn.calls if call.outcome)
    for _, role, item in recording.inputs:
        if role == "observation":
            yield from (item.entity, *item.attributes.values())


def _compare(
    recording: Recording,
    feed: Feed,
    agent: Agent,
    tolerance: float | None,
    secrets: list[str],
    given: list[str],
) -> Replay:
    @cache
    def encoder() -> Encoder:
        from ceaa_agent.slm.encoder import SentenceEncoder

        return SentenceEncoder(agent.encoder)

    comparison = Comparison(
        agent,
        encoder=encoder,
        tolerance=tolerance,
        given=given,
        text_only=recording.text_only,
    )
    cancels = [entry.time for entry in recording.inputs if entry.role == "cancel"]
    inputs = sorted([*cancels, *(turn.time for turn in recording.turns)])
    result = Replay(warnings=recording.warnings, secrets=secrets)
    for number, (turn, live) in enumerate(feed.live.items(), 1):
        if turn.reply is None or turn.left_out:
            continue
        interrupted = bisect.bisect(inputs, turn.replied) > bisect.bisect(inputs, turn.time)
        if live.reply and MASK in turn.reply.model_dump_json(include={"text", "slots"}):
            live.reply = masked(live.reply, secrets)
        changed = (
            comparison.fields(turn, live.reply, interrupted=interrupted)
            if live.reply
            else {"reply": (turn.reply.text, None)}
        )
        where: dict[str, Any] = {
            "turn": number,
            "turn_id": turn.turn_id,
            "said": turn.utterance.text,
        }
        differences = [
            Difference(**where, field=name, recorded=recorded, replayed=replayed)
            for name, (recorded, replayed) in changed.items()
        ]
        result.add(turn.utterance.text, turn.reply, live, differences)
    for live in feed.extra:
        if live.reply and live.percept:
            where = {"turn": 0, "turn_id": live.reply.turn_id, "said": live.percept.text}
            extra = Difference(**where, field="reply", recorded=None, replayed=live.reply.text)
            result.add(live.percept.text, None, live, [extra])
    return result
