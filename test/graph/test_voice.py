"""Synthesised speech through a real graph: on the audio topic, in files, and over HTTP."""

import io
import json
import sqlite3

import httpx
import numpy as np
import openai
import pytest
import soundfile
from harness import AGENTS, LAUNCHED, MODEL, ceaa, free_port, recorder, until
from speech import heard_as, spoken, wav

from ceaa_agent.bags.files import read_messages
from ceaa_agent.evaluation.room import Room
from ceaa_agent.evaluation.running import Backends
from ceaa_agent.evaluation.suites.speech import LONG_NOTICE
from ceaa_agent.evaluation.suites.speech_cases import without_speech
from ceaa_agent.model.action import BodyState
from ceaa_agent.model.speech import RATE, Audio
from ceaa_agent.model.turn import Status
from ceaa_agent.model.world import Observation
from ceaa_agent.ros import wiring

pytestmark = LAUNCHED
PARAMETERS = {
    "voice": {"microphone": "none", "speaker": "none"},
    "slm": {"max_tokens": 400},  # a story must outlast its first sentence
}
ORDER = "Bring the blankets to the pharmacy."
NEEDS_A_YES = "Disinfect the clinic."
STORY = "Tell me a long story about a lighthouse."


def GRAPH():
    return {"agent": str(AGENTS / "porter.yaml"), "voice": True, "gateway_port": free_port()}


@pytest.fixture(scope="module")
def shared_room(graph):
    return Room(graph.client), Backends(graph.client)


@pytest.fixture
def backends(shared_room):
    shared_room[1].take()
    return shared_room[1]


@pytest.fixture
def room(shared_room):
    room = shared_room[0]
    room.enter()
    room.stay_quiet(0.5)
    return room


@pytest.fixture
def http(graph, shared_room):
    address = f"http://127.0.0.1:{graph.options['gateway_port']}/v1"
    with httpx.Client(base_url=address, timeout=90, trust_env=False) as client:
        yield client


def states(room):
    return [(one.state, one.extras.get("speech")) for one in room.behaviours]


def wait_for(room, condition, seconds=90):
    assert room.stay_quiet(seconds, condition), (room.utterances, room.replies, states(room))


def say(room, text):
    """Speaks, and hears the whole reply out."""
    before = len(room.replies)
    room.play(spoken(text))
    wait_for(room, lambda: len(room.replies) > before)
    reply = room.replies[-1]
    wait_for(room, lambda: has_ended(room, reply))
    return reply


def has_ended(room, reply):
    own = [one for one in room.behaviours if one.turn_id == reply.turn_id]
    return (
        own and own[-1].extras.get("speech") == "ended" and own[-1].state is not BodyState.THINKING
    )


def test_a_spoken_order_is_carried_out_answered_aloud_and_traced(graph, room, backends):
    reply = say(room, ORDER)
    [call] = backends.take()
    assert (call.route, call.values()["destination"], call.user) == (
        "deliver",
        "pharmacy",
        room.user,
    )

    speaking = [one for one in room.behaviours if one.state is BodyState.SPEAKING]
    assert states(room)[-1] == (BodyState.SUCCESS, "ended") and speaking
    assert [one.state for one in room.behaviours].count(BodyState.SUCCESS) == 1
    assert speaking[0].stamp <= room.sounds[0].stamp
    assert room.behaviours[-1].stamp >= room.sounds_until - 0.01
    track = [float(level) for one in speaking for level in one.extras["loudness"].split()]
    assert len(track) == len(room.sounds) and min(track) == 0 and max(track) > 0.4

    def traced():
        return [one for one in graph.client.traces(turn_id=reply.turn_id) if one.extras]

    [trace] = until(traced)
    assert {"pause", "hearing", "routing", "speaking"} <= set(trace.time_by_stage())
    assert float(trace.extras["first_sound_ms"]) > trace.time_by_stage()["pause"] > 790
    assert "after the end of speech" in graph.ceaa("trace", reply.turn_id).stdout


