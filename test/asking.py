"""Consults a keeper and stores each turn, as Think and dispatch do."""

import itertools
import time

from in_process import parse

from ceaa_agent.model.memory import MemoryRequest
from ceaa_agent.model.ports import Consultation, Record
from ceaa_agent.model.trace import Trace, masked
from ceaa_agent.model.turn import Exchange, Kind, Percept, Reply
from ceaa_agent.nlu.cues import may_hold_a_fact
from ceaa_agent.nlu.packing import packed

KINDS = {"remember": Kind.REMEMBER, "forget": Kind.FORGET, "related": Kind.CHAT}
KINDS |= dict.fromkeys(("undo", "doubt", "share"), Kind.CONTROL)


def consultation(operation, turn, *exchange, **fields):
    return Consultation(
        operation=operation, turn=turn, clauses=packed(parse(turn.text, *exchange)), **fields
    )


class Asker:
    def __init__(self, keeper):
        self.keeper, self.numbers = keeper, itertools.count()

    def turn(self, text, user="ada", session="one", later=0, **extras):
        turn_id, stamp = f"t{next(self.numbers)}", time.time() + later
        return Percept(
            turn_id=turn_id, text=text, user=user, session=session, stamp=stamp, extras=extras
        )

    def __call__(self, operation, text, pending="", confirmed=False, **given):
        turn = self.turn(text, **given)
        last = self.keeper.journal.recent(turn.user, turn.session)[-1:]
        exchange = [said.text for one in last for said in (one.turn, one.reply)]
        answer = self.keeper.consult(
            consultation(operation, turn, *exchange, pending=pending, confirmed=confirmed)
        )
        kind = KINDS.get(operation, Kind.RECALL)
        self.store(turn, answer.secrets, kind=kind, text=answer.text, evidence=answer.evidence)
        return answer

    def store(self, turn, secrets=(), **fields):
        reply = Reply(**turn.address(), **fields)
        exchanges, overhear = [Exchange(turn=turn, reply=reply)], may_hold_a_fact(parse(turn.text))
        self.keeper.record(masked(Record(exchanges=exchanges, overhear=overhear), secrets))
        self.keeper.keep_trace(masked(Trace(text=turn.text, reply=reply), secrets))


def stored(keeper):
    return b"".join(file.read_bytes() for file in keeper.database.path.parent.iterdir()).lower()


def listed(keeper, **fields):
    return keeper.manage(MemoryRequest(operation="list", user="ada", **fields)).memories
