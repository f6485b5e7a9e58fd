"""Waits until the other nodes on this host have found a new one.

DDS lets each process find it in its own time, which can differ by seconds. A client that has found
it would otherwise send a turn that perception publishes to nobody.
"""

from collections.abc import Callable
from typing import Any

from rclpy.clock import Clock, ClockType

from ceaa_agent.ros import wiring
from ceaa_agent.ros.instance_lock import InstanceLock, locks_held
from ceaa_agent.ros.topology import CORE_NODES

PATIENCE_S = 5.0  # for a node that is paused


def when_found(node: Any, then: Callable[[], None]) -> None:
    """Call it after the node has made its subscriptions.

    Others learn of those in order, so their presence on a newer one shows that they know them all.
    """
    taken, namespace, domain = locks_held(), node.get_namespace(), node.context.get_domain_id()
    running = [
        name for name in CORE_NODES if InstanceLock(namespace, name, domain).address in taken
    ]
    awaited: dict[str, Any] = {}

    def stop_waiting_for(names: list[str]) -> None:
        for name in names:
            node.destroy_subscription(awaited.pop(name))
        if not awaited:
            node.destroy_timer(timer)
            then()

    def listen(name: str) -> Any:
        topic = wiring.presence_of(name)
        return node.create_subscription(
            topic.message, topic.name, lambda _: stop_waiting_for([name]), topic.qos
        )

    awaited.update({name: listen(name) for name in running if name != node.get_name()})
    steady = Clock(clock_type=ClockType.STEADY_TIME)
    timer = node.create_timer(PATIENCE_S, lambda: stop_waiting_for(list(awaited)), clock=steady)
    stop_waiting_for([])
