import sqlite3
import tempfile
import time
from contextlib import closing

import numpy as np
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from asking import Asker
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from ceaa_agent.memory.offline import open_offline
from ceaa_agent.memory.storage import schema
from ceaa_agent.memory.storage.store import Entry
from ceaa_agent.model.errors import BadInput, Busy, StorageError
from ceaa_agent.model.language_model import TokenStates
from ceaa_agent.model.memory import Memory, MemoryRequest


class HashEncoder:
    identity = "hash"

    def encode(self, texts):
        rows = np.array(
            [np.random.default_rng(list(t.encode())).normal(size=64) for t in texts], np.float32
        )
        return rows / np.linalg.norm(rows, axis=1, keepdims=True)

    def encode_tokens(self, text):
        whole = self.encode([text])
        return TokenStates(whole[0], whole, np.array([[0, len(text)]]))

    def can_read(self, text):
        return True


def manage(keeper, operation, **fields):
    return keeper.manage(MemoryRequest(operation=operation, **{"user": "ada", **fields}))


def on_disk(folder):
    return b"".join(file.read_bytes() for file in folder.iterdir() if file.is_file())


class StoreMachine(RuleBasedStateMachine):
    """Any order of operations leaves the store equal to a plain dict of histories."""

    encoder = HashEncoder()

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.keeper = open_offline(self.folder.name, self.encoder)
        self.expected, self.erased, self.count = {}, [], 0

    def teardown(self):
        self.keeper.close()
        self.folder.cleanup()

    def fresh(self, user, noise):
        self.count += 1
        return Entry(user=user, text=f"word{self.count}x {noise}", stamp=self.count)

    def pick(self, data):
        memory_id = data.draw(st.sampled_from(list(self.expected)))
        return memory_id, *self.expected[memory_id]

    @rule(user=st.sampled_from(["ada", "bo"]), noise=st.text(max_size=12))
    def add(self, user, noise):
        entry = self.keeper.store.add(self.fresh(user, noise))
        self.expected[entry.id] = (user, [entry.text])

    @precondition(lambda self: self.expected)
    @rule(data=st.data(), noise=st.text(max_size=12))
    def correct(self, data, noise):
        memory_id, user, texts = self.pick(data)
        old = self.keeper.store.current([memory_id])[0]
        texts.append(self.keeper.store.supersede(old, self.fresh(user, noise)).text)
        with pytest.raises(Busy):
            self.keeper.store.supersede(old, self.fresh(user, "late"))

    @precondition(lambda self: self.expected)
    @rule(data=st.data())
    def roll_back(self, data):
        memory_id, user, texts = self.pick(data)
        if len(texts) == 1:
            with pytest.raises(BadInput):
                manage(self.keeper, "roll_back", user=user, memory_id=memory_id)
        else:
            manage(self.keeper, "roll_back", user=user, memory_id=memory_id)
            texts.append(texts[-2])

    @precondition(lambda self: self.expected)
    @rule(data=st.data())
    def forget(self, data):
        memory_id, user, texts = self.pick(data)
        with pytest.raises(BadInput):
            manage(self.keeper, "forget", user="stranger", memory_id=memory_id)
        manage(self.keeper, "forget", user=user, memory_id=memory_id)
        self.erased += [text.split()[0] for text in texts]
        del self.expected[memory_id]

    @rule()
    def reopen(self):
        self.keeper.close()
        self.keeper = open_offline(self.folder.name, self.encoder)

    @invariant()
    def histories_are_whole_with_one_current_version(self):
        for memory_id, (user, texts) in self.expected.items():
            history = self.keeper.store.history(user, memory_id)
            assert [entry.text for entry in history] == texts
            assert [entry.current for entry in history] == [False] * (len(texts) - 1) + [True]

    @invariant()
    def search_finds_a_users_current_memories_and_no_others(self):
        for user in ("ada", "bo"):
            hits = self.keeper.search.find(user, "word", session="s", now=1e9, limit=100)
            own = sorted(texts[-1] for owner, texts in self.expected.values() if owner == user)
            assert sorted(hit.entry.text for hit in hits) == own

    @invariant()
    def what_was_forgotten_is_in_no_file(self):
        stored = on_disk(self.keeper.database.path.parent)
        assert not [word for word in self.erased if word.encode() in stored]


TestStoreInvariants = StoreMachine.TestCase
TestStoreInvariants.settings = settings(
    max_examples=25, stateful_step_count=15, deadline=None, derandomize=True
)


def test_the_migrations_build_the_schema(keeper):
    with keeper.database.write() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_a_database_of_the_first_revision_is_migrated_whole(tmp_path):
    with closing(open_offline(str(tmp_path), HashEncoder())) as keeper:
        keeper.store.add(Entry(user="ada", text="Tea is at four."))
        before = keeper.store.select()
    with closing(sqlite3.connect(tmp_path / "memory.sqlite3")) as sql:
        sql.executescript(
            "DROP TABLE receipts; DROP TABLE questions; DROP TABLE turn_queue;"
            "DROP INDEX memories_for_role; ALTER TABLE memories DROP COLUMN role;"
            "UPDATE alembic_version SET version_num = '0001'"
        )
    with closing(open_offline(str(tmp_path), HashEncoder())) as keeper:
        assert keeper.store.select() == before
        assert Asker(keeper)("forget", "Forget the tea.").text == "Forgotten."


