"""LangMem as the queues use it: loaded when it is first needed, and never stuck on one text."""

import contextlib
import logging
from collections.abc import Hashable, Iterator
from typing import Any

from ceaa_agent.model.errors import Busy, StorageError, Unavailable
from ceaa_agent.model.language_model import LanguageModel

log = logging.getLogger(__name__)


class LangMemJob:
    def __init__(self, name: str, model: LanguageModel | None) -> None:
        """`name` is that of a job in langmem_bridge. Without a model, it extracts nothing."""
        self._name, self._model = name, model
        self._extractor: Any = None
        self._failed: set[Hashable] = set()

    @contextlib.contextmanager
    def tried_twice(self, item: Hashable) -> Iterator[None]:
        """A first fault leaves the item queued, since a graph that stops can raise anything."""
        try:
            yield
        except (Unavailable, Busy, StorageError):
            raise
        except Exception as error:  # its text is left out: it could quote the user
            if item not in self._failed:
                self._failed.add(item)
                raise Unavailable("Extraction failed, and will be tried again.") from None
            log.warning("Extraction failed twice, and one text is passed over: %s", type(error))
        self._failed.discard(item)

    def extract(self, text: str) -> list[Any]:
        if self._model is None:
            return []
        self._model.identity()  # spares the import while there is no model
        if self._extractor is None:
            from ceaa_agent.memory.writing import langmem_bridge

            job = getattr(langmem_bridge, self._name)
            self._extractor = langmem_bridge.Extractor(job, self._model, background=True)
        return list(self._extractor.extract(text))
