"""A bounded index of key frames: their time, viewpoint, classes and vector, and no picture."""

import json
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import faiss
import numpy as np

from ceaa_agent.learning.linear import Array
from ceaa_agent.model.sight import KeyFrame, Sightings, SightingsQuery
from ceaa_agent.model.sqlite import SmallDatabase, scrub
from ceaa_agent.model.values import Pose
from ceaa_agent.vision.models.siglip import WIDTH

DEFAULT_LIMIT, MAX_COUNTED = 20, 1000
SCALE = 200  # brings a unit vector's parts into a byte each
# A description fits about one unrelated picture in 500 this well.
MATCHES = 0.08
NEARLY_AS_WELL = 0.02  # as the best match. Among very many frames, some match by chance.
_MIGRATIONS = [
    """
    CREATE TABLE key_frames (id INTEGER PRIMARY KEY AUTOINCREMENT, first REAL NOT NULL,
        last REAL NOT NULL, place TEXT NOT NULL COLLATE NOCASE, pose TEXT);
    CREATE TABLE vectors (frame INTEGER PRIMARY KEY, vector BLOB NOT NULL);
    CREATE TABLE things (label TEXT, frame INTEGER, PRIMARY KEY (label, frame)) WITHOUT ROWID;
    CREATE INDEX things_of ON things (frame);
    CREATE TRIGGER with_its_parts AFTER DELETE ON key_frames BEGIN
        DELETE FROM vectors WHERE frame = old.id;
        DELETE FROM things WHERE frame = old.id;
    END
    """
]
_WITHIN = "last >= :since AND (:until = 0 OR first < :until) AND (:place = '' OR place = :place)"
_LISTED = "IN (SELECT value FROM json_each(?))"


