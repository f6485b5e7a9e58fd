"""The learned reader through the graph."""

import pytest
import yaml
from command_cases import PROPOSED, SCENE, STOPPED, UNDERSTOOD, deliver
from harness import AGENTS, LAUNCHED, MODEL, ROOT, TestGraph, ceaa

from ceaa_agent.evaluation.running import Backends
from ceaa_agent.evaluation.suites.command_cases import read_commands

pytestmark = LAUNCHED
GRAPH = {"agent": AGENTS / "porter.yaml"}


@pytest.fixture(scope="module")
def backends(graph):
    for seen in SCENE:
        graph.client.observe(seen)
    return Backends(graph.client)


def ran(backends):
    return [(request.route, request.values()) for request in backends.take()]


def agreeing(say, text):
    reply = say(text)
    for _ in range(8):
        reply = say("yes") if reply.status == "needs_confirmation" else reply
    return reply


@pytest.mark.parametrize("text", UNDERSTOOD)
def test_each_step_and_value_is_found(graph, backends, text):
    assert graph.talker()(text).status == "ok"
    assert ran(backends) == UNDERSTOOD[text]


@pytest.mark.parametrize("text", STOPPED)
def test_what_cannot_be_honoured_stops_the_action_and_is_named(graph, backends, text):
    assert STOPPED[text] in agreeing(graph.talker(), text).text
    assert ran(backends) == []


@pytest.mark.parametrize("text", PROPOSED)
def test_doubt_becomes_a_proposal(graph, backends, text):
    reply = graph.talker()(text)
    assert (reply.status, ran(backends)) == ("needs_confirmation", [])
    assert PROPOSED[text] in reply.text


def test_a_need_that_is_put_as_a_fact_is_not_just_noted(graph, backends):
    agreeing(graph.talker(), "There are six trays that need taking to the kitchen.")
    assert ran(backends) == [deliver("trays", "kitchen", 6)]


def test_a_name_that_must_be_known_is_refused_with_the_nearest(graph, backends):
    reply = graph.talker()("go to ward Q")
    assert (reply.status, ran(backends)) == ("needs_input", [])
    assert "nearest that I know: ward B" in reply.text


def test_understand_shows_the_steps_and_runs_and_stores_nothing(graph, backends):
    texts = [
        "take three jugs to imaging, then go to the lab",
        "go to the lab tomorrow",
        "hello",
        "",
    ]
    plan, late, chat, empty = graph.lines("understand", *({"text": t, "user": "u"} for t in texts))
    assert [(step["route"], step["slots"]) for step in plan["steps"]] == [
        ("deliver", {"item": "jugs", "count": 3, "destination": "radiology"}),
        ("go_to", {"destination": "lab"}),
    ]
    assert (
        0
        < plan["confidence"]
        == pytest.approx(min(step["confidence"] for step in plan["steps"]), abs=1e-3)
    )
    assert (late["steps"], "tomorrow" in late["refusal"]) == ([], True)
    assert (chat["label"], chat["steps"], empty["status"]) == ("chat", [], "rejected")
    assert "at 18:00" in graph.ceaa("understand", "at 6 pm go to the lab").stdout
    assert "destination: kitchen" in graph.ceaa("understand", "go to the kitchen").stdout
    assert (ran(backends), graph.client.traces(user="u"), graph.client.tasks("u")) == ([], [], [])


def test_the_encoder_reads_alone_while_the_model_is_down(graph, backends):
    back = graph.kill("slm")
    agreeing(graph.talker(), "bring four kidney dishes to the lab")
    back()
    assert ran(backends) == [
        ("deliver", {"item": "kidney dishes", "count": 4, "destination": "lab"})
    ]


def test_mark_proposes_marks_and_keeps_the_rest_of_the_file(tmp_path):
    file = tmp_path / "robot.yaml"
    original = (ROOT / "test/release/a8d2be4/agents/service_robot.yaml").read_text()
    file.write_text(original)
    printed = ceaa("agent", "mark", file, "--model", MODEL).stdout
    assert file.read_text() == original
    assert '"Go to the [kitchen](destination)."' in printed
    assert '"Wait for [five minutes](duration)."' in printed
    pairs = zip(original.splitlines(), printed.splitlines(), strict=True)
    assert all(old == new or "](" in new for old, new in pairs)
    ceaa("agent", "mark", file, "--model", MODEL, "--write")
    assert file.read_text() == printed
    assert "Warning" not in ceaa("agent", "check", file).stderr


@pytest.mark.parametrize(
    ("language", "command", "values", "forbidden"),
    [
        ("es", "lleva cuatro cubos al taller", {"cubos", 4, "taller"}, "no vayas al laboratorio"),
        ("zh", "把四个枕头送到会议室", {"枕头", 4, "会议室"}, "不要去会议室"),
    ],
)
def test_other_languages(tmp_path, language, command, values, forbidden):
    file = tmp_path / "agent.yaml"
    file.write_text(yaml.dump(read_commands(ROOT / f"benchmarks/commands_{language}.json").agent))
    ceaa("setup", "--agent", file, "--model", MODEL, "--no-fit")
    with TestGraph(tmp_path, agent=file) as graph:
        backends = Backends(graph.client)
        agreeing(graph.talker(), forbidden)
        agreeing(graph.talker(), command)
        assert [set(slots.values()) for _, slots in ran(backends)] == [values]
