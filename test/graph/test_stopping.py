"""A stop stops, and cancelling is a control call. Only the public surface is used."""

import pytest
from browser import NEEDS_CHROMIUM, expect, open_console
from harness import AGENTS, LAUNCHED, TestGraph, free_port, until
from outside import Body, gateway

from ceaa_agent.model.turn import Utterance

pytestmark = LAUNCHED
PARAMETERS = {"action_dispatch": {"acknowledge_s": 30.0}}


def GRAPH():
    return {"agent": str(AGENTS / "house.yaml"), "gateway_port": free_port()}


@pytest.fixture(scope="module")
def body(graph):
    return Body(graph.client, lasting=["go_to"])


def set_out(graph, body, user, text="Go to the garage"):
    drive = graph.client.send(Utterance(text=text, user=user))
    until(lambda: body.is_acting_for(user), 90)
    return drive


def queued(graph, user):
    return [task for task in graph.client.queue() if task.user == user]


@pytest.mark.parametrize(
    "phrase", ["Stop right now", "stop the robot", "EMERGENCY STOP!", "Whoa, stop, stop please"]
)
def test_a_stop_phrase_needs_neither_think_nor_the_model(graph, body, phrase):
    say = graph.talker()
    drive = set_out(graph, body, say.user)
    with graph.stopped("slm"), graph.stopped("think_router"):
        stop = graph.client.send(Utterance(text=phrase, user=say.user))
        until(lambda: not body.is_acting_for(say.user))
    stop.result(60)
    assert drive.result(60).status == "cancelled"


def test_a_chinese_agent_stops_in_chinese(tmp_path):
    with TestGraph(tmp_path, PARAMETERS, agent=AGENTS / "tearoom_zh.yaml") as graph:
        body = Body(graph.client, lasting=["play_music"])
        for user, phrase in (("lin", "停！"), ("wei", "快停下来"), ("yan", "紧急停止")):
            music = set_out(graph, body, user, "放点古筝曲")
            with graph.stopped("slm"):
                graph.client.say(phrase, user=user)
            assert (music.result(60).status, body.is_acting_for(user)) == ("cancelled", False)


def test_cancelling_waits_for_no_answer_and_names_who_did_it(graph, body):
    say = graph.talker()
    drive = set_out(graph, body, say.user)
    [task] = queued(graph, say.user)
    with gateway(graph) as http:
        with graph.stopped("slm"):  # so the answer lasts as long as the test needs
            story = graph.client.send(Utterance(text="Tell me a long story.", user=say.user))
            until(lambda: "long story" in http.get("live").text)
            sent = http.post(f"tasks/{task.id}/cancel", json={"user": say.user, "by": "nora"})
            assert (sent.json()["status"], story.done()) == ("cancelled", False)
            until(lambda: not body.is_acting_for(say.user))
        assert "nora" in sent.json()["text"] and drive.result(60).status == "cancelled"
        story.result(90)
        until(lambda: len(graph.client.traces(user=say.user)) == 3)
        shown = http.get("traces", params={"user": say.user}).json()["traces"]
    assert {one["text"] for one in shown} - {""} == {"Go to the garage", "Tell me a long story."}


def test_cancelling_a_scheduled_task_ends_it_and_leaves_an_approval_open(graph, body):
    say = graph.talker()
    if say("In two hours, go to the porch").status == "needs_confirmation":
        say("yes")
    [task] = queued(graph, say.user)
    assert say("Unlock the front door").status == "needs_confirmation"
    assert graph.client.cancel_task(task).status == "cancelled"
    assert task.id not in [one.id for one in queued(graph, say.user)]
    assert graph.client.cancel_task(task).status != "cancelled"
    assert (say("yes").status, body.done_for(say.user)) == ("ok", [("unlock", {})])


@NEEDS_CHROMIUM
def test_a_stop_that_could_not_be_sent_says_so(graph, body):
    with open_console(graph) as page:
        drive = set_out(graph, body, page.user)
        page.route("**/v1/turns/cancel", lambda route: route.abort())
        page.click("#stop")
        expect(page.get_by_text("Stop may not have reached the agent")).to_be_visible()
        page.unroute("**/v1/turns/cancel")
        page.click("#stop")
        assert drive.result(60).status == "cancelled"
