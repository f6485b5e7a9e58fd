"""The transcript, working memory and traces: everything but memories that holds users' words."""

import math
from collections.abc import Collection
from typing import Any

import sqlalchemy as sa
from pydantic import BaseModel

from ceaa_agent.memory import schema
from ceaa_agent.memory.database import Database
from ceaa_agent.model.action import Task
from ceaa_agent.model.trace import Trace, TraceQuery
from ceaa_agent.model.turn import Exchange, Reply
from ceaa_agent.text.words import terms

JOURNALS = (schema.transcript, schema.tasks, schema.traces)
RECENT_TASKS = 6


def echoes(held: Collection[str], telling: Collection[str]) -> bool:
    """Whether a text with the terms `held` gives away a memory with the terms `telling`."""
    return bool(telling) and sum(term in held for term in telling) >= math.ceil(len(telling) / 2)


def _prose(said: str, reply: Reply) -> str:
    return " ".join([said, reply.text, *(slot.text for slot in reply.slots)])


def _unsummarised(user: str, session: str) -> tuple[sa.ColumnElement[bool], ...]:
    column = schema.transcript.c
    return column.user == user, column.summarised == sa.false(), column.session == session


class Journal:
    def __init__(self, database: Database, *, trace_bytes: int) -> None:
        self._database, self._trace_bytes = database, trace_bytes
        self._traced_bytes: int | None = None

    def _put(self, table: sa.Table, item: BaseModel, prose: str, **columns: Any) -> None:
        row = {"terms": " ".join(terms(prose)), "body": item.model_dump_json(), **columns}
        with self._database.write(durable=False) as sql:
            sql.execute(table.insert().prefix_with("OR REPLACE"), row)

    def _bodies(self, table: sa.Table, *conditions: Any, limit: int | None = None) -> list[str]:
        query = sa.select(table.c.body).where(*conditions).order_by(table.c.row.desc())
        return [body for (body,) in self._database.rows(query.limit(limit))]

    def add_exchange(self, exchange: Exchange) -> None:
        turn = exchange.turn
        where = turn.model_dump(include={"user", "session", "stamp"})
        prose = _prose(turn.text, exchange.reply)
        self._put(schema.transcript, exchange, prose, id=turn.turn_id, summarised=False, **where)

    def recent(self, user: str, session: str) -> list[Exchange]:
        """The turns that no summary covers yet, oldest first."""
        bodies = self._bodies(schema.transcript, *_unsummarised(user, session))
        return [Exchange.model_validate_json(body) for body in bodies[::-1]]

    def count_recent(self, user: str, session: str) -> int:
        count = sa.select(sa.func.count()).where(*_unsummarised(user, session))
        return int(self._database.rows(count)[0][0])

    def mark_summarised(self, exchanges: list[Exchange]) -> None:
        covered = schema.transcript.c.id.in_([exchange.turn.turn_id for exchange in exchanges])
        with self._database.write() as sql:
            sql.execute(schema.transcript.update().where(covered).values(summarised=True))

    def silent_conversations(self, since: float) -> list[tuple[str, str]]:
        column = schema.transcript.c
        query = sa.select(column.user, column.session).where(~column.summarised)
        query = query.group_by(column.user, column.session).having(
            sa.func.max(column.stamp) < since
        )
        return [(user, session) for user, session in self._database.rows(query)]

    def save_task(self, task: Task) -> None:
        parts = [f"{s.text} {s.result} {' '.join(v.text for v in s.slots)}" for s in task.steps]
        where = task.model_dump(include={"id", "user", "session", "stamp"})
        self._put(
            schema.tasks, task, " ".join([task.goal, *parts]), ended=task.state.ended, **where
        )

    def tasks(self, user: str) -> list[Task]:
        """The last few open tasks and the last few ended ones, newest first."""
        column = schema.tasks.c
        bodies = [
            body
            for ended in (sa.false(), sa.true())
            for body in self._bodies(
                schema.tasks, column.user == user, column.ended == ended, limit=RECENT_TASKS
            )
        ]
        return sorted(map(Task.model_validate_json, bodies), key=lambda task: -task.stamp)

    def add_trace(self, trace: Trace) -> None:
        table, size = schema.traces, len(trace.model_dump_json().encode())
        where = trace.reply.model_dump(include={"user", "session"}) | {"stamp": trace.stamp}
        with self._database.write(durable=False) as sql:
            prose = _prose(trace.text, trace.reply)
            self._put(table, trace, prose, id=trace.reply.turn_id, size=size, **where)
            if self._traced_bytes is not None and self._traced_bytes + size <= self._trace_bytes:
                self._traced_bytes += size
                return
            # Trimming below the limit spares most turns this count.
            self._traced_bytes = 0
            newest_first = sa.select(table.c.row, table.c.size).order_by(table.c.row.desc())
            for row, held in self._database.rows(newest_first):
                if self._traced_bytes + held > 0.9 * self._trace_bytes:
                    sql.execute(table.delete().where(table.c.row <= row))
                    break
                self._traced_bytes += held

    def traces(self, query: TraceQuery) -> list[Trace]:
        column = schema.traces.c
        conditions = [column.id.startswith(query.turn_id, autoescape=True)]
        conditions += [column.user == query.user] if query.user else []
        bodies = self._bodies(schema.traces, *conditions, limit=min(query.limit or 20, 500))
        return [Trace.model_validate_json(body) for body in bodies]

    def erase(self, user: str, turn_ids: set[str], telling: Collection[str]) -> None:
        """Deletes these turns, their tasks, and whatever else of the user's echoes `telling`."""
        with self._database.write() as sql:
            for table in JOURNALS:
                query = sa.select(table.c.id, table.c.terms).where(table.c.user == user)
                rows = self._database.rows(query)
                turn_ids |= {key for key, held in rows if echoes(held.split(), telling)}
            for table in JOURNALS:
                for key in turn_ids:
                    sql.execute(table.delete().where(table.c.id == key))

    def erase_user(self, user: str) -> None:
        with self._database.write() as sql:
            for table in JOURNALS:
                sql.execute(table.delete().where(table.c.user == user))

    def erase_before(self, stamp: float) -> int:
        with self._database.write() as sql:
            return sum(sql.execute(t.delete().where(t.c.stamp < stamp)).rowcount for t in JOURNALS)
