"""Pairs utterances with their chunks and replies, and repeats one that a dying node lost."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

from ceaa_agent.language.words import clean
from ceaa_agent.model.clock import awake_s
from ceaa_agent.model.interruption import unanswered
from ceaa_agent.model.presence import Presence
from ceaa_agent.model.turn import DEFAULT_NAME, Reply, ReplyChunk, Status, Utterance
from ceaa_agent.ros import wiring
from ceaa_agent.ros.convert import from_message
from ceaa_agent.ros.remote import SILENT_S, Peer

OnChunk = Callable[[ReplyChunk], None]
REPEAT_AFTER_S = 6.0  # after a restart; dispatch settles its old turns sooner than this
GIVE_UP_AFTER_S = 30.0


@dataclass
class _Waiting:
    utterance: Utterance
    on_chunk: OnChunk | None
    reply: "Future[Reply]" = field(default_factory=Future)
    repeat_at: float = float("inf")
    gone_since: float = float("inf")
    may_have_arrived: bool = False
    streamed: bool = False


def _key(item: Any) -> tuple[str, ...]:
    names = (clean(name).strip() or DEFAULT_NAME for name in (item.user, item.session))
    return (*names, clean(item.request_id))


class PendingTurns:
    def __init__(self, node: Any, publish: Callable[[Utterance], None]) -> None:
        self._publish = publish
        self._waiting: dict[tuple[str, ...], list[_Waiting]] = {}
        self._lock = threading.Lock()
        self._paused_s = time.monotonic() - awake_s()
        for topic, hear in ((wiring.REPLY_CHUNK, self._chunk), (wiring.REPLY, self._reply)):
            node.create_subscription(topic.message, topic.name, hear, topic.qos)
        self._peers = [Peer(node, name) for name in ("perception", "action_dispatch")]
        for peer in self._peers:
            peer.listeners.append(self._on_presence)

    def send(self, utterance: Utterance, on_chunk: OnChunk | None = None) -> "Future[Reply]":
        waiting = _Waiting(utterance, on_chunk, may_have_arrived=self._peers[0].present)
        with self._lock:
            self._waiting.setdefault(_key(utterance), []).append(waiting)
        self._publish(utterance)
        return waiting.reply

    def check(self) -> None:
        """Call this now and then while a reply is awaited."""
        now = awake_s()
        paused_before, self._paused_s = self._paused_s, time.monotonic() - now
        woke = self._paused_s > paused_before + SILENT_S  # our own lease may have run out
        absent = [p.name for p in self._peers if not (p.presence.active and p.present)]
        for waiting in self._all():
            waiting.gone_since = min(waiting.gone_since, now) if absent else float("inf")
            if absent or woke:  # also covers a link that was cut, where no node restarts
                waiting.repeat_at = now + REPEAT_AFTER_S
            if now > waiting.gone_since + GIVE_UP_AFTER_S:
                self._give_up(waiting, f"The {absent[0]} node is not running.")
            elif now > waiting.repeat_at:
                waiting.repeat_at, waiting.may_have_arrived = float("inf"), True
                self._publish(waiting.utterance)

    def _give_up(self, waiting: _Waiting, cause: str) -> None:
        reply = unanswered(waiting.utterance, cause, streamed=waiting.streamed)
        if not waiting.may_have_arrived:
            reply.status, reply.text = Status.UNAVAILABLE, cause
        self._settle(reply)

    def _all(self) -> list[_Waiting]:
        with self._lock:
            return [waiting for group in self._waiting.values() for waiting in group]

    def _on_presence(self, before: Presence, after: Presence) -> None:
        if after.active and before != after:
            for waiting in self._all():
                waiting.repeat_at = awake_s() + REPEAT_AFTER_S

    def _chunk(self, message: Any) -> None:
        for waiting in self._waiting.get(_key(message), ()):
            waiting.streamed = True
            if waiting.on_chunk:
                waiting.on_chunk(from_message(message, ReplyChunk))

    def _reply(self, message: Any) -> None:
        if _key(message) in self._waiting:
            self._settle(from_message(message, Reply))

    def _settle(self, reply: Reply) -> None:
        with self._lock:
            answered = self._waiting.pop(_key(reply), [])
        for waiting in answered:
            if waiting.reply.set_running_or_notify_cancel():
                waiting.reply.set_result(reply)
