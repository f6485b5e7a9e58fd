import subprocess
import sys
import uuid

import pytest

from ceaa_agent.model.errors import BadInput
from ceaa_agent.ros.instance_lock import InstanceLock, namespace_in

NODE = (
    "import sys; from ceaa_agent.ros.instance_lock import InstanceLock; "
    "print('asking', flush=True); "
    "InstanceLock(sys.argv[1], 'memory').take(); print('locked', flush=True); sys.stdin.read()"
)
LAUNCHER = "import subprocess, sys; sys.exit(subprocess.call(sys.argv[1:]))"


def start(namespace, *, own_launcher=False):
    command = [sys.executable, "-c", NODE, namespace]
    if own_launcher:
        command = [sys.executable, "-c", LAUNCHER, *command]
    pipe = subprocess.PIPE
    node = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, text=True)
    assert node.stdout.readline() == "asking\n"
    return node


def test_a_lock_is_held_until_its_holder_dies():
    namespace = uuid.uuid4().hex
    with start(namespace) as holder:
        assert holder.stdout.readline() == "locked\n"
        with pytest.raises(BadInput, match=f"memory node is process {holder.pid}"):
            InstanceLock(f"/{namespace}/", "memory").check_free()
        holder.kill()
    with start(namespace) as respawned:
        assert respawned.stdout.readline() == "locked\n"


def test_a_respawn_waits_for_a_later_launch_that_slipped_in():
    namespace = uuid.uuid4().hex
    with start(namespace, own_launcher=True) as intruder:
        assert intruder.stdout.readline() == "locked\n"
        with start(namespace) as respawned:
            with start(namespace, own_launcher=True) as still_later:
                assert "already runs" in still_later.communicate(timeout=60)[1]
            intruder.stdin.close()
            assert respawned.stdout.readline() == "locked\n"


@pytest.mark.parametrize(
    ("rules", "namespace"),
    [([], "/"), (["slm:__ns:=/a", "memory:__ns:=/b", "__ns:=/c"], "/b"), (["__ns:=/c"], "/c")],
)
def test_the_namespace_is_read_as_rcl_reads_it(rules, namespace):
    assert namespace_in(["memory", "--ros-args", *rules], "memory") == namespace
