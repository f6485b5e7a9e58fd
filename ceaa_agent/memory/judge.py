"""The one model that judges memory's texts. config/judge/README.md is its model card."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path

from ceaa_agent.learning.cross_encoder import CrossEncoder, Prediction
from ceaa_agent.learning.pairs import Task
from ceaa_agent.model.masking import MASK
from ceaa_agent.model.paths import config_dir

THRESHOLD = 0.0  # the log-odds above which any judgement is a yes
UPDATE_JOINT = " Update: "  # between a statement and its correction
_IN_PLACE_OF_A_SECRET = "4821"


class Judge:
    def __init__(self, find_base: Callable[[], Path]) -> None:
        """`find_base` gives the base model's weights, which are loaded when first needed."""
        self._find_base, self._loading = find_base, threading.Lock()
        self._model: CrossEncoder | None = None

    def load(self) -> CrossEncoder:
        with self._loading:
            if self._model is None:
                update = config_dir() / "judge" / "judge.safetensors"
                self._model = CrossEncoder(self._find_base(), update)
            return self._model

    def answers(self, note: str, question: str) -> Prediction:
        return self.load().predict(Task.ANSWERS, note, question)

    def best_answer(self, notes: Sequence[str], question: str) -> str:
        """Nothing if none answers."""
        odds, best = max(
            ((self.answers(one, question).odds, one) for one in notes), default=(0, "")
        )
        return best if odds > THRESHOLD else ""

    def outdates(self, earlier: str, later: str) -> float:
        return self.load().predict(Task.OUTDATES, readable(earlier), readable(later)).odds

    def is_supported(self, sentence: str, *turns: str) -> bool:
        """Whether whoever said these turns asserts the sentence."""
        return self.load().predict(Task.SUPPORTS, " / ".join(turns), sentence).odds > THRESHOLD

    def is_passing(self, statement: str) -> bool:
        """Whether it tells of a state that is likely to be over within hours."""
        return self.load().predict(Task.PASSING, "", statement).odds > THRESHOLD


def readable(text: str) -> str:
    """A masked secret would look like a missing value."""
    return text.replace(MASK, _IN_PLACE_OF_A_SECRET)
