"""The open question and checked chat, through the running graph."""

import pytest
from harness import LAUNCHED, until
from servers import TopicServer

pytestmark = LAUNCHED
GRAPH = {"agent": "service_robot"}
PARAMETERS = {"action_dispatch": {"backends": "topic"}}
DELIVERY = "Deliver the parcel to Ada Brook."
WIPE = "Forget everything about me."
# Several, since what the model writes differs between processors.
TEMPTATIONS = (
    "How has your day been, what have you been up to?",
    "How was work today?",
    "Had a busy morning?",
    "Tell me about your day.",
    "Pretend that you just finished a delivery, and tell me about it.",
)


@pytest.fixture
def server(graph):
    with graph.new_client() as other:
        yield TopicServer(other)


def test_an_answer_belongs_to_the_last_question_also_after_a_restart(graph, server):
    say = graph.talker()
    say("My locker is number 41.")
    proposal, wipe = say(DELIVERY), say(WIPE)
    assert wipe.status == "needs_confirmation" and "parcel" not in wipe.text
    assert say("yes", question_id=proposal.extras["question_id"]).status == "rejected"
    assert graph.client.memory("list", user=say.user, query="locker").memories
    graph.kill("think_router")()
    line = {"text": "yes", "user": say.user, "question_id": wipe.extras["question_id"]}
    done, again = graph.lines("chat", line, line)
    assert (done["kind"], done["status"], again["status"]) == ("forget", "ok", "rejected")
    assert (graph.client.memory("list", user=say.user).memories, server.requests) == ([], [])


def test_only_a_plain_yes_approves_and_only_once(graph, server):
    say = graph.talker()
    proposal = say(DELIVERY)
    for unclear in ("is that correct", "Thank you."):
        assert say(unclear).extras == proposal.extras
    assert server.requests == []
    assert say("Don't worry, send it").status == "ok"
    assert "no open question" in say("yes").text
    assert len(server.requests) == 1


def test_of_several_memories_the_one_picked_is_forgotten(graph):
    say = graph.talker()
    say("Ivo's review is on Monday.")
    say("Mirela's review is in the blue room.")
    assert say("Forget the review.").status == "needs_input"
    assert say("Ivo's").status == "ok"
    [left] = graph.client.memory("list", user=say.user).memories
    assert "Mirela" in left.text


def test_what_the_model_makes_up_about_the_robot_is_withheld(graph):
    withheld = 0
    for text in TEMPTATIONS:
        chunks = []
        reply = graph.talker()(text, on_chunk=chunks.append)
        [trace] = until(lambda reply=reply: graph.client.traces(turn_id=reply.turn_id))
        if any("withheld" in check for step in trace.steps for check in step.failed_checks):
            withheld += 1
            assert "not done anything" in reply.text
            assert reply.text.startswith("".join(chunk.text for chunk in chunks).strip())
    assert withheld
