"""Finds what on the blackboard a question or a condition is about."""

from collections.abc import Collection
from dataclasses import dataclass, field

from ceaa_agent.language.dates import find_moment, find_period
from ceaa_agent.language.words import is_first_person, is_second_person
from ceaa_agent.model.clock import local_time
from ceaa_agent.model.labels import PLACE_ROLES, Feature, Part, Role
from ceaa_agent.model.values import Level
from ceaa_agent.model.world import Observation
from ceaa_agent.nlu.parse import POINTERS, Clause
from ceaa_agent.think.commands.grounding import ground
from ceaa_agent.think.world.states import attribute_terms, described, measure
from ceaa_agent.think.world.world import World

MAX_NAME_WORDS = 8
MAX_WORDS = 60
POSSIBLE = 0.1  # the probability from which a word may have a role
FRESH_S = 60.0  # up to which an observation's age is not worth saying
_NAMING = (Role.SUBJECT, Role.THING, Role.PERSON)


@dataclass
class Subject:
    observation: Observation
    words: set[int]  # that name it, or its attribute
    attributes: dict[str, str] = field(default_factory=dict)  # those that were asked for, or all
    names_attribute: bool = False


def names_in(
    clause: Clause, world: World, among: Collection[int] | None = None
) -> list[tuple[range, Observation]]:
    """The whole names and aliases, in order. Of two that overlap, the longer counts."""
    count, found = min(len(clause.words), MAX_WORDS), []
    spans = [range(a, b) for a in range(count) for b in range(a + 1, a + 1 + MAX_NAME_WORDS)]
    for span in spans:
        is_wanted = span.stop <= count and (among is None or all(n in among for n in span))
        if is_wanted and clause.content(span):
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


def is_of_another_time(clause: Clause, now: float) -> bool:
    """The blackboard holds how things are now."""
    if clause.has(Feature.FORMER):
        return True
    when, today = clause.said(time_words(clause)), local_time(now)
    moment, period = find_moment(when, today), find_period(when, today)
    if period and not (moment and moment.has_time):
        return not period[0] <= today <= period[1]
    return bool(moment and abs(moment.when.timestamp() - now) > FRESH_S)


def time_words(clause: Clause) -> set[int]:
    return set((clause.role_probabilities(Role.TIME) > POSSIBLE).nonzero()[0].tolist())


def is_of_the_agent(clause: Clause) -> bool:
    return bool(clause.at(Part.AGENT)) or is_second_person(clause.said(clause.at(*_NAMING)))


def is_of_the_speaker(clause: Clause) -> bool:
    return bool(clause.at(Part.SPEAKER)) or is_first_person(clause.said(clause.at(*_NAMING)))


def subject_words(clause: Clause) -> set[int]:
    """Those that name what the clause is about, or its attribute."""
    said = set(clause.at(*_NAMING, Role.ATTRIBUTE)).difference(clause.at(*POINTERS))
    return {index for index in said - clause.clitics if not clause.words[index].is_punctuation}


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
    if world.body and (is_agent or (has_content and not clause.at(Part.ANAPHOR))):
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


def attributes_asked(said: set[str], one: Observation) -> dict[str, str]:
    """Those that the terms name. A "level" or a "setting" is any number."""
    own = described(one)
    named = {key: value for key, value in own.items() if said & attribute_terms(key)}
    if named or not said & attribute_terms("level"):
        return named
    return {key: value for key, value in own.items() if measure(one, key) is not None}


def _subject(clause: Clause, one: Observation, name: set[int], said: set[int]) -> Subject | None:
    """None if the other words of the subject name none of its attributes: "the kitchen key"."""
    aspect = attribute_terms(clause.said(said - name)) - attribute_terms(one.type)
    asked = attributes_asked(aspect, one)
    if aspect - attribute_terms(f"state {'level' if asked else ''} place {' '.join(asked)}"):
        return None
    return Subject(one, name | said, asked or described(one), bool(asked))
