"""The cascade: the encoder, half a pass of the model, or most of one. The first sure one counts."""

import copy
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from ceaa_agent.language.words import may_be_a_question, terms
from ceaa_agent.learning.cache import Arrays, Progress, cached_fit, cached_vectors, digest
from ceaa_agent.learning.linear import Array
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.errors import Busy, Unavailable
from ceaa_agent.model.language_model import Encoder, LanguageModel
from ceaa_agent.think.routing import fitting, likeness
from ceaa_agent.think.routing.examples import Example, Intent, Label, gather
from ceaa_agent.think.sentence import FRAME, Sentence

FIT_VERSION = 5  # raise it when fitting changes, so that cached fits are not reused
SURFACE_SHARES = (0.15, 0.3, 0.45, 0.7)  # of the second stage; cross-validation picks one
HALF_IS_SURE = 0.95  # at least: examples are more like each other than like what users say
CLAIMED, CLAIMED_REQUEST = 0.7, 0.55  # a shipped example this near a route's is left out
SAME_VERB = 0.2
ENOUGH_EXAMPLES = 10
TWIN = 0.6
STATEMENT_SHAPE, STATEMENT_SHARE = 0.15, 0.03
STATEMENT_ODDS = 3.0  # noting a request by mistake does less harm than acting on a statement
UNASKED_ODDS = 0.02  # a command speaks of the same doors and places as a question does
CONFUSED_SHARE = 0.25
MAX_NAMED = 5  # examples in one warning
NEEDS_CONTEXT = (Intent.AGAIN, Intent.REROUTE, Intent.OUTCOME, Intent.CALL_OFF)


@dataclass
class Verdict:
    ranking: list[tuple[Label, float]]
    decided_by: str
    novel: bool = False  # unlike the examples of every route

    @property
    def label(self) -> Label:
        label = self.ranking[0][0]
        return Label.of(Intent.REQUEST) if label.is_route and self.novel else label

    @property
    def confidence(self) -> float:
        return self.ranking[0][1]

    @property
    def routes(self) -> list[tuple[str, float]]:
        """Best first, as if one of them had to be meant."""
        shares = [(label.name, share) for label, share in self.ranking if label.is_route]
        total = sum(share for _, share in shares) or 1.0
        return [(name, share / total) for name, share in shares]

    @property
    def route_share(self) -> float:
        """The probability of the best route, against everything else that the turn could be."""
        return next((share for label, share in self.ranking if label.is_route), 0.0)

    def passes(self, thresholds: Array) -> bool:
        """There is one for other turns, and one for routes."""
        return not self.novel and self.confidence >= thresholds[int(self.label.is_route)]

    def share(self, *intents: Intent) -> float:
        return sum(share for label, share in self.ranking if label in map(Label.of, intents))


