"""Follows how the agent's nodes are, from their diagnostics and their presence."""

import threading
import time
from collections import Counter
from collections.abc import Mapping
from functools import partial
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray

from ceaa_agent.model.presence import Health, Presence
from ceaa_agent.ros.instance_lock import InstanceLock, locks_held
from ceaa_agent.ros.remote import Peer
from ceaa_agent.ros.topology import CORE_NODES, OPTIONAL_NODES

STALE_S = 6.0
NOT_RUNNING = "not running"


class HealthWatch:
    def __init__(self, node: Any, peers: Mapping[str, Peer]) -> None:
        self._namespace = node.get_namespace().rstrip("/")
        self._peers = {name: peers[name] for name in (*CORE_NODES, *OPTIONAL_NODES)}
        domain = node.context.get_domain_id()
        self._locks = {name: InstanceLock(self._namespace, name, domain) for name in self._peers}
        self._on_this_host: set[str] = set()
        self._reports: dict[str, tuple[float, Health]] = {}
        self._restarts: Counter[str] = Counter()
        self._instances = {name: peer.presence.instance for name, peer in self._peers.items()}
        self._lock = threading.Lock()
        for name, peer in self._peers.items():
            peer.listeners.append(partial(self._on_presence, name))
        node.create_subscription(DiagnosticArray, "/diagnostics", self._diagnose, 20)

    def _on_presence(self, name: str, _before: Presence, after: Presence) -> None:
        with self._lock:
            if self._instances[name] not in ("", after.instance):
                self._restarts[name] += 1
            self._instances[name] = after.instance

    def _diagnose(self, report: Any) -> None:
        for status in report.status:
            namespace, _, name = status.name.rpartition("/")
            if namespace == self._namespace:
                level = ("ok", "warning", "error", "stale")[min(status.level[0], 3)]
                values = {pair.key: pair.value for pair in status.values}
                health = Health(level=level, message=status.message, values=values)
                with self._lock:
                    self._reports[name] = (time.monotonic(), health)

    def current(self) -> dict[str, Health]:
        """Voice and vision are listed once they have run."""
        taken = locks_held()
        with self._lock:
            return {
                name: self._of(name, taken).model_copy(update={"restarts": self._restarts[name]})
                for name in self._peers
                if name in CORE_NODES or self._instances[name]
            }

    def _of(self, name: str, taken: set[str]) -> Health:
        # DDS misses a death for as long as the lease runs. On one host, the kernel tells at once.
        if self._locks[name].address in taken:
            self._on_this_host.add(name)
        elif name in self._on_this_host:
            self._reports.pop(name, None)
            return Health(level="stale", message=NOT_RUNNING)
        presence = self._peers[name].presence
        at, health = self._reports.get(name, (-STALE_S, None))
        if presence.instance and not presence.active and (health is None or health.level == "ok"):
            return Health(level="warning", message=presence.state.value)
        if health is None or time.monotonic() > at + STALE_S:
            return Health(level="stale", message="no diagnostics")
        return health
