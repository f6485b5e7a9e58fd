"""The gateway's face in the graph: its parameters, presence and diagnostics."""

import threading
from collections.abc import Callable, Mapping

import rclpy
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rclpy.executors import SingleThreadedExecutor
from rclpy.signals import SignalHandlerOptions

from ceaa_agent.model.presence import NodeState
from ceaa_agent.model.settings import GatewaySettings
from ceaa_agent.ros import parameters, wiring
from ceaa_agent.ros.convert import from_time, to_message
from ceaa_agent.ros.node import DIAGNOSTICS_EVERY_S, new_presence
from ceaa_agent.ros.topology import GATEWAY
from ceaa_agent.ros.watchdog import Watchdog

CHECK_STOP_EVERY_S = 0.25


class GatewayNode:
    """A plain node. It takes its namespace and parameters from the process's arguments."""

    def __init__(self) -> None:
        rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
        self._node = rclpy.create_node(GATEWAY)
        self.settings = parameters.declare(self._node, GatewaySettings)
        self.watchdog = Watchdog(GATEWAY, self.settings.hang_s)
        self.namespace: str = self._node.get_namespace()
        topic = wiring.presence_of(GATEWAY)
        self._presence = self._node.create_publisher(topic.message, topic.name, topic.qos)
        self._diagnostics = self._node.create_publisher(DiagnosticArray, "/diagnostics", 10)

    def follow_agent_clock(self, hear: Callable[[float], object]) -> None:
        """The gateway keeps to the wall clock, but in a simulation the other nodes do not."""
        dispatch = f"{self.namespace.rstrip('/')}/action_dispatch"

        def read(report: DiagnosticArray) -> None:
            if any(status.name == dispatch for status in report.status):
                hear(from_time(report.header.stamp))

        self._node.create_subscription(DiagnosticArray, "/diagnostics", read, 20)

    def run(self, stop: threading.Event, vitals: Callable[[], Mapping[str, object]]) -> None:
        """Announces that the gateway is ready, and reports on it until `stop` is set."""
        presence = new_presence()
        presence.state = NodeState.READY
        self._presence.publish(to_message(presence, wiring.presence_of(GATEWAY).message))
        self._node.create_timer(DIAGNOSTICS_EVERY_S, lambda: self._report(vitals()))
        executor = SingleThreadedExecutor()
        executor.add_node(self._node)
        while not stop.is_set():
            executor.spin_once(CHECK_STOP_EVERY_S)
        executor.shutdown()
        self._node.destroy_node()

    def _report(self, vitals: Mapping[str, object]) -> None:
        status = DiagnosticStatus(
            level=DiagnosticStatus.OK,
            name=self._node.get_fully_qualified_name(),
            hardware_id="ceaa_agent",
            message=NodeState.READY.value,
            values=[KeyValue(key=key, value=str(vitals[key])) for key in vitals],
        )
        report = DiagnosticArray(status=[status])
        report.header.stamp = self._node.get_clock().now().to_msg()
        self._diagnostics.publish(report)
