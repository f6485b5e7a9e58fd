"""Splits a text into an encoder's tokens."""

from pathlib import Path
from typing import NamedTuple, Protocol

import tokenizers
from sentencepiece import SentencePieceProcessor

SENTENCEPIECE_FILE = "sentencepiece.bpe.model"
_START, _END, _UNKNOWN = 0, 2, 3  # XLM-R's numbers. Its other tokens are SentencePiece's plus one.


class Encoding(NamedTuple):
    """With the special tokens at both ends."""

    ids: list[int]
    offsets: list[tuple[int, int]]
    tokens: list[str]

    def truncated(self, length: int) -> "Encoding":
        kept = min(len(self.ids), length) - 1
        return Encoding(*([*one[:kept], one[-1]] for one in self))  # type: ignore[arg-type]


class Tokenizer(Protocol):
    size: int

    def encode(self, text: str) -> Encoding: ...


def load_tokenizer(folder: Path) -> Tokenizer:
    """For XLM-R's vocabulary, SentencePiece takes 60 MB where `tokenizers` takes 270 MB."""
    if (path := folder / SENTENCEPIECE_FILE).is_file():
        return _SentencePiece(path)
    return HubTokenizer(tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json")))


class HubTokenizer:
    def __init__(self, tokenizer: tokenizers.Tokenizer) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        self._tokenizer, self.size = tokenizer, tokenizer.get_vocab_size()

    def encode(self, text: str) -> Encoding:
        found = self._tokenizer.encode(text)
        return Encoding(found.ids, found.offsets, found.tokens)


class _SentencePiece:
    def __init__(self, path: Path) -> None:
        self._model = SentencePieceProcessor(model_file=str(path))
        self.size = self._model.get_piece_size()

    def encode(self, text: str) -> Encoding:
        found = self._model.encode(text, out_type="offset_mapping")
        offsets = []
        for start, end in found["offsets"]:  # a token leaves out the space before it
            start = end - len(text[start:end].lstrip())
            offsets.append((start, max(end, start + 1)))
        ids = [number + 1 if number else _UNKNOWN for number in found["ids"]]
        return Encoding(
            [_START, *ids, _END], [(0, 0), *offsets, (0, 0)], ["<s>", *found["pieces"], "</s>"]
        )
