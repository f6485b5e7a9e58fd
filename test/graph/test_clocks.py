"""Observations from a clock that is slow or unset, and a device whose own clock is unset."""

import os
import time

import httpx
import pytest
from harness import TestGraph, free_port, until

from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.turn import Utterance
from ceaa_agent.model.world import Observation
from ceaa_agent.ros import wiring
from ceaa_agent.ros.client import Client

PORT = free_port()


def door(entity, state, **fields):
    return Observation(entity=entity, type="door", attributes={"state": state}, **fields)


def state_of(client, entity):
    return [one.attributes["state"] for one in client.blackboard(entity=entity)]


def warning(client, words):
    health = client.health()["perception"]
    return health.level == "warning" and words in health.message


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    alone = TestGraph(tmp_path_factory.mktemp("clocks"), nodes="perception", gateway_port=PORT)
    with alone, Client(alone.namespace) as made:
        yield made


def test_one_that_has_expired_is_refused_and_replaces_nothing(client):
    client.observe(door("gate", "shut"))
    with pytest.raises(BadInput, match=r"expired.*1970.*clock seems not to be set"):
        client.observe(door("gate", "open", stamp=90.0, ttl_s=60))
    late = door("gate", "open", stamp=time.time() - 600, ttl_s=60)
    answer = httpx.post(
        f"http://127.0.0.1:{PORT}/v1/observations", json=late.model_dump(), timeout=60
    )
    assert (answer.status_code, "Synchronise" in answer.json()["text"]) == (400, True)
    assert state_of(client, "gate") == ["shut"]


def test_one_older_than_the_held_one_is_refused_but_an_unstamped_one_never_is(client):
    ahead = door("hatch", "shut", stamp=round(time.time()) + 50)
    client.observe(ahead)
    client.observe(ahead)
    with pytest.raises(BadInput, match="5 seconds before the one on the blackboard"):
        client.observe(door("hatch", "open", stamp=ahead.stamp - 5))
    assert state_of(client, "hatch") == ["shut"]
    client.observe(door("hatch", "ajar"))
    assert state_of(client, "hatch") == ["ajar"]


def test_on_the_topic_the_diagnostics_tell(client):
    client.publish(wiring.OBSERVATION, door("flap", "open", stamp=7.0, ttl_s=5))
    until(lambda: warning(client, "1970-01-01 00:00:07"))


def test_a_lasting_one_is_kept_whatever_its_year_and_an_unset_clock_is_named(client, caplog):
    client.observe(door("porch", "open", stamp=time.time() - 400 * 86400))
    assert (state_of(client, "porch"), caplog.text) == (["open"], "")
    unset = door("shed", "open", stamp=8.0)
    answer = httpx.post(
        f"http://127.0.0.1:{PORT}/v1/observations", json=unset.model_dump(), timeout=60
    )
    assert "clock seems not to be set" in answer.json()["warning"]
    assert "clock seems not to be set" in client.observe(unset)
    assert state_of(client, "shed") == ["open"]
    until(lambda: warning(client, "1970-01-01 00:00:08"))


def test_a_device_in_1970_says_so(tmp_path, caplog):
    # A test cannot set the machine's clock, so it shifts the one that Python reads.
    (tmp_path / "sitecustomize.py").write_text("import time\ntime.time = time.monotonic\n")
    path = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
    graph, unset = TestGraph(tmp_path, nodes="perception,action_dispatch"), "clock is not set"
    try:
        graph.up(env=os.environ | {"PYTHONPATH": path})
        with Client(graph.namespace) as client:
            replies = []
            client.listen(wiring.REPLY, replies.append)
            client.observe(door("gate", "shut"))
            assert unset in caplog.text
            until(lambda: warning(client, unset))
            until(lambda: client.publish(wiring.UTTERANCE, Utterance(text="Stop")) or replies)
            assert unset in replies[0].extras["clock"]
    finally:
        graph.down()
