"""Actions, tasks and behaviours."""

from enum import Enum

from pydantic import Field

from ceaa_agent.model.turn import DEFAULT_NAME, SCHEDULED, Addressed, Status
from ceaa_agent.model.values import Attachment, Extensible, Slot

USER_PRIORITY = 50
URGENT_PRIORITY = 51
MAX_RESULT_CHARACTERS = 8000


class ActionRequest(Extensible):
    stamp: float = 0.0
    action_id: str = ""
    turn_id: str = ""
    user: str = DEFAULT_NAME
    session: str = DEFAULT_NAME
    route: str = ""
    text: str = ""
    slots: list[Slot] = []
    attachments: list[Attachment] = []

    def values(self) -> dict[str, str | float | bool]:
        return {slot.name: slot.value for slot in self.slots}


class Outcome(str, Enum):
    ACCEPTED = "accepted"
    PROGRESS = "progress"
    SUCCEEDED = "succeeded"
    FAILED = "failed"
    CANCELLED = "cancelled"
    UNAVAILABLE = "unavailable"
    UNKNOWN = "unknown"
    REFUSED = "refused"

    @property
    def final(self) -> bool:
        return self not in (Outcome.ACCEPTED, Outcome.PROGRESS)

    @property
    def sentence_key(self) -> str:
        """What is said of a final outcome if the backend said nothing."""
        return f"ended_{self.value}"

    @property
    def reply_status(self) -> Status:
        return {
            Outcome.SUCCEEDED: Status.OK,
            Outcome.CANCELLED: Status.CANCELLED,
            Outcome.UNAVAILABLE: Status.UNAVAILABLE,
        }.get(self, Status.FAILED)


class Code(str, Enum):
    """Why dispatch itself refused or ended something. A backend cannot set it."""

    NONE = "none"
    NO_APPROVAL = "no_approval"
    NOT_ALLOWED = "not_allowed"  # by the agent file: the route, its values, or who asked
    REPEAT = "repeat"
    TURN_CANCELLED = "turn_cancelled"


class ActionResult(Extensible):
    stamp: float = 0.0
    action_id: str = ""
    turn_id: str = ""
    route: str = ""
    status: Outcome = Outcome.SUCCEEDED
    text: str = ""
    values: dict[str, str] = {}
    attachments: list[Attachment] = []
    code: Code = Field(Code.NONE, exclude=True)  # no field of the message

    def coded(self, code: Code) -> "ActionResult":
        return self.model_copy(update={"code": code})


class StepState(str, Enum):
    PENDING = "pending"
    RUNNING = "running"
    DONE = "done"
    UNKNOWN = "unknown"


class PlanStep(Extensible):
    route: str
    text: str
    state: StepState = StepState.PENDING
    facts: list[Slot] = []
    hypotheses: list[Slot] = []
    result: str = ""
    values: dict[str, str] = {}
    attachments: list[Attachment] = []
    attempts: int = 0

    @property
    def slots(self) -> list[Slot]:
        return self.facts + self.hypotheses


class TaskState(str, Enum):
    RUNNING = "running"
    NEEDS_ROUTE = "needs_route"
    NEEDS_INPUT = "needs_input"
    NEEDS_CONFIRMATION = "needs_confirmation"
    SUSPENDED = "suspended"
    INTERRUPTED = "interrupted"
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"

    @property
    def waiting(self) -> bool:
        return self.value.startswith("needs_")

    @property
    def ended(self) -> bool:
        return self in (TaskState.DONE, TaskState.FAILED, TaskState.CANCELLED)


class Task(Extensible):
    id: str
    user: str
    session: str
    goal: str
    standing: bool = False
    priority: int = USER_PRIORITY
    state: TaskState = TaskState.RUNNING
    steps: list[PlanStep] = []
    errors: list[str] = []
    next_action: str = ""
    awaited: list[str] = []
    repairs: int = 0
    attachments: list[Attachment] = []
    turn_ids: list[str] = []
    stamp: float = 0.0

    @property
    def is_scheduled(self) -> bool:
        return SCHEDULED in self.extras

    @property
    def slots(self) -> list[Slot]:
        return [slot for step in self.steps for slot in step.slots]

    @property
    def unfinished(self) -> list[PlanStep]:
        return [step for step in self.steps if step.state in (StepState.PENDING, StepState.RUNNING)]

    @property
    def next_step(self) -> PlanStep | None:
        return next(iter(self.unfinished), None)


class BodyState(str, Enum):
    THINKING = "thinking"
    SPEAKING = "speaking"
    ASKING = "asking"
    SUCCESS = "success"
    FAILURE = "failure"


class Behaviour(Addressed):
    state: BodyState
    gesture: str = ""
    gaze: str = ""
    expression: str = ""
