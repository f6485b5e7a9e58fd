"""What the agent is thinking, and how its nodes are."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel

from ceaa_agent.gateway.link import link_of
from ceaa_agent.gateway.shapes import AgentHealth, Identity, TurnTrace
from ceaa_agent.model.action import Task

router = APIRouter(tags=["insight"])


class TurnTraces(BaseModel):
    traces: list[TurnTrace]


class Tasks(BaseModel):
    tasks: list[Task]


@router.get("/traces")
def list_traces(
    request: Request,
    user: str = "",
    turn_id: str = "",
    limit: Annotated[int, Query(ge=1, le=500)] = 20,
) -> TurnTraces:
    """Newest first, of every user unless one is named. A trace is stored just after its reply."""
    user = request.state.caller.user(user, otherwise="")
    found = link_of(request).client.traces(user=user, turn_id=turn_id, limit=limit)
    return TurnTraces(traces=[TurnTrace.of(trace) for trace in found])


@router.get("/tasks")
def list_tasks(request: Request, user: str = "") -> Tasks:
    """The user's latest tasks, newest first. One in `needs_confirmation` waits for a yes."""
    return Tasks(tasks=link_of(request).client.tasks(request.state.caller.user(user)))


@router.get("/health")
async def read_health(request: Request) -> AgentHealth:
    """Each node's latest diagnostics."""
    nodes = link_of(request).client.health()
    well = all(node.level == "ok" for node in nodes.values())
    return AgentHealth(status="ok" if well else "degraded", nodes=nodes)


@router.get("/identity")
async def read_identity(request: Request) -> Identity:
    """Whom the token is tied to."""
    return Identity(user=request.state.caller.tied_to)
