"""The queue of tasks under way: first come, first served, unless one is more urgent."""

import itertools
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from ceaa_agent.model.action import URGENT_PRIORITY, PlanStep, Task
from ceaa_agent.model.agent import Agent

WAIT_S = 0.25  # at most, before a waiting task asks whether it was cancelled
# In a task's extras: where its user asked for it to stand.
URGENT, AFTERWARDS, REPLACES = "urgent", "afterwards", "replaces"
TEACHES = "teaches"  # there too: the route that its user says its words mean
_JUST_BEFORE = 1e-6


@dataclass(eq=False)
class Intention:
    task: Task
    order: float
    step: PlanStep | None = None  # while it acts
    action_id: str = ""
    suspended: bool = False
    ending: str = ""  # what its turn says, once a later turn has ended it for good

    @property
    def rank(self) -> tuple[int, float]:
        return -self.task.priority, self.order


class Intentions:
    """A task waits only for those that act or rank before it, so there is no deadlock."""

    def __init__(self, agent: Agent) -> None:
        self._agent = agent
        self._held: list[Intention] = []
        self._arrivals = itertools.count()
        self._changed = threading.Condition()

    def all(self) -> list[Intention]:
        """Those that act, and then the others in their order."""
        with self._changed:
            return sorted(self._held, key=lambda one: (one.step is None, one.rank))

    def of(self, task_id: str) -> Intention | None:
        return next((one for one in self.all() if one.task.id == task_id), None)

    @contextmanager
    def holding(self, task: Task) -> Iterator[Intention]:
        with self._changed:
            intention = Intention(task, next(self._arrivals))
            if URGENT in task.extras:
                self._hurry(intention)
            self._held.append(intention)
        try:
            yield intention
        finally:
            with self._changed:
                self._held.remove(intention)
                self._changed.notify_all()

    def _hurry(self, mine: Intention) -> None:
        """A user who may not pre-empt others still goes before their own tasks."""
        route = self._agent.routes.get(mine.task.steps[0].route) if mine.task.steps else None
        if (route and route.urgent) or self._agent.may_preempt(mine.task.user):
            mine.task.priority = URGENT_PRIORITY
        own = [other.order for other in self._held if _same_user(mine, other)]
        mine.order = min(own, default=mine.order) - _JUST_BEFORE

    def succeed(self, mine: Intention, other: Intention) -> None:
        """Takes the place of a task that it replaces."""
        with self._changed:
            mine.order = min(mine.order, other.order - _JUST_BEFORE)
            mine.task.priority = max(mine.task.priority, other.task.priority)

    def try_to_act(
        self, mine: Intention, step: PlanStep, action_id: str, suspend: Callable[[str], object]
    ) -> list[Intention]:
        """Takes the body and returns nothing, or returns the tasks that it must wait for."""
        with self._changed:
            others = [other for other in self.all() if other is not mine]
            before = [o for o in others if o.rank < mine.rank and self._follows(mine, step, o)]
            acting = [o for o in others if o.rank > mine.rank and self._clashes(mine, step, o)]
            if not before and not acting:
                mine.step, mine.action_id, mine.suspended = step, action_id, False
                return []
            giving_way = [] if before else [o for o in acting if self._displaces(mine, o)]
            action_ids = [self._mark_suspended(other) for other in giving_way]
        for other_id in action_ids:
            suspend(other_id)
        return sorted([*acting, *before], key=others.index)

    def suspend(self, intention: Intention, suspend: Callable[[str], object]) -> None:
        """Cuts its action short. The task goes on with whatever step is next by then."""
        with self._changed:
            action_id = self._mark_suspended(intention) if intention.step else ""
        if action_id:
            suspend(action_id)

    def _mark_suspended(self, intention: Intention) -> str:
        intention.suspended = True
        return intention.action_id

    def wait(self) -> None:
        with self._changed:
            self._changed.wait(WAIT_S)

    def stop_acting(self, mine: Intention) -> None:
        with self._changed:
            mine.step, mine.action_id = None, ""
            self._changed.notify_all()

    def _uses(self, *steps: PlanStep) -> set[str]:
        routes = [self._agent.routes[step.route] for step in steps if step.route]
        return {name for route in routes for name in route.resources}

    def _follows(self, mine: Intention, step: PlanStep, earlier: Intention) -> bool:
        """A plan keeps what its later steps use, so that nothing comes between them."""
        wanted, claimed = self._uses(step), self._uses(*earlier.task.unfinished)
        if wanted & claimed or AFTERWARDS in mine.task.extras:
            return True
        return _outranks(earlier, mine) and _may_hinder(earlier, claimed, mine, wanted)

    def _clashes(self, mine: Intention, step: PlanStep, later: Intention) -> bool:
        if later.step is None:
            return False
        wanted, used = self._uses(step), self._uses(later.step)
        return bool(wanted & used) or (
            _outranks(mine, later) and _may_hinder(mine, wanted, later, used)
        )

    def _displaces(self, mine: Intention, later: Intention) -> bool:
        backend = self._agent.routes[later.step.route].backend if later.step else None
        return _outranks(mine, later) and bool(backend and backend.can_be_cancelled)


def _same_user(first: Intention, second: Intention) -> bool:
    return first.task.user == second.task.user and not second.task.standing


def _outranks(first: Intention, second: Intention) -> bool:
    is_hurried = URGENT in first.task.extras and _same_user(first, second)
    return first.task.priority > second.task.priority or is_hurried


def _may_hinder(first: Intention, its: set[str], second: Intention, others: set[str]) -> bool:
    """Without `uses`, nothing says that two tasks can run side by side."""
    if first.task.standing or second.task.standing:
        return not (its and others)
    return not its and not others
