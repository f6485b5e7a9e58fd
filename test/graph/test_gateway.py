"""The HTTP gateway, in front of a real graph."""

import json
import socket
import tempfile
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
import openai
import pytest
import yaml
from harness import LAUNCHED, ROOT, TestGraph, free_port, until

from ceaa_agent.gateway.server import listen
from ceaa_agent.gateway.shapes import TurnReply
from ceaa_agent.model.errors import Unavailable
from ceaa_agent.model.memory import Memory
from ceaa_agent.model.turn import Status
from ceaa_agent.model.world import Observation

pytestmark = LAUNCHED
FOLDER = tempfile.TemporaryDirectory()
BURST, MAX_BODY, FRIEND = 150, 20_000, "http://localhost:5173"
# The allowance never refills, so each client has a token of its own.
TIED = {uuid.uuid4().hex: f"user {number}" for number in range(60)}
OWNERS = [uuid.uuid4().hex for _ in range(30)]
PARAMETERS = {
    "slm": {"max_tokens": 48},
    "action_dispatch": {"acknowledge_s": 30.0},
    "gateway": {
        "tokens_file": f"{FOLDER.name}/tokens",
        "requests_per_second": 0.01,
        "burst": BURST,
        "max_body_bytes": MAX_BODY,
        "max_event_streams": 2,
        "allowed_origins": FRIEND,
    },
}
RECALL = "What do you know about me?"  # needs no judgement from the small model
STORY = "Tell me a long story about a dragon."


def GRAPH():
    agent = yaml.safe_load((ROOT / "benchmarks/agents/greenhouse.yaml").read_text())
    agent["attention"] = {"leak": {"when": {"type": "leak"}, "say": "{entity} is leaking."}}
    Path(FOLDER.name, "agent.yaml").write_text(yaml.dump(agent, sort_keys=False))
    lines = [*OWNERS, *(f"{token} {user}" for token, user in TIED.items())]
    Path(FOLDER.name, "tokens").write_text("\n".join(lines))
    return {"agent": f"{FOLDER.name}/agent.yaml", "gateway_port": free_port()}


class Visitor(httpx.Client):
    def __init__(self, port, token="", user=""):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        url = f"http://127.0.0.1:{port}"
        super().__init__(base_url=url, headers=headers, timeout=90, trust_env=False)
        self.token, self.user = token, user

    def say(self, text, **more):
        return self.post("/v1/turns", json={"text": text, **more}).raise_for_status().json()

    def read(self, what, **query):
        return self.get(f"/v1/{what}", params=query).raise_for_status().json()

    @contextmanager
    def events(self, method, path, **given):
        with self.stream(method, path, **given) as response:
            assert response.headers["content-type"].startswith("text/event-stream")
            yield parse_events(response.iter_lines())

    @contextmanager
    def listen(self, **query):
        with self.events("GET", "/v1/events", params=query) as events:
            assert next(events)[0] == "ready"
            yield events

    def begin(self, text, **more):
        return self.events("POST", "/v1/turns", json={"text": text, "stream": True, **more})

    def openai(self):
        url = str(self.base_url.join("/v1"))
        return openai.OpenAI(base_url=url, api_key=self.token, max_retries=0, http_client=self)


def parse_events(lines):
    for line in lines:
        if line.startswith("event: "):
            yield line.removeprefix("event: "), json.loads(next(lines).removeprefix("data: "))


def first(events, wanted):
    return next(data for name, data in events if name == wanted)


@pytest.fixture
def visit(graph):
    """Makes clients: tied to a new user, or with an owner's token."""
    graph.client.wait_until_ready(60)
    until(lambda: graph.client.node.count_publishers(f"/{graph.namespace}/gateway/presence"))
    with ExitStack() as stack:

        def make(*, owner=False):
            identity = (OWNERS.pop(), "") if owner else TIED.popitem()
            return stack.enter_context(Visitor(graph.options["gateway_port"], *identity))

        yield make


