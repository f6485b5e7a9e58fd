"""What is asked of the language model and the sentence encoder, and what they give back."""

from collections.abc import Callable, Sequence
from threading import Event
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, Field

Vectors = NDArray[np.float32]


class ChatMessage(BaseModel):
    role: str
    content: str


class Prompt(BaseModel):
    messages: list[ChatMessage]
    cache_key: str = ""
    owner: str = ""
    json_schema: str = ""
    max_tokens: int = 0
    background: bool = False


def conversation_key(user: str, session: str, route: str = "") -> str:
    """The cache key of a conversation's chat, or of its requests to one route."""
    return repr((user, session, route))


class Completion(BaseModel):
    text: str = ""
    cancelled: bool = False
    truncated: bool = False
    prompt_tokens: int = 0
    cached_tokens: int = 0
    generated_tokens: int = 0
    queue_ms: float = 0.0
    prompt_ms: float = 0.0
    generation_ms: float = 0.0


class ProbeFrame(BaseModel):
    """What stands around a text when the model's hidden state is read."""

    prefix: str
    cue: str
    depths: list[float]
    for_routing: bool = False
    fitting: bool = Field(False, repr=False)  # the repr keys the cache of states

    def for_fitting(self) -> "ProbeFrame":
        return self.model_copy(update={"fitting": True})


class ProbeRequest(ProbeFrame):
    texts: list[str]


class TokenProbeRequest(ProbeRequest):
    token_depths: list[float]


class TokenStates(NamedTuple):
    """All that one pass over a text gives."""

    whole: Vectors  # what `encode` or `probe` gives for the text
    tokens: Vectors  # one row for each token
    spans: NDArray[np.int64]  # each token's first character, and the one after its last


class LanguageModel(Protocol):
    def identity(self) -> str:
        """Changes whenever `probe` would give other vectors. Raises Unavailable."""

    def probe(self, frame: ProbeFrame, texts: Sequence[str]) -> Vectors:
        """One row of hidden state for each text."""

    def probe_tokens(self, request: TokenProbeRequest) -> list[TokenStates]: ...

    def generate(
        self,
        prompt: Prompt,
        on_text: Callable[[str], None] | None = None,
        cancel: Event | None = None,
    ) -> Completion: ...

    def prepare(self, prompt: Prompt) -> None:
        """Begins to read all but the last message's content, and returns at once."""


class Encoder(Protocol):
    identity: str

    def encode(self, texts: Sequence[str]) -> Vectors:
        """One unit vector for each text."""

    def encode_tokens(self, text: str) -> TokenStates: ...

    def reads_script(self, text: str) -> bool:
        """False for text in a script that the encoder does not know."""

    def can_read(self, text: str) -> bool:
        """False for text in a language or script that the encoder does not know."""
