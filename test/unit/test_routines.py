"""Routines, on sentences that are not among the examples."""

import pytest
from in_process import shipped_parser

from ceaa_agent.language.routines import calls
from ceaa_agent.think.consulting import routine_taught


def taught(text):
    routine = routine_taught(shipped_parser().parse(text))
    return routine and (routine.name, routine.steps)


@pytest.mark.parametrize(
    ("text", "name", "steps"),
    [
        ("When I say bedtime, dim the lamp", "bedtime", "dim the lamp"),
        ("My morning routine is: make tea", "morning routine", "make tea"),
        (
            "when i say ward round go to bay one then bay two",
            "ward round",
            "go to bay one then bay two",
        ),
        ("when i say supper lay the table", "supper", "lay the table"),
        ('Whenever I say "off we go", please start the motor.', "off we go", "start the motor."),
        (
            "From now on, if I say harvest I want you to fetch a basket.",
            "harvest",
            "fetch a basket.",
        ),
        ("Shut the hatch when I say storm warning.", "storm warning", "Shut the hatch"),
        ("Create a routine called dusk: light the lanterns.", "dusk", "light the lanterns."),
        ("Our opening checklist is: unlock the shed", "opening checklist", "unlock the shed"),
        ("Cuando diga descanso, apaga la radio.", "descanso", "apaga la radio."),
        ("当我说开饭的时候，把灯打开。", "开饭", "把灯打开。"),
    ],
)
def test_a_routine_is_taught(text, name, steps):
    assert taught(text) == (name, steps)


@pytest.mark.parametrize(
    "text",
    [
        "When it rains the roof leaks",
        "Leave for the yard when I say so.",
        "When I arrive, make some tea.",
        "What will you do when I say harvest?",
        "My evening class is on Thursdays.",
        "Make a folder called receipts.",
        "Our tractor is a blue one.",
        "our vet is called Isaura",
        "My daughter is asleep, turn off the radio.",
        "My sister Ana is allergic to dust, switch off the fan.",
        "My colleague Imre prefers the dark, turn off the lamp.",
        "set the fan to 2 then wait a minute then announce that the class is starting",
        "raise the barrier then wait half an hour then announce that the market is open",
        "When I say harvest",
        "",
    ],
)
def test_nothing_is_taught(text):
    assert taught(text) is None


@pytest.mark.parametrize(
    ("text", "is_called"),
    [
        ("Ward round!", True),
        ("please run the ward round", True),
        ("Okay, time for the ward round.", True),
        ("could you start my ward round routine", True),
        ("Don't do the ward round.", False),
        ("no ward round", False),
        ("When is the ward round?", False),
        ("is it time for the ward round", False),
        ("Forget the ward round.", False),
        ("The ward round starts at nine.", False),
        ("go round", False),
    ],
)
def test_a_routine_is_called_by_no_more_than_its_name(text, is_called):
    assert calls(text, "ward round") is is_called


def test_a_name_of_function_words_or_without_spaces_is_called():
    assert calls("Do it!", "do it")
    assert not calls("Do not do it!", "do it")
    assert calls("请开始开饭", "开饭")
    assert not calls("不要开饭", "开饭")
