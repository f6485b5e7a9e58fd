"""The console in headless Chromium, in front of a real graph."""

import itertools
import re
import tempfile
import time
import uuid
from pathlib import Path

import httpx
import pytest
import yaml
from browser import NEEDS_CHROMIUM, enter, expect, open_console, say
from harness import LAUNCHED, ROOT, free_port, until

from ceaa_agent.model.action import ActionResult
from ceaa_agent.model.clock import local_time
from ceaa_agent.model.memory import Memory
from ceaa_agent.model.turn import Utterance
from ceaa_agent.model.values import Pose
from ceaa_agent.model.world import Observation
from ceaa_agent.ros import wiring

pytestmark = [*LAUNCHED, NEEDS_CHROMIUM]

FOLDER = tempfile.TemporaryDirectory()
OWNER, TIED = uuid.uuid4().hex, uuid.uuid4().hex
PARAMETERS = {
    "gateway": {"tokens_file": f"{FOLDER.name}/tokens"},
    "slm": {"max_tokens": 400},  # a story must outlast its first sentence
    "action_dispatch": {"acknowledge_s": 30.0},
}
RECALL = "What do you know about me?"  # needs no judgement from the small model
DRIVE = "Take me to the palm house."
MARKUP = "<img src=x onerror=alert(1)>"


def GRAPH():
    agent = yaml.safe_load((ROOT / "benchmarks/agents/greenhouse.yaml").read_text())
    agent["attention"] = {"alarm": {"when": {"type": "alarm"}, "say": "I hear {entity}."}}
    agent["roles"] = {"gardener": ["gardener"]}
    agent["routes"]["schedule_feeding"]["roles"] = ["gardener"]
    agent["routes"]["set_temperature"]["slots"]["degrees"]["unit"] = "degC"
    Path(FOLDER.name, "agent.yaml").write_text(yaml.dump(agent, sort_keys=False))
    Path(FOLDER.name, "tokens").write_text(f"{OWNER}\n{TIED} guest\n")
    return {"agent": f"{FOLDER.name}/agent.yaml", "gateway_port": free_port()}


@pytest.fixture
def page(graph):
    """Signed in for a new user."""
    with open_console(graph, token=OWNER) as page:
        yield page


@pytest.fixture(scope="module")
def actions(graph):
    """Those that were asked for, and those that were withdrawn."""
    requests, cancels = [], []
    graph.client.listen(wiring.ACTION_REQUEST, requests.append)
    graph.client.listen(wiring.ACTION_CANCEL, cancels.append)
    graph.client.advertise(wiring.ACTION_RESULT)
    return requests, cancels


def of(user, messages):
    return [message for message in messages if message.user == user]


def remember(graph, user, *texts):
    graph.client.memory("import", user=user, memories=[Memory(text=text) for text in texts])


def set_out(page, actions):
    """Starts a drive, and gives its request once the body has it."""
    before = len(of(page.user, actions[0]))
    enter(page, "#text", DRIVE)
    return until(lambda: page.wait_for_timeout(50) or of(page.user, actions[0])[before:], 90)[0]


def report(graph, request, status="succeeded", text=""):
    result = ActionResult(action_id=request.action_id, status=status, text=text)
    graph.client.publish(wiring.ACTION_RESULT, result)


def reload(page):
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-connected", page.user)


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
    views = {"Memory": MARKUP, "World": MARKUP, "Health": "think_router", "Chat": MARKUP}
    for view, text in views.items():
        page.locator("nav").get_by_text(view).click()
        expect(page.locator("section:visible")).to_contain_text(text)
        parts = page.locator("html, #scroller, aside, .rows")
        assert parts.evaluate_all("all => all.every(e => e.scrollWidth <= e.clientWidth)")
    assert page.locator("img").count() == 0

    page.click("#sign-out")
    enter(page, "#token", TIED)
    expect(page.locator("body")).to_have_attribute("data-connected", "guest")
    expect(page.locator("#user")).to_be_disabled()
    expect(page.locator("main")).not_to_contain_text("onerror")
    expect(page.locator(".for-teachers:visible")).to_have_count(0)


