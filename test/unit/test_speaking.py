"""How text is worded, cut and pronounced for the synthesiser."""

import queue
import time
from concurrent.futures import Future
from unittest.mock import Mock

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ceaa_agent.model.turn import Addressed
from ceaa_agent.voice.speaking.phonemes import phonemiser_for
from ceaa_agent.voice.speaking.phrasing import LONGEST, phrases, split_finished
from ceaa_agent.voice.speaking.playback import Playback, Sentence
from ceaa_agent.voice.speaking.wording import spoken


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Friday 3 July, 14:05", "Friday the third of July, two oh five PM"),
        ("at 09:00, 7:30, 12:00 or 6pm", "at nine AM, seven thirty, noon or six PM"),
        ("on 2031-03-04", "on the fourth of March twenty thirty-one"),
        ("1 kg, 2.5 km and 80%", "one kilogram, two point five kilometers and eighty percent"),
        ("-3°C at 12 km/h", "minus three degrees Celsius at twelve kilometers per hour"),
        ("$1.05, £20 or €0.50", "one dollar and five cents, twenty pounds or fifty cents"),
        ("$3.5 million", "three point five million dollars"),
        ("1,250 in 1905", "one thousand two hundred fifty in nineteen oh five"),
        ("the 1980s", "the nineteen eighties"),
        ("the 22nd of 3-5 rooms", "the twenty-second of three to five rooms"),
        ("call 555-0142", "call five five five, zero one four two"),
        ("code 007", "code zero zero seven"),
        ("3/4 full", "three quarters full"),
        ("**Dr. Obi** & room B12", "Doctor Obi and room B twelve"),
        ("5 men", "five men"),
    ],
)
def test_figures_are_said_as_people_say_them(written, said):
    assert spoken(written, "en") == said


def test_so_are_chinese_ones():
    assert spoken("14:05有3个", "zh") == "十四点零五分有三个"


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text("0123456789 .,:-/$%°mpaTsth٣", max_size=60))
def test_no_figure_is_left(text):
    assert not any(map(str.isdecimal, spoken(text, "en")))


def test_a_long_sentence_is_cut_at_its_commas_and_nothing_is_lost():
    text = "Yes. " + "it goes on and on, " * 20 + "x" * 400
    cut = phrases(text)
    assert cut[0] == "Yes." and cut[1].endswith(",") and max(map(len, cut)) <= LONGEST
    assert "".join(cut).replace(" ", "") == text.replace(" ", "")


def test_only_the_opening_of_a_reply_is_cut_short():
    text = "Done: set the landing light to off. It is dark now, so mind the step."
    assert phrases(text, is_opening=True)[:2] == ["Done:", "set the landing light to off."]
    assert phrases(text, is_opening=True)[2:] == phrases(text)[1:]


@pytest.mark.parametrize(
    ("finished", "rest"),
    [("One. ", "Tw"), ("", "It is 3."), ("One. Two! ", ""), ("", "Ask Dr. "), ("好。", "再")],
)
def test_a_sentence_is_spoken_only_once_it_has_surely_ended(finished, rest):
    assert split_finished(finished + rest) == (finished, rest)


def test_english_is_pronounced_for_the_accent_that_the_voice_was_trained_on():
    assert phonemiser_for("en-us")("Stop the car, go.") == "stˈɑːp ðə kˈɑːɹ, ɡˌoʊ."
    british = phonemiser_for("en")
    assert british("Stop the car, go.") == "stˈɒp ðə kˈɑː, ɡˌəʊ."
    assert british("A lab in ward A") == "ɐ lˈab ɪn wˈɔːd ˈeɪ"
    assert british("the ICU") == "ðɪ ˈaɪ sˈiː jˈuː"
    assert british("Blenvik's").startswith("bl") and british("Blenvik's").endswith("kz")


def test_other_languages_are_pronounced_by_espeak():
    pytest.importorskip("piper")
    assert "ˈola" in phonemiser_for("es")("Hola.")


def test_after_hesitating_it_goes_on_where_it_was():
    played, sound, outlet = queue.Queue(), Future(), Mock()
    playback, until = Playback(outlet, rate=50), []

    def play(_turn, frame, at):
        if frame[0] == 1:
            until.append(time.monotonic() + 0.1)
            playback.hesitate(until[0])
        played.put((frame[0], at))

    outlet.play = play
    sound.set_result(np.arange(4, dtype=np.float32))
    playback.add(Sentence(Addressed(), "Hello.", sound))
    frames, times = zip(*(played.get(timeout=30) for _ in range(4)), strict=True)
    playback.close()
    assert (frames, times[2] >= until[0]) == ((0, 1, 2, 3), True)
