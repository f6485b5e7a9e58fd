import pytest

from ceaa_agent.bags.turns import Entry, pair_turns
from ceaa_agent.model.action import ActionRequest, ActionResult, Outcome
from ceaa_agent.model.turn import Kind, Origin, Percept, Reply, Status, Utterance


def paired(*entries):
    turns, _ = pair_turns([Entry(*entry) for entry in entries])
    return turns


def dialogue(turns):
    return [(turn.utterance.text, turn.reply and turn.reply.text) for turn in turns]


def test_a_repeated_request_is_one_turn_but_another_user_may_use_its_id():
    said = Utterance(text="hello", request_id="1")
    turns = paired(
        (1, "utterance", said),
        (2, "reply", Reply(request_id="1", turn_id="a", text="first")),
        (3, "utterance", said),
        (4, "reply", Reply(request_id="1", turn_id="a", text="again")),
        (5, "utterance", Utterance(text="hi", request_id="1", user="ana")),
    )
    assert dialogue(turns) == [("hello", "first"), ("hi", None)]


def test_a_repeat_after_busy_is_the_one_that_counts():
    (turn,) = paired(
        (1, "utterance", Utterance(text="hello", request_id="1")),
        (2, "reply", Reply(request_id="1", status=Status.BUSY)),
        (9, "reply", Reply(request_id="1", latency_ms=1000)),
    )
    assert (turn.time, turn.reply.status) == (8, Status.OK)


@pytest.mark.parametrize("roles", [{"utterance"}, {"percept"}, {"utterance", "percept"}])
def test_a_stop_that_overtakes_a_turn_without_request_ids(roles):
    inputs = [
        (0.999, "percept", Percept(text="sweep", turn_id="a")),
        (1, "utterance", Utterance(text="sweep")),
        (5, "utterance", Utterance(text="stop")),
        (5.001, "percept", Percept(text="stop", turn_id="b", origin=Origin.STOP)),
    ]
    turns = paired(
        *(entry for entry in inputs if entry[1] in roles),
        (5.01, "reply", Reply(turn_id="b", text="Stopped.", latency_ms=9)),
        (5.05, "reply", Reply(turn_id="a", text="Cancelled.", latency_ms=4049)),
    )
    assert dialogue(turns) == [("sweep", "Cancelled."), ("stop", "Stopped.")]


def test_notices_and_replies_without_an_input_answer_no_utterance():
    entries = [
        Entry(1, "reply", Reply(turn_id="old", text="from before the recording")),
        Entry(2, "utterance", Utterance(text="hello")),
        Entry(3, "reply", Reply(turn_id="n", kind=Kind.NOTICE, text="The door is open.")),
        Entry(4, "reply", Reply(turn_id="a", text="Hi.")),
    ]
    turns, orphans = pair_turns(entries)
    assert (dialogue(turns), orphans) == ([("hello", "Hi."), ("", "The door is open.")], 1)


def test_plain_text_pairs_by_order():
    turns = paired(
        (1, "utterance", Utterance(text="one")),
        (2, "utterance", Utterance(text="two")),
        (3, "reply_text", "first"),
        (4, "reply_text", "second"),
    )
    assert dialogue(turns) == [("one", "first"), ("two", "second")]


@pytest.mark.parametrize(
    ("results", "expected"),
    [
        ([], Outcome.UNAVAILABLE),
        ([(3, "action_result", Outcome.ACCEPTED)], Outcome.UNKNOWN),
        ([(3, "action_result", Outcome.FAILED)], Outcome.FAILED),
        ([(30, "action_result", Outcome.SUCCEEDED)], Outcome.UNAVAILABLE),
        (
            [(3, "action_result", Outcome.SUCCEEDED), (4, "action_outcome", Outcome.CANCELLED)],
            Outcome.CANCELLED,
        ),
    ],
)
def test_the_outcome_of_an_action(results, expected):
    (turn,) = paired(
        (1, "utterance", Utterance(text="sweep", request_id="1")),
        (2, "action_request", ActionRequest(action_id="x", turn_id="a", route="sweep")),
        *((time, role, ActionResult(action_id="x", status=s)) for time, role, s in results),
        (5, "reply", Reply(request_id="1", turn_id="a", status=Status.FAILED)),
    )
    (call,) = turn.calls
    assert call.outcome.status is expected
    assert turn.time < call.began < call.ended < turn.replied


def test_an_action_that_was_sent_again_had_been_suspended():
    (turn,) = paired(
        (1, "utterance", Utterance(text="sweep", request_id="1")),
        (2, "action_request", ActionRequest(action_id="x", turn_id="a", route="sweep")),
        (3, "action_result", ActionResult(action_id="x", status=Outcome.ACCEPTED)),
        (7, "action_request", ActionRequest(action_id="y", turn_id="a", route="sweep")),
        (8, "action_result", ActionResult(action_id="y")),
        (9, "reply", Reply(request_id="1", turn_id="a")),
    )
    assert [call.outcome.status for call in turn.calls] == [Outcome.CANCELLED, Outcome.SUCCEEDED]
    assert 6 < turn.calls[0].ended < 7
