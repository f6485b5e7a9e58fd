"""Corrections, and what they change. The requests and answers mirror their services."""

from collections.abc import Callable, Iterable
from enum import Enum

from pydantic import BaseModel

from ceaa_agent.model.agent import Agent, TurnExamples
from ceaa_agent.model.marks import read_marks
from ceaa_agent.model.memory import Memory, MemoryRequest, MemoryResponse, MemoryType, Operation
from ceaa_agent.model.values import Extensible

KINDS = tuple(TurnExamples.model_fields)
MAX_CORRECTIONS = 500
MAX_EXAMPLE_CHARACTERS = 600
_KIND = ":"  # opens a stored example's name if that is no route


class Correction(BaseModel):
    """Stored as a memory of the type example, with its marked form as the context."""

    id: str = ""
    text: str
    example: str = ""  # empty if a user taught it by speech; then it holds for that user alone
    route: str = ""
    kind: str = ""
    user: str = ""
    turn_id: str = ""
    stamp: float = 0.0

    @classmethod
    def of(cls, memory: Memory) -> "Correction":
        example = memory.extras.get("context", "")
        is_kind = example and memory.name.startswith(_KIND) and memory.name[1:] in KINDS
        label = {"kind": memory.name[1:]} if is_kind else {"route": memory.name}
        source = memory.model_dump(include={"id", "text", "user", "turn_id", "stamp"})
        return cls(example=example, **label, **source)

    def as_memory(self) -> Memory:
        return Memory(
            type=MemoryType.EXAMPLE,
            name=self.route or _KIND + self.kind,
            words=self.text,
            extras={"context": self.example},
            **self.model_dump(include={"id", "text", "user", "turn_id", "stamp"}),
        )

    def applies_to(self, agent: Agent) -> bool:
        """Its route or its slots may have left the agent file since."""
        if not self.route:
            return bool(self.example)
        route = agent.routes.get(self.route)
        return bool(
            route and self.example and read_marks(self.example, route.slots).text == self.text
        )


def all_corrections(manage: Callable[[MemoryRequest], MemoryResponse]) -> list[Correction]:
    """The newest thousand, oldest first."""
    found = manage(MemoryRequest(operation=Operation.EXAMPLES, limit=1000))
    return [Correction.of(memory) for memory in reversed(found.memories)]


def same_sentence(first: str, second: str) -> bool:
    return first.strip().casefold() == second.strip().casefold()


def with_corrections(agent: Agent, corrections: Iterable[Correction]) -> Agent:
    """The agent as if its file held them. A route keeps its last example."""
    corrected = agent.model_copy(deep=True)
    for correction in corrections:
        if not correction.applies_to(agent):
            continue
        routes, kinds = corrected.routes, corrected.examples
        own = (
            routes[correction.route].examples
            if correction.route
            else getattr(kinds, correction.kind)
        )
        lists = [(route.examples, route.slots, 1) for route in routes.values()]
        place = len(own)  # or that of the example that it replaces
        for examples, slots, least in [*lists, *((getattr(kinds, kind), {}, 0) for kind in KINDS)]:
            for index, example in reversed(list(enumerate(examples))):
                is_same = same_sentence(read_marks(example, slots).text, correction.text)
                if is_same and (examples is own or len(examples) > least):
                    del examples[index]
                    place = index if examples is own else place
        own.insert(place, correction.example)
    return corrected


class TeachOperation(str, Enum):
    REFIT = "refit"
    ADD = "add"
    REMOVE = "remove"


class TeachRequest(Extensible):
    operation: TeachOperation
    example: str = ""
    route: str = ""
    kind: str = ""
    user: str = ""
    turn_id: str = ""
    correction_ids: list[str] = []


class Effect(str, Enum):
    FIXED = "fixed"
    BROKE = "broke"
    CHANGED = "changed"


class ExampleChange(BaseModel):
    effect: Effect
    example: str
    route: str
    before: str
    after: str


class Taught(BaseModel):
    correction_id: str = ""
    changes: list[ExampleChange] = []


class ReloadRequest(BaseModel):
    apply: bool = False


class RouteOutline(Extensible):
    """Its extras hold `units`, as JSON by slot, and the `refusal` that the named user would get."""

    name: str
    description: str
    examples: list[str]
    slots: dict[str, str]


class AgentOutline(BaseModel):
    name: str
    file: str = ""
    routes: list[RouteOutline]
