"""Sight through a real graph: camera topics, pictures with turns, the blackboard and the index."""

import array
import base64
import contextlib
import importlib.util
import json
import threading
import time

import browser
import httpx
import numpy as np
import openai
import pytest
import scenes
from harness import AGENTS, LAUNCHED, MODEL, TestGraph, ceaa, free_port, until
from sensor_msgs.msg import CameraInfo, CompressedImage, Image
from servers import heard

from ceaa_agent.evaluation.running import Backends
from ceaa_agent.model.turn import Kind, Status
from ceaa_agent.model.values import Pose
from ceaa_agent.model.world import Observation
from ceaa_agent.ros import wiring
from ceaa_agent.ros.convert import to_time

pytestmark = LAUNCHED
PARAMETERS = {
    "vision": {
        "vlm": "smolvlm-256m",
        "camera": "eye/image",
        "depth": "eye/depth",
        "frame_interval_s": 0.2,
    }
}
PLACES = {"lobby": 0.0, "pharmacy": 20.0, "clinic": 40.0}
SLOW_S = 120


def GRAPH():
    return {"agent": str(AGENTS / "lookout.yaml"), "vision": True, "gateway_port": free_port()}


@pytest.fixture(scope="module")
def backends(graph):
    return Backends(graph.client)


@pytest.fixture(autouse=True)
def nothing_seen_yet(graph, backends):
    for name, x in PLACES.items():
        graph.client.observe(Observation(entity=name, type="place", pose=Pose(position=(x, 0, 0))))
    stand(graph, 0.0)
    graph.client.observe_frame(scenes.encoded(scenes.signs()))
    graph.client.sightings(forget=True)
    backends.take()


def stand(graph, x):
    graph.client.observe(Observation(entity="robot", type="self", pose=Pose(position=(x, 0, 0))))


def visit(graph, place, picture):
    stand(graph, PLACES.get(place, place))
    graph.client.observe_frame(scenes.encoded(picture))


def entities(graph, kind):
    return sorted(graph.client.blackboard(type=kind), key=lambda one: one.entity)


@contextlib.contextmanager
def filming(graph, frame="optical", **messages):
    """Publishes on eye/<name>, ten times a second."""
    node, ended = graph.client.node, threading.Event()
    publishers = {
        name: node.create_publisher(type(one), f"eye/{name}", 1) for name, one in messages.items()
    }

    def film():
        while not ended.wait(0.1):
            stamp = to_time(time.time())
            for name, message in messages.items():
                message.header.stamp, message.header.frame_id = stamp, frame
                publishers[name].publish(message)

    (thread := threading.Thread(target=film)).start()
    try:
        yield
    finally:
        ended.set()
        thread.join()
        for publisher in publishers.values():
            node.destroy_publisher(publisher)


def test_it_answers_from_the_newest_frame(graph):
    say = graph.talker()
    visit(graph, "lobby", scenes.signs(160, 480))
    assert say("What do you see?").text == "I see 2 stop signs."
    assert say("How many stop signs are there?").text == "I see 2 stop signs."
    assert say("Is there a bicycle?").text == "No, I don't see a bicycle."
    assert say("Can you see a stop sign?").text.startswith("Yes")
    assert "red" in say("What colour is it?", timeout_s=300).text.lower()
    visit(graph, "lobby", scenes.person())
    assert say("Is there a stop sign?").text.startswith("No")
    assert say("And a horse?").text == "No, I don't see a horse."
    assert say("How many people are there?").text == "I see a person."
    assert say("Who is this?").text == "I don't identify people by their faces."


def test_other_turns_are_left_as_they_were(graph, backends):
    say = graph.talker()
    visit(graph, "lobby", scenes.signs(320))
    assert say("My bicycle is green.").kind is Kind.REMEMBER
    assert "green" in say("What colour is my bicycle?").text
    assert say("Go to the clinic.").route == "go_to"


def test_it_remembers_where_and_goes_there(graph, backends):
    say = graph.talker()
    for place, picture in zip(
        PLACES, (scenes.flower(), scenes.signs(320), scenes.person()), strict=True
    ):
        visit(graph, place, picture)
    assert say("Where did you see the stop sign?").text.startswith(
        "I last saw a stop sign at the pharmacy, "
    )
    assert say("Go there.").status is Status.OK
    [goal] = backends.take()[0].slots
    assert (goal.text, goal.pose.position) == ("pharmacy", (20.0, 0.0, 0.0))
    assert "at the lobby" in say("Where did you see the orange dahlia?").text
    assert "at the pharmacy" in say("Is there a stop sign in the pharmacy?").text
    assert "a stop sign" in say("What did you see in the pharmacy?").text
    for never in ("a giraffe", "a yellow ladder"):
        assert say(f"Where did you see {never}?").status is Status.UNKNOWN


def test_it_goes_back_to_a_spot_that_has_no_name(graph, backends):
    say = graph.talker()
    visit(graph, 77.0, scenes.signs(320))
    visit(graph, "lobby", scenes.signs())
    assert "x 77.0, y 0.0" in say("Where did you last see a stop sign?").text
    say("Go there.")
    assert backends.take()[0].slots[0].pose.position == (77.0, 0.0, 0.0)


