"""`ceaa up`."""

import signal

import click

from ceaa_agent.cli.files import agent_encoding
from ceaa_agent.cli.options import graph_options
from ceaa_agent.model.errors import Unavailable
from ceaa_agent.ros.graph import Graph
from ceaa_agent.ros.topology import GraphOptions


@click.command()
@agent_encoding
@graph_options()
def up(options: GraphOptions) -> None:
    """Start the nodes, print "ready", and stop them on SIGINT or SIGTERM."""
    graph = Graph(options)
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: graph.stopping.set())
    try:
        with graph:
            click.echo("ready")
            graph.wait()
    except Unavailable:
        if graph.failure:
            raise
