"""Finds COCO's 80 classes of things with DETR (Carion et al., 2020)."""

import json
from pathlib import Path

import numpy as np
from PIL import Image

from ceaa_agent.learning.linear import Array, softmax
from ceaa_agent.model.sight import Detection
from ceaa_agent.vision.models.network import Interruption, Layers, Network, pixels

MEAN, STD = np.array([0.485, 0.456, 0.406]), np.array([0.229, 0.224, 0.225])
SHORTER_SIDE, LONGEST_SIDE = 480, 864  # the smallest size that it was trained at
STRIDE, WIDTH = 32, 256
LEAST_SCORE = 0.5
SAME_BOX = 0.7  # of the smaller one, covered by the other
# The checkpoint names these, but COCO has no example of them.
_UNTRAINED = (0, 12, 26, 29, 30, 45, 66, 68, 69, 71, 83)
_BACKBONE = "model.backbone.conv_encoder.model"


class Detector:
    def __init__(self, folder: Path, threads: int) -> None:
        self._network = Network(folder / "detector.onnx", threads)
        names = json.loads((folder / "config.json").read_text("utf-8"))["id2label"]
        self._names = {int(n): name for n, name in names.items() if int(n) not in _UNTRAINED}
        self.labels = sorted(self._names.values())

    def detect(self, picture: Image.Image, until: Interruption | None = None) -> list[Detection]:
        """The likeliest first."""
        scale = min(SHORTER_SIDE / min(picture.size), LONGEST_SIDE / max(picture.size))
        columns, rows = (max(1, round(side * scale / STRIDE)) for side in picture.size)
        inputs = {
            "pixels": pixels(picture, (columns * STRIDE, rows * STRIDE), MEAN, STD),
            "positions": _positions(rows, columns),
        }
        logits, boxes = (output[0] for output in self._network(inputs, until))
        numbers = list(self._names)
        scores = softmax(logits)[:, numbers]
        corners = np.hstack([boxes[:, :2] - boxes[:, 2:] / 2, boxes[:, :2] + boxes[:, 2:] / 2])
        found: list[Detection] = []
        for query in np.argsort(-scores.max(1), kind="stable"):
            one = Detection(
                label=self._names[numbers[scores[query].argmax()]],
                score=round(float(scores[query].max()), 3),
                box=corners[query].clip(0, 1).astype(float).round(4).tolist(),
            )
            is_repeat = any(o.label == one.label and o.overlap(one) > SAME_BOX for o in found)
            if one.score >= LEAST_SCORE and not is_repeat:
                found.append(one)
        return found


def _positions(rows: int, columns: int) -> Array:
    """The sine encoding of each position's row, and then of its column."""
    periods = 10_000 ** (np.arange(WIDTH // 4) * 4 / WIDTH)
    grid = (np.indices((rows, columns)).reshape(2, -1).T + 1) / (rows, columns) * 2 * np.pi
    angles = grid[..., None] / periods
    waves = np.stack([np.sin(angles), np.cos(angles)], axis=-1)
    return waves.reshape(1, -1, WIDTH).astype(np.float32)


def convert(checkpoint: Path, folder: Path) -> None:
    graph = _Detr(checkpoint, heads=8, epsilon=1e-5, int8=False)
    state = graph.decoder(graph.encoder(graph.backbone("pixels")))
    boxes = state
    for index, activation in enumerate(("Relu", "Relu", "Sigmoid")):
        boxes = graph.add(activation, graph.linear(f"bbox_predictor.layers.{index}", boxes))
    graph.save(
        folder / "detector.onnx",
        {"pixels": [1, 3, "height", "width"], "positions": [1, "tokens", WIDTH]},
        [graph.linear("class_labels_classifier", state), boxes],
    )


class _Detr(Layers):
    def backbone(self, state: str) -> str:
        """ResNet-50."""
        state = self.add("Relu", self._convolution(_BACKBONE, "conv1", "bn1", state, stride=2))
        state = self.add("MaxPool", state, kernel_shape=[3, 3], strides=[2, 2], pads=[1] * 4)
        for stage, blocks in enumerate((3, 4, 6, 3), 1):
            for block in range(blocks):
                stride = 2 if stage > 1 and block == 0 else 1
                state = self._bottleneck(f"{_BACKBONE}.layer{stage}.{block}", state, stride)
        weights, bias = (self.tensor(f"model.input_projection.{p}") for p in ("weight", "bias"))
        return self.tokens(self.add("Conv", state, weights, bias))

    def _bottleneck(self, name: str, state: str, stride: int) -> str:
        inner = self.add("Relu", self._convolution(name, "conv1", "bn1", state))
        inner = self.add("Relu", self._convolution(name, "conv2", "bn2", inner, stride))
        inner = self._convolution(name, "conv3", "bn3", inner)
        if self.has(f"{name}.downsample.0"):
            state = self._convolution(name, "downsample.0", "downsample.1", state, stride)
        return self.add("Relu", self.add("Add", inner, state))

    def _convolution(self, name: str, conv: str, norm: str, state: str, stride: int = 1) -> str:
        """With its batch norm folded in."""
        parts = ("weight", "bias", "running_mean", "running_var")
        gain, bias, mean, variance = (self.tensor(f"{name}.{norm}.{part}") for part in parts)
        gain = gain / np.sqrt(variance + np.float32(1e-5))
        weights = self.tensor(f"{name}.{conv}.weight") * gain[:, None, None, None]
        pads = [weights.shape[-1] // 2] * 4
        return self.add("Conv", state, weights, bias - mean * gain, strides=[stride] * 2, pads=pads)

    def encoder(self, state: str) -> str:
        for index in range(6):
            name = f"model.encoder.layers.{index}"
            placed = self.add("Add", state, "positions")
            state = self._attended(f"{name}.self_attn", state, placed, placed, state)
            state = self._fed_forward(name, state)
        return state

    def decoder(self, encoded: str) -> str:
        queries = self.tensor("model.query_position_embeddings.weight")[None]
        state, keys = self.add("Identity", queries * 0), self.add("Add", encoded, "positions")
        for index in range(6):
            name = f"model.decoder.layers.{index}"
            placed = self.add("Add", state, queries)
            state = self._attended(f"{name}.self_attn", state, placed, placed, state)
            placed = self.add("Add", state, queries)
            state = self._attended(f"{name}.encoder_attn", state, placed, keys, encoded)
            state = self._fed_forward(name, state)
        return self.norm("model.decoder.layernorm", state)

    def _attended(self, name: str, state: str, *inputs: str) -> str:
        return self.norm(
            f"{name}_layer_norm", self.add("Add", state, self.attention(name, *inputs))
        )

    def _fed_forward(self, name: str, state: str) -> str:
        change = self.linear(f"{name}.fc2", self.add("Relu", self.linear(f"{name}.fc1", state)))
        return self.norm(f"{name}.final_layer_norm", self.add("Add", state, change))
