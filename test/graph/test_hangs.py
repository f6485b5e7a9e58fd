"""Nodes that hang for good are restarted."""

import contextlib
import sqlite3
import uuid

import httpx
import psutil
import pytest
from harness import LAUNCHED, free_port, until
from servers import TopicServer

from ceaa_agent.model.action import ActionResult
from ceaa_agent.model.turn import Utterance
from ceaa_agent.ros import wiring
from ceaa_agent.ros.topology import CORE_NODES, GATEWAY

pytestmark = LAUNCHED
GRAPH = {"gateway_port": free_port()}
PARAMETERS = {node: {"hang_s": 3.0} for node in (*CORE_NODES, GATEWAY)}


def ended(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@pytest.mark.parametrize("node", CORE_NODES)
def test_a_stopped_node_is_restarted_and_its_turns_are_answered(graph, node):
    say = graph.talker()
    with graph.new_client() as other:
        server = TopicServer(other)
        server.answers = [ActionResult(status="accepted")]
        texture = "Create a seamless texture of mossy bricks."
        acting = graph.client.send(Utterance(text=texture, user=say.user, session="acting"))
        until(lambda: server.requests, 60)
        before = graph.client.peers[node].presence.instance
        with graph.stopped(node) as process:
            told = graph.client.send(Utterance(text="My locker is number 41.", user=say.user))
            until(lambda: ended(process))
        until(lambda: graph.client.peers[node].presence.instance != before, 60)
        graph.client.wait_until_ready(60)
        server.send(server.requests[0], ActionResult())
        assert acting.result(90).status == ("failed" if node == "action_dispatch" else "ok")
        assert len(server.requests) == 1
        status = told.result(90).status
        assert len(graph.client.memory("list", user=say.user).memories) == (status == "ok")
        until(lambda: graph.client.tasks(say.user)[0].state != "running")
    assert say("My coat is in the hall.").status == "ok"


def test_a_stopped_gateway_ends_its_requests_and_comes_back(graph):
    url = f"http://127.0.0.1:{GRAPH['gateway_port']}/v1/health"

    def answers():
        with contextlib.suppress(httpx.NetworkError):
            return httpx.get(url, timeout=60).is_success

    until(answers, 60)
    with graph.stopped(GATEWAY), pytest.raises((httpx.NetworkError, httpx.RemoteProtocolError)):
        httpx.get(url, timeout=60)
    until(answers, 60)


def test_a_stuck_executor_is_restarted(graph):
    """Dispatch notes each percept in its ledger, on the executor, and waits for the lock."""
    say, stuck = graph.talker(), graph.processes()["action_dispatch"]
    assert say("My coat is in the hall.").status == "ok"
    with contextlib.closing(sqlite3.connect(graph.data_dir / "dispatch.sqlite3")) as ledger:
        ledger.execute("BEGIN IMMEDIATE")
        for _ in range(8):
            graph.client.publish(wiring.UTTERANCE, Utterance(text=" ", user=uuid.uuid4().hex))
        until(lambda: ended(stuck), 90)
    assert say("My locker is number 41.").status == "ok"
