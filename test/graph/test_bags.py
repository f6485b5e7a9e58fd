"""Records conversations through a real graph, and replays them."""

import copy
import json
import signal
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest
import rclpy
import yaml
from harness import MODEL, TestGraph, ceaa, recorder, until
from rosbags.highlevel import AnyReader
from rosgraph_msgs.msg import Clock
from std_msgs.msg import Float32, String

from ceaa_agent.bags.reading import read_bag, recorded_observations, recorded_turns
from ceaa_agent.model.action import ActionResult, Outcome
from ceaa_agent.model.turn import Kind, Status, Utterance
from ceaa_agent.model.world import Observation
from ceaa_agent.ros import wiring
from ceaa_agent.ros.convert import interface, to_time

AGENT = yaml.safe_load("""
name: porter
routes:
  water_plants:
    description: Water the plants.
    examples: [water the plants, please water the plants, give the plants some water]
  sweep_floor:
    description: Sweep the floor.
    examples: [sweep the floor, please sweep the floor, give the floor a sweep]
  ring_bell:
    description: Ring the bell.
    examples: [ring the bell, please ring the bell, give the bell a ring]
inputs:
  - {topic: charge, interface: std_msgs/msg/Float32, entity: battery, attributes: {level: data}}
attention:
  flat: {when: {entity: battery, attribute: level, below: 10}, say: My battery is nearly flat.}
""")
TURNS = 9  # with the notice


