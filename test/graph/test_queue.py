"""Several users on one body, with kills and pauses in mid-queue; the schedule; refusals."""

import functools
import json
import tempfile
import time
from pathlib import Path

import pytest
import yaml
from harness import AGENTS, LAUNCHED, ceaa, recorder, until
from servers import HttpServer, TopicServer, heard

from ceaa_agent.model.action import ActionRequest, ActionResult
from ceaa_agent.model.ports import Decision, Step
from ceaa_agent.model.turn import Percept, Utterance
from ceaa_agent.model.world import BlackboardQuery, Observation
from ceaa_agent.ros import wiring

pytestmark = LAUNCHED
http = functools.cache(HttpServer)


def GRAPH():
    agent = yaml.safe_load((AGENTS / "ward_robot.yaml").read_text())
    agent["routes"]["order"]["backend"]["url"] = f"http://127.0.0.1:{http().server_port}/order"
    agent["routes"]["order"]["uses"] = ["base"]
    path = Path(tempfile.mkdtemp()) / "ward_robot.yaml"
    path.write_text(yaml.dump(agent, sort_keys=False))
    return {"agent": path}


class Base(TopicServer):
    """Holds each action until it is finished or cancelled, and counts those that overlap."""

    def __init__(self, client):
        self.running, self.overlaps = {}, 0
        super().__init__(client)
        self.answers = [ActionResult(status="accepted")]
        self.chunks = heard(client, wiring.REPLY_CHUNK)
        client.listen(wiring.ACTION_CANCEL, lambda one: self.end(one.action_id, "cancelled"))

    def serve(self, request):
        self.overlaps += bool(self.running)
        self.running[request.action_id] = request
        super().serve(request)

    def end(self, action_id, status):
        if request := self.running.pop(action_id, None):
            self.send(request, ActionResult(status=status))

    def finish(self):
        self.end(until(lambda: next(iter(self.running), None)), "succeeded")

    def ask(self, text, user):
        """Returns once it has started or waits."""
        self.chunks.clear()
        reply = self.client.send(Utterance(text=text, user=user))
        until(lambda: reply.done() or any(one.user == user and one.text for one in self.chunks), 90)
        return reply

    @property
    def places(self):
        return [request.values()["destination"] for request in self.requests]


@pytest.fixture
def base(graph):
    with graph.new_client() as client:
        for place in ("lab", "kitchen", "pharmacy", "ICU"):
            client.observe(Observation(entity=place, type="place"))
        made = Base(client)
        yield made
        for action_id in list(made.running):  # after a failure, it would hold up the other tests
            made.end(action_id, "cancelled")
        assert made.overlaps == 0


def test_users_who_speak_at_once_are_served_one_at_a_time(base):
    places = ["lab", "kitchen", "pharmacy", "ICU"]
    replies = [base.client.send(Utterance(text=f"go to the {p}", user=f"at_{p}")) for p in places]
    until(lambda: len({one.user for one in base.chunks}) == 4, 90)
    for _ in places:
        base.finish()
    assert [reply.result(30).status for reply in replies] == ["ok"] * 4
    assert sorted(base.places) == sorted(places)


def test_a_change_and_a_cancellation_in_mid_queue(base):
    first = base.ask("take the towels to the lab", "una")
    second = base.ask("take the sheets to the kitchen", "vic")
    changed = base.ask("No, to the ICU instead", "una")
    assert base.client.say("cancel the sheets", user="vic").status == "cancelled"
    until(lambda: len(base.requests) == 2)
    base.finish()
    assert [r.result(30).status for r in (first, second, changed)] == ["cancelled"] * 2 + ["ok"]
    assert base.places == ["lab", "ICU"]


@pytest.mark.parametrize("node", ["think_router", "action_dispatch"])
def test_a_pause_in_mid_queue_loses_nothing(graph, base, node):
    replies = [base.ask("go to the lab", "una"), base.ask("go to the kitchen", "vic")]
    with graph.stopped(node):
        base.finish()
        time.sleep(3)
    base.finish()
    assert [reply.result(30).status for reply in replies] == ["ok", "ok"]
    assert base.places == ["lab", "kitchen"]


def test_after_think_is_killed_the_running_action_still_has_the_base(graph, base):
    running, queued = base.ask("go to the lab", "wes"), base.ask("go to the kitchen", "xia")
    graph.kill("think_router")()
    assert queued.result(30).status == "failed"
    resumed = base.ask("carry on", "xia")
    until(lambda: any("earlier action" in one.text for one in base.chunks))
    base.finish()
    base.finish()
    assert (running.result(30).status, resumed.result(30).status) == ("ok", "ok")
    assert base.places == ["lab", "kitchen"]


def test_after_dispatch_is_killed_nothing_runs_unasked_or_overlaps(graph, base):
    replies = [base.ask("go to the lab", "yan"), base.ask("go to the kitchen", "zoe")]
    until(lambda: base.running)
    graph.kill("action_dispatch")()
    later = base.ask("go to the pharmacy", "abe")
    assert "ok" not in [reply.result(60).status for reply in replies]
    until(lambda: len(base.requests) == 2)
    base.finish()
    assert (later.result(30).status, base.places) == ("ok", ["lab", "pharmacy"])


