"""Turns about tasks: cancel one, resume one, or ask where they stand and why."""

from ceaa_agent.model.action import PlanStep, StepState, Task, TaskState
from ceaa_agent.model.turn import RESUME_TASK, Kind, Status
from ceaa_agent.think.dialogue import queue_wording, wording
from ceaa_agent.think.dialogue.action_wording import action, actions
from ceaa_agent.think.dialogue.asking import Asking
from ceaa_agent.think.tasks.cancelling import cancellation
from ceaa_agent.think.tasks.executor import Executor
from ceaa_agent.think.tasks.halting import Halt
from ceaa_agent.think.tasks.referring import Reference
from ceaa_agent.think.tasks.working_memory import WorkingMemory
from ceaa_agent.think.work import Work


class Control:
    def __init__(self, executor: Executor, tasks: WorkingMemory, asking: Asking) -> None:
        self._executor, self._tasks, self._asking = executor, tasks, asking
        self._canceller = executor.canceller

    def cancel(self, work: Work, said: Reference) -> None:
        """For a turn that names no task: all that is under way, and what was just scheduled."""
        tasks, last = self._tasks.open(work), work.memory.last_exchange
        is_all = said.means_all
        was_asking = self._asking.drop(work)
        was_running = (is_all or not was_asking) and work.dispatch.cancel_earlier_turns()
        at_rest = [t for t in tasks if t.is_scheduled or t.state is TaskState.INTERRUPTED]
        if not is_all:
            last_id = last.reply.task_id if last else ""
            just_made = [task for task in at_rest if task.is_scheduled and task.id == last_id]
            interrupted = [task for task in at_rest if not task.is_scheduled and not was_running]
            at_rest = [] if was_asking else just_made or interrupted[:1]
        for task in at_rest:
            self._canceller.end(work, task)
        if at_rest:
            ended = actions(work.agent, [step for task in at_rest for step in task.unfinished])
            text = work.say("cancelled_also" if was_running else "cancelled_actions", actions=ended)
            work.answer(Kind.CONTROL, Status.CANCELLED, text)
        elif was_asking or was_running:
            work.answer(Kind.CONTROL, Status.CANCELLED, work.say("cancelled"))
        elif any(task.is_scheduled for task in tasks):  # it may be meant, but was not named
            text = _with_tasks(work, work.say("nothing_running"), tasks)
            work.answer(Kind.CONTROL, Status.OK, text)
        else:
            work.answer(Kind.CONTROL, Status.OK, work.say("nothing_running"))

    def call_off(self, work: Work, said: Reference, meant: list[Task]) -> None:
        if not meant:
            text = _with_tasks(work, work.say("no_such_task"), self._tasks.open(work))
            work.answer(Kind.CONTROL, Status.UNKNOWN, text)
        elif len(meant) > 1 and not said.means_all:
            text = _with_tasks(work, work.say("ask_which_task"), meant)
            work.answer(Kind.CONTROL, Status.NEEDS_INPUT, text)
        else:
            told = [self._call_off(work, task, said.steps_of(task)) for task in meant]
            work.answer(Kind.CONTROL, Status.CANCELLED, work.say.together(*told))
            work.reply.task_id = meant[0].id

    def cancel_task(self, work: Work) -> None:
        """A control call, which leaves the conversation and its open question alone."""
        work.credit("rule")
        work.reply.kind = Kind.CONTROL
        task = self._tasks.find(work, work.turn.task_to_cancel)
        if task is None or task.state.ended:
            work.answer(Kind.CONTROL, Status.UNKNOWN, work.say("no_such_task"))
            return
        goes_on = task.unfinished == [self._canceller.beyond_recall(task)]
        text = self._call_off(work, task, task.unfinished) or work.say("cancelled")
        work.answer(Kind.CONTROL, Status.FAILED if goes_on else Status.CANCELLED, text)
        work.reply.task_id = task.id

    def _call_off(self, work: Work, task: Task, steps: list[PlanStep]) -> str:
        sent = self._canceller.beyond_recall(task)
        if task.is_scheduled or task.state.waiting:
            steps = task.unfinished
        unsent = [step for step in steps if step is not sent]
        if len(unsent) < len(task.unfinished):
            self._canceller.drop_steps(work, task, unsent)
        else:
            self._canceller.end(work, task)
        told = [cancellation(work, unsent)] if unsent else []
        if sent and len(unsent) < len(steps):
            told.append(work.say("beyond_recall", words=action(work.agent, sent)))
        return work.say.together(*told)

    def status(self, work: Work) -> None:
        tasks = self._tasks.tasks(work) + self._tasks.standing()
        tasks.sort(key=lambda task: -task.stamp)
        held = self._executor.intentions.all()
        known = {task.id for task in tasks}
        current = [one.task for one in held if one.task.id in known]
        current += [task for task in tasks if task.state.waiting][:1]
        scheduled = [task for task in tasks if task.is_scheduled]
        others = [one for one in held if one.task.id not in known]
        if not (current or scheduled or others):
            current = tasks[:1]
        parts = [queue_wording.busy_for_others(work.agent, others)]
        parts += [wording.standing(work.agent, task) for task in current]
        if scheduled:
            parts.append(work.say("scheduled", plan=queue_wording.listing(work.agent, scheduled)))
        text = work.say.together(*parts) or work.say("no_task")
        work.answer(Kind.CONTROL, Status.OK, text)
        work.reply.task_id = next((task.id for task in current + scheduled), "")

    def report(self, work: Work, task: Task) -> None:
        text = wording.standing(work.agent, task)
        if task.is_scheduled:
            text = work.say("still_scheduled", plan=queue_wording.listing(work.agent, [task]))
        results = [step.result for step in task.steps if step.state is StepState.DONE]
        work.answer(Kind.CONTROL, Status.OK, work.say.together(text, *results[-1:]))
        work.reply.task_id = task.id

    def why(self, work: Work) -> None:
        last = exchange.reply if (exchange := work.memory.last_exchange) else None
        tasks = self._tasks.tasks(work) + self._tasks.standing()
        task = max(tasks, key=lambda one: one.stamp, default=None)
        if last and last.kind is Kind.RECALL and last.evidence:
            quotes = [work.say("quoted", text=one.words or one.text) for one in last.evidence]
            work.reply.evidence = last.evidence
            text = work.say("because_told", quotes=work.say.together(*quotes))
        else:
            text = wording.reasons(work.agent, task) if task else work.say("nothing_done_yet")
            work.reply.task_id = task.id if task else ""
        work.answer(Kind.CONTROL, Status.OK, text)

    def resume(self, work: Work) -> None:
        named = work.turn.extras.get(RESUME_TASK, "")
        stopped = (
            t
            for t in self._tasks.tasks(work)
            if named in ("", t.id) and (t.state.waiting or t.state is TaskState.INTERRUPTED)
        )
        task = next(stopped, None)
        if task is None:
            self.status(work)
            return
        task.session = work.turn.session
        unknown = [step for step in task.steps if step.state is StepState.UNKNOWN]
        if task.steps and not task.steps[0].route:
            self._executor.conclude(
                work, task, Halt(TaskState.NEEDS_ROUTE, wording.which(work.say, task.awaited))
            )
            return
        self._executor.advance(work, task)
        if unknown:
            first = work.say("not_run_again", actions=actions(work.agent, unknown))
            work.reply.text = work.say.together(first, work.reply.text)


def _with_tasks(work: Work, text: str, tasks: list[Task]) -> str:
    listing = queue_wording.listing(work.agent, tasks)
    return work.say.together(text, work.say("your_tasks", tasks=listing)) if listing else text
