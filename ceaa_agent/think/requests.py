"""Starts tasks: from a request, a follow-up, a correction, a routine or a standing goal."""

import contextlib
import re

from ceaa_agent.model.action import PlanStep, Task, TaskState
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.errors import Unavailable
from ceaa_agent.model.memory import MemoryType
from ceaa_agent.model.trace import Stage, timed
from ceaa_agent.model.turn import Kind, Status
from ceaa_agent.model.values import SlotType
from ceaa_agent.text.words import is_question, plain, terms, words
from ceaa_agent.think import wording
from ceaa_agent.think.control import Control
from ceaa_agent.think.executive import Executive, Halt
from ceaa_agent.think.planner import POSSIBLE, SURE_STEP, Planner
from ceaa_agent.think.resolver import Resolver
from ceaa_agent.think.router import Verdict
from ceaa_agent.think.routing import Routing
from ceaa_agent.think.work import Work
from ceaa_agent.think.working_memory import WorkingMemory

CLOSE_SECOND = 0.6  # of the leader's probability
TOO_UNSURE = 0.3
PLAUSIBLE = 0.02
NOTHING_ASKED = "All right, I won't do anything."
_CALLS_ROUTINE = set(terms("run start do begin time routine procedure let let's go execute"))


class Requests:
    def __init__(
        self,
        agent: Agent,
        routing: Routing,
        resolver: Resolver,
        executive: Executive,
        tasks: WorkingMemory,
    ) -> None:
        self._agent, self._routing, self._resolver = agent, routing, resolver
        self._executive, self._tasks = executive, tasks
        self._planner, self._control = Planner(agent), Control(executive, tasks)

    def is_sequence(self, work: Work, verdict: Verdict) -> bool:
        worth_looking = not verdict.label.is_route and verdict.route_share > PLAUSIBLE
        return worth_looking and self._planner.is_sequence(
            work.turn.text, self._routing.router.classify
        )

    def by_its_core(self, work: Work, verdict: Verdict) -> Verdict:
        """What goes with a command can make the whole look like another kind of turn."""
        if verdict.label.is_route or verdict.route_share < PLAUSIBLE:
            return verdict
        command = self._planner.core_command(work.turn.text)
        if command in ("", work.turn.text):
            return verdict
        alone = self._routing.router.classify(command)
        return alone if alone.label.is_route and alone.confidence > SURE_STEP else verdict

    def start(self, work: Work, verdict: Verdict) -> None:
        text, routes = work.turn.text, verdict.routes
        possible = verdict.route_share > POSSIBLE and not verdict.novel
        served = verdict.label.is_route or not self._agent.refuse or possible
        steps = self._plan(work, text, routes[0][0] if served else "")
        if not steps:
            return
        task = self._executive.begin(work, text, steps)
        whole = [step.text for step in steps] == [text]
        options = (
            self._close_routes(verdict) if whole and not self._replan(work, task, routes) else []
        )
        if not options:
            self._executive.advance(work, task)
            return
        task.awaited, steps[0].route = options, ""
        self._executive.conclude(work, task, Halt(TaskState.NEEDS_ROUTE, wording.which(options)))

    def _replan(self, work: Work, task: Task, routes: list[tuple[str, float]]) -> bool:
        """Takes a runner-up, if the leader would ignore people or things that it has slots for."""
        step = task.steps[0]
        rivals = [
            name
            for name, share in routes[1:3]
            if share > PLAUSIBLE and self._agent.routes[name].slots
        ]
        if not rivals or not self._resolver.unexplained(work, step.route, step.text):
            return False
        better = [name for name in rivals if not self._resolver.unexplained(work, name, step.text)]
        if better:
            reason = f"{step.route} has no slot for all that was named, so I took {better[0]}."
            with timed(work.steps, Stage.PLANNING, "re-plan") as traced:
                traced.failed_checks, traced.output = [reason], better[0]
            step.route, task.repairs = better[0], task.repairs + 1
            task.errors.append(reason)
        return bool(better)

    def _close_routes(self, verdict: Verdict) -> list[str]:
        (first, lead), *rest = verdict.routes
        if rest and rest[0][1] > CLOSE_SECOND * lead:
            return [first, rest[0][0]]
        acts = self._agent.routes[first].backend.type != "slm"
        unsure = not verdict.label.is_route or (acts and verdict.confidence < TOO_UNSURE)
        return [first] if unsure and self._agent.refuse else []

    def _plan(self, work: Work, text: str, route: str) -> list[PlanStep]:
        with timed(work.steps, Stage.PLANNING, "plan", text) as traced:
            plan = self._planner.plan(text, route, self._routing.router.classify)
            traced.output = " then ".join(step.route for step in plan.steps)
            traced.failed_checks = [plan.problem] if plan.problem else []
        if not plan.steps:
            said = plan.problem + wording.abilities(self._agent) if plan.problem else NOTHING_ASKED
            work.answer(Kind.CHAT, Status.OK, said)
        return plan.steps

    def run_routine(self, work: Work) -> bool:
        """Runs a stored procedure, if the turn is no more than its name."""
        said = set(terms(work.turn.text))
        if {"not", "don't", "dont", "never"} & set(words(work.turn.text)) or is_question(
            work.turn.text.rstrip("?")
        ):
            return False
        for memory in work.context.at_hand:
            name = set(terms(memory.name))
            called = (
                name - _CALLS_ROUTINE <= said <= name | _CALLS_ROUTINE and name - _CALLS_ROUTINE
            )
            if memory.type is MemoryType.PROCEDURAL and (
                called or plain(memory.name) == plain(work.turn.text)
            ):
                text = memory.extras.get("context", "")
                label = self._routing.router.classify(text).label
                work.reply.evidence, work.reply.decided_by, work.reply.confidence = (
                    [memory],
                    "rule",
                    1.0,
                )
                if steps := self._plan(work, text, label.name if label.is_route else ""):
                    self._executive.advance(
                        work, self._executive.begin(work, work.turn.text, steps)
                    )
                return True
        return False

    def pursue_goal(self, work: Work) -> None:
        turn, goal = work.turn, self._agent.goals[work.turn.rule]
        name, say = f"{turn.rule} ({turn.entity})", turn.extras.get("say", "")
        work.reply.decided_by, work.reply.confidence = "goal", 1.0
        if not goal.do or name in [task.goal for task in self._executive.intentions.tasks()]:
            work.answer(Kind.NOTICE, Status.OK, say or f"The goal {name} is under way.")
            return
        known, steps = work.observations(" ".join(turn.extras.values())), []
        for position, wanted in enumerate(goal.do):
            specs = self._agent.routes[wanted.route].slots
            values = {slot: turn.extras.get(f"{position}.{slot}", "") for slot in wanted.slots}
            facts = [
                self._resolver.given(work, n, specs[n], v, "goal", known)
                for n, v in values.items()
                if v
            ]
            # Marked as read: the words of an observation are never searched for values.
            steps.append(
                PlanStep(
                    route=wanted.route,
                    text=turn.rule,
                    facts=[*filter(None, facts)],
                    extras={"read": "true"},
                )
            )
        work.progress(say)
        self._executive.advance(
            work, self._executive.begin(work, name, steps, standing=True, priority=goal.priority)
        )
        work.reply.text = f"{say} {work.reply.text}".strip()

    def again(self, work: Work, last: Task) -> None:
        steps = [
            PlanStep(
                route=s.route,
                text=s.text,
                facts=[f for f in s.facts if f.type is not SlotType.DATETIME],
                extras=s.extras,
            )
            for s in last.steps
        ]
        reading = self._resolver.read(work, steps[-1].route, work.turn.text, earlier=steps[-1].text)
        changes = set(terms(work.turn.text)) - set(terms("same repeat more time once another do"))
        steps = steps[-1:] if changes else steps
        for step in steps:
            step.text = f"{step.text[-600:]} ({work.turn.text})" if changes else step.text
            step.facts = [slot.model_copy(update={"source": "conversation"}) for slot in step.facts]
            step.extras = {"read": "true"}
        task = self._executive.begin(work, f"{last.goal[:600]} ({work.turn.text})", steps)
        task.attachments = task.attachments or last.attachments
        self._executive.advance(work, task, reading=reading if changes else None)

    def reroute(self, work: Work, verdict: Verdict) -> None:
        """ "No, I meant a texture": runs the last request on that route, and learns it."""
        latest = next(iter(self._tasks.in_session(work)), None)
        last = work.context.recent[-1] if work.context.recent else None
        follows_task = latest and (
            not last or last.reply.task_id == latest.id or latest.stamp >= last.turn.stamp
        )
        task = latest if follows_task else None
        text = task.goal if task else last.turn.text if last else ""
        wrong = {step.route for step in task.steps} if task else set()
        meant = re.sub(
            r"(?i)^.*\b(?:meant|mean|wanted|asked for|asking for)\b|,? not .*", "", work.turn.text
        )
        ranked = (
            self._routing.router.classify(f"I need {meant.strip()}").routes
            if terms(meant)
            else verdict.routes
        )
        if task and ranked[0][0] in wrong and self._agent.routes[ranked[0][0]].slots:
            self.again(work, task)  # the route was right, and a value was wrong
            return
        route = next((name for name, _ in ranked if name not in wrong), "")
        if not route or not text or not terms(meant):
            work.answer(
                Kind.CONTROL,
                Status.NEEDS_INPUT,
                "What would you like me to do?" + wording.abilities(self._agent),
            )
            return
        if task and not task.state.ended:
            self._control.end(work, task)
        work.note(text, type=MemoryType.EXAMPLE, name=route, words=text)
        work.store()
        with (
            contextlib.suppress(Unavailable),
            timed(work.steps, Stage.ROUTING, "learn the example"),
        ):
            self._routing.refit()
        self._executive.advance(
            work, self._executive.begin(work, text, [PlanStep(route=route, text=text)])
        )
