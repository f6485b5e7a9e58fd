"""The transcript, working memory and traces: everything but memories that holds users' words."""

import itertools
import json
from collections import deque
from collections.abc import Callable, Collection, Iterator
from typing import Any

import sqlalchemy as sa
from pydantic import BaseModel

from ceaa_agent.language.words import terms
from ceaa_agent.memory.storage import schema
from ceaa_agent.memory.storage.database import Database
from ceaa_agent.model.action import StepState, Task, TaskState
from ceaa_agent.model.reading import CORRECTS, REFUSED, trouble_with
from ceaa_agent.model.trace import BEFORE, SESSION, TROUBLE, Trace, TraceQuery
from ceaa_agent.model.turn import DEFAULT_NAME, SCHEDULED, Exchange, Kind, Reply

JOURNALS = (schema.transcript, schema.tasks, schema.traces)
RECENT_TASKS = 6
MAX_SCHEDULED = 1000
_SCHEDULED = sa.func.json_extract(schema.tasks.c.body, f"$.extras.{SCHEDULED}").is_not(None)
KEPT_ERASED = 1000
NOTICES = "notices"  # in a query's extras: also the user's notices of any session, and public ones
SIFTED = 2000  # the latest traces, in which trouble is looked for


def _prose(said: str, reply: Reply) -> str:
    return " ".join([said, reply.text, *(slot.text for slot in reply.slots)])


def _unsummarised(user: str, session: str) -> tuple[sa.ColumnElement[bool], ...]:
    column = schema.transcript.c
    return column.user == user, column.summarised == sa.false(), column.session == session


