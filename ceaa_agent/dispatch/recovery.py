"""Answers for Think when it cannot, and settles what an earlier process left open."""

import contextlib
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor

from ceaa_agent.dispatch.backends import Runner
from ceaa_agent.dispatch.ledger import Ledger
from ceaa_agent.dispatch.resources import Hold, Resources
from ceaa_agent.dispatch.turns import OpenTurn, Outlet, Turns
from ceaa_agent.language.words import as_sentence
from ceaa_agent.model.action import (
    MAX_RESULT_CHARACTERS,
    ActionRequest,
    ActionResult,
    BodyState,
    Outcome,
)
from ceaa_agent.model.agent import Agent, spoken_name
from ceaa_agent.model.clock import awake_s
from ceaa_agent.model.errors import StorageError
from ceaa_agent.model.interruption import UNCLAIMED, WRITES, LastStep
from ceaa_agent.model.ports import Decision, Step
from ceaa_agent.model.trace import Trace
from ceaa_agent.model.turn import Kind, Percept, Reply, Status

CUE_AFTER_S = 0.1
CLAIM_WITHIN_S = 5.0
STOPS_WITHIN_S = 2.0


class Recovery:
    def __init__(
        self,
        agent: Agent,
        turns: Turns,
        ledger: Ledger,
        runners: Mapping[str, Runner],
        publish: Outlet,
    ) -> None:
        self._agent, self._turns, self._ledger = agent, turns, ledger
        self._runners, self._publish, self._say = runners, publish, agent.say
        self._left_over = ledger.open_turns(), ledger.open_actions()
        self._holds: dict[str, Hold] = {}
        self._interrupted = {trace.reply.turn_id for trace in self._left_over[0]}
        # The true reply to a turn that began a write, if memory can tell it. It may block.
        self.check_write: Callable[[Reply], Reply | None] = lambda _draft: None
        # Returns once memory can store a trace. After a power cut it starts later than dispatch.
        self.await_memory: Callable[[], None] = lambda: None

    def hold_resources(self, resources: Resources) -> None:
        """What the last process left running keeps them until it has been called off."""
        for request in self._left_over[1]:
            if route := self._agent.routes.get(request.route):
                self._holds[request.action_id] = resources.inherit(route.resources)

    def admit(self, turn: Percept) -> OpenTurn | Reply | None:
        """As `Turns.admit`, but a turn that the last process left open waits for `recover`."""
        return None if turn.turn_id in self._interrupted else self._turns.admit(turn)

    def note(self, decision: Decision) -> None:
        """Sees each decision before it is carried out, and keeps what a death would lose."""
        state = self._turns.get(decision.turn.turn_id)
        if state is None:
            return
        if decision.step in (Step.ACT, Step.GENERATE) and decision.request.route:
            state.request = decision.request
            state.steps_left = decision.steps_left
            with contextlib.suppress(StorageError):
                self._ledger.name_task(state.turn.turn_id, decision.reply.task_id)
        if decision.step is Step.WRITE:
            with self._turns.lock, contextlib.suppress(StorageError):
                state.write = decision.reply.kind
                self._ledger.begin_write(state.turn.turn_id, state.write)

    def watch(self) -> None:
        """Called often while any turn is open."""
        for state in self._turns.all():
            waited = awake_s() - state.opened
            if not state.claimed and waited > CLAIM_WITHIN_S:
                unclaimed = Reply(
                    status=Status.UNAVAILABLE,
                    text=self._say("think_absent"),
                    extras={UNCLAIMED: "true"},
                )
                self._turns.finish(state, unclaimed)
            elif state.shown is None and waited > CUE_AFTER_S:
                self._turns.show(state, BodyState.THINKING)

    def think_lost(self) -> None:
        for state in self._turns.all():
            with self._turns.lock:
                if state.claimed and not state.orphaned:
                    state.orphaned = True
                    if not state.running:
                        self.answer_for_think(state)

    def answer_for_think(self, state: OpenTurn) -> None:
        """An action or a write may have ended before Think was missed, and its outcome stands."""
        if state.write:
            threading.Thread(target=self._answer_write, args=(state,), daemon=True).start()
            return
        status, text = Status.FAILED, self._say("think_lost")
        if outcome := state.outcome:
            status = outcome.status.reply_status
            text = outcome.text or self._say(outcome.status.sentence_key)
            state.draft.attachments = [*state.draft.attachments, *outcome.attachments]
            if request := state.request:
                state.steps.append(LastStep(request.route, request.text, outcome).traced())
        if state.steps_left:
            status = Status.FAILED if status is Status.OK else status
            left = self._say("steps_left", actions=state.steps_left)
            text = self._say.together(as_sentence(text), left)
        self._turns.end(state, status, text)

    def _answer_write(self, state: OpenTurn) -> None:
        draft = Reply(**state.turn.address(), kind=state.write)
        self._turns.finish(state, self._truth_of_write(draft))

    def _truth_of_write(self, draft: Reply) -> Reply:
        if known := self.check_write(draft):
            return known.model_copy(update=draft.address())
        return draft.model_copy(
            update={"status": Status.UNKNOWN, "text": self._say("write_unknown")}
        )

    def recover(self) -> None:
        """Settles what an earlier process left open. Nothing is sent again."""
        (traces, actions), self._left_over = self._left_over, ([], [])
        for request in actions:
            route = self._agent.routes.get(request.route)
            if route and (runner := self._runners.get(route.backend.type)):
                runner.abandon(request, route.backend)
            if route and (hold := self._holds.pop(request.action_id, None)):
                backend = route.backend  # its end can no longer be seen
                wait_s = STOPS_WITHIN_S if backend.can_be_cancelled else backend.time_limit
                hold.release(lambda: False, within_s=wait_s)
            self.settle(request, ActionResult(status=Outcome.UNKNOWN))
        routes = {request.turn_id: request.route for request in actions}
        writes = [trace for trace in traces if trace.reply.kind in WRITES.values()]
        for trace in [trace for trace in traces if trace not in writes]:
            reply = trace.reply
            reply.text = self._say("restarted")
            if route_name := routes.get(reply.turn_id):
                reply.route = route_name
                reply.kind = reply.kind if reply.kind is Kind.NOTICE else Kind.SERVICE
                reply.text = self._say("restarted_during", route=spoken_name(route_name))
            self._close(reply)
        with ThreadPoolExecutor() as checks:
            list(checks.map(self._close_write, writes))
        if traces:
            self.await_memory()
        for trace in traces:
            self._publish(trace)

    def _close_write(self, trace: Trace) -> None:
        trace.reply = self._truth_of_write(trace.reply)
        self._close(trace.reply)

    def _close(self, reply: Reply) -> None:
        with contextlib.suppress(StorageError):  # at worst, the next process answers it again
            self._ledger.close_turn(reply, may_run_again=False)
        self._publish(reply)
        self._interrupted.discard(reply.turn_id)

    def settle(self, request: ActionRequest, result: ActionResult) -> ActionResult:
        identity = request.model_dump(include={"action_id", "turn_id", "route"})
        result = result.model_copy(update=identity | {"text": result.text[:MAX_RESULT_CHARACTERS]})
        with contextlib.suppress(StorageError):  # at worst, it is later reported as unknown
            self._ledger.end_action(request.action_id, result.status)
        self._publish(result)
        return result
