"""The gateway's connection to the graph."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from starlette.requests import Request

from ceaa_agent.gateway.events import Events
from ceaa_agent.gateway.live import Live
from ceaa_agent.gateway.turns import STOPPING, Turns, Updates
from ceaa_agent.model.errors import Unavailable
from ceaa_agent.model.settings import GatewaySettings
from ceaa_agent.model.turn import Utterance
from ceaa_agent.ros import wiring
from ceaa_agent.ros.client import Client
from ceaa_agent.ros.health import NOT_RUNNING

READY_WITHIN_S = 10.0


class Link:
    def __init__(
        self, client: Client, loop: asyncio.AbstractEventLoop, settings: GatewaySettings
    ) -> None:
        self.client, self.live = client, Live()
        self.turns = Turns(client, self.live)
        self.events = events = Events(max_streams=settings.max_event_streams)
        self._ready = asyncio.Event()
        self._closing = False
        handlers: list[tuple[wiring.Topic[Any], Callable[[Any], None]]] = [
            (wiring.BEHAVIOUR, events.behaviour),
            (wiring.REPLY, events.reply),
            (wiring.ACTION_REQUEST, events.action_request),
            (wiring.ACTION_CANCEL, events.action_cancel),
            (wiring.ACTION_OUTCOME, events.action_outcome),
            (wiring.PERCEPT, self.live.heard),
            (wiring.REPLY_CHUNK, self.live.chunk),
            (wiring.REPLY, self.live.replied),
            (wiring.BEHAVIOUR, self.live.behaved),
            (wiring.ERASED, self.live.erased),
        ]
        on_loop: Callable[..., object] = loop.call_soon_threadsafe
        for topic, handle in handlers:
            client.listen(topic, partial(on_loop, handle))
        client.advertise(wiring.ACTION_RESULT)
        client.health()  # starts to follow the diagnostics
        threading.Thread(target=self._await_agent, args=(loop,), daemon=True).start()

    def _await_agent(self, loop: asyncio.AbstractEventLoop) -> None:
        """The client's first turn would otherwise do this waiting on the event loop."""
        while True:
            with suppress(Unavailable):
                self.client.wait_until_ready()
                loop.call_soon_threadsafe(self._ready.set)
                return

    async def begin(self, utterance: Utterance, request: Request) -> Updates:
        """Starts a turn that lasts no longer than the request."""
        await self._require_agent()
        updates: Updates = request.state.held.enter_context(self.turns.follow(utterance))
        return updates

    async def detach(self, utterance: Utterance) -> None:
        """Starts a turn that nobody waits for. So that it cannot run later, it is heard now."""
        await self._require_agent()
        self.require("perception", "action_dispatch")
        self.turns.detach(utterance)

    def require(self, *nodes: str) -> None:
        """For what is published, and would be lost in silence."""
        health = self.client.health()
        for name in nodes:
            peer = self.client.peers[name]
            if health[name].message == NOT_RUNNING or not (peer.presence.active and peer.present):
                raise Unavailable(f"The {name} node is not running, so nothing was sent.")

    async def _require_agent(self) -> None:
        if not self._ready.is_set():
            with suppress(asyncio.TimeoutError):
                await asyncio.wait_for(self._ready.wait(), READY_WITHIN_S)
        if self._closing:
            raise Unavailable(STOPPING)
        if not self._ready.is_set():
            late = ", ".join(self.client.unready())
            raise Unavailable(f"The agent is not ready yet (waiting for {late}).")

    async def close(self) -> None:
        """Gives every open turn and stream its proper end."""
        self._closing = True
        self._ready.set()
        self.events.end_all()
        await self.turns.end_all()


def link_of(request: Request) -> Link:
    link: Link = request.app.state.link
    return link
