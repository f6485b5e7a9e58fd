"""Makes a task's steps from what the reader understood, and keeps with each what is still open."""

from pydantic import BaseModel

from ceaa_agent.model.action import PlanStep
from ceaa_agent.model.values import Level
from ceaa_agent.think.commands.command import Command, Doubt, Finding
from ceaa_agent.think.commands.provisos import Proviso

READ = "read"  # in a step's extras: its text needs no reading
_LOOSE_ENDS, _PROVISO = "loose_ends", "proviso"


class LooseEnds(BaseModel):
    """What must be settled before a step runs. It is stored with the step."""

    unclear: dict[str, tuple[str, ...]] = {}
    references: dict[str, str] = {}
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


def proviso_of(step: PlanStep) -> Proviso:
    return Proviso.model_validate_json(step.extras.get(_PROVISO, "{}"))


def set_proviso(step: PlanStep, proviso: Proviso) -> None:
    step.extras[_PROVISO] = proviso.model_dump_json(exclude_defaults=True)


def step_of(command: Command) -> PlanStep:
    extras = {"confidence": f"{command.confidence:.3f}"}
    step = PlanStep(route=command.route, text=command.text, extras=extras)
    amend(step, command)
    return step


def amend(step: PlanStep, command: Command) -> None:
    """Takes the command's values in place of the step's."""
    values, loose = command.values, LooseEnds.of(step)
    named = values.names
    slots = [slot for slot in step.slots if slot.name not in named] + list(values.slots.values())
    step.facts = [slot for slot in slots if slot.level is Level.HIGH]
    step.hypotheses = [slot for slot in slots if slot.level is not Level.HIGH]
    step.extras[READ] = "true"
    if command.proviso:
        set_proviso(step, proviso_of(step).changed_by(command.proviso))
    # A user who answers a question about a step has shown that its route was meant.
    lasting = [doubt for doubt in loose.doubts if doubt[0] is not Doubt.UNSURE]
    LooseEnds(
        unclear={n: v for n, v in loose.unclear.items() if n not in named} | values.unclear,
        references={n: v for n, v in loose.references.items() if n not in named}
        | values.references,
        doubts=[*lasting, *((Doubt(doubt.code), doubt.words) for doubt in command.doubts)],
    ).keep_with(step)
