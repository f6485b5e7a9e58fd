"""One stage of the cascade: tags a sentence's words, and finds a route's values among them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np

from ceaa_agent.language.tagging import Span
from ceaa_agent.language.word_vectors import Word, content_of, cuts_a_word, word_vectors
from ceaa_agent.learning.cache import Arrays
from ceaa_agent.learning.linear import Array
from ceaa_agent.model.values import NAMED_TYPES, SlotType
from ceaa_agent.think.commands.conversion import holds_numeral
from ceaa_agent.think.commands.decoding import Filling, fillings
from ceaa_agent.think.commands.own_marks import MarkScores
from ceaa_agent.think.commands.role_tagger import role_chances
from ceaa_agent.think.commands.roles import VALUES, Edge, Role, mask
from ceaa_agent.think.commands.slot_profiles import RouteProfile
from ceaa_agent.think.commands.span_clues import Setting, Tagged, candidates


class Sign(IntEnum):
    """What a word may be besides a value of the route, or a part of how it is asked for."""

    STRAY = 0  # a value or a manner that no slot takes
    TIME = 1
    CONDITION = 2
    SUPPOSING = 3
    NEGATION = 4
    REJECTED = 5
    NEXT_COMMAND = 6


CUT_COST = 3.0  # in log-odds, for a value that starts or ends within a word
FEW_MARKS = 8  # of one slot, in all routes
OPEN_BETWEEN = (0.3, 0.6)  # shares of a route's examples that, held out, have stray words
_STRAYS = mask(role for role in (*VALUES, Role.MANNER) if role is not Role.TIME)
_STRAYS[Role.SERVICE] = 0.5
_SIGNS = [Role.TIME, Role.CONDITION, Role.SUPPOSING, Role.NEGATION, Role.REJECTED]


def general_signs(tagged: Tagged) -> Array:
    strays, starts = tagged.roles @ _STRAYS, tagged.edges[:, Edge.COMMAND_START]
    return np.column_stack([strays, tagged.roles[:, _SIGNS], starts])


def may_stray(tagged: Tagged, vocabulary: set[str]) -> Array:
    """The words that say something which a route with this vocabulary has no word for."""
    return np.array([bool(content_of(w) - vocabulary) or _is_number(w) for w in tagged.words])


def _is_number(word: Word) -> bool:
    """Not a name with a digit in it, such as CO2."""
    text = word.text
    is_mixed = text.isascii() and text.isalnum() and not (text.isalpha() or text.isdigit())
    return holds_numeral(text) and not is_mixed


def tag(text: str, words: list[Word], sources: Sequence[Array], general: Arrays) -> Tagged:
    vectors = word_vectors(words, sources, general)
    chances = role_chances(vectors, general)
    is_cut = any(not source.any(1).all() for source in sources)
    return Tagged(text, words, vectors, chances[:, : len(Role)], chances[:, len(Role) :], is_cut)


def fill(
    tagged: Tagged,
    route: RouteProfile,
    setting: Setting,
    mixes: Array,
    marks: MarkScores | None = None,
) -> list[Filling]:
    """`mixes` has a row of weights for each slot."""
    if not route.slots:
        return [Filling((), 1.0)]
    spans, slots = candidates(tagged, route, setting, marks)
    scores = (spans.clues * mixes[slots]).sum(1)
    # Only for values in the user's own words: a number is mostly a part of a word.
    is_worded = np.array([slot.spec.type in (*NAMED_TYPES, SlotType.TEXT) for slot in route.slots])
    cuts = CUT_COST * cuts_a_word(tagged.text, tagged.words)
    scores -= is_worded[slots] * (cuts[spans.starts] + cuts[spans.ends])
    further = tagged.edges[:, Edge.FURTHER_TARGET]
    return fillings(spans, [route.slots[slot] for slot in slots], scores, further)


@dataclass
class RouteTagger:
    profile: RouteProfile
    general: Arrays
    learned: Arrays  # see `training.fit_routes`

    def fillings(self, tagged: Tagged, setting: Setting) -> list[Filling]:
        plain = np.tile(self.general["plain_mix"], (len(self.profile.slots), 1))
        if setting.is_fragment or "mix" not in self.learned:
            return fill(tagged, self.profile, setting, plain)
        mixes, marks = plain.copy(), MarkScores.of(tagged.vectors, self.learned)
        mixes[np.unique(self.learned["value_slots"])] = self.learned["mix"]
        found = fill(tagged, self.profile, setting, mixes, marks)
        if not self._rests_on_few_marks(found[0]):
            return found
        # Any value is unlike a slot's first marks, which alone is no reason for doubt.
        without = fill(tagged, self.profile, setting, plain)
        confirms = without[0].spans == found[0].spans and without[0].chance > found[0].chance
        return without if confirms else found

    def _rests_on_few_marks(self, filling: Filling) -> bool:
        counts = np.bincount(self.learned["value_slots"], minlength=len(self.profile.slots))
        few = {s.name for s, n in zip(self.profile.slots, counts, strict=True) if 0 < n < FEW_MARKS}
        return any(span.name in few for span in filling.spans)

    def signs(self, tagged: Tagged) -> Array:
        """The chance of each sign at each word, less what the route's own examples say that way."""
        signs = general_signs(tagged) - (tagged.vectors @ self.learned["usual_signs"]).clip(0)
        signs[~may_stray(tagged, self._vocabulary), Sign.STRAY] = 0
        signs[~may_stray(tagged, set()), Sign.TIME] = 0
        return signs.clip(0, 1)

    @cached_property
    def _vocabulary(self) -> set[str]:
        return self.profile.vocabulary | set(self.learned["usual_words"].tolist())

    def counts(self, word: Word) -> bool:
        """Whether the word says more than that this route is meant."""
        return bool(content_of(word) - self._vocabulary)

    @property
    def openness(self) -> float:
        """How far words that no slot takes are usual here, since the backend reads the text."""
        low, high = OPEN_BETWEEN
        return float(np.clip((self.learned["stray_share"] - low) / (high - low), 0, 1))

    @property
    def takes_any_words(self) -> bool:
        return self.openness > 0.5 and not self.profile.slots

    @property
    def verbs(self) -> list[str]:
        return [str(verb) for verb in self.learned["verbs"]]


def verb_of(tagged: Tagged, values: Sequence[Span]) -> str:
    """With its particle, which may be tagged as an option: "turn off"."""
    is_particle = [not content_of(word) for word in tagged.words]
    chances = tagged.roles[:, Role.DO] + tagged.roles[:, Role.OPTION] * is_particle
    for start, end, _ in values:
        chances[start:end] = 0
    chosen = np.flatnonzero(chances > 0.4)
    return " ".join(tagged.words[index].text for index in chosen[:3]).casefold()
