"""Lets one process at a time be a given node of a namespace: two would run every action twice.

On one host, the lock is a name in Linux's abstract socket namespace. As DDS on loopback does, it
spans users and data directories, and the kernel frees it the moment that its holder dies.
"""

import contextlib
import hashlib
import os
import socket
import struct
import time
from collections.abc import Sequence
from typing import Any

import psutil

from ceaa_agent.model.errors import BadInput

JUNIOR_LEAVES_WITHIN_S = 15.0
LAN_DISCOVERY_S = 5.0  # a peer is often found only by its next announcement, which comes every 2 s
_CREDENTIALS = struct.Struct("3i")  # process, user and group


def locks_held() -> set[str]:
    """Their addresses. Unlike connecting to a lock, this leaves nothing in its queue."""
    with contextlib.suppress(OSError), open("/proc/net/unix", errors="replace") as sockets:
        return {
            f"\0{line.rpartition('@')[2].strip()}" for line in sockets if "@ceaa_agent/" in line
        }
    return set()


class InstanceLock:
    def __init__(self, namespace: str, node: str, domain_id: int | None = None) -> None:
        self._namespace, self._node = f"/{namespace.strip('/')}", node
        domain = (os.environ.get("ROS_DOMAIN_ID") or 0) if domain_id is None else domain_id
        key = repr((str(domain).strip().lstrip("0"), self._namespace, node))
        self.address = f"\0ceaa_agent/{hashlib.sha256(key.encode()).hexdigest()}"

    def take(self) -> None:
        """Holds the lock until this process ends."""
        lock, deadline = socket.socket(socket.AF_UNIX), time.monotonic() + JUNIOR_LEAVES_WITHIN_S
        while not self._bind(lock):
            holder = self._holder()
            if time.monotonic() > deadline or not (holder is None or _is_junior(holder)):
                lock.close()
                raise self._refusal(holder)
            time.sleep(0.1)
        lock.listen(socket.SOMAXCONN)  # so that others can ask who holds it; nothing is ever read
        lock.detach()

    def check_free(self) -> None:
        if (holder := self._holder()) is not None:
            raise self._refusal(holder)

    def _bind(self, lock: socket.socket) -> bool:
        try:
            lock.bind(self.address)
        except OSError:
            return False
        return True

    def _holder(self) -> int | None:
        """Its process id, zero if that cannot be told, and None if there is no holder."""
        with socket.socket(socket.AF_UNIX) as probe:
            probe.setblocking(False)
            try:
                probe.connect(self.address)
            except ConnectionRefusedError:
                return None
            except BlockingIOError:
                return 0
            found = probe.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, _CREDENTIALS.size)
            return int(_CREDENTIALS.unpack(found)[0])

    def _refusal(self, holder: int | None) -> BadInput:
        where = f"is process {holder}" if holder else "is on this host"
        return _taken(self._namespace, self._node, where)


def _taken(namespace: str, node: str, where: str) -> BadInput:
    return BadInput(
        f"An agent already runs in the namespace {namespace}: its {node} node {where}. "
        "Stop it, or choose another namespace."
    )


def _is_junior(holder: int) -> bool:
    """Whether its launcher began after ours.

    Such a holder slipped in while this node was respawning. Its siblings are refused, so it goes.
    """
    try:
        theirs, ours = psutil.Process(psutil.Process(holder).ppid()), psutil.Process(os.getppid())
        return (theirs.create_time(), theirs.pid) > (ours.create_time(), ours.pid)
    except psutil.Error:
        return False


def namespace_in(arguments: Sequence[str], node: str) -> str:
    """Read before a node exists, since creating one already publishes. The first rule counts."""
    for argument in arguments:
        target, _, namespace = argument.partition(":=")
        if target in ("__ns", f"{node}:__ns"):
            return namespace
    return "/"


def check_other_hosts(node: Any, presence_topic: str) -> None:
    """Call it before announcing. A new participant finds only the living, whatever their lease."""
    topic, deadline = node.resolve_topic_name(presence_topic), time.monotonic() + LAN_DISCOVERY_S
    while time.monotonic() < deadline:
        if node.count_publishers(topic):
            raise _taken(node.get_namespace(), node.get_name(), "is on another host")
        time.sleep(0.05)
