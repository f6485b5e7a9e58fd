"""The documents that the agent file names. The files are the record, so nothing is stored."""

import threading
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ceaa_agent.learning.cache import cached_vectors, digest
from ceaa_agent.memory.reading.passage_index import PassageIndex
from ceaa_agent.memory.writing.documents import entries_of, passages
from ceaa_agent.model.documents import check_knowledge, file_state, read_knowledge
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.language_model import Encoder


class Knowledge:
    def __init__(self, files: Sequence[Path], encoder: Encoder) -> None:
        check_knowledge(files)
        self._files, self._encoder = files, encoder
        self._indexes: dict[Path, PassageIndex] = {}
        self._read_at: dict[Path, object] = {}
        self._problems: dict[Path, str] = {}
        self._reading = threading.Lock()
        self.refresh()

    @property
    def indexes(self) -> list[PassageIndex]:
        return list(self._indexes.values())

    @property
    def problem(self) -> str:
        return " ".join(self._problems.values())

    def refresh(self) -> None:
        """Reads the files that changed. Of one that no longer reads, the last text stays."""
        if not self._reading.acquire(blocking=False):
            return
        try:
            for path in self._files:
                if (state := file_state(path)) != self._read_at.get(path):
                    self._read_at[path] = state
                    self._read(path)
        finally:
            self._reading.release()

    def _read(self, path: Path) -> None:
        try:
            found = list(passages(read_knowledge(path)))
        except BadInput as error:
            problem = f"{str(error).rstrip('.')}. Its earlier text is still used."
            self._problems = self._problems | {path: problem}
            return
        entries = entries_of(path.name, found, key=digest(self._files.index(path), path.name))
        texts = [entry.indexed_text for entry in entries]
        encoder = self._encoder
        vectors = cached_vectors(encoder.identity, texts, encoder.encode, lambda *_: None)
        for entry, vector in zip(entries, vectors, strict=True):
            entry.vector, entry.shared = vector.astype(np.float16).tobytes(), True
        self._indexes = self._indexes | {path: PassageIndex(entries)}
        self._problems = {other: text for other, text in self._problems.items() if other != path}
