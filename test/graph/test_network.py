"""Graphs in network namespaces of their own, which reach nothing but each other."""

import contextlib
import json
import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
import uuid

import pytest
import scenes
from harness import AGENTS, CEAA, MODEL, ROOT, TestGraph, ceaa, until
from speech import wav


def can_make_namespaces():
    name = f"ceaa{uuid.uuid4().hex[:6]}"
    if (
        not shutil.which("ip")
        or subprocess.run(["ip", "netns", "add", name], capture_output=True).returncode
    ):
        return False
    subprocess.run(["ip", "netns", "delete", name], check=True)
    return True


pytestmark = pytest.mark.skipif(not can_make_namespaces(), reason="needs root and iproute2")


def ip(*arguments):
    subprocess.run(["ip", *arguments], check=True)


@pytest.fixture
def hosts():
    """Two hosts on one link, each with the other as its only route."""
    names = [f"ceaa{uuid.uuid4().hex[:6]}" for _ in range(2)]
    for name in names:
        ip("netns", "add", name)
    ip(
        "link",
        "add",
        "wire",
        "netns",
        names[0],
        "type",
        "veth",
        "peer",
        "name",
        "wire",
        "netns",
        names[1],
    )
    for number, name in enumerate(names, 1):
        ip("-n", name, "address", "add", f"192.0.2.{number}/24", "dev", "wire")
        ip("-n", name, "link", "set", "lo", "up")
        ip("-n", name, "link", "set", "wire", "up")
        ip("-n", name, "route", "add", "default", "dev", "wire")
    yield names
    for name in names:
        ip("netns", "delete", name)


@contextlib.contextmanager
def running(host, *arguments, before=(), env=None, program=CEAA):
    command = ["ip", "netns", "exec", host, *map(str, [*before, *program, *arguments])]
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, text=True, env=env, start_new_session=True
    ) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def ask(chat, text):
    print(json.dumps({"text": text}), file=chat.stdin, flush=True)
    return json.loads(chat.stdout.readline())


def test_slm_on_another_host_with_the_link_cut_and_restored(hosts, tmp_path):
    graph, lan = TestGraph(tmp_path), ["--network", "lan"]
    rest = "perception,think_router,memory,action_dispatch"
    with (
        running(hosts[0], "up", *graph.flags(), *lan, "--nodes", rest) as body,
        running(hosts[1], "up", *graph.flags(), *lan, "--nodes", "slm") as brain,
    ):
        assert (body.stdout.readline(), brain.stdout.readline()) == ("ready\n", "ready\n")
        with running(hosts[0], "chat", "--json", "--namespace", graph.namespace, *lan) as chat:
            assert ask(chat, "Hello there!")["status"] == "ok"
            ip("-n", hosts[1], "link", "set", "wire", "down")
            assert ask(chat, "Hello there!")["status"] == "unavailable"
            assert ask(chat, "My locker is number 41.")["status"] == "ok"
            ip("-n", hosts[1], "link", "set", "wire", "up")
            ip("-n", hosts[1], "route", "replace", "default", "dev", "wire")
            until(lambda: ask(chat, "Hello there!")["status"] == "ok", 60)


@pytest.mark.skipif(os.environ.get("ROS_DISTRO") == "humble", reason="see docs/deployment.md")
def test_a_robot_with_the_defaults_of_ros_is_seen_on_this_host_and_not_on_another(hosts, tmp_path):
    graph = TestGraph(tmp_path, agent="service_robot")
    ours = ("FASTRTPS_DEFAULT_PROFILES_FILE", "ROS_AUTOMATIC_DISCOVERY_RANGE", "ROS_LOCALHOST_ONLY")
    stock = {name: value for name, value in os.environ.items() if name not in ours}
    subnet = stock | {"ROS_AUTOMATIC_DISCOVERY_RANGE": "SUBNET"}
    namespace = ["--namespace", graph.namespace]

    def robot(host, env):
        program = [sys.executable, ROOT / "examples/simulated_robot.py"]
        return running(host, *namespace, program=program, env=env)

    def sees_the_base(*flags):
        with running(hosts[0], "doctor", "--json", *namespace, *described, *flags) as doctor:
            return "robot/drive_to" not in json.loads(doctor.stdout.readline())["peers"]["text"]

    described = ["--agent", "service_robot", "--model", MODEL, "--data-dir", tmp_path / "unused"]
    with robot(hosts[1], subnet):
        until(lambda: sees_the_base("--network", "lan"), 90)
        assert not sees_the_base()
    with running(hosts[0], "up", *graph.flags()) as up:
        assert up.stdout.readline() == "ready\n"
        with running(hosts[0], "chat", "--json", *namespace) as chat:
            for env, place in ((subnet, "kitchen"), (stock, "reception")):
                with robot(hosts[0], env):
                    until(sees_the_base, 90)
                    assert ask(chat, f"Go to the {place}.")["text"] == f"I have arrived: {place}."


