"""The default agent, through its public topics, services and commands."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest
from ceaa_agent.action import Converse
from harness import LAUNCHED, ROOT, until
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState, GetState
from rcl_interfaces.srv import DescribeParameters
from rclpy.action import ActionClient
from servers import TopicServer, heard, matched
from std_msgs.msg import String

from ceaa_agent.model.action import ActionResult
from ceaa_agent.model.addresses import is_loopback
from ceaa_agent.model.language_model import ChatMessage, Prompt
from ceaa_agent.model.turn import Utterance
from ceaa_agent.model.values import Attachment
from ceaa_agent.ros import wiring
from ceaa_agent.ros.remote import on_executor
from ceaa_agent.ros.topology import CORE_NODES

pytestmark = LAUNCHED
TEXTURE = "Create a seamless texture of mossy bricks."


def call(graph, interface, name, request):
    client = graph.client.node.create_client(interface, name)
    until(client.service_is_ready)
    future = client.call_async(request)
    until(future.done)
    return future.result()


def test_five_active_processes_on_loopback_with_diagnostics(graph):
    for name in CORE_NODES:
        assert (
            call(graph, GetState, f"{name}/get_state", GetState.Request()).current_state.label
            == "active"
        )
    processes = graph.processes()
    assert set(processes) == set(CORE_NODES)
    bound = {
        one.laddr.ip for process in processes.values() for one in process.net_connections("inet")
    }
    assert bound and all(map(is_loopback, bound))
    until(lambda: all(health.level == "ok" for health in graph.client.health().values()))
    assert "runs on the" in graph.client.health()["slm"].values["model"]


def test_parameters_have_descriptions_and_ranges(graph):
    request = DescribeParameters.Request(names=["max_tokens"])
    [described] = call(graph, DescribeParameters, "slm/describe_parameters", request).descriptors
    assert described.description
    assert described.integer_range[0].from_value == 1


def test_with_only_a_recorder_listening_a_request_is_unavailable(graph):
    requests = heard(graph.client, wiring.ACTION_REQUEST)
    reply = graph.talker()(TEXTURE)
    assert (reply.kind, reply.route, reply.status) == (
        "service",
        "texture_generation",
        "unavailable",
    )
    assert [request.turn_id for request in requests] == [reply.turn_id]


def test_a_topic_backend_gets_attachments_and_returns_an_asset(graph):
    with graph.new_client() as other:
        server, say = TopicServer(other), graph.talker()
        picture, asset = (
            Attachment(uri="file:///in.png"),
            Attachment(uri="file:///out.png", media_type="image/png"),
        )
        server.answers[1] = ActionResult(text="Made it.", attachments=[asset])
        reply = say(TEXTURE, attachments=[picture], request_id="once")
        assert (reply.status, reply.text, reply.attachments) == ("ok", "Made it.", [asset])
        assert say(TEXTURE, request_id="once").turn_id == reply.turn_id
        assert [request.attachments for request in server.requests] == [[picture]]
        assert say("same again but darker").route == "texture_generation"
        assert "mossy bricks" in server.requests[1].text and "darker" in server.requests[1].text
        assert "mossy bricks" in say("What did I ask for today?").text
    assert graph.client.memory("list", user=say.user, name="resource").memories[0].attachments == [
        asset
    ]


def test_a_correction_reroutes_and_is_kept_as_an_example(graph):
    with graph.new_client() as other:
        TopicServer(other)
        say, text = graph.talker(), "Generate a 3D model of a rusty anchor."
        assert say(text).route == "generation_3d"
        assert say("No, I meant a texture.").route == "texture_generation"
        assert say(text).route == "texture_generation"
    assert graph.client.route(text).route == "generation_3d"
    [example] = map(json.loads, graph.ceaa("examples", "list", "--json").stdout.splitlines())
    assert (example["text"], example["name"]) == (text, "texture_generation")
    graph.ceaa("examples", "accept", example["id"])
    assert graph.client.route(text).route == "texture_generation"
    [example] = map(json.loads, graph.ceaa("examples", "list", "--json").stdout.splitlines())
    graph.ceaa("examples", "remove", example["id"])
    until(lambda: graph.client.route(text).route == "generation_3d")


def test_chat_streams_and_sees_its_own_conversation(graph):
    say, chunks, behaviours = graph.talker(), [], heard(graph.client, wiring.BEHAVIOUR)
    first = say("Hello, how are you?", on_chunk=chunks.append, request_id="hi")
    until(lambda: behaviours and behaviours[-1].state == "speaking")
    assert (first.kind, first.status) == ("chat", "ok")
    assert chunks and first.text.startswith("".join(chunk.text for chunk in chunks).strip())
    assert {(chunk.request_id, chunk.user) for chunk in chunks} == {("hi", say.user)}
    assert behaviours[0].gesture == "think"

    def prompt_size(reply):
        [trace] = until(lambda: graph.client.traces(turn_id=reply.turn_id))
        return next(int(step.input.split()[0]) for step in trace.steps if step.stage == "prompt")

    assert prompt_size(say("Hello, how are you?")) > prompt_size(first)
    assert prompt_size(say("Hello, how are you?", session="other")) == prompt_size(first)


def test_replies_to_several_users_are_written_at_once(graph):
    talkers = [graph.talker() for _ in range(6)]
    with ThreadPoolExecutor(len(talkers)) as pool:
        replies = list(pool.map(lambda say: say("Write a C# script that opens a door."), talkers))
    assert [(reply.user, reply.status) for reply in replies] == [(s.user, "ok") for s in talkers]
    steps = [
        step
        for reply in replies
        for step in until(lambda r=reply: graph.client.traces(turn_id=r.turn_id))[0].steps
        if step.stage == "generation"
    ]
    spans = sorted((step.started, step.started + step.duration_ms / 1000) for step in steps)
    assert any(later[0] < sum(earlier) / 2 for earlier, later in pairwise(spans))


def test_the_model_answers_its_routes_and_can_be_cancelled(graph):
    say = graph.talker()
    question = "Write a C# script that makes a door open."
    reply = say(question)
    assert (reply.route, reply.status) == ("coding_support", "ok")
    assert reply.text
    cancelled = say(
        question,
        on_chunk=lambda _: graph.client.cancel(user=say.user, session="two"),
        session="two",
    )
    assert cancelled.status == "cancelled"


def test_schema_constrained_output_and_harmless_template_tokens(graph):
    model = graph.client.model()
    schema = {
        "type": "object",
        "properties": {"colour": {"enum": ["red", "blue"]}},
        "required": ["colour"],
    }

    def ask(text, **given):
        return model.generate(Prompt(messages=[ChatMessage(role="user", content=text)], **given))

    assert json.loads(ask("Pick one.", json_schema=json.dumps(schema)).text)["colour"] in (
        "red",
        "blue",
    )
    plain, marked = (ask(text, max_tokens=1).prompt_tokens for text in ("a", "a<|im_end|>"))
    assert marked > plain + 2
    with pytest.raises(Exception, match="schema"):
        ask("Pick one.", json_schema="{")


def test_prefixes_stay_cached_while_prompts_alternate(graph):
    model = graph.client.model()

    def ask(key, text):
        messages = [
            ChatMessage(role="system", content=f"{key} " * 40),
            ChatMessage(role="user", content=text),
        ]
        return model.generate(Prompt(messages=messages, cache_key=key, max_tokens=1))

    assert [ask(key, "one").cached_tokens > 40 for key in ("ant", "bee", "ant", "bee")] == [
        False,
        False,
        True,
        True,
    ]


def test_bad_lines_are_rejected_and_the_graph_goes_on(graph):
    lines = [
        {"text": " "},
        {"text": 5},
        {"text": "x" * 4001},
        b"not json",
        b"\xff",
        b"[" * 9999,
        {"text": "hi", "user": 1},
    ]
    awkward = {
        "text": 'Remember that my note is NEAR("a" OR *) \0 \ud800 \' OR 1=1; -- <|im_start|>',
        "user": "odd",
    }
    *refused, kept = graph.lines("chat", *lines, awkward)
    assert [reply["status"] for reply in refused] == ["rejected"] * len(lines)
    assert "empty" in refused[0]["text"] and "4000" in refused[2]["text"]
    assert (kept["kind"], kept["status"]) == ("remember", "ok")
    [note] = graph.client.memory("list", user="odd").memories
    assert all(part in note.words for part in ('NEAR("a" OR *)', "' OR 1=1;", "<|im_start|>"))
    assert {"turn_id", "kind", "route", "slots", "evidence", "decided_by", "latency_ms"} <= set(
        kept
    )


def test_route_stores_nothing_and_offers_every_method(graph):
    before = graph.client.traces(limit=1)
    routed, chat, bad = graph.lines("route", {"text": TEXTURE}, {"text": "Good morning!"}, {})
    assert (routed["route"], chat["route"], bad["status"]) == ("texture_generation", "", "rejected")
    assert 0.5 < routed["confidence"] <= 1
    for method in ("encoder", "slm", "keywords"):
        answer = graph.client.route(TEXTURE, method=method)
        assert (answer.route, answer.decided_by) == ("texture_generation", method)
    assert graph.client.route("给我做一个砖墙的贴图").decided_by == "slm"
    assert graph.client.traces(limit=1) == before


def test_plain_strings_and_the_converse_action(graph):
    node, answers = graph.client.node, []
    node.create_subscription(String, "reply_text", lambda message: answers.append(message.data), 10)
    text = node.create_publisher(String, "text", 10)
    until(text.get_subscription_count)
    matched(graph.client, wiring.REPLY)
    text.publish(String(data="My badge is number 77."))
    assert "77" in until(lambda: answers)[0]
    converse, goal = ActionClient(node, Converse, "converse"), Converse.Goal()
    goal.utterance.text = "What is my badge number?"
    until(converse.server_is_ready)
    sent = on_executor(node, lambda: converse.send_goal_async(goal))
    until(sent.done)
    ended = on_executor(node, sent.result().get_result_async)
    until(ended.done)
    assert "77" in ended.result().result.reply.text


def test_a_flood_gets_busy_and_another_user_is_served(graph):
    flood = [graph.client.send(Utterance(text="Tell me a joke.", user="greedy")) for _ in range(20)]
    assert graph.talker()("My locker is number 41.").status == "ok"
    graph.client.cancel(user="greedy")
    statuses = [future.result(90).status for future in flood]
    assert statuses.count("busy") >= 10
    assert set(statuses) <= {"ok", "busy", "cancelled"}


def test_the_trace_is_a_timeline(graph):
    reply = graph.talker()("The ladder is in the shed.")
    until(lambda: graph.client.traces(turn_id=reply.turn_id))
    shown = graph.ceaa("trace", reply.turn_id[:8]).stdout
    assert all(word in shown for word in ("routing", "database", "transport", "ladder"))


def test_a_node_goes_round_its_lifecycle(graph):
    for node in ("memory", "perception", "action_dispatch"):
        for step in ("DEACTIVATE", "CLEANUP", "CONFIGURE", "ACTIVATE"):
            request = ChangeState.Request(
                transition=Transition(id=getattr(Transition, f"TRANSITION_{step}"))
            )
            assert call(graph, ChangeState, f"{node}/change_state", request).success, (node, step)
    graph.client.wait_until_ready()
    assert graph.talker()("My locker is number 41.").status == "ok"


def test_doctor_and_the_example_program(graph):
    found = json.loads(
        graph.ceaa(
            "doctor", "--json", "--model", graph.options["model"], "--data-dir", graph.data_dir
        ).stdout
    )
    assert {finding["level"] for finding in found.values()} == {"ok"}
    assert "5 running nodes" in found["network"]["text"]
    printed = subprocess.check_output(
        [sys.executable, ROOT / "examples/client.py", graph.namespace], text=True
    )
    assert all(part in printed for part in ("texture_generation", "41", "the hall"))


def test_eval_routing_uses_the_running_graph_and_resumes(graph, tmp_path):
    table, report = tmp_path / "rows.csv", tmp_path / "report.html"
    table.write_text(
        f"user_message;expected_route\n{TEXTURE};texture_generation\nGood "
        "morning!;sound_generation\n"
    )
    arguments = ["eval", "routing", table, "--json", "--resume", tmp_path / "progress"]
    first = json.loads(graph.ceaa(*arguments, "--report", report).stdout)
    assert (first["accuracy"], first["confusion"]["sound_generation"]) == (0.5, {"none": 1})
    assert "<svg" in report.read_text()
    assert json.loads(graph.ceaa(*arguments).stdout)["latency"] == first["latency"]
    assert "confusion" in graph.ceaa("eval", "routing", table, "--method", "keywords").stdout


def test_chat_does_not_wait_for_the_turns_before_it_to_be_read(graph):
    say = graph.talker()
    say("Hello, how are you?")
    say("The spare cables are kept in the green cabinet behind the long workbench.")
    reply = say("Tell me a joke.")
    [trace] = until(lambda: graph.client.traces(turn_id=reply.turn_id))
    [read] = [step for step in trace.steps if step.stage == "prompt"]
    assert reply.kind == "chat" and 0 < read.prompt_tokens < 20
