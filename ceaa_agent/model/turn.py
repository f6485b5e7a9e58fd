"""Turns and replies. Each type mirrors the message of its name, which documents its fields."""

from enum import Enum
from typing import Any

from pydantic import BaseModel

from ceaa_agent.model.documents import heading_of
from ceaa_agent.model.memory import Memory
from ceaa_agent.model.values import Attachment, Extensible, Slot

DEFAULT_NAME = "default"
# In the extras of a reply that asks, and of its task. An utterance may give the id back.
QUESTION_ID, QUESTION_EXPIRES = "question_id", "question_expires"
# In the extras of a task that waits for a time or a condition, and of the percept that runs it.
SCHEDULED = "scheduled"
# In the extras of an utterance: the id of its user's task that it cancels, whatever its text.
CANCEL_TASK = "cancel_task"
CANCELLED_BY = "cancelled_by"  # goes with it, if that is someone else
# In the extras of an utterance: the id of its user's task that it resumes, whatever its text.
RESUME_TASK = "resume_task"
# In the extras of a chunk: its turn waits in the queue.
WAITING = "waiting"
# In the extras of a percept: it was spoken, and nobody has said by whom.
UNIDENTIFIED = "unidentified"
# In the extras of a reply or a chunk that holds a secret: the text for anyone who may overhear.
MASKED_TEXT = "masked_text"


class Kind(str, Enum):
    CHAT = "chat"
    REMEMBER = "remember"
    RECALL = "recall"
    FORGET = "forget"
    SERVICE = "service"
    CONTROL = "control"
    NOTICE = "notice"


class Status(str, Enum):
    OK = "ok"
    UNKNOWN = "unknown"
    NEEDS_INPUT = "needs_input"
    NEEDS_CONFIRMATION = "needs_confirmation"
    CANCELLED = "cancelled"
    BUSY = "busy"
    REJECTED = "rejected"
    UNAVAILABLE = "unavailable"
    FAILED = "failed"


class Origin(str, Enum):
    USER = "user"
    STOP = "stop"
    EVENT = "event"
    GOAL = "goal"


class Utterance(Extensible):
    text: str
    stamp: float = 0.0
    request_id: str = ""
    user: str = DEFAULT_NAME
    session: str = DEFAULT_NAME
    attachments: list[Attachment] = []

    def answering(self, question_id: str) -> "Utterance":
        """Names the question that this answers. An empty id leaves it to the one asked last."""
        named = {QUESTION_ID: question_id} if question_id else {}
        return self.model_copy(update={"extras": self.extras | named})


def task_cancellation(task_id: str, *, by: str, **address: Any) -> Utterance:
    return Utterance(text="", extras={CANCEL_TASK: task_id, CANCELLED_BY: by}, **address)


class Addressed(Extensible):
    """What every message about a turn repeats."""

    stamp: float = 0.0
    turn_id: str = ""
    request_id: str = ""
    user: str = DEFAULT_NAME
    session: str = DEFAULT_NAME

    def address(self) -> dict[str, Any]:
        return self.model_dump(include={"turn_id", "request_id", "user", "session"})


class Percept(Addressed):
    origin: Origin = Origin.USER
    text: str = ""
    attachments: list[Attachment] = []
    problem: str = ""
    rule: str = ""
    entity: str = ""
    received: float = 0.0

    @property
    def unprompted(self) -> bool:
        return self.origin in (Origin.EVENT, Origin.GOAL)

    @property
    def is_scheduled(self) -> bool:
        return self.origin is Origin.GOAL and SCHEDULED in self.extras

    @property
    def is_unidentified(self) -> bool:
        return UNIDENTIFIED in self.extras

    @property
    def task_to_cancel(self) -> str:
        """With one, it is a control call and no part of the conversation."""
        return self.extras.get(CANCEL_TASK, "")


class Reply(Addressed):
    kind: Kind = Kind.CHAT
    status: Status = Status.OK
    text: str = ""
    route: str = ""
    slots: list[Slot] = []
    evidence: list[Memory] = []
    decided_by: str = ""
    confidence: float = 0.0
    latency_ms: float = 0.0
    task_id: str = ""
    attachments: list[Attachment] = []

    @property
    def has_forgotten(self) -> bool:
        """Unlike a question about forgetting, it quotes nothing."""
        return self.kind is Kind.FORGET and self.status is Status.OK

    def to_json(self) -> dict[str, Any]:
        """The form that `ceaa chat --json` and the gateway give."""
        fields = self.model_dump(mode="json")
        fields["slots"] = {slot.name: slot.value for slot in self.slots}
        fields["slot_sources"] = {
            slot.name: {"source": slot.source, "level": slot.level.value} for slot in self.slots
        }
        cited = {"id", "version", "type", "text", "turn_id", "stamp", "name"}
        fields["evidence"] = [
            one.model_dump(mode="json", include=cited) | {"context": heading_of(one)}
            for one in self.evidence
        ]
        return fields


class ChunkType(str, Enum):
    TEXT = "text"
    PROGRESS = "progress"


class ReplyChunk(Addressed):
    index: int = 0
    type: ChunkType = ChunkType.TEXT
    text: str = ""


def overheard(message: Reply | ReplyChunk) -> str:
    return message.extras.get(MASKED_TEXT, message.text)


class Cancel(Addressed):
    action_id: str = ""


class Exchange(Extensible):
    turn: Percept
    reply: Reply


class RouteRequest(BaseModel):
    text: str
    method: str = ""


class RouteAnswer(Extensible):
    route: str = ""
    label: str = ""
    confidence: float = 0.0
    decided_by: str = ""
    latency_ms: float = 0.0
