"""Reads a routed turn as the value or the route that a task is waiting for."""

from ceaa_agent.language.assent import Assent
from ceaa_agent.language.picking import pick
from ceaa_agent.language.words import QUESTION_WORDS, is_question, terms, words
from ceaa_agent.model.action import PlanStep, Task, TaskState
from ceaa_agent.model.agent import Agent, spoken_name
from ceaa_agent.model.values import SlotType
from ceaa_agent.think.commands.reader import UNMET_TERMS, Command, Understanding
from ceaa_agent.think.dialogue.asking import Open
from ceaa_agent.think.dialogue.follow_ups import FollowUpReader
from ceaa_agent.think.kinds import Declined, Request, TaskAnswer
from ceaa_agent.think.routing.examples import Intent
from ceaa_agent.think.routing.router import Verdict
from ceaa_agent.think.sentence import Sentence
from ceaa_agent.think.tasks.planner import Planner
from ceaa_agent.think.work import Work

SURELY_ELSE = 0.6
POSSIBLY_ELSE = 0.15
MOSTLY_VALUES = 0.6  # of its content words, from which a turn is no more than an answer
_ABOUT_THE_TASK = (
    Intent.CANCEL,
    Intent.CALL_OFF,
    Intent.STATUS,
    Intent.OUTCOME,
    Intent.WHY,
    Intent.RESUME,
    Intent.MUSING,
)
_QUESTIONS = (
    Intent.RECALL,
    Intent.RECALL_EARLIER,
    Intent.RECALL_EVENTS,
    Intent.RECALL_ALL,
    Intent.SITUATION,
    Intent.ABILITIES,
)
_ASKS_TOO = (Intent.CHAT, Intent.STATUS, Intent.OUTCOME, Intent.WHY)


class Answering:
    def __init__(self, agent: Agent, planner: Planner, follow_ups: FollowUpReader) -> None:
        self._agent, self._planner, self._follow_ups = agent, planner, follow_ups

    def read(
        self, work: Work, asked: Open, sentence: Sentence, verdict: Verdict, assent: Assent
    ) -> TaskAnswer | Declined | Request | None:
        """None if the turn is about something else; the task then goes on waiting."""
        task = asked.task
        step = task.next_step if task else None
        if task is None or step is None or verdict.share(Intent.FORGET) > SURELY_ELSE:
            return None
        if task.state is TaskState.NEEDS_ROUTE:
            route = _chosen_route(sentence.text, self._follow_ups.wanted(sentence), task, verdict)
            return TaskAnswer(asked, task, route=route) if route else None
        found = self._read_values(work, sentence, task, step)
        if found.commands and self._is_answer(task, step, found.commands[0], verdict, assent):
            return TaskAnswer(asked, task, commands=tuple(found.commands))
        if _adds_a_proviso(found, verdict):
            commands = tuple(found.commands)
            return TaskAnswer(asked, task, commands=commands) if commands else Request(found)
        declines = assent is Assent.NO_BUT and not verdict.label.is_route
        is_proposal = task.state is TaskState.NEEDS_CONFIRMATION
        if declines and (is_proposal or verdict.share(Intent.MUSING) > SURELY_ELSE):
            return Declined(asked)
        return None

    def _read_values(
        self, work: Work, sentence: Sentence, task: Task, step: PlanStep
    ) -> Understanding:
        """A proposal asks for nothing. Its guess only settles which of two like slots is meant."""

        def read(asked: str) -> Understanding:
            return self._planner.read_for(
                work, sentence, step.route, asked=asked, earlier=step.text
            )

        found = read(next(iter(task.awaited), ""))
        guess = next((one for one in step.hypotheses if one.type is not SlotType.TEXT), None)
        if task.awaited or guess is None:
            return found
        types = {slot.type for one in found.commands for slot in one.values.slots.values()}
        return read(guess.name) if types <= {guess.type} else found

    def _is_answer(
        self, task: Task, step: PlanStep, said: Command, verdict: Verdict, assent: Assent
    ) -> bool:
        specs = self._agent.routes[step.route].slots
        is_elsewhere = verdict.routes[0][0] != step.route and verdict.route_share > POSSIBLY_ELSE
        asks = not QUESTION_WORDS.isdisjoint(word.partition("'")[0] for word in words(said.text))
        if not said.values or (asks and verdict.share(*_QUESTIONS, *_ASKS_TOO) > SURELY_ELSE):
            return False
        if any(specs[name].type is SlotType.TEXT for name in task.awaited):
            return _is_dictation(said, verdict, is_elsewhere)
        if is_elsewhere and verdict.label.is_route and said.has_verb:
            return verdict.confidence < SURELY_ELSE and not said.doubts and said.coverage == 1
        others = verdict.share(Intent.CHAT, Intent.REMEMBER, *_QUESTIONS, *_ABOUT_THE_TASK)
        if others < SURELY_ELSE and not (is_elsewhere and verdict.confidence > SURELY_ELSE):
            return True
        if said.values.are_words:
            return said.coverage == 1 and said.is_short and not said.doubts
        return said.coverage >= MOSTLY_VALUES or assent is Assent.NO_BUT


def _is_dictation(said: Command, verdict: Verdict, is_elsewhere: bool) -> bool:
    """Any words can be a message, so only a clear sign of something else makes an aside."""
    is_sure = verdict.confidence > SURELY_ELSE
    if is_elsewhere and said.opens_with_verb and (is_sure or said.has_remark):
        return False
    if verdict.share(*_ABOUT_THE_TASK) > SURELY_ELSE:
        return False
    if verdict.share(*_QUESTIONS, Intent.CHAT) > SURELY_ELSE and is_question(said.text):
        return False
    is_note = verdict.share(Intent.REMEMBER) > SURELY_ELSE
    return not (is_note and (said.has_remark or said.opens_with_verb))


def _adds_a_proviso(found: Understanding, verdict: Verdict) -> bool:
    """As "yes, but only if it is free" does. If it cannot be kept, the user must hear so."""
    is_proviso = found.obstacle and found.obstacle.code in UNMET_TERMS
    is_proviso = is_proviso or any(command.proviso for command in found.commands)
    is_aside = verdict.share(Intent.REMEMBER, Intent.CHAT, *_QUESTIONS) > SURELY_ELSE
    return bool(is_proviso) and not is_aside and not verdict.label.is_route


def _chosen_route(text: str, wanted: str, task: Task, verdict: Verdict) -> str:
    offered = task.awaited
    names = [spoken_name(name) for name in offered]
    picked = pick(text, names) or pick(wanted, names)
    chosen = [offered[picked.indices[0]]] if picked and len(picked.indices) == 1 else []
    is_aside = verdict.share(Intent.CHAT, Intent.REMEMBER, *_QUESTIONS) > SURELY_ELSE
    if not chosen and verdict.routes[0][0] in offered and not is_aside:
        chosen = [verdict.routes[0][0]]
    return chosen[0] if chosen and len(terms(text)) <= 5 else ""
