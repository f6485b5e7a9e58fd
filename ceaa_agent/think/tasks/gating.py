"""Holds a step to its time and its condition."""

from ceaa_agent.model.action import PlanStep, Task, TaskState
from ceaa_agent.model.turn import Status
from ceaa_agent.think.dialogue import queue_wording
from ceaa_agent.think.tasks.halting import Halt
from ceaa_agent.think.tasks.steps import precondition_of
from ceaa_agent.think.work import Work


def is_for_later(work: Work, task: Task, step: PlanStep) -> bool:
    """Halts the task if the step's time has come, and its "if" or "unless" rules it out."""
    precondition = precondition_of(step)
    if precondition.due > work.turn.stamp or precondition.repeat:
        return True
    if precondition.check is None:
        return False
    seen = work.blackboard.latest(precondition.check.entity)
    if precondition.check.allows(seen):
        return False
    if precondition.awaited:
        return True
    task.errors.append(queue_wording.unmet(work.agent, precondition.check, seen, task))
    raise Halt(TaskState.CANCELLED, task.errors[-1], Status.OK)
