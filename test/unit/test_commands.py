"""Whole sentences, read by the encoder alone as they are while slm is down."""

import pytest
from command_cases import PROPOSED, SCENE, STOPPED, UNDERSTOOD, deliver, go_to
from in_process import AGENTS, Mind, learn

from ceaa_agent.model.agent import Agent, load_agent


@pytest.fixture(scope="module")
def porter(encoder):
    agent = load_agent(AGENTS / "porter.yaml")
    return agent, learn(agent, encoder)


@pytest.fixture
def mind(porter, encoder, tmp_path):
    made = Mind(porter[0], tmp_path, encoder, learners=porter[1])
    for seen in SCENE:
        made.observe(seen.entity, seen.type, **seen.attributes)
    yield made
    made.keeper.close()


def ran(mind):
    return [(request.route, request.values()) for request in mind.ran]


@pytest.mark.parametrize("text", UNDERSTOOD)
def test_each_step_and_value_is_found(mind, text):
    assert mind.say(text).status == "ok"
    assert ran(mind) == UNDERSTOOD[text]


@pytest.mark.parametrize("text", STOPPED)
def test_what_cannot_be_honoured_stops_the_action_and_is_named(mind, text):
    assert STOPPED[text] in mind.say(text).text
    mind.say("yes")
    assert ran(mind) == []


@pytest.mark.parametrize("text", PROPOSED)
def test_doubt_becomes_a_proposal(mind, text):
    reply = mind.say(text)
    assert (reply.status, ran(mind)) == ("needs_confirmation", [])
    assert PROPOSED[text] in reply.text
    mind.say("yes")
    assert len(mind.ran) == 1


def test_a_fact_with_an_order_that_no_route_serves_is_noted(mind):
    assert mind.say("The meeting was moved to Friday, keep that in mind.").kind == "remember"


def test_a_name_that_must_be_known_is_refused_with_the_nearest(mind):
    reply = mind.say("go to ward Q")
    assert (reply.status, ran(mind)) == ("needs_input", [])
    assert "nearest that I know: ward B" in reply.text
    mind.say("ward B")
    assert ran(mind) == [go_to("ward B")]


def test_an_answer_may_give_more_than_was_asked(mind):
    assert mind.say("deliver the crutches").status == "needs_input"
    mind.say("to the lab, and make it four")
    assert ran(mind) == [deliver("crutches", "lab", 4)]


def test_a_precondition_in_an_answer_is_not_dropped(mind):
    mind.say("disinfect the lab")
    mind.say("yes but only if nobody is in there")
    assert ran(mind) == []


def test_a_very_long_sentence_is_never_run_unasked(mind):
    mind.say("take the jugs to the kitchen " + "and the trays " * 270)
    assert ran(mind) == []


@pytest.mark.parametrize(
    ("text", "lit"), [("Switch the lamp on.", True), ("turn off the lamp", False)]
)
def test_on_and_off_fill_a_routes_only_boolean(encoder, tmp_path, text, lit):
    lamp = {
        "description": "Switch the lamp on or off.",
        "examples": ["switch the lamp off", "turn on the lamp", "lamp on please"],
        "slots": {"lit": {"type": "boolean", "required": True}},
    }
    mind = Mind(Agent(name="lamp", routes={"lamp": lamp}), tmp_path, encoder)
    mind.say(text)
    assert ran(mind) == [("lamp", {"lit": lit})]


@pytest.mark.parametrize("topping", ["a little bit of grated cheese", "a lot of olives"])
def test_a_long_choice_stays_whole_beside_a_slot_whose_choices_begin_alike(
    encoder, tmp_path, topping
):
    def choices(*things):
        amounts = ("", "a little bit of ", "a lot of ")
        return {"type": "choice", "choices": [a + thing for a in amounts for thing in things]}

    bake = {
        "description": "Bake a pizza.",
        "examples": [
            "bake a pizza with [a lot of pesto](sauce)",
            "one pizza with [a little bit of tomato](sauce) and [olives](topping)",
            "pizza please, with [grated cheese](topping)",
        ],
        "slots": {
            "sauce": choices("pesto", "tomato"),
            "topping": choices("grated cheese", "olives"),
        },
    }
    mind = Mind(Agent(name="oven", routes={"bake": bake}), tmp_path, encoder)
    mind.say(f"Bake me a pizza with {topping}.")
    assert ran(mind) == [("bake", {"topping": topping})]
