"""Takes the secrets out of serialised messages on their way into a bag."""

import contextlib
import time
from collections import deque
from collections.abc import Mapping
from typing import Any

from rclpy.serialization import deserialize_message, serialize_message

from ceaa_agent import msg
from ceaa_agent.language.secrets import find_secrets
from ceaa_agent.model.errors import CeaaError
from ceaa_agent.model.masking import MASK, mask
from ceaa_agent.model.ports import Texts
from ceaa_agent.model.turn import MASKED_TEXT
from ceaa_agent.ros import wiring
from ceaa_agent.ros.client import Client
from ceaa_agent.ros.convert import interface
from ceaa_agent.ros.recorder import Taken

NANOSECONDS = 10**9
PERCEIVED_WITHIN_NS = NANOSECONDS // 4  # of its utterance
READ_WITHIN_NS = 25 * NANOSECONDS  # then a turn is written with the secrets that are known
ASK_MEMORY_S = 5.0
_SAID = (msg.Utterance, msg.Percept)
_ANSWERED = (msg.Reply, msg.ReplyChunk)
_WORDLESS = (msg.Audio, msg.Behaviour, msg.Observation)
_NAMES = {"user", "session", "request_id", "turn_id", "action_id", "route", "key", "frame_id"}


class Redactor:
    """It holds messages back until the agent has read their turn, which may seal a new secret."""

    def __init__(self, client: Client, types: Mapping[str, str]) -> None:
        """`types` has the name of each topic's type, and may grow."""
        self._client, self._types = client, types
        self._held: deque[tuple[Taken, str]] = deque()  # each with its words
        self._unread: dict[str, int] = {}  # when each such turn was perceived
        self._read: deque[str] = deque(maxlen=1000)
        self._secret_turns: deque[str] = deque(maxlen=1000)
        self._secrets: set[str] = set()

    def add(self, taken: Taken) -> None:
        kind, words = self._kind(taken), ""
        if kind in (*_SAID, *_ANSWERED):
            message = deserialize_message(taken.data, kind)
            words = message.text
            if kind in _ANSWERED:
                self._unread.pop(message.turn_id, None)
                self._read.append(message.turn_id)
            elif kind is msg.Percept and message.origin == msg.Percept.ORIGIN_USER:
                self._unread[message.turn_id] = taken.time_ns
            if kind in _SAID:
                self._secrets.update(find_secrets(words))
        self._held.append((taken, words))

    def release(self, *, everything: bool = False) -> list[Taken]:
        now = time.time_ns()
        self._unread = {
            turn_id: perceived
            for turn_id, perceived in self._unread.items()
            if turn_id not in self._read and now < perceived + READ_WITHIN_NS
        }
        until = min(self._unread.values(), default=now) - PERCEIVED_WITHIN_NS
        ready = []
        while self._held and (everything or self._held[0][0].time_ns < until):
            ready.append(self._held.popleft())
        self._ask_memory([words for _, words in [*ready, *self._held] if words and ready])
        return [self._redacted(taken) for taken, _ in ready]

    def _ask_memory(self, texts: list[str]) -> None:
        memory = self._client.peers["memory"]
        if texts and memory.present and memory.presence.active:
            with contextlib.suppress(CeaaError):
                request = Texts(texts=list(dict.fromkeys(texts)))
                found = self._client.call(wiring.FIND_SECRETS, request, timeout_s=ASK_MEMORY_S)
                self._secrets.update(found.secrets)

    def _kind(self, taken: Taken) -> Any:
        return interface(self._types[taken.topic], "msg")

    def _redacted(self, taken: Taken) -> Taken:
        if (kind := self._kind(taken)) in _WORDLESS or not (self._secrets or kind in _ANSWERED):
            return taken
        message = deserialize_message(taken.data, kind)
        if kind in _ANSWERED:
            told = (pair.value for pair in message.extras if pair.key == MASKED_TEXT)
            message.text = next(told, message.text)
        is_generated = kind is msg.ReplyChunk and message.type == msg.ReplyChunk.TYPE_TEXT
        if is_generated and message.turn_id in self._secret_turns:  # in pieces that split a secret
            message.text = MASK
        if self._mask(message) and kind is msg.Percept:
            self._secret_turns.append(message.turn_id)
        return taken._replace(data=bytes(serialize_message(message)))

    def _mask(self, message: Any) -> bool:
        """In place, through any depth. True if it held a secret."""
        held_one = False
        for field in message.get_fields_and_field_types().keys() - _NAMES:
            value = getattr(message, field)
            items = value if isinstance(value, list) else [value]
            if items and isinstance(items[0], str):
                if (clear := [mask(item, self._secrets) for item in items]) != items:
                    setattr(message, field, clear if items is value else clear[0])
                    held_one = True
            elif items and hasattr(items[0], "get_fields_and_field_types"):
                held_one |= any(list(map(self._mask, items)))
        if isinstance(message, msg.Slot) and MASK in message.text:
            message.number, message.type = 0.0, msg.Slot.TYPE_TEXT
        return held_one
