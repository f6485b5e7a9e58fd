"""Keeps the vector of each example, and each fitted reader, in the cache directory."""

import contextlib
import hashlib
import os
import re
import zipfile
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from ceaa_agent.model.errors import StorageError
from ceaa_agent.model.language_model import Vectors
from ceaa_agent.model.paths import cache_dir
from ceaa_agent.model.sqlite import SmallDatabase

Progress = Callable[[str, int, int], None]  # what is being fitted, examples done, examples in all
Arrays = dict[str, np.ndarray]

BATCH = 4  # about one batch of the model, and a response that fits a socket's usual buffer
KEPT_FITS = 160
_PACKAGES = Path(__file__).parents[2]
_IMPORT = re.compile(r"from (ceaa_agent[\w.]*) import (.*)")
_MIGRATIONS = ["CREATE TABLE IF NOT EXISTS vectors (key TEXT PRIMARY KEY, vector BLOB NOT NULL)"]


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode(errors="replace")).hexdigest()[:32]


@cache
def source_digest(module: str) -> str:
    """Of a module's code, and that of all of ours which it imports, however indirectly."""
    sources: dict[str, str] = {}
    waiting = [module]
    while waiting:
        name = waiting.pop()
        path = _PACKAGES / f"{name.replace('.', '/')}.py"
        if name not in sources and path.is_file():
            sources[name] = path.read_text("utf-8")
            for package, names in _IMPORT.findall(sources[name]):
                waiting += [package, *(f"{package}.{one}" for one in names.split(", "))]
    return digest(sorted(sources.items()))


def cached_vectors(
    source: str,
    texts: Sequence[str],
    compute: Callable[[Sequence[str]], Vectors],
    progress: Callable[[int, int], None],
) -> Vectors:
    """`compute(texts)`, asking only for texts that `source` has not given before."""
    return np.array(cached_rows(source, texts, compute, progress), np.float32)


def cached_rows(
    source: str,
    texts: Sequence[str],
    compute: Callable[[Sequence[str]], Iterable[Vectors]],
    progress: Callable[[int, int], None],
) -> list[np.ndarray]:
    """The same for rows of any length. They come back flat, in half precision."""
    path = cache_dir() / "vectors" / f"{digest(source)}.sqlite3"
    try:
        database = SmallDatabase(path, _MIGRATIONS)
    except StorageError:  # only a cache: start it again
        path.unlink(missing_ok=True)
        database = SmallDatabase(path, _MIGRATIONS)
    with contextlib.closing(database):
        with database.transaction() as sql:
            query = "SELECT vector FROM vectors WHERE key = ?"
            rows = {text: sql.execute(query, (digest(text),)).fetchone() for text in texts}
        missing = [text for text, row in rows.items() if row is None]
        for start in range(0, len(missing), BATCH):
            batch = missing[start : start + BATCH]
            vectors = [row.clip(-65000, 65000).astype(np.float16) for row in compute(batch)]
            with database.transaction(durable=False) as sql:
                for text, vector in zip(batch, vectors, strict=True):
                    rows[text] = (vector.tobytes(),)
                    sql.execute("REPLACE INTO vectors VALUES (?, ?)", (digest(text), *rows[text]))
            progress(start + len(batch), len(missing))
    return [np.frombuffer(rows[text][0], np.float16) for text in texts]


def cached_fit(key: str, fit: Callable[[], Arrays], *, of_an_agent: bool = False) -> Arrays:
    """`key` stands for the data. A change to the code that fits is noticed here.

    Each correction makes new fits of an agent, which must not push out those of an untested model.
    """
    key = digest(key, source_digest(fit.__module__))
    path = cache_dir() / ("fitted/agents" if of_an_agent else "fitted") / f"{key}.npz"
    with contextlib.suppress(OSError, ValueError, EOFError, zipfile.BadZipFile):
        with np.load(path) as stored:
            arrays = dict(stored)
        path.touch()
        return arrays
    arrays = fit()
    with contextlib.suppress(OSError):  # a cache that cannot be written only costs time
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(f".{os.getpid()}.part")
        with partial.open("wb") as file:
            np.savez(file, **arrays)
        partial.replace(path)
        for stale in sorted(path.parent.glob("*.npz"), key=os.path.getmtime)[:-KEPT_FITS]:
            stale.unlink()
    return arrays
