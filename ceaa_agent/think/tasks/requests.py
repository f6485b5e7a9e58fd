"""Starts tasks: from a request, a follow-up, a correction, a routine or a standing goal."""

import math

from ceaa_agent.model.action import PlanStep, StepState, Task, TaskState
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.memory import Memory
from ceaa_agent.model.turn import Kind, Status
from ceaa_agent.nlu.parse import Parse
from ceaa_agent.think.commands.command import Doubt, Finding, Obstacle, Understanding
from ceaa_agent.think.commands.judging import caution_of
from ceaa_agent.think.commands.sources import given
from ceaa_agent.think.decisions import Again, Reroute
from ceaa_agent.think.dialogue import wording
from ceaa_agent.think.dialogue.action_wording import action, differing
from ceaa_agent.think.tasks.executor import Executor
from ceaa_agent.think.tasks.halting import Halt
from ceaa_agent.think.tasks.intentions import AFTERWARDS, REPLACES, TEACHES, URGENT
from ceaa_agent.think.tasks.planner import Planner
from ceaa_agent.think.tasks.steps import READ, LooseEnds, group_of, repeated, step_of
from ceaa_agent.think.tasks.working_memory import PUBLIC
from ceaa_agent.think.work import Work


class Requests:
    def __init__(self, agent: Agent, planner: Planner, executor: Executor) -> None:
        self._agent, self._planner, self._executor = agent, planner, executor

    def start(self, work: Work, understood: Understanding) -> None:
        if understood.obstacle:
            self._refuse(work, understood.obstacle)
            return
        first, *others = understood.commands
        task = self._executor.begin(work, work.turn.text, [*map(step_of, understood.commands)])
        wishes = {URGENT: understood.ordering.urgent, AFTERWARDS: understood.ordering.afterwards}
        task.extras = {key: "true" for key, is_wished in wishes.items() if is_wished}
        if self._agent.routes[first.route].urgent:
            task.extras[URGENT] = "true"
        if others or not first.rival_route:
            self._executor.advance(work, task)
            return
        task.steps = [PlanStep(route="", text=first.text)]
        task.awaited = [first.route, first.rival_route]
        self._executor.conclude(
            work, task, Halt(TaskState.NEEDS_ROUTE, wording.which(work.say, task.awaited))
        )

    def amend(self, work: Work, old: Task, steps: list[PlanStep]) -> None:
        """The old task goes on until the new one is clear, and approved if it needs that."""
        if sent := self._executor.canceller.beyond_recall(old):
            loose = LooseEnds.of(steps[0])
            loose.doubts = [doubt for doubt in loose.doubts if doubt[0] is not Doubt.REPLACES]
            loose.doubts.append((Doubt.BEYOND_RECALL, action(self._agent, sent)))
            loose.keep_with(steps[0])
        goal = f"{old.goal[:600]} ({work.turn.text})"
        task = self._executor.begin(work, goal, steps, extras={REPLACES: old.id})
        task.attachments = old.attachments + task.attachments
        self._executor.advance(work, task)

    def _refuse(self, work: Work, obstacle: Finding) -> None:
        text = wording.finding(work.say, obstacle)
        if obstacle.code is Obstacle.UNSERVED:
            abilities = wording.abilities(work.say, self._agent.routes)
            text = work.say.together(work.say("cannot"), text, abilities)
        work.answer(Kind.CHAT, Status.UNKNOWN, text)

    def run_routine(self, work: Work, procedure: Memory) -> None:
        steps = procedure.extras.get("context", "")
        understood = self._planner.read(work, self._planner.parse_alone(steps))
        work.credit("rule")
        work.reply.evidence = [procedure]
        unserved = Understanding(obstacle=Finding(Obstacle.UNSERVED, steps))
        self.start(work, understood or unserved)

    def pursue_goal(self, work: Work) -> None:
        turn, goal = work.turn, self._agent.goals[work.turn.rule]
        name, say = f"{turn.rule} ({turn.entity})", turn.extras.get("say", "")
        work.credit("goal")
        if not goal.do or name in [one.task.goal for one in self._executor.intentions.all()]:
            work.answer(Kind.NOTICE, Status.OK, say or work.say("goal_under_way", goal=name))
            return
        known, steps = work.blackboard.names(" ".join(turn.extras.values())), []
        for position, wanted in enumerate(goal.do):
            specs = self._agent.routes[wanted.route].slots
            values = {slot: turn.extras.get(f"{position}.{slot}", "") for slot in wanted.slots}
            facts = [given(work, n, specs[n], v, "goal", known) for n, v in values.items() if v]
            # Marked as read: the words of an observation are never searched for values.
            steps.append(
                PlanStep(
                    route=wanted.route,
                    text=turn.rule,
                    facts=[*filter(None, facts)],
                    extras={READ: "true"},
                )
            )
        work.dispatch.stream(say)
        task = self._executor.begin(work, name, steps, standing=True, priority=goal.priority)
        task.extras = {} if turn.extras.get("audience") else {PUBLIC: "true"}
        self._executor.advance(work, task)
        work.reply.text = work.say.together(say, work.reply.text)

    def again(self, work: Work, again: Again) -> None:
        last, changes = again.task, again.changes
        group = group_of(last.steps, again.step)
        is_for_all = len(changes) == 1 and changes[0].values.names.isdisjoint(differing(group)[:1])
        # "And one for Ada" keeps a time that is still to come. A bare "again" needs a new one.
        steps, times_from = [], work.turn.stamp if changes else math.inf
        for old in (group if is_for_all else [again.step]) if changes else last.steps:
            text = f"{old.text[-600:]} ({work.turn.text})" if changes else old.text
            steps.append(repeated(old, text, corrects=again.corrects, times_from=times_from))
        if not (changes or again.corrects) and last.state is TaskState.FAILED:
            # "Try again" leaves out what has been done.
            pairs = zip(steps, last.steps, strict=True)
            steps = [step for step, old in pairs if old.state is not StepState.DONE]
        task = self._executor.begin(work, f"{last.goal[:600]} ({work.turn.text})", steps)
        task.attachments = task.attachments or last.attachments
        self._executor.advance(work, task, answers=changes)

    def reroute(self, work: Work, reroute: Reroute) -> None:
        route = reroute.route
        if reroute.task and not reroute.task.state.ended:
            self._executor.canceller.end(work, reroute.task)
        found = self._planner.read_for(work, self._planner.parse_alone(reroute.text), route)
        if reroute.confidence < caution_of(self._agent.routes[route]) and found.commands:
            found.commands[0].doubts.append(Finding(Doubt.UNSURE))
        self._run(work, reroute.text, found, {TEACHES: route})

    def run_as_taught(self, work: Work, route: str, parse: Parse) -> None:
        work.credit("rule")
        found = self._planner.read_for(work, parse, route)
        for command in found.commands:  # the user has approved these words on this route
            command.doubts = []
        self._run(work, work.turn.text, found, {})

    def _run(self, work: Work, text: str, found: Understanding, extras: dict[str, str]) -> None:
        if found.obstacle:
            self._refuse(work, found.obstacle)
            return
        steps = [*map(step_of, found.commands)]
        self._executor.advance(work, self._executor.begin(work, text, steps, extras=extras))
