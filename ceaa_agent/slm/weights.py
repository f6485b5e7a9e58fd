"""A GGUF loaded into llama.cpp, with its tokenizer and its own chat template."""

import ctypes
import os
import re
from collections import deque
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import llama_cpp

from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.language_model import ChatMessage
from ceaa_agent.slm.template import ChatTemplate

LARGE_CACHE_BYTES = 64 << 10  # for one token
_PLACEHOLDER = re.compile("\ue000(\\d+)\ue001")
_recent_log: deque[str] = deque(maxlen=400)


@llama_cpp.llama_log_callback
def _keep_log(_level: int, text: bytes, _data: Any) -> None:
    _recent_log.append(text.decode(errors="replace").strip())


def quieten() -> None:
    """llama.cpp logs hundreds of lines; they are kept only to explain a failure."""
    llama_cpp.llama_log_set(_keep_log, ctypes.c_void_p(0))


def _unfit(handle: Any) -> str:
    if llama_cpp.llama_model_is_recurrent(handle) or llama_cpp.llama_model_is_hybrid(handle):
        return (
            "it is recurrent or hybrid, so a cached prompt cannot be cut back. Take a transformer"
        )
    writes = llama_cpp.llama_model_has_decoder(handle) and not llama_cpp.llama_model_has_encoder(
        handle
    )
    if not writes or llama_cpp.llama_model_is_diffusion(handle):
        return "it does not write a token at a time from a prompt alone"
    if not llama_cpp.llama_model_chat_template(handle, None):
        return "it has no chat template. Take an instruction-tuned model"
    return ""


def _load(path: Path, settings: Any) -> Any:
    quieten()
    llama_cpp.llama_backend_init()
    _recent_log.clear()
    if handle := llama_cpp.llama_model_load_from_file(os.fsencode(path), settings):
        if reason := _unfit(handle):
            llama_cpp.llama_model_free(handle)
            raise BadInput(f"{path} cannot be used: {reason}.")
        return handle
    causes = [line for line in _recent_log if "error" in line or "invalid" in line]
    raise BadInput(f"{path} did not load as a GGUF model: {' '.join(causes[:2])}")


def gpu_available() -> bool:
    quieten()
    llama_cpp.llama_backend_init()
    return bool(llama_cpp.llama_supports_gpu_offload())


def _metadata(handle: Any, key: str) -> str:
    """Empty if the file lacks it."""
    room = ctypes.create_string_buffer(256)
    llama_cpp.llama_model_meta_val_str(handle, key.encode(), room, len(room))
    return room.value.decode()


class CacheShape(NamedTuple):
    """Of the keys and values that a model keeps for each token."""

    heads: int  # in all layers
    head_size: int

    @classmethod
    def of(cls, handle: Any) -> "CacheShape":
        derived = llama_cpp.llama_model_n_embd(handle) // llama_cpp.llama_model_n_head(handle)
        architecture = _metadata(handle, "general.architecture")
        # Qwen3's heads are wider than the model's width divided among them.
        head_size = int(_metadata(handle, f"{architecture}.attention.key_length") or derived)
        heads = llama_cpp.llama_model_n_head_kv(handle) * llama_cpp.llama_model_n_layer(handle)
        return cls(heads, head_size)

    def bytes(self, *, compact: bool = False) -> int:
        return int(2 * self.heads * self.head_size * (34 / 32 if compact else 2))

    @property
    def is_worth_compacting(self) -> bool:
        """Eight bits need flash attention, which every backend has for these head sizes."""
        return self.bytes() > LARGE_CACHE_BYTES and self.head_size in (64, 128)


def cache_shape(path: Path) -> CacheShape:
    """From the file's header alone."""
    settings = llama_cpp.llama_model_default_params()
    settings.no_alloc, settings.n_gpu_layers = True, 0
    settings.load_mode = llama_cpp.LLAMA_LOAD_MODE_NONE
    header = _load(path, settings)
    shape = CacheShape.of(header)
    llama_cpp.llama_model_free(header)
    return shape


class Weights:
    def __init__(self, path: Path, *, gpu_layers: int = -1) -> None:
        self.on_gpu = gpu_layers != 0 and gpu_available()
        settings = llama_cpp.llama_model_default_params()
        settings.n_gpu_layers = gpu_layers if self.on_gpu else 0
        # A mapped file would stay resident beside the copy that is repacked or offloaded.
        settings.load_mode = llama_cpp.LLAMA_LOAD_MODE_NONE
        self.handle = handle = _load(path, settings)
        self.vocabulary: Any = llama_cpp.llama_model_get_vocab(handle)
        self.vocabulary_size: int = llama_cpp.llama_vocab_n_tokens(self.vocabulary)
        self.width: int = llama_cpp.llama_model_n_embd(handle)
        self.layers: int = llama_cpp.llama_model_n_layer(handle)
        self.trained_context: int = llama_cpp.llama_model_n_ctx_train(handle)
        self._template = ChatTemplate(
            llama_cpp.llama_model_chat_template(handle, None).decode(),
            bos=self.piece(llama_cpp.llama_vocab_bos(self.vocabulary), special=True).decode(),
            eos=self.piece(llama_cpp.llama_vocab_eos(self.vocabulary), special=True).decode(),
        )

    def tokenize(self, text: str, *, special: bool = False) -> list[int]:
        data = text.encode(errors="replace")
        room = (llama_cpp.llama_token * (len(data) + 8))()
        count = llama_cpp.llama_tokenize(
            self.vocabulary, data, len(data), room, len(room), False, special
        )
        return list(room[:count])

    def opening(self) -> list[int]:
        """What this model expects before any text."""
        wanted = llama_cpp.llama_vocab_get_add_bos(self.vocabulary)
        return [llama_cpp.llama_vocab_bos(self.vocabulary)] if wanted else []

    def piece(self, token: int, *, special: bool = False) -> bytes:
        if token < 0:
            return b""
        room = ctypes.create_string_buffer(256)
        size = llama_cpp.llama_token_to_piece(self.vocabulary, token, room, len(room), 0, special)
        return room.raw[:size]

    def ends_reply(self, token: int) -> bool:
        return bool(llama_cpp.llama_vocab_is_eog(self.vocabulary, token))

    def chat_tokens(self, messages: Sequence[ChatMessage]) -> list[int]:
        """Only the template's own text can make control tokens; content stays text."""
        turns = [
            {"role": message.role, "content": f"\ue000{index}\ue001"}
            for index, message in enumerate(messages)
        ]
        if not self._template.takes_system and len(turns) > 1 and turns[0]["role"] == "system":
            turns[1]["content"] = f"{turns[0]['content']}\n\n{turns[1]['content']}"
            del turns[0]
        tokens: list[int] = []
        for position, part in enumerate(_PLACEHOLDER.split(self._template.render(turns))):
            is_content = position % 2 == 1
            text = messages[int(part)].content if is_content else part
            tokens += self.tokenize(text, special=not is_content)
        opening = self.opening()
        return tokens if tokens[: len(opening)] == opening else opening + tokens

    def close(self) -> None:
        llama_cpp.llama_model_free(self.handle)
