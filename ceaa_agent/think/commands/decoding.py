"""The likeliest ways to fill a route's slots from scored spans, each with its chance."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ceaa_agent.language.tagging import Span
from ceaa_agent.learning.linear import Array, softmax
from ceaa_agent.learning.segments import Candidates, span_chances
from ceaa_agent.model.values import SlotType
from ceaa_agent.think.commands.slot_profiles import SlotProfile

MAX_SPANS, BEAM = 48, 96
NEGLIGIBLE = 1e-4
LEAST_FURTHER = 0.05
_Partial = tuple[float, tuple[Span, ...]]  # a score, and the spans so far


class Filling(NamedTuple):
    spans: tuple[Span, ...]
    chance: float
    score: float = 0.0  # the log of its odds against no value at all


def fillings(
    spans: Candidates, slots: Sequence[SlotProfile], scores: Array, further: Array
) -> list[Filling]:
    """The likeliest first. `slots` has each span's slot.

    A slot takes a second span as a further target, which `further` gives the chance of at each
    word. A time may come in pieces.
    """
    chances = span_chances(spans, scores)
    kept = [index for index in np.argsort(-chances)[:MAX_SPANS] if chances[index] > NEGLIGIBLE]
    beam: list[_Partial] = [(0.0, ())]
    for index in sorted(kept, key=lambda index: spans.ends[index]):
        span = Span(int(spans.starts[index]), int(spans.ends[index]), slots[index].name)
        in_pieces = slots[index].spec.type is SlotType.DATETIME
        may_repeat = in_pieces or further[span.start] > LEAST_FURTHER
        repeat = 0.0 if in_pieces else float(np.log(further[span.start] + NEGLIGIBLE))
        for total, chosen in list(beam):
            is_repeat = any(earlier.name == span.name for earlier in chosen)
            if (not chosen or chosen[-1].end <= span.start) and (may_repeat or not is_repeat):
                score = total + float(scores[index]) + (repeat if is_repeat else 0.0)
                beam.append((score, (*chosen, span)))
        beam = _best(beam)
    beam.sort(key=lambda entry: -entry[0])
    shares = softmax(np.array([total for total, _ in beam]))
    return [
        Filling(chosen, float(share), total)
        for (total, chosen), share in zip(beam, shares, strict=True)
    ]


def _best(beam: list[_Partial]) -> list[_Partial]:
    """Keeps the best for each place of ending: one that ends early may still gain a long span."""
    if len(beam) <= 2 * BEAM:
        return beam
    by_end: dict[int, list[_Partial]] = {}
    for entry in sorted(beam, key=lambda entry: -entry[0]):
        by_end.setdefault(entry[1][-1].end if entry[1] else 0, []).append(entry)
    return [entry for group in by_end.values() for entry in group[: max(4, BEAM // len(by_end))]]
