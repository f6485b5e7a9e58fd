"""Reads busy topics in batches, off the executor.

An executor round costs more than an observation does, so 1,000 a second would take a third of a
core from the model. These subscriptions are drained together, at most 50 times a second.
"""

import copy
import threading
import time
from collections.abc import Callable
from typing import Any

from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node

PAUSE_S = 0.02
BATCH = 200


class Throttle:
    def __init__(self, owner: Any) -> None:
        self.node = Node(
            f"{owner.get_name()}_sensors",
            namespace=owner.get_namespace(),
            context=owner.context,
            use_global_arguments=False,
            enable_rosout=False,
            start_parameter_services=False,
        )
        self._owner = owner
        self._executor = SingleThreadedExecutor(context=owner.context)
        self._executor.add_node(self.node)

    def start(self) -> None:
        """From then on, only its own callbacks may subscribe."""
        threading.Thread(target=self._executor.spin, name="sensors", daemon=True).start()

    def every(self, seconds: float, work: Callable[[], None]) -> None:
        self.node.create_timer(seconds, work)

    def subscribe(
        self, message_type: Any, topic: str, handle: Callable[[Any], None], qos: Any
    ) -> Any:
        def drain(message: Any) -> None:
            handle(message)
            for _ in range(BATCH):
                with subscription.handle:
                    taken = subscription.handle.take_message(message_type, False)
                if taken is None:
                    break
                handle(taken[0])
            time.sleep(PAUSE_S)

        qos = copy.copy(qos)
        qos.depth = max(qos.depth, BATCH)
        name = self._owner.resolve_topic_name(topic)  # follows the owner's remappings
        subscription = self.node.create_subscription(message_type, name, drain, qos)
        return subscription

    def close(self) -> None:
        self._executor.shutdown(1.0)
        self.node.destroy_node()
