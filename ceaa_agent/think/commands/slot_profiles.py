"""What is known of a slot before any sentence: from its declaration, and from the examples."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ceaa_agent.language.word_vectors import Word
from ceaa_agent.language.words import is_unspaced, plain, terms
from ceaa_agent.learning.linear import Array
from ceaa_agent.model.agent import SlotSpec, spoken_name
from ceaa_agent.model.values import SlotType
from ceaa_agent.think.commands.conversion import slot_cues
from ceaa_agent.think.commands.grounding import HABITUAL
from ceaa_agent.think.commands.lessons import Lesson
from ceaa_agent.think.commands.roles import OWN_ROLES, SPARE_ROLES, VALUES, Role, mask

SPARE_SHARES = (0.45, 0.2)
LEAST_SHARE = 0.05
ENOUGH_USES = 2.0  # words of a role in the examples, from which it fully suits a slot


@dataclass
class SlotProfile:
    name: str
    spec: SlotSpec
    roles: Array  # how far each role suits it
    kin: Array  # the same for its type, as in an answer, where little else shows the role
    cues: frozenset[str]  # terms of its name and description that no other slot of the route has
    values: Counter[str]  # as they are marked

    @cached_property
    def _inner_words(self) -> Counter[str]:
        return Counter(word for value in self.values.elements() for word in set(value.split()))

    def never_marked(self, words: Sequence[Word], *, beyond: int = 0) -> Array:
        """Marks such as "the cup on the desk" say nothing of a value that holds "to"."""
        return np.array([self._inner_words[word.text.casefold()] <= beyond for word in words])

    @property
    def foreign(self) -> Array:
        """The roles of values that are not this slot's."""
        return (
            mask(VALUES)
            * np.clip((0.2 - self.roles) / (0.2 - LEAST_SHARE), 0, 1)
            * (1 - mask([Role.SERVICE]))
        )


@dataclass
class RouteProfile:
    slots: list[SlotProfile]
    name: frozenset[str]  # terms of its name that speak of no slot
    subject: frozenset[str]  # terms of its name and description
    wording: Counter[str]  # in how many examples each term stands
    examples: int

    @property
    def vocabulary(self) -> set[str]:
        """The terms that speak of the route or of a slot, and not of a value."""
        found = self.subject.union(HABITUAL, *(slot.cues for slot in self.slots))
        return {*found, *(letter for term in found if is_unspaced(term) for letter in term)}

    @classmethod
    def of(
        cls,
        route_name: str,
        description: str,
        specs: Mapping[str, SlotSpec],
        roles: Array,
        lessons: Sequence[Lesson],
    ) -> "RouteProfile":
        """`roles` is what `suited_roles` gives."""
        subject = frozenset(terms(f"{spoken_name(route_name)} {description}"))
        taken = mask(role for spec in specs.values() for role in OWN_ROLES[spec.type])
        slots = []
        for (name, spec), suited in zip(specs.items(), roles, strict=True):
            others = (slot_cues(n, other.description) for n, other in specs.items() if n != name)
            cues = slot_cues(name, spec.description).difference(subject, *others)
            cues |= set(terms(spoken_name(name)))
            values = Counter(
                plain(lesson.said(span))
                for lesson in lessons
                for span in lesson.spans
                if span.name == name
            )
            spare = 0.6 * mask(SPARE_ROLES[spec.type]) * (1 - taken)
            kin = np.maximum(mask(OWN_ROLES[spec.type]) + spare, suited).clip(max=1)
            slots.append(SlotProfile(name, spec, suited, kin, cues, values))
        wording = Counter(term for lesson in lessons for term in terms(lesson.text))
        of_slots = terms(" ".join(map(spoken_name, specs)))
        own_name = frozenset(terms(spoken_name(route_name))).difference(of_slots)
        return cls(slots, own_name, subject, wording, len(lessons))


def suited_roles(
    specs: Mapping[str, SlotSpec], by_name: Array, lessons: Sequence[Lesson], roles: Sequence[Array]
) -> Array:
    """How well each role suits each slot: by its marks, or else by its name and the examples.

    `by_name` has a row of role chances for each slot, and `roles` those of each lesson's words.
    """
    likely = np.concatenate([np.zeros((1, len(Role))), *roles])
    used = (likely * (likely > 0.5)).sum(0) / ENOUGH_USES
    taken = mask(role for spec in specs.values() for role in OWN_ROLES[spec.type])
    kinds, rows = Counter(spec.type for spec in specs.values()), []
    for (name, spec), guess in zip(specs.items(), by_name, strict=True):
        own = mask(OWN_ROLES[spec.type])
        marked = [
            _sharpened(chances[span.start : span.end] * mask(VALUES))
            for lesson, chances in zip(lessons, roles, strict=True)
            for span in lesson.spans
            if span.name == name
        ]
        suited = (guess * own / (guess * own + 1e-9).max()) ** 1.5
        if spec.type is SlotType.BOOLEAN:
            suited = own
        elif marked:
            suited = 0.5 * suited + np.sum(marked, axis=0)
            suited /= min(suited.max(), ENOUGH_USES)
        elif kinds[spec.type] == 1:
            doubt = min(1.0, 2 * (1 - (guess * own).max() / (guess @ own + 1e-9)))
            suited = suited + doubt * (used * own / max((used * own).max(), 1)) ** 2
        if spec.type is SlotType.PLACE:  # "on the shelf" can be where to, or where from
            suited[Role.LOCATION] = max(suited[Role.LOCATION], SPARE_SHARES[1])
        # Examples that have values of the slot's own kind show that it needs no others.
        share = SPARE_SHARES[bool(used @ own >= 1)] if spec.type is not SlotType.CHOICE else 1.0
        spare = share * mask(SPARE_ROLES[spec.type]) * (1 - taken)
        rows.append(np.clip(suited, np.maximum(LEAST_SHARE * own, spare), 1))
    return np.array(rows, np.float32).reshape(len(specs), len(Role))


def _sharpened(roles: Array) -> Array:
    """The role of a span, in which its sure words count most."""
    weights = (roles**3).sum(0)
    return weights / (weights.sum() + 0.05)
