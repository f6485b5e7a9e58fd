"""Finds what on the blackboard a question or a condition is about."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ceaa_agent.language.words import is_first_person, is_second_person, terms
from ceaa_agent.model.labels import PLACE_ROLES, Part, Role
from ceaa_agent.model.values import Level
from ceaa_agent.model.world import Observation
from ceaa_agent.nlu.parse import POINTERS, Clause
from ceaa_agent.think.commands.grounding import ground
from ceaa_agent.think.situation.states import attribute_terms, described

MAX_NAME_WORDS = 8
MAX_WORDS = 60
GAZE = "looking_at"  # an attribute of a user
_NAMING = (Role.SUBJECT, Role.THING, Role.PERSON)


@dataclass(frozen=True)
class World:
    observations: Sequence[Observation]
    user: str = ""

    @property
    def body(self) -> Observation | None:
        return next((one for one in self.observations if one.type.casefold() == "self"), None)

    @property
    def speaker(self) -> Observation | None:
        users = (one for one in self.observations if one.type.casefold() == "user")
        return next((one for one in users if one.entity.casefold() == self.user.casefold()), None)

    @property
    def gazed_at(self) -> str:
        return self.speaker.attribute(GAZE) if self.speaker else ""

    def named(self, name: str) -> Observation | None:
        found = ground(name, None, self.observations)
        return found.known if found.exact else None

    def nearest(self, kind: str, *, to_body: bool = False) -> tuple[Observation, float] | None:
        """To the user or else to the body, of those in the same frame. No kind takes all."""
        speaker = None if to_body else self.speaker
        origin = speaker if speaker and speaker.pose else self.body
        distances = [
            (one, distance)
            for one in self.observations
            if origin and one not in (origin, self.body, self.speaker) and is_a(kind, one)
            if (distance := origin.distance_to(one)) is not None
        ]
        return min(distances, key=lambda pair: pair[1], default=None)


def is_a(kind: str, observation: Observation) -> bool:
    """Whether its name, type or category has all these words."""
    names = [observation.attribute(key) for key in ("category", "aliases")]
    called = " ".join([observation.entity, observation.type, *names]).replace("_", " ")
    return set(terms(kind)) <= set(terms(called))


@dataclass
class Subject:
    observation: Observation
    words: set[int]  # that name it, or its attribute
    attributes: dict[str, str] = field(default_factory=dict)  # those that were asked for, or all
    names_attribute: bool = False


def names_in(clause: Clause, world: World) -> list[tuple[range, Observation]]:
    """The whole names and aliases, in order. Of two that overlap, the longer counts."""
    count, found = min(len(clause.words), MAX_WORDS), []
    spans = [range(a, b) for a in range(count) for b in range(a + 1, a + 1 + MAX_NAME_WORDS)]
    for span in spans:
        if span.stop <= count and clause.content(span):
            ends = (clause.words[span[0]], clause.words[span[-1]])
            if not any(w.is_punctuation for w in ends) and (one := world.named(clause.said(span))):
                found.append((span, one))
    chosen: list[tuple[range, Observation]] = []
    for span, one in sorted(found, key=lambda pair: (-len(pair[1].entity), len(pair[0]))):
        if all(set(span).isdisjoint(other) for other, _ in chosen):
            chosen.append((span, one))
    return sorted(chosen, key=lambda pair: pair[0].start)


def nearest_words(clause: Clause) -> list[int]:
    """The superlatives of distance."""
    said = ((index, clause.words[index].text) for index in range(len(clause.words)))
    return [index for index, word in said if attribute_terms(word) == attribute_terms("nearest")]


def is_of_the_agent(clause: Clause) -> bool:
    return bool(clause.at(Part.AGENT)) or is_second_person(clause.said(clause.at(*_NAMING)))


def is_of_the_speaker(clause: Clause) -> bool:
    return bool(clause.at(Part.SPEAKER)) or is_first_person(clause.said(clause.at(*_NAMING)))


def subject_words(clause: Clause) -> set[int]:
    """Those that name what the clause is about, or its attribute."""
    said = set(clause.at(*_NAMING, Role.ATTRIBUTE)).difference(clause.at(*POINTERS))
    return {index for index in said if not clause.words[index].is_punctuation}


def subjects(clause: Clause, world: World) -> list[Subject]:
    """One, or the several that a partial name fits, or none if a word is left unexplained."""
    said, places = subject_words(clause), set(clause.at(*PLACE_ROLES))
    has_content, is_agent = clause.content(said), is_of_the_agent(clause)
    names_a_thing = clause.content(clause.at(*_NAMING)) or is_agent or is_of_the_speaker(clause)
    named = [
        _subject(clause, one, set(span), said)
        for span, one in names_in(clause, world)
        if span[-1] not in places or not names_a_thing
    ]
    own = None
    if world.body and (has_content or is_agent):
        own = _subject(clause, world.body, set(), said)
        own = own if own and (own.names_attribute or not has_content) else None
    if is_of_the_speaker(clause) and not is_agent and world.speaker and not has_content:
        own = _subject(clause, world.speaker, set(), said)
    is_own = is_agent and has_content
    if best := next(filter(None, [own, *named] if is_own else [*named, own]), None):
        return [best]
    name = said.difference(clause.at(Role.ATTRIBUTE))
    found = ground(clause.said(name), None, world.observations)
    partly = [found.known] if found.level is Level.HIGH else []
    fitting = filter(None, [*partly, *map(world.named, found.rivals)])
    return [*filter(None, (_subject(clause, one, name, said) for one in fitting))]


def _subject(clause: Clause, one: Observation, name: set[int], said: set[int]) -> Subject | None:
    """None if the other words of the subject name none of its attributes: "the kitchen key"."""
    aspect = attribute_terms(clause.said(said - name)) - attribute_terms(one.type)
    asked = {k: v for k, v in described(one).items() if aspect & attribute_terms(k)}
    if aspect - attribute_terms(f"state level place {' '.join(asked)}"):
        return None
    return Subject(one, name | said, asked or described(one), bool(asked))
