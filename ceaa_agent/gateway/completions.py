"""Translates between OpenAI's chat completions and turns."""

import time
import uuid
from collections.abc import AsyncIterator
from typing import Any

from pydantic import BaseModel, Field, model_validator

from ceaa_agent.gateway import sse
from ceaa_agent.gateway.access import Caller
from ceaa_agent.gateway.shapes import TurnAddress
from ceaa_agent.gateway.turns import Updates
from ceaa_agent.model.errors import BadInput, Busy
from ceaa_agent.model.turn import ChunkType, Reply, ReplyChunk, Status, Utterance
from ceaa_agent.model.values import Attachment

MODEL = "ceaa"
# Some clients fail without these. The real counts are in the turn's trace.
_USAGE = {"prompt_tokens": 0, "completion_tokens": 0, "total_tokens": 0}


class ImageUrl(BaseModel):
    url: str


class Part(BaseModel):
    text: str = ""
    image_url: ImageUrl | None = None


class Message(BaseModel):
    role: str
    content: str | list[Part] | None = None


class StreamOptions(BaseModel):
    include_usage: bool = False


class CompletionRequest(TurnAddress):
    model: str = Field(MODEL, description="Any name is accepted and echoed.")
    messages: list[Message] = Field(min_length=1, description="Only the last is read.")
    stream: bool = False
    stream_options: StreamOptions = StreamOptions()
    safety_identifier: str | None = Field(None, description="Stands for `user`, if that is empty.")

    @model_validator(mode="after")
    def _user_by_its_newer_name(self) -> "CompletionRequest":
        self.user = self.user or self.safety_identifier or ""
        return self

    def utterance(self, caller: Caller) -> Utterance:
        """The agent keeps its own persona and transcript, so earlier messages are passed over."""
        spoken = [m for m in self.messages if m.role not in ("system", "developer")]
        # Taking an earlier user message instead would act on it a second time.
        if not spoken or spoken[-1].role != "user":
            raise BadInput("The last message must have the role user.")
        content = spoken[-1].content
        parts = content if isinstance(content, list) else [Part(text=content or "")]
        return Utterance(
            text="\n".join(part.text for part in parts if part.text),
            attachments=[Attachment(uri=part.image_url.url) for part in parts if part.image_url],
            **self.address(caller),
        )


def raise_if_not_begun(reply: Reply) -> None:
    """Other failures are told as text: clients retry on an error, which could act twice."""
    if reply.status in (Status.BUSY, Status.REJECTED):
        raise (Busy if reply.status is Status.BUSY else BadInput)(reply.text)


class Completion:
    def __init__(self, request: CompletionRequest) -> None:
        self._with_usage = request.stream_options.include_usage
        self._head = {
            "id": f"chatcmpl-{uuid.uuid4().hex}",
            "created": int(time.time()),
            "model": request.model,
        }

    def whole(self, reply: Reply) -> dict[str, Any]:
        message = {"role": "assistant", "content": reply.text}
        return self._head | {
            "object": "chat.completion",
            "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
            "usage": _USAGE,
            "ceaa": reply.to_json(),
        }

    async def events(
        self, update: ReplyChunk | Reply | None, updates: Updates
    ) -> AsyncIterator[bytes]:
        """Deltas cannot be taken back, so white space at the edges waits for what follows it."""
        yield self._delta({"role": "assistant", "content": ""})
        heard = sent = ""
        while not isinstance(update, Reply):
            heard += update.text if update and update.type is ChunkType.TEXT else ""
            fresh, sent = heard.strip()[len(sent) :], heard.strip()
            yield self._delta({"content": fresh}) if fresh else sse.KEEP_ALIVE
            update = await sse.next_or_none(updates)
        continues = update.text.startswith(sent)
        if rest := update.text[len(sent) :] if continues else f"\n\n{update.text}":
            yield self._delta({"content": rest})
        yield self._delta({}, "stop", ceaa=update.to_json())
        if self._with_usage:
            yield self._chunk(choices=[], usage=_USAGE)
        yield b"data: [DONE]\n\n"

    def _delta(self, delta: dict[str, str], finish: str | None = None, **more: Any) -> bytes:
        return self._chunk(choices=[{"index": 0, "delta": delta, "finish_reason": finish}], **more)

    def _chunk(self, **fields: Any) -> bytes:
        return sse.event(self._head | {"object": "chat.completion.chunk", **fields})
