"""Drafts an agent file from what a running robot offers."""

import itertools
import re
from collections.abc import Iterator
from typing import Any

from ceaa_agent.model.agent import MAX_ROUTES, spoken_name
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.files import read_yaml
from ceaa_agent.model.paths import config_dir
from ceaa_agent.ros import fields
from ceaa_agent.ros.checks import IDS_LIST, KINDS
from ceaa_agent.ros.convert import interface
from ceaa_agent.ros.filling import DURATION
from ceaa_agent.ros.survey import Survey

MAX_SLOTS = 8
_POSES = ("geometry_msgs/PoseStamped", "geometry_msgs/Pose")
_NEVER_SAID = ("std_msgs/Header", "builtin_interfaces/Time")
_TRACKED = "/persons/tracked"


def _standard() -> dict[str, Any]:
    shipped = read_yaml(config_dir() / "agents/nav2_robot.yaml")
    further = read_yaml(config_dir() / "standard_interfaces.yaml")
    return {
        "routes": shipped["routes"] | further["routes"],
        "inputs": shipped["inputs"] + further["inputs"],
        "attention": shipped["attention"],
    }


class Draft:
    def __init__(self, name: str, found: Survey) -> None:
        self.notes: list[str] = []  # for its owner
        self._standard = _standard()
        self._routes: dict[str, Any] = {}
        for backend_type, servers in (
            ("ros_action", found.actions),
            ("ros_service", found.services),
        ):
            for server, kind in servers.items():
                self._add({"type": backend_type, "name": server, "interface": kind})
        inputs = list(self._inputs(found.topics))
        observed = {one["entity"] for one in inputs}
        attention = self._standard["attention"].items()
        parts = {
            "routes": self._routes,
            "inputs": inputs,
            "attention": {k: rule for k, rule in attention if rule["when"]["entity"] in observed},
            "people": self._people(found.topics),
        }
        self.agent = {"name": name, "places": {}} | {k: part for k, part in parts.items() if part}
        tf = [topic for topic, kind in found.topics.items() if kind == "tf2_msgs/msg/TFMessage"]
        if own := [topic for topic in tf if topic.endswith("/tf") and "/tf" not in tf]:
            self.agent["frames"] = {"topic": own[0]}

    def _imported(self, name: str, kind: str, folder: str) -> Any:
        try:
            return interface(kind, folder)
        except BadInput:
            self.notes.append(f"Left out {name}: {kind} is not installed here.")
            return None

    def _add(self, backend: dict[str, str]) -> None:
        server, kind = backend["name"], backend["interface"]
        if not (whole := self._imported(server, kind, KINDS[backend["type"]])):
            return
        if len(self._routes) >= MAX_ROUTES:
            self.notes.append(f"Left out {server}: an agent has at most {MAX_ROUTES} routes.")
            return
        # A second server of the same interface would get the same examples, so it gets none.
        standard = {
            name: route | {"backend": route["backend"] | backend}
            for name, route in self._standard["routes"].items()
            if route["backend"]["interface"] == kind and name not in self._routes
        }
        self._routes |= standard or self._unknown(backend, whole)

    def _unknown(self, backend: dict[str, str], whole: Any) -> dict[str, Any]:
        plain = backend["name"].strip("/").lower().replace("/", "_")
        numbered = (f"{plain}_{number}" for number in itertools.count(2))
        taken = {*self._routes, *self._standard["routes"]}
        name = next(one for one in itertools.chain([plain], numbered) if one not in taken)
        slots = _Slots(getattr(whole, "Goal", None) or whole.Request)
        if slots.skipped:
            self.notes.append(f"{name} leaves at their defaults: {', '.join(slots.skipped)}.")
        words = spoken_name(name)
        route = {
            "description": f"{words.capitalize()}.",
            "examples": [words, f"please {words}"],
            "confirm": True,  # nobody has said what it does
            "slots": slots.specs,
            "backend": backend | {k: v for k, v in slots.mapping.items() if v},
        }
        return {name: {key: value for key, value in route.items() if value}}

    def _inputs(self, topics: dict[str, str]) -> Iterator[dict[str, Any]]:
        """The first topic for each entity, and that of the usual name before any other."""
        observed = set()
        for standard in self._standard["inputs"]:
            usual = standard["topic"]
            fitting = [topic for topic, kind in topics.items() if kind == standard["interface"]]
            if standard["type"] == "self":  # many topics carry a pose that is not the robot's
                fitting = [topic for topic in fitting if topic.endswith(usual)]
            fitting.sort(key=lambda topic: not topic.endswith(usual))
            if fitting and standard["entity"] not in observed:
                observed.add(standard["entity"])
                if self._imported(fitting[0], standard["interface"], "msg"):
                    yield standard | {"topic": fitting[0]}

    def _people(self, topics: dict[str, str]) -> str:
        for topic, kind in topics.items():
            if kind == IDS_LIST and topic.endswith(_TRACKED) and self._imported(topic, kind, "msg"):
                return topic.removesuffix(_TRACKED)
        return ""


class _Slots:
    """One for each field that a person could say."""

    def __init__(self, message_type: Any) -> None:
        self.specs: dict[str, Any] = {}
        self.mapping: dict[str, dict[str, Any]] = {"fields": {}, "values": {}}
        self.skipped: list[str] = []
        self._add_fields(message_type, "")

    def _add_fields(self, message_type: Any, parent: str) -> None:
        for field, kind in message_type.get_fields_and_field_types().items():
            path, array = f"{parent}{field}", fields.array_of(kind)
            name = path.replace(".", "_")
            choices = _choices(message_type, field)
            spec = _spec(array.item if array and not array.least else kind, choices)
            if spec and len(self.specs) < MAX_SLOTS:
                self.specs[name] = spec
                reference = f"{name}.pose" if spec["type"] == "place" else name
                self.mapping["fields"][path] = f"{{{reference}}}"
                if spec["type"] == "choice":
                    self.mapping["values"][name] = choices
            elif spec or array or "/" not in kind:
                self.skipped.append(path)
            elif kind not in _NEVER_SAID:
                self._add_fields(interface(kind, "msg"), f"{path}.")


def _choices(message_type: Any, field: str) -> dict[str, int]:
    """The constants with the field's name before them, or all of them if it is the only field."""
    found, prefix = fields.constants(message_type), f"{field.upper()}_"
    if len(message_type.get_fields_and_field_types()) > 1:
        found = {name: value for name, value in found.items() if name.startswith(prefix)}
    return {spoken_name(name.removeprefix(prefix).lower()): value for name, value in found.items()}


def _spec(kind: str, choices: dict[str, int]) -> dict[str, Any] | None:
    if kind in _POSES:
        return {"type": "place", "known": True, "required": True}
    if kind == DURATION:
        return {"type": "duration"}
    if kind == "boolean":
        return {"type": "boolean", "required": True}
    if fields.integer_range(kind) is not None and choices:
        return {"type": "choice", "choices": list(choices), "required": True}
    if fields.integer_range(kind) is not None or kind in fields.FLOATS:
        return {"type": "number", "required": True}
    return {"type": "text"} if re.fullmatch(r"w?string(<\d+>)?", kind) else None
