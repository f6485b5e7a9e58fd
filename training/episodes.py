"""An episode: some turns of one domain, which serve each other as an agent's examples."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

import torch
from tokenizers import Tokenizer
from torch import Tensor

from ceaa_agent.nlu.tokens import Offsets, Tokens, covered, tokenize
from training import labels
from training.examples import Domain, Slot, Span, Turn

UNLABELLED = -100  # which PyTorch's cross-entropy ignores


@dataclass
class Episode:
    """The words of all its turns stand in one row, and so do the clauses."""

    turns: list[Tokens]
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
        turns=tokens,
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
