"""Turns that start a task, answer its question, or ask about it."""

import contextlib
import re

from ceaa_agent.model.action import Outcome, PlanStep, StepState, Task, TaskState
from ceaa_agent.model.agent import Agent, spoken_name
from ceaa_agent.model.errors import Unavailable
from ceaa_agent.model.memory import MemoryType
from ceaa_agent.model.ports import Step
from ceaa_agent.model.trace import Stage, timed
from ceaa_agent.model.turn import Kind, Status
from ceaa_agent.model.values import SlotType
from ceaa_agent.text.answers import is_no, is_yes
from ceaa_agent.text.words import is_question, plain, terms, words
from ceaa_agent.think import naming, wording
from ceaa_agent.think.examples import Intent, Label
from ceaa_agent.think.executive import Executive, Halt
from ceaa_agent.think.literals import make_slot
from ceaa_agent.think.planner import Planner
from ceaa_agent.think.reader import Reading
from ceaa_agent.think.resolver import Resolver
from ceaa_agent.think.router import Verdict
from ceaa_agent.think.routing import Routing
from ceaa_agent.think.work import Work
from ceaa_agent.think.working_memory import WorkingMemory

CLOSE_SECOND = 0.6  # of the leader's probability
MAX_ASIDES = 3
TOO_UNSURE = 0.3
PLAUSIBLE = 0.02
SURELY_ELSE = 0.6
NOTHING_ASKED = "All right, I won't do anything."
_ASIDE = re.compile(
    r"(?i)\b(?:by the way|btw|remember|note that|before i forget|incidentally|fyi)\b"
)
_CALLS_ROUTINE = set(terms("run start do begin time routine procedure let let's go execute"))
_ABOUT_THE_TASK = (Intent.CANCEL, Intent.STATUS, Intent.WHY, Intent.RESUME)
_QUESTIONS = (Intent.RECALL, Intent.RECALL_EARLIER, Intent.RECALL_EVENTS, Intent.RECALL_ALL)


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
        self._planner = Planner(agent)

    def start(self, work: Work, verdict: Verdict) -> None:
        text, routes = work.turn.text, verdict.routes
        served = verdict.label.is_route or not self._agent.refuse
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
        return [first] if acts and verdict.confidence < TOO_UNSURE and self._agent.refuse else []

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

    def take_plain_answer(self, work: Work, task: Task) -> bool:
        """A yes or a no needs no routing."""
        yes, no = (
            is_yes(work.turn.text, self._agent.phrases.accept),
            is_no(work.turn.text, self._agent.phrases.decline),
        )
        step = task.next_step
        if not (yes or no) or step is None:
            return False
        work.reply.decided_by, work.reply.confidence = "task", 1.0
        name = task.awaited[0] if task.state is TaskState.NEEDS_INPUT else ""
        spec = self._agent.routes[step.route].slots[name] if name else None
        if (
            spec
            and spec.type is SlotType.BOOLEAN
            and not re.search(r"(?i)cancel|mind|forget", work.turn.text)
        ):
            self._executive.advance(work, task, reading=Reading({name: make_slot(name, spec, yes)}))
        elif no:
            self._executive.conclude(work, task, Halt(TaskState.CANCELLED, "All right, cancelled."))
        elif task.state is TaskState.NEEDS_CONFIRMATION:
            self._executive.advance(work, task, approved=True)
        elif task.state is TaskState.NEEDS_ROUTE and len(task.awaited) == 1:
            step.route = task.awaited[0]
            self._executive.advance(work, task)
        else:
            self._executive.conclude(work, task, Halt(task.state, task.next_action))
        return True

    def take_answer(self, work: Work, task: Task, verdict: Verdict) -> bool:
        """False if the turn is about something else; the task then goes on waiting."""
        step, text = task.next_step, work.turn.text
        asks = verdict.share(*_QUESTIONS) > SURELY_ELSE and (
            len(terms(text)) > 3 or _has_question_word(text)
        )
        aside = verdict.share(Intent.REMEMBER) > SURELY_ELSE and _ASIDE.search(text)
        if step is None or asks or aside or verdict.share(Intent.FORGET) > SURELY_ELSE:
            return False
        if task.state is TaskState.NEEDS_ROUTE:
            return self._take_route(work, task, step, verdict)
        reading = self._answer_reading(work, task, step, verdict)
        if reading is None:
            if task.state is TaskState.NEEDS_CONFIRMATION and is_no(re.split(r"[,.!]", text)[0]):
                return self.cancel(work)
            return False
        work.reply.decided_by, work.reply.confidence = "task", 1.0
        task.attachments += work.turn.attachments
        self._executive.advance(work, task, reading=reading)
        return True

    def _answer_reading(
        self, work: Work, task: Task, step: PlanStep, verdict: Verdict
    ) -> Reading | None:
        text, specs = work.turn.text, self._agent.routes[step.route].slots
        asked = task.awaited[0] if task.awaited else ""
        guessed = [slot.name for slot in step.hypotheses]
        options = {"asked": asked or next(iter(guessed), ""), "earlier": step.text}
        same_route = verdict.label == Label(step.route, True)
        other_route = verdict.label.is_route and not same_route and verdict.confidence > SURELY_ELSE
        exact = self._resolver.read(work, step.route, text, exact=True, **options)
        unexplained = [w for w in words(exact.rest) if terms(w) and w not in naming.VAGUE]
        if (exact.slots or exact.rivals) and not unexplained:
            return exact
        commands = other_route and self._planner.is_command(text)
        if commands or verdict.share(*_ABOUT_THE_TASK, Intent.MUSING) > SURELY_ELSE:
            return None
        dictated = bool(asked) and specs[asked].type is SlotType.TEXT
        states = verdict.share(Intent.REMEMBER) > SURELY_ELSE and _is_full_statement(text)
        chats = (
            verdict.share(Intent.CHAT) > SURELY_ELSE
            and not exact.slots
            and (is_question(text) or not dictated)
        )
        if chats or (
            states and not dictated and not (asked in exact.slots and len(unexplained) <= 2)
        ):
            return None
        reading = self._resolver.read(work, step.route, text, **options)
        return reading if reading.slots or reading.rivals else None

    def _take_route(self, work: Work, task: Task, step: PlanStep, verdict: Verdict) -> bool:
        said = set(words(work.turn.text))
        by_order = [
            name
            for name, marks in zip(
                task.awaited, ({"first", "former"}, {"second", "latter"}), strict=False
            )
            if said & marks
        ]
        overlap = {
            n: len(set(terms(spoken_name(n))) & set(terms(work.turn.text))) for n in task.awaited
        }
        named = [name for name, count in overlap.items() if count == max(overlap.values()) > 0]
        chosen = by_order or (named if len(named) == 1 else [])
        if (
            not chosen
            and verdict.routes[0][0] in task.awaited
            and verdict.share(Intent.CHAT, Intent.REMEMBER) < SURELY_ELSE
        ):
            chosen = [verdict.routes[0][0]]
        if not chosen or len(terms(work.turn.text)) > 5:
            return False
        step.route, work.reply.decided_by = chosen[0], "task"
        self._executive.advance(work, task)
        return True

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
            self._end(work, task)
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

    def _end(self, work: Work, task: Task) -> None:
        if task.state in (TaskState.RUNNING, TaskState.SUSPENDED):
            work.decide(Step.CANCEL)
        else:
            task.state = TaskState.CANCELLED
            self._tasks.save(work, task)

    def remind(self, work: Work, task: Task) -> None:
        """Repeats an open question after an aside, so that a later yes is a yes to it."""
        if (
            not task.state.waiting
            or work.reply.status is Status.CANCELLED
            or task.next_action in work.reply.text
        ):
            return
        asides = sum(exchange.turn.stamp > task.stamp for exchange in work.context.recent)
        if task.state is TaskState.NEEDS_ROUTE or asides >= MAX_ASIDES:  # the user has moved on
            task.state = TaskState.INTERRUPTED
            self._tasks.save(work, task)
        else:
            work.reply.text += f" Back to your request: {task.next_action}"

    def drop_question(self, work: Work) -> bool:
        if task := self._tasks.waiting(work):
            self._end(work, task)
        return task is not None

    def cancel(self, work: Work) -> bool:
        if self.drop_question(work) or work.decide(Step.CANCEL).status is Outcome.SUCCEEDED:
            work.answer(Kind.CONTROL, Status.CANCELLED, "Cancelled.")
        else:
            work.answer(Kind.CONTROL, Status.OK, "Nothing is running.")
        return True

    def _current(self, work: Work) -> Task | None:
        tasks = self._tasks.tasks(work) + self._tasks.standing()
        tasks.sort(key=lambda task: -task.stamp)
        live = (
            task
            for task in tasks
            if not task.state.ended and task.state is not TaskState.INTERRUPTED
        )
        return next(live, None) or next(iter(tasks), None)

    def status(self, work: Work) -> None:
        task = self._current(work)
        work.answer(
            Kind.CONTROL,
            Status.OK,
            wording.standing(task) if task else "We have no task under way.",
        )
        work.reply.task_id = task.id if task else ""

    def why(self, work: Work) -> None:
        last = work.context.recent[-1].reply if work.context.recent else None
        tasks = self._tasks.tasks(work) + self._tasks.standing()
        task = max(tasks, key=lambda one: one.stamp, default=None)
        if last and last.kind is Kind.RECALL and last.evidence:
            said = " ".join(f'"{memory.words or memory.text}"' for memory in last.evidence)
            work.reply.evidence = last.evidence
            work.answer(Kind.CONTROL, Status.OK, f"Because I was told: {said}")
        else:
            work.answer(
                Kind.CONTROL,
                Status.OK,
                wording.reasons(task) if task else "I have not done anything yet.",
            )

    def resume(self, work: Work) -> None:
        stopped = (
            t
            for t in self._tasks.tasks(work)
            if t.state.waiting or t.state is TaskState.INTERRUPTED
        )
        task = next(stopped, None)
        if task is None:
            self.status(work)
            return
        task.session = work.turn.session
        unknown = [wording.action(step) for step in task.steps if step.state is StepState.UNKNOWN]
        if task.steps and not task.steps[0].route:
            self._executive.conclude(
                work, task, Halt(TaskState.NEEDS_ROUTE, wording.which(task.awaited))
            )
            return
        self._executive.advance(work, task)
        if unknown:
            work.reply.text = f"I don't know how {'; '.join(unknown)} ended, and have not run it again. {work.reply.text}"


def _has_question_word(text: str) -> bool:
    return bool(
        re.search(
            r"(?i)\b(?:what|who|where|when|which|how|do|did|is|remind)\b", text.replace("'", " ")
        )
    )


def _is_full_statement(text: str) -> bool:
    """As opposed to "it's for Ada" or "make it six", which only make sense as answers."""
    opening = re.sub(r"(?i)^(?:(?:no|oh|ok|okay|actually|sorry|wait|um|uh|yes)\b[\s,]*)*", "", text)
    return len(terms(text)) > 1 and bool(
        re.match(
            r"(?i)(?:(?:my|our|the) .+|(?!it\b|that\b|there\b|they\b)\w+) (?:is|are|was|has|lives|likes)\b|i(?:'m| am| have| like| love| prefer| live| work)\b",
            opening,
        )
    )
