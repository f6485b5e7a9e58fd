"""Keeps the subject, relation and value that LangMem finds in a memory, if its words hold them."""

import sqlalchemy as sa

from ceaa_agent.language.words import mentions, terms
from ceaa_agent.memory.storage import schema
from ceaa_agent.memory.storage.schema import extraction_queue as queue
from ceaa_agent.memory.storage.schema import memories as table
from ceaa_agent.memory.storage.store import LINK_JOINT, Store
from ceaa_agent.memory.writing.langmem_jobs import LangMemJob
from ceaa_agent.model.language_model import LanguageModel

MAX_CHARACTERS = 500


def _queued(user: str | None) -> sa.Select[tuple[int]]:
    rows = sa.select(queue.c.row)
    return rows if user is None else rows.join(table).where(table.c.user == user)


class Links:
    def __init__(self, store: Store, model: LanguageModel) -> None:
        self._store, self._job = store, LangMemJob("FACTS", model)

    def waiting(self, user: str | None) -> int:
        count = sa.select(sa.func.count()).select_from(_queued(user).subquery())
        return int(self._store.database.rows(count)[0][0])

    def work_on_next(self, user: str | None) -> bool:
        first = _queued(user).order_by(queue.c.row).limit(1).correlate(None)
        entry = next(iter(self._store.select(table.c.row.in_(first))), None)
        if entry is None:
            return False
        links: set[str] = set()
        if entry.current:
            with self._job.tried_twice(entry.row):
                links = self._links(entry.text[:MAX_CHARACTERS])
        with self._store.database.write(durable=False) as sql:
            # If the memory was forgotten meanwhile, its queue row went with it.
            if sql.execute(queue.delete().where(queue.c.row == entry.row)).rowcount and links:
                sql.execute(schema.links.insert(), [{"row": entry.row, "link": x} for x in links])
        return True

    def _links(self, text: str) -> set[str]:
        spelled = text.replace("'", " '")  # "I" stands in "I'm"
        return {
            LINK_JOINT.join((fact.subject, fact.relation, fact.value))
            for fact in self._job.extract(text)
            if (mentions(text, fact.subject) or mentions(spelled, fact.subject))
            and mentions(text, fact.value)
            and set(terms(fact.relation)) <= set(terms(text))
        }
