"""Reads turns about sight: what they ask, and of which thing, place and time."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

import numpy as np

from ceaa_agent.learning import shipped
from ceaa_agent.learning.linear import Array, softmax, unit_rows
from ceaa_agent.nlu import ngrams
from ceaa_agent.nlu.parse import Clause

MARKS = ("thing", "place", "time")


class SightAct(str, Enum):
    """training/fits/sight.yaml defines them."""

    DESCRIBE = "describe"
    PRESENCE = "presence"
    COUNT = "count"
    DETAIL = "detail"
    IDENTITY = "identity"
    WHERE = "where"
    RECOUNT = "recount"
    FORGET = "forget"
    WHEN_SEEN = "when_seen"
    IF_SEEN = "if_seen"
    OTHER = "other"


ACTS = list(SightAct)
UNMARKED = (SightAct.DETAIL, SightAct.IDENTITY, SightAct.OTHER)


@dataclass(frozen=True)
class SightReading:
    act: SightAct
    probability: float
    thing: str = ""
    place: str = ""
    time: str = ""


class SightHead:
    """Two linear models on the parser's states. training/fits/sight.py fits them."""

    def __init__(self) -> None:
        self._fit = {name: one.astype(np.float32) for name, one in shipped.load("sight").items()}

    def read(self, clause: Clause, among: Sequence[SightAct] = ACTS) -> SightReading:
        probabilities = softmax(clause_features(clause) @ self._fit["acts"])
        act = max(among, key=lambda one: probabilities[ACTS.index(one)])
        scores = word_features(clause) @ self._fit["tags"]
        tags = () if act in UNMARKED else range(1, len(MARKS) + 1)
        said = [clause.said(_best_run(scores, tag).tolist()) for tag in tags]
        return SightReading(act, float(probabilities[ACTS.index(act)]), *said)


def clause_features(clause: Clause) -> Array:
    """Its meaning, what the parser made of it, and its wording."""
    rows, wording = clause.rows, np.zeros(ngrams.BUCKETS)
    grams = [*ngrams.spelling(clause.text), *ngrams.shape(clause.text)]
    wording[[zlib.crc32(gram.encode()) % ngrams.BUCKETS for gram in grams]] = 1
    meaning = [unit_rows(rows.states.mean(0)), unit_rows(rows.states.max(0))]
    parsed = np.concatenate([clause.acts, clause.features, rows.roles.max(0), rows.parts.max(0)])
    return np.concatenate([*meaning, parsed / 3, unit_rows(wording), [1]], dtype=np.float32)


def word_features(clause: Clause) -> Array:
    states, rows = clause.rows.states, clause.rows
    padded = np.pad(states, ((1, 1), (0, 0)))
    return np.hstack(
        [
            padded[:-2] / 2,
            states,
            padded[2:] / 2,
            5 * rows.roles,
            5 * rows.parts,
            np.ones((len(states), 1)),
        ]
    )


def _best_run(scores: Array, tag: int) -> Array:
    """The words that stand together and most surely have this tag."""
    words = np.flatnonzero(scores.argmax(1) == tag)
    runs = np.split(words, np.flatnonzero(np.diff(words) > 1) + 1)
    return max(runs, key=lambda run: scores[run, tag].sum())