def test_a_waiting_task_survives_kills_and_runs_once(graph, base):
    def door(state):
        base.client.observe(
            Observation(entity="lab door", type="door", attributes={"state": state})
        )

    notices = heard(base.client, wiring.REPLY)
    door("closed")
    assert (
        "Scheduled" in base.client.say("when the lab door is open, go to the lab", user="bo").text
    )
    for node in ("think_router", "memory"):
        graph.kill(node)()
    assert base.requests == []
    door("open")
    base.finish()
    notice = until(lambda: next((one for one in notices if one.kind == "notice"), None))
    assert (notice.user, notice.status) == ("bo", "ok")
    graph.kill("think_router")()
    time.sleep(2)
    assert base.places == ["lab"]


def test_dispatch_itself_refuses_a_user_without_the_role(base):
    turn = Percept(turn_id="by_a_guest", user="guest")
    request = ActionRequest(action_id="a1", route="disinfect")
    base.client.call(wiring.DECIDE, Decision(step=Step.CLAIM, turn=turn))
    outcome = base.client.call(wiring.DECIDE, Decision(step=Step.ACT, turn=turn, request=request))
    base.client.call(wiring.DECIDE, Decision(step=Step.REPLY, turn=turn))
    assert (outcome.outcome.status, base.requests) == ("refused", [])
    assert "Only staff" in outcome.outcome.text


@pytest.mark.parametrize(
    ("status", "body"),
    [
        (403, {"error": {"message": "No budget."}}),
        (200, {"success": False, "reason": "No budget."}),
    ],
)
def test_an_http_refusal_gives_its_reason_and_ends_the_plan(base, status, body):
    http().status, http().answer = status, json.dumps(body).encode()
    reply = base.client.say("order ten masks and then go to the lab", user=f"buyer_{status}")
    assert (reply.status, "No budget." in reply.text, base.requests) == ("failed", True, [])


def test_a_call_that_cannot_be_cancelled_keeps_the_base_until_it_answers(base):
    server = http()
    server.status, server.answer, server.delay, server.bodies = 200, b"{}", 6, []
    order = base.ask("order ten masks", "cal")
    until(lambda: server.bodies)
    answers_at = time.monotonic() + server.delay
    base.client.say("stop", user="cal")
    assert order.result(30).status == "cancelled"
    drive = base.ask("go to the lab", "dee")
    base.finish()
    assert time.monotonic() > answers_at - 0.5
    assert drive.result(30).status == "ok"


def test_past_sightings_survive_a_restart(graph):
    for place in ("lab", "lab", "ICU"):
        graph.client.observe(Observation(entity="cart", type="object", attributes={"place": place}))
    graph.kill("perception")()
    query = BlackboardQuery(entity="cart", extras={"history": "true"})
    past = graph.client.call(wiring.BLACKBOARD, query).observations
    assert [one.place for one in past] == ["ICU", "lab"]


def test_timelines_follow_a_simulated_clock_and_a_wrong_one_fails(graph, tmp_path):
    def go(place):
        return [{"route": "go_to", "slots": {"destination": place}}]

    later = [
        {"say": "go to the lab", "user": "ada", "hold": True, "actions": go("lab")},
        {"say": "in ten minutes go to the kitchen", "user": "ben", "status": "ok"},
        {"pass_s": 590},
        {"pass_s": 20, "must": [["Ahead of it"]]},
        {"finish": True, "actions": go("kitchen")},
    ]
    scripts = [
        {"name": "later", "events": later},
        {"name": "x", "events": [{"say": "go to the lab"}]},
    ]
    file = tmp_path / "timelines.yaml"
    given = {"agent": str(graph.options["agent"]), "start": "2030-03-04 10:00", "scripts": scripts}
    file.write_text(yaml.dump(given))
    done = json.loads(
        ceaa("eval", "timelines", file, "--json", "--model", graph.options["model"]).stdout
    )
    assert done["tables"][0]["rows"] == [["all", "1 of 2 (50.0%)", 0, 1]], done["failures"]


def test_a_bag_with_a_scheduled_task_replays_the_same(graph, base, tmp_path):
    bag, options = tmp_path / "bag", graph.options
    with recorder(graph, bag):
        assert "Scheduled" in base.client.say("in three seconds go to the lab", user="eve").text
        notices = heard(base.client, wiring.REPLY)
        base.finish()
        until(lambda: notices)
        time.sleep(1)
    flags = [
        f
        for key in ("agent", "model", "params_file")
        for f in (f"--{key.replace('_', '-')}", options[key])
    ]
    replayed = json.loads(ceaa("replay", bag, "--json", *flags).stdout)
    assert (replayed["turns"], replayed["differences"]) == (2, [])


def test_a_note_that_is_shared_with_a_role_reaches_no_other(graph):
    def say(user, text):
        return graph.client.say(text, user=user, session="notes")

    say("ada", "Mr Quill's bath is on Fridays.")
    assert "staff" in say("ada", "Share that with the staff.").text
    told = {user: say(user, "When is Mr Quill's bath?").status for user in ("ben", "cy", "dee")}
    assert told == {"ben": "ok", "cy": "unknown", "dee": "unknown"}
