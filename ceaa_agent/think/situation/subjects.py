"""Finds what on the blackboard a question or a condition is about."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ceaa_agent.language.word_vectors import content_of
from ceaa_agent.language.words import terms
from ceaa_agent.model.values import Level
from ceaa_agent.model.world import Observation
from ceaa_agent.think.commands.grounding import ground
from ceaa_agent.think.situation.cues import Cue, Cued
from ceaa_agent.think.situation.states import attribute_terms, described

MAX_NAME_WORDS = 8
MAX_WORDS = 60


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
        return self.speaker.attribute("looking_at") if self.speaker else ""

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


def names_in(cued: Cued, world: World) -> list[tuple[range, Observation]]:
    """The whole names and aliases, in order. Of two that overlap, the longer counts."""
    count, found = min(len(cued.words), MAX_WORDS), []
    spans = [range(a, b) for a in range(count) for b in range(a + 1, a + 1 + MAX_NAME_WORDS)]
    for span in spans:
        if span.stop <= count and content_of_span(cued, span):
            ends = (cued.words[span[0]], cued.words[span[-1]])
            if not any(w.is_punctuation for w in ends) and (one := world.named(cued.said(span))):
                found.append((span, one))
    chosen: list[tuple[range, Observation]] = []
    for span, one in sorted(found, key=lambda pair: (-len(pair[1].entity), len(pair[0]))):
        if all(set(span).isdisjoint(other) for other, _ in chosen):
            chosen.append((span, one))
    return sorted(chosen, key=lambda pair: pair[0].start)


def with_known_places(cued: Cued, world: World) -> Cued:
    """After the name of a thing, the name of a place says where, whatever the tagger made of it."""
    cues, follows_a_thing = list(cued.cues), False
    for span, one in names_in(cued, world):
        is_place = one.type.casefold() == "place"
        if is_place and follows_a_thing:
            cues[span.start : span.stop] = [Cue.PLACE] * len(span)
        follows_a_thing |= not is_place
    return replace(cued, cues=cues, unknown=[n for n in cued.unknown if cues[n] is Cue.PLAIN])


def content_of_span(cued: Cued, indexes: Sequence[int]) -> set[str]:
    return {term for index in indexes for term in content_of(cued.words[index])}


def subjects(cued: Cued, world: World) -> list[Subject]:
    """One, or the several that a partial name fits, or none if a word is left unexplained."""
    said = [n for n in cued.at(Cue.SUBJECT) if not cued.words[n].is_punctuation]
    named = [
        _subject(cued, one, set(span), said)
        for span, one in names_in(cued, world)
        if cued.cues[span[-1]] is not Cue.PLACE or not (said or cued.has(Cue.SELF, Cue.SPEAKER))
    ]
    has_content = content_of_span(cued, said)
    own = None
    if world.body and (has_content or cued.has(Cue.SELF)):
        own = _subject(cued, world.body, set(), said)
        own = own if own and (own.names_attribute or not has_content) else None
    if cued.has(Cue.SPEAKER) and not cued.has(Cue.SELF) and world.speaker and not has_content:
        own = _subject(cued, world.speaker, set(), said)
    is_own = cued.has(Cue.SELF) and has_content
    if best := next(filter(None, [own, *named] if is_own else [*named, own]), None):
        return [best]
    found = ground(cued.said(said), None, world.observations)
    partly = [found.known] if found.level is Level.HIGH else []
    fitting = filter(None, [*partly, *map(world.named, found.rivals)])
    return [Subject(one, set(said), described(one)) for one in fitting]


def _subject(cued: Cued, one: Observation, name: set[int], said: list[int]) -> Subject | None:
    """None if the other words of the subject name none of its attributes: "the kitchen key"."""
    aspect = attribute_terms(cued.said([n for n in said if n not in name]))
    aspect -= attribute_terms(one.type)
    asked = {k: v for k, v in described(one).items() if aspect & attribute_terms(k)}
    if aspect - attribute_terms(f"state level {' '.join(asked)}"):
        return None
    return Subject(one, name | set(said), asked or described(one), bool(asked))
