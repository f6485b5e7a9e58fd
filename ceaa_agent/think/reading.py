"""What the readers of slots share."""

import re
from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime

from ceaa_agent.model.agent import Route, SlotSpec, spoken_name
from ceaa_agent.model.language_model import Encoder, LanguageModel
from ceaa_agent.model.trace import TraceStep
from ceaa_agent.model.values import Slot, SlotType
from ceaa_agent.model.world import Observation
from ceaa_agent.text.dates import find_moment
from ceaa_agent.text.quantities import blank, find_durations, with_digits
from ceaa_agent.text.words import terms, words
from ceaa_agent.think import literals
from ceaa_agent.think.literals import make_slot
from ceaa_agent.think.naming import Mention
from ceaa_agent.think.picker import pick

SIMILAR_WORD = 0.55


@dataclass
class Reading:
    slots: dict[str, Slot] = field(default_factory=dict)
    references: dict[str, str] = field(default_factory=dict)  # "my office": memory may know it
    rivals: dict[str, tuple[str, ...]] = field(default_factory=dict)
    rest: str = ""  # the text that no value explains


@dataclass
class Sentence:
    text: str
    now: datetime
    observations: list[Observation]
    steps: list[TraceStep]
    asked: str = ""  # the slot that this sentence answers
    earlier: str = ""  # the request that it continues
    exact: bool = False  # takes only what code can identify


class RouteSlots:
    """A route's slots, and the words that surround their values."""

    def __init__(self, name: str, route: Route, encoder: Encoder, model: LanguageModel) -> None:
        self.slots, self.encoder, self._model = route.slots, encoder, model
        counts = Counter(term for example in route.examples for term in terms(example))
        openers = {t for text in route.examples for t in terms(" ".join(words(text)[:1]))}
        verbs = re.findall(
            r"(?i)\b(?:you|please|to) (\w+) (?:the|an?|me|my|us|some)\b", "\n".join(route.examples)
        )
        common = {
            term for term, count in counts.items() if count >= max(3, len(route.examples) / 2)
        }
        # "A pizza from Luigi's" fills a place slot; "come back from the lab" does not.
        self.takes_from = any(re.search(r"(?i) from (?!.* to )", one) for one in route.examples)
        self.name = spoken_name(name)
        self.name_terms = set(terms(spoken_name(name)))
        self.subject = set(terms(f"{spoken_name(name)} {route.description}"))
        # The words with which people ask for this route, as opposed to the values they give it.
        self.wording = self.subject | openers | common | set(terms(" ".join(verbs)))
        self.frequent = self.wording | {term for term, count in counts.items() if count >= 2}

    def specs(self, *types: SlotType) -> dict[str, SlotSpec]:
        return {name: spec for name, spec in self.slots.items() if spec.type in types}

    def take(
        self, reading: Reading, name: str, value: str | bool, span: literals.Span, **fields: object
    ) -> None:
        reading.slots[name] = make_slot(name, self.slots[name], value, **fields)
        reading.rest = blank(reading.rest, *span)

    def is_quantity(self, mention: Mention, sentence: Sentence) -> bool:
        text = with_digits(
            f"{mention.preposition} {mention.determiner} {mention.text}".replace("  ", " ")
        )
        moment = find_moment(text, sentence.now)
        if moment or find_durations(text):
            return True
        counts = self.specs(SlotType.NUMBER)
        labels = {term for name in counts for term in terms(spoken_name(name))}
        return bool(counts) and not {t for t in terms(text) if not t.isdigit()} - labels

    def pick(self, sentence: Sentence, name: str, kind: str, options: list[str]) -> str:
        wanted = f"{spoken_name(name)} ({self.slots[name].description.rstrip('.') or kind})"
        return pick(self._model, sentence.text, wanted, options, sentence.steps)
