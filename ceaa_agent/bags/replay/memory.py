"""Copies an agent's memory for a replay, also while that agent runs."""

import shutil
import sqlite3
from pathlib import Path

from ceaa_agent.model.data_directory import BLACKBOARD, KEY, KEY_FRAMES, MEMORY
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.sqlite import back_up, explain


def copy_memory(source: Path, target: Path, *, key_file: str = "") -> None:
    """`source` is a data directory or a database. Dispatch's ledger stays behind: with it, every
    recorded request would count as answered already."""
    database = source / MEMORY if source.is_dir() else source
    if not database.is_file():
        raise BadInput(f"--memory: there is no database {database}.")
    _back_up(database, target / MEMORY)
    for name in (BLACKBOARD, KEY_FRAMES):
        if (beside := database.with_name(name)).is_file():
            _back_up(beside, target / name)
    key = Path(key_file).expanduser() if key_file else database.with_name(KEY)
    try:
        if key.is_file():
            shutil.copy(key, target / KEY)
    except OSError as error:
        raise BadInput(f"--memory: cannot read {key}: {error.strerror}.") from error


def _back_up(source: Path, target: Path) -> None:
    try:
        back_up(source, target)
    except sqlite3.Error as error:
        raise BadInput(str(explain(source, error))) from error
