"""What Think needs of the other nodes. The types mirror the services that carry them."""

from enum import Enum
from typing import Protocol

from pydantic import BaseModel

from ceaa_agent.model.action import ActionRequest, ActionResult, Code, Task
from ceaa_agent.model.language_model import ChatMessage
from ceaa_agent.model.memory import Memory
from ceaa_agent.model.trace import TraceStep
from ceaa_agent.model.turn import ChunkType, Exchange, Percept, Reply, Status
from ceaa_agent.model.values import Extensible
from ceaa_agent.model.world import BlackboardQuery, Observation

ALL_SCHEDULED = "all_scheduled"  # in the extras of a turn. GetContext.srv describes it.
ALL_QUEUED = "all_queued"  # likewise
DOCUMENTED = "documented"  # in the extras of a context. GetContext.srv describes it.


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


class ParsedClause(BaseModel):
    word_starts: list[int]
    word_ends: list[int]
    end: int
    acts: list[float]
    features: list[float]
    begins_clause: list[float]
    roles: list[float]
    parts: list[float]
    cues: list[float]


class Text(BaseModel):
    text: str


class Parsed(BaseModel):
    clauses: list[ParsedClause]


class Consultation(BaseModel):
    operation: Ask
    turn: Percept
    clauses: list[ParsedClause] = []
    routine: Routine = Routine()  # that the turn teaches, if it has a name
    observed: list[str] = []  # sentences that may answer where no memory does
    since: float = 0.0  # of the asker's own answer, which only a later statement can beat
    pending: str = ""
    confirmed: bool = False


class Answer(BaseModel):
    status: Status = Status.OK
    text: str = ""
    evidence: list[Memory] = []
    steps: list[TraceStep] = []
    secrets: list[str] = []
    pending: str = ""
    may_reword: bool = False
    overridden: list[str] = []


class Record(BaseModel):
    exchanges: list[Exchange] = []
    tasks: list[Task] = []
    notes: list[Memory] = []
    overhear: bool = False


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
    QUEUE = "queue"
    AWAIT_END = "await_end"
    WRITE = "write"


class Decision(BaseModel):
    step: Step
    turn: Percept
    reply: Reply = Reply()
    messages: list[ChatMessage] = []
    request: ActionRequest = ActionRequest()
    steps: list[TraceStep] = []
    secrets: list[str] = []
    chunk: ChunkType = ChunkType.PROGRESS
    proposed: list[ActionRequest] = []
    question_id: str = ""
    only_task: str = ""
    steps_left: str = ""


class Decided(BaseModel):
    outcome: ActionResult = ActionResult()
    code: Code = Code.NONE
    stands_s: float = 0.0


class Nothing(BaseModel):
    """The response of a service that only succeeds or fails."""


class MemoryPort(Protocol):
    def context(self, request: ContextRequest) -> Context: ...

    def consult(self, request: Consultation) -> Answer: ...

    def record(self, record: Record) -> Nothing: ...


class BlackboardPort(Protocol):
    def query(self, query: BlackboardQuery) -> list[Observation]: ...

    def put(self, observation: Observation) -> None: ...


class DispatchPort(Protocol):
    def decide(self, decision: Decision) -> Decided: ...
