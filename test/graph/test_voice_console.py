"""The console's microphone button in Chromium, which takes a file for its microphone."""

import numpy as np
import pytest
from browser import NEEDS_CHROMIUM, enter, expect, open_console
from harness import AGENTS, LAUNCHED, free_port
from speech import spoken, wav

from ceaa_agent.model.speech import RATE

pytestmark = [*LAUNCHED, NEEDS_CHROMIUM]


def GRAPH():
    return {"agent": str(AGENTS / "porter.yaml"), "voice": True, "gateway_port": free_port()}


@pytest.fixture
def flags(tmp_path):
    sound = np.pad(spoken("My locker is number forty one."), (RATE, 60 * RATE))
    (tmp_path / "said.wav").write_bytes(wav(sound))
    return [
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={tmp_path / 'said.wav'}%noloop",
    ]


def start_recording(page):
    page.click("#microphone")
    expect(page.locator("#microphone")).to_have_attribute("aria-pressed", "true")
    page.wait_for_timeout(5000)


def test_a_recording_goes_with_its_user(graph, flags):
    with open_console(graph, flags=flags) as page:
        sent = []
        page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
        start_recording(page)
        enter(page, "#user", "the next one")
        expect(page.locator("#microphone")).to_have_attribute("aria-pressed", "false")
        page.wait_for_timeout(2000)
    assert sent == graph.client.traces(user="the next one") == []


def test_try_only_holds_for_a_recording_under_way(graph, flags):
    with open_console(graph, flags=flags) as page:
        start_recording(page)
        page.check("#try")
        page.click("#microphone")
        expect(page.locator(".said")).to_contain_text("locker")
        assert graph.client.memory("list", user=page.user).memories == []
        assert graph.client.traces(user=page.user) == []


def test_a_spoken_turn_is_shown_and_answered_aloud(graph, flags):
    with open_console(graph, flags=flags) as page:
        microphone = page.locator("#microphone")
        start_recording(page)
        microphone.click()
        expect(microphone).to_have_attribute("data-speaking", "true")
        expect(page.locator(".said")).to_contain_text("locker")
        expect(page.locator(".answer .text")).to_contain_text("Noted")
        expect(page.locator(".timing")).to_contain_text("recognise the speech")
