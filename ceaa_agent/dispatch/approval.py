"""Holds dispatch to the rule: a `confirm` route runs once, after a yes to exactly those values."""

import contextlib
import hashlib
import json
import threading
from collections import Counter, OrderedDict
from collections.abc import Callable

from pydantic import BaseModel, Field

from ceaa_agent.dispatch.ledger import Ledger
from ceaa_agent.language.assent import Assent, shipped_reader
from ceaa_agent.language.heard import as_heard
from ceaa_agent.model.action import ActionRequest
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.errors import StorageError
from ceaa_agent.model.turn import QUESTION_ID, Origin, Percept

KEPT_APPROVALS = 1000
Conversation = tuple[str, str]  # user and session


class _Proposal(BaseModel):
    route: str
    digests: list[str]  # of its requests, so that the ledger holds nobody's words
    question_id: str
    expires: float
    uses: Counter[int] = Field(default_factory=Counter, exclude=True)  # by the request's position
    is_withdrawn: bool = Field(False, exclude=True)


class Approvals:
    """Only `hear` approves, and it is given only what dispatch itself received from perception."""

    def __init__(self, agent: Agent, *, lifetime_s: float, now: Callable[[], float]) -> None:
        self._agent, self.lifetime_s, self._now = agent, lifetime_s, now
        self._assent = shipped_reader()
        self._proposals: dict[Conversation, _Proposal] = {}
        # By the turn that said yes. It may wait in the queue while later proposals are made.
        self._approved: OrderedDict[str, _Proposal] = OrderedDict()
        self._ledger: Ledger | None = None
        self._lock = threading.Lock()

    def keep_in(self, ledger: Ledger) -> None:
        """An unanswered proposal then outlasts a restart, as its question does. A yes does not."""
        self._ledger = ledger
        for key, body in ledger.proposals().items():
            proposal = _Proposal.model_validate_json(body)
            stands = 0 < proposal.expires - self._now() <= self.lifetime_s
            if stands and proposal.route in self._agent.routes:
                self._proposals[key] = proposal
            else:
                self._unstore(key)

    def _unstore(self, key: Conversation) -> None:
        if self._ledger:
            with contextlib.suppress(StorageError):  # Think closes its question all the same
                self._ledger.drop_proposal(*key)

    def _drop(self, keys: list[Conversation]) -> None:
        for key in keys:
            if self._proposals.pop(key, None):
                self._unstore(key)

    def propose(
        self, turn: Percept, requests: list[ActionRequest], question_id: str, *, is_secret: bool
    ) -> None:
        """Replaces the conversation's proposal. Without requests, it only withdraws it."""
        now, key = self._now(), (turn.user, turn.session)
        with self._lock:
            old = [other for other, held in self._proposals.items() if held.expires < now - 86400]
            self._drop([key, *old])
            if not requests or requests[0].route not in self._agent.routes:
                return
            self._proposals[key] = proposal = _Proposal(
                route=requests[0].route,
                digests=[self._digest(request, question_id) for request in requests],
                question_id=question_id,
                expires=now + self.lifetime_s,
            )
            if self._ledger and not is_secret:  # a short secret can be guessed from its digest
                with contextlib.suppress(StorageError):
                    self._ledger.keep_proposal(*key, proposal.model_dump_json())

    def forget(self, user: str) -> None:
        """Takes the user's digests off the disk."""
        with self._lock:
            for key in self._proposals:
                if key[0] == user:
                    self._unstore(key)

    def hear(self, turn: Percept) -> None:
        key = (turn.user, turn.session)
        with self._lock:
            proposal = self._proposals.get(key)
            if proposal is None or turn.unprompted or turn.task_to_cancel:
                return
            verbs = self._agent.routes[proposal.route].verbs
            assent = as_heard(self._assent.read(turn.text, self._agent.phrases, verbs), turn)
            is_to_it = turn.extras.get(QUESTION_ID, "") in ("", proposal.question_id)
            if turn.origin is Origin.STOP or (is_to_it and assent.declines):
                self._drop([key])
                proposal.is_withdrawn = True
            elif is_to_it and assent is Assent.YES and not proposal.uses:
                self._unstore(key)
                if self._now() <= proposal.expires:
                    self._approved[turn.turn_id] = proposal
                if len(self._approved) > KEPT_APPROVALS:
                    self._approved.popitem(last=False)

    def spend(self, request: ActionRequest, *, retries: int) -> bool:
        with self._lock:
            proposal = self._approved.get(request.turn_id)
            if proposal is None or proposal.is_withdrawn:
                return False
            digest = self._digest(request, proposal.question_id)
            for position, proposed in enumerate(proposal.digests):
                if proposed == digest and proposal.uses[position] <= retries:
                    proposal.uses[position] += 1
                    return True
            return False

    def _digest(self, request: ActionRequest, question_id: str) -> str:
        """It covers the route, which may have been edited between two starts."""
        route = self._agent.routes[request.route]
        terms = [
            question_id,
            route.model_dump(mode="json", include={"slots", "backend"}),
            request.model_dump(include={"route", "text", "attachments"}),
            request.values(),
            {slot.name: slot.pose and slot.pose.model_dump() for slot in request.slots},
        ]
        return hashlib.sha256(json.dumps(terms, sort_keys=True).encode()).hexdigest()
