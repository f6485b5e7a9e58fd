"""The small private databases of perception, dispatch and the cache."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from threading import RLock

from ceaa_agent.model.errors import StorageError


def explain(path: Path, error: BaseException) -> StorageError:
    cause = str(error).splitlines()[0]
    remedies = {
        "full": "The disk is full. Free some space.",
        "locked": "Another program holds it locked. Close that program.",
        "malformed": "It is damaged, and was left as it is. Restore a backup.",
        "not a database": "It is damaged, and was left as it is. Restore a backup.",
    }
    remedy = next((text for sign, text in remedies.items() if sign in cause), "")
    return StorageError(f"Cannot use {path}: {cause}. {remedy}".strip())


def newer_release(path: Path) -> StorageError:
    return StorageError(
        f"{path} is from a newer release of ceaa_agent, and was left as it is. Upgrade to open it."
    )


def back_up(source: Path, target: Path) -> None:
    """Copies a database, also while it is in use."""
    # Without a write-ahead log nothing has it open, and a reader would leave one behind.
    mode = "mode=ro" if Path(f"{source}-wal").exists() else "immutable=1"
    target.touch(mode=0o600)
    with (
        closing(sqlite3.connect(f"{source.absolute().as_uri()}?{mode}", uri=True)) as original,
        closing(sqlite3.connect(target)) as copy,
    ):
        original.backup(copy)


def scrub(connection: sqlite3.Connection) -> None:
    """Rewrites the file and empties its log, so that no deleted byte stays in either."""
    connection.execute("VACUUM")
    if connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
        raise sqlite3.OperationalError("its log is locked, and still holds erased text")


class SmallDatabase:
    """Runs the migrations that the file has not had yet. Add to the list; never edit an entry."""

    def __init__(self, path: Path, migrations: Sequence[str | Callable[[], str]]) -> None:
        """Each migration is a script, or a function that writes one."""
        self._path = path
        self._lock = RLock()
        try:
            path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._connection = sqlite3.connect(path, timeout=10, check_same_thread=False)
        except (OSError, sqlite3.Error) as error:
            raise explain(path, error) from error
        with self.transaction() as sql:
            version = sql.execute("PRAGMA user_version").fetchone()[0]
            if version > len(migrations):
                raise newer_release(path)
            sql.execute("PRAGMA journal_mode=WAL")
            sql.execute("PRAGMA secure_delete=ON")
            for number, migration in enumerate(migrations[version:], version + 1):
                script = migration() if callable(migration) else migration
                sql.executescript(
                    f"BEGIN IMMEDIATE; {script}; PRAGMA user_version={number}; COMMIT"
                )

    @contextmanager
    def transaction(self, *, durable: bool = True) -> Iterator[sqlite3.Connection]:
        """A commit always survives a crash; a durable one also survives a power cut."""
        try:
            with self._lock, self._connection:
                self._connection.execute(f"PRAGMA synchronous={'FULL' if durable else 'NORMAL'}")
                yield self._connection
        except sqlite3.Error as error:
            raise explain(self._path, error) from error

    def close(self) -> None:
        with self._lock:
            self._connection.close()