def test_vectors_are_rebuilt_for_another_encoder(tmp_path, encoder):
    with closing(open_offline(str(tmp_path), HashEncoder())) as keeper:
        for text in ("The puppy sleeps in the porch.", "Invoices are due monthly."):
            keeper.store.add(Entry(user="ada", text=text))
    with closing(open_offline(str(tmp_path), encoder)) as keeper:
        assert "puppy" in manage(keeper, "search", text="dog").memories[0].text


def test_a_memory_among_many_is_found_by_meaning(keeper):
    with keeper.database.write():
        keeper.store.add(Entry(user="ada", text="The puppy sleeps in the porch."))
        for number in range(200):
            keeper.store.add(Entry(user="ada", text=f"Invoice {number} was paid."))
    assert "puppy" in manage(keeper, "search", text="dog").memories[0].text


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        ("UPDATE alembic_version SET version_num = '9999'", "newer release"),
        ("DROP TABLE alembic_version", "not a ceaa_agent"),
        (None, "damaged"),
    ],
)
def test_an_unusable_database_is_named_and_left_alone(tmp_path, spoil, cause):
    open_offline(str(tmp_path), HashEncoder()).close()
    path = tmp_path / "memory.sqlite3"
    if spoil:
        with closing(sqlite3.connect(path)) as connection, connection:
            connection.execute(spoil)
    else:
        path.write_bytes(b"scribble" * 1000)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=cause):
        open_offline(str(tmp_path), HashEncoder())
    assert path.read_bytes() == before


def test_a_locked_or_full_database_is_named_and_recovers(keeper):
    keeper.database._raw.execute("PRAGMA busy_timeout=10")
    with closing(sqlite3.connect(keeper.database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StorageError, match="locked"):
            keeper.store.add(Entry(user="ada", text="lost"))
    keeper.database._raw.execute("PRAGMA max_page_count=1")
    with pytest.raises(StorageError, match="disk is full"):
        keeper.store.add(Entry(user="ada", text="lost " * 50_000))
    keeper.database._raw.execute("PRAGMA max_page_count=100000")
    keeper.store.add(Entry(user="ada", text="kept"))
    assert [memory.text for memory in manage(keeper, "list").memories] == ["kept"]


def test_expired_entries_are_purged(keeper):
    keeper.store.add(
        Entry(user="ada", text="lapsed", scope="conversation", valid_until=time.time() - 1)
    )
    keeper.store.add(
        Entry(user="ada", text="old request", type="episodic", name="request", stamp=1)
    )
    keeper.store.add(Entry(user="ada", text="old fact", stamp=1))
    keeper.tidy()
    assert [entry.text for entry in keeper.store.select()] == ["old fact"]


def test_import_merges_history_without_duplicates(keeper, tmp_path):
    first = keeper.store.add(Entry(user="ada", text="Tea is at four.", stamp=1))
    keeper.store.add(Entry(user="ada", text="This one stays here.", stamp=2))
    second = keeper.store.supersede(first, Entry(text="Tea is at five.", stamp=3))
    manage(keeper, "mark_shareable", memory_id=first.id, enable=True)
    with closing(open_offline(str(tmp_path / "other"), HashEncoder())) as other:

        def carry():
            exported = manage(keeper, "export", enable=True).memories
            return manage(other, "import", memories=exported).count

        assert (carry(), carry()) == (1, 0)
        keeper.store.supersede(
            keeper.store.current([second.id])[0], Entry(text="Tea is at six.", stamp=4)
        )
        assert carry() == 1
        assert [memory.text for memory in manage(other, "list").memories] == ["Tea is at six."]
        assert len(manage(other, "history", memory_id=first.id).memories) == 3


def test_superseded_versions_do_not_fill_the_shortlist(keeper):
    def nearest():
        hits = keeper.search.find("ada", "Which vehicle do we own?", session="one", now=1)
        return {hit.entry.id for hit in hits}

    other = keeper.store.add(Entry(user="ada", text="The tractor is green."))
    entry = keeper.store.add(Entry(user="ada", text="Our car is a van, model 0."))
    for number in range(1, 120):
        assert nearest() == {entry.id, other.id}
        entry = keeper.store.supersede(entry, Entry(text=f"Our car is a van, model {number}."))


def test_a_search_finds_beginnings_of_words_and_temporary_memories_and_pads_nothing(keeper):
    facts = [
        "My locker is number 41.",
        "I am running late on Fridays.",
        "Ada keeps the van.",
        "茶室在二楼。",
    ]
    manage(keeper, "import", memories=[Memory(text=text) for text in facts])
    keeper.store.add(
        Entry(text="I want decaf today.", user="ada", scope="conversation", session="morning")
    )
    for asked, found in [("loc", 0), ("RUNNI", 1), ("locker", 0), ("ada van", 2), ("二楼", 3)]:
        assert [one.text for one in manage(keeper, "search", text=asked).memories] == [facts[found]]
    assert "decaf" in manage(keeper, "search", text="deca").memories[0].text
    assert manage(keeper, "search", text="%").memories == []
