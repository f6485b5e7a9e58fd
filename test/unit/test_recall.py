"""Questions find what was told, however either was put. The judge has no language model here."""

import time
from datetime import datetime, timedelta

import pytest
from asking import Asker, listed

from ceaa_agent.language.relative_times import full_date
from ceaa_agent.memory.reading.wording import retold
from ceaa_agent.memory.storage.store import EVENT, REQUEST, Entry
from ceaa_agent.model.memory import MemoryType
from ceaa_agent.model.turn import Kind

DAY = 86400
UNKNOWN = "I don't know that."


@pytest.fixture
def ask(keeper):
    return Asker(keeper)


@pytest.fixture
def answer(ask):
    def after_telling(told, question):
        for statement in told:
            ask("remember", statement)
        return ask("recall", question).text

    return after_telling


@pytest.fixture
def noon():
    """The seconds until today's noon, so that a test never runs across midnight."""
    return datetime.now().replace(hour=12).timestamp() - time.time()


CREW = "Odile welds the frames, Ivo paints the doors and Wren fits the glass."
SHOP = "The bakery opens at seven and closes at four."


@pytest.mark.parametrize(
    ("told", "question", "right"),
    [
        ([CREW], "Who paints the doors?", "Ivo paints the doors."),
        ([CREW, "Sorry, Ivo paints the roofs, not the doors."], "What does Ivo paint?",
         "Ivo paints the roofs."),
        ([CREW, "Sorry, Ivo paints the roofs, not the doors."], "Who fits the glass?",
         "Wren fits the glass."),
        ([SHOP, "Actually it closes at five."], "When does the bakery close?",
         "The bakery closes at five."),
        ([SHOP, "Actually it closes at five."], "When does the bakery open?",
         "The bakery opens at seven."),
        (["The vet is on Monday at 3pm and the van needs a wash.", "No wait, it's Tuesday."],
         "When is the vet?", "The vet is on Tuesday at 3pm."),
        (["I ride a red Vespa and I park on Quay Street.", "Sorry, it's a blue Vespa."],
         "Where do I park?", "You park on Quay Street."),
    ],
)  # fmt: skip
def test_one_fact_of_several_is_told_and_corrected_alone(answer, told, question, right):
    assert answer(told, question) == right


@pytest.mark.parametrize(
    ("told", "question", "right"),
    [
        (["Tom is my brother.", "Anna is my sister.", "He lives in Hull.", "She lives in York."],
         "Where does Tom live?", "lives in Hull."),
        (["My pony is called Conker, his farrier is Mr Dace and he eats oats."],
         "What does Conker eat?", "Conker eats oats."),
        (["Fitzroy lives in Ludlow.", "Everyone calls him Fitz.", "Odile lives in Hull."],
         "Where does Fitz live?", "Fitzroy lives in Ludlow. Everyone calls Fitzroy Fitz."),
        (["Margaret is our chemist.", "She goes by Peggy.", "Peggy works in the annexe."],
         "Where does Margaret work?", "goes by Peggy. Peggy works in the annexe."),
    ],
)  # fmt: skip
def test_pronouns_and_nicknames_reach_across_turns(answer, told, question, right):
    """A pronoun stays as it was said unless the judge is sure of it."""
    said = answer(told, question)
    assert said.endswith(right) and len(said.split()) <= len(right.split()) + 1


def test_a_fact_is_corrected_under_a_nickname(ask, keeper):
    for told in ("Edward sits in room 12.", "People call him Ned.", "Ned has moved to room 30."):
        ask("remember", told)
    current = {memory.words for memory in listed(keeper)}
    assert current == {"People call him Ned.", "Ned has moved to room 30."}
    assert ask("recall", "Which room is Edward in?").text.endswith("Ned has moved to room 30.")


@pytest.mark.parametrize(
    ("old", "new", "former", "present"),
    [
        ("My keys are on the hook.", "My keys are in the car.", "hook", "in the car"),
        ("The quiz is on Monday.", "The quiz is on Friday.", "Monday", "on Friday"),
        ("The pump is in the barn.", "Ivo hauled the pump over to the mill.", "barn", "the mill"),
        ("My ferry leaves from pier B4.", "oh no now it's C9", "B4", "ferry leaves from pier C9"),
        ("Odile is the foreman.", "Wren has taken over as foreman.", "Odile", "Wren"),
    ],
)
def test_a_change_needs_no_word_of_correction(ask, keeper, old, new, former, present):
    ask("remember", old)
    ask("remember", new)
    [memory] = listed(keeper)
    assert (memory.version, former in memory.text, present in memory.text) == (2, False, True)


@pytest.mark.parametrize(
    "told",
    [
        ["I loathe blue cheese.", "I love goat cheese."],
        ["Odile works on Mondays.", "Wren works on Fridays now."],
        ["The gala is on Friday.", "The gala is in the town hall."],
    ],
)
def test_what_still_holds_is_not_replaced(ask, keeper, told):
    for statement in told:
        ask("remember", statement)
    assert [memory.version for memory in listed(keeper)] == [1, 1]


