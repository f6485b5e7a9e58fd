"""Consults a keeper and stores each turn, as Think and dispatch do."""

import itertools
import time

from ceaa_agent.model.memory import MemoryRequest
from ceaa_agent.model.ports import Consultation, Record
from ceaa_agent.model.trace import Trace, masked
from ceaa_agent.model.turn import Exchange, Kind, Percept, Reply

KINDS = {"remember": Kind.REMEMBER, "forget": Kind.FORGET, "related": Kind.CHAT}
KINDS |= dict.fromkeys(("undo", "doubt", "share"), Kind.CONTROL)


class Asker:
    def __init__(self, keeper):
        self.keeper, self.numbers = keeper, itertools.count()

    def turn(self, text, user="ada", session="one", later=0, **extras):
        turn_id, stamp = f"t{next(self.numbers)}", time.time() + later
        return Percept(
            turn_id=turn_id, text=text, user=user, session=session, stamp=stamp, extras=extras
        )

    def __call__(self, operation, text, **given):
        turn = self.turn(text, **given)
        answer = self.keeper.consult(Consultation(operation=operation, turn=turn))
        kind = KINDS.get(operation, Kind.RECALL)
        self.store(turn, answer.secrets, kind=kind, text=answer.text, evidence=answer.evidence)
        return answer

    def store(self, turn, secrets=(), **fields):
        reply = Reply(**turn.address(), **fields)
        self.keeper.record(masked(Record(exchanges=[Exchange(turn=turn, reply=reply)]), secrets))
        self.keeper.keep_trace(masked(Trace(text=turn.text, reply=reply), secrets))


def stored(keeper):
    return b"".join(file.read_bytes() for file in keeper.database.path.parent.iterdir()).lower()


def listed(keeper, **fields):
    return keeper.manage(MemoryRequest(operation="list", user="ada", **fields)).memories