@pytest.fixture
def island():
    """A host with loopback alone."""
    name = f"ceaa{uuid.uuid4().hex[:6]}"
    ip("netns", "add", name)
    ip("-n", name, "link", "set", "lo", "up")
    yield name
    ip("netns", "delete", name)


@pytest.mark.skipif(not shutil.which("strace"), reason="needs strace")
def test_by_default_no_process_and_no_command_reaches_for_the_network(island, tmp_path):
    said, calls, bag = tmp_path / "said.wav", tmp_path / "calls", tmp_path / "bag"
    said.write_bytes(wav("The ladder is in the shed."))
    (table := tmp_path / "table.csv").write_text(
        "user_message,expected_route\nhonk,horn\nbeep,horn\nsit,rest\n"
    )
    parameters = {
        "memory": {"extraction": True},
        "voice": {"microphone": "none", "speaker": "none"},
        "vision": {"vlm": "smolvlm-256m"},
    }
    (picture := tmp_path / "sign.jpg").write_bytes(scenes.encoded(scenes.signs(320)))
    agent = AGENTS / "porter.yaml"
    graph = TestGraph(tmp_path, parameters, agent=agent, voice=True, vision=True, gateway_port=8765)
    # The product itself must turn off what its libraries would send.
    env = {name: value for name, value in os.environ.items() if "TELEMETRY" not in name}
    env |= {"LANGSMITH_TRACING": "true", "LANGSMITH_API_KEY": "unused"}
    env |= {"LANGSMITH_ENDPOINT": "http://192.0.2.2:1984", "LANGCHAIN_TRACING_V2": "true"}
    strace = ["strace", "-f", "--seccomp-bpf", "-qq", "-s0", "-A", "-o", calls]
    strace += ["-e", "trace=connect,sendto,sendmsg,sendmmsg,bind"]
    of_graph = ["--namespace", graph.namespace]
    models = ["--model", MODEL, "--agent", agent]
    ran = {"up", "record"}

    def run(*arguments, stdin=""):
        command = ["ip", "netns", "exec", island, *map(str, [*strace, *CEAA, *arguments])]
        done = subprocess.run(command, input=stdin, capture_output=True, text=True, env=env)
        assert done.returncode == 0 or arguments[0] in ("doctor", "replay"), done.stderr
        ran.add(arguments[0])
        return done.stdout

    def queued():
        with contextlib.closing(sqlite3.connect(graph.data_dir / "memory.sqlite3")) as database:
            return database.execute("SELECT count(*) FROM extraction_queue").fetchone()[0]

    senses = ["--voice", "--vision", "--params-file", graph.options["params_file"]]
    ceaa("setup", *models, *senses)  # the one command that may download
    run("setup", *models, *senses)
    with running(island, "up", *graph.flags(), before=strace, env=env) as up:
        assert up.stdout.readline() == "ready\n"
        with running(island, "record", bag, *of_graph, before=strace, env=env):
            until(bag.exists, 90)
            assert "shed" in run(
                "chat", "--json", *of_graph, stdin=json.dumps({"audio": str(said)})
            )
            run("chat", "Hello there!", *of_graph)
        for command in ("route honk", "understand honk", "observe", "trace", "memory list"):
            run(*command.split(), *of_graph)
        run("examples", "list", *of_graph)
        run("observe", "--json", *of_graph, stdin=json.dumps({"image": str(picture)}))
        assert "stop sign" in run("sightings", *of_graph)
        assert (
            "red" in run("chat", "--image", picture, "What colour is the sign?", *of_graph).lower()
        )
        run("doctor", *models, *of_graph, "--voice", "--data-dir", graph.data_dir)
        until(lambda: not queued(), 120)
    run("agent", "check", agent)
    run("memory", "search", "ladder", "--data-dir", graph.data_dir)
    assert "Turns: 2" in run("replay", bag, *models, "--params-file", graph.options["params_file"])
    run("eval", "routing", table, *models)
    assert ran == set(re.findall(r"(?m)^  (\w+)  ", ceaa("--help").stdout))

    traced = calls.read_text()
    addresses = re.findall(r'inet_addr\("([^"]+)"\)|AF_INET6, "([^"]+)"', traced)
    assert {"".join(pair) for pair in addresses} - {"::1"} == {"127.0.0.1"}
    assert "htons(53)" not in traced  # a resolver may be on loopback
