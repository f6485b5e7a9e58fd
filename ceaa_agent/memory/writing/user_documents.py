"""Stores a user's document as passages, and finds them again by its name."""

import uuid

import sqlalchemy as sa

from ceaa_agent.language.secrets import find_secrets
from ceaa_agent.memory.forgetting.erasing import Eraser
from ceaa_agent.memory.storage.schema import IS_OF_A_DOCUMENT
from ceaa_agent.memory.storage.schema import memories as table
from ceaa_agent.memory.storage.store import Entry, Store
from ceaa_agent.memory.storage.vault import Vault
from ceaa_agent.memory.writing.documents import entries_of, follows, passages
from ceaa_agent.model.documents import check_size
from ceaa_agent.model.errors import BadInput


def _of_document(user: str, name: str) -> list[sa.ColumnElement[bool]]:
    return [table.c.user == user, table.c.name == name, IS_OF_A_DOCUMENT]


class UserDocuments:
    def __init__(self, store: Store, eraser: Eraser, vault: Vault) -> None:
        self._store, self._eraser, self._vault = store, eraser, vault

    def passages(self, user: str, name: str) -> list[Entry]:
        """In the document's order."""
        return self._store.select(*_of_document(user, name), table.c.current)[::-1] if name else []

    def add(self, user: str, name: str, text: str, now: float) -> int:
        """It replaces a document of that name, and is shared if the whole of that one was."""
        check_size("The document", text)
        entries = entries_of(name, list(passages(text)), key=uuid.uuid4().hex, user=user)
        if not entries or not name.strip():
            raise BadInput("A document needs a name and some text.")
        secrets = list(map(_secrets_in, entries, [None, *entries]))
        with self._store.database.write():
            earlier = [entry for entry in self.passages(user, name) if not entry.sealed]
            self._eraser.erase_where(*_of_document(user, name))
            shared = bool(earlier) and all(entry.shared for entry in earlier)
            roles = {entry.role for entry in earlier}
            shared &= len(roles) == 1
            shareable = bool(earlier) and all(entry.shareable for entry in earlier)
            for entry, values in zip(entries, secrets, strict=True):
                entry.stamp = now
                if not values:
                    entry.shared, entry.shareable = shared, shareable
                    entry.role = earlier[0].role if shared else ""
                self._store.add(self._vault.protect(entry, values))
        return len(entries)


def _secrets_in(entry: Entry, before: Entry | None) -> list[str]:
    """What names a secret may stand in the sentence before it."""
    found = find_secrets(entry.text)
    if before and follows(before, entry):
        found += find_secrets(f"{before.text} {entry.text}")
    return [value for value in dict.fromkeys(found) if value in entry.text]
