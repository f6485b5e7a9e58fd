"""Decides what kind of turn a user's sentence is. It changes nothing."""

import math

from ceaa_agent.language.assent import Assent, shipped_reader
from ceaa_agent.language.heard import as_heard
from ceaa_agent.language.secrets import find_secrets
from ceaa_agent.language.words import (
    is_first_person,
    is_negated,
    is_question,
    is_second_person,
    may_be_a_question,
    plain,
    words,
)
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.memory import Memory, MemoryType
from ceaa_agent.model.ports import DOCUMENTED, Answer
from ceaa_agent.model.settings import ThinkSettings
from ceaa_agent.model.trace import Stage
from ceaa_agent.model.turn import QUESTION_ID, Kind, Status
from ceaa_agent.think import consulting, explaining
from ceaa_agent.think.commands.reader import Understanding
from ceaa_agent.think.dialogue import plain_answers
from ceaa_agent.think.dialogue.answering import Answering
from ceaa_agent.think.dialogue.asking import Open
from ceaa_agent.think.kinds import (
    CallOff,
    Chat,
    Enquiry,
    Known,
    Request,
    Routed,
    Routine,
    Spare,
    Stale,
    Taught,
    TurnKind,
    Unclear,
)
from ceaa_agent.think.learners import Learners
from ceaa_agent.think.routing.examples import Intent, Label
from ceaa_agent.think.routing.router import Verdict
from ceaa_agent.think.sentence import Sentence
from ceaa_agent.think.tasks.amending import Amending
from ceaa_agent.think.tasks.planner import Planner
from ceaa_agent.think.tasks.working_memory import WorkingMemory
from ceaa_agent.think.work import Work

FAMILIAR = 0.5  # a question with this share of its words in one memory may be about it
FAINTLY_FAMILIAR = 0.1
SURELY_A_COMMAND = 0.75
MAY_BE_ABOUT_A_TASK, CALLS_OFF = 0.25, 0.4
# What a no can mean with nothing open: "never mind", "forget it", "no, that's not it".
_TAKES_BACK = (Intent.CANCEL, Intent.CALL_OFF, Intent.UNDO, Intent.WRONG, Intent.FORGET)
_ABOUT_TASKS = (Intent.STATUS, Intent.WHY, Intent.RESUME)
_NOT_ASKING = (Intent.REMEMBER, Intent.ABILITIES, Intent.REROUTE)


