"""Writes a standard rosbag2 that survives the death of its recorder."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Final

from rosbags.rosbag2 import StoragePlugin, Writer, WriterError
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

from ceaa_agent.model.errors import BadInput, StorageError

METADATA_VERSION: Final = 8  # the newest that Humble reads


def check_new(path: Path) -> None:
    if path.exists() or path.is_symlink():
        raise BadInput(f"{path} exists already, and a bag is never overwritten.")
    if set("?#%") & set(str(path)):  # rosbags puts the path into a URI as it is
        raise BadInput(f"The path of a bag cannot hold ?, # or %: {path}")


class BagWriter:
    def __init__(self, path: Path, *, storage: str, definition: Callable[[str], str]) -> None:
        """`definition` gives the .msg text of a type's name."""
        check_new(path)
        self._path, self._definition = path, definition
        self._store = get_typestore(Stores.EMPTY)
        self._connections: dict[str, Any] = {}
        self._unflushed = False
        self.count = 0
        with self._explained():
            self._writer: Any = Writer(
                path, version=METADATA_VERSION, storage_plugin=StoragePlugin[storage.upper()]
            )
            self._writer.open()
            path.chmod(0o700)  # it holds what people said

    def __enter__(self) -> "BagWriter":
        return self

    def __exit__(self, *_error: object) -> None:
        with self._explained():
            self._writer.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error, WriterError) as error:
            raise StorageError(f"Cannot write the bag {self._path}: {error}") from error

    def add_topic(self, topic: str, type_name: str) -> None:
        if topic not in self._connections:
            self._register(type_name)
            with self._explained():
                connection = self._writer.add_connection(topic, type_name, typestore=self._store)
            self._connections[topic], self._unflushed = connection, True

    def _register(self, type_name: str) -> None:
        if type_name in self._store.fielddefs:
            return
        types: Any = get_types_from_msg(self._definition(type_name), type_name)
        for _, (_, detail) in types[type_name][1]:
            element = detail if isinstance(detail, str) else detail[0]
            nested = element if isinstance(element, str) else element[1]
            if isinstance(nested, str) and "/" in nested:
                self._register(nested)
        self._store.register(types)

    def write(self, topic: str, time_ns: int, data: bytes) -> None:
        with self._explained():
            self._writer.write(self._connections[topic], time_ns, data)
        self.count += 1
        self._unflushed = True

    def flush(self) -> None:
        """rosbags itself keeps everything back until it closes."""
        if not self._unflushed:
            return
        storage, self._unflushed = self._writer.storage, False
        with self._explained():
            if hasattr(storage, "conn"):
                storage.conn.commit()
            else:
                if storage.chunk.msgs:
                    storage.close_chunk()
                storage.bio.flush()
