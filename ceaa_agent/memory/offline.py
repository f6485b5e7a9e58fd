"""Opens a data directory that no graph is using."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from filelock import FileLock, Timeout

from ceaa_agent.memory.service import MemoryService
from ceaa_agent.memory.storage.store import Roles
from ceaa_agent.model.data_directory import MEMORY_LOCK
from ceaa_agent.model.errors import Unavailable
from ceaa_agent.model.language_model import Encoder, ProbeFrame
from ceaa_agent.model.settings import MemorySettings


class NoModel:
    def identity(self) -> NoReturn:
        raise Unavailable("No model is loaded.")

    def probe(self, frame: ProbeFrame, texts: Sequence[str]) -> NoReturn:
        self.identity()

    def generate(self, *_given: Any, **_options: Any) -> NoReturn:
        self.identity()

    prepare = probe_tokens = generate


def is_in_use(folder: Path) -> bool:
    path = folder / MEMORY_LOCK
    try:
        if path.exists():
            with FileLock(path, timeout=0):
                pass
    except Timeout:
        return True
    return False


def open_offline(
    folder: str,
    encoder: Encoder,
    forget_observations: Callable[[str], object] = lambda _user: None,
    roles: Roles | None = None,
) -> MemoryService:
    settings = MemorySettings(data_dir=folder, extraction=False)
    return MemoryService(
        settings,
        encoder=encoder,
        parse=NoModel().generate,  # managing memories reads no sentence
        cross_encoder=NoModel().identity,
        model=NoModel(),
        roles=roles,
        now=time.time,
        forget_observations=forget_observations,
    )