def test_sightings_outlast_the_node_and_can_be_forgotten(graph):
    say = graph.talker()
    visit(graph, "pharmacy", scenes.signs(320))
    visit(graph, "clinic", scenes.person())
    visit(graph, "lobby", scenes.flower())
    lasting = {"type": "person", "attributes": {"place": "clinic"}, "source": "vision"}
    graph.client.observe(Observation(entity="person 9", **lasting))  # outlives the restart below
    asked = say("Forget where you saw the stop sign.")
    assert asked.status is Status.NEEDS_CONFIRMATION and "stop sign" in asked.text
    say("No.")
    assert len(entities(graph, "stop sign")) == 1
    say("Forget where you saw the stop sign.")
    assert say("Yes.").text == "Forgotten."
    assert not entities(graph, "stop sign")
    assert say("Where did you see the stop sign?").status is Status.UNKNOWN
    stored = b"".join(file.read_bytes() for file in graph.data_dir.glob("vision.*"))
    assert b"person" in stored and b"stop sign" not in stored and len(stored) < 200_000

    graph.kill("vision")()
    until(lambda: graph.client.peers["vision"].presence.active, SLOW_S)
    assert "clinic" in graph.ceaa("sightings", "person").stdout
    assert "no frame has come" in say("What do you see?").text
    assert "at the clinic" in say("Forget what you saw in the clinic.").text
    say("Yes.")
    places = {
        one["place"] for one in json.loads(graph.ceaa("sightings", "--json").stdout)["key_frames"]
    }
    assert "lobby" in places and "clinic" not in places
    until(lambda: not entities(graph, "person"))


def test_rules_and_conditions_work_on_what_is_seen(graph, backends):
    say, replies = graph.talker(), heard(graph.client, wiring.REPLY)
    assert "I don't see a stop sign" in say("If you see a stop sign, go to the clinic.").text
    assert "when I see a person" in say("When you see a person, go to the pharmacy.").text
    assert not backends.take()
    assert "when I see a cat" in graph.ceaa("understand", "when you see a cat, say hello").stdout
    visit(graph, "lobby", scenes.person())
    assert until(backends.take)[0].slots[0].text == "pharmacy"
    until(lambda: any(one.text == "Hello there." for one in replies))
    assert say("Who is in the lobby?").text == "Person 1."


def test_a_camera_with_depth_gives_poses_and_is_missed_when_quiet(graph):
    depth = np.full((480, 640), 2000, "<u2")
    messages = {
        "image": scenes.as_message(scenes.signs(480)),
        "depth": Image(
            width=640,
            height=480,
            step=1280,
            encoding="16UC1",
            data=array.array("B", depth.tobytes()),
        ),
        "camera_info": CameraInfo(
            width=640, height=480, k=[320.0, 0.0, 320.0, 0.0, 320.0, 240.0, 0.0, 0.0, 1.0]
        ),
    }
    stand(graph, 20.0)
    with filming(graph, **messages):
        until(lambda: any(one.pose for one in entities(graph, "stop sign")), SLOW_S)
        time.sleep(1)
        [sign] = entities(graph, "stop sign")
        assert sign.place == "pharmacy"
        assert sign.pose.position == pytest.approx((22.0, -1.0, 0.0), abs=0.1)
        assert graph.client.sightings(thing="stop sign").count == 1
    time.sleep(3.5)
    reply = graph.talker()("Can you see a stop sign?")
    assert reply.status is Status.UNAVAILABLE and "has been quiet" in reply.text


def test_compressed_frames_are_read_and_a_broken_one_is_named(graph):
    message = CompressedImage(format="jpeg", data=array.array("B", scenes.encoded(scenes.person())))
    say = graph.talker()
    with filming(graph, image=message):
        until(lambda: entities(graph, "person"), SLOW_S)
        message.data = message.data[:2000]
        assert until(lambda: "damaged" in say("What do you see?").text)


def test_a_picture_with_a_turn_is_private_and_not_kept(graph, tmp_path):
    sideways, exif = scenes.signs(320).rotate(90, expand=True), scenes.Image.Exif()
    exif[0x0112] = 6
    (tmp_path / "sign.webp").write_bytes(scenes.encoded(sideways, "WEBP", exif=exif))
    (tmp_path / "notes.png").write_text("no picture")
    seen, follow_up, broken, missing = graph.lines(
        "chat",
        {"text": "What is in this picture?", "image": str(tmp_path / "sign.webp"), "user": "ida"},
        {"text": "Is there a stop sign?", "user": "ida"},
        {"text": "What is this?", "image": str(tmp_path / "notes.png")},
        {"text": "What is this?", "image": str(tmp_path / "none.jpg")},
    )
    assert "stop sign" in seen["text"].lower() and follow_up["text"].startswith("Yes")
    assert (broken["status"], broken["text"]) == (
        "rejected",
        "The picture is no JPEG, PNG or WebP file.",
    )
    assert missing["status"] == "rejected" and "No such file" in missing["text"]
    assert not entities(graph, "stop sign") and not graph.client.sightings(thing="stop sign").count
    idas = graph.client.show((tmp_path / "sign.webp").read_bytes(), user="ida")
    assert graph.talker()("What do you see?", extras=idas).status is Status.REJECTED

    assert graph.lines("observe", {"image": str(tmp_path / "sign.webp")}) == [{"status": "ok"}]
    assert [one.place for one in entities(graph, "stop sign")] == ["lobby"]


