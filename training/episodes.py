"""Draws episodes: some turns of one domain, which serve each other as an agent's examples."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

import torch
from torch import Tensor
from transformers import PreTrainedTokenizerBase

from training import labels
from training.encoding import Encoded, covered, describe, encode, to_tags
from training.examples import Domain, Span, Turn

UNLABELLED = -100  # which PyTorch's cross-entropy ignores
# Their route is that of the conversation, and cannot be told from their own words.
FOLLOW_ON_ACTS = ("ellipsis", "correction", "answer")

AS_SPOKEN, AFTER_OTHER_EXCHANGE = 0.2, 0.25  # how often a turn is changed in these ways
_PUNCTUATION = ",.?!;¿¡，。？！；、"


@dataclass
class Episode:
    """The words of all its turns stand in one row, and so do the clauses."""

    turns: list[Encoded]
    has_roles: bool
    word_turn: Tensor
    word_clause: Tensor
    roles: Tensor
    parts: Tensor
    acts: Tensor
    features: Tensor
    route_texts: list[str]
    routes: Tensor  # 0 is none
    slot_texts: list[str]
    slot_names: Tensor  # for each text, the class of its name; routes share a slot by its name
    route_slots: Tensor  # routes by slot texts: whether the route has the slot
    word_route: Tensor  # -1 if the word's clause has no route, or the corpus marks no slots
    slot_tags: Tensor

    @property
    def begins_clause(self) -> Tensor:
        return self.word_clause.diff(prepend=torch.tensor([-1])) > 0


def draw(domain: Domain, size: int, chance: random.Random) -> list[Turn]:
    turns = chance.sample(domain.turns, min(size, len(domain.turns)))
    for index, turn in enumerate(turns):
        # Or the mere presence of an exchange would hint that the turn follows from it.
        stands_alone = not turn.last_reply and turn.clauses[0].act not in ("fragment", "")
        if stands_alone and chance.random() < AFTER_OTHER_EXCHANGE:
            other = chance.choice(domain.turns)
            turn = replace(turn, last_turn=other.last_turn, last_reply=other.last_reply)
        turns[index] = as_spoken(turn) if chance.random() < AS_SPOKEN else turn
    return turns


def as_spoken(turn: Turn) -> Turn:
    """In lower case and without punctuation, as a recogniser may write it."""
    text, moved = "", []
    for index, character in enumerate(turn.text):
        moved.append(len(text))
        around = turn.text[max(index - 1, 0) : index + 2 : 2]
        is_in_word = len(around) == 2 and around.isascii() and around.isalnum()
        if character not in _PUNCTUATION or is_in_word:
            text += character.lower()
    moved.append(len(text))
    clauses, spans, parts = (
        [replace(one, start=moved[one.start], end=moved[one.end]) for one in items]
        for items in (turn.clauses, turn.spans, turn.parts)
    )
    if not all(text[clause.start : clause.end].strip() for clause in clauses):
        return turn
    return replace(turn, text=text, clauses=clauses, spans=spans, parts=parts)


def build(tokenizer: PreTrainedTokenizerBase, domain: Domain, turns: Sequence[Turn]) -> Episode:
    routes = list(domain.routes)
    slots = list(dict.fromkeys(s for route in domain.routes.values() for s in route.slots.values()))
    names = list(dict.fromkeys(slot.name for slot in slots))
    encoded = [encode(tokenizer, turn) for turn in turns]
    clauses, word_clause, word_turn, roles, parts, slot_tags = [], [], [], [], [], []
    for number, (turn, one) in enumerate(zip(turns, encoded, strict=True)):
        word_turn += [number] * len(one.words)
        owners = [sum(c.start <= start for c in turn.clauses[1:]) for start, _ in one.words]
        for owner in dict.fromkeys(owners):
            word_clause += [len(clauses)] * owners.count(owner)
            clauses.append(turn.clauses[owner])
        filled = [replace(span, label=span.slot) for span in turn.spans if span.slot]
        slot_tags += to_tags(one.words, filled, names)
        if domain.has_roles:
            roles += to_tags(one.words, turn.spans, labels.ROLES)
            parts += to_tags(one.words, turn.parts + _implied_parts(turn, one), labels.PARTS)
    own_route = torch.tensor([routes.index(c.route) if c.route else -1 for c in clauses])
    tells_route = [
        c.act not in (*FOLLOW_ON_ACTS, "") if domain.has_roles else c.act == "command" and c.route
        for c in clauses
    ]
    return Episode(
        turns=encoded,
        has_roles=domain.has_roles,
        word_turn=torch.tensor(word_turn),
        word_clause=torch.tensor(word_clause),
        roles=torch.tensor(roles),
        parts=torch.tensor(parts),
        acts=torch.tensor([labels.ACTS.index(c.act) if c.act else UNLABELLED for c in clauses]),
        features=torch.tensor([[name in c.features for name in labels.FEATURES] for c in clauses]),
        route_texts=[describe(route) for route in domain.routes.values()],
        routes=torch.where(torch.tensor([*map(bool, tells_route)]), own_route + 1, UNLABELLED),
        slot_texts=[describe(slot) for slot in slots],
        slot_names=torch.tensor([names.index(slot.name) for slot in slots]),
        route_slots=torch.tensor(
            [[slot in route.slots.values() for slot in slots] for route in domain.routes.values()]
        ),
        word_route=own_route[word_clause] if domain.has_slots else torch.full([len(word_turn)], -1),
        slot_tags=torch.tensor(slot_tags),
    )


def _implied_parts(turn: Turn, encoded: Encoded) -> list[Span]:
    """A selector without parts is a name, and a quantity without parts a number."""
    implied = dict.fromkeys(labels.SELECTOR_ROLES, "name")
    implied |= dict.fromkeys(labels.QUANTITY_ROLES, "number")
    marked = {i for part in turn.parts for i in covered(encoded.words, part.start, part.end)}
    return [
        replace(span, label=implied[span.label])
        for span in turn.spans
        if span.label in implied and marked.isdisjoint(covered(encoded.words, span.start, span.end))
    ]
