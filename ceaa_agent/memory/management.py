"""What programs and `ceaa memory` can do to a user's memory."""

import uuid
from collections.abc import Callable
from datetime import datetime
from itertools import groupby

import sqlalchemy as sa

from ceaa_agent.language.secrets import find_secrets
from ceaa_agent.language.words import is_unspaced, words
from ceaa_agent.memory.forgetting.erasing import Eraser
from ceaa_agent.memory.reading.library import Library
from ceaa_agent.memory.storage.schema import memories as table
from ceaa_agent.memory.storage.search import MAX_SCORE, Search
from ceaa_agent.memory.storage.store import REQUEST, SUMMARY, Entry, Store
from ceaa_agent.memory.storage.vault import Vault
from ceaa_agent.memory.writing.conversations import Conversations
from ceaa_agent.memory.writing.revision import gist
from ceaa_agent.memory.writing.shelving import Shelving
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.memory import (
    CORRECTION,
    MemoryRequest,
    MemoryResponse,
    MemoryType,
    Operation,
    Scope,
)
from ceaa_agent.model.turn import DEFAULT_NAME

MAX_PAGE = 1000
MAX_WORDS, MAX_SPELLED = 32, 5000
# A search keeps what scores nearly as well as its best match. A match by spelling counts so much.
LEAST_SCORE, NEARLY_BEST, SPELLED_SCORE = 0.15, 0.6, 0.8


class Management:
    def __init__(
        self,
        *,
        store: Store,
        search: Search,
        library: Library,
        eraser: Eraser,
        conversations: Conversations,
        vault: Vault,
        now: Callable[[], float],
    ) -> None:
        self._store, self._search, self._eraser = store, search, eraser
        self._conversations, self._vault, self._now = conversations, vault, now
        self._library, self._shelving = library, Shelving(store, eraser, vault)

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
                return self._shown(self._searched(request))
            case Operation.HISTORY:
                return self._shown(store.history(user, memory_id))
            case Operation.ROLL_BACK:
                return self._shown([store.roll_back(user, memory_id, request.version, self._now())])
            case Operation.SHARE:
                return self._marked(request, shared=request.enable)
            case Operation.MARK_SHAREABLE:
                return self._marked(request, shareable=request.enable)
            case Operation.FORGET:
                if self._is_example(user, memory_id):  # the turn that it corrects stays
                    erased = self._eraser.erase_where(table.c.id == memory_id)
                    is_quick = request.name == CORRECTION  # there may be hundreds in a row
                    return MemoryResponse(count=erased) if is_quick else self._scrubbed(erased)
                whole = [entry.id for entry in self._shelving.passages(user, memory_id)]
                return self._scrubbed(self._eraser.forget(user, whole or [memory_id]))
            case Operation.FORGET_ALL:
                return self._scrubbed(self._eraser.forget_all(user))
            case Operation.ADD_DOCUMENT:
                return MemoryResponse(
                    count=self._shelving.add(user, request.name, request.text, self._now())
                )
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

    def _is_example(self, user: str, memory_id: str) -> bool:
        own = (table.c.user == user, table.c.id == memory_id)
        return bool(self._store.select(*own, table.c.type == MemoryType.EXAMPLE.value))

    def _searched(self, request: MemoryRequest) -> list[Entry]:
        user, text, limit = request.user, request.text, request.limit
        hits = self._search.find(user, text, session=request.name, now=self._now(), limit=limit)
        scored = [(h.score, h.entry) for h in hits if h.coverage or h.similarity > 0.1]
        found = self._library.stored_near(user, text, limit)
        scored += [(one.score * MAX_SCORE, one.entry) for one in found if one.score > 0.1]
        scored.sort(key=lambda pair: -pair[0])
        spelled = self._spelled(request)
        best = max(scored[0][0] if scored else 0.0, SPELLED_SCORE if spelled else 0.0)
        near = [entry for score, entry in scored if score >= max(LEAST_SCORE, NEARLY_BEST * best)]
        return list({entry.id: entry for entry in [*near[:1], *spelled, *near]}.values())[:limit]

    def _spelled(self, request: MemoryRequest) -> list[Entry]:
        """The user's own, temporary ones too, in which each word asked for begins a word."""
        wanted = words(request.text)[:MAX_WORDS]
        likes = [
            table.c.text.contains(word, autoescape=True)
            for word in wanted
            if word.isascii() and word.isalnum()
        ]

        def has_all(entry: Entry) -> bool:
            held = words(entry.text)
            return all(
                any(word in one if is_unspaced(word) else one.startswith(word) for one in held)
                for word in wanted
            )

        listed = self._listed(request.model_copy(update={"name": ""}))
        found = self._store.select(*listed, *likes, limit=MAX_SPELLED) if wanted else []
        return list(filter(has_all, found))

    def _marked(self, request: MemoryRequest, **marks: bool) -> MemoryResponse:
        """A document's name stands for all its passages, but for those that hold a secret."""
        with self._store.database.write():
            whole = self._shelving.passages(request.user, request.memory_id)
            ids = [entry.id for entry in whole if not entry.sealed] or [
                whole[0].id if whole else request.memory_id
            ]
            marked = [self._store.mark(request.user, one, **marks) for one in ids]
        return self._shown(marked[:MAX_PAGE]).model_copy(update={"count": len(marked)})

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
