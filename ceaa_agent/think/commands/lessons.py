"""Marked examples as the tagger learns from them, and the shipped ones."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ceaa_agent.language.tagging import Span, word_spans
from ceaa_agent.language.word_vectors import Word, split_words
from ceaa_agent.language.words import terms
from ceaa_agent.learning.linear import Array
from ceaa_agent.model.files import read_yaml
from ceaa_agent.model.marks import Mark, Marked, read_marks
from ceaa_agent.model.paths import config_dir
from ceaa_agent.think.commands.roles import VALUES, Edge, Role

ANSWERS, COMPOUNDS = "answers", "compounds"  # groups that are no one imaginary route
MAX_SERVICE_GROUPS = 8  # a noun in more groups is an idiom, as in "on the way"
_ARTICLES = ("a", "an", "the", "my", "el", "la", "un", "una")
_ROLE_OF_FLAG = {"change": "amount", "asks": ""}
_BAR = re.compile(r"\| ?")


def marked_words(text: str, words: Sequence[Word], spans: Iterable[Span]) -> Marked:
    marks = (Mark(words[start].start, words[end - 1].end, name) for start, end, name in spans)
    return Marked(text, tuple(sorted(marks)))


@dataclass
class Lesson:
    text: str
    words: list[Word]
    spans: list[Span]
    group: str = ""
    command_starts: tuple[int, ...] = ()  # of all commands but the first
    flagged: tuple[Span, ...] = ()  # each named after an edge

    @classmethod
    def of(cls, marked: Marked, group: str = "") -> "Lesson":
        words = split_words(marked.text)
        return cls(marked.text, words, word_spans(words, marked.marks), group)

    @property
    def marked(self) -> Marked:
        return marked_words(self.text, self.words, self.spans)

    def said(self, span: Span) -> str:
        return self.text[self.words[span.start].start : self.words[span.end - 1].end]

    def roles(self) -> Array:
        roles = np.zeros(len(self.words), int)
        for span in self.spans:
            roles[span.start : span.end] = Role[span.name.upper()]
        return roles

    def edges(self) -> Array:
        edges = np.zeros((len(self.words), len(Edge)), np.float32)
        edges[list(self.command_starts), Edge.COMMAND_START] = 1
        for start, end, name in self.flagged:
            edges[start:end, Edge[name.upper()]] = 1
        values = [span for span in self.spans if Role[span.name.upper()] in VALUES]
        for index, span in enumerate(values):
            edges[span.start, Edge.VALUE_START] = edges[span.end - 1, Edge.VALUE_END] = 1
            last = _forerunner(span, values[:index])
            if last and last.name == span.name != "service" and last.end < span.start:
                apart = edges[last.end : span.start + 1, Edge.COMMAND_START].any()
                edges[span.start, Edge.FURTHER_TARGET] = not apart
        return edges


def _forerunner(span: Span, earlier: list[Span]) -> Span | None:
    """The value before it. In "two cups and three jugs", counts and things take turns."""
    if len(earlier) > 1 and {span.name, earlier[-1].name} == {"count", "thing"}:
        return earlier[-2]
    return earlier[-1] if earlier else None


def shipped_files() -> list[Path]:
    return sorted((config_dir() / "training/commands").glob("*.yaml"))


def shipped_lessons() -> list[Lesson]:
    lessons = [
        _lesson(example, group if group in (ANSWERS, COMPOUNDS) else f"{file.stem} {group}")
        for file in shipped_files()
        if file.stem != "slots"
        for group, examples in read_yaml(file).items()
        for example in examples
    ]
    _mark_joints(lessons)
    _mark_services(lessons)
    return lessons


def _mark_services(lessons: list[Lesson]) -> None:
    """Taught as plain, "table" in "book a table" would be no value in "wipe the table" either."""
    places = [
        (lesson, index, (lesson.group, *found))
        for lesson in lessons
        for index in np.flatnonzero(lesson.roles() == Role.PLAIN).tolist()
        if (found := terms(lesson.words[index].text))
    ]
    nouns = {
        key
        for lesson, index, key in places
        if index and lesson.words[index - 1].text.casefold() in _ARTICLES
    }
    groups = Counter(key[1:] for key in {key for _, _, key in places})
    for lesson, index, key in places:
        if key in nouns and groups[key[1:]] <= MAX_SERVICE_GROUPS:
            lesson.spans = sorted([*lesson.spans, Span(index, index + 1, "service")])


def _mark_joints(lessons: list[Lesson]) -> None:
    """A word joins commands if it recurs unmarked before them, and mostly there."""
    places = [
        (lesson, start - back, lesson.words[start - back].text.casefold())
        for lesson in lessons
        for start in lesson.command_starts
        for back in (1, 2)
        if back < start and not lesson.roles()[start - back : start].any()
    ]
    before = Counter(word for _, _, word in places)
    anywhere = Counter(
        w.text.casefold() for one in lessons if one.command_starts for w in one.words
    )
    for lesson, index, word in places:
        if before[word] >= max(2, anywhere[word] / 2):
            lesson.spans = sorted([*lesson.spans, Span(index, index + 1, "joint")])


def shipped_declarations() -> list[tuple[str, Role]]:
    """Slots as engineers declare them, each with the role that it stands for."""
    by_role = read_yaml(config_dir() / "training/commands/slots.yaml")
    return [(text, Role[role.upper()]) for role, texts in by_role.items() for text in texts]


def _lesson(example: str, group: str) -> Lesson:
    names, commands = [role.name.lower() for role in Role], _BAR.split(example)
    names += _ROLE_OF_FLAG
    lesson = Lesson.of(read_marks("".join(commands), names), group)
    lesson.flagged = tuple(span for span in lesson.spans if span.name in _ROLE_OF_FLAG)
    spans = (span._replace(name=_ROLE_OF_FLAG.get(span.name, span.name)) for span in lesson.spans)
    lesson.spans = [span for span in spans if span.name]
    lengths = [len(split_words(read_marks(command, names).text)) for command in commands[:-1]]
    lesson.command_starts = tuple(int(start) for start in np.cumsum(lengths))
    return lesson
