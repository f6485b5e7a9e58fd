"""Reads the judge's corpus. corpus/README.md has the format."""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ceaa_agent.learning.pairs import Task

FOLDER = Path(__file__).with_name("corpus")


class Pair(NamedTuple):
    task: Task
    first: str
    second: str
    holds: bool
    answer: tuple[int, int] | None = None  # its characters in the first text


def read(path: Path) -> Iterator[Pair]:
    task, first = Task(path.name.partition("_")[0]), ""
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        mark, _, text = line.partition(" ")
        if mark == "=":
            first = text
        elif mark in ("+", "-") and first:
            second, _, answer = text.partition(" => ")
            start = first.rfind(answer)
            if start < 0 or bool(answer) != (task is Task.ANSWERS and mark == "+"):
                raise ValueError(f"{path}:{number}: only a yes has an answer, in the note's words")
            span = (start, start + len(answer)) if answer else None
            yield Pair(task, first, second, mark == "+", span)
        elif line.strip() and mark != "#":
            raise ValueError(f"{path}:{number}: this line does not fit the file's format")


if __name__ == "__main__":
    for name in sys.argv[1:]:
        print(name, dict(Counter("yes" if pair.holds else "no" for pair in read(Path(name)))))
