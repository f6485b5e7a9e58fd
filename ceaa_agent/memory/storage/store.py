"""Versions of memories. Nothing here overwrites a text, and only `erase` deletes."""

import uuid
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import sqlalchemy as sa
from pydantic import Field

from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.language.secrets import find_secrets
from ceaa_agent.language.words import terms
from ceaa_agent.memory.storage import schema
from ceaa_agent.memory.storage.database import Database
from ceaa_agent.memory.storage.schema import memories as table
from ceaa_agent.model.documents import is_passage
from ceaa_agent.model.errors import BadInput, Busy
from ceaa_agent.model.language_model import Encoder, Vectors
from ceaa_agent.model.memory import ROLE, Memory, MemoryType, Scope

# Names of the episodes that the agent keeps of its own work. They answer "what happened", only.
REQUEST, SUMMARY, EVENT = "request", "summary", "event"
EXTRACTED_TYPES = (MemoryType.SEMANTIC, MemoryType.CORE)
STATEMENT_TYPES = (*EXTRACTED_TYPES, MemoryType.EPISODIC)
LINK_JOINT = " | "  # between subject, relation and value
_ROLE_MARK = " "  # makes an audience of a role's name, since no user's name begins with it

Roles = Mapping[str, Sequence[str]]  # the users who have each


class Link(NamedTuple):
    subject: str
    relation: str
    value: str


class Entry(Memory):
    """A memory with what only this package needs."""

    row: int = 0
    context: str = ""
    overrides: str = ""
    role: str = ""
    sealed: bytes | None = None
    vector: bytes | None = Field(None, repr=False)

    @property
    def audience(self) -> str:
        return "" if self.shared and not self.role else self.user

    @property
    def audiences(self) -> list[str]:
        return [self.audience, _ROLE_MARK + self.role] if self.role else [self.audience]

    @property
    def is_fact(self) -> bool:
        own_work = self.type is MemoryType.EPISODIC and self.name in (REQUEST, SUMMARY)
        return not own_work and self.type is not MemoryType.EXAMPLE

    @property
    def is_sealed_passage(self) -> bool:
        return bool(schema.is_sealed_passage(self))

    @property
    def indexed_text(self) -> str:
        title = self.name if self.type is MemoryType.RESOURCE else ""
        return " ".join(filter(None, (title, self.context, self.text)))

    @property
    def reading(self) -> str:
        """The text or, where that has kept a doubtful pronoun, what it is likely to mean."""
        is_statement = self.words and self.type in STATEMENT_TYPES
        is_first = self.version == 1 and not self.overrides
        return self.context if self.context and is_statement and is_first else self.text

    def meaning(self) -> Vectors:
        return np.frombuffer(self.vector or b"", np.float16).astype(np.float32)

    def valid_in(self, session: str, now: float) -> bool:
        in_scope = self.scope is Scope.USER or self.session == session
        return self.current and in_scope and not 0 < self.valid_until <= now

    def public(self) -> Memory:
        memory = Memory(**self.model_dump(include=set(Memory.model_fields)))
        extras = {"context": self.context, ROLE: self.role}
        memory.extras = {key: value for key, value in extras.items() if value}
        return memory


def signature(vector: Vectors) -> bytes:
    return np.packbits(np.pad(vector > 0, (0, -len(vector) % 64))).tobytes()


def of_audience(audience: str, *, indexed: bool = True) -> sa.ColumnElement[bool]:
    """Without `indexed`, SQLite goes by the query's other conditions."""
    is_role = audience.startswith(_ROLE_MARK)
    column = table.c.role if is_role else table.c.audience
    return (column if indexed else column.concat("")) == audience.removeprefix(_ROLE_MARK)


