"""Descriptions, comparisons and results, in the inn's world and without a language model."""

import pytest
from in_process import AGENTS, Mind, learn, preview

from ceaa_agent.evaluation.suites.dialogue_cases import read_dialogues
from ceaa_agent.model.action import ActionResult
from ceaa_agent.model.agent import Agent
from ceaa_agent.nlu.listings import Listing, Listings

INN = read_dialogues(AGENTS / "inn.yaml")
LIT = {"taproom light", "north lantern", "south lantern"}


@pytest.fixture(scope="module")
def learners(encoder):
    return learn(Agent.model_validate(INN.agent), encoder)


@pytest.fixture
def inn(learners, encoder, data_folder):
    made = Mind(learners.agent, data_folder, encoder, learners=learners)
    for seen in INN.world:
        made.put(seen.observation())
    yield made
    made.keeper.close()


def values(mind, slot):
    return {one.values()[slot] for one in mind.ran}


@pytest.mark.parametrize(
    ("text", "lights", "state"),
    [
        ("turn off whichever lights are on", LIT, "off"),
        ("turn off any lights that are still on", LIT, "off"),
        ("switch on whichever light is off", {"scullery light"}, "on"),
        ("turn on the lights that are off", {"scullery light"}, "on"),
        ("switch on any light that isn't on", {"scullery light"}, "on"),
        ("turn on whatever lights are off on the cellar floor", {"scullery light"}, "on"),
        ("any lights that are off, turn them on", {"scullery light"}, "on"),
        ("switch off every light that's above 60 percent", {"north lantern"}, "off"),
    ],
)
def test_a_relative_clause_selects_and_is_not_the_value_to_set(inn, text, lights, state):
    inn.say(text)
    assert (values(inn, "light"), values(inn, "state")) == (lights, {state})


@pytest.mark.parametrize(
    "text", ["set the suite 1 lantern to 20 degrees", "drive forward three three feet"]
)
def test_a_command_that_does_not_add_up_is_not_run_unasked(inn, text):
    assert (inn.say(text).status.startswith("needs_"), inn.ran) == (True, [])


def test_the_present_value_does_not_answer_for_another_time(inn):
    assert "21" in inn.say("how warm is suite 2 today?").text
    assert "21" not in inn.say("how warm was suite 2 yesterday?").text


def test_it_means_what_was_just_set(inn):
    inn.observe("robot", "self", battery="0.9")
    inn.say("set suite 3 to 19 degrees")
    inn.observe("suite 3", "place", temperature="19")
    assert "19" in inn.say("what's it set to at the moment?").text


def test_a_condition_with_above_is_not_read_as_below(inn):
    inn.say("if the south lantern is above 60 percent, go to the scullery")
    assert inn.ran == []
    inn.say("if the north lantern is above 60 percent, go to the scullery")
    assert values(inn, "destination") == {"scullery"}


@pytest.mark.parametrize(
    "text", ["switch on whichever lanterns are off", "If a suite is below 10, set it to 20"]
)
def test_a_test_that_nothing_passes_runs_nothing(inn, text):
    reply = inn.say(text)
    assert (reply.text.startswith("Nothing that I know of fits"), inn.ran) == (True, [])


def test_a_group_that_selects_nothing_is_not_sent_as_a_name(inn):
    reply = inn.say("switch off all the lights in the orchard")
    assert (reply.status, inn.ran) == ("needs_input", [])


def test_both_of_them_takes_the_two_that_were_offered(inn):
    inn.say("switch the lantern off")
    inn.say("both of them")
    assert values(inn, "light") == {"north lantern", "south lantern"}


def test_a_number_in_a_list_of_rooms_is_no_value_and_the_rooms_keep_their_order(inn):
    inn.observe("east lantern", "light", place="suite 3", state="on", brightness="60")
    inn.say("lights off in suites 3, 1 and 2")
    lights = ["east lantern", "north lantern", "south lantern"]
    assert [one.values() for one in inn.ran] == [{"light": one, "state": "off"} for one in lights]


def test_a_request_that_no_route_serves_is_not_answered_as_done(inn):
    reply = inn.say("book me a flight to Lisbon")
    assert (reply.kind, reply.status, inn.ran) == ("chat", "unknown", [])


def test_a_test_that_leads_up_to_a_command_tells_its_route(inn):
    inn.say("turn the porch light on")
    inn.say("Any suite that's below 17 degrees, set it to 20.")
    assert (inn.ran[-1].route, inn.ran[-1].values()["room"]) == ("heating", "suite 3")


