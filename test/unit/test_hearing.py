"""Finding speech, priming, the waking name, echoes and doubt, without any model."""

from pathlib import Path

import numpy as np
import pytest

from ceaa_agent.language.assent import Assent
from ceaa_agent.language.heard import Heard, as_heard
from ceaa_agent.model.agent import load_agent
from ceaa_agent.model.speech import RATE, hearing_steps
from ceaa_agent.model.turn import Percept
from ceaa_agent.model.world import Observation
from ceaa_agent.voice.hearing.detector import FRAME, Detector, Event, speech_in
from ceaa_agent.voice.hearing.echo import EchoCanceller, is_echo
from ceaa_agent.voice.hearing.priming import MAX_TOKENS, Priming
from ceaa_agent.voice.hearing.recogniser import Recognised
from ceaa_agent.voice.hearing.waking import without_name

PORTER = load_agent(Path(__file__).parents[1] / "graph/agents/porter.yaml")


def sound(*seconds):
    """Silence and speech in turn. Here, speech is ones."""
    parts = [np.full(round(length * RATE), index % 2) for index, length in enumerate(seconds)]
    return np.concatenate(parts).astype(np.float32)


def utterances(samples, piece=333):
    detector, found = Detector(np.mean, pause_s=0.8), []
    for start in range(0, len(samples), piece):
        events = detector.feed(samples[start : start + piece])
        found += [detector.speech for event in events if event is Event.ENDED]
    return found


def test_only_the_closing_pause_ends_an_utterance_and_all_its_speech_is_kept():
    first, second = utterances(sound(1, 1, 0.6, 1, 1, 0.5, 1))
    assert (first.samples.sum(), second.samples.sum()) == (2 * RATE, RATE / 2)
    assert first.silent_s == pytest.approx(0.8) and len(first.samples) < 3.4 * RATE


def test_a_click_is_no_speech():
    assert utterances(sound(1, 1.5 * FRAME / RATE, 2)) == []


def test_a_doubtful_sound_stirs_once_and_begins_no_utterance():
    assert list(Detector(np.mean, pause_s=0.8).feed(0.4 * sound(1, 2, 1))) == [Event.STIRRED]


def test_speech_past_the_limit_is_refused_whole_and_the_next_is_heard():
    long, short = utterances(sound(1, 40, 1, 1, 1), piece=RATE)
    assert long.is_too_long and short.samples.sum() == RATE
    assert len(utterances(sound(1, 27.9, 1), piece=RATE)[0].samples) <= 30 * RATE


def test_a_recording_is_one_utterance_without_its_long_pauses():
    speech = speech_in(sound(10, 1, 30, 1), np.mean)
    assert speech.samples.sum() == 2 * RATE and len(speech.samples) < 4 * RATE
    assert speech_in(sound(5), np.mean) is None
    assert speech_in(sound(0, 20, 5, 20), np.mean).is_too_long


