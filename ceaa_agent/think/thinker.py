"""The turn loop: claim the turn, see what it is, act on it, store it, and reply."""

import contextlib
import logging
import time
import traceback

from ceaa_agent.model.action import Outcome
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.errors import BadInput, Busy, CeaaError, Unavailable
from ceaa_agent.model.language_model import Encoder, LanguageModel
from ceaa_agent.model.memory import MemoryType
from ceaa_agent.model.ports import Answer, Ask, ContextRequest, Step
from ceaa_agent.model.settings import ThinkSettings
from ceaa_agent.model.trace import Stage, TraceStep, timed
from ceaa_agent.model.turn import Exchange, Kind, Origin, Percept, Status
from ceaa_agent.text.answers import is_no, is_yes
from ceaa_agent.text.secrets import find_secrets
from ceaa_agent.text.words import is_question, words
from ceaa_agent.think import talk
from ceaa_agent.think.admission import Admission, Ticket
from ceaa_agent.think.answering import Answering
from ceaa_agent.think.control import Control
from ceaa_agent.think.examples import Intent, Label
from ceaa_agent.think.executive import Executive
from ceaa_agent.think.planner import teaches_routine
from ceaa_agent.think.requests import NOTHING_ASKED, Requests
from ceaa_agent.think.resolver import Resolver
from ceaa_agent.think.router import Verdict
from ceaa_agent.think.routing import Routing
from ceaa_agent.think.work import Ports, Work
from ceaa_agent.think.working_memory import WorkingMemory

FAMILIAR = 0.5  # a question with this share of its words in one memory may be about it
_STATUSES = {Busy: Status.BUSY, Unavailable: Status.UNAVAILABLE, BadInput: Status.REJECTED}
_TO_MEMORY = {
    Intent.REMEMBER: (Kind.REMEMBER, Ask.REMEMBER),
    Intent.FORGET: (Kind.FORGET, Ask.FORGET),
    Intent.UNDO: (Kind.CONTROL, Ask.UNDO),
    Intent.WRONG: (Kind.CONTROL, Ask.DOUBT),
    Intent.SHARE: (Kind.CONTROL, Ask.SHARE),
}
_RECALLS = (Intent.RECALL, Intent.RECALL_EARLIER, Intent.RECALL_EVENTS, Intent.RECALL_ALL)
log = logging.getLogger(__name__)


