"""What a turn can be, and the probability of each."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from ceaa_agent.model.labels import CONDITION_ACTS, Act


class Intent(str, Enum):
    """What a turn can be besides a request to a route."""

    CHAT = "chat"
    REMEMBER = "remember"
    RECALL = "recall"
    RECALL_EARLIER = "recall_earlier"
    RECALL_EVENTS = "recall_events"
    RECALL_ALL = "recall_all"
    FORGET = "forget"
    REQUEST = "request"  # that no route serves
    MUSING = "musing"  # a negated or hypothetical request
    CANCEL = "cancel"
    UNDO = "undo"
    WRONG = "wrong"
    STATUS = "status"
    WHY = "why"
    RESUME = "resume"
    SHARE = "share"
    ABILITIES = "abilities"
    OUTCOME = "outcome"  # a question about one task
    AGAIN = "again"  # perhaps with other values
    CORRECTION = "correction"
    ANSWER = "answer"
    FRAGMENT = "fragment"


_ACTS = {
    Intent.CHAT: (Act.CHAT, Act.YES, Act.NO),
    Intent.REMEMBER: (
        Act.STATEMENT,
        Act.REMARK,
        Act.TEACH_ROUTINE,
        Act.TEACH_PLACE,
        Act.TEACH_ALIAS,
    ),
    Intent.RECALL: (Act.QUESTION, Act.ASK_TIME),
    Intent.RECALL_EARLIER: (Act.ASK_TALKS,),
    Intent.RECALL_EVENTS: (Act.ASK_REQUESTS,),
    Intent.RECALL_ALL: (Act.ASK_MEMORIES,),
    Intent.FORGET: (Act.FORGET,),
    Intent.REQUEST: (Act.COMMAND, Act.DISTRESS),
    Intent.MUSING: (Act.PROHIBITION, Act.SUPPOSITION),
    Intent.CANCEL: (Act.CANCEL,),
    Intent.UNDO: (Act.UNDO,),
    Intent.WRONG: (Act.WRONG,),
    Intent.STATUS: (Act.ASK_STATUS,),
    Intent.WHY: (Act.ASK_WHY,),
    Intent.RESUME: (Act.RESUME,),
    Intent.SHARE: (Act.SHARE,),
    Intent.ABILITIES: (Act.ASK_ABILITIES,),
    Intent.OUTCOME: (Act.ASK_OUTCOME,),
    Intent.AGAIN: (Act.ELLIPSIS,),
    Intent.CORRECTION: (Act.CORRECTION,),
    Intent.ANSWER: (Act.ANSWER,),
    Intent.FRAGMENT: (Act.FRAGMENT, Act.ABANDONED, *CONDITION_ACTS),
}
INTENT_OF = {act: intent for intent, acts in _ACTS.items() for act in acts}
FOLLOW_UPS = (Intent.AGAIN, Intent.CORRECTION, Intent.ANSWER, Intent.FRAGMENT)
# The odds of an intent for which the conversation gives no occasion.
OUT_OF_PLACE = 0.05
FIRST_TURN = dict.fromkeys(
    (Intent.AGAIN, Intent.CORRECTION, Intent.ANSWER, Intent.WRONG, Intent.OUTCOME), OUT_OF_PLACE
)


class Label(NamedTuple):
    """A route or an intent. A route may have any name, even "chat"."""

    name: str
    is_route: bool

    @classmethod
    def of(cls, intent: Intent) -> "Label":
        return cls(intent.value, False)


@dataclass
class Prediction:
    ranking: list[tuple[Label, float]]  # the likeliest first; the probabilities add up to 1
    decided_by: str

    @classmethod
    def of(cls, probabilities: dict[Label, float], decided_by: str) -> "Prediction":
        return cls(sorted(probabilities.items(), key=lambda pair: -pair[1]), decided_by)

    @property
    def label(self) -> Label:
        return self.ranking[0][0]

    @property
    def intent(self) -> Intent:
        return Intent.REQUEST if self.label.is_route else Intent(self.label.name)

    @property
    def confidence(self) -> float:
        return self.ranking[0][1]

    @property
    def routes(self) -> list[tuple[str, float]]:
        return [(label.name, probability) for label, probability in self.ranking if label.is_route]

    @property
    def any_route(self) -> float:
        return sum(probability for _, probability in self.routes)

    def given(self, odds: Mapping[Intent, float]) -> "Prediction":
        """With these intents so many times as likely as they were."""
        factors = {Label.of(intent): factor for intent, factor in odds.items()}
        weights = {
            label: probability * factors.get(label, 1.0) for label, probability in self.ranking
        }
        total = sum(weights.values())
        return self.of({label: one / total for label, one in weights.items()}, self.decided_by)

    def probability(self, *intents: Intent) -> float:
        labels = set(map(Label.of, intents))
        return sum(probability for label, probability in self.ranking if label in labels)
