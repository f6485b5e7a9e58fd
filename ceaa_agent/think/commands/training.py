"""Fits a stage of the tagger: once to the shipped examples, and then to an agent's routes."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, compress

import numpy as np

from ceaa_agent.language.tagging import Span
from ceaa_agent.language.word_vectors import content_of, fit_space, word_vectors
from ceaa_agent.learning.cache import Arrays
from ceaa_agent.learning.linear import Array, softmax
from ceaa_agent.model.agent import Route, spoken_name
from ceaa_agent.model.language_model import Encoder
from ceaa_agent.model.marks import Marked
from ceaa_agent.model.values import SlotType
from ceaa_agent.think.commands.lessons import Lesson, shipped_declarations, shipped_lessons
from ceaa_agent.think.commands.own_marks import (
    PARTS,
    MarkScores,
    by_slot,
    fit_words,
    marked_values,
    slot_targets,
)
from ceaa_agent.think.commands.rehearsal import (
    ANY_SETTING,
    Rehearsed,
    fit_mix,
    fit_mixes,
    rehearse,
)
from ceaa_agent.think.commands.role_tagger import fit_roles
from ceaa_agent.think.commands.roles import OWN_ROLES, Edge, Role, mask
from ceaa_agent.think.commands.slot_profiles import RouteProfile, suited_roles
from ceaa_agent.think.commands.span_clues import Tagged
from ceaa_agent.think.commands.tagger import Sign, fill, general_signs, may_stray, tag, verb_of

# The states of each lesson's words, from each source of a stage.
States = Callable[[Sequence[Lesson]], list[list[Array]]]
NAME_SHARE, NAME_SHARPNESS = 0.6, 15.0
OWN_PENALTY = 3.0  # how firmly an agent's weights keep to the shipped ones
MAX_SHARED_LESSONS = 240
MAX_MARKED, MAX_UNMARKED = 120, 16  # examples of one route that the tagger learns from


def fit_general(states: States, encoder: Encoder) -> Arrays:
    lessons = shipped_lessons()
    sources = states(lessons)
    space = fit_space([np.concatenate(source) for source in zip(*sources, strict=True)])
    vectors = [
        word_vectors(one.words, own, space) for one, own in zip(lessons, sources, strict=True)
    ]
    del sources
    tagger, held_out = fit_roles(lessons, vectors)
    tagged = [
        Tagged(lesson.text, lesson.words, own, chances[:, : len(Role)], chances[:, len(Role) :])
        for lesson, own, chances in zip(lessons, vectors, held_out, strict=True)
    ]
    texts, roles = zip(*shipped_declarations(), strict=True)
    declared = {
        "declarations": _declared(texts, encoder),
        "declared_roles": np.eye(len(Role), dtype=np.float32)[list(roles)],
    }
    return space | tagger | declared | fit_mixes(lessons, tagged)


def lessons_of(route: Route) -> list[Lesson]:
    lessons = [lesson for lesson in map(Lesson.of, route.marked) if lesson.words]
    marked = [lesson for lesson in lessons if lesson.spans]
    return marked[-MAX_MARKED:] + [lesson for lesson in lessons if not lesson.spans][:MAX_UNMARKED]


def profile_of(name: str, route: Route, roles: Array) -> RouteProfile:
    return RouteProfile.of(name, route.description, route.slots, roles, lessons_of(route))


@dataclass
class _Course:
    """One route while it is fitted."""

    profile: RouteProfile
    lessons: list[Lesson]
    tagged: list[Tagged]
    guessed: list[list[Span]]  # the values that each lesson seems to hold, its marks aside

    @property
    def names(self) -> list[str]:
        return [slot.name for slot in self.profile.slots]

    @property
    def values(self) -> list[list[Span]]:
        return [one.spans or spans for one, spans in zip(self.lessons, self.guessed, strict=True)]

    @property
    def taught(self) -> list[int]:
        """The lessons whose values are known. One without marks may hold values all the same."""
        if not any(lesson.spans for lesson in self.lessons):
            return []
        return [n for n, lesson in enumerate(self.lessons) if lesson.spans or not self.guessed[n]]


def fit_routes(
    routes: Mapping[str, Route], general: Arrays, states: States, encoder: Encoder
) -> Arrays:
    """For the route at each index: "0.roles", "0.usual_signs", "0.verbs", "0.slots", "0.mix"."""
    fitted: Arrays = {}
    courses = []
    by_route = [lessons_of(one) or [Lesson.of(Marked(one.description))] for one in routes.values()]
    sources = iter(states(list(chain(*by_route))))  # in one call, so that progress is one count
    for index, (name, route) in enumerate(routes.items()):
        lessons = by_route[index]
        tagged = [tag(lesson.text, lesson.words, next(sources), general) for lesson in lessons]
        by_name = _roles_by_name(route, general, encoder)
        roles = suited_roles(route.slots, by_name, lessons, [one.roles for one in tagged])
        profile = profile_of(name, route, roles)
        unmarked = replace(profile, slots=[replace(s, values=Counter()) for s in profile.slots])
        mixes = np.tile(general["plain_mix"], (len(route.slots), 1))
        guessed = [list(fill(one, unmarked, ANY_SETTING, mixes)[0].spans) for one in tagged]
        courses.append(course := _Course(profile, lessons, tagged, guessed))
        verbs = Counter(filter(None, map(verb_of, tagged, course.values)))
        fitted[f"{index}.roles"] = roles
        fitted |= {f"{index}.{key}": array for key, array in _usual(course).items()}
        fitted[f"{index}.verbs"] = np.array([verb for verb, _ in verbs.most_common()], str)
    return fitted | _fit_marks(courses, general)


def _declared(declarations: Sequence[str], encoder: Encoder) -> Array:
    """A slot's name counts most: to the encoder, "where from" and "where to" are much alike."""
    names = encoder.encode([spoken_name(text.partition(":")[0]) for text in declarations])
    wholes = encoder.encode([spoken_name(text) for text in declarations])
    return np.hstack([NAME_SHARE**0.5 * names, (1 - NAME_SHARE) ** 0.5 * wholes])