def test_two_thirds_is_a_fraction(inn):
    inn.say("set the north lantern to two thirds")
    assert values(inn, "brightness") == {66.6667}


def test_both_never_means_more_than_two(inn):
    assert (inn.say("switch off both lights").status, inn.ran) == ("needs_input", [])


def test_a_bare_number_names_the_subject_of_a_result(inn):
    for room, water in (("suite 1", "412"), ("suite 2", "530")):
        inn.behave = lambda _call, water=water: ActionResult(values={"water": water})
        inn.say(f"read the meters in {room}")
    assert "412" in inn.say("what was the water for 1 again").text
    assert "530" not in inn.say("what was the water for 7").text


def test_a_value_that_is_repaired_at_the_end_replaces_the_first(inn):
    inn.say("head to the taproom, actually no, the scullery")
    assert values(inn, "destination") == {"scullery"}


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("how much warmer is suite 2 than suite 3", "The difference is 5."),
        ("How much brighter is the north lantern than the south one?", "The difference is 50."),
        ("how much longer is the punt than the skiff", "The difference is 2."),
        ("which boat is the shortest", "The skiff, at 4."),
        ("which boat has the fewest seats", "The punt, at 3."),
    ],
)
def test_attributes_are_compared_by_their_names_or_their_meaning(inn, text, told):
    inn.observe("punt", "boat", length=6, seats=3)
    inn.observe("skiff", "boat", length=4, seats=6)
    assert inn.say(text).text.endswith(told)


def test_one_side_of_a_comparison_is_no_answer(inn):
    assert inn.say("how much warmer is suite 2 than the scullery").status == "unknown"


def test_a_result_in_words_belongs_to_its_subject(inn):
    for room, units in (("suite 1", 412), ("suite 2", 530)):
        inn.behave = lambda _call, units=units: ActionResult(text=f"It shows {units} units.")
        inn.say(f"read the meters in {room}")
    assert inn.say("What was the reading for suite 1?").text == "Suite 1: It shows 412 units."
    assert inn.say("and suite 2?").text == "Suite 2: It shows 530 units."


@pytest.mark.parametrize(
    ("text", "listing"),
    [
        ("what are the place names that we taught you", Listing.NAMES),
        ("list the spots you've saved", Listing.NAMES),
        ("which locations can you go to", Listing.PLACES),
        ("what's the name of my dentist", None),
        ("which places are free tonight", None),
        ("where are you now", None),
    ],
)
def test_a_request_for_a_list_is_told_from_other_questions(encoder, text, listing):
    assert Listings(encoder).asked_for(text) is listing


def test_a_route_without_slots_is_not_traded_for_one_that_could_hold_a_stray_word(encoder):
    drive = [
        "go to the [gate](target)",
        "head for the [bench](target)",
        "approach the [van](target)",
    ]
    routes = {
        "go_to": {
            "description": "Drive.",
            "examples": drive,
            "slots": {"target": {"type": "entity"}},
        },
        "snap": {
            "description": "Take a picture.",
            "examples": ["take a photo", "take a picture now", "get a photo of that"],
        },
    }
    learners = learn(Agent.model_validate({"name": "rover", "routes": routes}), encoder)
    assert preview(learners, "take a photo of the barrel")["route"] == "snap"


def test_an_answer_for_one_thing_never_takes_all_that_were_offered(inn):
    inn.observe("left sconce", "light", place="taproom", state="on")
    inn.observe("right sconce", "light", place="taproom", state="on")
    inn.say("switch the sconce off")
    for answer in ("the one in the taproom", "either"):
        assert (inn.say(answer).status, inn.ran) == ("needs_input", [])
    inn.say("the one that's on the right")
    assert values(inn, "light") == {"right sconce"}


def test_her_room_is_that_of_the_person_who_was_just_named(inn):
    inn.observe("boot room", "place")
    assert (inn.say("drive to her room").status, inn.ran) == ("needs_input", [])
    inn.say("never mind")
    inn.say("drive to Isolde")
    inn.say("drive to her room")
    assert [one.values()["destination"] for one in inn.ran] == ["scullery", "suite 3"]


def test_a_follow_up_does_not_give_the_last_route_a_thing_of_another_type(inn):
    inn.say("switch on the scullery light")
    inn.say("and the cider keg")
    assert values(inn, "light") == {"scullery light"}
    assert len(inn.ran) == 1


def test_a_request_to_move_a_thing_does_not_just_drive_off(inn):
    inn.say("take it to the scullery")
    assert inn.ran == []


