"""The turn loop: claim the turn, see what it is, act on it, store it, and reply."""

import logging
import time
import traceback
from collections.abc import Callable

from ceaa_agent.language.assent import Assent
from ceaa_agent.language.secrets import find_secrets
from ceaa_agent.model.action import TaskState
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.errors import BadInput, Busy, CeaaError, Unavailable
from ceaa_agent.model.language_model import Encoder, LanguageModel
from ceaa_agent.model.memory import MemoryType
from ceaa_agent.model.notes import EVENT_NOTE, STATE
from ceaa_agent.model.ports import Answer
from ceaa_agent.model.reading import CORRECTS
from ceaa_agent.model.settings import ThinkSettings
from ceaa_agent.model.trace import Stage, TraceStep
from ceaa_agent.model.turn import QUESTION_ID, Exchange, Kind, Origin, Percept, Status
from ceaa_agent.nlu.intents import Intent
from ceaa_agent.nlu.passing_states import PassingStates
from ceaa_agent.think import consulting, decisions
from ceaa_agent.think.admission import Admission, Ticket
from ceaa_agent.think.chat import Chatter
from ceaa_agent.think.checking import Checker
from ceaa_agent.think.commands.sources import Sources
from ceaa_agent.think.dialogue import wording
from ceaa_agent.think.dialogue.asking import Asking, Open
from ceaa_agent.think.dialogue.policy import Policy
from ceaa_agent.think.dialogue.question import Asks, QuestionStore
from ceaa_agent.think.learners import Learners
from ceaa_agent.think.persona import Persona
from ceaa_agent.think.sight.reading import SightReader
from ceaa_agent.think.sight.sight import FORGETS_SIGHTINGS, Sight
from ceaa_agent.think.tasks.control import Control
from ceaa_agent.think.tasks.executor import Executor
from ceaa_agent.think.tasks.halting import Halt
from ceaa_agent.think.tasks.planner import Planner
from ceaa_agent.think.tasks.preparing import Preparer
from ceaa_agent.think.tasks.requests import Requests
from ceaa_agent.think.tasks.schedule import Schedule
from ceaa_agent.think.tasks.scheduled_runs import ScheduledRuns
from ceaa_agent.think.tasks.working_memory import WorkingMemory
from ceaa_agent.think.work import Ports, Work

_STATUSES = {Busy: Status.BUSY, Unavailable: Status.UNAVAILABLE, BadInput: Status.REJECTED}
_FORGETTING_ASKS = {Status.NEEDS_CONFIRMATION: Asks.FORGET, Status.NEEDS_INPUT: Asks.FORGET_WHICH}
log = logging.getLogger(__name__)


