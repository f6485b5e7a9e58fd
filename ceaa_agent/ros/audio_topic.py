"""Takes sound from a topic of `audio_common_msgs`, in place of a microphone."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.speech import RATE, Audio
from ceaa_agent.ros.checks import is_valid_name
from ceaa_agent.ros.convert import interface
from ceaa_agent.ros.qos import MATCH_EVERY_S, MatchedSubscription

DEPTH = 200
_UNCOMPRESSED = ("wave", "wav", "pcm", "raw", "")


class AudioTopic:
    """`AudioData` does not tell its format. audio_capture does so on `audio_info`, beside it."""

    def __init__(
        self, node: Any, topic: str, hear: Callable[[Audio], None], warn: Callable[[str], None]
    ) -> None:
        if not is_valid_name(topic):
            raise BadInput(f"audio_topic: {topic!r} is no name of a topic.")
        self._node, self._hear, self._warn = node, hear, warn
        self._topic = node.resolve_topic_name(topic)
        self._info_topic = f"{self._topic.rpartition('/')[0]}/audio_info"
        self._info: Any = None
        self._subscriptions = [
            self._subscribe("AudioData", self._topic, self._take_sound, is_state=False),
            self._subscribe("AudioInfo", self._info_topic, self._take_info, is_state=True),
        ]
        node.every(MATCH_EVERY_S, self._match)

    def _subscribe(
        self, name: str, topic: str, handle: Callable[[Any], None], *, is_state: bool
    ) -> MatchedSubscription:
        node, message_type = self._node, interface(f"audio_common_msgs/msg/{name}", "msg")
        subscribe = partial(node.create_subscription, message_type, topic, node.guarded(handle))
        return MatchedSubscription(node, topic, subscribe, depth=DEPTH, is_state=is_state)

    def _match(self) -> None:
        for subscription in self._subscriptions:
            subscription.match()

    def _take_info(self, info: Any) -> None:
        self._info = info

    def _take_sound(self, message: Any) -> None:
        info, data = self._info, bytes(message.data)
        if info is None:
            if not self._node.count_publishers(self._info_topic):  # else it comes within 5 s
                self._hear(Audio(sample_rate=RATE, channels=1, data=data))
        elif info.coding_format.lower() in _UNCOMPRESSED and info.sample_format.upper() == "S16LE":
            self._hear(Audio(sample_rate=info.sample_rate, channels=info.channels, data=data))
        else:
            self._warn(
                f"{self._topic} carries {info.coding_format} in {info.sample_format}, which is not "
                "heard. Start audio_capture with format:=wave sample_format:=S16LE."
            )
