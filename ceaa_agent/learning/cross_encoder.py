"""Reads two texts together, and says yes or no. training/judge/ has its trainer."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from ceaa_agent.learning.bert import Bert, read_update
from ceaa_agent.learning.layers import dense
from ceaa_agent.learning.pairs import Task, prepared, tokenize

MAX_ANSWER_TOKENS = 40


class Prediction(NamedTuple):
    odds: float  # the log-odds of a yes
    answer: tuple[int, int] = (0, 0)  # the likeliest answer's characters in the first text
    answer_probability: float = 0.0  # of just those, if there is an answer


class CrossEncoder:
    def __init__(self, base: Path, update: Path) -> None:
        """Both are weights files: of the base model, and what the trainer wrote."""
        self._tokenizer = prepared(Tokenizer.from_file(str(base.with_name("tokenizer.json"))))
        updates, self._heads = read_update(update)
        self._encoder = Bert(base, updates, int8=True)

    def predict(self, task: Task, first: str, second: str) -> Prediction:
        heads, row = self._heads, list(Task).index(task)
        read = tokenize(self._tokenizer, first, second)
        added = heads["tasks"][row] + np.outer(read.is_shared, heads["shared"][row])
        states = self._encoder(read.ids, added)[-1]
        odds = float(dense(heads, "odds", states.mean(0, keepdims=True))[0, row])
        if task is not Task.ANSWERS:
            return Prediction(odds)
        ends = dense(heads, "ends", states)
        within = ends[read.first.start : read.first.stop]
        odds += float((np.logaddexp.reduce(within) - ends[0]).mean())
        lengths = np.arange(len(within)) - np.arange(len(within))[:, None]
        is_span = (lengths >= 0) & (lengths < MAX_ANSWER_TOKENS)
        scores = np.where(is_span, within[:, :1] + within[:, 1], -np.inf)
        start, end = (read.first[index] for index in divmod(int(scores.argmax()), len(within)))
        probability = float(np.exp(scores.max() - np.logaddexp.reduce(scores[is_span])))
        return Prediction(odds, (read.offsets[start][0], read.offsets[end][1]), probability)
