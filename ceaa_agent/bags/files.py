"""Reads the raw messages of a rosbag2, from front to back, so that a cut-off one still reads.

The rosbags reader needs the metadata and the index, which a killed recorder never wrote.
"""

import io
import os
import re
import sqlite3
import struct
import tempfile
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import lru_cache, partial
from pathlib import Path
from typing import IO, NamedTuple, TypeVar

import lz4.frame
import zstandard

from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.files import read_yaml

MAX_BAG_BYTES = 256 << 30
MAX_COPY_BYTES = 8 << 30  # of a part that must be unpacked or mended in a temporary file
MAX_MESSAGES = 500_000  # this limit and the next count only the topics that are read
MAX_MESSAGE_BYTES = 256 << 20
_SQLITE, _MCAP, _ZSTD = b"SQLite format 3\0", b"\x89MCAP0\r\n", b"\x28\xb5\x2f\xfd"
_FOOTER, _SCHEMA, _CHANNEL, _MESSAGE, _CHUNK = 2, 3, 4, 5, 6
_MESSAGE_HEAD = struct.Struct("<HIQQ")
_CHUNK_HEAD_BYTES = 128  # reaches past the name of its compression
_DAMAGE = (sqlite3.Error, struct.error, zstandard.ZstdError, EOFError, ValueError, RuntimeError)

Wanted = Callable[[str, str], bool]  # takes a topic and its type


class RawMessage(NamedTuple):
    time: float
    topic: str
    type: str
    data: bytes


class StoredMessage(NamedTuple):
    """Its data stays in the bag until it is read."""

    time: float
    topic: str
    type: str
    load: Callable[[], bytes]

    def read(self) -> bytes:
        try:
            return _unpacked(self.load())
        except (*_DAMAGE, OSError) as error:
            raise BadInput(f"A message on {self.topic} is damaged ({error}).") from error


Message = TypeVar("Message", RawMessage, StoredMessage)


def read_messages(path: Path, wanted: Wanted) -> tuple[list[RawMessage], list[str]]:
    """The wanted messages in order of time, and warnings about what is missing."""
    size = 0

    def read_part(file: Path) -> Iterator[RawMessage]:
        nonlocal size
        with ExitStack() as opened:
            for time, topic, kind, load in _scan_file(file, wanted, opened):
                data = _unpacked(load())
                size += len(data)
                if size > MAX_MESSAGE_BYTES:
                    raise _too_large(path, f"{MAX_MESSAGE_BYTES >> 20} MiB of agent messages")
                yield RawMessage(time, topic, kind, data)

    return _gather(path, read_part)


@contextmanager
def stored_messages(path: Path, wanted: Wanted) -> Iterator[list[StoredMessage]]:
    """In order of time, for topics that are too large for memory. `read_messages` has warned."""
    with ExitStack() as opened:
        yield _gather(path, lambda file: _scan_file(file, wanted, opened))[0]


def _gather(
    path: Path, read_part: Callable[[Path], Iterator[Message]]
) -> tuple[list[Message], list[str]]:
    messages: list[Message] = []
    warnings: list[str] = []
    try:
        files = _storage_files(path)
        if path.is_dir() and not (path / "metadata.yaml").is_file():
            warnings.append(f"{path} has no metadata.yaml, so the recording may be cut off.")
        elif path.is_dir():
            for name in _listed_parts(path / "metadata.yaml"):
                if not (path / name).is_file():
                    warnings.append(f"{path} is cut off: it lacks its part {name}.")
        for file in files:
            try:
                for message in read_part(file):
                    messages.append(message)
                    if len(messages) > MAX_MESSAGES:
                        raise _too_large(path, f"{MAX_MESSAGES:,} messages of the agent")
            except _DAMAGE as error:
                warnings.append(f"{file} is cut off or damaged ({error}); using what it holds.")
    except OSError as error:
        raise BadInput(f"Cannot read the bag {path}: {error.strerror}.") from error
    return sorted(messages, key=lambda message: message.time), warnings


