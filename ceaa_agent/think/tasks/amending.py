"""Sees when a turn changes a task that is under way or scheduled, and makes the changed task."""

from dataclasses import replace

from ceaa_agent.language.words import is_question, mentions
from ceaa_agent.model.action import PlanStep, StepState, Task, TaskState
from ceaa_agent.model.agent import Agent
from ceaa_agent.think.commands.reader import UNMET_TERMS, Command, Doubt, Finding, Understanding
from ceaa_agent.think.dialogue.action_wording import action, actions
from ceaa_agent.think.kinds import Amendment, Request
from ceaa_agent.think.routing.examples import Intent
from ceaa_agent.think.routing.router import Verdict
from ceaa_agent.think.sentence import Sentence
from ceaa_agent.think.tasks.planner import Planner, amend, proviso_of, set_proviso, step_of
from ceaa_agent.think.tasks.referring import Reference
from ceaa_agent.think.tasks.working_memory import WorkingMemory
from ceaa_agent.think.work import Work

MAY_CORRECT, CORRECTS = 0.25, 0.5
SURELY_ELSE = 0.6
MAX_TRIED = 3
_OF_MEMORY = (Intent.REMEMBER, Intent.FORGET, Intent.UNDO)


class Amending:
    def __init__(self, agent: Agent, planner: Planner, tasks: WorkingMemory) -> None:
        self._agent, self._planner, self._tasks = agent, planner, tasks

    def candidates(self, work: Work) -> list[Task]:
        """Newest first. A task that has come to rest counts only if nothing was asked since."""
        tasks = [task for task in self._tasks.in_session(work) if not task.standing]
        return [
            task
            for task in tasks
            if (step := task.next_step) and step.route and not task.state.waiting
            if not task.state.ended and self._agent.routes[step.route].backend.type != "slm"
            if task.state is not TaskState.INTERRUPTED or task is tasks[0]
        ]

    def read(
        self,
        work: Work,
        sentence: Sentence,
        verdict: Verdict,
        understood: Understanding | None,
        said: Reference,
    ) -> Amendment | Request | None:
        tasks = self.candidates(work)
        named = said.among(tasks)
        for task in [*named, *(one for one in tasks if one not in named)][:MAX_TRIED]:
            if found := self._read(work, task, sentence, verdict, understood):
                return found
        return None

    def _read(
        self,
        work: Work,
        task: Task,
        sentence: Sentence,
        verdict: Verdict,
        understood: Understanding | None,
    ) -> Amendment | Request | None:
        step = _step_meant(task, sentence.text)
        if step is None:
            return None
        found = self._planner.read_for(work, sentence, step.route, earlier=step.text)
        chance = max(found.ordering.instead, verdict.share(Intent.REROUTE))
        anew = understood.commands if understood else []
        is_other = len(anew) > 1 and len({one.route for one in anew}) > 1
        if is_other or any(one.route != step.route and one.has_known_verb for one in anew):
            doubt = Finding(Doubt.REPLACES, actions(self._agent, task.unfinished))
            steps = [step_of(replace(one, doubts=[*one.doubts, doubt])) for one in anew[:1]]
            steps += map(step_of, anew[1:])
            return Amendment(task, steps) if chance > CORRECTS else None
        if found.obstacle:
            is_proviso = found.obstacle.code in UNMET_TERMS
            return Request(found) if is_proviso and chance > CORRECTS else None
        commands = found.commands
        if not commands or not _changes(step, commands[0]):
            return None
        is_fragment = not commands[0].values.are_words and commands[0].coverage > SURELY_ELSE
        if verdict.share(*_OF_MEMORY) > SURELY_ELSE and not (is_fragment or anew):
            return None
        if chance < MAY_CORRECT and not self._leans_on(step, found, sentence, anew):
            return None
        if chance < CORRECTS:
            commands[0].doubts.append(Finding(Doubt.REPLACES, action(self._agent, step)))
        return Amendment(task, _amended(task, step, commands))

    def _leans_on(
        self, step: PlanStep, found: Understanding, sentence: Sentence, anew: list[Command]
    ) -> bool:
        """As "take them to the ward" does, which is no whole command without the task."""
        said, slots = found.commands[0], self._agent.routes[step.route].slots
        lacking = [n for n, spec in slots.items() if spec.required and n not in said.values.names]
        if found.ordering.afterwards or found.ordering.urgent or is_question(sentence.text):
            return False
        is_same_route = any(command.route == step.route for command in anew)
        is_bare = not said.has_verb and said.coverage == 1 and not said.values.are_words
        return bool(lacking) and (is_bare or (is_same_route and said.has_pointer))


def _step_meant(task: Task, text: str) -> PlanStep | None:
    """The next one, unless the text names a value that only a later one has."""
    steps = task.unfinished
    counts = [sum(mentions(text, slot.text) for slot in step.slots) for step in steps]
    return steps[counts.index(max(counts))] if steps else None


def _changes(step: PlanStep, command: Command) -> bool:
    had = {slot.name: slot.text for slot in step.slots}
    values = command.values
    is_new = any(had.get(name) != slot.text for name, slot in values.slots.items())
    return is_new or bool(values.unclear) or bool(command.proviso)


def _amended(task: Task, meant: PlanStep, commands: list[Command]) -> list[PlanStep]:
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
                amend(copy, replace(command, proviso=None))
            elif is_alike and changed == values.names:
                amend(copy, replace(command, doubts=[], proviso=None))
        steps += copies
    if proviso := commands[0].proviso:
        set_proviso(steps[0], proviso_of(steps[0]).changed_by(proviso))
    return steps
