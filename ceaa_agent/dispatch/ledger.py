"""What dispatch must know after a crash. It holds ids and states, and none of the user's words."""

import json
from pathlib import Path

from ceaa_agent.model.action import ActionRequest, Outcome
from ceaa_agent.model.sqlite import SmallDatabase
from ceaa_agent.model.turn import Kind, Percept, Reply, Status

KEPT_ROWS = 20_000
_MIGRATIONS = [
    """
    CREATE TABLE turns (turn_id TEXT PRIMARY KEY, address TEXT NOT NULL, kind TEXT NOT NULL,
        status TEXT, route TEXT NOT NULL DEFAULT '');
    CREATE TABLE actions (action_id TEXT PRIMARY KEY, turn_id TEXT NOT NULL, route TEXT NOT NULL,
        outcome TEXT)
    """
]


class Ledger:
    def __init__(self, path: Path) -> None:
        self._database = SmallDatabase(path, _MIGRATIONS)

    def open_turn(self, turn: Percept) -> None:
        kind = Kind.NOTICE if turn.unprompted else Kind.CHAT
        with self._database.transaction(durable=False) as sql:
            row = (turn.turn_id, json.dumps(turn.address()), kind.value)
            sql.execute("REPLACE INTO turns (turn_id, address, kind) VALUES (?, ?, ?)", row)

    def begin_write(self, turn_id: str, kind: Kind) -> None:
        """An open turn of this kind may have changed memory."""
        with self._database.transaction(durable=False) as sql:
            sql.execute("UPDATE turns SET kind = ? WHERE turn_id = ?", (kind.value, turn_id))

    def close_turn(self, reply: Reply, *, may_run_again: bool) -> None:
        with self._database.transaction(durable=False) as sql:
            if may_run_again:
                sql.execute("DELETE FROM turns WHERE turn_id = ?", (reply.turn_id,))
                return
            sql.execute(
                "UPDATE turns SET kind = ?, status = ?, route = ? WHERE turn_id = ?",
                (reply.kind.value, reply.status.value, reply.route, reply.turn_id),
            )
            for table in ("turns", "actions"):
                sql.execute(
                    f"DELETE FROM {table} WHERE rowid <= (SELECT max(rowid) FROM {table}) - ?",
                    (KEPT_ROWS,),
                )

    def closed_turn(self, turn_id: str) -> Reply | None:
        found = self._replies("turn_id = ? AND status IS NOT NULL", turn_id)
        return found[0] if found else None

    def open_turns(self) -> list[Reply]:
        return self._replies("status IS NULL")

    def _replies(self, condition: str, *values: str) -> list[Reply]:
        with self._database.transaction() as sql:
            query = f"SELECT address, kind, status, route FROM turns WHERE {condition}"
            return [
                Reply(**json.loads(address), kind=kind, status=status or Status.FAILED, route=route)
                for address, kind, status, route in sql.execute(query, values)
            ]

    def begin_action(self, request: ActionRequest) -> bool:
        """False if this action was sent before."""
        with self._database.transaction() as sql:
            row = (request.action_id, request.turn_id, request.route)
            insert = "INSERT OR IGNORE INTO actions VALUES (?, ?, ?, NULL)"
            return bool(sql.execute(insert, row).rowcount)

    def end_action(self, action_id: str, outcome: Outcome) -> None:
        with self._database.transaction(durable=False) as sql:
            update = "UPDATE actions SET outcome = ? WHERE action_id = ?"
            sql.execute(update, (outcome.value, action_id))

    def open_actions(self) -> list[ActionRequest]:
        with self._database.transaction() as sql:
            rows = sql.execute(
                "SELECT action_id, turn_id, route FROM actions WHERE outcome IS NULL"
            )
            return [ActionRequest(action_id=a, turn_id=t, route=r) for a, t, r in rows]

    def close(self) -> None:
        self._database.close()
