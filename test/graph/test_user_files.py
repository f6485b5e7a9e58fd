"""Files in legacy encodings, and imports with impossible times, through a running graph."""

import json

import pytest
import yaml
from click.testing import CliRunner
from harness import LAUNCHED

from ceaa_agent.cli.main import main
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.memory import Memory, MemoryRequest
from ceaa_agent.ros import wiring

pytestmark = LAUNCHED
GRAPH = {"agent": "service_robot"}
BAD_TIMES = [1.7e12, float("inf"), float("nan"), -5.0]


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


@pytest.fixture
def memory(graph):
    """`ceaa memory` through the graph, for a new user."""
    graph.client.wait_until_ready(60)
    where = ["--user", graph.talker().user, "--namespace", graph.namespace]
    return lambda *arguments: run("memory", *arguments, *where, "--data-dir", graph.data_dir)


@pytest.mark.parametrize(
    ("text", "encoding", "flags"),
    [
        ("锅炉每年十月检修一次。", "gbk", []),
        ("Котёл проверяют каждый октябрь.", "cp1251", []),
        ("Котёл проверяют каждый октябрь.", "cp866", ["--encoding", "cp866"]),
    ],
)
def test_legacy_encodings_are_read(memory, tmp_path, text, encoding, flags):
    note, table = tmp_path / "note.txt", tmp_path / "examples.csv"
    note.write_bytes(text.encode(encoding))
    assert memory("add", note, *flags).exit_code == 0
    assert text in memory("list").output
    table.write_bytes(f"text,route\n{text},{text}\n".encode(encoding))
    made = yaml.safe_load(run("agent", "from-csv", table, *flags).output)
    assert [route["examples"] for route in made["routes"].values()] == [[text]]
    assert text[:5] in run("agent", "check", table, *flags).output


@pytest.mark.parametrize("field", ["stamp", "valid_until"])
def test_an_import_with_a_bad_time_is_refused_whole(memory, tmp_path, field):
    file = tmp_path / "export.jsonl"
    for seconds in BAD_TIMES:
        lines = [{"text": "The mop is blue."}, {"text": "The pail is red.", field: seconds}]
        file.write_text("\n".join(map(json.dumps, lines)))
        done = memory("import", file)
        assert (done.exit_code, f"line 2: {field}: " in done.output) == (2, True)
    assert memory("list").output == ""


@pytest.mark.parametrize(
    ("version", "said"), [("1", "Imported 1"), (2, "newer release"), ("one", "line 1: format: ")]
)
def test_the_format_of_an_export_is_read_as_a_number(memory, tmp_path, version, said):
    (file := tmp_path / "export.jsonl").write_text(json.dumps({"format": version, "text": "Mop."}))
    assert said in memory("import", file).output


@pytest.mark.parametrize("field", ["stamp", "valid_until"])
def test_the_service_refuses_a_bad_time(graph, field):
    user = graph.talker().user
    for seconds in BAD_TIMES:
        bad = Memory(text="The pail is red.", **{field: seconds})
        with pytest.raises(BadInput, match=field):
            graph.client.memory("import", user=user, memories=[bad])
    unchecked = MemoryRequest(operation="import", user=user)  # as another program would send it
    unchecked.memories = [Memory(text="The pail is red.", **{field: 1.7e12})]
    with pytest.raises(BadInput, match=f"memories.0: {field}"):
        graph.client.call(wiring.MANAGE, unchecked)
    assert graph.client.memory("list", user=user).memories == []
