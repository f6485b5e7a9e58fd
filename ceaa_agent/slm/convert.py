"""Turns a SmolLM safetensors checkpoint into a quantised GGUF, without PyTorch."""

import ctypes
import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import llama_cpp
import ml_dtypes  # noqa: F401  (teaches NumPy bfloat16)
import numpy as np
from safetensors import safe_open

from ceaa_agent.model.errors import CeaaError
from ceaa_agent.slm.weights import quieten

Config = dict[str, Any]
# By the architecture. llama.cpp knows from its name that SmolLM3 has layers without RoPE.
_PRE_TOKENIZERS = {"llama": "smollm", "smollm3": "llama-bpe"}


def convert(
    checkpoint: Path, target: Path, quantisation: str, config: Config | None = None
) -> None:
    """Writes `target` whole or not at all.

    With the `config` of its language model, it takes that out of a vision-language checkpoint.
    """
    config = config or json.loads((checkpoint / "config.json").read_text("utf-8"))
    unquantised, partial = target.with_suffix(".f16.part"), target.with_suffix(".part")
    try:
        _write_gguf(checkpoint, config, unquantised, target.stem)
        quieten()
        settings = llama_cpp.llama_model_quantize_default_params()
        settings.ftype = getattr(llama_cpp, f"LLAMA_FTYPE_MOSTLY_{quantisation}")
        if llama_cpp.llama_model_quantize(
            os.fsencode(unquantised), os.fsencode(partial), ctypes.byref(settings)
        ):
            raise CeaaError(f"llama.cpp could not write {target}; is the disk full?")
        partial.replace(target)
    finally:
        unquantised.unlink(missing_ok=True)
        partial.unlink(missing_ok=True)


def _write_gguf(checkpoint: Path, config: Config, target: Path, name: str) -> None:
    heads, kv_heads = config["num_attention_heads"], config["num_key_value_heads"]
    writer = gguf.GGUFWriter(target, config["model_type"], use_temp_file=True)
    writer.add_name(name)
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(kv_heads)
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // heads)
    _add_tokenizer(writer, checkpoint, _PRE_TOKENIZERS[config["model_type"]])

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for key, weights in _tensors(checkpoint):
        if key.endswith(("q_proj.weight", "k_proj.weight")):
            # llama.cpp rotates neighbouring pairs, the checkpoint rotates halves.
            count = heads if "q_proj" in key else kv_heads
            halves = weights.reshape(count, 2, -1, weights.shape[1])
            weights = halves.swapaxes(1, 2).reshape(weights.shape)
        dtype = np.float32 if weights.ndim == 1 else np.float16
        writer.add_tensor(str(names.get_name(key, (".weight",))), weights.astype(dtype))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _tensors(checkpoint: Path) -> Iterator[tuple[str, np.ndarray]]:
    """Those of the language model, one at a time."""
    for shard in sorted(checkpoint.glob("model*.safetensors")):
        with safe_open(shard, "np") as tensors:
            for key in tensors.keys():  # noqa: SIM118  (not a dict)
                if not key.startswith(("model.vision_model.", "model.connector.")):
                    yield key.replace(".text_model", ""), tensors.get_tensor(key)


def _add_tokenizer(writer: gguf.GGUFWriter, checkpoint: Path, pre_tokenizer: str) -> None:
    tokenizer = json.loads((checkpoint / "tokenizer.json").read_text("utf-8"))
    special = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    vocabulary = tokenizer["model"]["vocab"] | special
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(pre_tokenizer)
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens]
    )
    gguf.SpecialVocab(checkpoint, load_merges=True).add_to_gguf(writer, quiet=True)
    writer.add_add_bos_token(False)
