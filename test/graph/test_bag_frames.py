"""Records what the simulated robot's camera sees, and replays it."""

import array
import json
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest
import scenes
import yaml
from geometry_msgs.msg import PoseStamped
from harness import MODEL, ROOT, TestGraph, ceaa, recorder, until
from rclpy.serialization import deserialize_message, serialize_message
from sensor_msgs.msg import CameraInfo, CompressedImage, Image

from ceaa_agent.bags.files import read_messages
from ceaa_agent.bags.reading import read_bag, recorded_observations
from ceaa_agent.bags.writing import BagWriter
from ceaa_agent.model.sight import SEEN
from ceaa_agent.model.turn import Kind, Status
from ceaa_agent.ros import wiring
from ceaa_agent.ros.network import select_network
from ceaa_agent.ros.recorder import definition

CAMERA = "/camera/image_raw"
VISION = {"vlm": "none", "frame_interval_s": 2.0}
RULE = {"when": {"type": "clock"}, "say": "There is a clock here."}
TURNS, BY_SIGHT, WITH_A_PICTURE = 9, 3, 1  # the first with the rule's notice
CHARGER, KITCHEN = (0, 0, 0), (4, 1, 0)
HOW_FAR = "Which clock is nearest to you?"


def converse(graph):
    client, say, replies = graph.client, graph.talker(), []
    client.listen(wiring.REPLY, replies.append)
    until(lambda: client.blackboard(type="stop sign") and client.blackboard(type="self"), 90)
    said = {"first": say("What do you see?"), "on": say("Go to the kitchen.")}
    until(lambda: any(reply.kind is Kind.NOTICE for reply in replies), 90)
    until(lambda: client.blackboard(type="self")[0].pose.position == pytest.approx(KITCHEN))
    said |= {"second": say("What do you see?"), "far": say(HOW_FAR)}
    said |= {"back": say("Go to the charger."), "where": say("Where did you see the clock?")}
    said["there"] = say("Go there.")
    said["picture"] = say("What do you see?", image=scenes.encoded(scenes.signs(170, 470)))
    return said


@pytest.fixture(scope="module")
def recorded(tmp_path_factory, small_model):
    """One tour, in a bag with images and in one without."""
    folder = tmp_path_factory.mktemp("frames")
    agent = yaml.safe_load((ROOT / "config/agents/service_robot.yaml").read_text())
    (folder / "agent.yaml").write_text(yaml.dump(agent | {"attention": {"clock": RULE}}))
    graph = TestGraph(folder / "live", {"vision": VISION}, agent=folder / "agent.yaml", vision=True)
    sensors = ["--topic", "robot/pose"]
    select_network()  # the robot inherits loopback
    program = [sys.executable, ROOT / "examples/simulated_robot.py", "--namespace", graph.namespace]
    with (
        graph,
        recorder(graph, folder / "plain", *sensors),
        recorder(graph, folder / "images", *sensors, "--images"),
        subprocess.Popen(program) as robot,
    ):
        try:
            said = converse(graph)
        finally:
            robot.send_signal(signal.SIGINT)
    return SimpleNamespace(folder=folder, said=said, graph=graph)


def replay(recorded, bag, *flags, params_file=None):
    options = ["--agent", recorded.folder / "agent.yaml", "--model", MODEL, "--json", *flags]
    options += ["--params-file", params_file or recorded.graph.options["params_file"]]
    return ceaa("replay", recorded.folder / bag, *options, check=False)


def result_of(done):
    assert done.stdout, done.stderr
    return json.loads(done.stdout)


def test_the_simulated_robot_sees_remembers_and_goes_back(recorded):
    said = recorded.said
    assert (said["first"].text, said["second"].text) == ("I see a stop sign.", "I see a clock.")
    assert said["where"].text.startswith("I last saw a clock at the kitchen")
    assert (said["there"].route, said["there"].status) == ("go_to", Status.OK)
    assert "kitchen" in said["there"].text


def test_only_images_records_pictures(recorded):
    assert read_bag(recorded.folder / "plain").camera_topics == {}
    assert list(read_bag(recorded.folder / "images").camera_topics) == [CAMERA]
    observed = recorded_observations(recorded.folder / "plain")
    assert {"stop sign", "clock"} <= {one.type for one in observed if one.source == SEEN}


def test_a_replay_with_frames_gives_the_same_replies(recorded):
    result = result_of(replay(recorded, "images", "--vision", "--exact"))
    assert (result["differences"], result["turns"]) == ([], TURNS - WITH_A_PICTURE)
    [warning] = result["warnings"]
    assert warning.endswith(f"Turns about them are left out: {WITH_A_PICTURE}.")


