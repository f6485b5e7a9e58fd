from datetime import datetime

import pytest

from ceaa_agent.memory.offline import NoModel
from ceaa_agent.model.agent import Route
from ceaa_agent.model.world import Observation
from ceaa_agent.think.reader import SlotReader
from ceaa_agent.think.reading import Sentence

KNOWN = [
    Observation(entity="Dock Road", type="place"),
    Observation(entity="lab", type="place"),
    Observation(entity="Odile Marsh", type="contact"),
    Observation(entity="red crate", type="object"),
]
HAUL = {"item": "entity", "origin": "place", "destination": "place"}


@pytest.mark.parametrize(
    ("slots", "text", "values"),
    [
        (
            HAUL,
            "haul the red crate to the lab from dock road",
            {"item": "red crate", "origin": "Dock Road", "destination": "lab"},
        ),
        (HAUL, "haul the blue crate to lab 2", {"item": "blue crate", "destination": "lab 2"}),
        (HAUL, "haul something somewhere", {}),
        (
            {"item": "entity", "count": "number"},
            "haul three red crates",
            {"item": "red crate", "count": 3},
        ),
        (
            {"width": "number", "height": "number"},
            "haul height 4 and width 9",
            {"width": 9, "height": 4},
        ),
        (
            {"who": "contact", "note": "text"},
            "tell Odile that the lab is shut",
            {"who": "Odile Marsh", "note": "the lab is shut"},
        ),
        ({"note": "text"}, 'haul "Go to 5, now"', {"note": "Go to 5, now"}),
        (
            {"length": "duration", "floor": "number"},
            "haul for ten minutes on floor 3",
            {"length": 600, "floor": 3},
        ),
        ({"wrapped": "boolean"}, "haul it, but not wrapped", {"wrapped": False}),
        ({"wrapped": "boolean"}, "haul it wrapped", {"wrapped": True}),
        ({"destination": "place"}, "haul it not to dock road to the lab", {"destination": "lab"}),
        (HAUL, "drop the red crate in the lab", {"item": "red crate", "destination": "lab"}),
        ({"bay": "number", "count": "number"}, "haul count 4 for bay 30", {"bay": 30, "count": 4}),
        ({"area": "place"}, "do a haul of dock road", {"area": "Dock Road"}),
        ({"who": "contact"}, "haul it to nineteen", {}),
        (HAUL, "Great, haul it to the lab", {"destination": "lab"}),
        (
            {"who": "contact", "note": "text"},
            "let Odile know they should be early",
            {"who": "Odile Marsh", "note": "they should be early"},
        ),
        ({"bay": "number"}, "haul it, bay forty two's full", {"bay": 42}),
        ({"lit": "boolean"}, "hang on I can't, switch it off", {"lit": False}),
        (
            {"who": "contact", "note": "text"},
            "tell Odile we're out of tape",
            {"who": "Odile Marsh", "note": "we're out of tape"},
        ),
        ({"when": "datetime"}, "now haul something", {}),
    ],
)
def test_code_reads_slots(encoder, slots, text, values):
    specs = {name: {"type": kind, "required": True} for name, kind in slots.items()}
    route = Route(description="Haul a load.", examples=["haul it", "tell them"], slots=specs)
    reading = SlotReader("haul", route, encoder, NoModel()).read(
        Sentence(text, datetime.now(), KNOWN, [])
    )
    assert {name: slot.value for name, slot in reading.slots.items()} == values


@pytest.mark.parametrize(
    "text",
    ["On Friday at 4:15 pm haul to wheel the skip out", "haul to wheel the skip out at six pm"],
)
def test_a_time_is_no_part_of_the_text_beside_it(encoder, text):
    slots = {"job": {"type": "text", "required": True}, "when": {"type": "datetime"}}
    route = Route(description="Haul a load.", examples=["haul it", "haul on"], slots=slots)
    reading = SlotReader("haul", route, encoder, NoModel()).read(
        Sentence(text, datetime.now(), [], [])
    )
    assert reading.slots["job"].value == "wheel the skip out"


def test_ranges_tell_two_bare_numbers_apart(encoder):
    slots = {"bay": {"type": "number", "min": 100}, "count": {"type": "number", "max": 10}}
    route = Route(description="Haul a load.", examples=["haul it", "haul on"], slots=slots)
    reading = SlotReader("haul", route, encoder, NoModel()).read(
        Sentence("haul three over to 215", datetime.now(), [], [])
    )
    assert {name: slot.value for name, slot in reading.slots.items()} == {"bay": 215, "count": 3}


@pytest.mark.parametrize(
    ("text", "values"), [("no, make it twenty", {"length": 1200}), ("it is on shelf 20", {})]
)
def test_a_bare_number_takes_the_unit_that_it_corrects(encoder, text, values):
    route = Route(
        description="Haul a load.",
        examples=["haul it", "haul on"],
        slots={"length": {"type": "duration"}},
    )
    reading = SlotReader("haul", route, encoder, NoModel()).read(
        Sentence(text, datetime.now(), [], [], earlier="haul for ten minutes")
    )
    assert {name: slot.value for name, slot in reading.slots.items()} == values
