"""The only code that erases: forgetting on request, and expiry."""

from collections.abc import Callable, Iterator
from typing import Any

import sqlalchemy as sa

from ceaa_agent.language.words import mentions
from ceaa_agent.memory.forgetting.echoes import Echoes
from ceaa_agent.memory.storage import schema
from ceaa_agent.memory.storage.journal import Journal
from ceaa_agent.memory.storage.schema import memories as table
from ceaa_agent.memory.storage.search import Search
from ceaa_agent.memory.storage.store import SUMMARY, Entry, Store
from ceaa_agent.memory.writing import summaries
from ceaa_agent.model.memory import MemoryType
from ceaa_agent.model.trace import PROSE
from ceaa_agent.model.turn import Kind
from ceaa_agent.model.values import FROM_MEMORIES


class Eraser:
    """Erased bytes stay in the file until `Database.scrub`, which cannot join a transaction."""

    def __init__(
        self,
        store: Store,
        search: Search,
        journal: Journal,
        forget_observations: Callable[[str], object],
    ) -> None:
        self._store, self._search, self._journal = store, search, journal
        self._forget_observations = forget_observations

    def count_open_tasks(self) -> int:
        return self._journal.count_open_tasks()

    def forget(self, user: str, memory_ids: list[str]) -> int:
        """Erases every version, the turns that wrote or cited one, and whatever repeats it."""
        with self._store.database.write():
            versions = [v for one in memory_ids for v in self._store.history(user, one)]
            turn_ids = self._store.turns_citing(memory_ids)
            turn_ids |= self._tasks_resting_on(turn_ids)
            self._store.erase(memory_ids)
            overrides = self._release_overrides(user, set(memory_ids))
            echoes = Echoes(versions, lambda terms: self._search.is_held(user, terms))
            self._journal.drop_contexts(self._store.turns_citing(overrides), overrides)
            for turn_id, body in self._journal.bodies(user, echoes.may_be_in):
                if any(map(echoes.are_in, _prose(body))):
                    turn_ids.add(turn_id)
            self._erase_derived(user, turn_ids, echoes)
            self._journal.erase(turn_ids)
        return len(memory_ids)

    def _tasks_resting_on(self, citing: set[str]) -> set[str]:
        """The tasks that took a value from those memories, and the turns that tell of them."""
        asked = {exchange.reply.task_id for exchange in self._journal.exchanges(citing)}
        values: dict[str, set[str]] = {}  # by user
        task_ids = set()
        for task in self._journal.tasks_among(citing | asked):
            taken = {
                s.text for s in task.slots if s.source == "memory" or FROM_MEMORIES in s.extras
            }
            if taken:
                task_ids.add(task.id)
                values.setdefault(task.user, set()).update(taken)
        found = set(task_ids)
        for user, taken in values.items():
            for turn_id, body in self._journal.bodies(user, lambda raw: '"reply"' in raw):
                reply = body.get("reply", {})
                lists_it = reply.get("kind") == Kind.CONTROL and any(
                    mentions(reply["text"], value) for value in taken
                )
                if lists_it or reply.get("task_id") in task_ids:
                    found.add(turn_id)
        return found

    def _release_overrides(self, user: str, erased: set[str]) -> set[str]:
        """A "just for today" stays, without its copy of the sentence that it hid."""
        hiding = self._store.select(table.c.user == user, table.c.overrides != "")
        released = {entry.id for entry in hiding if entry.overrides in erased}
        for memory_id in released:
            self._store.drop_context(user, memory_id)
        return released

    def _erase_derived(self, user: str, turn_ids: set[str], echoes: Echoes) -> None:
        """The agent's own episodes and taught examples. A summary loses only its lines."""
        said = {summaries.line(text) for text in self._journal.said_in(turn_ids)}
        derived = table.c.type.in_([MemoryType.EPISODIC.value, MemoryType.EXAMPLE.value])
        for entry in self._store.select(table.c.user == user, derived):
            if entry.is_fact:
                continue
            if entry.type is MemoryType.EPISODIC and entry.name == SUMMARY:
                self._shorten(entry, said, echoes)
            elif entry.turn_id in turn_ids or echoes.are_in(entry.text):
                self._store.erase([entry.id])

    def _shorten(self, summary: Entry, said: set[str], echoes: Echoes) -> None:
        lines = summaries.lines(summary.text)
        kept = [line for line in lines if line not in said and not echoes.are_in(line)]
        if kept != lines:
            self._store.erase([summary.id], indexed=False)
            if kept:
                self._store.add(summary.model_copy(update={"text": summaries.joined(kept)}))

    def forget_all(self, user: str) -> int:
        self._forget_observations(user)  # first: if perception is down, nothing is half done
        with self._store.database.write():
            owned = sa.select(table.c.id).where(table.c.user == user).distinct()
            memory_ids = [memory_id for (memory_id,) in self._store.database.rows(owned)]
            cited = sa.select(schema.mentions.c.turn_id).where(
                schema.mentions.c.memory_id.in_(owned)
            )
            citing = {turn for (turn,) in self._store.database.rows(cited)}
            self._journal.erase(citing | self._tasks_resting_on(citing))
            self._store.erase(memory_ids)
            self._journal.erase_user(user)
        return len(memory_ids)

    def erase_where(self, *conditions: sa.ColumnElement[bool]) -> int:
        query = sa.select(table.c.id).where(*conditions)
        if memory_ids := [memory_id for (memory_id,) in self._store.database.rows(query)]:
            self._store.erase(memory_ids)
        return len(memory_ids)

    def purge(self, now: float, retention_s: float) -> int:
        lapsed = self.erase_where(table.c.current, table.c.valid_until.between(1e-9, now))
        old = (table.c.type == MemoryType.EPISODIC.value, table.c.stamp < now - retention_s)
        lapsed += self.erase_where(*old, table.c.name != "")  # not what a user asked to keep
        return lapsed + self._journal.erase_before(now - retention_s)


def _prose(value: Any, is_prose: bool = False) -> Iterator[str]:
    """All the users' words in a stored turn, task or trace."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _prose(item, is_prose or key in PROSE)
    elif isinstance(value, list):
        for item in value:
            yield from _prose(item, is_prose)
    elif is_prose and isinstance(value, str):
        yield value
