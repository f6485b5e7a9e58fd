"""Carries out Think's decisions."""

import threading
import time
from collections import deque
from collections.abc import Mapping

from ceaa_agent.dispatch.approval import Approvals
from ceaa_agent.dispatch.backends import POLL_S, Call, Runner
from ceaa_agent.dispatch.behaviour import BehaviourMapper
from ceaa_agent.dispatch.ledger import Ledger
from ceaa_agent.dispatch.recovery import Recovery
from ceaa_agent.dispatch.resources import Hold, Resources
from ceaa_agent.dispatch.turns import OpenTurn, Outlet, Turns
from ceaa_agent.model.action import (
    MAX_RESULT_CHARACTERS,
    ActionRequest,
    ActionResult,
    BodyState,
    Code,
    Outcome,
)
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.language_model import LanguageModel, Prompt, conversation_key
from ceaa_agent.model.ports import (
    Decided,
    Decision,
    Erased,
    Step,
)
from ceaa_agent.model.trace import Stage, generation_steps, timed
from ceaa_agent.model.turn import (
    DEFAULT_NAME,
    WAITING,
    Cancel,
    ChunkType,
    Kind,
    Origin,
    Percept,
    Reply,
    Status,
)


class Dispatcher:
    def __init__(
        self,
        agent: Agent,
        *,
        ledger: Ledger,
        approvals: Approvals,
        model: LanguageModel,
        runners: Mapping[str, Runner],
        publish: Outlet,
    ) -> None:
        self._agent, self._ledger, self._approvals = agent, ledger, approvals
        self._model, self._runners, self._publish = model, runners, publish
        self._say = agent.say
        approvals.keep_in(ledger)
        self.turns = Turns(ledger, BehaviourMapper(agent), publish, agent.say)
        self._cancelled: deque[tuple[str, str, str]] = deque(maxlen=100)
        self._resources = Resources()
        self.recovery = Recovery(agent, self.turns, ledger, runners, publish)
        self.recovery.hold_resources(self._resources)

    @property
    def is_busy(self) -> bool:
        """A resource stays held after its turn while a backend has not stopped."""
        return bool(self.turns.all()) or self._resources.are_held

    def hear(self, turn: Percept) -> None:
        """Takes every percept straight from perception."""
        if turn.origin is Origin.EVENT and not turn.extras.get("say"):
            return
        state = self.recovery.admit(turn)
        if isinstance(state, Reply):
            self._publish(state)
        if not isinstance(state, OpenTurn) or state.heard.is_set():
            return
        self._approvals.hear(turn)
        state.heard.set()
        if (early := (turn.user, turn.session, turn.request_id)) in self._cancelled:
            self._cancelled.remove(early)
            self._cancel(state)
        if turn.problem:
            self.turns.end(state, Status.REJECTED, turn.problem)
        elif turn.origin is Origin.STOP:
            self._stop(state)

    def _stop(self, stop: OpenTurn) -> None:
        # Anyone may stop the body; only its owner may stop an answer.
        with self.turns.lock:  # all at once, or the next in the queue would set off
            for state in self.turns.all():
                has_the_body = state.acted or state.queued
                if state is not stop and (has_the_body or state.turn.user == stop.turn.user):
                    self._cancel(state)
        stop.draft = Reply(kind=Kind.CONTROL, decided_by="rule", confidence=1.0)
        self.turns.end(stop, Status.CANCELLED, self._say("stopped"))

    def cancel(self, request: Cancel) -> None:
        conversation = (request.user or DEFAULT_NAME, request.session or DEFAULT_NAME)
        if request.request_id:  # its utterance comes by way of perception, and may be overtaken
            self._cancelled.append((*conversation, request.request_id))
        for state in self.turns.all():
            turn = state.turn
            if request.turn_id:
                meant = request.turn_id == turn.turn_id
            else:
                meant = conversation == (turn.user, turn.session)
                # A turn that came without a request id goes by its turn id.
                meant = meant and request.request_id in ("", turn.request_id or turn.turn_id)
            if meant:
                self._cancel(state)

    def forget(self, erased: Erased) -> None:
        """A task that has been erased could no longer be seen or cancelled, so it ends."""
        with self.turns.lock:
            for state in self.turns.all():
                if any(map(state.is_of_task, erased.task_ids)):
                    state.is_erased = True
                    self._cancel(state)
        self.turns.drop_replies(erased)
        self._approvals.forget(erased.user)

    def _cancel(self, state: OpenTurn) -> None:
        with self.turns.lock:
            state.cancel.set()
            state.ended.set()
            for signal in state.running.values():
                signal.set()

    def decide(self, decision: Decision) -> Decided:
        outcome = self._decide(decision)
        return Decided(outcome=outcome, code=outcome.code, stands_s=self._approvals.lifetime_s)

    def _decide(self, decision: Decision) -> ActionResult:
        if decision.step is Step.CLAIM:
            return self._claim(decision.turn)
        state = self.turns.get(decision.turn.turn_id)
        if state is None:
            return _refused(Code.REPEAT, "The turn has already been answered.")
        if decision.step is Step.AWAIT_END:
            state.ended.wait()
            return ActionResult()
        state.steps += decision.steps
        state.secrets += decision.secrets
        state.draft, state.outcome = decision.reply, None
        outcome = ActionResult()
        if decision.step is Step.REPLY:
            self.turns.finish(state, decision.reply)
        elif decision.step is Step.CANCEL:
            outcome.status = self._cancel_earlier(state, decision.only_task)
        elif decision.step is Step.PROPOSE:
            self._approvals.propose(
                state.turn, decision.proposed, decision.question_id, is_secret=bool(state.secrets)
            )
        elif decision.step is Step.SUSPEND:
            for other in self.turns.all():
                if signal := other.running.get(decision.request.action_id):
                    signal.set()
        elif state.cancel.is_set():
            outcome.status = Outcome.CANCELLED
        elif decision.step is Step.QUEUE:
            self._tell_of_wait(state, decision.reply.text)
        elif decision.step is Step.PROGRESS:
            self._stream(state, decision.reply.text, decision.chunk)
        elif decision.step is not Step.WRITE:
            outcome = self._carry_out(state, decision)
        return outcome.coded(Code.TURN_CANCELLED) if state.cancel.is_set() else outcome

    def _cancel_earlier(self, state: OpenTurn, only_task: str) -> Outcome:
        earlier = [
            other
            for other in self.turns.all()
            if other.turn.user == state.turn.user
            and other.opened < state.opened
            and (not only_task or other.is_of_task(only_task))
        ]
        with self.turns.lock:
            for other in earlier:
                self._cancel(other)
        return Outcome.SUCCEEDED if earlier else Outcome.REFUSED

    def _stream(self, state: OpenTurn, text: str, chunk: ChunkType) -> None:
        if chunk is ChunkType.TEXT:
            self.turns.show(state, BodyState.SPEAKING)
        self.turns.stream(state, text, chunk)

    def _tell_of_wait(self, state: OpenTurn, text: str) -> None:
        state.queued = True
        self.turns.stream(state, text, ChunkType.PROGRESS, **{WAITING: "true"})

    def _claim(self, turn: Percept) -> ActionResult:
        with self.turns.lock:
            state = self.recovery.admit(turn)
            if not isinstance(state, OpenTurn) or state.claimed:
                return _refused(Code.REPEAT, "The turn is a repeat.")
            state.claimed = True
        return ActionResult()

    def _carry_out(self, state: OpenTurn, decision: Decision) -> ActionResult:
        key, signal = decision.request.action_id, threading.Event()
        with self.turns.lock:
            state.running[key] = signal
            if state.cancel.is_set():
                signal.set()
        self.turns.show(state, BodyState.THINKING)
        outcome = ActionResult(status=Outcome.FAILED, text=self._say("request_failed"))
        try:
            run = self._generate if decision.step is Step.GENERATE else self._act
            outcome = run(state, decision, signal)
        finally:
            with self.turns.lock:
                del state.running[key]
                state.outcome = outcome
                if state.orphaned:
                    self.recovery.answer_for_think(state)
        return outcome

    def _generate(self, state: OpenTurn, decision: Decision, stop: threading.Event) -> ActionResult:
        def speak(text: str) -> None:
            self._stream(state, text, ChunkType.TEXT)

        name = decision.request.route
        if problem := self._forbidden(state.turn, name):
            return _refused(Code.NOT_ALLOWED, problem)
        if not self._approved(state, decision.request):
            return _refused(Code.NO_APPROVAL, self._say("no_approval"))
        turn, started = state.turn, time.time()
        key = conversation_key(turn.user, turn.session, name)
        prompt = Prompt(messages=decision.messages, cache_key=key, owner=turn.user)
        if (hold := self._take(state, name, stop)) is None:
            return ActionResult(status=Outcome.CANCELLED)
        try:
            completion = self._model.generate(prompt, speak, stop)
        finally:
            hold.release(lambda: True, within_s=0)
        state.steps += generation_steps("reply", started, completion)
        status = Outcome.CANCELLED if completion.cancelled else Outcome.SUCCEEDED
        return ActionResult(status=status, text=completion.text)

    def _act(self, state: OpenTurn, decision: Decision, stop: threading.Event) -> ActionResult:
        request = _for_turn(decision.request, state.turn)
        with timed(state.steps, Stage.BACKEND, request.route, str(request.values())) as step:
            step.extras["action_id"] = request.action_id
            if problem := self._objection(state, request):
                step.failed_checks.append(problem)
                return _refused(Code.NOT_ALLOWED, problem)
            if not self._approved(state, request):
                step.failed_checks.append(self._say("no_approval"))
                return _refused(Code.NO_APPROVAL, self._say("no_approval"))
            if (hold := self._take(state, request.route, stop)) is None:
                return ActionResult(status=Outcome.CANCELLED)

            def progress(text: str) -> None:
                self.turns.stream(state, text[:MAX_RESULT_CHARACTERS], ChunkType.PROGRESS)

            backend = self._agent.routes[request.route].backend
            call = Call(request, backend, stop, progress, self._say, is_exclusive=bool(hold.uses))
            try:
                if not self._ledger.begin_action(request):
                    return _refused(Code.REPEAT, self._say("sent_before"))
                state.acted = True
                result = self._run(call)
            finally:
                hold.release(call.has_ended, within_s=backend.time_limit)
            step.output = f"{result.status.value}: {result.text}"
            return result.coded(Code.NONE)

    def _take(self, state: OpenTurn, route: str, stop: threading.Event) -> Hold | None:
        """Think's queue seldom leaves anything to wait for. None if the wait was cut short."""
        is_told = False
        while (hold := self._resources.take(self._agent.routes[route].resources)) is None:
            if not is_told:
                self._tell_of_wait(state, self._say("waiting_for_action"))
                is_told = True
            if stop.wait(POLL_S) or state.orphaned:
                return None
        return hold

    def _run(self, call: Call) -> ActionResult:
        runner, result = self._runners.get(call.backend.type), ActionResult(status=Outcome.UNKNOWN)
        try:
            if call.cancel.is_set():
                result = ActionResult(status=Outcome.CANCELLED)
            elif runner is None:
                result = call.ended(Outcome.UNAVAILABLE, "backends_disabled")
            else:
                result = runner.run(call)
        finally:
            result = self.recovery.settle(call.request, result)
        return result

    def _forbidden(self, turn: Percept, route: str) -> str:
        if route not in self._agent.routes:
            return self._say("no_route", route=route)
        if not turn.unprompted or turn.is_scheduled:
            return self._agent.refusal(route, turn.user)
        goal = self._agent.goals.get(turn.rule) if turn.origin is Origin.GOAL else None
        if not goal or route not in [step.route for step in goal.do]:
            return self._say("not_asked_for")
        return ""

    def _objection(self, state: OpenTurn, request: ActionRequest) -> str:
        if problem := self._forbidden(state.turn, request.route):
            return problem
        route = self._agent.routes[request.route]
        values = request.values()
        for name in {*route.slots, *values}:
            if name not in route.slots:
                return self._say("slot_unknown", name=name)
            spec = route.slots[name]
            if name not in values and spec.required:
                return self._say("slot_missing", name=name)
            if name in values and (problem := spec.problem_with(values[name], self._say)):
                return self._say("slot_wrong", name=name, problem=problem)
        return ""

    def _approved(self, state: OpenTurn, request: ActionRequest) -> bool:
        route = self._agent.routes[request.route]
        if not route.confirm:
            return True
        state.heard.wait(2.0)  # the percept and the decision travel separately
        return self._approvals.spend(_for_turn(request, state.turn), retries=route.backend.retries)


def _refused(code: Code, reason: str) -> ActionResult:
    return ActionResult(status=Outcome.REFUSED, text=reason).coded(code)


def _for_turn(request: ActionRequest, turn: Percept) -> ActionRequest:
    """The user and the turn come from the percept, whatever the decision says."""
    return request.model_copy(update=turn.model_dump(include={"turn_id", "user", "session"}))
