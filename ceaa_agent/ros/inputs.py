"""Makes observations of the messages on a topic that the agent file maps."""

import re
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
    array = re.fullmatch(r"sequence<(\w+/\w+)(?:, \d+)?>|(\w+/\w+)\[\d+\]", declared.get(name, ""))
    if not array:
        raise BadInput(f"each: {message_type.__name__} has no array of messages {path!r}")
    return interface(array[1] or array[2], "msg")


def items(message: Any, path: str) -> list[Item]:
    if not path:
        return [Item(message)]
    array = fields.read_field(message, path)
    if len(array) > MAX_ITEMS:
        raise BadInput(f"{path} has {len(array)} items, and the limit is {MAX_ITEMS}")
    header = getattr(message, "header", None)
    return [Item(one, number, header) for number, one in enumerate(array, 1)]


def observation(mapping: Input, item: Item) -> Observation:
    def expand(template: str) -> str:
        numbered = template.replace(f"{{{INDEX}}}", str(item.number)) if item.number else template
        return fields.expand(numbered, item.message)

    given = {
        "entity": expand(mapping.entity),
        "type": expand(mapping.type),
        "attributes": {
            k: fields.read_field(item.message, p) for k, p in mapping.attributes.items()
        },
        "user": mapping.user,
        "source": mapping.topic,
        "ttl_s": mapping.ttl_s,
        "pose": _pose(mapping.pose, item) if mapping.pose else None,
    }
    return validate(Observation, given, mapping.topic)


def _pose(path: str, item: Item) -> dict[str, Any]:
    """A pose in an array seldom has a frame of its own, and is then in its item's or array's."""
    pose = from_pose(fields.read_field(item.message, path))
    for header in (getattr(item.message, "header", None), item.header) if item.number else ():
        if header and not pose.get("frame_id"):
            pose |= {"frame_id": header.frame_id, "stamp": from_time(header.stamp)}
    return pose
