import signal
import subprocess
import sys

OPENING = "import time; from ceaa_agent.ros.watchdog import Watchdog; dog = Watchdog('n', 0.1)\n"


def run(program):
    return subprocess.run(
        [sys.executable, "-c", OPENING + program], capture_output=True, text=True, timeout=60
    )


def test_loading_may_take_any_time_but_silence_after_it_may_not():
    done = run("with dog.loading(): time.sleep(2); print('loaded', flush=True)\ntime.sleep(50)")
    assert (done.returncode, done.stdout) == (-signal.SIGKILL, "loaded\n")
    assert "stuck" in done.stderr


def test_a_node_that_is_stopped_while_it_loads_is_killed():
    done = run("import signal; signal.raise_signal(signal.SIGSTOP)")
    assert (done.returncode, "stopped" in done.stderr) == (-signal.SIGKILL, True)
