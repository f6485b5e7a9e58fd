import tracemalloc

import psutil
import pytest
from rosbags.rosbag2 import CompressionFormat, CompressionMode, StoragePlugin, Writer
from rosbags.typesys import Stores, get_typestore

from ceaa_agent.bags.reading import Recording, read_bag
from ceaa_agent.bags.replay.frames import Footage, choose_topics, open_footage
from ceaa_agent.bags.replay.sight import leave_out
from ceaa_agent.bags.turns import Entry, RecordedTurn
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.settings import VisionSettings
from ceaa_agent.model.sight import PICTURE, SEEN
from ceaa_agent.model.turn import Reply, Utterance
from ceaa_agent.model.world import Observation
from ceaa_agent.ros.camera_topics import COMPRESSED, IMAGE, TYPES, stamp_of, with_stamp

INFO, BOXES = TYPES["camera_info"][0], TYPES["detections"][0]
TOPICS = {"camera": "/colour", "depth": "/depth", "camera_info": "/camera_info"}
FRAME_BYTES = 400_000


def written(path, storage, mode=None):
    """Five seconds at 10 Hz. Each depth comes 0.2 s after its picture."""
    bag = Writer(path, version=9, storage_plugin=StoragePlugin[storage])
    if mode:
        bag.set_compression(CompressionMode[mode], CompressionFormat.ZSTD)
    store, blank = get_typestore(Stores.ROS2_HUMBLE), b"\0\1" + bytes(FRAME_BYTES)
    with bag:
        colour, depth, info = (
            bag.add_connection(topic, TYPES[part][0], typestore=store)
            for part, topic in TOPICS.items()
        )
        bag.write(info, 0, with_stamp(blank[:20], 0))
        for tenth in range(50):
            bag.write(colour, tenth * 10**8, with_stamp(blank, tenth / 10))
            bag.write(depth, (tenth + 2) * 10**8, with_stamp(blank, tenth / 10))
    return path


def recording(turns=(), inputs=(), **camera_topics):
    topics = {f"/{name.replace('__', '/')}": kind for name, kind in camera_topics.items()}
    return Recording(list(turns), list(inputs), False, [], [], "/bot", topics)


def turn(time, decided_by="vision", **said):
    return RecordedTurn(Utterance(text="", **said), time, Reply(decided_by=decided_by))


@pytest.mark.parametrize(
    ("storage", "mode"),
    [
        ("SQLITE3", None),
        ("SQLITE3", "FILE"),
        ("SQLITE3", "MESSAGE"),
        ("MCAP", None),
        ("MCAP", "STORAGE"),
    ],
)
def test_a_frame_each_interval_and_before_each_turn_comes_after_its_depth(tmp_path, storage, mode):
    bag = written(tmp_path / "bag", storage, mode)
    with open_footage(bag, recording([turn(0.75), turn(0.76)]), TOPICS, 2.0) as footage:
        fed = [[(topic, stamp_of(data)) for topic, data in one.read()] for one in footage.frames]
    assert fed == [
        [("/depth", stamp), ("/camera_info", 0), ("/colour", stamp)] for stamp in (0, 0.7, 2, 4)
    ]


@pytest.mark.parametrize("storage", ["SQLITE3", "MCAP"])
def test_frames_are_not_read_unless_they_are_fed_and_then_one_by_one(tmp_path, storage):
    bag = written(tmp_path / "bag", storage)
    read_bag(bag)  # so that nothing is imported below
    before = psutil.Process().io_counters().read_chars
    assert set(read_bag(bag).camera_topics) == set(TOPICS.values())
    assert psutil.Process().io_counters().read_chars - before < 10 * FRAME_BYTES  # of 100
    tracemalloc.start()
    try:
        with open_footage(bag, recording(), TOPICS, 0.01) as footage:
            assert sum(len(frame.read()) for frame in footage.frames) == 150
        assert tracemalloc.get_traced_memory()[1] < 10 * FRAME_BYTES
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("held", "given", "chosen"),
    [
        ({}, {}, {}),
        ({"front": COMPRESSED}, {}, {"camera": "/front"}),
        ({"boxes": BOXES}, {}, {"detections": "/boxes"}),
        ({"camera__image_raw": IMAGE, "rear": IMAGE}, {}, {"camera": "/camera/image_raw"}),
        ({"bot__eye": IMAGE, "eye": IMAGE}, {"camera": "eye"}, {"camera": "/bot/eye"}),
        ({"colour": IMAGE, "depth": IMAGE, "camera_info": INFO}, {"depth": "/depth"}, TOPICS),
    ],
)
def test_the_named_camera_is_taken_or_else_the_only_one(held, given, chosen):
    assert choose_topics(recording(**held), VisionSettings(**given)) == chosen


def test_two_cameras_need_a_choice():
    with pytest.raises(BadInput, match=r"/front, /rear\. Choose one with --camera"):
        choose_topics(recording(front=IMAGE, rear=IMAGE), VisionSettings())


@pytest.mark.parametrize("has_frames", [False, True])
def test_what_was_seen_is_fed_only_without_frames(has_frames):
    observed = [
        Entry(1, "observation", Observation(entity="a", type="cup", source=s)) for s in (SEEN, "")
    ]
    bag = recording([turn(2), turn(3, "parser")], observed)
    leave_out(bag, Footage(frames=[object()] * has_frames), has_vision=True)
    assert bag.inputs == observed[has_frames:]
    assert [one.left_out for one in bag.turns] == [not has_frames, False]


def test_a_picture_takes_its_follow_ups_with_it_but_no_command_and_no_other_user():
    shown = {"extras": {PICTURE: "a1"}}
    turns = [turn(1, **shown), turn(2, user="ana"), turn(3), turn(4, "parser", **shown), turn(5)]
    [warning] = leave_out(recording(turns), Footage(frames=[object()]), has_vision=True)
    assert [one.left_out for one in turns] == [True, False, True, False, False]
    assert warning.endswith("left out: 2.")
