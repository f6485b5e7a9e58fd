"""Tells routes apart by a clause's frame: its verb, its roles, and the words between its spans.

The encoders mostly see the things that a sentence names, and two routes may handle the same things.
This is naive Bayes, and its weight is fitted on the examples, each left out in turn.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from ceaa_agent.language.words import stem
from ceaa_agent.learning.linear import Array, fit_softmax, softmax
from ceaa_agent.model.labels import Part, Role
from ceaa_agent.nlu.parse import Clause

SMOOTHING = 2.0  # examples' worth of all routes' frequencies
FLOOR = 1e-3  # a head that has seen ten examples is never surer than this allows
# Of the route head, the verb, the roles, and the other words.
USUAL_COEFFICIENTS, PENALTY = (0.8, 0.8, 0.8, 0.2), 2.0
LEAST_COEFFICIENTS = (0.5, 0.0, 0.0, 0.0)
KNOWN_VERB = 6.0
_KINDS = ("verb", "role", "word")

Frame = set[tuple[str, str]]


def frame_of(clause: Clause) -> Frame:
    stems, verbs = [stem(word.text.casefold()) for word in clause.words], clause.at(Role.VERB)
    outside = set(range(len(stems))).difference(clause.at(*Role)).union(verbs[1:])
    roles = {span.label.value for span in clause.spans()} - {Role.VERB.value}
    roles |= {f"part {part.value}" for part in (Part.PLACE, Part.UNIT) if clause.at(part)}
    return (
        {("verb", stems[index]) for index in verbs[:1]}
        | {("role", role) for role in roles}
        | {("word", stems[n]) for n in outside if not clause.words[n].is_punctuation}
    )


class FrameModel:
    def __init__(
        self, clauses: Sequence[Clause], routes: Array, held_out: Array, named: Sequence[set[str]]
    ) -> None:
        """`routes` has each clause's column in `held_out`, the route head's probabilities.

        `named` has the stems that open each route's name and description, which count as its verbs.
        """
        frames = [*map(frame_of, clauses)]
        self._sizes = np.bincount(routes, minlength=held_out.shape[1]).astype(float)
        self._counts = {key: np.zeros(len(self._sizes)) for frame in frames for key in frame}
        pairs = Counter((key, n) for frame, n in zip(frames, routes, strict=True) for key in frame)
        for (key, route), count in pairs.items():
            self._counts[key][route] = count
        for route, verbs in enumerate(named):
            for verb in verbs:
                self._counts.setdefault(("verb", verb), np.zeros(len(self._sizes)))[route] += 1
        self._sizes += 1
        self._roles = {key for key in self._counts if key[0] == "role"}
        own = np.eye(len(self._sizes))[routes]
        self._coefficients = fit_softmax(
            np.array([*map(self._features, frames, held_out, own)]),
            routes,
            np.ones(len(routes)),
            penalty=PENALTY / len(routes),
            prior=USUAL_COEFFICIENTS,
            least=LEAST_COEFFICIENTS,
        )

    def _features(self, frame: Frame, probabilities: Array, left_out: Array | float = 0.0) -> Array:
        """The lack of a role counts too."""
        features = np.zeros((len(self._sizes), 1 + len(_KINDS)))
        features[:, 0] = np.log(probabilities / (probabilities.sum() + 1e-12) + FLOOR)
        sizes = self._sizes - left_out
        for key in self._roles | (frame & self._counts.keys()):
            counts = self._counts[key] - (key in frame) * left_out
            if counts.sum():
                overall = counts.sum() / (sizes.sum() + 1)
                rates = (counts + SMOOTHING * overall) / (sizes + SMOOTHING)
                features[:, 1 + _KINDS.index(key[0])] += np.log(
                    rates if key in frame else 1 - rates
                )
        return features

    def rerank(self, clause: Clause, probabilities: Array) -> Array:
        """A verb of the likeliest route also makes it likelier than no route."""
        frame = frame_of(clause)
        reranked = softmax(self._features(frame, probabilities) @ self._coefficients)
        verbs = [self._counts[key] for key in frame & self._counts.keys() if key[0] == "verb"]
        is_known = any(counts[reranked.argmax()] for counts in verbs)
        return np.asarray(reranked * probabilities.sum() * (KNOWN_VERB if is_known else 1))