def test_a_replay_without_vision_says_what_it_leaves_out(recorded):
    result = result_of(replay(recorded, "images"))
    warnings = " ".join(result["warnings"])
    assert f"The frames on {CAMERA} are left out. Feed them with --vision." in warnings
    assert f"turns that sight answered are left out: {BY_SIGHT}." in warnings
    assert result["turns"] == TURNS - BY_SIGHT - WITH_A_PICTURE
    # The recorded observations still set off the rule. Only what refers back may differ.
    assert {one["said"] for one in result["differences"]} <= {"Go there.", HOW_FAR}


def test_a_camera_that_the_bag_lacks_is_refused(recorded):
    done = replay(recorded, "images", "--vision", "--camera", "/rear/image_raw")
    assert done.returncode == 2
    assert f"no camera on /rear/image_raw. It has: {CAMERA}." in done.stderr


def detections_at(point, vision_msgs):
    """Only while the robot stands, since the depth does not change as it drives."""
    found = vision_msgs.Detection2DArray()
    label = {CHARGER: "stop_sign", KITCHEN: "clock"}.get((round(point.x, 3), round(point.y, 3), 0))
    if label:
        one, result = vision_msgs.Detection2D(), vision_msgs.ObjectHypothesisWithPose()
        result.hypothesis.class_id, result.hypothesis.score = label, 0.9
        one.bbox.center.position.x, one.bbox.center.position.y = 160.0, 120.0
        one.bbox.size_x, one.bbox.size_y, one.results = 50.0, 50.0, [result]
        found.detections = [one]
    return found


def as_a_robots_own(source, target, vision_msgs):
    """With JPEG, a depth of 3 m, one CameraInfo and detections, all with no stamp.

    Its first frame is broken.
    """
    depth = Image(width=32, height=24, encoding="16UC1", step=64)
    depth.data = array.array("B", array.array("H", [3000] * 32 * 24).tobytes())
    jpeg = CompressedImage(format="jpeg", data=scenes.encoded(scenes.signs()))
    lens = [300.0, 0.0, 160.0, 0.0, 300.0, 120.0, 0.0, 0.0, 1.0]
    messages, _ = read_messages(source, lambda *_: True)
    with BagWriter(target, storage="mcap", definition=definition) as bag:

        def write(topic, time, kind, data):
            bag.add_topic(topic, kind)
            bag.write(topic, round(time * 1e9), data)

        def add(topic, time, message):
            kind = f"{type(message).__module__.partition('.')[0]}/msg/{type(message).__name__}"
            write(f"/front/{topic}", time, kind, serialize_message(message))

        add("camera_info", messages[0].time, CameraInfo(width=320, height=240, k=lens))
        add("image/compressed", messages[0].time - 10, CompressedImage(data=b"not a picture"))
        add("objects", messages[0].time - 9.99, vision_msgs.Detection2DArray())
        for time, topic, kind, data in messages:
            if topic != CAMERA:
                write(topic, time, kind, data)
            if not topic.endswith("/robot/pose"):
                continue
            point = deserialize_message(data, PoseStamped).pose.position
            add("image/compressed", time - 0.01, jpeg)
            add("objects", time + 1e-5, detections_at(point, vision_msgs))
            add("depth", time + 0.01, depth)


def test_a_robots_own_bag_gives_its_detections_a_distance(recorded, tmp_path):
    vision_msgs = pytest.importorskip("vision_msgs.msg")
    as_a_robots_own(recorded.folder / "images", recorded.folder / "own", vision_msgs)
    parameters = yaml.safe_load(recorded.graph.options["params_file"].read_text())
    topics = {"depth": "/front/depth", "detections": "/front/objects"}
    parameters["/**/vision"]["ros__parameters"] |= topics
    (tmp_path / "params.yaml").write_text(yaml.dump(parameters))
    flags = ["--vision", "--camera", "/front/image/compressed"]
    result = result_of(replay(recorded, "own", *flags, params_file=tmp_path / "params.yaml"))
    assert {one["said"] for one in result["differences"]} == {HOW_FAR}
    [text] = [one["replayed"] for one in result["differences"] if one["field"] == "text"]
    assert text == "The nearest is clock 1, 3.0 metres away."
    assert result["warnings"][-1].startswith("Frames that cannot be looked at: 1. The first: ")
