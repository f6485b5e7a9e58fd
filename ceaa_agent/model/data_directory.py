"""Each agent's own data directory, and its share of the one that all agents once had in common."""

import bisect
import hashlib
import itertools
import json
import re
import shutil
import sqlite3
from collections.abc import Collection
from contextlib import closing
from pathlib import Path

from filelock import FileLock, Timeout

from ceaa_agent.model.agent import Agent
from ceaa_agent.model.errors import StorageError
from ceaa_agent.model.paths import chosen_data_dir, data_home
from ceaa_agent.model.sqlite import back_up, explain

MEMORY, MEMORY_LOCK, BLACKBOARD = "memory.sqlite3", "memory.lock", "blackboard.sqlite3"
QUESTIONS, LEDGER, KEY = "think.sqlite3", "dispatch.sqlite3", "vault.key"
KEY_FRAMES = "vision.sqlite3"
_DATABASES = (MEMORY, BLACKBOARD, QUESTIONS, LEDGER)
MOVE_WAIT_S = 120.0

Turns = list[tuple[float, bool]]  # when each was, and whether it was this agent's


def data_dir_of(agent: Agent, chosen: str = "") -> Path:
    if folder := chosen_data_dir(chosen):
        return folder
    name = re.sub(r"[^\w-]", "_", agent.name)[:60]
    if name != agent.name:  # or two names could give one folder
        name += f"-{hashlib.sha256(agent.name.encode()).hexdigest()[:8]}"
    return data_home() / "agents" / name


def open_data_dir(agent: Agent, chosen: str = "") -> Path:
    """The agent's directory, into which it has moved what it stored in the common one."""
    own, common = data_dir_of(agent, chosen), data_home()
    if chosen_data_dir(chosen) or own.exists() or not (common / MEMORY).exists():
        return own
    try:
        # Every node comes here at once. The second lock is that of a memory node still at work.
        with FileLock(common / "move.lock", timeout=MOVE_WAIT_S):
            if not own.exists() and (common / MEMORY).exists():
                with FileLock(common / MEMORY_LOCK, timeout=0):
                    _move_share(common, own, agent.routes)
    except Timeout as error:
        raise StorageError(f"Another agent is using the data directory {common}.") from error
    except (OSError, sqlite3.Error) as error:
        raise explain(common / MEMORY, error) from error
    return own


def _move_share(common: Path, own: Path, routes: Collection[str]) -> None:
    """Nothing there names its agent, so the routes in each turn's record must tell."""
    turns = _attributed(common / MEMORY, routes)
    if turns and not any(is_own for _, is_own in turns):
        return
    partial = own.with_name(f"{own.name}.part")
    shutil.rmtree(partial, ignore_errors=True)
    partial.mkdir(parents=True, mode=0o700)
    for name in _DATABASES:
        if (common / name).exists():
            back_up(common / name, partial / name)
    if (common / KEY).exists():  # it stays too, since `vault_key_file` may name it
        shutil.copy(common / KEY, partial / KEY)
    if is_mixed := not all(is_own for _, is_own in turns):
        _remove(partial / MEMORY, turns, own=False)
    partial.rename(own)
    if is_mixed:
        _remove(common / MEMORY, turns, own=True)
    else:
        for name, ending in itertools.product(_DATABASES, ("", "-wal", "-shm")):
            (common / f"{name}{ending}").unlink(missing_ok=True)


def _attributed(database: Path, routes: Collection[str]) -> Turns:
    """The turns that took a route or considered one, oldest first."""
    named: list[tuple[float, set[str]]] = []
    with closing(sqlite3.connect(database)) as sql:
        query = "SELECT stamp, body FROM transcript UNION ALL SELECT stamp, body FROM traces"
        for stamp, body in sql.execute(f"{query} ORDER BY stamp"):
            turn = json.loads(body)
            rankings = [step["extras"].get("ranking", "") for step in turn.get("steps", ())]
            found = re.findall(r'"label":"([^"]+)","is_route":true', "".join(rankings))
            if names := {turn["reply"]["route"], *found} - {""}:
                named.append((stamp, names))
    # A route that has left the agent file since was considered beside some that have not.
    family = set(routes).union(*(names for _, names in named if not names.isdisjoint(routes)))
    return [(stamp, not names.isdisjoint(family)) for stamp, names in named]


def _remove(database: Path, turns: Turns, *, own: bool) -> None:
    """What was said between one agent's turn and another's may be either's, and stays with both."""
    stamps = [stamp for stamp, _ in turns]

    def goes(stamp: float) -> bool:
        first, last = bisect.bisect_right(stamps, stamp) - 1, bisect.bisect_left(stamps, stamp)
        return turns[max(first, 0)][1] == turns[min(last, len(turns) - 1)][1] == own

    with closing(sqlite3.connect(database)) as sql:
        sql.create_function("goes", 1, goes)
        sql.executescript(
            """
            PRAGMA foreign_keys=ON;
            BEGIN;
            DELETE FROM memories WHERE id IN (SELECT id FROM memories GROUP BY id
                HAVING min(turn_id IN (SELECT id FROM transcript WHERE goes(stamp))));
            DELETE FROM transcript WHERE goes(stamp);
            DELETE FROM tasks WHERE goes(stamp);
            DELETE FROM traces WHERE goes(stamp);
            COMMIT;
            VACUUM;
            """
        )
