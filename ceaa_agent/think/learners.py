"""Holds the router and the reader, and refits them when the model or the examples change."""

import contextlib
import logging
import threading
from collections.abc import Callable, Sequence
from dataclasses import replace

from ceaa_agent.language.routines import RoutineReader
from ceaa_agent.learning.cache import Progress
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.errors import Unavailable
from ceaa_agent.model.language_model import Encoder, LanguageModel
from ceaa_agent.model.teaching import Correction, with_corrections
from ceaa_agent.think.commands.judging import Judge
from ceaa_agent.think.commands.learned_reader import LearnedReader
from ceaa_agent.think.commands.opposites import Opposites
from ceaa_agent.think.commands.reader import Reader
from ceaa_agent.think.commands.stages import encoder_stage, model_stage
from ceaa_agent.think.dialogue.follow_ups import FollowUpReader
from ceaa_agent.think.routing.router import Router
from ceaa_agent.think.sentence import Sentence
from ceaa_agent.think.situation.cues import CueReader

Taught = Sequence[Correction]
log = logging.getLogger(__name__)


class Learners:
    """Turns go on during a fit, with what was fitted before."""

    def __init__(
        self, agent: Agent, encoder: Encoder, model: LanguageModel, taught: Callable[[], Taught]
    ) -> None:
        self.agent = agent  # as its file has it; `refit` takes up a change of its examples
        self._encoder, self._model, self._fetch_taught = encoder, model, taught
        self._taught: Taught = []
        self._fitted_to: tuple[Agent, Taught] = (agent, [])
        self._lock = threading.Lock()
        self._opposites = Opposites(encoder, model)
        self.cues = CueReader(encoder)
        self.routines, self.follow_ups = RoutineReader(encoder), FollowUpReader(encoder)
        self.routines.fitted_tagger()  # cached for memory too, so that no turn waits for it
        self._reader = LearnedReader(
            agent,
            Router(agent, encoder, model),
            Judge(agent, self._opposites.chance, self.cues),
            encoder_stage(agent.routes, encoder),
        )

    @property
    def router(self) -> Router:
        return self._reader.router

    @property
    def reader(self) -> Reader:
        return self._reader

    @property
    def fitted(self) -> LearnedReader:
        return self._reader

    def sentence(self, text: str) -> Sentence:
        return Sentence(text, self._encoder, self._model, self._reader.find_orders)

    def refit(self, progress: Progress = lambda *_: None) -> None:
        """Raises Unavailable without the model; taught examples still reach the encoder."""
        with self._lock:
            with contextlib.suppress(Unavailable):
                # What a user taught by speech waits for the owner's review.
                self._taught = [one for one in self._fetch_taught() if one.example]
            material, reader = (self.agent, self._taught), self._reader
            if material != self._fitted_to:
                reader = self._with_examples(*material)
            try:
                if reader.router.fitted_for != self._model.identity():
                    reader = replace(reader, router=reader.router.with_probe(progress))
                    for warning in [*reader.agent.warnings(), *reader.router.warnings()]:
                        log.warning("%s", warning)
                if self._reader.by_model is None:  # the router need not wait for a first fit
                    self._reader = reader
                reader = self._with_model_stage(reader, progress)
            finally:
                self._reader, self._fitted_to = reader, material
            if reader.agent.routes:
                self._opposites.fit_probe(progress)

    def _with_examples(self, given: Agent, taught: Taught) -> LearnedReader:
        agent = with_corrections(given, taught)
        router = Router(agent, self._encoder, self._model)
        reader = replace(self._reader, agent=agent, router=router)
        if agent.routes == self._reader.agent.routes:
            return reader
        return replace(reader, by_encoder=encoder_stage(agent.routes, self._encoder), by_model=None)

    def _with_model_stage(self, reader: LearnedReader, progress: Progress) -> LearnedReader:
        stage, routes = reader.by_model, reader.agent.routes
        if not routes or (stage and stage.fitted_for == self._model.identity()):
            return reader
        return replace(reader, by_model=model_stage(routes, self._encoder, self._model, progress))

    def refit_soon(self) -> None:
        """Returns at once."""

        def run() -> None:
            with contextlib.suppress(Unavailable):
                self.refit()

        threading.Thread(target=run, name="refit", daemon=True).start()
