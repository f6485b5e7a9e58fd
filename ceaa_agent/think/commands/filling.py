"""Finds the likeliest ways to fill a route's slots with spans of a clause, by beam search.

A span's score is in log odds: the slot head's for its words, and then what else bears it out.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ceaa_agent.language.word_vectors import cuts_a_word
from ceaa_agent.language.words import is_unspaced
from ceaa_agent.learning.linear import Array, softmax
from ceaa_agent.model.labels import Part, Role
from ceaa_agent.model.values import NAMED_TYPES, SlotType
from ceaa_agent.nlu.parse import Clause, Span
from ceaa_agent.think.commands.values import Valuer

BEAM, MAX_CANDIDATES, MAX_NAME_WORDS, MAX_SEARCHED_WORDS = 16, 40, 4, 40
MAX_ODDS, HOPELESS = 8.0, -7.0  # of a word; of a span
ROLE_BOUNDARY, INSIDE_A_WORD, LOOSE_EDGE = 0.5, -3.0, -3.0
UNCONVERTED, LISTED, REQUIRED, ASKED, REPEATED, REJECTED = -4.0, 3.0, 1.5, 3.0, -5.0, -8.0
_SYMBOLS = "%°"


class Filling(NamedTuple):
    spans: tuple[Span[str], ...]
    probability: float


def fillings(valuer: Valuer, odds: Array) -> list[Filling]:
    """The likeliest first. `odds` has a row for each word, and a column for each slot."""
    clause = valuer.clause
    if dictated := _dictated(valuer):
        return [Filling((dictated,), 1.0)]
    ending: dict[int, list[tuple[Span[str], float]]] = {}
    bounds = _boundary_scores(clause) if odds.size else np.zeros(0)
    listed = {name: [*_listed(valuer, name, bounds)] for name in valuer.slots}
    choices = [
        span
        for name, spec in valuer.slots.items()
        if spec.type is SlotType.CHOICE
        for span in listed[name]
    ]
    for name, own in zip(valuer.slots, odds.clip(-MAX_ODDS, MAX_ODDS).T, strict=True):
        for span, score in _candidates(valuer, name, own, bounds, listed[name]):
            if not any(_takes_from(valuer, span, whole) for whole in choices):
                ending.setdefault(span.end, []).append((span, score))
    beams: list[list[tuple[float, tuple[Span[str], ...]]]] = [[(0.0, ())]]
    for end in range(1, len(clause.words) + 1):
        grown = [
            (total + score + _addition(valuer, spans, span), (*spans, span))
            for span, score in ending.get(end, ())
            for total, spans in beams[span.start]
        ]
        beams.append(sorted(beams[-1] + grown, key=lambda one: -one[0])[:BEAM])
    totals, found = zip(*beams[-1], strict=True)
    return list(map(Filling, found, softmax(np.array(totals)).tolist()))


def _dictated(valuer: Valuer) -> Span[str] | None:
    """Asked for a text, the user may say anything. Only "say that ..." leads up to it."""
    clause, name = valuer.clause, valuer.situation.asked
    if not name or valuer.slots[name].type is not SlotType.TEXT:
        return None
    verbs, texts = clause.at(Role.VERB), clause.at(Role.MESSAGE, Role.TITLE, Role.THING)
    kept = [index for index, word in enumerate(clause.words) if not word.is_punctuation]
    if not kept or (verbs and texts and verbs[0] < texts[0] and clause.at(Role.MESSAGE)):
        return None
    is_all = texts and texts[0] - kept[0] <= 1 and not clause.content(set(kept) - set(texts))
    return Span(texts[0] if is_all else kept[0], kept[-1] + 1, name)


def _boundary_scores(clause: Clause) -> Array:
    """By a span's first word, and the word after its last."""
    words = clause.words
    inside = np.append(clause.rows.roles[:, 2::2].sum(1), 0)
    gaps = ROLE_BOUNDARY * np.log(1.02 - inside)
    numbers = clause.part_probabilities(Part.NUMBER)
    gaps[1:-1] += 2 * INSIDE_A_WORD * (numbers[:-1] * numbers[1:]) ** 2
    gaps += INSIDE_A_WORD / 2 * cuts_a_word(clause.turn, words)
    for index in filter(clause.is_joined, range(1, len(words))):
        pair = words[index - 1].text[-1] + words[index].text[0]
        if (pair.isalnum() and not is_unspaced(pair)) or "-" in pair or pair[0] in "'’":
            gaps[index] += INSIDE_A_WORD
    is_mark = np.array([word.is_punctuation for word in words])
    is_symbol = np.array([word.text in _SYMBOLS for word in words])
    starts = np.where(is_mark, -np.inf, gaps[:-1])
    ends = np.append(-np.inf, np.where(is_mark & ~is_symbol, -np.inf, gaps[1:]))
    is_span = np.arange(len(words))[:, None] < np.arange(len(words) + 1)
    return np.where(is_span, starts[:, None] + ends, -np.inf)


