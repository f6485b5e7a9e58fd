"""The part of OpenAI's API that chat clients and engine plug-ins use."""

from typing import Any

from fastapi import APIRouter, Request, Response

from ceaa_agent.gateway import pictures, sse
from ceaa_agent.gateway.background_prompts import answer_to_background_prompt
from ceaa_agent.gateway.completions import MODEL, Completion, CompletionRequest, raise_if_not_begun
from ceaa_agent.gateway.link import link_of
from ceaa_agent.gateway.refusals import Json
from ceaa_agent.gateway.turns import Updates, final_reply
from ceaa_agent.model.turn import Reply

router = APIRouter(tags=["OpenAI"])


@router.post("/chat/completions", responses={200: {"content": {sse.MEDIA_TYPE: {}}}})
async def complete_chat(body: CompletionRequest, request: Request) -> Response:
    """One turn, from the last message. `user` selects the memory; `ceaa` holds the whole reply."""
    said, updates = body.utterance(request.state.caller), Updates()
    if reply := answer_to_background_prompt(said.text):
        updates.put_nowait(reply)
    else:
        await pictures.show_inline_attachment(link_of(request).client, said)
        updates = await link_of(request).begin(said, request)
    if not body.stream:
        reply = await final_reply(updates)
        raise_if_not_begun(reply)
        return Json(Completion(body).whole(reply))
    first = await sse.next_or_none(updates)  # the status line can still tell of a refusal
    if isinstance(first, Reply):
        raise_if_not_begun(first)
    return sse.respond(Completion(body).events(first, updates))


@router.post("/users/{name}/chat/completions", responses={200: {"content": {sse.MEDIA_TYPE: {}}}})
async def complete_chat_as(name: str, body: CompletionRequest, request: Request) -> Response:
    """For clients that send the conversation's id as `user`, as Home Assistant does."""
    address = {"user": name, "session": body.session or body.user}
    return await complete_chat(body.model_copy(update=address), request)


@router.get("/users/{name}/models")
async def list_models_as(name: str) -> dict[str, Any]:
    return await list_models()


@router.get("/models")
async def list_models() -> dict[str, Any]:
    return {"object": "list", "data": [await read_model(MODEL)]}


@router.get("/models/{model:path}")
async def read_model(model: str) -> dict[str, Any]:
    """Every name means the agent."""
    return {"id": model, "object": "model", "created": 0, "owned_by": "ceaa_agent"}
