"""SigLIP (Zhai et al., 2023): pictures and descriptions as vectors that can be compared."""

from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image
from tokenizers import Tokenizer

from ceaa_agent.language.objects import class_names
from ceaa_agent.learning.linear import Array, unit_rows
from ceaa_agent.learning.onnx_graph import FUSED
from ceaa_agent.vision.models.network import Interruption, Layers, Network, pixels

SIDE, PATCH, WIDTH, HEADS, TOKENS = 224, 16, 768, 12, 64


class Siglip:
    def __init__(self, folder: Path, threads: int) -> None:
        self._folder, self._threads = folder, threads
        self._pictures = Network(folder / "pictures.onnx", threads)
        with np.load(folder / "classes.npz") as stored:
            self._classes = dict(stored)
        self._any_thing = np.mean(list(self._classes.values()), axis=0)

    def of_picture(self, picture: Image.Image, until: Interruption | None = None) -> Array:
        [vectors] = self._pictures({"pixels": pixels(picture, (SIDE, SIDE))}, until)
        return unit_rows(vectors[0, 0])

    def of_thing(self, thing: str) -> Array:
        """Its product with a picture's vector says how much better it fits than most things do."""
        vector = self._classes[thing] if thing in self._classes else self._texts.vector(thing)
        return np.asarray(vector - self._any_thing)

    @cached_property
    def _texts(self) -> "_TextTower":
        return _TextTower(self._folder, self._threads)

    def rest(self) -> None:
        """Frees what only descriptions need."""
        vars(self).pop("_texts", None)


class _TextTower:
    def __init__(self, folder: Path, threads: int) -> None:
        self._network = Network(folder / "texts.onnx", threads)
        self._words = np.load(folder / "words.npy", mmap_mode="r")
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.enable_truncation(TOKENS)
        self._tokenizer.enable_padding(length=TOKENS, pad_id=1)  # as it was trained

    def vector(self, thing: str) -> Array:
        tokens = self._tokenizer.encode(f"a photo of a {thing}.").ids
        embedded = self._words[tokens].astype(np.float32)
        return unit_rows(self._network({"embedded": embedded[None]})[0][0])


def convert(checkpoint: Path, folder: Path) -> None:
    graph = Tower(checkpoint)
    pooled = graph.pooled("vision_model.head", graph.of_pixels("vision_model"))
    graph.save(folder / "pictures.onnx", {"pixels": [1, 3, SIDE, SIDE]}, [pooled])

    graph = Tower(checkpoint)
    state = graph.norm("text_model.final_layer_norm", graph.encoder("text_model", "embedded"))
    last = graph.add("Gather", state, graph.add("Constant", value_int=-1), axis=1)
    vector = graph.linear("text_model.head", last)
    graph.save(folder / "texts.onnx", {"embedded": [1, TOKENS, WIDTH]}, [vector])
    words = graph.tensor("text_model.embeddings.token_embedding.weight")
    np.save(folder / "words.npy", words.astype(np.float16))
    texts = _TextTower(folder, threads=2)
    vectors: dict[str, Any] = {name: texts.vector(name) for name in class_names()}
    np.savez(folder / "classes.npz", **vectors)


class Tower(Layers):
    """A transformer of SigLIP's base size. SmolVLM has one too."""

    def __init__(self, checkpoint: Path) -> None:
        super().__init__(checkpoint, heads=HEADS, epsilon=1e-6, int8=True)

    def of_pixels(self, name: str) -> str:
        layer = f"{name}.embeddings.patch_embedding"
        weights, bias = self.tensor(f"{layer}.weight"), self.tensor(f"{layer}.bias")
        patches = self.tokens(self.add("Conv", "pixels", weights, bias, strides=[PATCH] * 2))
        return self.norm(f"{name}.post_layernorm", self.encoder(name, patches))

    def encoder(self, name: str, state: str) -> str:
        state = self.add("Add", state, self.tensor(f"{name}.embeddings.position_embedding.weight"))
        for index in range(12):
            layer = f"{name}.encoder.layers.{index}"
            normed = self.norm(f"{layer}.layer_norm1", state)
            change = self.attention(f"{layer}.self_attn", normed, normed, normed)
            state = self._with_mlp(layer, "layer_norm2", self.add("Add", state, change))
        return state

    def _with_mlp(self, name: str, norm: str, state: str) -> str:
        inner = self.linear(f"{name}.mlp.fc1", self.norm(f"{name}.{norm}", state))
        change = self.linear(f"{name}.mlp.fc2", self.add("FastGelu", inner, domain=FUSED))
        return self.add("Add", state, change)

    def pooled(self, name: str, state: str) -> str:
        """One learned probe attends to all the patches."""
        weights = np.split(self.tensor(f"{name}.attention.in_proj_weight"), 3)
        biases = np.split(self.tensor(f"{name}.attention.in_proj_bias"), 3)
        probe = self.tensor(f"{name}.probe") @ weights[0].T + biases[0]
        attended = self.attend(probe, *(self.product(state, weights[n], biases[n]) for n in (1, 2)))
        return self._with_mlp(
            name, "layernorm", self.linear(f"{name}.attention.out_proj", attended)
        )
