"""The shipped Nav2 agent on a simulator's clock, against servers with Nav2's names and types."""

import math
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import pytest
import yaml
from geometry_msgs.msg import PoseStamped, PoseWithCovarianceStamped, TransformStamped
from harness import CEAA, LAUNCHED, TestGraph, ceaa, free_port, until
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState
from rclpy.action import ActionServer, CancelResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.qos import qos_profile_sensor_data
from rclpy.task import Future
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import BatteryState
from servers import heard
from speech import spoken
from std_msgs.msg import Bool, String
from std_srvs.srv import SetBool

from ceaa_agent.model.agent import load_agent
from ceaa_agent.model.paths import agent_path
from ceaa_agent.model.turn import Utterance
from ceaa_agent.ros import wiring
from ceaa_agent.ros.client import Client
from ceaa_agent.ros.convert import interface, to_time
from ceaa_agent.voice.sound import to_audio

hri = pytest.importorskip("hri_msgs.msg")
audio = pytest.importorskip("audio_common_msgs.msg")

pytestmark = LAUNCHED
PARAMETERS = {"voice": {"audio_topic": "mic/audio", "speaking_voice": "none"}}
PLACES = {"kitchen": (2.5, 2.5), "lab": (-2.5, 2.5), "reception": (-2.5, -2.5)}
LONG_AGO = 1000  # simulators start near zero
DISCOVERY_SERVER = """<profiles xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
<transport_descriptors><transport_descriptor><transport_id>own</transport_id><type>UDPv4</type>
  <interfaceWhiteList><address>127.0.0.1</address></interfaceWhiteList>
</transport_descriptor></transport_descriptors>
<participant profile_name="server" is_default_profile="true"><rtps>
  <prefix>44.53.00.5f.45.50.52.4f.53.49.4d.41</prefix>
  <userTransports><transport_id>own</transport_id></userTransports>
  <useBuiltinTransports>false</useBuiltinTransports>
  <builtin><discovery_config><discoveryProtocol>SERVER</discoveryProtocol></discovery_config>
    <metatrafficUnicastLocatorList><locator>
      <udpv4><address>127.0.0.1</address><port>{port}</port></udpv4>
    </locator></metatrafficUnicastLocatorList></builtin>
</rtps></participant></profiles>"""


def GRAPH():
    agent = yaml.safe_load(agent_path("nav2_robot").read_text())
    agent["places"] = {name: {"at": list(at)} for name, at in PLACES.items()}
    agent["people"] = "humans"
    marker = {"entity": "beacon", "type": "place", "pose": "pose", "ttl_s": 600}
    agent["inputs"] += [
        {"topic": "beacon", "interface": "geometry_msgs/msg/PoseStamped", **marker},
        {"topic": "heard", "interface": "std_msgs/msg/String", "text": "data"},
        {"topic": "latched", "interface": "std_msgs/msg/String", "text": "data"},
    ]
    path = Path(tempfile.mkdtemp(), "nav2.yaml")
    path.write_text(yaml.safe_dump(agent, sort_keys=False))
    return {"agent": str(path), "use_sim_time": True, "voice": True}


class Nav2:
    """Each goal succeeds at once, unless `abort_with` holds a code or `lasts` is set."""

    def __init__(self, node):
        self.goals, self.abort_with, self.lasts, self._cancelled = [], None, False, Future()
        routes = load_agent(agent_path("nav2_robot")).routes.values()
        for name, kind in {r.backend.name: r.backend.interface for r in routes}.items():
            whole = interface(kind, "action")
            ActionServer(
                node,
                whole,
                name,
                partial(self._execute, whole),
                callback_group=ReentrantCallbackGroup(),
                cancel_callback=self._cancel,
            )
        clock, began = node.create_publisher(Clock, "/clock", 10), time.monotonic() - LONG_AGO
        self.now = lambda: to_time(time.monotonic() - began)
        node.create_timer(0.1, lambda: clock.publish(Clock(clock=self.now())))

    def _cancel(self, _goal):
        self._cancelled.set_result(None)
        return CancelResponse.ACCEPT

    async def _execute(self, whole, goal):
        self.goals.append(goal.request)
        if self.lasts:
            await self._cancelled
            goal.canceled()
        else:
            (goal.succeed if self.abort_with is None else goal.abort)()
        return whole.Result(error_code=self.abort_with) if self.abort_with else whole.Result()


