"""The judge's second stage: linear probes on the language model, which knows more of the world."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ceaa_agent.learning.cache import Arrays, Progress, cached_vectors, digest
from ceaa_agent.learning.linear import fit_logistic, fit_state_probe
from ceaa_agent.learning.shipped import shipped_fit
from ceaa_agent.model.errors import Busy, Unavailable
from ceaa_agent.model.files import read_yaml
from ceaa_agent.model.language_model import LanguageModel, ProbeFrame
from ceaa_agent.model.paths import config_dir

# In cross-validation these judgements were clearest just past the middle of the model.
DEPTHS = [0.58, 0.67]
MAX_CHARACTERS = 400


@dataclass(frozen=True)
class Criterion:
    name: str  # of its examples, in config/training
    keys: tuple[str, str, str]  # there: of the first text, the yeses and the noes
    joint: str
    frame: ProbeFrame


ANSWERS = Criterion(
    "answers",
    ("note", "answers", "not"),
    "\nQuestion: ",
    ProbeFrame(
        prefix="Does the note answer the question?\n\n"
        "Note: The van is parked behind the depot.\nQuestion: Where did we leave the vehicle?\n"
        "Answered: yes\n\n"
        "Note: The van is parked behind the depot.\nQuestion: Who drives the van?\n"
        "Answered: no\n\n"
        "Note: Mara teaches the cello.\nQuestion: What does Otto teach?\nAnswered: no\n\n"
        "Note: I never drink coffee.\nQuestion: Which drink do I avoid?\nAnswered: yes\n\nNote:",
        cue="\nAnswered:",
        depths=DEPTHS,
    ),
)
REVISIONS = Criterion(
    "revisions",
    ("old", "replaced_by", "stays_with"),
    "\nLater: ",
    ProbeFrame(
        prefix="Does the later statement make the earlier one out of date?\n\n"
        "Earlier: The van is behind the depot.\nLater: I moved the van to the yard.\n"
        "Outdated: yes\n\n"
        "Earlier: Mara speaks Dutch.\nLater: Mara speaks Thai.\nOutdated: no\n\n"
        "Earlier: Gate 3 opens at six.\nLater: Gate 4 opens at nine.\nOutdated: no\n\n"
        "Earlier: Lunch is at noon.\nLater: Lunch is at one.\nOutdated: yes\n\nEarlier:",
        cue="\nOutdated:",
        depths=DEPTHS,
    ),
)


class Probe:
    def __init__(self, criterion: Criterion, model: LanguageModel) -> None:
        self._criterion, self._model = criterion, model
        self._file = config_dir() / "training" / f"{criterion.name}.yaml"
        self._fit: Arrays = {}
        self._fitted_for = ""

    def fit(self, first_stage: Callable[[str, str], float], key: str, progress: Progress) -> None:
        """`key` stands for the first stage, which has not learned from these examples."""
        identity, frame = self._model.identity(), self._criterion.frame
        model = identity.partition("+")[0]

        def fit() -> Arrays:
            first, yes, no = self._criterion.keys
            items = read_yaml(self._file)
            pairs = [(item[first], second) for item in items for second in item[yes] + item[no]]
            truth = np.array([one == yes for item in items for one in (yes, no) for _ in item[one]])
            states = cached_vectors(
                digest(model, frame),
                list(map(self._criterion.joint.join, pairs)),
                lambda texts: self._model.probe(frame.for_fitting(), texts),
                lambda done, total: progress(f"memory ({self._criterion.name})", done, total),
            )
            probe, held_out = fit_state_probe(states, truth, np.array([one for one, _ in pairs]))
            scores = np.column_stack([[first_stage(*pair) for pair in pairs], held_out])
            return probe | {"mix": fit_logistic(scores, truth)}

        if identity != self._fitted_for:
            key = digest(key, frame, self._file.read_bytes(), model)
            self._fit, self._fitted_for = shipped_fit(self._criterion.name, key, fit), identity

    def revised(self, odds: float, first: str, second: str) -> float:
        """The first stage's log-odds, after one pass. Without the model, they stand."""
        fit = self._fit
        try:
            if not fit or self._model.identity() != self._fitted_for:
                return odds
            text = self._criterion.joint.join(one[:MAX_CHARACTERS] for one in (first, second))
            [state] = self._model.probe(self._criterion.frame, [text])
        except (Unavailable, Busy):
            return odds
        return float(fit["mix"] @ [1, odds, (state @ fit["weights"] + fit["bias"]).item()])