def test_a_turn_has_the_json_of_ceaa_chat(graph, visit):
    owner = visit(owner=True)
    assert owner.say("My locker number is 41.", user="ada")["kind"] == "remember"
    line = {"text": RECALL, "user": "ada", "request_id": "one"}
    reply = owner.say(**line)
    assert "41" in reply["text"] and "41" in reply["evidence"][0]["text"]
    printed = graph.client.say(**line).to_json()
    assert printed == reply | {"stamp": printed["stamp"]}
    assert set(reply) == set(TurnReply.model_fields)
    assert TurnReply.model_validate(reply).model_dump(mode="json") == reply


def test_a_streamed_turn_gives_chunks_and_then_the_reply(visit):
    accept = {"Accept": "text/event-stream"}
    with visit().events("POST", "/v1/turns", json={"text": STORY}, headers=accept) as events:
        *chunks, (last, reply) = events
    assert last == "reply" and len(chunks) > 1
    assert [chunk["index"] for _, chunk in chunks] == list(range(len(chunks)))
    assert reply["text"].startswith("".join(chunk["text"] for _, chunk in chunks[:2]).strip())


def test_an_action_goes_out_once_and_its_result_comes_back(visit):
    me, other = visit(), visit()
    with me.listen() as events, me.begin("Open the vents.", request_id="r") as turn:
        action = first(events, "action_request")
        assert (action["route"], action["slots"]) == ("set_vents", {"position": "open"})
        results = f"/v1/actions/{action['action_id']}/results"
        assert other.post(results, json={"status": "failed"}).status_code == 404
        assert me.post(results, json={"status": "progress", "text": "Half way."}).status_code == 202
        assert any(chunk["text"] == "Half way." for _, chunk in turn)
        with me.begin("Open the vents.", request_id="r") as retry:  # leaving it cancels nothing
            assert any(chunk["text"] == "Half way." for _, chunk in retry)
        me.post(results, json={"status": "succeeded", "text": "They are open.", "values": {"n": 2}})
        reply = first(turn, "reply")
        assert (reply["status"], reply["text"]) == ("ok", "They are open.")
        assert me.say("Open the vents.", request_id="r")["text"] == reply["text"]
        me.post("/v1/observations", json={"entity": "The tap", "type": "leak"})
        later = list(iter(lambda: next(events)[0], "notice"))
    assert "behaviour" in later and "action_request" not in later


def test_an_answer_to_a_replaced_question_is_rejected(visit):
    me = visit()
    first_id, second_id = (
        me.say(f"Set the temperature to {degrees}.")["extras"]["question_id"]
        for degrees in (22, 18)
    )
    assert me.say("yes", question_id=first_id)["status"] == "rejected"
    assert me.say("no", question_id=second_id)["status"] == "cancelled"


def test_cancel_ends_the_turn_and_withdraws_its_action(visit):
    me = visit()
    with me.listen() as events, me.begin("Open the vents.", request_id="r") as turn:
        action = first(events, "action_request")
        assert me.post("/v1/turns/cancel", json={"request_id": "r"}).status_code == 202
        assert first(turn, "reply")["status"] == "cancelled"
        assert first(events, "action_cancel")["action_id"] == action["action_id"]


@pytest.mark.parametrize("stream", [True, False])
def test_a_client_that_disconnects_stops_its_generation(graph, visit, stream):
    me, body = visit(), json.dumps({"text": STORY, "stream": stream})
    head = f"POST /v1/turns HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n"
    with me.listen() as events, socket.create_connection(("127.0.0.1", me.base_url.port)) as raw:
        raw.sendall(f"{head}Authorization: Bearer {me.token}\r\n\r\n{body}".encode())
        first(events, "behaviour")
    (trace,) = until(lambda: graph.client.traces(user=me.user))
    assert trace.reply.status is Status.CANCELLED
    assert sum(step.generated_tokens for step in trace.steps) < PARAMETERS["slm"]["max_tokens"]