def _roles_by_name(route: Route, general: Arrays, encoder: Encoder) -> Array:
    if not route.slots:
        return np.zeros((0, len(Role)))
    texts = [f"{name}: {spec.description}".rstrip(": ") for name, spec in route.slots.items()]
    nearness = _declared(texts, encoder) @ general["declarations"].T
    return softmax(NAME_SHARPNESS * nearness) @ general["declared_roles"]


def _usual(course: _Course) -> Arrays:
    """The signs and words that are only this route's way of asking, as "do not disturb" is.

    Also the share of its examples that, held out, keep a stray word all the same, and how likely
    each of its numbers is a change, and each of its examples a question.
    """
    # A word that a slot could take may be a value that the marks or the guess left out.
    taken = mask(role for slot in course.profile.slots for role in OWN_ROLES[slot.spec.type])
    targets, spare_words = [], []
    for tagged, spans in zip(course.tagged, course.values, strict=True):
        signs, is_spare = general_signs(tagged), tagged.roles @ taken < 0.3
        for span in spans:
            is_spare[span.start : span.end] = False
        signs[np.ix_(~is_spare, [Sign.STRAY, Sign.TIME])] = 0
        targets.append(signs.astype(np.float32))
        spare_words.append({t for w in compress(tagged.words, is_spare) for t in content_of(w)})
    weights, held_out = fit_words([tagged.vectors for tagged in course.tagged], targets)
    counts, strays = Counter(term for found in spare_words for term in found), 0
    for tagged, signs, scores, own in zip(
        course.tagged, targets, held_out, spare_words, strict=True
    ):
        others = course.profile.vocabulary | set(counts - Counter(own))
        strays += ((signs - scores)[:, Sign.STRAY] * may_stray(tagged, others)).max() > 0.4
    numbers = {s.name for s in course.profile.slots if s.spec.type is SlotType.NUMBER}
    changes = [
        tagged.edges[span.start : span.end, Edge.CHANGE].max()
        for tagged, spans in zip(course.tagged, course.values, strict=True)
        for span in spans
        if span.name in numbers
    ]
    return {
        "changes": np.array(changes),
        "asks": np.array([tagged.edges[:, Edge.ASKS].max() for tagged in course.tagged]),
        "usual_signs": weights,
        "usual_words": np.array(sorted(counts), str),
        "stray_share": np.array(strays / (len(targets) + 1)),
    }


