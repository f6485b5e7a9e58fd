"""Cuts a text or Markdown document into passages of one sentence each."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from ceaa_agent.language.words import clean, is_first_person, sentences
from ceaa_agent.memory.storage.store import Entry
from ceaa_agent.model.documents import HEADING_JOINT
from ceaa_agent.model.memory import MemoryType

SHORTEST_CHARACTERS = 16  # a shorter sentence stays with the one before it
LONGEST_CHARACTERS = 600  # for text without full stops
_PLACE_DIGITS = 6
# "Name: ..." opens a line of a transcript, or of a list of fields.
_LABEL = re.compile(r"(?:[^\s:：.]{1,20} ?){1,3}(?:: |：)")


class Piece(NamedTuple):
    heading: str  # with those above it
    text: str


def passages(document: str) -> Iterator[Piece]:
    # Indented lines are prose in a text file, and "<name>" is no tag.
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable("code")
    headings: dict[str, str] = {}
    tokens = parser.parse(clean(document).replace("\xa0", " "))  # as pasted from a web page
    for node in SyntaxTreeNode(tokens).walk(include_self=False):
        if node.type == "heading":
            headings = {level: text for level, text in headings.items() if level < node.tag}
            headings[node.tag] = _text_of(node)
        heading = HEADING_JOINT.join(filter(None, headings.values()))
        yield from (Piece(heading, text) for text in _texts_in(node))


def entries_of(name: str, found: list[Piece], *, key: str, user: str = "") -> list[Entry]:
    """An id ends in the passage's place, so that the order outlasts an export."""
    return [
        Entry(
            id=f"{key[:8]}{place:0{_PLACE_DIGITS}x}",
            user=user,
            type=MemoryType.RESOURCE,
            name=name,
            context=heading,
            text=text,
            words=text,
        )
        for place, (heading, text) in enumerate(found)
    ]


def follows(earlier: Entry, later: Entry) -> bool:
    """Whether they are neighbours under one heading."""
    key, place = later.id[:-_PLACE_DIGITS], later.id[-_PLACE_DIGITS:]
    if earlier.context != later.context or not re.fullmatch("[0-9a-f]+", place):
        return False
    return earlier.id == f"{key}{int(place, 16) - 1:0{_PLACE_DIGITS}x}"


def without_label(text: str) -> str:
    label = _LABEL.match(text)
    return text[label.end() :] if label else text


def is_row(text: str) -> bool:
    """Whether it has the form that a table's row is given."""
    return bool(re.search(r"; [^;:]{1,40}: ", text))


def speaker_of(text: str) -> str:
    return text.removesuffix(without_label(text)).rstrip(":： ")


def speakers_of(texts: Iterable[str]) -> Counter[str]:
    """How much each says in the first person. That tells a transcript from a list of fields."""
    spoken = (text for text in texts if not is_row(text) and is_first_person(without_label(text)))
    return Counter(filter(None, map(speaker_of, spoken)))


def joined(texts: Iterable[str]) -> list[str]:
    """Neighbouring passages, with a speaker's name only where the speaker changes."""
    shown, last = [], ""
    for text in texts:
        label = "" if is_row(text) else text.removesuffix(without_label(text))
        shown.append(text.removeprefix(label) if label == last else text)
        last = label
    return shown


def _text_of(node: SyntaxTreeNode) -> str:
    if node.type in ("softbreak", "hardbreak"):
        return "\n"
    return "".join(map(_text_of, node.children)) if node.children else node.content


def _texts_in(node: SyntaxTreeNode) -> Iterator[str]:
    if node.type == "table":
        names, *rows = (map(_text_of, row.children) for row in node.walk() if row.type == "tr")
        columns = list(names)
        for row in rows:
            cells = (f"{name}: {cell}" for name, cell in zip(columns, row, strict=True) if cell)
            yield from _pieces("; ".join(cell.lstrip(": ") for cell in cells))
    elif node.type == "fence":
        yield from (piece for line in node.content.splitlines() for piece in _pieces(line))
    elif node.type == "paragraph":
        yield from _prose(_text_of(node).split("\n"))


def _prose(lines: list[str]) -> Iterator[str]:
    blocks: list[str] = []
    for line in lines:
        # A wrapped line may also have a colon near its start.
        opens = _LABEL.match(line) and not line[0].islower()
        if opens or not blocks:
            blocks.append(line)
        else:
            blocks[-1] += f" {line}"
    for block in blocks:
        said = without_label(block)
        label = block.removesuffix(said)
        whole: list[str] = []
        for sentence in sentences(said) or [""]:
            if whole and _belongs_to_the_last(sentence):
                whole[-1] += f" {sentence}"
            else:
                whole.append(sentence)
        yield from (piece for sentence in whole for piece in _pieces(label + sentence))


def _belongs_to_the_last(sentence: str) -> bool:
    """A small letter shows that the full stop before it ended an abbreviation."""
    return len(sentence.encode(errors="replace")) < SHORTEST_CHARACTERS or sentence[0].islower()


def _pieces(text: str) -> list[str]:
    limit = LONGEST_CHARACTERS
    return [piece.strip() for piece in re.findall(rf"\S.{{0,{limit}}}(?=\s|$)|\S{{{limit}}}", text)]
