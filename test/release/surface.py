"""Lists what programs can rely on, one promise a line, so that an addition changes no line.

That is what the user docs show. What passes between the nodes is no promise.
"""

import dataclasses
import inspect
import json
import re
import typing
from enum import Enum
from pathlib import Path

import click
from pydantic import BaseModel
from starlette.testclient import TestClient

import ceaa_agent
from ceaa_agent.cli.main import main
from ceaa_agent.gateway.access import Access
from ceaa_agent.gateway.app import build_app
from ceaa_agent.model import errors
from ceaa_agent.model.settings import SETTINGS, GatewaySettings
from ceaa_agent.ros.client import Client
from ceaa_agent.ros.topology import CORE_NODES, GraphOptions

ROOT = Path(ceaa_agent.__file__).parents[1]
# The first column of the tables in docs/interfaces.md, and the type in the second.
DOCUMENTED = re.findall(r"(?m)^\| (`.+?`) \| (.+?) \|", (ROOT / "docs/interfaces.md").read_text())
# These take or give the parts of the graph itself.
PLUMBING = {"advertise", "call", "listen", "listen_for_erasing", "model", "publish", "unready"}


def _shown(column):
    return {name for row in DOCUMENTED for name in re.findall(r"`([\w/]+)`", row[column])}


def interfaces():
    """A whole file is one line, since ROS takes any added field for another type."""
    files = {f.stem: f for kind in ("msg", "srv", "action") for f in (ROOT / kind).iterdir()}
    waiting, seen = {*_shown(1), "DriveTo"}, set()  # the last is the simulated robot's
    while waiting := (waiting & files.keys()) - seen:
        seen.add(name := waiting.pop())
        lines = [line.partition("#")[0].split() for line in files[name].read_text().splitlines()]
        waiting |= {words[0].removesuffix("[]") for words in lines if words}
        yield f"{files[name].name}: {'; '.join(' '.join(words) for words in lines if words)}"


def parameters():
    for node, settings in SETTINGS.items():
        for name, schema in settings.model_json_schema()["properties"].items():
            yield f"{node} {name}: {schema['type']} = {schema['default']!r}"
            yield from (f"{node} {name}: may be {choice}" for choice in schema.get("enum", ()))
    for option in dataclasses.fields(GraphOptions):
        yield f"launch {option.name} = {option.default!r}"


def commands(command=main, path="ceaa"):
    yield f"{path} requires {sorted(one.opts[0] for one in command.params if one.required)}"
    arguments = [one for one in command.params if isinstance(one, click.Argument)]
    for position, argument in enumerate(arguments):
        yield f"{path} argument {position}: nargs={argument.nargs}"
    for option in (one for one in command.params if isinstance(one, click.Option)):
        form = "flag" if option.is_flag else "repeated" if option.multiple else "value"
        for flag in option.opts + option.secondary_opts:
            yield f"{path} {flag}: {form}"
            if option.default and isinstance(option.default, str | int | float):
                yield f"{path} {flag} = {option.default!r}"
            yield from (f"{path} {flag}: may be {c}" for c in getattr(option.type, "choices", ()))
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from commands(command.get_command(context, name), f"{path} {name}")


def gateway():
    settings = GatewaySettings()
    app = build_app(None, Access(settings), settings)
    described = TestClient(app, "http://127.0.0.1").get("/openapi.json").json()

    def properties(content):
        for media in content.get("content", {}).values():
            schema = media.get("schema", {})
            if "$ref" in schema:
                schema = described["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
            yield from schema.get("properties", ())

    for path, methods in described["paths"].items():
        for method, operation in methods.items():
            route, given = f"{method.upper()} {path}", operation.get("parameters", ())
            yield f"{route} requires {sorted(one['name'] for one in given if one.get('required'))}"
            yield from (f"{route} takes {one['name']} in the {one['in']}" for one in given)
            for name in properties(operation.get("requestBody", {})):
                yield f"{route} takes {name} in the body"
            for code, response in operation["responses"].items():
                yield f"{route} answers {code}"
                if code != "default":
                    yield from (f"{route} answers with {name}" for name in properties(response))


def python():
    waiting = [Client, errors.BadInput, errors.Unavailable]
    seen = set()
    while waiting:
        kind = waiting.pop()
        waiting += typing.get_args(kind)
        if (
            isinstance(kind, type)
            and kind.__module__.startswith("ceaa_agent.")
            and kind not in seen
        ):
            seen.add(kind)
            yield from _members(kind, waiting)


def _members(kind, used):
    """Adds the types that the members take and return to `used`."""
    title = kind.__name__
    yield f"{title} is in {kind.__module__}"
    if issubclass(kind, Exception):
        yield from (f"{title} is a {base.__name__}" for base in kind.__mro__[1:-2])
    if issubclass(kind, Enum):
        yield from (f"{title}.{member.name} = {member.value!r}" for member in kind)
    if issubclass(kind, BaseModel):
        fields = kind.model_fields
        yield f"{title} requires {sorted(name for name in fields if fields[name].is_required())}"
        for name, field in fields.items():
            used.append(field.annotation)
            default = field.get_default(call_default_factory=True)
            shown = "" if field.is_required() else f" = {json.dumps(default, default=repr)}"
            yield f"{title}.{name}: {_type_name(field.annotation)}{shown}"
    own = (base for base in kind.__mro__ if base.__module__.startswith("ceaa_agent."))
    for name, member in (pair for base in own for pair in vars(base).items()):
        public = not name.startswith("_") or (kind is Client and name.endswith("__"))
        public &= not (kind is Client and name in PLUMBING)
        if public and isinstance(member, property):
            yield f"{title}.{name} is a property"
        elif public and inspect.isfunction(member):
            if kind is Client:  # what a value's own methods take is the nodes' business
                used += typing.get_type_hints(member).values()
            yield from _arguments(f"{title}.{name}", member)


def _arguments(title, function):
    given = list(inspect.signature(function).parameters.values())[1:]
    yield f"{title}() requires {[one.name for one in given if one.default is one.empty]}"
    for position, one in enumerate(given):
        yield f"{title}({one.name}{'' if one.default is one.empty else f'={one.default!r}'})"
        if one.kind is one.POSITIONAL_OR_KEYWORD:
            yield f"{title}({one.name}) is argument {position}"


def _type_name(annotation):
    return re.sub(r"<\w+ '|'>|\w+\.", "", str(annotation))


def endpoints(client):
    """What the nodes of a running graph publish, hear and serve, without the namespace."""
    node, space = client.node, client.node.get_namespace()
    queries = {
        "publishes": node.get_publisher_names_and_types_by_node,
        "hears": node.get_subscriber_names_and_types_by_node,
        "serves": node.get_service_names_and_types_by_node,
    }
    return {
        f"{verb} {name.removeprefix(space + '/')}: {kind}"
        for owner in CORE_NODES
        for verb, query in queries.items()
        for name, kinds in query(owner, space)
        for kind in kinds
        if name.removeprefix(space + "/").partition("/_action/")[0] in _shown(0)
        or kind.startswith("lifecycle_msgs/")
    }


PARTS = {part.__name__: part for part in (interfaces, parameters, commands, gateway, python)}