class Sorter:
    def __init__(
        self,
        agent: Agent,
        settings: ThinkSettings,
        *,
        learners: Learners,
        answering: Answering,
        planner: Planner,
        tasks: WorkingMemory,
        knowledge: consulting.Consulting,
    ) -> None:
        self._agent, self._settings, self._learners = agent, settings, learners
        self._answering, self._planner, self._tasks = answering, planner, tasks
        self._knowledge, self._amending = knowledge, Amending(agent, planner, tasks)
        self._assent = shipped_reader()

    def sort(self, work: Work, asked: Open | None) -> TurnKind:
        """The first of these that fits."""
        named = work.turn.extras.get(QUESTION_ID)
        if named and not (asked and asked.question.id == named):
            return Stale()
        if not (self._settings.use_routing or self._settings.use_memory):
            return Chat()
        verbs = plain_answers.agreeing_verbs(self._agent, asked)
        assent = self._assent.read(work.turn.text, self._agent.phrases, verbs)
        assent = as_heard(assent, work.turn) if asked else assent
        if asked and (short := plain_answers.read(self._agent, work.turn, asked, assent)):
            return short
        if self._settings.use_routing and (procedure := self._routine_called(work)):
            return Routine(procedure)
        sentence = self._learners.sentence(work.turn.text)
        verdict = self._classify(work, sentence)
        if asked and (answer := self._answering.read(work, asked, sentence, verdict, assent)):
            return answer
        if self._settings.use_routing and (route := self._route_taught(work)):
            return Taught(route)
        understood, taught = None, self._learners.routines.taught(sentence.text)
        if self._settings.use_routing and not taught:
            understood = self._planner.read(work, sentence, verdict)
        intent = self._intent(work, verdict, understood, teaches=bool(taught))
        if assent.is_plain and not _means_more(assent, intent, verdict):
            return Chat() if _chat_just_asked(work) else Spare()
        if about_a_task := self._about_a_task(work, sentence, verdict, understood):
            return about_a_task
        is_served = verdict.label.is_route or (understood and understood.is_request)
        if self._may_ask_documents(work, intent) and not (understood and understood.commands):
            is_served = False
        if not is_served and (known := self._known_already(work, intent)):
            return Known(known)
        if asked and plain_answers.wavers(asked, assent, intent):
            return Unclear(asked)
        if understood:
            return Request(understood)
        return Chat() if intent is Intent.CHAT else Routed(intent, sentence)

    def _routine_called(self, work: Work) -> Memory | None:
        for memory in work.memory.context.at_hand:
            is_routine = memory.type is MemoryType.PROCEDURAL
            if is_routine and self._learners.routines.calls(work.turn.text, memory.name):
                return memory
        return None

    def _route_taught(self, work: Work) -> str:
        for memory in work.memory.context.at_hand:
            is_usable = memory.type is MemoryType.EXAMPLE and memory.name in self._agent.routes
            if is_usable and plain(memory.text) == plain(work.turn.text):
                return memory.name
        return ""

    def _about_a_task(
        self, work: Work, sentence: Sentence, verdict: Verdict, understood: Understanding | None
    ) -> TurnKind | None:
        """Calls off, asks after, or changes one of the user's tasks."""
        tasks, open_tasks = self._tasks.tasks(work), self._tasks.open(work)
        asks = verdict.share(Intent.OUTCOME, Intent.STATUS) > MAY_BE_ABOUT_A_TASK
        if not (open_tasks or (tasks and asks)) or not self._settings.use_routing:
            return None
        said = self._knowledge.reference(work)
        is_command = bool(understood and understood.commands and verdict.label.is_route)
        musing = verdict.share(Intent.MUSING) if is_negated(sentence.text) else 0.0
        calls_off = verdict.share(Intent.CALL_OFF, Intent.CANCEL) + musing > CALLS_OFF
        if open_tasks and calls_off and said.names_something and not is_command:
            meant = said.among(open_tasks)
            if meant or verdict.label == Label.of(Intent.CALL_OFF):
                return CallOff(said, meant)
        if asks and not is_command and said.names_something and (meant := said.among(tasks)):
            seen = self._knowledge.observed(work)
            is_sure = verdict.label == Label.of(Intent.OUTCOME)
            if not any(map(said.result_in, tasks)) and (is_sure or not seen):
                return Enquiry(meant[0])
        return self._amending.read(work, sentence, verdict, understood, said)

    def _classify(self, work: Work, sentence: Sentence) -> Verdict:
        context, last = work.memory.context, work.memory.last_exchange
        tasks = self._tasks.in_session(work)
        excluded = []
        if not any(step.route for task in tasks[:1] for step in task.steps):
            excluded.append(Intent.AGAIN)
        if not tasks and not (last and last.reply.kind is Kind.CHAT):
            excluded.append(Intent.REROUTE)
        if not self._tasks.tasks(work):
            excluded.append(Intent.OUTCOME)
        if not self._tasks.open(work):
            excluded.append(Intent.CALL_OFF)
        if not last:
            excluded += [Intent.UNDO, Intent.WRONG, Intent.SHARE]
        familiar = context.familiarity >= FAMILIAR and is_question(work.turn.text)
        odds = 1 + 20 * context.familiarity**2 if familiar else 1.0
        with work.trace.timed(Stage.ROUTING, "classify", work.turn.text) as step:
            verdict = self._learners.router.classify(sentence, excluded=excluded, recall_odds=odds)
            leaders = ", ".join(f"{label.name} {share:.2f}" for label, share in verdict.ranking[:3])
            step.output = f"{leaders} (by {verdict.decided_by})"
            step.extras |= explaining.ranking(verdict)
            if verdict.novel:
                step.failed_checks.append("unlike every route's examples")
        work.credit(verdict.decided_by, verdict.confidence)
        return verdict

    def _intent(
        self, work: Work, verdict: Verdict, understood: Understanding | None, *, teaches: bool
    ) -> Intent:
        text, label = work.turn.text, verdict.label
        confides = label == Label.of(Intent.CHAT) and find_secrets(text) and not is_question(text)
        if understood:
            return Intent.REQUEST
        if teaches or confides:
            intent = Intent.REMEMBER
        elif (
            label.is_route
            or label == Label.of(Intent.REQUEST)
            or (label == Label.of(Intent.MUSING) and is_question(text))
        ):  # with routing switched off
            intent = Intent.CHAT
        else:
            intent = Intent(label.name)
        if intent in consulting.OPERATIONS and not self._settings.use_memory:
            return Intent.CHAT
        return intent

    def _known_already(self, work: Work, intent: Intent) -> Answer | None:
        """The answer to a question that looked like something else, if there is one."""
        if self._may_ask_documents(work, intent):
            enough = 0.0
        elif intent in (Intent.CHAT, Intent.REQUEST):
            enough = FAMILIAR
        elif intent is Intent.STATUS:
            enough = math.inf if self._tasks.tasks(work) else FAINTLY_FAMILIAR
        elif intent is Intent.WHY and not is_second_person(work.turn.text):
            enough = FAMILIAR
        else:
            return None
        familiarity = work.memory.context.familiarity
        is_held = familiarity == 1 or work.memory.context.extras.get(DOCUMENTED) == "whole"
        is_fragment = is_held and len(words(work.turn.text)) <= 5
        if not may_be_a_question(work.turn.text) and not is_fragment:
            return None
        if familiarity < enough:
            seen = self._knowledge.observed(work)
            return Answer(text=seen.text) if seen else None
        answer = self._knowledge.recall(work)
        return answer if answer.status is Status.OK and answer.text else None

    def _may_ask_documents(self, work: Work, intent: Intent) -> bool:
        """The router has not seen what documents are about, and may take a question for anything.

        What is asked of "you" is left to the persona, which gets the passages too.
        """
        text = work.turn.text
        if DOCUMENTED not in work.memory.context.extras or is_second_person(text):
            return False
        if intent in _ABOUT_TASKS:
            return not self._tasks.tasks(work) and is_question(text)
        if intent in _NOT_ASKING:
            return is_question(text) and not is_first_person(text)
        return intent in (Intent.CHAT, Intent.REQUEST)


def _means_more(assent: Assent, intent: Intent, verdict: Verdict) -> bool:
    """Whether a yes or a no is also a command of its own, as "go on" and "cancel" are."""
    is_sure = verdict.confidence > SURELY_A_COMMAND
    if assent is Assent.WITHDRAW and intent in _TAKES_BACK:
        return True
    if assent is Assent.NO and intent in _TAKES_BACK:
        return is_sure or intent in (Intent.CANCEL, Intent.CALL_OFF)
    return is_sure and (intent is Intent.RESUME or verdict.label.is_route)


def _chat_just_asked(work: Work) -> bool:
    last = work.memory.last_exchange
    if last is None or last.reply.kind is not Kind.CHAT or QUESTION_ID in last.reply.extras:
        return False
    return last.reply.text.rstrip().endswith(("?", "？"))
