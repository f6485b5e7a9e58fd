import pytest

from ceaa_agent.model.values import Level, SlotType
from ceaa_agent.model.world import Observation
from ceaa_agent.think.commands.grounding import Grounding, ground, mentioned, nearest

PLACE, CONTACT, ENTITY = SlotType.PLACE, SlotType.CONTACT, SlotType.ENTITY


def seen(entity, kind="place", **attributes):
    return Observation(entity=entity, type=kind, attributes=attributes)


PLACES = (
    "kitchen, lab, Ward A, Ward B, Room 214, Room 105, bay 42, ICU, pharmacy, head office, A wing, "
    "east stairs, level 1, The Snug, Café Noir, sala 2, 3号病房, 大会议室, Склад, रसोई"
)
WORLD = [
    *(seen(name) for name in PLACES.split(", ")),
    seen("staff lounge", aliases="break room, the mess"),
    seen("Northfield", category="airport", uses=9),
    seen("Southfield", category="airport", uses=2),
    seen("Iron Works", category="gym", uses=5),
    seen("Pulse", category="gym", uses=4),
    seen("Elm Clinic", category="dentist"),
    seen("Oak Clinic", category="dentist"),
    seen("Ada Brook", "contact"),
    seen("John Reyes", "contact"),
    seen("Adam", "visitor"),
    seen("red crate", "object"),
    seen("battery", "object"),
    seen("tool box", "object"),
]


@pytest.mark.parametrize(
    ("said", "kind", "name"),
    [
        ("the Kitchen", PLACE, "kitchen"), ("my kitchen", PLACE, "kitchen"),
        ("ward a", PLACE, "Ward A"), ("ward bee", PLACE, "Ward B"),
        ("room two fourteen", PLACE, "Room 214"),
        ("room two hundred and fourteen", PLACE, "Room 214"),
        ("room one oh five", PLACE, "Room 105"), ("bay forty two", PLACE, "bay 42"),
        ("bay42", PLACE, "bay 42"), ("I C U", PLACE, "ICU"), ("the i.c.u.", PLACE, "ICU"),
        ("eye see you", PLACE, "ICU"), ("the A wing", PLACE, "A wing"),
        ("the break room", PLACE, "staff lounge"), ("mess", PLACE, "staff lounge"),
        ("snug", PLACE, "The Snug"), ("cafe noir", PLACE, "Café Noir"),
        ("la sala dos", PLACE, "sala 2"), ("三号病房", PLACE, "3号病房"), ("склад", PLACE, "Склад"),
        ("रसोई", PLACE, "रसोई"), ("red crates", ENTITY, "red crate"),
        ("some batteries", ENTITY, "battery"), ("toolboxes", ENTITY, "tool box"),
        ("ada brook", CONTACT, "Ada Brook"),
    ],
)  # fmt: skip
def test_a_whole_name_however_it_is_said(said, kind, name):
    found = ground(said, kind, WORLD)
    assert (found.known.entity, found.level, found.exact) == (name, Level.HIGH, True)


@pytest.mark.parametrize(
    ("said", "kind", "name", "level"),
    [
        ("Ada", CONTACT, "Ada Brook", Level.HIGH),
        ("the office", PLACE, "head office", Level.HIGH),
        ("214", PLACE, "Room 214", Level.HIGH),
        ("会议室", PLACE, "大会议室", Level.HIGH),
        ("my crate", ENTITY, "red crate", Level.HIGH),
        ("my usual airport", PLACE, "Northfield", Level.HIGH),
        ("the gym", PLACE, "Iron Works", Level.MEDIUM),
        ("the kitchin", PLACE, "kitchen", Level.MEDIUM),
        ("farmacy", PLACE, "pharmacy", Level.MEDIUM),
        ("word B", PLACE, "Ward B", Level.MEDIUM),
        ("Jon", CONTACT, "John Reyes", Level.MEDIUM),
        ("Adams", CONTACT, "Adam", Level.MEDIUM),
    ],
)
def test_a_part_a_category_or_a_sound(said, kind, name, level):
    found = ground(said, kind, WORLD)
    assert (found.known.entity, found.level, found.exact) == (name, level, False)


@pytest.mark.parametrize(
    ("said", "kind"),
    [
        ("the old kitchen", PLACE), ("lab 2", PLACE), ("ward D", PLACE), ("ward dee", PLACE),
        ("room 215", PLACE), ("west stairs", PLACE), ("level -1", PLACE), ("my office", PLACE),
        ("my gym", PLACE), ("四号病房", PLACE), ("小会议室", PLACE), ("Ada's kitchen", PLACE),
        ("blue crate", ENTITY), ("Ada Finch", CONTACT), ("kitchen", CONTACT), ("the", PLACE),
        ("a", PLACE), ("", PLACE), ("?", PLACE), ("lab " * 100, PLACE),
    ],
)  # fmt: skip
def test_another_name_is_not_the_known_one(said, kind):
    assert ground(said, kind, WORLD) == Grounding()


def test_a_tie_is_left_to_the_user():
    assert ground("the ward", PLACE, WORLD) == Grounding(rivals=("Ward A", "Ward B"))
    assert ground("the usual dentist", PLACE, WORLD).rivals == ("Elm Clinic", "Oak Clinic")
    shared = [seen("north dock", aliases="dock"), seen("south dock", aliases="dock")]
    assert ground("dock", PLACE, shared).rivals == ("north dock", "south dock")


def test_a_name_beats_an_alias_and_a_plural():
    world = [seen("store", aliases="stores, depot"), seen("stores"), seen("depot")]
    for name in ("store", "stores", "depot"):
        assert ground(name, PLACE, world).known.entity == name


def test_a_changed_blackboard_is_read_again():
    world = [seen("lab")]
    assert ground("attic", PLACE, world).known is None
    world.append(seen("attic"))
    assert ground("attic", PLACE, world).known is world[1]


def test_the_nearest_names():
    assert nearest("ward D", PLACE, WORLD, count=2) == ["Ward A", "Ward B"]
    assert nearest("the old kitchen", PLACE, WORLD)[0] == "kitchen"
    assert nearest("lab", PLACE, []) == []


def test_names_within_a_text():
    text = "I sit in the break room, next to room two fourteen and the label printer"
    assert [one.entity for one in mentioned(text, PLACE, WORLD)] == ["staff lounge", "Room 214"]
    assert [one.entity for one in mentioned("我在三号病房工作", PLACE, WORLD)] == ["3号病房"]
    nested = [seen("lab"), seen("wet lab")]
    assert mentioned("meet at the wet lab", PLACE, nested) == [nested[1]]
