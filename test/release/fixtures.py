"""What each release wrote and read back. write.py made these files; never edit them."""

import json
import shutil
from pathlib import Path

FOLDER = Path(__file__).parent
SECRET = "plum7harbour"


class Release:
    def __init__(self, commit):
        self.folder = FOLDER / commit
        contents = json.loads((self.folder / "contents.json").read_text("utf-8"))
        self.agents, self.users, self.then = (contents[k] for k in ("agents", "users", "written"))

    def __repr__(self):
        return self.folder.name

    def copy(self, name, target):
        return Path(shutil.copytree(self.folder / name, target / name))

    def assert_memories_kept(self, manage, user):
        """`manage` is called like `Client.memory`."""
        versions = {}
        for memory in self.users[user]["memories"]:
            versions.setdefault(memory["id"], []).append(memory)
        for key, before in versions.items():
            assert_kept(before, manage("history", user=user, memory_id=key).memories, key)
            listed = manage("list", user=user, name=before[-1].get("type", "semantic")).memories
            assert key in [memory.id for memory in listed]


FIRST, LATEST = RELEASES = [Release("a8d2be4"), Release("ee2f109")]


def promised(part):
    return set((FOLDER / f"promises/{part}.txt").read_text("utf-8").splitlines())


def assert_kept(before, now, where=""):
    """`now` holds all that `before` did. Its mappings may have gained keys."""
    if hasattr(now, "model_dump"):
        now = now.model_dump(mode="json")
    if isinstance(before, dict):
        for key, value in before.items():
            assert key in now, f"{where}.{key} is gone"
            assert_kept(value, now[key], f"{where}.{key}")
    elif isinstance(before, list):
        assert len(now) == len(before), f"{where} has {len(now)} items, not {len(before)}"
        for index, (old, new) in enumerate(zip(before, now, strict=True)):
            assert_kept(old, new, f"{where}.{index}")
    elif isinstance(before, float):  # a message holds a time to the microsecond
        assert abs(now - before) < 1e-5, f"{where} is {now}, not {before}"
    else:
        assert now == before, f"{where} is {now!r}, not {before!r}"
