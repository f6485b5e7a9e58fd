"""A bounded history of the places where things were seen. Only a change of place is kept."""

import threading

from ceaa_agent.model.sight import SEEN
from ceaa_agent.model.sqlite import SmallDatabase
from ceaa_agent.model.world import BlackboardQuery, Observation

MAX_FOR_ENTITY = 100
MAX_IN_ALL = 20_000
MOVED_M = 2.0  # for a thing that has a pose and no place
MIGRATION = """
    CREATE TABLE sightings (user TEXT NOT NULL, entity TEXT NOT NULL, stamp REAL NOT NULL,
        body TEXT NOT NULL);
    CREATE INDEX sightings_of ON sightings (entity, user, stamp)
"""
_SEEN_BY = "entity = ? AND user IN ('', ?)"


class Sightings:
    def __init__(self, database: SmallDatabase) -> None:
        self._database = database
        self._lock = threading.Lock()
        self._latest: dict[tuple[str, str], Observation] = {}
        self._unsaved: list[tuple[str, str, float, str]] = []

    def note(self, key: tuple[str, str], observation: Observation) -> None:
        # Where people have been is not the agent's to keep.
        if observation.type.casefold() in ("place", "user", "contact", "person", "visitor"):
            return
        if observation.source == SEEN:  # the vision node keeps those, and can forget them
            return
        with self._lock:
            if not _has_moved(self._latest.get(key), observation):
                return
            attributes = {"place": observation.place} if observation.place else {}
            kept = observation.model_copy(update={"attributes": attributes, "extras": {}})
            if len(self._latest) >= MAX_IN_ALL:
                self._latest.clear()
            self._latest[key] = kept
            if len(self._unsaved) < MAX_IN_ALL:
                self._unsaved.append((*key, kept.stamp, kept.model_dump_json()))

    def save(self) -> None:
        if not self._unsaved:
            return
        with self._database.transaction(durable=False) as sql:
            with self._lock:
                rows, self._unsaved = self._unsaved, []
            sql.executemany("INSERT INTO sightings VALUES (?, ?, ?, ?)", rows)
            sql.executemany(
                "DELETE FROM sightings WHERE rowid IN (SELECT rowid FROM sightings"
                " WHERE user = ? AND entity = ? ORDER BY stamp DESC LIMIT -1 OFFSET ?)",
                {(user, entity, MAX_FOR_ENTITY) for user, entity, _, _ in rows},
            )
            sql.execute(
                "DELETE FROM sightings WHERE rowid IN"
                " (SELECT rowid FROM sightings ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                (MAX_IN_ALL,),
            )

    def forget(self, user: str) -> None:
        """Of those that are saved."""
        with self._database.transaction() as sql, self._lock:
            sql.execute("DELETE FROM sightings WHERE user = ?", (user,))
            self._latest = {key: one for key, one in self._latest.items() if key[0] != user}

    def query(self, query: BlackboardQuery) -> list[Observation]:
        """Those of one entity or, without one, the latest of each. Newest first."""
        self.save()
        with self._database.transaction() as sql:
            if entity := query.entity.strip().casefold():
                select = f"SELECT body FROM sightings WHERE {_SEEN_BY} ORDER BY stamp DESC"
                rows = sql.execute(select, (entity, query.user)).fetchall()
            else:
                rows = sql.execute(
                    "SELECT body, max(stamp) AS latest FROM sightings WHERE user IN ('', ?)"
                    " GROUP BY entity ORDER BY latest DESC LIMIT ?",
                    (query.user, query.limit or 200),
                ).fetchall()
        return [Observation.model_validate_json(row[0]) for row in rows]


def _has_moved(before: Observation | None, now: Observation) -> bool:
    if not (now.place or now.pose):
        return False
    if before is None or before.place != now.place:
        return True
    distance = now.distance_to(before)
    return not now.place and (distance is None or distance >= MOVED_M)
