"""Decodes a bag's messages, and feeds them to a graph on the bag's clock."""

import queue
import time
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from rclpy.duration import Duration
from rclpy.qos import QoSProfile
from rclpy.serialization import deserialize_message
from rosgraph_msgs.msg import Clock
from std_msgs.msg import String

from ceaa_agent.model.action import ActionResult
from ceaa_agent.model.agent import Input
from ceaa_agent.model.errors import BadInput, Unavailable
from ceaa_agent.model.sight import LookRequest
from ceaa_agent.model.turn import Cancel, Utterance
from ceaa_agent.model.world import Observation
from ceaa_agent.ros import fields, wiring
from ceaa_agent.ros.camera_topics import with_stamp
from ceaa_agent.ros.client import Client
from ceaa_agent.ros.convert import from_message, interface, to_time
from ceaa_agent.ros.topology import CORE_NODES, VISION

CONNECT_WITHIN_S = 60.0
DISCOVERY_S = 0.5  # the other side of a link finds it a little later
TICK_S = 0.003  # /clock has no acknowledgement
SENSOR_LAG_S = 0.5
SENSOR_BATCH = 50  # well within the queues of perception
STAMPS_APART_S = 0.001  # so that the vision node tells one frame from the next
_INPUTS: list[wiring.Topic[Any]] = [
    wiring.UTTERANCE,
    wiring.OBSERVATION,
    wiring.CANCEL,
    wiring.ACTION_RESULT,
]
_OUTPUTS: list[wiring.Topic[Any]] = [
    wiring.PERCEPT,
    wiring.REPLY,
    wiring.REPLY_CHUNK,
    wiring.ACTION_REQUEST,
    wiring.ACTION_OUTCOME,
    wiring.TRACE,
]
_TOPICS = {topic.name: topic for topic in _INPUTS + _OUTPUTS}


def _deserialize(data: bytes, message_type: Any) -> Any:
    try:
        return deserialize_message(data, message_type)
    except Exception as error:
        raise BadInput(f"Not a {message_type.__name__}: {error}") from error


def decode(topic: str, data: bytes) -> Any:
    """The model of a message on one of the agent's topics, or the text of a plain string."""
    if topic in (wiring.TEXT, wiring.REPLY_TEXT):
        return _deserialize(data, String).data
    return from_message(_deserialize(data, _TOPICS[topic].message), _TOPICS[topic].model)


def mapped_text(mapping: Input, data: bytes) -> str:
    message = _deserialize(data, interface(mapping.interface, "msg"))
    return str(fields.read_field(message, mapping.text))


