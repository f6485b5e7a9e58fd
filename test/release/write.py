"""Writes a release's fixtures and promises. Run it with a checkout of that release:

    PYTHONPATH=CHECKOUT:CHECKOUT/test python write.py COMMIT

The sentences are model-written. The secret and the vault's key guard nothing.
"""

import json
import re
import shutil
import sys
import tempfile
import time
from pathlib import Path

import surface
from harness import ROOT, TestGraph, recorder, until

from ceaa_agent.model.action import ActionResult
from ceaa_agent.model.agent import load_agent
from ceaa_agent.model.values import Pose
from ceaa_agent.model.world import Observation
from ceaa_agent.ros import wiring

PROMISES = Path(__file__).parent / "promises"
HERE = PROMISES.with_name(sys.argv[1])
TABLE = """\
user_message,expected_route
water the ferns,water_plants
"the orchids look dry, give them a drink",water_plants
open the skylight,open_window
let some air into the café,open_window
how are you today,none
"""
DOCUMENT = "# Boiler\n\nThe boiler is serviced by Hartley and Sons.\n"
IN_THE_BAG = [
    "Remember that my locker is number 41.",
    "What is my locker number?",
    "Go to the kitchen.",
    "Deliver the parcel to Maria.",
    "yes",
]
AFTERWARDS = [
    ("ada", "Remember that the fire drill is on Monday."),
    ("ada", "Actually the fire drill is on Friday."),
    ("ada", "Remember that my wifi password is plum7harbour."),
    ("ada", "Remember that the spare fuses are in the red cabinet."),
    ("ada", "When I say closing time, take a photo, then go to the kitchen."),
    ("eve", "Every day at 7 am go to the kitchen."),
    ("ben", "Please fetch something."),
]
CORRECTED = "swing by the [loading bay](destination)"
CORRECTIONS = [  # until one is taken as a lesson
    ("Go and see to the kitchen.", "No, I meant cleaning."),
    ("Go back to your base.", "No, I meant a photo."),
    ("Go and see to the kitchen.", "No, that's the wrong service, I meant cleaning."),
    ("Snap the lobby.", "That's not what I meant, I wanted an announcement."),
    ("Go back to your base.", "No, I meant the photo one."),
]


def write_agents():
    folder = HERE / "agents"
    shutil.copytree(ROOT / "config/agents", folder)
    blocks = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/agent-file.md").read_text(), re.DOTALL)
    (folder / "documented.yaml").write_text("\n".join(blocks))
    (folder / "examples.csv").write_text(TABLE)
    return {
        file.name: load_agent(file).model_dump(mode="json", exclude_defaults=True)
        for file in sorted(folder.iterdir())
    }


def converse(graph):
    client = graph.client

    def say(user, text):
        reply = client.say(text, user=user, request_id=f"request {len(said)}")
        said.append(reply)
        print(user, text, "->", reply.kind.value, reply.status.value, reply.route, reply.text)

    def serve(request):
        client.publish(wiring.ACTION_RESULT, ActionResult(action_id=request.action_id))

    said = []
    results = client.advertise(wiring.ACTION_RESULT)
    client.listen(wiring.ACTION_REQUEST, serve)
    until(results.get_subscription_count)
    with (
        recorder(graph, HERE / "bag_sqlite3"),
        recorder(graph, HERE / "bag_mcap", "--storage", "mcap"),
    ):
        client.observe(Observation(entity="kitchen", type="place", pose=Pose(position=(4, 2, 0))))
        client.observe(Observation(entity="Maria", type="contact", attributes={"desk": "12"}))
        for text in IN_THE_BAG:
            say("dee", text)
        time.sleep(1)
    client.observe(Observation(entity="mug", type="item", user="ada", attributes={"place": "sill"}))
    for user, text in AFTERWARDS:
        say(user, text)
    for request, correction in CORRECTIONS:
        if not client.memory("examples").memories:
            say("cy", request)
            say("cy", correction)
    assert client.memory("examples").memories
    client.correct(CORRECTED, route="go_to", user="eve")
    assert client.queue() and "question_id" in client.tasks("ben")[0].extras
    fuses = next(m for m in client.memory("list", user="ada").memories if "fuses" in m.text)
    client.memory("share", user="ada", memory_id=fuses.id, enable=True)
    client.memory("mark_shareable", user="ada", memory_id=fuses.id, enable=True)
    client.memory("add_document", user="ada", name="boiler.md", text=DOCUMENT)
    graph.ceaa("memory", "export", HERE / "export.jsonl", "--user", "ada")


def stored(client, user):
    memories = [
        version
        for kind in ("semantic", "core", "episodic", "procedural", "resource", "vault", "example")
        for current in client.memory("list", user=user, name=kind).memories
        for version in client.memory("history", user=user, memory_id=current.id).memories
    ]
    found = {
        "memories": memories,
        "tasks": client.tasks(user),
        "traces": client.traces(user=user, limit=100),
        "blackboard": client.blackboard(user=user),
    }
    return {
        name: [item.model_dump(mode="json", exclude_defaults=True) for item in items]
        for name, items in found.items()
    }


def write_promises(name, lines):
    (PROMISES / f"{name}.txt").write_text("".join(f"{line}\n" for line in sorted(set(lines))))


def main():
    docs = " ".join(page.read_text() for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")])
    for name, part in surface.PARTS.items():
        # An option that only `--help` knows is no promise.
        lines = [
            one for one in part() if all(flag in docs for flag in re.findall(r"--[\w-]+", one))
        ]
        write_promises(name, lines)
    contents = {"agents": write_agents()}
    with tempfile.TemporaryDirectory() as folder:
        parameters = {"action_dispatch": {"backends": "topic", "acknowledge_s": 30.0}}
        with TestGraph(folder, parameters, agent="service_robot") as graph:
            converse(graph)
            users = ("ada", "ben", "cy", "dee", "eve")
            contents["users"] = {user: stored(graph.client, user) for user in users}
            write_promises("endpoints", surface.endpoints(graph.client))
        shutil.copytree(graph.data_dir, HERE / "data", ignore=shutil.ignore_patterns("*.lock"))
    contents["written"] = time.time()
    (HERE / "contents.json").write_text(json.dumps(contents, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    main()
