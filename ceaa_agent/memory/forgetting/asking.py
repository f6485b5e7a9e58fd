"""The conversation about forgetting: what is certain is erased, and all else is asked."""

import uuid
from enum import Enum

import sqlalchemy as sa

from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.language.picking import PLACES, pick
from ceaa_agent.memory.forgetting.choosing import Chooser
from ceaa_agent.memory.forgetting.erasing import Eraser
from ceaa_agent.memory.forgetting.requests import Request
from ceaa_agent.memory.reading.wording import retold
from ceaa_agent.memory.storage.receipts import Receipt, Receipts
from ceaa_agent.memory.storage.schema import questions
from ceaa_agent.memory.storage.store import Entry, Store
from ceaa_agent.model.ports import Answer, Ask, Consultation
from ceaa_agent.model.trace import Stage, TraceStep, timed
from ceaa_agent.model.turn import Percept, Status
from ceaa_agent.nlu.packing import tagging_in

MAX_NAMED = len(PLACES)
MAX_QUOTED_CHARACTERS = 160


class Asked(str, Enum):
    EVERYTHING = "everything"
    THESE = "these"
    WHICH = "which"


class Forgetting:
    """A question's `pending` is the id of a stored row, which lists the memories' ids."""

    def __init__(
        self, *, store: Store, chooser: Chooser, eraser: Eraser, receipts: Receipts, say: Phrasebook
    ) -> None:
        self._store, self._chooser, self._eraser, self._receipts = store, chooser, eraser, receipts
        self._say = say

    def forget(self, said: Consultation) -> Answer:
        turn = said.turn
        if said.pending:
            answer = self._settle(turn, said.pending, agreed=said.confirmed)
        else:
            answer = self._begin(turn, Request.of(tagging_in(said)))
        if answer is None:  # the turn is about something else, and its words are to stay
            return Answer(status=Status.UNKNOWN, text=self._say("unclear_memory"))
        answer.secrets = [turn.text]
        return answer

    def again(self, turn: Percept, receipt: Receipt) -> Answer:
        self._store.database.scrub()  # the first try may have ended before this
        return Answer(text=receipt.opening, secrets=[turn.text])

    def purge(self, before: float) -> None:
        with self._store.database.write(durable=False) as sql:
            sql.execute(questions.delete().where(questions.c.stamp < before))

    def _begin(self, turn: Percept, request: Request) -> Answer:
        if request.means_everything:
            return self._ask(turn, Asked.EVERYTHING, [], self._say("confirm_forget_all"))
        matches = self._chooser.matches(turn, request)
        if not matches.entries:
            text = self._say("no_such_memory" if request.topic else "unclear_memory")
            return Answer(status=Status.UNKNOWN, text=text)
        if matches.certain:
            return self._erase(turn, matches.entries)
        if len(matches.entries) == 1:
            return self._confirm(turn, matches.entries)
        return self._ask_which(turn, matches.entries)

    def _settle(self, turn: Percept, pending: str, *, agreed: bool) -> Answer | None:
        own = (questions.c.id == pending, questions.c.user == turn.user)
        found = self._store.database.rows(sa.select(questions).where(*own))
        if not found:
            return None
        asked = Asked(found[0].asked)
        if asked is Asked.EVERYTHING:
            return self._erase(turn, None, pending) if agreed else None
        entries = self._store.latest(turn.user, found[0].memory_ids)
        if not entries:
            return None
        if asked is Asked.THESE:
            return self._erase(turn, entries, pending) if agreed else None
        picked = pick(turn.text, [entry.text for entry in entries])
        # If one has gone since, "the second" is no longer the one that was named second.
        if agreed or (picked and len(entries) < len(found[0].memory_ids)):
            return self._ask_which(turn, entries)
        if picked is None:
            return None
        chosen = [entries[index] for index in picked.indices]
        if len(chosen) == 1:
            return self._erase(turn, chosen, pending)
        if picked.meant_together:
            return self._confirm(turn, chosen)
        return self._ask_which(turn, chosen)

    def _confirm(self, turn: Percept, entries: list[Entry]) -> Answer:
        if len(entries) > 1:
            named = _named(self._say, entries)
            text = self._say("confirm_forget_several", count=len(entries), memories=named)
        else:
            key = "confirm_forget_versions" if entries[0].version > 1 else "confirm_forget_one"
            text = self._say(key, memory=_quoted(self._say, entries[0]))
        return self._ask(turn, Asked.THESE, entries, text)

    def _ask_which(self, turn: Percept, entries: list[Entry]) -> Answer:
        if len(entries) == 1:
            return self._confirm(turn, entries)
        text = self._say(
            "ask_which_memory", count=len(entries), memories=_named(self._say, entries)
        )
        return self._ask(turn, Asked.WHICH, entries, text)

    def _ask(self, turn: Percept, asked: Asked, entries: list[Entry], text: str) -> Answer:
        pending, memory_ids = uuid.uuid4().hex, [entry.id for entry in entries]
        row = {"id": pending, "user": turn.user, "stamp": turn.stamp, "asked": asked.value}
        with self._store.database.write(durable=False) as sql:
            sql.execute(questions.insert(), row | {"memory_ids": memory_ids})
            self._store.mention(memory_ids[:MAX_NAMED], turn.turn_id)  # it goes when they go
        status = Status.NEEDS_INPUT if asked is Asked.WHICH else Status.NEEDS_CONFIRMATION
        return Answer(status=status, text=text, pending=pending)

    def _erase(self, turn: Percept, entries: list[Entry] | None, settled: str = "") -> Answer:
        """None stands for everything. `settled` names the question that this answers."""
        steps: list[TraceStep] = []
        with timed(steps, Stage.DATABASE, "erase") as step:
            with self._store.database.write() as sql:
                open_tasks = self._eraser.count_open_tasks()
                if entries is None:
                    count = self._eraser.forget_all(turn.user)
                    text = self._say("forgot_all")
                else:
                    count = self._eraser.forget(turn.user, [entry.id for entry in entries])
                    text = self._say("forgot_one" if count == 1 else "forgot_several", count=count)
                if cancelled := open_tasks - self._eraser.count_open_tasks():
                    key = "forgot_task" if cancelled == 1 else "forgot_tasks"
                    text = self._say.together(text, self._say(key, count=cancelled))
                sql.execute(questions.delete().where(questions.c.id == settled))
                self._receipts.add(turn, Ask.FORGET, text, [])
            self._store.database.scrub()
            step.output = f"{count} erased"
        return Answer(text=text, steps=steps)


def _named(say: Phrasebook, entries: list[Entry]) -> str:
    named = [
        say("numbered_memory", number=place, memory=_quoted(say, entry))
        for place, entry in enumerate(entries[:MAX_NAMED], 1)
    ]
    if len(entries) > MAX_NAMED:
        named.append(say("more_memories", count=len(entries) - MAX_NAMED))
    return say.together(*named)


def _quoted(say: Phrasebook, entry: Entry) -> str:
    text = retold(entry.text)
    if len(text) > MAX_QUOTED_CHARACTERS:
        text = f"{text[:MAX_QUOTED_CHARACTERS]}…"
    quoted = say("quoted", text=text)
    return quoted if entry.current else say("undone_memory", memory=quoted)
