"""Seals secrets with a key that is kept outside the database."""

import os
from pathlib import Path

from cryptography.fernet import Fernet, InvalidToken
from filelock import FileLock
from pydantic import BaseModel

from ceaa_agent.memory.storage.schema import memories as table
from ceaa_agent.memory.storage.store import Entry, Store
from ceaa_agent.model.errors import StorageError
from ceaa_agent.model.masking import mask
from ceaa_agent.model.memory import MemoryType

KEY_WAIT_S = 30.0


class Secret(BaseModel):
    text: str
    words: str
    values: list[str]


def unseal(key_file: Path, sealed: bytes) -> Secret:
    try:
        return Secret.model_validate_json(_cipher(key_file).decrypt(sealed))
    except InvalidToken as error:
        raise StorageError(f"{key_file} is not the key that sealed this secret.") from error


def _cipher(key_file: Path) -> Fernet:
    try:
        return Fernet(key_file.read_bytes().strip())
    except (OSError, ValueError) as error:
        raise StorageError(f"Cannot read the vault's key {key_file}: {error}") from error


class Vault:
    def __init__(self, key_file: Path, store: Store) -> None:
        self._key_file, self._store = key_file, store

    def protect(self, entry: Entry, values: list[str]) -> Entry:
        """The entry with these values masked, and its clear text sealed."""
        if not values:
            return entry
        if not self._key_file.exists():
            self._make_key()
        secret = Secret(text=entry.text, words=entry.words, values=values)
        sealed = _cipher(self._key_file).encrypt(secret.model_dump_json().encode())
        prose = {name: mask(getattr(entry, name), values) for name in ("text", "words", "context")}
        return entry.model_copy(update=prose | {"sealed": sealed, "type": MemoryType.VAULT})

    def unseal(self, sealed: bytes) -> Secret:
        return unseal(self._key_file, sealed)

    def read(self, entry: Entry) -> Secret | None:
        """None if it is no secret or cannot be read. That is reported only when it is asked for."""
        try:
            return self.unseal(entry.sealed) if entry.sealed else None
        except StorageError:
            return None

    def sealed_for(self, user: str) -> list[Entry]:
        return self._store.select(table.c.user == user, table.c.type == MemoryType.VAULT.value)

    def values_in(self, entries: list[Entry]) -> list[str]:
        return [
            value for secret in filter(None, map(self.read, entries)) for value in secret.values
        ]

    def values_of(self, user: str) -> list[str]:
        return self.values_in(self.sealed_for(user))

    def _make_key(self) -> None:
        path = self._key_file
        # In this order: a row that another thread has just sealed comes with its key.
        if self._store.select(table.c.sealed.is_not(None), limit=1) and not path.exists():
            raise StorageError(
                f"The vault's key {path} is missing, so this secret was not stored. "
                "Put the key back, or forget the secrets that it sealed."
            )
        try:
            path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            # A lock on a file, since several agents may share one key.
            with FileLock(path.with_name(f"{path.name}.lock"), timeout=KEY_WAIT_S):
                if not path.exists():
                    _write_durably(path, Fernet.generate_key())
        except OSError as error:
            raise StorageError(f"Cannot write the vault's key {path}: {error}") from error


def _write_durably(path: Path, content: bytes) -> None:
    partial = path.with_suffix(".part")
    partial.touch(mode=0o600)
    with partial.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)
