"""Each agent has its own memories by default. Only the public surface is used."""

import shutil

import pytest
from harness import TestGraph, ceaa
from release.fixtures import LATEST

ROBOT, STUDIO = "service_robot", "game_studio"


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.delenv("CEAA_DATA_DIR", raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    return tmp_path / "share/ceaa_agent"


def tell(folder, agent, *texts, data_dir=None):
    graph = TestGraph(folder, {"action_dispatch": {"backends": "topic"}}, agent=agent)
    graph.options["data_dir"] = data_dir
    if not data_dir:
        del graph.options["data_dir"]
    with graph:
        return [graph.client.say(text, user="ada").text for text in texts]


def listed(agent, user="ada"):
    return ceaa("memory", "list", "--agent", agent, "--user", user, "--namespace", "none").stdout


def test_two_agents_share_no_memory(home, tmp_path):
    tell(tmp_path, ROBOT, "The ladder is in the shed.")
    assert "shed" not in tell(tmp_path, STUDIO, "Where is the ladder?")[0]
    assert "shed" in listed(ROBOT) and "shed" not in listed(STUDIO)


def test_what_a_release_stored_stays_with_its_agent_though_another_starts_first(home, tmp_path):
    shutil.move(LATEST.copy("data", tmp_path), home.parent.mkdir() or home)
    assert "Hartley" not in listed(STUDIO)
    assert "Hartley" in listed(ROBOT)


def test_a_directory_that_both_used_is_divided(home, tmp_path):
    tell(tmp_path, ROBOT, "The ladder is in the shed.", "Take a photo.", data_dir=home)
    tell(tmp_path, STUDIO, "Make a moss texture.", "My game is called Mothlight.", data_dir=home)
    robot, studio = listed(ROBOT), listed(STUDIO)
    assert ("shed" in robot, "Mothlight" in robot) == (True, False)
    assert ("shed" in studio, "Mothlight" in studio) == (False, True)
