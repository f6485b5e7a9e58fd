"""Opens memory.sqlite3, migrates it, and turns SQLite's errors into ones that name the cause."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from ceaa_agent.model.errors import StorageError
from ceaa_agent.model.sqlite import explain, newer_release, scrub

MIGRATIONS = Path(__file__).parent / "migrations"
LOCK_WAIT_S = 3.0


def _revisions() -> list[str]:
    return sorted(file.name.partition("_")[0] for file in MIGRATIONS.glob("versions/[0-9]*.py"))


def stored_revision(connection: sqlite3.Connection, path: Path) -> str:
    """Empty for a new file. Raises for one that this release must not touch."""
    tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if not tables:
        return ""
    if "alembic_version" not in tables:
        raise StorageError(f"{path} is not a ceaa_agent database, and was left as it is.")
    row = connection.execute("SELECT version_num FROM alembic_version").fetchone()
    if not row or row[0] not in _revisions():
        raise newer_release(path)
    return str(row[0])


class Database:
    """One connection, used by one thread at a time."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lock = threading.RLock()
        self._depth = 0
        with self._errors():
            path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            if not path.exists():
                path.touch(mode=0o600)
            self._raw = sqlite3.connect(
                path, timeout=LOCK_WAIT_S, isolation_level=None, check_same_thread=False
            )
            try:
                revision = stored_revision(self._raw, path)  # before anything is written
            except BaseException:
                self._raw.close()
                raise
            for pragma in ("journal_mode=WAL", "secure_delete=ON", "foreign_keys=ON"):
                self._raw.execute(f"PRAGMA {pragma}")
            self._engine = sa.create_engine(
                "sqlite://",
                creator=lambda: self._raw,
                poolclass=sa.StaticPool,
                hide_parameters=True,
            )
            self._connection = self._engine.connect()
        if revision != _revisions()[-1]:
            self._migrate()

    def _migrate(self) -> None:
        from alembic import command, config

        settings = config.Config()
        settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        with self.write() as connection:
            settings.attributes["connection"] = connection
            command.upgrade(settings, "head")

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except (sa.exc.DBAPIError, sqlite3.Error, OSError) as error:
            raise explain(self.path, getattr(error, "orig", error)) from error

    @contextmanager
    def write(self, *, durable: bool = True) -> Iterator[sa.Connection]:
        """One transaction; an inner one joins it. A durable commit also survives a power cut."""
        with self.lock, self._errors():
            if self._depth:
                yield self._connection
                return
            self._raw.execute(f"PRAGMA synchronous={'FULL' if durable else 'NORMAL'}")
            self._depth += 1
            try:
                self._connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield self._connection
                self._connection.commit()
            except BaseException:
                self._connection.rollback()
                self._raw.rollback()
                raise
            finally:
                self._depth -= 1

    def rows(self, query: sa.Executable, values: dict[str, Any] | None = None) -> list[Any]:
        with self.lock, self._errors():
            return list(self._connection.execute(query, values))

    def scrub(self) -> None:
        with self.lock, self._errors():
            scrub(self._raw)

    def back_up(self, target: Path) -> None:
        with self.lock, self._errors():
            target.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            target.touch(mode=0o600, exist_ok=False)
            with closing(sqlite3.connect(target)) as copy:
                self._raw.backup(copy)

    def close(self) -> None:
        with self.lock:
            self._connection.close()
            self._engine.dispose()
