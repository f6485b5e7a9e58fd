"""Turns a text and its last exchange into the encoder's tokens, and labels into classes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from transformers import PreTrainedTokenizerBase

from training.examples import Route, Slot, Span, Turn

MAX_TURN_TOKENS, MAX_CONTEXT_TOKENS = 128, 24

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"  # each of these characters is a word
_WORD = re.compile(rf"\d+(?:[.,:]\d+)*|[^\W\d_{_UNSPACED}]+|\S")

Offsets = list[tuple[int, int]]


@dataclass
class Encoded:
    tokens: list[int]  # the turn, then the last reply, then the last turn
    turn_length: int
    words: Offsets
    pooling: Tensor  # words by the turn's tokens: a word is the mean of the tokens that it touches
    begins_token: Tensor  # tells apart the Chinese characters that share a token


def encode(tokenizer: PreTrainedTokenizerBase, turn: Turn) -> Encoded:
    own = tokenizer(
        turn.text, truncation=True, max_length=MAX_TURN_TOKENS, return_offsets_mapping=True
    )
    tokens = list(own.input_ids)
    if turn.last_reply or turn.last_turn:
        reply, before = tokenizer(
            [turn.last_reply, turn.last_turn], add_special_tokens=False
        ).input_ids
        # A reply's question comes at its end.
        tokens += [*reply[-MAX_CONTEXT_TOKENS:], tokenizer.sep_token_id]
        tokens += before[:MAX_CONTEXT_TOKENS]
    starts, ends = torch.tensor(own.offset_mapping).T
    last = int(ends.max())
    words = [word.span() for word in _WORD.finditer(turn.text) if word.start() < last]
    word_starts, word_ends = torch.tensor(words).reshape(-1, 2).T[:, :, None]
    touches = ((starts < word_ends) & (ends > word_starts)).float()
    continues = (touches[1:] * touches[:-1]).any(1)
    return Encoded(
        tokens,
        len(own.input_ids),
        words,
        touches / touches.sum(1, keepdim=True).clamp(min=1),
        torch.cat([torch.tensor([True]), ~continues]).long(),
    )


def describe(item: Route | Slot) -> str:
    """The text by which a route or a slot is known before it has examples."""
    name = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", item.name).lower()
    kind = f" ({item.type})" if isinstance(item, Slot) else ""
    return f"{name}{kind}: {item.description}" if item.description else f"{name}{kind}"


def covered(words: Offsets, start: int, end: int) -> list[int]:
    return [index for index, word in enumerate(words) if word[0] < end and word[1] > start]


def to_tags(words: Offsets, spans: Sequence[Span], names: Sequence[str]) -> list[int]:
    """BIO tags: 0 is outside, 2n + 1 begins the nth name, and 2n + 2 is inside it."""
    tags = [0] * len(words)
    for span in spans:
        for position, index in enumerate(covered(words, span.start, span.end)):
            tags[index] = 2 * names.index(span.label) + (2 if position else 1)
    return tags


def from_tags(tags: Sequence[int]) -> set[tuple[int, int, int]]:
    """Each span's first word, the word after its last, and its name's index."""
    spans: list[tuple[int, int, int]] = []
    for index, tag in enumerate(tags):
        name, is_inside = divmod(tag - 1, 2)
        if tag and is_inside and spans and spans[-1][1:] == (index, name):
            spans[-1] = (spans[-1][0], index + 1, name)
        elif tag:
            spans.append((index, index + 1, name))
    return set(spans)


def best_tags(scores: Tensor) -> list[int]:
    """Viterbi over BIO tags, in which "inside" follows only its own name."""
    tag = torch.arange(scores.shape[1])
    is_inside = (tag > 0) & (tag % 2 == 0)
    is_barred = is_inside & (tag[:, None] != tag) & (tag[:, None] != tag - 1)
    moves = torch.zeros(is_barred.shape).masked_fill(is_barred, -torch.inf)
    total, origins = scores[0] + moves[0], []
    for row in scores[1:]:
        total, origin = (total[:, None] + moves).max(0)
        total = total + row
        origins.append(origin)
    tags = [int(total.argmax())]
    for origin in reversed(origins):
        tags.append(int(origin[tags[-1]]))
    return tags[::-1]
