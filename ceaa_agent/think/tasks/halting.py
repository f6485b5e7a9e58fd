"""How a task's turn ends."""

from collections.abc import Sequence

from ceaa_agent.model.action import ActionRequest, TaskState
from ceaa_agent.model.turn import Status

_ENDINGS = {
    TaskState.NEEDS_ROUTE: Status.NEEDS_INPUT,
    TaskState.NEEDS_INPUT: Status.NEEDS_INPUT,
    TaskState.NEEDS_CONFIRMATION: Status.NEEDS_CONFIRMATION,
    TaskState.INTERRUPTED: Status.CANCELLED,
    TaskState.CANCELLED: Status.CANCELLED,
    TaskState.SUSPENDED: Status.OK,  # scheduled
    TaskState.DONE: Status.OK,
    TaskState.FAILED: Status.FAILED,
}


class Halt(Exception):
    """The task can go no further in this turn."""

    def __init__(
        self,
        state: TaskState,
        text: str,
        status: Status | None = None,
        *,
        proposal: Sequence[ActionRequest] = (),
    ) -> None:
        self.state, self.text, self.status = state, text, status or _ENDINGS[state]
        self.proposal = proposal
