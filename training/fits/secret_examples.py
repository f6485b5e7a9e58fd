"""Turns secrets.yaml into marked sentences, by filling in each in several ways."""

import random
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ceaa_agent.language.secret_features import Token, tokenise
from ceaa_agent.language.words import is_function_word
from ceaa_agent.model.files import read_yaml
from ceaa_agent.model.marks import without_marks

NAME, VALUE, UNSEEN, PLAIN = "names", "values", "unseen", "plain"
FILLINGS = 16
BLURRED = 0.2  # the share of longer words that stand in for unseen ones
_GAP = re.compile(r"<(\w+)>|\{(.+?)\}")


class Marked(NamedTuple):
    tokens: list[Token]
    roles: list[str]


def marked_examples(path: Path) -> Iterator[Marked]:
    data, rng = read_yaml(path), random.Random(0)
    filler = _Filler(data, rng)
    for example in data["examples"]:
        for _ in range(filler.count_for(example)):
            yield _marked(filler.fill(example), rng)
        # In the same sentences, so that only the name's own words tell the two apart.
        for name, others in data["lookalikes"].items():
            if f"<{name}>" in example and len(filler.names_in(example)) == 1:
                for other in rng.choices(others.split(" | "), k=FILLINGS // 2):
                    pieces = filler.fill(example.replace(f"<{name}>", other))
                    yield _marked([(t, UNSEEN if r == VALUE else r) for t, r in pieces], rng)


def ordinary_files(path: Path) -> list[Path]:
    return [path.parents[2] / name for name in read_yaml(path)["ordinary"]]


def ordinary_examples(path: Path) -> Iterator[Marked]:
    """Other learners' sentences hold no secret. The few that may are left out."""
    data, rng = read_yaml(path), random.Random(0)
    doubtful = {tokenise(name)[-1].spelling for name in data["not_ordinary"].split(" | ")}
    for file in ordinary_files(path):
        for example in _sentences(read_yaml(file)):
            marked = _marked([(without_marks(example), PLAIN)], rng)
            if doubtful.isdisjoint(token.spelling for token in marked.tokens):
                yield marked


def _sentences(part: Any) -> Iterator[str]:
    if isinstance(part, str):
        yield part
    elif isinstance(part, dict | list):
        for item in part.values() if isinstance(part, dict) else part:
            yield from _sentences(item)


class _Filler:
    def __init__(self, data: dict[str, dict[str, str]], rng: random.Random) -> None:
        self._rng = rng
        self._roles = {name: role for role in (NAME, VALUE, UNSEEN, PLAIN) for name in data[role]}
        self._lists = {name: data[role][name].split(" | ") for name, role in self._roles.items()}
        self._decks: dict[str, list[str]] = {}

    def names_in(self, example: str) -> list[str]:
        gaps = _GAP.findall(example)
        return [name or word for name, word in gaps if word or self._roles[name] == NAME]

    def count_for(self, example: str) -> int:
        """Plain words are learned one by one, so an example is given with about all of them."""
        plain = [name for name, _ in _GAP.findall(example) if self._roles.get(name) == PLAIN]
        return max([FILLINGS, *(len(self._lists[name]) for name in plain)])

    def fill(self, example: str) -> list[tuple[str, str]]:
        """Each piece of text, with its role."""
        pieces: list[tuple[str, str]] = []
        done = 0
        for gap in _GAP.finditer(example):
            pieces += _blurred(example[done : gap.start()], self._rng)
            pieces.append((gap[2], NAME) if gap[2] else (self._draw(gap[1]), self._roles[gap[1]]))
            done = gap.end()
        return [*pieces, *_blurred(example[done:], self._rng)]

    def _draw(self, name: str) -> str:
        if not self._decks.get(name):
            self._decks[name] = self._rng.sample(self._lists[name], len(self._lists[name]))
        return _with_other_digits(self._decks[name].pop(), self._rng)


def _blurred(text: str, rng: random.Random) -> Iterator[tuple[str, str]]:
    """Without this, every unseen word near a name would look like a value."""
    for piece in re.split(r"(?<!\S)([a-z]{4,})(?!\S)", text):
        is_content = piece.isascii() and piece.isalpha() and not is_function_word(piece)
        if is_content and len(piece) > 3 and rng.random() < BLURRED:
            yield f"zz{piece}", UNSEEN
        else:
            yield piece, PLAIN


def _with_other_digits(text: str, rng: random.Random) -> str:
    return re.sub(r"\d", lambda _: str(rng.randrange(10)), text)


def _marked(pieces: list[tuple[str, str]], rng: random.Random) -> Marked:
    """Typed and transcribed text differ in their capitals and full stops."""
    text = "".join(piece for piece, _ in pieces)
    roles = [role for piece, role in pieces for _ in piece]
    if rng.random() < 0.5:
        text = text[0].upper() + text[1:]
    if rng.random() < 0.5 and text[-1] not in ".?!。？！":
        text, roles = text + ("." if " " in text else "。"), [*roles, PLAIN]
    tokens = tokenise(text)
    marks = [roles[token.start] for token in tokens]
    # Of a name in several words, the last is the one to find. The rest is its context.
    for index in range(len(marks) - 1):
        if marks[index] == marks[index + 1] == NAME:
            marks[index] = PLAIN
    return Marked(tokens, marks)
