"""Forgetting erases what was pointed at, all of it, and nothing else."""

import pytest
from asking import Asker, consultation, listed, stored

from ceaa_agent.language.picking import pick
from ceaa_agent.memory.storage.store import Entry
from ceaa_agent.model.action import Task
from ceaa_agent.model.memory import Memory, MemoryRequest
from ceaa_agent.model.ports import Record
from ceaa_agent.model.trace import Trace, TraceQuery, TraceStep
from ceaa_agent.model.turn import Kind, Reply

REVIEWS = ["Ana's review is on Monday.", "Ben's review is in room 3.", "Cy's review is on Monday."]


@pytest.fixture
def ask(keeper):
    return Asker(keeper)


def know(keeper, *texts):
    """The first is the newest."""
    with keeper.database.write():
        return [keeper.store.add(Entry(user="ada", text=text)) for text in texts[::-1]][::-1]


def texts(keeper):
    return [memory.text for memory in listed(keeper, limit=1000)]


def traced(keeper):
    return [trace.text for trace in keeper.journal.traces(TraceQuery(limit=500))]


@pytest.mark.parametrize(
    ("answer", "indices", "together"),
    [
        ("the second one, please", [1], True),
        ("one", [0], True),
        ("The last.", [2], True),
        ("第二个", [1], True),
        ("Ben's", [1], False),
        ("I meant the one about Ana", [0], False),
        ("the one in room 3", [1], False),
        ("the Monday one", [0, 2], False),
        ("3", [1, 2], False),
        ("that one", [0, 1, 2], False),
        ("first and third", [0, 2], True),
        ("all the Monday ones", [0, 2], True),
        ("all of them", [0, 1, 2], True),
    ],
)
def test_an_answer_picks_by_place_or_by_words(answer, indices, together):
    picked = pick(answer, REVIEWS)
    assert (picked.indices, picked.meant_together) == (indices, together)


@pytest.mark.parametrize(
    "answer",
    [
        "not the first one",
        "all except Ben's",
        "keep Ana's",
        "When is Ana's review?",
        "Ana's review is on Friday",
        "the fifth",
        "those two",
        "bring the first aid kit",
        "just a second",
        "it is in",
        "forget the ladder",
    ],
)
def test_what_is_not_understood_whole_picks_nothing(answer):
    assert pick(answer, REVIEWS) is None


def test_several_matches_are_named_and_one_is_picked(ask, keeper):
    know(keeper, *REVIEWS)
    asked = ask("forget", "Forget the review.")
    assert asked.status == "needs_input"
    assert all(text in asked.text for text in REVIEWS)
    again = ask("forget", "yes", confirmed=True, pending=asked.pending)
    aside = ask("forget", "What time is it?", pending=again.pending)
    assert (again.status, aside.status, aside.secrets) == ("needs_input", "unknown", [])
    assert ask("forget", "the second", user="bo", pending=again.pending).status == "unknown"
    assert texts(keeper) == REVIEWS
    assert ask("forget", "Ben's", pending=again.pending).text == "Forgotten."
    assert texts(keeper) == [REVIEWS[0], REVIEWS[2]]
    assert b"ben's" not in stored(keeper)
    assert b"forget the review" not in stored(keeper)


def test_a_place_is_not_trusted_once_the_list_has_changed(ask, keeper):
    first = know(keeper, *REVIEWS)[0]
    asked = ask("forget", "Forget the review.")
    keeper.manage(MemoryRequest(operation="forget", user="ada", memory_id=first.id))
    assert ask("forget", "the second", pending=asked.pending).status == "needs_input"
    assert texts(keeper) == REVIEWS[1:]


def test_all_of_very_many_go_only_after_a_yes_to_their_count(ask, keeper):
    know(keeper, *(f"The review of part {number} is due." for number in range(300)), "I like figs.")
    asked = ask("forget", "Forget the review.")
    assert asked.text.startswith("300 memories")
    assert (asked.text.count("is due"), len(asked.pending)) == (5, 32)
    counted = ask("forget", "all of them", pending=asked.pending)
    assert (counted.status, "300" in counted.text) == ("needs_confirmation", True)
    know(keeper, "A later review is planned.")
    assert ask("forget", "hmm", pending=counted.pending).status == "unknown"
    assert len(texts(keeper)) == 302
    ask("forget", "yes", confirmed=True, pending=counted.pending)
    assert texts(keeper) == ["A later review is planned.", "I like figs."]
    assert b"is due" not in stored(keeper)


