"""Asks memory what became of a turn's write, when the node that knew has died."""

import contextlib
import time

from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.model.clock import awake_s
from ceaa_agent.model.errors import CeaaError
from ceaa_agent.model.memory import MemoryRequest, Operation
from ceaa_agent.model.ports import ContextRequest
from ceaa_agent.model.settings import DispatchSettings
from ceaa_agent.model.turn import Kind, Percept, Reply
from ceaa_agent.ros import wiring
from ceaa_agent.ros.node import AgentNode
from ceaa_agent.ros.remote import Caller, Peer

LOOK_FOR_S = 5.0  # the write may still be under way
LOOK_EVERY_S = 0.5
NEWEST = 50


class WriteCheck:
    def __init__(self, node: AgentNode[DispatchSettings], say: Phrasebook) -> None:
        self._say = say
        memory = Peer(node, "memory")
        self._context = Caller(node, memory, wiring.CONTEXT)
        self._manage = Caller(node, memory, wiring.MANAGE)

    def __call__(self, draft: Reply) -> Reply | None:
        deadline = awake_s() + LOOK_FOR_S
        while True:
            last_look = awake_s() > deadline
            with contextlib.suppress(CeaaError):
                if found := self._recorded(draft) or self._written(draft):
                    return found
            if last_look:
                return None
            time.sleep(LOOK_EVERY_S)

    def _recorded(self, draft: Reply) -> Reply | None:
        """The reply that Think stored and could not deliver."""
        request = ContextRequest(turn=Percept(user=draft.user, session=draft.session))
        recent = self._context(request, patience_s=1.0).recent
        return next((one.reply for one in recent if one.turn.turn_id == draft.turn_id), None)

    def _written(self, draft: Reply) -> Reply | None:
        request = MemoryRequest(operation=Operation.LIST, user=draft.user, limit=NEWEST)
        memories = self._manage(request, patience_s=1.0).memories
        written = [memory for memory in memories if memory.turn_id == draft.turn_id]
        if not written:
            return None
        text = self._say("noted" if draft.kind is Kind.REMEMBER else "write_done")
        return Reply(kind=draft.kind, text=text, evidence=written)
