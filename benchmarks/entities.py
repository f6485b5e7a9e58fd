"""A turn's time with 500 entities on the blackboard, and with 5,000.

python benchmarks/entities.py --model smollm2-1.7b
"""

import statistics
import time

import click

from ceaa_agent.evaluation.running import Backends, private_graph
from ceaa_agent.model.world import Observation
from ceaa_agent.ros.client import Client
from ceaa_agent.ros.topology import GraphOptions

SIZES, THINGS_IN_A_ROOM, ROUNDS = (500, 5000), 9, 12
TURNS = (
    "Switch off the light in room {n}.",
    "Go to room {n}.",
    "Where is crate {n}3?",
    "Is the light in room {n} on?",
    "Turn on all the lights in room {n}.",
)


def furnish(client: Client, room: int) -> None:
    name = f"room {room}"
    client.observe(Observation(entity=name, type="place"))
    lit = {"place": name, "state": "on"}
    client.observe(Observation(entity=f"{name} light", type="light", attributes=lit))
    for thing in range(THINGS_IN_A_ROOM - 1):
        crate = f"crate {room}{thing}"
        client.observe(Observation(entity=crate, type="object", attributes={"place": name}))


@click.command(help=__doc__)
@click.option("--model", default="smollm2-1.7b", show_default=True)
def main(model: str) -> None:
    with private_graph(GraphOptions(agent="service_robot", model=model)) as (_, client):
        Backends(client)
        rooms = 0
        for size in SIZES:
            while rooms < size // (THINGS_IN_A_ROOM + 1):
                furnish(client, rooms := rooms + 1)
            times, answered = [], 0
            for text in (one.format(n=rooms - 3 * n) for n in range(ROUNDS) for one in TURNS):
                started = time.perf_counter()
                answered += client.say(text, user=f"user{size + len(times)}").status == "ok"
                times.append((time.perf_counter() - started) * 1000)
            median, mean = statistics.median(times), statistics.mean(times)
            click.echo(
                f"{size}: median {median:.0f} ms, mean {mean:.0f}; {answered} of {len(times)} ok"
            )


if __name__ == "__main__":
    main()
