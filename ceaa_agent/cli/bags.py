"""`ceaa record` and `ceaa replay`."""

import json
import signal
import sys
import threading
from pathlib import Path

import click

from ceaa_agent.bags.replay.comparison import DEFAULT_TOLERANCE
from ceaa_agent.cli import options as shared
from ceaa_agent.cli.files import agent_encoding, files_of, refuse_overwriting
from ceaa_agent.ros.topology import GraphOptions

_PATH = click.Path(path_type=Path)


def _tell(line: str) -> None:
    click.echo(line, err=True)


@click.command()
@click.argument("bag", type=_PATH)
@click.option(
    "--storage",
    type=click.Choice(["sqlite3", "mcap"]),
    default="sqlite3",
    show_default=True,
    help="The format. Humble reads sqlite3 without a plugin.",
)
@click.option("--topic", "topics", multiple=True, help="A further topic. May be repeated.")
@click.option("--sound", is_flag=True, help="Also what the voice node hears and says.")
@click.option("--images", is_flag=True, help="Also the camera's topics that the vision node reads.")
@shared.running_graph
def record(
    options: GraphOptions,
    bag: Path,
    storage: str,
    topics: tuple[str, ...],
    sound: bool,
    images: bool,
) -> None:
    """Record the agent's topics in the new rosbag2 folder BAG, until SIGINT or SIGTERM.

    A bag holds what people said, with secrets masked.
    """
    stopping = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopping.set())
    from ceaa_agent.bags.recording import record_bag

    record_bag(
        bag,
        options,
        storage=storage,
        topics=topics,
        sound=sound,
        images=images,
        stopping=stopping,
        tell=_tell,
    )


@click.command()
@click.argument("bag", type=_PATH)
@shared.graph_options("agent", "model", "routing_model", "params_file", "vision", "camera")
@click.option("--memory", type=_PATH, help="Start from a copy of this data directory or database.")
@click.option("--namespace", "recorded", default="", help="Which agent, if the bag holds several.")
@click.option(
    "--tolerance",
    type=click.FloatRange(0, 2),
    default=DEFAULT_TOLERANCE,
    show_default=True,
    help="The cosine distance up to which two texts mean the same.",
)
@click.option("--exact", is_flag=True, help="Compare text letter by letter, but for ages and ids.")
@shared.report
@agent_encoding
@shared.as_json
def replay(
    options: GraphOptions,
    bag: Path,
    memory: Path | None,
    recorded: str,
    tolerance: float,
    exact: bool,
    report: Path | None,
    as_json: bool,
) -> None:
    """Feed BAG to a graph of its own, and exit with 1 if a reply differs from the recorded one.

    No backend is called: actions get their recorded results. With --vision, the vision node looks
    at the bag's frames again.
    """
    from ceaa_agent.bags.replay.results import shown
    from ceaa_agent.bags.replay.running import replay_bag

    refuse_overwriting([report], [bag, memory, *files_of(options)])
    # Unwinding stops the graph and erases its copy of the memory.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    result = replay_bag(
        bag,
        options,
        namespace=recorded,
        memory=memory,
        tolerance=None if exact else tolerance,
        tell=_tell,
    )
    compared = "exactly" if exact else f"within a cosine distance of {tolerance:g}"
    if as_json:
        click.echo(json.dumps(result.to_json() | {"tolerance": None if exact else tolerance}))
    else:
        for difference in result.differences:
            click.echo(f"turn {difference.turn}  {shown(difference.said)}  {difference.field}")
            click.echo(f"  recorded  {shown(difference.recorded)}")
            click.echo(f"  replayed  {shown(difference.replayed)}")
        count = len(result.differences) or "none"
        click.echo(f"Turns: {result.turns}. Differences: {count}. Text was compared {compared}.")
    if report:
        from ceaa_agent.evaluation.report.page import write_report
        from ceaa_agent.evaluation.suites.replay import evaluation_of

        setting = {
            "agent": options.agent or "default",
            "model": options.model or "default",
            "memory": f"a copy of {memory}" if memory else "empty",
            "text compared": compared,
        }
        write_report(evaluation_of(result, f"Replay of {bag.name}", setting), report)
    sys.exit(1 if result.differences else 0)
