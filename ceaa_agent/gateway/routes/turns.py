"""Talking to the agent."""

from collections.abc import AsyncIterator

from fastapi import APIRouter, Request, Response

from ceaa_agent.gateway import pictures, sse
from ceaa_agent.gateway.access import name_of
from ceaa_agent.gateway.link import link_of
from ceaa_agent.gateway.refusals import Json
from ceaa_agent.gateway.shapes import Begun, Done, TaskCancel, TurnAddress, TurnReply, TurnRequest
from ceaa_agent.gateway.turns import Updates, final_reply
from ceaa_agent.model.turn import Reply, task_cancellation

router = APIRouter(tags=["turns"])


@router.post("/turns", response_model=TurnReply, responses={200: {"content": {sse.MEDIA_TYPE: {}}}})
async def take_turn(body: TurnRequest, request: Request) -> Response:
    """Answers whole, or as `chunk` events and one `reply` event. Disconnecting cancels it."""
    said = body.utterance(request.state.caller)
    if body.image:
        await pictures.show(link_of(request).client, said, body.image)
    if body.detach:
        await link_of(request).detach(said)
        return Json(Begun(request_id=said.request_id).model_dump(exclude_none=True), 202)
    updates = await link_of(request).begin(said, request)
    if body.stream or wants_events(request):
        return sse.respond(turn_events(updates))
    return Json((await final_reply(updates)).to_json())


def wants_events(request: Request) -> bool:
    return request.headers.get("accept", "").startswith(sse.MEDIA_TYPE)


async def turn_events(updates: Updates, **more: str) -> AsyncIterator[bytes]:
    while not isinstance(update := await sse.next_or_none(updates), Reply):
        yield sse.event(update, "chunk") if update else sse.KEEP_ALIVE
    yield sse.event(update.to_json() | more, "reply")


@router.post("/turns/cancel", status_code=202)
async def cancel_turn(body: TurnAddress, request: Request) -> Done:
    """Cancels the turn with this `request_id` or, without one, all open turns of the session."""
    link, address = link_of(request), body.address(request.state.caller)
    link.require("action_dispatch")
    link.turns.cancel(**address)
    return Done()


@router.post("/tasks/{task_id}/cancel", response_model=TurnReply)
async def cancel_task(task_id: str, body: TaskCancel, request: Request) -> Response:
    """Ends it at once, whether it acts, waits or is scheduled. The reply says who did that."""
    caller = request.state.caller
    by = caller.tied_to or name_of(body.by) or "the operator"
    call = task_cancellation(task_id, by=by, **body.address(caller))
    return Json((await final_reply(await link_of(request).begin(call, request))).to_json())
