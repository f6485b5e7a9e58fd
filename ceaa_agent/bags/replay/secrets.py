"""Gathers the secrets that a replay's output must not show, since it gets passed on."""

import contextlib
import re
import sqlite3
from collections.abc import Collection
from pathlib import Path
from typing import Any

from ceaa_agent.language.secrets import find_secrets
from ceaa_agent.memory.reading.wording import retold
from ceaa_agent.memory.storage.vault import unseal
from ceaa_agent.model.data_directory import KEY, MEMORY
from ceaa_agent.model.errors import StorageError
from ceaa_agent.model.masking import MASK, mask
from ceaa_agent.model.turn import Kind, Reply

STAND_IN = "830571"  # is said in place of a secret that the bag has masked


def secrets_in_vault(folder: Path) -> list[str]:
    """Of a data directory that nothing has open. The replay's graph reports one that is damaged."""
    if not (folder / MEMORY).is_file():
        return []
    values: list[str] = []
    with (
        contextlib.suppress(sqlite3.Error),
        contextlib.closing(sqlite3.connect(folder / MEMORY)) as sql,
    ):
        for (sealed,) in sql.execute("SELECT sealed FROM memories WHERE sealed IS NOT NULL"):
            with contextlib.suppress(StorageError):
                values += unseal(folder / KEY, sealed).values
    return values


def secrets_in_reply(reply: Reply) -> list[str]:
    """A secret told before the recording began stands where the cited memory has its mask."""
    found = find_secrets(reply.text)
    for memory in reply.evidence if reply.kind is Kind.RECALL else ():
        if MASK in memory.text:
            # If the two cannot be aligned, any part of the reply may be the secret.
            found += _in_place_of_masks(memory.text, reply.text) or [reply.text]
    return found


def _in_place_of_masks(masked_text: str, said: str) -> list[str]:
    for wording in (retold(masked_text), masked_text):
        pattern = "(.+?)".join(map(re.escape, wording.split(MASK)))
        # No space follows a Chinese sentence.
        if match := re.search(rf"{pattern}(?:(?!\S)|(?<=[。！？]))", said, re.IGNORECASE):
            return list(match.groups())
    return []


def hidden(value: Any, secrets: Collection[str]) -> Any:
    """A field's value, masked. A slot may hold a PIN as a number."""
    if isinstance(value, dict):
        return {name: hidden(item, secrets) for name, item in value.items()}
    if isinstance(value, str):
        return mask(value, secrets)
    if isinstance(value, int | float) and not isinstance(value, bool):
        numbers = {float(secret) for secret in secrets if secret.isdecimal()}
        return MASK if value in numbers else value
    return value
