"""Plays short conversations, and prints each memory that is not a whole turn as it was said.

Whether the user's words support those is for a reader to say.
"""

import json
import sys
from pathlib import Path

from ceaa_agent.evaluation.running import private_graph
from ceaa_agent.language.words import plain
from ceaa_agent.model.files import read_json_lines
from ceaa_agent.ros.topology import GraphOptions


def main(model: str = "smollm2-1.7b") -> None:
    lines = [line for _, line in read_json_lines(Path(__file__).with_name("memory_turns.jsonl"))]
    settings = {"memory": {"extraction_in_step": True}, "slm": {"max_tokens": 48}}
    count = 0
    with private_graph(GraphOptions(model=model), **settings) as (_, client):
        for number, line in enumerate(lines):
            for text in line["turns"]:
                client.say(text, user=f"user{number}")
            client.say("Cancel everything.", user=f"user{number}")  # waits for extraction
            stored = [one.text for one in client.memory("list", user=f"user{number}").memories]
            count += len(stored)
            if made := [text for text in stored if plain(text) not in map(plain, line["turns"])]:
                print(json.dumps({"said": line["turns"], "stored": made}), flush=True)
    print(f"{count} memories from {sum(len(line['turns']) for line in lines)} turns")


if __name__ == "__main__":
    main(*sys.argv[1:])
