"""The JSON that routes take and give, which is also what the OpenAPI description shows."""

import json
from typing import Any, Literal

from pydantic import BaseModel, Field, field_validator

from ceaa_agent.gateway.access import Caller, name_of
from ceaa_agent.model.action import Outcome
from ceaa_agent.model.masking import MASK
from ceaa_agent.model.memory import MemoryType
from ceaa_agent.model.presence import Health
from ceaa_agent.model.reading import Reading
from ceaa_agent.model.sight import Detection
from ceaa_agent.model.trace import Trace, TraceStep
from ceaa_agent.model.turn import DEFAULT_NAME, RESUME_TASK, Addressed, Kind, Status, Utterance
from ceaa_agent.model.values import Attachment
from ceaa_agent.model.world import Observation


class TurnAddress(BaseModel):
    user: str = Field("", description="Whose memory is used. Empty is the token's, or default.")
    session: str = Field("", description="Names the conversation. Empty means default.")
    request_id: str = Field("", description="Chosen by the client. A repeat is not run again.")

    def address(self, caller: Caller) -> dict[str, Any]:
        session = name_of(self.session) or DEFAULT_NAME
        return {"user": caller.user(self.user), "session": session, "request_id": self.request_id}


class TurnRequest(TurnAddress):
    text: str
    attachments: list[Attachment] = []
    image: str = Field("", description="A picture that the turn is about, as a base64 data URL.")
    question_id: str = Field("", description="The question that this answers; stale is rejected.")
    resume_task: str = Field("", description="A stopped task to resume. The text is then not read.")
    stream: bool = Field(False, description="Answer with server-sent events.")
    detach: bool = Field(False, description="Answer 202 at once. The turn then shows in /v1/live.")

    def utterance(self, caller: Caller) -> Utterance:
        said = Utterance(text=self.text, attachments=self.attachments, **self.address(caller))
        if self.resume_task:
            said.extras[RESUME_TASK] = self.resume_task
        return said.answering(self.question_id)


class CameraView(BaseModel):
    jpeg: str = Field(description="In base64.")
    detections: list[Detection]


class TaskCancel(TurnAddress):
    by: str = Field("", description="Who cancels it, unless the token is tied to a user.")


class Evidence(BaseModel):
    id: str
    version: int
    type: MemoryType
    text: str
    turn_id: str
    stamp: float
    name: str = Field(description="For a passage, its document.")
    context: str = Field(description="For a passage, its headings.")


class TurnReply(Addressed):
    """The form of `ceaa chat --json`."""

    kind: Kind
    status: Status
    text: str
    route: str
    slots: dict[str, bool | int | float | str]
    slot_sources: dict[str, dict[str, str]]
    evidence: list[Evidence]
    decided_by: str
    confidence: float
    latency_ms: float
    task_id: str
    attachments: list[Attachment]


class TurnTrace(BaseModel):
    stamp: float
    began: float = Field(description="Unix seconds on the device, also in a simulation.")
    text: str
    reply: TurnReply
    steps: list[TraceStep]
    extras: dict[str, str]
    reading: Reading
    time_by_stage: dict[str, float] = Field(description="Milliseconds.")

    @classmethod
    def of(cls, trace: Trace) -> "TurnTrace":
        derived = {"reply": trace.reply.to_json(), "time_by_stage": trace.time_by_stage()}
        began = min((step.started for step in trace.steps if step.started), default=trace.stamp)
        reading = Reading.in_trace(trace)
        if MASK in trace.text:  # it has moved the words
            reading.steps = []
        return cls.model_validate(dict(trace) | derived | {"began": began, "reading": reading})


class NewObservation(Observation):
    stamp: float = Field(0.0, ge=0, allow_inf_nan=False, description="Unix seconds; 0 is now.")


class ResultReport(BaseModel):
    status: Outcome
    text: str = Field("", description="Told to the user.")
    values: dict[str, str] = Field({}, description="Later steps take missing slots from these.")
    attachments: list[Attachment] = []

    @field_validator("values", mode="before")
    @classmethod
    def _written_as_json(cls, given: Any) -> Any:
        if isinstance(given, dict):
            return {k: v if isinstance(v, str) else json.dumps(v) for k, v in given.items()}
        return given


class Rollback(BaseModel):
    user: str = ""
    version: int = Field(0, ge=0, description="Zero means the one before the current.")


class Done(BaseModel):
    status: Literal["ok"] = "ok"


class Begun(Done):
    request_id: str
    heard: str | None = None


class Kept(Done):
    warning: str | None = None  # if a clock seems wrong


class Forgotten(Done):
    count: int


class Identity(BaseModel):
    user: str = Field(description="The token's one user. Empty if it reaches all.")


class AgentHealth(BaseModel):
    status: Literal["ok", "degraded"]
    nodes: dict[str, Health]


class Problem(BaseModel):
    status: Status
    text: str
    error: dict[Literal["type", "message"], str]