class Bell(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.calls.append(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(200)
        self.end_headers()
        self.wfile.write(b'{"text": "It rang 3 times."}')


def converse(client, charge, text):
    replies, requests = [], []

    def serve(request):
        requests.append(request)
        status = Outcome.SUCCEEDED if request.route == "water_plants" else Outcome.ACCEPTED
        result = ActionResult(action_id=request.action_id, status=status, text="It took 2 litres.")
        client.publish(wiring.ACTION_RESULT, result)

    client.advertise(wiring.ACTION_RESULT)
    client.listen(wiring.ACTION_REQUEST, serve)
    client.listen(wiring.REPLY, replies.append)
    client.observe(Observation(entity="ladder", type="tool", attributes={"place": "the shed"}))
    for sentence in ("Hello, how are you?", "Remember that my locker is number 41."):
        client.say(sentence, timeout_s=90)
    text.publish(String(data="What is my locker number?"))
    until(lambda: len(replies) == 3, 90)
    for sentence in ("Where is the ladder?", "water the plants", "ring the bell"):
        client.say(sentence, timeout_s=90)
    sweeping = client.send(Utterance(text="sweep the floor"))
    until(lambda: len(requests) == 2, 90)
    charge.publish(Float32(data=5.0))
    until(lambda: any(reply.kind is Kind.NOTICE for reply in replies))
    client.say("stop", timeout_s=90)
    sweeping.result(30)


@pytest.fixture(scope="module")
def recorded(tmp_path_factory, small_model):
    """One conversation, in a bag of each storage and in one whose recorder was killed."""
    folder = tmp_path_factory.mktemp("bags")
    bell = HTTPServer(("127.0.0.1", 0), Bell)
    bell.calls = []
    threading.Thread(target=bell.serve_forever, daemon=True).start()
    agent = copy.deepcopy(AGENT)
    url = f"http://127.0.0.1:{bell.server_port}/"
    agent["routes"]["ring_bell"]["backend"] = {"type": "http", "url": url}
    (folder / "agent.yaml").write_text(yaml.dump(agent))
    with TestGraph(folder / "live", agent=folder / "agent.yaml") as graph:
        charge = graph.client.node.create_publisher(Float32, "charge", 10)
        text = graph.client.node.create_publisher(String, "text", 10)
        with (
            recorder(graph, folder / "killed", "--storage", "mcap", end=signal.SIGKILL),
            recorder(graph, folder / "mcap", "--storage", "mcap", end=signal.SIGTERM),
            recorder(graph, folder / "sqlite3", "--topic", "charge"),
        ):
            until(lambda: charge.get_subscription_count() == 2)
            converse(graph.client, charge, text)
            until(lambda: sum(bool(t.reply) for t in read_bag(folder / "killed").turns) == TURNS)
    yield SimpleNamespace(folder=folder, agent=agent, calls=bell.calls, graph=graph)
    bell.shutdown()
    bell.server_close()


def replay(recorded, bag, *flags, agent=None):
    options = ["--model", MODEL, "--params-file", recorded.graph.options["params_file"]]
    agent = agent or recorded.folder / "agent.yaml"
    done = ceaa("replay", bag, "--agent", agent, "--json", *options, *flags, check=False)
    assert done.stdout, done.stderr
    return done, json.loads(done.stdout)


@pytest.mark.parametrize("storage", ["sqlite3", "mcap"])
def test_a_bag_is_standard_and_holds_the_conversation(recorded, storage):
    bag = recorded.folder / storage
    metadata = yaml.safe_load((bag / "metadata.yaml").read_text())["rosbag2_bagfile_information"]
    assert (metadata["version"], metadata["storage_identifier"]) == (8, storage)
    with AnyReader([bag]) as reader:  # decodes by the embedded definitions alone
        read = [(c.topic, reader.deserialize(data, c.msgtype)) for c, _, data in reader.messages()]
    assert sum(topic.endswith("/reply") for topic, _ in read) == TURNS
    turns = recorded_turns(bag)
    assert (turns[2].utterance.request_id, turns[2].reply.kind) == ("", Kind.RECALL)
    assert [(t.reply.status, [a.route for a in t.actions]) for t in turns[4:7]] == [
        (Status.OK, ["water_plants"]),
        (Status.OK, ["ring_bell"]),
        (Status.CANCELLED, ["sweep_floor"]),
    ]
    assert [seen.entity for seen in recorded_observations(bag)] == ["ladder"]


def test_a_bag_is_never_overwritten(recorded):
    done = ceaa("record", recorded.folder / "mcap", check=False)
    assert done.returncode == 2
    assert "exists already" in done.stderr


def test_a_replay_finds_no_difference_and_calls_no_backend(recorded):
    done, result = replay(recorded, recorded.folder / "sqlite3", "--exact")
    assert (result["turns"], result["differences"], result["warnings"]) == (TURNS, [], [])
    assert done.returncode == 0
    assert len(recorded.calls) == 1


def test_a_changed_agent_file_shows_even_in_a_cut_off_bag(recorded, tmp_path):
    agent = copy.deepcopy(recorded.agent)
    agent["routes"]["water_plants"]["confirm"] = True
    (tmp_path / "agent.yaml").write_text(yaml.dump(agent))
    report = tmp_path / "report.html"
    bag = recorded.folder / "killed"
    done, result = replay(recorded, bag, "--report", report, agent=tmp_path / "agent.yaml")
    assert done.returncode == 1
    assert "cut off" in done.stderr
    found = [(d["said"], d["field"], d["recorded"], d["replayed"]) for d in result["differences"]]
    assert ("water the plants", "status", "ok", "needs_confirmation") in found
    # This bag lacks the battery's topic.
    assert ("reply", "My battery is nearly flat.", None) in [entry[1:] for entry in found]
    assert min(difference["turn"] for difference in result["differences"]) == 5
    assert 'href="#trace-1"' in report.read_text()


def test_a_bag_with_nothing_to_compare_fails(recorded, tmp_path):
    whole = next((recorded.folder / "mcap").glob("*.mcap")).read_bytes()
    (tmp_path / "stump.mcap").write_bytes(whole[:200])
    done = ceaa("replay", tmp_path / "stump.mcap", check=False)
    assert done.returncode == 2
    assert "nothing to compare" in done.stderr


def test_playing_the_inputs_into_a_live_graph_moves_nothing(recorded, tmp_path):
    """As `ros2 bag play --clock` does: the serialised messages, and the bag's time."""
    with AnyReader([recorded.folder / "sqlite3"]) as reader:
        inputs = [c for c in reader.connections if c.topic.endswith(("/utterance", "/observation"))]
        messages = [(c, stamp, bytes(data)) for c, stamp, data in reader.messages(inputs)]
    with TestGraph(tmp_path, agent=recorded.folder / "agent.yaml", use_sim_time=True) as graph:
        node, replies, requests = graph.client.node, [], []
        graph.client.listen(wiring.REPLY, replies.append)
        graph.client.listen(wiring.ACTION_REQUEST, requests.append)
        player = rclpy.create_node("rosbag2_player", context=node.context)
        clock = player.create_publisher(Clock, "/clock", 10)
        outlets = {
            c.id: node.create_publisher(interface(c.msgtype, "msg"), c.topic.split("/")[-1], 50)
            for c in inputs
        }
        until(lambda: all(p.get_subscription_count() for p in [clock, *outlets.values()]))
        for connection, stamp, data in messages:
            clock.publish(Clock(clock=to_time(stamp / 1e9)))
            answers = len(replies) + connection.topic.endswith("/utterance")
            outlets[connection.id].publish(data)
            until(lambda answers=answers: len(replies) == answers, 90)
    assert [reply.status for reply in replies if reply.route] == [Status.UNAVAILABLE] * 3
    assert abs(replies[-1].stamp - messages[-1][1] / 1e9) < 1
    assert (requests, len(recorded.calls)) == ([], 1)
