"""What the agent is thinking, and how its nodes are."""

import time
from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field

from ceaa_agent.gateway.link import link_of
from ceaa_agent.gateway.live import LiveTurn
from ceaa_agent.gateway.shapes import AgentHealth, Identity, TurnTrace
from ceaa_agent.gateway.zone import device_zone
from ceaa_agent.model.action import Behaviour, Task
from ceaa_agent.model.reading import Reading
from ceaa_agent.model.trace import BEFORE, SESSION, TROUBLE

router = APIRouter(tags=["insight"])


class TurnTraces(BaseModel):
    traces: list[TurnTrace]


class Tasks(BaseModel):
    tasks: list[Task]


class Now(BaseModel):
    time: float = Field(description="The device's, in Unix seconds.")
    agent_time: float = Field(description="The ROS clock, which stamps tasks and questions.")
    zone: str = Field(description="The device's time zone, such as Europe/Oslo, if it is known.")
    epoch: str = Field(description="It changes when anything is erased: drop what you show.")
    turns: list[LiveTurn]
    behaviour: Behaviour | None
    health: AgentHealth


@router.get("/live")
async def read_live(request: Request, user: str = "") -> Now:
    """The open turns that the caller may see, and the user's that ended in the last minute."""
    live, caller, health = link_of(request).live, request.state.caller, await read_health(request)
    if health.nodes["action_dispatch"].values.get("open_turns") == "0":
        live.none_is_open()
    user = caller.user(user)
    return Now(
        time=time.time(),
        agent_time=live.agent_time or time.time(),
        zone=device_zone(),
        epoch=live.epoch,
        turns=live.turns(user, others_too=not caller.tied_to),
        behaviour=live.behaviour(user),
        health=health,
    )


@router.get("/queue")
def list_queue(request: Request, user: str = "") -> Tasks:
    """Tasks that act, wait for their turn or are scheduled: of every user unless one is named."""
    user = request.state.caller.user(user, otherwise="")
    return Tasks(tasks=[one for one in link_of(request).client.queue() if user in ("", one.user)])


@router.get("/traces")
def list_traces(
    request: Request,
    user: str = "",
    turn_id: str = "",
    limit: Annotated[int, Query(ge=1, le=500)] = 20,
    session: str = "",
    before: Annotated[str, Query(description="A turn id, for the next page.")] = "",
    trouble: Annotated[bool, Query(description="Only doubted, refused or corrected.")] = False,
    notices: Annotated[bool, Query(description="Also every notice that the user heard.")] = False,
) -> TurnTraces:
    """Newest first, of every user unless one is named. A trace is stored just after its reply."""
    user = request.state.caller.user(user, otherwise="")
    only = {key: value for key, value in {SESSION: session, BEFORE: before}.items() if value}
    only |= {key: "true" for key, is_on in {TROUBLE: trouble, "notices": notices}.items() if is_on}
    found = link_of(request).client.traces(user=user, turn_id=turn_id, limit=limit, only=only)
    traces = [TurnTrace.of(trace) for trace in found]
    for trace in traces:
        if user not in ("", trace.reply.user):  # of a public notice, only the reply is public
            trace.text, trace.steps, trace.reading = "", [], Reading()
    return TurnTraces(traces=traces)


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
