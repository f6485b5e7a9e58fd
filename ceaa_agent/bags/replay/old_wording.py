"""Rewords what older bags hold, "deliver (item: parcel)", as the agent says it now."""

import re
from functools import partial

from ceaa_agent.model.agent import Agent, spoken_name
from ceaa_agent.think.dialogue.action_wording import described

_OLD_PROPOSAL = re.compile(r"Shall I go ahead with (?!this: )(?P<plan>.+)\?", re.DOTALL)


def as_said_now(agent: Agent, recorded: str) -> str:
    """The values stay the recorded ones, so a changed value still differs."""
    names = {spoken_name(name): name for name in agent.routes}
    if not names:
        return recorded
    routes = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    old_action = re.compile(rf"\b(?P<route>{routes})(?: \((?P<values>[^()]+: [^()]+)\)|(?=[.;?]))")

    def proposal(found: re.Match[str]) -> str:
        proposed = [agent.routes[names[one["route"]]] for one in old_action.finditer(found[0])]
        key = "propose" if all(route.says for route in proposed) else "propose_by_name"
        return agent.say(key, plan=found["plan"])

    return old_action.sub(partial(_action, agent, names), _OLD_PROPOSAL.sub(proposal, recorded))


def _action(agent: Agent, names: dict[str, str], found: re.Match[str]) -> str:
    route = names[found["route"]]
    if not found["values"]:
        return described(agent, route, {})
    slots = {spoken_name(slot): slot for slot in agent.routes[route].slots}
    labels = "|".join(map(re.escape, slots))
    unlabelled, *parts = re.split(rf"(?:^|, )({labels}): ", found["values"])
    if unlabelled or not slots:  # the route has other slots now
        return found[0]
    values = {slots[label]: said for label, said in zip(parts[::2], parts[1::2], strict=True)}
    return described(agent, route, values)
