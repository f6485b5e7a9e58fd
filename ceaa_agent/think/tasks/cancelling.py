"""Ends tasks that run, wait in the queue, were interrupted or are scheduled."""

from ceaa_agent.model.action import PlanStep, Task, TaskState
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.turn import CANCELLED_BY
from ceaa_agent.think.dialogue.action_wording import actions
from ceaa_agent.think.tasks.intentions import Intention, Intentions
from ceaa_agent.think.tasks.schedule import Schedule
from ceaa_agent.think.tasks.working_memory import WorkingMemory
from ceaa_agent.think.work import Work


def cancellation(work: Work, steps: list[PlanStep]) -> str:
    """A control call may come from anyone, so it is told with their name."""
    turn, ended = work.turn, actions(work.agent, steps)
    if turn.task_to_cancel:
        return work.say(
            "cancelled_by", user=turn.extras.get(CANCELLED_BY) or turn.user, actions=ended
        )
    return work.say("cancelled_actions", actions=ended)


class Canceller:
    def __init__(
        self, agent: Agent, intentions: Intentions, schedule: Schedule, tasks: WorkingMemory
    ) -> None:
        self._agent, self._intentions = agent, intentions
        self._schedule, self._tasks = schedule, tasks

    def beyond_recall(self, task: Task) -> PlanStep | None:
        """Its running step, if that step's backend cannot be cancelled."""
        intention = self._intentions.of(task.id)
        step = intention.step if intention else None
        is_final = step and not self._agent.routes[step.route].backend.can_be_cancelled
        return step if is_final else None

    def end(self, work: Work, task: Task) -> None:
        text = cancellation(work, task.unfinished)
        noted = [text] if work.turn.task_to_cancel else []  # its user may have heard nothing of it
        if task.is_scheduled and self._schedule.cancel(work, task.id, noted):
            return
        if intention := self._intentions.of(task.id):
            intention.task.errors += noted
            self._end_turn(work, intention, text)
        elif task.is_scheduled:  # it came due just now, and is setting out
            work.dispatch.cancel_earlier_turns(of_task=task.id)
        elif not task.state.ended:
            task.state, task.errors = TaskState.CANCELLED, task.errors + noted
            self._tasks.save(work, task)

    def drop_steps(self, work: Work, task: Task, steps: list[PlanStep]) -> None:
        """The rest of a task that is under way goes on."""
        task.steps = [step for step in task.steps if all(step is not one for one in steps)]
        intention = self._intentions.of(task.id)
        if intention and any(intention.step is step for step in steps):
            self._intentions.suspend(intention, work.dispatch.suspend)
        self._tasks.save(work, task)

    def replace(self, work: Work, successor: Intention, task_id: str) -> None:
        if intention := self._intentions.of(task_id):
            self._intentions.succeed(successor, intention)
            task = intention.task
            if sent := self.beyond_recall(task):  # its outcome is still to be heard
                self.drop_steps(work, task, [one for one in task.unfinished if one is not sent])
            else:
                text = work.say("replaced", actions=actions(self._agent, task.unfinished))
                self._end_turn(work, intention, text)
        elif found := next((one for one in self._tasks.tasks(work) if one.id == task_id), None):
            self.end(work, found)

    def _end_turn(self, work: Work, intention: Intention, text: str) -> None:
        intention.ending = text
        work.dispatch.cancel_earlier_turns(of_task=intention.task.id)
