"""The turns that are under way or have just ended, whoever began them. It runs on the event loop.

Pages poll this. A browser has six connections to a host, so a page may not hold one open.
"""

import time
import uuid
from typing import Any

from pydantic import BaseModel, Field

from ceaa_agent.model.action import Behaviour
from ceaa_agent.model.masking import MASK
from ceaa_agent.model.ports import Erased
from ceaa_agent.model.turn import (
    Addressed,
    ChunkType,
    Kind,
    Origin,
    Percept,
    Reply,
    ReplyChunk,
    Utterance,
)

KEPT_S = 60.0  # after its reply; by then its trace is stored
UNHEARD_S = 10.0
MAX_TURNS = 500
MAX_SHOWN_CHARACTERS = 4000


class LiveTurn(BaseModel):
    user: str
    session: str
    request_id: str
    turn_id: str = ""
    stamp: float = Field(default_factory=time.time)
    said: str = ""
    streamed: str = ""
    progress: str = Field("", description="The latest sentence about its action.")
    reply: dict[str, Any] | None = None
    is_public: bool = False
    has_forgotten: bool = Field(False, exclude=True)
    is_sent_here: bool = Field(False, exclude=True)
    changed: float = Field(default_factory=time.monotonic, exclude=True)


class Live:
    def __init__(self) -> None:
        self._turns: dict[tuple[str, str, str], LiveTurn] = {}
        self._behaviours: dict[str, Behaviour] = {}
        self.agent_time = 0.0  # the ROS clock as dispatch last reported it
        self._erasures = 0
        self._erased_tasks: set[str] = set()
        self._instance = uuid.uuid4().hex[:8]

    def _turn(self, about: Addressed | Utterance) -> LiveTurn:
        turn_id = getattr(about, "turn_id", "")
        key = (about.user, about.session, about.request_id or turn_id)
        if key not in self._turns:
            self._drop_old()
            self._turns[key] = LiveTurn(user=key[0], session=key[1], request_id=about.request_id)
        turn = self._turns[key]
        turn.turn_id, turn.changed = turn_id or turn.turn_id, time.monotonic()
        return turn

    def _drop_old(self) -> None:
        now = time.monotonic()
        for key, turn in list(self._turns.items()):
            if turn.reply and (now > turn.changed + KEPT_S or len(self._turns) >= MAX_TURNS):
                del self._turns[key]
        while len(self._turns) >= MAX_TURNS:
            del self._turns[next(iter(self._turns))]

    def sent(self, utterance: Utterance) -> None:
        turn = self._turn(utterance)
        turn.said, turn.is_sent_here, turn.reply = utterance.text[:MAX_SHOWN_CHARACTERS], True, None

    def heard(self, percept: Percept) -> None:
        if percept.origin is Origin.EVENT and not percept.extras.get("say"):
            return  # it gets no reply
        turn = self._turn(percept)
        if not (percept.unprompted or turn.said):
            turn.said = percept.text

    def chunk(self, chunk: ReplyChunk) -> None:
        turn = self._turn(chunk)
        if chunk.type is ChunkType.TEXT:
            turn.streamed += chunk.text
        else:
            turn.progress = chunk.text

    def replied(self, reply: Reply) -> None:
        turn = self._turn(reply)
        turn.reply, turn.is_public = reply.to_json(), "public" in reply.extras
        turn.has_forgotten = reply.has_forgotten
        if reply.kind is Kind.FORGET:  # it names what is to go
            turn.said = MASK
        elif reply.task_id in self._erased_tasks:  # it was still under way then
            turn.said, turn.progress, turn.streamed = turn.said and MASK, "", ""
            self._erasures += 1

    def behaved(self, behaviour: Behaviour) -> None:
        self._behaviours.pop(behaviour.user, None)
        self._behaviours[behaviour.user] = behaviour.model_copy(update={"extras": {}})
        if len(self._behaviours) > MAX_TURNS:
            del self._behaviours[next(iter(self._behaviours))]

    def erased(self, erased: Erased) -> None:
        """What one user forgot may have been shared, and quoted to any other."""
        self._erasures += 1
        self._erased_tasks = set(erased.task_ids)
        for key, turn in list(self._turns.items()):
            if turn.reply and not turn.has_forgotten:
                del self._turns[key]

    def clock_read(self, stamp: float) -> None:
        self.agent_time = stamp

    def none_is_open(self) -> None:
        """Dispatch says so. What it never heard gets no reply, unless the gateway sent it."""
        for key, turn in list(self._turns.items()):
            is_old = time.monotonic() > turn.changed + UNHEARD_S
            if is_old and not turn.reply and not turn.is_sent_here:
                del self._turns[key]

    @property
    def epoch(self) -> str:
        """When it changes, a page must drop all that it shows and read it again."""
        return f"{self._instance}.{self._erasures}"

    def behaviour(self, user: str) -> Behaviour | None:
        return self._behaviours.get(user)

    def turns(self, user: str, *, others_too: bool) -> list[LiveTurn]:
        """Of other users, only what is open or public."""
        self._drop_old()
        return [
            turn
            for turn in self._turns.values()
            if turn.user == user or turn.is_public or (others_too and not turn.reply)
        ]
