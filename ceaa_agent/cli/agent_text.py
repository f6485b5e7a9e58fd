"""Changes the examples in the text of an agent file, and leaves its comments and layout alone."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click
import yaml

from ceaa_agent.model.agent import Agent
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.marks import without_marks


def save(path: Path, text: str) -> None:
    """As UTF-8, with the line ends that the file had."""
    try:
        newline = "\r\n" if b"\r" in path.read_bytes() else "\n"
        with click.open_file(str(path.resolve()), "wb", atomic=True) as saved:
            saved.write(text.replace("\n", newline).encode())
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from error


def _root(text: str) -> Any:
    return yaml.compose(text.replace("\xa0", " "), yaml.SafeLoader)


def _quoted(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _span(text: str, node: yaml.Node) -> tuple[int, int]:
    start = node.start_mark.index
    return start, start + len(text[start : node.end_mark.index].rstrip())


def _entries(node: yaml.Node | None) -> list[tuple[str, yaml.Node]]:
    pairs = node.value if isinstance(node, yaml.MappingNode) else []
    return [(str(key.value), value) for key, value in pairs]


def _section(node: yaml.Node | None, name: str) -> yaml.Node | None:
    return next((value for key, value in _entries(node) if key.strip().lower() == name), None)


def with_examples(text: str, examples: Mapping[tuple[str, int], str]) -> str:
    """The file's text with these examples, by route and place, instead of those that it has."""
    edits = {}
    for name, route in _entries(_section(_root(text), "routes")):
        listed = _section(route, "examples")
        if not isinstance(listed, yaml.SequenceNode):
            continue
        for index, node in enumerate(listed.value):
            # What has an anchor may serve another route too, which has other slots.
            is_shared = "&" in [text[one.start_mark.index] for one in (node, listed, route)]
            if (name.strip(), index) in examples and not is_shared:
                edits[_span(text, node)] = _quoted(examples[name.strip(), index])
    for (start, end), quoted in sorted(edits.items(), reverse=True):
        text = text[:start] + quoted + text[end:]
    return text


def with_examples_of(text: str, old: Agent, new: Agent) -> str:
    """The text of `old`, where `new` has changed or dropped examples, and added some at the end."""
    lists: list[tuple[tuple[str, ...], list[str], list[str]]] = [
        (("routes", name, "examples"), route.examples, new.routes[name].examples)
        for name, route in old.routes.items()
    ]
    lists += [(("examples", kind), had, getattr(new.examples, kind)) for kind, had in old.examples]
    changes = [(keys, had, *_compared(had, wanted)) for keys, had, wanted in lists]
    added = {_sentence(example) for *_, new_ones in changes for example in new_ones}
    comments = {  # they move with their examples
        _sentence(had[index]): _comment(text, _deepest(text, keys)[0], index)
        for keys, had, kept, _ in changes
        for index in range(len(had))
        if index not in kept and _sentence(had[index]) in added
    }
    for keys, had, kept, new_ones in changes:
        for example in new_ones:
            text = _appended(text, keys, example, comments.get(_sentence(example), ""))
        for index, example in reversed(list(enumerate(had))):
            if index not in kept:
                has_moved = _sentence(example) in comments
                text = _without(text, _deepest(text, keys)[0], index, keep_comment=not has_moved)
            elif kept[index] != example:
                start, end = _span(text, _deepest(text, keys)[0].value[index])
                text = text[:start] + _quoted(kept[index]) + text[end:]
    return text


def _sentence(example: str) -> str:
    return without_marks(example).strip().casefold()


def _compared(had: list[str], wanted: list[str]) -> tuple[dict[int, str], list[str]]:
    """What stands in the place of each example that keeps one, and the examples to add."""
    waiting, kept = list(wanted), {}
    for index, example in enumerate(had):
        if waiting and _sentence(waiting[0]) == _sentence(example):
            kept[index] = waiting.pop(0)
    return kept, waiting


def _comment(text: str, listed: yaml.SequenceNode, index: int) -> str:
    """The one on the item's last line, if the item has that line to itself."""
    end = _span(text, listed.value[index])[1]
    rest = text[end : _line_end(text, end)].strip(" \t,")
    return rest if rest.startswith("#") else ""


def _deepest(text: str, keys: tuple[str, ...]) -> tuple[Any, tuple[str, ...]]:
    """The last node on the way that the file has, and the keys that are left."""
    node = _root(text)
    for position, key in enumerate(keys):
        named = next((value for name, value in _entries(node) if name.strip() == key), None)
        if (inner := named or _section(node, key)) is None:
            return node, keys[position:]
        node = inner
    return node, ()


def _appended(text: str, keys: tuple[str, ...], example: str, comment: str) -> str:
    longer = _with_example(text, keys, example)
    if not comment:
        return longer
    at = _line_end(longer, _span(longer, _deepest(longer, keys)[0].value[-1])[1])
    return f"{longer[:at]}  {comment}{longer[at:]}"


def _with_example(text: str, keys: tuple[str, ...], example: str) -> str:
    node, missing = _deepest(text, keys)
    value: object = [example]
    for key in reversed(missing):
        value = {key: value}
    start, end = _span(text, node)
    if isinstance(node, yaml.ScalarNode):  # a key with nothing after it
        return f"{text[:start]} {_quoted(value)}{text[end:]}"
    if isinstance(node, yaml.MappingNode) and node.flow_style:
        entry = _quoted(value)[1:-1] + (", " if node.value else "")
        return text[: start + 1] + entry + text[start + 1 :]
    if isinstance(node, yaml.MappingNode):
        return _after_line(
            text,
            _end_of(text, node),
            node.value[0][0].start_mark.column,
            yaml.safe_dump(value, allow_unicode=True, width=10_000),
        )
    if node.flow_style:
        at = _span(text, node.value[-1])[1] if node.value else start + 1
        return f"{text[:at]}{', ' if node.value else ''}{_quoted(example)}{text[at:]}"
    first = node.value[0].start_mark.index
    dash = text.rindex("-", 0, first)
    return _after_line(
        text, _end_of(text, node), dash - text.rfind("\n", 0, dash) - 1, f"- {_quoted(example)}"
    )


def _end_of(text: str, node: yaml.Node) -> int:
    """Of its last value. A block's own end lies past the comments that follow it."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return _span(text, node)[1]


def _line_end(text: str, position: int) -> int:
    return f"{text}\n".index("\n", position)


def _after_line(text: str, position: int, indent: int, added: str) -> str:
    at = _line_end(text, position)
    return text[:at] + "".join(f"\n{' ' * indent}{line}" for line in added.splitlines()) + text[at:]


def _without(text: str, listed: yaml.SequenceNode, index: int, *, keep_comment: bool) -> str:
    items, comment = listed.value, _comment(text, listed, index)
    start, end = _span(text, items[index])
    if not listed.flow_style:
        dash, rest = text.rindex("-", 0, start), text[_line_end(text, end) :]
        if comment and keep_comment:
            return text[:dash] + comment + rest
        return text[: text.rindex("\n", 0, dash)] + rest
    before, after = text[:start], text[end:]
    if comment and not keep_comment:
        after = after.replace(comment, "", 1)
    if after.lstrip(" ").startswith(","):
        return before + after.lstrip(" ")[1:].lstrip(" ")
    return re.sub(r", *$", "", before) + after
