"""Gives a subscription the QoS of its publishers, without which it may hear nothing."""

from collections.abc import Callable, Sequence
from typing import Any

from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy

MATCH_EVERY_S = 0.5


def matching(publishers: Sequence[Any], depth: int) -> QoSProfile:
    """The strongest that all of them offer."""
    offered = [publisher.qos_profile for publisher in publishers]
    qos = QoSProfile(depth=depth)
    if any(one.reliability != ReliabilityPolicy.RELIABLE for one in offered):
        qos.reliability = ReliabilityPolicy.BEST_EFFORT
    if offered and all(one.durability == DurabilityPolicy.TRANSIENT_LOCAL for one in offered):
        qos.durability = DurabilityPolicy.TRANSIENT_LOCAL
    return qos


class MatchedSubscription:
    """Is made anew whenever `match` finds that the publishers need another QoS.

    With `is_state`, it takes a latched message. A request that was latched is old, and would run
    again at each start.
    """

    def __init__(
        self,
        node: Any,
        topic: str,
        subscribe: Callable[[QoSProfile], Any],
        *,
        depth: int,
        is_state: bool,
    ) -> None:
        self._node, self._topic, self._subscribe = node, topic, subscribe
        self._depth, self._is_state = depth, is_state
        # Best effort hears every publisher, but a request must not be lost.
        reliability = ReliabilityPolicy.BEST_EFFORT if is_state else ReliabilityPolicy.RELIABLE
        self._qos = QoSProfile(depth=depth, reliability=reliability)
        self._subscriptions = [subscribe(self._qos)]

    def match(self, *, afresh: bool = False) -> None:
        """`afresh` fetches the latched message again."""
        self._close_all_but(1)
        if not (publishers := self._node.get_publishers_info_by_topic(self._topic)):
            return
        qos = matching(publishers, self._depth)
        if not self._is_state:
            qos.durability = DurabilityPolicy.VOLATILE
        is_latched = qos.durability == DurabilityPolicy.TRANSIENT_LOCAL
        if qos != self._qos or (afresh and is_latched):
            # The old one stays for a round, while the new one is found. A request must come once.
            self._close_all_but(1 if self._is_state else 0)
            self._qos = qos
            self._subscriptions.append(self._subscribe(qos))

    def close(self) -> None:
        self._close_all_but(0)

    def _close_all_but(self, newest: int) -> None:
        while len(self._subscriptions) > newest:
            self._node.destroy_subscription(self._subscriptions.pop(0))
