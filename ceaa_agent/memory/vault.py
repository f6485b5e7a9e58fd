"""Seals secrets with a key that is kept outside the database."""

import os
from pathlib import Path

from cryptography.fernet import Fernet, InvalidToken
from pydantic import BaseModel

from ceaa_agent.memory.store import Entry
from ceaa_agent.model.errors import StorageError
from ceaa_agent.model.memory import MemoryType
from ceaa_agent.text.secrets import mask


class Secret(BaseModel):
    text: str
    words: str
    values: list[str]


class Vault:
    def __init__(self, key_file: Path) -> None:
        self._key_file = key_file

    def protect(self, entry: Entry, values: list[str]) -> Entry:
        """The entry with these values masked, and its clear text sealed."""
        if not values:
            return entry
        if not self._key_file.exists():
            self._make_key()
        secret = Secret(text=entry.text, words=entry.words, values=values)
        sealed = self._cipher().encrypt(secret.model_dump_json().encode())
        prose = {name: mask(getattr(entry, name), values) for name in ("text", "words", "context")}
        return entry.model_copy(update=prose | {"sealed": sealed, "type": MemoryType.VAULT})

    def unseal(self, sealed: bytes) -> Secret:
        try:
            return Secret.model_validate_json(self._cipher().decrypt(sealed))
        except InvalidToken as error:
            raise StorageError(
                f"{self._key_file} is not the key that sealed this secret."
            ) from error

    def _cipher(self) -> Fernet:
        try:
            return Fernet(self._key_file.read_bytes().strip())
        except (OSError, ValueError) as error:
            raise StorageError(f"Cannot read the vault's key {self._key_file}: {error}") from error

    def _make_key(self) -> None:
        partial = self._key_file.with_suffix(".part")
        try:
            self._key_file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            partial.touch(mode=0o600)
            with partial.open("wb") as file:
                file.write(Fernet.generate_key())
                file.flush()
                os.fsync(file.fileno())
            partial.replace(self._key_file)
        except OSError as error:
            raise StorageError(f"Cannot write the vault's key {self._key_file}: {error}") from error
