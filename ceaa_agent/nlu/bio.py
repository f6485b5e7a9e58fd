"""BIO tags: 0 is outside, 2n + 1 begins a span of the nth label, and 2n + 2 is inside one."""

from collections.abc import Sequence

import numpy as np


def best_tags(scores: np.ndarray) -> list[int]:
    """Viterbi, in which "inside" follows only its own label."""
    tag = np.arange(scores.shape[1])
    is_inside = (tag > 0) & (tag % 2 == 0)
    is_barred = is_inside & (tag[:, None] != tag) & (tag[:, None] != tag - 1)
    moves = np.where(is_barred, -np.inf, 0)
    total, origins = scores[0] + moves[0], []
    for row in scores[1:]:
        reached = total[:, None] + moves
        total = reached.max(0) + row
        origins.append(reached.argmax(0))
    tags = [int(total.argmax())]
    for origin in reversed(origins):
        tags.append(int(origin[tags[-1]]))
    return tags[::-1]


def spans_of(tags: Sequence[int]) -> list[tuple[int, int, int]]:
    """Each span's first word, the word after its last, and its label's index."""
    spans: list[tuple[int, int, int]] = []
    for index, tag in enumerate(tags):
        label, is_inside = divmod(tag - 1, 2)
        if tag and is_inside and spans and spans[-1][1:] == (index, label):
            spans[-1] = (spans[-1][0], index + 1, label)
        elif tag:
            spans.append((index, index + 1, label))
    return spans