def _fit_marks(courses: list[_Course], general: Arrays) -> Arrays:
    taught = [(c.lessons[n], c.tagged[n].vectors) for c in courses for n in c.taught]
    if not taught:
        return {}
    shared, any_value = _fit_shared(courses), _fit_any_value(courses)
    none = _Shared(np.zeros_like(any_value.weights), {})
    fitted: Arrays = {}
    rehearsed: list[Rehearsed] = []
    for index, course in enumerate(courses):
        if not any(name in shared for name in course.names):
            continue
        own = [(course.lessons[n], course.tagged[n].vectors) for n in course.taught]
        both = [*own, *(pair for pair in taught if pair[0] not in course.lessons)]
        values, slots, texts = marked_values(
            [lesson for lesson, _ in both], [vectors for _, vectors in both], course.names
        )
        parts = [shared.get(name, none) for name in course.names]
        weights = borrowed = np.hstack([part.weights for part in parts])
        if own:
            targets = [slot_targets(lesson, course.names) for lesson, _ in own]
            weights, scores = fit_words([vectors for _, vectors in own], targets)
            lacking = ~np.concatenate(targets).any(0)  # marked in other routes only
            weights[:, lacking] = borrowed[:, lacking]
            for n, score in zip(course.taught, scores, strict=True):
                lesson, tagged = course.lessons[n], course.tagged[n]
                marks = MarkScores(
                    by_slot(score),
                    by_slot(np.hstack([part.held_out(lesson, tagged) for part in parts])),
                    any_value.held_out(lesson, tagged),
                    values[texts != lesson.text],
                    slots[texts != lesson.text],
                )
                rehearsed += rehearse(lesson, tagged, course.profile, marks)
        learned = {"own": weights, "shared": borrowed, "any_value": any_value.weights}
        learned |= {"values": values, "value_slots": slots}
        fitted |= {f"{index}.{name}": array for name, array in learned.items()}
    mix = fit_mix(rehearsed, general["marked_mix"], OWN_PENALTY)
    return fitted | {key.replace("own", "mix"): mix for key in fitted if key.endswith(".own")}


@dataclass
class _Shared:
    weights: Array
    scores: dict[str, Array]  # of each lesson that it learned from, when held out

    def held_out(self, lesson: Lesson, tagged: Tagged) -> Array:
        return self.scores.get(lesson.text, tagged.vectors @ self.weights)


def _fit_shared(courses: list[_Course]) -> dict[str, _Shared]:
    """Each marked slot name, learned from all the routes that mark it."""
    marking: dict[str, list[int]] = defaultdict(list)
    for index, course in enumerate(courses):
        for name in dict.fromkeys(s.name for lesson in course.lessons for s in lesson.spans):
            marking[name].append(index)
    names_of: dict[tuple[int, ...], list[str]] = defaultdict(list)
    for name, indexes in marking.items():
        names_of[tuple(indexes)].append(name)
    shared = {}
    for group, names in names_of.items():
        most = max(1, MAX_SHARED_LESSONS // len(group))
        taught = [(courses[index], n) for index in group for n in courses[index].taught[:most]]
        lessons = [course.lessons[n] for course, n in taught]
        weights, scores = fit_words(
            [course.tagged[n].vectors for course, n in taught],
            [slot_targets(lesson, names) for lesson in lessons],
        )
        for position, name in enumerate(names):
            own = slice(position * PARTS, (position + 1) * PARTS)
            held_out = {one.text: part[:, own] for one, part in zip(lessons, scores, strict=True)}
            shared[name] = _Shared(weights[:, own], held_out)
    return shared


def _fit_any_value(courses: list[_Course]) -> _Shared:
    """Where values begin and end, as the owner cuts them."""
    most = max(1, MAX_SHARED_LESSONS // sum(bool(course.taught) for course in courses))
    taught = [(course, n) for course in courses for n in course.taught[:most]]
    weights, scores = fit_words(
        [course.tagged[n].vectors for course, n in taught],
        [by_slot(slot_targets(course.lessons[n], course.names)).sum(1) for course, n in taught],
    )
    texts = [course.lessons[n].text for course, n in taught]
    return _Shared(weights, dict(zip(texts, scores, strict=True)))
