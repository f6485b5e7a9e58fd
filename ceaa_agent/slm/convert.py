"""Turns a Llama-architecture safetensors checkpoint into a quantised GGUF, without PyTorch."""

import ctypes
import json
import os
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
    writer = gguf.GGUFWriter(target, "llama", use_temp_file=True)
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
    _add_tokenizer(writer, checkpoint)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    with safe_open(checkpoint / "model.safetensors", "np") as tensors:
        for key in tensors.keys():  # noqa: SIM118  (not a dict)
            if key.startswith(("model.vision_model.", "model.connector.")):
                continue
            weights = tensors.get_tensor(key)
            if key.endswith(("q_proj.weight", "k_proj.weight")):
                # llama.cpp rotates neighbouring pairs, the checkpoint rotates halves.
                count = heads if "q_proj" in key else kv_heads
                halves = weights.reshape(count, 2, -1, weights.shape[1])
                weights = halves.swapaxes(1, 2).reshape(weights.shape)
            dtype = np.float32 if weights.ndim == 1 else np.float16
            own = names.get_name(key.replace(".text_model", ""), (".weight",))
            writer.add_tensor(str(own), weights.astype(dtype))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _add_tokenizer(writer: gguf.GGUFWriter, checkpoint: Path) -> None:
    tokenizer = json.loads((checkpoint / "tokenizer.json").read_text("utf-8"))
    special = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    vocabulary = tokenizer["model"]["vocab"] | special
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens]
    )
    gguf.SpecialVocab(checkpoint, load_merges=True).add_to_gguf(writer, quiet=True)
    writer.add_add_bos_token(False)
