"""The tasks that wait for a time or a condition.

Memory's database is their one store, so they outlast a restart and forgetting reaches them. This
process holds only an index, and reads a task afresh before it changes or runs it.
"""

import threading
from collections import Counter

from ceaa_agent.model.action import Task, TaskState
from ceaa_agent.model.ports import ALL_SCHEDULED, ContextRequest
from ceaa_agent.model.turn import SCHEDULED, Percept
from ceaa_agent.model.world import BlackboardQuery
from ceaa_agent.think.commands.preconditions import Precondition
from ceaa_agent.think.tasks.steps import precondition_of, set_precondition
from ceaa_agent.think.tasks.working_memory import WorkingMemory
from ceaa_agent.think.work import Ports, Work, new_id

MAX_FOR_USER, MAX_IN_ALL = 20, 200
LONG_OVERDUE_S = 1800
WAITS_FOR_A_CONDITION_S = 86400


class Schedule:
    def __init__(self, ports: Ports, tasks: WorkingMemory) -> None:
        self._ports, self._tasks = ports, tasks
        self._index: dict[str, Task] = {}
        self._is_stale = True
        self._lock = threading.RLock()
        self.has_work = threading.Event()
        self.has_work.set()

    def mark_stale(self) -> None:
        with self._lock:
            self._is_stale = True
            self.has_work.set()

    def is_full(self, user: str) -> bool:
        with self._lock:
            counts = Counter(task.user for task in self._indexed())
        return counts[user] >= MAX_FOR_USER or counts.total() >= MAX_IN_ALL

    def keep(self, work: Work, task: Task) -> None:
        """Raises if it cannot be stored, since the user would rely on it."""
        with self._lock:
            self._tasks.release(task)
            work.memory.store_surely([task])
            self._index[task.id] = task.model_copy(deep=True)
            self.has_work.set()

    def cancel(self, work: Work, task_id: str, reasons: list[str]) -> bool:
        """False if it is no longer scheduled."""
        with self._lock:
            if task := self._stored(work.turn.user, task_id):
                task.errors += reasons
                self._close(work, task, TaskState.CANCELLED)
            return task is not None

    def ready(self, now: float) -> list[Task]:
        """Those to run or to give up now, the earliest first."""
        with self._lock:
            tasks = sorted(self._indexed(), key=lambda task: (_precondition(task).due, task.stamp))
            if not tasks:
                self.has_work.clear()
        return [task for task in tasks if self._is_ready(task, now)]

    def is_kept(self, task: Task) -> bool:
        with self._lock:
            return self._stored(task.user, task.id) is not None

    def take(self, work: Work, task_id: str) -> Task | None:
        """The task for this once. It is off the schedule for good before anything of it runs."""
        with self._lock:
            if (task := self._stored(work.turn.user, task_id)) is None:
                return None
            precondition = _precondition(task)
            if not precondition.repeat:
                self._close(work, task, TaskState.RUNNING)
                return task
            once = task.model_copy(deep=True, update={"id": new_id()[:20]})
            del once.extras[SCHEDULED]
            set_precondition(once.unfinished[0], precondition.model_copy(update={"repeat": ""}))
            set_precondition(task.unfinished[0], precondition.repeated(work.turn.stamp))
            self.keep(work, task)
            return once

    def _close(self, work: Work, task: Task, state: TaskState) -> None:
        del task.extras[SCHEDULED]
        task.state = state
        work.memory.store_surely([task])
        self._index.pop(task.id, None)

    def _indexed(self) -> list[Task]:
        if self._is_stale:
            request = ContextRequest(turn=Percept(extras={ALL_SCHEDULED: "true"}))
            self._index = {task.id: task for task in self._ports.memory.context(request).tasks}
            self._is_stale = False
        return list(self._index.values())

    def _stored(self, user: str, task_id: str) -> Task | None:
        tasks = self._ports.memory.context(ContextRequest(turn=Percept(user=user))).tasks
        found = next((task for task in tasks if task.id == task_id and task.is_scheduled), None)
        if found is None:
            self._index.pop(task_id, None)
        return found

    def _is_ready(self, task: Task, now: float) -> bool:
        precondition = _precondition(task)
        if now < precondition.due:
            return False
        if precondition.repeat or not precondition.awaited or now > gives_up_at(task):
            return True
        query = BlackboardQuery(user=task.user, entity=precondition.awaited.entity)
        return precondition.awaited.allows(next(iter(self._ports.blackboard.query(query)), None))


def _precondition(task: Task) -> Precondition:
    return precondition_of(task.unfinished[0])


def gives_up_at(task: Task) -> float:
    precondition = _precondition(task)
    if precondition.awaited and not precondition.repeat:
        return max(precondition.due, task.stamp) + WAITS_FOR_A_CONDITION_S
    return precondition.due + LONG_OVERDUE_S