def test_a_tied_token_cannot_teach_or_reach_the_work_of_others(graph, actions):
    drive = graph.client.send(Utterance(text=DRIVE, user="someone"))
    until(lambda: of("someone", actions[0]), 90)
    address = f"http://127.0.0.1:{graph.options['gateway_port']}/v1"
    with httpx.Client(
        base_url=address, headers={"Authorization": f"Bearer {TIED}"}, timeout=60
    ) as tied:
        assert tied.post("corrections", json={"text": "hi", "kind": "chat"}).status_code == 403
        refused = [tied.get("corrections"), tied.delete("corrections/a"), tied.post("agent/reload")]
        assert [answer.status_code for answer in refused] == [403] * 3
        assert "someone" not in tied.get("live").text + tied.get("queue").text
        [task] = of("someone", graph.client.queue())
        assert tied.post(f"tasks/{task.id}/cancel").json()["status"] == "unknown"
        assert "file" not in tied.get("agent").json() and not drive.done()
    graph.client.cancel(user="someone")
    drive.result(60)


def test_it_knows_who_i_am_after_a_reload_and_nobody_after_signing_out(graph, page):
    remember(graph, page.user, "My bicycle is green.")
    reload(page)
    expect(page.locator("#memory")).to_contain_text("bicycle")

    held = []
    page.route("**/v1/memories?*", lambda route: held.append(route))
    until(lambda: page.wait_for_timeout(50) or held)
    page.click("#sign-out")
    expect(page.locator("#trouble")).to_contain_text("needs a token")
    with page.expect_response("**/v1/memories?*"):
        held[0].continue_()  # it still carries the token
    enter(page, "#token", "not the right one")
    expect(page.locator("#trouble")).to_contain_text("not accepted")
    expect(page.locator("main")).not_to_contain_text("bicycle")


def test_a_drive_outlasts_a_reload_and_other_clients_work_can_be_stopped(graph, page, actions):
    requests, cancels = actions
    set_out(page, actions)
    page.reload()
    expect(page.locator("#queue")).to_contain_text(DRIVE)
    expect(page.locator("[aria-busy=true]")).to_contain_text("palm house")
    assert not of(page.user, cancels)
    page.click("#stop")
    expect(page.locator("#latest")).to_contain_text("stopped")
    assert of(page.user, cancels)

    other = graph.client.send(Utterance(text="Guide me to the exit.", user="another"))
    page.locator("#queue .row", has_text="guide_to").get_by_role("button", name="Cancel").click()
    assert other.result(60).status.value == "cancelled"

    again = graph.client.send(Utterance(text="Open the vents.", user=page.user))
    action_id = until(lambda: of(page.user, requests)[1:], 90)[0].action_id
    graph.client.publish(wiring.ACTION_RESULT, ActionResult(action_id=action_id, text="Open."))
    again.result(60)
    expect(page.locator(".turn").last).to_contain_text("Open.")
    expect(page.locator("#latest .row").first).to_contain_text("done")
    expect(page.locator("#latest .row").last).to_contain_text("stopped")


def test_a_scheduled_task_can_be_cancelled(graph, page):
    if graph.client.say(f"In two hours, {DRIVE.lower()}", user=page.user).status.value != "ok":
        page.get_by_role("button", name="Approve").click()
    expect(page.locator("#schedule")).to_contain_text("palm house")
    page.locator("#schedule").get_by_role("button", name="Cancel").click()
    expect(page.locator("#schedule .row")).to_have_count(0)
    assert [task.state.value for task in graph.client.tasks(page.user)] == ["cancelled"]


def test_an_outdated_proposal_can_only_be_dismissed(graph, page, actions):
    graph.client.say("Set the temperature to 22.", user=page.user, stamp=time.time() - 1900)
    card = page.locator(".approval")
    expect(card).to_contain_text("Too old")
    expect(card.get_by_role("button")).to_have_text(["Dismiss"])
    card.get_by_role("button").click()
    expect(card).to_have_count(0)
    assert not of(page.user, actions[0])


def test_forgotten_text_leaves_an_open_page_and_older_turns_can_be_read(graph, page):
    remember(graph, page.user, "My bicycle is green.")
    expect(say(page, RECALL)).to_contain_text("bicycle")
    graph.client.memory("forget_all", user=page.user)
    expect(page.locator("main")).not_to_contain_text("bicycle")

    for number in range(62):
        graph.client.say("stop", user=page.user, request_id=str(number))
    graph.client.memory("forget_all", user="nobody")  # so that the page has only what is stored
    expect(page.locator(".turn")).to_have_count(30)
    for count in (60, 62):
        page.click("#earlier")
        expect(page.locator(".turn")).to_have_count(count)
    expect(page.locator("#earlier")).to_be_hidden()


