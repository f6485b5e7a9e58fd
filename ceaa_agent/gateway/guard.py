"""What every request passes before a route sees it."""

import asyncio
import logging
import traceback
from collections.abc import Callable
from contextlib import ExitStack

from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ceaa_agent.gateway.access import Access
from ceaa_agent.gateway.bodies import normal_json, read_body
from ceaa_agent.gateway.pictures import ROOM_IN_A_BODY, takes_a_picture
from ceaa_agent.gateway.rates import Rates
from ceaa_agent.gateway.refusals import Refusal, refuse
from ceaa_agent.gateway.turns import STOPPING
from ceaa_agent.model.errors import CeaaError, Unavailable
from ceaa_agent.model.settings import GatewaySettings
from ceaa_agent.model.speech import MAX_SOUND_BYTES

_POLICY = b"default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
_ALWAYS = [
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cache-control", b"no-store"),
]
_TAKE_SOUND = ("/v1/audio/transcriptions", "/v1/audio/turns")
log = logging.getLogger(__name__)


def _is_public(path: str) -> bool:
    """These hold no data, and a person needs the console to type a token into."""
    return path in ("/", "/openapi.json") or path.startswith("/console/")


class Guard:
    """Gives routes `state.caller`, and `state.held`, which is closed however the request ends."""

    def __init__(
        self,
        app: ASGIApp,
        access: Access,
        settings: GatewaySettings,
        has_vision: Callable[[], bool],
    ) -> None:
        self._has_vision = has_vision
        self._app, self._access, self._limit = app, access, settings.max_body_bytes
        self._rates = Rates(per_second=settings.requests_per_second, burst=settings.burst)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        begun = False

        async def send_marked(message: Message) -> None:
            nonlocal begun
            if message["type"] == "http.response.start":
                begun = True
                message["headers"] = [*message["headers"], *_ALWAYS]
            await send(message)

        try:
            await self._answer(scope, receive, send_marked)
        except asyncio.CancelledError:  # the server is stopping, and would send plain text
            if begun:
                raise
            error = Unavailable(f"{STOPPING} Whether the request was carried out is unknown.")
            await refuse(error, scope["path"])(scope, receive, send_marked)

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, is_sound = Request(scope, receive), scope["path"] in _TAKE_SOUND
        try:
            self._admit(request)
            if is_sound:
                body = await read_body(request, MAX_SOUND_BYTES)
            else:
                has_room = takes_a_picture(scope["path"]) and self._has_vision()
                limit = self._limit + (ROOM_IN_A_BODY if has_room else 0)
                body = normal_json(await read_body(request, limit))
        except ClientDisconnect:
            return
        except CeaaError as error:
            await refuse(error, scope["path"])(scope, receive, send)
            return
        if not is_sound:
            # Engines and `curl -d` label JSON in many ways. The Origin check keeps forms out.
            others = [pair for pair in scope["headers"] if pair[0] != b"content-type"]
            scope["headers"] = [*others, (b"content-type", b"application/json")]
        with ExitStack() as request.state.held:
            await self._run_while_connected(scope, body, receive, send)

    def _admit(self, request: Request) -> None:
        headers, public = request.headers, _is_public(request.scope["path"])
        origin = headers.get("origin")
        if origin is None and headers.get("sec-fetch-site") == "cross-site" and not public:
            origin = "null"  # another site's image or script tag names no origin
        reached_at = request.scope["server"][0]
        self._access.check_source(
            host=headers.get("host", ""), origin=origin, reached_at=reached_at
        )
        address = request.client.host if request.client else ""
        caller = self._access.identify(headers.get("authorization", ""), address)
        self._rates.spend(caller.key if caller else address)
        if caller is None and not public:
            problem = "Send a valid token as Authorization: Bearer TOKEN."
            raise Refusal(401, problem, {"WWW-Authenticate": "Bearer"})
        request.state.caller = caller

    async def _run_while_connected(
        self, scope: Scope, body: bytes, receive: Receive, send: Send
    ) -> None:
        replay: asyncio.Queue[Message] = asyncio.Queue()
        replay.put_nowait({"type": "http.request", "body": body})
        work = asyncio.ensure_future(self._app(scope, replay.get, send))
        gone = asyncio.ensure_future(receive())  # after the body, only a disconnect can come
        try:
            await asyncio.wait([work, gone], return_when=asyncio.FIRST_COMPLETED)
        finally:
            work.cancel()
            gone.cancel()
        if work.done() and (error := work.exception()):
            # The error's own text is left out: it could quote a secret.
            log.error("%s\n%s", type(error), "".join(traceback.format_tb(error.__traceback__)))
