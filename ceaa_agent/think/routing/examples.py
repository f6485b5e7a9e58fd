"""Gathers what the router learns from: the agent file, and the shipped turns."""

import re
from enum import Enum
from typing import NamedTuple

from ceaa_agent.language.words import is_function_word
from ceaa_agent.learning.cache import digest
from ceaa_agent.model.agent import Agent, spoken_name
from ceaa_agent.model.files import read_yaml
from ceaa_agent.model.paths import config_dir

MAX_TOPICS = 36


class Intent(str, Enum):
    """What a turn can be besides a request to a route. The shipped examples use these labels."""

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
    AGAIN = "again"
    REROUTE = "reroute"
    SHARE = "share"
    ABILITIES = "abilities"
    SITUATION = "situation"  # a question about the agent's body or its surroundings
    OUTCOME = "outcome"  # a question about one task
    CALL_OFF = "call_off"  # cancels one task


class Label(NamedTuple):
    """A route or an intent. A route may have any name, even "chat"."""

    name: str
    is_route: bool

    @classmethod
    def of(cls, intent: Intent) -> "Label":
        return cls(intent.value, False)


class Example(NamedTuple):
    text: str
    label: Label
    shipped: bool = False  # gives way if a route claims it
    natural: bool = True  # said as a user would, so it counts when calibrating

    @property
    def is_the_owners(self) -> bool:
        return self.natural and not self.shipped


# Statements and questions about the routes' own subjects teach that a subject is not a request.
_ABOUT = [
    ("The {} is stored on the second shelf.", "Who looks after the {}?"),
    ("Marta is responsible for the {}", "where did we put the {}"),
    ("Our {} was approved on Monday.", "When was the {} approved?"),
    ("i usually prefer the older {}", "Which {} do I prefer?"),
    ("Note on the {}: it only works after dark.", "What did we decide about the {}?"),
    ("actually the {} belongs to Ivo now", "whose {} is it"),
]
_ABOUT_A_SLOT = [
    ("My usual {} is the second one.", "What is my usual {}?"),
    ("the {} i like best is 3", "which {} do i like best"),
    ("As a rule I prefer the same {} as Ivo.", "What did I say my {} was?"),
]


def gather(agent: Agent) -> list[Example]:
    """Of two equal sentences, the earlier counts."""
    examples: list[Example] = []
    for name, route in agent.routes.items():
        examples += [Example(text, Label(name, True)) for text in route.sentences]
        examples.append(Example(route.description, Label(name, True), natural=False))
    for name, texts in agent.examples.model_dump().items():
        intent = Intent.REQUEST if name == "unserved" else Intent(name)
        examples += [Example(text, Label.of(intent)) for text in texts]
    for file in sorted((config_dir() / "training").glob("turns*.yaml")):
        for name, texts in read_yaml(file).items():
            examples += [Example(text, Label.of(Intent(name)), shipped=True) for text in texts]
    slots = sorted({spoken_name(slot) for route in agent.routes.values() for slot in route.slots})
    for topics, pairs in ((_topics(agent), _ABOUT), (slots[:MAX_TOPICS], _ABOUT_A_SLOT)):
        for topic in topics:
            statement, question = pairs[int(digest(topic), 16) % len(pairs)]
            for template, intent in ((statement, Intent.REMEMBER), (question, Intent.RECALL)):
                examples.append(Example(template.format(topic), Label.of(intent), natural=False))
    first: dict[str, Example] = {}
    for example in examples:
        first.setdefault(example.text, example)
    return list(first.values())


def _topics(agent: Agent) -> list[str]:
    """From the first examples only, so that adding an example adds no other."""
    topics = set()
    for route in agent.routes.values():
        for text in route.sentences[:3]:
            for phrase in re.findall(r"\b(?:the|an?|my|some) ((?:[a-z-]+ ?){1,2})", text.lower()):
                content = phrase.split()
                if not is_function_word(content[0]):
                    topics.add(" ".join(word for word in content if not is_function_word(word)))
    return sorted(topics, key=digest)[:MAX_TOPICS]
