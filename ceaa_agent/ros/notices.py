"""Gets what a rule sets off to the nodes that act on it, although they start late or die.

A rule fires once, so a battery that is already low at power-on would otherwise go unanswered.
"""

import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rclpy.clock import Clock, ClockType

from ceaa_agent.model.clock import awake_s
from ceaa_agent.model.interruption import UNCLAIMED
from ceaa_agent.model.presence import NodeState
from ceaa_agent.model.turn import Percept, Reply
from ceaa_agent.perception.intake import new_id
from ceaa_agent.ros import wiring
from ceaa_agent.ros.node import AgentNode
from ceaa_agent.ros.remote import Peer

APPEARS_WITHIN_S = 15.0  # a node that is not heard of by then is not part of this graph
STALE_AFTER_S = 30.0  # later, what a missed firing tells may no longer be true
RELEASE_EVERY_S = 1.0
MAX_HELD = 32


@dataclass
class _Sent:
    percept: Percept
    think: str  # the instance that it was meant for
    stale_at: float
    was_missed: bool = False


class Notices:
    def __init__(self, node: AgentNode[Any], publish: Callable[[Percept], None]) -> None:
        self._publish = publish
        self._think = Peer(node, "think_router")
        self._peers = [self._think, Peer(node, "action_dispatch")]
        self._appears_by = awake_s() + APPEARS_WITHIN_S
        self._held: deque[Percept] = deque(maxlen=MAX_HELD)
        self._sent: deque[_Sent] = deque(maxlen=MAX_HELD)
        self._was_ready = False
        self._lock = threading.RLock()
        steady = Clock(clock_type=ClockType.STEADY_TIME)
        self._timer = node.create_timer(RELEASE_EVERY_S, node.guarded(self._release), clock=steady)
        node.subscribe(wiring.REPLY, self._hear)
        self._think.listeners.append(lambda *_: self._repeat_missed())

    def send(self, percept: Percept) -> None:
        with self._lock:
            if self._held or self._is_anyone_starting():
                self._hold(percept)
            else:
                self._pass_on(percept)

    def _hold(self, percept: Percept) -> None:
        self._held.append(percept)
        if self._timer.is_canceled():
            self._timer.reset()

    def _pass_on(self, percept: Percept) -> None:
        self._sent.append(_Sent(percept, self._think.presence.instance, awake_s() + STALE_AFTER_S))
        self._publish(percept)

    def _release(self) -> None:
        """It lets one call pass, in which a new subscription is found."""
        with self._lock:
            is_ready = bool(self._held) and not self._is_anyone_starting()
            while is_ready and self._was_ready and self._held:
                self._pass_on(self._held.popleft())
            self._was_ready = is_ready and bool(self._held)
            if not self._held:
                self._timer.cancel()

    def _is_anyone_starting(self) -> bool:
        if awake_s() < self._appears_by:
            return not all(peer.presence.active for peer in self._peers)
        return any(p.present and p.presence.state is NodeState.STARTING for p in self._peers)

    def _hear(self, reply: Reply) -> None:
        if UNCLAIMED in reply.extras:
            with self._lock:
                for sent in self._sent:
                    sent.was_missed |= sent.percept.turn_id == reply.turn_id
                self._repeat_missed()

    def _repeat_missed(self) -> None:
        """Only to a successor: a Think that was paused still has the first one."""
        with self._lock:
            think, now = self._think.presence.instance, awake_s()
            for sent in self._sent:
                if sent.was_missed and sent.think != think and now < sent.stale_at:
                    sent.was_missed = False
                    anew = {"turn_id": new_id(), "received": time.time()}
                    self._hold(sent.percept.model_copy(update=anew))
