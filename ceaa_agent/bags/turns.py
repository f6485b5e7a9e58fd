"""Pairs the messages of a bag into turns, whichever of the agent's topics it has."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any, NamedTuple

from ceaa_agent.language.words import clean
from ceaa_agent.model.action import ActionRequest, ActionResult, Outcome
from ceaa_agent.model.turn import (
    DEFAULT_NAME,
    ChunkType,
    Kind,
    Origin,
    Percept,
    Reply,
    Status,
    Utterance,
)

JITTER_S = 0.25  # how far the recorder's time for a message may lie from the agent's
INSTANT_S = 1e-6


class Entry(NamedTuple):
    """A decoded message. All that people said, on whichever topic, has the role "utterance"."""

    time: float
    role: str
    item: Any


@dataclass(eq=False)
class RecordedAction:
    request: ActionRequest  # only its ids and route, unless its backend was a topic
    began: float
    outcome: ActionResult | None = None
    ended: float = 0.0
    acknowledged: bool = False


@dataclass(eq=False)
class RecordedTurn:
    utterance: Utterance
    time: float = 0.0
    reply: Reply | None = None
    replied: float = 0.0
    turn_id: str = ""
    unprompted: bool = False
    percept: Percept | None = None
    began_to_speak: float | None = None
    calls: list[RecordedAction] = field(default_factory=list)
    left_out: bool = False  # of a replay, which lacks the picture that it needs

    @property
    def actions(self) -> list[ActionRequest]:
        return [call.request for call in self.calls]


def gets_a_reply(percept: Percept) -> bool:
    return percept.origin is not Origin.EVENT or bool(percept.extras.get("say"))


def pair_turns(entries: Sequence[Entry]) -> tuple[list[RecordedTurn], int]:
    """The turns in order, notices included, and the number of replies that have no input."""
    pairing = _Pairing(entries)
    return sorted(pairing.turns, key=lambda turn: turn.time), pairing.orphans


def _conversation(item: Any) -> tuple[str, ...]:
    return tuple(clean(name).strip() or DEFAULT_NAME for name in (item.user, item.session))


def _request(item: Any) -> tuple[str, ...]:
    return (*_conversation(item), clean(item.request_id))


class _Pairing:
    """One pass for each topic, since a recorder keeps the order only within a topic."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self.turns: list[RecordedTurn] = []
        self.orphans = 0
        self._by_request: dict[tuple[str, ...], RecordedTurn] = {}
        self._by_id: dict[str, RecordedTurn] = {}
        self._nameless: dict[tuple[str, ...], list[RecordedTurn]] = defaultdict(list)
        self._calls: dict[str, RecordedAction] = {}
        roles: dict[str, list[Entry]] = defaultdict(list)
        for entry in entries:
            roles[entry.role].append(entry)
        passes: dict[str, Any] = {
            "utterance": self._utterance,
            "percept": self._percept,
            "reply": self._reply,
            "reply_text": None if roles["reply"] else self._reply_text,
            "reply_chunk": self._chunk,
            "action_request": self._action,
            "action_result": self._result,
            "action_outcome": self._outcome,  # last: it is what dispatch made of the results
        }
        for role, take in passes.items():
            for time, _, item in roles[role] if take else ():
                take(time, item)
        for turn in self.turns:
            _complete_calls(turn)

    def _begin(self, time: float, utterance: Utterance, unprompted: bool = False) -> RecordedTurn:
        turn = RecordedTurn(utterance, time, unprompted=unprompted)
        self.turns.append(turn)
        if utterance.request_id:
            self._by_request[_request(utterance)] = turn
        return turn

    def _name(self, turn: RecordedTurn, turn_id: str) -> None:
        if turn_id:
            turn.turn_id, self._by_id[turn_id] = turn_id, turn

    def _utterance(self, time: float, utterance: Utterance) -> None:
        if not utterance.request_id:
            self._nameless[_conversation(utterance)].append(self._begin(time, utterance))
        elif _request(utterance) not in self._by_request:
            self._begin(time, utterance)

    def _percept(self, time: float, percept: Percept) -> None:
        if percept.turn_id in self._by_id or not gets_a_reply(percept):
            return
        turn = self._by_request.get(_request(percept))
        if not percept.request_id and not percept.unprompted:
            waiting = self._nameless[_conversation(percept)]
            same = (t for t in waiting if clean(t.utterance.text).strip() == percept.text)
            if turn := next((t for t in waiting if percept.problem), None) or next(same, None):
                waiting.remove(turn)
        if turn is None:  # a notice, or words from a topic that the bag lacks
            said = Utterance(**percept.model_dump(include=set(Utterance.model_fields)))
            turn = self._begin(time, said, percept.unprompted)
        turn.percept = percept
        turn.utterance.stamp = turn.utterance.stamp or percept.stamp
        self._name(turn, percept.turn_id)

    def _reply(self, time: float, reply: Reply) -> None:
        turn = self._by_id.get(reply.turn_id) or self._by_request.get(_request(reply))
        arrived = time - reply.latency_ms / 1000
        if turn is None and reply.kind is Kind.NOTICE:
            turn = self._begin(arrived, Utterance(text="", user=reply.user), unprompted=True)
        elif turn is None and not reply.request_id:
            # By order, but a stop overtakes the turn that it stops, and the latency shows it.
            waiting = self._nameless[_conversation(reply)]
            earlier = [t for t in waiting if t.time <= time + JITTER_S]
            timely = [t for t in earlier if reply.latency_ms and t.time >= arrived - JITTER_S]
            if turn := next(iter(timely or earlier), None):
                waiting.remove(turn)
        if turn is None:
            self.orphans += 1
            return
        self._name(turn, reply.turn_id)
        before = turn.reply.status if turn.reply else None
        if before in (Status.BUSY, Status.UNAVAILABLE) and reply.status is not before:
            turn.reply, turn.time = None, max(turn.time, arrived)  # it was the repeat that ran
        if turn.reply is None:
            turn.reply, turn.replied = reply, max(time, turn.time + INSTANT_S)

    def _reply_text(self, time: float, text: str) -> None:
        unanswered = [t for t in self.turns if t.reply is None and t.time <= time]
        turn = min(unanswered, key=lambda t: t.time, default=None)
        turn = turn or self._begin(time - INSTANT_S, Utterance(text=""), unprompted=True)
        turn.reply, turn.replied = Reply(text=text), time

    def _chunk(self, time: float, chunk: Any) -> None:
        turn = self._by_id.get(chunk.turn_id)
        if turn and chunk.type is ChunkType.TEXT and turn.began_to_speak is None:
            turn.began_to_speak = max(time, turn.time + INSTANT_S)

    def _action(self, time: float, request: ActionRequest) -> RecordedAction | None:
        turn = self._by_id.get(request.turn_id)
        if turn is None:
            unnamed = (t for t in self.turns if not t.turn_id and t.time <= time)
            if not (turn := max(unnamed, key=lambda t: t.time, default=None)):
                return None
            self._name(turn, request.turn_id)
        call = self._calls[request.action_id] = RecordedAction(request, time)
        turn.calls.append(call)
        return call

    def _call_of(self, time: float, result: ActionResult) -> RecordedAction | None:
        call = self._calls.get(result.action_id)
        if call is None and result.turn_id and result.route:
            ids = result.model_dump(include={"action_id", "turn_id", "route"})
            if call := self._action(time, ActionRequest(**ids)):
                call.began, call.ended = float("-inf"), time
        return call

    def _result(self, time: float, result: ActionResult) -> None:
        if (call := self._call_of(time, result)) and call.outcome is None:
            turn = self._by_id.get(call.request.turn_id)
            if turn and turn.reply and time > turn.replied + JITTER_S:
                return  # dispatch had stopped waiting for it
            call.acknowledged = True
            if result.status.final:
                call.outcome, call.ended = result, time

    def _outcome(self, time: float, result: ActionResult) -> None:
        if call := self._call_of(time, result):
            call.outcome, call.ended = result, time


def _complete_calls(turn: RecordedTurn) -> None:
    """Puts the calls in order within their turn, and infers the outcomes that dispatch made up."""
    turn.calls.sort(key=lambda call: call.began if call.began > 0 else call.ended)
    latest = turn.time
    for call, following in zip_longest(turn.calls, turn.calls[1:]):
        call.began = max(call.began, latest + INSTANT_S)
        if call.outcome is None and turn.reply:
            # One that ran, and then ran again, had made way for a more urgent task.
            if call.acknowledged if following else turn.reply.status is Status.CANCELLED:
                call.outcome = ActionResult(status=Outcome.CANCELLED)
            elif call.acknowledged:
                call.outcome = ActionResult(status=Outcome.UNKNOWN, text=_timeout(turn.reply))
            else:
                text = "No backend took the request."
                call.outcome = ActionResult(status=Outcome.UNAVAILABLE, text=text)
            call.ended = (following.began if following else turn.replied) - INSTANT_S
        latest = call.ended = max(call.ended, call.began + INSTANT_S)
    turn.replied = max(turn.replied, latest + INSTANT_S)


def _timeout(reply: Reply) -> str:
    found = re.search(r"No outcome came within \S+ seconds\.", reply.text)
    return found[0] if found else ""
