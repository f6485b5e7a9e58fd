"""The `http` backend."""

import asyncio
import contextlib
import json
import threading
import time
from concurrent.futures import Future
from dataclasses import replace
from typing import Any

import httpx
from pydantic import TypeAdapter

from ceaa_agent.dispatch.backends import POLL_S, Call
from ceaa_agent.model.action import ActionRequest, ActionResult, Outcome
from ceaa_agent.model.agent import Backend
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.files import MEGABYTE, parse_json
from ceaa_agent.model.values import Attachment

MAX_RESPONSE_BYTES = MEGABYTE
MAX_REASON_CHARACTERS = 500
_REASON_KEYS = ("text", "reason", "message", "detail", "error")
_WORTH_A_RETRY = (408, 429)
_ATTACHMENTS = TypeAdapter(list[Attachment])


class HttpRunner:
    def __init__(self) -> None:
        self._tls = httpx.create_ssl_context()  # slow to make, so shared by all calls
        self._client()  # imports the transport now, and not within the first call's time limit

    def _client(self) -> httpx.AsyncClient:
        # No proxy and no redirect: a request goes where the agent file says, and nowhere else.
        return httpx.AsyncClient(trust_env=False, timeout=None, verify=self._tls)

    def run(self, call: Call) -> ActionResult:
        if not call.is_exclusive:
            return asyncio.run(self._supervise(call))
        # Hanging up would not stop the server, and would hide when it has finished.
        answer: Future[ActionResult] = Future()
        to_its_end = self._supervise(replace(call, cancel=threading.Event()))

        def see_through() -> None:
            try:
                answer.set_result(asyncio.run(to_its_end))
            except Exception as error:
                answer.set_exception(error)

        threading.Thread(target=see_through, daemon=True).start()
        call.has_ended = answer.done
        while not answer.done():
            if call.cancel.wait(POLL_S):
                return call.given_up()
        return answer.result()

    def abandon(self, request: ActionRequest, backend: Backend) -> None:
        """The connection closed with the process that made it."""

    async def _supervise(self, call: Call) -> ActionResult:
        deadline = time.monotonic() + call.backend.time_limit
        post = asyncio.create_task(self._post(call))
        while not call.cancel.is_set() and time.monotonic() < deadline:
            await asyncio.wait([post], timeout=POLL_S)
            if post.done():
                return post.result()
        post.cancel()
        return call.given_up() if call.cancel.is_set() else call.timed_out()

    async def _post(self, call: Call) -> ActionResult:
        request = call.request
        body = request.model_dump(include={"action_id", "turn_id", "user", "route", "text"})
        body["slots"] = request.values()
        if request.attachments:
            body["attachments"] = [item.model_dump() for item in request.attachments]
        client = self._client()
        try:
            async with client, client.stream("POST", call.backend.url, json=body) as response:
                data = b""
                async for part in response.aiter_bytes():
                    data += part
                    if len(data) > MAX_RESPONSE_BYTES:
                        raise BadInput("more than the limit of 1 MB")
                if not response.is_success:
                    return _failure(call, response, data.decode(errors="replace"))
                return _result(parse_json(data.decode(errors="replace")))
        except httpx.ConnectError:
            return call.ended(Outcome.UNAVAILABLE, "backend_unreachable")
        except httpx.HTTPError as error:
            return call.ended(Outcome.UNKNOWN, "backend_disconnected", cause=error)
        except (BadInput, ValueError) as error:
            return call.ended(Outcome.FAILED, "backend_garbled", cause=str(error).splitlines()[0])


def _failure(call: Call, response: httpx.Response, body: str) -> ActionResult:
    """A refusal is not tried again. A page of HTML is no reason."""
    reason = body if response.headers.get("content-type", "").startswith("text/plain") else ""
    with contextlib.suppress(BadInput):
        reason = _reason(parse_json(body))
    reason = " ".join(reason.split())[:MAX_REASON_CHARACTERS]
    if response.is_client_error and response.status_code not in _WORTH_A_RETRY:
        status, key = Outcome.REFUSED, "backend_refused_because" if reason else "backend_refused"
    else:
        status, key = Outcome.FAILED, "backend_failed_because" if reason else "backend_failed"
    return call.ended(status, key, code=response.status_code, reason=reason)


def _reason(answer: Any) -> str:
    if not isinstance(answer, dict):
        return answer if isinstance(answer, str) else ""
    return next(filter(None, (_reason(answer.get(key)) for key in _REASON_KEYS)), "")


def _result(answer: Any) -> ActionResult:
    if not isinstance(answer, dict) or not isinstance(answer.get("text", ""), str):
        raise BadInput("not a JSON object with a text")
    has_failed = answer.get("success") is False
    text = _reason(answer) if has_failed else answer.get("text", "")
    attachments = _ATTACHMENTS.validate_python(answer.get("attachments", []))
    values = {
        key: value if isinstance(value, str) else json.dumps(value)
        for key, value in answer.items()
        if key not in ("text", "attachments")
    }
    status = Outcome.FAILED if has_failed else Outcome.SUCCEEDED
    return ActionResult(status=status, text=text, values=values, attachments=attachments)