def test_the_map_shows_what_has_a_pose(graph, page):
    for entity, kind, x in (("rover", "self", 0), ("pond", "place", 8), ("Ada", "user", 4)):
        pose = Pose(position=(x, x / 4, 0))
        graph.client.observe(Observation(entity=entity, type=kind, pose=pose, user=page.user))
    expect(page.locator("#maps svg g")).to_have_count(3)
    rover, ada, pond = (
        page.locator(f"svg .{k}").bounding_box() for k in ("self", "person", "place")
    )
    assert rover["x"] < ada["x"] < pond["x"] and rover["y"] > ada["y"] > pond["y"]


def test_labels_keep_apart_and_the_list_keeps_its_order(graph, page):
    def observe(entity, x=0.0, **attributes):
        seen = Observation(entity=entity, type="plant", attributes=attributes, user=page.user)
        graph.client.observe(seen.model_copy(update={"pose": Pose(position=(x, 0, 0))}))

    names = ["aloe", "basil", "climbing fig by the eastern door of the house", "dill", "elder"]
    for number, name in enumerate(names):
        observe(name, x=9.0 if name == "elder" else number / 20)
    expect(page.locator("#maps text")).to_have_count(len(names))
    frame = page.locator("#maps svg").bounding_box()
    boxes = [label.bounding_box() for label in page.locator("#maps text").all()]
    for one, other in itertools.combinations(boxes, 2):
        assert any(
            one[at] + one[size] <= other[at] or other[at] + other[size] <= one[at]
            for at, size in (("x", "width"), ("y", "height"))
        )
    assert all(
        frame["x"] <= box["x"] <= frame["x"] + frame["width"] - box["width"] for box in boxes
    )

    observe("basil", moisture=1 / 3, firmware="1.10", battery=0.8299999833106995)
    basil = page.locator("#blackboard .row", has_text="basil")
    expect(basil).to_contain_text("moisture: 0.333 · firmware: 1.10 · battery: 83%")
    expect(basil).to_contain_text("x 0.00 m")
    expect(page.locator("#blackboard .row b")).to_have_text(names)


def test_times_name_the_zone_of_the_device_and_not_of_the_browser(graph, page):
    browser = page.context.new_cdp_session(page)
    browser.send("Emulation.setTimezoneOverride", {"timezoneId": "Pacific/Chatham"})
    graph.client.say("stop", user=page.user, stamp=time.time())
    reload(page)
    [trace] = until(lambda: graph.client.traces(user=page.user))
    shown = page.locator(".turn time")
    expect(shown).to_contain_text(re.compile(r"\d:\d\d.[AP]M [A-Z]{2,}"))
    expect(shown).to_contain_text(f"{local_time(trace.stamp):%-I:%M}")


def test_a_reload_keeps_the_order_of_turns_and_the_notices(graph, page, actions):
    enter(page, "#session", "kiosk")  # a notice comes in the default one
    drive = set_out(page, actions)
    say(page, RECALL)
    for count, (alarm, user) in enumerate([("a bell", page.user), ("a siren", "")], 3):
        graph.client.observe(Observation(entity=alarm, type="alarm", user=user, ttl_s=2))
        expect(page.locator(".turn")).to_have_count(count)
    graph.client.observe(Observation(entity="a whisper", type="alarm", user="neighbour"))
    report(graph, drive, text="Arrived.")
    order = [DRIVE, RECALL, "I hear a bell", "I hear a siren"]
    expect(page.locator(".turn")).to_contain_text(order)
    until(lambda: len(graph.client.traces(user=page.user)) == 3)
    graph.client.memory("forget_all", user="nobody")  # so that the page has only what is stored
    reload(page)
    try:
        expect(page.locator(".turn")).to_have_count(len(order))
        expect(page.locator(".turn")).to_contain_text(order)
        address = f"{page.url}v1/traces?session=default&notices=true"
        seen = httpx.get(address, headers={"Authorization": f"Bearer {TIED}"}).json()["traces"]
        [siren] = [trace for trace in seen if trace["reply"]["user"] != "guest"]
        assert (siren["reply"]["text"], siren["steps"]) == ("I hear a siren.", [])
    finally:
        graph.client.memory("forget_all", user="default")  # or every later page shows the siren


