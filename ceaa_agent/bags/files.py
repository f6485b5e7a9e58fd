"""Reads the raw messages of a rosbag2, from front to back, so that a cut-off one still reads.

The rosbags reader needs the metadata and the index, which a killed recorder never wrote.
"""

import io
import re
import shutil
import sqlite3
import struct
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import IO, NamedTuple

import lz4.frame
import zstandard

from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.files import read_yaml

MAX_BAG_BYTES = 8 << 30
MAX_MESSAGES = 500_000  # this limit and the next count only the topics that are read
MAX_MESSAGE_BYTES = 256 << 20
_SQLITE, _MCAP, _ZSTD = b"SQLite format 3\0", b"\x89MCAP0\r\n", b"\x28\xb5\x2f\xfd"
_FOOTER, _SCHEMA, _CHANNEL, _MESSAGE, _CHUNK = 2, 3, 4, 5, 6
_DAMAGE = (sqlite3.Error, struct.error, zstandard.ZstdError, EOFError, ValueError, RuntimeError)

Wanted = Callable[[str, str], bool]  # takes a topic and its type


class RawMessage(NamedTuple):
    time: float
    topic: str
    type: str
    data: bytes


def read_messages(path: Path, wanted: Wanted) -> tuple[list[RawMessage], list[str]]:
    """The wanted messages in order of time, and warnings about what is missing."""
    messages: list[RawMessage] = []
    warnings: list[str] = []
    size = 0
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
                for message in _read_file(file, wanted):
                    if message.data.startswith(_ZSTD):
                        message = message._replace(data=_unpack("zstd", message.data))
                    messages.append(message)
                    size += len(message.data)
                    if len(messages) > MAX_MESSAGES:
                        raise _too_large(path, f"{MAX_MESSAGES:,} messages of the agent")
                    if size > MAX_MESSAGE_BYTES:
                        raise _too_large(path, f"{MAX_MESSAGE_BYTES >> 20} MiB of agent messages")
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


def _read_file(path: Path, wanted: Wanted, *, unpacked: bool = False) -> Iterator[RawMessage]:
    with path.open("rb") as file:
        start = file.read(len(_SQLITE))
        if start == _SQLITE:
            yield from _read_sqlite(path, wanted)
        elif start.startswith(_MCAP):
            file.seek(len(_MCAP))
            yield from _McapScanner(wanted).scan(file)
        elif start.startswith(_ZSTD) and not unpacked:
            file.seek(0)
            source = zstandard.ZstdDecompressor().stream_reader(file)
            with tempfile.NamedTemporaryFile() as copy:
                while block := source.read(1 << 20):
                    if copy.write(block) and copy.tell() > MAX_BAG_BYTES:
                        raise _too_large(path, f"{MAX_BAG_BYTES >> 30} GiB")
                copy.flush()
                yield from _read_file(Path(copy.name), wanted, unpacked=True)
        elif _SQLITE.startswith(start) or _MCAP.startswith(start):
            raise EOFError("it ends in its header")
        else:
            raise BadInput(f"{path} is not a bag: it is neither SQLite nor MCAP.")


def _read_sqlite(path: Path, wanted: Wanted) -> Iterator[RawMessage]:
    with path.open("rb") as file:
        page_size, pages = struct.unpack(">16xH10xI", file.read(32))
    page_size = 65536 if page_size <= 1 else page_size
    whole_pages, rest = divmod(path.stat().st_size, page_size)
    if rest:  # SQLite would fill half a page with zeros, and give messages that nobody sent
        with tempfile.NamedTemporaryFile() as copy:
            shutil.copyfile(path, copy.name)
            copy.truncate(whole_pages * page_size)
            yield from _scan_sqlite(Path(copy.name), wanted)
    else:
        yield from _scan_sqlite(path, wanted)
    if whole_pages < pages:  # the scan passes if only the index was lost
        raise EOFError("it is shorter than its header says")


def _scan_sqlite(path: Path, wanted: Wanted) -> Iterator[RawMessage]:
    # Immutable writes nothing beside the bag, but would miss what a write-ahead log holds.
    mode = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?{mode}", uri=True)) as sql:
        sql.execute("PRAGMA writable_schema=ON")  # opens a file shorter than its header says
        rows = sql.execute("SELECT id, name, type FROM topics").fetchall()
        topics = {int(key): (name, kind) for key, name, kind in rows if wanted(name, kind)}
        query = "SELECT topic_id, timestamp, data FROM messages NOT INDEXED WHERE topic_id IN "
        for key, time_ns, data in sql.execute(f"{query} ({','.join(map(str, topics))})"):
            if not isinstance(data, bytes) or not isinstance(time_ns, int):
                raise ValueError("a row is not a message")
            yield RawMessage(time_ns / 1e9, *topics[key], data)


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
    """Follows https://mcap.dev/spec."""

    def __init__(self, wanted: Wanted) -> None:
        self._wanted = wanted
        self._types: dict[int, str] = {}
        self._channels: dict[int, tuple[str, str]] = {}

    def scan(self, source: IO[bytes], *, in_chunk: bool = False) -> Iterator[RawMessage]:
        while head := source.read(9):
            code, length = struct.unpack("<BQ", head)
            if code == _FOOTER:
                return
            if not code:
                raise ValueError("a record has no type")
            record = source.read(min(length, MAX_MESSAGE_BYTES))
            if code == _CHUNK and not in_chunk:  # half a chunk still holds whole messages
                compression, end = _string(record, 28)
                inner = io.BytesIO(_unpack(compression, record[end + 8 :]))
                yield from self.scan(inner, in_chunk=True)
            if len(record) < length:
                raise EOFError("it ends within a record")
            if code == _SCHEMA:
                self._types[struct.unpack_from("<H", record)[0]] = _string(record, 2)[0]
            elif code == _CHANNEL:
                key, schema = struct.unpack_from("<HH", record)
                channel = _string(record, 4)[0], self._types.get(schema, "")
                if self._wanted(*channel):
                    self._channels[key] = channel
            elif code == _MESSAGE:
                key, _, time_ns = struct.unpack_from("<HIQ", record)
                if key in self._channels:
                    yield RawMessage(time_ns / 1e9, *self._channels[key], record[22:])
        if not in_chunk:
            raise EOFError("it has no footer")
