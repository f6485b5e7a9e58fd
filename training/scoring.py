"""Scores a parser on whole domains that it was not trained on, and calibrates it there."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence, Set

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from ceaa_agent.nlu.bio import best_tags, spans_of
from training import episodes
from training.episodes import Episode
from training.examples import Domain
from training.model import Parser, Scores, mean_by

MAX_TURNS = 160  # of one domain
EXAMPLES = 40  # the turns of a domain that the others learn their slots from
CALIBRATION_BINS = 10
TEMPERATURES = torch.linspace(0.5, 3, 51)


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


def _scored(parser: Parser, domains: Sequence[Domain]) -> Iterator[tuple[Episode, Scores]]:
    for domain in domains:
        turns = random.Random(0).sample(domain.turns, min(MAX_TURNS, len(domain.turns)))
        episode = episodes.build(parser.tokenizer, domain, turns)
        yield episode, parser(episode, torch.arange(len(turns)) < EXAMPLES)


@torch.no_grad()
def calibrate(parser: Parser, domains: Sequence[Domain]) -> None:
    """Temperature scaling: divides each head by what makes these domains' labels likeliest."""
    scored = list(_scored(parser, domains))
    for name in ("acts", "roles", "parts") if scored else ():
        logits = torch.cat([getattr(scores, name) for _, scores in scored])
        truth = torch.cat([getattr(episode, name) for episode, _ in scored])
        losses = torch.stack([cross_entropy(logits / one, truth) for one in TEMPERATURES])
        for weights in getattr(parser, name).parameters():
            weights /= TEMPERATURES[losses.argmin()]


@torch.no_grad()
def score(parser: Parser, domains: Sequence[Domain]) -> dict[str, float]:
    tally = Tally()
    for episode, scores in _scored(parser, domains):
        _score_episode(parser, episode, scores, tally)
    return tally.figures()


def _score_episode(parser: Parser, episode: Episode, scores: Scores, tally: Tally) -> None:
    has_act = episode.acts >= 0
    probability, act = scores.acts[has_act].softmax(1).max(1)
    tally.count("act", act == episode.acts[has_act])
    tally.calibrate(probability, act == episode.acts[has_act])
    if scores.slots:
        expected = episode.word_slot[episode.word_route >= 0]
        for name, slots in zip(("slot F1, no marks", "slot F1"), scores.slots, strict=True):
            # As "inside" tags, so that each run of one class is a span.
            found, meant = (
                set(spans_of((2 * one).tolist())) for one in (slots.argmax(1), expected)
            )
            tally.compare(name, found, meant)
    if not episode.has_roles.all():
        return
    tally.compare("feature F1", _where(scores.features > 0), _where(episode.features))
    for number in range(len(episode.turns)):
        own = episode.word_turn == number
        _compare_tags(tally, "role F1", scores.roles[own], episode.roles[own])
        _compare_tags(tally, "part F1", scores.parts[own], episode.parts[own])
        begins = scores.begins_clause[own] > 0
        begins[0] = True
        acts = parser.acts(mean_by(begins.cumsum(0) - 1, scores.words[own])).argmax(1)
        expected = episode.acts[episode.word_clause[own].unique()]
        tally.count("a turn's acts", torch.tensor(torch.equal(acts, expected)))


def _compare_tags(tally: Tally, name: str, scores: Tensor, tags: Tensor) -> None:
    found = best_tags(scores.log_softmax(1).numpy())
    tally.compare(name, set(spans_of(found)), set(spans_of(tags.tolist())))


def _where(is_set: Tensor) -> set[tuple[int, ...]]:
    return {tuple(place) for place in is_set.nonzero().tolist()}
