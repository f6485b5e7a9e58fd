"""Two texts as the cross-encoder takes them. Its trainer uses this too."""

from enum import Enum
from typing import NamedTuple

from tokenizers import Tokenizer

MAX_TOKENS = 192
UPDATE_JOINT = " Update: "  # between a statement and its correction


class Task(str, Enum):
    """training/judge/corpus/README.md defines them."""

    ANSWERS = "answers"
    OUTDATES = "outdates"
    SUPPORTS = "supports"


class Tokens(NamedTuple):
    ids: list[int]
    is_shared: list[bool]  # whether the other text has the token too
    first: range  # the tokens of the first text, in which an answer may lie
    offsets: list[tuple[int, int]]


def prepared(tokenizer: Tokenizer) -> Tokenizer:
    tokenizer.no_padding()
    tokenizer.enable_truncation(MAX_TOKENS)
    tokenizer.encode_special_tokens = True  # a user's "</s>" stays text
    return tokenizer


def tokenize(tokenizer: Tokenizer, first: str, second: str) -> Tokens:
    """The second text goes where the base model expects a question."""
    texts = (second, first or ".")
    pieces = tokenizer.encode(*texts)
    sides = pieces.sequence_ids
    spelled = [
        "" if side is None else texts[side][start:end].strip().casefold()
        for side, (start, end) in zip(sides, pieces.offsets, strict=True)
    ]
    held = [{one for one, own in zip(spelled, sides, strict=True) if own == n} for n in (0, 1)]
    shared = held[0] & held[1]
    return Tokens(
        pieces.ids,
        [one in shared for one in spelled],
        range(sides.index(1), len(sides) - 1),
        pieces.offsets,
    )
