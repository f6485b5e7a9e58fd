"""`ceaa agent`."""

import json
from pathlib import Path
from typing import Any

import click
import yaml

from ceaa_agent.cli import options as shared
from ceaa_agent.cli.agent_text import save, with_examples
from ceaa_agent.cli.examples import show_changes
from ceaa_agent.cli.files import file_encoding
from ceaa_agent.model.agent import Agent, agent_from_table, load_agent
from ceaa_agent.model.documents import check_knowledge
from ceaa_agent.model.errors import BadInput, Unavailable
from ceaa_agent.model.files import read_text, validate
from ceaa_agent.model.paths import agent_path
from ceaa_agent.ros.network import SEEING_REMEDY
from ceaa_agent.ros.topology import GraphOptions


@click.group()
def agent() -> None:
    """Check and reload agent files, mark their examples, and make them from tables or a robot."""


@agent.command()
@click.argument("file")
@file_encoding
def check(file: str, encoding: str) -> None:
    """Check an agent file, and list its routes."""
    checked = load_agent(agent_path(file), encoding=encoding)
    check_knowledge(checked.knowledge_files)
    unchecked = _check_interfaces(checked, agent_path(file))
    for name, route in checked.routes.items():
        slots = "".join(f", {slot}: {spec.type.value}" for slot, spec in route.slots.items())
        click.echo(f"{name}: {len(route.examples)} examples, {route.backend.type} backend{slots}")
    for warning in [*checked.warnings(), *unchecked]:
        click.echo(f"Warning: {warning}", err=True)
    click.echo(f"{checked.name} is valid, with {len(checked.routes)} routes.")


def _check_interfaces(checked: Agent, path: Path) -> list[str]:
    """Returns what cannot be checked, since a file may be written away from its robot."""
    try:
        from ceaa_agent.ros.checks import backend_checks, input_checks
    except ImportError:
        return ["ROS 2 is not here, so no interface or field was checked."]
    absent: dict[str, None] = {}
    for one in [*backend_checks(checked), *input_checks(checked)]:
        if one.lacks_its_package:
            absent[one.package] = None
        else:
            one(path)
    return [f"{package} is not installed, so its fields were not checked." for package in absent]


@agent.command()
@click.argument("file")
@click.option("--model", default="", help="A catalogue name, a GGUF file, or a hub name.")
@click.option("--write", is_flag=True, help="Change the file itself, saving it as UTF-8.")
@file_encoding
def mark(file: str, model: str, write: bool, encoding: str) -> None:
    """Print an agent file with marks proposed for its plain examples."""
    from ceaa_agent.cli.marking import proposed_marks

    path = agent_path(file)
    if path.suffix.lower() in (".csv", ".tsv"):
        raise BadInput(f"{path}: a table has no slots to mark. Run: ceaa agent from-csv")
    proposed = proposed_marks(load_agent(path, encoding=encoding), model)
    marked = with_examples(read_text(path, encoding=encoding), proposed)
    if write:
        save(path, marked)
    else:
        click.echo(marked, nl=False)
    click.echo(f"Proposed marks for {len(proposed)} examples. Check each: they teach.", err=True)


@agent.command()
@shared.as_json
@shared.running_graph
def reload(options: GraphOptions, as_json: bool) -> None:
    """Have the running agent read its file again. A bad one is refused, and the old one stays."""
    with shared.connect(options) as client:
        show_changes("Reloaded.", client.reload(), as_json=as_json)


@agent.command("from-csv")
@click.argument("file", type=Path)
@click.option("--no-refuse", is_flag=True, help="Always name a service, for closed-set benchmarks.")
@file_encoding
def from_csv(file: Path, no_refuse: bool, encoding: str) -> None:
    """Print an agent file made from the columns user_message and expected_route."""
    described = agent_from_table(file, encoding=encoding)
    if no_refuse:
        described["refuse"] = False
    validate(Agent, described, file)
    _print(described)


@agent.command("from-graph")
@click.option("--name", default="robot", show_default=True, help="The agent's name.")
@click.option("--under", default="/", help="Look only at this namespace of the robot's.")
@shared.graph_options("network")
def from_graph(options: GraphOptions, name: str, under: str) -> None:
    """Print an agent file drafted from a running robot's actions, services and topics."""
    from ceaa_agent.ros.client import Client
    from ceaa_agent.ros.drafting import Draft
    from ceaa_agent.ros.survey import survey

    with Client(network=options.network) as client:
        draft = Draft(name, survey(client.node, under))
    for note in draft.notes:
        click.echo(note, err=True)
    if not draft.agent.keys() & {"routes", "inputs", "people"}:
        raise Unavailable(f"Nothing to draft from was seen under {under}. {SEEING_REMEDY}")
    routes = validate(Agent, draft.agent, "the draft").routes
    _print(draft.agent)
    click.echo(
        f"Drafted {len(routes)} routes. Delete those that users should not have, write examples "
        "for the rest of those with confirm, and name the places.",
        err=True,
    )


def _print(described: dict[str, Any]) -> None:
    unshared = json.loads(json.dumps(described))  # or YAML would write anchors
    click.echo(
        yaml.safe_dump(unshared, allow_unicode=True, sort_keys=False, width=10_000), nl=False
    )
