"""JSON Lines in and out, and the commands `ceaa route`, `ceaa understand` and `ceaa observe`."""

import json
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import click
from pydantic import BaseModel, ConfigDict

from ceaa_agent.cli.options import as_json, connect, running_graph
from ceaa_agent.language.words import clean
from ceaa_agent.model.errors import BadInput, Busy, CeaaError, Unavailable
from ceaa_agent.model.files import MEGABYTE, parse_json, validate
from ceaa_agent.model.sight import MAX_PICTURE_BYTES
from ceaa_agent.model.turn import RouteAnswer, Status
from ceaa_agent.model.understanding import UnderstandAnswer
from ceaa_agent.model.values import Level
from ceaa_agent.model.world import Observation
from ceaa_agent.ros.topology import GraphOptions

MAX_LINE_BYTES = 4 * MEGABYTE
Line = dict[str, Any]


class _Text(BaseModel):
    model_config = ConfigDict(strict=True)

    text: str


class _UsersText(_Text):
    user: str


class _Pictured(BaseModel):
    image: str


def content_of(file: str, what: str, limit: int) -> bytes:
    """Of a file past the limit, just enough to be refused."""
    try:
        if (path := Path(file).expanduser()).exists() and not path.is_file():
            raise BadInput(f"The {what} {path} is not a file.")
        with path.open("rb") as opened:
            return opened.read(limit + 1)
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", error)
        raise BadInput(f"Cannot read the {what} {file}: {cause}.") from error


def picture_in(line: Line) -> bytes:
    return content_of(validate(_Pictured, line, "The line").image, "picture", MAX_PICTURE_BYTES)


def status_of(error: CeaaError) -> Status:
    statuses = {BadInput: Status.REJECTED, Busy: Status.BUSY, Unavailable: Status.UNAVAILABLE}
    return statuses.get(type(error), Status.FAILED)


def _input_lines() -> Iterator[bytes]:
    """An over-long line is cut, and the rest of it is skipped."""
    while line := sys.stdin.buffer.readline(MAX_LINE_BYTES):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(MAX_LINE_BYTES)
        yield line


def _object(line: bytes) -> Line:
    if len(line) >= MAX_LINE_BYTES:
        raise BadInput(f"The line is too long: the limit is {MAX_LINE_BYTES // MEGABYTE} MB.")
    try:
        given = parse_json(line.decode())
    except UnicodeDecodeError as error:
        raise BadInput("The line is not UTF-8.") from error
    except BadInput as error:
        raise BadInput(f"The line is {error}." if line.strip() else "The line is empty.") from error
    if not isinstance(given, dict):
        raise BadInput("The line is not a JSON object.")
    return {
        key.lower(): clean(value) if isinstance(value, str) else value
        for key, value in given.items()
        if value is not None
    }


def answer_lines(answer: Callable[[Line], Line], refuse: Callable[[CeaaError], Line]) -> None:
    """Writes one flushed line for each line read, also for a bad one."""
    for line in _input_lines():
        try:
            result = answer(_object(line))
        except CeaaError as error:
            result = refuse(error)
        sys.stdout.buffer.write(clean(json.dumps(result, ensure_ascii=False)).encode() + b"\n")
        sys.stdout.buffer.flush()


def _problem(error: CeaaError) -> Line:
    return {"status": status_of(error).value, "error": str(error)}


@click.command()
@click.argument("texts", nargs=-1)
@click.option("--method", default="cascade", help="cascade, encoder, slm, keywords or json.")
@as_json
@running_graph
def route(options: GraphOptions, texts: tuple[str, ...], method: str, as_json: bool) -> None:
    """Name the service for each text, or each line of input. Nothing is stored or dispatched."""
    with connect(options) as client:

        def answer(line: Line) -> Line:
            found = client.route(validate(_Text, line, "The line").text, method=method)
            return found.model_dump(exclude={"extras"}) | {"status": Status.OK.value}

        _answer_texts(texts, answer, RouteAnswer().model_dump(exclude={"extras"}), as_json=as_json)


