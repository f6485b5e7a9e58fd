"""Learns a route's slots from the marks in its own examples, and in other routes'."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ceaa_agent.language.word_vectors import without_neighbours
from ceaa_agent.learning.cache import Arrays
from ceaa_agent.learning.linear import Array, unit_rows
from ceaa_agent.think.commands.lessons import Lesson

PENALTY = 0.3
PARTS = 3  # of a score: inside a value, at its first word, and at its last
MAX_LIKENESSES = 40  # marked values of one slot that a span is compared with


@dataclass
class MarkScores:
    """What marks say of one sentence. A score has a row for each word, and then its parts."""

    own: Array  # by slot, from the route's own examples
    shared: Array  # by slot, from all routes that have a slot of that name
    any_value: Array  # from all the agent's marks
    values: Array  # the vector of each marked value
    value_slots: Array  # and the index of its slot

    @classmethod
    def of(cls, vectors: Array, learned: Arrays) -> "MarkScores":
        own, shared = (by_slot(vectors @ learned[name]) for name in ("own", "shared"))
        any_value = vectors @ learned["any_value"]
        return cls(own, shared, any_value, learned["values"], learned["value_slots"])


def fit_words(vectors: Sequence[Array], targets: Sequence[Array]) -> tuple[Array, list[Array]]:
    """Ridge weights for the words of some sentences, and each sentence's scores when held out."""
    rows = np.concatenate(vectors)
    inverse = np.linalg.inv(rows @ rows.T + PENALTY * np.eye(len(rows), dtype=np.float32))
    dual, held_out, start = inverse @ np.concatenate(targets), [], 0
    for wanted in targets:
        own = slice(start, start := start + len(wanted))
        held_out.append(wanted - np.linalg.solve(inverse[own, own], dual[own]))
    return rows.T @ dual, held_out


def slot_targets(lesson: Lesson, names: Sequence[str]) -> Array:
    targets = np.zeros((len(lesson.words), len(names), PARTS), np.float32)
    for start, end, name in lesson.spans:
        if name in names:
            slot = names.index(name)
            targets[start:end, slot, 0] = targets[start, slot, 1] = targets[end - 1, slot, 2] = 1
    return targets.reshape(len(targets), -1)


def by_slot(scores: Array) -> Array:
    return scores.reshape(len(scores), -1, PARTS)


def marked_values(
    lessons: Sequence[Lesson], vectors: Sequence[Array], names: Sequence[str]
) -> tuple[Array, Array, Array]:
    """The vector of each value that is marked with one of the names, its slot, and its text."""
    rows, texts = [without_neighbours(vectors[0])[:0]], []
    slots: list[int] = []
    for lesson, own in zip(lessons, vectors, strict=True):
        for start, end, name in lesson.spans:
            if name in names and slots.count(names.index(name)) < MAX_LIKENESSES:
                rows.append(without_neighbours(own)[start:end].mean(0, keepdims=True))
                slots.append(names.index(name))
                texts.append(lesson.text)
    return unit_rows(np.concatenate(rows)), np.array(slots, int), np.array(texts, str)
