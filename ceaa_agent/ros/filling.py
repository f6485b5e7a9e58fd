"""Fills a goal or a service's request from a backend's `fields`."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from ceaa_agent.language.words import clean
from ceaa_agent.model.action import ActionRequest
from ceaa_agent.model.agent import PLACEHOLDER, Backend, slots_named
from ceaa_agent.model.errors import BadInput
from ceaa_agent.ros import fields
from ceaa_agent.ros.convert import interface, to_pose

DURATION = "builtin_interfaces/Duration"
MAX_INDEX = 1000
_BOOLEANS = {"true": True, "1": True, "false": False, "0": False}


class NoPose(BadInput):
    """A field needs the pose of a value that has none."""

    def __init__(self, slot: str, name: str) -> None:
        super().__init__(f"the slot {slot} has no pose")
        self.name = name


class MovingFrame(BadInput):
    """The pose would mean another spot by the time that the goal is sent."""

    def __init__(self, name: str, frame: str) -> None:
        super().__init__(f"{name} is in the moving frame {frame}")
        self.name, self.frame = name, frame


class Filler:
    def __init__(
        self, backend: Backend, request: ActionRequest, fixed_frames: Sequence[str]
    ) -> None:
        self._fields, self._fixed_frames = backend.fields, fixed_frames
        self._slots = {slot.name: slot for slot in request.slots}
        self._known: dict[str, Any] = request.model_dump(include={"text", "user", "action_id"})
        for name, value in request.values().items():
            self._known[name] = backend.values.get(name, {}).get(str(value), value)

    def build(self, message_type: Any) -> Any:
        """Without a mapping, each slot fills the field of its own name."""
        message = message_type()
        own = {name: f"{{{name}}}" for name in self._slots if hasattr(message, name)}
        return self._message(message, self._fields or own, "")

    def _is_given(self, template: Any) -> bool:
        """False if it needs an optional slot that the request lacks."""
        return slots_named(template) <= self._known.keys()

    def _parts(self, template: Mapping[str, Any]) -> list[tuple[str, Any]]:
        """Each first name, with what goes there: `a.b: c` is short for `a: {b: c}`."""
        parts = []
        for path, inner in template.items():
            first, _, rest = path.partition(".")
            if isinstance(inner, dict | list) or self._is_given(inner):
                parts.append((first, {rest: inner} if rest else inner))
        return parts

    def _message(self, message: Any, template: Mapping[str, Any], path: str) -> Any:
        for name, inner in self._parts(template):
            if (kind := message.get_fields_and_field_types().get(name)) is None:
                raise BadInput(f"{type(message).__name__} has no field {name!r}")
            inner_path = f"{path}.{name}" if path else name
            setattr(message, name, self._value(kind, getattr(message, name), inner, inner_path))
        return message

    def _value(self, kind: str, present: Any, template: Any, path: str) -> Any:
        if array := fields.array_of(kind):
            return self._array(array, present, template, path)
        if isinstance(template, dict) and "/" in kind:
            return self._message(present, template, path)
        value = template
        try:
            if isinstance(template, dict | list) or template is None:
                raise TypeError
            if isinstance(template, str) and "*" in template and _is_number(kind):
                value = math.prod(float(self._expanded(x.strip())) for x in template.split("*"))
            elif isinstance(template, str):
                value = self._expanded(template)
            return _typed(kind, present, value)
        except (ValueError, TypeError, KeyError, OverflowError) as error:
            shown = "a pose" if hasattr(value, "header") else repr(value)
            raise BadInput(f"the field {path} is a {kind} and cannot take {shown}") from error

    def _array(self, array: fields.Array, present: Any, template: Any, path: str) -> list[Any]:
        """From a list, from a mapping of indexes, or from its one item."""
        if isinstance(template, dict) and all(key[:1].isdigit() for key in template):
            items = present.tolist() if hasattr(present, "tolist") else list(present)
            parts = self._parts(template)
        else:
            listed = template if isinstance(template, list) else [template]
            items = []
            parts = [(str(n), one) for n, one in enumerate(filter(self._is_given, listed))]
        for index, inner in parts:
            if not index.isdigit() or int(index) > MAX_INDEX:
                raise BadInput(f"the field {path} takes an index up to {MAX_INDEX}, not {index!r}")
            while len(items) <= int(index):
                items.append(_blank(array.item))
            items[int(index)] = self._value(array.item, items[int(index)], inner, f"{path}.{index}")
        if not array.least <= len(items) <= array.most:
            bound = "exactly" if array.least else "at most"
            raise BadInput(f"the field {path} takes {bound} {array.most} items, not {len(items)}")
        return items

    def _expanded(self, template: str) -> Any:
        if alone := PLACEHOLDER.fullmatch(template):
            return self._referred(alone[1])
        return PLACEHOLDER.sub(lambda match: str(self._referred(match[1])), template)

    def _referred(self, reference: str) -> Any:
        name, *inner = reference.split(".")
        if not inner:
            return self._known[name]
        slot, called = self._slots.get(name), str(self._known[name])
        if slot is None or slot.pose is None:
            raise NoPose(name, called)
        frame = slot.pose.frame_id or self._fixed_frames[0]
        if frame not in self._fixed_frames:
            raise MovingFrame(called, frame)
        # Nav2 transforms a goal at its stamp, which tf soon forgets. Zero means the latest.
        pose = to_pose(slot.pose.model_copy(update={"frame_id": frame, "stamp": 0.0}))
        return fields.read_field(pose, ".".join(["pose", *inner[1:]]) if inner[1:] else "")


def _is_number(kind: str) -> bool:
    return kind in (*fields.FLOATS, DURATION) or fields.integer_range(kind) is not None


def _blank(kind: str) -> Any:
    if "/" in kind:
        return interface(kind, "msg")()
    return "" if "string" in kind else _typed(kind, None, 0)


def _typed(kind: str, present: Any, value: Any) -> Any:
    """Raises ValueError, TypeError or KeyError for a misfit, which could abort the process."""
    if kind == DURATION:
        whole, fraction = divmod(float(value), 1)
        return type(present)(sec=_typed("int32", None, whole), nanosec=int(fraction * 1e9))
    if "/" in kind:  # a stamped pose also serves as a pose or a point
        options = [value, value.pose, value.pose.position] if hasattr(value, "header") else [value]
        return {type(option): option for option in options}[type(present)]
    if "string" in kind:
        text, bound = clean(str(value)), kind.partition("<")[2].rstrip(">")
        if bound and len(text.encode()) > int(bound):
            raise ValueError
        return text
    if kind == "boolean":
        return _BOOLEANS[str(value).lower()]
    if kind in fields.FLOATS:
        if kind == "float" and abs(float(value)) > 3.4e38:
            raise ValueError
        return float(value)
    if kind == "octet":
        return bytes([_typed("uint8", None, value)])
    number = value if isinstance(value, int) else float(value)
    if number != int(number) or int(number) not in (fields.integer_range(kind) or ()):
        raise ValueError
    return int(number)
