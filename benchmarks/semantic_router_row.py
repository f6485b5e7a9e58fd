"""Scores the semantic-router library with our encoder and an agent's examples, for comparison.

It needs: pip install "semantic-router>=0.1.11,<0.2"
Set LITELLM_LOCAL_MODEL_COST_MAP=True, or one of its dependencies fetches a price list on import.
"""

import argparse
import json
import time
from pathlib import Path

from semantic_router import Route, SemanticRouter
from semantic_router.encoders import DenseEncoder

from ceaa_agent.model.agent import load_agent, read_labelled
from ceaa_agent.model.paths import agent_path
from ceaa_agent.slm.encoder import SentenceEncoder

CONVERSATION = "plain conversation"
ENCODER = SentenceEncoder("english")


class SameEncoder(DenseEncoder):
    name: str = "english"

    def __call__(self, docs: list[str]) -> list[list[float]]:
        return ENCODER.encode(docs).tolist()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("agent")
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--threshold", type=float, default=0.0, help="Below it, no route is named.")
    arguments = parser.parse_args()
    agent = load_agent(agent_path(arguments.agent))
    examples = {name: [*route.examples, route.description] for name, route in agent.routes.items()}
    examples |= {CONVERSATION: agent.examples.chat} if agent.examples.chat else {}
    router = SemanticRouter(
        encoder=SameEncoder(score_threshold=arguments.threshold),
        routes=[Route(name=name, utterances=texts) for name, texts in examples.items()],
        auto_sync="local",
    )
    for file in arguments.files:
        rows, started = read_labelled(file), time.perf_counter()
        right = sum(
            (router(text).name or CONVERSATION) == (route or CONVERSATION) for text, route in rows
        )
        mean_ms = (time.perf_counter() - started) * 1000 / len(rows)
        print(json.dumps({"file": str(file), "accuracy": right / len(rows), "mean_ms": mean_ms}))


if __name__ == "__main__":
    main()
