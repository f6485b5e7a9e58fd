"""Nodes are killed, also in mid-turn."""

import time

import pytest
from harness import LAUNCHED, until
from servers import TopicServer, heard

from ceaa_agent.model.action import ActionResult
from ceaa_agent.model.turn import Utterance
from ceaa_agent.ros import wiring
from ceaa_agent.ros.topology import CORE_NODES

pytestmark = LAUNCHED
PARAMETERS = {"slm": {"max_tokens": 400}}
TEXTURE = "Create a seamless texture of mossy bricks."


@pytest.mark.parametrize("node", CORE_NODES)
def test_each_open_turn_gets_one_reply_and_nothing_is_lost_or_run_twice(graph, node):
    say = graph.talker()
    assert say("My locker is number 41.").status == "ok"
    with graph.new_client() as other:
        server, replies, chunks = TopicServer(other), heard(other, wiring.REPLY), []
        utterances = heard(other, wiring.UTTERANCE)
        server.answers = [ActionResult(status="accepted")]
        acting = graph.client.send(Utterance(text=TEXTURE, user=say.user, session="acting"))
        until(lambda: server.requests)
        long_answer = "Write a C# script for an inventory, and explain every line in detail."
        talking = graph.client.send(
            Utterance(text=long_answer, user=say.user, session="talking"), chunks.append
        )
        until(lambda: chunks)
        back = graph.kill(node)
        meanwhile = graph.client.send(
            Utterance(text="Good morning!", user=say.user, session="meanwhile")
        )
        back()
        server.send(server.requests[0], ActionResult())
        finals = [turn.result(90) for turn in (acting, talking, meanwhile)]
        until(lambda: len(replies) >= len(finals))
        time.sleep(2)  # a second reply would come about now
        for final in finals:
            # The client repeats an utterance whose reply it has not seen, and a repeat is answered.
            # The first copy may be sent before this listener has been discovered.
            sent = max(1, sum(one.request_id == final.request_id for one in utterances))
            assert 1 <= sum(reply.turn_id == final.turn_id for reply in replies) <= sent
        assert len(server.requests) == 1
        assert finals[0].status == ("failed" if node == "action_dispatch" else "ok")
    assert "41" in say("What is my locker number?").text
