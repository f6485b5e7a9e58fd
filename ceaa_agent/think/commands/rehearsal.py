"""Learns how to weigh the clues, by reading each shipped group as if it were a user's route."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import lru_cache

import numpy as np

from ceaa_agent.language.tagging import Span
from ceaa_agent.language.words import plain, terms
from ceaa_agent.learning.cache import Arrays
from ceaa_agent.learning.linear import Array
from ceaa_agent.learning.segments import Candidates, fit_segments
from ceaa_agent.model.agent import SlotSpec
from ceaa_agent.model.values import NAMED_TYPES, Slot, SlotType
from ceaa_agent.think.commands.conversion import convert
from ceaa_agent.think.commands.lessons import ANSWERS, COMPOUNDS, Lesson
from ceaa_agent.think.commands.own_marks import (
    MarkScores,
    by_slot,
    fit_words,
    marked_values,
    slot_targets,
)
from ceaa_agent.think.commands.roles import OWN_ROLES, Role, mask
from ceaa_agent.think.commands.slot_profiles import RouteProfile, SlotProfile, suited_roles
from ceaa_agent.think.commands.span_clues import PRIOR, Setting, Tagged, candidates

PENALTY = 3.0
ANY_DAY = datetime(2030, 1, 1, 10)
# As with real agents: a route lacks a slot, a value is on the blackboard, or only a part of it is.
LACKING, KNOWN, PART_KNOWN = 0.22, 0.5, 0.2
USUAL = 0.6  # a slot that this share of the examples fills tends to be required
_MAY_HOLD_NAMES = ("rejected", "condition", "manner", "message", "filler")
_TYPES = {role.name.lower(): kind for kind, roles in OWN_ROLES.items() for role in roles}


@dataclass
class Rehearsed:
    """The spans of a marked sentence, and which of them its marks choose."""

    spans: Candidates
    meant: Array


def fit_mix(rehearsed: Sequence[Rehearsed], prior: Array, penalty: float) -> Array:
    spans, meant = [one.spans for one in rehearsed], [one.meant for one in rehearsed]
    return fit_segments(spans, meant, prior, penalty=penalty)


def rehearse(
    lesson: Lesson, tagged: Tagged, route: RouteProfile, marks: MarkScores | None, asked: str = ""
) -> Iterator[Rehearsed]:
    """Nothing if a marked value is not among the spans that are tried."""
    names = [slot.name for slot in route.slots]
    known = _blackboard(lesson, {slot.name: slot.spec.type for slot in route.slots})
    wanted = {span for span in lesson.spans if span.name in names}
    setting = Setting(_convert, lambda kind, said: (kind, plain(said)) in known, asked, bool(asked))
    spans, slots = candidates(tagged, route, setting, marks, held_out=True)
    tried = zip(spans.starts, spans.ends, slots, strict=True)
    meant = np.array([(a, b, names[slot]) in wanted for a, b, slot in tried], bool)
    if len(meant) and meant.sum() == len(wanted):
        yield Rehearsed(spans, meant)


def _convert(slot: SlotProfile, said: str) -> Slot | None:
    if slot.spec.type is SlotType.CHOICE:
        return convert(slot.name, slot.spec, said, ANY_DAY)
    return _quantity(slot.spec.type, said)


@lru_cache(maxsize=4096)
def _quantity(kind: SlotType, said: str) -> Slot | None:
    return convert("day", SlotSpec(type=kind), said, ANY_DAY)


ANY_SETTING = Setting(_convert, lambda _kind, _said: False)


def _blackboard(lesson: Lesson, kinds: dict[str, SlotType]) -> set[tuple[SlotType, str]]:
    chance, known = random.Random(lesson.text), set()
    for span in lesson.spans:
        kind, said = kinds.get(span.name), plain(lesson.said(span))
        if span.name in _MAY_HOLD_NAMES and chance.random() < KNOWN:
            content = [word for word in said.split() if terms(word)]
            known |= {(one, word) for one in NAMED_TYPES for word in content[:2][-1:]}
        if kind and kind in NAMED_TYPES and chance.random() < KNOWN:
            known.add((kind, said))
        if kind in NAMED_TYPES and " " in said and chance.random() < PART_KNOWN:
            known.add((chance.choice(NAMED_TYPES), said.split()[-1]))
    return known


def fit_mixes(lessons: Sequence[Lesson], tagged: Sequence[Tagged]) -> Arrays:
    """The weights of the clues for a slot without marks, and for one with."""
    groups: dict[str, list[tuple[Lesson, Tagged]]] = defaultdict(list)
    for index, (lesson, one) in enumerate(zip(lessons, tagged, strict=True)):
        if lesson.group != COMPOUNDS:
            name = f"{ANSWERS} {index // 4}" if lesson.group == ANSWERS else lesson.group
            groups[name].append((lesson, one))
    unmarked: list[Rehearsed] = []
    marked: list[Rehearsed] = []
    for index, (name, group) in enumerate(groups.items()):
        specs, own = _as_route([lesson for lesson, _ in group], random.Random(name))
        if not specs:
            continue
        seen = [one for _, one in group]
        roles = [one.roles for one in seen]
        by_name = np.array([_guess(slot, spec) for slot, spec in specs.items()])
        about = _description(name, own)
        bare = [replace(lesson, spans=[]) for lesson in own]
        route = RouteProfile.of("", about, specs, suited_roles(specs, by_name, bare, roles), bare)
        for lesson, one in zip(own, seen, strict=True):
            given = (span.name for span in lesson.spans if span.name in specs)
            asked = next(given, "") if lesson.group == ANSWERS else ""
            unmarked += rehearse(lesson, one, route, None, asked)
        if name.startswith(ANSWERS) or index % 2:  # an agent's own marks refine these
            continue
        route = RouteProfile.of("", about, specs, suited_roles(specs, by_name, own, roles), own)
        targets = [slot_targets(lesson, list(specs)) for lesson in own]
        _, scores = fit_words([one.vectors for one in seen], targets)
        values, slots, texts = marked_values(own, [one.vectors for one in seen], list(specs))
        for lesson, one, score in zip(own, seen, map(by_slot, scores), strict=True):
            others = texts != lesson.text
            marks = MarkScores(score, score, score.sum(1), values[others], slots[others])
            marked += rehearse(lesson, one, route, marks)
    plain_mix = fit_mix(unmarked, PRIOR, PENALTY)
    return {"plain_mix": plain_mix, "marked_mix": fit_mix(marked, plain_mix, PENALTY)}


def _description(name: str, lessons: list[Lesson]) -> str:
    """An owner's names the service, mostly, and now and then a word that values hold too."""
    chance = random.Random(name)
    last_words = {
        lesson.words[span.end - 1].text: 0.8 if span.name == "service" else 0.04
        for lesson in lessons
        for span in lesson.spans
    }
    return " ".join(
        [name, *(word for word, share in last_words.items() if chance.random() < share)]
    )


