"""Holds the reader, and refits it when the language model or the examples change."""

import contextlib
import copy
import logging
import threading
from collections.abc import Callable, Sequence

from ceaa_agent.learning.cache import Progress
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.errors import Unavailable
from ceaa_agent.model.language_model import Encoder, LanguageModel
from ceaa_agent.model.teaching import Correction, with_corrections
from ceaa_agent.nlu.distress import Distress
from ceaa_agent.nlu.engine import Engine
from ceaa_agent.nlu.parser import Parser
from ceaa_agent.think.commands.opposites import Opposites
from ceaa_agent.think.commands.reader import Reader

Taught = Sequence[Correction]
log = logging.getLogger(__name__)


class Learners:
    """Turns go on during a fit, with what was fitted before."""

    def __init__(
        self,
        agent: Agent,
        parser: Parser,
        encoder: Encoder,
        model: LanguageModel,
        taught: Callable[[], Taught] = list,
    ) -> None:
        self.agent = agent  # as its file has it; `refit` takes up a change of its examples
        self.parser, self._encoder, self._model, self._fetch_taught = parser, encoder, model, taught
        self._taught: Taught = []
        self._fitted_to: tuple[Agent, Taught] = (agent, [])
        self._lock = threading.Lock()
        self._opposites = Opposites(encoder, model)
        is_on_call = any(route.urgent for route in agent.routes.values())
        self.distress = Distress(parser.parse, encoder, model) if is_on_call else None
        self.reader = self._reader_of(agent)

    def _reader_of(self, agent: Agent) -> Reader:
        engine = Engine.fit(agent, self.parser, self._encoder, self._model)
        return Reader(agent, engine, self._opposites.probability)

    def refit(self, progress: Progress = lambda *_: None) -> None:
        """Raises Unavailable without the model; taught examples still reach the encoders."""
        with self._lock:
            with contextlib.suppress(Unavailable):
                # What a user taught by speech waits for the owner's review.
                self._taught = [one for one in self._fetch_taught() if one.example]
            material, reader = (self.agent, self._taught), self.reader
            if material != self._fitted_to:
                reader = self._reader_of(with_corrections(*material))
            try:
                if reader.engine.routes.fitted_for != self._model.identity():
                    reader = copy.copy(reader)
                    reader.engine = reader.engine.with_model(progress)
                    for warning in [*reader.agent.warnings(), *reader.engine.routes.warnings()]:
                        log.warning("%s", warning)
            finally:
                self.reader, self._fitted_to = reader, material
            if reader.agent.routes:
                self._opposites.fit_probe(progress)
            if self.distress:
                self.distress.fit_probe(progress)

    def refit_soon(self) -> None:
        """Returns at once."""

        def run() -> None:
            with contextlib.suppress(Unavailable):
                self.refit()

        threading.Thread(target=run, name="refit", daemon=True).start()
