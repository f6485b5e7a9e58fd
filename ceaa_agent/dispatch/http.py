"""The `http` backend."""

import asyncio
import json
import time
from typing import Any

import httpx
from pydantic import TypeAdapter

from ceaa_agent.dispatch.backends import POLL_S, Call
from ceaa_agent.model.action import ActionRequest, ActionResult, Outcome
from ceaa_agent.model.agent import Backend
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.values import Attachment
from ceaa_agent.text.files import MEGABYTE, parse_json

MAX_RESPONSE_BYTES = MEGABYTE
_ATTACHMENTS = TypeAdapter(list[Attachment])


class HttpRunner:
    def __init__(self) -> None:
        self._tls = httpx.create_ssl_context()  # slow to make, so shared by all calls
        self._client()  # imports the transport now, and not within the first call's time limit

    def _client(self) -> httpx.AsyncClient:
        # No proxy and no redirect: a request goes where the agent file says, and nowhere else.
        return httpx.AsyncClient(trust_env=False, timeout=None, verify=self._tls)

    def run(self, call: Call) -> ActionResult:
        return asyncio.run(self._supervise(call))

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
                if not response.is_success:
                    raise BadInput(f"HTTP {response.status_code}")
                data = b""
                async for part in response.aiter_bytes():
                    data += part
                    if len(data) > MAX_RESPONSE_BYTES:
                        raise BadInput("more than the limit of 1 MB")
                return _result(parse_json(data.decode(errors="replace")))
        except httpx.ConnectError:
            return ActionResult(status=Outcome.UNAVAILABLE, text="The backend cannot be reached.")
        except httpx.HTTPError as error:
            return ActionResult(status=Outcome.UNKNOWN, text=f"The connection broke: {error}")
        except (BadInput, ValueError) as error:
            text = f"The backend's answer was wrong: {str(error).splitlines()[0]}."
            return ActionResult(status=Outcome.FAILED, text=text)


def _result(answer: Any) -> ActionResult:
    if not isinstance(answer, dict) or not isinstance(answer.get("text", ""), str):
        raise BadInput("not a JSON object with a text")
    text, attachments = answer.pop("text", ""), answer.pop("attachments", [])
    values = {k: v if isinstance(v, str) else json.dumps(v) for k, v in answer.items()}
    return ActionResult(
        text=text, values=values, attachments=_ATTACHMENTS.validate_python(attachments)
    )