class Thinker:
    def __init__(
        self,
        agent: Agent,
        settings: ThinkSettings,
        *,
        routing: Routing,
        encoder: Encoder,
        model: LanguageModel,
        ports: Ports,
    ) -> None:
        self._agent, self._settings, self._routing, self._ports = agent, settings, routing, ports
        self._model = model
        self.admission = Admission(
            max_open=settings.max_open_turns, max_for_user=settings.max_user_turns
        )
        self.tasks = WorkingMemory(agent)
        resolver = Resolver(agent, encoder, model)
        executive = Executive(agent, settings, resolver, self.tasks)
        self._control = Control(executive, self.tasks)
        self._answering = Answering(agent, resolver, executive, self._control, self.tasks)
        self._requests = Requests(agent, routing, resolver, executive, self.tasks)

    def handle(self, turn: Percept, ticket: Ticket | None) -> None:
        """Blocks until the turn is answered. `ticket` is what `admission.enter` gave for it."""
        work, arrived = Work(turn, self._ports), time.time()
        if ticket is None:
            if self._claims(work):
                work.answer(Kind.CHAT, Status.BUSY, "I have too much waiting. Try again shortly.")
                work.decide(Step.REPLY)
            return
        with self.admission.holding(ticket) as work.release:
            answers = self._claims(work)
            if not answers and turn.origin is Origin.USER:
                return
            delay = max(0.0, time.time() - turn.received) * 1000
            work.steps.append(
                TraceStep(
                    stage=Stage.TRANSPORT,
                    name="reach think",
                    started=min(turn.received, arrived),
                    duration_ms=delay,
                )
            )
            with timed(work.steps, Stage.QUEUE, "wait for earlier turns"):
                ticket.may_begin.wait()
            self._answer(work)
            exchange = Exchange(turn=turn, reply=work.reply) if turn.origin is Origin.USER else None
            work.store(exchange=exchange)
            if answers:
                work.decide(Step.REPLY)
                talk.prepare_chat(work, self._agent, self._settings.prompt_tokens, self._model)

    def _claims(self, work: Work) -> bool:
        """Dispatch itself answers stop phrases and repeats, and a silent event gets no reply."""
        turn = work.turn
        if turn.origin is Origin.STOP or (
            turn.origin is Origin.EVENT and not turn.extras.get("say")
        ):
            return False
        return work.decide(Step.CLAIM).status is Outcome.SUCCEEDED

    def _answer(self, work: Work) -> None:
        turn = work.turn
        try:
            with (
                contextlib.suppress(CeaaError),
                timed(work.steps, Stage.DATABASE, "read the context"),
            ):
                work.context = self._ports.memory.context(ContextRequest(turn=turn))
            work.secrets += work.context.secrets + find_secrets(turn.text)
            if turn.origin is Origin.STOP:
                self._control.drop_question(work)
            elif turn.unprompted:
                self._notice(work)
            elif self._was_cancelled_in_the_queue(work):
                work.answer(Kind.CONTROL, Status.CANCELLED, "Cancelled.")
            else:
                self._converse(work)
        except CeaaError as error:
            work.answer(work.reply.kind, _STATUSES.get(type(error), Status.FAILED), str(error))
        except Exception as error:
            log.error("%s\n%s", type(error), "".join(traceback.format_tb(error.__traceback__)))
            work.answer(work.reply.kind, Status.FAILED, f"Internal error ({type(error).__name__}).")

    def _was_cancelled_in_the_queue(self, work: Work) -> bool:
        queued_ms = sum(step.duration_ms for step in work.steps if step.stage is Stage.QUEUE)
        return queued_ms > 5 and work.progress("").status is not Outcome.SUCCEEDED

    def _notice(self, work: Work) -> None:
        turn = work.turn
        audience = turn.extras.get("audience", "")
        work.note(f"I noticed {turn.text}", type=MemoryType.EPISODIC, name="event", user=audience)
        if turn.origin is Origin.GOAL:
            self._requests.pursue_goal(work)
        else:
            work.reply.decided_by, work.reply.confidence = "rule", 1.0
            work.answer(Kind.NOTICE, Status.OK, turn.extras.get("say", ""))

    def _converse(self, work: Work) -> None:
        if not (self._settings.use_routing or self._settings.use_memory):
            talk.chat(work, self._agent, self._settings.prompt_tokens)
            return
        if self._settles_forgetting(work):
            return
        waiting = self.tasks.waiting(work)
        if waiting and self._answering.take_plain_answer(work, waiting):
            return
        if not (self._settings.use_routing and self._requests.run_routine(work)):
            verdict = self._requests.by_its_core(work, self._classify(work))
            if waiting and self._answering.take_answer(work, waiting, verdict):
                return
            self._act_on(work, verdict)
        if waiting:
            self._answering.remind(work, waiting)

    def _settles_forgetting(self, work: Work) -> bool:
        last = work.context.recent[-1].reply if work.context.recent else None
        if not last or (last.kind, last.status) != (Kind.FORGET, Status.NEEDS_CONFIRMATION):
            return False
        work.reply.decided_by, work.reply.confidence = "task", 1.0
        if is_yes(work.turn.text, self._agent.phrases.accept):
            talk.ask_memory(work, Kind.FORGET, Ask.FORGET, confirmed="true")
        elif is_no(work.turn.text, self._agent.phrases.decline):
            work.answer(Kind.FORGET, Status.CANCELLED, "All right, I have kept it.")
        return bool(work.reply.text)

    def _classify(self, work: Work) -> Verdict:
        recent, tasks = work.context.recent, self.tasks.in_session(work)
        excluded = (
            [] if any(step.route for task in tasks[:1] for step in task.steps) else [Intent.AGAIN]
        )
        if not tasks and not (recent and recent[-1].reply.kind is Kind.CHAT):
            excluded.append(Intent.REROUTE)
        if not recent:
            excluded += [Intent.UNDO, Intent.WRONG, Intent.SHARE]
        familiar = work.context.familiarity >= FAMILIAR and is_question(work.turn.text)
        odds = 1 + 20 * work.context.familiarity**2 if familiar else 1.0
        with timed(work.steps, Stage.ROUTING, "classify", work.turn.text) as step:
            verdict = self._routing.router.classify(
                work.turn.text, excluded=excluded, recall_odds=odds
            )
            leaders = ", ".join(f"{label.name} {share:.2f}" for label, share in verdict.ranking[:3])
            step.output = f"{leaders} (by {verdict.decided_by})"
            step.failed_checks = ["unlike every route's examples"] * verdict.novel
        work.reply.decided_by, work.reply.confidence = verdict.decided_by, verdict.confidence
        return verdict

    def _act_on(self, work: Work, verdict: Verdict) -> None:
        text, label = work.turn.text, verdict.label
        confides = label == Label.of(Intent.CHAT) and find_secrets(text) and not is_question(text)
        if teaches_routine(text) or confides:
            label = Label.of(Intent.REMEMBER)
        elif self._requests.is_sequence(work, verdict):
            label = Label.of(Intent.REQUEST)
        intent = Intent.REQUEST if label.is_route else Intent(label.name)
        if intent is Intent.REQUEST and not self._settings.use_routing:
            intent = Intent.CHAT
        if intent in (*_RECALLS, *_TO_MEMORY) and not self._settings.use_memory:
            intent = Intent.CHAT
        if (
            not label.is_route
            and intent in (Intent.CHAT, Intent.REQUEST)
            and self._known_already(work)
        ):
            return
        if (
            intent is Intent.STATUS
            and not self.tasks.tasks(work)
            and self._known_already(work, 0.1)
        ):
            return
        if intent in _TO_MEMORY:
            talk.ask_memory(work, *_TO_MEMORY[intent])
        elif intent in _RECALLS:
            work.reply.kind = Kind.RECALL
            talk.tell(work, Kind.RECALL, talk.recall(work, Ask(intent.value)))
        elif intent is Intent.CHAT or (intent is Intent.MUSING and is_question(text)):
            talk.chat(work, self._agent, self._settings.prompt_tokens)
        elif intent is Intent.MUSING:
            work.answer(Kind.CHAT, Status.OK, NOTHING_ASKED)
        elif intent is Intent.REQUEST:
            self._requests.start(work, verdict)
        elif intent is Intent.AGAIN:
            self._requests.again(work, self.tasks.in_session(work)[0])
        elif intent is Intent.REROUTE:
            self._requests.reroute(work, verdict)
        else:
            getattr(self._control, intent.value)(work)

    def _known_already(self, work: Work, familiar: float = FAMILIAR) -> bool:
        """Answers a question that looked like chat, if memory or the blackboard can."""
        is_fragment = work.context.familiarity == 1 and len(words(work.turn.text)) <= 5
        if not is_question(work.turn.text) and not is_fragment:
            return False
        if work.context.familiarity >= familiar:
            answer = talk.recall(work)
        else:
            answer = Answer(text=talk.observed(work)[0])
        if answer.status is Status.OK and answer.text:
            talk.tell(work, Kind.RECALL, answer)
        return bool(work.reply.text)