def tokens(text):
    return sum(1 + len(word) // 6 for word in text.split())


def test_the_prompt_holds_choices_marked_values_and_names_on_the_blackboard():
    seen = [Observation(entity="east_annexe", type="place", attributes={"aliases": "the Burrow"})]
    prompt = Priming(PORTER, tokens, "Robin").prompt(seen)
    assert all(one in prompt for one in ("Robin", "east annexe", "Burrow", "middle", "saline bags"))
    assert "](" not in prompt


def test_a_full_blackboard_leaves_the_rarest_names_and_some_examples():
    seen = [Observation(entity=f"n{index}", type="place") for index in range(500)]
    prompt = Priming(PORTER, tokens, "").prompt(
        [*seen, Observation(entity="Zebulonsgarth", type="x")]
    )
    assert tokens(prompt) <= MAX_TOKENS and "Zebulonsgarth" in prompt and "Go to the" in prompt


@pytest.mark.parametrize(
    ("heard", "name", "said"),
    [
        ("Robin, go to the lab.", "Robin", "go to the lab."),
        ("Robyn go to the lab", "Robin", "go to the lab"),
        ("No, Robin, the hall.", "Robin", "No, the hall."),
        ("Go to the lab, Robin.", "Robin", "Go to the lab"),
        ("Tug Boat, come here.", "Tugboat", "come here."),
        ("Robin?", "Robin", ""),
        ("小白，去厨房。", "小白", "去厨房。"),
        ("I saw a little robin in the garden.", "Robin", None),
        ("Go to the lab.", "Robin", None),
    ],
)
def test_the_waking_name(heard, name, said):
    found = without_name(Recognised(heard, (0.9,) * len(heard.split())), name)
    assert (found and found.text) == said
    assert not found or len(found.chances) == len(said.split())


def babble(seconds, level, seed):
    """Noise in bursts, like syllables."""
    time = np.arange(seconds * RATE) / RATE
    noise = np.random.default_rng(seed).normal(0, level, len(time))
    return (noise * (0.2 + np.sin(np.pi * 4 * time) ** 2)).astype(np.float32)


def through(canceller, played, delay_s, user, start_s=0, gain=0.7):
    microphone = user + gain * np.pad(played, (round(delay_s * RATE), 0))[: len(played)]
    heard = []
    for at in range(0, len(played), 320):
        canceller.played(played[at + 320 : at + 640], start_s + (at + 320) / RATE)
        heard.append(canceller.clean(microphone[at : at + 320], start_s + (at + 320) / RATE))
    return np.concatenate(heard)


def test_its_own_sound_is_muted_and_a_quieter_user_is_not():
    played = np.pad(babble(5, 0.1, 0), (RATE, 0))
    user = np.pad(babble(1, 0.03, 1), (5 * RATE, 0))
    heard = through(EchoCanceller(), played, 0.12, user)
    assert np.abs(heard[: 5 * RATE]).max() < 0.01
    start = slice(5 * RATE, 5 * RATE + RATE // 4)
    assert np.corrcoef(heard[start], user[start])[0, 1] > 0.9


@pytest.mark.parametrize("gain", [0, 0.7])
def test_a_user_whom_the_detector_is_slow_to_hear_is_not_learned_as_echo(gain):
    played = np.pad(babble(5, 0.1, 0), (RATE, 0))
    user = np.pad(babble(1, 0.05, 1), (5 * RATE, 0))
    heard = through(EchoCanceller(), played, 0.12, user, gain=gain)
    assert np.corrcoef(heard[-RATE // 2 :], user[-RATE // 2 :])[0, 1] > 0.9


def test_a_noise_that_begins_during_a_reply_is_soon_muted_with_the_echo():
    played = np.pad(babble(6, 0.1, 0), (RATE, 0))
    fan = np.pad(np.random.default_rng(1).normal(0, 0.03, 3 * RATE), (4 * RATE, 0))
    heard = through(EchoCanceller(), played, 0.12, fan.astype(np.float32))
    assert heard[4 * RATE : 5 * RATE].any() and not heard[6 * RATE :].any()


def test_a_user_who_speaks_from_its_very_first_sound_is_heard_within_a_second():
    played, user = (np.pad(babble(3, 0.1, seed), (RATE, 0)) for seed in (0, 1))
    heard = through(EchoCanceller(), played, 0.12, user, gain=0)
    assert np.corrcoef(heard[2 * RATE : 3 * RATE], user[2 * RATE : 3 * RATE])[0, 1] > 0.8


def test_with_a_headset_it_does_not_add_its_own_sound_to_the_microphone():
    played = np.pad(babble(1, 0.2, 0), RATE // 2) + np.pad(babble(1, 0.002, 2), (RATE, 0))
    played = np.tile(played, 2)
    hiss = np.random.default_rng(1).normal(0, 3e-4, len(played)).astype(np.float32)
    heard = through(EchoCanceller(), played, 0.12, hiss, gain=0)
    assert np.abs(heard).max() < 2 * np.abs(hiss).max()


def test_a_delay_that_differs_at_the_next_reply_lets_no_echo_through():
    canceller, played = EchoCanceller(), np.pad(babble(3, 0.1, 0), RATE)
    through(canceller, played, 0.12, 0 * played)
    assert np.abs(through(canceller, played, 0.135, 0 * played, start_s=5)).max() < 0.01


@pytest.mark.parametrize(("later_s", "louder"), [(0.015, 1), (-0.04, 1), (0, 3)])
def test_an_echo_that_changes_passes_the_filter_but_is_known_as_its_own_sound(later_s, louder):
    played = np.pad(babble(4, 0.1, 0), RATE)
    before, after = (np.roll(played, round(delay * RATE)) for delay in (0.12, 0.12 + later_s))
    change = 0.7 * (louder * after - before)
    change[: round(4.7 * RATE)] = 0
    canceller = EchoCanceller()
    heard = through(canceller, played, 0.12, change)[round(4.4 * RATE) : round(5.4 * RATE)]
    assert np.abs(heard).max() > 0.1 and canceller.was_played(heard, 0.6)


def test_a_user_who_speaks_over_it_is_not_its_own_sound():
    played, user = np.pad(babble(4, 0.1, 0), RATE), np.pad(babble(1, 0.05, 1), (4 * RATE, RATE))
    canceller = EchoCanceller()
    heard = through(canceller, played, 0.12, user)[4 * RATE : 5 * RATE]
    assert np.abs(heard).max() > 0.1 and not canceller.was_played(heard, 1)


def test_its_own_words_are_an_echo_and_an_answer_is_not():
    own = ["Shall I take the blankets to the pharmacy?"]
    assert is_echo("take the blanket to the farmacy", own)
    assert not is_echo("No, take them to the lab.", own)
    assert is_echo("Stop.", ["Stopped."], whole_only=True)
    assert not is_echo("Stop.", ["I will stop at the lab."], whole_only=True)


def turn(text, **extras):
    return Percept(text=text, received=100.0, extras=extras)


def test_a_value_is_as_doubtful_as_its_weakest_word():
    heard = Heard.of(turn("Go to the ward A.", word_confidence="1 1 0.1 0.9 0.4"))
    assert (heard.probability("the ward"), heard.probability("the ward A")) == (1, 0.5)
    assert Heard.of(turn("Go to the lab", word_confidence="0.4")).probability("lab") == 0.5
    assert Heard.of(turn("Go to the lab", word_confidence="nan x")).probability("lab") == 0
    assert Heard.of(turn("Go to the lab")).probability("lab") == 1


@pytest.mark.parametrize("extras", [{"word_confidence": "0.3"}, {"spoken_over": "true"}])
def test_a_doubtful_yes_is_none_but_a_doubtful_no_stands(extras):
    assert as_heard(Assent.YES, turn("Yes.", **extras)) is Assent.QUERY
    assert as_heard(Assent.NO, turn("No.", **extras)) is Assent.NO
    assert as_heard(Assent.YES, turn("Yes.", word_confidence="0.7")) is Assent.YES


def test_the_steps_of_hearing_end_where_the_turn_begins():
    hearing, pause = hearing_steps(turn("Hi", pause_ms="800", recognition_ms="200"))
    assert (pause.stage_name, pause.started, hearing.started) == ("pause", 99.0, 99.8)
    assert hearing_steps(turn("Hi")) == []
