"""Makes every judgement on memory's texts. config/judge/README.md is its model card.

It weighs a cross-encoder, features of the parse and, where those leave it unsure, a probe on the
language model.
"""

import hashlib
import threading
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from math import inf
from pathlib import Path

from ceaa_agent.learning.cache import Progress, digest
from ceaa_agent.learning.cross_encoder import CrossEncoder, Prediction
from ceaa_agent.learning.pairs import Task
from ceaa_agent.memory import features
from ceaa_agent.memory.cascade import ANSWERS, REVISIONS, UNLIKELY, UNSURE, Cascade
from ceaa_agent.memory.reading.reader import Reader
from ceaa_agent.model.language_model import LanguageModel
from ceaa_agent.model.masking import MASK
from ceaa_agent.model.paths import config_dir
from ceaa_agent.nlu.weights import weights_digest

THRESHOLD = 0.0  # the log-odds above which any judgement is a yes
# The log-odds that a sentence made from the cues is right, before the judge has read it: as a
# rule, and where the parser's own clauses bear it out.
PARSE_ODDS, AGREED_ODDS = 1.0, 3.0
KEPT = 64  # readings
_IN_PLACE_OF_A_SECRET = "4821"


def _update_file() -> Path:
    return config_dir() / "judge" / "judge.safetensors"


def cross_encoder_on(base: Path) -> Callable[[], CrossEncoder]:
    """Loads it once, when it is first called."""
    lock, load = threading.Lock(), cache(lambda: CrossEncoder(base, _update_file()))

    def loaded() -> CrossEncoder:
        with lock:
            return load()

    return loaded


class Judge:
    def __init__(
        self, load: Callable[[], CrossEncoder], reader: Reader, model: LanguageModel
    ) -> None:
        """`load` is not called until a judgement is needed."""
        self._reader = reader
        self._predict = lru_cache(KEPT)(lambda *pair: load().predict(*pair))
        self._meaning = lru_cache(KEPT)(lambda text: reader.encoder.encode([text])[0])
        self._answers = Cascade(ANSWERS, partial(self._features, Task.ANSWERS), self._key, model)
        self._revisions = Cascade(
            REVISIONS, partial(self._features, Task.OUTDATES), self._key, model
        )

    def _key(self) -> str:
        update = hashlib.sha256(_update_file().read_bytes()).hexdigest()
        return digest(update, weights_digest(), self._reader.encoder.identity)

    def fit_probes(self, progress: Progress) -> None:
        for cascade in (self._answers, self._revisions):
            cascade.fit_probe(progress)

    def _features(self, task: Task, first: str, second: str) -> list[float]:
        read, told = self._reader, self._reader.statement(first)
        if task is Task.ANSWERS:
            parsed = features.of_an_answer(told, read.question(second))
        else:
            parsed = features.of_a_revision(told, read.statement(second))
        similarity = float(self._meaning(first) @ self._meaning(second))
        return [self._predict(task, first, second).odds, similarity, *parsed]

    def answer_in(self, passage: str, question: str) -> Prediction:
        """By the cross-encoder alone, since the probe has learned from short notes only."""
        return self._predict(Task.ANSWERS, passage, question)

    def answers(self, note: str, question: str, *, least: float = -UNSURE) -> Prediction:
        """Below the log-odds `least`, a no needs no pass of the language model."""
        odds = self._answers.odds(note, question, least)
        return self.answer_in(note, question)._replace(odds=odds)

    def at_a_glance(self, note: str, question: str) -> float:
        """The log-odds that it answers, without a pass of the language model."""
        return self._answers.odds(note, question, inf)

    def best_answer(self, notes: Sequence[str], question: str) -> str:
        """Nothing if none answers."""
        best = max(notes, key=lambda one: self.at_a_glance(one, question), default="")
        return best if best and self.answers(best, question).odds > THRESHOLD else ""

    def outdates(self, earlier: str, later: str) -> float:
        return self._revisions.odds(readable(earlier), readable(later), UNLIKELY)

    def is_supported(self, sentence: str, *turns: str, prior: float = PARSE_ODDS) -> bool:
        """Whether whoever said these turns asserts the sentence, which code has made of them."""
        odds = self._predict(Task.SUPPORTS, " / ".join(turns), sentence).odds
        return odds + prior > THRESHOLD


def readable(text: str) -> str:
    """A masked secret would look like a missing value."""
    return text.replace(MASK, _IN_PLACE_OF_A_SECRET)
