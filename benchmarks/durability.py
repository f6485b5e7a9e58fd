"""Kills the memory node at random moments, and counts acknowledged writes that are gone."""

import argparse
import json
import random
import threading

from tqdm import tqdm

from ceaa_agent.evaluation.running import private_graph
from ceaa_agent.model.turn import Kind, Status
from ceaa_agent.ros.client import Client
from ceaa_agent.ros.topology import GraphOptions

WRITERS = 3


def write(client: Client, name: str, stop: threading.Event, acknowledged: dict[str, str]) -> None:
    """Each user is new, so that most of a write's time is spent in the database."""
    number = 0
    while not stop.is_set():
        number += 1
        user = f"{name}-{number}"
        reply = client.say(f"My locker is number {number}.", user=user, timeout_s=120)
        if (reply.kind, reply.status) == (Kind.REMEMBER, Status.OK):
            acknowledged[user] = f"My locker is number {number}."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="")
    parser.add_argument("--kills", type=int, default=100)
    arguments = parser.parse_args()
    moments, stop, acknowledged = random.Random(1), threading.Event(), {}
    with private_graph(GraphOptions(model=arguments.model), memory={"extraction": False}) as (
        graph,
        client,
    ):
        writers = [
            threading.Thread(target=write, args=(client, f"w{n}", stop, acknowledged))
            for n in range(WRITERS)
        ]
        for writer in writers:
            writer.start()
        memory = client.peers["memory"]
        for _ in tqdm(range(arguments.kills), desc="kills", mininterval=30):
            count = len(acknowledged)
            while len(acknowledged) == count:
                stop.wait(0.005)
            stop.wait(moments.uniform(0, 0.3))
            killed = memory.presence.instance
            graph.processes["memory"].kill()
            while memory.presence.instance == killed or not memory.presence.active:
                stop.wait(0.01)
        stop.set()
        for writer in writers:
            writer.join()
        lost = sum(
            [one.words for one in client.memory("list", user=user).memories] != [words]
            for user, words in acknowledged.items()
        )
    print(json.dumps({"kills": arguments.kills, "checked": len(acknowledged), "lost": lost}))


if __name__ == "__main__":
    main()
