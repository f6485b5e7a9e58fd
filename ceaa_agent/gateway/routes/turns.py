"""Talking to the agent."""

from collections.abc import AsyncIterator

from fastapi import APIRouter, Request, Response

from ceaa_agent.gateway import sse
from ceaa_agent.gateway.link import link_of
from ceaa_agent.gateway.refusals import Json
from ceaa_agent.gateway.shapes import Done, TurnAddress, TurnReply, TurnRequest
from ceaa_agent.gateway.turns import Updates, final_reply
from ceaa_agent.model.turn import Reply

router = APIRouter(tags=["turns"])


@router.post("/turns", response_model=TurnReply, responses={200: {"content": {sse.MEDIA_TYPE: {}}}})
async def take_turn(body: TurnRequest, request: Request) -> Response:
    """Answers whole, or as `chunk` events and one `reply` event. Disconnecting cancels it."""
    updates = await link_of(request).begin(body.utterance(request.state.caller), request)
    if body.stream or request.headers.get("accept", "").startswith(sse.MEDIA_TYPE):
        return sse.respond(_events(updates))
    return Json((await final_reply(updates)).to_json())


async def _events(updates: Updates) -> AsyncIterator[bytes]:
    while not isinstance(update := await sse.next_or_none(updates), Reply):
        yield sse.event(update, "chunk") if update else sse.KEEP_ALIVE
    yield sse.event(update.to_json(), "reply")


@router.post("/turns/cancel", status_code=202)
async def cancel_turn(body: TurnAddress, request: Request) -> Done:
    """Cancels the turn with this `request_id` or, without one, all open turns of the session."""
    link_of(request).turns.cancel(**body.address(request.state.caller))
    return Done()
