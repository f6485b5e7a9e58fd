"""Reading, rolling back and forgetting one user's memories."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel

from ceaa_agent.gateway.link import link_of
from ceaa_agent.gateway.refusals import Refusal
from ceaa_agent.gateway.shapes import Forgotten, Rollback
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.memory import Memory, MemoryResponse, MemoryType, Operation

router = APIRouter(prefix="/memories", tags=["memories"])


class Memories(BaseModel):
    memories: list[Memory]


def _manage(request: Request, operation: Operation, user: str, **fields: Any) -> MemoryResponse:
    return link_of(request).client.memory(operation, user=request.state.caller.user(user), **fields)


def _versions(request: Request, user: str, memory_id: str) -> list[Memory]:
    try:
        return _manage(request, Operation.HISTORY, user, memory_id=memory_id).memories
    except BadInput as error:
        raise Refusal(404, str(error)) from error


@router.get("")
def list_memories(
    request: Request,
    user: str = "",
    query: Annotated[str, Query(max_length=4000)] = "",
    type: MemoryType | None = None,
    offset: Annotated[int, Query(ge=0)] = 0,
    limit: Annotated[int, Query(ge=1, le=1000)] = 100,
) -> Memories:
    """The user's current memories, newest first or, with `query`, best match first."""
    user = request.state.caller.user(user)
    if not query.strip():
        page = {"name": type.value if type else "", "offset": offset, "limit": limit}
        return Memories(memories=_manage(request, Operation.LIST, user, **page).memories)
    # A search also finds what others shared, which is not this user's to manage.
    found = _manage(request, Operation.SEARCH, user, text=query, limit=offset + limit).memories
    return Memories(
        memories=[m for m in found[offset:] if m.user == user and type in (None, m.type)]
    )


@router.delete("")
def forget_all(request: Request, user: str = "", all: bool = False) -> Forgotten:
    """Erases all that is stored of the user. It needs `all=true`."""
    if not all:
        raise BadInput("Name a memory, or pass all=true to erase all that the user has stored.")
    return Forgotten(count=_manage(request, Operation.FORGET_ALL, user).count)


@router.get("/{memory_id}/versions")
def list_versions(memory_id: str, request: Request, user: str = "") -> Memories:
    """Oldest first."""
    return Memories(memories=_versions(request, user, memory_id))


@router.post("/{memory_id}/rollback")
def roll_back(memory_id: str, body: Rollback, request: Request) -> Memory:
    """Makes an earlier version current again, as a new version."""
    user = body.user
    _versions(request, user, memory_id)
    done = _manage(request, Operation.ROLL_BACK, user, memory_id=memory_id, version=body.version)
    return done.memories[0]


@router.delete("/{memory_id}")
def forget(memory_id: str, request: Request, user: str = "") -> Forgotten:
    """Erases every version, and the turns that hold it."""
    _versions(request, user, memory_id)
    return Forgotten(count=_manage(request, Operation.FORGET, user, memory_id=memory_id).count)
