"""The main function of every node's process."""

import importlib
import logging
import os
import signal
import sys
import threading
import traceback
from typing import Any

from ceaa_agent.model.errors import CeaaError
from ceaa_agent.ros.network import select_network
from ceaa_agent.ros.topology import EXIT_CANNOT_START, GATEWAY, SUPERVISED_VARIABLE

CLOSING_S = 4.0
SIGNAL_EVERY_S = 1.0


def main(name: str) -> int:
    # The cores belong to llama.cpp.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")
    os.environ.setdefault("RCUTILS_CONSOLE_OUTPUT_FORMAT", "[{severity}] [{name}]: {message}")
    logging.basicConfig(level=logging.WARNING, format=f"[%(levelname)s] [{name}]: %(message)s")
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop.set())
    if os.environ.get(SUPERVISED_VARIABLE):
        threading.Thread(target=_follow_runner, args=(stop,), daemon=True).start()
    try:
        select_network()
        if name == GATEWAY:  # by name, since the gateway stands above this package
            importlib.import_module("ceaa_agent.gateway.server").serve(stop)
            code = 0
        else:
            code = _run(name, stop)
    except CeaaError as error:
        logging.error("%s", error)
        code = EXIT_CANNOT_START
    except ImportError as error:
        logging.error("%s. Install the dependencies: pip install -r requirements.txt", error)
        code = EXIT_CANNOT_START
    sys.stderr.flush()
    os._exit(code)  # worker threads may still be waiting for nodes that have gone


def _follow_runner(stop: threading.Event) -> None:
    os.read(0, 1)
    stop.set()


def _run(name: str, stop: threading.Event) -> int:
    import rclpy
    from rclpy.executors import SingleThreadedExecutor
    from rclpy.signals import SignalHandlerOptions

    from ceaa_agent.ros.instance_lock import InstanceLock, namespace_in

    InstanceLock(namespace_in(sys.argv, name), name).take()
    module = importlib.import_module(f"ceaa_agent.ros.nodes.{name}")
    rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    node = getattr(module, name.title().replace("_", "") + "Node")()
    executor = SingleThreadedExecutor()
    executor.add_node(node)
    code = [0]

    def spin() -> None:
        try:
            if node.starts_itself:
                node.trigger_configure()
                if node.failure:
                    code[0] = EXIT_CANNOT_START
                    return
                node.trigger_activate()
            executor.spin()
        except Exception:
            if not stop.is_set():
                traceback.print_exc()
                code[0] = 1
        finally:
            stop.set()

    threading.Thread(target=spin, name="executor", daemon=True).start()
    while not stop.wait(SIGNAL_EVERY_S):  # a wait with no limit misses another thread's signal
        pass
    closing = threading.Thread(target=_close, args=(node, executor), daemon=True)
    closing.start()
    closing.join(CLOSING_S)
    return code[0]


def _close(node: Any, executor: Any) -> None:
    node.release()
    executor.shutdown(1.0)
    node.destroy_node()  # tells the peers at once, without waiting for the lease


if __name__ == "__main__":
    main(sys.argv[1])
