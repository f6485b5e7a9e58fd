"""What Think needs of the other nodes. The types mirror the services that carry them."""

from enum import Enum
from typing import Protocol

from pydantic import BaseModel

from ceaa_agent.model.action import ActionRequest, ActionResult, Task
from ceaa_agent.model.language_model import ChatMessage
from ceaa_agent.model.memory import Memory
from ceaa_agent.model.trace import TraceStep
from ceaa_agent.model.turn import Exchange, Percept, Reply, Status
from ceaa_agent.model.values import Extensible
from ceaa_agent.model.world import BlackboardQuery, Observation

ALL_SCHEDULED = "all_scheduled"  # in the extras of a turn. GetContext.srv describes it.
ALL_QUEUED = "all_queued"  # likewise
DOCUMENTED = "documented"  # in the extras of a context. GetContext.srv describes it.
OFF_THE_RECORD = "off_the_record"  # in the extras of an exchange: no fact is taken from it
MAY_REWORD = "may_reword"  # in the extras of an answer. Consult.srv describes it.


class ContextRequest(BaseModel):
    turn: Percept


class Context(Extensible):
    recent: list[Exchange] = []
    at_hand: list[Memory] = []
    tasks: list[Task] = []
    secrets: list[str] = []
    familiarity: float = 0.0


class Ask(str, Enum):
    REMEMBER = "remember"
    RECALL = "recall"
    RECALL_EARLIER = "recall_earlier"
    RECALL_EVENTS = "recall_events"
    RECALL_ALL = "recall_all"
    RELATED = "related"
    FORGET = "forget"
    UNDO = "undo"
    DOUBT = "doubt"
    SHARE = "share"


class Routine(BaseModel):
    name: str = ""
    steps: str = ""


class Consultation(BaseModel):
    operation: Ask
    turn: Percept
    routine: Routine = Routine()  # that the turn teaches, if it has a name


class Answer(Extensible):
    status: Status = Status.OK
    text: str = ""
    evidence: list[Memory] = []
    steps: list[TraceStep] = []
    secrets: list[str] = []


class Record(BaseModel):
    exchanges: list[Exchange] = []
    tasks: list[Task] = []
    notes: list[Memory] = []


class Erased(BaseModel):
    user: str
    task_ids: list[str] = []


class User(BaseModel):
    user: str


class Texts(BaseModel):
    texts: list[str]


class Secrets(BaseModel):
    secrets: list[str] = []


class Step(str, Enum):
    CLAIM = "claim"
    REPLY = "reply"
    GENERATE = "generate"
    PROPOSE = "propose"
    ACT = "act"
    PROGRESS = "progress"
    SUSPEND = "suspend"
    CANCEL = "cancel"


# Keys that go with one step each. Decide.srv describes them.
CHUNK, ONLY_TASK, STANDS_S, WAITING = "chunk", "only_task", "stands_s", "waiting"
UNTIL_END = "until_end"  # in a decision's extras: respond once the turn is cancelled or answered


class Decision(Extensible):
    step: Step
    turn: Percept
    reply: Reply = Reply()
    messages: list[ChatMessage] = []
    request: ActionRequest = ActionRequest()
    steps: list[TraceStep] = []
    secrets: list[str] = []


class Decided(BaseModel):
    outcome: ActionResult = ActionResult()


class Nothing(BaseModel):
    """The response of a service that only succeeds or fails."""


class MemoryPort(Protocol):
    def context(self, request: ContextRequest) -> Context: ...

    def consult(self, request: Consultation) -> Answer: ...

    def record(self, record: Record) -> Nothing: ...


class BlackboardPort(Protocol):
    def query(self, query: BlackboardQuery) -> list[Observation]: ...


class DispatchPort(Protocol):
    def decide(self, decision: Decision) -> Decided: ...
