"""Each user's tasks. The database keeps them; this process holds the live ones, unmasked."""

import threading
from collections import OrderedDict

from ceaa_agent.model.action import StepState, Task, TaskState
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.interruption import UNDER_WAY
from ceaa_agent.model.masking import MASK, mask
from ceaa_agent.model.ports import Erased
from ceaa_agent.model.turn import QUESTION_EXPIRES, QUESTION_ID
from ceaa_agent.think.work import Work

KEPT_TASKS = 500
TASK_STAYS_FRESH_S = 1800
PUBLIC = "public"  # in the extras of a goal's task, unless a private observation set it off


class WorkingMemory:
    def __init__(self, agent: Agent) -> None:
        self._agent = agent
        self._live: OrderedDict[str, Task] = OrderedDict()
        self._secrets: dict[str, set[str]] = {}  # that the live tasks hold, by their ids
        self._erased: set[str] = set()
        self._lock = threading.Lock()

    def save(self, work: Work, task: Task) -> None:
        if not task.state.waiting:
            for key in (QUESTION_ID, QUESTION_EXPIRES):
                task.extras.pop(key, None)
        said = " ".join([task.goal, *(slot.text for slot in task.slots)])
        secrets = {one for one in work.trace.secrets if mask(said, [one]) != said}
        with self._lock:
            if task.id in self._erased:
                return
            self._live[task.id] = self._live.pop(task.id, task)
            self._secrets[task.id] = secrets
            if len(self._live) > KEPT_TASKS:
                self._let_go(next(iter(self._live)))
        work.memory.store(tasks=[task])

    def release(self, task: Task) -> None:
        """The schedule has it from here on."""
        with self._lock:
            self._let_go(task.id)

    def _let_go(self, task_id: str) -> None:
        self._live.pop(task_id, None)
        self._secrets.pop(task_id, None)

    def secrets(self, user: str) -> list[str]:
        """Any later reply may quote a task, and these with it."""
        with self._lock:
            own = (task.id for task in self._live.values() if task.user == user)
            return [secret for task_id in own for secret in self._secrets[task_id]]

    def drop(self, erased: Erased) -> None:
        """After forgetting, only what the database still has may come back."""
        with self._lock:
            self._erased = set(erased.task_ids)
            for task in list(self._live.values()):
                is_at_rest = task.user == erased.user and task.state not in UNDER_WAY
                if is_at_rest or task.id in self._erased:
                    self._let_go(task.id)

    def find(self, work: Work, task_id: str) -> Task | None:
        """Among the user's. One that this process holds is found without waiting for memory."""
        if task_id not in self._live:
            work.memory.read_context(surely=True)
        return next((task for task in self.tasks(work) if task.id == task_id), None)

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
            return [t for t in self._live.values() if PUBLIC in t.extras]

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
    if task.state in UNDER_WAY and not task.is_scheduled:
        task.state = TaskState.INTERRUPTED
    return task
