"""Reads, cuts and joins the marked sentences of cues/."""

import random
import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence

from ceaa_agent.language.word_vectors import split_words
from ceaa_agent.language.words import as_sentence
from ceaa_agent.model.marks import Mark, Marked, read_marks


def read_cues(example: str) -> Marked:
    """Words can have several marks, as in "[Ada](subject name)". The names come in capitals."""
    text, marks, _ = read_marks(example, re.findall(r"\]\(([a-z_ ]+)\)", example))
    single = (Mark(a, b, name) for a, b, names in marks for name in names.upper().split())
    return Marked(text, tuple(single))


def joined(parts: Sequence[Marked]) -> Marked:
    text, marks = "", []
    for part in parts:
        marks += [Mark(len(text) + a, len(text) + b, name) for a, b, name in part.marks]
        text += part.text
    return Marked(text, tuple(marks))


def cut(example: Marked, start: int, end: int) -> Marked:
    marks = (
        Mark(max(a, start) - start, min(b, end) - start, name)
        for a, b, name in example.marks
        if a < end and b > start
    )
    return Marked(example.text[start:end], tuple(marks))


def swapped(
    examples: Sequence[Marked],
    donors: Sequence[Marked],
    sort: Callable[[str, set[str]], Hashable],
    rng: random.Random,
) -> Iterator[Marked]:
    """With marked phrases from the donors in their places, so that the place is what is learned.

    `sort` takes a phrase and its marks. It is equal for phrases that can stand for each other, and
    None for one that must stay.
    """
    stock = defaultdict(list)
    for donor in donors:
        for (start, end), names in _phrases(donor).items():
            stock[sort(donor.text[start:end], names)].append(donor.text[start:end])
    for example in examples:
        for (start, end), names in sorted(_phrases(example).items(), reverse=True):
            own = sort(example.text[start:end], names)
            if own is not None:
                example = _replaced(example, start, end, rng.choice(stock[own]))
        yield example


def _phrases(example: Marked) -> dict[tuple[int, int], set[str]]:
    found = defaultdict(set)
    for start, end, name in example.marks:
        found[start, end].add(name)
    return found


def _replaced(example: Marked, start: int, end: int, text: str) -> Marked:
    def moved(position: int) -> int:
        return position + len(text) - (end - start) if position >= end else position

    marks = tuple(Mark(moved(a), moved(b), name) for a, b, name in example.marks)
    return Marked(example.text[:start] + text + example.text[end:], marks)


def opening_end(example: Marked, names: Sequence[str]) -> int:
    """Where the first word stands that has none of these marks."""
    marked = {n for a, b, name in example.marks if name in names for n in range(a, b)}
    letters = (n for n, letter in enumerate(example.text) if letter.isalnum() and n not in marked)
    return next(letters, len(example.text))


def lowered(example: Marked) -> Marked:
    return Marked(example.text[0].lower() + example.text[1:], example.marks)


def restyled(example: Marked) -> Marked:
    """As typed with care if it was not, and else as a recogniser gives it: bare, in lower case."""
    if example.text.islower():
        return Marked(as_sentence(example.text), example.marks)
    letters = list(example.text.lower())
    for word in split_words(example.text):
        if word.is_punctuation:
            letters[word.start] = " "
    return Marked("".join(letters), example.marks)


def in_either_style(example: Marked, rng: random.Random) -> Marked:
    return restyled(example) if rng.random() < 0.5 else example
