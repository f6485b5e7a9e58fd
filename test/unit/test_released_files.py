"""What users stored with a release opens whole. The clock is set, so that nothing expires."""

import json
from contextlib import closing

import pytest
from asking import consultation
from in_process import cross_encoder, parse
from release.fixtures import RELEASES, SECRET, assert_kept

from ceaa_agent.dispatch.ledger import Ledger
from ceaa_agent.memory.offline import NoModel
from ceaa_agent.memory.service import MemoryService
from ceaa_agent.model.agent import load_agent
from ceaa_agent.model.memory import Memory, MemoryRequest
from ceaa_agent.model.ports import ContextRequest
from ceaa_agent.model.settings import MemorySettings
from ceaa_agent.model.trace import TraceQuery
from ceaa_agent.model.turn import Percept
from ceaa_agent.model.world import BlackboardQuery
from ceaa_agent.perception.blackboard import Blackboard
from ceaa_agent.think.dialogue.question import QuestionStore

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=repr)


def opened(data, encoder, now, **given):
    settings = MemorySettings(data_dir=str(data), **given)
    return closing(
        MemoryService(
            settings,
            encoder=encoder,
            parse=parse,
            cross_encoder=cross_encoder,
            model=NoModel(),
            now=lambda: now,
        )
    )


def manager(keeper):
    return lambda operation, **fields: keeper.manage(MemoryRequest(operation=operation, **fields))


def recalled(release, keeper, user, text):
    turn = Percept(user=user, text=text, stamp=release.then)
    return keeper.consult(consultation("recall", turn)).text


@pytest.fixture
def data(release, tmp_path):
    return release.copy("data", tmp_path)


def test_the_fixtures_hold_something_of_each_kind(release):
    memories = [memory for stored in release.users.values() for memory in stored["memories"]]
    types = {memory.get("type", "semantic") for memory in memories}
    assert types == {"semantic", "episodic", "procedural", "resource", "vault", "example"}
    assert any(memory.get("shared") for memory in memories)
    assert any(memory.get("version") == 2 for memory in memories)
    assert release.users["ben"]["tasks"][0]["state"] == "needs_input"
    assert all(stored["traces"] and stored["blackboard"] for stored in release.users.values())


def test_memories_turns_tasks_and_traces_are_whole_each_time_it_opens(release, data, encoder):
    for _ in range(2):
        with opened(data, encoder, release.then) as keeper:
            keeper.tidy()
            for user, before in release.users.items():
                release.assert_memories_kept(manager(keeper), user)
                context = keeper.context(
                    ContextRequest(turn=Percept(user=user, stamp=release.then))
                )
                assert_kept(before["tasks"], context.tasks, "tasks")
                traces = keeper.journal.traces(TraceQuery(user=user, limit=100))
                assert_kept(before["traces"], traces, "traces")
                assert {one.turn.text for one in context.recent} == {t.text for t in traces}


def test_lasting_memories_outlast_the_retention(release, data, encoder):
    with opened(data, encoder, release.then + 3650 * 86400) as keeper:
        keeper.tidy()
        release.assert_memories_kept(manager(keeper), "ada")


def test_a_long_retention_keeps_the_rest_ten_years_on(release, data, encoder):
    """The graph's test of these files relies on this."""
    with opened(data, encoder, release.then + 3650 * 86400, retention_days=36500) as keeper:
        keeper.tidy()
        for user, before in release.users.items():
            release.assert_memories_kept(manager(keeper), user)
            assert_kept(before["traces"], keeper.journal.traces(TraceQuery(user=user, limit=100)))
            assert len(keeper.journal.tasks(user)) == len(before["tasks"])


def test_the_secret_opens_for_its_owner_alone(release, data, encoder):
    with opened(data, encoder, release.then) as keeper:
        assert SECRET in recalled(release, keeper, "ada", "What is my wifi password?")
        assert SECRET not in recalled(release, keeper, "ben", "What is my wifi password?")
    assert not any(SECRET.encode() in file.read_bytes() for file in data.iterdir())


def test_a_released_memory_can_be_forgotten_with_its_turns(release, data, encoder):
    drill = next(memory for memory in release.users["ada"]["memories"] if "drill" in memory["text"])
    with opened(data, encoder, release.then) as keeper:
        manager(keeper)("forget", user="ada", memory_id=drill["id"])
        assert "red cabinet" in recalled(release, keeper, "ben", "Where are the spare fuses?")
    assert not any(b"fire drill" in file.read_bytes() for file in data.iterdir())


def test_the_blackboard_and_the_ledger_are_whole(release, data):
    with closing(Blackboard(data / "blackboard.sqlite3", max_entities=100)) as blackboard:
        for user, before in release.users.items():
            assert_kept(
                before["blackboard"], blackboard.query(BlackboardQuery(user=user), release.then)
            )
    with closing(Ledger(data / "dispatch.sqlite3")) as ledger:
        for before in (
            trace["reply"] for stored in release.users.values() for trace in stored["traces"]
        ):
            assert ledger.closed_turn(before["turn_id"]).status == before.get("status", "ok")


def test_the_export_imports_whole(release, keeper):
    lines = [
        json.loads(line) for line in (release.folder / "export.jsonl").read_text().splitlines()
    ]
    manager(keeper)("import", user="ada", memories=[Memory(**line) for line in lines])
    kept = ("id", "version", "current", "type", "name", "text", "words", "stamp", "shareable")
    before = sorted([line[key] for key in kept] for line in lines)
    again = manager(keeper)("export", user="ada").memories
    assert len(before) == 5
    assert sorted([getattr(memory, key) for key in kept] for memory in again) == before


def test_agent_files_mean_what_they_did(release):
    for name, before in release.agents.items():
        assert_kept(before, load_agent(release.folder / "agents" / name), name)


def test_the_open_question_is_still_open(release, data):
    [waiting] = release.users["ben"]["tasks"]
    for _ in range(2):
        with closing(QuestionStore(data / "think.sqlite3")) as questions:
            question = questions.get("ben", "default")
        assert (question.asks, question.task_id) == ("slot", waiting["id"])
