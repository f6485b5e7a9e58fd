"""A graph on the data directory and the agent file of each release, and replays of its bags."""

import json

import pytest
from harness import MODEL, TestGraph, ceaa, until
from release import surface
from release.fixtures import LATEST, RELEASES, SECRET, assert_kept, promised

from ceaa_agent.bags.reading import recorded_observations, recorded_turns
from ceaa_agent.evaluation.running import Backends
from ceaa_agent.ros.topology import CORE_NODES

AGENT = "agents/service_robot.yaml"
PARAMETERS = {
    "memory": {"retention_days": 36500.0},  # or the fixtures would expire
    "action_dispatch": {"backends": "topic", "acknowledge_s": 30.0},
}


@pytest.fixture(scope="module", params=RELEASES, ids=repr)
def release(request):
    return request.param


@pytest.fixture(scope="module")
def released(release, tmp_path_factory, small_model):
    folder = tmp_path_factory.mktemp("released")
    release.copy("data", folder)
    with TestGraph(folder, PARAMETERS, agent=release.folder / AGENT) as graph:
        yield graph


def test_the_nodes_have_their_topics_and_services(released):
    assert len(promised("endpoints")) > 20
    # A node's name may be discovered after its services, and asking about it raises until then.
    nodes = {(name, f"/{released.namespace}") for name in CORE_NODES}
    until(lambda: nodes <= set(released.client.node.get_node_names_and_namespaces()))
    until(lambda: promised("endpoints") <= surface.endpoints(released.client))


def test_all_that_was_stored_is_there(release, released):
    client = released.client
    for user, before in release.users.items():
        release.assert_memories_kept(client.memory, user)
        assert_kept(before["blackboard"], client.blackboard(user=user), "blackboard")
        for trace in before["traces"]:
            assert_kept([trace], client.traces(user=user, turn_id=trace["reply"]["turn_id"]))
    # Whether it still waits depends on how long ago it asked.
    [waiting] = release.users["ben"]["tasks"]
    assert waiting["goal"] in [task.goal for task in client.tasks("ben")]


@pytest.mark.parametrize(
    ("user", "question", "answer"),
    [
        ("ada", "What is my wifi password?", SECRET),
        ("ada", "When is the fire drill?", "Friday"),
        ("ada", "Who services the boiler?", "Hartley"),
        ("new", "Where are the spare fuses?", "red cabinet"),
    ],
)
def test_it_is_recalled(released, user, question, answer):
    assert answer in released.client.say(question, user=user, timeout_s=90).text


def test_the_routine_runs_and_the_lesson_holds(released):
    with released.new_client() as client:
        backends = Backends(client)
        reply = client.say("closing time", user="ada", session="night", timeout_s=90)
        if reply.status == "needs_confirmation":
            client.say("yes", user="ada", session="night", timeout_s=90)
        photo, drive = backends.take()
    assert (photo.route, drive.route) == ("take_photo", "go_to")
    assert drive.slots[0].pose.position == (4, 2, 0)
    [taught] = [one for one in released.client.corrections() if not one.example]
    assert released.client.say(taught.text, user=taught.user, session="night").route == taught.route


def test_the_schedule_and_the_correction_hold(tmp_path, small_model):
    """Under a clock that stands at zero, so that nothing is overdue."""
    LATEST.copy("data", tmp_path)
    with TestGraph(tmp_path, PARAMETERS, agent=LATEST.folder / AGENT, use_sim_time=True) as graph:
        [before] = LATEST.users["eve"]["tasks"]
        assert_kept([before], graph.client.queue())
        listed = graph.client.say("What's scheduled?", user="eve", stamp=LATEST.then).text
        assert "go to kitchen every day" in listed
        [correction] = [one for one in graph.client.corrections() if one.example]
        [step] = graph.client.understand(correction.text).steps
        assert (step.route, step.slots[0].text) == ("go_to", "loading bay")
        answer = graph.client.say("the stapler", user="ben", stamp=LATEST.then)
        assert (answer.route, answer.slots[0].text) == ("fetch_item", "stapler")


def test_the_export_is_imported(release, released):
    released.ceaa("memory", "import", release.folder / "export.jsonl", "--user", "heir")
    assert "Friday" in released.client.say("When is the fire drill?", user="heir").text


@pytest.mark.parametrize("storage", ["sqlite3", "mcap"])
def test_the_bag_is_read_and_replayed(release, tmp_path, storage):
    bag = release.copy(f"bag_{storage}", tmp_path)
    turns = recorded_turns(bag)
    assert [(turn.reply.kind, turn.reply.status) for turn in turns] == [
        ("remember", "ok"),
        ("recall", "ok"),
        ("service", "ok"),
        ("service", "needs_confirmation"),
        ("service", "ok"),
    ]
    assert [(action.route, action.values()) for turn in turns for action in turn.actions] == [
        ("go_to", {"destination": "kitchen"}),
        ("deliver_item", {"item": "parcel", "recipient": "Maria"}),
    ]
    assert [seen.entity for seen in recorded_observations(bag)] == ["kitchen", "Maria"]

    params = tmp_path / "params.yaml"
    params.write_text("/**/slm: {ros__parameters: {threads: 1}}")
    agent = tmp_path / "agent.yaml"  # in an encoding that each node must be told
    agent.write_bytes((release.folder / AGENT).read_text("utf-8").encode("cp037"))
    flags = ["--agent", agent, "--encoding", "cp037", "--model", MODEL, "--params-file", params]
    done = ceaa("replay", bag, "--json", *flags, check=False)
    assert done.stdout, done.stderr
    found = json.loads(done.stdout)
    assert (found["turns"], found["warnings"]) == (5, [])
    # The wording of a reply may change.
    assert [one for one in found["differences"] if one["field"] != "text"] == []
