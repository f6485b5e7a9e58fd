"""The console in headless Chromium, in front of a real graph."""

import shutil
import tempfile
import uuid
from pathlib import Path

import pytest
import yaml
from harness import LAUNCHED, ROOT, free_port, until

from ceaa_agent.model.action import ActionResult
from ceaa_agent.model.memory import Memory
from ceaa_agent.model.world import Observation
from ceaa_agent.ros import wiring

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
expect.set_options(timeout=60_000)
CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
pytestmark = [*LAUNCHED, pytest.mark.skipif(not CHROMIUM, reason="chromium is not on the PATH")]

FOLDER = tempfile.TemporaryDirectory()
OWNER, TIED = uuid.uuid4().hex, uuid.uuid4().hex
PARAMETERS = {
    "gateway": {"tokens_file": f"{FOLDER.name}/tokens"},
    "slm": {"max_tokens": 400},  # a story must outlast its first sentence
    "action_dispatch": {"acknowledge_s": 30.0},
}
RECALL = "What do you know about me?"  # needs no judgement from the small model
MARKUP = "<img src=x onerror=alert(1)>"


def GRAPH():
    agent = yaml.safe_load((ROOT / "benchmarks/agents/greenhouse.yaml").read_text())
    agent["attention"] = {"alarm": {"when": {"type": "alarm"}, "say": "I hear {entity}."}}
    Path(FOLDER.name, "agent.yaml").write_text(yaml.dump(agent, sort_keys=False))
    Path(FOLDER.name, "tokens").write_text(f"{OWNER}\n{TIED} guest\n")
    return {"agent": f"{FOLDER.name}/agent.yaml", "gateway_port": free_port()}


@pytest.fixture
def page(graph):
    """Signed in for a new user. Fails on a script error, or a request to anywhere else."""
    graph.client.wait_until_ready(60)
    until(lambda: graph.client.node.count_publishers(f"/{graph.namespace}/gateway/presence"))
    home, errors, asked = f"http://127.0.0.1:{graph.options['gateway_port']}/", [], []
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=CHROMIUM)
        page = browser.new_page(viewport={"width": 1280, "height": 860})
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: asked.append(request.url))
        page.goto(home)
        page.user = f"user_{uuid.uuid4().hex[:6]}"
        enter(page, "#token", OWNER)
        enter(page, "#user", page.user)
        expect(page.locator("body")).to_have_attribute("data-connected", page.user)
        yield page
        browser.close()
    assert errors == [] and all(url.startswith(home) for url in asked)


def enter(page, field, text):
    page.fill(field, text)
    page.press(field, "Tab" if field != "#text" else "Enter")


def say(page, text):
    enter(page, "#text", text)
    turn = page.locator(".turn", has=page.locator(".said", has_text=text)).last
    expect(turn.locator(".bar")).to_be_visible()
    return turn


def test_turns_are_explained_and_memories_managed(graph, page):
    edits = [
        Memory(id="locker", version=1, text="My locker number is 41."),
        Memory(id="locker", version=2, text="My locker number is 52."),
    ]
    graph.client.memory("import", user=page.user, memories=edits)
    turn = say(page, RECALL)
    expect(turn.locator(".evidence")).to_contain_text("52")
    expect(turn.locator(".summary")).to_contain_text("recall")
    expect(turn.locator(".summary")).to_contain_text("% by ")
    expect(turn.locator(".bar [data-stage=routing]")).to_have_count(1)
    expect(page.locator("#health .row")).to_have_count(5)

    page.get_by_role("button", name="History").click()
    page.get_by_role("button", name="Roll back").click()
    expect(page.locator("#memory .row > p")).to_contain_text("41")
    page.fill("#search", "photosynthesis")
    expect(page.locator("#memory .row")).to_have_count(0)
    page.fill("#search", "locker")
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Forget").click()
    expect(page.locator("#memory .row")).to_have_count(0)
    expect(page.locator("#log")).not_to_contain_text("is 52")


def test_replies_stream_and_actions_wait_for_approval(graph, page):
    enter(page, "#text", "Tell me a long story about a dragon.")
    expect(page.locator("[aria-busy=true] .text")).not_to_be_empty()
    page.click("#stop")
    expect(page.locator(".turn .summary")).to_contain_text("cancelled")

    requests = []
    graph.client.listen(wiring.ACTION_REQUEST, requests.append)
    say(page, "Set the temperature to 22.")
    expect(page.locator("#tasks")).to_contain_text("degrees: 22")
    assert not requests
    with page.expect_request("**/v1/turns") as sent:
        page.get_by_role("button", name="Approve").click()
    assert sent.value.post_data_json["question_id"]
    done = ActionResult(action_id=until(lambda: requests)[0].action_id, text="Warming up.")
    graph.client.publish(wiring.ACTION_RESULT, done)
    expect(page.locator(".turn").last).to_contain_text("Warming up.")
    expect(page.locator(".approval")).to_have_count(0)


def test_text_is_never_markup_and_all_fits_a_phone(graph, page):
    page.set_viewport_size({"width": 360, "height": 700})
    say(page, f"My dog is called {MARKUP}.")
    say(page, RECALL).locator("summary").click()
    attributes = {MARKUP: "w" * 200}
    graph.client.observe(
        Observation(entity=MARKUP, type="alarm", attributes=attributes, user=page.user)
    )
    expect(page.locator(".turn").last).to_contain_text(f"I hear {MARKUP}")
    views = {"Memory": MARKUP, "Blackboard": MARKUP, "Health": "think_router", "Chat": MARKUP}
    for view, text in views.items():
        page.locator("nav").get_by_text(view).click()
        expect(page.locator("section:visible")).to_contain_text(text)
        parts = page.locator("html, #log, aside, .rows")
        assert parts.evaluate_all("all => all.every(e => e.scrollWidth <= e.clientWidth)")
    assert page.locator("img").count() == 0

    enter(page, "#token", TIED)
    expect(page.locator("body")).to_have_attribute("data-connected", "guest")
    expect(page.locator("#user")).to_be_disabled()
    expect(page.locator("main")).not_to_contain_text("onerror")