class KeyFrameIndex:
    def __init__(self, path: Path, *, max_key_frames: int) -> None:
        self._database, self._limit = SmallDatabase(path, _MIGRATIONS), max_key_frames
        self._lock = threading.Lock()
        faiss.omp_set_num_threads(1)
        kind, metric = faiss.ScalarQuantizer.QT_8bit_direct_signed, faiss.METRIC_INNER_PRODUCT
        self._vectors: Any = faiss.IndexIDMap(faiss.IndexScalarQuantizer(WIDTH, kind, metric))
        with self._database.transaction() as sql:
            self._count: int = sql.execute("SELECT count(*) FROM key_frames").fetchone()[0]
            stored = sql.execute("SELECT frame, vector FROM vectors")
            while rows := stored.fetchmany(1000):
                self._hold(rows)
            self._trim(sql)

    def __len__(self) -> int:
        return self._count

    def _hold(self, rows: Sequence[tuple[int, bytes]]) -> None:
        ids, vectors = zip(*rows, strict=True)
        values = np.frombuffer(b"".join(vectors), np.int8).reshape(-1, WIDTH)
        self._vectors.add_with_ids(values.astype(np.float32), np.array(ids))

    def add(self, frame: KeyFrame, vector: Array | None) -> int:
        """Returns its id."""
        if not self._limit:
            return 0
        row = (frame.stamp, frame.stamp, frame.place, frame.pose and frame.pose.model_dump_json())
        with self._lock, self._database.transaction(durable=False) as sql:
            number = (
                sql.execute("INSERT INTO key_frames VALUES (NULL, ?, ?, ?, ?)", row).lastrowid or 0
            )
            sql.executemany(
                "INSERT INTO things VALUES (?, ?)", [(one, number) for one in frame.labels]
            )
            if vector is not None:
                stored = (number, _rounded(vector).astype(np.int8).tobytes())
                sql.execute("INSERT INTO vectors VALUES (?, ?)", stored)
                self._hold([stored])
            self._count += 1
            self._trim(sql)
        return number

    def _trim(self, sql: Any) -> None:
        """A hundredth at a time, since removing one vector moves all the others."""
        if self._count > self._limit:
            spare = self._count - self._limit + self._limit // 100
            oldest = sql.execute("SELECT id FROM key_frames ORDER BY id LIMIT ?", (spare,))
            self._delete(sql, [number for (number,) in oldest])

    def _delete(self, sql: Any, ids: list[int]) -> None:
        sql.execute(f"DELETE FROM key_frames WHERE id {_LISTED}", (json.dumps(ids),))
        self._vectors.remove_ids(np.array(ids, np.int64))
        self._count -= len(ids)

    def extend(self, number: int, stamp: float) -> None:
        """That view is still seen."""
        with self._database.transaction(durable=False) as sql:
            sql.execute("UPDATE key_frames SET last = ? WHERE id = ?", (stamp, number))

    def knows(self, label: str) -> bool:
        with self._database.transaction() as sql:
            return bool(sql.execute("SELECT 1 FROM things WHERE label = ?", (label,)).fetchone())

    def find(self, query: SightingsQuery, described: Array | None = None) -> Sightings:
        """With `described`, the thing is found by that vector, and otherwise as a class."""
        with self._lock, self._database.transaction(durable=False) as sql:
            if described is None:
                ids = self._of_class(sql, query, MAX_COUNTED if query.thing else -1)
            else:
                scores = self._like(sql, query, described, MAX_COUNTED)
                best = max(scores.values(), default=0.0)
                ids = sorted((n for n in scores if scores[n] > best - NEARLY_AS_WELL), reverse=True)
            shown = ids[: min(query.limit or DEFAULT_LIMIT, MAX_COUNTED)]
            return Sightings(key_frames=[_key_frame(sql, n) for n in shown], count=len(ids))

    def forget(self, query: SightingsQuery, described: Array | None) -> int:
        """A thing goes with the vectors that show it. The frames' other things stay."""
        with self._lock:
            with self._database.transaction() as sql:
                ids = self._of_class(sql, query, -1)
                if described is None:
                    self._delete(sql, ids)
                else:
                    ids = [*{*ids, *self._like(sql, query, described, self._count)}]
                    listed = json.dumps(ids)
                    sql.execute(
                        f"DELETE FROM things WHERE label = ? AND frame {_LISTED}",
                        (query.thing, listed),
                    )
                    sql.execute(f"DELETE FROM vectors WHERE frame {_LISTED}", (listed,))
                    self._vectors.remove_ids(np.array(ids, np.int64))
            with self._database.transaction() as sql:
                scrub(sql)
        return len(ids)

    def _of_class(self, sql: Any, query: SightingsQuery, limit: int) -> list[int]:
        """Newest first. Without a thing, all within the place and time."""
        select = f"SELECT id FROM key_frames WHERE {_WITHIN} ORDER BY id DESC LIMIT :most"
        if query.thing:
            select = (
                "SELECT frame FROM things JOIN key_frames ON id = frame"
                f" WHERE label = :thing AND {_WITHIN} ORDER BY frame DESC LIMIT :most"
            )
        return [number for (number,) in sql.execute(select, query.model_dump() | {"most": limit})]

    def _like(self, sql: Any, query: SightingsQuery, vector: Array, limit: int) -> dict[int, float]:
        within = None
        if query.place or query.since or query.until:
            ids = self._of_class(sql, query.model_copy(update={"thing": ""}), -1)
            chosen = faiss.IDSelectorBatch(np.array(ids, np.int64))
            within = faiss.SearchParameters()
            within.sel = chosen
        products, found = self._vectors.search(_rounded(vector)[None], max(1, limit), params=within)
        pairs = zip(found[0].tolist(), (products[0] / SCALE**2).tolist(), strict=True)
        return {number: score for number, score in pairs if number >= 0 and score >= MATCHES}

    def close(self) -> None:
        self._database.close()


def _rounded(vector: Array) -> Array:
    return np.asarray(np.rint(vector * SCALE).clip(-127, 127), np.float32)


def _key_frame(sql: Any, number: int) -> KeyFrame:
    select = "SELECT last, place, pose FROM key_frames WHERE id = ?"
    stamp, place, pose = sql.execute(select, (number,)).fetchone()
    labels = [
        label for (label,) in sql.execute("SELECT label FROM things WHERE frame = ?", (number,))
    ]
    return KeyFrame(
        stamp=stamp, place=place, pose=pose and Pose.model_validate_json(pose), labels=labels
    )
