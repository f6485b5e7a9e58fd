"""What each turn changed, by id: a repeat then changes nothing, and "undo" knows what came last."""

from typing import Any

import sqlalchemy as sa
from pydantic import BaseModel

from ceaa_agent.memory.storage.database import Database
from ceaa_agent.memory.storage.schema import receipts as table
from ceaa_agent.memory.storage.store import Entry
from ceaa_agent.model.ports import Ask
from ceaa_agent.model.turn import Percept


class Receipt(BaseModel):
    turn_id: str
    operation: Ask
    stamp: float
    opening: str  # the agent's own first words, which hold none of the user's
    versions: list[tuple[str, int]]

    @property
    def memory_ids(self) -> list[str]:
        return [memory_id for memory_id, _ in self.versions]


class Receipts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, turn: Percept, operation: Ask, opening: str, entries: list[Entry]) -> Receipt:
        """Call it in the transaction that makes the change."""
        receipt = Receipt(
            turn_id=turn.turn_id,
            operation=operation,
            stamp=turn.stamp,
            opening=opening,
            versions=[(entry.id, entry.version) for entry in entries],
        )
        where = turn.model_dump(include={"user", "session"})
        with self._database.write() as sql:
            sql.execute(table.insert(), receipt.model_dump(mode="json") | where)
        return receipt

    def of_turn(self, turn: Percept, operation: Ask) -> Receipt | None:
        if not turn.turn_id:
            return None
        same = (table.c.turn_id == turn.turn_id, table.c.operation == operation.value)
        return self._newest(turn, *same)

    def last_before(self, turn: Percept, *, other_than: Ask | None = None) -> Receipt | None:
        """The last change in the turn's conversation."""
        others = [table.c.operation != other_than.value] if other_than else []
        return self._newest(turn, table.c.turn_id != turn.turn_id, *others)

    def _newest(self, turn: Percept, *conditions: Any) -> Receipt | None:
        query = sa.select(table).where(
            table.c.user == turn.user, table.c.session == turn.session, *conditions
        )
        found = self._database.rows(query.order_by(table.c.row.desc()).limit(1))
        return Receipt.model_validate(found[0]._asdict()) if found else None

    def purge(self, before: float) -> None:
        with self._database.write(durable=False) as sql:
            sql.execute(table.delete().where(table.c.stamp < before))