def test_a_stream_in_another_form_that_just_stops_is_a_turn(graph, room):
    stereo = np.repeat(spoken("My locker is number forty one.", rate=44_100), 2)
    data = (stereo * 32767).astype("<i2").tobytes()
    for start in range(0, len(data), 4 * 4410):
        piece = data[start : start + 4 * 4410]
        audio = Audio(user=room.user, sample_rate=44_100, channels=2, data=piece)
        graph.client.publish(wiring.AUDIO_IN, audio)
    assert "locker" in until(lambda: room.utterances, 90)[0].text


def test_broken_sound_on_the_topic_shows_in_the_diagnostics(graph, room):
    graph.client.publish(wiring.AUDIO_IN, Audio(user=room.user, channels=2, data=b"abcdef"))
    until(lambda: "6 bytes" in graph.client.health()["voice"].message)


def test_noise_answers_no_proposal_and_a_spoken_yes_does(room, backends):
    assert say(room, NEEDS_A_YES).status is Status.NEEDS_CONFIRMATION
    assert states(room)[-1] == (BodyState.ASKING, "ended")
    for sound in without_speech(120, None):
        room.rush(sound[: 3 * RATE])
    room.stay_quiet(1)
    assert say(room, "Yes, please.").status is Status.OK
    assert len(room.utterances) == 2 and [call.route for call in backends.take()] == ["disinfect"]


def test_a_yes_over_the_proposal_gets_the_question_again(room, backends):
    yes = spoken("Yes, please.")
    room.play(spoken(NEEDS_A_YES))
    wait_for(room, lambda: room.sounds)
    room.stay_quiet(1)
    room.play(yes)
    wait_for(room, lambda: len(room.replies) == 2)
    assert room.replies[1].status is Status.NEEDS_CONFIRMATION and backends.take() == []


@pytest.mark.parametrize(
    ("confidence", "status"),
    [("1 1 1 1 1 1", Status.OK), ("1 1 1 1 1 0.2", Status.NEEDS_CONFIRMATION)],
)
def test_the_recognisers_doubt_becomes_a_question(graph, backends, confidence, status):
    talk = graph.talker()
    assert talk(ORDER, extras={"word_confidence": confidence}).status is status
    if status is Status.NEEDS_CONFIRMATION:
        assert talk("Yes.", extras={"word_confidence": "0.3"}).status is status
        assert backends.take() == []
        assert talk("Yes.", extras={"word_confidence": "0.9"}).status is Status.OK
    assert len(backends.take()) == 1


