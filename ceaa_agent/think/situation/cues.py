"""Tags the words that ask about the situation, depend on it, or point into it."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from ceaa_agent.learning.cache import Arrays, cached_fit, digest
from ceaa_agent.model.language_model import Encoder
from ceaa_agent.model.marks import read_marks
from ceaa_agent.model.paths import config_dir
from ceaa_agent.text.files import read_yaml
from ceaa_agent.think.commands.lessons import Lesson
from ceaa_agent.think.commands.word_vectors import (
    Word,
    content_of,
    fit_space,
    split_words,
    word_states,
    word_vectors,
)

FIT_VERSION = 1  # raise it when fitting changes, so that cached fits are not reused
PENALTY = 0.3


class Cue(IntEnum):
    """config/training/situations.yaml says what each means."""

    PLAIN = 0
    IF = 1
    UNLESS = 2
    WHEN = 3
    OTHER = 4
    SUBJECT = 5
    STATE = 6
    NOT = 7
    ABOVE = 8
    BELOW = 9
    LEAST = 10
    MOST = 11
    NUMBER = 12
    PLACE = 13
    TIME = 14
    WHERE = 15
    SEEN = 16
    NEAREST = 17
    SELF = 18
    SPEAKER = 19
    FROM_HERE = 20
    THIS = 21
    THERE = 22
    ALL = 23


@dataclass(frozen=True)
class Cued:
    text: str
    words: list[Word]
    cues: list[Cue]
    unknown: list[int]  # the content words that have no cue, and that no example has as plain

    def has(self, *cues: Cue) -> bool:
        return any(cue in cues for cue in self.cues)

    def at(self, *cues: Cue) -> list[int]:
        return [index for index, cue in enumerate(self.cues) if cue in cues]

    def said(self, indexes: Collection[int]) -> str:
        """Words that stand together keep what is between them."""
        parts = [
            self.text[self.words[n - 1].end : self.words[n].end]
            if n - 1 in indexes
            else f" {self.words[n].text}"
            for n in sorted(indexes)
        ]
        return "".join(parts).strip()


class CueReader:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._file = config_dir() / "training/situations.yaml"
        key = digest("cues", FIT_VERSION, encoder.identity, self._file.read_bytes())
        self._fit = cached_fit(key, self._learn)
        self._plain = set(self._fit["plain"].tolist())

    def read(self, text: str) -> Cued:
        words = split_words(text)
        if not words:
            return Cued(text, [], [], [])
        states = word_states(words, self._encoder.encode_tokens(text))
        scores = word_vectors(words, [states], self._fit) @ self._fit["weights"]
        cues = [Cue(int(best)) for best in scores.argmax(1)]
        unknown = [
            index
            for index, word in enumerate(words)
            if cues[index] is Cue.PLAIN and content_of(word) - self._plain
        ]
        return Cued(text, words, cues, unknown)

    def _learn(self) -> Arrays:
        from scipy.linalg import solve

        names = [cue.name.lower() for cue in Cue]
        examples = [one for group in read_yaml(self._file).values() for one in group]
        lessons = [Lesson.of(read_marks(example, names)) for example in examples]
        states = [word_states(one.words, self._encoder.encode_tokens(one.text)) for one in lessons]
        space = fit_space([np.concatenate(states)])
        rows = np.concatenate(
            [
                word_vectors(one.words, [own], space)
                for one, own in zip(lessons, states, strict=True)
            ]
        )
        cues = [cue for lesson in lessons for cue in _cues_of(lesson)]
        words = [word for lesson in lessons for word in lesson.words]
        plain = {t for w, c in zip(words, cues, strict=True) if not c for t in content_of(w)}
        gram = rows.T @ rows + PENALTY * np.eye(rows.shape[1], dtype=np.float32)
        targets = np.eye(len(Cue), dtype=np.float32)[cues]
        weights = solve(gram, rows.T @ targets, assume_a="pos")
        return space | {"weights": weights, "plain": np.array(sorted(plain), str)}


def _cues_of(lesson: Lesson) -> list[Cue]:
    cues = [Cue.PLAIN] * len(lesson.words)
    for start, end, name in lesson.spans:
        cues[start:end] = [Cue[name.upper()]] * (end - start)
    return cues
