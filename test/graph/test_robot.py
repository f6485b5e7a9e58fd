"""The shipped robot agent with the simulated robot of examples/."""

import contextlib
import json
import signal
import subprocess
import sys
import time
import uuid

from harness import LAUNCHED, MODEL, ROOT, ceaa, until
from servers import heard
from std_msgs.msg import String

from ceaa_agent.model.turn import Utterance
from ceaa_agent.model.world import Observation
from ceaa_agent.ros import wiring
from ceaa_agent.ros.network import select_network

pytestmark = LAUNCHED
GRAPH = {"agent": "service_robot"}
PARAMETERS = {"perception": {"max_entities": 50}}


def start_robot(*arguments):
    select_network()  # it inherits loopback; test_network.py has it with ROS 2's defaults
    return subprocess.Popen([sys.executable, ROOT / "examples/simulated_robot.py", *arguments])


@contextlib.contextmanager
def robot(graph, battery):
    started = time.time()
    with start_robot("--namespace", graph.namespace, "--battery", str(battery)) as process:
        try:
            until(
                lambda: [
                    one for one in graph.client.blackboard(entity="battery") if one.stamp > started
                ]
            )
            until(lambda: graph.client.blackboard(entity="red crate"))
            yield
        finally:
            process.send_signal(signal.SIGINT)  # killed, its server would linger in the graph
            process.wait(30)


def test_a_plan_a_routine_and_the_blackboard_then_an_urgent_goal(graph):
    say, outcomes = graph.talker(), heard(graph.client, wiring.ACTION_OUTCOME)
    replies = heard(graph.client, wiring.REPLY)
    with robot(graph, 100):
        reply = say("Go to the kitchen, then take a photo.")
        assert (reply.status, "x 4.0, y 1.0" in reply.text) == ("ok", True)
        assert say("Where did you last see the red crate?").text.startswith(
            "I last saw the red crate at the loading bay, "
        )
        assert graph.client.blackboard(entity="robot")[0].pose.frame_id == "map"
        say("When I say snapshot time, take a photo.")
        assert say("snapshot time").route == "take_photo"

        outcomes.clear()
        low = Observation(entity="battery", type="sensor", attributes={"level": 5})
        once = iter([low])
        interrupted = say(
            "Go to the reception.",
            on_chunk=lambda chunk: (
                "distance" in chunk.text
                and [graph.client.publish(wiring.OBSERVATION, x) for x in once]
            ),
        )
        assert interrupted.status == "ok"
        until(lambda: len(outcomes) == 3)
        assert [(one.route, one.status) for one in outcomes] == [
            ("go_to", "cancelled"),
            ("dock", "succeeded"),
            ("go_to", "succeeded"),
        ]
        assert any(one.kind == "notice" and "battery is low" in one.text for one in replies)


def test_one_base_serves_several_users_and_knows_its_situation(graph):
    client, outcomes = graph.client, heard(graph.client, wiring.ACTION_OUTCOME)
    chunks = heard(client, wiring.REPLY_CHUNK)

    def begin(text, user, told):
        reply = client.send(Utterance(text=text, user=user, session="queue"))
        until(lambda: reply.done() or any(told in c.text and c.user == user for c in chunks))
        return reply

    with robot(graph, 100):
        first = begin("Go to the loading bay.", "ada", "distance")
        second = begin("Go to the kitchen.", "ben", "Ahead of it: go to")
        urgent = begin("Drop everything and go to the workshop.", "default", "distance")
        assert [one.result(90).status for one in (urgent, first, second)] == ["ok"] * 3
        until(lambda: any("kitchen" in one.text for one in outcomes))
        assert [one.text for one in outcomes] == [
            "I have stopped.",
            *(f"I have arrived: {place}." for place in ("workshop", "loading bay", "kitchen")),
        ]
        until(lambda: "0.0 metres from kitchen" in client.say("Where are you?").text)
        assert client.say("How's your battery?").text.startswith("My battery is at ")
        reply = client.say("Bring this to the kitchen.")
        assert reply.to_json()["slots"] == {"item": "red crate", "destination": "kitchen"}
        assert "1001" in client.say("What was my job number?").text
        assert "Only operator" in client.say("Run a self-test.", user="ben").text
        people = {
            one.entity: one.pose.position for one in client.blackboard(type="person") if one.pose
        }
        assert people == {"passer-by 1": (1, 3, 0), "passer-by 2": (6, -2, 0)}


