"""What becomes of each thing that a reader can report, whatever the reader."""

import pytest

from ceaa_agent.model.values import Slot
from ceaa_agent.think.commands.command import (
    Command,
    Doubt,
    Finding,
    Obstacle,
    Understanding,
    Values,
)
from ceaa_agent.think.tasks import planner

TEXT = "Go to the kitchen."


@pytest.fixture
def meanings(monkeypatch):
    """What each text is understood as. Any other is no request."""
    given = {}
    monkeypatch.setattr(planner, "understand", lambda _, parse, *more: given.get(parse.text))
    monkeypatch.setattr(
        planner, "read_follow_up", lambda _, parse, *more: given.get(parse.text, Understanding())
    )
    return given


def go_to(place, level="high", **fields):
    slot = Slot(name="destination", type="place", text=place, level=level)
    return Command("go_to", TEXT, Values({"destination": slot}), **fields)


def places(mind):
    return [request.values()["destination"] for request in mind.ran]


@pytest.mark.parametrize("obstacle", Obstacle)
def test_an_obstacle_leaves_nothing_to_approve(mind, meanings, obstacle):
    meanings[TEXT] = Understanding(obstacle=Finding(obstacle, "at dusk"))
    assert mind.say(TEXT).task_id == ""
    assert "no open question" in mind.say("yes").text
    assert mind.ran == []


@pytest.mark.parametrize("doubt", Doubt)
def test_a_doubt_holds_its_own_step_until_a_yes(mind, meanings, doubt):
    meanings[TEXT] = Understanding([go_to("hall"), go_to("yard", doubts=[Finding(doubt, "zig")])])
    assert (mind.say(TEXT).status, places(mind)) == ("needs_confirmation", ["hall"])
    assert (mind.say("yes").status, places(mind)) == ("ok", ["hall", "yard"])


def test_an_unsure_value_is_proposed_and_can_be_corrected(mind, meanings):
    meanings[TEXT] = Understanding([go_to("hall", "medium")])
    meanings["no, the yard"] = Understanding([go_to("yard")])
    assert mind.say(TEXT).status == "needs_confirmation"
    mind.say("no, the yard")
    assert places(mind) == ["yard"]


def test_unexplained_words_are_still_raised_after_a_question_and_a_restart(mind, meanings):
    meanings[TEXT] = Understanding(
        [Command("go_to", TEXT, doubts=[Finding(Doubt.UNEXPLAINED, "backwards")])]
    )
    meanings["the yard"] = Understanding([go_to("yard")])
    assert mind.say(TEXT).status == "needs_input"
    mind.restart_think()
    reply = mind.say("the yard")
    assert (reply.status, mind.ran) == ("needs_confirmation", [])
    assert '"backwards"' in reply.text


def test_each_target_of_an_answer_becomes_a_step(mind, meanings):
    meanings[TEXT] = Understanding([Command("go_to", TEXT)])
    meanings["the hall and the yard"] = Understanding([go_to("hall"), go_to("yard")])
    mind.say(TEXT)
    mind.say("the hall and the yard")
    assert places(mind) == ["hall", "yard"]


def test_two_likely_routes_are_asked_about(mind, meanings):
    meanings[TEXT] = Understanding([go_to("hall", rival_route="clean_area")])
    assert mind.say(TEXT).text == "Do you mean go to or clean area?"
    mind.say("the first")
    assert places(mind) == ["hall"]
