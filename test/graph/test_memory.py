"""Memory through the graph, with extraction on."""

import json

from harness import LAUNCHED, until
from servers import heard

from ceaa_agent.ros import wiring

pytestmark = LAUNCHED
PARAMETERS = {"memory": {"extraction": True}, "slm": {"max_tokens": 120}}


def on_disk(graph):
    files = [*graph.data_dir.iterdir(), graph.log]
    return b"".join(file.read_bytes() for file in files if file.is_file()).lower()


def memory(graph, say, *arguments):
    printed = graph.ceaa("memory", *arguments, "--user", say.user, "--json").stdout
    return [json.loads(line) for line in printed.splitlines()]


def test_a_fact_is_recalled_with_evidence_by_its_user_only(graph):
    say = graph.talker()
    written = say("The ladder is in the shed.")
    reply = say("Where is the ladder?", session="later")
    assert (written.kind, reply.kind, reply.text) == (
        "remember",
        "recall",
        "The ladder is in the shed.",
    )
    assert [cited.turn_id for cited in reply.evidence] == [written.turn_id]
    assert graph.talker()("Where is the ladder?").status == "unknown"
    assert say("What is my shoe size?").status == "unknown"
    say("Thanks, that is great!")
    assert len(memory(graph, say, "list")) == 1


def test_correction_history_and_rollback(graph):
    say = graph.talker()
    say("The review is on Monday in room 4.")
    say("Actually, the review is on Friday.")
    assert say("When is the review?").text == "The review is on Friday in room 4."
    assert "Monday" in say("What was it before?").text
    [current] = memory(graph, say, "search", "review")
    assert [version["current"] for version in memory(graph, say, "history", current["id"])] == [
        False,
        True,
    ]
    memory(graph, say, "rollback", current["id"])
    assert "Monday" in say("When is the review?").text
    say("That's wrong.")
    assert memory(graph, say, "list")[0]["doubts"] == 1


def test_a_temporary_state_lapses_with_its_conversation(graph):
    say = graph.talker()
    say("My desk is number 4.")
    say("Just for today, my desk is number 9.")
    assert "9" in say("What is my desk number?").text
    assert "9" not in say("What is my desk number?", session="next").text


def test_a_secret_stands_in_no_file_and_no_trace(graph):
    say, traces = graph.talker(), heard(graph.client, wiring.TRACE)
    say("My wifi password is zq9harrier.")
    told = say("What is my wifi password?")
    assert "zq9harrier" in told.text
    last = say("Thanks, zq9harrier worked!")
    until(lambda: graph.client.traces(turn_id=last.turn_id))
    assert graph.talker()("What is my wifi password?").status == "unknown"
    assert len(traces) >= 3
    assert "zq9harrier" not in "".join(trace.model_dump_json() for trace in traces)
    assert b"zq9harrier" not in on_disk(graph)


def test_forgetting_erases_files_traces_and_repeats(graph):
    say = graph.talker()
    say("Wren's present is a harmonica.")
    say("What is Wren's present?", request_id="asked")
    assert b"harmonica" in on_disk(graph)
    reply = say("Forget what I said about the harmonica.")
    assert (reply.kind, reply.status) == ("forget", "ok")
    until(lambda: graph.client.traces(turn_id=reply.turn_id))
    assert b"harmonica" not in on_disk(graph)
    assert "harmonica" not in say("What is Wren's present?", request_id="asked").text
    assert say("What is Wren's present?").status == "unknown"


def test_forgetting_everything_needs_a_yes(graph):
    say = graph.talker()
    say("The ladder is in the shed.")
    assert say("Forget everything you know about me.").status == "needs_confirmation"
    assert len(memory(graph, say, "list")) == 1
    assert say("yes").status == "ok"
    assert memory(graph, say, "list") == []


def test_documents_sharing_export_import_and_backup(graph, tmp_path):
    say, other = graph.talker(), graph.talker()
    (tmp_path / "manual.md").write_bytes(
        "\ufeff# Pump\r\nThe filter is rinsed every 30 days.\r\n".encode()
    )
    memory(graph, say, "add", tmp_path / "manual.md")
    assert "30 days" in say("How often is the filter rinsed?").text
    key = say("The tripod is in the attic.").evidence[0].id
    memory(graph, say, "shareable", key)
    memory(graph, say, "export", tmp_path / "export.jsonl", "--shareable")
    second_device = ["--data-dir", tmp_path / "second"]
    for count in (1, 0):
        assert (
            memory(graph, say, "import", tmp_path / "export.jsonl", *second_device)[0]["text"]
            == f"Imported {count} new."
        )
    assert [one["text"] for one in memory(graph, say, "list", *second_device)] == [
        "The tripod is in the attic."
    ]
    memory(graph, say, "share", key)
    assert "attic" in other("Where is the tripod?").text
    (tmp_path / "restored").mkdir()
    memory(graph, say, "backup", tmp_path / "restored/memory.sqlite3")
    assert len(memory(graph, say, "list", "--data-dir", tmp_path / "restored")) == 2


def test_langmem_works_through_the_queue_also_after_a_restart(graph):
    say = graph.talker()
    graph.client.health()
    say("The kettle is in the pantry.")
    graph.kill("memory")()
    until(lambda: graph.client.health()["memory"].values.get("extraction_queue") not in (None, "0"))
    until(lambda: graph.client.health()["memory"].values.get("extraction_queue") == "0", 240)
    links = memory(graph, say, "list")[0]["links"]
    assert all(link.split(" | ")[0].lower() in "the kettle is in the pantry" for link in links)
    assert "Extraction failed" not in (graph.log.read_text() if graph.log.exists() else "")
