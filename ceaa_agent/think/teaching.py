"""Takes an owner's corrections, and tells what each did to the agent's other examples."""

import contextlib
import threading
import uuid
from collections.abc import Callable
from typing import Protocol

from ceaa_agent.language.secrets import find_secrets
from ceaa_agent.language.words import words
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.errors import BadInput, Busy, Unavailable
from ceaa_agent.model.marks import read_marks
from ceaa_agent.model.masking import MASK
from ceaa_agent.model.teaching import (
    KINDS,
    MAX_CORRECTIONS,
    MAX_EXAMPLE_CHARACTERS,
    Correction,
    Taught,
    TeachOperation,
    TeachRequest,
    same_sentence,
)
from ceaa_agent.model.turn import DEFAULT_NAME
from ceaa_agent.think.learners import Learners
from ceaa_agent.think.self_check import Results, changes, check_examples

WAIT_S = 120.0


class CorrectionStore(Protocol):
    def taught(self) -> list[Correction]: ...

    def keep(self, correction: Correction) -> None: ...

    def drop(self, correction: Correction) -> None: ...


class Teacher:
    def __init__(
        self,
        learners: Learners,
        store: CorrectionStore,
        now: Callable[[], float],
        before: Results | None = None,
    ) -> None:
        """`before` is what the next REFIT compares with: the results as they were last told."""
        self._learners, self._store, self._now = learners, store, now
        self._lock = threading.Lock()
        self._checked: tuple[object, Results] | None = None
        self.before = before

    def _results(self) -> Results:
        reader = self._learners.reader
        if self._checked is None or self._checked[0] is not reader:
            self._checked = reader, check_examples(reader)
        return self._checked[1]

    def handle(self, request: TeachRequest) -> Taught:
        if not self._lock.acquire(timeout=WAIT_S):
            raise Busy("The agent is still learning earlier corrections.")
        try:
            return self._handle(request)
        finally:
            self._lock.release()

    def _handle(self, request: TeachRequest) -> Taught:
        added = None
        if request.operation is TeachOperation.ADD:
            added = self._correction(request)
        before = self.before if request.operation is TeachOperation.REFIT else self._results()
        stored = self._store.taught()
        if added:
            replaced = [one for one in stored if same_sentence(one.text, added.text)]
            if sum(bool(one.example) for one in stored if one not in replaced) >= MAX_CORRECTIONS:
                raise BadInput(f"There are {MAX_CORRECTIONS} corrections. Run: ceaa examples write")
            self._store.keep(added)
        else:
            replaced = [one for one in stored if one.id in request.correction_ids]
            if missing := set(request.correction_ids) - {one.id for one in replaced}:
                raise BadInput(f"There is no correction {missing.pop()!r}.")
        for correction in replaced:
            self._store.drop(correction)
        with contextlib.suppress(Unavailable):  # the encoder has learned; the model will when back
            self._learners.refit()
        self.before = self._results()
        found = changes(before or {}, self.before, but=added.text if added else "")
        return Taught(correction_id=added.id if added else "", changes=found)

    def _correction(self, request: TeachRequest) -> Correction:
        agent, example = self._learners.agent, request.example.strip()
        _check_label(agent, request)
        if len(example) > MAX_EXAMPLE_CHARACTERS:
            raise BadInput(f"An example has at most {MAX_EXAMPLE_CHARACTERS} characters.")
        marked = read_marks(example, agent.routes[request.route].slots if request.route else ())
        if marked.strays:
            raise BadInput(f"{request.route or request.kind} has no slot {marked.strays[0]!r}.")
        if not words(marked.text):
            raise BadInput("The example holds no words.")
        if MASK in marked.text or find_secrets(marked.text):
            raise BadInput("The sentence holds a secret. Correct one like it, without that.")
        for name, route in agent.routes.items():
            is_all = all(same_sentence(text, marked.text) for text in route.sentences)
            if is_all and name != request.route:
                raise BadInput(f"This is the only example of {name}. Change it in the agent file.")
        return Correction(
            id=uuid.uuid4().hex[:12],
            text=marked.text,
            example=example,
            route=request.route,
            kind=request.kind,
            user=request.user or DEFAULT_NAME,
            turn_id=request.turn_id,
            stamp=self._now(),
        )


def _check_label(agent: Agent, request: TeachRequest) -> None:
    if bool(request.route) == bool(request.kind):
        raise BadInput("Give either a route or a kind.")
    if request.route and request.route not in agent.routes:
        raise BadInput(f"There is no route {request.route!r}.")
    if request.kind and request.kind not in KINDS:
        raise BadInput(f"The kind {request.kind!r} is not one of {', '.join(KINDS)}.")
