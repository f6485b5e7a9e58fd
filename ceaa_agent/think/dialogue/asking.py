"""Opens, repeats and closes a conversation's question. Nothing else does."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from ceaa_agent.model.action import ActionRequest, Task, TaskState
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.turn import QUESTION_ID, Kind, Status
from ceaa_agent.think.dialogue.question import Asks, Question, QuestionStore
from ceaa_agent.think.tasks.working_memory import TASK_STAYS_FRESH_S, WorkingMemory
from ceaa_agent.think.work import Work, new_id

MAX_ASIDES = 2
_TASK_ASKS = {
    TaskState.NEEDS_ROUTE: Asks.ROUTE,
    TaskState.NEEDS_INPUT: Asks.SLOT,
    TaskState.NEEDS_CONFIRMATION: Asks.APPROVAL,
}


@dataclass(frozen=True)
class Open:
    """A question that can be answered now, and the task that waits for it, if one does."""

    question: Question
    task: Task | None = None


class Asking:
    def __init__(self, agent: Agent, store: QuestionStore, tasks: WorkingMemory) -> None:
        self._agent, self._store, self._tasks = agent, store, tasks

    def current(self, work: Work) -> Open | None:
        question = self._store.get(work.turn.user, work.turn.session)
        if question is None:
            return None
        if not question.task_id:
            return Open(question) if work.turn.stamp <= question.expires else None
        # A late yes to a proposal is refused by dispatch, and the proposal is then made afresh.
        waiting = [task for task in self._tasks.in_session(work) if task.state.waiting]
        task = next((task for task in waiting if task.id == question.task_id), None)
        return Open(question, task) if task else None

    def ask_for_task(
        self, work: Work, task: Task, proposal: Sequence[ActionRequest] = ()
    ) -> Question:
        question = self._ask(work, _TASK_ASKS[task.state], task_id=task.id, proposal=proposal)
        task.extras |= question.extras
        return question

    def ask(self, work: Work, asks: Asks, pending: str = "") -> None:
        """Makes the reply, which no task waits on, the open question."""
        work.reply.extras |= self._ask(work, asks, pending=pending).extras

    def _ask(
        self,
        work: Work,
        asks: Asks,
        *,
        task_id: str = "",
        pending: str = "",
        proposal: Sequence[ActionRequest] = (),
    ) -> Question:
        question_id, lasts_s = new_id()[:20], float(TASK_STAYS_FRESH_S)
        approval_s = work.dispatch.ask(question_id, proposal)
        if asks.about_forgetting or (proposal and self._agent.routes[proposal[0].route].confirm):
            lasts_s = min(lasts_s, approval_s)
        question = Question(
            id=question_id,
            user=work.turn.user,
            session=work.turn.session,
            asks=asks,
            asked_at=time.time(),
            expires=work.turn.stamp + max(0.0, time.time() - work.turn.received) + lasts_s,
            task_id=task_id,
            pending=pending,
        )
        self._store.put(question)
        for other in self._tasks.in_session(work):
            if other.state.waiting and other.id != task_id:
                self._set_aside(work, other)
        return question

    def close(self, question: Question) -> bool:
        """False if a later question has replaced it, as a goal's can at any moment."""
        return self._store.remove(question)

    def drop(self, work: Work) -> bool:
        """Calls off the open question and its task. False if there was none."""
        if (asked := self.current(work)) is None:
            return False
        self.close(asked.question)
        if asked.task:
            asked.task.state = TaskState.CANCELLED
            self._tasks.save(work, asked.task)
        return True

    def repeat(self, work: Work, asked: Open) -> None:
        question, task = asked.question, asked.task
        is_yes_or_no = question.asks in (Asks.APPROVAL, Asks.FORGET)
        status = Status.NEEDS_CONFIRMATION if is_yes_or_no else Status.NEEDS_INPUT
        work.credit("task")
        work.reply.extras |= question.extras
        if task is None:
            work.answer(Kind.FORGET, status, _as_it_was_put(work, question))
            return
        work.answer(Kind.SERVICE, status, task.next_action)
        work.reply.task_id = task.id
        if step := task.next_step:
            work.reply.route, work.reply.slots = step.route, step.slots

    def after_aside(self, work: Work, asked: Open) -> None:
        """A value may still be given a little later. A later yes could be to anything."""
        question, task = asked.question, asked.task
        if task is None or self.current(work) != asked:
            return
        is_repeated = task.next_action in work.reply.text
        asides = sum(one.turn.stamp > task.stamp for one in work.memory.context.recent)
        moved_on = work.reply.kind is Kind.SERVICE or work.reply.status is Status.CANCELLED
        if is_repeated or not (moved_on or question.asks is not Asks.SLOT or asides >= MAX_ASIDES):
            work.reply.extras |= question.extras
        else:
            self.close(question)
            self._set_aside(work, task)

    def _set_aside(self, work: Work, task: Task) -> None:
        task.state = TaskState.INTERRUPTED
        self._tasks.save(work, task)


def _as_it_was_put(work: Work, question: Question) -> str:
    """From the transcript, which forgetting reaches."""
    for exchange in work.memory.context.recent:
        if exchange.reply.extras.get(QUESTION_ID) == question.id:
            return exchange.reply.text
    return work.say(
        "confirm_forget_again" if question.asks is Asks.FORGET else "ask_which_memory_again"
    )
