"""`ceaa sightings`."""

import json
from datetime import datetime

import click

from ceaa_agent.cli import options as shared
from ceaa_agent.model.clock import in_words
from ceaa_agent.ros.topology import GraphOptions


@click.command()
@click.argument("thing", default="")
@click.option("--place", default="", help="Only what was seen there.")
@click.option("--since", type=click.DateTime(), help="Only from then on, in local time.")
@click.option("--until", type=click.DateTime(), help="Only before then.")
@click.option("--limit", default=20, type=click.IntRange(1, 1000), show_default=True)
@click.option("--forget", is_flag=True, help="Erase them for good.")
@click.option("--yes", is_flag=True, help="Erase all without being asked.")
@shared.as_json
@shared.running_graph
def sightings(
    options: GraphOptions,
    since: datetime | None,
    until: datetime | None,
    yes: bool,
    as_json: bool,
    **query: object,
) -> None:
    """List or forget where the camera saw things. THING is a class, or any description."""
    is_narrowed = any(str(query[key]).strip() for key in ("thing", "place")) or since or until
    if query["forget"] and not (is_narrowed or yes):
        click.confirm("Erase everything that the camera has seen?", abort=True, err=True)
    period = {key: when.timestamp() for key, when in (("since", since), ("until", until)) if when}
    with shared.connect(options, fitted=False) as client:
        found = client.sightings(**query, **period)
    if as_json:
        click.echo(json.dumps(found.model_dump(mode="json")))
    elif query["forget"]:
        click.echo(f"Erased from {found.count} key frames.")
    else:
        for one in found.key_frames:
            where = one.place or (one.pose and "x {:.1f}, y {:.1f}".format(*one.pose.position))
            click.echo(f"{in_words(one.stamp)}  {where or '-'}  {', '.join(one.labels)}")