def test_the_oldest_of_many_is_found(ask, keeper):
    others = [f"The {word} {n} is fine." for word in ("red", "van") for n in range(260)]
    know(keeper, *others, "The red van is sold.")
    assert ask("forget", "Forget the red van.").text == "Forgotten."
    assert texts(keeper) == others


def test_everything_goes_only_on_a_yes_to_that_question(ask, keeper):
    know(keeper, "I like figs.")
    asked = ask("forget", "Forget everything about me.")
    assert ask("forget", "yes", confirmed=True).status == "unknown"
    assert ask("forget", "yes", confirmed=True, pending="made up").status == "unknown"
    assert texts(keeper) == ["I like figs."]
    assert ask("forget", "yes", confirmed=True, pending=asked.pending).status == "ok"
    know(keeper, "I like plums.")
    assert ask("forget", "yes", confirmed=True, pending=asked.pending).status == "unknown"
    assert texts(keeper) == ["I like plums."]


def test_an_uncertain_match_is_confirmed(ask, keeper):
    ask("remember", "The review is on Monday.")
    ask("remember", "Actually, the review is on Friday.")
    asked = ask("forget", "Forget Monday.")
    assert (asked.status, "Friday" in asked.text) == ("needs_confirmation", True)
    ask("forget", "yes", confirmed=True, pending=asked.pending)
    assert b"review" not in stored(keeper)


def test_a_match_by_most_words_is_confirmed(ask, keeper):
    know(keeper, "I'm planning a surprise party for Mia.")
    assert ask("forget", "Forget the office party.").status != "ok"
    asked = ask("forget", "Pretend I never told you about the surprise garden party.")
    assert (asked.status, len(texts(keeper))) == ("needs_confirmation", 1)


def test_a_secret_is_found_by_its_value(ask, keeper):
    ask("remember", "My safe code is 731904.")
    asked = ask("forget", "Forget 731904.")
    assert asked.text == 'I have this: "Your safe code is [secret]." Shall I forget it?'
    assert b"731904" not in stored(keeper)


def test_what_was_only_used_is_not_in_focus(ask, keeper):
    know(keeper, "The ladder is in the shed.")
    for operation in ("forget", "share"):
        assert ask("related", "Tell me a story about a ladder.").evidence
        assert ask(operation, f"{operation} that").status == "unknown"
    assert [memory.shared for memory in listed(keeper)] == [False]
    ask("related", "Tell me a story about a ladder.")
    assert "in the shed" in ask("doubt", "that's wrong").text
    assert ask("forget", "forget that").text == "Forgotten."


def test_that_is_a_whole_statement_but_not_a_whole_list(ask, keeper):
    know(keeper, *REVIEWS)
    ask("remember", "The ladder is in the shed and the hose is in the loft.")
    assert ask("forget", "forget that").text == "Forgotten: 2 memories."
    ask("recall_all", "What do you know about me?")
    assert ask("forget", "forget that").status == "needs_input"


def test_that_does_not_slip_to_an_earlier_turn(ask, keeper):
    ask("remember", "I like figs.")
    last = ask("remember", "The ladder is in the shed.").evidence[0]
    keeper.manage(MemoryRequest(operation="forget", user="ada", memory_id=last.id))
    assert ask("forget", "forget that").status == "unknown"
    assert ask("undo", "undo that").status == "unknown"
    assert texts(keeper) == ["I like figs."]


def test_repeats_go_though_other_memories_hold_each_word(ask, keeper):
    others = ["Wren keeps bees.", "The present is wrapped.", "Omar plays the harmonica."]
    know(keeper, "Wren's present is a harmonica.", *others)
    repeat = "Tell Omar that Wren's present is a harmonica"
    ask.store(ask.turn(repeat), kind=Kind.SERVICE)
    ask.store(ask.turn("What now?"), text="A harmonica makes a fine present for Wren.")
    step = TraceStep(stage="backend", name="send", input=repeat)
    keeper.keep_trace(Trace(reply=Reply(turn_id="step", user="ada"), steps=[step]))
    note = Memory(user="ada", type="episodic", name="request", text=f"You asked: {repeat}")
    keeper.record(
        Record(tasks=[Task(id="task", user="ada", session="one", goal=repeat)], notes=[note])
    )
    assert ask("forget", "Forget Wren's present.").text == "Forgotten. That also ends a task."
    assert b"a harmonica" not in stored(keeper)
    assert texts(keeper) == others