class Thinker:
    def __init__(
        self,
        agent: Agent,
        settings: ThinkSettings,
        *,
        learners: Learners,
        encoder: Encoder,
        chat_model: LanguageModel,
        questions: QuestionStore,
        ports: Ports,
    ) -> None:
        """`chat_model` may be waited for, unlike the learners' one: chat cannot do without it."""
        self._agent, self._ports = agent, ports
        self.admission = Admission(
            max_open=settings.max_open_turns, max_for_user=settings.max_user_turns
        )
        self.tasks = tasks = WorkingMemory(agent)
        self.sight_reader = sight_reader = SightReader(encoder, ports.vision)
        planner = Planner(learners, sight_reader)
        preparer = Preparer(agent, settings, planner, Sources(agent), tasks)
        self._asking = asking = Asking(agent, questions, tasks)
        self.schedule = schedule = Schedule(ports, tasks)
        self._executor = executor = Executor(agent, settings, preparer, tasks, asking, schedule)
        self.scheduled_runs = ScheduledRuns(agent, ports, schedule, executor, _guarded)
        self._control = Control(executor, tasks, asking)
        self._requests = Requests(agent, planner, executor)
        self._knowledge = consulting.Consulting(agent, planner, tasks, encoder)
        self._sight = Sight(ports.vision, self._knowledge) if ports.vision else None
        checker = Checker(agent, encoder, learners.parser)
        self._chatter = Chatter(agent, chat_model, checker, settings.prompt_tokens)
        self._states = PassingStates(encoder)
        self._persona = Persona(agent, chat_model, checker)
        self._policy = Policy(
            agent,
            settings,
            planner=planner,
            tasks=tasks,
            knowledge=self._knowledge,
            distress=learners.distress,
            sight=sight_reader,
        )

    def handle(self, turn: Percept, ticket: Ticket | None) -> None:
        """Blocks until the turn is answered. `ticket` is what `admission.enter` gave for it."""
        arrived = time.time()
        if ticket is None:
            work = Work.on(self._agent, turn, self._ports)
            if _claims(work):
                work.answer(Kind.CHAT, Status.BUSY, work.say("busy"))
                work.dispatch.send_reply()
            return
        with self.admission.holding(ticket) as step_aside:
            work = Work.on(self._agent, turn, self._ports, step_aside)
            answers = _claims(work)
            if not answers and turn.origin is Origin.USER:
                return
            work.trace.steps.append(
                TraceStep(
                    stage=Stage.TRANSPORT,
                    name="reach think",
                    started=min(turn.received, arrived),
                    duration_ms=max(0.0, time.time() - turn.received) * 1000,
                )
            )
            if not ticket.may_begin.is_set() and self._policy.cannot_wait(work):
                step_aside()
                ticket.may_begin.set()
            queued = not ticket.may_begin.is_set()
            with work.trace.timed(Stage.QUEUE, "wait for earlier turns"):
                ticket.may_begin.wait()
            _guarded(work, lambda: self._answer(work, queued))
            exchange = Exchange(turn=turn, reply=work.reply, extras=work.exchange_extras)
            was_said = turn.origin is Origin.USER and not turn.task_to_cancel
            work.memory.store(exchange=exchange if was_said else None)
            if answers:
                self.admission.free_place(ticket)  # whoever gets the reply may ask again at once
                work.dispatch.send_reply()
                if not turn.task_to_cancel:
                    self._chatter.read_ahead(work)

    def _answer(self, work: Work, queued: bool) -> None:
        turn = work.turn
        if turn.task_to_cancel:
            self._control.cancel_task(work)
            return
        work.memory.read_context()
        work.trace.secrets += find_secrets(turn.text) + self.tasks.secrets(turn.user)
        if turn.origin is Origin.STOP:
            self._asking.drop(work)
        elif turn.unprompted:
            self._notice(work)
        elif queued and work.dispatch.is_cancelled():
            work.answer(Kind.CONTROL, Status.CANCELLED, work.say("cancelled"))
        else:
            self._converse(work)

    def _notice(self, work: Work) -> None:
        turn = work.turn
        audience = turn.extras.get("audience", "")
        text = EVENT_NOTE.write(event=turn.text)
        work.memory.note(text, type=MemoryType.EPISODIC, name="event", user=audience)
        if turn.origin is Origin.GOAL:
            self._requests.pursue_goal(work)
        else:
            work.credit("rule")
            work.answer(Kind.NOTICE, Status.OK, turn.extras.get("say", ""))

    def _converse(self, work: Work) -> None:
        asked = self._asking.current(work)
        decision = self._policy.decide(work, asked)
        if isinstance(decision, decisions.ForgetAnswer):
            if self._go_on_forgetting(work, decision):
                return
            work.turn.extras.pop(QUESTION_ID, None)  # it picked none, and is a turn of its own
            asked, decision = None, self._policy.decide(work, None)
        if corrected := _turn_corrected(work, decision):
            work.reply.extras[CORRECTS] = corrected
        match decision:
            case decisions.Stale():
                _refuse_as_stale(work)
            case decisions.Unclear():
                self._asking.repeat(work, decision.asked)
            case decisions.Declined():
                self._decline(work, decision.asked)
            case decisions.TaskAnswer():
                self._go_on_with_task(work, decision)
            case _:
                self._turn_aside(work, decision, asked)

    def _decline(self, work: Work, asked: Open) -> None:
        self._asking.close(asked.question)
        work.credit("task")
        if asked.task:
            halt = Halt(TaskState.CANCELLED, work.say("declined"))
            self._executor.conclude(work, asked.task, halt)
        elif asked.question.asks.about_forgetting:
            work.answer(Kind.FORGET, Status.CANCELLED, work.say("kept"))
        else:
            work.answer(Kind.CONTROL, Status.CANCELLED, work.say("nothing_asked"))

    def _go_on_with_task(self, work: Work, answer: decisions.TaskAnswer) -> None:
        if not self._asking.close(answer.asked.question):
            _refuse_as_stale(work)
            return
        work.credit("task")
        task = answer.task
        if answer.route and task.next_step:
            task.next_step.route = answer.route
        if answer.commands:
            task.attachments += work.turn.attachments
        self._executor.advance(work, task, answers=answer.commands, approved=answer.approved)

    def _go_on_forgetting(self, work: Work, said: decisions.ForgetAnswer) -> bool:
        """False if the turn picks none of the memories that were offered."""
        question, is_yes = said.asked.question, said.assent is Assent.YES
        if not self._asking.close(question):
            _refuse_as_stale(work)
            return True
        work.credit("task")
        work.reply.kind = Kind.FORGET
        if self._sight and question.pending == FORGETS_SIGHTINGS:
            self._tell(work, Kind.FORGET, self._sight.forget(work))
            return True
        answer = work.memory.answer_question(question.pending, confirmed=is_yes)
        if answer.status is Status.UNKNOWN and not is_yes:
            return False
        self._tell(work, Kind.FORGET, answer)
        return True

    def _turn_aside(self, work: Work, decision: decisions.Decision, asked: Open | None) -> None:
        """Answers a turn that is no answer. Only a task's question outlasts it."""
        if asked and asked.task is None:
            self._asking.close(asked.question)
        match decision:
            case decisions.Spare():
                work.answer(Kind.CONTROL, Status.OK, work.say("nothing_open"))
            case decisions.Routine():
                self._requests.run_routine(work, decision.procedure)
            case decisions.Taught():
                self._requests.run_as_taught(work, decision.route, decision.parse)
            case decisions.Again():
                self._requests.again(work, decision)
            case decisions.Reroute():
                self._requests.reroute(work, decision)
            case decisions.Known():
                self._tell(work, Kind.RECALL, decision.answer)
            case decisions.FactBesideARefusal():
                self._requests.start(work, decision.refused)
                refusal, work.reply.kind = work.reply.text, Kind.REMEMBER
                answer = self._knowledge.remember_statements(work, decision.parse)
                self._tell(work, Kind.REMEMBER, answer)
                work.reply.text = work.say.together(work.reply.text, refusal)
            case decisions.Request():
                self._requests.start(work, decision.understood)
            case decisions.Amendment():
                self._requests.amend(work, decision.task, decision.steps)
            case decisions.CallOff():
                self._control.call_off(work, decision.said, decision.tasks)
            case decisions.Enquiry():
                self._control.report(work, decision.task)
            case decisions.Routed():
                self._act_on(work, decision)
            case decisions.Look() if self._sight:
                self._tell(work, *self._sight.answer(work, decision.question))
            case decisions.Chat():
                self._chatter.answer(work)
        if work.reply.kind is Kind.CHAT and self._states.is_passing(text := work.turn.text):
            work.memory.note(text, words=text, type=MemoryType.EPISODIC, name=STATE)
        if work.reply.status is Status.NEEDS_INPUT and QUESTION_ID not in work.reply.extras:
            self._asking.ask(work, Asks.ANYTHING)
        elif asked:
            self._asking.after_aside(work, asked)

    def _act_on(self, work: Work, turn: decisions.Routed) -> None:
        intent = turn.intent
        if intent in consulting.OPERATIONS:
            work.reply.kind, operation = consulting.OPERATIONS[intent]
            self._tell(work, work.reply.kind, self._knowledge.consult(work, operation, turn.parse))
        elif intent is Intent.CANCEL:
            self._control.cancel(work, self._knowledge.reference(work, turn.parse.main))
        elif intent is Intent.ABILITIES:
            work.answer(Kind.CHAT, Status.OK, wording.all_abilities(self._agent, work.turn.user))
        elif intent is Intent.MUSING and consulting.asks_what_if(turn.parse):
            work.answer(Kind.CHAT, Status.UNKNOWN, work.say("only_supposed"))
        elif intent is Intent.MUSING:
            work.answer(Kind.CHAT, Status.OK, work.say("nothing_asked"))
        elif intent is Intent.FRAGMENT:
            abilities = wording.abilities(work.say, self._agent.routes)
            question = work.say.together(work.say("ask_anything"), abilities)
            work.answer(Kind.CONTROL, Status.NEEDS_INPUT, question)
        else:
            getattr(self._control, intent.value)(work)

    def _tell(self, work: Work, kind: Kind, answer: Answer) -> None:
        """Gives memory's answer, which may be a question."""
        if kind is Kind.RECALL and self._persona.may_reword(answer):
            self._persona.tell(work, answer)
            return
        work.reply.evidence = answer.evidence
        work.answer(kind, answer.status, answer.text)
        if kind is Kind.FORGET and (asks := _FORGETTING_ASKS.get(answer.status)):
            self._asking.ask(work, asks, answer.pending)


