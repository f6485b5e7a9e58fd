"""Chooses the frames of a bag that a replay feeds. Each is read only when its time has come."""

import bisect
import posixpath
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from ceaa_agent.bags.files import StoredMessage, stored_messages
from ceaa_agent.bags.reading import Recording
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.settings import VisionSettings
from ceaa_agent.ros.camera_topics import SAME_MOMENT_S, TYPES, stamp_of

LAG_S = 0.5  # how far apart the messages of one frame may reach a recorder


@dataclass
class Frame:
    lead: StoredMessage  # the robot's own detections if there are any, or else the picture
    others: Mapping[str, Sequence[StoredMessage]]  # all of the bag's, by their parameters

    @property
    def time(self) -> float:
        return self.lead.time

    def read(self) -> list[tuple[str, bytes]]:
        """The topics and messages to publish, with the lead last: it completes the frame."""
        data, messages = self.lead.read(), []
        for part, stored in self.others.items():
            if part == "depth":
                found = self._taken_at(stamp_of(data), stored)
            elif part == "camera":  # the vision node pairs detections with the newest picture
                found = self._taken_at(stamp_of(data), stored) or _latest(stored, self.time, LAG_S)
            else:  # it may be sent only once
                found = _latest(stored, self.time) or stored[0]
            if found:
                messages.append((found.topic, found.read()))
        return [*messages, (self.lead.topic, data)]

    def _taken_at(self, stamp: float, stored: Sequence[StoredMessage]) -> StoredMessage | None:
        near = stored[_count(stored, self.time - LAG_S) : _count(stored, self.time + LAG_S)]
        apart = [(abs(stamp_of(one.read()) - stamp), abs(one.time - self.time)) for one in near]
        if not near or min(apart)[0] > SAME_MOMENT_S:
            return None
        return near[apart.index(min(apart))]


@dataclass
class Footage:
    topics: dict[str, str] = field(default_factory=dict)  # by the vision node's parameters
    frames: list[Frame] = field(default_factory=list)


def _count(stored: Sequence[StoredMessage], until: float) -> int:
    return bisect.bisect(stored, until, key=lambda message: message.time)


def _latest(
    stored: Sequence[StoredMessage], time: float, within_s: float = float("inf")
) -> StoredMessage | None:
    count = _count(stored, time)
    return stored[count - 1] if count and time - stored[count - 1].time <= within_s else None


def choose_topics(recording: Recording, settings: VisionSettings) -> dict[str, str]:
    """The bag's topics for these settings. If they name none, its only camera is taken."""
    held = recording.camera_topics

    def of_part(part: str) -> list[str]:
        return sorted(topic for topic, kind in held.items() if kind in TYPES[part])

    def named(settings: VisionSettings) -> dict[str, str]:
        folder = recording.namespace or "/"
        return {part: posixpath.join(folder, name) for part, name in settings.topics().items()}

    given = settings.model_fields_set
    if not ("camera" in given or settings.detections or settings.camera in held):
        cameras = [topic for topic in of_part("camera") if topic != named(settings).get("depth")]
        part, found = ("camera", cameras) if cameras else ("detections", of_part("detections"))
        if len(found) > 1:
            remedy = "--camera" if cameras else "the parameter detections"
            raise BadInput(f"The bag has {', '.join(found)}. Choose one with {remedy}.")
        if not found:
            return {}
        settings = settings.model_copy(update={part: found[0]})
    topics = named(settings)
    chosen = {part: topic for part, topic in topics.items() if topic in of_part(part)}
    lead = _lead_of(topics)
    if lead not in chosen and (others := of_part(lead) or of_part("camera")):
        raise BadInput(f"The bag has no {lead} on {topics[lead]}. It has: {', '.join(others)}.")
    return chosen if lead in chosen else {}


def _lead_of(topics: Mapping[str, str]) -> str:
    return "detections" if "detections" in topics else "camera"


@contextmanager
def open_footage(
    path: Path, recording: Recording, topics: dict[str, str], interval_s: float
) -> Iterator[Footage]:
    """A frame for each interval, and the last one before each turn and each end of an action."""
    if not topics:
        yield Footage()
        return
    with stored_messages(path, lambda topic, _: topic in topics.values()) as messages:
        parts = {part: [m for m in messages if m.topic == topic] for part, topic in topics.items()}
        leads = parts.pop(_lead_of(topics))
        others = {part: stored for part, stored in parts.items() if stored}
        moments = [turn.time for turn in recording.turns]
        moments += [call.ended for turn in recording.turns for call in turn.calls]
        chosen = {_count(leads, moment) - 1 for moment in moments} - {-1}
        due = float("-inf")
        for index, lead in enumerate(leads if interval_s else ()):
            if lead.time >= due:
                chosen.add(index)
                due = lead.time + interval_s
        frames = [Frame(leads[index], others) for index in sorted(chosen)]
        yield Footage(topics, frames) if frames else Footage()
