"""Carries out Think's decisions, and answers for it when it cannot."""

import contextlib
import threading
import time
from collections import deque
from collections.abc import Mapping

from ceaa_agent.dispatch.approval import Approvals
from ceaa_agent.dispatch.backends import Call, Runner
from ceaa_agent.dispatch.behaviour import BehaviourMapper
from ceaa_agent.dispatch.ledger import Ledger
from ceaa_agent.dispatch.turns import OpenTurn, Outlet, Turns
from ceaa_agent.model.action import ActionRequest, ActionResult, BodyState, Outcome
from ceaa_agent.model.agent import Agent, spoken_name
from ceaa_agent.model.errors import StorageError
from ceaa_agent.model.language_model import LanguageModel, Prompt, conversation_key
from ceaa_agent.model.ports import Decided, Decision, Step
from ceaa_agent.model.trace import Stage, generation_steps, timed
from ceaa_agent.model.turn import (
    DEFAULT_NAME,
    Cancel,
    ChunkType,
    Kind,
    Origin,
    Percept,
    Reply,
    Status,
)

CUE_AFTER_S = 0.1
CLAIM_WITHIN_S = 5.0
MAX_RESULT_CHARACTERS = 8000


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
        self.turns = Turns(ledger, BehaviourMapper(agent), publish)
        self._cancelled: deque[tuple[str, str, str]] = deque(maxlen=100)
        self._left_over = ledger.open_turns(), ledger.open_actions()
        self._interrupted = {reply.turn_id for reply in self._left_over[0]}

    def hear(self, turn: Percept) -> None:
        """Takes every percept straight from perception."""
        if turn.origin is Origin.EVENT and not turn.extras.get("say"):
            return
        state = None if turn.turn_id in self._interrupted else self.turns.admit(turn)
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
        for state in self.turns.all():
            if state is not stop and (state.acted or state.turn.user == stop.turn.user):
                self._cancel(state)
        stop.draft = Reply(kind=Kind.CONTROL, decided_by="rule", confidence=1.0)
        self.turns.end(stop, Status.CANCELLED, "Stopped.")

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
                meant = meant and request.request_id in ("", turn.request_id)
            if meant:
                self._cancel(state)

    def _cancel(self, state: OpenTurn) -> None:
        with self.turns.lock:
            state.cancel.set()
            for signal in state.running.values():
                signal.set()

    def watch(self) -> None:
        """Called often while any turn is open."""
        for state in self.turns.all():
            waited = time.monotonic() - state.opened
            if not state.claimed and waited > CLAIM_WITHIN_S:
                self.turns.end(state, Status.UNAVAILABLE, "The think_router node is not running.")
            elif state.shown is None and waited > CUE_AFTER_S:
                self.turns.show(state, BodyState.THINKING)

    def think_lost(self) -> None:
        for state in self.turns.all():
            with self.turns.lock:
                state.orphaned = state.claimed
                if state.claimed and not state.running:
                    self._answer_for_think(state)

    def _answer_for_think(self, state: OpenTurn) -> None:
        """An action may have ended before Think was missed, and its outcome stands."""
        if outcome := state.outcome:
            text = outcome.text or f"The action ended as {outcome.status.value}."
            self.turns.end(state, outcome.status.reply_status, text)
        else:
            text = "The think_router node stopped before it had answered."
            self.turns.end(state, Status.FAILED, text)

    def recover(self) -> None:
        """Settles what an earlier process left open. Nothing is sent again."""
        (replies, actions), self._left_over = self._left_over, ([], [])
        for request in actions:
            route = self._agent.routes.get(request.route)
            if route and (runner := self._runners.get(route.backend.type)):
                runner.abandon(request, route.backend)
            self._settle(request, ActionResult(status=Outcome.UNKNOWN))
        routes = {request.turn_id: request.route for request in actions}
        for reply in replies:
            reply.text = "I was restarted before I had answered."
            if route_name := routes.get(reply.turn_id):
                reply.route = route_name
                reply.kind = reply.kind if reply.kind is Kind.NOTICE else Kind.SERVICE
                reply.text = (
                    f"I was restarted during {spoken_name(route_name)}. "
                    "Its outcome is unknown, and I have not run it again."
                )
            self._ledger.close_turn(reply, may_run_again=False)
            self._publish(reply)
        self._interrupted.clear()

    def decide(self, decision: Decision) -> Decided:
        if decision.step is Step.CLAIM:
            return Decided(outcome=self._claim(decision.turn))
        state = self.turns.get(decision.turn.turn_id)
        if state is None:
            return Decided(outcome=_refused("The turn has already been answered."))
        state.steps += decision.steps
        state.secrets += decision.secrets
        state.draft, state.outcome = decision.reply, None
        outcome = ActionResult()
        if decision.step is Step.REPLY:
            self.turns.finish(state, decision.reply)
        elif decision.step is Step.CANCEL:
            others = [
                s for s in self.turns.all() if s.turn.user == state.turn.user and s is not state
            ]
            earlier = [other for other in others if other.opened < state.opened]
            for other in earlier:
                self._cancel(other)
            outcome.status = Outcome.SUCCEEDED if earlier else Outcome.REFUSED
        elif decision.step is Step.SUSPEND:
            for other in self.turns.all():
                if signal := other.running.get(decision.request.action_id):
                    signal.set()
        elif state.cancel.is_set():
            outcome.status = Outcome.CANCELLED
        elif decision.step is Step.PROGRESS:
            self.turns.stream(state, decision.reply.text, ChunkType.PROGRESS)
        elif decision.step is Step.PROPOSE:
            self._approvals.propose(_for_turn(decision.request, state.turn))
        else:
            outcome = self._carry_out(state, decision)
        outcome.extras = {"turn_cancelled": "true"} if state.cancel.is_set() else {}
        return Decided(outcome=outcome)

    def _claim(self, turn: Percept) -> ActionResult:
        with self.turns.lock:
            state = None if turn.turn_id in self._interrupted else self.turns.admit(turn)
            if not isinstance(state, OpenTurn) or state.claimed:
                return _refused("The turn is a repeat.")
            state.claimed = True
        return ActionResult()

    def _carry_out(self, state: OpenTurn, decision: Decision) -> ActionResult:
        key, signal = decision.request.action_id, threading.Event()
        with self.turns.lock:
            state.running[key] = signal
            if state.cancel.is_set():
                signal.set()
        self.turns.show(state, BodyState.THINKING)
        outcome = ActionResult(status=Outcome.FAILED, text="The request failed.")
        try:
            run = self._generate if decision.step is Step.GENERATE else self._act
            outcome = run(state, decision, signal)
        finally:
            with self.turns.lock:
                del state.running[key]
                state.outcome = outcome
                if state.orphaned:
                    self._answer_for_think(state)
        return outcome

    def _generate(self, state: OpenTurn, decision: Decision, stop: threading.Event) -> ActionResult:
        def speak(text: str) -> None:
            self.turns.stream(state, text, ChunkType.TEXT)
            self.turns.show(state, BodyState.SPEAKING)

        name = decision.request.route
        if (
            name
            and self._agent.routes[name].confirm
            and not self._approved(state, decision.request)
        ):
            return _refused("It has no approval, or the approval has expired.")
        turn, started = state.turn, time.time()
        key = conversation_key(turn.user, turn.session, name)
        prompt = Prompt(messages=decision.messages, cache_key=key, owner=turn.user)
        completion = self._model.generate(prompt, speak, stop)
        state.steps += generation_steps("reply", started, completion)
        status = Outcome.CANCELLED if completion.cancelled else Outcome.SUCCEEDED
        return ActionResult(status=status, text=completion.text)

    def _act(self, state: OpenTurn, decision: Decision, stop: threading.Event) -> ActionResult:
        request = _for_turn(decision.request, state.turn)
        with timed(state.steps, Stage.BACKEND, request.route, str(request.values())) as step:
            step.extras["action_id"] = request.action_id
            if problem := self._objection(state, request):
                step.failed_checks.append(problem)
                return _refused(problem)
            backend = self._agent.routes[request.route].backend
            runner = self._runners.get(backend.type)
            if not self._ledger.begin_action(request):
                return _refused("That action was sent before.")
            state.acted = True
            result = ActionResult(status=Outcome.UNKNOWN)
            try:
                if stop.is_set():
                    result = ActionResult(status=Outcome.CANCELLED)
                elif runner is None:
                    result = ActionResult(status=Outcome.UNAVAILABLE, text="Backends are disabled.")
                else:

                    def progress(text: str) -> None:
                        self.turns.stream(state, text[:MAX_RESULT_CHARACTERS], ChunkType.PROGRESS)

                    result = runner.run(Call(request, backend, stop, progress))
            finally:
                result = self._settle(request, result)
            step.output = f"{result.status.value}: {result.text}"
            return result

    def _objection(self, state: OpenTurn, request: ActionRequest) -> str:
        route = self._agent.routes.get(request.route)
        if route is None:
            return f"There is no route {request.route!r}."
        turn = state.turn
        if turn.unprompted:
            goal = self._agent.goals.get(turn.rule) if turn.origin is Origin.GOAL else None
            if not goal or request.route not in [step.route for step in goal.do]:
                return "Only a user or a standing goal may start this action."
        values = request.values()
        for name in {*route.slots, *values}:
            if name not in route.slots:
                return f"The route has no slot {name!r}."
            if name not in values and route.slots[name].required:
                return f"The slot {name!r} is missing."
            if name in values and (problem := route.slots[name].problem_with(values[name])):
                return f"The slot {name!r} {problem}."
        if route.confirm and not self._approved(state, request):
            return "It has no approval, or the approval has expired."
        return ""

    def _approved(self, state: OpenTurn, request: ActionRequest) -> bool:
        state.heard.wait(2.0)  # the percept and the decision travel separately
        retries = self._agent.routes[request.route].backend.retries
        return self._approvals.spend(_for_turn(request, state.turn), retries=retries)

    def _settle(self, request: ActionRequest, result: ActionResult) -> ActionResult:
        identity = request.model_dump(include={"action_id", "turn_id", "route"})
        result = result.model_copy(update=identity | {"text": result.text[:MAX_RESULT_CHARACTERS]})
        with contextlib.suppress(StorageError):  # at worst, it is later reported as unknown
            self._ledger.end_action(request.action_id, result.status)
        self._publish(result)
        return result


def _refused(reason: str) -> ActionResult:
    return ActionResult(status=Outcome.REFUSED, text=reason)


def _for_turn(request: ActionRequest, turn: Percept) -> ActionRequest:
    """The user and the turn come from the percept, whatever the decision says."""
    return request.model_copy(update=turn.model_dump(include={"turn_id", "user", "session"}))
