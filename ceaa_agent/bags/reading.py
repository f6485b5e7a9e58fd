"""What a bag holds of one agent: its turns, and its other inputs."""

import bisect
import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ceaa_agent.bags.files import RawMessage, read_messages
from ceaa_agent.bags.turns import INSTANT_S, JITTER_S, Entry, RecordedTurn, pair_turns
from ceaa_agent.model.agent import Input
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.speech import from_recogniser
from ceaa_agent.model.world import Observation
from ceaa_agent.ros.camera_topics import CAMERA_TYPES

MAX_TURNS = 10_000
SAME_CLOCK_S = 1.0
ECHO_S = 1.0
_TYPES = {
    "utterance": "ceaa_agent/msg/Utterance",
    "text": "std_msgs/msg/String",
    "observation": "ceaa_agent/msg/Observation",
    "cancel": "ceaa_agent/msg/Cancel",
    "percept": "ceaa_agent/msg/Percept",
    "reply": "ceaa_agent/msg/Reply",
    "reply_text": "std_msgs/msg/String",
    "reply_chunk": "ceaa_agent/msg/ReplyChunk",
    "action_request": "ceaa_agent/msg/ActionRequest",
    "action_result": "ceaa_agent/msg/ActionResult",
    "action_outcome": "ceaa_agent/msg/ActionResult",
}
log = logging.getLogger(__name__)


@dataclass
class Recording:
    turns: list[RecordedTurn]
    inputs: list[Entry]  # observation, cancel, and sensor: a raw message with its `Input`
    text_only: bool  # the replies come from reply_text
    offsets: list[tuple[float, float]]  # when, and how far the agent's clock was ahead
    warnings: list[str]
    namespace: str = ""
    camera_topics: dict[str, str] = field(default_factory=dict)  # their types; none is read

    def agent_time(self, time: float) -> float:
        """An agent in a simulation has another clock than its recorder."""
        if not self.offsets:
            return time
        index = min(bisect.bisect_left(self.offsets, (time,)), len(self.offsets) - 1)
        offset = self.offsets[index][1]
        return max(time + offset, 1e-3) if abs(offset) > SAME_CLOCK_S else time


def recorded_turns(path: Path | str) -> list[RecordedTurn]:
    """What people said, in order, with the replies and actions. Notices are left out."""
    recording = read_bag(Path(path))
    for warning in recording.warnings:
        log.warning("%s", warning)
    return [turn for turn in recording.turns if not turn.unprompted]


def recorded_observations(path: Path | str) -> list[Observation]:
    return [entry.item for entry in read_bag(Path(path)).inputs if entry.role == "observation"]


def read_bag(path: Path, *, namespace: str = "", mapped: Sequence[Input] = ()) -> Recording:
    """`mapped` holds the agent file's inputs. Inputs without a stamp get the time they had."""
    camera_topics: dict[str, str] = {}

    def wanted(topic: str, kind: str) -> bool:
        if kind in CAMERA_TYPES:
            camera_topics[topic] = kind
        own = _TYPES.get(topic.rpartition("/")[2]) == kind
        return own or any(f"/{topic}".endswith("/" + m.topic.lstrip("/")) for m in mapped)

    messages, warnings = read_messages(path, wanted)
    namespace = _choose_namespace(path, messages, namespace)
    prefix = f"{namespace}/"
    mappings = [(m.topic if m.topic.startswith("/") else prefix + m.topic, m) for m in mapped]
    entries: list[Entry] = []
    unreadable = 0
    for message in messages:
        try:
            entries += _decode(message, prefix, mappings)
        except BadInput:
            unreadable += 1
    if sum(entry.role in ("utterance", "percept") for entry in entries) > 2 * MAX_TURNS:
        raise BadInput(f"{path} is over the limit of {MAX_TURNS:,} turns. Split it.")
    turns, orphans = pair_turns(entries)
    if len(turns) > MAX_TURNS:
        raise BadInput(f"{path} is over the limit of {MAX_TURNS:,} turns. Split it.")
    if unreadable:
        warnings.append(f"Messages that cannot be decoded are left out: {unreadable}.")
    if orphans:
        warnings.append(f"Replies whose input is not in the bag are left out: {orphans}.")
    replies = [entry for entry in entries if entry.role == "reply"]
    recording = Recording(
        turns,
        inputs=[entry for entry in entries if entry.role in ("observation", "cancel", "sensor")],
        text_only=not replies,
        offsets=[(time, reply.stamp - time) for time, _, reply in replies if reply.stamp],
        warnings=warnings,
        namespace=namespace,
        camera_topics=camera_topics,
    )
    stamped: list[tuple[float, Any]] = [(turn.time, turn.utterance) for turn in turns]
    stamped += [(time, item) for time, role, item in recording.inputs if role == "observation"]
    for time, item in stamped:
        item.stamp = item.stamp or round(recording.agent_time(time), 6)
    recording.inputs = _before_their_notices(recording.inputs, turns)
    return recording


def _before_their_notices(inputs: list[Entry], turns: list[RecordedTurn]) -> list[Entry]:
    """The observe service echoes an observation only after the notice that it sets off."""
    notices = [turn for turn in turns if turn.unprompted]
    times = [turn.time for turn in notices]
    moved = []
    for time, role, item in inputs:
        near = notices[bisect.bisect(times, time - ECHO_S) : bisect.bisect(times, time)]
        for turn in near if role == "observation" else ():
            if item.stamp <= turn.utterance.stamp + (0 if turn.percept else JITTER_S):
                time = min(time, turn.time - INSTANT_S)
        moved.append(Entry(time, role, item))
    return moved


def _choose_namespace(path: Path, messages: Sequence[RawMessage], chosen: str) -> str:
    topics = {(*message.topic.rpartition("/")[::2], message.type) for message in messages}
    own = [(space, name) for space, name, kind in topics if _TYPES.get(name) == kind]
    # Any program may have a topic called text.
    found = {space for space, name in own if name != "text"} or {space for space, _ in own}
    names = ", ".join(sorted(space or "/" for space in found))
    if chosen:
        chosen = f"/{chosen.strip('/')}".rstrip("/")
        if chosen not in found:
            raise BadInput(f"{path} has no agent in {chosen or '/'}. It has: {names or 'none'}.")
        return chosen
    if len(found) > 1:
        raise BadInput(f"{path} holds several agents ({names}). Choose one with --namespace.")
    return next(iter(found), "")


def _decode(message: RawMessage, prefix: str, mappings: Sequence[tuple[str, Input]]) -> list[Entry]:
    from ceaa_agent.ros import player  # late, so that `Recording` needs no ROS

    time, topic, kind, data = message
    role = topic.removeprefix(prefix)
    if _TYPES.get(role) == kind:
        item = player.decode(role, data)
        if role == "text":
            role, item = "utterance", from_recogniser(item)
        return [Entry(time, role, item)]
    entries: list[Entry] = []
    for mapping in (mapping for name, mapping in mappings if name == topic):
        if not mapping.text:
            if not any(entry.role == "sensor" for entry in entries):  # one message feeds them all
                entries.append(Entry(time, "sensor", (mapping, data)))
        elif (text := player.mapped_text(mapping, data)).strip():
            said = from_recogniser(text, mapping.user, mapping.session)
            entries.append(Entry(time, "utterance", said))
    return entries