def test_a_stopped_task_carries_on_and_an_ended_one_has_nothing_pending(graph, page, actions):
    set_out(page, actions)
    page.click("#stop")
    task = page.locator("#latest .row")
    expect(task.locator(".tag")).to_have_text(["stopped", "not done"])
    task.get_by_role("button", name="Carry on").click()
    again = until(lambda: page.wait_for_timeout(50) or of(page.user, actions[0])[1:], 90)[0]
    report(graph, again, "failed", "The path is blocked.")
    expect(task.locator(".tag")).to_have_text(["failed", "failed"])

    say(page, "Set the temperature to 71 Fahrenheit.")
    expect(task.first).to_contain_text("degrees: 21.667 °C")
    page.get_by_role("button", name="Decline").click()
    expect(task.first.locator(".tag")).to_have_text(["cancelled", "not done"])


def test_carry_on_resumes_its_own_task_and_not_the_newest(graph, page, actions):
    set_out(page, actions)
    enter(page, "#text", "Open the vents.")
    until(lambda: page.wait_for_timeout(50) or of(page.user, actions[0])[1:], 90)
    page.click("#stop")
    expect(page.get_by_role("button", name="Carry on")).to_have_count(2)
    page.locator("#latest .row", has_text=DRIVE).get_by_role("button", name="Carry on").click()
    again = until(lambda: page.wait_for_timeout(50) or of(page.user, actions[0])[2:], 90)[0]
    report(graph, again)
    assert again.route == "guide_to"


def test_stop_says_how_many_turns_it_ends_and_each_has_its_own(graph, page, actions):
    set_out(page, actions)
    expect(page.locator("#stop")).to_have_text("Stop")
    for count, text in enumerate(["Open the vents.", "Highlight the banana tree."], 2):
        enter(page, "#text", text)
        until(lambda n=count: page.wait_for_timeout(50) or len(of(page.user, actions[0])) == n, 90)
    expect(page.locator("#stop")).to_have_text("Stop all 3")
    page.locator(".turn", has_text="vents").get_by_role("button", name="Stop this").hover()
    page.mouse.down()
    report(graph, of(page.user, actions[0])[1], "progress", "Half open.")
    expect(page.locator("#log")).to_contain_text("Half open.")
    page.mouse.up()
    expect(page.locator("#stop")).to_have_text("Stop all 2")
    assert len(of(page.user, actions[1])) == 1

    for count in (1, 2):  # as on the topic, these have no request id
        graph.client.publish(wiring.UTTERANCE, Utterance(text=DRIVE, user=f"{page.user}'s friend"))
        until(lambda n=count: len(of(f"{page.user}'s friend", actions[0])) == n, 90)
    [first, _] = of(f"{page.user}'s friend", actions[0])
    address = {"user": first.user, "request_id": first.turn_id}
    headers = {"Authorization": f"Bearer {OWNER}"}
    httpx.post(f"{page.url}v1/turns/cancel", json=address, headers=headers)
    until(lambda: of(first.user, actions[1]), 90)
    expect(page.locator("#queue .row", has_text="friend")).to_have_count(1)
    assert [one.action_id for one in of(first.user, actions[1])] == [first.action_id]
    graph.client.cancel(user=first.user)

    page.route("**/v1/turns/cancel", lambda route: route.abort())
    page.click("#stop")
    expect(page.locator("#problems")).to_contain_text("may still be acting")
    graph.client.cancel(user=page.user)
    expect(page.locator("#problems")).to_be_empty()


def test_a_lapsed_proposal_offers_to_ask_again_and_not_to_approve(graph, page, actions):
    graph.client.say("Set the temperature to 22.", user=page.user, stamp=time.time() - 600)
    expect(page.locator(".approval button")).to_have_text(["Ask again", "Dismiss"])
    page.get_by_role("button", name="Ask again").click()
    expect(page.locator(".approval button")).to_have_text(["Approve", "Decline"])
    assert not of(page.user, actions[0])


def test_a_token_that_cannot_be_sent_is_explained_and_can_be_replaced(graph, page):
    page.click("#sign-out")
    enter(page, "#text", RECALL)
    expect(page.locator("#problems")).to_contain_text("Enter a token first")
    enter(page, "#token", f"“{OWNER}”")
    expect(page.locator("#trouble")).to_contain_text("has the character “")
    page.reload()
    expect(page.locator("#trouble")).to_contain_text("has the character “")
    enter(page, "#text", RECALL)
    enter(page, "#token", OWNER)
    expect(page.locator("body")).to_have_attribute("data-connected", "default")
    expect(page.locator("#trouble")).to_be_hidden()
    expect(page.locator("#problems")).to_be_empty()


