"""Each user's tasks. The database keeps them; this process holds the live ones, unmasked."""

import threading
from collections import OrderedDict

from ceaa_agent.model.action import StepState, Task, TaskState
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.masking import MASK
from ceaa_agent.model.turn import DEFAULT_NAME, QUESTION_EXPIRES, QUESTION_ID
from ceaa_agent.think.work import Work

KEPT_TASKS = 500
TASK_STAYS_FRESH_S = 1800


class WorkingMemory:
    def __init__(self, agent: Agent) -> None:
        self._agent = agent
        self._live: OrderedDict[str, Task] = OrderedDict()
        self._lock = threading.Lock()

    def save(self, work: Work, task: Task) -> None:
        if not task.state.waiting:
            for key in (QUESTION_ID, QUESTION_EXPIRES):
                task.extras.pop(key, None)
        with self._lock:
            self._live[task.id] = self._live.pop(task.id, task)
            if len(self._live) > KEPT_TASKS:
                self._live.popitem(last=False)
        work.memory.store(tasks=[task])

    def release(self, task: Task) -> None:
        """The schedule has it from here on."""
        with self._lock:
            self._live.pop(task.id, None)

    def drop(self, user: str) -> None:
        """After forgetting, only what the database still has may come back."""
        under_way = (TaskState.RUNNING, TaskState.SUSPENDED)
        with self._lock:
            for task in [
                t for t in self._live.values() if t.user == user and t.state not in under_way
            ]:
                del self._live[task.id]

    def tasks(self, work: Work) -> list[Task]:
        """Newest first."""
        with self._lock:
            found = {task.id: task for task in self._live.values() if task.user == work.turn.user}
        for stored in work.memory.context.tasks:
            usable = all(step.route in self._agent.routes for step in stored.steps if step.route)
            if stored.id not in found and usable:
                found[stored.id] = _recovered(stored)
        return sorted(found.values(), key=lambda task: task.stamp)[::-1]

    def open(self, work: Work) -> list[Task]:
        """Those that have a step left, newest first."""
        return [t for t in self.tasks(work) if t.next_step and not t.state.ended and not t.standing]

    def standing(self) -> list[Task]:
        """Tasks of standing goals that all users may know of."""
        with self._lock:
            return [t for t in self._live.values() if t.standing and t.user == DEFAULT_NAME]

    def in_session(self, work: Work) -> list[Task]:
        fresh = work.turn.stamp - TASK_STAYS_FRESH_S
        return [t for t in self.tasks(work) if t.session == work.turn.session and t.stamp > fresh]


def without_masked_values(task: Task) -> Task:
    """A secret is not stored, and must be asked for again."""
    for step in task.steps:
        step.facts = [slot for slot in step.facts if MASK not in slot.text]
        step.hypotheses = [slot for slot in step.hypotheses if MASK not in slot.text]
    return task


def _recovered(task: Task) -> Task:
    """A stored task that this process does not hold was left by one that ended."""
    for step in without_masked_values(task).steps:
        if step.state is StepState.RUNNING:
            step.state = StepState.UNKNOWN
    if task.state in (TaskState.RUNNING, TaskState.SUSPENDED) and not task.is_scheduled:
        task.state = TaskState.INTERRUPTED
    return task
