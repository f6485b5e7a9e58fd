"""Turns that may answer the question which a task is waiting on."""

import re

from ceaa_agent.model.action import PlanStep, Task, TaskState
from ceaa_agent.model.agent import Agent, spoken_name
from ceaa_agent.model.turn import Status
from ceaa_agent.model.values import SlotType
from ceaa_agent.text.answers import is_no, is_yes
from ceaa_agent.text.quantities import with_digits
from ceaa_agent.text.words import is_question, terms, words
from ceaa_agent.think import naming
from ceaa_agent.think.control import Control
from ceaa_agent.think.examples import Intent, Label
from ceaa_agent.think.executive import Executive, Halt
from ceaa_agent.think.literals import cue_terms, make_slot
from ceaa_agent.think.planner import POSSIBLE, Planner
from ceaa_agent.think.reading import Reading
from ceaa_agent.think.resolver import Resolver
from ceaa_agent.think.router import Verdict
from ceaa_agent.think.work import Work
from ceaa_agent.think.working_memory import WorkingMemory

MAX_ASIDES = 3
SURELY_ELSE = 0.6
_ASIDE = re.compile(
    r"(?i)\b(?:by the way|btw|remember|note that|before i forget|incidentally|fyi)\b"
)
_INTERRUPTS = re.compile(r"(?i)^(?:\w+,? )?(?:hang on|hold on|wait|before that)\b|\w first\W*$")
_ABOUT_THE_TASK = (Intent.CANCEL, Intent.STATUS, Intent.WHY, Intent.RESUME)
_QUESTIONS = (Intent.RECALL, Intent.RECALL_EARLIER, Intent.RECALL_EVENTS, Intent.RECALL_ALL)


class Answering:
    def __init__(
        self,
        agent: Agent,
        resolver: Resolver,
        executive: Executive,
        control: Control,
        tasks: WorkingMemory,
    ) -> None:
        self._agent, self._resolver, self._executive = agent, resolver, executive
        self._control, self._tasks, self._planner = control, tasks, Planner(agent)

    def take_plain_answer(self, work: Work, task: Task) -> bool:
        """A yes or a no needs no routing."""
        step, phrases = task.next_step, self._agent.phrases
        proposed = step and task.state is TaskState.NEEDS_CONFIRMATION
        verbs = self._agent.routes[step.route].verbs if step and proposed else set()
        yes, no = (
            is_yes(work.turn.text, phrases.accept, verbs),
            is_no(work.turn.text, phrases.decline),
        )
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
            openings = [
                *re.split(r"[,.!]", text)[:2],
                *(" ".join(text.split()[:n]) for n in (1, 2, 3)),
            ]
            declines = any(map(is_no, openings)) and not verdict.label.is_route
            if declines and (
                task.state is TaskState.NEEDS_CONFIRMATION
                or verdict.share(Intent.MUSING) > SURELY_ELSE
            ):
                return self._control.cancel(work)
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
        dictated = bool(asked) and specs[asked].type is SlotType.TEXT
        same_route = verdict.label == Label(step.route, True)
        other_route = verdict.label.is_route and not same_route and verdict.confidence > SURELY_ELSE
        exact = self._resolver.read(work, step.route, text, exact=True, **options)
        labels = {term for name in exact.slots for term in cue_terms(name, specs[name])}
        unexplained = [
            w
            for w in words(with_digits(exact.rest))
            if set(terms(w)) - labels
            and w not in naming.VAGUE
            and not (w.isdigit() and exact.slots)
        ]
        if (exact.slots or exact.rivals) and not unexplained:
            return exact
        is_fragment = len(words(text)) < 4 or re.match(
            r"(?i)(?:the|an?|to|in|at|for|from|it)\b", text
        )
        commands = other_route and (
            self._planner.is_command(text) or (not is_fragment and not dictated)
        )
        elsewhere = verdict.routes[0][0] != step.route and verdict.route_share > POSSIBLE
        interrupts = elsewhere and not exact.slots and _INTERRUPTS.search(text)
        if commands or interrupts or verdict.share(*_ABOUT_THE_TASK, Intent.MUSING) > SURELY_ELSE:
            return None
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
        if dictated and same_route and self._planner.is_command(text):  # the whole request again
            options = {}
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
            r"(?i)(?:(?:my|our|the) .+|(?!it\b|that\b|there\b|they\b)\w+) (?:is|are|was|has"
            r"|lives|likes)\b|i(?:'m| am| have| like| love| prefer| live| work)\b",
            opening,
        )
    )
