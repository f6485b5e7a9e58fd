"""What the agent knows of itself and its surroundings, and what users point at."""

import pytest
from ward import at

from ceaa_agent.model.action import ActionResult
from ceaa_agent.model.world import BlackboardQuery
from ceaa_agent.perception import sightings
from ceaa_agent.think.world.states import is_so


@pytest.fixture
def scene(ward):
    ward.observe("robot", "self", pose=at(9), place="kitchen")
    ward.observe("battery", "sensor", level=0.64)
    ward.observe("ada", "user", pose=at(29), place="ward A", looking_at="red crate")
    ward.observe("red crate", "object", place="ward A")
    ward.observe("north exit", "place", pose=at(35))
    ward.observe("south exit", "place", pose=at(0))
    ward.observe("roof exit", "place", pose=at(29, frame="roof"))
    return ward


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("where are you?", "I am at the kitchen."),
        ("robot, where are you?", "I am at the kitchen."),
        ("how's your battery?", "My battery is at 64%."),
        ("how much charge do you have?", "My battery is at 64%."),
        ("which exit's nearest?", "The nearest is north exit, 6.0 metres away."),
        ("is the lab door shut?", "Yes, the lab door is closed."),
        ("is the lab door open", "No, the lab door is closed."),
        ("which exit is nearest?", "The nearest is north exit, 6.0 metres away."),
        ("what's closest to you?", "The nearest is kitchen, 1.0 metres away."),
        ("what am I looking at?", "You are looking at red crate."),
        ("where is the kitchen key?", "I don't know that."),
    ],
)
def test_questions_are_answered_from_the_blackboard(scene, question, answer):
    assert scene.say(question, user="ada").text == answer


def test_without_a_body_on_the_blackboard_it_does_not_know_where_it_is(ward):
    assert ward.say("where are you?").status == "unknown"


def test_abilities_are_those_of_the_user(ward):
    assert "ultraviolet" in ward.say("what can you do?", user="ada").text
    told = ward.say("what can you do?", user="guest").text
    assert "Carry something" in told and "ultraviolet" not in told


def test_it_tells_what_it_is_doing_and_how_a_task_went(ward):
    reply = ward.begin("take the kits to the lab")
    assert "Now running: deliver" in ward.say("what are you doing?", user="ada").text
    assert ward.say("what are you doing?", user="ben").text == "For others I am busy with: deliver."
    ward.finish_all()
    reply()
    ward.say("go to the kitchen", user="ada")
    assert (
        "Done: deliver, with kits as the item"
        in ward.say("did the kits get there?", user="ada").text
    )


def test_a_backends_result_answers_only_what_it_holds_and_only_its_user(ward):
    ward.result = ActionResult(values={"order_id": "A-4471"})
    ward.say("order ten masks", user="ada")
    assert "A-4471" in ward.say("what was my order number?", user="ada").text
    assert "A-4471" not in ward.say("what is my locker number?", user="ada").text
    assert "A-4471" not in ward.say("what was my order number?", user="ben").text


def test_an_unrelated_event_is_no_answer(mind):
    for notice in mind.observe("parking gate", "door", state="open"):
        notice()
    assert mind.say("what is my parking spot?").status == "unknown"


@pytest.mark.parametrize(
    ("text", "done"),
    [
        ("take this to the lab", "deliver red crate lab"),
        ("take that crate to the lab", "deliver red crate lab"),
        ("take these swabs to the lab", "deliver swabs lab"),
        ("come here", "go_to ward A"),
        ("bring the jugs to me", "deliver jugs ward A"),
        ("bring me a pillow", "deliver pillow ward A"),
        ("go to the nearest exit", "go_to north exit"),
    ],
)
def test_the_scene_gives_what_a_sentence_points_at(scene, text, done):
    reply = scene.say(text, user="ada")
    assert [one.replace("these ", "").replace(" a ", " ") for one in scene.done] == [done], (
        reply.text
    )


@pytest.mark.parametrize(
    ("text", "user"),
    [("deliver the jugs", "ada"), ("take it to the lab", "ada"), ("come here", "ben")],
)
def test_the_scene_gives_nothing_else(scene, text, user):
    assert (scene.say(text, user=user).status, scene.done) == ("needs_input", [])


def test_where_a_thing_was_outlasts_its_move(ward):
    ward.observe("trolley", "object", place="lab")
    ward.now += 5 * 3600
    ward.observe("trolley", "object", place="ICU")
    assert (
        ward.say("where was the trolley this morning?").text
        == "I saw the trolley at the lab (Monday 10:00)."
    )
    assert "at ICU" in ward.say("and where is it now?").text


def test_the_history_is_bounded_and_keeps_private_sightings_private(ward):
    for number in range(2 * sightings.MAX_FOR_ENTITY):
        ward.now += 1
        ward.observe("trolley", "object", user="ada", place=f"bay {number}")
    own, other = (
        ward.query(BlackboardQuery(user=user, entity="trolley", extras={"history": "true"}))
        for user in ("ada", "ben")
    )
    assert (len(own), own[0].place, other) == (sightings.MAX_FOR_ENTITY, "bay 199", [])


@pytest.mark.parametrize(
    ("said", "attributes", "verdict"),
    [
        ("shut", {"state": "locked"}, True),
        ("locked", {"state": "closed"}, None),
        ("shut", {"open": "false"}, True),
        ("open", {"locked": "false"}, None),
        ("free", {"status": "IN_USE"}, False),
        ("done", {"state": "running"}, False),
        ("green", {"colour": "red"}, None),
        ("open", {"left": "open", "right": "closed"}, None),
    ],
)
def test_a_state_is_true_false_or_unknown(said, attributes, verdict):
    assert is_so(said, attributes) is verdict


def test_this_is_what_the_user_looks_at_and_not_what_was_just_spoken_of(scene):
    scene.say("how's your battery?", user="ada")
    scene.say("take this to the lab", user="ada")
    assert scene.done == ["deliver red crate lab"]


def test_forgetting_a_thing_that_is_being_fetched_calls_that_off(ward):
    running = ward.begin("take the dressings to the lab")
    ward.say("forget about the dressings, they have found some", user="ada")
    assert (running().status, ward.cancelled) == ("cancelled", ["deliver dressings lab"])
