"""Whether the backends and the inputs that an agent file names can be seen from here."""

import socket
import time
from typing import Any
from urllib.parse import urlsplit

from ceaa_agent.model.agent import Agent
from ceaa_agent.ros.network import FOUND_WITHIN_S
from ceaa_agent.ros.survey import SEND_GOAL, served_services

CONNECT_S = 2.0


def unseen(node: Any, agent: Agent) -> list[str]:
    """`node` has the agent's namespace and network. Nothing is called."""
    deadline = time.monotonic() + FOUND_WITHIN_S
    while (missing := _unseen_in_ros(node, agent)) and time.monotonic() < deadline:
        time.sleep(0.1)
    servers = {name: r.backend.url for name, r in agent.routes.items() if r.backend.type == "http"}
    return missing + [f"the server of {name}" for name, url in servers.items() if not _listens(url)]


def _unseen_in_ros(node: Any, agent: Agent) -> list[str]:
    served = served_services(node)
    missing = []
    for name, route in agent.routes.items():
        backend = route.backend
        suffix = {"ros_service": "", "ros_action": SEND_GOAL}.get(backend.type)
        if suffix is not None and node.resolve_service_name(backend.name) + suffix not in served:
            missing.append(f"{backend.name} (the backend of {name})")
    names = [one.topic for one in agent.inputs]
    names += [f"{agent.people}/persons/tracked"] if agent.people else []
    topics = dict.fromkeys(map(node.resolve_topic_name, names))
    return missing + [f"{topic} (an input)" for topic in topics if not node.count_publishers(topic)]


def _listens(url: str) -> bool:
    address = urlsplit(url)
    try:
        port = address.port or {"http": 80, "https": 443}[address.scheme]
        socket.create_connection((address.hostname, port), CONNECT_S).close()
    except (OSError, ValueError):
        return False
    return True
