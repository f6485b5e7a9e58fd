"""Merges exported memories into a user's own."""

import uuid
from collections.abc import Callable, Sequence
from itertools import groupby

import sqlalchemy as sa

from ceaa_agent.language.secrets import find_secrets
from ceaa_agent.memory.storage.schema import memories as table
from ceaa_agent.memory.storage.store import Entry, Store
from ceaa_agent.memory.storage.vault import Vault
from ceaa_agent.memory.writing.revision import gist
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.memory import Memory, Scope


class Importer:
    def __init__(self, store: Store, vault: Vault, now: Callable[[], float]) -> None:
        self._store, self._vault, self._now = store, vault, now
        # An import comes in many requests, so what the user holds is read once, and then added to.
        self._held: set[int] = set()  # the hashes of each memory's type and gist
        self._read_for: object = None
        self._last_row = 0

    def add(self, user: str, memories: Sequence[Memory]) -> int:
        """Takes the versions of one memory together. Of two edits, the later becomes current."""
        ordered = sorted(memories, key=lambda memory: (memory.id, memory.version))
        count = 0
        with self._store.database.write():
            self._read_new_rows(user)
            read_for, self._read_for = self._read_for, None  # a failure takes its rows back
            for _, group in groupby(ordered, key=lambda memory: memory.id or id(memory)):
                versions = [
                    Entry(**m.model_dump(), context=m.extras.get("context", "")) for m in group
                ]
                count += self._merge(user, versions)
        self._read_for = read_for
        return count

    def _read_new_rows(self, user: str) -> None:
        if self._read_for != (state := (user, self._store.generation)):
            self._held, self._read_for, self._last_row = set(), state, 0
        new = (table.c.row > self._last_row, table.c.user.concat("") == user)
        query = sa.select(table.c.row, table.c.type, table.c.text).where(*new)
        for row, kind, text in self._store.database.rows(query):
            self._held.add(hash((kind, gist(text))))
            self._last_row = max(self._last_row, row)

    def _merge(self, user: str, versions: list[Entry]) -> bool:
        last = versions[-1]
        if not all(version.text.strip() for version in versions):
            raise BadInput(f"The memory {last.id!r} has no text.")
        memory_id = last.id or uuid.uuid4().hex[:12]
        held = self._store.select(table.c.id == memory_id)
        if held and held[0].user != user:  # the same export, imported for a second user
            memory_id = uuid.uuid5(uuid.NAMESPACE_OID, repr((user, memory_id))).hex[:12]
            held = self._store.select(table.c.id == memory_id)
        latest = max(held, key=lambda entry: entry.version, default=None)
        fresh = [version for version in versions if not latest or version.stamp > latest.stamp]
        key = hash((last.type.value, gist(last.text)))
        is_known = key in self._held
        if not fresh or (gist(latest.text) == gist(last.text) if latest else is_known):
            return False
        for version in fresh:
            reset = {
                "id": memory_id,
                "user": user,
                "version": 1,
                "current": True,
                "valid_until": 0.0,
            }
            entry = version.model_copy(update=reset | {"shared": False, "scope": Scope.USER})
            entry.stamp = entry.stamp or self._now()
            entry = self._vault.protect(entry, find_secrets(entry.text))
            latest = self._store.supersede(latest, entry) if latest else self._store.add(entry)
        if latest and not last.current:
            self._store.retire(latest, last.valid_until or last.stamp)
        self._held.add(key)
        return True
