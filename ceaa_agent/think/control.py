"""Turns about a task: cancel it, resume it, or ask where it stands and why."""

from ceaa_agent.model.action import Outcome, StepState, Task, TaskState
from ceaa_agent.model.ports import Step
from ceaa_agent.model.turn import Kind, Status
from ceaa_agent.think import wording
from ceaa_agent.think.executive import Executive, Halt
from ceaa_agent.think.work import Work
from ceaa_agent.think.working_memory import WorkingMemory


class Control:
    def __init__(self, executive: Executive, tasks: WorkingMemory) -> None:
        self._executive, self._tasks = executive, tasks

    def end(self, work: Work, task: Task) -> None:
        if task.state in (TaskState.RUNNING, TaskState.SUSPENDED):
            work.decide(Step.CANCEL)
        else:
            task.state = TaskState.CANCELLED
            self._tasks.save(work, task)

    def drop_question(self, work: Work) -> bool:
        if task := self._tasks.waiting(work):
            self.end(work, task)
        return task is not None

    def cancel(self, work: Work) -> bool:
        if self.drop_question(work) or work.decide(Step.CANCEL).status is Outcome.SUCCEEDED:
            work.answer(Kind.CONTROL, Status.CANCELLED, "Cancelled.")
        else:
            work.answer(Kind.CONTROL, Status.OK, "Nothing is running.")
        return True

    def _current(self, work: Work) -> Task | None:
        tasks = self._tasks.tasks(work) + self._tasks.standing()
        tasks.sort(key=lambda task: -task.stamp)
        live = (
            task
            for task in tasks
            if not task.state.ended and task.state is not TaskState.INTERRUPTED
        )
        return next(live, None) or next(iter(tasks), None)

    def status(self, work: Work) -> None:
        task = self._current(work)
        work.answer(
            Kind.CONTROL,
            Status.OK,
            wording.standing(task) if task else "We have no task under way.",
        )
        work.reply.task_id = task.id if task else ""

    def why(self, work: Work) -> None:
        last = work.context.recent[-1].reply if work.context.recent else None
        tasks = self._tasks.tasks(work) + self._tasks.standing()
        task = max(tasks, key=lambda one: one.stamp, default=None)
        if last and last.kind is Kind.RECALL and last.evidence:
            said = " ".join(f'"{memory.words or memory.text}"' for memory in last.evidence)
            work.reply.evidence = last.evidence
            work.answer(Kind.CONTROL, Status.OK, f"Because I was told: {said}")
        else:
            work.answer(
                Kind.CONTROL,
                Status.OK,
                wording.reasons(task) if task else "I have not done anything yet.",
            )

    def resume(self, work: Work) -> None:
        stopped = (
            t
            for t in self._tasks.tasks(work)
            if t.state.waiting or t.state is TaskState.INTERRUPTED
        )
        task = next(stopped, None)
        if task is None:
            self.status(work)
            return
        task.session = work.turn.session
        unknown = [wording.action(step) for step in task.steps if step.state is StepState.UNKNOWN]
        if task.steps and not task.steps[0].route:
            self._executive.conclude(
                work, task, Halt(TaskState.NEEDS_ROUTE, wording.which(task.awaited))
            )
            return
        self._executive.advance(work, task)
        if unknown:
            work.reply.text = (
                f"I don't know how {'; '.join(unknown)} ended, and have not run it again. "
                f"{work.reply.text}"
            )
