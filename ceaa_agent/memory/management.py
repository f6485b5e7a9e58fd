"""What programs and `ceaa memory` can do to a user's memory."""

from collections.abc import Callable
from datetime import datetime

import sqlalchemy as sa

from ceaa_agent.language.words import is_unspaced, words
from ceaa_agent.memory.forgetting.erasing import Eraser
from ceaa_agent.memory.reading.library import Library
from ceaa_agent.memory.storage.schema import memories as table
from ceaa_agent.memory.storage.search import MAX_SCORE, Search
from ceaa_agent.memory.storage.store import REQUEST, SUMMARY, Entry, Store
from ceaa_agent.memory.storage.vault import Vault
from ceaa_agent.memory.writing.conversations import Conversations
from ceaa_agent.memory.writing.importing import Importer
from ceaa_agent.memory.writing.user_documents import UserDocuments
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
        self._conversations, self._now = conversations, now
        self._library, self._documents = library, UserDocuments(store, eraser, vault)
        self._importer = Importer(store, vault, now)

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
                return self._marked(request, shared=request.enable, role=self._role(request))
            case Operation.MARK_SHAREABLE:
                return self._marked(request, shareable=request.enable)
            case Operation.FORGET:
                if self._is_example(user, memory_id):  # the turn that it corrects stays
                    erased = self._eraser.erase_where(table.c.id == memory_id)
                    is_quick = request.name == CORRECTION  # there may be hundreds in a row
                    return MemoryResponse(count=erased) if is_quick else self._scrubbed(erased)
                whole = [entry.id for entry in self._documents.passages(user, memory_id)]
                return self._scrubbed(self._eraser.forget(user, whole or [memory_id]))
            case Operation.FORGET_ALL:
                return self._scrubbed(self._eraser.forget_all(user))
            case Operation.ADD_DOCUMENT:
                return MemoryResponse(
                    count=self._documents.add(user, request.name, request.text, self._now())
                )
            case Operation.IMPORT:
                return MemoryResponse(count=self._importer.add(user, request.memories))
            case Operation.END_CONVERSATION:
                self._conversations.end(user, request.name or DEFAULT_NAME)
                return MemoryResponse()
            case Operation.BACK_UP:
                name = f"memory-{datetime.now():%Y%m%d-%H%M%S-%f}.sqlite3"
                target = store.database.path.parent / "backups" / name
                store.database.back_up(target)
                return MemoryResponse(text=str(target))

    def _role(self, request: MemoryRequest) -> str:
        role, roles = request.name.strip().casefold() if request.enable else "", self._store.roles
        if role and role not in map(str.casefold, roles):
            known = f"Its roles are {', '.join(roles)}." if roles else "Its file has no roles."
            raise BadInput(f"The agent has no role {request.name!r}. {known}")
        return role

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

    def _marked(self, request: MemoryRequest, **marks: bool | str) -> MemoryResponse:
        """A document's name stands for all its passages, but for those that hold a secret."""
        with self._store.database.write():
            whole = self._documents.passages(request.user, request.memory_id)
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


_IS_FACT = sa.and_(
    table.c.type != MemoryType.EXAMPLE.value,
    sa.or_(table.c.type != MemoryType.EPISODIC.value, table.c.name.not_in([REQUEST, SUMMARY])),
)
