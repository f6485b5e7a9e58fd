"""Documents: their limits, and how their passages show among the memories."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import filetype

from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.files import MEGABYTE, decoded, read_bytes, within_limit
from ceaa_agent.model.memory import Memory, MemoryType

MAX_DOCUMENT_CHARACTERS = 500_000
MAX_DOCUMENT_BYTES = 50 * MEGABYTE  # with its pictures
SNIFFED_BYTES = 8192
MAX_KNOWLEDGE_FILES = 200
MAX_KNOWLEDGE_CHARACTERS = 2_000_000
HEADING_JOINT = " > "


def check_size(name: object, text: str) -> None:
    if len(text) > MAX_DOCUMENT_CHARACTERS:
        raise BadInput(f"{name} is over the limit of {MAX_DOCUMENT_CHARACTERS:,} characters.")


def read_document(path: Path, *, encoding: str = "") -> str:
    """As Markdown. The file's first bytes say what it is, and for HTML so does its name."""
    data = read_bytes(path, MAX_DOCUMENT_BYTES)
    kind = _kind_of(data, path)
    if kind in ("pdf", "docx", "html"):
        text = _converted(path, kind, data, encoding)
    elif kind:
        raise BadInput(
            f"{path}: {kind.upper()} is not read; save it as PDF, DOCX, HTML, Markdown or text"
        )
    else:
        text = decoded(path, within_limit(path, data, 2 * MEGABYTE), encoding=encoding)
    check_size(path, text)
    return text


def _kind_of(data: bytes, path: Path) -> str:
    """Empty for plain text."""
    found = filetype.guess_extension(data)
    # A few formats open with letters that a text may open with too, as "BMW parts" does.
    if found in ("pdf", "rtf", "ps") or (found and b"\0" in data[:SNIFFED_BYTES]):
        return "docx" if found == "zip" and path.suffix.lower() == ".docx" else str(found)
    is_html = data.lstrip(b"\xef\xbb\xbf \t\r\n").lower().startswith((b"<!doctype html", b"<html"))
    return "html" if is_html or path.suffix.lower() in (".html", ".htm", ".xhtml") else ""


def _converted(path: Path, kind: str, data: bytes, encoding: str) -> str:
    from ceaa_agent.model import markup

    if kind == "html":
        html = decoded(path, within_limit(path, data, 4 * MEGABYTE), encoding=encoding)
    try:
        if kind == "html":
            return markup.from_html(html)
        return markup.from_pdf(data) if kind == "pdf" else markup.from_docx(data)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from error
    except Exception as error:  # the libraries raise whatever a broken file leads them to
        raise BadInput(f"{path}: this {kind.upper()} file is damaged ({error})") from error


def read_knowledge(path: Path) -> str:
    """Read again only once the file has changed, since converting a PDF takes seconds."""
    return _read_as_of(path, file_state(path))


@lru_cache(MAX_KNOWLEDGE_FILES)
def _read_as_of(path: Path, _state: object) -> str:
    return read_document(path)


def file_state(path: Path) -> object:
    """It differs once the file has changed."""
    try:
        status = path.stat()
    except OSError as error:
        return error.errno
    return status.st_ino, status.st_size, status.st_ctime_ns


def check_knowledge(paths: Sequence[Path]) -> None:
    """Raises BadInput unless every file reads."""
    total = 0
    for path in paths:
        total += len(read_knowledge(path))
        if total > MAX_KNOWLEDGE_CHARACTERS:
            limit = f"{MAX_KNOWLEDGE_CHARACTERS:,} characters"
            raise BadInput(f"{path}: with this file, knowledge is over its limit of {limit}")


def is_passage(memory: Memory) -> bool:
    """An asset that a backend returned is a resource too, but in nobody's words."""
    return memory.type is MemoryType.RESOURCE and bool(memory.words)


def is_knowledge(memory: Memory) -> bool:
    return is_passage(memory) and not memory.user


def heading_of(memory: Memory) -> str:
    """Of a passage that memory gave out, with the headings above it."""
    return memory.extras.get("context", "") if is_passage(memory) else ""


def nearest_heading(headings: str) -> str:
    return headings.rpartition(HEADING_JOINT)[2]


def with_heading(memory: Memory) -> str:
    """For a model to read."""
    return ": ".join(filter(None, (heading_of(memory), memory.text)))
