"""Accuracy, latency and memory for each size of model, beside the paper's way on the same model.

    python benchmarks/sizes.py ROUTING.csv MEMORY.jsonl smollm2-360m smollm3-3b+smollm2-360m

After a plus comes the model that routes. The paper's way is slow, so it gets a sample.
"""

from functools import partial
from pathlib import Path

import click

from ceaa_agent.cli.evaluate_memory import memory_method
from ceaa_agent.evaluation.running import TURN_TIMEOUT_S, memory_mb, private_graph, sample
from ceaa_agent.evaluation.suites import memory, routing
from ceaa_agent.model.agent import read_labelled_rows
from ceaa_agent.ros.client import Client
from ceaa_agent.ros.topology import GraphOptions

COLUMNS = ("Model", "Way", "Routed right", "Mean, ms", "Recalled", "Mean, ms", "PSS, MB")


def routed(client: Client, method: str, rows: list) -> list[str]:
    ask = partial(client.route, timeout_s=TURN_TIMEOUT_S)
    ask("Hello.", method=method.replace("cascade", "slm"))  # evaluates the prefix
    run = routing.score(method, [routing.route_one(partial(ask, method=method), r) for r in rows])
    return [f"{run.count - len(run.failures)} of {run.count}", f"{run.latency.mean_ms:,.0f}"]


def recalled(client: Client, method: str, options: GraphOptions, scenarios: list) -> list[str]:
    player = memory.Player(memory_method(method, client, options), scenarios)
    run = memory.score(method, scenarios, [player.play(one) for one in scenarios])
    return [f"{run.recall.right} of {run.recall.total}", f"{run.latency.mean_ms:,.0f}"]


def show(*cells: str) -> None:
    click.echo(f"| {' | '.join(cells)} |")


@click.command(help=__doc__)
@click.argument("routing_file", type=Path)
@click.argument("memory_file", type=Path)
@click.argument("models", nargs=-1, required=True)
@click.option("--every", default=4, show_default=True, help="The paper's way gets every nth case.")
def main(routing_file: Path, memory_file: Path, models: tuple[str, ...], every: int) -> None:
    rows, scenarios = read_labelled_rows(routing_file), memory.read_scenarios(memory_file)
    show(*COLUMNS)
    show(*["---"] * len(COLUMNS))
    for name in models:
        model, _, routing_model = name.partition("+")
        options = GraphOptions(model=model, routing_model=routing_model)
        with private_graph(options, memory={"extraction": False}) as (graph, client):
            cells = routed(client, "cascade", rows)
            cells += recalled(client, "unextracted", options, scenarios)
            show(name, "Ours", *cells, f"{memory_mb(graph):,.0f}")
            if not routing_model:  # the paper's way would not use it
                cells = routed(client, "json", sample(rows, len(rows) // every))
                some = sample(scenarios, len(scenarios) // every)
                show(name, "The paper's", *cells, *recalled(client, "paper", options, some), "")


if __name__ == "__main__":
    main()
