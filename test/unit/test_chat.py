"""Chat never speaks for the agent's actions, whatever the model writes."""

import time

import pytest
from scripted import UNTIL_CANCELLED

from ceaa_agent.model.action import ActionResult
from ceaa_agent.model.turn import Cancel, ReplyChunk

HELLO = "Hello, how are you?"
DELIVERY = "Deliver the parcel to Ada Brook."


def streamed(mind):
    return [m.text for m in mind.published if isinstance(m, ReplyChunk) and m.type == "text"]


def test_harmless_chat_is_streamed_whole_a_sentence_at_a_time(mind, model):
    story = ["Once there was a fox.  ", "It ran to Dr. Lane's farm!\n\n", "Do you like foxes?"]
    model.will_say("".join(story))
    reply = mind.say(HELLO)
    assert (reply.kind, reply.status, reply.text) == ("chat", "ok", "".join(story))
    assert streamed(mind) == story


@pytest.mark.parametrize(
    "claim",
    [
        "Arrived.",
        "Shall I go ahead with deliver item (item: parcel, recipient: Ada Brook)?",
        "I have handed the parcel to Ada Brook.",
        "I am currently in the workshop.",
    ],
)
def test_a_claim_is_withheld_with_all_that_follows_it(mind, model, claim):
    model.will_say(f"Hello! {claim} She was pleased.")
    reply = mind.say(HELLO)
    assert reply.text.startswith("Hello! ") and "not done anything" in reply.text
    assert claim not in reply.text and "pleased" not in reply.text
    assert "".join(streamed(mind)) == reply.text


def test_the_prompt_holds_no_proposal_and_no_result(mind, model):
    mind.behave = lambda call: ActionResult(text="Handed over.")
    model.will_say("Fine, thanks.", "Knock knock.")
    for text in ("My locker is number 41.", HELLO, DELIVERY, "yes", "Where were we?"):
        mind.say(text)
    assert len(mind.ran) == 1
    mind.say("Tell me a joke.")
    shown = " ".join(message.content for message in model.prompts[-1].messages[1:])
    assert "41" in shown and "Fine, thanks." in shown
    assert not any(part in shown for part in ("Shall I", "Handed", "parcel", "yes"))


@pytest.mark.parametrize("text", ["yes", "OK", "yes please", "do it", "go ahead", "no", "nope"])
def test_a_spare_yes_or_no_does_not_reach_the_model(mind, model, text):
    model.will_say("Sure.")
    mind.say(DELIVERY)
    mind.say("yes")
    assert "no open question" in mind.say(text).text
    assert (model.prompts, len(mind.ran)) == ([], 1)


def test_a_yes_to_the_question_of_chat_goes_to_chat(mind, model):
    model.will_say("Fine. Would you like to hear a riddle?", "What has a neck but no head?")
    mind.say(HELLO)
    assert mind.say("yes").text == "What has a neck but no head?"


def test_chat_is_cancelled_in_mid_sentence(mind, model):
    model.will_say(f"Hello there. I was just{UNTIL_CANCELLED}")
    reply, deadline = mind.send(HELLO), time.monotonic() + 30
    while not streamed(mind) and time.monotonic() < deadline:
        time.sleep(0.01)
    mind.dispatcher.cancel(Cancel())
    assert (reply().status, reply().text) == ("cancelled", "Hello there.")


def test_without_the_model_chat_is_unavailable(mind):
    reply = mind.say(HELLO)
    assert (reply.kind, reply.status) == ("chat", "unavailable")
