"""Converting a checkpoint, on tiny ones with random weights."""

import contextlib
import json

import numpy as np
import pytest
from safetensors.numpy import save_file

from ceaa_agent.model.language_model import ProbeFrame
from ceaa_agent.model.settings import SlmSettings

pytest.importorskip("llama_cpp")

from ceaa_agent.slm.convert import convert
from ceaa_agent.slm.engine import Engine

WIDTH, LAYERS = 128, 6
LETTERS = [chr(code) for code in range(33, 127)] + ["Ġ", "Ċ", "zq"]
TEMPLATE = "{% for m in messages %}{{ m.content }}<|im_end|>{% endfor %}"
LAYER = {
    **dict.fromkeys(("input_layernorm", "post_attention_layernorm"), (WIDTH,)),
    **{f"self_attn.{name}_proj": (WIDTH, WIDTH) for name in "qo"},
    **{f"self_attn.{name}_proj": (WIDTH // 2, WIDTH) for name in "kv"},
    **{f"mlp.{name}_proj": (WIDTH, WIDTH) for name in ("gate", "up", "down")},
}


def write_checkpoint(folder, model_type):
    """In two shards, and with its chat template in a file of its own, as SmolLM3's is."""
    random = np.random.default_rng(0)
    shapes = {"embed_tokens": (len(LETTERS) + 1, WIDTH), "norm": (WIDTH,)}
    shapes |= {f"layers.{n}.{name}": shape for n in range(LAYERS) for name, shape in LAYER.items()}
    tensors = [
        (f"model.{name}.weight", random.normal(len(shape) == 1, 0.15, shape).astype(np.float32))
        for name, shape in shapes.items()
    ]
    for shard in (0, 1):
        save_file(dict(tensors[shard::2]), folder / f"model-{shard}.safetensors")
    config = {
        "model_type": model_type,
        "hidden_size": WIDTH,
        "intermediate_size": WIDTH,
        "num_hidden_layers": LAYERS,
        "num_attention_heads": 2,
        "num_key_value_heads": 1,
        "max_position_embeddings": 2048,
        "rms_norm_eps": 1e-5,
        "rope_theta": 1e4,
    }
    tokenizer = {
        "model": {"vocab": {one: n for n, one in enumerate(LETTERS)}, "merges": ["z q"]},
        "added_tokens": [{"id": len(LETTERS), "content": "<|im_end|>"}],
    }
    files = {"config": config, "tokenizer": tokenizer}
    for name, content in (files | {"tokenizer_config": {"eos_token": "<|im_end|>"}}).items():
        (folder / f"{name}.json").write_text(json.dumps(content))
    (folder / "chat_template.jinja").write_text(TEMPLATE)


def states_of(folder, model_type):
    """After the third layer, and after the fourth."""
    write_checkpoint(folder, model_type)
    convert(folder, target := folder / f"{model_type}.gguf", "Q8_0")
    with contextlib.closing(Engine(SlmSettings(model=str(target), threads=1))) as engine:
        frames = [ProbeFrame(prefix="", cue="", depths=[count / LAYERS]) for count in (3, 4)]
        return [engine.probe(frame, ["open the gate"]) for frame in frames]


def test_smollm3_runs_as_llama_until_its_first_layer_without_rope(tmp_path):
    third, fourth = zip(states_of(tmp_path, "llama"), states_of(tmp_path, "smollm3"), strict=True)
    assert np.allclose(*third, atol=1e-3)
    assert not np.allclose(*fourth, atol=0.1)
