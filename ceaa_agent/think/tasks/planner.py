"""Makes a task's steps from what the reader understood, and keeps with each what is still open."""

from pydantic import BaseModel

from ceaa_agent.language.heard import TYPED, Heard
from ceaa_agent.model.action import PlanStep
from ceaa_agent.model.clock import local_time
from ceaa_agent.model.reading import REFUSED
from ceaa_agent.model.trace import Stage
from ceaa_agent.model.values import Level
from ceaa_agent.think import explaining
from ceaa_agent.think.commands.provisos import Proviso
from ceaa_agent.think.commands.reader import (
    Command,
    Doubt,
    Finding,
    Reader,
    Situation,
    Understanding,
)
from ceaa_agent.think.learners import Learners
from ceaa_agent.think.links import BlackboardLink
from ceaa_agent.think.routing.examples import Intent, Label
from ceaa_agent.think.routing.router import Verdict
from ceaa_agent.think.sentence import Sentence
from ceaa_agent.think.work import Work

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


def understand(
    reader: Reader,
    sentence: Sentence,
    verdict: Verdict,
    blackboard: BlackboardLink,
    stamp: float,
    heard: Heard = TYPED,
) -> Understanding | None:
    """None if the sentence is no request. What goes with a command can make it look like none."""
    is_request = verdict.label.is_route or verdict.label == Label.of(Intent.REQUEST)
    if not is_request and not reader.may_command(sentence, verdict):
        return None
    found = reader.read(sentence, verdict, _situation(blackboard, sentence, stamp, heard))
    return found if is_request or found.is_request else None


def _situation(
    blackboard: BlackboardLink, sentence: Sentence, stamp: float, heard: Heard
) -> Situation:
    return Situation(
        local_time(stamp), blackboard.names(sentence.text), blackboard.user, heard=heard
    )


class Planner:
    """The reader, in the situation of a turn."""

    def __init__(self, learners: Learners) -> None:
        self._learners = learners

    def read(self, work: Work, sentence: Sentence, verdict: Verdict) -> Understanding | None:
        work.blackboard.names(sentence.text)  # timed by itself
        with work.trace.timed(Stage.PLANNING, "read the command", sentence.text) as traced:
            reader, stamp = self._learners.reader, work.turn.stamp
            found = understand(
                reader, sentence, verdict, work.blackboard, stamp, Heard.of(work.turn)
            )
            traced.output, traced.failed_checks = _traced(found)
            if found and found.obstacle:
                traced.extras[REFUSED] = found.obstacle.code.value
            elif sentence.text == work.turn.text:  # not the steps of a routine
                traced.extras |= explaining.steps_read(sentence.text, found)
        return found

    def read_for(
        self, work: Work, sentence: Sentence, route: str, *, asked: str = "", earlier: str = ""
    ) -> Understanding:
        situation = _situation(work.blackboard, sentence, work.turn.stamp, Heard.of(work.turn))
        with work.trace.timed(Stage.PLANNING, f"read values for {route}", sentence.text) as traced:
            reader = self._learners.reader
            found = reader.read_for(sentence, route, situation, asked=asked, earlier=earlier)
            traced.output, traced.failed_checks = _traced(found)
        return found

    def read_step(self, work: Work, step: PlanStep) -> Understanding:
        return self.read_for(work, self._learners.sentence(step.text), step.route)


def _traced(found: Understanding | None) -> tuple[str, list[str]]:
    if found is None:
        return "no command", []
    steps = " then ".join(f"{one.route} {one.confidence:.2f}" for one in found.commands)
    findings = [found.obstacle, *(doubt for one in found.commands for doubt in one.doubts)]
    checks = [f"{one.code.value} {one.words}".strip() for one in findings if one]
    return f"{steps or 'nothing'} (by {found.decided_by})", checks
