"""Talks to a running agent from Python. Start one first with: ceaa up"""

import sys

from ceaa_agent.model.world import Observation
from ceaa_agent.ros.client import Client

with Client(sys.argv[1] if len(sys.argv) > 1 else "ceaa") as agent:
    print(agent.route("Make a seamless brick texture.").route)

    agent.say("My locker is number 41.", user="example")
    reply = agent.say("What is my locker number?", user="example")
    print(reply.text, [memory.id for memory in reply.evidence])

    agent.observe(
        Observation(entity="blue trolley", type="object", attributes={"place": "the hall"})
    )
    print(agent.say("Where did you last see the blue trolley?", user="example").text)

    agent.say(
        "Hello!", user="example", on_chunk=lambda chunk: print(chunk.text, end="", flush=True)
    )
    print()