def _as_route(
    lessons: list[Lesson], chance: random.Random
) -> tuple[dict[str, SlotSpec], list[Lesson]]:
    """A slot for each role that the group uses, and the lessons with those slots' names."""
    values: dict[str, list[tuple[Lesson, Span]]] = defaultdict(list)
    for lesson in lessons:
        for span in lesson.spans:
            if span.name in _TYPES:
                values[_slot_name(span)].append((lesson, span))
    specs = {
        name: _spec(_TYPES[found[0][1].name], found, chance)
        for name, found in values.items()
        if chance.random() > LACKING
    }
    for name, spec in specs.items():
        is_usual = len({lesson.text for lesson, _ in values[name]}) > USUAL * len(lessons)
        spec.required = is_usual and chance.random() < 0.8
    own = [
        replace(lesson, spans=[span._replace(name=_slot_name(span)) for span in lesson.spans])
        for lesson in lessons
    ]
    return specs, own


def _slot_name(span: Span) -> str:
    return "yes" if span.name == "no" else span.name


def _spec(kind: SlotType, values: list[tuple[Lesson, Span]], chance: random.Random) -> SlotSpec:
    said = [lesson.said(span) for lesson, span in values]
    if kind is SlotType.CHOICE:
        said += [  # what is ruled out is a choice too
            lesson.words[span.end - 1].text
            for lesson, _ in values
            for span in lesson.spans
            if span.name == "rejected"
        ]
        return SlotSpec(type=kind, choices=list(dict.fromkeys(map(str.casefold, said))))
    cues: list[str] = []
    if kind is SlotType.BOOLEAN:
        cues = [text for text in said if chance.random() < 0.8]
    elif kind is SlotType.NUMBER:  # a description tends to hold the label or the unit
        lesson, span = chance.choice(values)
        beside = span.start - 1 if span.name == "label" else span.end
        cues = [word.text for word in lesson.words[beside : beside + 1] if terms(word.text)]
    return SlotSpec(type=kind, description=" ".join(cues))


def _guess(name: str, spec: SlotSpec) -> Array:
    """A slot's name tells its role about this well."""
    return 0.8 * mask([Role[name.upper()]]) + 0.1 * mask(OWN_ROLES[spec.type])