def _listed_parts(metadata: Path) -> list[str]:
    try:
        listed = read_yaml(metadata)["rosbag2_bagfile_information"]["relative_file_paths"]
        return [Path(name).name for name in listed]
    except (BadInput, LookupError, TypeError):  # the parts themselves say all that is needed
        return []


def _too_large(path: Path, limit: str) -> BadInput:
    return BadInput(f"{path} is over the limit of {limit}. Split it, or record fewer topics.")


def _storage_files(path: Path) -> list[Path]:
    files = [path]
    if path.is_dir():
        files = [f for f in path.iterdir() if re.search(r"\.(db3|mcap)(\.zstd)?$", f.name)]
    if not files or not all(file.is_file() for file in files):
        raise BadInput(f"{path} is not a bag: give a rosbag2 folder, or a .db3 or .mcap file.")
    if sum(file.stat().st_size for file in files) > MAX_BAG_BYTES:
        raise _too_large(path, f"{MAX_BAG_BYTES >> 30} GiB")
    return sorted(files)


def _scan_file(
    path: Path, wanted: Wanted, opened: ExitStack, *, unpacked: bool = False
) -> Iterator[StoredMessage]:
    """The messages can be loaded until `opened` is closed."""
    file = opened.enter_context(path.open("rb"))
    start = file.read(len(_SQLITE))
    if start == _SQLITE:
        yield from _read_sqlite(path, wanted, opened)
    elif start.startswith(_MCAP):
        yield from _McapScanner(file, wanted).scan()
    elif start.startswith(_ZSTD) and not unpacked:
        file.seek(0)
        copy = _copy(path, zstandard.ZstdDecompressor().stream_reader(file), opened)
        yield from _scan_file(copy, wanted, opened, unpacked=True)
    elif _SQLITE.startswith(start) or _MCAP.startswith(start):
        raise EOFError("it ends in its header")
    else:
        raise BadInput(f"{path} is not a bag: it is neither SQLite nor MCAP.")


def _copy(path: Path, content: IO[bytes], opened: ExitStack) -> Path:
    copy = Path(opened.enter_context(tempfile.TemporaryDirectory()), path.name)
    with copy.open("wb") as file:
        while block := content.read(1 << 20):
            if file.write(block) and file.tell() > MAX_COPY_BYTES:
                limit = f"{MAX_COPY_BYTES >> 30} GiB for a compressed or cut-off part"
                raise _too_large(path, limit)
    return copy


def _read_sqlite(path: Path, wanted: Wanted, opened: ExitStack) -> Iterator[StoredMessage]:
    with path.open("rb") as file:
        page_size, pages = struct.unpack(">16xH10xI", file.read(32))
        page_size = 65536 if page_size <= 1 else page_size
        whole_pages, rest = divmod(path.stat().st_size, page_size)
        if rest:  # SQLite would fill half a page with zeros, and give messages that nobody sent
            file.seek(0)
            path = _copy(path, file, opened)
            os.truncate(path, whole_pages * page_size)
    yield from _scan_sqlite(path, wanted, opened)
    if whole_pages < pages:  # the scan passes if only the index was lost
        raise EOFError("it is shorter than its header says")


def _scan_sqlite(path: Path, wanted: Wanted, opened: ExitStack) -> Iterator[StoredMessage]:
    # Immutable writes nothing beside the bag, but would miss what a write-ahead log holds.
    mode = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    uri = f"{path.absolute().as_uri()}?{mode}"
    sql = opened.enter_context(closing(sqlite3.connect(uri, uri=True)))
    sql.execute("PRAGMA writable_schema=ON")  # opens a file shorter than its header says

    def load(row: int) -> bytes:
        found = sql.execute("SELECT data FROM messages WHERE rowid = ?", [row]).fetchone()
        if not (found and isinstance(found[0], bytes)):
            raise ValueError("a row is not a message")
        return found[0]

    rows = sql.execute("SELECT id, name, type FROM topics").fetchall()
    topics = {int(key): (name, kind) for key, name, kind in rows if wanted(name, kind)}
    query = "SELECT rowid, topic_id, timestamp FROM messages NOT INDEXED WHERE topic_id IN "
    for row, key, time_ns in sql.execute(f"{query} ({','.join(map(str, topics))})"):
        if not isinstance(time_ns, int):
            raise ValueError("a row is not a message")
        yield StoredMessage(time_ns / 1e9, *topics[key], partial(load, row))


