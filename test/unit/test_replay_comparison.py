import json
import sqlite3
from contextlib import closing

import numpy as np
import pytest
from asking import Asker

from ceaa_agent.bags.replay.comparison import Comparison, Difference
from ceaa_agent.bags.replay.feed import LiveTurn
from ceaa_agent.bags.replay.memory import copy_memory
from ceaa_agent.bags.replay.results import Replay
from ceaa_agent.bags.replay.secrets import secrets_in_vault
from ceaa_agent.bags.turns import RecordedTurn
from ceaa_agent.evaluation.suites.replay import evaluation_of
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.memory import Memory
from ceaa_agent.model.turn import Kind, Reply, Status, Utterance
from ceaa_agent.model.values import Slot


class AllAlike:
    """Puts any two texts at a cosine distance of 0.1."""

    def encode(self, texts):
        return np.array([[1, 0], [0.9, 0.19**0.5]])


PLAIN = Agent(name="a")


def changed(recorded, replayed, *, tolerance=0.15, interrupted=False, agent=PLAIN):
    comparison = Comparison(
        agent, encoder=AllAlike, tolerance=tolerance, given=["my dog is called rex"]
    )
    turn = RecordedTurn(Utterance(text=""), reply=recorded)
    return list(comparison.fields(turn, replayed, interrupted=interrupted))


def recall(text):
    return Reply(kind=Kind.RECALL, text=text)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Your locker is number 41.", "Your locker is number 14."),
        ("You have two keys.", "You have three keys."),
        ("Your doctor is Okafor.", "Your doctor is Lindqvist."),
        ("Your dog is called rex.", "Your dog is called max."),
        ("It is in bay b12.", "It is in bay b13."),
        ("You like tea.", "You don't like tea."),
    ],
)
def test_a_changed_fact_differs_except_in_chat(before, after):
    assert changed(recall(before), recall(after)) == ["text"]
    assert changed(Reply(text=before), Reply(text=after)) == []


@pytest.mark.parametrize(("tolerance", "fields"), [(0.15, []), (0.05, ["text"]), (None, ["text"])])
def test_other_words_are_held_to_the_tolerance(tolerance, fields):
    before, after = recall("Your locker is number 41."), recall("You use locker forty-one.")
    assert changed(before, after, tolerance=tolerance) == fields


def test_ages_and_ids_never_differ():
    before = recall("I saw it 5 seconds ago (0a1b2c3d4e5f60718293).")
    after = recall("I saw it just now (ffe1d2c3b4a596877869).")
    assert changed(before, after, tolerance=None) == []


def test_each_field_is_compared_by_its_value():
    before = Reply(route="a", slots=[Slot(name="to", text="lab")], latency_ms=5, turn_id="1")
    assert changed(before, Reply(route="a", slots=[Slot(name="to", text="lab", source="x")])) == []
    after = Reply(kind=Kind.SERVICE, status=Status.FAILED, slots=[Slot(name="to", text="hall")])
    assert changed(before, after) == ["kind", "route", "slots", "status"]


def test_how_far_a_stopped_answer_had_come_does_not_count():
    before = Reply(status=Status.CANCELLED, text="Once upon")
    after = Reply(kind=Kind.CONTROL, status=Status.CANCELLED, text="Cancelled.")
    assert changed(before, after, interrupted=True) == []
    assert changed(before, after) == ["kind"]
    assert changed(before, Reply(text="Once upon"), interrupted=True) == ["status"]


def test_the_report_names_the_cause_and_masks_secrets():
    replay, before = Replay(warnings=[]), recall("Your password is plum42tree.")
    replay.add("My password is plum42tree.", Reply(), LiveTurn(reply=Reply()), [])
    lost = Difference(turn=2, turn_id="", said="", field="text", recorded=before.text, replayed="")
    after = Reply(kind=Kind.RECALL, status=Status.UNKNOWN)
    replay.add("What is my password?", before, LiveTurn(reply=after), [lost])
    evaluation = evaluation_of(replay, "Replay", {})
    assert [failure.cause for failure in evaluation.failures] == ["memory: not found"]
    assert "plum42tree" not in evaluation.model_dump_json()


def all_output(recorded, said, secrets=()):
    replay = Replay(warnings=[], secrets=list(secrets))
    before = recorded.to_json()
    differences = [
        Difference(turn=1, turn_id="", said=said, field=name, recorded=before[name], replayed="")
        for name in ("text", "slots")
    ]
    replay.add(said, recorded, LiveTurn(reply=Reply()), differences)
    report = evaluation_of(replay, "Replay", {}).model_dump_json()
    return f"{replay.differences} {json.dumps(replay.to_json())} {report}"


@pytest.mark.parametrize(
    ("text", "cited", "shown"),
    [
        ("Your password is plum42tree.", "", "Your password is [secret]."),
        ('You get in with plum"tree.', "I get in with [secret].", "You get in with [secret]."),
        ("It is plum42tree, I think.", "I get in with [secret].", "[secret]"),
    ],
)
def test_a_secret_that_only_a_reply_holds_is_in_no_output(text, cited, shown):
    reply = recall(text)
    reply.evidence = [Memory(type="vault", text=cited)] if cited else []
    output = all_output(reply, "How do I get in?")
    assert ("plum" in output, shown in output) == (False, True)


def test_the_secrets_of_the_given_memory_are_in_no_output(keeper, tmp_path):
    Asker(keeper)("remember", "My safe's password is quince.")
    (copy := tmp_path / "copy").mkdir()
    copy_memory(tmp_path, copy)
    reply = Reply(slots=[Slot(name="keys", type="text", text="quince")])
    assert "quince" in all_output(reply, "type quince")
    assert "quince" not in all_output(reply, "type quince", secrets_in_vault(copy))


def test_the_copy_of_a_memory_in_use_is_whole_and_leaves_the_ledger(tmp_path):
    live, copy = tmp_path / "live", tmp_path / "copy"
    for folder in (live, copy):
        folder.mkdir()
    for name in ("vault.key", "blackboard.sqlite3", "dispatch.sqlite3"):
        (live / name).touch()
    with closing(sqlite3.connect(live / "memory.sqlite3")) as sql:
        sql.executescript("PRAGMA journal_mode=WAL; CREATE TABLE t AS SELECT 41 AS locker")
        copy_memory(live, copy)
    assert {f.name for f in copy.iterdir()} == {"memory.sqlite3", "blackboard.sqlite3", "vault.key"}
    with closing(sqlite3.connect(copy / "memory.sqlite3")) as sql:
        assert sql.execute("SELECT locker FROM t").fetchall() == [(41,)]
    with pytest.raises(BadInput, match="no database"):
        copy_memory(tmp_path, copy)


def test_an_age_never_counts_in_chinese_either():
    before, after = (recall(f"我上次看到推车是{age}，在大厅。") for age in ("刚才", "12秒前"))
    assert changed(before, after, agent=Agent(name="a", language="zh"), tolerance=None) == []


def test_the_time_of_day_beside_an_age_does_not_count():
    seen = "I last saw a clock at the {}, {}."
    before = recall(seen.format("kitchen", "just now (Monday 17:45)"))
    later = "12 seconds ago (Monday 17:44)"
    assert not changed(before, recall(seen.format("kitchen", later)), tolerance=None)
    assert changed(before, recall(seen.format("lobby", later)), tolerance=None) == ["text"]
