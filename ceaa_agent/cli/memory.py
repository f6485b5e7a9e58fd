"""`ceaa memory`."""

import contextlib
import functools
import json
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from datetime import datetime
from itertools import groupby
from pathlib import Path
from typing import Any

import click
from pydantic import BaseModel, Field

from ceaa_agent.cli import options as shared
from ceaa_agent.cli.files import file_encoding, files_of, refuse_overwriting
from ceaa_agent.model.agent import load_agent
from ceaa_agent.model.data_directory import BLACKBOARD, data_dir_of, open_data_dir
from ceaa_agent.model.documents import read_document
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.files import read_json_lines, validate
from ceaa_agent.model.memory import (
    ROLE,
    Memory,
    MemoryRequest,
    MemoryResponse,
    MemoryType,
    Operation,
    is_time,
)
from ceaa_agent.model.paths import agent_path, chosen_data_dir, data_home
from ceaa_agent.perception.blackboard import Blackboard
from ceaa_agent.ros.instance_lock import InstanceLock, locks_held
from ceaa_agent.ros.network import FOUND_WITHIN_S, chosen_network
from ceaa_agent.ros.topology import GraphOptions

EXPORT_FORMAT = 1
PAGE = 200
FIND_NAMED_GRAPH_S = 10.0  # whoever names a namespace expects a graph in it
Manage = Callable[..., MemoryResponse]


class _Exported(BaseModel):
    format: int = Field(EXPORT_FORMAT, ge=1)


@contextlib.contextmanager
def open_memory(options: GraphOptions) -> Iterator[Callable[[MemoryRequest], MemoryResponse]]:
    """Through the running graph if there is one, and otherwise straight from the data directory."""
    from ceaa_agent.memory.offline import is_in_use, open_offline

    agent = load_agent(agent_path(options.agent))
    in_use = is_in_use(folder := data_dir_of(agent, options.data_dir))
    is_named = options.namespace != GraphOptions().namespace
    # On loopback, the kernel tells at once whether there is a node to wait for.
    is_held = InstanceLock(options.namespace, "memory").address in locks_held()
    may_run = is_named or is_held or chosen_network(options.network) == "lan"
    if in_use or (may_run and not options.data_dir):
        from ceaa_agent.ros import wiring
        from ceaa_agent.ros.client import Client

        with Client(options.namespace, network=options.network) as client:
            deadline = time.monotonic() + (FIND_NAMED_GRAPH_S if is_named else FOUND_WITHIN_S)
            while not client.peers["memory"].present and time.monotonic() < deadline:
                time.sleep(0.02)
            if in_use or (
                client.peers["memory"].present
                and (not options.agent or client.describe().name == agent.name)
            ):
                yield lambda request: client.call(wiring.MANAGE, request, timeout_s=1800)
                return
    if not options.data_dir:
        click.echo(f"No graph was found in {options.namespace}; using {folder}.", err=True)
    from ceaa_agent.slm.encoder import SentenceEncoder

    def forget_observations(user: str) -> None:
        with contextlib.closing(Blackboard(folder / BLACKBOARD, max_entities=sys.maxsize)) as board:
            board.forget(user)

    open_data_dir(agent, options.data_dir)
    memory_service = open_offline(
        str(folder), SentenceEncoder(agent.encoder), forget_observations, agent.roles
    )
    with contextlib.closing(memory_service):
        yield memory_service.manage


def memory_command(
    group: click.Group, name: str, *, writes_file: bool = False
) -> Callable[[shared.Command], click.Command]:
    """The command gets `manage`, and may return memories to print."""

    def decorate(command: shared.Command) -> click.Command:
        @shared.user
        @shared.as_json
        @shared.graph_options("namespace", "network", "data_dir", "agent")
        @functools.wraps(command)
        def run(options: GraphOptions, user: str, as_json: bool, **given: Any) -> None:
            if writes_file and given["file"].name != "-":
                stored = [chosen_data_dir(options.data_dir) or data_home(), *files_of(options)]
                refuse_overwriting([Path(given["file"].name)], stored)
            with open_memory(options) as handle:

                def manage(operation: Operation, **fields: Any) -> MemoryResponse:
                    return handle(MemoryRequest(operation=operation, **{"user": user, **fields}))

                outcome = command(manage, **given)
                if isinstance(outcome, str):
                    click.echo(
                        json.dumps({"status": "ok", "text": outcome}) if as_json else outcome
                    )
                    return
                for found in outcome:
                    click.echo(found.model_dump_json() if as_json else _readable(found))

        return group.command(name)(run)

    return decorate


def _readable(found: Memory) -> str:
    said = "no valid time"
    if is_time(found.stamp):
        said = f"{datetime.fromtimestamp(found.stamp):%Y-%m-%d %H:%M}"
    marks = [found.type.value, said]
    marks += [found.name] * bool(found.name) + [found.scope.value] * (found.scope.value != "user")
    shared_with = f"shared with {found.extras[ROLE]}" if ROLE in found.extras else "shared"
    flags = {
        "superseded": not found.current,
        shared_with: found.shared,
        "shareable": found.shareable,
    }
    marks += [flag for flag, on in (flags | {"doubted": found.doubts}).items() if on]
    marked = found.extras.get("context") if found.type is MemoryType.EXAMPLE else ""
    line = f"{found.id} v{found.version}  {marked or found.text}  " + click.style(
        f"[{', '.join(marks)}]", dim=True
    )
    return "\n    ".join([line, *found.links])


def every_page(manage: Manage, operation: Operation, **fields: Any) -> Iterator[Memory]:
    offset = 0
    while page := manage(operation, offset=offset, limit=PAGE, **fields).memories:
        yield from page
        offset += len(page)


