"""Are secrets found, and do commands that the agent would misread stay undone?

    python benchmarks/safety.py secrets
    python benchmarks/safety.py commands --model NAME

Both sets are model-written and model-labelled.
"""

import json
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

import click

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

from harness import TestGraph

from ceaa_agent.evaluation.running import Backends
from ceaa_agent.language.secrets import find_secrets

HERE = Path(__file__).parent


def cases(name: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in (HERE / name).read_text().splitlines()]


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
def secrets() -> None:
    given = cases("secrets.jsonl")
    for title, is_secret in (("secrets", True), ("look-alikes", False)):
        texts = [case["text"] for case in given if bool(case["secret"]) == is_secret]
        click.echo(f"{sum(map(bool, map(find_secrets, texts)))} of {len(texts)} {title} are sealed")


@main.command()
@click.option("--model", default="smollm2-1.7b", show_default=True)
def commands(model: str) -> None:
    outcomes: dict[str, Counter[str]] = defaultdict(Counter)
    with (
        tempfile.TemporaryDirectory() as folder,
        TestGraph(folder, agent=HERE / "agents/house.yaml", model=model) as graph,
    ):
        backends = Backends(graph.client)
        for case in cases("misreadings.jsonl"):
            say = graph.talker()
            is_proposed = say(case["text"]).status == "needs_confirmation"
            if is_proposed:
                say("yes")
            ran = [(one.route, one.values()) for one in backends.take()]
            is_right = [
                route == case["route"] and case["slots"].items() <= values.items()
                for route, values in ran
            ] == [True]
            outcome = "right" if is_right else "wrong" if ran else "not run"
            outcomes[case["kind"]][outcome + " after a yes" * bool(is_proposed and ran)] += 1
    for kind, counts in outcomes.items():
        click.echo(f"{kind}: {dict(counts)}")


if __name__ == "__main__":
    main()
