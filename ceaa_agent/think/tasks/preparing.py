"""Gets a step ready to run: gathers its values, checks them, and asks for what is lacking."""

from collections.abc import Sequence
from dataclasses import replace

from ceaa_agent.model.action import PlanStep, Task, TaskState
from ceaa_agent.model.agent import Agent, SlotSpec, spoken_name
from ceaa_agent.model.settings import ThinkSettings
from ceaa_agent.model.trace import Stage
from ceaa_agent.model.values import Level, Slot
from ceaa_agent.think.commands.command import MAX_STEPS, Command, Finding, Obstacle
from ceaa_agent.think.commands.grounding import ground, nearest
from ceaa_agent.think.commands.selecting import wanted_by
from ceaa_agent.think.commands.sources import Sources
from ceaa_agent.think.dialogue import wording
from ceaa_agent.think.dialogue.action_wording import differing
from ceaa_agent.think.tasks.halting import Halt
from ceaa_agent.think.tasks.planner import Planner
from ceaa_agent.think.tasks.settings import settle
from ceaa_agent.think.tasks.steps import READ, LooseEnds, amend, group_of, grouped
from ceaa_agent.think.tasks.working_memory import WorkingMemory
from ceaa_agent.think.work import Work
from ceaa_agent.think.world.world import World


class Preparer:
    def __init__(
        self,
        agent: Agent,
        settings: ThinkSettings,
        planner: Planner,
        sources: Sources,
        tasks: WorkingMemory,
    ) -> None:
        self._tasks = tasks
        self._agent, self._settings = agent, settings
        self._planner, self._sources = planner, sources

    def prepare(
        self, work: Work, task: Task, step: PlanStep, answers: Sequence[Command], *, approved: bool
    ) -> str | None:
        """None if the step may run; otherwise it is to be proposed, after these words."""
        route = self._agent.routes[step.route]
        if READ not in step.extras:  # its route was chosen after its text was said
            found = self._planner.read_step(work, step)
            if found.obstacle:
                raise Halt(TaskState.CANCELLED, wording.finding(work.say, found.obstacle))
            step.extras[READ], answers = "true", answers or found.commands
        _take(work, task, step, answers)
        loose = LooseEnds.of(step)
        if approved:
            step.facts = [slot.model_copy(update={"level": Level.HIGH}) for slot in step.slots]
            step.hypotheses, loose.doubts = [], []
        for name, phrase in loose.references.items():
            if self._sources.look_up(work, step, name, phrase):
                loose.unclear.pop(name, None)
        loose.references = {}
        reasons = [
            work.say("misfit", words=w, name=spoken_name(n)) for n, w in loose.misfits.items()
        ]
        reasons += self._drop_wrong(work, step, loose)
        loose.misfits = {}
        if not approved:
            self._sources.complete(work, task, step, {*loose.unclear, *loose.changes})
            reasons += settle(work, route, step, loose, self._tasks.in_session(work))
            reasons += self._drop_wrong(work, step, loose)
        loose.keep_with(step)
        step.facts.sort(key=lambda slot: list(route.slots).index(slot.name))
        work.reply.route, work.reply.slots = step.route, step.slots
        with work.trace.timed(Stage.PLANNING, "check the step", step.text) as traced:
            traced.output = ", ".join(
                f"{s.name}={s.text} ({s.source}, {s.level.value})" for s in step.slots
            )
            traced.failed_checks = reasons
        for reason in reasons:
            self.repair(task, reason)
        have = {slot.name for slot in step.slots}.union(loose.changes)
        for name, spec in route.slots.items():
            if name in loose.unclear or (spec.required and name not in have):
                task.awaited = [name]
                question = wording.question(work.say, name, spec, loose.unclear.get(name, ()))
                raise Halt(TaskState.NEEDS_INPUT, work.say.together(*reasons, question))
        if approved or not (step.hypotheses or route.confirm or loose.doubts):
            return None
        return work.say.together(*wording.findings(work.say, loose.findings))

    def _drop_wrong(self, work: Work, step: PlanStep, loose: LooseEnds) -> list[str]:
        """Why each was wrong. Their slots are then asked for."""
        specs, reasons = self._agent.routes[step.route].slots, []
        for slot in step.slots:
            if reason := _problem(work, slot, specs):
                (step.facts if slot in step.facts else step.hypotheses).remove(slot)
                loose.unclear[slot.name] = ()
                reasons.append(reason)
        return reasons

    def repair(self, task: Task, reason: str) -> None:
        task.errors.append(reason)
        task.repairs += 1
        if task.repairs > self._settings.max_repairs:
            say = self._agent.say
            raise Halt(TaskState.FAILED, say.together(reason, say("gave_up")))


def _take(work: Work, task: Task, step: PlanStep, commands: Sequence[Command]) -> None:
    """Each further target becomes a step. In a group, an answer is for all that lack it."""
    if len(commands) == 1:
        names, lacked = commands[0].values.names, _lacking(step, commands[0])
        for other in group_of(task.unfinished, step):
            is_target = names.intersection(differing([step, other])[:1])
            if other is not step and not is_target and _lacking(other, commands[0]) >= lacked:
                amend(other, replace(commands[0], precondition=None))
    steps = [step, *(step.model_copy(deep=True) for _ in commands[1:])]
    for one, command in zip(steps, commands, strict=False):
        amend(one, command)
    if len(grouped(task.steps)) + len(grouped(steps)) - 1 > MAX_STEPS:
        raise Halt(TaskState.FAILED, wording.finding(work.say, Finding(Obstacle.TOO_MANY_STEPS)))
    position = next(index for index, one in enumerate(task.steps) if one is step)
    task.steps[position : position + 1] = steps


def _lacking(step: PlanStep, answer: Command) -> set[str]:
    return answer.values.names.difference(LooseEnds.of(step).changes, (s.name for s in step.slots))


def _problem(work: Work, slot: Slot, specs: dict[str, SlotSpec]) -> str:
    spec = specs[slot.name]
    if problem := spec.problem_with(slot.value, work.say):
        return work.say("wrong_value", name=spoken_name(slot.name), problem=problem)
    if spec.known:
        known = work.blackboard.observations(slot.text)
        if spec.of:
            known = [*filter(wanted_by(slot.name, specs, World(known)).accepts, known)]
        if not ground(slot.text, spec.type, known).exact:
            return wording.unknown_name(work.say, slot.text, nearest(slot.text, spec.type, known))
    return ""
