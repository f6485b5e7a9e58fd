"""Memory's own logic, judging by its clues alone."""

import time

import pytest
from asking import Asker, listed, stored

from ceaa_agent.model.action import Task, TaskState
from ceaa_agent.model.errors import StorageError
from ceaa_agent.model.memory import MemoryRequest
from ceaa_agent.model.ports import ContextRequest, Record
from ceaa_agent.model.trace import Trace, TraceQuery
from ceaa_agent.model.turn import Exchange, Percept, Reply


@pytest.fixture
def ask(keeper):
    return Asker(keeper)


def test_a_repeat_adds_nothing(ask, keeper):
    first = ask("remember", "My locker is number 41.").evidence[0]
    again = ask("remember", "remember that my locker is number 41").evidence[0]
    assert (again.id, again.version) == (first.id, 1)
    assert [memory.words for memory in listed(keeper)] == ["My locker is number 41."]


def test_a_correction_can_be_asked_about_and_undone(ask):
    ask("remember", "The review is on Monday.")
    ask("remember", "Actually, the review is on Friday.")
    assert ask("recall", "When is the review?").text == "The review is on Friday."
    assert "Monday" in ask("recall_earlier", "What was it before?").text
    ask("undo", "undo that")
    assert ask("recall", "When is the review?").text == "The review is on Monday."


def test_news_of_a_thing_with_another_number_replaces_nothing(ask, keeper):
    ask("remember", "The fan in shed 5 is broken.")
    assert ask("remember", "I switched the fan in shed 6 off.").text.startswith("Noted.")
    assert [one.current for one in keeper.store.select()] == [True, True]


def test_memories_are_private_until_shared(ask):
    ask("remember", "The ladder is in the shed.")
    assert ask("recall", "Where is the ladder?", user="bo").status == "unknown"
    ask("share", "tell the others")
    assert "shed" in ask("recall", "Where is the ladder?", user="bo").text
    assert ask("forget", "Forget the ladder.", user="bo").status == "unknown"


def test_a_temporary_state_overrides_and_lapses(ask):
    ask("remember", "My desk is number 4.")
    ask("remember", "Just for today, my desk is number 9.")
    assert "4" not in ask("recall", "What number is my desk?").text
    assert ask("recall", "What number is my desk?", session="two").text == "Your desk is number 4."
    assert ask("recall", "What number is my desk?", later=86400).text == "Your desk is number 4."


def test_a_note_for_a_task_ends_with_it(ask, keeper):
    task = Task(id="t", user="ada", session="one", goal="paint the fence")
    keeper.record(Record(tasks=[task]))
    assert ask("remember", "For this task the colour is green.").evidence[0].scope == "task"
    keeper.record(Record(tasks=[task.model_copy(update={"state": TaskState.DONE})]))
    assert listed(keeper) == []


def test_secrets_are_sealed_and_told_only_to_their_owner(ask, keeper):
    ask("remember", "My safe code is 731904.")
    ask("remember", "Actually, my safe code is 558812.")
    assert "558812" in ask("recall", "What is my safe code?").text
    assert "731904" in ask("recall_earlier", "What was my safe code before?").text
    assert ask("recall", "What is my safe code?", user="bo").status == "unknown"
    assert ask("related", "safe code").evidence == []
    assert keeper.manage(MemoryRequest(operation="export", user="ada")).memories == []
    assert b"731904" not in stored(keeper)
    assert b"558812" not in stored(keeper)
    (keeper.database.path.parent / "vault.key").unlink()
    with pytest.raises(StorageError, match="vault's key"):
        ask("recall", "What is my safe code?")


def test_forgetting_leaves_no_byte_and_spares_the_rest(ask, keeper):
    ask("remember", "Wren's present is a harmonica.")
    ask("remember", "Wren keeps bees.")
    ask("recall", "What is Wren's present?")
    assert b"harmonica" in stored(keeper)
    assert ask("forget", "Forget Wren's present.").status == "ok"
    assert b"harmonica" not in stored(keeper)
    assert [memory.text for memory in listed(keeper)] == ["Wren keeps bees."]
    assert any("bees" in trace.text for trace in keeper.journal.traces(TraceQuery()))


def test_doubt_is_kept_on_the_memory_that_was_used(ask, keeper):
    ask("remember", "The ladder is in the shed.")
    ask("recall", "Where is the ladder?")
    ask("doubt", "that's wrong")
    assert listed(keeper)[0].doubts == 1


def test_text_without_spaces_is_found_by_its_words(ask):
    ask("remember", "梯子放在车库里。")
    ask("remember", "会议在星期五。")
    assert ask("recall", "梯子放在哪里？").text == "梯子放在车库里。"


def test_a_document_answers_and_names_itself(ask, keeper):
    text = "# Pump\nThe filter is rinsed every 30 days.\n\n# Lamp\nThe bulb takes 9 watts."
    keeper.manage(MemoryRequest(operation="add_document", user="ada", name="manual.md", text=text))
    assert (
        ask("recall", "How often is the filter rinsed?").text
        == "The filter is rinsed every 30 days. (from manual.md)"
    )


def test_a_long_conversation_is_summarised(keeper):
    turn = Percept(user="ada", stamp=time.time())
    for number in range(20):
        said = turn.model_copy(
            update={"turn_id": str(number), "text": f"tell me of volcano {number}"}
        )
        keeper.record(Record(exchanges=[Exchange(turn=said, reply=Reply())]))
    context = keeper.context(ContextRequest(turn=turn))
    assert [exchange.turn.turn_id for exchange in context.recent] == list(map(str, range(8, 20)))
    assert "volcano 7" in context.at_hand[0].text
    keeper.manage(MemoryRequest(operation="end_conversation", user="ada"))
    assert keeper.context(ContextRequest(turn=turn)).recent == []
    assert "volcano 19" in listed(keeper, name="episodic")[0].text


def test_traces_stay_under_their_limit(keeper):
    keeper.journal._trace_bytes = 20_000
    for number in range(100):
        keeper.keep_trace(Trace(text="x" * 500, reply=Reply(turn_id=f"t{number}")))
    kept = keeper.journal.traces(TraceQuery(limit=500))
    assert kept[0].reply.turn_id == "t99"
    assert 10_000 < sum(len(trace.model_dump_json()) for trace in kept) <= 20_000
