"""Holds dispatch to the rule: a `confirm` route runs once, after a yes to exactly those values."""

import threading
from collections import Counter, OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field

from ceaa_agent.language.assent import Assent, shipped_reader
from ceaa_agent.language.heard import as_heard
from ceaa_agent.model.action import ActionRequest
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.turn import QUESTION_ID, Origin, Percept

KEPT_APPROVALS = 1000


@dataclass
class _Proposal:
    requests: list[ActionRequest]  # all of one route
    question_id: str
    expires: float
    uses: Counter[int] = field(default_factory=Counter)  # by the request's position
    is_withdrawn: bool = False


class Approvals:
    """Only `hear` approves, and it is given only what dispatch itself received from perception."""

    def __init__(self, agent: Agent, *, lifetime_s: float, now: Callable[[], float]) -> None:
        self._agent, self.lifetime_s, self._now = agent, lifetime_s, now
        self._assent = shipped_reader()
        self._proposals: dict[tuple[str, str], _Proposal] = {}
        # By the turn that said yes. It may wait in the queue while later proposals are made.
        self._approved: OrderedDict[str, _Proposal] = OrderedDict()
        self._lock = threading.Lock()

    def propose(self, turn: Percept, requests: list[ActionRequest], question_id: str) -> None:
        """Replaces the conversation's proposal. Without requests, it only withdraws it."""
        now, key = self._now(), (turn.user, turn.session)
        with self._lock:
            self._proposals = {
                other: held
                for other, held in self._proposals.items()
                if other != key and held.expires > now - 86400
            }
            if requests and requests[0].route in self._agent.routes:
                self._proposals[key] = _Proposal(requests, question_id, now + self.lifetime_s)

    def hear(self, turn: Percept) -> None:
        key = (turn.user, turn.session)
        with self._lock:
            proposal = self._proposals.get(key)
            if proposal is None or turn.unprompted or turn.task_to_cancel:
                return
            verbs = self._agent.routes[proposal.requests[0].route].verbs
            assent = as_heard(self._assent.read(turn.text, self._agent.phrases, verbs), turn)
            is_to_it = turn.extras.get(QUESTION_ID, "") in ("", proposal.question_id)
            if turn.origin is Origin.STOP or (is_to_it and assent.declines):
                del self._proposals[key]
                proposal.is_withdrawn = True
            elif is_to_it and assent is Assent.YES and not proposal.uses:
                if self._now() <= proposal.expires:
                    self._approved[turn.turn_id] = proposal
                if len(self._approved) > KEPT_APPROVALS:
                    self._approved.popitem(last=False)

    def spend(self, request: ActionRequest, *, retries: int) -> bool:
        with self._lock:
            proposal = self._approved.get(request.turn_id)
            if proposal is None or proposal.is_withdrawn:
                return False
            for position, proposed in enumerate(proposal.requests):
                if _terms(proposed) == _terms(request) and proposal.uses[position] <= retries:
                    proposal.uses[position] += 1
                    return True
            return False


def _terms(request: ActionRequest) -> object:
    poses = {slot.name: slot.pose for slot in request.slots}
    return request.route, request.text, request.values(), poses, request.attachments
