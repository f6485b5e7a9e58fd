"""An episode: some turns of one domain, which serve each other as an agent's examples."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from ceaa_agent.learning.tokenizing import Tokenizer
from ceaa_agent.nlu.tokens import Offsets, Tokens, covered, tokenize
from training import labels
from training.examples import Domain, Slot, Span, Turn

UNLABELLED = -100  # which PyTorch's cross-entropy ignores
WIDTH_STEP = 8  # PyTorch compiles its kernels anew for each shape, so shapes are kept few


class Packed(NamedTuple):
    """The tokens of some turns, with several turns in a row, since padding is wasted work."""

    ids: Tensor
    owners: Tensor  # the turn's number from 1, or 0 for padding
    positions: Tensor
    segments: Tensor  # 1 in the last exchange
    # Each token's share in a word, with the tokens counted through all rows.
    pooled_word: Tensor
    pooled_token: Tensor
    pooled_weight: Tensor
    begins_token: Tensor  # for each word


@dataclass
class Episode:
    """The words of all its turns stand in one row, and so do the clauses."""

    turns: list[Turn]
    tokens: Packed
    word_turn: Tensor
    word_clause: Tensor
    roles: Tensor
    parts: Tensor
    acts: Tensor
    features: Tensor
    slots: list[Slot]
    slot_names: Tensor  # for each slot, the class of its name; routes share a slot by its name
    route_slots: Tensor  # routes by slots: whether the route has the slot
    word_route: Tensor  # -1 if the word's clause has no route, or the corpus marks no slots
    word_slot: Tensor  # 0 is none

    @property
    def begins_clause(self) -> Tensor:
        return self.word_clause.diff(prepend=torch.tensor([-1])) > 0

    @property
    def has_roles(self) -> Tensor:
        """For each word."""
        return self.roles != UNLABELLED


def without_routes(turn: Turn) -> Turn:
    """As a guest in another domain's episode, where it teaches all but slots."""
    clauses = [replace(clause, route="") for clause in turn.clauses]
    return replace(turn, clauses=clauses, spans=[replace(span, slot="") for span in turn.spans])


def build(
    tokenizer: Tokenizer, domain: Domain, turns: Sequence[Turn], widened: Collection[str] = ()
) -> Episode:
    """The `widened` slots also take the word before them, as some owners mark an article."""
    routes = list(domain.routes)
    slots = list(dict.fromkeys(s for route in domain.routes.values() for s in route.slots.values()))
    names = list(dict.fromkeys(slot.name for slot in slots))
    tokens = [tokenize(tokenizer, turn.text, turn.last_turn, turn.last_reply) for turn in turns]
    clauses, word_clause, word_turn, roles, parts, word_slot = [], [], [], [], [], []
    for number, (turn, words) in enumerate(zip(turns, (one.words for one in tokens), strict=True)):
        word_turn += [number] * len(words)
        owners = [sum(c.start <= start for c in turn.clauses[1:]) for start, _ in words]
        for owner in dict.fromkeys(owners):
            word_clause += [len(clauses)] * owners.count(owner)
            clauses.append(turn.clauses[owner])
        word_slot += _slot_classes(turn, words, names, widened)
        if turn.has_roles:
            roles += _tags(words, turn.spans, labels.ROLES)
            parts += _tags(words, turn.parts + _implied_parts(turn, words), labels.PARTS)
        else:
            roles += [UNLABELLED] * len(words)
            parts += [UNLABELLED] * len(words)
    own_route = [routes.index(c.route) if c.route and domain.has_slots else -1 for c in clauses]
    return Episode(
        turns=list(turns),
        tokens=packed(tokens),
        word_turn=torch.tensor(word_turn),
        word_clause=torch.tensor(word_clause),
        roles=torch.tensor(roles),
        parts=torch.tensor(parts),
        acts=torch.tensor([labels.ACTS.index(c.act) if c.act else UNLABELLED for c in clauses]),
        features=torch.tensor([[name in c.features for name in labels.FEATURES] for c in clauses]),
        slots=slots,
        slot_names=torch.tensor([names.index(slot.name) for slot in slots]),
        route_slots=torch.tensor(
            [[slot in route.slots.values() for slot in slots] for route in domain.routes.values()]
        ),
        word_route=torch.tensor(own_route)[word_clause],
        word_slot=torch.tensor(word_slot),
    )


def packed(turns: Sequence[Tokens]) -> Packed:
    places, rows, width = _places([len(turn.ids) for turn in turns])
    ids, owners, positions, segments = np.zeros((4, rows, width), np.int64)
    shares, words = [], 0
    for number, (turn, (row, start)) in enumerate(zip(turns, places, strict=True)):
        at, counting = (row, slice(start, start + len(turn.ids))), np.arange(len(turn.ids))
        ids[at], owners[at], positions[at] = turn.ids, number + 1, counting
        segments[at] = counting >= turn.turn_length
        word, token = turn.pooling.nonzero()
        shares.append((words + word, row * width + start + token, turn.pooling[word, token]))
        words += len(turn.words)
    pooled = map(np.concatenate, zip(*shares, strict=True))
    begins_token = np.concatenate([turn.begins_token for turn in turns])
    return Packed(*map(torch.from_numpy, (ids, owners, positions, segments, *pooled, begins_token)))


def _places(lengths: Sequence[int]) -> tuple[list[tuple[int, int]], int, int]:
    """Each sequence's row and start, and the rows' number and width."""
    width = math.ceil(max(lengths) / WIDTH_STEP) * WIDTH_STEP
    filled: list[int] = []
    places = {}
    for index in sorted(range(len(lengths)), key=lambda index: -lengths[index]):
        row = next((n for n, used in enumerate(filled) if used + lengths[index] <= width), None)
        if row is None:
            row = len(filled)
            filled.append(0)
        places[index] = (row, filled[row])
        filled[row] += lengths[index]
    return [places[index] for index in range(len(lengths))], len(filled), width


def _tags(words: Offsets, spans: Sequence[Span], names: Sequence[str]) -> list[int]:
    tags = [0] * len(words)
    for span in spans:
        for position, index in enumerate(covered(words, span.start, span.end)):
            tags[index] = 2 * names.index(span.label) + (2 if position else 1)
    return tags


def _slot_classes(
    turn: Turn, words: Offsets, names: Sequence[str], widened: Collection[str]
) -> list[int]:
    classes = [0] * len(words)
    marked = {index for span in turn.spans for index in covered(words, span.start, span.end)}
    for span in (span for span in turn.spans if span.slot):
        own = covered(words, span.start, span.end)
        if span.slot in widened and own and own[0] and own[0] - 1 not in marked:
            own.append(own[0] - 1)
        for index in own:
            classes[index] = names.index(span.slot) + 1
    return classes


def _implied_parts(turn: Turn, words: Offsets) -> list[Span]:
    """A selector without parts is a name, and a quantity without parts a number."""
    implied = dict.fromkeys(labels.SELECTOR_ROLES, "name")
    implied |= dict.fromkeys(labels.QUANTITY_ROLES, "number")
    marked = {index for part in turn.parts for index in covered(words, part.start, part.end)}
    return [
        replace(span, label=implied[span.label])
        for span in turn.spans
        if span.label in implied and marked.isdisjoint(covered(words, span.start, span.end))
    ]