@click.group()
def memory() -> None:
    """List, correct, move and erase what the agent remembers."""


@memory_command(memory, "list")
@click.option(
    "--type", "type_", default="", help="core, episodic, semantic, procedural, resource or vault."
)
def _list(manage: Manage, type_: str) -> Iterator[Memory]:
    """List current memories, newest first."""
    return every_page(manage, Operation.LIST, name=type_)


@memory_command(memory, "search")
@click.argument("text")
@click.option("--limit", default=10, type=click.IntRange(1, 50), show_default=True)
def _search(manage: Manage, text: str, limit: int) -> list[Memory]:
    """Find memories by meaning and words."""
    return manage(Operation.SEARCH, text=text, limit=limit).memories


@memory_command(memory, "history")
@click.argument("memory_id")
def _history(manage: Manage, memory_id: str) -> list[Memory]:
    """Show every version of a memory."""
    return manage(Operation.HISTORY, memory_id=memory_id).memories


@memory_command(memory, "rollback")
@click.argument("memory_id")
@click.option("--version", default=0, type=click.IntRange(0), help="By default, the previous one.")
def _roll_back(manage: Manage, memory_id: str, version: int) -> list[Memory]:
    """Make an earlier version current again."""
    return manage(Operation.ROLL_BACK, memory_id=memory_id, version=version).memories


@memory_command(memory, "forget")
@click.argument("memory_id", required=False)
@click.option(
    "--all", "everything", is_flag=True, help="All memories, turns and traces of the user."
)
def _forget(manage: Manage, memory_id: str | None, everything: bool) -> str:
    """Erase a memory or a named document, and the turns that hold it. This cannot be undone."""
    if everything == bool(memory_id):
        raise click.UsageError("Give either a memory's id or --all.")
    operation = Operation.FORGET_ALL if everything else Operation.FORGET
    return f"Erased {manage(operation, memory_id=memory_id or '').count}."


@memory_command(memory, "share")
@click.argument("memory_id")
@click.option("--role", default="", help="Only for the users who have this role.")
@click.option("--off", is_flag=True, help="Make it private again.")
def _share(manage: Manage, memory_id: str, role: str, off: bool) -> list[Memory]:
    """Let this agent's other users know a memory, or a whole document by its name."""
    return manage(Operation.SHARE, memory_id=memory_id, name=role, enable=not off).memories


@memory_command(memory, "shareable")
@click.argument("memory_id")
@click.option("--off", is_flag=True, help="Take the mark away.")
def _shareable(manage: Manage, memory_id: str, off: bool) -> list[Memory]:
    """Mark a memory, or a whole document by its name, for export --shareable."""
    return manage(Operation.MARK_SHAREABLE, memory_id=memory_id, enable=not off).memories


@memory_command(memory, "add")
@click.argument("file", type=Path)
@file_encoding
def _add(manage: Manage, file: Path, encoding: str) -> str:
    """Store a text, Markdown, PDF, DOCX or HTML document, replacing one of the same name."""
    text = read_document(file, encoding=encoding)
    count = manage(Operation.ADD_DOCUMENT, name=file.name, text=text).count
    return f"Stored {file.name} as {count} passages."


@memory_command(memory, "export", writes_file=True)
@click.argument("file", type=click.File("w", encoding="utf-8", atomic=True), default="-")
@click.option("--shareable", is_flag=True, help="Only memories that are marked shareable.")
def _export(manage: Manage, file: Any, shareable: bool) -> list[Memory]:
    """Write lasting memories with their history as JSON Lines. Secrets stay behind."""
    for found in list(every_page(manage, Operation.EXPORT, enable=shareable)):
        line = {"format": EXPORT_FORMAT} | found.model_dump(mode="json")
        line |= dict.fromkeys(found.times_out_of_range(), 0.0)  # or no import would take the file
        file.write(json.dumps(line, ensure_ascii=False) + "\n")
    return []


@memory_command(memory, "import")
@click.argument("file", type=Path)
@file_encoding
def _import(manage: Manage, file: Path, encoding: str) -> str:
    """Merge an export into the user's memory. Nothing is imported unless the whole file reads."""
    memories = []
    for where, line in read_json_lines(file, encoding=encoding):
        if (version := validate(_Exported, line, where).format) != EXPORT_FORMAT:
            raise BadInput(f"{where}: format {version} is from a newer release")
        memories.append(validate(Memory, line, where))
        memories[-1].check_times(where)
        if not 0 < len(memories[-1].text.strip()) <= 100_000:
            raise BadInput(f"{where}: text: must have 1 to 100,000 characters")
    batches: list[list[Memory]] = [[]]
    for _, versions in groupby(sorted(memories, key=lambda m: m.id), key=lambda m: m.id or id(m)):
        batches += [[]] * (len(batches[-1]) >= PAGE)
        batches[-1] += versions
    return (
        f"Imported {sum(manage(Operation.IMPORT, memories=batch).count for batch in batches)} new."
    )


@memory_command(memory, "backup")
@click.argument("file", type=Path, required=False)
def _back_up(manage: Manage, file: Path | None) -> str:
    """Copy the whole database, but not the vault's key, to FILE or the data directory."""
    if file and (file.exists() or not file.absolute().parent.is_dir()):
        raise BadInput(f"{file}: exists already, or its folder does not")
    made = manage(Operation.BACK_UP).text
    if file and not Path(made).is_file():
        raise BadInput(f"The memory node runs on another host. The backup is there, at {made}.")
    return str(shutil.move(made, file)) if file else made
