import pytest
from in_process import cross_encoder, parse

from ceaa_agent.memory.judge import Judge
from ceaa_agent.memory.offline import NoModel
from ceaa_agent.memory.reading.reader import Reader
from ceaa_agent.memory.writing.clauses import clauses
from ceaa_agent.memory.writing.identities import identity
from ceaa_agent.memory.writing.merging import merge
from ceaa_agent.memory.writing.pronouns import Pronouns
from ceaa_agent.model.labels import Cue


@pytest.fixture
def reader(encoder):
    return Reader(parse, encoder)


@pytest.fixture
def read(reader):
    return reader.statement


def facts_of(reader, said):
    turn = reader.tagging(said)
    return [one.read_in(turn) for one in clauses(turn, Judge(cross_encoder, reader, NoModel()))]


@pytest.mark.parametrize(
    ("said", "bare"),
    [
        ("Please remember that the gate sticks.", "the gate sticks."),
        ("could you jot down that Wren plays bass?", "Wren plays bass"),
        ("Sorry, I meant the east door", "the east door"),
        ("Change Ivo's shift from early to late.", "Ivo's shift is now late."),
        ("The toll used to be five, but now it's six.", "The toll is now six."),
        ("hello there my tent is the orange one", "my tent is the orange one"),
        ("请记住我的杯子在厨房", "我的杯子在厨房"),
    ],
)
def test_the_request_to_keep_is_not_part_of_the_fact(read, said, bare):
    assert read(said).text == bare


@pytest.mark.parametrize(
    "said",
    [
        "No bicycles are allowed in the lobby.",
        "Note cards are in the left drawer.",
        "Every parcel is weighed before it is signed for.",
        "I renewed the lease, it's good until 2031.",
        "The soup is tomato, not leek.",
        "Der Schlüssel liegt unter der Matte.",
        "Ma sœur habite à Lille et travaille à Gand.",
        "对面的商店九点开门。",
        "Ключ лежит под ковриком.",
        "?!",
        "",
    ],
)
def test_no_word_of_a_fact_is_lost(read, said):
    assert read(said).text == said


@pytest.mark.parametrize(
    ("said", "subject", "values", "rejected"),
    [
        ("The tripod is in the attic.", "The tripod", [("the attic", Cue.PLACE)], ""),
        ("our welder is ingrid", "our welder", [("ingrid", Cue.NAME)], ""),
        ("I moved the crates to the yard.", "the crates", [("the yard", Cue.PLACE)], ""),
        ("The fair is on Friday, not Monday.", "The fair", [("Friday", Cue.TIME)], "Monday"),
        ("The toll went up from 4 to 6.", "The toll", [("6", Cue.AMOUNT)], "4"),
    ],
)
def test_subject_and_values(read, said, subject, values, rejected):
    statement = read(said)
    assert (statement.subject.text, statement.rejected) == (subject, rejected)
    assert [(value.text, value.kind) for value in statement.values] == values


@pytest.mark.parametrize(
    ("said", "lifetime", "when", "is_core"),
    [
        ("Just for today I'm at the front desk.", Cue.TODAY, "", False),
        ("for this conversation i want brief replies", Cue.TALK, "", False),
        ("For this task the stain is walnut.", Cue.TASK, "", False),
        ("The session starts at nine.", None, "", False),
        ("The plumber comes today.", None, "", False),
        ("I lost my hat last week.", None, "last week", False),
        ("My name is Wren.", None, "", True),
        ("I'm allergic to penicillin.", None, "", True),
        ("I live in Tartu.", None, "", True),
        ("My cousin lives in Tartu.", None, "", False),
    ],
)
def test_how_long_it_holds_and_what_type_it_is(read, said, lifetime, when, is_core):
    statement = read(said)
    assert (statement.lifetime, statement.when, statement.is_core) == (lifetime, when, is_core)