def _turn_corrected(work: Work, decision: decisions.Decision) -> str:
    """The id of the turn that this one says was misread, if it does."""
    match decision:
        case decisions.Declined(Open(task=task)) | decisions.Amendment(task) if (
            task and not task.standing
        ):
            return next(iter(task.turn_ids), "")
        case decisions.TaskAnswer(task=task) if decision.commands and not task.awaited:
            return next(iter(task.turn_ids), "")
        case decisions.Again(task, corrects=True):
            return next(iter(task.turn_ids), "")
        case decisions.Reroute() | decisions.Routed(Intent.WRONG) if (
            last := work.memory.last_exchange
        ):
            return last.turn.turn_id
    return ""


def _guarded(work: Work, answer: Callable[[], None]) -> None:
    try:
        answer()
    except CeaaError as error:
        is_for_the_user = isinstance(error, BadInput | Busy)
        text = str(error) if is_for_the_user else work.say("fault", cause=error)
        work.answer(work.reply.kind, _STATUSES.get(type(error), Status.FAILED), text)
    except Exception as error:
        log.error("%s\n%s", type(error), "".join(traceback.format_tb(error.__traceback__)))
        text = work.say("internal_error", cause=type(error).__name__)
        work.answer(work.reply.kind, Status.FAILED, text)


def _claims(work: Work) -> bool:
    """Dispatch itself answers stop phrases and repeats, and a silent event gets no reply."""
    turn = work.turn
    is_silent = turn.origin is Origin.EVENT and not turn.extras.get("say")
    return turn.origin is not Origin.STOP and not is_silent and work.dispatch.claim()


def _refuse_as_stale(work: Work) -> None:
    work.credit("rule")
    work.answer(Kind.CONTROL, Status.REJECTED, work.say("stale_question"))