@pytest.fixture(scope="module")
def servers(graph):
    made = Nav2(graph.client.node)
    until(lambda: graph.client.say("Turn around.").status == "ok", 90)
    return made


@pytest.fixture
def nav2(servers):
    servers.goals, servers.abort_with, servers.lasts = [], None, False
    return servers


def xy(stamped):
    return stamped.pose.position.x, stamped.pose.position.y


def latch(graph, topic, message):
    publisher = graph.client.node.create_publisher(type(message), topic, wiring.LATCHED)
    publisher.publish(message)
    return publisher


def test_drives_reach_nav2_in_its_own_units(graph, nav2):
    say = graph.talker()
    assert say("Go to the kitchen.").text == "I have arrived: kitchen."
    for text in (
        "Turn left ninety degrees.",
        "Turn right 45.",
        "Back up a foot.",
        "Visit the lab and then reception.",
        "Go to the kitchen via the lab.",
    ):
        assert say(text).status == "ok", text
    kitchen, left, right, back, lab, reception, via = nav2.goals
    assert [xy(goal.pose) for goal in (kitchen, lab, reception)] == list(PLACES.values())
    assert (left.target_yaw, right.target_yaw) == pytest.approx((math.pi / 2, -math.pi / 4), 1e-4)
    assert (back.target.x, back.speed > 0) == (pytest.approx(0.3048), True)
    assert list(map(xy, via.poses)) == [PLACES["lab"], PLACES["kitchen"]]


def test_a_stop_cancels_the_goal(graph, nav2):
    nav2.lasts = True
    drive = graph.client.send(Utterance(text="Go to the lab.", user="driver"))
    until(lambda: nav2.goals)
    graph.client.say("stop", user="driver")
    assert drive.result(30).status == "cancelled"


def test_a_blocked_route_is_told_with_or_without_an_error_code(graph, nav2):
    reasons = {0: "The way may be blocked."}
    if hasattr(interface("nav2_msgs/NavigateToPose", "action").Result(), "error_code"):
        reasons[208] = "I found no way to get there."
    for nav2.abort_with, reason in reasons.items():
        reply = graph.talker()("Go to the kitchen.")
        assert (reply.status, reply.text.endswith(reason)) == ("failed", True), reply.text


def test_after_a_start_a_latched_pose_is_taken_and_a_latched_command_is_not(graph, nav2):
    parked = PoseWithCovarianceStamped()
    parked.header.frame_id, parked.pose.pose.position.x = "map", 7.0
    parked.header.stamp.sec = 1
    back = graph.kill("perception")
    latch(graph, "/amcl_pose", parked)
    latch(graph, "latched", String(data="Go to the lab."))
    back()
    until(lambda: graph.client.blackboard(type="self"))
    say = graph.talker()
    assert say("This is the sun room.").status == "ok"
    assert say("Go to the sun room.").status == "ok"
    assert [(xy(goal.pose), goal.pose.header.stamp.sec) for goal in nav2.goals] == [((7, 0), 0)]


def test_a_full_battery_is_not_low(graph, nav2):
    replies = heard(graph.client, wiring.REPLY)
    node = graph.client.node
    battery = node.create_publisher(BatteryState, "/battery_state", qos_profile_sensor_data)

    def reads(percentage):
        battery.publish(BatteryState(percentage=percentage))
        seen = graph.client.blackboard(entity="battery")
        return seen and seen[0].number("level") == percentage * 100

    until(lambda: reads(1.0))
    assert "100" in graph.talker()("How is your battery?").text
    until(lambda: reads(0.125))
    until(lambda: len(replies) == 2)
    assert [reply.kind == "notice" for reply in replies] == [False, True]
    assert replies[1].text == "My battery is low."


def test_best_effort_words_are_heard(graph, nav2):
    words = graph.client.node.create_publisher(String, "heard", qos_profile_sensor_data)
    until(words.get_subscription_count)
    time.sleep(1)  # the subscription finds the publisher a moment later
    words.publish(String(data="Go to reception."))
    until(lambda: nav2.goals)
    assert [xy(goal.pose) for goal in nav2.goals] == [PLACES["reception"]]


