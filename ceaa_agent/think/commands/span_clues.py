"""The spans of a sentence that could fill a route's slots, and the clues for and against each."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np

from ceaa_agent.language.word_vectors import Word, content_of, split_words, without_neighbours
from ceaa_agent.language.words import is_unspaced, plain
from ceaa_agent.learning.linear import Array
from ceaa_agent.learning.segments import Candidates
from ceaa_agent.model.values import NAMED_TYPES, Slot, SlotType
from ceaa_agent.think.commands.conversion import holds_numeral, switch_position
from ceaa_agent.think.commands.own_marks import PARTS, MarkScores
from ceaa_agent.think.commands.roles import ASIDES, OWN_ROLES, VALUES, Edge, Role, mask
from ceaa_agent.think.commands.slot_profiles import RouteProfile, SlotProfile

# Each clue, with its weight before anything is learned.
CLUES = {
    **dict.fromkeys(("bias", "length", "text", "choice", "boolean", "quantity"), 0.0),
    **dict.fromkeys(("role_sum", "role_mean", "role_first", "role_best"), 0.0),
    **dict.fromkeys(("value_sum", "value_mean", "value_mass"), 0.0),
    **dict.fromkeys(("starts", "ends", "holds_a_start", "rises", "falls"), 0.0),
    **dict.fromkeys(
        ("ruled_out", "subject", "subject_edge", "wording", "asked", "asked_value"), 0.0
    ),
    **dict.fromkeys(("own_sum", "own_mean", "own_starts", "own_ends", "own_lead"), 0.0),
    **dict.fromkeys(("shared_sum", "shared_mean", "shared_starts", "shared_ends"), 0.0),
    **dict.fromkeys(("any_sum", "any_starts", "any_ends", "any_starts_within"), 0.0),
    **dict.fromkeys(("seen", "likeness", "likeness_lead", "marks"), 0.0),
    "required": 0.0,
    "name_edge": -3.0,
    "new_link": -2.5,
    "runs_on": -3.0,
    "converts": 2.0,
    "out_of_range": -1.5,
    "known": 2.0,
    "cue_beside": 1.5,
    "rival_cue_beside": -1.5,
    "cue_inside": 2.0,
}
PRIOR = np.array(list(CLUES.values()))
MAX_EDGES = 20  # likely first words, and last words, that are tried for a slot
MAX_WORDS = {SlotType.TEXT: 200, SlotType.CHOICE: 6}
MAX_OTHER_WORDS = 16
FAINT, CONVERTIBLE = 0.03, 0.17  # the least mean likelihood of a span's words
USUAL_WORDING = 0.45  # a word in this share of a route's examples is hardly a value
AS_VALUE = 0.6
IN_A_CONDITION = 0.7
OWN_SCALE = 4.0  # brings ridge scores to the size of log-odds
QUANTITIES = (SlotType.NUMBER, SlotType.DURATION, SlotType.DATETIME)
_QUANTITY_ROLES = mask(role for kind in QUANTITIES for role in OWN_ROLES[kind])
_RULED_OUT = mask((Role.REJECTED, Role.CONDITION, *ASIDES, Role.MANNER, Role.POINTER))


@dataclass
class Tagged:
    """A sentence with the chance of each role and edge at each word."""

    text: str
    words: list[Word]
    vectors: Array
    roles: Array
    edges: Array
    is_cut: bool = False  # too long for a pass to have read every word

    @cached_property
    def links(self) -> Array:
        """The function words that seem to belong to no value."""
        return (self.roles[:, Role.PLAIN] > 0.8) & [not content_of(word) for word in self.words]

    def said(self, start: int, end: int) -> str:
        return self.text[self.words[start].start : self.words[end - 1].end]


@dataclass
class Setting:
    """What code can tell of a span."""

    convert: Callable[[SlotProfile, str], Slot | None]
    is_known: Callable[[SlotType, str], bool]
    asked: str = ""  # the slot that the sentence answers
    is_fragment: bool = False  # an answer or a correction, and so unlike the route's examples


def log_odds(chances: Array) -> Array:
    clipped = np.clip(chances, 0.01, 0.97)
    return np.log(clipped / (1 - clipped))


def candidates(
    tagged: Tagged,
    route: RouteProfile,
    setting: Setting,
    marks: MarkScores | None = None,
    *,
    held_out: bool = False,
) -> tuple[Candidates, Array]:
    """The spans, and the index of each one's slot.

    With `held_out`, the sentence is one of the route's examples, and does not count among them.
    """
    word_terms = [content_of(word) for word in tagged.words]
    parts = [
        _SlotSpans(tagged, word_terms, route, index, marks, held_out).clues(setting)
        for index in range(len(route.slots))
    ]
    starts, ends, clues = (np.concatenate(part) for part in zip(*parts, strict=True))
    slots = np.repeat(np.arange(len(parts)), [len(part[0]) for part in parts])
    return Candidates(len(tagged.words), starts, ends, clues), slots


class _SlotSpans:
    def __init__(
        self,
        tagged: Tagged,
        word_terms: list[set[str]],
        route: RouteProfile,
        index: int,
        marks: MarkScores | None,
        held_out: bool,
    ) -> None:
        self._tagged, self._terms, self._route = tagged, word_terms, route
        self._slot, self._held_out = route.slots[index], held_out
        self._index, self._marks = index, marks
        self._own = marks.own[:, index] if marks else np.zeros((len(tagged.words), PARTS))
        self._value = tagged.roles @ mask(VALUES)
        self._starts, self._ends = self._bounds()

    def _bounds(self) -> tuple[Array, Array]:
        tagged, kind = self._tagged, self._slot.spec.type
        usable = np.flatnonzero([not word.is_punctuation for word in tagged.words])
        likely = np.maximum(self._likely(), self._own[:, 0] / 3)
        first, last = (
            usable[np.argsort(-(tagged.edges[:, edge] + self._own[:, part])[usable])[:MAX_EDGES]]
            for edge, part in ((Edge.VALUE_START, 1), (Edge.VALUE_END, 2))
        )
        starts, ends = (grid.ravel() for grid in np.meshgrid(first, last + 1))
        totals = np.concatenate([[0], np.cumsum(likely)])
        fitting = (ends > starts) & (ends - starts <= MAX_WORDS.get(kind, MAX_OTHER_WORDS))
        fitting &= np.array([word.text[0] not in "'’" for word in tagged.words])[starts]
        if kind is not SlotType.TEXT:  # a name in a condition is no value, however well known
            conditions = np.concatenate([[0], np.cumsum(tagged.roles[:, Role.CONDITION])])
            fitting &= conditions[ends] - conditions[starts] < IN_A_CONDITION * (ends - starts)
        least = CONVERTIBLE if kind in (*QUANTITIES, SlotType.CHOICE) else FAINT
        fitting &= totals[ends] - totals[starts] > least * np.abs(ends - starts) ** 1.5
        return starts[fitting], ends[fitting]

    def _likely(self) -> Array:
        """How far each word could be part of a value. It only spares hopeless spans the work."""
        tagged, spec = self._tagged, self._slot.spec
        if spec.type in QUANTITIES:
            numerals = [holds_numeral(word.text) for word in tagged.words]
            return np.maximum(tagged.roles @ _QUANTITY_ROLES, numerals)
        if spec.type is SlotType.CHOICE:
            names = " ".join([*spec.choices, *chain(*spec.synonyms.values())])
            openings = {word.text[:3].casefold() for word in split_words(names)}
            alike = [word.text[:3].casefold() in openings for word in tagged.words]
            return np.maximum(tagged.roles[:, Role.OPTION] + 0.2 * self._value, alike)
        if spec.type is SlotType.BOOLEAN:
            return np.maximum(
                tagged.roles @ self._slot.kin, self._holds(self._slot.cues) | self._switches()
            )
        return self._value

    def _switches(self) -> Array:
        """The words "on" and "off", where the route has no other slot that they could be for."""
        rivals = [
            s for s in self._route.slots if s.spec.type in (SlotType.BOOLEAN, SlotType.CHOICE)
        ]
        is_option = (self._tagged.roles[:, Role.OPTION] > 0.4) & (len(rivals) == 1)
        words = zip(self._tagged.words, is_option, strict=True)
        is_needed = self._slot.spec.required  # an optional one is a feature, and must be named
        return np.array(
            [is_needed and may and switch_position(w.text) is not None for w, may in words], bool
        )

    def _sum(self, of_words: Array) -> Array:
        totals = np.concatenate([[0], np.cumsum(of_words)])
        return totals[self._ends] - totals[self._starts]

    def clues(self, setting: Setting) -> tuple[Array, Array, Array]:
        slot, kind = self._slot, self._slot.spec.type
        said = [self._tagged.said(*span) for span in zip(self._starts, self._ends, strict=True)]
        converts = kind in QUANTITIES or kind is SlotType.CHOICE
        values = [setting.convert(slot, text) if converts else None for text in said]
        found = self._from_roles(setting) | self._from_wording()
        found |= self._from_marks(said)
        found |= {
            "required": slot.spec.required and not setting.is_fragment,
            "text": kind is SlotType.TEXT,
            "choice": kind is SlotType.CHOICE,
            "boolean": kind is SlotType.BOOLEAN,
            "quantity": kind in QUANTITIES,
            "converts": [bool(v and (v.level == "high" or kind in QUANTITIES)) for v in values],
            "out_of_range": [bool(v and slot.spec.problem_with(v.value)) for v in values],
            "known": [kind in NAMED_TYPES and setting.is_known(kind, text) for text in said],
        }
        clues = np.zeros((len(said), len(CLUES)), np.float32)
        for column, name in enumerate(CLUES):
            clues[:, column] = found.get(name, 0)
        must_convert = converts and kind is not SlotType.DATETIME  # whose pieces convert together
        kept = np.array([bool(value) or not must_convert for value in values], bool)
        if kind is SlotType.CHOICE:  # a part of a choice is a match only if little goes with it
            kept &= np.array(found["converts"], bool) | (self._ends - self._starts == 1)
        return self._starts[kept], self._ends[kept], clues[kept]

    def _own_roles(self) -> tuple[Array, Array, Array]:
        """The roles, starts and ends, given what the slot's declaration says of these words."""
        tagged, kind = self._tagged, self._slot.spec.type
        roles, declared = tagged.roles.copy(), np.zeros(len(tagged.words))
        if kind is SlotType.CHOICE:  # the verb may be the choice: "mop the hall"
            declared = roles[:, Role.DO].copy()
            roles[:, Role.OPTION] += declared
        elif kind is SlotType.BOOLEAN:
            declared = 0.95 * (self._holds(self._slot.cues - self._route.name) | self._switches())
            roles *= 1 - declared[:, None]
            roles[:, Role.YES] += declared
        elif kind in NAMED_TYPES:  # "table" names a service only where a route speaks of tables
            as_value = roles[:, Role.SERVICE] * ~self._holds(self._route.subject)
            roles[:, Role.SERVICE] -= as_value
            roles[:, np.argmax(self._slot.roles)] += AS_VALUE * as_value
            roles[:, Role.SERVICE] += (1 - AS_VALUE) * as_value
        opens, closes = (
            np.maximum(tagged.edges[:, edge], declared)
            for edge in (Edge.VALUE_START, Edge.VALUE_END)
        )
        if kind in NAMED_TYPES:  # "the hall lights", for a route that is called lights
            is_name = np.pad(self._holds(self._route.name), 2)
            is_link = np.pad([not said for said in self._terms], 1)[:-2]
            closes = np.maximum(closes, 0.8 * is_name[3:-1])
            opens = np.maximum(opens, 0.8 * (is_name[:-4] & is_link))
        return roles, opens, closes

    def _from_roles(self, setting: Setting) -> dict[str, object]:
        slot, is_asked = self._slot, self._slot.name == setting.asked
        alike = sum(other.spec.type is slot.spec.type for other in self._route.slots)
        suits = slot.kin if setting.is_fragment and alike == 1 else slot.roles
        starts, lengths = self._starts, self._ends - self._starts
        roles, opens, closes = self._own_roles()
        value, suited = roles @ mask(VALUES), roles @ suits
        role = np.log((suited + 0.02) / (value + 0.02)).clip(max=0)  # if it is a value at all
        kin = np.pad(roles @ np.maximum(suits, mask(OWN_ROLES[slot.spec.type])), 1)
        return {
            "bias": 1,
            "length": np.log(lengths),
            "role_sum": self._sum(role),
            "role_mean": self._sum(role) / lengths,
            "role_first": role[starts],
            "role_best": np.log((self._sum(suited) + 0.02) / (self._sum(value) + 0.02)).clip(max=0),
            "value_sum": self._sum(log_odds(value)),
            "value_mean": self._sum(log_odds(value)) / lengths,
            "value_mass": np.minimum(self._sum(suited), 1),
            "starts": log_odds(opens)[starts],
            "ends": log_odds(closes)[self._ends - 1],
            "rises": kin[starts + 1] * (1 - kin[starts]),
            "falls": kin[self._ends] * (1 - kin[self._ends + 1]),
            "holds_a_start": self._sum(opens) - opens[starts],
            "ruled_out": self._sum(roles @ _RULED_OUT),
            "asked": is_asked,
            "asked_value": is_asked * -self._sum(role),
        }

    def _from_wording(self) -> dict[str, object]:
        route, slot = self._route, self._slot
        content = np.maximum(self._sum(np.array([bool(said) for said in self._terms])), 1)
        counts = np.array(
            [max((route.wording[t] for t in said), default=0) for said in self._terms]
        )
        shares = (counts - self._held_out).clip(0) / max(route.examples - self._held_out, 4)
        found: dict[str, object] = {}
        if slot.spec.type not in (SlotType.CHOICE, SlotType.BOOLEAN):
            is_subject = self._holds(route.subject) | (shares > USUAL_WORDING)
            found["subject"] = self._sum(is_subject) == content
            found["subject_edge"] = is_subject[self._starts] | is_subject[self._ends - 1]
            found["wording"] = self._sum(shares * is_subject) / content
        if slot.spec.type in NAMED_TYPES and not slot.values:  # marks would show how to cut it
            is_name = self._holds(route.name)
            found["name_edge"] = is_name[self._starts] | is_name[self._ends - 1]
            goes_to = self._tagged.roles[:, Role.DESTINATION] > 0.5  # as in "Ann to the ward"
            has_link = self._sum(self._tagged.links) > 0
            found["runs_on"] = has_link & goes_to[self._ends - 1] & ~goes_to[self._starts]
        if slot.spec.type is SlotType.BOOLEAN:
            found["cue_inside"] = self._sum(self._holds(slot.cues) | self._switches()) > 0
        elif slot.spec.type is SlotType.NUMBER:
            rivals = frozenset().union(*(other.cues for other in route.slots if other is not slot))
            for name, cues in (("cue_beside", slot.cues), ("rival_cue_beside", rivals)):
                beside = np.pad(self._holds(cues), 1)
                found[name] = np.maximum(beside[self._starts], 0.7 * beside[self._ends + 1])
        return found

    def _holds(self, wanted: frozenset[str]) -> Array:
        characters = {letter for term in wanted if is_unspaced(term) for letter in term}
        return np.array([bool(said & wanted or said & characters) for said in self._terms])

    def _from_marks(self, said: list[str]) -> dict[str, object]:
        if (marks := self._marks) is None:
            return {}
        starts, last, lengths = self._starts, self._ends - 1, self._ends - self._starts
        found: dict[str, object] = {
            "seen": [self._is_seen(text) for text in said],
            "marks": np.log(min(1 + self._slot.values.total(), 12) / 6),
        }
        if self._slot.spec.type in NAMED_TYPES:
            is_new = self._slot.never_marked(self._tagged.words, beyond=self._held_out)
            found["new_link"] = self._sum(self._tagged.links & is_new) > 0
        sources = {"own": self._own, "shared": marks.shared[:, self._index], "any": marks.any_value}
        for name, scores in sources.items():
            inside, opens, closes = OWN_SCALE * scores.T
            found[f"{name}_sum"] = self._sum(inside - 1)
            found[f"{name}_mean"] = self._sum(inside - 1) / lengths
            found[f"{name}_starts"], found[f"{name}_ends"] = opens[starts], closes[last]
        opens = OWN_SCALE * marks.any_value[:, 1].clip(0)
        found["any_starts_within"] = self._sum(opens) - opens[starts]
        rivals = np.delete(marks.shared[..., 0], self._index, 1).max(1, initial=0)
        found["own_lead"] = (
            OWN_SCALE * self._sum(marks.shared[:, self._index, 0] - rivals) / lengths
        )
        return found | self._likeness(marks)

    def _likeness(self, marks: MarkScores) -> dict[str, object]:
        """How like a marked value of this slot each span is, whatever stands around it."""
        is_own = marks.value_slots == self._index
        if not is_own.any():
            return {}
        vectors = without_neighbours(self._tagged.vectors)
        positions = np.arange(len(vectors))
        held = (positions >= self._starts[:, None]) & (positions < self._ends[:, None])
        sizes = np.sqrt(((held @ (vectors @ vectors.T)) * held).sum(1, keepdims=True) + 1e-9)
        cosines = OWN_SCALE * held @ (vectors @ marks.values.T) / sizes
        own, others = (cosines[:, which].max(1, initial=0) for which in (is_own, ~is_own))
        return {"likeness": own - 1, "likeness_lead": np.minimum(own - others, 0)}

    def _is_seen(self, said: str) -> bool:
        return self._slot.values[plain(said)] > self._held_out
