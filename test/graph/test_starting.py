"""`ceaa up` and the commands that start graphs of their own."""

import ctypes
import json
import os
import pty
import re
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest
import yaml
from harness import AGENTS, CEAA, MODEL, ROOT, TestGraph, ceaa, free_port, until
from servers import TopicServer

from ceaa_agent.model.action import ActionResult
from ceaa_agent.model.errors import Unavailable
from ceaa_agent.model.paths import cache_dir
from ceaa_agent.ros.client import Client
from ceaa_agent.ros.graph import Graph
from ceaa_agent.ros.topology import GraphOptions
from ceaa_agent.slm.catalogue import model_path

TEXTURE = "Create a seamless texture of mossy bricks."


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_it_leaves_no_process_and_remembers_after_a_restart(tmp_path, how):
    with TestGraph(tmp_path) as graph:
        graph.client.say("My locker is number 41.")
        assert graph.down(how) == (-how if how == signal.SIGKILL else 0)
        until(lambda: not graph.processes())
        if how == signal.SIGTERM:
            graph.up(env=os.environ | {"HF_HUB_OFFLINE": "1"})
            assert "41" in graph.client.say("What is my locker number?").text


def test_stopping_gives_open_http_requests_a_json_answer(tmp_path):
    port = free_port()
    with TestGraph(tmp_path, gateway_port=port) as graph, ThreadPoolExecutor() as pool:
        server = TopicServer(graph.client)
        server.answers = [ActionResult(status="accepted")]

        def send(method, path, **body):
            url = f"http://127.0.0.1:{port}/v1/{path}"
            return pool.submit(httpx.request, method, url, json=body or None, timeout=90)

        whole = send("POST", "turns", text=TEXTURE, user="ada", request_id="one")
        streamed = send("POST", "turns", text=TEXTURE, user="ben", stream=True)
        until(lambda: len(server.requests) == 2, 60)
        gateway = graph.processes()["gateway"]
        with graph.stopped("memory"), graph.stopped("action_dispatch"):
            listing = send("GET", "memories")
            until(
                lambda: sum(one.status == "ESTABLISHED" for one in gateway.net_connections()) == 3
            )
            graph.process.send_signal(signal.SIGINT)
            reply, refusal = whole.result().json(), listing.result()
        assert (reply["status"], reply["request_id"]) == ("unavailable", "one")
        assert "stopping" in reply["text"]
        assert "event: reply" in streamed.result().text
        assert (refusal.status_code, refusal.json()["status"]) == (503, "unavailable")


def test_what_cannot_start_is_named(tmp_path):
    def complaint(*arguments):
        done = ceaa(
            "up",
            "--model",
            MODEL,
            "--namespace",
            "refused",
            "--data-dir",
            tmp_path,
            *arguments,
            check=False,
        )
        assert (done.returncode != 0, done.stdout) == (True, "")
        return done.stderr

    params = tmp_path / "params.yaml"
    params.write_text("/**/slm: {ros__parameters: {max_tokens: 0}}")
    assert re.search(r"params\.yaml.*max_tokens.*greater", complaint("--params-file", params))
    assert "nowhere.yaml" in complaint("--agent", "nowhere.yaml")
    assert "is not a file" in complaint("--model", "missing.gguf")
    params.write_text("/**/slm: {ros__parameters: {gpu: required, gpu_layers: 0}}")
    assert "no GPU to use" in complaint("--params-file", params)
    (tmp_path / "memory.sqlite3").write_bytes(b"scribble" * 1000)
    (tmp_path / "memory.sqlite3-wal").unlink(missing_ok=True)
    assert "damaged" in complaint()
    assert (tmp_path / "memory.sqlite3").read_bytes() == b"scribble" * 1000


def test_nodes_that_cannot_be_seen_are_not_waited_for(tmp_path, monkeypatch):
    class Deaf(Graph):
        def client(self):
            return Client("elsewhere")

    monkeypatch.setattr("ceaa_agent.ros.graph.FOUND_WITHIN_S", 2.0)
    options = GraphOptions(nodes="perception", namespace="unseen", data_dir=str(tmp_path))
    with (tmp_path / "log").open("w") as log, pytest.raises(Unavailable, match="rmw_zenohd"):
        Deaf(options, log=log).start()


def test_a_chat_in_a_terminal_opens_while_a_new_model_is_fitted(tmp_path):
    cache, model = tmp_path / "cache", tmp_path / "new.gguf"
    cache.mkdir()
    for name in ("encoders", "fitted"):
        (cache_dir() / name).mkdir(exist_ok=True)
        (cache / name).symlink_to(cache_dir() / name)
    model.write_bytes(model_path(MODEL).read_bytes() + b"\0")  # which makes it another model
    flags = TestGraph(tmp_path, model=model).flags()
    keyboard, terminal = pty.openpty()
    with subprocess.Popen(
        [*CEAA, "chat", "--up", *flags],
        stdin=terminal,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"CEAA_CACHE_DIR": str(cache)},
    ) as chat:

        def say(text):
            """All that is shown, up to the reply's last line."""
            os.write(keyboard, f"{text}\n".encode())
            shown = ""
            while " ms]" not in shown and (line := chat.stdout.readline()):
                shown += line
            return shown

        try:
            first = say("My locker is number 41.")
            assert "It is still learning" in first
            assert "[remember, by encoder" in first
            assert "[chat, by encoder" in say("Hello there!")
            assert "41" in say("Which locker is mine?")
            until(lambda: re.search(r"still learning .*, \d+ of \d+ examples", say("Hello!")))
        finally:
            os.write(keyboard, b"\x04")
            chat.communicate()
    os.close(keyboard)
    os.close(terminal)
    assert chat.returncode == 0


