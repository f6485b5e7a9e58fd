"""What dispatch must know after a crash. It holds ids and states, and none of the user's words."""

import json
import time
from pathlib import Path

from ceaa_agent.model.action import ActionRequest, Outcome
from ceaa_agent.model.sqlite import SmallDatabase
from ceaa_agent.model.trace import Stage, Trace, TraceStep
from ceaa_agent.model.turn import Kind, Percept, Reply, Status

KEPT_ROWS = 20_000
_MIGRATIONS = [
    """
    CREATE TABLE turns (turn_id TEXT PRIMARY KEY, address TEXT NOT NULL, kind TEXT NOT NULL,
        status TEXT, route TEXT NOT NULL DEFAULT '');
    CREATE TABLE actions (action_id TEXT PRIMARY KEY, turn_id TEXT NOT NULL, route TEXT NOT NULL,
        outcome TEXT)
    """,
    """
    ALTER TABLE turns ADD COLUMN stamp REAL NOT NULL DEFAULT 0;
    ALTER TABLE turns ADD COLUMN received REAL NOT NULL DEFAULT 0;
    ALTER TABLE turns ADD COLUMN task_id TEXT NOT NULL DEFAULT '';
    CREATE TABLE proposals (user TEXT NOT NULL, session TEXT NOT NULL, body TEXT NOT NULL,
        PRIMARY KEY (user, session))
    """,
]


def audience_of(turn: Percept) -> dict[str, str]:
    """The extras that mark a reply as one that every user may hear."""
    return {"public": "true"} if turn.unprompted and not turn.extras.get("audience") else {}


class Ledger:
    def __init__(self, path: Path) -> None:
        self._database = SmallDatabase(path, _MIGRATIONS)

    def open_turn(self, turn: Percept) -> None:
        kind = Kind.NOTICE if turn.unprompted else Kind.CHAT
        with self._database.transaction(durable=False) as sql:
            address = json.dumps(turn.address() | {"extras": audience_of(turn)})
            sql.execute(
                "REPLACE INTO turns (turn_id, address, kind, stamp, received)"
                " VALUES (?, ?, ?, ?, ?)",
                (turn.turn_id, address, kind.value, turn.stamp, turn.received),
            )

    def name_task(self, turn_id: str, task_id: str) -> None:
        with self._database.transaction(durable=False) as sql:
            sql.execute("UPDATE turns SET task_id = ? WHERE turn_id = ?", (task_id, turn_id))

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
        with self._database.transaction() as sql:
            query = "SELECT address, kind, status, route FROM turns WHERE turn_id = ?"
            for address, kind, status, route in sql.execute(query, (turn_id,)):
                if status:
                    return Reply(**json.loads(address), kind=kind, status=status, route=route)
        return None

    def open_turns(self) -> list[Trace]:
        """What is known of each, as the trace of a turn that failed."""
        with self._database.transaction() as sql:
            query = "SELECT address, kind, task_id, stamp, received FROM turns WHERE status IS NULL"
            rows = sql.execute(query).fetchall()
        traces = []
        for address, kind, task_id, stamp, received in rows:
            reply = Reply(**json.loads(address), kind=kind, status=Status.FAILED, task_id=task_id)
            step = TraceStep(
                stage=Stage.TRANSPORT, name="cut off by a restart", started=received or time.time()
            )
            traces.append(Trace(stamp=stamp, reply=reply, steps=[step]))
        return traces

    def keep_proposal(self, user: str, session: str, body: str) -> None:
        with self._database.transaction(durable=False) as sql:
            sql.execute("REPLACE INTO proposals VALUES (?, ?, ?)", (user, session, body))

    def drop_proposal(self, user: str, session: str) -> None:
        with self._database.transaction(durable=False) as sql:
            sql.execute("DELETE FROM proposals WHERE user = ? AND session = ?", (user, session))

    def proposals(self) -> dict[tuple[str, str], str]:
        with self._database.transaction() as sql:
            rows = sql.execute("SELECT user, session, body FROM proposals")
            return {(user, session): body for user, session, body in rows}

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
