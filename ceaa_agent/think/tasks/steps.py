"""Makes a task's steps from what the reader understood, and keeps with each what is still open."""

from collections.abc import Iterable
from itertools import groupby

from pydantic import BaseModel

from ceaa_agent.model.action import PlanStep
from ceaa_agent.model.values import CHANGE, Level, Slot, SlotType
from ceaa_agent.think.commands.command import Change, Command, Doubt, Finding
from ceaa_agent.think.commands.preconditions import Precondition

READ = "read"  # in a step's extras: its text needs no reading
_LOOSE_ENDS, _GROUP = "loose_ends", "group"
_PRECONDITION = "proviso"  # stored tasks and the console have it under this key


class LooseEnds(BaseModel):
    """What must be settled before a step runs. It is stored with the step."""

    unclear: dict[str, tuple[str, ...]] = {}
    references: dict[str, str] = {}
    changes: dict[str, Change] = {}
    misfits: dict[str, str] = {}
    doubts: list[tuple[Doubt, str]] = []

    @classmethod
    def of(cls, step: PlanStep) -> "LooseEnds":
        return cls.model_validate_json(step.extras.get(_LOOSE_ENDS, "{}"))

    def keep_with(self, step: PlanStep) -> None:
        step.extras.pop(_LOOSE_ENDS, None)
        if self != LooseEnds():
            step.extras[_LOOSE_ENDS] = self.model_dump_json(exclude_defaults=True)

    @property
    def findings(self) -> list[Finding]:
        return [Finding(*doubt) for doubt in self.doubts]


def precondition_of(step: PlanStep) -> Precondition:
    return Precondition.model_validate_json(step.extras.get(_PRECONDITION, "{}"))


def set_precondition(step: PlanStep, precondition: Precondition) -> None:
    step.extras[_PRECONDITION] = precondition.model_dump_json(exclude_defaults=True)


def grouped(steps: Iterable[PlanStep]) -> list[list[PlanStep]]:
    """The members of a group together, and any other step by itself."""
    return [
        list(own) for _, own in groupby(steps, lambda step: step.extras.get(_GROUP) or id(step))
    ]


def group_of(steps: Iterable[PlanStep], step: PlanStep) -> list[PlanStep]:
    return next(own for own in grouped(steps) if any(one is step for one in own))


def change_of(slot: Slot) -> Change | None:
    return Change.model_validate_json(slot.extras[CHANGE]) if CHANGE in slot.extras else None


def repeated(old: PlanStep, text: str, *, corrects: bool, times_from: float) -> PlanStep:
    """A change is made again from the value there is now, unless the turn only corrects it."""
    step, loose = PlanStep(route=old.route, text=text, extras={READ: "true"}), LooseEnds()
    step.extras |= {key: old.extras[key] for key in old.extras.keys() & {_GROUP}}
    for slot in old.facts:
        if change := change_of(slot):
            loose.changes[slot.name] = (
                change if corrects else change.model_copy(update={"start": {}})
            )
        elif corrects or slot.type is not SlotType.DATETIME or slot.number > times_from:
            step.facts.append(slot.model_copy(deep=True, update={"source": "conversation"}))
    loose.keep_with(step)
    return step


def step_of(command: Command) -> PlanStep:
    extras = {"confidence": f"{command.confidence:.3f}"}
    step = PlanStep(route=command.route, text=command.text, extras=extras)
    amend(step, command)
    return step


def amend(step: PlanStep, command: Command) -> None:
    """Takes the command's values in place of the step's."""
    values, loose = command.values, LooseEnds.of(step)
    named = values.names
    last = {slot.name: change_of(slot) for slot in step.slots} | loose.changes
    changes = {name: one.after(last.get(name) or Change()) for name, one in values.changes.items()}
    slots = [slot for slot in step.slots if slot.name not in named] + list(values.slots.values())
    step.facts = [slot for slot in slots if slot.level is Level.HIGH]
    step.hypotheses = [slot for slot in slots if slot.level is not Level.HIGH]
    step.extras[READ] = "true"
    if command.group:
        step.extras[_GROUP] = command.group
    if command.precondition:
        set_precondition(step, precondition_of(step).changed_by(command.precondition))
    # A user who answers a question about a step has shown that its route was meant.
    lasting = [doubt for doubt in loose.doubts if doubt[0] is not Doubt.UNSURE]
    LooseEnds(
        unclear={n: v for n, v in loose.unclear.items() if n not in named} | values.unclear,
        references={n: v for n, v in loose.references.items() if n not in named}
        | values.references,
        changes={n: v for n, v in loose.changes.items() if n not in named} | changes,
        misfits=values.misfits,
        doubts=[*lasting, *((Doubt(doubt.code), doubt.words) for doubt in command.doubts)],
    ).keep_with(step)