def test_memories_can_be_searched_rolled_back_and_forgotten(graph, visit):
    me = visit()
    edits = [Memory(id="m", version=n, text=f"My locker is {30 + 11 * n}.") for n in (1, 2)]
    graph.client.memory("import", user=me.user, memories=edits)
    me.say("My dog is called Rex.")
    assert len(me.read("memories")["memories"]) == 2
    locker = me.read("memories", query="locker")["memories"][0]
    path = f"memories/{locker['id']}"
    assert [m["version"] for m in me.read(f"{path}/versions")["memories"]] == [1, 2]
    assert "41" in me.post(f"/v1/{path}/rollback").json()["text"]
    assert "41" in me.say(RECALL)["text"]
    assert me.delete(f"/v1/{path}").json() == {"status": "ok", "count": 1}
    assert me.get(f"/v1/{path}/versions").status_code == 404
    assert [me.delete(f"/v1/memories{end}").status_code for end in ("", "/")] == [400, 404]
    assert ["Rex" in m["text"] for m in me.read("memories")["memories"]] == [True]
    me.delete("/v1/memories", params={"all": True})
    assert me.read("memories")["memories"] == []


def test_tasks_traces_and_health(graph, visit):
    me = visit()
    reply = me.say("Set the temperature to 22.")
    assert (reply["status"], reply["slots"]) == ("needs_confirmation", {"degrees": 22})
    assert [task["state"] for task in me.read("tasks")["tasks"]] == ["needs_confirmation"]
    until(lambda: graph.client.traces(user=me.user))
    (trace,) = me.read("traces", turn_id=reply["turn_id"])["traces"]
    assert trace["reply"]["route"] == "set_temperature" and trace["time_by_stage"]["routing"] > 0
    while me.read("health")["nodes"]["slm"]["level"] != "ok":  # the allowance bounds this
        time.sleep(0.2)


def test_a_tied_token_reaches_only_its_user(graph, visit):
    me, other, owner = visit(), visit(), visit(owner=True)
    assert [v.read("identity")["user"] for v in (me, owner)] == [me.user, ""]
    with me.listen() as mine, owner.listen() as everyone:
        turn = other.say("My locker number is 77.")
        other.say("Set the temperature to 22.")
        other.post("/v1/observations", json={"entity": "Their tap", "type": "leak", "user": ""})
        assert first(everyone, "notice")["user"] == other.user
        graph.client.observe(Observation(entity="Default's tap", type="leak", user="default"))
        assert first(everyone, "notice")["user"] == "default"
        me.post("/v1/observations", json={"entity": "My tap", "type": "leak"})
        for name, data in mine:
            assert data["user"] == me.user
            if name == "notice":
                break
    seen = [o["entity"] for o in me.read("blackboard", type="leak")["observations"]]
    assert seen == ["My tap"]
    memory_id = turn["evidence"][0]["id"]
    graph.client.memory("share", user=other.user, memory_id=memory_id, enable=True)
    found = me.read("memories", query="locker number")["memories"]
    graph.client.memory("share", user=other.user, memory_id=memory_id, enable=False)
    assert all(m["user"] == me.user and "77" not in m["text"] for m in found)
    until(lambda: graph.client.traces(turn_id=turn["turn_id"]))
    assert owner.read("traces", turn_id=turn["turn_id"])["traces"]
    assert me.read("traces", turn_id=turn["turn_id"])["traces"] == []
    assert me.read("tasks")["tasks"] == []
    assert me.delete(f"/v1/memories/{memory_id}").status_code == 404

    # Driven by the description, so that a new route cannot be left out.
    body = {"user": other.user, "text": "Hi", "entity": "e", "type": "t"}
    body["messages"] = [{"role": "user", "content": "Hi"}]
    answers = {
        (method, path): me.request(
            method,
            path.replace("{memory_id}", memory_id),
            params={"user": other.user, "all": True},
            json=body if method == "post" else None,
        ).status_code
        for path, methods in me.get("/openapi.json").json()["paths"].items()
        for method in methods
    }
    assert {path for (_, path), code in answers.items() if code != 403} == {
        "/v1/actions/{action_id}/results",
        "/v1/audio/speech",
        "/v1/health",
        "/v1/identity",
        "/v1/models",
        "/v1/models/{model}",
        "/v1/users/{name}/models",
    }
    for method, path in answers:
        assert me.request(method, path, headers={"Authorization": "Bearer no"}).status_code == 401


