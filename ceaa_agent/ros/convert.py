"""The one place where models and messages meet: a wrongly typed field would abort the process.

Fields pair up by name. A header stands for `stamp`, a uint8 with constants for an enum, a list of
KeyValue for a dict, and `has_pose` with `pose` for an optional pose.
"""

import array
import importlib
import re
from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache
from typing import Any, NamedTuple, TypeVar

from builtin_interfaces.msg import Time
from geometry_msgs.msg import PoseStamped
from pydantic import BaseModel
from rclpy.serialization import serialize_message

from ceaa_agent.language.words import clean
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.files import validate
from ceaa_agent.model.values import Pose
from ceaa_agent.msg import KeyValue

M = TypeVar("M", bound=BaseModel)
LATEST_SECOND = 2**31 - 1


class _Codec(NamedTuple):
    write: Callable[[Any], Any]
    read: Callable[[Any], Any]


def to_message(source: BaseModel | Mapping[str, Any], message_type: Any) -> Any:
    values = source if isinstance(source, Mapping) else vars(source)
    message = message_type()
    for field, (key, codec) in _codecs(message_type).items():
        if field == "header":
            message.header.stamp = to_time(values.get("stamp", 0.0))
        elif field == "has_pose":
            message.has_pose = values.get("pose") is not None
        elif values.get(key) is not None:
            setattr(message, field, codec.write(values[key]))
    return message


def serialised(source: BaseModel, message_type: Any) -> bytes:
    return bytes(serialize_message(to_message(source, message_type)))


def from_message(message: Any, model: type[M]) -> M:
    return validate(model, as_dict(message), type(message).__name__)


def as_dict(message: Any) -> dict[str, Any]:
    message_type: Any = type(message)
    posed = getattr(message, "has_pose", True)
    return {
        key: codec.read(getattr(message, field))
        for field, (key, codec) in _codecs(message_type).items()
        if posed or field != "pose"
    }


def to_time(seconds: float) -> Time:
    whole, nanoseconds = divmod(round(min(max(seconds, 0.0), LATEST_SECOND) * 1e6) * 1000, 10**9)
    return Time(sec=whole, nanosec=nanoseconds)


def from_time(stamp: Any) -> float:
    return round(float(stamp.sec + stamp.nanosec / 1e9), 6)


def to_pose(pose: Pose) -> PoseStamped:
    message = PoseStamped()
    message.header.frame_id, message.header.stamp = clean(pose.frame_id), to_time(pose.stamp)
    point, turn = message.pose.position, message.pose.orientation
    point.x, point.y, point.z = map(float, pose.position)
    turn.x, turn.y, turn.z, turn.w = map(float, pose.orientation)
    return message


def from_pose(message: Any) -> dict[str, Any]:
    """Takes a pose or a point, stamped or not, with or without a covariance."""
    found: dict[str, Any] = {}
    if header := getattr(message, "header", None):
        found = {"frame_id": header.frame_id, "stamp": from_time(header.stamp)}
    while inner := getattr(message, "pose", None) or getattr(message, "point", None):
        message = inner
    point = getattr(message, "position", message)
    if turn := getattr(message, "orientation", None):
        found["orientation"] = (turn.x, turn.y, turn.z, turn.w)
    return found | {"position": (point.x, point.y, point.z)}


def interface(name: str, kind: str) -> Any:
    """The class of a name such as std_srvs/srv/Trigger or std_srvs/Trigger."""
    parts = name.split("/")
    try:
        if len(parts) < 2 or not all(part.isidentifier() for part in parts):
            raise ImportError(f"write it as package/{kind}/Name")
        return getattr(importlib.import_module(f"{parts[0]}.{kind}"), parts[-1])
    except (ImportError, AttributeError) as error:
        raise BadInput(f"the interface {name!r} is not installed ({error})") from error


@cache
def _codecs(message_type: Any) -> dict[str, tuple[str, _Codec]]:
    return {
        field: ("stamp" if field == "header" else field, _codec(message_type, field, type_name))
        for field, type_name in message_type.get_fields_and_field_types().items()
    }


def _codec(owner: Any, field: str, type_name: str) -> _Codec:
    if type_name == "sequence<ceaa_agent/KeyValue>":
        return _Codec(
            lambda pairs: [KeyValue(key=clean(k), value=clean(v)) for k, v in pairs.items()],
            lambda pairs: {pair.key: pair.value for pair in pairs},
        )
    if type_name == "sequence<uint8>":
        return _Codec(lambda data: array.array("B", data), bytes)
    if type_name == "sequence<float>":
        return _Codec(lambda data: array.array("f", data), list)
    if sequence := re.fullmatch("sequence<(.+)>", type_name):
        item = _codec(owner, field, sequence[1])
        return _Codec(lambda all_: [*map(item.write, all_)], lambda all_: [*map(item.read, all_)])
    if type_name.startswith("ceaa_agent/"):
        nested = interface(type_name, "msg")
        return _Codec(lambda value: to_message(value, nested), as_dict)
    prefix = f"{field.upper()}_"
    numbers = {
        name.removeprefix(prefix).lower(): getattr(owner, name)
        for name in dir(type(owner))
        if name.startswith(prefix) and type_name == "uint8"
    }
    if numbers:
        names = {number: name for name, number in numbers.items()}
        return _Codec(
            lambda value: numbers[value.value if isinstance(value, Enum) else value],
            lambda number: names.get(number, number),
        )
    if type_name.startswith("uint"):
        largest = 2 ** int(type_name.removeprefix("uint")) - 1
        return _Codec(lambda value: min(max(int(value), 0), largest), int)
    return _PLAIN[type_name]


_PLAIN = {
    "string": _Codec(lambda value: clean(str(value)), str),
    "boolean": _Codec(bool, bool),
    "double": _Codec(float, float),
    "float": _Codec(float, float),
    "builtin_interfaces/Time": _Codec(to_time, from_time),
    "std_msgs/Header": _Codec(to_time, lambda header: from_time(header.stamp)),
    "geometry_msgs/PoseStamped": _Codec(to_pose, from_pose),
}
