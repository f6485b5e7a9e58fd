"""One namespace holds one agent."""

import os
import shutil
import subprocess
import sys

import pytest
from harness import HAS_LAUNCH, LAUNCHED, MODEL, ROOT, TestGraph, ceaa, until
from servers import TopicServer, heard

from ceaa_agent.model.presence import Presence
from ceaa_agent.ros import wiring
from ceaa_agent.ros.topology import CORE_NODES, EXIT_CANNOT_START

pytestmark = LAUNCHED
TEXTURE = "Create a seamless texture of mossy bricks."
REFUSAL = "An agent already runs in the namespace"


def start_node(name, namespace, folder, **environment):
    """As `ros2 run` and `ros2 launch` do."""
    program = f"import ceaa_agent.ros.run as run; run.main({name!r})"
    arguments = ["--ros-args", "-r", f"__ns:=/{namespace}", "-p", f"data_dir:={folder}"]
    return subprocess.Popen(
        [sys.executable, "-c", program, name, *arguments],
        env=os.environ | environment,
        stderr=subprocess.PIPE,
        text=True,
    )


def assert_refused(node):
    try:
        assert REFUSAL in node.communicate(timeout=90)[1]
        assert node.returncode == EXIT_CANNOT_START
    finally:
        node.kill()


@pytest.fixture
def unharmed(graph):
    with graph.new_client() as other:
        server, before = TopicServer(other), graph.processes()
        presences = [heard(other, wiring.presence_of(node)) for node in CORE_NODES]
        yield
        assert graph.talker()(TEXTURE).text == "Made it."
        assert len(server.requests) == 1
        assert [len({one.instance for one in heard}) for heard in presences] == [1] * 5
        assert graph.processes() == before


def test_a_second_ceaa_up_is_refused(graph, tmp_path, unharmed):
    arguments = ["--model", MODEL, "--namespace", f"/{graph.namespace}", "--data-dir", tmp_path]
    done = ceaa("up", *arguments, check=False)
    assert (done.returncode, done.stdout) == (2, "")
    assert REFUSAL in done.stderr


def test_each_node_refuses_by_itself(graph, tmp_path, unharmed):
    for name in CORE_NODES:
        assert_refused(start_node(name, graph.namespace, tmp_path))
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(not HAS_LAUNCH, reason="needs launch and launch_ros")
def test_a_second_launch_fails(graph, tmp_path, unharmed):
    program = (
        "import sys; from ros2launch.api import launch_a_launch_file as launch; "
        "sys.exit(launch(launch_file_path=sys.argv[1], launch_file_arguments=sys.argv[2:]))"
    )
    arguments = [f"model:={MODEL}", f"namespace:={graph.namespace}", f"data_dir:={tmp_path}"]
    command = [sys.executable, "-c", program, ROOT / "launch/edge.launch.py", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, cwd=tmp_path)
    assert done.returncode == 1
    assert REFUSAL in done.stdout + done.stderr


def test_the_nodes_may_be_split_over_launches_and_another_domain_is_apart(tmp_path):
    with TestGraph(tmp_path / "a", nodes="perception") as first:
        second = TestGraph(tmp_path / "b", nodes="action_dispatch", namespace=first.namespace)
        twin = TestGraph(tmp_path / "c", nodes="perception", namespace=first.namespace)
        elsewhere = str(int(os.environ.get("ROS_DOMAIN_ID") or 0) % 100 + 1)
        try:
            second.up()
            twin.up(env=os.environ | {"ROS_DOMAIN_ID": elsewhere})
        finally:
            assert (second.down(), twin.down()) == (0, 0)


def test_on_a_network_a_node_of_another_host_counts(graph, tmp_path):
    """A presence with no instance lock on this host is all that shows of a remote node."""
    loopback = shutil.copy(ROOT / "config/dds/local.xml", tmp_path)
    lan = {"CEAA_NETWORK": "lan", "FASTRTPS_DEFAULT_PROFILES_FILE": loopback}
    namespace = f"{graph.namespace}/remote"
    with graph.new_client() as remote:
        topic = wiring.presence_of("remote/perception")
        remote.advertise(topic)
        remote.publish(topic, Presence(instance="elsewhere"))
        assert_refused(start_node("perception", namespace, tmp_path, **lan))
        with start_node("action_dispatch", namespace, tmp_path, **lan) as alone:
            try:
                name = f"/{namespace}/action_dispatch/presence"
                until(lambda: remote.node.count_publishers(name), 60)
            finally:
                alone.terminate()