def sight_beacon(graph, frame, stamp):
    """One metre ahead in that frame. Returns its pose on the blackboard."""
    seen = PoseStamped()
    seen.header.frame_id, seen.header.stamp, seen.pose.position.x = frame, stamp, 1.0
    beacon = latch(graph, "beacon", seen)
    [kept] = until(
        lambda: [
            one.pose
            for one in graph.client.blackboard(entity="beacon")
            if int(one.pose.stamp) == stamp.sec
        ]
    )
    graph.client.node.destroy_publisher(beacon)
    return kept


def test_a_goal_in_a_moving_frame_is_refused_with_the_reason(graph, nav2):
    assert sight_beacon(graph, "camera", to_time(5)).frame_id == "camera"
    reply = graph.talker()("Go to the beacon.")
    assert (reply.status, nav2.goals) == ("failed", [])
    assert "moving frame camera" in reply.text


def test_with_tf2_poses_are_transformed_and_the_robots_own_comes_from_tf(graph, nav2):
    messages, node = pytest.importorskip("tf2_msgs.msg"), graph.client.node
    tf, stamped = node.create_publisher(messages.TFMessage, "/tf", 10), TransformStamped()
    stamped.header.frame_id, stamped.child_frame_id = "map", "base_link"
    stamped.transform.translation.y = 3.0

    def broadcast():
        stamped.header.stamp = nav2.now()
        tf.publish(messages.TFMessage(transforms=[stamped]))

    node.create_timer(0.1, broadcast)
    until(lambda: [o for o in graph.client.blackboard(type="self") if o.pose.position[1] == 3])
    assert graph.client.blackboard(type="self")[0].stamp > nav2.now().sec - 3  # and not AMCL's
    assert sight_beacon(graph, "base_link", nav2.now()).frame_id == "map"
    assert graph.talker()("Go to the beacon.").status == "ok"
    assert xy(nav2.goals[0].pose) == (1, 3)


def test_a_recognised_speaker_is_their_own_user(graph, nav2):
    replies, node = heard(graph.client, wiring.REPLY), graph.client.node
    people = {"p1": ("Ada", False), "p2": ("Ben", False), "p3": ("", True)}
    voices = {}
    for person, (name, is_anonymous) in people.items():
        latch(graph, f"humans/persons/{person}/anonymous", Bool(data=is_anonymous))
        latch(graph, f"humans/persons/{person}/voice_id", String(data=f"v{person}"))
        latch(graph, f"humans/persons/{person}/name", String(data=name))
        voices[person] = node.create_publisher(hri.LiveSpeech, f"humans/voices/v{person}/speech", 1)
    latch(graph, "humans/voices/tracked", hri.IdsList(ids=[f"v{person}" for person in people]))
    tracked = latch(graph, "humans/persons/tracked", hri.IdsList(ids=[*people, "no name"]))

    def present():
        return sorted(one.entity for one in graph.client.blackboard(type="person"))

    def says(person, text):
        count = len(replies)
        voices[person].publish(hri.LiveSpeech(incremental=text[:5]))
        voices[person].publish(hri.LiveSpeech(final=text, confidence=0.95))
        return until(lambda: replies[count:], 90)[0]

    until(lambda: present() == ["Ada", "Ben", "person p3"])
    until(lambda: all(voice.get_subscription_count() for voice in voices.values()))
    time.sleep(1)  # the other latched facts may come after the names
    assert says("p1", "My locker is number 41.").user == "p1"
    assert "41" in says("p1", "What is my locker number?").text
    assert "41" not in says("p2", "What is my locker number?").text
    assert says("p3", "What is my locker number?").user == "default"
    tracked.publish(hri.IdsList(ids=["p2"]))
    until(lambda: present() == ["Ben"])


