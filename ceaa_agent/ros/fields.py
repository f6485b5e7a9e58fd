"""Reads the fields of messages that the agent file names, and tells their types."""

import re
from typing import Any, NamedTuple

from ceaa_agent.model.agent import PLACEHOLDER
from ceaa_agent.model.errors import BadInput

FLOATS = ("float", "double", "long double")


class Array(NamedTuple):
    item: str  # the type of its items
    least: int
    most: float


def array_of(kind: str) -> Array | None:
    """`kind` is a type as `get_fields_and_field_types` writes it. None unless it is an array."""
    if fixed := re.fullmatch(r"(.+)\[(\d+)\]", kind):
        return Array(fixed[1], int(fixed[2]), int(fixed[2]))
    if sequence := re.fullmatch(r"sequence<(.+?)(?:, (\d+))?>", kind):
        return Array(sequence[1], 0, int(sequence[2]) if sequence[2] else float("inf"))
    return None


def integer_range(kind: str) -> range | None:
    if not (found := re.fullmatch(r"(u?)int(\d+)", kind)):
        return None
    count = 2 ** int(found[2])
    return range(count) if found[1] else range(-count // 2, count // 2)


def constants(message_type: Any) -> dict[str, int]:
    """Its integer constants, by name."""
    names = [name for name in dir(type(message_type)) if name.isupper() and "__" not in name]
    found = {name: getattr(message_type, name) for name in names}
    return {name: value for name, value in found.items() if type(value) is int}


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
    return PLACEHOLDER.findall(template)


def expand(template: str, message: Any) -> str:
    return PLACEHOLDER.sub(lambda match: str(read_field(message, match[1])), template)


def scalars(message: Any) -> dict[str, Any]:
    values = {name: getattr(message, name) for name in message.get_fields_and_field_types()}
    return {name: value for name, value in values.items() if isinstance(value, str | int | float)}
