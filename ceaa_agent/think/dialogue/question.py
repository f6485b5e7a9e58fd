"""The one question that a conversation has open, and where it is kept."""

import contextlib
import sqlite3
from enum import Enum
from pathlib import Path

from pydantic import BaseModel

from ceaa_agent.model.data_directory import MEMORY
from ceaa_agent.model.sqlite import SmallDatabase
from ceaa_agent.model.turn import QUESTION_EXPIRES, QUESTION_ID

KEPT_S = 86400  # by when any question has expired
_TABLE = (
    "CREATE TABLE questions (user TEXT NOT NULL, session TEXT NOT NULL, id TEXT NOT NULL,"
    " purge_at REAL NOT NULL, body TEXT NOT NULL, PRIMARY KEY (user, session))"
)
# The first release kept a question only in its task, in memory's database. This gives each its row.
_FROM_TASKS = """
    SELECT 'INSERT OR IGNORE INTO questions VALUES (' || quote(user) || ',' || quote(session) || ','
        || quote(id) || ',' || (stamp + 86400) || ',' || quote(json_object(
            'id', id, 'user', user, 'session', session, 'task_id', id,
            'asked_at', stamp, 'expires', stamp + 1800,
            'asks', CASE json_extract(body, '$.state')
                WHEN 'needs_route' THEN 'route' WHEN 'needs_input' THEN 'slot' ELSE 'approval' END
        )) || ');'
    FROM tasks
    WHERE json_extract(body, '$.state') LIKE 'needs%'
        AND json_extract(body, '$.extras.question_id') IS NULL
    ORDER BY stamp DESC
"""


def _questions_in_tasks(memory: Path) -> str:
    """Memory may be on another host, or still making its tables, and then has none."""
    with (
        contextlib.suppress(sqlite3.DatabaseError),
        contextlib.closing(
            sqlite3.connect(f"{memory.absolute().as_uri()}?mode=rw", uri=True)
        ) as sql,
    ):
        return "".join(statement for (statement,) in sql.execute(_FROM_TASKS))
    return ""


class Asks(str, Enum):
    ROUTE = "route"  # which service is meant
    SLOT = "slot"
    APPROVAL = "approval"  # of a step, whether a user or a goal wants it
    FORGET = "forget"  # whether to erase
    FORGET_WHICH = "forget_which"
    ANYTHING = "anything"  # "What would you like me to do?": the answer is a turn like any other

    @property
    def about_forgetting(self) -> bool:
        return self in (Asks.FORGET, Asks.FORGET_WHICH)


class Question(BaseModel):
    """Holds nobody's words, so that forgetting has nothing to erase here."""

    id: str
    user: str
    session: str
    asks: Asks
    asked_at: float  # by the wall clock, as a percept's `received`
    expires: float  # by the clock that stamps the turns
    task_id: str = ""
    pending: str = ""  # what memory needs in order to go on forgetting

    @property
    def extras(self) -> dict[str, str]:
        return {QUESTION_ID: self.id, QUESTION_EXPIRES: f"{self.expires:.3f}"}


class QuestionStore:
    def __init__(self, path: Path) -> None:
        self._database = SmallDatabase(
            path, [_TABLE, lambda: _questions_in_tasks(path.with_name(MEMORY))]
        )

    def get(self, user: str, session: str) -> Question | None:
        with self._database.transaction(durable=False) as sql:
            query = "SELECT body FROM questions WHERE user = ? AND session = ?"
            row = sql.execute(query, (user, session)).fetchone()
        return Question.model_validate_json(row[0]) if row else None

    def put(self, question: Question) -> None:
        """Replaces the conversation's earlier question."""
        purge_at = question.asked_at + KEPT_S
        row = (question.user, question.session, question.id, purge_at, question.model_dump_json())
        with self._database.transaction(durable=False) as sql:
            sql.execute("DELETE FROM questions WHERE purge_at < ?", (question.asked_at,))
            sql.execute("REPLACE INTO questions VALUES (?, ?, ?, ?, ?)", row)

    def remove(self, question: Question) -> bool:
        """False if a later question has replaced it."""
        with self._database.transaction(durable=False) as sql:
            return sql.execute("DELETE FROM questions WHERE id = ?", (question.id,)).rowcount > 0

    def close(self) -> None:
        self._database.close()
