"""Runs thousands of mixed turns, and prints memory and latency for each fifth of the run."""

import argparse
import json
import statistics

from tqdm import tqdm

from ceaa_agent.evaluation.running import memory_mb, private_graph
from ceaa_agent.model.action import ActionResult
from ceaa_agent.ros import wiring
from ceaa_agent.ros.topology import GraphOptions

PARTS = 5


def turns_of(number: int) -> list[tuple[str, str]]:
    """Five turns, each with what its reply must hold."""
    return [
        (f"My locker is number {number}.", str(number)),
        ("What is my locker number?", str(number)),
        (f"Create a seamless texture of {number} bricks.", "texture"),
        ("Where is the harpsichord kept?", "don't know"),
        ("Good morning, how are you?", ""),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="")
    parser.add_argument("--turns", type=int, default=5000)
    arguments = parser.parse_args()
    rounds = max(1, arguments.turns // (5 * PARTS))
    parts, lost, proposed = [], 0, 0
    with private_graph(GraphOptions(model=arguments.model), slm={"max_tokens": 8}) as (
        graph,
        client,
    ):
        client.advertise(wiring.ACTION_RESULT)
        client.listen(
            wiring.ACTION_REQUEST,
            lambda asked: client.publish(
                wiring.ACTION_RESULT, ActionResult(action_id=asked.action_id)
            ),
        )
        for part in tqdm(range(PARTS), desc="fifths"):
            times = []
            for number in range(part * rounds, (part + 1) * rounds):
                for text, expected in turns_of(100 + number):
                    # Small talk has its own session, or the model would read every turn ahead.
                    session = "work" if expected else "talk"
                    user = f"user{number % 4}"
                    reply = client.say(text, user=user, session=session, timeout_s=120)
                    if reply.status == "needs_confirmation":
                        proposed += 1
                        reply = client.say("yes", user=user, session=session, timeout_s=120)
                    lost += expected not in reply.text or reply.status not in ("ok", "unknown")
                    times.append(reply.latency_ms)
            figures = {"median_ms": statistics.median(times), "mean_ms": statistics.mean(times)}
            parts.append(
                {k: round(v) for k, v in (figures | {"memory_mb": memory_mb(graph)}).items()}
            )
    counts = {"checked": rounds * 5 * PARTS, "proposed": proposed, "lost": lost}
    print(json.dumps(counts | {"fifths": parts}))


if __name__ == "__main__":
    main()
