"""Finds the task that a sentence speaks of: "the towels", "the six o'clock job"."""

from collections.abc import Iterable, Sequence

from ceaa_agent.language.phrasebook import ENGLISH
from ceaa_agent.language.quantities import with_digits
from ceaa_agent.language.recurrence import in_words
from ceaa_agent.language.words import terms
from ceaa_agent.model.action import PlanStep, Task
from ceaa_agent.model.agent import Agent, spoken_name
from ceaa_agent.model.clock import local_time
from ceaa_agent.model.labels import Part, Role
from ceaa_agent.model.values import SlotType
from ceaa_agent.nlu.parse import POINTERS, Clause
from ceaa_agent.think.tasks.steps import precondition_of
from ceaa_agent.think.world.subjects import names_in
from ceaa_agent.think.world.world import World

SAME_START = 5  # letters by which "delivery" is "deliver"


def _roots(text: str) -> set[str]:
    return {term[:SAME_START] for term in terms(with_digits(text).replace(":", " "))}


def _values(steps: Iterable[PlanStep]) -> set[str]:
    slots = [slot for step in steps for slot in step.slots if slot.source != "default"]
    return _roots(" ".join(slot.text for slot in slots if slot.type is not SlotType.DATETIME))


def _timing(task: Task) -> set[str]:
    said = ""
    for precondition in map(precondition_of, task.unfinished):
        if precondition.due:
            due = local_time(precondition.due)
            part = "morning" if due.hour < 12 else "afternoon evening night tonight"
            said += f" {due.hour} {due.hour % 12 or 12} {due.hour % 12 or 12}{due:%p %p %A} {part}"
        said += (
            f" daily regular {in_words(ENGLISH, precondition.repeat)}"
            if precondition.repeat
            else ""
        )
        said += f" {precondition.check.entity}" if precondition.check else ""
    return _roots(said)


class Reference:
    def __init__(self, agent: Agent, clause: Clause, world: World) -> None:
        self._agent, self.means_all = agent, bool(clause.at(Part.ALL))
        naming = set(clause.at(*Role)).difference(clause.at(Role.VERB, Part.ALL, *POINTERS))
        self._said = clause.said(naming)
        self._roots, self._all_roots = _roots(self._said), _roots(clause.text)
        self._names = {one.entity for _, one in names_in(clause, world)}

    @property
    def names_something(self) -> bool:
        return bool(self._roots or self._names)

    def among(self, tasks: Sequence[Task]) -> list[Task]:
        """Those that it fits best, in the given order."""
        scores = [self._score(task) for task in tasks]
        return [task for task, score in zip(tasks, scores, strict=True) if score == max(scores) > 0]

    def steps_of(self, task: Task) -> list[PlanStep]:
        """Of several like steps, as for several items, those that it singles out. Else all."""
        steps = task.unfinished
        scores = [len(self._all_roots & _values([step])) + self._named(step) for step in steps]
        if len({step.route for step in steps}) > 1:
            return steps
        return [step for step, score in zip(steps, scores, strict=True) if score == max(scores)]

    def _named(self, step: PlanStep) -> int:
        return len(self._names & {slot.text for slot in step.slots})

    def _score(self, task: Task) -> int:
        """It must share a value with the task, or else say nothing that is foreign to it."""
        routes = [step.route for step in task.steps if step.route in self._agent.routes]
        described = [f"{spoken_name(r)} {self._agent.routes[r].description}" for r in routes]
        values = _values(task.steps) | _timing(task)
        known = values | _roots(" ".join([task.goal, *described]))
        named = {slot.text.casefold() for step in task.steps for slot in step.slots}
        for name in map(str.casefold, self._names):
            if name not in named and name not in task.goal.casefold():
                return 0
        if not (self._all_roots & values or self._names) and not self._roots <= known:
            return 0
        return 2 * (len(self._all_roots & values) + len(self._names)) + len(self._roots & known)