class Journal:
    def __init__(self, database: Database, *, trace_bytes: int) -> None:
        self._database, self._trace_bytes = database, trace_bytes
        self._traced_bytes: int | None = None
        # A trace comes after its reply, and so may come after its turn has been erased.
        self._erased: deque[str] = deque(maxlen=KEPT_ERASED)
        self._erased_tasks: deque[str] = deque(maxlen=KEPT_ERASED)
        self._early_steps: deque[Trace] = deque(maxlen=KEPT_ERASED)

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
        """The last few open and ended tasks, and all that are scheduled. Newest first."""
        own, ended = schema.tasks.c.user == user, schema.tasks.c.ended
        bodies = [
            *self._bodies(schema.tasks, own, ~ended, ~_SCHEDULED, limit=RECENT_TASKS),
            *self._bodies(schema.tasks, own, ended, limit=RECENT_TASKS),
        ]
        found = [*map(Task.model_validate_json, bodies), *self.scheduled(own)]
        return sorted(found, key=lambda task: -task.stamp)

    def scheduled(self, *conditions: Any) -> list[Task]:
        is_open = ~schema.tasks.c.ended
        bodies = self._bodies(schema.tasks, is_open, _SCHEDULED, *conditions, limit=MAX_SCHEDULED)
        return [Task.model_validate_json(body) for body in bodies]

    def queued(self) -> list[Task]:
        """Those that act, and then those that wait, by priority and age."""
        state = sa.func.json_extract(schema.tasks.c.body, "$.state")
        under_way = state.in_([TaskState.RUNNING.value, TaskState.SUSPENDED.value])
        bodies = self._bodies(
            schema.tasks, ~schema.tasks.c.ended, ~_SCHEDULED, under_way, limit=MAX_SCHEDULED
        )

        def rank(task: Task) -> tuple[bool, int, float]:
            acts = any(step.state is StepState.RUNNING for step in task.steps)
            return not acts, -task.priority, task.stamp

        return sorted(map(Task.model_validate_json, bodies), key=rank)

    def add_steps(self, later: Trace) -> None:
        """Those of speaking, which may come before their turn's trace or after it."""
        table, turn_id = schema.traces, later.reply.turn_id
        with self._database.write(durable=False) as sql:
            bodies = self._bodies(table, table.c.id == turn_id)
            for body in bodies:
                body = Trace.model_validate_json(body).joined(later).model_dump_json()
                sql.execute(table.update().where(table.c.id == turn_id).values(body=body))
        if not bodies:
            self._early_steps.append(later)

    def _words_of(self, reply: Reply) -> str:
        """Dispatch keeps no words, so the trace of a turn that its restart cut off has none."""
        said = self.said_in([reply.turn_id])
        if reply.kind is Kind.SERVICE:  # a task has turn ids once its first turn has ended
            said += [task.goal for task in self.tasks_among([reply.task_id]) if not task.turn_ids]
        return next(iter(said), "")

    def add_trace(self, trace: Trace) -> None:
        if not trace.text:
            trace = trace.model_copy(update={"text": self._words_of(trace.reply)})
        for early in self._early_steps:
            if early.reply.turn_id == trace.reply.turn_id:
                trace = trace.joined(early)
        table, size = schema.traces, len(trace.model_dump_json().encode())
        where = trace.reply.model_dump(include={"user", "session"}) | {"stamp": trace.stamp}
        with self._database.write(durable=False) as sql:
            if trace.reply.turn_id in self._erased or self.is_erased(trace.reply.task_id):
                return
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
        own = column.user == query.user if query.user else sa.true()
        session = query.extras.get(SESSION)
        wanted = sa.and_(own, column.session == session) if session else own
        if NOTICES in query.extras:
            is_notice = sa.func.json_extract(column.body, "$.reply.kind") == Kind.NOTICE.value
            is_public = sa.func.json_extract(column.body, "$.reply.extras.public").is_not(None)
            wanted |= (own & is_notice) | ((column.user == DEFAULT_NAME) & is_public)
        conditions = [column.id.startswith(query.turn_id, autoescape=True), wanted]
        if before := query.extras.get(BEFORE):
            later = schema.traces.alias()
            row = sa.select(later.c.row).where(later.c.id == before).scalar_subquery()
            conditions.append(column.row < row)
        limit = min(query.limit or 20, 500)
        if TROUBLE in query.extras:
            return list(itertools.islice(self._troubled(conditions), limit))
        bodies = self._bodies(schema.traces, *conditions, limit=limit)
        return [Trace.model_validate_json(body) for body in bodies]

    def _troubled(self, conditions: list[Any]) -> Iterator[Trace]:
        """SQLite sifts them first, since parsing them all would hold up the turns."""
        column = schema.traces.c
        last = self._database.rows(sa.select(sa.func.max(column.row)))[0][0] or 0
        conditions = [*conditions, column.row > last - SIFTED]
        corrects = sa.func.json_extract(column.body, f"$.reply.extras.{CORRECTS}")
        named = sa.select(corrects).where(*conditions, corrects.is_not(None))
        corrected = {turn_id for (turn_id,) in self._database.rows(named)}
        asks = sa.func.json_extract(column.body, "$.reply.status").startswith("needs")
        suspect = sa.or_(column.id.in_(corrected), asks, column.body.contains(f'"{REFUSED}"'))
        for trace in map(
            Trace.model_validate_json, self._bodies(schema.traces, *conditions, suspect)
        ):
            if trouble := "corrected" if trace.reply.turn_id in corrected else trouble_with(trace):
                yield trace.model_copy(update={"extras": trace.extras | {TROUBLE: trouble}})

    def bodies(self, user: str, wanted: Callable[[str], bool]) -> Iterator[tuple[str, Any]]:
        """The id and the content of each of the user's rows whose raw text is `wanted`."""
        for table in JOURNALS:
            query = sa.select(table.c.id, table.c.terms, table.c.body).where(table.c.user == user)
            for key, held, body in self._database.rows(query):
                if wanted(f"{held} {body}"):
                    yield key, json.loads(body)

    def exchanges(self, turn_ids: Collection[str]) -> list[Exchange]:
        table = schema.transcript
        bodies = [body for key in turn_ids for body in self._bodies(table, table.c.id == key)]
        return [Exchange.model_validate_json(body) for body in bodies]

    def tasks_among(self, ids: Collection[str]) -> list[Task]:
        table = schema.tasks
        bodies = [body for key in ids for body in self._bodies(table, table.c.id == key)]
        return [Task.model_validate_json(body) for body in bodies]

    def count_open_tasks(self) -> int:
        return int(
            self._database.rows(sa.select(sa.func.count()).where(~schema.tasks.c.ended))[0][0]
        )

    def erased_tasks(self) -> list[str]:
        """The ids of the latest that this process has erased."""
        with self._database.lock:
            return list(self._erased_tasks)

    def is_erased(self, task_id: str) -> bool:
        with self._database.lock:
            return task_id in self._erased_tasks

    def said_in(self, turn_ids: Collection[str]) -> list[str]:
        return [exchange.turn.text for exchange in self.exchanges(turn_ids)]

    def drop_contexts(self, turn_ids: Collection[str], memory_ids: Collection[str]) -> None:
        """Where these turns cite these memories, the copies lose their `context`."""
        with self._database.write() as sql:
            for table, key in itertools.product((schema.transcript, schema.traces), turn_ids):
                for body in map(json.loads, self._bodies(table, table.c.id == key)):
                    for memory in body["reply"]["evidence"]:
                        if memory["id"] in memory_ids:
                            memory["extras"].pop("context", None)
                    written = json.dumps(body, ensure_ascii=False)
                    sql.execute(table.update().where(table.c.id == key).values(body=written))

    def erase(self, turn_ids: Collection[str]) -> None:
        """Deletes these turns, with their tasks and traces."""
        with self._database.write() as sql:
            self._erased.extend(set(self._latest(schema.transcript)) & set(turn_ids))
            self._erased_tasks.extend(key for key in self._latest(schema.tasks) if key in turn_ids)
            for table, key in itertools.product(JOURNALS, turn_ids):
                sql.execute(table.delete().where(table.c.id == key))

    def erase_user(self, user: str) -> None:
        with self._database.write() as sql:
            self._erased.extend(self._latest(schema.transcript, schema.transcript.c.user == user))
            self._erased_tasks.extend(self._latest(schema.tasks, schema.tasks.c.user == user))
            for table in JOURNALS:
                sql.execute(table.delete().where(table.c.user == user))

    def _latest(self, table: sa.Table, *conditions: Any) -> list[str]:
        """Their ids, oldest first."""
        query = sa.select(table.c.id).where(*conditions).order_by(table.c.row.desc())
        return [key for (key,) in self._database.rows(query.limit(KEPT_ERASED))][::-1]

    def erase_before(self, stamp: float) -> int:
        with self._database.write() as sql:
            old = {table: table.c.stamp < stamp for table in JOURNALS}
            old[schema.tasks] &= ~_SCHEDULED
            return sum(sql.execute(t.delete().where(is_old)).rowcount for t, is_old in old.items())
