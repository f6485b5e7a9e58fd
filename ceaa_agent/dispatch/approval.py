"""Holds dispatch to the rule: a `confirm` route runs once, after a yes to exactly those values."""

import threading
from collections.abc import Callable
from dataclasses import dataclass

from ceaa_agent.model.action import ActionRequest
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.turn import Origin, Percept
from ceaa_agent.text.answers import is_no, is_yes


@dataclass
class _Proposal:
    request: ActionRequest
    expires: float
    approved_in: str = ""
    uses: int = 0


class Approvals:
    """Only `hear` approves, and it is given only what dispatch itself received from perception."""

    def __init__(self, agent: Agent, *, lifetime_s: float, now: Callable[[], float]) -> None:
        self._agent, self._lifetime_s, self._now = agent, lifetime_s, now
        self._proposals: dict[tuple[str, str], _Proposal] = {}
        self._lock = threading.Lock()

    def propose(self, request: ActionRequest) -> None:
        now = self._now()
        with self._lock:
            self._proposals = {
                key: held for key, held in self._proposals.items() if held.expires > now - 86400
            }
            proposal = _Proposal(request, now + self._lifetime_s)
            self._proposals[request.user, request.session] = proposal

    def hear(self, turn: Percept) -> None:
        key = (turn.user, turn.session)
        with self._lock:
            proposal = self._proposals.get(key)
            if proposal is None or turn.unprompted:
                return
            phrases, route = self._agent.phrases, self._agent.routes.get(proposal.request.route)
            if turn.origin is Origin.STOP or is_no(turn.text, phrases.decline):
                del self._proposals[key]
            elif route and is_yes(turn.text, phrases.accept, route.verbs) and not proposal.uses:
                in_time = self._now() <= proposal.expires
                proposal.approved_in = turn.turn_id if in_time else ""

    def spend(self, request: ActionRequest, *, retries: int) -> bool:
        with self._lock:
            proposal = self._proposals.get((request.user, request.session))
            if proposal is None or proposal.approved_in != request.turn_id:
                return False
            if _terms(proposal.request) != _terms(request) or proposal.uses > retries:
                return False
            proposal.uses += 1
            return True


def _terms(request: ActionRequest) -> object:
    poses = {slot.name: slot.pose for slot in request.slots}
    return request.route, request.text, request.values(), poses, request.attachments
