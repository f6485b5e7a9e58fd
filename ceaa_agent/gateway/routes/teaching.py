"""Building an agent: what it is, how it reads a sentence, and corrections."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, Field

from ceaa_agent.gateway.link import link_of
from ceaa_agent.gateway.refusals import Refusal
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.marks import Mark, read_marks, write_marks
from ceaa_agent.model.reading import ValueRead
from ceaa_agent.model.teaching import KINDS, AgentOutline, Correction, Taught

router = APIRouter(tags=["teaching"])


def _may_teach(request: Request) -> None:
    if request.state.caller.tied_to:
        raise Refusal(403, "Only a token that reaches every user may teach the agent.")


Teacher = Annotated[None, Depends(_may_teach)]


class Sentence(BaseModel):
    text: str
    user: str = ""


class NewCorrection(Sentence):
    route: str = ""
    kind: str = Field("", description=f"In place of a route: {', '.join(KINDS)}.")
    values: list[ValueRead] = []
    turn_id: str = ""

    def example(self) -> str:
        marks = tuple(sorted(Mark(value.start, value.end, value.slot) for value in self.values))
        example = write_marks(self.text, marks)
        if read_marks(example, [mark.name for mark in marks]) != (self.text, marks, ()):
            raise BadInput("Values must be words of the text, apart, and without square brackets.")
        return example


class Corrections(BaseModel):
    corrections: list[Correction]


@router.get("/agent", response_model_exclude={"file"})
def describe_agent(request: Request, user: str = "") -> AgentOutline:
    """A route that this user may not ask for has a `refusal` among its extras."""
    return link_of(request).client.describe(request.state.caller.user(user))


@router.post("/understand")
def understand(body: Sentence, request: Request) -> dict[str, Any]:
    """As `ceaa understand --json`. Nothing is run or stored."""
    user = request.state.caller.user(body.user)
    return link_of(request).client.understand(body.text, user=user).to_json()


@router.get("/corrections")
def list_corrections(request: Request, _: Teacher) -> Corrections:
    """Of all users, oldest first."""
    return Corrections(corrections=link_of(request).client.corrections())


@router.post("/corrections")
def add_correction(body: NewCorrection, request: Request, _: Teacher) -> Taught:
    """Answers once the agent has learned it, with what that changed among its other examples."""
    user = request.state.caller.user(body.user)
    return link_of(request).client.correct(
        body.example(), route=body.route, kind=body.kind, user=user, turn_id=body.turn_id
    )


@router.delete("/corrections/{correction_id}")
def remove_correction(correction_id: str, request: Request, _: Teacher) -> Taught:
    client = link_of(request).client
    if correction_id not in [one.id for one in client.corrections()]:
        raise Refusal(404, f"There is no correction {correction_id!r}.")
    return client.remove_corrections([correction_id])


@router.post("/agent/reload")
def reload_agent(request: Request, _: Teacher) -> Taught:
    """Reads the agent file again. A bad one is refused, and the old one stays."""
    return link_of(request).client.reload()
