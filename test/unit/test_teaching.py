"""Corrections: what is refused, what they change, and how they go into a file."""

import json

import pytest
import yaml
from in_process import learn, preview

from ceaa_agent.cli.agent_text import with_examples_of
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.marks import read_marks
from ceaa_agent.model.teaching import Correction, Effect, TeachRequest, with_corrections
from ceaa_agent.think.self_check import Result, changes
from ceaa_agent.think.teaching import Teacher

FILE = """\
# Kept.
name: yard
Routes:
  haul:   # kept too
    description: Carry a load.
    examples:
    - shift the drum
    - haul two crates   # and this
    # About the slots.
    slots: {load: {type: entity}}
  honk: {description: Sound the horn., examples: [honk twice, beep, honk]}
  park: {description: Park., examples: [park]}
"""


def agent_in(text):
    return Agent.model_validate(yaml.safe_load(text))


def correction(example, **label):
    return Correction(text=read_marks(example, ["load"]).text, example=example, **label)


CORRECTIONS = [
    correction('move the "[big: #1](load)" keg', route="haul"),
    correction("Shift the [drum](load)", route="haul"),
    correction("beep", kind="chat"),
    correction("honk", route="haul"),
    correction("按喇叭", route="honk"),
    correction("paint the shed", kind="unserved"),
]


def test_a_correction_takes_its_sentence_from_wherever_it_stood():
    agent = with_corrections(agent_in(FILE), CORRECTIONS)
    assert agent.routes["honk"].examples == ["honk twice", "按喇叭"]
    assert agent.routes["haul"].sentences[-1] == "honk"
    assert agent.routes["haul"].sentences.count("Shift the drum") == 1
    assert len(agent.routes["haul"].examples) == 4 and agent.examples.chat == ["beep"]


def test_one_whose_route_or_slot_has_gone_is_left_out():
    stale = [correction("fly", route="fly"), correction("toot at [it](load)", route="honk")]
    assert with_corrections(agent_in(FILE), stale) == agent_in(FILE)


@pytest.mark.parametrize(
    "text",
    [
        FILE,
        FILE.rstrip(),
        FILE + "examples:\n",
        FILE + "examples:\n  chat:\n  recall:\n    - >\n      where is\n      it\n# The end.\n",
        FILE + "examples: {chat: []}\n",
        json.dumps(yaml.safe_load(FILE), indent=1),
    ],
    ids=range(6),
)
def test_corrections_go_into_any_layout_and_leave_the_comments(text):
    wanted = with_corrections(agent_in(text), CORRECTIONS)
    written = with_examples_of(text, agent_in(text), wanted)
    assert agent_in(written) == wanted
    assert all(line in written.splitlines() for line in text.splitlines() if "#" in line)


def test_what_broke_comes_first_and_the_corrected_sentence_is_left_out():
    right, wrong = Result("haul", True, "a"), Result("chat", False, "a")
    other_values = Result("haul", True, "[a](load)")
    before = {"mended": wrong, "lost": right, "same": right, "recut": right, "own": wrong}
    after = {"mended": right, "lost": wrong, "same": right, "recut": other_values, "own": right}
    found = changes(
        *({("haul", k): v for k, v in one.items()} for one in (before, after)), but="Own"
    )
    assert [(one.example, one.effect) for one in found] == [
        ("lost", Effect.BROKE),
        ("mended", Effect.FIXED),
        ("recut", Effect.CHANGED),
    ]


class Store(list):
    def taught(self):
        return list(self)

    keep, drop = list.append, list.remove


@pytest.fixture(scope="module")
def taught(encoder):
    store = Store()
    learners = learn(agent_in(FILE), encoder, taught=store.taught)
    return Teacher(learners, store, lambda: 1.0), store


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"example": "toot", "route": "toot"}, "no route"),
        ({"example": "toot"}, "either"),
        ({"example": "toot", "kind": "song"}, "not one of"),
        ({"example": "[toot](load)", "route": "honk"}, "no slot"),
        ({"example": "?!", "route": "honk"}, "no words"),
        ({"example": "toot " * 200, "route": "honk"}, "600"),
        ({"example": "my password is hunter2x", "kind": "remember"}, "secret"),
        ({"example": "Park", "route": "honk"}, "only example of park"),
    ],
)
def test_a_bad_correction_is_refused(taught, given, cause):
    teacher, store = taught
    with pytest.raises(BadInput, match=cause):
        teacher.handle(TeachRequest(operation="add", **given))
    assert store == []


def test_a_correction_tells_what_it_fixed_and_replaces_an_earlier_one(taught):
    teacher, store = taught
    teacher.handle(TeachRequest(operation="add", example="beep beep", route="park"))
    done = teacher.handle(TeachRequest(operation="add", example="Beep beep", route="honk"))
    assert [one.id for one in store] == [done.correction_id]
    assert ("beep", Effect.FIXED) in [(one.example, one.effect) for one in done.changes]
    teacher.handle(TeachRequest(operation="remove", correction_ids=[done.correction_id]))
    assert store == []


@pytest.mark.parametrize("text", ["move the ladder to the barn", "take the tyres to the workshop"])
def test_a_first_correction_with_long_values_casts_no_doubt_on_short_ones(encoder, text):
    examples = [
        "haul the crates to the yard",
        "move a pallet to the dock",
        "cart these drums over to the shed",
        "shift the [sack by the gate](load) to the [ramp in the north wing](destination)",
    ]
    slots = {"load": {"type": "entity"}, "destination": {"type": "place"}}
    route = {"description": "Carry a load.", "examples": examples, "slots": slots}
    read = preview(learn(Agent(name="yard", routes={"haul": route}), encoder), text)
    assert [step["slots"] for step in read["steps"]] == [
        {"load": text.split()[2], "destination": text.split()[5]}
    ]
    assert read["doubts"] == []


def test_every_example_is_read_as_it_was_marked_whatever_the_others_teach(encoder):
    examples = [
        "haul the crates to the [canteen](destination) top floor",
        "haul the drums to the [canteen top](destination) floor",
        "haul the [kegs to the canteen](load) top floor",
    ]
    slots = {"load": {"type": "entity"}, "destination": {"type": "place"}}
    route = {"description": "Carry a load.", "examples": examples, "slots": slots}
    learners = learn(Agent(name="yard", routes={"haul": route}), encoder)
    for marked in (read_marks(example, slots) for example in examples):
        [(start, end, name)] = marked.marks
        for text in (marked.text, f"{marked.text.capitalize()}!"):
            [step] = preview(learners, text)["steps"]
            assert step["slots"] == {name: marked.text[start:end]}