def test_without_slm_routes_and_writes_go_on_and_a_late_shared_slm_is_used(tmp_path):
    provider = TestGraph(tmp_path / "provider", {"slm": {"context_tokens": 512}}, nodes="slm")
    with TestGraph(tmp_path / "agent", slm_node=f"/{provider.namespace}/slm") as graph:
        say = graph.talker()
        TopicServer(graph.client)
        replies = [say(text) for text in (TEXTURE, "My locker is number 41.", "Hello there!")]
        assert [(r.status, r.decided_by) for r in replies] == [
            ("ok", "encoder"),
            ("ok", "encoder"),
            ("unavailable", "encoder"),
        ]
        with provider:
            until(lambda: graph.client.peers["think_router"].presence.detail, 120)
            assert graph.client.route(TEXTURE, method="slm").route == "texture_generation"
            too_long = say("Hello there, it is nice to meet you! " * 100)
            assert (too_long.kind, too_long.status) == ("chat", "ok")


def test_a_chinese_agent_with_the_multilingual_encoder_and_a_second_model(tmp_path):
    agent = AGENTS / "tearoom_zh.yaml"
    ceaa("setup", "--agent", agent, "--model", MODEL, "--no-fit")
    with TestGraph(tmp_path, agent=agent, routing_model=MODEL) as graph:
        asked = {
            "给我来一杯茉莉花茶": "order_tea",
            "放一首钢琴曲吧": "play_music",
            "我要打个车去酒店": "call_taxi",
            "你好呀": "",
        }
        assert {text: graph.client.route(text).route for text in asked} == asked
        assert "+" in graph.client.peers["slm"].presence.detail
        assert graph.client.say("我的雨衣放在柜子里。").text.startswith("好的，记下了。")
        assert "柜子" in graph.client.say("我的雨衣放在哪里？").text
        assert graph.client.say("stop").text == "已停止。"


def test_up_stops_on_a_signal_that_another_of_its_threads_takes(tmp_path):
    with TestGraph(tmp_path, nodes="perception") as graph:
        time.sleep(1)  # its main thread has then begun to wait
        pid, threads = graph.process.pid, psutil.Process(graph.process.pid).threads()
        other = max(one.id for one in threads if one.id != pid)
        assert ctypes.CDLL(None).tgkill(pid, other, signal.SIGTERM) == 0
        assert graph.process.wait(15) == 0


def test_eval_memory_and_tasks(tmp_path):
    pairs, scripts = tmp_path / "pairs.jsonl", tmp_path / "scripts.yaml"
    pair = {"write": "The ladder is in the shed.", "read": "Where is the ladder?"}
    pairs.write_text("\n".join(json.dumps(pair | {"must": [[word]]}) for word in ("shed", "attic")))
    found = json.loads(
        ceaa(
            "eval",
            "memory",
            pairs,
            "--json",
            "--model",
            MODEL,
            "--method",
            "paper",
            "--method",
            "managed",
            "--passes",
        ).stdout
    )
    _, mean_ms, pass_ms, passes = found["tables"][0]["rows"][1]
    assert (mean_ms, passes) == (found["latency"]["mean_ms"], pytest.approx(mean_ms / pass_ms))
    assert [run["method"] for run in found["memory"]] == ["paper", "managed"]
    assert (found["recall"], found["failures"][0]["cause"]) == (
        {"right": 1, "total": 2},
        "memory: not written",
    )

    turns = [
        {
            "say": "Go to the kitchen.",
            "actions": [{"route": "go_to", "slots": {"destination": "kitchen"}}],
        }
    ]
    scripts.write_text(
        yaml.dump({"agent": "service_robot", "scripts": [{"name": "go", "turns": turns}]})
    )
    arguments = [
        "--model",
        MODEL,
        "--repeats",
        2,
        "--configuration",
        "bare",
        "--configuration",
        "both",
    ]
    bare, both = json.loads(ceaa("eval", "tasks", scripts, "--json", *arguments).stdout)["tasks"]
    assert (bare["completion_by_repeat"], both["completion_by_repeat"]) == ([0, 0], [1, 1])
    assert bare["failures"][0]["trace"]["text"] == "Go to the kitchen."


def test_eval_speed(tmp_path):
    flags = ["--params-file", TestGraph(tmp_path).options["params_file"], "--model", MODEL]
    found = json.loads(ceaa("eval", "speed", "--json", "--rounds", 1, "--users", 4, *flags).stdout)
    turns, load = ({row[0]: row[1:] for row in table["rows"]} for table in found["tables"])
    assert set(turns) >= {"remember", "recall", "service", "chat", "chat, the bare library"}
    for kind in ("chat", "chat, the bare library"):
        _, first_ms, sentence_ms, final_ms, tokens_a_second, _ = turns[kind]
        assert (0 < first_ms <= sentence_ms <= final_ms, tokens_a_second > 0) == (True, True)
    assert {f"4 users {how} (4 answered), s" for how in ("at once", "one after another")} < {*load}


@pytest.mark.parametrize(
    ("script", "arguments"), [("soak", ["--turns", 60]), ("durability", ["--kills", 2])]
)
def test_short_versions_of_the_long_benchmarks(script, arguments):
    command = [sys.executable, ROOT / f"benchmarks/{script}.py", "--model", MODEL, *arguments]
    figures = json.loads(subprocess.check_output(list(map(str, command))))
    assert figures["checked"] > 0
    assert figures["lost"] == 0