def test_it_speaks_while_it_generates_and_gives_way_to_the_user(graph, room):
    interruption = spoken("Please remember that my locker is number forty one.")
    room.have_it_say("Hello, I am the porter.")  # so that it knows that this room has no echo
    wait_for(room, lambda: room.replies and has_ended(room, room.replies[0]))
    for kept in (room.replies, room.sounds, room.behaviours):
        kept.clear()
    slm = graph.processes()["slm"]
    try:  # the model is held from its first sentence on, so that the story cannot end
        graph.client.send(heard_as(STORY, room.user), lambda chunk: chunk.index or slm.suspend())
        wait_for(room, lambda: room.sounds)
        assert room.replies == []
        room.play(interruption[: 3 * RATE // 2])
    finally:
        slm.resume()
    room.play(interruption[3 * RATE // 2 :])
    wait_for(room, lambda: len(room.replies) == 2)
    story, answer = room.replies
    assert story.status is Status.CANCELLED and "locker" in room.utterances[-1].text
    wait_for(room, lambda: has_ended(room, answer))
    order = [speech for _, speech in states(room) if speech]
    later = order[order.index("interrupted") :]
    told = [one for one in room.sounds if one.turn_id == story.turn_id]
    assert told[-1].stamp < room.uttered_at and "started" in later


def test_a_stop_phrase_works_while_it_talks_and_the_model_is_held(graph, room):
    stop = spoken("Stop! Stop!")
    room.have_it_say(LONG_NOTICE)
    wait_for(room, lambda: room.sounds)
    room.stay_quiet(1)
    with graph.stopped("slm"):
        room.play(stop)
        wait_for(room, lambda: len(room.replies) == 2, 12)
    notice, stopped = room.replies
    assert (stopped.status, stopped.text) == (Status.CANCELLED, "Stopped.")
    wait_for(room, lambda: has_ended(room, stopped))
    assert sum(one.duration_s for one in room.sounds if one.turn_id == notice.turn_id) < 5


def test_it_does_not_answer_its_own_voice(room):
    room.enter(echo=0.5)
    room.stay_quiet(0.5)
    room.have_it_say(f"{ORDER} Yes. Go to the lab.")
    wait_for(room, lambda: room.replies and has_ended(room, room.replies[0]))
    room.stay_quiet(2)
    say(room, "My locker is number forty one.")
    assert ["locker" in one.text for one in room.utterances] == [True]


def test_an_echo_that_grows_louder_makes_no_turn_and_the_notice_is_still_said(room):
    room.enter(echo=0.2)
    room.stay_quiet(0.5)
    room.have_it_say(f"{ORDER} {NEEDS_A_YES} {STORY} Then go to the lab, and wait there for me.")
    wait_for(room, lambda: len(room.sounds) > 200)
    room.echo = 0.8
    wait_for(room, lambda: has_ended(room, room.replies[0]))
    room.stay_quiet(2)
    assert room.utterances == []


def test_names_on_the_blackboard_are_heard_as_they_are_written(graph):
    """Priming only makes a spelling likelier, and which one wins differs between processors."""
    user, names = "speller", {"Ashleigh": "Ashley", "Thornleigh": "Thornly", "Kayleigh": "Kaylee"}
    for name in names:
        graph.client.observe(Observation(entity=f"{name} Wing", type="place", user=user))
    sounds = {name: wav(f"Go to the {said} wing.") for name, said in names.items()}

    def spelled(by):
        return sum(
            name in graph.client.transcribe(one, user=by).text for name, one in sounds.items()
        )

    assert spelled(user) > spelled("other")


def test_chat_takes_sound_files(graph, backends, tmp_path):
    files = {
        "order": wav(ORDER, rate=48_000, channels=2, subtype="PCM_24"),
        "silence": wav(np.zeros(RATE)),
        "long": wav(np.zeros(61 * RATE)),
        "cut": wav(ORDER)[:30_000],
        "text": b"not sound",
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    lines = [{"audio": str(tmp_path / name), "user": "files"} for name in (*files, "absent")]
    done, *refused = graph.lines("chat", *lines, {"audio": "x", "text": "y"})
    assert (done["status"], done["route"]) == ("ok", "deliver") and "pharmacy" in done["heard"]
    causes = ["No speech", "limit is 60", "cut off", "no WAV", "No such file", "both"]
    for reply, cause in zip(refused, causes, strict=True):
        assert reply["status"] == "rejected" and cause in reply["text"]
    assert len(backends.take()) == 1


@pytest.mark.parametrize("form", ["mp3", "wav", "flac", "opus"])
def test_openais_client_speaks_and_transcribes(http, form):
    client = openai.OpenAI(base_url=str(http.base_url), api_key="none", http_client=http)
    text = "The pharmacy opens at 14:30."
    sound = client.audio.speech.create(
        model="tts-1", voice="alloy", input=text, response_format=form
    )
    assert soundfile.info(io.BytesIO(sound.content)).samplerate == 24_000
    heard = client.audio.transcriptions.create(model="whisper-1", file=(f"a.{form}", sound.content))
    assert "pharmacy" in heard.text.lower() and "14" not in heard.text


def test_a_turn_with_sound_over_http(http, room, backends):
    fields = {"user": room.user, "request_id": "once"}
    reply = http.post("audio/turns", files={"file": wav(ORDER)}, data=fields).json()
    assert reply["route"] == "deliver" and "pharmacy" in reply["heard"]
    events = http.post("audio/turns", content=wav(ORDER), params=fields | {"stream": True}).text
    assert events.startswith("event: heard") and reply["turn_id"] in events
    assert len(backends.take()) == 1 and not room.stay_quiet(1, lambda: room.sounds)


@pytest.mark.parametrize(
    ("path", "request_", "code", "cause"),
    [
        ("transcriptions", {"content": b"RIFF"}, 400, "no WAV"),
        ("transcriptions", {"files": {"other": b"x"}}, 400, "named file"),
        ("turns", {"content": bytes(26 << 20)}, 413, "limit"),
        ("speech", {"json": {"input": "a" * 4097}}, 400, "4096"),
        ("speech", {"json": {"input": "..."}}, 400, "nothing to say"),
        ("speech", {"json": {"input": "Hi.", "response_format": "aac"}}, 400, "mp3"),
    ],
    ids=range(6),
)
def test_bad_requests_are_refused_with_their_cause(http, path, request_, code, cause):
    answer = http.post(f"audio/{path}", **request_)
    assert answer.status_code == code and cause in answer.json()["error"]["message"]


def test_a_language_that_the_recogniser_lacks_is_refused(http):
    answer = http.post("audio/transcriptions", content=wav(ORDER), params={"language": "de"})
    assert answer.status_code == 400 and "'de'" in answer.json()["text"]


def test_only_a_bag_that_was_asked_to_holds_sound(graph, room, tmp_path):
    with recorder(graph, tmp_path / "plain"), recorder(graph, tmp_path / "sound", "--sound"):
        say(room, "My bicycle is green.")

    def topics(name):
        messages, _ = read_messages(tmp_path / name, lambda _topic, _type: True)
        return {message.topic.rpartition("/")[2] for message in messages}

    assert topics("sound") - topics("plain") == {"audio_in", "audio_out"}
    assert "utterance" in topics("plain")
    with sqlite3.connect(graph.data_dir / "memory.sqlite3") as database:
        assert max(map(len, database.iterdump())) < RATE  # half a second of it would not fit


def test_it_hears_again_after_it_was_killed(graph, room):
    graph.kill("voice")()
    until(lambda: graph.client.peers["voice"].presence.active, 60)
    assert "pharmacy" in graph.client.transcribe(wav(ORDER)).text


def test_eval_speech(tmp_path):
    (tmp_path / "order.wav").write_bytes(wav(np.pad(spoken("Unlock the top drawer."), RATE)))
    (tmp_path / "hiss.wav").write_bytes(wav(np.random.default_rng(0).normal(0, 0.1, 5 * RATE)))
    cases = [
        {"audio": "order.wav", "route": "unlock", "slots": {"drawer": drawer}}
        for drawer in ("top", "bottom")
    ]
    (tmp_path / "cases.jsonl").write_text("\n".join(map(json.dumps, cases)))
    flags = ["--agent", AGENTS / "porter.yaml", "--model", MODEL, "--snr", 30, "--barge-ins", 1]
    page = tmp_path / "report.html"
    done = ceaa(
        "eval", "speech", tmp_path, *flags, "--quiet-minutes", 0.5, "--json", "--report", page
    )
    found = json.loads(done.stdout)
    orders, voice = (table["rows"] for table in found["tables"])
    assert [row[1:3] for row in orders] == [["1 of 2 (50.0%)"] * 2] * 2
    assert dict(voice)["turns from 0.5 minutes of silence and noise"] == "0"
    assert {one["cause"] for one in found["failures"]} == {
        "values"
    } and "barge-in" in page.read_text()


def test_a_secret_is_kept_and_told_only_at_a_microphone_with_a_name(graph, room):
    def heard(text, user):
        path = graph.folder / "said.wav"
        path.write_bytes(wav(text))
        return graph.lines("chat", {"audio": str(path), "user": user})[0]

    secret, question = "My password is marmalade.", "What is my password?"
    assert heard(secret, "default")["status"] == "failed"
    assert graph.client.memory("list", user="default").memories == []
    graph.client.say(secret)
    assert "marmalade" not in heard(question, "default")["text"].lower()
    assert heard(secret, room.user)["status"] == "ok"
    assert "marmalade" in heard(question, room.user)["text"].lower()
