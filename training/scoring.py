"""Scores a parser on whole domains that it was not trained on."""

import random
from collections import Counter
from collections.abc import Sequence, Set

import torch
from torch import Tensor

from training import episodes
from training.encoding import best_tags, from_tags
from training.examples import Domain
from training.model import Parser, mean_by

MAX_TURNS = 160  # of one domain
PUBLIC_EXAMPLES = 20  # the turns of a public domain that the others learn their slots from
CALIBRATION_BINS = 10


class Tally:
    def __init__(self) -> None:
        self._right: Counter[str] = Counter()
        self._total: Counter[str] = Counter()
        self._calibration = torch.zeros(CALIBRATION_BINS)

    def count(self, name: str, is_right: Tensor) -> None:
        self._right[name] += int(is_right.sum())
        self._total[name] += is_right.numel()

    def compare(self, name: str, found: Set[object], expected: Set[object]) -> None:
        """The ratio of these sums is F1."""
        self._right[name] += 2 * len(found & expected)
        self._total[name] += len(found) + len(expected)

    def calibrate(self, probability: Tensor, is_right: Tensor) -> None:
        bins = (probability * CALIBRATION_BINS).long().clamp(max=CALIBRATION_BINS - 1)
        self._calibration.index_add_(0, bins, probability - is_right.float())

    def figures(self) -> dict[str, float]:
        figures = {name: self._right[name] / total for name, total in self._total.items() if total}
        if acts := self._total["act"]:
            figures["act calibration error"] = float(self._calibration.abs().sum()) / acts
        return {name: round(figure, 3) for name, figure in figures.items()}


@torch.no_grad()
def score(parser: Parser, domains: Sequence[Domain]) -> dict[str, float]:
    tally = Tally()
    for domain in domains:
        turns = random.Random(0).sample(domain.turns, min(MAX_TURNS, len(domain.turns)))
        _score_episode(parser, episodes.build(parser.tokenizer, domain, turns), tally)
    return tally.figures()


def _score_episode(parser: Parser, episode: episodes.Episode, tally: Tally) -> None:
    order = torch.arange(len(episode.turns))
    is_example = order < (len(order) if episode.has_roles else PUBLIC_EXAMPLES)
    scores = parser(episode, torch.zeros_like(order), is_example)
    has_act = episode.acts >= 0
    probability, act = scores.acts[has_act].softmax(1).max(1)
    tally.count("act", act == episode.acts[has_act])
    tally.calibrate(probability, act == episode.acts[has_act])
    if scores.routes:
        has_route = episode.routes >= 0
        tally.count("route or none", (scores.routes[1].argmax(1) == episode.routes)[has_route])
    if scores.slots:
        is_routed = episode.word_route >= 0
        for name, slots in zip(("slot F1, no marks", "slot F1"), scores.slots, strict=True):
            _compare_tags(
                tally, name, slots, episode.slot_tags[is_routed], episode.word_clause[is_routed]
            )
    if not episode.has_roles:
        return
    _compare_tags(tally, "role F1", scores.roles, episode.roles, episode.word_turn)
    _compare_tags(tally, "part F1", scores.parts, episode.parts, episode.word_turn)
    tally.compare("feature F1", _where(scores.features > 0), _where(episode.features))
    for number in order:
        own = episode.word_turn == number
        begins = scores.begins_clause[own] > 0
        begins[0] = True
        acts = parser.acts(mean_by(begins.cumsum(0) - 1, scores.words[own])).argmax(1)
        expected = episode.acts[episode.word_clause[own].unique()]
        tally.count("a turn's acts", torch.tensor(torch.equal(acts, expected)))


def _compare_tags(tally: Tally, name: str, scores: Tensor, tags: Tensor, groups: Tensor) -> None:
    for group in groups.unique():
        found = best_tags(scores[groups == group].log_softmax(1))
        tally.compare(name, from_tags(found), from_tags(tags[groups == group].tolist()))


def _where(is_set: Tensor) -> set[tuple[int, ...]]:
    return {tuple(place) for place in is_set.nonzero().tolist()}
