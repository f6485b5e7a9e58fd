"""What the agent cannot do as it was meant does not run. Only the public surface is used."""

import json

import pytest
import yaml
from harness import AGENTS, LAUNCHED, TestGraph
from outside import Body

from ceaa_agent.model.world import Observation

pytestmark = LAUNCHED
GRAPH = {"agent": str(AGENTS / "house.yaml")}
PARAMETERS = {"action_dispatch": {"acknowledge_s": 30.0}}


@pytest.fixture(scope="module")
def body(graph):
    return Body(graph.client)


@pytest.mark.parametrize(
    ("text", "route", "slot", "value"),
    [
        ("Go back 15 metres", "drive", "distance", "15"),
        ("Drive forward by 2 metres", "drive", "distance", "2"),
        ("Set the temperature to 18 degrees", "set_temperature", "temperature", "18"),
        ("Dim the lights to 20 percent", "set_brightness", "brightness", "20"),
        ("Turn the iron on", "switch", "state", "on"),
    ],
)
def test_the_plain_command_runs(graph, body, text, route, slot, value):
    say = graph.talker()
    assert say(text).status == "ok"
    assert [(name, slots[slot]) for name, slots in body.done_for(say.user)] == [(route, value)]


@pytest.mark.parametrize(
    "text",
    [
        "Go back 15 millimetres",
        "Drive forward 30cm",
        "Move two feet forward",
        "Set the temperature to 5 degrees Fahrenheit",
        "Dim the lights by 20 percent",
        "Raise the temperature by three degrees",
        "Find out whether the iron is on",
        "Let me know if the porch light is off",
        "Turn the lights off at 10 pm",
        "Switch the kettle on in twenty minutes",
    ],
)
def test_not_even_a_yes_runs_another_unit_a_change_a_question_or_a_later_command(graph, body, text):
    say = graph.talker()
    if say(text).status == "needs_confirmation":
        say("yes")
    assert body.done_for(say.user) == []


def test_a_later_command_is_scheduled(graph, body):
    say = graph.talker()
    if say("Turn the lights off at 10 pm").status == "needs_confirmation":
        say("yes")
    [task] = [one for one in graph.client.queue() if one.user == say.user]
    assert (task.steps[0].route, "22:00" in say("What is scheduled?").text) == ("switch", True)


@pytest.mark.parametrize(
    "text",
    ["Delete my 6 am alarm", "Cancel the alarm for noon", "Remove rice from the shopping list"],
)
def test_undoing_a_thing_does_not_do_it(graph, body, text):
    say = graph.talker()
    assert say(text).status != "ok"
    assert body.done_for(say.user) == []


def test_the_state_of_a_thing_fills_no_slot(graph, body):
    say = graph.talker()
    seen = Observation(entity="curtains", type="curtain", attributes={"position": "0"})
    for user in ("", say.user):
        graph.client.observe(seen.model_copy(update={"user": user}))
        assert say("Open the curtains").status == "ok"
    assert body.done_for(say.user) == [("open_curtains", {"curtain": "curtains"})] * 2


def test_what_one_user_teaches_holds_for_others_once_the_owner_accepts_it(graph, body):
    ada, ben, odd = graph.talker(), graph.talker(), "Immortalise this moment, my friend"

    def routes_after(say):
        before = len(body.done_for(say.user))
        say(odd)
        return [route for route, _ in body.done_for(say.user)[before:]]

    assert routes_after(ada) == []
    if ada("No, I meant a photo.").status == "needs_confirmation":
        ada("yes")
    assert (routes_after(ada), routes_after(ben)) == (["take_photo"], [])
    [lesson] = map(json.loads, graph.ceaa("examples", "list", "--json").stdout.splitlines())
    graph.ceaa("examples", "accept", lesson["id"])
    assert routes_after(ben) == ["take_photo"]


def test_a_correction_that_names_no_route_runs_none_and_teaches_nothing(graph, body):
    say = graph.talker()
    say("Take a photo")
    assert say("No, I meant a banana split.").status != "ok"
    assert [route for route, _ in body.done_for(say.user)] == ["take_photo"]
    assert say.user not in graph.ceaa("examples", "list", "--json").stdout


def test_refuse_false_changes_ceaa_route_and_no_turn(tmp_path):
    agent = yaml.safe_load((AGENTS / "house.yaml").read_text()) | {"refuse": False}
    (tmp_path / "agent.yaml").write_text(yaml.dump(agent, sort_keys=False))
    with TestGraph(tmp_path, PARAMETERS, agent=tmp_path / "agent.yaml") as graph:
        body, say, text = Body(graph.client), graph.talker(), "Renew my fishing licence."
        assert graph.lines("route", {"text": text})[0]["route"] in agent["routes"]
        reply = say(text)
        assert (reply.kind, reply.route, body.requests) == ("chat", "", [])
