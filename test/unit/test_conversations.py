"""Each turn is read in its conversation, here by the parser alone."""

import pytest
from conversations import CONVERSATIONS, FRAGMENTS
from in_process import AGENTS, Mind, learn

from ceaa_agent.model.agent import Agent, load_agent


@pytest.fixture(scope="module")
def learners(encoder):
    return learn(load_agent(AGENTS / "house.yaml"), encoder)


@pytest.fixture
def mind(learners, encoder, data_folder):
    made = Mind(learners.agent, data_folder, encoder, learners=learners)
    yield made
    made.keeper.close()


@pytest.mark.parametrize("name", CONVERSATIONS)
def test_each_turn_makes_its_calls_with_no_question(mind, name):
    for text, calls in CONVERSATIONS[name]:
        mind.ran.clear()
        reply = mind.say(text)
        assert [(one.route, one.values()) for one in mind.ran] == calls, (text, reply.text)
        assert reply.kind == "service" if calls else reply.kind in ("remember", "forget")


@pytest.mark.parametrize("text", FRAGMENTS)
def test_a_fragment_is_neither_noted_nor_run(mind, text):
    assert (mind.say(text).kind != "remember", mind.ran) == (True, [])


def test_a_vague_change_does_not_repeat_the_last_value(mind):
    mind.say("heat the pantry to 17 degrees")
    mind.say("a bit warmer")
    assert len(mind.ran) == 1


def test_an_elliptic_question_asks_the_last_one_of_another_thing(mind):
    for room, degrees in (("pantry", 12), ("attic", 27), ("porch", 9)):
        mind.observe(room, "place", temperature=degrees, humidity=55)
    assert "12" in mind.say("what is the temperature in the pantry?").text
    assert mind.say("and the attic?").text == "The temperature of the attic is 27."
    assert mind.say("what about the porch").text == "The temperature of the porch is 9."


def test_an_ellipsis_after_a_prohibition_runs_nothing_unasked(mind):
    for text in ("turn on the toaster", "don't turn on the grill", "and the oven"):
        mind.say(text)
    assert len(mind.ran) == 1


def test_a_fact_beside_a_request_that_no_route_serves_is_kept_without_the_request(mind):
    reply = mind.say("My dentist is Dr Okoro. Now whistle loudly.")
    assert [memory.text for memory in reply.evidence] == ["My dentist is Dr Okoro."]
    assert ("None of my services" in reply.text, mind.ran) == (True, [])


def test_a_follow_up_with_another_value_keeps_a_time_that_is_still_to_come(encoder, data_folder):
    examples = [
        "wake [Ada](person) [at 7 am](time)",
        "give [Ben](person) a wake-up call [at noon](time)",
        "knock up [Cleo](person) [tomorrow at six](time)",
    ]
    slots = {
        "person": {"type": "contact", "required": True},
        "time": {"type": "datetime", "required": True},
    }
    route = {"description": "Wake a guest at a time.", "examples": examples, "slots": slots}
    mind = Mind(Agent(name="porter", routes={"wake": route}), data_folder, encoder)
    mind.say("wake Dora tomorrow at 8 am")
    mind.say("and Emil too")
    first, second = (one.values() for one in mind.ran)
    assert second == first | {"person": "Emil"}
    assert mind.say("again").status == "needs_input"
    mind.keeper.close()
