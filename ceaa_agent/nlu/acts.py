"""Joins what the route head says of a clause's subject with what the parser says of its act.

"Forget the lab" and "the lab was cleaned" are near "clean the lab". So a route takes a clause only
as far as its examples have that clause's act, and the rest is what the act says.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from ceaa_agent.learning.linear import Array
from ceaa_agent.model.labels import Act
from ceaa_agent.nlu.examples import Example
from ceaa_agent.nlu.intents import INTENT_OF, Label
from ceaa_agent.nlu.parse import ACTS

# How readily any route takes an act. A bare "lights" is a fragment.
_MAY_BE_REQUESTS = {
    Act.COMMAND: 1.0,
    Act.FRAGMENT: 0.9,
    Act.DISTRESS: 0.9,
    Act.CHAT: 0.5,
    Act.REMARK: 0.5,
    Act.QUESTION: 0.3,
    Act.SUPPOSITION: 0.1,
    Act.STATEMENT: 0.05,
}
# The share of the examples from which an act is as good as any. Acting on a statement does more
# harm than noting a request, so that takes more.
USUAL, USUAL_STATEMENT = 0.15, 0.5
# Most commands that the parser has seen have a route. Without one, these acts are likelier.
WITHOUT_A_ROUTE = {Act.STATEMENT: 3.0, Act.QUESTION: 3.0, Act.CHAT: 2.0}


def readiness(labels: Sequence[Label], examples: Sequence[Example]) -> Array:
    """For each label and act, how readily the label takes a clause that has the act."""
    acts: dict[Label, list[Array]] = {label: [] for label in labels}
    for example in examples:
        acts[example.label].append(example.parse.main.acts)
    # Ten examples show few of the ways in which this agent's users ask.
    of_any_route = _mean([one for label in labels if label.is_route for one in acts[label]])
    usual = np.array([USUAL_STATEMENT if act is Act.STATEMENT else USUAL for act in ACTS])
    rows = [
        (_mean(acts[label]) + of_any_route) / usual + [_MAY_BE_REQUESTS.get(a, 0) for a in ACTS]
        if label.is_route
        else _mean(acts[label]) / usual + [INTENT_OF[act] == label.name for act in ACTS]
        for label in labels
    ]
    return np.array(rows).reshape(-1, len(ACTS)).clip(0, 1)


def probabilities(acts: Array, taken: Mapping[Label, Array]) -> dict[Label, float]:
    """`taken` has, for each of the agent's labels, how much of each act it takes."""
    found = {label: float(shares @ acts) for label, shares in taken.items()}
    left = acts * (1 - sum(taken.values(), np.zeros(len(ACTS)))).clip(0)
    weights = left * [WITHOUT_A_ROUTE.get(act, 1.0) for act in ACTS]
    for act, weight in zip(ACTS, weights * left.sum() / (weights.sum() + 1e-12), strict=True):
        label = Label.of(INTENT_OF[act])
        found[label] = found.get(label, 0.0) + float(weight)
    return found


def _mean(acts: Sequence[Array]) -> Array:
    return np.asarray(sum(acts, np.zeros(len(ACTS))) / max(len(acts), 1))
