"""Two yes-or-no questions about a pair of sentences, each answered by one forward pass."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from ceaa_agent.language.words import terms, words
from ceaa_agent.learning.cache import Arrays, Progress, cached_vectors, digest
from ceaa_agent.learning.linear import KernelRidge, fit_softmax
from ceaa_agent.learning.shipped import shipped_fit
from ceaa_agent.memory.reading import clues
from ceaa_agent.memory.reading.questions import Question
from ceaa_agent.memory.reading.reader import Reader
from ceaa_agent.memory.writing.statements import Statement
from ceaa_agent.model.errors import Busy, Unavailable
from ceaa_agent.model.files import read_yaml
from ceaa_agent.model.language_model import LanguageModel, ProbeFrame
from ceaa_agent.model.paths import config_dir
from ceaa_agent.nlu.weights import weights_digest

# In cross-validation these judgements were clearest just past the middle of the model.
DEPTHS = [0.58, 0.67]
PENALTY = 0.3
MAX_CHARACTERS = 400

Pair = tuple[Statement, Statement | Question]


@dataclass(frozen=True)
class Criterion:
    name: str
    keys: tuple[str, str, str]  # in its training file: the first sentence, the yeses, the noes
    joint: str
    frame: ProbeFrame
    read_second: Callable[[Reader, str], Statement | Question]
    clues: Callable[[Statement, Any], list[float]]
    meets_strangers: bool = False  # is asked about pairs that have nothing to do with each other

    @property
    def file(self) -> Path:
        return config_dir() / "training" / f"{self.name}.yaml"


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
    Reader.question,
    clues.answer_clues,
    meets_strangers=True,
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
    Reader.statement,
    clues.revision_clues,
)


class Judge:
    """Gives log-odds of a yes. Without the model, it judges by the clues alone."""

    def __init__(self, criterion: Criterion, reader: Reader, model: LanguageModel) -> None:
        self._criterion, self.reader, self._model = criterion, reader, model
        self._probe: Arrays = {}
        self._fitted_for = ""

    @cached_property
    def _key(self) -> str:
        criterion, encoder = self._criterion, self.reader.encoder
        return digest(
            criterion.frame, criterion.file.read_bytes(), weights_digest(), encoder.identity
        )

    @cached_property
    def _by_clues(self) -> Arrays:
        return shipped_fit(self._criterion.name, self._key, self._fit_clues)

    def fit_probe(self, progress: Progress) -> None:
        identity = self._model.identity()
        if identity != self._fitted_for:
            model = identity.partition("+")[0]
            key, name = digest(self._key, model), self._criterion.name
            self._probe = shipped_fit(name, key, lambda: self._fit_probe(model, progress))
            self._fitted_for = identity

    def guess(self, pairs: Sequence[Pair]) -> list[float]:
        return list(self._clues(pairs) @ self._by_clues["mix"]) if pairs else []

    def weigh(self, pairs: Sequence[Pair]) -> list[float]:
        probe, texts = self._probe, self._texts([(a.said, b.said) for a, b in pairs])
        try:
            if not pairs or not probe or self._model.identity() != self._fitted_for:
                return self.guess(pairs)
            states = self._model.probe(self._criterion.frame, texts)
        except (Unavailable, Busy):
            return self.guess(pairs)
        scores = states @ probe["weights"] + probe["bias"]
        return list(np.hstack([self._clues(pairs), scores]) @ probe["mix"])

    def _texts(self, pairs: Sequence[tuple[str, str]]) -> list[str]:
        return [
            self._criterion.joint.join(part[:MAX_CHARACTERS] for part in pair) for pair in pairs
        ]

    def _clues(self, pairs: Sequence[Pair]) -> np.ndarray:
        similarity, clues = self.reader.similarity, self._criterion.clues
        return np.array([[1, similarity(a.said, b.said), *clues(a, b)] for a, b in pairs], float)

    def _examples(self) -> tuple[list[tuple[str, str]], np.ndarray, int]:
        """The pairs, their labels, and how many are from the file. Unrelated pairs follow those."""
        first, yes, no = self._criterion.keys
        items = read_yaml(self._criterion.file)
        pairs = [(item[first], second) for item in items for second in item[yes] + item[no]]
        truth = [key == yes for item in items for key in (yes, no) for _ in item[key]]
        written = len(pairs)
        for index, item in enumerate(items[::2] if self._criterion.meets_strangers else ()):
            own, opening = set(terms(item[first])), words(item[yes][0])[0]
            others = (text for other in items[2 * index + 1 :] for text in other[yes])
            alike = (t for t in others if words(t)[0] == opening and not own & set(terms(t)))
            pairs += [(item[first], text) for text in islice(alike, 1)]
        return pairs, np.array(truth + [False] * (len(pairs) - written), int), written

    def _fit_clues(self) -> Arrays:
        pairs, truth, _ = self._examples()
        reader, read_second = self.reader, self._criterion.read_second
        rows = self._clues([(reader.statement(a), read_second(reader, b)) for a, b in pairs])
        return {"mix": _logistic(rows, truth), "rows": rows.astype(np.float16)}

    def _fit_probe(self, model: str, progress: Progress) -> Arrays:
        pairs, truth, written = self._examples()
        frame = self._criterion.frame
        states = cached_vectors(
            digest(model, frame),
            self._texts(pairs),
            lambda texts: self._model.probe(frame.for_fitting(), texts),
            lambda done, total: progress(f"memory ({self._criterion.name})", done, total),
        )
        mean, spread = states.mean(0), (states.std(0) + 1e-6) * np.float32(states.shape[1] ** 0.5)
        # The probe learns the fine distinctions. Unrelated pairs only teach how far to trust it.
        rows, strangers = np.split((states - mean) / spread, [written])
        # Pairs with the same first sentence are held out together.
        notes = np.array([first for first, _ in pairs[:written]])
        ridge = KernelRidge(rows @ rows.T, 2.0 * truth[:written, None] - 1, PENALTY)
        weights = rows.T @ ridge.dual
        scores = np.vstack([ridge.held_out(notes), strangers @ weights])
        mix = _logistic(np.hstack([self._by_clues["rows"], scores]), truth)
        weights /= spread[:, None]
        return {"weights": weights, "bias": -mean @ weights, "mix": mix}


def _logistic(rows: np.ndarray, truth: np.ndarray) -> np.ndarray:
    evidence = np.stack([np.zeros_like(rows), rows], axis=1)
    return fit_softmax(evidence, truth, np.ones(len(truth)), penalty=5e-4)