class Player:
    """All that the graph publishes arrives in `heard`."""

    def __init__(
        self, client: Client, sensors: Sequence[Input], camera: Mapping[str, str] | None = None
    ) -> None:
        """`camera` has the type of each topic that the graph's vision node is to be fed."""
        self._client, node = client, client.node
        self.heard: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self.now, self._unsettled, self._marks = 0.0, 0, 0
        self._sensed_at = float("inf")
        self._clock = node.create_publisher(Clock, "/clock", 10)
        self._sensors = {
            m.topic: node.create_publisher(interface(m.interface, "msg"), m.topic, wiring.STREAM)
            for m in sensors
        }
        self._camera = {
            topic: node.create_publisher(interface(kind, "msg"), topic, QoSProfile(depth=1))
            for topic, kind in (camera or {}).items()
        }
        self._frame_stamp = 0.0
        self._nodes = [*CORE_NODES, VISION] if camera else CORE_NODES
        self._publishers = [*map(client.advertise, _INPUTS), *self._sensors.values()]
        self._publishers += self._camera.values()
        for topic in _OUTPUTS:
            client.listen(topic, self.heard.put)

    def connect(self, start: float) -> None:
        """Returns once every link is up and every node has the time `start`."""
        node, deadline = self._client.node, time.monotonic() + CONNECT_WITHIN_S
        self._client.wait_until_ready(CONNECT_WITHIN_S)
        counts = [publisher.get_subscription_count for publisher in self._publishers]
        counts += [
            partial(node.count_publishers, node.resolve_topic_name(t.name)) for t in _OUTPUTS
        ]
        counts += [partial(self._is_matched, topic) for topic in self._sensors | self._camera]
        while not all(count() for count in counts) or (
            self._clock.get_subscription_count() < len(self._nodes)
        ):
            if time.monotonic() > deadline:
                raise Unavailable("The replay cannot reach the topics of its graph.")
            time.sleep(0.02)
        for _ in range(10):
            time.sleep(DISCOVERY_S / 10)
            self.set_clock(start)

    def _is_matched(self, topic: str) -> bool:
        """Until a node has taken on our QoS, it may hear a message twice."""
        node = self._client.node
        readers = node.get_subscriptions_info_by_topic(node.resolve_topic_name(topic))
        return all(one.qos_profile.reliability == wiring.STREAM.reliability for one in readers)

    def set_clock(self, now: float) -> None:
        if now > self._sensed_at + SENSOR_LAG_S:  # perception stamps a message when it reads it
            self.settle()
        self.now = max(self.now, now)
        self._clock.publish(Clock(clock=to_time(self.now)))

    def say(self, utterance: Utterance) -> None:
        time.sleep(TICK_S)
        self._client.publish(wiring.UTTERANCE, utterance)

    def cancel(self, request: Cancel) -> None:
        self._client.publish(wiring.CANCEL, request)

    def answer(self, result: ActionResult) -> None:
        self._client.publish(wiring.ACTION_RESULT, result)

    def observe(self, observation: Observation) -> None:
        self._client.publish(wiring.OBSERVATION, observation)
        self._count_observation()

    def sense(self, mapping: Input, data: bytes) -> None:
        time.sleep(TICK_S)
        self._sensors[mapping.topic].publish(data)
        self._sensed_at = min(self._sensed_at, self.now)
        self._count_observation()

    def show(self, messages: Sequence[tuple[str, bytes]]) -> None:
        """Publishes a frame's messages by their topics, and returns once it has been looked at.

        They get a stamp of ours, because a driver may leave its own at zero, or repeat it.
        """
        self.settle()  # the frame is seen from where the robot is by now
        time.sleep(TICK_S)
        self._frame_stamp = round(max(self.now, self._frame_stamp + STAMPS_APART_S), 6)
        for topic, data in messages:
            self._camera[topic].publish(with_stamp(data, self._frame_stamp))
            # DDS keeps no order among topics.
            if not self._camera[topic].wait_for_all_acked(Duration(seconds=CONNECT_WITHIN_S)):
                raise Unavailable(f"The vision node of the replay takes nothing on {topic}.")
        self._client.call(wiring.LOOK, LookRequest(stamp=self._frame_stamp))

    def _count_observation(self) -> None:
        self._unsettled += 1
        if self._unsettled >= SENSOR_BATCH:
            self.settle()

    def settle(self) -> None:
        """Waits for the blackboard to have all observations, by a mark that no user can see.

        The observe service would echo each one, and a late echo could replace a newer value.
        """
        if not self._unsettled:
            return
        name, deadline = self._client.node.get_name(), time.monotonic() + CONNECT_WITHIN_S
        for _ in range(1 + bool(self._sensors)):  # another topic's batch may follow the first mark
            self._marks += 1
            source = str(self._marks)
            mark = Observation(entity=name, type=name, user=name, source=source, stamp=1, ttl_s=0)
            self._client.publish(wiring.OBSERVATION, mark)
            while mark not in self._client.blackboard(user=name, entity=name):
                if time.monotonic() > deadline:
                    raise Unavailable("The perception node of the replay takes no observations.")
                time.sleep(TICK_S)
        self._unsettled, self._sensed_at = 0, float("inf")