class Router:
    """Never changes once made: `with_probe` gives a new one, so turns can go on during a fit."""

    def __init__(self, agent: Agent, encoder: Encoder, model: LanguageModel) -> None:
        self._encoder, self._model = encoder, model
        # A handful of examples covers little of a route, and the rest of it looks unserved.
        sizes = [len(route.examples) for route in agent.routes.values()] or [ENOUGH_EXAMPLES]
        self._unserved_odds = float(np.clip((np.median(sizes) / ENOUGH_EXAMPLES) ** 2, 0.3, 1))
        examples = gather(agent)
        texts = [example.text for example in examples]
        meanings = cached_vectors(encoder.identity, texts, encoder.encode, lambda *_: None)
        kept = cached_fit(
            digest(FIT_VERSION, encoder.identity, examples, "unclaimed"),
            lambda: {"kept": np.array(self._unclaimed(examples, meanings))},
            of_an_agent=True,
        )["kept"]
        self.examples, meanings = [examples[index] for index in kept], meanings[kept]
        self._texts = [example.text for example in self.examples]
        self.labels = sorted({example.label for example in self.examples})
        self._surface = likeness.Surface(self._texts, meanings, encoder)
        self._lesson = self._make_lesson(meanings)
        self._key = digest(FIT_VERSION, encoder.identity, self.examples)
        self._first = cached_fit(
            self._key,
            lambda: fitting.fit_stage(self._surface.of_examples(), self._lesson),
            of_an_agent=True,
        )
        self._by_shape = cached_fit(
            digest(self._key, "shape"),
            lambda: fitting.fit_stage(self._surface.shape.cosines(self._texts), self._lesson),
            of_an_agent=True,
        )
        self._second: Arrays = {}
        self._half: Arrays = {}
        self.fitted_for = ""

    def _unclaimed(self, examples: list[Example], meanings: Array) -> list[int]:
        served = [e.label.is_route and self._encoder.can_read(e.text) for e in examples]
        nearness = meanings @ meanings[served].T
        verbs = np.array([next(iter(terms(example.text)), "") for example in examples])
        # "Water the ferns" is no unserved request for an agent that can "water the herb bed".
        requests = np.array([example.label == Label.of(Intent.REQUEST) for example in examples])
        nearness += SAME_VERB * ((verbs[:, None] == verbs[served]) & requests[:, None])
        nearest = nearness.max(1, initial=0)
        return [
            index
            for index, example in enumerate(examples)
            if example.label.is_route
            or example.is_the_owners
            or nearest[index] < (CLAIMED_REQUEST if requests[index] else CLAIMED)
        ]

    def _make_lesson(self, meanings: Array) -> fitting.Lesson:
        position = {label: index for index, label in enumerate(self.labels)}
        truth = np.array([position[example.label] for example in self.examples])
        is_route = np.array([label.is_route for label in self.labels])
        # A statement and the question about it are held out together; a new sentence has no twin.
        both_routes = np.outer(is_route[truth], is_route[truth])
        twins = (meanings @ meanings.T > TWIN) & (truth[:, None] != truth) & ~both_routes
        natural = np.array([example.natural for example in self.examples])
        others = (Label.of(Intent.CHAT), Label.of(Intent.REQUEST))
        unserved = np.array([example.label in others for example in self.examples])
        companions = [np.flatnonzero(row).tolist() for row in twins]
        return fitting.Lesson(truth, natural, unserved, is_route, companions)

    def with_probe(self, progress: Progress) -> "Router":
        identity = self._model.identity()
        fitted = copy.copy(self)
        key = digest(self._key, identity, FRAME)
        fitted._second = cached_fit(
            key, lambda: self._fit_second(identity, progress), of_an_agent=True
        )
        fitted._half = cached_fit(digest(key, "half"), fitted._fit_half, of_an_agent=True)
        fitted.fitted_for = identity
        return fitted

    def _fit_second(self, identity: str, progress: Progress) -> Arrays:
        states = cached_vectors(
            digest(identity.rpartition("+")[2], FRAME),
            self._texts,
            lambda texts: self._model.probe(FRAME.for_fitting(), texts),
            lambda done, total: progress("the router", done, total),
        )
        scaling = likeness.scaling_of(states)
        parts, surface = likeness.probe_parts(states, scaling), self._surface.of_examples()
        cosines = [part @ part.T for part in parts]
        fits = [
            fitting.fit_stage(likeness.blend(surface, cosines, share), self._lesson)
            | {"share": np.array(share)}
            for share in SURFACE_SHARES
        ]
        best = min(fits, key=lambda fit: float(fit["loss"]))
        sure = fitting.sure_thresholds(self._first, best, self._lesson)
        return best | scaling | {"parts": parts, "sure": sure}

    def _fit_half(self) -> Arrays:
        second = self._second
        cosines = [part @ part.T for part in second["parts"][: len(likeness.HALF_PARTS)]]
        blended = likeness.blend(self._surface.of_examples(), cosines, float(second["share"]))
        half = fitting.fit_stage(blended, self._lesson)
        sure = fitting.sure_thresholds(half, second, self._lesson)
        return half | {"sure": np.maximum(sure, HALF_IS_SURE)}

    def classify(
        self,
        sentence: Sentence,
        *,
        method: str = "cascade",
        excluded: Collection[Intent] = NEEDS_CONTEXT,
        recall_odds: float = 1.0,
    ) -> Verdict:
        """`recall_odds` above 1 says that memory holds something like the text."""
        text = sentence.text
        surface = self._surface.of(text, sentence.encoded)
        priors = np.ones(len(self.labels))
        odds = {Intent.RECALL.value: recall_odds, Intent.REQUEST.value: self._unserved_odds}
        odds[Intent.SITUATION.value] = 1.0 if may_be_a_question(text) else UNASKED_ODDS
        for index, label in enumerate(self.labels):
            if not label.is_route:
                priors[index] = label.name not in excluded
                priors[index] *= odds.get(label.name, 1.0)
        verdict = self._verdict(surface, self._first, priors, "encoder")
        readable = self._encoder.can_read(text)
        if not readable:
            verdict.ranking = [(label, share / 2) for label, share in verdict.ranking]
        second = self._second
        if method == "encoder":
            return verdict
        if method == "cascade" and second and self._is_sure(sentence, verdict, recall_odds):
            return verdict
        try:
            if not second or self._model.identity() != self.fitted_for:
                raise Unavailable("The router is not yet fitted to the model.")
            return self._by_model(sentence, surface, priors)
        except (Unavailable, Busy):
            if method == "slm":
                raise
            return verdict

    def _by_model(self, sentence: Sentence, surface: Array, priors: Array) -> Verdict:
        second, share = self._second, float(self._second["share"])
        if self._has_shape_of_statement(sentence.text):
            priors[self.labels.index(Label.of(Intent.REMEMBER))] *= STATEMENT_ODDS
        cosines = likeness.probe_cosines(sentence.probed.whole, second, first=0)
        verdict = self._verdict(likeness.blend(surface, cosines, share), self._half, priors, "slm")
        if verdict.passes(self._half["sure"]):
            return verdict
        cosines += likeness.probe_cosines(sentence.probed_deep, second, first=len(cosines))
        return self._verdict(likeness.blend(surface, cosines, share), second, priors, "slm")

    def _is_sure(self, sentence: Sentence, verdict: Verdict, recall_odds: float) -> bool:
        if not verdict.passes(self._second["sure"]):
            return False
        if not verdict.label.is_route:
            return not (verdict.label == Label.of(Intent.REMEMBER) and sentence.orders)
        # The encoder sees mostly the subject, and a statement or a question may share a route's.
        if recall_odds != 1 or verdict.share(Intent.REMEMBER) > STATEMENT_SHARE:
            return False
        return not self._has_shape_of_statement(sentence.text)

    def _has_shape_of_statement(self, text: str) -> bool:
        shares, _ = fitting.predict(
            self._surface.shape.cosines([text]), self._by_shape, self._lesson
        )
        return bool(shares[self.labels.index(Label.of(Intent.REMEMBER))] > STATEMENT_SHAPE)

    def _verdict(self, cosines: Array, stage: Arrays, priors: Array, name: str) -> Verdict:
        shares, scores = fitting.predict(cosines, stage, self._lesson)
        shares = shares * priors / (shares @ priors)
        order = np.argsort(-shares, kind="stable")
        ranking = [(self.labels[index], float(shares[index])) for index in order]
        novel = scores[order[0]] < stage["familiar"]
        return Verdict(ranking, name, novel=bool(novel) and ranking[0][0].is_route)

    def held_out(self) -> list[tuple[Example, Label]]:
        """Each example, and what it is taken for by a router that has not seen it."""
        guesses = (self._second or self._first)["held_out"].argmax(1)
        return [(one, self.labels[n]) for one, n in zip(self.examples, guesses, strict=True)]

    def warnings(self) -> list[str]:
        """Routes whose own examples, held out, are taken for something else."""
        totals = Counter(example.label for example in self.examples if example.natural)
        confused: dict[tuple[Label, Label], list[str]] = {}
        for example, guess in self.held_out():
            if example.natural and example.label.is_route and guess != example.label:
                confused.setdefault((example.label, guess), []).append(example.text)
        found = [
            f"Route {label.name}: {len(texts)} of {totals[label]} examples look like {other.name}: "
            + ", ".join(f'"{text}"' for text in texts[:MAX_NAMED])
            + (", and more." if len(texts) > MAX_NAMED else ".")
            for (label, other), texts in confused.items()
            if len(texts) >= max(2, CONFUSED_SHARE * totals[label])
        ]
        few = [label.name for label in self.labels if label.is_route and totals[label] < 3]
        return found + [
            f"Route {name}: give it at least three examples of its own." for name in few
        ]
