"""Pictures that come inline with a turn. The gateway never fetches one from an address."""

import base64
import binascii

from starlette.concurrency import run_in_threadpool

from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.sight import MAX_PICTURE_BYTES
from ceaa_agent.model.turn import Utterance
from ceaa_agent.ros.client import Client
from ceaa_agent.ros.topology import VISION

ROOM_IN_A_BODY = MAX_PICTURE_BYTES * 4 // 3  # in base64
_INLINE = "data:"


def has_vision(client: Client) -> bool:
    """Also while its node restarts."""
    return bool(client.peers[VISION].presence.instance)


def takes_a_picture(path: str) -> bool:
    return path == "/v1/turns" or path.endswith("/chat/completions")


async def show(client: Client, said: Utterance, url: str) -> None:
    """Makes the turn one about the picture in that data URL."""
    head, _, data = url.partition(",")
    if not (head.startswith(_INLINE) and head.endswith(";base64")):
        raise BadInput("The picture must be inline, as data:image/jpeg;base64,...")
    try:
        content = base64.b64decode(data)
    except (binascii.Error, ValueError) as error:
        raise BadInput(f"The picture is not valid base64: {error}.") from error
    said.extras |= await run_in_threadpool(client.show, content, user=said.user)


async def show_inline_attachment(client: Client, said: Utterance) -> None:
    """Without vision, and by any other address, a picture stays an attachment for the backend."""
    inline = [one for one in said.attachments if one.uri.startswith(_INLINE)]
    if inline and has_vision(client):
        if len(inline) > 1:
            raise BadInput("A turn can be about one picture, and this one has several.")
        said.attachments.remove(inline[0])
        await show(client, said, inline[0].uri)
