"""Corrections, ellipses and fragments through the graph."""

import pytest
from conversations import CONVERSATIONS, FRAGMENTS
from harness import AGENTS, LAUNCHED

from ceaa_agent.evaluation.running import Backends

pytestmark = LAUNCHED
GRAPH = {"agent": str(AGENTS / "house.yaml")}


@pytest.fixture(scope="module")
def backends(graph):
    return Backends(graph.client)


@pytest.mark.parametrize("name", CONVERSATIONS)
def test_each_turn_makes_its_calls_with_no_question(graph, backends, name):
    say = graph.talker()
    for text, calls in CONVERSATIONS[name]:
        reply = say(text)
        assert [(one.route, one.values()) for one in backends.take()] == calls, (text, reply.text)


@pytest.mark.parametrize("text", FRAGMENTS)
def test_a_fragment_is_neither_noted_nor_run(graph, backends, text):
    assert (graph.talker()(text).kind != "remember", backends.take()) == (True, [])
