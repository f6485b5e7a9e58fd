"""What each node says of itself."""

from enum import Enum

from pydantic import BaseModel


class NodeState(str, Enum):
    INACTIVE = "inactive"
    STARTING = "starting"
    FITTING = "fitting"
    READY = "ready"


class Presence(BaseModel):
    instance: str = ""
    state: NodeState = NodeState.INACTIVE
    detail: str = ""
    runner: str = ""
    repeated: bool = False

    @property
    def active(self) -> bool:
        return self.state in (NodeState.FITTING, NodeState.READY)


class Health(BaseModel):
    """One node's latest diagnostics."""

    level: str
    message: str
    values: dict[str, str] = {}
    restarts: int = 0  # since this client began to follow it
