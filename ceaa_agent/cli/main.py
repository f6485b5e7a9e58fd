"""The `ceaa` command. Each subcommand is imported only when it is used."""

import importlib
import io
import logging
import os
import sys
from typing import Any

import click

from ceaa_agent import __version__
from ceaa_agent.model.errors import BadInput, CeaaError

# Each name, with its module and its attribute there.
COMMANDS = {
    "setup": "setup:setup",
    "doctor": "doctor:doctor",
    "up": "up:up",
    "chat": "chat:chat",
    "route": "lines:route",
    "understand": "lines:understand",
    "observe": "lines:observe",
    "memory": "memory:memory",
    "sightings": "sightings:sightings",
    "examples": "examples:examples",
    "agent": "agent:agent",
    "trace": "trace:trace",
    "record": "bags:record",
    "replay": "bags:replay",
    "eval": "evaluate:evaluate",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            return None
        module, _, attribute = COMMANDS[cmd_name].partition(":")
        return getattr(importlib.import_module(f"ceaa_agent.cli.{module}"), attribute)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except CeaaError as error:
            click.echo(f"Error: {error}", err=True)
            sys.exit(2 if isinstance(error, BadInput) else 1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__)
def main() -> None:
    """The on-device mind of a robot or an XR character."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):  # a terminal may lack a user's characters
        sys.stdout.reconfigure(errors="replace")
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s: %(message)s")
