"""What a running robot offers: its actions, services and topics, each with its interface."""

import time
from typing import Any, NamedTuple

from ceaa_agent.ros.network import FOUND_WITHIN_S

SEND_GOAL = "/_action/send_goal"
# Every node has these, and no user would ask for them.
_PLUMBING = (
    "action_msgs/",
    "ceaa_agent/srv/",
    "ceaa_agent/action/Converse",
    "ceaa_agent/action/Generate",
    "composition_interfaces/",
    "lifecycle_msgs/",
    "rcl_interfaces/",
    "rosbag2_interfaces/",
    "tf2_msgs/srv/",
    "type_description_interfaces/",
)


class Survey(NamedTuple):
    actions: dict[str, str]
    services: dict[str, str]
    topics: dict[str, str]


def served_services(node: Any) -> dict[str, str]:
    """By node, since the graph's own list also holds what only has a client."""
    served: dict[str, str] = {}
    for name, namespace in node.get_node_names_and_namespaces():
        try:
            found = node.get_service_names_and_types_by_node(name, namespace)
        except RuntimeError:
            continue  # it has just left
        served |= {service: types[0] for service, types in found}
    return served


def survey(node: Any, under: str = "/") -> Survey:
    """Of the namespace `under`. Nothing is called."""
    time.sleep(FOUND_WITHIN_S)
    served = served_services(node)
    actions = {
        name.removesuffix(SEND_GOAL): kind.removesuffix("_SendGoal")
        for name, kind in served.items()
        if name.endswith(SEND_GOAL)
    }
    topics = {
        name: types[0]
        for name, types in node.get_topic_names_and_types()
        if node.count_publishers(name)
    }
    prefix = f"/{under.strip('/')}/".replace("//", "/")

    def shown(found: dict[str, str]) -> dict[str, str]:
        return {
            name: kind
            for name, kind in sorted(found.items())
            if name.startswith(prefix) and "/_" not in name and not kind.startswith(_PLUMBING)
        }

    return Survey(shown(actions), shown(served), shown(topics))
