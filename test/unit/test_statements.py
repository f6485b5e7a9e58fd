import pytest

from ceaa_agent.memory.writing import statements
from ceaa_agent.memory.writing.documents import passages
from ceaa_agent.memory.writing.merging import merge


@pytest.mark.parametrize(
    ("said", "bare"),
    [
        ("Please remember that the gate sticks.", "the gate sticks."),
        ("could you jot down that Wren plays bass?", "Wren plays bass"),
        ("Sorry, I meant the east door", "the east door"),
        ("Change Ivo's shift from early to late.", "Ivo's shift is now late."),
    ],
)
def test_the_request_to_keep_is_not_part_of_the_fact(said, bare):
    assert statements.essence(said)[0] == bare


@pytest.mark.parametrize(
    ("said", "parts"),
    [
        (
            "Ivo has the red key and Wren has the blue one.",
            ["Ivo has the red key", "Wren has the blue one."],
        ),
        ("I like salt and vinegar.", ["I like salt and vinegar."]),
        ("The pump stops when the tank is dry and the light is red.", None),
        ("Dr. Amsel works upstairs.", None),
    ],
)
def test_clauses(said, parts):
    assert statements.clauses(said) == (parts or [said])


@pytest.mark.parametrize(
    ("said", "earlier", "resolved"),
    [
        ("She starts at nine.", "Our new welder is Odile.", "Odile starts at nine."),
        ("It leaks.", "The blue pump is in the barn.", "the blue pump leaks."),
        ("Wren lost her badge.", "Odile is a welder.", "Wren lost her badge."),
    ],
)
def test_pronouns(said, earlier, resolved):
    assert statements.resolve_pronouns(said, [earlier]) == resolved


@pytest.mark.parametrize(
    ("old", "new", "merged"),
    [
        (
            "The review is on Monday at 3pm in room 4.",
            "it's at 5pm",
            "The review is on Monday at 5pm in room 4.",
        ),
        (
            "The review is on Monday at 3pm in room 4.",
            "it's room 9",
            "The review is on Monday at 3pm in room 9.",
        ),
        (
            "The review is on Monday at 3pm.",
            "it's Friday, not Monday",
            "The review is on Friday at 3pm.",
        ),
        (
            "The tape lives in the drawer.",
            "the tape moved to the loft",
            "The tape lives in the loft.",
        ),
        (
            "I take my coffee with honey.",
            "make that maple syrup",
            "I take my coffee with maple syrup.",
        ),
        ("I like olives.", "I don't like olives", None),
    ],
)
def test_a_correction_keeps_the_rest(encoder, old, new, merged):
    assert merge(old, new, encoder) == merged


def test_passages_keep_their_heading():
    document = "# Pump\nIt hums.\n\n## Filter\nRinse it\nweekly."
    assert list(passages(document)) == [("Pump", "It hums."), ("Filter", "Rinse it weekly.")]