@pytest.mark.parametrize(
    ("said", "names"),
    [
        ("People call Edward Ned.", ["Edward", "Ned"]),
        ("Wil is short for Wilhelmina.", ["Wilhelmina", "Wil"]),
        ("We have a ferret called Sock.", ["a ferret", "Sock"]),
        ("my cousin odile lives in hull", ["my cousin", "odile"]),
        ("Our farrier is Mr Dace.", ["Our farrier", "Mr Dace"]),
        ("I'm Wren Dace.", []),
        ("Odile is married to Ivo.", []),
    ],
)
def test_two_names_for_one_thing(read, said, names):
    assert [name.text for name in identity(read(said)) or ()] == names


@pytest.mark.parametrize(
    ("said", "parts"),
    [
        (
            "Ivo has the red key and Wren has the blue one.",
            ["Ivo has the red key", "Wren has the blue one."],
        ),
        (
            "the saw is in the shed the axe is in the van",
            ["the saw is in the shed", "the axe is in the van"],
        ),
        (
            "The library opens at nine and closes at six.",
            ["The library opens at nine", "The library closes at six."],
        ),
        ("I like salt and vinegar.", None),
        ("The pump stops when the tank is dry and the light is red.", None),
        ("Dr. Amsel works upstairs.", None),
        ("The safety rule is that every red lever also needs a label.", None),
        ("The flag is set by cfg/im_ready and the lamp/im_lit pair.", None),
        ("Oh wait. The pump is in the barn.", None),
        ("My neighbour Tobiah told me that he is allergic to walnuts.", None),
    ],
)
def test_clauses(reader, said, parts):
    assert [one.said for one in facts_of(reader, said)] == (parts or [said])


@pytest.mark.parametrize(
    ("said", "earlier", "resolved"),
    [
        ("She starts at nine.", ["Our new welder is Odile."], "Odile starts at nine."),
        ("she starts at nine", ["our new welder is marta"], "marta starts at nine"),
        ("It leaks.", ["The blue pump is in the barn."], "the blue pump leaks."),
        ("It leaks.", ["Odile bought a canoe."], "the canoe leaks."),
        ("Wren lost her badge.", ["Odile is a welder."], "Wren lost her badge."),
        ("We call her Dilly.", ["Odile is a welder."], "We call Odile Dilly."),
        ("He is ten.", ["My niece is Anna.", "My nephew is Tom."], "Tom is ten."),
        ("She is ten.", ["The bus is late.", "My niece is Anna."], "Anna is ten."),
        ("She is away.", ["My dentist is Dr Roake.", "My niece is Anna."], "Dr Roake is away."),
    ],
)
def test_pronouns(reader, read, said, earlier, resolved):
    assert Pronouns(reader).in_statement(read(said), earlier).said == resolved


@pytest.mark.parametrize(
    ("old", "new", "merged"),
    [
        ("Tom has quit the choir.", "Tom has joined the band.", None),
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
            "The review is on Monday in the library with Odile.",
            "it's with Wren",
            "The review is on Monday in the library with Wren.",
        ),
        (
            "The review is on Monday in the library with Odile.",
            "the review has moved to the canteen",
            "The review is on Monday in the canteen with Odile.",
        ),
        (
            "The lease is for three years at 1200 a month.",
            "it's 1250 a month",
            "The lease is for three years at 1250 a month.",
        ),
        (
            "The tape lives in the drawer.",
            "the tape moved to the loft",
            None,
        ),
        ("Odile has given up the cello.", "Odile has taken up the oboe.", None),
        (
            "I take my coffee with honey.",
            "make that maple syrup",
            "I take my coffee with maple syrup.",
        ),
        ("I drive a red van.", "sorry, it's green", "I drive a green van."),
        ("I like olives.", "I don't like olives", None),
        ("I live in Leeds.", "Actually I work in Hull.", None),
        ("Odile runs the stall on Mondays.", "Wren runs the stall on Fridays.", None),
    ],
)
def test_a_correction_keeps_the_rest(encoder, read, old, new, merged):
    assert merge(read(old), read(new), encoder) == merged


@pytest.mark.parametrize(
    "said",
    [
        "i wish i owned a boat frankly this traffic",
        "imagine I owned a vineyard",
        "I dreamt that my brother was a pilot",
        "pretend my name is Zorro and I live in a cave",
    ],
)
def test_what_is_only_supposed_keeps_the_words_that_say_so(reader, said):
    assert [one.text for one in facts_of(reader, said)] == [said]