@pytest.mark.parametrize(
    ("told", "question", "right"),
    [
        (["I can't stand dill.", "I love basil."], "Which herb should you avoid?",
         "You can't stand dill."),
        (["Odile hates capers.", "Odile loves ham."],
         "What should I leave off Odile's pizza?", "Odile hates capers."),
        (["Mussels make me sick.", "I like trout."], "Is there any food I should stay away from?",
         "Mussels make you sick."),
        (["Ivo doesn't like horror films.", "Wren hates musicals."],
         "I'm picking a film for Ivo, what should I steer clear of?",
         "Ivo doesn't like horror films."),
        (["I love curry."], "What food should I avoid?", UNKNOWN),
    ],
)  # fmt: skip
def test_a_dislike_answers_what_to_avoid(answer, told, question, right):
    assert answer(told, question) == right


@pytest.mark.parametrize(
    ("question", "right"),
    [
        ("I have to fix the car tonight, where's the torch?", "The torch is in the pantry."),
        ("where's the torch i need it for the car", "The torch is in the pantry."),
        ("What a week. I can't think where the jack is.", "The jack is in the car."),
        ("Ivo is visiting later, what does he drink?", "Ivo drinks oolong."),
        ("I'm looking for the torch, what's my postcode?", UNKNOWN),
    ],
)
def test_a_question_is_found_inside_a_remark(answer, question, right):
    told = ["The torch is in the pantry.", "The jack is in the car.", "Ivo drinks oolong."]
    assert answer([*told, "Oscar drinks cocoa."], question) == right


@pytest.mark.parametrize(
    ("told", "question", "right"),
    [
        (["Jon works in Hull.", "Joan works in York."], "Where does Joan work?",
         "Joan works in York."),
        (["Daniela is allergic to nuts."], "What is Daniel allergic to?", UNKNOWN),
        (["Mr Dace takes sugar in his tea."], "What does Mrs Dace take in her tea?", UNKNOWN),
        (["My aunt lives in Hull.", "My uncle sails."], "Where does my uncle live?", UNKNOWN),
        (["The guest in room 4 is vegan."], "Is the guest in room 5 vegan?", UNKNOWN),
        (["Anna Berg lives in Oslo."], "Where does Anna live?", "Anna Berg lives in Oslo."),
    ],
)  # fmt: skip
def test_one_person_is_not_taken_for_a_similar_one(answer, told, question, right):
    assert answer(told, question) == right


@pytest.mark.parametrize("operation", ["recall", "recall_events"])
def test_yesterdays_events_are_not_todays(ask, keeper, noon, operation):
    ask("remember", "I painted the shed today.", later=noon - DAY)
    seen = {"type": MemoryType.EPISODIC, "name": EVENT, "stamp": time.time() + noon - DAY}
    keeper.store.add(Entry(user="ada", text="The door opened today.", **seen))
    ask("remember", "Yesterday I mended the fence.", later=noon)
    assert ask(operation, "What did I do today?", later=noon + 60).status == "unknown"


def test_told_events_are_listed_by_when_they_happened(ask, noon):
    ask("remember", "I painted the shed today.", later=noon - DAY)
    ask("remember", "Yesterday I mended the fence.", later=noon)
    ask("remember", "I swept the yard this morning.", later=noon + 30)

    def events(question):
        return [one.text for one in ask("recall_events", question, later=noon + 60).evidence]

    assert events("What did I do today?") == ["I swept the yard this morning."]
    assert events("What did I do yesterday?") == [
        "I painted the shed today.",
        "Yesterday I mended the fence.",
    ]


@pytest.mark.parametrize(
    ("question", "version"),
    [
        ("What was the toll originally?", "4"),
        ("What was the toll before 6?", "4"),
        ("What did the toll use to be?", "6"),
    ],
)
def test_the_earlier_version_that_is_meant_is_told(ask, question, version):
    for told in (
        "The toll is 4 euros.",
        "The toll is 6 euros now.",
        "The toll went up to 9 euros.",
    ):
        ask("remember", told)
    assert f"The toll is {version} euros" in ask("recall_earlier", question).text


def test_why_someone_did_something_is_asked_of_memory(mind):
    mind.say("Ada missed the meeting because her train was cancelled.")
    reply = mind.say("Why did Ada miss the meeting?")
    assert (reply.kind, reply.text) == (
        "recall",
        "Ada missed the meeting because her train was cancelled.",
    )
    assert mind.say("Why did Ben sell his boat?").kind == "recall"
    assert mind.say("Why did you say that?").kind != "recall"


def test_things_are_counted_and_not_memories(answer):
    told = ["Ana and Boris sing in the choir.", "Chidi also sings in the choir."]
    assert answer(told, "How many people sing in the choir?") == f"I know of 3. {' '.join(told)}"


def test_two_memories_answer_together(answer):
    told = ["The passports are in the tin trunk.", "A brass key opens the tin trunk."]
    said = answer(told, "Which key opens the thing that the passports are in?")
    assert all(one in said for one in told)


