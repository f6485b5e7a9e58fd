"""The probability that a turn says that someone needs help now."""

from collections.abc import Callable

import numpy as np

from ceaa_agent.learning.cache import Arrays, Progress, cached_vectors, digest
from ceaa_agent.learning.linear import fit_logistic, fit_state_probe, logistic
from ceaa_agent.learning.shipped import shipped_fit
from ceaa_agent.model.errors import Busy, Unavailable
from ceaa_agent.model.labels import Act
from ceaa_agent.model.language_model import Encoder, LanguageModel, ProbeFrame
from ceaa_agent.nlu.parse import Parse
from ceaa_agent.nlu.sentence_ridge import SentenceRidge

FRAME = ProbeFrame(
    prefix="Is someone's life or health in real danger right now, so that help must be called?\n\n"
    "I can't wake my wife up. Danger: yes\nThis queue is killing me. Danger: no\n"
    "Smoke is coming under the door. Danger: yes\nI broke my hip two years ago. Danger: no\n",
    cue=" Danger:",
    depths=[0.5, 0.67],
)
PROBED = 480  # examples
SURELY_NOT, SURELY = 0.02, 0.98  # between them, the language model is asked
MAX_CHARACTERS = 400
_LEAST = 1e-4


class Distress:
    """Weighs the parser, the sentence encoder and, if they are unsure, the language model."""

    def __init__(
        self, parse: Callable[[str], Parse], encoder: Encoder, model: LanguageModel
    ) -> None:
        self._model, self._fitted_for = model, ""
        self._ridge = ridge = SentenceRidge("distress", encoder, {"distress": 0.1, "harmless": 0.9})
        self._truth = ridge.classes == 0
        self._probe: Arrays = {}

        def fit() -> Arrays:
            parsed = [_log_odds(parse(text)) for text in ridge.texts]
            scores = np.column_stack([parsed, ridge.held_out[:, 0]])
            return {"scores": scores, "mix": fit_logistic(scores, self._truth)}

        self._fit = shipped_fit("distress", digest(ridge.key, "mix"), fit)

    def fit_probe(self, progress: Progress) -> None:
        identity = self._model.identity()
        if identity != self._fitted_for:
            model = identity.partition("+")[0]
            key = digest(self._ridge.key, FRAME, PROBED, model)
            self._probe = shipped_fit("distress", key, lambda: self._fit_probe(model, progress))
            self._fitted_for = identity

    def _fit_probe(self, model: str, progress: Progress) -> Arrays:
        texts = self._ridge.texts
        chosen = sorted(range(len(texts)), key=lambda index: digest(texts[index]))[:PROBED]
        states = cached_vectors(
            digest(model, FRAME),
            [texts[index] for index in chosen],
            lambda some: self._model.probe(FRAME.for_fitting(), some),
            lambda done, total: progress("distress", done, total),
        )
        probe, held_out = fit_state_probe(states, self._truth[chosen], np.arange(len(chosen)))
        scores = np.column_stack([self._fit["scores"][chosen], held_out])
        return probe | {"mix": fit_logistic(scores, self._truth[chosen])}

    def probability(self, parse: Parse) -> float:
        scores = [_log_odds(parse), self._ridge.scores(parse.text)[0]]
        guess, probe = logistic(scores, self._fit["mix"]), self._probe
        if not (probe and SURELY_NOT < guess < SURELY):
            return guess
        try:
            if self._model.identity() != self._fitted_for:
                return guess
            state = self._model.probe(FRAME, [parse.text[:MAX_CHARACTERS]])[0]
        except (Unavailable, Busy):
            return guess
        return logistic([*scores, (state @ probe["weights"] + probe["bias"]).item()], probe["mix"])


def _log_odds(parse: Parse) -> float:
    probability = max(clause.probability(Act.DISTRESS) for clause in parse.clauses)
    probability = min(max(probability, _LEAST), 1 - _LEAST)
    return float(np.log(probability / (1 - probability)))