def test_a_doubtful_plan_is_proposed_whole(inn):
    reply = inn.say(
        "switch off the north lantern, go to the taproom, and switch on the north lantern"
    )
    assert (reply.status, "taproom" in reply.text, inn.ran) == ("needs_confirmation", True, [])


def test_a_bare_superlative_ranks_the_things_of_the_last_question(inn):
    inn.observe("oven", "stove", temperature=200)
    inn.say("Which suite is the coldest?")
    assert inn.say("and the warmest?").text == "Suite 2, at 21."


def test_who_uses_a_room_names_its_visitor_beside_its_owner(inn):
    inn.observe("Isolde Finch", "person", place="suite 2", room="suite 3")
    told = inn.say("who is occupying suite 2").text
    assert "Wendel" in told
    assert "Isolde Finch is in suite 2" in told


def test_a_question_for_a_present_value_is_not_one_for_the_clock(inn):
    inn.say("set the north lantern to 40 percent")
    assert "minute" not in inn.say("how bright is that now").text


def test_the_room_of_a_thing_is_where_it_is(inn):
    inn.say("drive to the room with the cider keg in it")
    assert values(inn, "destination") == {"taproom"}


def test_over_there_is_the_place_that_was_just_named_and_never_the_speakers(inn):
    inn.observe("tapster", "user", place="suite 1")
    inn.say("roll over there", user="tapster")
    inn.say("never mind", user="tapster")
    inn.say("where is the cider keg", user="tapster")
    inn.say("fine, drive over there", user="tapster")
    assert [one.values()["destination"] for one in inn.ran] == ["taproom"]


def test_wherever_someone_is_means_their_place(inn):
    inn.say("drive to wherever Isolde is")
    assert values(inn, "destination") == {"scullery"}


@pytest.mark.parametrize(("way", "brightness"), [("down", 60), ("up", 100)])
def test_a_change_by_a_fraction_is_a_share_of_the_present_value(inn, way, brightness):
    inn.say(f"turn the north lantern {way} by a quarter")
    assert values(inn, "brightness") == {brightness}


@pytest.mark.parametrize(("bound", "runs"), [("30 litres", True), ("4 gallons", False)])
def test_a_condition_reads_a_value_that_names_its_unit(inn, bound, runs):
    inn.observe("ale cask", "cask", contents="20 litres")
    reply = inn.say(f"if the ale cask is below {bound}, go to the scullery")
    assert (bool(inn.ran), reply.status == "unknown") == (runs, False)


def test_one_things_measure_is_found_by_its_meaning(inn):
    inn.observe("Barnaby", "pony", age=12, weight=300)
    assert inn.say("how old is Barnaby?").text == "The age of Barnaby is 12."
    assert inn.say("how tall is the cider keg?").status == "unknown"


def test_a_difference_within_one_result(inn):
    inn.behave = lambda _call: ActionResult(values={"water": "412", "water_limit": "500"})
    inn.say("read the meters in suite 1")
    told = inn.say("what is the difference from the limit for suite 1?").text
    assert told.endswith("The difference is 88.")


def test_there_is_the_place_of_an_earlier_step(inn):
    inn.say("go to suite 1")
    if inn.say("go to the taproom and switch off the light there").status != "ok":
        inn.say("yes")
    assert inn.ran[-1].values() == {"light": "taproom light", "state": "off"}


def test_a_difference_within_a_result_is_of_the_one_just_spoken_of(inn):
    for room, water in (("suite 1", "412"), ("suite 2", "300")):
        read = {"water": water, "water_limit": "500"}
        inn.behave = lambda _call, read=read: ActionResult(values=read)
        inn.say(f"read the meters in {room}")
    inn.say("what was the water limit for suite 1?")
    assert inn.say("how far is it from its limit?").text.endswith("The difference is 88.")


def test_a_count_never_drops_the_state_that_it_asks_about(inn):
    told = inn.say("how many lights have I got on").text
    assert (told[0].isdigit(), "scullery" in told) == (True, False)


@pytest.mark.parametrize(
    "ending",
    ["hang on, not the south lantern", "no, leave the south lantern on", "don't do the south one"],
)
def test_a_member_that_is_taken_back_is_left_alone(inn, ending):
    reply = inn.say(f"switch off the north lantern and the south lantern, {ending}")
    if reply.status == "needs_confirmation":
        inn.say("yes")
    assert [one.values() for one in inn.ran] == [{"light": "north lantern", "state": "off"}]


