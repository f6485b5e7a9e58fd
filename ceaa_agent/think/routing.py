"""Holds the current router, and refits it when the model or the taught examples change."""

import logging
import threading
import time
from collections.abc import Callable, Sequence

from ceaa_agent.learning.cache import Progress
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.errors import BadInput, Unavailable
from ceaa_agent.model.language_model import Encoder, LanguageModel
from ceaa_agent.model.turn import RouteAnswer, RouteRequest
from ceaa_agent.think import baselines
from ceaa_agent.think.router import Router

METHODS = ("cascade", "encoder", "slm", "keywords", "json")
MAX_TEXT_LENGTH = 4000
Taught = Sequence[tuple[str, str]]
log = logging.getLogger(__name__)


class Routing:
    def __init__(
        self, agent: Agent, encoder: Encoder, model: LanguageModel, taught: Callable[[], Taught]
    ) -> None:
        self._agent, self._encoder, self._model, self._fetch_taught = agent, encoder, model, taught
        self._taught: Taught = []
        self._lock = threading.Lock()
        self.router = Router(agent, encoder, model)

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
                    for warning in router.warnings():
                        log.warning("%s", warning)
            finally:
                self.router, self._taught = router, taught

    def route(self, request: RouteRequest) -> RouteAnswer:
        started, method, text = (
            time.perf_counter(),
            request.method or METHODS[0],
            request.text.strip(),
        )
        if method not in METHODS:
            raise BadInput(f"The method {method!r} is not one of {', '.join(METHODS)}.")
        if not text:
            raise BadInput("The text is empty.")
        if len(text) > MAX_TEXT_LENGTH:
            raise BadInput(f"The text is too long: the limit is {MAX_TEXT_LENGTH} characters.")
        if method == "keywords":
            answer = baselines.by_keywords(self._agent, text)
        elif method == "json":
            answer = baselines.by_written_decision(self._agent, self._model, text)
        else:
            verdict = self.router.classify(text, method=method)
            answer = RouteAnswer(label=verdict.label.name, decided_by=verdict.decided_by)
            answer.route = verdict.label.name if verdict.label.is_route else ""
            answer.confidence = verdict.confidence
            if not self._agent.refuse:
                answer.route, answer.confidence = verdict.routes[0]
        answer.latency_ms = (time.perf_counter() - started) * 1000
        return answer
