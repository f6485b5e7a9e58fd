"""Runs the shipped parser. training/ has the same forward pass, in PyTorch."""

import hashlib
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from ceaa_agent.language.word_vectors import Word
from ceaa_agent.learning.bert import Bert, read_update
from ceaa_agent.learning.cache import cached_rows, cached_vectors, digest, source_digest
from ceaa_agent.learning.layers import dense, gelu, layer_norm
from ceaa_agent.learning.linear import Array, softmax, unit_rows
from ceaa_agent.learning.tokenizing import load_tokenizer
from ceaa_agent.model.language_model import TokenStates
from ceaa_agent.model.values import SlotType
from ceaa_agent.nlu import tokens
from ceaa_agent.nlu.parse import Clause, Parse, WordRows
from ceaa_agent.nlu.weights import CUES_FILE, UPDATE_FILE, shipped_folder

CUE_BLOCKS = 2


class Parser:
    def __init__(self, base: Path, folder: Path | None = None) -> None:
        """`base` is the encoder's weights file. `folder` holds what the trainer wrote."""
        self._folder = folder or shipped_folder()
        update = self._folder / UPDATE_FILE
        self.identity = hashlib.sha256(update.read_bytes()).hexdigest() + source_digest(__name__)
        self._base = base
        self._tokenizer = load_tokenizer(base.parent)
        updates, self._heads = read_update(update)
        self._encoder = Bert(base, updates)

    def parse(self, text: str, last_turn: str = "", last_reply: str = "") -> Parse:
        read = self._tokenize(text, last_turn, last_reply)
        states, layers = self._word_states(read)
        return self._parse(text, read, states, self._cues(np.hstack([states, *layers])))

    def cue_inputs(
        self, text: str, last_turn: str = "", last_reply: str = ""
    ) -> tuple[tokens.Offsets, Array]:
        """The words, and what the cue head reads of each."""
        read = self._tokenize(text, last_turn, last_reply)
        states, layers = self._word_states(read)
        return read.words, np.hstack([states, *layers])

    def parse_examples(self, texts: Sequence[str]) -> list[Parse]:
        """First turns, without cues. Their states are kept on disk, so give no user's turn."""
        read = {text: self._tokenize(text) for text in texts}
        rows = cached_rows(
            self.identity,
            texts,
            lambda some: [self._word_states(read[text])[0] for text in some],
            lambda *_: None,
        )
        parses = []
        for text, row in zip(texts, rows, strict=True):
            states = row.astype(np.float32).reshape(len(read[text].words), -1)
            parses.append(self._parse(text, read[text], states, cues=states[:, :0]))
        return parses

    def _tokenize(self, text: str, last_turn: str = "", last_reply: str = "") -> tokens.Tokens:
        read = tokens.tokenize(self._tokenizer, text, last_turn, last_reply)
        return read if read.words else tokens.tokenize(self._tokenizer, ".")

    def _word_states(self, read: tokens.Tokens) -> tuple[Array, list[Array]]:
        """Also those of lower layers, which still tell the word itself."""
        heads = self._heads
        segments = (np.arange(len(read.ids)) >= read.turn_length).astype(int)
        layers = self._encoder(read.ids, heads["segments"][segments])
        *lower, last = (
            read.pooling @ layers[index][: read.turn_length]
            for index in (0, len(layers) // 2 - 1, -1)
        )
        words = layer_norm(heads, "norm", last + heads["begins_token"][read.begins_token], 1e-5)
        padded = np.pad(words, ((1, 1), (0, 0)))
        window = np.hstack([padded[:-2], words, padded[2:]])
        return words + self._two_layers("window", window), lower

    @cached_property
    def _cue_head(self) -> dict[str, Array]:
        tensors = load_file(self._folder / CUES_FILE)
        return {name: one.astype(np.float32) for name, one in tensors.items()}

    def _cues(self, inputs: Array) -> Array:
        """Each member errs on other sentences, so their mean is right more often."""
        members = {name.partition(".")[0] for name in self._cue_head}
        return _sigmoid(np.mean([self._cue_logits(one, inputs) for one in sorted(members)], 0))

    def _cue_logits(self, member: str, inputs: Array) -> Array:
        head = self._cue_head
        rows = gelu(dense(head, f"{member}.first", inputs))
        for block in range(CUE_BLOCKS):
            padded = np.pad(rows, ((1, 1), (0, 0)))
            before = np.maximum.accumulate(padded[:-2])
            after = np.maximum.accumulate(padded[:1:-1])[::-1]
            around = np.hstack([before, padded[:-2], rows, padded[2:], after])
            rows = rows + gelu(dense(head, f"{member}.blocks.{block}", around))
        return dense(head, f"{member}.last", rows)

    def _two_layers(self, name: str, rows: Array) -> Array:
        return dense(self._heads, f"{name}.2", gelu(dense(self._heads, f"{name}.0", rows)))

    def _parse(self, text: str, read: tokens.Tokens, states: Array, cues: Array) -> Parse:
        heads = self._heads
        passes: dict[str, TokenStates] = {}
        words = [Word(text[start:end], start, end) for start, end in read.words]
        begins = _sigmoid(dense(heads, "begins_clause", states))[:, 0]
        roles, parts = (softmax(dense(heads, name, states)) for name in ("roles", "parts"))
        rows = WordRows(states, begins, roles, parts, cues)
        starts = [0]
        for index in np.flatnonzero(begins > 0.5):
            has_words = not all(word.is_punctuation for word in words[starts[-1] : index])
            if has_words and not all(word.is_punctuation for word in words[index:]):
                starts.append(index)
        clauses = []
        for start, end in pairwise([*starts, len(words)]):
            mean = states[start:end].mean(0, keepdims=True)
            clauses.append(
                Clause(
                    text,
                    words[start:end],
                    WordRows(*(row[start:end] for row in rows)),
                    acts=softmax(dense(heads, "acts", mean))[0],
                    features=_sigmoid(dense(heads, "features", mean))[0],
                    end=words[end - 1].end if end < len(words) else len(text.rstrip()),
                    passes=passes,
                )
            )
        return Parse(clauses)

    def slot_weights(self, slots: Sequence[tuple[str, str, SlotType]]) -> Array:
        """A row for each slot, as its name, description and type suggest, with its bias last."""
        heads = self._heads
        texts = [text for slot in slots for text in tokens.slot_texts(*slot[:2])]
        encoded = cached_vectors(digest(self.identity, "keys"), texts, self._embed, lambda *_: None)
        names, descriptions = encoded[::2], encoded[1::2]
        types = heads["slot_types"][[list(SlotType).index(slot[2]) for slot in slots]]
        mixed = self._two_layers("slot_key", np.hstack([names, descriptions, types]))
        keys = unit_rows(names + descriptions + types + mixed)
        query, no_slot = (
            np.column_stack([heads[f"{name}.weight"], heads[f"{name}.bias"]])
            for name in ("slot_query", "no_slot")
        )
        return np.asarray(keys @ query - no_slot)

    def _embed(self, texts: Sequence[str]) -> Array:
        ids = [self._tokenizer.encode(text).ids[: tokens.MAX_TURN_TOKENS] for text in texts]
        means = np.array([self._without_update(one)[-1].mean(0) for one in ids])
        return unit_rows(means) * tokens.KEY_NORM

    @cached_property
    def _without_update(self) -> Bert:
        return Bert(self._base)

    def rest(self) -> None:
        """Frees what only learning an agent needs."""
        vars(self).pop("_without_update", None)


def _sigmoid(logits: Array) -> Array:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2))
