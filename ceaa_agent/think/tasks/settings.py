"""Slots that give an attribute its new value: works out changes, and puts things back."""

from collections.abc import Iterator

from ceaa_agent.model.action import PlanStep, StepState, Task
from ceaa_agent.model.agent import Route, spoken_name
from ceaa_agent.model.values import CHANGE, NAMED_TYPES, SETTINGS, WAS, SlotType
from ceaa_agent.model.world import Observation
from ceaa_agent.think.commands.command import Change, Command, Values
from ceaa_agent.think.commands.conversion import make_slot
from ceaa_agent.think.commands.sources import given
from ceaa_agent.think.tasks.steps import LooseEnds, grouped
from ceaa_agent.think.work import Work
from ceaa_agent.think.world import states


def settle(
    work: Work, route: Route, step: PlanStep, loose: LooseEnds, earlier: list[Task]
) -> list[str]:
    """Notes what each value replaces. Returns why any change must be asked about instead."""
    have, reasons = {slot.name for slot in step.slots}, []
    named = [name for name, spec in route.slots.items() if spec.type in NAMED_TYPES]
    if any(
        name in loose.unclear or (route.slots[name].required and name not in have) for name in named
    ):
        return []  # its target is yet to be asked for
    for name, spec in route.slots.items():
        if spec.type not in SETTINGS or not (name in have or name in loose.changes):
            continue
        target = _target(work, step, name, has_slots=bool(named))
        was = _present(step, name, target, earlier)
        if change := loose.changes.pop(name, None):
            reasons += _work_out(work, route, step, name, change, target, was)
            if name not in {slot.name for slot in step.slots}:
                loose.unclear[name] = ()
        for slot in (one for one in step.slots if one.name == name and was):
            slot.extras[WAS] = was
    return reasons


def _target(work: Work, step: PlanStep, name: str, *, has_slots: bool) -> Observation | None:
    """A route with no slot for its target sets the one thing that has the attribute."""
    world = work.world(" ".join(slot.text for slot in step.slots))
    named = (world.named(slot.text) for slot in step.slots if slot.type in NAMED_TYPES)
    found = [
        one for one in (named if has_slots else world.observations) if one and one.attribute(name)
    ]
    found = [one for one in found if one is world.body] or found
    return found[0] if len(found) == 1 else None


def _present(step: PlanStep, name: str, target: Observation | None, earlier: list[Task]) -> str:
    """What the user last set counts, until the blackboard has heard of the target again."""
    things = {slot.text for slot in step.slots if slot.type in NAMED_TYPES}
    for task in (one for one in earlier if target is None or one.stamp > target.stamp):
        for done in (one for one in task.steps[::-1] if one.state is StepState.DONE):
            values = {slot.name: slot.text for slot in done.slots}
            if done.route == step.route and name in values and things <= set(values.values()):
                return values[name]
    number = states.measure(target, name) if target else None
    return f"{number:g}" if number is not None else target.attribute(name) if target else ""


def _work_out(
    work: Work,
    route: Route,
    step: PlanStep,
    name: str,
    change: Change,
    target: Observation | None,
    was: str,
) -> list[str]:
    spec, entity = route.slots[name], target.entity if target else ""
    try:
        start = change.start[entity] if entity in change.start else float(was)
    except ValueError:
        return [work.say("no_present_value", name=spoken_name(name))]
    if change.steps and not spec.step:
        return []
    number = float(f"{start * change.times + change.by + change.steps * (spec.step or 0):.6g}")
    if change.steps:  # "a bit more" stops at the end of the range
        number = min(number, number if spec.max is None else spec.max)
        number = max(number, number if spec.min is None else spec.min)
    made = change.model_copy(update={"start": {entity: start}}).model_dump_json()
    step.facts.append(make_slot(name, spec, number, extras={CHANGE: made}))
    return []


def putting_back(work: Work, task: Task) -> list[Command]:
    """What gives each attribute that the task set its former value."""
    return [
        command
        for group in grouped(task.steps[::-1])
        for command in _undoing(work, group[::-1], task.id if group[1:] else "")
    ]


def _undoing(work: Work, steps: list[PlanStep], group: str) -> Iterator[Command]:
    for step in (one for one in steps if one.state is StepState.DONE):
        specs, values = work.agent.routes[step.route].slots, Values()
        for slot in step.facts:
            kept = slot.model_copy(update={"source": "conversation", "extras": {}})
            former = WAS in slot.extras and given(
                work, slot.name, specs[slot.name], slot.extras[WAS], "blackboard", []
            )
            if former or slot.type is not SlotType.DATETIME:
                values.slots[slot.name] = former or kept
        if any(slot.source == "blackboard" for slot in values.slots.values()):
            yield Command(step.route, work.turn.text, values, group=group)
