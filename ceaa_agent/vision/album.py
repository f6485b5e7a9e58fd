"""The pictures that came with turns. They stay in memory for a while, each for its user alone."""

import hashlib
import threading
from dataclasses import dataclass

from PIL import Image

from ceaa_agent.model.clock import awake_s
from ceaa_agent.model.errors import BadInput
from ceaa_agent.vision.analysis import Analysis
from ceaa_agent.vision.pictures import read_picture

MAX_PICTURES, LASTS_S = 16, 600.0


@dataclass
class Held:
    picture: Image.Image
    until: float
    analysis: Analysis | None = None


class Album:
    def __init__(self) -> None:
        self._held: dict[tuple[str, str], Held] = {}
        self._lock = threading.Lock()

    def add(self, user: str, data: bytes) -> str:
        """The same file gets the same id, so a client that sends it again finds it analysed."""
        name, picture = hashlib.sha256(data).hexdigest()[:20], read_picture(data)
        with self._lock:
            held = self._held.pop((user, name), None) or Held(picture, 0.0)
            held.until, self._held[user, name] = awake_s() + LASTS_S, held
            if len(self._held) > MAX_PICTURES:
                del self._held[next(iter(self._held))]
        return name

    def get(self, user: str, name: str) -> Held:
        if (held := self._held.get((user, name))) is None:
            raise BadInput("I no longer have that picture. Please send it again.")
        return held

    def drop(self, user: str | None = None) -> None:
        """That user's, and all whose time is up."""
        with self._lock:
            now = awake_s()
            self._held = {k: v for k, v in self._held.items() if k[0] != user and v.until > now}
