"""`ceaa agent`."""

from pathlib import Path

import click
import yaml

from ceaa_agent.model.agent import Agent, agent_from_table, load_agent
from ceaa_agent.model.paths import agent_path
from ceaa_agent.text.files import validate


@click.group()
def agent() -> None:
    """Check agent files, and make them from tables."""


@agent.command()
@click.argument("file")
def check(file: str) -> None:
    """Check an agent file, and list its routes."""
    checked = load_agent(agent_path(file))
    for name, route in checked.routes.items():
        slots = "".join(f", {slot}: {spec.type.value}" for slot, spec in route.slots.items())
        click.echo(f"{name}: {len(route.examples)} examples, {route.backend.type} backend{slots}")
    click.echo(f"{checked.name} is valid, with {len(checked.routes)} routes.")


@agent.command("from-csv")
@click.argument("file", type=Path)
@click.option("--no-refuse", is_flag=True, help="Always name a service, for closed-set benchmarks.")
def from_csv(file: Path, no_refuse: bool) -> None:
    """Print an agent file made from the columns user_message and expected_route."""
    described = agent_from_table(file) | ({"refuse": False} if no_refuse else {})
    validate(Agent, described, file)
    click.echo(
        yaml.safe_dump(described, allow_unicode=True, sort_keys=False, width=10_000), nl=False
    )