def test_an_owner_observes_for_all(visit):
    pond = {"entity": "pond", "type": "place", "attributes": {"uses": 3}}
    pond["pose"] = {"position": [1, 2, 0]}
    assert visit(owner=True).post("/v1/observations", json=pond).json() == {"status": "ok"}
    me = visit()
    assert me.read("blackboard", entity="pond")["observations"][0]["attributes"] == {"uses": "3"}
    with me.listen() as events, me.begin("Take me to the pond."):
        assert first(events, "action_request")["poses"]["destination"]["position"] == [1, 2, 0]


def test_the_openai_client_gets_an_agent_with_memory(visit):
    client = visit(owner=True).openai()

    def ask(content, user, **more):
        messages = [
            {"role": "system", "content": "Be a cat."},
            {"role": "user", "content": content},
        ]
        return client.chat.completions.create(model="any", messages=messages, user=user, **more)

    assert [model.id for model in client.models.list()] == ["ceaa"]
    assert client.models.retrieve("some/name").id == "some/name"
    ask([{"type": "text", "text": "My dog is called Biscuit."}], "grace", temperature=0.2)
    answer = ask(RECALL, "grace")
    assert answer.model == "any" and "Biscuit" in answer.choices[0].message.content
    assert "Biscuit" not in ask(RECALL, "alan").choices[0].message.content
    for name, knows in (("grace", True), ("alan", False)):
        newer = ask(RECALL, openai.omit, safety_identifier=name)
        assert ("Biscuit" in newer.choices[0].message.content) == knows
    for text, fewest in ((RECALL, 1), (STORY, 2)):
        *chunks, usage = ask(text, "grace", stream=True, stream_options={"include_usage": True})
        pieces = [piece for chunk in chunks if (piece := chunk.choices[0].delta.content)]
        assert len(pieces) >= fewest and "".join(pieces) == chunks[-1].ceaa["text"]
        assert chunks[-1].choices[0].finish_reason == "stop" and usage.usage and not usage.choices
    for stream in (False, True):
        with pytest.raises(openai.BadRequestError, match="empty"):
            ask("", "grace", stream=stream)


def test_a_client_that_sends_its_conversation_as_the_user_keeps_one_memory(visit):
    me = visit()

    def ask(text, conversation, name=me.user):
        body = {"user": conversation, "messages": [{"role": "user", "content": text}]}
        return me.post(f"/v1/users/{name}/chat/completions", json=body)

    ask("My dog is called Biscuit.", "01JA").raise_for_status()
    reply = ask(RECALL, "01JB").json()["ceaa"]
    assert "Biscuit" in reply["text"] and (reply["user"], reply["session"]) == (me.user, "01JB")
    assert ask(RECALL, "01JC", name="grace").status_code == 403
    assert me.get(f"/v1/users/{me.user}/models").json()["data"]


def test_a_request_for_a_title_does_not_run_the_commands_that_it_quotes(visit):
    me = visit()
    quoted = (
        "Name this chat.\n<chat_history>\nUSER: Open the vents.\nASSISTANT: Done.\n</chat_history>"
    )
    answer = me.openai().chat.completions.create(
        model="any", messages=[{"role": "user", "content": quoted}]
    )
    assert json.loads(answer.choices[0].message.content)["title"] == "Open the vents."
    assert me.read("tasks")["tasks"] == me.read("live")["turns"] == []


