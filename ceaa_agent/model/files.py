"""Reads the files that users write, however they were saved, within stated limits."""

import csv
import io
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from ceaa_agent.model.errors import BadInput

MEGABYTE = 1 << 20
MAX_YAML_BYTES = 2 * MEGABYTE
MAX_DATA_BYTES = 64 * MEGABYTE
MAX_DEPTH = 32
MAX_YAML_NODES = 200_000
# With the rarer code pages among them, short Western text would be taken for one of those.
DETECTED = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("gb18030", "big5", "cp949", "cp932", "euc-jp", "koi8-r"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256"),
)

M = TypeVar("M", bound=BaseModel)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from error
    return within_limit(path, data, limit)


def within_limit(path: Path, data: bytes, limit: int) -> bytes:
    if len(data) > limit:
        raise BadInput(f"{path}: larger than the limit of {limit // MEGABYTE} MB")
    return data


def read_text(path: Path, limit: int = MAX_DATA_BYTES, *, encoding: str = "") -> str:
    return decoded(path, read_bytes(path, limit), encoding=encoding)


def decoded(path: Path, data: bytes, *, encoding: str = "") -> str:
    """Without an `encoding`, it is detected."""
    advice = "save it as UTF-8, or name its encoding with --encoding"
    try:
        text = data.decode(encoding or _encoding_of(data))
    except UnicodeError as error:
        kind = f"{encoding} text" if encoding else "a text file"
        raise BadInput(f"{path}: not {kind}; {advice}") from error
    except LookupError as error:
        raise BadInput(f"{encoding!r} is not the name of a text encoding.") from error
    if "\0" in text:
        raise BadInput(f"{path}: not a text file; {advice}")
    return re.sub(r"\r\n?", "\n", text).removeprefix("\ufeff").removesuffix("\x1a")


def _encoding_of(data: bytes) -> str:
    import chardet  # here, since it takes 25 MB in a process that may read no file

    found = chardet.detect(
        data,
        include_encodings=DETECTED,
        max_bytes=len(data) + 1,
        prefer_superset=True,
    )
    # It names none for what opens like a binary format, as "BMW parts" does.
    return found["encoding"] or "utf-8"


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Leaves yes, off, 7:30, 007 and dates as text, and refuses a key that stands twice."""

    yaml_implicit_resolvers: dict[str, list[Any]] = {}

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if isinstance(key.value, str):
                if key.value in seen:
                    problem = f"the key {key.value!r} stands twice"
                    raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


for _tag, _pattern, _first in (
    ("bool", "(?i:true|false)", "tTfF"),
    ("int", "-?(0|[1-9][0-9]{0,17})", "-0123456789"),
    ("float", r"-?[0-9]+\.[0-9]+", "-0123456789"),
    ("null", "~|null|Null|NULL|", ["~", "n", "N", ""]),
    ("merge", "<<", "<"),
):
    _Loader.add_implicit_resolver(
        f"tag:yaml.org,2002:{_tag}", re.compile(f"^(?:{_pattern})$"), list(_first)
    )


def read_yaml(path: Path, *, encoding: str = "") -> Any:
    text = read_text(path, MAX_YAML_BYTES, encoding=encoding)
    text = text.replace("\xa0", " ")  # as pasted from a web page
    try:
        _check_yaml_size(path, text)
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f" line {error.problem_mark.line + 1}:" if error.problem_mark else ""
        hint = "; indent with spaces, not tabs" if re.search(r"(?m)^ *\t", text) else ""
        raise BadInput(f"{path}:{line} {error.problem}{hint}") from error
    except (yaml.YAMLError, ValueError) as error:
        raise BadInput(f"{path}: {error}") from error


def _check_yaml_size(path: Path, text: str) -> None:
    """Counts what aliases would expand to, before anything is built."""
    count = 0
    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, _Loader):
        count += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, count))
            sizes[event.anchor] = MAX_YAML_NODES  # an alias inside its own anchor has no end
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor] = count - start
        if len(opened) > MAX_DEPTH:
            raise BadInput(f"{path}: nested deeper than the limit of {MAX_DEPTH}")
        if count > MAX_YAML_NODES:
            raise BadInput(f"{path}: more than the limit of {MAX_YAML_NODES:,} values")


def parse_json(text: str) -> Any:
    depth = 0
    for token in re.finditer(r'"(?:[^"\\]|\\.)*"?|[\[\]{}]', text, re.DOTALL):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > MAX_DEPTH:
            raise BadInput(f"nested deeper than the limit of {MAX_DEPTH}")
    try:
        return json.loads(text.lstrip("\ufeff"))
    except ValueError as error:
        raise BadInput(f"not JSON: {error}") from error


def read_json(path: Path, *, encoding: str = "") -> Any:
    text = read_text(path, encoding=encoding)
    try:
        return parse_json(text)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from error


def read_json_lines(path: Path, *, encoding: str = "") -> Iterator[tuple[str, Any]]:
    """Each value, after the words that locate it in an error."""
    for number, line in enumerate(read_text(path, encoding=encoding).split("\n"), 1):
        if line.strip():
            where = f"{path}: line {number}"
            try:
                yield where, parse_json(line)
            except BadInput as error:
                raise BadInput(f"{where}: {error}") from error


def read_table(
    path: Path, columns: Mapping[str, Sequence[str]], *, encoding: str = ""
) -> list[dict[str, str]]:
    """Rows of a CSV, whatever its delimiter. Each column is found under any of its names."""
    text = read_text(path, encoding=encoding)
    for delimiter in ",;\t|":
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        try:
            rows = [(reader.line_num, [cell.strip() for cell in row]) for row in reader]
        except csv.Error:
            continue
        for position, (_, header) in enumerate(rows[:20]):
            names = [re.sub(r"[\s-]+", "_", cell.casefold()) for cell in header]
            found = {
                column: next((names.index(alias) for alias in aliases if alias in names), -1)
                for column, aliases in columns.items()
            }
            if -1 not in found.values():
                body = [(n, row) for n, row in rows[position + 1 :] if any(row) and row != header]
                return [_cells(path, n, row, found, len(header)) for n, row in body]
    wanted = " and ".join(aliases[0] for aliases in columns.values())
    raise BadInput(f"{path}: found no header with the columns {wanted}")


def _cells(
    path: Path, line: int, row: list[str], found: dict[str, int], width: int
) -> dict[str, str]:
    if any(row[width:]):
        raise BadInput(f"{path}: line {line} has more cells than the header; put text in quotes")
    if len(row) <= max(found.values()):
        raise BadInput(f"{path}: line {line} has too few cells")
    return {"line": str(line)} | {column: row[index] for column, index in found.items()}


def validate(model: type[M], data: Any, where: object) -> M:
    """Checks `data`; an error names the source, the key and the cause."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise BadInput(f"{where}: {describe(error)}") from error


def describe(error: ValidationError) -> str:
    def one(problem: Any) -> str:
        key = ".".join(str(part) for part in problem["loc"])
        cause = {
            "extra_forbidden": "unknown key",
            "missing": "required",
            "model_type": "must be a mapping of keys to values",
        }.get(problem["type"], problem["msg"].removeprefix("Value error, "))
        return f"{key}: {cause}" if key else cause

    return "; ".join(one(problem) for problem in error.errors()[:8])
