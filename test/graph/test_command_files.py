"""What commands do with files before any graph is needed."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner
from release.fixtures import FIRST

from ceaa_agent.cli.main import main


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


@pytest.mark.parametrize(
    "command",
    [
        "agent check FILE",
        "eval routing FILE",
        "eval commands FILE",
        "eval dialogues FILE",
        "eval memory FILE",
        "eval tasks FILE",
        "eval speed --agent FILE",
        "replay bag --agent FILE",
    ],
)
def test_each_command_reads_in_the_named_encoding(tmp_path, monkeypatch, command):
    monkeypatch.setenv("CEAA_AGENT_ENCODING", "")  # restores it afterwards
    (file := tmp_path / "given.yaml").write_bytes("name: café".encode())
    done = run(*(file if word == "FILE" else word for word in command.split()), "--encoding=ascii")
    assert (done.exit_code, "given.yaml: not ascii text" in done.output) == (2, True)


@pytest.mark.parametrize("stamp", [1.7e12, float("inf"), -1e12])
def test_a_bad_stamp_that_the_release_stored_is_listed_and_moved(tmp_path, stamp):
    data = FIRST.copy("data", tmp_path)
    with closing(sqlite3.connect(data / "memory.sqlite3")) as database, database:
        database.execute("UPDATE memories SET stamp = ? WHERE text LIKE '%locker%'", (stamp,))
    export = tmp_path / "export.jsonl"
    assert "no valid time" in run("memory", "list", "--user=dee", "--data-dir", data).output
    assert run("memory", "export", export, "--user=dee", "--data-dir", data).exit_code == 0
    assert run("memory", "import", export, "--user=eve", "--data-dir", data).exit_code == 0
    assert "number 41" in run("memory", "list", "--user=eve", "--data-dir", data).output


@pytest.mark.parametrize(
    "command",
    [
        "eval routing examples.csv --report examples.csv",
        "eval routing examples.csv --report link.html",
        "eval routing examples.csv --resume ./examples.csv",
        "eval routing examples.csv --resume new --report new",
        "eval routing examples.csv --agent documented.yaml --report documented.yaml",
        "eval commands examples.csv --report examples.csv",
        "eval dialogues examples.csv --report examples.csv",
        "eval memory examples.csv --report examples.csv",
        "eval tasks scripts.yaml --report scripts.yaml",
        "eval tasks scripts.yaml --report documented.yaml",
        "eval tasks bag --report bag/metadata.yaml",
        "eval speed --params-file params.yaml --report params.yaml",
        "eval speed --params-file params.yaml --report documented.yaml",
        "replay bag --report bag/metadata.yaml",
        "replay bag --agent documented.yaml --report documented.yaml",
        "replay bag --memory data --report data/memory.sqlite3",
        "replay bag --memory data/memory.sqlite3 --report data/vault.key",
        "memory export data/memory.sqlite3 --data-dir data",
        "memory export documented.yaml --data-dir data --agent documented.yaml",
    ],
)
def test_no_output_overwrites_an_input(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    for source, target in (("agents", "."), ("data", "data"), ("bag_mcap", "bag")):
        shutil.copytree(FIRST.folder / source, tmp_path / target, dirs_exist_ok=True)
    (tmp_path / "link.html").symlink_to("examples.csv")
    (tmp_path / "params.yaml").write_text("/**: {ros__parameters: {agent: documented.yaml}}")
    scripts = "{agent: documented.yaml, scripts: [{name: one, turns: [{say: hello}]}]}"
    (tmp_path / "scripts.yaml").write_text(scripts)

    def files():
        return {file: file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()}

    before, done = files(), run(*command.split())
    assert (done.exit_code, "would overwrite" in done.output) == (2, True)
    assert files() == before