def test_forgetting_leaves_the_engineers_work_unless_it_holds_what_was_erased(graph, page):
    def forget_all(user):
        with page.expect_response("**/v1/traces?*limit=30*"):  # it reads the history again
            graph.client.memory("forget_all", user=user)

    stored = say(page, RECALL)
    page.check("#try")
    say(page, "Open the vents.").get_by_role("button", name="Correct").click()
    forget_all("nobody")
    expect(page.locator("#words")).to_contain_text("vents")
    page.click("#close")
    expect(page.locator(".said")).to_have_text([RECALL, "Open the vents."])

    stored.get_by_role("button", name="Correct").click()
    with page.expect_response("**/v1/traces?*turn_id*"):
        forget_all("nobody")
    expect(page.locator("#words")).to_contain_text("know")
    forget_all(page.user)
    expect(page.locator("#editor")).to_be_hidden()
    expect(page.locator("#problems")).to_contain_text("has been forgotten")
    expect(page.locator(".said")).to_have_text(["Open the vents."])


def test_the_welcome_card_offers_only_what_the_user_may_ask_for(graph, page):
    example = page.locator("#welcome").get_by_role("button", name="Book a feeding")
    expect(page.locator("#welcome")).to_contain_text("guide_to")
    expect(example).to_have_count(0)
    expect(page.locator("#welcome")).to_contain_text("needs a role")
    page.check("#try")
    expect(say(page, "schedule fertiliser for the palm house")).to_contain_text("gardener")
    enter(page, "#user", "gardener")
    expect(example).to_be_visible()


def test_seven_tabs_all_work(page):
    tabs = [page.context.new_page() for _ in range(6)]
    for tab in tabs:
        tab.goto(page.url)
        enter(tab, "#token", OWNER)
        expect(tab.locator("body")).to_have_attribute("data-connected", page.user)
    say(page, RECALL)
    expect(tabs[-1].locator(".said")).to_have_text(RECALL)


def test_trouble_shows_in_the_header_and_a_message_is_not_lost(graph, page):
    expect(page.locator("#state")).to_have_text("ready")
    back = graph.kill("action_dispatch")
    expect(page.locator("#state")).to_contain_text("action_dispatch")
    back()
    expect(page.locator("#state")).to_have_text("ready · 1 restart")

    page.route("**/v1/**", lambda route: route.abort())
    expect(page.locator("#state")).to_have_text("not connected")
    expect(page.locator("#health")).not_to_contain_text("ready")
    enter(page, "#text", RECALL)
    expect(page.locator(".turn")).to_contain_text("Not sent")
    page.click("#reload")
    expect(page.locator("#problems")).to_contain_text("cannot be reached")
    page.unroute("**/v1/**")
    expect(page.locator("#state")).to_contain_text("ready")
    expect(page.locator("#problems")).to_be_empty()
    expect(page.locator("#trouble")).to_be_hidden()
    assert graph.client.traces(user=page.user) == []
    page.get_by_role("button", name="Send again").click()
    expect(page.locator(".turn .summary")).to_contain_text("recall")


def test_after_a_crash_the_turn_keeps_its_warning_and_one_press_approves(graph, page, actions):
    set_out(page, actions)
    say(page, "Set the temperature to 22.")
    graph.kill("action_dispatch")()
    expect(page.locator(".turn").first).to_contain_text("Its outcome is unknown")
    page.get_by_role("button", name="Approve").click()
    heating = until(lambda: page.wait_for_timeout(50) or of(page.user, actions[0])[1:], 30)[0]
    report(graph, heating, text="Warming up.")
    expect(page.locator(".turn").last).to_contain_text("Warming up.")

    graph.client.memory("forget_all", user="nobody")  # so that the page has only what is stored
    reload(page)
    expect(page.locator(".turn").first).to_contain_text("Its outcome is unknown")
    expect(page.locator(".said").first).to_have_text(DRIVE)


def test_a_turn_that_a_crash_of_every_node_cut_off_stays_in_the_history(graph, page, actions):
    set_out(page, actions)
    say(page, "Set the temperature to 22.")
    for process in graph.processes().values():
        process.kill()
    expect(page.locator("#state")).to_have_text("not connected")
    expect(page.locator("#state")).to_contain_text("ready")
    expect(page.locator(".turn")).to_contain_text([re.compile(f"{DRIVE}.*outcome is unknown")])
    page.get_by_role("button", name="Approve").click()
    expect(page.locator("#queue")).to_contain_text("set_temperature")
