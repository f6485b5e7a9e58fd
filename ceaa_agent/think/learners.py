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
from ceaa_agent.think.commands.judging import Judge
from ceaa_agent.think.commands.learned_reader import LearnedReader
from ceaa_agent.think.commands.opposites import Opposites
from ceaa_agent.think.commands.reader import Reader
from ceaa_agent.think.commands.stages import encoder_stage, model_stage
from ceaa_agent.think.dialogue.follow_ups import FollowUpReader
from ceaa_agent.think.routing.router import Router
from ceaa_agent.think.sentence import Sentence
from ceaa_agent.think.situation.cues import CueReader

Taught = Sequence[tuple[str, str]]
log = logging.getLogger(__name__)


class Learners:
    """Turns go on during a fit, with what was fitted before."""

    def __init__(
        self, agent: Agent, encoder: Encoder, model: LanguageModel, taught: Callable[[], Taught]
    ) -> None:
        self._agent, self._encoder, self._model, self._fetch_taught = agent, encoder, model, taught
        self._taught: Taught = []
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

    def sentence(self, text: str) -> Sentence:
        return Sentence(text, self._encoder, self._model)

    def refit(self, progress: Progress = lambda *_: None) -> None:
        """Raises Unavailable without the model; taught examples still reach the encoder."""
        with self._lock:
            try:
                taught = self._fetch_taught()
            except Unavailable:
                taught = self._taught
            router = self.router
            if taught != self._taught:
                router = Router(self._agent, self._encoder, self._model, taught)
            try:
                if router.fitted_for != self._model.identity():
                    router = router.with_probe(progress)
                    for warning in [*self._agent.warnings(), *router.warnings()]:
                        log.warning("%s", warning)
            finally:
                self._reader, self._taught = replace(self._reader, router=router), taught
            self._fit_reader(progress)

    def _fit_reader(self, progress: Progress) -> None:
        stage, routes = self._reader.by_model, self._agent.routes
        if routes and (stage is None or stage.fitted_for != self._model.identity()):
            self._reader = replace(self._reader, by_model=None)
            stage = model_stage(routes, self._encoder, self._model, progress)
            self._reader = replace(self._reader, by_model=stage)
        if routes:
            self._opposites.fit_probe(progress)

    def refit_soon(self) -> None:
        """Returns at once."""

        def run() -> None:
            with contextlib.suppress(Unavailable):
                self.refit()

        threading.Thread(target=run, name="refit", daemon=True).start()
