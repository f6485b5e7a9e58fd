"""`ceaa examples`."""

import contextlib
import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

import click

from ceaa_agent.cli import options as shared
from ceaa_agent.cli.agent_text import save, with_examples_of
from ceaa_agent.cli.files import file_encoding
from ceaa_agent.cli.memory import Manage, every_page, memory_command
from ceaa_agent.model.agent import Agent, load_agent
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.files import read_text
from ceaa_agent.model.memory import Memory, Operation
from ceaa_agent.model.teaching import Taught, with_corrections
from ceaa_agent.ros.topology import GraphOptions


@click.group()
def examples() -> None:
    """List, accept and remove what was taught, or write it into the agent file."""


@memory_command(examples, "list")
def _list(manage: Manage) -> Iterator[Memory]:
    """List the taught sentences of all users, each with its route."""
    return every_page(manage, Operation.EXAMPLES)


@memory_command(examples, "remove")
@click.argument("example_id")
def _remove(manage: Manage, example_id: str) -> str:
    """Remove a taught sentence. The router is fitted again without it."""
    found = next((one for one in _all(manage) if one.id == example_id), None)
    if found is None:
        raise BadInput(f"There is no example {example_id!r}.")
    manage(Operation.FORGET, user=found.user, memory_id=found.id)
    return "Removed."


@examples.command()
@click.argument("example_id")
@shared.as_json
@shared.running_graph
def accept(options: GraphOptions, example_id: str, as_json: bool) -> None:
    """Make a sentence that one user taught by speech a correction, which holds for all."""
    with shared.connect(options) as client:
        spoken = (one for one in client.corrections() if one.id == example_id and not one.example)
        if (found := next(spoken, None)) is None:
            raise BadInput(f"No sentence {example_id!r} waits for review.")
        taught = client.correct(
            found.text, **found.model_dump(include={"route", "user", "turn_id"})
        )
        show_changes("Accepted.", taught, as_json=as_json)


def _all(manage: Manage) -> list[Memory]:
    return list(every_page(manage, Operation.EXAMPLES))


@examples.command()
@file_encoding
@shared.as_json
@shared.running_graph
def write(options: GraphOptions, encoding: str, as_json: bool) -> None:
    """Move the corrections into the running agent's file, which keeps its comments and layout."""
    with shared.connect(options) as client:
        path = Path(client.describe().file)
        if path.suffix.lower() in (".csv", ".tsv"):
            raise BadInput(f"{path}: a table cannot hold marks. Run: ceaa agent from-csv")
        old, taught = load_agent(path, encoding=encoding), Taught()
        if written := [one for one in client.corrections() if one.applies_to(old)]:
            new = with_corrections(old, written)
            save(
                path,
                _checked(path, with_examples_of(read_text(path, encoding=encoding), old, new), new),
            )
            taught = client.reload()
            client.remove_corrections([one.id for one in written])
        show_changes(f"Wrote {len(written)} corrections into {path}.", taught, as_json=as_json)


def _checked(path: Path, text: str, wanted: Agent) -> str:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, path.name).write_text(text, "utf-8")
        with contextlib.suppress(BadInput):
            found = load_agent(Path(folder, path.name), encoding="utf-8")
            if (found.routes, found.examples) == (wanted.routes, wanted.examples):
                return text
    raise BadInput(
        f"{path}: the corrections do not fit in, as where routes share examples by an anchor. "
        "Nothing was changed; `ceaa examples list` shows them."
    )


def show_changes(done: str, taught: Taught, *, as_json: bool) -> None:
    if as_json:
        click.echo(json.dumps({"status": "ok", "text": done} | taught.model_dump(mode="json")))
        return
    click.echo(done)
    for change in taught.changes:
        click.echo(f"{change.effect.value:8}{change.before}\n{'now':>7} {change.after}")
