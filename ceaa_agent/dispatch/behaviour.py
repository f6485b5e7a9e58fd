"""Maps the state of a turn onto what this body can show."""

from ceaa_agent.language.words import terms
from ceaa_agent.model.action import Behaviour, BodyState
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.turn import Addressed, Kind, Reply, Status

# Words that usually name a fitting capability, best first.
_FITTING = {
    BodyState.THINKING: "think ponder chin away up focus neutral",
    BodyState.SPEAKING: "talk speak explain user speaker friendly neutral",
    BodyState.ASKING: "ask question tilt user speaker curious",
    BodyState.SUCCESS: "nod thumbs success user speaker happy smile",
    BodyState.FAILURE: "shrug shake apologise down sad concerned user speaker",
}


def state_after(reply: Reply) -> BodyState:
    if reply.status in (Status.NEEDS_INPUT, Status.NEEDS_CONFIRMATION):
        return BodyState.ASKING
    if reply.status not in (Status.OK, Status.CANCELLED):
        return BodyState.FAILURE
    achieved = reply.kind in (Kind.SERVICE, Kind.REMEMBER, Kind.FORGET)
    return BodyState.SUCCESS if achieved and reply.status is Status.OK else BodyState.SPEAKING


class BehaviourMapper:
    def __init__(self, agent: Agent) -> None:
        channels = agent.capabilities.model_dump()
        self._choices = {
            state: {channel: _best(state, names) for channel, names in channels.items()}
            | agent.behaviours.get(state, {})
            for state in BodyState
        }

    def behaviour(self, turn: Addressed, state: BodyState) -> Behaviour:
        return Behaviour(**turn.address() | self._choices[state], state=state)


def _best(state: BodyState, names: list[str]) -> str:
    for word in _FITTING[state].split():
        for name in names:
            if word == name.casefold() or set(terms(word)) & set(terms(name)):
                return name
    return ""
