"""Makes every judgement on memory's texts. config/judge/README.md is its model card.

A cross-encoder reads each pair. Where it is unsure of a memory, the language model reads it too.
"""

import hashlib
import threading
from collections.abc import Callable, Sequence
from pathlib import Path

from ceaa_agent.learning.cache import Progress
from ceaa_agent.learning.cross_encoder import CrossEncoder, Prediction
from ceaa_agent.learning.pairs import Task
from ceaa_agent.memory.probes import ANSWERS, REVISIONS, Probe
from ceaa_agent.model.language_model import LanguageModel
from ceaa_agent.model.masking import MASK
from ceaa_agent.model.paths import config_dir

THRESHOLD = 0.0  # the log-odds above which any judgement is a yes
UNSURE = 3.5  # log-odds nearer than this to even are worth a pass of the language model
UPDATE_JOINT = " Update: "  # between a statement and its correction
_IN_PLACE_OF_A_SECRET = "4821"


class Judge:
    def __init__(self, find_base: Callable[[], Path], model: LanguageModel) -> None:
        """`find_base` gives the cross-encoder's base weights, which are loaded when needed."""
        self._find_base, self._loading = find_base, threading.Lock()
        self._update = config_dir() / "judge" / "judge.safetensors"
        self._encoder: CrossEncoder | None = None
        self._answers, self._revisions = Probe(ANSWERS, model), Probe(REVISIONS, model)

    def load(self) -> CrossEncoder:
        with self._loading:
            if self._encoder is None:
                self._encoder = CrossEncoder(self._find_base(), self._update)
            return self._encoder

    def fit_probes(self, progress: Progress) -> None:
        key = hashlib.sha256(self._update.read_bytes()).hexdigest()
        self._answers.fit(lambda *pair: self.answer_in(*pair).odds, key, progress)
        self._revisions.fit(lambda *pair: self._odds(Task.OUTDATES, *pair), key, progress)

    def answer_in(self, passage: str, question: str) -> Prediction:
        """By the cross-encoder alone, since the probe has learned from short notes only."""
        return self.load().predict(Task.ANSWERS, passage, question)

    def answers(self, note: str, question: str, *, least: float = -UNSURE) -> Prediction:
        """Below the log-odds `least`, the cross-encoder's no stands."""
        found = self.answer_in(note, question)
        if least < found.odds < UNSURE:
            return found._replace(odds=self._answers.revised(found.odds, note, question))
        return found

    def best_answer(self, notes: Sequence[str], question: str) -> str:
        """Nothing if none answers."""
        best = max(notes, key=lambda note: self.answer_in(note, question).odds, default="")
        return best if best and self.answers(best, question).odds > THRESHOLD else ""

    def outdates(self, earlier: str, later: str) -> float:
        pair = readable(earlier), readable(later)
        odds = self._odds(Task.OUTDATES, *pair)
        return self._revisions.revised(odds, *pair) if abs(odds) < UNSURE else odds

    def is_supported(self, sentence: str, *turns: str) -> bool:
        """Whether whoever said these turns asserts the sentence."""
        return self._odds(Task.SUPPORTS, " / ".join(turns), sentence) > THRESHOLD

    def is_passing(self, statement: str) -> bool:
        """Whether it tells of a state that is likely to be over within hours."""
        return self._odds(Task.PASSING, "", statement) > THRESHOLD

    def _odds(self, task: Task, first: str, second: str) -> float:
        return self.load().predict(task, first, second).odds


def readable(text: str) -> str:
    """A masked secret would look like a missing value."""
    return text.replace(MASK, _IN_PLACE_OF_A_SECRET)
