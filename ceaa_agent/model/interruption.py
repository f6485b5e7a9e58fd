"""What the nodes tell each other so that a turn can be settled truthfully when one of them dies."""

import time
from dataclasses import dataclass

from ceaa_agent.model.action import ActionResult, Outcome, TaskState
from ceaa_agent.model.ports import Ask
from ceaa_agent.model.trace import Stage, Trace, TraceStep
from ceaa_agent.model.turn import Kind, Reply, Status, Utterance

UNDER_WAY = (TaskState.RUNNING, TaskState.SUSPENDED)
HELD_BY = "held_by"  # in the extras of a stored task that is under way: the instance of Think
UNCLAIMED = "unclaimed"  # in a reply's extras: Think never took the turn
WRITES = {
    Ask.REMEMBER: Kind.REMEMBER,
    Ask.FORGET: Kind.FORGET,
    Ask.UNDO: Kind.CONTROL,
    Ask.DOUBT: Kind.CONTROL,
    Ask.SHARE: Kind.CONTROL,
}
_NAME = "answer for think"
_VALUE = "value."


def unanswered(utterance: Utterance, cause: str, *, streamed: bool) -> Reply:
    """A client's own reply to a turn that the agent may have taken. A write streams nothing."""
    return Reply(
        **utterance.model_dump(include={"user", "session", "request_id"}),
        status=Status.UNAVAILABLE if streamed else Status.UNKNOWN,
        text=f"{cause} Whether the request was carried out is unknown.",
    )


@dataclass
class LastStep:
    """The step whose outcome Think did not follow up. It travels in the turn's trace."""

    route: str
    text: str
    outcome: ActionResult

    def traced(self) -> TraceStep:
        values = {_VALUE + key: value for key, value in self.outcome.values.items()}
        return TraceStep(
            stage=Stage.PLANNING,
            name=_NAME,
            input=self.text,
            output=self.outcome.text,
            started=time.time(),
            extras={"route": self.route, "outcome": self.outcome.status.value, **values},
        )

    @classmethod
    def in_trace(cls, trace: Trace) -> "LastStep | None":
        step = next((one for one in trace.steps if one.name == _NAME), None)
        if step is None:
            return None
        outcome = ActionResult(
            status=Outcome(step.extras["outcome"]),
            text=step.output,
            values={
                key.removeprefix(_VALUE): value
                for key, value in step.extras.items()
                if key.startswith(_VALUE)
            },
            attachments=trace.reply.attachments,
        )
        return cls(step.extras["route"], step.input, outcome)
