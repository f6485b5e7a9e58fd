"""What a body or a scene tells the agent, and is told."""

import base64
from collections.abc import AsyncIterator

from fastapi import APIRouter, Request, Response

from ceaa_agent.gateway import sse
from ceaa_agent.gateway.events import END
from ceaa_agent.gateway.link import link_of
from ceaa_agent.gateway.refusals import Refusal
from ceaa_agent.gateway.shapes import CameraView, Done, Kept, NewObservation, ResultReport
from ceaa_agent.model.action import ActionResult
from ceaa_agent.model.world import Observations
from ceaa_agent.ros import wiring

router = APIRouter(tags=["world"])


@router.post("/observations", response_model_exclude_none=True)
def observe(body: NewObservation, request: Request) -> Kept:
    """Answers once the blackboard has it. With no `user`, it is the token's or visible to all."""
    body.user = request.state.caller.user(body.user, otherwise="")
    return Kept(warning=link_of(request).client.observe(body) or None)


@router.get("/blackboard")
def read_blackboard(
    request: Request, user: str = "", entity: str = "", type: str = ""
) -> Observations:
    """The newest observations that this user may see."""
    user = request.state.caller.user(user)
    found = link_of(request).client.blackboard(user=user, entity=entity, type=type)
    return Observations(observations=found)


@router.get("/camera")
def read_camera(request: Request) -> CameraView:
    """The frame that was last looked at, with what was detected in it."""
    if request.state.caller.tied_to:
        raise Refusal(403, "The camera shows other people, so this token may not see it.")
    seen = link_of(request).client.look(preview=True)
    return CameraView(jpeg=base64.b64encode(seen.jpeg).decode(), detections=seen.detections)


@router.get("/events", response_class=Response, responses={200: {"content": {sse.MEDIA_TYPE: {}}}})
async def follow_events(request: Request, user: str = "") -> Response:
    """`ready`, then `behaviour`, `action_request`, `action_cancel` and `notice` events."""
    listening = link_of(request).events.listen(request.state.caller, user)
    queue = request.state.held.enter_context(listening)

    async def events() -> AsyncIterator[bytes]:
        while (encoded := await sse.next_or_none(queue)) != END:
            yield encoded or sse.KEEP_ALIVE

    return sse.respond(events())


@router.post("/actions/{action_id}/results", status_code=202)
async def report_result(action_id: str, body: ResultReport, request: Request) -> Done:
    """Acknowledges an `action_request`, reports its progress, or ends it."""
    link, tied_to = link_of(request), request.state.caller.tied_to
    # Other callers may also answer an action that began before this process did.
    if tied_to and link.events.owner_of(action_id) != tied_to:
        raise Refusal(404, f"The user {tied_to!r} has no such running action.")
    link.client.publish(wiring.ACTION_RESULT, ActionResult(action_id=action_id, **dict(body)))
    return Done()
