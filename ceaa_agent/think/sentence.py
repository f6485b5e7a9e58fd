"""One text, and the passes that are made over it: each at most once, and only when needed."""

from collections.abc import Callable
from functools import cached_property

from ceaa_agent.model.language_model import (
    Encoder,
    LanguageModel,
    ProbeFrame,
    TokenProbeRequest,
    TokenStates,
    Vectors,
)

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
HALF, DEEP = (FRAME.model_copy(update={"depths": [depth]}) for depth in FRAME.depths)


class Sentence:
    def __init__(
        self,
        text: str,
        encoder: Encoder,
        model: LanguageModel,
        find_orders: Callable[["Sentence"], list[int]] = lambda _: [],
    ) -> None:
        self.text, self._encoder, self.model = text, encoder, model
        self._find_orders = find_orders

    def part(self, text: str) -> "Sentence":
        return self if text == self.text else Sentence(text, self._encoder, self.model)

    @cached_property
    def encoded(self) -> TokenStates:
        return self._encoder.encode_tokens(self.text)

    @cached_property
    def orders(self) -> list[int]:
        """Where each order within it begins. A part is not searched again."""
        return self._find_orders(self)

    @cached_property
    def probed(self) -> TokenStates:
        """To half the model's depth. Raises Unavailable or Busy without the model."""
        request = TokenProbeRequest(**vars(HALF), token_depths=TOKEN_DEPTHS, texts=[self.text])
        return self.model.probe_tokens(request)[0]

    @cached_property
    def probed_deep(self) -> Vectors:
        """Right after `probed`, the model only takes that pass further."""
        state: Vectors = self.model.probe(DEEP, [self.text])[0]
        return state

    @property
    def was_probed(self) -> bool:
        return "probed" in vars(self)
