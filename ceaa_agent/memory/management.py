"""What programs and `ceaa memory` can do to a user's memory."""

import uuid
from collections.abc import Callable
from datetime import datetime
from itertools import groupby

import sqlalchemy as sa

from ceaa_agent.language.secrets import find_secrets
from ceaa_agent.memory.forgetting.erasing import Eraser
from ceaa_agent.memory.storage.schema import memories as table
from ceaa_agent.memory.storage.search import Search
from ceaa_agent.memory.storage.store import REQUEST, SUMMARY, Entry, Store
from ceaa_agent.memory.storage.vault import Vault
from ceaa_agent.memory.writing.conversations import Conversations
from ceaa_agent.memory.writing.documents import passages
from ceaa_agent.memory.writing.revision import gist
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.memory import MemoryRequest, MemoryResponse, MemoryType, Operation, Scope
from ceaa_agent.model.turn import DEFAULT_NAME

MAX_DOCUMENT_CHARACTERS = 500_000
MAX_PAGE = 1000


class Management:
    def __init__(
        self,
        *,
        store: Store,
        search: Search,
        eraser: Eraser,
        conversations: Conversations,
        vault: Vault,
        now: Callable[[], float],
    ) -> None:
        self._store, self._search, self._eraser = store, search, eraser
        self._conversations, self._vault, self._now = conversations, vault, now

    def handle(self, request: MemoryRequest) -> MemoryResponse:
        request.user = user = request.user.strip() or DEFAULT_NAME
        request.limit = min(request.limit or 100, MAX_PAGE)
        store, memory_id = self._store, request.memory_id
        match request.operation:
            case Operation.LIST:
                return self._page(request, *self._listed(request))
            case Operation.EXAMPLES:
                return self._page(request, table.c.type == MemoryType.EXAMPLE.value)
            case Operation.EXPORT:
                return self._page(request, *self._exported(request))
            case Operation.SEARCH:
                hits = self._search.find(
                    user, request.text, session=request.name, now=self._now(), limit=request.limit
                )
                return self._shown([h.entry for h in hits if h.coverage or h.similarity > 0.1])
            case Operation.HISTORY:
                return self._shown(store.history(user, memory_id))
            case Operation.ROLL_BACK:
                return self._shown([store.roll_back(user, memory_id, request.version, self._now())])
            case Operation.SHARE:
                return self._shown([store.mark(user, memory_id, shared=request.enable)])
            case Operation.MARK_SHAREABLE:
                return self._shown([store.mark(user, memory_id, shareable=request.enable)])
            case Operation.FORGET:
                return self._scrubbed(self._eraser.forget(user, [memory_id]))
            case Operation.FORGET_ALL:
                return self._scrubbed(self._eraser.forget_all(user))
            case Operation.ADD_DOCUMENT:
                return MemoryResponse(count=self._add_document(request))
            case Operation.IMPORT:
                return MemoryResponse(count=self._import(request))
            case Operation.END_CONVERSATION:
                self._conversations.end(user, request.name or DEFAULT_NAME)
                return MemoryResponse()
            case Operation.BACK_UP:
                name = f"memory-{datetime.now():%Y%m%d-%H%M%S-%f}.sqlite3"
                target = store.database.path.parent / "backups" / name
                store.database.back_up(target)
                return MemoryResponse(text=str(target))

    def _scrubbed(self, erased: int) -> MemoryResponse:
        self._store.database.scrub()
        return MemoryResponse(count=erased)

    def _shown(self, entries: list[Entry]) -> MemoryResponse:
        return MemoryResponse(memories=self._store.with_links(entries), count=len(entries))

    def _page(self, request: MemoryRequest, *conditions: sa.ColumnElement[bool]) -> MemoryResponse:
        return self._shown(
            self._store.select(*conditions, limit=request.limit, offset=request.offset)
        )

    def _listed(self, request: MemoryRequest) -> list[sa.ColumnElement[bool]]:
        lasts = sa.or_(table.c.valid_until == 0, table.c.valid_until > self._now())
        mine = [table.c.user == request.user, table.c.current == sa.true(), lasts]
        kinds = [kind.value for kind in MemoryType]
        if not request.name:
            return [*mine, _IS_FACT]
        if request.name.lower() not in kinds:
            raise BadInput(f"The type {request.name!r} is not one of {', '.join(kinds)}.")
        return [*mine, table.c.type == request.name.lower()]

    def _exported(self, request: MemoryRequest) -> list[sa.ColumnElement[bool]]:
        secrets = sa.select(table.c.id).where(table.c.sealed.is_not(None))
        lasting = [table.c.user == request.user, table.c.scope == Scope.USER.value]
        return [
            *lasting,
            table.c.id.not_in(secrets),
            *[table.c.shareable == sa.true()] * request.enable,
        ]

    def _add_document(self, request: MemoryRequest) -> int:
        if len(request.text) > MAX_DOCUMENT_CHARACTERS:
            raise BadInput(
                f"The document is over the limit of {MAX_DOCUMENT_CHARACTERS:,} characters."
            )
        found = list(passages(request.text))
        if not found or not request.name.strip():
            raise BadInput("A document needs a name and some text.")
        blank = Entry(text="", user=request.user, type=MemoryType.RESOURCE, name=request.name)
        blank.stamp = self._now()
        with self._store.database.write():
            same = (table.c.user == request.user, table.c.name == request.name)
            self._eraser.erase_where(*same, table.c.type == MemoryType.RESOURCE.value)
            for heading, text in found:
                entry = blank.model_copy(update={"context": heading, "text": text, "words": text})
                self._store.add(self._vault.protect(entry, find_secrets(text)))
        return len(found)

    def _import(self, request: MemoryRequest) -> int:
        """Takes the versions of one memory together. Of two edits, the later becomes current."""
        ordered = sorted(request.memories, key=lambda memory: (memory.id, memory.version))
        count = 0
        with self._store.database.write():
            mine = self._store.select(table.c.user == request.user)
            known = {(entry.type, gist(entry.text)) for entry in mine}
            for _, group in groupby(ordered, key=lambda memory: memory.id or id(memory)):
                versions = [
                    Entry(**m.model_dump(), context=m.extras.get("context", "")) for m in group
                ]
                count += self._merge(request.user, versions, known)
        return count

    def _merge(self, user: str, versions: list[Entry], known: set[tuple[MemoryType, str]]) -> bool:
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
        is_known = (last.type, gist(last.text)) in known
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
        known.add((last.type, gist(last.text)))
        return True


_IS_FACT = sa.and_(
    table.c.type != MemoryType.EXAMPLE.value,
    sa.or_(table.c.type != MemoryType.EPISODIC.value, table.c.name.not_in([REQUEST, SUMMARY])),
)