def test_the_gateway_takes_an_inline_picture(graph):
    home = f"http://127.0.0.1:{graph.options['gateway_port']}/v1"
    large = scenes.encoded(scenes.person().resize((1536, 1800)), "PNG")
    assert len(large) > 1 << 20
    url = f"data:image/png;base64,{base64.b64encode(large).decode()}"
    content = [
        {"type": "text", "text": "Is there a person?"},
        {"type": "image_url", "image_url": {"url": url}},
    ]
    answer = openai.OpenAI(base_url=home, api_key="none").chat.completions.create(
        model="ceaa", messages=[{"role": "user", "content": content}]
    )
    assert answer.choices[0].message.content == "Yes, I see a person."
    for image, cause in (
        (url[:5002], "damaged"),
        ("file:///photo.png", "must be inline"),
        ("data:;base64,A", "base64"),
    ):
        refusal = httpx.post(
            f"{home}/turns", json={"text": "What is this?", "image": image}, timeout=SLOW_S
        )
        assert refusal.status_code == 400 and cause in refusal.json()["text"]


@browser.NEEDS_CHROMIUM
def test_the_console_shows_the_frame_and_sends_a_picture(graph):
    with browser.open_console(graph) as page:
        visit(graph, "lobby", scenes.signs(320))
        browser.expect(page.locator("#camera figcaption")).to_have_text("Camera: stop sign 1")
        assert (
            page.evaluate("frame.getContext('2d').getImageData(5, 5, 1, 1).data[2]") > 220
        )  # the sky
        file = {
            "name": "her.jpg",
            "mimeType": "image/jpeg",
            "buffer": scenes.encoded(scenes.person()),
        }
        page.set_input_files("#picture-file", file)
        browser.expect(page.locator("#picture")).to_contain_text("her.jpg")
        browser.expect(browser.say(page, "Is there a person?")).to_contain_text(
            "Yes, I see a person."
        )


@pytest.mark.skipif(
    not importlib.util.find_spec("vision_msgs"), reason="vision_msgs is not installed"
)
def test_the_robots_own_detections_take_the_place_of_ours(tmp_path):
    from vision_msgs import msg

    def detection(name, score, x):
        one = msg.Detection3D(results=[msg.ObjectHypothesisWithPose()])
        one.results[0].hypothesis.class_id, one.results[0].hypothesis.score = name, score
        one.bbox.center.position.x = x
        return one

    found = [
        detection("Pallet_Jack", 0.8, 3.0),
        detection("pallet_jack", 0.7, 6.0),
        detection("cone", 0.2, 1.0),
    ]
    own = {"vision": {"vlm": "none", "detections": "eye/found"}}
    with TestGraph(tmp_path, own, agent=str(AGENTS / "lookout.yaml"), vision=True) as graph:
        with filming(graph, "map", found=msg.Detection3DArray(detections=found)):
            until(lambda: len(entities(graph, "pallet jack")) == 2, SLOW_S)
            until(lambda: "pallet jack" in graph.client.peers["vision"].presence.detail)
            assert [one.pose.position[0] for one in entities(graph, "pallet jack")] == [3.0, 6.0]
            assert "2" in graph.talker()("How many pallet jacks can you see?").text
        assert not entities(graph, "cone")


def test_eval_vision_scores_a_folder(tmp_path):
    lines = []
    for name, picture in (("stop sign", scenes.signs(320)), ("person", scenes.person())):
        (tmp_path / f"{name}.jpg").write_bytes(scenes.encoded(picture))
        lines.append({"file": f"{name}.jpg", "large": [name], "all": [name, "tie"]})
    lines[0]["large"] = lines[0]["all"] = ["stop sign", "giraffe"]  # one that it must miss
    (tmp_path / "labels.jsonl").write_text("\n".join(map(json.dumps, lines)))
    (tmp_path / "own.yaml").write_text("/**:\n  ros__parameters: {vlm: none, threads: 1}\n")
    options = [
        "--model",
        MODEL,
        "--agent",
        AGENTS / "lookout.yaml",
        "--params-file",
        tmp_path / "own.yaml",
    ]
    result = json.loads(ceaa("eval", "vision", tmp_path, "--json", *options).stdout)
    assert [(one["said"], one["got"]) for one in result["failures"]] == [
        ("Is there a giraffe?", "No, I don't see a giraffe."),
        ("Where did you see a giraffe?", "I have not seen a giraffe."),
    ]
    assert len(result["tables"][0]["rows"]) == 4
