"""The judge's two questions that the language model helps with, since it knows more."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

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
PENALTY = 1.5e-4  # light, since some features are rare
MAX_CHARACTERS = 400
UNSURE = 2.5  # log-odds nearer than this to even are worth a pass
UNLIKELY = -0.5  # the least that is worth one where a yes is not expected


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


Features = Callable[[str, str], list[float]]


class Cascade:
    """Weighs a pair's features and, if they leave it unsure, a probe on the language model too."""

    def __init__(
        self, criterion: Criterion, features: Features, key: Callable[[], str], model: LanguageModel
    ) -> None:
        """`key` stands for the features. The cross-encoder has not learned from these examples."""
        self._criterion, self._features, self._model = criterion, features, model
        self._file = config_dir() / "training" / f"{criterion.name}.yaml"
        self._features_key = key
        self._probe: Arrays = {}
        self._fitted_for = ""

    @cached_property
    def _key(self) -> str:
        return digest(self._features_key(), self._file.read_bytes())

    def _examples(self) -> tuple[list[tuple[str, str]], np.ndarray]:
        first, yes, no = self._criterion.keys
        items = read_yaml(self._file)
        pairs = [(item[first], second) for item in items for second in item[yes] + item[no]]
        return pairs, np.array(
            [key == yes for item in items for key in (yes, no) for _ in item[key]]
        )

    @cached_property
    def _first_stage(self) -> Arrays:
        def fit() -> Arrays:
            pairs, truth = self._examples()
            rows = np.array([self._features(*pair) for pair in pairs], np.float32)
            return {"rows": rows, "mix": fit_logistic(rows, truth, PENALTY)}

        return shipped_fit(self._criterion.name, self._key, fit)

    def fit_probe(self, progress: Progress) -> None:
        identity, frame = self._model.identity(), self._criterion.frame
        model = identity.partition("+")[0]

        def fit() -> Arrays:
            pairs, truth = self._examples()
            states = cached_vectors(
                digest(model, frame),
                list(map(self._criterion.joint.join, pairs)),
                lambda texts: self._model.probe(frame.for_fitting(), texts),
                lambda done, total: progress(f"memory ({self._criterion.name})", done, total),
            )
            probe, held_out = fit_state_probe(states, truth, np.array([one for one, _ in pairs]))
            rows = np.column_stack([self._first_stage["rows"], held_out])
            return probe | {"mix": fit_logistic(rows, truth, PENALTY)}

        if identity != self._fitted_for:
            self._probe = shipped_fit(self._criterion.name, digest(self._key, frame, model), fit)
            self._fitted_for = identity

    def odds(self, first: str, second: str, least: float = -UNSURE) -> float:
        """Below the log-odds `least`, the first stage's no stands."""
        features, probe = [1, *self._features(first, second)], self._probe
        odds = float(self._first_stage["mix"] @ features)
        try:
            if not (probe and least < odds < UNSURE and self._model.identity() == self._fitted_for):
                return odds
            text = self._criterion.joint.join(one[:MAX_CHARACTERS] for one in (first, second))
            [state] = self._model.probe(self._criterion.frame, [text])
        except (Unavailable, Busy):
            return odds
        score = (state @ probe["weights"] + probe["bias"]).item()
        return float(probe["mix"] @ [*features, score])