@click.command()
@click.argument("texts", nargs=-1)
@click.option("--user", default="default", help="Whose blackboard names are matched.")
@as_json
@running_graph
def understand(options: GraphOptions, texts: tuple[str, ...], user: str, as_json: bool) -> None:
    """As route, with the steps, values and confidence. Nothing is stored or dispatched."""
    with connect(options) as client:

        def answer(line: Line) -> Line:
            said = validate(_UsersText, {"user": user} | line, "The line")
            found = client.understand(said.text, user=said.user)
            return found.to_json() | {"status": Status.OK.value}

        _answer_texts(texts, answer, UnderstandAnswer().to_json(), as_json=as_json)


def _answer_texts(
    texts: tuple[str, ...], answer: Callable[[Line], Line], blank: Line, *, as_json: bool
) -> None:
    if as_json and not texts:
        answer_lines(answer, lambda error: blank | _problem(error))
        return
    for text in texts or filter(str.strip, sys.stdin):
        found = answer({"text": clean(text)})
        click.echo(json.dumps(found) if as_json else _readable(found))


def _readable(found: Line) -> str:
    name = found["route"] or f"no service: {found['label']}"
    lines = ["{0}  ({confidence:.0%} by {decided_by}, {latency_ms:.0f} ms)".format(name, **found)]
    for number, step in enumerate(found.get("steps", ()), 1):
        lines.append(f"  {number}. {step['route']}  ({step['confidence']:.0%})")
        if step["when"]:
            lines.append(f"     {step['when']}")
        for slot, value in step["slots"].items():
            unsure = "  (unsure)" if step["levels"][slot] != Level.HIGH else ""
            note = f"  ({step['notes'][slot]})" if slot in step["notes"] else ""
            lines.append(f"     {slot}: {value}{note}{unsure}")
        lines += [
            f"     {n}: {note}" for n, note in step["notes"].items() if n not in step["slots"]
        ]
    reasons = [*found.get("doubts", ()), found.get("refusal")]
    return "\n".join([*lines, *(f"  {reason}" for reason in reasons if reason)])


@click.command()
@click.argument("entity", required=False)
@click.argument("type_", metavar="[TYPE]", required=False)
@click.argument("attributes", metavar="[KEY=VALUE]...", nargs=-1)
@click.option("--user", default="", help="The only user who may see it.")
@click.option("--ttl-s", default=0.0, help="Its lifetime in seconds.")
@as_json
@running_graph
def observe(
    options: GraphOptions,
    entity: str | None,
    type_: str | None,
    attributes: tuple[str, ...],
    user: str,
    ttl_s: float,
    as_json: bool,
) -> None:
    """Put an observation on the blackboard or, with no arguments, list what is on it."""
    if stray := [pair for pair in attributes if "=" not in pair]:
        raise BadInput(f"Write the attribute {stray[0]!r} as KEY=VALUE.")
    with connect(options) as client:

        def answer(line: Line) -> Line:
            if "image" in line:
                if "entity" in line:
                    raise BadInput("The line has both an entity and an image.")
                client.observe_frame(picture_in(line))
                return {"status": Status.OK.value}
            seen = validate(Observation, {"user": user} | line, "The observation")
            warning = client.observe(seen)
            return {"status": Status.OK.value} | ({"warning": warning} if warning else {})

        if entity:
            pairs = dict(pair.split("=", 1) for pair in attributes)
            done = answer(
                {"entity": entity, "type": type_ or "", "attributes": pairs, "ttl_s": ttl_s}
            )
            click.echo(json.dumps(done) if as_json else done["status"])
        elif as_json:
            answer_lines(answer, _problem)
        else:
            for seen in client.blackboard(user=user):
                values = " ".join(f"{key}={value}" for key, value in seen.attributes.items())
                click.echo(f"{seen.entity} ({seen.type}) {values}".strip())
