"""The only code that erases: forgetting on request, and expiry."""

import sqlalchemy as sa

from ceaa_agent.memory import schema
from ceaa_agent.memory.journal import Journal, echoes
from ceaa_agent.memory.schema import memories as table
from ceaa_agent.memory.search import Search
from ceaa_agent.memory.store import Entry, Store
from ceaa_agent.model.memory import MemoryType
from ceaa_agent.text.words import terms


class Eraser:
    def __init__(self, store: Store, search: Search, journal: Journal) -> None:
        self._store, self._search, self._journal = store, search, journal

    def forget(self, user: str, memory_ids: list[str]) -> int:
        """Erases every version, the turns that wrote or cited one, and whatever repeats it."""
        database = self._store.database
        with database.write():
            histories = [self._store.history(user, memory_id) for memory_id in memory_ids]
            cited = sa.select(schema.mentions.c.turn_id)
            cited = cited.where(schema.mentions.c.memory_id.in_(memory_ids))
            turn_ids = {turn_id for (turn_id,) in database.rows(cited)}
            self._store.erase(memory_ids)
            for override in self._store.select(table.c.overrides.in_(memory_ids)):
                self._store.erase([override.id])
            for version in (version for history in histories for version in history):
                self._erase_echoes(user, version, turn_ids)
        database.scrub()
        return len(memory_ids)

    def _erase_echoes(self, user: str, version: Entry, turn_ids: set[str]) -> None:
        # Only words that no remaining memory holds give this one away.
        telling = [term for term in terms(version.text) if not self._search.is_known(user, term)]
        self._journal.erase(user, turn_ids, telling)
        derived = table.c.type.in_([MemoryType.EPISODIC.value, MemoryType.EXAMPLE.value])
        self._store.erase(
            [
                entry.id
                for entry in self._store.select(table.c.user == user, derived)
                if not entry.is_fact
                and (entry.turn_id in turn_ids or echoes(terms(entry.text), telling))
            ]
        )

    def forget_all(self, user: str) -> int:
        with self._store.database.write():
            owned = sa.select(table.c.id).where(table.c.user == user).distinct()
            memory_ids = [memory_id for (memory_id,) in self._store.database.rows(owned)]
            cited = sa.select(schema.mentions.c.turn_id).where(
                schema.mentions.c.memory_id.in_(owned)
            )
            self._journal.erase(user, {turn for (turn,) in self._store.database.rows(cited)}, ())
            self._store.erase(memory_ids)
            self._journal.erase_user(user)
        self._store.database.scrub()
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
