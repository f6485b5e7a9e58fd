"""What the parser reads: a turn's tokens and words, and its last exchange. Training shares it."""

import re
from dataclasses import dataclass

import numpy as np

from ceaa_agent.learning.tokenizing import Tokenizer

MAX_TURN_TOKENS, MAX_CONTEXT_TOKENS = 256, 20
KEY_NORM = 8.0  # of the vectors of a slot's name and description

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"  # each of these characters is a word
_WORD = re.compile(rf"\d+(?:[.,:]\d+)*|[^\W\d_{_UNSPACED}]+|\S")

Offsets = list[tuple[int, int]]


@dataclass
class Tokens:
    ids: list[int]  # the turn, then the last reply, then the last turn
    turn_length: int
    words: Offsets  # as far as the turn's tokens reach
    pooling: np.ndarray  # words by the turn's tokens
    begins_token: np.ndarray  # tells apart the Chinese characters that share a token


def tokenize(tokenizer: Tokenizer, text: str, last_turn: str = "", last_reply: str = "") -> Tokens:
    own = tokenizer.encode(text).truncated(MAX_TURN_TOKENS)
    ids, offsets = list(own.ids), np.array(own.offsets)
    if last_reply or last_turn:
        reply, before = (tokenizer.encode(one).ids[1:-1] for one in (last_reply, last_turn))
        # A reply's question comes at its end.
        ids += [*reply[-MAX_CONTEXT_TOKENS:], ids[-1], *before[:MAX_CONTEXT_TOKENS]]
    last = offsets.max()
    words = [word.span() for word in _WORD.finditer(text) if word.start() < last]
    pooling = mean_pooling(words, offsets)
    shares_a_token = (pooling[1:] * pooling[:-1]).any(1)
    begins_token = np.array([True, *~shares_a_token], int)[: len(words)]
    return Tokens(ids, len(own.ids), words, pooling, begins_token)


def mean_pooling(words: Offsets, tokens: np.ndarray) -> np.ndarray:
    """The matrix that makes each word the mean of the tokens that it touches."""
    bounds = np.array(words).reshape(-1, 2)
    touches = (tokens[:, 0] < bounds[:, 1:]) & (tokens[:, 1] > bounds[:, :1])
    pooling: np.ndarray = touches / np.maximum(touches.sum(1, keepdims=True), 1)
    return pooling.astype(np.float32)


def covered(words: Offsets, start: int, end: int) -> list[int]:
    return [index for index, word in enumerate(words) if word[0] < end and word[1] > start]


def slot_texts(name: str, description: str) -> tuple[str, str]:
    """By which a slot is known before it has marks."""
    spoken = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).lower()
    return spoken, f"{spoken}: {description}" if description else spoken
