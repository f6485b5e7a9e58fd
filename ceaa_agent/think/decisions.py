"""What can be decided on a turn. `Policy.decide` gives one of these, and Thinker acts on it."""

from dataclasses import dataclass

from ceaa_agent.language.assent import Assent
from ceaa_agent.model.action import PlanStep, Task
from ceaa_agent.model.memory import Memory
from ceaa_agent.model.ports import Answer
from ceaa_agent.nlu.intents import Intent
from ceaa_agent.nlu.parse import Parse
from ceaa_agent.think.commands.command import Command, Understanding
from ceaa_agent.think.dialogue.asking import Open
from ceaa_agent.think.sight.reading import SightQuestion
from ceaa_agent.think.tasks.referring import Reference


@dataclass(frozen=True)
class Stale:
    """Names a question that is not the open one."""


@dataclass(frozen=True)
class Spare:
    """A yes or a no with nothing open."""


@dataclass(frozen=True)
class Unclear:
    """Neither answers the open question nor turns to something else."""

    asked: Open


@dataclass(frozen=True)
class Declined:
    asked: Open


@dataclass(frozen=True)
class TaskAnswer:
    """Lets a waiting task go on: with approval, with values, or on a route."""

    asked: Open
    task: Task
    approved: bool = False
    commands: tuple[Command, ...] = ()  # one for each target
    route: str = ""


@dataclass(frozen=True)
class ForgetAnswer:
    """For memory to read. It may turn out to pick none of the memories that were offered."""

    asked: Open
    assent: Assent


@dataclass(frozen=True)
class Routine:
    """The name of a stored procedure."""

    procedure: Memory


@dataclass(frozen=True)
class FactBesideARefusal:
    """A statement is kept, though the request that came with it has no route."""

    parse: Parse
    refused: Understanding


@dataclass(frozen=True)
class Known:
    """Looked like chat, but memory or the blackboard has the answer."""

    answer: Answer


@dataclass(frozen=True)
class Request:
    """Commands, or the reason why none will be run."""

    understood: Understanding


@dataclass(frozen=True)
class Amendment:
    """Steps to run in place of what is left of a task."""

    task: Task
    steps: list[PlanStep]


@dataclass(frozen=True)
class CallOff:
    """Cancels the task that it names. It may fit several, or none."""

    said: Reference
    tasks: list[Task]


@dataclass(frozen=True)
class Taught:
    """A sentence whose route this user has put right before."""

    route: str
    parse: Parse


@dataclass(frozen=True)
class Again:
    """Runs a task once more, or one step of it with other values."""

    task: Task
    step: PlanStep
    changes: list[Command]  # one for each target
    corrects: bool = False


@dataclass(frozen=True)
class Reroute:
    """Runs an earlier sentence on the route that the user now names."""

    text: str
    route: str
    confidence: float
    task: Task | None = None  # that it had started


@dataclass(frozen=True)
class Enquiry:
    """Asks how one task went."""

    task: Task


@dataclass(frozen=True)
class Routed:
    """A turn in its own right that is no new request."""

    intent: Intent
    parse: Parse


@dataclass(frozen=True)
class Look:
    """For the vision node."""

    question: SightQuestion


@dataclass(frozen=True)
class Chat:
    """For the model to answer."""


Decision = (
    Stale
    | Spare
    | Unclear
    | Declined
    | TaskAnswer
    | ForgetAnswer
    | Routine
    | Known
    | FactBesideARefusal
    | Request
    | Amendment
    | CallOff
    | Taught
    | Again
    | Reroute
    | Enquiry
    | Routed
    | Look
    | Chat
)
