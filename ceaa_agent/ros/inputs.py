"""Makes observations of the messages on a topic that the agent file maps."""

import math
from typing import Any, NamedTuple

from ceaa_agent.model.agent import Input
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.files import validate
from ceaa_agent.model.world import Observation
from ceaa_agent.ros import fields
from ceaa_agent.ros.convert import from_pose, from_time, interface

INDEX = "index"  # a placeholder for an item's place in its array, from 1
MAX_ITEMS = 200


class Item(NamedTuple):
    message: Any
    number: int = 0  # in its array
    header: Any = None  # of the message that holds the array


def item_type(message_type: Any, path: str) -> Any:
    """The class of the messages in the array at a dotted path."""
    parent, _, name = path.rpartition(".")
    declared = type(fields.read_field(message_type(), parent)).get_fields_and_field_types()
    array = fields.array_of(declared.get(name, ""))
    if not array or "/" not in array.item:
        raise BadInput(f"each: {message_type.__name__} has no array of messages {path!r}")
    return interface(array.item, "msg")


def check(mapping: Input) -> None:
    """Raises for an interface or a field that ROS does not have."""
    message_type = interface(mapping.interface, "msg")
    each = item_type(message_type, mapping.each) if mapping.each else message_type
    names = [p for text in (mapping.entity, mapping.type) for p in fields.placeholders(text)]
    paths = [_path_and_factor(written)[0] for written in mapping.attributes.values()]
    for path in [mapping.text, mapping.pose, *paths, *names]:
        if not (mapping.each and path == INDEX):
            fields.check_field(each, path)
    if mapping.pose and not any(part.isdigit() for part in mapping.pose.split(".")):
        _pose(mapping.pose, Item(each()), "")


def items(message: Any, path: str) -> list[Item]:
    if not path:
        return [Item(message)]
    array = fields.read_field(message, path)
    if len(array) > MAX_ITEMS:
        raise BadInput(f"{path} has {len(array)} items, and the limit is {MAX_ITEMS}")
    header = getattr(message, "header", None)
    return [Item(one, number, header) for number, one in enumerate(array, 1)]


def observation(mapping: Input, item: Item, frame: str) -> Observation:
    """`frame` is for a pose that has no header at all."""

    def expand(template: str) -> str:
        numbered = template.replace(f"{{{INDEX}}}", str(item.number)) if item.number else template
        return fields.expand(numbered, item.message)

    given = {
        "entity": expand(mapping.entity),
        "type": expand(mapping.type),
        "attributes": _attributes(mapping, item.message),
        "user": mapping.user,
        "source": mapping.topic,
        "ttl_s": mapping.ttl_s,
        "pose": _pose(mapping.pose, item, frame) if mapping.pose else None,
    }
    return validate(Observation, given, mapping.topic)


def _path_and_factor(written: str) -> tuple[str, float | None]:
    path, times, factor = written.partition("*")
    try:
        return path.strip(), float(factor) if times else None
    except ValueError as error:
        raise BadInput(f"{written!r} must be a field, or a field times a number") from error


def _attributes(mapping: Input, message: Any) -> dict[str, Any]:
    found = {}
    for name, written in mapping.attributes.items():
        path, factor = _path_and_factor(written)
        value = fields.read_field(message, path)
        if factor is not None:
            try:
                value = float(f"{float(value) * factor:.7g}")  # the digits that a float32 has
            except (TypeError, ValueError) as error:
                raise BadInput(f"{mapping.topic}: {path} is no number to multiply") from error
        if not (isinstance(value, float) and math.isnan(value)):  # NaN is "not measured"
            found[name] = value
    return found


def _pose(path: str, item: Item, frame: str) -> dict[str, Any]:
    """A pose without a frame of its own is in that of the nearest message around it."""
    try:
        pose = from_pose(fields.read_field(item.message, path))
    except AttributeError as error:
        raise BadInput(f"pose: {path!r} is neither a pose nor a point") from error
    parts = [part for part in path.split(".") if part]
    around = [fields.read_field(item.message, ".".join(parts[:n])) for n in range(len(parts))]
    headers = [getattr(message, "header", None) for message in reversed(around)]
    for header in [*headers, item.header]:
        if header and not pose.get("frame_id"):
            pose |= {"frame_id": header.frame_id, "stamp": from_time(header.stamp)}
    return pose | {"frame_id": pose.get("frame_id") or frame}