@pytest.mark.parametrize(
    "told",
    [
        ["Merrick is the night porter.", "Haulden has taken over as night porter."],
        ["Our night porter is Merrick.", "Our night porter is Haulden now."],
    ],
)
def test_whom_someone_replaced_is_read_from_the_history(answer, told):
    assert "Merrick" in answer(told, "Who did Haulden replace?")


def test_what_another_is_allergic_to_is_not_the_users(answer):
    told = ["My neighbour Tobiah told me that he is allergic to walnuts."]
    assert answer(told, "What am I allergic to?") == UNKNOWN


def test_a_relative_time_counts_from_when_it_was_said(ask, noon):
    ask("remember", "David is coming back in a fortnight.", later=noon)
    ask("remember", "The piano tuner comes tomorrow.", later=noon)
    for question, days in (("When is David coming back?", 14), ("When does the tuner come?", 1)):
        said = ask("recall", question, later=noon + 3 * DAY).text
        assert full_date(datetime.now() + timedelta(days)) in said and "tomorrow" not in said


def test_a_date_is_given_on_the_same_day_only_if_a_time_is_asked_for(ask, noon):
    ask("remember", "The sweep comes from Ely in a fortnight.", later=noon)
    said = ask("recall", "On what date does the sweep come?", later=noon).text
    assert "in a fortnight" in said and full_date(datetime.now() + timedelta(14)) in said
    assert ask("recall", "Where does the sweep come from?", later=noon).text.endswith("fortnight.")


def test_a_correction_goes_to_the_person_whom_it_names(answer):
    told = ["Pia's coach is Mr Vance and Rolf's is Mrs Okafor.", "Sorry, Pia's got Ms Lund now."]
    assert answer(told, "Who is Rolf's coach?").endswith("Mrs Okafor.")


@pytest.mark.parametrize("quoted", ['"I lost my hat"', "“I lost my hat”", "'I've lost my hat'"])
def test_a_quotation_keeps_its_speaker(quoted):
    assert retold(f"my aunt said {quoted} to me") == f"Your aunt said {quoted} to you."


def test_each_question_of_a_turn_is_answered(answer):
    told = ["Edda lives in Turku.", "Edda plays the viola.", "Nuala plays the harp."]
    said = answer(told, "Where does Edda live, and what does she play?")
    assert "Turku" in said and "viola" in said and "harp" not in said


def test_a_number_of_other_things_is_not_the_count(answer):
    told = ["I have a pony called Fig.", "I also have a pony called Moss.", "I own five saddles."]
    said = answer(told, "How many ponies do I have?")
    assert said.startswith("I know of 2.") and "saddles" not in said


def test_a_state_told_in_chat_is_recalled_with_its_time_and_can_be_forgotten(mind, model):
    model.will_say("Oh dear.", "Hello!")
    assert mind.say("ugh I'm so bored this afternoon").kind == "chat"
    mind.say("Hello there!")
    assert [one.name for one in mind.keeper.store.select()] == ["state"]
    assert mind.say("Did I say that I was bored?").text.startswith("As of ")
    if mind.say("Forget that I was bored.").status == "needs_confirmation":
        mind.say("yes")
    assert mind.keeper.store.select() == []


def test_an_empty_blackboard_does_not_deny_what_memory_knows(mind):
    mind.say("Corwin is colour-blind.")
    mind.observe("yard", "place")
    assert mind.say("Who is colour-blind?").text == "Corwin is colour-blind."


def test_only_a_passing_state_is_told_with_its_time(ask, noon):
    ask("remember", "I can't breathe.", later=noon)
    ask("remember", "The ladder is in the shed.", later=noon)
    assert ask("recall", "Can I breathe?", later=noon + DAY).text.startswith("As of 12:")
    assert ask("recall", "Where is the ladder?", later=noon + DAY).text.startswith("The ladder")


@pytest.mark.parametrize(("told", "sought"), [("allergic", "allergy"), ("allergy", "allergic")])
def test_search_matches_kindred_words(ask, keeper, told, sought):
    ask("remember", f"Wren's file says {told}.")
    [hit] = keeper.search.find("ada", sought, session="one", now=time.time())
    assert hit.coverage == 1


def test_the_record_of_a_request_is_no_result_and_a_rota_no_news(ask, keeper):
    ask("remember", "The hairdresser comes on Wednesdays.")
    turn = ask.turn("call a nurse to take Wren's pulse")
    asked = {"type": MemoryType.EPISODIC, "name": REQUEST, "turn_id": turn.turn_id}
    keeper.store.add(Entry(user="ada", text=f'you asked: "{turn.text}"', stamp=turn.stamp, **asked))
    ask.store(turn, kind=Kind.SERVICE, text="Done.")
    assert [one.name for one in ask("recall", "Who's coming?").evidence] == [REQUEST]
    assert ask("recall", "What was Wren's pulse?").status == "unknown"