def _candidates(
    valuer: Valuer, name: str, odds: Array, bounds: Array, known: list[Span[str]]
) -> Iterator[tuple[Span[str], float]]:
    clause, spec = valuer.clause, valuer.slots[name]
    is_free = spec.type is SlotType.TEXT
    if spec.type is SlotType.NUMBER:
        odds = odds + 2 * REJECTED * np.isin(range(len(odds)), valuer.named_numbers)
    sums = np.append(0, np.cumsum(odds + REJECTED * clause.role_probabilities(Role.REJECTED)))
    scores = sums - sums[:-1, None] + bounds + ASKED * (name == valuer.situation.asked)
    count, begins = len(odds), clause.rows.roles[:, 1::2].sum(1)
    pairs = {(start, int(scores[start].argmax())) for start in range(count)}
    pairs |= {(int(scores[:, end].argmax()), end) for end in range(1, count + 1)}
    hopeful = sorted((one for one in pairs if scores[one] > HOPELESS), key=lambda one: -scores[one])
    listed = {(span.start, span.end) for span in known}
    for start, end in sorted({*hopeful[:MAX_CANDIDATES], *listed}):
        span, score = Span(start, end, name), float(scores[start, end])
        if (start, end) in listed:
            score = _listed_score(valuer, span, score)
        elif spec.type in NAMED_TYPES:
            score += LOOSE_EDGE * valuer.loose_edges(span)
            score += ROLE_BOUNDARY * float(np.log(1.02 - begins[start + 1 : end]).sum())
        elif not is_free and not valuer.converts(span):
            score += UNCONVERTED
        yield span, score


def _listed(valuer: Valuer, name: str, bounds: Array) -> Iterator[Span[str]]:
    spec, count = valuer.slots[name], len(bounds)
    if spec.type not in (SlotType.CHOICE, SlotType.BOOLEAN, SlotType.NUMBER, *NAMED_TYPES):
        return
    longest = max([MAX_NAME_WORDS, *(len(choice.split()) for choice in spec.choices)])
    for start in range(min(count, MAX_SEARCHED_WORDS)):
        for end in range(start + 1, min(start + longest, count) + 1):
            if np.isfinite(bounds[start, end]) and valuer.is_listed(span := Span(start, end, name)):
                yield span


def _takes_from(valuer: Valuer, span: Span[str], choice: Span[str]) -> bool:
    """As "extra" does from "extra cheese". A choice that was said whole is not torn or mistaken."""
    own, whole = set(span.indexes), set(choice.indexes)
    if own.isdisjoint(whole) or valuer.slots[span.label].type is not SlotType.CHOICE:
        return False
    holds_it = span.label == choice.label and own >= whole
    return own < whole or not (holds_it or valuer.converts(span))


def _listed_score(valuer: Valuer, span: Span[str], score: float) -> float:
    """The owner has listed a choice, so the slot head's doubt counts only so far."""
    clause, kind = valuer.clause, valuer.slots[span.label].type
    if kind in NAMED_TYPES:
        return score if span.start in clause.at(Role.REJECTED) else score + LISTED
    has_role = span.start in clause.at(*Role) or valuer.situation.earlier
    is_meant = has_role and span.start not in clause.at(Role.REJECTED, Role.TIME, Role.MESSAGE)
    if kind is SlotType.NUMBER:  # all that is known of it is that the route needs one
        is_whole = (
            clause.part_probabilities(Part.NUMBER)[max(span.start - 1, 0) : span.end + 1].sum()
            < 1.5
        )
        return max(score, -1.0) if is_meant and is_whole else score
    return max(score, -1.0) + LISTED if is_meant else score + LISTED


def _addition(valuer: Valuer, before: tuple[Span[str], ...], span: Span[str]) -> float:
    """What the span adds to its score by coming after these."""
    spec = valuer.slots[span.label]
    last = next((one for one in reversed(before) if one.label == span.label), None)
    if last is None:
        return REQUIRED * (spec.required and not valuer.situation.earlier)
    if last.end == span.start and not valuer.clause.rows.roles[span.start, 1::2].sum() > 0.5:
        return -np.inf  # it is the same words as one span
    return 0.0 if valuer.are_members(last, span) or spec.type is SlotType.DATETIME else REPEATED
