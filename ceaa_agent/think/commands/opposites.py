"""Judges whether a command's verb asks for the opposite of what a route does."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, product, takewhile
from typing import NamedTuple

import numpy as np

from ceaa_agent.language.words import is_unspaced, plain, stem
from ceaa_agent.learning.cache import Arrays, Progress, cached_vectors, digest
from ceaa_agent.learning.linear import (
    fit_binary,
    fit_logistic,
    fit_state_probe,
    logistic,
    unit_rows,
)
from ceaa_agent.learning.shipped import shipped_fit
from ceaa_agent.model.errors import Busy, Unavailable
from ceaa_agent.model.files import read_yaml
from ceaa_agent.model.language_model import Encoder, LanguageModel, ProbeFrame
from ceaa_agent.model.paths import config_dir

THRESHOLD = 0.7  # a probability above this is worth a question to the user
FRAME = ProbeFrame(
    prefix="Do the two commands ask for opposite things?\n\n"
    "tuck, untuck: yes\nleap, jump: no\nscribble, doodle: no\nwhisper, shout: yes\n"
    "wind up, wind down: yes\nmop, swab: no\n",
    cue=":",
    depths=[0.5, 0.67],
)
PROBED_PAIRS = 160  # in cross-validation, four times as many did no better
MAX_OWN_VERBS = 4
MAX_CHARACTERS = 40
RANK_COST = 0.25  # of the encoder's score, for each place down the route's verbs
BOTH_WAYS = 0.85  # the probability above which two of a route's own verbs are opposites

Pair = tuple[str, str]


class Example(NamedTuple):
    pair: Pair
    is_opposite: bool
    family: int


class Opposites:
    """Without the model, it judges by the encoder's vectors and the verbs' spelling."""

    def __init__(self, encoder: Encoder, model: LanguageModel) -> None:
        self._encoder, self._model = encoder, model
        self._vector = lru_cache(maxsize=4096)(self._encode)
        self._score = lru_cache(maxsize=4096)(self._score_by_encoder)
        self._state = lru_cache(maxsize=256)(self._read_state)
        self._examples = read_examples()
        self._written = {frozenset(example.pair) for example in self._examples}
        self._key = digest(FRAME, self._examples, encoder.identity)
        self._fit = shipped_fit("opposites", self._key, self._fit_encoder)
        self._pairs = self._fit["verbs"].astype(np.float32)[self._fit["pairs"]]
        self._spellings = dict(zip(self._fit["spellings"], self._fit["weights"], strict=True))
        self._probe: Arrays = {}
        self._fitted_for = ""

    def fit_probe(self, progress: Progress) -> None:
        identity = self._model.identity()
        if identity != self._fitted_for:
            model = identity.partition("+")[0]
            key = digest(self._key, PROBED_PAIRS, model)
            self._probe = shipped_fit("opposites", key, lambda: self._fit_probe(model, progress))
            self._fitted_for = identity

    def probability(self, verb: str, own_verbs: Sequence[str]) -> float:
        """That `verb` undoes what `own_verbs` do, the most common first. One pass at most."""
        verb, *own = (plain(one)[:MAX_CHARACTERS] for one in (verb, *own_verbs))
        if not verb or _stems(verb) in map(_stems, own):
            return 0.0
        own = [one for one in dict.fromkeys(own) if one][:MAX_OWN_VERBS]
        if not own:
            return 0.0
        rival = max(own, key=lambda one: self._score(verb, one) - RANK_COST * own.index(one))
        if any(self._goes_both_ways(verb, rival, other) for other in own if other != rival):
            return 0.0
        if frozenset((verb, rival)) in self._written:  # the fit knows it, so no pass is needed
            return self._guess(verb, rival)
        return self._weigh(verb, rival)

    def _goes_both_ways(self, verb: str, rival: str, other: str) -> bool:
        """A route that both opens and closes has no opposite in "shut"."""
        return self._guess(rival, other) > BOTH_WAYS and self._guess(verb, other) < THRESHOLD

    def _guess(self, verb: str, other: str) -> float:
        return logistic([self._score(verb, other)], self._fit["mix"])

    def _weigh(self, verb: str, other: str) -> float:
        probe, identity = self._probe, self._fitted_for
        try:
            if not probe or self._model.identity() != identity:
                return self._guess(verb, other)
            state = self._state(identity, _probe_text((other, verb)))
        except (Unavailable, Busy):
            return self._guess(verb, other)
        by_model = (state @ probe["weights"] + probe["bias"]).item()
        return logistic([self._score(verb, other), by_model], probe["mix"])

    def _read_state(self, _identity: str, text: str) -> np.ndarray:
        return self._model.probe(FRAME, [text])[0]

    def _encode(self, verb: str) -> np.ndarray:
        return self._encoder.encode([verb])[0]

    def _centred(self, verbs: Sequence[str], centre: np.ndarray) -> np.ndarray:
        rows = unit_rows(np.array([self._vector(verb) for verb in verbs]) - centre)
        # To an encoder that lacks a script, all of its words look the same.
        rows[[is_unspaced(verb) and not self._encoder.can_read(verb) for verb in verbs]] = 0
        return rows

    def _score_by_encoder(self, verb: str, other: str) -> float:
        fit = self._fit
        asked = self._centred([verb, other], fit["centre"])[:, None]
        spelled = _spelling((verb, other))
        by_spelling = sum(self._spellings.get(one, 0) * share for one, share in spelled.items())
        return float((_kernel(asked, self._pairs) @ fit["dual"]).item() + by_spelling)

    def _fit_encoder(self) -> Arrays:
        pairs = [example.pair for example in self._examples]
        centre = np.mean([self._vector(verb) for pair in pairs for verb in pair], axis=0)
        names, places = np.unique(np.transpose(pairs), return_inverse=True)
        verbs, places = self._centred(names.tolist(), centre), places.reshape(2, -1)
        vectors = verbs[places]
        spelled = [_spelling(pair) for pair in pairs]
        spellings = sorted(set().union(*spelled))
        columns = {spelling: column for column, spelling in enumerate(spellings)}
        rows = np.zeros((len(pairs), len(spellings)), np.float32)
        for row, shares in zip(rows, spelled, strict=True):
            row[[columns[spelling] for spelling in shares]] = list(shares.values())
        truth, families = _labels(self._examples)
        dual, held_out = fit_binary(_kernel(vectors, vectors) + rows @ rows.T, truth, families)
        return {
            "centre": centre,
            "verbs": verbs.astype(np.float16),
            "pairs": places,
            "dual": dual,
            "spellings": np.array(spellings),
            "weights": rows.T @ dual,
            "held_out": held_out,
            "mix": fit_logistic(held_out, truth),
        }

    def _fit_probe(self, model: str, progress: Progress) -> Arrays:
        examples = self._examples[:PROBED_PAIRS]
        states = cached_vectors(
            digest(model, FRAME),
            [_probe_text(example.pair) for example in examples],
            lambda texts: self._model.probe(FRAME.for_fitting(), texts),
            lambda done, total: progress("opposite verbs", done, total),
        )
        truth, families = _labels(examples)
        probe, held_out = fit_state_probe(states, truth, families)
        scores = np.column_stack([self._fit["held_out"][: len(examples)], held_out])
        return probe | {"mix": fit_logistic(scores, truth)}


def read_examples() -> list[Example]:
    """Every pair within each family, in a fixed order that is as good as random."""
    written = read_yaml(config_dir() / "training" / "opposites.yaml")
    neutral, examples = written["neutral"], []
    for number, family in enumerate(written["families"]):
        does, undoes = family["does"], family.get("undoes", [])
        examples += [Example(pair, True, number) for pair in product(does, undoes)]
        for side in filter(None, (does, undoes)):
            stranger = (neutral[len(examples) % len(neutral)], side[0])
            examples += [
                Example(pair, False, number) for pair in (*combinations(side, 2), stranger)
            ]
    examples.sort(key=digest)
    # Either verb may be the route's, and the model reads them in order.
    examples[::2] = [one._replace(pair=(one.pair[1], one.pair[0])) for one in examples[::2]]
    return examples


def _stems(verb: str) -> list[str]:
    return [stem(word) for word in verb.split()]


def _probe_text(pair: Pair) -> str:
    return ", ".join(pair)


def _spelling(pair: Pair) -> dict[str, float]:
    """What sets the two apart in writing: particles, characters, prefixes. A unit vector."""
    first, second = ({*(verb if is_unspaced(verb) else verb.split())} for verb in pair)
    swaps = product(first - second or [""], second - first or [""])
    found = {"/".join(sorted(swap)) for swap in swaps}
    if " " not in "".join(pair):
        backwards = zip(*(reversed(verb) for verb in pair), strict=False)
        ending = len(list(takewhile(lambda letters: letters[0] == letters[1], backwards)))
        if ending >= 3:
            found.add("-/".join(sorted(verb[:-ending] for verb in pair)) + "-")
        for length in (2, 3):
            if pair[0][:length] != pair[1][:length]:
                found |= {f"{verb[:length]}-" for verb in pair}
    return dict.fromkeys(found, len(found) ** -0.5)


def _kernel(these: np.ndarray, those: np.ndarray) -> np.ndarray:
    """How alike pairs of verbs are, in either order. Each side is (2, pairs, dimensions)."""
    (a, b), (c, d) = these, those
    like_verbs = (a @ c.T) * (b @ d.T) + (a @ d.T) * (b @ c.T)
    like_difference = (unit_rows(a - b) @ unit_rows(c - d).T) ** 2
    like_distance = np.exp(-10 * ((a * b).sum(1)[:, None] - (c * d).sum(1)) ** 2)
    return like_verbs + like_difference + like_distance


def _labels(examples: list[Example]) -> tuple[np.ndarray, np.ndarray]:
    """Whether each is a pair of opposites, and its family."""
    _, truth, families = zip(*examples, strict=True)
    return np.array(truth), np.array(families)
