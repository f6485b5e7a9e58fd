"""Where the parser's own weights lie."""

import hashlib
from functools import cache
from pathlib import Path

from ceaa_agent.model.paths import config_dir

UPDATE_FILE, CUES_FILE = "parser.safetensors", "cues.safetensors"


def shipped_folder() -> Path:
    return config_dir() / "parser"


@cache
def weights_digest() -> str:
    content = b"".join((shipped_folder() / name).read_bytes() for name in (UPDATE_FILE, CUES_FILE))
    return hashlib.sha256(content).hexdigest()
