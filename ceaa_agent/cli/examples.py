"""`ceaa examples`."""

from collections.abc import Iterator

import click

from ceaa_agent.cli.memory import Manage, every_page, memory_command
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.memory import Memory, Operation


@click.group()
def examples() -> None:
    """List and remove the sentences that users taught the router."""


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


def _all(manage: Manage) -> list[Memory]:
    return list(every_page(manage, Operation.EXAMPLES))
