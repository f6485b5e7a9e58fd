"""Building an agent in the console: try, correct, reload, and write the corrections down."""

import json
import tempfile
from pathlib import Path

import pytest
from browser import NEEDS_CHROMIUM, correct, expect, open_console, say
from harness import LAUNCHED, free_port, until

from ceaa_agent.model.errors import BadInput, Busy
from ceaa_agent.model.turn import Status, Utterance
from ceaa_agent.ros import wiring

pytestmark = [*LAUNCHED, NEEDS_CHROMIUM]
PARAMETERS = {"action_dispatch": {"acknowledge_s": 60.0}}
FOLDER = tempfile.TemporaryDirectory()
FILE = Path(FOLDER.name, "yard.yaml")
AGENT = """\
# The examples are model-written.
name: yard
routes:
  haul:
    description: Carry a load to a place.
    examples:
      - take the crates to the gate  # the commonest
      - carry these drums to the shed
      - bring a pallet to the dock
    slots:
      load: {type: entity, required: true}
      destination: {type: place, required: true}
    confirm: true
  honk:
    description: Sound the horn.
    examples: [honk, sound the horn, give them a beep]
"""
SLANG = "the quay was born for shackles"


def GRAPH():
    FILE.write_text(AGENT)
    return {"agent": str(FILE), "gateway_port": free_port()}


@pytest.fixture
def page(graph):
    with open_console(graph) as page:
        yield page


def read(graph, text):
    return [
        (step["route"], step["slots"]) for step in graph.client.understand(text).to_json()["steps"]
    ]


def instances(graph):
    return {name: process.pid for name, process in graph.processes().items()}


def test_the_first_screen_offers_examples_and_trying_one_does_nothing(graph, page):
    expect(page.locator("h1")).to_have_text("yard")
    page.get_by_role("button", name="take the crates to the gate").click()
    expect(page.locator("#text")).to_have_value("take the crates to the gate")
    page.check("#try")
    trial = say(page, "🚚 carry the drums to the dock and then sound the horn")
    expect(trial.locator(".step .tag")).to_have_text(["1. haul", "2. honk"])
    expect(trial.locator("mark")).to_contain_text(["drumsload", "dockdestination"])
    expect(trial.locator(".ranking")).to_contain_text("%")
    assert graph.client.traces(user=page.user) == graph.client.tasks(page.user) == []


def test_a_turn_to_review_is_corrected_learned_and_removed_with_no_restart(graph, page):
    before, processes = read(graph, SLANG), instances(graph)
    turn = say(page, "bring a pallet to the gate")
    expect(turn.locator("mark")).to_have_count(2)
    page.get_by_role("button", name="Decline").click()
    expect(page.locator("#review .row", has_text="pallet")).to_contain_text("corrected")
    say(page, "don't take the crates to the gate")
    refused = page.locator("#review .row", has_text="don't")
    expect(refused).to_contain_text("refused")
    assert "Learned" in correct(page, refused.get_by_role("button"), "no route: small talk")
    expect(refused).to_have_count(0)

    page.check("#try")
    button = say(page, SLANG).get_by_role("button").first
    told = correct(page, button, "haul", [("destination", [1]), ("load", [5])])
    assert "other examples" in told
    assert read(graph, SLANG) == [("haul", {"load": "shackles", "destination": "quay"})] != before
    marked = "the [quay](destination) was born for [shackles](load)"
    assert marked in graph.ceaa("examples", "list").stdout

    for text in (marked, "don't"):
        row = page.locator("#corrections .row", has_text=text)
        row.get_by_role("button", name="Remove").click()
        expect(page.locator("#effects")).to_contain_text("Removed")
        expect(row).to_have_count(0)
    assert read(graph, SLANG) == before and instances(graph) == processes
    assert len(graph.client.traces(user=page.user)) == 3  # the corrected turns are still there


def test_corrections_outlast_a_restart_and_one_command_moves_them_into_the_file(graph):
    graph.client.correct("toot toot", route="honk")
    graph.client.correct("take the [crates](load) to the [gate](destination)", route="haul")
    graph.kill("think_router")()
    until(lambda: read(graph, "toot toot") == [("honk", {})], 90)

    assert "2 corrections" in graph.ceaa("examples", "write").stdout
    written = FILE.read_text()
    assert 'give them a beep, "toot toot"]' in written and "[crates](load)" in written
    assert written.startswith("# The examples") and "the crates to" not in written
    assert '(destination)"  # the commonest' in written
    assert graph.client.corrections() == [] and read(graph, "toot toot") == [("honk", {})]


def test_an_edited_file_is_reloaded_and_a_bad_one_leaves_the_old(graph, page):
    processes, good = instances(graph), FILE.read_text()
    backend = "    backend: {type: ros_service, name: /horn, interface: no_such/srv/Thing}\n"
    for bad, cause in [("\troutes: [", "line"), (good + backend, "no_such")]:
        FILE.write_text(bad)
        page.click("#reload")
        expect(page.locator("#problems")).to_contain_text(cause)
        assert read(graph, "sound the horn") == [("honk", {})]

    sweep = "  sweep:\n    description: Sweep the yard.\n    examples: [sweep up, sweep the yard]\n"
    FILE.write_text(f"{good}{sweep}replies: {{stopped: Halted.}}\n")
    requests = []
    graph.client.listen(wiring.ACTION_REQUEST, requests.append)
    honking = graph.client.send(Utterance(text="sound the horn", user="driver"))
    until(lambda: requests, 90)
    with pytest.raises(Busy, match="under way"):
        graph.client.reload()
    graph.client.cancel(user="driver")
    assert honking.result(60).status is Status.CANCELLED

    page.click("#reload")
    expect(page.locator("#effects")).to_contain_text("Reloaded")
    expect(page.locator("#welcome")).to_contain_text("3 routes")
    expect(say(page, "stop")).to_contain_text("Halted.")
    graph.client.send(Utterance(text="sweep the yard", user="driver"))
    until(lambda: requests[-1].route == "sweep", 90)
    graph.client.cancel(user="driver")
    assert instances(graph) == processes
    assert json.loads(graph.ceaa("agent", "reload", "--json").stdout)["changes"] == []


def test_a_bad_correction_is_refused_and_not_kept(graph):
    with pytest.raises(BadInput, match="no slot 'colour'"):
        graph.client.correct("haul the [red](colour) crates", route="haul")
    assert graph.client.corrections() == []


def test_a_routing_report_tells_of_its_sample_its_rows_and_unknown_labels(graph, tmp_path):
    rows = ["honk,honk", "honk,honk", "sound the horn,hoot", "honk,honk"]
    (tmp_path / "rows.csv").write_text("\n".join(["text,route", *rows]))
    report = tmp_path / "report.html"
    done = graph.ceaa("eval", "routing", tmp_path / "rows.csv", "--sample", 2, "--report", report)
    assert "'hoot' is no route" in done.stderr
    assert all(part in report.read_text() for part in ("row 4", "sample", "decided by", ": honk "))
