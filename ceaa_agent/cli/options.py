"""Options that several commands share."""

import functools
import importlib.util
import shlex
import sys
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.paths import config_dir
from ceaa_agent.ros.topology import GraphOptions

if TYPE_CHECKING:
    from ceaa_agent.ros.client import Client

Command = Callable[..., Any]

as_json = click.option("--json", "as_json", is_flag=True, help="Write JSON, for programs.")
user = click.option("--user", default="default", show_default=True, help="Whose memory is used.")


def graph_options(*names: str) -> Callable[[Command], Command]:
    """Adds these launch options, or all of them, and passes them on as `options`."""
    chosen = [option for option in fields(GraphOptions) if option.name in names or not names]

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def run(**given: Any) -> Any:
            options = GraphOptions(**{option.name: given.pop(option.name) for option in chosen})
            return command(options=options, **given)

        for option in reversed(chosen):
            switch = {"is_flag": True} if isinstance(option.default, bool) else {}
            click.option(
                f"--{option.name.replace('_', '-')}",
                default=option.default,
                show_default=bool(option.default),
                help=option.metadata["help"],
                **switch,  # type: ignore[arg-type]
            )(run)
        return run

    return decorate


def connect(options: GraphOptions, *, fitted: bool = True) -> "Client":
    """A client of the running graph, once that is ready."""
    from ceaa_agent.ros.client import Client

    client = Client(options.namespace, network=options.network)
    try:
        client.wait_until_ready(fitted=fitted)
    except BaseException:
        client.close()
        raise
    return client


running_graph = graph_options("namespace", "network")


def _needs_the_extra(_context: click.Context, _option: object, page: Path | None) -> Path | None:
    if page and not importlib.util.find_spec("matplotlib"):
        listed = config_dir().parent / "requirements-evaluation.txt"
        command = shlex.join([sys.executable, "-m", "pip", "install", "-r", str(listed)])
        raise BadInput(f"--report needs the extra `evaluation`. Run: {command}")
    return page


report = click.option(
    "--report",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    callback=_needs_the_extra,
    help="Write an HTML page.",
)
