import shutil
import sqlite3
from contextlib import closing

import pytest
from rosbags.rosbag2 import CompressionFormat, CompressionMode, StoragePlugin, Writer
from rosbags.typesys import Stores, get_typestore

from ceaa_agent.bags import files as bag_files
from ceaa_agent.bags.files import read_messages
from ceaa_agent.bags.writing import BagWriter
from ceaa_agent.model.errors import BadInput

STRING = "std_msgs/msg/String"
PAYLOADS = [b"\0\1\0\0" + f"{number:0200}".encode() for number in range(400)]
both_storages = pytest.mark.parametrize("storage", ["sqlite3", "mcap"])


def writer(path, storage):
    bag = BagWriter(path, storage=storage, definition=lambda _: "string data")
    for topic in ("/a/text", "/camera"):
        bag.add_topic(topic, STRING)
    for number, payload in enumerate(PAYLOADS):
        bag.write("/a/text", 10**9 + number * 1000, payload)
        bag.write("/camera", 10**9 + number * 1000, b"picture")
    return bag


def written(path, storage):
    with writer(path, storage):
        pass
    return next(file for file in path.iterdir() if file.suffix != ".yaml")


def read(path):
    messages, warnings = read_messages(path, lambda topic, _: topic == "/a/text")
    return [message.data for message in messages], warnings


@both_storages
def test_a_folder_and_its_bare_file_read_alike(tmp_path, storage):
    file = written(tmp_path / "bag", storage)
    assert read(tmp_path / "bag") == read(file) == (PAYLOADS, [])


@both_storages
def test_what_was_flushed_survives_the_recorder(tmp_path, storage):
    with writer(tmp_path / "bag", storage) as bag:
        bag.flush()
        shutil.copytree(tmp_path / "bag", tmp_path / "killed")
    payloads, warnings = read(tmp_path / "killed")
    assert payloads == PAYLOADS
    assert "cut off" in warnings[0]


@both_storages
def test_a_file_cut_anywhere_gives_its_beginning(tmp_path, storage):
    file = written(tmp_path / "bag", storage)
    whole, counts = file.read_bytes(), []
    for size in range(0, len(whole) - 100, 1531):
        file.write_bytes(whole[:size])
        payloads, warnings = read(tmp_path / "bag")
        assert payloads == PAYLOADS[: len(payloads)]
        assert "cut off" in warnings[0]
        counts.append(len(payloads))
    assert counts[len(counts) * 2 // 3] > len(PAYLOADS) / 3


@pytest.mark.parametrize(
    ("storage", "mode"), [("SQLITE3", "FILE"), ("SQLITE3", "MESSAGE"), ("MCAP", "STORAGE")]
)
def test_compressed_bags(tmp_path, storage, mode):
    bag = Writer(tmp_path / "bag", version=9, storage_plugin=StoragePlugin[storage])
    bag.set_compression(CompressionMode[mode], CompressionFormat.ZSTD)
    with bag:
        link = bag.add_connection("/a/text", STRING, typestore=get_typestore(Stores.ROS2_HUMBLE))
        for number, payload in enumerate(PAYLOADS):
            bag.write(link, number * 1000, payload)
    assert read(tmp_path / "bag") == (PAYLOADS, [])


def test_a_split_bag_of_humble_has_no_definitions(tmp_path):
    parts = "relative_file_paths: [b_9.db3, b_10.db3, b_11.db3]"
    (tmp_path / "metadata.yaml").write_text(f"rosbag2_bagfile_information:\n  {parts}")
    for part in (9, 10):
        with closing(sqlite3.connect(tmp_path / f"b_{part}.db3")) as sql, sql:
            sql.execute("CREATE TABLE topics(id, name, type, serialization_format)")
            sql.execute("CREATE TABLE messages(id, topic_id, timestamp, data)")
            sql.execute("INSERT INTO topics VALUES (1, '/a/text', ?, 'cdr')", [STRING])
            sql.execute("INSERT INTO messages VALUES (1, 1, ?, ?)", [part, PAYLOADS[part]])
    payloads, (warning,) = read(tmp_path)
    assert payloads == PAYLOADS[9:11]
    assert "b_11.db3" in warning


@pytest.mark.parametrize("limit", ["MAX_BAG_BYTES", "MAX_MESSAGES", "MAX_MESSAGE_BYTES"])
def test_limits(tmp_path, monkeypatch, limit):
    written(tmp_path / "bag", "sqlite3")
    monkeypatch.setattr(bag_files, limit, 399)
    with pytest.raises(BadInput, match="over the limit"):
        read(tmp_path / "bag")


@pytest.mark.parametrize("name", ["absent", "notes.txt", "."])
def test_what_is_not_a_bag_is_refused(tmp_path, name):
    (tmp_path / "notes.txt").write_text("a shopping list")
    with pytest.raises(BadInput, match="is not a bag"):
        read(tmp_path / name)