@pytest.mark.parametrize(
    ("fact", "unrelated"),
    [
        ("I am vegetarian.", "Find a vegetarian restaurant for Omar"),
        ("The ladder is in the shed.", "Paint the shed green"),
        ("I take metformin every morning.", "Take the bins out every morning"),
        ("梯子放在车库里。", "请打扫一下车库"),
    ],
)
def test_turns_and_summary_lines_that_only_share_words_stay(ask, keeper, fact, unrelated):
    memory_id = ask("remember", fact).evidence[0].id
    for said in (unrelated, f"Please tell Omar: {fact}"):
        ask.store(ask.turn(said))
    keeper.manage(MemoryRequest(operation="end_conversation", user="ada", name="one"))
    keeper.manage(MemoryRequest(operation="forget", user="ada", memory_id=memory_id))
    assert traced(keeper) == [unrelated]
    assert [m.text for m in listed(keeper, name="episodic")] == [f"We talked about: {unrelated}"]


def test_a_trace_that_comes_late_is_not_kept(ask, keeper):
    ask("remember", "Wren's present is a harmonica.")
    [late] = keeper.journal.traces(TraceQuery())
    ask("forget", "forget that")
    keeper.keep_trace(late)
    assert b"harmonica" not in stored(keeper)


@pytest.mark.parametrize("request_", ["Forget the harmonica.", "forget that"])
def test_what_was_undone_can_be_forgotten(ask, keeper, request_):
    ask("remember", "Wren's present is a harmonica.")
    assert ask("undo", "undo that").text == "Undone."
    assert ask("forget", request_).text == "Forgotten."
    assert b"harmonica" not in stored(keeper)


def test_undo_takes_back_only_the_last_deed(ask, keeper):
    ask("remember", "I like figs.")
    ask("remember", "The ladder is in the shed.")
    ask("forget", "Forget the ladder.")
    assert "cannot be brought back" in ask("undo", "undo that").text
    ask("remember", "The hose is in the loft.")
    ask("share", "share that")
    ask("undo", "undo that")
    ask("remember", "Omar keeps bees.")
    ask.store(ask.turn("go to the kitchen"), kind=Kind.SERVICE)
    assert ask("undo", "undo that").status == "unknown"
    assert [memory.shared for memory in listed(keeper)] == [False] * 3


def test_an_override_outlives_the_preference_without_its_words(ask, keeper):
    ask("remember", "My desk is number 4.")
    today = ask("remember", "Just for today, my desk is number 9.").evidence[0]
    assert "number 4" in today.extras["context"]
    assert ask("forget", "Forget my desk.").status == "needs_input"
    assert ask("forget", "Forget that my desk is number 4.").text == "Forgotten."
    assert b"number 4" not in stored(keeper)
    assert today.words in traced(keeper)
    assert "9" in ask("recall", "What number is my desk?").text


@pytest.mark.parametrize(
    ("operation", "text"),
    [
        ("remember", "Actually, the review is on Sunday."),
        ("remember", "My safe code is 731904."),
        ("forget", "forget that"),
        ("undo", "undo that"),
        ("share", "share that"),
        ("doubt", "that's wrong"),
    ],
)
def test_a_repeated_turn_changes_nothing_and_gets_the_same_answer(ask, keeper, operation, text):
    for said in ("I like figs.", "The review is on Monday.", "Actually, the review is on Friday."):
        ask("remember", said)
    request = consultation(operation, ask.turn(text))
    first = keeper.consult(request)
    after = keeper.store.select()
    second = keeper.consult(request)
    assert first.status == "ok"
    assert second.model_dump(exclude={"steps"}) == first.model_dump(exclude={"steps"})
    assert keeper.store.select() == after


@pytest.mark.parametrize(
    "said", ["Blank your memory.", "get rid of all my info", "把关于我的一切都删了"]
)
def test_any_wording_of_everything_is_asked_about(ask, keeper, said):
    know(keeper, "I like figs.", "The ladder is in the shed.")
    asked = ask("forget", said)
    assert (asked.status, "everything" in asked.text) == ("needs_confirmation", True)


@pytest.mark.parametrize("said", ["erase what I just mentioned", "Could you delete that, please?"])
def test_any_wording_of_that_is_the_last_statement(ask, keeper, said):
    know(keeper, "I like figs.")
    ask("remember", "The ladder is in the shed.")
    assert (ask("forget", said).text, texts(keeper)) == ("Forgotten.", ["I like figs."])
