"""The slot head: what the parser expects of a slot's name and type, corrected by the marks.

Each source of word states gives a kernel ridge regression on a route's marked examples. How much
each counts is fitted on what they say of an example that is left out.
"""

import copy
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ceaa_agent.language.word_vectors import word_states
from ceaa_agent.learning.linear import Array, KernelRidge, fit_softmax, softmax, unit_rows
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.language_model import TokenStates
from ceaa_agent.nlu.examples import Example
from ceaa_agent.nlu.parse import Clause
from ceaa_agent.nlu.parser import Parser
from ceaa_agent.nlu.similarity import Standardised

MAX_EXAMPLES = 100  # of one route; the newest count, and corrections come last
MAX_BORROWED = 40  # examples of other routes that have a slot of the same name
SHARPNESS, RIDGE, NEIGHBOUR_WEIGHT, SPELLING_WEIGHT, TAG_WEIGHT = 2.0, 0.3, 0.25, 0.25, 0.15
# Few marks leave the coefficients here. They are those of the parser's logits and of a slot's
# bias, and then for each source: of the regressions on the parser's errors and on the marks
# themselves, and of the likeness to the nearest marked word.
USUAL_COEFFICIENTS = (1.0, 0.0, 6.0, 0.0, 0.0, 0.0, 0.0, 0.0)
PENALTY = 0.08  # for all the words together, so that it counts for less as marks are added
_BASIC, _PER_SOURCE = 2, 3


@dataclass
class _Words:
    """Those of one clause, or of all a route's marked examples."""

    states: Array
    spellings: Array
    tags: Array  # the parser's roles and parts
    by_model: Array

    def kernels(self, others: "_Words") -> list[Array]:
        spelled = self.spellings[:, None] == others.spellings
        near = spelled @ np.array([1, NEIGHBOUR_WEIGHT, NEIGHBOUR_WEIGHT], np.float32)
        by_parser = np.exp(SHARPNESS * (self.states @ others.states.T - 1))
        found = [by_parser + SPELLING_WEIGHT * near + TAG_WEIGHT * self.tags @ others.tags.T]
        if self.by_model.size and others.by_model.size:
            found.append(self.by_model @ others.by_model.T + SPELLING_WEIGHT * near)
        return found


@dataclass
class _Marks:
    """What one route has learned."""

    words: _Words
    classes: Array  # of each word; 0 is no slot
    duals: list[Array]  # for each kernel
    held_out: Array  # features by word and class, for the route's own words, which come first


