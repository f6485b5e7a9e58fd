"""Server-sent events."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any, TypeVar

from pydantic_core import to_json
from starlette.responses import StreamingResponse

T = TypeVar("T")
MEDIA_TYPE = "text/event-stream"
KEEP_ALIVE = b": still here\n\n"
KEEP_ALIVE_S = 15.0


def event(data: Any, name: str = "") -> bytes:
    """JSON has no raw line ends, so no text can pose as an event."""
    heading = f"event: {name}\n" if name else ""
    return heading.encode() + b"data: " + to_json(data, inf_nan_mode="null") + b"\n\n"


async def next_or_none(queue: "asyncio.Queue[T]") -> T | None:
    """None after a silence, so that the caller can show the client that it is alive."""
    try:
        return await asyncio.wait_for(queue.get(), KEEP_ALIVE_S)
    except asyncio.TimeoutError:
        return None


def respond(events: AsyncIterator[bytes]) -> StreamingResponse:
    return StreamingResponse(events, media_type=MEDIA_TYPE, headers={"X-Accel-Buffering": "no"})
