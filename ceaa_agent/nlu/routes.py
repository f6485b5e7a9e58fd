"""The route head: kernel ridge regression on an agent's examples, calibrated by leaving one out.

Its classes are the agent's labels, and one for all else. acts.py weighs in the parser's act.
"""

import contextlib
import copy
from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from ceaa_agent.language.words import terms
from ceaa_agent.learning.cache import Arrays, cached_fit, digest
from ceaa_agent.learning.linear import Array, KernelRidge, fit_softmax, softmax
from ceaa_agent.model.agent import Agent, spoken_name
from ceaa_agent.model.errors import Busy, Unavailable
from ceaa_agent.model.language_model import Encoder, LanguageModel, TokenStates
from ceaa_agent.nlu import acts, probing, similarity
from ceaa_agent.nlu.examples import Example, out_of_scope_examples
from ceaa_agent.nlu.frames import FrameModel
from ceaa_agent.nlu.intents import Intent, Label, Prediction
from ceaa_agent.nlu.parse import Clause

SHARPNESS, RIDGE = 1.5, 0.02
# The calibration starts from these, and few examples leave it there: the score of what is no route,
# a route's score, all routes' scores, and a route's bias.
USUAL_COEFFICIENTS, CALIBRATION_PENALTY = (9.0, 9.0, 0.0, 0.0), 2e-4
LEAST_COEFFICIENTS = (1.0, 5.0, -np.inf, -np.inf)  # twins must not teach that unlike means likely
SURE = 0.8  # from which the language model is not asked
SURFACE_WEIGHTS = (0.15, 0.3, 0.45, 0.7)  # beside the model's states; cross-validation picks one
PROBED_OUT_OF_SCOPE = 120
CLAIMED, CLAIMED_REQUEST, SAME_VERB = 0.7, 0.55, 0.2  # an example this near a route's is in scope
UNKNOWN_ROUTE = 0.04  # how often a request is for a route that the agent lacks
CONFUSED_SHARE, MAX_NAMED = 0.25, 5

_NONE = Label("", False)


