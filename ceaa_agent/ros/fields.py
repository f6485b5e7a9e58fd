"""Reads and fills the fields of messages that the agent file names."""

import re
from collections.abc import Mapping
from typing import Any

from ceaa_agent.language.words import clean
from ceaa_agent.model.action import ActionRequest
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.values import Pose
from ceaa_agent.ros.convert import to_pose

_PLACEHOLDER = re.compile(r"\{([\w.]+)\}")


def read_field(message: Any, path: str) -> Any:
    """The value at a dotted path. A number picks from a list, and "." is the message itself."""
    for part in filter(None, path.split(".")):
        try:
            message = message[int(part)] if part.isdigit() else getattr(message, part)
        except (AttributeError, IndexError, TypeError) as error:
            raise BadInput(f"{type(message).__name__} has no field {part!r}") from error
    return message


def check_field(message_type: Any, path: str) -> None:
    """Raises for a path that no message of this type has. Lists are empty, so it stops at one."""
    read_field(message_type(), re.split(r"\.\d", path)[0])


def placeholders(template: str) -> list[str]:
    return _PLACEHOLDER.findall(template)


def expand(template: str, message: Any) -> str:
    return _PLACEHOLDER.sub(lambda match: str(read_field(message, match[1])), template)


class NoPose(BadInput):
    """A field needs the pose of a value that has none."""

    def __init__(self, name: str) -> None:
        super().__init__(f"{name} has no pose")
        self.name = name


def build(message_type: Any, fields: Mapping[str, Any], request: ActionRequest) -> Any:
    """Without a mapping, each slot fills the field of its own name."""
    message = message_type()
    known: dict[str, Any] = request.model_dump(include={"text", "user", "action_id"})
    known |= request.values()
    fields = fields or {name: f"{{{name}}}" for name in request.values() if hasattr(message, name)}
    poses = {slot.name: slot.pose for slot in request.slots}

    def value_of(reference: str) -> Any:
        name, *inner = reference.split(".")
        if not inner:
            return known[name]
        pose: Pose | None = poses.get(name)
        if pose is None:
            raise NoPose(str(known[name]))
        return read_field(to_pose(pose), ".".join(["pose", *inner[1:]]) if inner[1:] else "")

    for path, template in fields.items():
        references = placeholders(template) if isinstance(template, str) else []
        if any(reference.partition(".")[0] not in known for reference in references):
            continue  # an optional slot was not given
        value = template
        if references and template == f"{{{references[0]}}}":
            value = value_of(references[0])
        elif references:
            value = _PLACEHOLDER.sub(lambda match: str(value_of(match[1])), template)
        _set_field(message, path, value)
    return message


def _set_field(message: Any, path: str, value: Any) -> None:
    parent_path, _, name = path.rpartition(".")
    parent = read_field(message, parent_path)
    present = read_field(parent, name)
    type_name = parent.get_fields_and_field_types()[name]
    try:
        if type_name == "builtin_interfaces/Duration":
            value = type(present)(sec=int(value), nanosec=int(value % 1 * 1e9))
        elif isinstance(present, str):
            value = clean(str(value))
        elif isinstance(present, bool):
            value = {"true": True, "1": True, "false": False, "0": False}[str(value).lower()]
        elif isinstance(present, float):
            value = float(value)
        elif isinstance(present, int):
            bits = int(re.sub(r"\D", "", type_name))
            lowest = 0 if type_name.startswith("u") else -(2 ** (bits - 1))
            if not float(value).is_integer() or not lowest <= float(value) < lowest + 2**bits:
                raise ValueError
            value = int(float(value))
        else:  # a stamped pose also serves as a pose or a point
            options = (
                [value, value.pose, value.pose.position] if hasattr(value, "header") else [value]
            )
            value = next(option for option in options if type(option) is type(present))
    except (ValueError, TypeError, KeyError, StopIteration) as error:
        raise BadInput(f"the field {path} is a {type_name} and cannot take {value!r}") from error
    setattr(parent, name, value)


def scalars(message: Any) -> dict[str, Any]:
    values = {name: getattr(message, name) for name in message.get_fields_and_field_types()}
    return {name: value for name, value in values.items() if isinstance(value, str | int | float)}
