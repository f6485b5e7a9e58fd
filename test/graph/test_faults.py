"""Nodes are killed or paused, also in mid-turn."""

import contextlib
import sqlite3
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from harness import LAUNCHED, free_port, until
from servers import TopicServer, heard

from ceaa_agent.model.action import ActionResult
from ceaa_agent.model.turn import Utterance
from ceaa_agent.ros import wiring
from ceaa_agent.ros.client import Client
from ceaa_agent.ros.recorder import Recorder
from ceaa_agent.ros.topology import CORE_NODES, GATEWAY

pytestmark = LAUNCHED
PARAMETERS = {"slm": {"max_tokens": 400}, "action_dispatch": {"acknowledge_s": 30.0}}
GRAPH = {"gateway_port": free_port()}
PAUSE_S = 10
TEXTURE = "Create a seamless texture of mossy bricks."


@pytest.mark.parametrize("node", CORE_NODES)
def test_each_open_turn_gets_one_reply_and_nothing_is_lost_or_run_twice(graph, node):
    say = graph.talker()
    assert say("My locker is number 41.").status == "ok"
    with graph.new_client() as other:
        # A node that has just started may answer one client before it has found another.
        server, replies, chunks = TopicServer(other), heard(graph.client, wiring.REPLY), []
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
        assert finals[0].status == ("failed" if node == "action_dispatch" else "ok"), finals[0].text
    assert "41" in say("What is my locker number?").text


@pytest.mark.parametrize("node", [*CORE_NODES, GATEWAY])
def test_a_pause_loses_no_reply_and_runs_nothing_twice(graph, node):
    """No turn here is ever sent again: one client has only the topics, and the other only HTTP."""
    user, url = uuid.uuid4().hex, f"http://127.0.0.1:{GRAPH['gateway_port']}/v1/turns"
    texts = [TEXTURE, "My locker is number 41.", "Where is the ladder?", " "]
    with graph.new_client() as other, ThreadPoolExecutor() as pool:
        server, replies = TopicServer(other), heard(other, wiring.REPLY)
        server.answers = [ActionResult(status="accepted")]
        body = {"text": TEXTURE, "user": user, "request_id": "http"}
        posted = pool.submit(httpx.post, url, json=body, timeout=120)
        until(lambda: server.requests, 60)
        server.answers.append(ActionResult(text="Made it."))
        with graph.stopped(node) as process:
            server.send(server.requests[0], ActionResult(text="Made it."))
            for moment in ("early", "late"):
                for number, text in enumerate(texts):
                    name = f"{moment} {number}"
                    said = Utterance(text=text, user=f"{user} {name}", request_id=name)
                    other.publish(wiring.UTTERANCE, said)
                time.sleep(PAUSE_S - 1 if moment == "early" else 1)

        def mine():
            return [reply for reply in replies if reply.user.startswith(user)]

        assert posted.result().json()["text"] == "Made it."
        until(lambda: len(mine()) > 2 * len(texts), 90)
        # It passes behind whatever was queued, so a second reply or action would come first.
        assert graph.talker()("My coat is in the hall.").status == "ok"
        by_request = {reply.request_id: reply for reply in mine()}
        assert len(by_request) == len(mine()) == 2 * len(texts) + 1
        acted = [reply.turn_id for reply in mine() if reply.text == "Made it."]
        assert sorted(request.turn_id for request in server.requests) == sorted(acted)
        for reply in (by_request["early 1"], by_request["late 1"]):
            stored = graph.client.memory("list", user=reply.user).memories
            assert len(stored) == (reply.status == "ok")
            assert stored or node == "think_router"  # which may not claim the turn in time
        assert graph.processes()[node] == process


@pytest.mark.parametrize(("outcome", "step_state"), [("succeeded", "done"), ("failed", "pending")])
def test_a_plan_that_loses_think_names_what_was_dropped(graph, outcome, step_state):
    say = graph.talker()
    plan = f"{TEXTURE[:-1]}, then create a seamless texture of wet sand."
    with graph.new_client() as other:
        server = TopicServer(other)
        server.answers = [ActionResult(status="accepted")]
        errand = graph.client.send(Utterance(text=plan, user=say.user))
        until(lambda: server.requests, 60)
        graph.kill("think_router")()
        until(lambda: graph.client.tasks(say.user)[0].state == "interrupted")
        server.send(server.requests[0], ActionResult(status=outcome, text="Bricks."))
        reply = errand.result(60)
        assert (reply.status, reply.extras) == ("failed", {})
        assert reply.text == "Bricks. I was interrupted, and did not do: texture generation."
        until(lambda: graph.client.tasks(say.user)[0].steps[0].state == step_state)
        [task] = graph.client.tasks(say.user)
        assert task.id == reply.task_id
        assert (task.state, task.steps[1].state) == ("interrupted", "pending")
        assert len(server.requests) == 1
        server.answers = [ActionResult()]
        assert say("Carry on.").status == "ok"
        bricks = sum("bricks" in request.text for request in server.requests)
        assert (bricks, len(server.requests) - bricks) == (1 if outcome == "succeeded" else 2, 1)


def test_the_recorder_waits_for_a_node_that_is_found_late(graph):
    with (
        graph.stopped("perception") as perception,
        Client(graph.namespace) as client,
        contextlib.closing(Recorder(client, [])) as recorder,
    ):
        threading.Timer(1.5, perception.resume).start()
        assert recorder.await_agent()
        assert client.node.count_publishers(f"/{graph.namespace}/observation")


def test_think_is_not_ready_until_perception_has_found_it(graph):
    client = graph.client

    def subscriptions_of_think():
        found = client.node.get_subscriptions_info_by_topic(f"/{graph.namespace}/percept")
        return {bytes(one.endpoint_gid) for one in found if one.node_name == "think_router"}

    before = subscriptions_of_think()
    with graph.stopped("perception"):
        back = graph.kill("think_router")
        until(lambda: subscriptions_of_think() - before)
        time.sleep(1)
        assert client.peers["think_router"].presence.state == "starting"
    back()
    assert graph.talker()("My coat is in the hall.").status == "ok"


@pytest.mark.parametrize("node", ["think_router", "action_dispatch", "memory"])
def test_a_write_that_loses_a_node_is_answered_truthfully(graph, node):
    user = graph.talker().user
    graph.client.memory("list", user=user)  # returns once the queued traces are written
    ledger = sqlite3.connect(graph.data_dir / "dispatch.sqlite3")
    memory = sqlite3.connect(graph.data_dir / "memory.sqlite3", timeout=30)
    with contextlib.closing(ledger), contextlib.closing(memory):
        memory.execute("BEGIN IMMEDIATE")  # holds the write back until the node is dead
        told = graph.client.send(Utterance(text="My locker is number 41.", user=user))
        writing = "SELECT 1 FROM turns WHERE kind = 'remember' AND status IS NULL"
        until(lambda: told.done() or ledger.execute(writing).fetchall(), 60)
        assert not told.done(), told.result()
        time.sleep(0.5)
        back = graph.kill(node)
    reply = told.result(120)
    back()
    stored = [one.id for one in graph.client.memory("list", user=user).memories]
    assert (reply.kind, reply.status) == ("remember", "ok" if stored else "unknown")
    assert [one.id for one in reply.evidence] == stored