class SlotHead:
    """Never changes once made: `with_model` gives a new one."""

    def __init__(self, agent: Agent, examples: Sequence[Example], parser: Parser) -> None:
        self._names = {name: list(r.slots) for name, r in agent.routes.items() if r.slots}
        self._weights = {
            name: parser.slot_weights([(n, s.description, s.type) for n, s in route.slots.items()])
            for name, route in agent.routes.items()
            if route.slots
        }
        by_route: dict[str, list[Example]] = {}
        for example in (one for one in examples if one.spans):
            by_route.setdefault(example.label.name, []).append(example)
        self._examples = {name: own[-MAX_EXAMPLES:] for name, own in by_route.items()}
        self._scale: Standardised | None = None
        self._fit({})

    def with_model(self, states: Mapping[str, TokenStates]) -> "SlotHead":
        fitted = copy.copy(self)
        if self._examples:
            some = [one for own in self._examples.values() for one in own[:20]]
            tokens = np.concatenate([states[one.text].tokens for one in some])
            fitted._scale = Standardised(tokens, [1.0])
            fitted._fit(states)
        return fitted

    def can_use_model(self, route: str) -> bool:
        return self._scale is not None and route in self._marks

    def _fit(self, states: Mapping[str, TokenStates]) -> None:
        examples = [example for own in self._examples.values() for example in own]
        words = {one: self._words(one.clause, states.get(one.text), start=0) for one in examples}
        self._marks = {name: self._learn(name, words) for name in self._examples}
        self._coefficients = {}
        if not self._marks:
            return
        marks, classes = self._marks.values(), 1 + max(map(len, self._names.values()))
        gaps = [((0, 0), (0, classes - one.held_out.shape[1])) for one in marks]
        pairs = list(zip(marks, gaps, strict=True))
        features = np.concatenate([np.pad(one.held_out, (*gap, (0, 0))) for one, gap in pairs])
        absent = [np.pad(0 * one.held_out[..., 0], gap, constant_values=-1e4) for one, gap in pairs]
        truth = np.concatenate([one.classes[: len(one.held_out)] for one in marks])
        for size in range(_BASIC + _PER_SOURCE, features.shape[2] + 1, _PER_SOURCE):
            self._coefficients[size] = fit_softmax(
                features[..., :size],
                truth,
                np.ones(len(truth)),
                penalty=PENALTY / len(truth),
                prior=USUAL_COEFFICIENTS[:size],
                offset=np.concatenate(absent),
            )

    def _learn(self, route: str, words: Mapping[Example, _Words]) -> _Marks:
        own, names = self._examples[route], self._names[route]
        others = (one for one in words if one.label.name != route)
        borrowed = [one for one in others if any(span.label in names for span in one.spans)]
        examples = own + borrowed[:: 1 + len(borrowed) // (MAX_BORROWED + 1)][:MAX_BORROWED]
        classes = np.concatenate([_classes(names, one) for one in examples])
        groups = np.repeat(range(len(examples)), [len(one.clause.words) for one in examples])
        # What another route leaves unmarked may be a value of this one.
        kept = (groups < len(own)) | (classes > 0)
        columns = zip(*(vars(words[one]).values() for one in examples), strict=True)
        known = _Words(*(np.concatenate(column)[kept] for column in columns))
        prior = np.concatenate([self._prior(route, one.clause) for one in examples])[kept]
        classes, groups, marks = classes[kept], groups[kept], np.eye(1 + len(names))[classes[kept]]
        targets = np.hstack([marks - softmax(prior), marks * (np.arange(1 + len(names)) > 0)])
        kernels, is_apart = known.kernels(known), groups[:, None] != groups
        ridges = [KernelRidge(kernel, targets, RIDGE) for kernel in kernels]
        scores = [ridge.held_out(groups) for ridge in ridges]
        features = _features(prior, scores, [kernel * is_apart for kernel in kernels], classes)
        return _Marks(known, classes, [one.dual for one in ridges], features[groups < len(own)])

    def _words(self, clause: Clause, probed: TokenStates | None, *, start: int) -> _Words:
        """`start` is where the probed text stands in the turn."""
        spelled = np.array([hash(word.text.casefold()) for word in clause.words])
        padded, by_model = np.pad(spelled, 1), np.zeros((len(spelled), 0))
        if probed and self._scale:
            units = self._scale.units(probed.tokens.astype(np.float32))
            moved = TokenStates(probed.whole, units, probed.spans + start)
            own = unit_rows(word_states(clause.words, moved))
            beside = np.pad(own, ((1, 1), (0, 0))) * np.float32(NEIGHBOUR_WEIGHT**0.5)
            by_model = np.hstack([own, beside[:-2], beside[2:]])
        return _Words(
            unit_rows(clause.rows.states),
            np.column_stack([spelled, padded[:-2], padded[2:]]),
            np.sqrt(np.hstack([clause.rows.roles, clause.rows.parts]) / 2),
            by_model,
        )

    def _prior(self, route: str, clause: Clause) -> Array:
        weights = self._weights[route]
        return np.pad(clause.rows.states @ weights[:, :-1].T + weights[:, -1], ((0, 0), (1, 0)))

    def log_odds(self, route: str, clause: Clause, probed: TokenStates | None = None) -> Array:
        """For each word and slot, against no slot. `probed` is a pass over the clause's text."""
        if route not in self._names:
            return np.zeros((len(clause.words), 0))
        logits = self._prior(route, clause)
        if marks := self._marks.get(route):
            kernels = self._words(clause, probed, start=clause.words[0].start).kernels(marks.words)
            scores = [kernel @ dual for kernel, dual in zip(kernels, marks.duals, strict=False)]
            features = _features(logits, scores, kernels, marks.classes)
            logits = features @ self._coefficients[features.shape[2]]
        return np.asarray(logits[:, 1:] - logits[:, :1])


def _classes(names: list[str], example: Example) -> Array:
    classes = np.zeros(len(example.clause.words), int)
    for span in (span for span in example.spans if span.label in names):
        classes[span.start : span.end] = 1 + names.index(span.label)
    return classes


def _features(
    prior: Array, regressions: Sequence[Array], kernels: Sequence[Array], classes: Array
) -> Array:
    every = np.arange(prior.shape[1])
    features = [prior, np.broadcast_to(every > 0, prior.shape)]
    for scores, kernel in zip(regressions, kernels, strict=True):
        nearest = np.column_stack([kernel[:, classes == one].max(1, initial=0) for one in every])
        features += [*np.split(scores, 2, axis=1), nearest]
    return np.stack(features, axis=2)
