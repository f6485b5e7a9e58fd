"""Feeds a recording to a graph, and stands in for its backends.

Inputs go in the recorded order. Before each, the feed waits for whatever the graph had done by
then in the recording, and for nothing else: so a silence costs no time, and a stop meets the same
running action.
"""

import queue
import time
import uuid
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from ceaa_agent.bags.reading import Recording
from ceaa_agent.bags.replay.frames import Frame
from ceaa_agent.bags.replay.secrets import STAND_IN
from ceaa_agent.bags.turns import INSTANT_S, RecordedAction, RecordedTurn, gets_a_reply
from ceaa_agent.language.words import clean
from ceaa_agent.model.action import ActionRequest, ActionResult, Outcome
from ceaa_agent.model.errors import BadInput, Unavailable
from ceaa_agent.model.masking import MASK
from ceaa_agent.model.trace import Trace
from ceaa_agent.model.turn import Cancel, ChunkType, Percept, Reply, ReplyChunk, Status

if TYPE_CHECKING:
    from ceaa_agent.ros.player import Player

# Each of these is a time in which the graph has published nothing.
SILENT_S = 300.0  # the graph is stuck
BLOCKED_S = 20.0  # a turn probably waits for an action whose outcome comes later in the bag
CANCEL_S = 5.0  # nothing cancels the action here, so its server had done that
NOTICE_S = 2.0  # the rule does not fire here
SETTLE_S = 0.3
LOOK_S = 60.0  # how long a busy machine may have taken to notice what a frame shows
NO_RESULT = "The bag holds no result for this action."


@dataclass(eq=False)
class LiveTurn:
    percept: Percept | None = None
    reply: Reply | None = None
    trace: Trace | None = None
    spoke: bool = False
    expected: list[RecordedAction] = field(default_factory=list)


class _Step(NamedTuple):
    moment: float
    run: Callable[[], None]
    feeds: bool  # the clock stands still for a step that only waits