def _unpacked(message: bytes) -> bytes:
    return _unpack("zstd", message) if message.startswith(_ZSTD) else message


def _unpack(compression: str, data: bytes) -> bytes:
    if compression == "zstd":
        data = zstandard.ZstdDecompressor().stream_reader(data).read(MAX_MESSAGE_BYTES + 1)
    elif compression == "lz4":
        data = lz4.frame.LZ4FrameDecompressor().decompress(data, MAX_MESSAGE_BYTES + 1)
    elif compression:
        raise BadInput(f"The bag uses the unknown compression {compression!r}.")
    return data


def _string(record: bytes, offset: int) -> tuple[str, int]:
    end = offset + 4 + struct.unpack_from("<I", record, offset)[0]
    return record[offset + 4 : end].decode(), end


class _McapScanner:
    """Follows https://mcap.dev/spec. It seeks past the data of each message."""

    def __init__(self, file: IO[bytes], wanted: Wanted) -> None:
        self._file, self._wanted = file, wanted
        self._types: dict[int, str] = {}
        self._channels: dict[int, tuple[str, str]] = {}
        self._chunk = lru_cache(maxsize=1)(self._unpack_chunk)

    def scan(self) -> Iterator[StoredMessage]:
        if not (yield from self._scan(self._file, len(_MCAP), self._read_file)):
            raise EOFError("it has no footer")

    def _read_file(self, start: int, end: int) -> bytes:
        return os.pread(self._file.fileno(), min(end - start, MAX_MESSAGE_BYTES + 1), start)

    def _unpack_chunk(self, compression: str, start: int, end: int) -> bytes:
        return _unpack(compression, self._read_file(start, end))

    def _read_chunk(self, chunk: tuple[str, int, int], start: int, end: int) -> bytes:
        return self._chunk(*chunk)[start:end]

    def _scan(
        self, source: IO[bytes], offset: int, read: Callable[[int, int], bytes]
    ) -> Generator[StoredMessage, None, bool]:
        """Returns whether it came to a footer. `read` gives a range of the source, also later."""
        size = source.seek(0, io.SEEK_END)
        while offset < size:
            source.seek(offset)
            code, length = struct.unpack("<BQ", source.read(9))
            start, offset = offset + 9, offset + 9 + length
            if code == _FOOTER:
                return True
            if not code:
                raise ValueError("a record has no type")
            if code == _CHUNK and source is self._file:  # half a chunk still holds whole messages
                compression, end = _string(source.read(_CHUNK_HEAD_BYTES), 28)
                if not compression:  # its records follow as they are
                    offset = start + end + 8
                    continue
                chunk = compression, start + end + 8, min(offset, size)
                inner = io.BytesIO(self._chunk(*chunk))
                yield from self._scan(inner, 0, partial(self._read_chunk, chunk))
            if offset > size:
                raise EOFError("it ends within a record")
            if code in (_SCHEMA, _CHANNEL):
                self._define(code, read(start, offset))
            elif code == _MESSAGE:
                head = source.read(min(length, _MESSAGE_HEAD.size))
                key, _, time_ns, _ = _MESSAGE_HEAD.unpack(head)
                if key in self._channels:
                    load = partial(read, start + len(head), offset)
                    yield StoredMessage(time_ns / 1e9, *self._channels[key], load)
        return False

    def _define(self, code: int, record: bytes) -> None:
        if code == _SCHEMA:
            self._types[struct.unpack_from("<H", record)[0]] = _string(record, 2)[0]
            return
        key, schema = struct.unpack_from("<HH", record)
        channel = _string(record, 4)[0], self._types.get(schema, "")
        if self._wanted(*channel):
            self._channels[key] = channel
