"""Memories, and the requests that people make about them."""

from enum import Enum

from pydantic import BaseModel, model_validator

from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.values import Attachment, Extensible

# As the name in a request to forget: it is a correction, which Think itself takes back.
CORRECTION = "correction"
ROLE = "role"  # in the extras of a shared memory: the only role that may know it
END_OF_TIME = 2**31 - 1  # ROS time ends in 2038, and a message holds any later time as this


def is_time(seconds: float) -> bool:
    return 0 <= seconds < END_OF_TIME


class Scope(str, Enum):
    USER = "user"
    CONVERSATION = "conversation"
    TASK = "task"


class MemoryType(str, Enum):
    SEMANTIC = "semantic"
    CORE = "core"
    EPISODIC = "episodic"
    PROCEDURAL = "procedural"
    RESOURCE = "resource"
    VAULT = "vault"
    EXAMPLE = "example"


class Memory(Extensible):
    id: str = ""
    version: int = 1
    current: bool = True
    user: str = ""
    scope: Scope = Scope.USER
    type: MemoryType = MemoryType.SEMANTIC
    name: str = ""
    text: str
    words: str = ""
    session: str = ""
    task_id: str = ""
    turn_id: str = ""
    stamp: float = 0.0
    valid_until: float = 0.0
    shared: bool = False
    shareable: bool = False
    doubts: int = 0
    links: list[str] = []
    attachments: list[Attachment] = []

    def times_out_of_range(self) -> list[str]:
        """Not checked when one is made, since the release 0.1.0 stored such times."""
        return [name for name in ("stamp", "valid_until") if not is_time(getattr(self, name))]

    def check_times(self, where: str) -> None:
        for name in self.times_out_of_range():
            raise BadInput(
                f"{where}: {name}: {getattr(self, name):.15g} is not a time from 1970 to 2038; "
                "give Unix seconds, not milliseconds, or 0 for none"
            )


class Operation(str, Enum):
    LIST = "list"
    SEARCH = "search"
    HISTORY = "history"
    ROLL_BACK = "roll_back"
    FORGET = "forget"
    FORGET_ALL = "forget_all"
    SHARE = "share"
    MARK_SHAREABLE = "mark_shareable"
    ADD_DOCUMENT = "add_document"
    EXPORT = "export"
    IMPORT = "import"
    BACK_UP = "back_up"
    END_CONVERSATION = "end_conversation"
    EXAMPLES = "examples"


class MemoryRequest(BaseModel):
    """Mirrors the request of ManageMemory.srv."""

    operation: Operation
    user: str = ""
    memory_id: str = ""
    version: int = 0
    name: str = ""
    text: str = ""
    enable: bool = False
    memories: list[Memory] = []
    offset: int = 0
    limit: int = 0

    @model_validator(mode="after")
    def _times_are_seconds(self) -> "MemoryRequest":
        for position, memory in enumerate(self.memories):
            memory.check_times(f"memories.{position}")
        return self


class MemoryResponse(BaseModel):
    memories: list[Memory] = []
    count: int = 0
    text: str = ""
