"""Memories, and the requests that people make about them."""

from enum import Enum

from pydantic import BaseModel

from ceaa_agent.model.values import Attachment, Extensible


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


class MemoryResponse(BaseModel):
    memories: list[Memory] = []
    count: int = 0
    text: str = ""
