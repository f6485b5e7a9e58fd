"""The tasks under way. A more urgent one suspends the others, which then resume."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from ceaa_agent.model.action import Task

WAIT_S = 0.1


@dataclass(eq=False)
class Intention:
    task: Task
    action_id: str = ""  # while it acts
    can_be_cut_short: bool = False
    suspended: bool = False


class Intentions:
    """Tasks of equal priority run side by side."""

    def __init__(self) -> None:
        self._held: list[Intention] = []
        self._changed = threading.Condition()

    def tasks(self) -> list[Task]:
        with self._changed:
            return [intention.task for intention in self._held]

    @contextmanager
    def holding(self, task: Task) -> Iterator[Intention]:
        intention = Intention(task)
        with self._changed:
            self._held.append(intention)
        try:
            yield intention
        finally:
            with self._changed:
                self._held.remove(intention)
                self._changed.notify_all()

    def try_to_act(
        self,
        mine: Intention,
        action_id: str,
        *,
        can_be_cut_short: bool,
        suspend: Callable[[str], object],
    ) -> bool:
        """Takes the body, or waits a moment and returns False."""
        with self._changed:
            outranked = any(other.task.priority > mine.task.priority for other in self._held)
            in_the_way = [
                o for o in self._held if o.action_id and o.task.priority < mine.task.priority
            ]
            if not outranked and not in_the_way:
                mine.action_id, mine.can_be_cut_short, mine.suspended = (
                    action_id,
                    can_be_cut_short,
                    False,
                )
                return True
            to_stop = [other for other in in_the_way if other.can_be_cut_short and not outranked]
            for other in to_stop:
                other.suspended = True
            action_ids = [other.action_id for other in to_stop]
        for other_id in action_ids:
            suspend(other_id)
        with self._changed:
            self._changed.wait(WAIT_S)
        return False

    def stop_acting(self, mine: Intention) -> None:
        with self._changed:
            mine.action_id = ""
            self._changed.notify_all()