def test_twenty_clients_get_their_own_replies(visit):
    def talk(number, me):
        told = me.say(f"My locker number is {7000 + number}.", request_id="same")
        return told, me.say(RECALL, request_id="also the same")

    visitors = [visit() for _ in range(20)]
    with ThreadPoolExecutor(20) as pool:
        replies = list(pool.map(talk, range(20), visitors))
    for number, (me, (told, recalled)) in enumerate(zip(visitors, replies, strict=True)):
        assert told["user"] == recalled["user"] == me.user
        assert told["status"] == recalled["status"] == "ok"
        assert [str(7000 + number) in m["text"] for m in recalled["evidence"]] == [True]


def test_bad_bodies_are_refused_and_odd_text_is_harmless(visit):
    me = visit()
    for body in (b"", b"{", b"[]", b"\xff", b'{"text": 4}', b"[" * 9000, b'{"text": NaN}'):
        answer = me.post("/v1/turns", content=body)
        assert answer.status_code == 400
        assert TurnReply.model_validate(answer.json()).status is Status.REJECTED
    assert me.say("x" * 5000)["status"] == "rejected"
    odd = rb'{"TEXT": "My cat is called A\u0000B\ud800.", "session": " \u0000", "user": null}'
    assert me.post("/v1/turns", content=odd).json()["session"] == "\ufffd"
    for fields in ({"stamp": "nan"}, {"ttl_s": -1}, {"entity": " "}, {"stamp": 10**400}):
        seen = {"entity": "e", "type": "t"} | fields
        assert me.post("/v1/observations", json=seen).status_code == 400
    assert me.get("/v1/memories/%00%ED%A0%80/versions").status_code == 404
    assert me.get("/console/..%2Fapp.py").status_code == 404


def test_limits(visit):
    me, other = visit(), visit()
    assert me.post("/v1/turns", content=b" " * (MAX_BODY + 1)).status_code == 413
    assert me.post("/v1/turns", content=iter([b" " * 1000] * 30)).status_code == 413
    with me.listen(), me.listen():
        assert me.get("/v1/events").status_code == 429
    answers = [me.get("/v1/identity") for _ in range(BURST)]
    assert [answers[0].status_code, answers[-1].status_code] == [200, 429]
    assert int(answers[-1].headers["retry-after"]) > 0
    assert other.get("/v1/identity").status_code == 200


def test_foreign_hosts_and_origins_are_refused(visit):
    me = visit()
    for foreign in ({"Host": "a.test"}, {"Origin": "http://a.test"}, {"Origin": "null"}):
        assert me.post("/v1/turns", json={"text": "Hi"}, headers=foreign).status_code == 403
    assert me.get("/v1/health", headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403
    friendly = me.get("/v1/health", headers={"Origin": FRIEND}).raise_for_status()
    assert friendly.headers["access-control-allow-origin"] == FRIEND
    asking = {"Origin": FRIEND, "Access-Control-Request-Method": "POST", "Authorization": ""}
    assert me.options("/v1/turns", headers=asking).status_code == 200


def test_the_docs_name_every_route(visit):
    me, manual = visit(), (ROOT / "docs/gateway.md").read_text()
    for path, methods in me.get("/openapi.json").json()["paths"].items():
        assert all(f"`{method.upper()} {path}`" in manual for method in methods), path
    assert me.get("/docs").status_code == 404


def test_alone_it_needs_no_token_and_holds_its_port(tmp_path):
    port = free_port()
    with TestGraph(tmp_path, nodes="gateway", gateway_port=port) as alone, Visitor(port) as me:
        address = f"[INFO] [gateway]: The console is at http://127.0.0.1:{port}/\n"
        assert address in alone.log.read_text()
        assert me.read("health")["status"] == "degraded"
        with pytest.raises(Unavailable, match=f"cannot listen on 127.0.0.1 port {port}"):
            listen("127.0.0.1", port)
        with me.listen() as events:
            assert alone.down() == 0
            assert list(events) == []  # ended properly, or reading would raise