class Feed:
    def __init__(
        self,
        recording: Recording,
        player: "Player",
        advance: Callable[[], Any],
        frames: Sequence[Frame] = (),
    ) -> None:
        """`advance` is called for each reply and each frame."""
        self._recording, self._player, self._advance = recording, player, advance
        self._frames = frames
        self._shown_at: list[float] = []
        self.broken_frames: list[str] = []  # what is wrong with each
        self.live = {turn: LiveTurn(expected=list(turn.calls)) for turn in recording.turns}
        self.extra: list[LiveTurn] = []  # notices that the recording lacks
        self.unanswered_actions = 0
        self._sent: dict[str, LiveTurn] = {}
        self._by_id: dict[str, LiveTurn] = {}
        self._early: dict[str, list[Any]] = defaultdict(list)  # overtook their percept
        self._notices = [turn for turn in recording.turns if turn.unprompted]
        self._requests: dict[RecordedAction, ActionRequest] = {}
        self._held: set[str] = set()
        self._due: set[RecordedAction] = set()

    def run(self) -> None:
        if not (steps := self._steps()):
            return
        self._player.connect(self._recording.agent_time(steps[0].moment))
        for step in steps:
            if step.feeds:
                self._player.set_clock(self._recording.agent_time(step.moment))
            step.run()
        self._player.settle()
        self._wait(lambda: False, SETTLE_S)
        for live in [live for turn, live in self.live.items() if turn.reply] + self.extra:
            self._await(live, lambda: False)
        finished = [live for live in [*self.live.values(), *self.extra] if live.reply]
        self._wait(lambda: all(live.trace for live in finished), NOTICE_S)

    def _steps(self) -> list[_Step]:
        steps: list[_Step] = []

        def add(moment: float, act: Callable[..., None], *given: Any, feeds: bool = False) -> None:
            steps.append(_Step(moment, partial(act, *given), feeds))

        for turn, live in self.live.items():
            if turn.left_out:
                continue
            if turn.unprompted:
                add(turn.time, self._await_notice, turn)
            else:
                add(turn.time, self._say, turn, feeds=True)
            if turn.began_to_speak:
                add(turn.began_to_speak, self._await_speech, live)
            for call in turn.calls:
                add(call.began, self._await_request, live, call)
                if call.outcome:
                    add(call.ended, self._end_action, call, feeds=True)
            if self._frames and turn.reply and turn.reply.status is not Status.CANCELLED:
                last_input = max([turn.time, *(call.ended for call in turn.calls)])
                add(last_input, self._await_look, live)
            if turn.reply:
                add(turn.replied, self._await_reply, live)
        for moment, role, item in self._recording.inputs:
            if role == "sensor":
                add(moment, self._player.sense, *item, feeds=True)
            else:
                feed = self._cancel if role == "cancel" else self._player.observe
                add(moment, feed, item, feeds=True)
        for frame in self._frames:
            add(frame.time, self._show, frame, feeds=True)
        return sorted(steps, key=lambda step: step.moment)

    def _say(self, turn: RecordedTurn) -> None:
        live, request_id = self.live[turn], clean(turn.utterance.request_id) or uuid.uuid4().hex
        self._sent[request_id] = live  # one at a time, so users may share an id
        self._player.settle()
        text = turn.utterance.text.replace(MASK, STAND_IN)
        self._player.say(turn.utterance.model_copy(update={"request_id": request_id, "text": text}))
        if not self._wait(lambda: live.percept, SILENT_S):
            raise Unavailable("The graph of the replay takes no utterances.")

    def _show(self, frame: Frame) -> None:
        self._shown_at.append(self._player.now)
        try:
            self._player.show(frame.read())
        except BadInput as error:
            self.broken_frames.append(str(error))
        self._advance()

    def _await_look(self, live: LiveTurn) -> None:
        """A turn that needs no further input must not see a frame that came after it."""
        if live.percept:
            self._wait(lambda: live.reply, BLOCKED_S)

    def _await_notice(self, turn: RecordedTurn) -> None:
        live = self.live[turn]
        self._player.settle()
        if turn.percept and turn.percept.is_scheduled:  # no input moves the clock there
            self._player.set_clock(turn.percept.stamp)
        self._wait(lambda: live.percept, NOTICE_S)

    def _cancel(self, request: Cancel) -> None:
        named = (live for turn, live in self.live.items() if turn.turn_id == request.turn_id)
        if request.turn_id and (live := next(named, None)) and live.percept:
            request = request.model_copy(update={"turn_id": live.percept.turn_id})
        self._player.cancel(request)

    def _await_speech(self, live: LiveTurn) -> None:
        self._await(live, lambda: live.spoke)

    def _await_request(self, live: LiveTurn, call: RecordedAction) -> None:
        self._await(live, lambda: call in self._requests)

    def _await_reply(self, live: LiveTurn) -> None:
        self._await(live, lambda: False)
        self._advance()

    def _end_action(self, call: RecordedAction) -> None:
        self._due.add(call)
        if (request := self._requests.get(call)) and call.outcome:
            self._player.settle()
            if call.outcome.status is Outcome.CANCELLED:
                self._wait(lambda: request.action_id not in self._held, CANCEL_S)
            self._answer(request, call.outcome)

    def _answer(self, request: ActionRequest, result: ActionResult) -> None:
        ids = request.model_dump(include={"action_id", "turn_id", "route"})
        self._player.answer(result.model_copy(update=ids))
        if result.status.final:
            self._held.discard(request.action_id)
        else:
            self._held.add(request.action_id)

    def _await(self, live: LiveTurn, reached: Callable[[], object]) -> None:
        """Until the turn has come that far, or has ended."""
        if live.percept is None:
            return
        for _ in range(round(SILENT_S / BLOCKED_S)):
            if self._wait(lambda: live.reply or reached(), BLOCKED_S) or self._held:
                return
        raise Unavailable(f"The graph of the replay was silent for {SILENT_S:g} seconds.")

    def _wait(self, reached: Callable[[], object], quiet_s: float) -> bool:
        deadline = time.monotonic() + quiet_s
        while not reached():
            try:
                self._hear(self._player.heard.get(timeout=max(0.0, deadline - time.monotonic())))
            except queue.Empty:
                return False
            deadline = time.monotonic() + quiet_s
        return True

    def _hear(self, message: Any) -> None:
        turn_id = message.reply.turn_id if isinstance(message, Trace) else message.turn_id
        if isinstance(message, Percept):
            self._perceive(message)
        elif (live := self._by_id.get(turn_id)) is None:
            self._early[turn_id].append(message)
        elif isinstance(message, Reply):
            live.reply = live.reply or message
        elif isinstance(message, Trace):
            live.trace = message
        elif isinstance(message, ReplyChunk):
            live.spoke = live.spoke or message.type is ChunkType.TEXT
        elif isinstance(message, ActionRequest):
            self._take_request(live, message)
        else:
            self._held.discard(message.action_id)

    def _perceive(self, percept: Percept) -> None:
        if not gets_a_reply(percept):
            return
        live = (
            self._notice_for(percept)
            if percept.unprompted
            else self._sent.pop(percept.request_id, None)
        )
        if live:
            live.percept, self._by_id[percept.turn_id] = percept, live
            for message in self._early.pop(percept.turn_id, []):
                self._hear(message)

    def _notice_for(self, percept: Percept) -> LiveTurn:
        """A notice has the stamp of its observation, which tells two of one rule apart."""
        is_of_a_frame = any(abs(percept.stamp - now) < 2 * INSTANT_S for now in self._shown_at)
        within_s = LOOK_S if is_of_a_frame else NOTICE_S
        for turn in self._notices:
            known = turn.percept
            same = not known or (known.rule, known.entity) == (percept.rule, percept.entity)
            if same and abs(turn.utterance.stamp - percept.stamp) < within_s:
                self._notices.remove(turn)
                return self.live[turn]
        self.extra.append(LiveTurn())
        return self.extra[-1]

    def _take_request(self, live: LiveTurn, request: ActionRequest) -> None:
        call = next((call for call in live.expected if call.request.route == request.route), None)
        if call is None:
            self.unanswered_actions += 1
            self._answer(request, ActionResult(status=Outcome.UNAVAILABLE, text=NO_RESULT))
            return
        live.expected.remove(call)
        self._requests[call] = request
        late = call.outcome if call in self._due else None
        self._answer(request, late or ActionResult(status=Outcome.ACCEPTED))
