"""Reads the language model's hidden states, for the heads to use when the encoders are unsure."""

from collections.abc import Sequence

import numpy as np

from ceaa_agent.learning.cache import Progress, cached_rows, digest
from ceaa_agent.learning.linear import Array
from ceaa_agent.model.language_model import (
    LanguageModel,
    ProbeFrame,
    TokenProbeRequest,
    TokenStates,
)
from ceaa_agent.nlu.parse import Clause

# It names no route, so an example's states stay valid whatever else the agent file says.
FRAME = ProbeFrame(
    prefix="Each message to an assistant is labelled with the user's intent.\n\n"
    "Message: wake me at six tomorrow\nIntent: set an alarm\n\n"
    "Message: The van is parked behind the depot.\nIntent: state a fact\n\n"
    "Message: how many calories in an egg\nIntent: look up nutrition\n\n"
    "Message: that logo looks dull, can we get a brighter one\nIntent: design a logo\n\n"
    "Message: who did I lend the drill to?\nIntent: recall a fact\n\n"
    "Message: morning, how's it going\nIntent: greet\n\nMessage:",
    cue="\nIntent:",
    depths=[0.5, 0.83],
    for_routing=True,
)
TOKEN_DEPTHS = [0.5]
_HEADER = 2  # of a cached row: the number of tokens, and their width in units of the next
_UNIT = 8  # half precision counts exactly only to 2,048


def probe(model: LanguageModel, clause: Clause, text: str) -> TokenStates:
    """At most one pass for each text of a turn. Raises Unavailable or Busy without the model."""
    if text not in clause.passes:
        [clause.passes[text]] = model.probe_tokens(_request(FRAME, [text]))
    return clause.passes[text]


def probe_examples(
    model: LanguageModel, texts: Sequence[str], progress: Progress
) -> dict[str, TokenStates]:
    """Each text costs one pass, once."""
    rows = cached_rows(
        digest(model.identity().rpartition("+")[2], FRAME, TOKEN_DEPTHS),
        texts,
        lambda some: map(_packed, model.probe_tokens(_request(FRAME.for_fitting(), some))),
        lambda done, total: progress("the agent's examples", done, total),
    )
    return dict(zip(texts, map(_unpacked, rows), strict=True))


def _request(frame: ProbeFrame, texts: Sequence[str]) -> TokenProbeRequest:
    return TokenProbeRequest(**vars(frame), token_depths=TOKEN_DEPTHS, texts=list(texts))


def _packed(states: TokenStates) -> Array:
    count, width = states.tokens.shape
    header = np.array([count, width / _UNIT])
    return np.concatenate([header, states.spans.ravel(), states.tokens.ravel(), states.whole])


def _unpacked(row: Array) -> TokenStates:
    count, width = int(row[0]), int(row[1]) * _UNIT
    spans, tokens, whole = np.split(row[_HEADER:], np.cumsum([2 * count, count * width]))
    return TokenStates(whole, tokens.reshape(count, width), spans.astype(int).reshape(count, 2))