class Store:
    def __init__(self, database: Database, encoder: Encoder, say: Phrasebook, roles: Roles) -> None:
        self._say, self.roles = say, roles
        self.database, self.encoder = database, encoder
        self.generation = 0  # changes when rows leave or change audience, for whoever caches them

    def audiences_of(self, user: str) -> list[str]:
        own = (role.casefold() for role, users in self.roles.items() if user in users)
        return [user, "", *(_ROLE_MARK + role for role in own)]

    def may_know(self, user: str, entry: Entry) -> bool:
        return not set(entry.audiences).isdisjoint(self.audiences_of(user))

    def select(self, *conditions: Any, limit: int | None = None, offset: int = 0) -> list[Entry]:
        """Newest first."""
        query = (
            sa.select(table).where(*conditions).order_by(table.c.stamp.desc(), table.c.row.desc())
        )
        rows = self.database.rows(query.limit(limit).offset(offset))
        return [Entry.model_validate(row._asdict()) for row in rows]

    def history(self, user: str, memory_id: str) -> list[Entry]:
        """Oldest first. Another user's memory is as good as absent."""
        found = [entry for entry in self.select(table.c.id == memory_id) if entry.user == user]
        if not found:
            raise BadInput(f"The user {user!r} has no memory {memory_id!r}.")
        return sorted(found, key=lambda entry: entry.version)

    def current(self, memory_ids: Iterable[str]) -> list[Entry]:
        return [entry for entry in self.select(table.c.id.in_(list(memory_ids))) if entry.current]

    def latest(self, user: str, memory_ids: Iterable[str]) -> list[Entry]:
        """The last version, current or not, of those that are the user's facts, in their order."""
        found = (self.select(table.c.id == one) for one in dict.fromkeys(memory_ids))
        last = [max(versions, key=lambda entry: entry.version) for versions in found if versions]
        return [entry for entry in last if entry.user == user and entry.is_fact]

    def versions(self, user: str, wanted: Iterable[tuple[str, int]]) -> list[Entry]:
        return [
            entry
            for memory_id, version in wanted
            for entry in self.select(table.c.id == memory_id, table.c.version == version)
            if entry.user == user
        ]

    def add(self, entry: Entry) -> Entry:
        entry = entry.model_copy(update={"id": entry.id or uuid.uuid4().hex[:12], "links": []})
        searchable = entry.is_fact and entry.current
        values = entry.model_dump(
            mode="json", include=set(table.c.keys()) - {"row", "sealed", "vector"}
        )
        values |= {"sealed": entry.sealed, "audience": entry.audience, "encoder": ""}
        if searchable:
            values |= self._encoded(entry)
        with self.database.write() as sql:
            entry.row = sql.execute(table.insert(), values).lastrowid
            if searchable:
                self._index(entry)
            if entry.current and entry.type in EXTRACTED_TYPES:
                sql.execute(schema.extraction_queue.insert(), {"row": entry.row})
            self.mention([entry.id], entry.turn_id)
        return entry

    def _encoded(self, entry: Entry) -> dict[str, Any]:
        vector = self.encoder.encode([entry.indexed_text])[0]
        entry.vector = vector.astype(np.float16).tobytes()
        bits = None if is_passage(entry) else signature(vector)  # the library holds those in RAM
        return {"vector": entry.vector, "signature": bits, "encoder": self.encoder.identity}

    def _index(self, entry: Entry) -> None:
        found = terms(entry.indexed_text)
        rows = [
            {"audience": audience, "term": term, "row": entry.row}
            for audience in entry.audiences
            for term in found
        ]
        if rows:
            with self.database.write() as sql:
                sql.execute(schema.terms.insert(), rows)

    def retire(self, entry: Entry, stamp: float) -> None:
        ended = {"current": False, "valid_until": stamp, "signature": None, "encoder": ""}
        with self.database.write() as sql:
            still_current = table.update().where(table.c.row == entry.row, table.c.current)
            if not sql.execute(still_current.values(vector=None, **ended)).rowcount:
                raise Busy(self._say("changed_meanwhile"))
            sql.execute(schema.terms.delete().where(schema.terms.c.row == entry.row))

    def supersede(self, old: Entry, new: Entry) -> Entry:
        """Makes `new` the next version of `old`, in one transaction."""
        kept = old.model_dump(include={"id", "user", "shared", "shareable", "role"})
        if new.type is MemoryType.VAULT:
            kept |= {"shared": False, "shareable": False, "role": ""}
        with self.database.write():
            if old.current:
                self.retire(old, new.stamp)
            return self.add(new.model_copy(update=kept | {"version": old.version + 1}))

    def roll_back(self, user: str, memory_id: str, version: int, stamp: float) -> Entry:
        with self.database.write():
            versions = self.history(user, memory_id)
            latest = versions[-1]
            wanted = version or latest.version - latest.current
            chosen = next((entry for entry in versions if entry.version == wanted), None)
            if chosen is None or chosen.current:
                raise BadInput(
                    f"The memory {memory_id} has no earlier version {wanted or ''}".strip()
                )
            lapses = 0.0 if chosen.scope is Scope.USER else latest.valid_until
            fresh = {"current": True, "stamp": stamp, "valid_until": lapses, "doubts": 0}
            return self.supersede(latest, chosen.model_copy(update=fresh))

    def update(self, entry: Entry, **values: Any) -> Entry:
        """Changes the marks of one version, never its text."""
        with self.database.write() as sql:
            sql.execute(table.update().where(table.c.row == entry.row).values(**values))
        return entry.model_copy(update=values)

    def drop_context(self, user: str, memory_id: str) -> None:
        """Takes from every version, and from the indexes, the copy of another memory's words."""
        with self.database.write() as sql:
            for version in self.history(user, memory_id):
                entry = self.update(version, context="", overrides="")
                if entry.current:
                    self.update(entry, **self._encoded(entry))
                    sql.execute(schema.terms.delete().where(schema.terms.c.row == entry.row))
                    self._index(entry)
        self.generation += 1

    def mark(self, user: str, memory_id: str, **marks: bool | str) -> Entry:
        """Sets `shareable`, or `shared` and `role`, on every version."""
        with self.database.write() as sql:
            versions = self.history(user, memory_id)
            # An earlier release may have stored it in the clear.
            is_secret = any(one.sealed or find_secrets(one.text) for one in versions)
            if any(marks.values()) and is_secret:
                raise BadInput(self._say("secret_not_shared"))
            latest = versions[-1].model_copy(update=marks)
            values = {**marks, "audience": latest.audience}
            sql.execute(table.update().where(table.c.id == memory_id).values(**values))
            if sql.execute(schema.terms.delete().where(schema.terms.c.row == latest.row)).rowcount:
                self._index(latest)
        self.generation += 1
        return latest

    def mention(self, memory_ids: Iterable[str], turn_id: str) -> None:
        if turn_id and (rows := [{"memory_id": one, "turn_id": turn_id} for one in memory_ids]):
            with self.database.write() as sql:
                sql.execute(schema.mentions.insert().prefix_with("OR IGNORE"), rows)

    def mentioned_in(self, turn_id: str) -> list[Entry]:
        cited = sa.select(schema.mentions.c.memory_id).where(schema.mentions.c.turn_id == turn_id)
        return self.current(memory_id for (memory_id,) in self.database.rows(cited))

    def turns_citing(self, memory_ids: Iterable[str]) -> set[str]:
        cited = sa.select(schema.mentions.c.turn_id)
        queries = (cited.where(schema.mentions.c.memory_id == one) for one in memory_ids)
        return {turn_id for query in queries for (turn_id,) in self.database.rows(query)}

    def erase(self, memory_ids: Sequence[str], *, indexed: bool = True) -> None:
        with self.database.write() as sql:
            for memory_id in memory_ids:
                sql.execute(table.delete().where(table.c.id == memory_id))
                sql.execute(
                    schema.mentions.delete().where(schema.mentions.c.memory_id == memory_id)
                )
        self.generation += indexed

    def links_of(self, entry: Entry) -> list[Link]:
        query = sa.select(schema.links.c.link).where(schema.links.c.row == entry.row)
        parts = (link.split(LINK_JOINT) for (link,) in self.database.rows(query))
        return [Link(*own) for own in parts if len(own) == len(Link._fields)]

    def with_links(self, entries: Sequence[Entry]) -> list[Memory]:
        query = sa.select(schema.links).where(schema.links.c.row.in_([e.row for e in entries]))
        links: dict[int, list[str]] = {}
        for found in self.database.rows(query):
            links.setdefault(found.row, []).append(found.link)
        return [e.public().model_copy(update={"links": links.get(e.row, [])}) for e in entries]

    def rebuild_vectors(self) -> int:
        """Encodes again whatever another encoder encoded. It can be interrupted and resumed."""
        used = [name for (name,) in self.database.rows(sa.select(table.c.encoder).distinct())]
        stale = table.c.encoder.in_(set(used) - {"", self.encoder.identity})
        count = 0
        while entries := self.select(stale, limit=1000):
            with self.database.write():
                for entry in entries:
                    self.update(entry, **self._encoded(entry))
            count += len(entries)
        self.generation += 1
        return count
