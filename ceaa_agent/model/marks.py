"""Examples that mark their values, as in "bring [two](count) [towels](item)"."""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

_MARK = re.compile(r"\[([^\[\]]+)\]\(([^()\[\]]+)\)")


class Mark(NamedTuple):
    start: int
    end: int
    name: str


class Marked(NamedTuple):
    text: str  # without the marks
    marks: tuple[Mark, ...] = ()
    strays: tuple[str, ...] = ()  # names in brackets that are not known, and so stayed text


def read_marks(example: str, names: Collection[str]) -> Marked:
    """A name matches in any letter case."""
    known = {name.casefold(): name for name in names} | {name: name for name in names}
    text, position, marks, strays = "", 0, [], []
    for found in _MARK.finditer(example):
        value, given = found[1], found[2].strip()
        name = known.get(given) or known.get(given.casefold())
        if name is None or not value.strip():
            strays.append(given)
            continue
        text += example[position : found.start()]
        start = len(text) + len(value) - len(value.lstrip())
        marks.append(Mark(start, start + len(value.strip()), name))
        text, position = text + value, found.end()
    return Marked(text + example[position:], tuple(marks), tuple(strays))


def write_marks(text: str, marks: Iterable[Mark]) -> str:
    for start, end, name in sorted(marks, reverse=True):
        text = f"{text[:start]}[{text[start:end]}]({name}){text[end:]}"
    return text


def without_marks(example: str) -> str:
    return _MARK.sub(r"\1", example)
