"""Takes the serialised messages of the agent's topics, and of further ones, for a bag."""

import os
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from rclpy.node import Node, NodeNameNonExistentError
from rclpy.qos import QoSProfile
from std_msgs.msg import String

from ceaa_agent.model.errors import BadInput
from ceaa_agent.ros import wiring
from ceaa_agent.ros.camera_topics import CAMERA_TYPES
from ceaa_agent.ros.client import Client
from ceaa_agent.ros.convert import interface
from ceaa_agent.ros.network import FOUND_WITHIN_S
from ceaa_agent.ros.qos import matching
from ceaa_agent.ros.topology import VISION

DEPTH = 5000
EXTRA_DEPTH = 100  # a further topic may carry images
_TYPED: list[wiring.Topic[Any]] = [
    wiring.UTTERANCE,
    wiring.OBSERVATION,
    wiring.CANCEL,
    wiring.ACTION_RESULT,
    wiring.PERCEPT,
    wiring.REPLY,
    wiring.REPLY_CHUNK,
    wiring.BEHAVIOUR,
    wiring.ACTION_REQUEST,
    wiring.ACTION_OUTCOME,
    wiring.TRACE,
]
RECORDED = {t.name: t.message for t in _TYPED} | {wiring.TEXT: String, wiring.REPLY_TEXT: String}
_SOUND = {t.name: t.message for t in (wiring.AUDIO_IN, wiring.AUDIO_OUT, wiring.MICROPHONE)}


class Taken(NamedTuple):
    time_ns: int
    topic: str
    data: bytes


def definition(type_name: str) -> str:
    """The text of an installed .msg file."""
    package, _, name = type_name.split("/")
    module = sys.modules[interface(type_name, "msg").__module__]
    prefixes = [*Path(module.__file__ or "").parents, Path(sys.prefix)]
    prefixes += map(Path, filter(None, os.environ.get("AMENT_PREFIX_PATH", "").split(os.pathsep)))
    for prefix in prefixes:
        if (path := prefix / "share" / package / "msg" / f"{name}.msg").is_file():
            return path.read_text("utf-8")
    raise BadInput(f"the interface {type_name!r} has no installed .msg file")


class Recorder:
    """Polls its subscriptions: an executor would not tell when each message arrived."""

    def __init__(
        self,
        client: Client,
        extra_topics: Sequence[str],
        *,
        sound: bool = False,
        images: bool = False,
    ) -> None:
        self._images = images
        self.camera_topics: set[str] = set()
        self.types: dict[str, str] = {}  # by topic
        self._subscriptions: list[Any] = []
        try:
            self.missing = {client.node.resolve_topic_name(name) for name in extra_topics}
        except Exception as error:
            raise BadInput(f"--topic: {error}") from error
        # A node of its own, which the client's executor does not serve.
        self._node = Node(
            f"{client.node.get_name()}_recorder",
            namespace=client.node.get_namespace(),
            context=client.node.context,
            enable_rosout=False,
            start_parameter_services=False,
        )
        for name, message_type in (RECORDED | (_SOUND if sound else {})).items():
            self._subscribe(
                self._node.resolve_topic_name(name), message_type, QoSProfile(depth=DEPTH)
            )

    def _subscribe(self, topic: str, message_type: Any, qos: QoSProfile) -> None:
        self.missing.discard(topic)
        self.types[topic] = f"{message_type.__module__.split('.')[0]}/msg/{message_type.__name__}"
        subscription = self._node.create_subscription(message_type, topic, id, qos, raw=True)
        self._subscriptions.append(subscription)

    def await_agent(self) -> bool:
        """False if no agent runs yet. It waits in full, since any client may publish too."""
        time.sleep(FOUND_WITHIN_S)
        topics = [self._node.resolve_topic_name(t.name) for t in (wiring.PERCEPT, wiring.REPLY)]
        return all(map(self._node.count_publishers, topics))

    def discover(self) -> list[str]:
        """Subscribes to the further topics that now have a publisher. Returns what went wrong."""
        if self._images:
            new = self._read_by_vision() - self.camera_topics
            self.camera_topics |= new
            self.missing |= new - self.types.keys()
        problems = []
        for topic in sorted(self.missing):
            if not (publishers := self._node.get_publishers_info_by_topic(topic)):
                continue
            qos = matching(publishers, EXTRA_DEPTH)
            try:
                definition(publishers[0].topic_type)
                self._subscribe(topic, interface(publishers[0].topic_type, "msg"), qos)
            except BadInput as error:
                self.missing.discard(topic)
                problems.append(f"{topic} is not recorded: {error}.")
        return problems

    def _read_by_vision(self) -> set[str]:
        """Its subscriptions, unlike its parameters, follow any remapping."""
        node = self._node
        try:
            read = node.get_subscriber_names_and_types_by_node(VISION, node.get_namespace())
        except NodeNameNonExistentError:
            return set()
        return {topic for topic, kinds in read if CAMERA_TYPES.intersection(kinds)}

    def take(self) -> list[Taken]:
        """All that has arrived, in order."""
        taken = []
        for subscription in self._subscriptions:
            for _ in range(DEPTH):
                with subscription.handle:
                    message = subscription.handle.take_message(subscription.msg_type, True)
                if message is None:
                    break
                time_ns = message[1].get("received_timestamp") or time.time_ns()
                taken.append(Taken(time_ns, subscription.topic_name, message[0]))
        return sorted(taken, key=lambda message: message.time_ns)

    def close(self) -> None:
        self._node.destroy_node()
