"""Makes the steps of a task that the user has changed."""

from dataclasses import replace

from ceaa_agent.language.words import mentions
from ceaa_agent.model.action import PlanStep, StepState, Task
from ceaa_agent.think.commands.command import Command
from ceaa_agent.think.tasks.steps import amend, precondition_of, set_precondition


def step_meant(task: Task, text: str) -> PlanStep:
    """The next one, or else the last, unless the text names a value that only another has."""
    steps = task.unfinished or task.steps[::-1]
    return max(steps, key=lambda step: sum(mentions(text, slot.text) for slot in step.slots))


def changes(step: PlanStep, command: Command) -> bool:
    had = {slot.name: slot.text for slot in step.slots}
    values = command.values
    is_new = any(had.get(name) != slot.text for name, slot in values.slots.items())
    return is_new or bool(values.unclear or values.changes) or bool(command.precondition)


def amended(task: Task, meant: PlanStep, commands: list[Command]) -> list[PlanStep]:
    """Where all the steps shared a value, as several items share a destination, all change."""
    had = {slot.name: slot.text for slot in meant.slots}
    values, steps = commands[0].values, []
    changed = {
        n for n in values.names if n not in values.slots or values.slots[n].text != had.get(n)
    }
    for step in task.unfinished:
        own = {slot.name: slot.text for slot in step.slots}
        is_alike = step.route == meant.route and all(own.get(n) == had.get(n) for n in changed)
        copies = [step.model_copy(deep=True) for _ in (commands if step is meant else [step])]
        for copy, command in zip(copies, commands, strict=False):
            copy.state, copy.attempts = StepState.PENDING, 0
            if step is meant:
                copy.text = f"{step.text[-600:]} ({command.text})"
                amend(copy, replace(command, precondition=None))
            elif is_alike and changed == values.names:
                amend(copy, replace(command, doubts=[], precondition=None))
        steps += copies
    if precondition := commands[0].precondition:
        set_precondition(steps[0], precondition_of(steps[0]).changed_by(precondition))
    return steps
