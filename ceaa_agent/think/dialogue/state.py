"""Where a conversation stands when a turn arrives."""

from dataclasses import dataclass

from ceaa_agent.model.action import Task
from ceaa_agent.model.turn import Exchange, Kind
from ceaa_agent.think.dialogue.asking import Open
from ceaa_agent.think.tasks.working_memory import TASK_STAYS_FRESH_S, WorkingMemory
from ceaa_agent.think.work import Work


@dataclass(frozen=True)
class DialogueState:
    asked: Open | None
    last: Exchange | None
    tasks: list[Task]  # of this conversation, newest first

    @classmethod
    def of(cls, work: Work, asked: Open | None, tasks: WorkingMemory) -> "DialogueState":
        last = work.memory.last_exchange
        is_fresh = last and work.turn.stamp - last.turn.stamp < TASK_STAYS_FRESH_S
        own = [task for task in tasks.in_session(work) if not task.standing and task.steps]
        return cls(asked, last if is_fresh else None, own)

    @property
    def just_asked_for(self) -> Task | None:
        """The task of the last turn. One that is still running has left no exchange yet."""
        latest, last = next(iter(self.tasks), None), self.last
        follows = latest and (
            not last or last.reply.task_id == latest.id or latest.stamp >= last.turn.stamp
        )
        return latest if follows else None

    @property
    def topic(self) -> Kind | None:
        """What the last turn was."""
        if self.just_asked_for:
            return Kind.SERVICE
        if self.last and self.last.reply.kind is Kind.CONTROL and self.last.reply.evidence:
            return Kind.REMEMBER  # a memory that was doubted, restored or explained
        return self.last.reply.kind if self.last else None

    @property
    def exchange(self) -> tuple[str, str]:
        """The turn and the reply that the parser reads this turn after."""
        task = self.asked.task if self.asked else None
        if task and task.next_step:
            return task.next_step.text, task.next_action
        task, last = self.just_asked_for, self.last
        if task and not (last and last.reply.task_id == task.id):
            return task.goal, ""
        if last is None:
            return "", ""
        return last.turn.text, last.reply.text
