"""Works through the stored queue of statements, and keeps the links that LangMem finds in them."""

import logging
import threading
import time
from typing import Any

import sqlalchemy as sa

from ceaa_agent.language.words import mentions, terms
from ceaa_agent.memory.storage import schema
from ceaa_agent.memory.storage.store import Store
from ceaa_agent.model.errors import Busy, StorageError, Unavailable
from ceaa_agent.model.language_model import LanguageModel

QUIET_S = 2.0
RETRY_S = 5.0
MAX_CHARACTERS = 500
log = logging.getLogger(__name__)


class Extraction:
    def __init__(self, store: Store, model: LanguageModel) -> None:
        self._store, self._model = store, model
        self._extractor: Any = None
        self.waiting = 0
        self._wake, self._stop = threading.Event(), threading.Event()
        self._last_turn = time.monotonic()

    def start(self) -> None:
        self._wake.set()
        threading.Thread(target=self._work, name="extraction", daemon=True).start()

    def note_turn(self) -> None:
        self._last_turn = time.monotonic()
        self._wake.set()

    def stop(self) -> None:
        self._stop.set()
        self._wake.set()

    def _work(self) -> None:
        while self._wake.wait() and not self._stop.wait(
            self._last_turn + QUIET_S - time.monotonic()
        ):
            if time.monotonic() < self._last_turn + QUIET_S:
                continue
            self._wake.clear()
            try:
                if self.extract_next():
                    self._wake.set()
            except (Unavailable, Busy, StorageError):
                self._stop.wait(RETRY_S)
                self._wake.set()

    def extract_next(self) -> bool:
        """False if the queue is empty."""
        queue, table = schema.extraction_queue, schema.memories
        self.waiting = self._store.database.rows(sa.select(sa.func.count()).select_from(queue))[0][
            0
        ]
        waiting = self._store.select(table.c.row.in_(sa.select(sa.func.min(queue.c.row))))
        if not waiting:
            return False
        entry = waiting[0]
        links = self._links(entry.text[:MAX_CHARACTERS]) if entry.current else set()
        with self._store.database.write(durable=False) as sql:
            # If the memory was forgotten meanwhile, its queue row went with it.
            if sql.execute(queue.delete().where(queue.c.row == entry.row)).rowcount and links:
                sql.execute(schema.links.insert(), [{"row": entry.row, "link": x} for x in links])
        return True

    def _links(self, text: str) -> set[str]:
        self._model.identity()  # spares the import while there is no model
        try:
            if self._extractor is None:
                from ceaa_agent.memory.writing.langmem_bridge import FactExtractor

                self._extractor = FactExtractor(self._model, background=True)
            facts = self._extractor.extract(text)
        except (Unavailable, Busy):
            raise
        except Exception as error:  # one statement must not block the queue
            log.warning(
                "Extraction failed, and the statement is kept without links: %s", type(error)
            )
            return set()
        return {
            f"{fact.subject} | {fact.relation} | {fact.value}"
            for fact in facts
            if mentions(text, fact.subject)
            and mentions(text, fact.value)
            and set(terms(fact.relation)) <= set(terms(text))
        }