@pytest.mark.parametrize(
    "text", ["heat any suite that's under 17 to 20", "whichever suite is coldest, set it to 20"]
)
def test_a_test_selects_a_place_too(inn, text):
    inn.say(text)
    assert [one.values() for one in inn.ran] == [{"room": "suite 3", "temperature": 20}]


def test_two_fields_that_are_compared_are_both_of_the_one_that_is_named(inn):
    for room, used in (("suite 1", "310"), ("suite 2", "120")):
        inn.behave = lambda _, used=used: ActionResult(values={"used": used, "allowance": "500"})
        inn.say(f"read the meters in {room}")
    text = inn.say("what's the difference between used and allowance for suite 1?").text
    assert ("190" in text, "120" in text) == (True, False)


def test_there_is_the_place_that_the_turn_has_just_named(inn):
    inn.observe("u", "user", place="suite 1")
    inn.say("The guests are shivering in suite 3. Make it a bit warmer in there.", user="u")
    assert [one.values() for one in inn.ran] == [{"room": "suite 3", "temperature": 17}]


def test_an_exception_may_open_the_turn(inn):
    inn.say("Except for the taproom light, switch all the lights off.")
    assert values(inn, "light") == {"scullery light", "north lantern", "south lantern"}


def test_a_bare_attribute_is_asked_of_the_result_just_spoken_of(inn):
    for room, humidity in (("suite 1", "77"), ("suite 2", "64")):
        inn.behave = lambda _, humidity=humidity: ActionResult(
            values={"water": "412", "humidity": humidity}
        )
        inn.say(f"read the meters in {room}")
    inn.say("what was the water in suite 1?")
    assert inn.say("and the humidity?").text == "The humidity of suite 1 is 77."


def test_switched_off_is_off(inn):
    assert inn.say("Are any of the lights switched off?").text == "Yes: the scullery light."


def test_a_first_name_on_the_blackboard_is_a_person_and_no_place(encoder, data_folder):
    examples = [
        "take the [post](item) to [Ada](recipient)",
        "carry the [linen](item) to the [loft](destination)",
        "bring a [mop](item) to the [porch](destination)",
    ]
    kinds = {"item": "entity", "recipient": "contact", "destination": "place"}
    slots = {name: {"type": kind} for name, kind in kinds.items()}
    route = {"description": "Carry something.", "examples": examples, "slots": slots}
    mind = Mind(Agent(name="porter", routes={"carry": route}), data_folder, encoder)
    mind.observe("Dale Finch", "person")
    if mind.say("take some towels to dale").status != "ok":
        mind.say("yes")
    assert values(mind, "recipient") == {"Dale Finch"}
    mind.keeper.close()


def test_a_condition_on_no_one_thing_is_proposed_for_those_that_pass(inn):
    assert inn.say("if the lantern is on, switch it off").status == "needs_confirmation"
    inn.say("yes")
    assert values(inn, "light") == {"north lantern", "south lantern"}


def test_a_question_on_what_would_happen_is_not_answered_with_all_right(inn):
    reply = inn.say("What if you switched the taproom light off?")
    assert (reply.status, inn.ran) == ("unknown", [])


def test_it_is_never_the_person_just_spoken_of(encoder, data_folder):
    examples = ["fetch the [post](item)", "bring me a [mop](item)", "get the [linen](item)"]
    slots = {"item": {"type": "entity", "required": True}}
    route = {"description": "Fetch something.", "examples": examples, "slots": slots}
    mind = Mind(Agent(name="porter", routes={"fetch": route}), data_folder, encoder)
    mind.observe("Dale Finch", "person", place="loft")
    mind.say("where is Dale Finch?")
    assert (mind.say("fetch it").status, mind.ran) == ("needs_input", [])
    mind.keeper.close()


def test_a_command_that_would_set_nothing_is_asked_about(encoder, data_folder):
    examples = [
        "turn the [loft fan](fan) [on](state)",
        "switch [off](state) the [porch fan](fan)",
        "set the [yard fan](fan) to [40](speed) percent",
        "make the [loft fan](fan) a bit faster",
        "slow the [porch fan](fan) down a little",
    ]
    slots = {
        "fan": {"type": "entity", "required": True},
        "state": {"type": "choice", "choices": ["on", "off"]},
        "speed": {"type": "number", "unit": "percent", "step": 10},
    }
    route = {"description": "Control a fan.", "examples": examples, "slots": slots}
    mind = Mind(Agent(name="porter", routes={"fans": route}), data_folder, encoder)
    mind.observe("attic fan", "fan", state="off", speed="0")
    assert (mind.say("set the attic fan").status, mind.ran) == ("needs_input", [])
    mind.keeper.close()