def test_a_mapped_speech_topic_and_an_attention_rule(graph):
    replies = heard(graph.client, wiring.REPLY)
    speech = graph.client.node.create_publisher(String, "speech", 10)
    until(speech.get_subscription_count)
    speech.publish(String(data="My locker is number 41."))
    assert until(lambda: replies)[0].kind == "remember"
    graph.client.observe(Observation(entity="side door", type="door", attributes={"state": "open"}))
    until(lambda: len(replies) == 2)
    assert (replies[1].kind, replies[1].text) == ("notice", "The side door is open.")
    assert "side door" in graph.talker()("What happened today?").text


def test_a_rule_that_fires_before_think_has_started_is_not_lost(graph):
    replies, perception = heard(graph.client, wiring.REPLY), graph.client.peers["perception"]
    before, old_think = perception.presence.instance, graph.processes()["think_router"]
    returns = [graph.kill("think_router"), graph.kill("perception")]
    until(lambda: graph.processes().get("think_router", old_think) != old_think)
    with graph.stopped("think_router"):
        until(lambda: perception.presence.instance != before and perception.presence.active, 60)
        door = Observation(entity="cellar door", type="door", attributes={"state": "open"})
        graph.client.observe(door)
    for back in returns:
        back()
    assert until(lambda: replies)[0].text == "The cellar door is open."


def test_a_rule_that_fires_as_think_dies_reaches_its_successor(graph):
    replies = heard(graph.client, wiring.REPLY)
    with graph.stopped("think_router"):
        door = Observation(entity="attic door", type="door", attributes={"state": "open"})
        graph.client.observe(door)
        back = graph.kill("think_router")
    back()
    until(lambda: len(replies) == 2, 60)
    assert [reply.status for reply in replies] == ["unavailable", "ok"]
    assert replies[1].text == "The attic door is open."


def test_a_flood_of_observations_stays_bounded(graph):
    graph.client.observe(Observation(entity="library", type="place"))
    for number in range(2000):
        graph.client.publish(
            wiring.OBSERVATION, Observation(entity=f"marker {number}", type="marker", ttl_s=60)
        )
    assert graph.talker()("My locker is number 41.").status == "ok"
    until(lambda: graph.client.blackboard(entity="marker 1999"))
    assert len(graph.client.blackboard()) == 50
    assert graph.client.blackboard(entity="library")


def test_a_question_survives_a_restart_of_think(graph):
    say = graph.talker()
    assert say("Deliver the parcel to Ada Brook.").status == "needs_confirmation"
    graph.kill("think_router")()
    assert "parcel" in say("Where were we?").text
    assert say("no").status == "cancelled"


def test_doctor_tells_whether_the_robot_can_be_seen(tmp_path):
    namespace = ["--namespace", f"test_{uuid.uuid4().hex[:8]}"]

    def peers():
        flags = ["--agent", "service_robot", "--model", MODEL, "--data-dir", tmp_path, "--json"]
        return json.loads(ceaa("doctor", *flags, *namespace).stdout)["peers"]["text"]

    unseen = peers()
    assert "robot/drive_to (the backend of go_to)" in unseen
    assert f"/{namespace[1]}/speech (an input)" in unseen
    with start_robot(*namespace) as own:
        try:
            until(lambda: peers().endswith("that the agent names is seen"), 90)
        finally:
            own.send_signal(signal.SIGINT)


def test_the_readmes_first_minute_switches_dims_and_asks(graph):
    def lights(attribute):
        seen = graph.client.blackboard(type="light")
        return {one.place: one.attribute(attribute) for one in seen}

    say = graph.talker()
    with robot(graph, battery=100):
        until(lambda: len(lights("state")) == 3)
        assert say("Turn off all the lights except the kitchen").status == "ok"
        until(lambda: lights("state") == {"kitchen": "on", "reception": "off", "workshop": "off"})
        assert say("Dim the kitchen light a bit").status == "ok"
        until(lambda: lights("brightness")["kitchen"] == "40")
        assert say("Which lights are off?").text == "The reception light and the workshop light."
        assert say("Who is in the workshop?").text == "Joren."