class RouteHead:
    """Never changes once made: `with_model` gives a new one, so turns can go on during a fit."""

    def __init__(
        self, agent: Agent, examples: Sequence[Example], encoder: Encoder, model: LanguageModel
    ) -> None:
        self._examples, self._encoder, self._model = examples, encoder, model
        own = [(one.text, one.label) for one in examples]
        own += [(route.description, Label(name, True)) for name, route in agent.routes.items()]
        shipped, width = out_of_scope_examples(), len(encoder.encode([""])[0])
        encoded = similarity.encode_examples(encoder, [text for text, _ in [*own, *shipped]])
        kept = self._unclaimed(own, encoded[:, :width])
        self._own, others = len(own), [shipped[index] for index in kept]
        self.texts = [text for text, _ in [*own, *others]]
        self._labels = [_NONE, *sorted({label for _, label in own})]
        positions = {label: index for index, label in enumerate(self._labels)}
        self._truth = np.array([positions[label] for _, label in own] + [0] * len(others))
        self._is_route = np.array([label.is_route for label in self._labels])
        self._named = [
            {*terms(spoken_name(name))[:1], *terms(agent.routes[name].description)[:1]}
            for name, is_route in self._labels
            if is_route
        ]
        self._readiness = acts.readiness(self._labels[1:], examples)
        rows = np.concatenate([encoded[: len(own)], encoded[len(own) + kept]])
        self._surface = similarity.Surface(self.texts, rows, width)
        self._key = digest(encoder.identity, self.texts, own)
        self._first = cached_fit(self._key, self._fit_first, of_an_agent=True)
        self._frames = {"encoder": self._fit_frames(self._first)}
        self._second: Arrays = {}
        self.fitted_for = ""

    def _unclaimed(self, own: list[tuple[str, Label]], meanings: Array) -> Array:
        """Those of the shipped examples that are out of this agent's scope."""
        shipped = out_of_scope_examples()
        readable = [n for n, (text, _) in enumerate(own) if self._encoder.can_read(text)]
        nearness = meanings[len(own) :] @ meanings[readable].T
        # "Water the ferns" is in scope for an agent that can "water the herb bed".
        verbs = np.array([next(iter(terms(text)), "") for text, _ in [*own, *shipped]])
        is_request = np.array([intent is Intent.REQUEST for _, intent in shipped])
        nearness += SAME_VERB * ((verbs[len(own) :, None] == verbs[readable]) & is_request[:, None])
        limits = np.where(is_request, CLAIMED_REQUEST, CLAIMED)
        return np.flatnonzero(nearness.max(1, initial=0) < limits)

    def _fit_first(self) -> Arrays:
        fit = self._fit(self._surface.of_examples(), np.arange(len(self.texts)))
        # The model is shown the out-of-scope examples that look most like a route's.
        hardest = np.argsort(fit["held_out"][self._own :, 0], kind="stable")[:PROBED_OUT_OF_SCOPE]
        return fit | {"probed": np.concatenate([np.arange(self._own), self._own + hardest])}

    def _fit(self, cosines: Array, rows: Array) -> Arrays:
        truth, classes = self._truth[rows], np.arange(len(self._labels))
        counts = np.maximum(np.bincount(truth, minlength=len(classes)), 1)
        weights = (np.median(counts) / counts[truth]) ** 0.5  # between examples and classes
        ridge = KernelRidge(_kernel(cosines), np.eye(len(classes))[truth], RIDGE / weights)
        features = self._features(ridge.held_out(np.arange(len(rows))))
        # An example whose whole route is left out shows what a request out of scope looks like.
        is_served = self._is_route[truth]
        strange = self._features(ridge.held_out(np.where(is_served, truth, -1))[is_served])
        is_absent = truth[is_served, None] == classes
        weights *= (rows < len(self._examples)) | (rows >= self._own)  # nobody says a description
        coefficients = fit_softmax(
            np.concatenate([features, strange]),
            np.concatenate([truth, np.zeros(len(strange), int)]),
            np.concatenate([weights, UNKNOWN_ROUTE * weights[is_served]]),
            penalty=CALIBRATION_PENALTY,
            prior=USUAL_COEFFICIENTS,
            least=LEAST_COEFFICIENTS,
            offset=np.concatenate([np.zeros(features.shape[:2]), -1e4 * is_absent]),
        )
        held_out = softmax(features @ coefficients)
        loss = -weights @ np.log(held_out[np.arange(len(rows)), truth] + 1e-9)
        return {
            "dual": ridge.dual,
            "coefficients": coefficients,
            "held_out": held_out,
            "loss": loss,
        }

    def _fit_frames(self, fit: Arrays) -> FrameModel | None:
        rows = [row for row, example in enumerate(self._examples) if example.label.is_route]
        columns = np.cumsum(self._is_route)[self._truth[rows]] - 1
        clauses = [self._examples[row].clause for row in rows]
        held_out = fit["held_out"][rows][:, self._is_route]
        return FrameModel(clauses, columns, held_out, self._named) if rows else None

    def _features(self, scores: Array) -> Array:
        is_route, all_routes = self._is_route, scores[:, self._is_route].sum(1, keepdims=True)
        of_routes = [one * is_route for one in (scores, all_routes, np.ones_like(scores))]
        return np.stack([scores * ~is_route, *of_routes], axis=2)

    @property
    def texts_to_probe(self) -> list[str]:
        return [self.texts[row] for row in self._first["probed"]] if len(self._labels) > 1 else []

    def with_model(self, identity: str, states: Mapping[str, TokenStates]) -> "RouteHead":
        fitted = copy.copy(self)
        fitted.fitted_for = identity
        if not self.texts_to_probe:
            return fitted
        wholes = np.array([states[text].whole for text in self.texts_to_probe])
        fitted._probed = probed = similarity.Standardised(wholes, similarity.PROBE_WEIGHTS)

        def fit() -> Arrays:
            rows, cosines = self._first["probed"], probed.cosines()
            surface = self._surface.of_examples()[np.ix_(rows, rows)]
            fits = [
                self._fit(weight * surface + (1 - weight) * cosines, rows)
                | {"surface_weight": np.array(weight)}
                for weight in SURFACE_WEIGHTS
            ]
            return min(fits, key=lambda one: float(one["loss"]))

        key = digest(self._key, identity, probing.FRAME)
        fitted._second = cached_fit(key, fit, of_an_agent=True)
        fitted._frames = self._frames | {"slm": self._fit_frames(fitted._second)}
        return fitted

    _probed: similarity.Standardised

    def predict(self, clause: Clause, texts: Sequence[str], method: str = "cascade") -> Prediction:
        """`texts` are ways to put the clause, and the one that is most like a route counts."""
        seen = [
            (self._probabilities(cosines, self._first), cosines, text)
            for text in dict.fromkeys(texts)
            for cosines in [self._surface.of(text, similarity.encode(self._encoder, text))]
        ]
        found, surface, text = max(seen, key=lambda one: one[0][1:].max(initial=0))
        found = self._reranked(found, clause, "encoder")
        first = self._prediction(found, clause, "encoder")
        doubt = min(1 - found.max(), float((self._readiness @ clause.acts).max(initial=0)))
        # Doubt between the agent's own "recall" and any other question changes nothing.
        is_sure = max(1 - doubt, first.confidence) >= SURE and self._encoder.can_read(text)
        if method == "slm" or (method == "cascade" and not is_sure):
            with contextlib.suppress(*() if method == "slm" else (Unavailable, Busy)):
                if self._model.identity() != self.fitted_for:
                    raise Unavailable("The router is not yet fitted to the model.")
                if self._second:
                    return self._prediction(self._by_model(clause, text, surface), clause, "slm")
        return first

    def _by_model(self, clause: Clause, text: str, surface: Array) -> Array:
        cosines = self._probed.cosines(probing.probe(self._model, clause, text).whole[None])
        weight = self._second["surface_weight"]
        blended = weight * surface[:, self._first["probed"]] + (1 - weight) * cosines
        return self._reranked(self._probabilities(blended, self._second), clause, "slm")

    def _probabilities(self, cosines: Array, fit: Arrays) -> Array:
        scores = _kernel(cosines).astype(np.float32) @ fit["dual"]
        return np.asarray(softmax(self._features(scores) @ fit["coefficients"])[0])

    def _reranked(self, found: Array, clause: Clause, stage: str) -> Array:
        found = found.copy()
        if frames := self._frames[stage]:
            found[self._is_route] = frames.rerank(clause, found[self._is_route])
        return np.asarray(found / found.sum())

    def _prediction(self, found: Array, clause: Clause, decided_by: str) -> Prediction:
        taken = dict(zip(self._labels[1:], found[1:, None] * self._readiness, strict=True))
        return Prediction.of(acts.probabilities(clause.acts, taken), decided_by)

    def held_out(self) -> list[tuple[Example, Label]]:
        """Each example, and what it is taken for by a head that has not seen it."""
        rows = (self._second or self._first)["held_out"]
        return [
            (example, self._prediction(row, example.parse.main, "").label)
            for example, row in zip(self._examples, rows, strict=False)
        ]

    def warnings(self) -> list[str]:
        """Routes whose own examples, held out, are taken for something else."""
        totals = Counter(example.label for example in self._examples)
        confused: dict[tuple[Label, Label], list[str]] = {}
        for example, guess in self.held_out():
            if example.label.is_route and guess != example.label:
                confused.setdefault((example.label, guess), []).append(example.text)
        found = [
            f"Route {label.name}: {len(texts)} of {totals[label]} examples look like {other.name}: "
            + ", ".join(f'"{text}"' for text in texts[:MAX_NAMED])
            + (", and more." if len(texts) > MAX_NAMED else ".")
            for (label, other), texts in confused.items()
            if len(texts) >= max(2, CONFUSED_SHARE * totals[label])
        ]
        few = [label.name for label in self._labels if label.is_route and totals[label] < 3]
        return found + [
            f"Route {name}: give it at least three examples of its own." for name in few
        ]


def _kernel(cosines: Array) -> Array:
    return np.asarray(np.exp(SHARPNESS * (cosines - 1)))
