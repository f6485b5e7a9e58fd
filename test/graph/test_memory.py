"""Memory through the graph, with extraction on."""

import json
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

import pytest
from handbooks import WRITERS
from harness import CEAA, LAUNCHED, MODEL, TestGraph, ceaa, until
from servers import heard

from ceaa_agent.bags.reading import read_bag
from ceaa_agent.language.relative_times import full_date
from ceaa_agent.model.memory import Memory
from ceaa_agent.model.turn import Utterance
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


def test_a_graph_that_is_slow_to_be_found_is_not_taken_for_absent(graph):
    say = graph.talker()
    say("The trolley is in bay 2.")
    with ThreadPoolExecutor() as pool, graph.stopped("memory"):
        listed = pool.submit(memory, graph, say, "list")
        time.sleep(6)
    assert [one["text"] for one in listed.result()] == ["The trolley is in bay 2."]


def test_without_a_graph_the_directory_in_use_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("CEAA_DATA_DIR", str(tmp_path))
    assert str(tmp_path) in ceaa("memory", "list", "--namespace", "nobody_here").stderr


def test_a_temporary_state_lapses_with_its_conversation(graph):
    say = graph.talker()
    say("My desk is number 4.")
    say("Just for today, my desk is number 9.")
    assert "9" in say("What is my desk number?").text
    assert "9" not in say("What is my desk number?", session="next").text


def test_first_secrets_told_at_once_are_all_kept(graph):
    talkers = {f"6604{number}": graph.talker() for number in range(8)}
    sent = [
        graph.client.send(Utterance(text=f"Remember this code: {code}", user=say.user))
        for code, say in talkers.items()
    ]
    assert [reply.result(120).status for reply in sent] == ["ok"] * len(talkers)
    for code, say in talkers.items():
        assert code in say("What is the code?").text
        assert f"code: {code}".encode() not in on_disk(graph)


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


def test_of_several_matches_only_the_one_picked_is_forgotten(graph):
    say = graph.talker()
    told = ["Quillon's review is on Monday.", "Ben's review is in room 3.", "Cy's review is late."]
    graph.client.memory("import", user=say.user, memories=[Memory(text=text) for text in told])
    asked = say("Forget the review.")
    assert (asked.status, "3 memories" in asked.text) == ("needs_input", True)
    assert say("yes").status == "needs_input"
    reply = say("the one about Quillon")
    assert (reply.kind, reply.text) == ("forget", "Forgotten.")
    until(lambda: graph.client.traces(turn_id=reply.turn_id))
    assert b"quillon" not in on_disk(graph)
    assert say("Undo that.").status == "unknown"
    assert say("Forget the review.").status == "needs_input"
    counted = say("both")
    assert (counted.status, "2 memories" in counted.text) == ("needs_confirmation", True)
    assert {one["text"] for one in memory(graph, say, "list")} == set(told[1:])
    assert say("yes").status == "ok"
    assert memory(graph, say, "list") == []


def test_an_undone_fact_can_be_forgotten(graph):
    say = graph.talker()
    say("The theremin is in the attic.")
    assert say("Undo that.").text == "Undone."
    reply = say("Forget what I said about the theremin.")
    until(lambda: graph.client.traces(turn_id=reply.turn_id))
    assert (reply.status, b"theremin" in on_disk(graph)) == ("ok", False)


def test_a_replay_shows_no_secret_that_was_told_before_the_recording(graph, tmp_path):
    say, bag, report = graph.talker(), tmp_path / "bag", tmp_path / "report.html"
    say("My wifi password is ox7kestrel.")
    command = [*CEAA, "record", str(bag), "--namespace", graph.namespace]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as recorder:
        try:
            assert any(line.startswith("Recording") for line in recorder.stderr)
            assert "ox7kestrel" in say("What is my wifi password?").text
        finally:
            recorder.send_signal(signal.SIGINT)
            recorder.stderr.read()
    assert "password is [secret]" in read_bag(bag).turns[0].reply.text
    options = ["--model", MODEL, "--params-file", graph.options["params_file"]]
    done = ceaa("replay", bag, *options, "--report", report, check=False)
    assert "password is [secret]" in done.stdout, done.stderr
    assert "ox7kestrel" not in done.stdout + done.stderr + report.read_text()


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
    say, slm = graph.talker(), graph.processes()["slm"]
    statement = Memory(text="The kettle went back to the pantry.")
    slm.suspend()  # so that the statement is still queued when memory dies
    try:
        graph.client.memory("import", user=say.user, memories=[statement])
        back = graph.kill("memory")
    finally:
        slm.resume()
    back()
    links = until(lambda: graph.client.memory("list", user=say.user).memories[0].links, 240)
    assert any("kettle" in link for link in links)
    assert all(part in statement.text for link in links for part in link.split(" | ")[::2])
    assert "Extraction failed" not in (graph.log.read_text() if graph.log.exists() else "")


def test_a_text_stays_queued_when_the_graph_stops_during_its_extraction(tmp_path):
    graph = TestGraph(tmp_path, {"memory": {"extraction": True}})
    facts = [Memory(text=f"The {thing} went back to the pantry.") for thing in ("kettle", "whisk")]
    with graph:
        model = graph.processes()["slm"]
        idle = model.cpu_times().user
        graph.client.memory("import", user="ada", memories=facts)
        # Time used, not the share of a core, which other processes can keep low.
        until(lambda: model.cpu_times().user > idle + 0.3, 120)
    assert "passed over" not in graph.log.read_text()
    with graph:
        until(lambda: all(m.links for m in graph.client.memory("list", user="ada").memories), 240)


@pytest.mark.parametrize("kind", WRITERS)
def test_a_row_of_a_table_answers_from_each_format(graph, tmp_path, kind):
    say = graph.talker()
    WRITERS[kind](path := tmp_path / f"club.{kind}")
    memory(graph, say, "add", str(path))
    reply = say("Who is the steward on Tuesday?")
    assert reply.text == f"Day: Tuesday; Steward: Bram Okoye (from club.{kind})"


def test_a_correction_is_never_spliced_into_another_claim(graph):
    say = graph.talker()
    said = ["Ysolde has given up the viola.", "Ysolde has taken up the horn."]
    for text in said:
        say(text)
    assert {one["text"] for one in memory(graph, say, "list")} <= set(said)
    assert "horn" in say("What has Ysolde taken up?").text


def test_a_date_and_a_passing_state_are_told_with_their_time_at_once(graph):
    say = graph.talker()
    say("The glazier comes in three weeks.")
    assert full_date(datetime.now() + timedelta(21)) in say("When does the glazier come?").text
    say("I'm so sleepy right now.")
    assert say("Did I say that I was sleepy?").text.startswith("As of ")


def test_a_relative_time_is_told_by_its_date_on_a_later_day(graph):
    say = graph.talker()
    said = datetime.now() - timedelta(days=3)
    told = Memory(text="The tuner comes tomorrow.", words="The tuner comes tomorrow.")
    told.stamp = said.timestamp()
    graph.client.memory("import", user=say.user, memories=[told])
    expected = f"The tuner comes on {full_date(said + timedelta(days=1))}."
    assert say("When does the tuner come?").text == expected
