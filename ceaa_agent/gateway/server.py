"""The main function of the gateway's process."""

import asyncio
import logging
import socket
import threading

import uvicorn

from ceaa_agent.gateway.access import Access
from ceaa_agent.gateway.app import build_app
from ceaa_agent.gateway.link import Link
from ceaa_agent.model.errors import CeaaError, Unavailable
from ceaa_agent.ros.client import Client
from ceaa_agent.ros.gateway_node import GatewayNode
from ceaa_agent.ros.watchdog import BEAT_EVERY_S

FINISH_WITHIN_S = 1
log = logging.getLogger(__name__)
log.setLevel(logging.INFO)


def serve(stop: threading.Event) -> None:
    node = GatewayNode()
    settings = node.settings
    access = Access(settings)
    with listen(settings.host, settings.port) as listener, Client(node.namespace) as client:
        loop = asyncio.new_event_loop()
        link = Link(client, loop, settings)
        node.follow_agent_clock(lambda now: loop.call_soon_threadsafe(link.live.clock_read, now))
        config = uvicorn.Config(
            build_app(link, access, settings),
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,
            proxy_headers=False,  # or a caller could choose the address that it is counted by
            server_header=False,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=FINISH_WITHIN_S,
        )
        server = uvicorn.Server(config)

        def run() -> None:
            try:
                loop.run_until_complete(server.serve([listener]))
                if cut_short := asyncio.all_tasks(loop):  # they still have their refusals to send
                    loop.run_until_complete(asyncio.wait(cut_short, timeout=FINISH_WITHIN_S))
            finally:
                stop.set()

        async def close() -> None:
            await link.close()
            server.should_exit = True

        # A beat passes through the client's executor and the event loop, so it vouches for both.
        client.node.create_timer(
            BEAT_EVERY_S, lambda: loop.call_soon_threadsafe(node.watchdog.beat)
        )
        # Off the main thread, uvicorn leaves the signals to the caller.
        thread = threading.Thread(target=run, name="http", daemon=True)
        thread.start()
        address = _address(settings.host, settings.port)
        log.info("The console is at %s", address)
        node.run(
            stop,
            lambda: {
                "address": address,
                "open_turns": len(link.turns),
                "event_streams": len(link.events),
            },
        )
        if not thread.is_alive():
            raise CeaaError("The HTTP server stopped.")
        asyncio.run_coroutine_threadsafe(close(), loop)
        thread.join(FINISH_WITHIN_S + 3)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise Unavailable(f"The gateway cannot listen on {host} port {port}: {cause}.") from error
    # Connections inherit this. Without it, a reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _address(host: str, port: int) -> str:
    host = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