def test_a_drive_is_heard_on_an_audio_topic_and_mp3_is_refused_with_the_remedy(graph, nav2):
    node, rate = graph.client.node, 32_000
    sound = node.create_publisher(audio.AudioData, "mic/audio", 200)
    info = latch(graph, "mic/audio_info", audio.AudioInfo(coding_format="mp3"))

    def is_refused():
        sound.publish(audio.AudioData(data=bytes(640)))
        return "format:=wave" in str(graph.client.health())

    until(is_refused)
    form = {"channels": 1, "sample_rate": rate, "sample_format": "S16LE", "coding_format": "wave"}
    info.publish(audio.AudioInfo(**form))
    data = to_audio(spoken("Go to the kitchen.", rate), rate).data + bytes(3 * rate)
    time.sleep(0.5)
    for start in range(0, len(data), 6400):
        sound.publish(audio.AudioData(data=data[start : start + 6400]))
    assert xy(until(lambda: nav2.goals, 90)[0].pose) == PLACES["kitchen"]


def test_an_agent_file_is_drafted_from_the_graph_and_checked(graph, nav2, tmp_path):
    graph.client.node.create_service(SetBool, "/beacon_lamp", lambda _request, response: response)
    (draft := tmp_path / "draft.yaml").write_text(ceaa("agent", "from-graph").stdout)
    routes, shipped = load_agent(draft).routes, load_agent(agent_path("nav2_robot")).routes
    assert {name: routes[name] for name in shipped} == shipped
    assert routes["beacon_lamp"].confirm
    assert not [route for route in routes.values() if graph.namespace in route.backend.name]
    assert "Warning" not in ceaa("agent", "check", draft).stderr

    draft.write_text(draft.read_text().replace("std_srvs/", "absent_srvs/"))
    assert "absent_srvs is not installed" in ceaa("agent", "check", draft).stderr
    draft.write_text(draft.read_text().replace("target_yaw", "yaw"))
    refused = ceaa("agent", "check", draft, check=False)
    assert (refused.returncode, "has no field 'yaw'" in refused.stderr) == (2, True)


def test_a_managed_node_waits_for_its_manager_and_is_respawned_as_it_was(tmp_path):
    managed = TestGraph(tmp_path, managed=True, nodes="perception")
    command = [*CEAA, "up", *managed.flags()]
    with Client(managed.namespace) as client, subprocess.Popen(command) as up:
        try:
            peer = client.peers["perception"]
            change = client.node.create_client(ChangeState, "perception/change_state")
            until(lambda: peer.presence.instance and change.service_is_ready(), 60)
            for step in (Transition.TRANSITION_CONFIGURE, Transition.TRANSITION_ACTIVATE):
                assert peer.presence.state == "inactive"
                done = change.call_async(ChangeState.Request(transition=Transition(id=step)))
                assert until(done.result).success
            first = until(lambda: peer.presence.active and peer.presence.instance)
            managed.processes()["perception"].kill()
            until(lambda: peer.presence.instance != first and peer.presence.active, 60)
        finally:
            up.terminate()


def test_a_discovery_server_is_used_on_loopback_and_refused_off_the_device(monkeypatch, tmp_path):
    port = free_port()
    (profile := tmp_path / "server.xml").write_text(DISCOVERY_SERVER.format(port=port))
    serving = os.environ | {"FASTRTPS_DEFAULT_PROFILES_FILE": str(profile)}
    monkeypatch.setenv("ROS_DISCOVERY_SERVER", "robot.invalid:11811")  # refused before any socket
    refused = ceaa("agent", "from-graph", check=False)
    assert (refused.returncode, "--network lan" in refused.stderr) == (2, True)

    program = "import ceaa_agent.ros.client as c, sys; client = c.Client(); sys.stdin.read()"
    with subprocess.Popen([sys.executable, "-c", program], stdin=subprocess.PIPE, env=serving):
        monkeypatch.setenv("ROS_DISCOVERY_SERVER", f"127.0.0.1:{port}")
        with TestGraph(tmp_path, nodes="perception") as served:  # ready once it has been found
            node = served.processes()["perception"]
            environment, sockets = node.environ(), node.net_connections("inet")
    assert {socket.laddr.ip for socket in sockets} == {"127.0.0.1"}
    assert environment["ROS_DISCOVERY_SERVER"] == f"127.0.0.1:{port}"
