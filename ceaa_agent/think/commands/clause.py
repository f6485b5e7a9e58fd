"""Reads one command for one route: its values, the words that are left, and how sure that is."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from ceaa_agent.language.tagging import Span
from ceaa_agent.language.word_vectors import content_of
from ceaa_agent.learning.linear import Array
from ceaa_agent.model.marks import Marked
from ceaa_agent.model.values import NAMED_TYPES, SlotType
from ceaa_agent.think.commands.decoding import Filling
from ceaa_agent.think.commands.lessons import marked_words
from ceaa_agent.think.commands.reader import Situation, Values
from ceaa_agent.think.commands.roles import ASIDES, NAMES, OWN_ROLES, Role, mask
from ceaa_agent.think.commands.slot_profiles import SlotProfile
from ceaa_agent.think.commands.span_clues import Tagged
from ceaa_agent.think.commands.tagger import RouteTagger, Sign, verb_of
from ceaa_agent.think.commands.values import Valuer

MAX_FILLINGS = 12  # that are converted, to see which of them give the same values
MOST_SUPPORT = 4.0
SHORT = 8  # words
UNCONVERTED = 0.02
WITHIN_ANY_WORDS = 0.55
PART_OF_A_PHRASE = 0.5  # of the chance of the phrase's likeliest word
IN_A_PHRASE = 0.3


@dataclass
class Clause:
    tagged: Tagged
    route: str
    tagger: RouteTagger
    situation: Situation
    asked: str = ""
    earlier: str = ""  # the request that it answers or corrects

    @cached_property
    def _valuer(self) -> Valuer:
        return Valuer(self.tagged, self.tagger.profile, self.situation, self.asked, self.earlier)

    def _dictated(self, spans: tuple[Span, ...]) -> Span | None:
        """Asked for a text, the user may say anything, so it is all but what leads up to it."""
        asked = next((s for s in self.tagger.profile.slots if s.name == self.asked), None)
        if asked is None or asked.spec.type is not SlotType.TEXT:
            return None
        roles, words = self.tagged.roles, self.tagged.words
        kept = [
            index
            for index, word in enumerate(words)
            if not word.is_punctuation and roles[index, list(ASIDES)].sum() < 0.9
        ]
        if not kept:
            return None
        own = next((span for span in spans if span.name == self.asked), None)
        if own and own.end > kept[-1] and roles[: own.start, Role.DO].max(initial=0) > 0.5:
            return own if len(spans) == 1 else None  # "say that ..."
        return Span(kept[0], kept[-1] + 1, self.asked)

    @cached_property
    def _options(self) -> list[tuple[Filling, list[Values] | None]]:
        """The likeliest fillings, with their values. One that does not convert loses ground."""
        found = self.tagger.fillings(self.tagged, self._valuer.setting)[:MAX_FILLINGS]
        if dictated := self._dictated(found[0].spans):
            found = [Filling((dictated,), 1.0)]
        targets = [self._valuer.targets(filling.spans) for filling in found]
        chances = np.array([filling.chance for filling in found])
        weights = chances * [1.0 if _converts(one) else UNCONVERTED for one in targets]
        weights *= chances.sum() / weights.sum()
        return [
            (found[index]._replace(chance=float(weights[index])), targets[index])
            for index in np.argsort(-weights, kind="stable")
        ]

    @property
    def _kinds(self) -> dict[str, SlotType]:
        return {slot.name: slot.spec.type for slot in self.tagger.profile.slots}

    @property
    def spans(self) -> tuple[Span, ...]:
        return self._options[0][0].spans

    @property
    def marked(self) -> Marked:
        return marked_words(self.tagged.text, self.tagged.words, self.spans)

    @property
    def targets(self) -> list[Values]:
        return self._options[0][1] or []

    @property
    def _lacking(self) -> list[SlotProfile]:
        filled, slots = {span.name for span in self.spans}, self.tagger.profile.slots
        return [s for s in slots if s.spec.required and s.name not in filled and not self.earlier]

    @property
    def chances(self) -> dict[str, float]:
        """Of each slot that this reading settles, by giving it a value or by leaving it out."""
        filled, slots = {span.name for span in self.spans}, self.tagger.profile.slots
        return {
            slot.name: self._chance_of(slot.name)
            for slot in slots
            if slot.name in filled or not (self.earlier or slot.spec.required)
        }

    def _chance_of(self, name: str) -> float:
        """That the slot has the values that were read, however its words are cut."""

        def given(targets: list[Values] | None) -> list[object]:
            values = [target.slots.get(name) for target in targets or []]
            return list(dict.fromkeys(value.text if value else None for value in values))

        best = given(self.targets)
        return sum(filling.chance for filling, other in self._options if given(other) == best)

    @cached_property
    def _unheld(self) -> Array:
        """The signs of the words that no value holds, or that a name holds and should not."""
        signs, slots = self.tagger.signs(self.tagged), self.tagger.profile.slots
        signs[:, Sign.STRAY] *= 1 - self.tagger.openness
        if self.tagger.takes_any_words:  # after its verb, they are likely part of what is asked for
            verb = int(np.argmax(self.tagged.roles[:, Role.DO] > 0.5))
            signs[verb + 1 :] *= WITHIN_ANY_WORDS
        for start, end, name in self.spans:
            slot = next(slot for slot in slots if slot.name == name)
            misplaced = signs[start:end, Sign.REJECTED].copy()
            if slot.spec.type in NAMED_TYPES and name != self.asked:
                # A known name bears itself out, unless it plays another part: "to", not "from".
                is_known = self._valuer.setting.is_known(
                    slot.spec.type, self.tagged.said(start, end)
                )
                foreign = slot.foreign * mask(OWN_ROLES[slot.spec.type] if is_known else NAMES)
                misplaced += (self.tagged.roles[start:end] @ foreign) ** 3
                misplaced += 0 if is_known else self._run_on(slot, start, end)
            signs[start:end] = 0
            if slot.spec.type not in (SlotType.TEXT, SlotType.BOOLEAN):
                signs[start:end, Sign.STRAY] = misplaced.clip(0, 1)
        signs[[word.is_punctuation for word in self.tagged.words]] = 0
        return signs

    def _run_on(self, slot: SlotProfile, start: int, end: int) -> Array:
        """How far each word of a name begins another value, as "hall" in "box to the hall"."""
        roles = self.tagged.roles[start:end]
        new_links = (self.tagged.links & slot.never_marked(self.tagged.words))[start:end]
        others = mask((Role.DESTINATION, Role.ORIGIN, Role.PERSON)) * (1 - roles[0])
        return np.maximum.accumulate(new_links) * (roles @ others) ** 2

    @cached_property
    def signs(self) -> Array:
        signs = self._unheld.copy()
        for slot in self._lacking:  # the user will be asked for it
            signs[self.tagged.roles @ slot.roles > 0.5, Sign.STRAY] = 0
        return signs

    @property
    def support(self) -> float:
        """How strongly its values are borne out, up to a limit for each."""
        return min(self._options[0][0].score, MOST_SUPPORT * len(self.spans))

    @property
    def verb(self) -> str:
        return verb_of(self.tagged, self.spans)

    @property
    def has_known_verb(self) -> bool:
        return self.verb.partition(" ")[0] in {one.partition(" ")[0] for one in self.tagger.verbs}

    @property
    def left_over(self) -> float:
        """How much of a value the route leaves aside, whether or not it would ask for one."""
        return float(min(self._unheld[:, [Sign.STRAY, Sign.TIME]].sum(1).max(), 1))

    @property
    def suitability(self) -> float:
        """The log of how well the roles of the values' words suit their slots."""
        suited = {slot.name: slot.roles for slot in self.tagger.profile.slots}
        roles = self.tagged.roles
        return float(
            sum(np.log((roles[a:b] @ suited[name]).max() + 0.02) for a, b, name in self.spans)
        )

    @property
    def shape(self) -> dict[str, Any]:
        """The fields of `Command` that tell an answer from an aside."""
        roles, words = self.tagged.roles, self.tagged.words
        held = np.zeros(len(words), bool)
        for start, end, _ in self.spans:
            held[start:end] = True
        idle = roles[:, [*ASIDES, Role.REJECTED, Role.POINTER]].sum(1) > 0.5
        spoken = ~idle & [not word.is_punctuation for word in words]
        verbs = roles[:, Role.DO] > 0.5
        content = np.array([bool(content_of(word)) for word in words])
        is_unit = np.zeros(len(words) + 1, bool)
        is_unit[[end for _, end, name in self.spans if self._kinds[name] is SlotType.NUMBER]] = True
        says_more = [self.tagger.counts(word) for word in words]
        held |= content & ~np.array(says_more)  # speaking of the route is to the point too
        counted = held | (spoken & says_more & ~verbs & ~is_unit[:-1])
        return {
            "coverage": float(held.sum() / max(counted.sum(), 1)),
            "is_short": len(words) <= SHORT,
            "has_verb": bool(verbs.any()),
            "has_known_verb": self.has_known_verb,
            "opens_with_verb": bool(verbs[np.flatnonzero(spoken & (content | verbs))[:1]].any()),
            "has_remark": bool((roles[:, list(ASIDES)].sum(1) > 0.5).sum() > 1),
            "has_pointer": bool(roles[:, Role.POINTER].max() > 0.5),
        }

    def may_be_a_value(self, sign: Sign) -> bool:
        """A time that no span took is a delay only if the route has no slot for one."""
        # A choice suits every role, but takes only the words that it lists.
        slots = [slot for slot in self.tagger.profile.slots if not slot.spec.choices]
        return sign is Sign.TIME and any(slot.roles[Role.TIME] > 0.5 for slot in slots)

    def chance(self, *signs: Sign) -> float:
        return float(self.signs[:, list(signs)].sum(1).max().clip(0, 1))

    def runs(self, sign: Sign, role: Role) -> list[range]:
        """The whole phrases with that role that show the sign. None, if a value cuts into one."""
        inside = self.tagged.roles[:, role] > IN_A_PHRASE
        inside[1:-1] |= inside[:-2] & inside[2:]
        edges = np.flatnonzero(np.diff(np.pad(inside, 1))).reshape(-1, 2)
        found = [range(a, b) for a, b in edges if self.signs[a:b, sign].max() > IN_A_PHRASE]
        if sign is Sign.CONDITION:
            found = [range(run.start, self._clause_end(run.stop)) for run in found]
        is_cut = any(a < run.stop and run.start < b for a, b, _ in self.spans for run in found)
        return [] if is_cut else found

    def _clause_end(self, end: int) -> int:
        """A name at the end of a condition looks like a value, but one that no slot takes."""
        tagged = self.tagged
        closes = tagged.roles[:, [Role.DO, Role.TIME, *ASIDES]].sum(1) > 0.5
        for index in range(end, len(closes)):
            is_held = any(a <= index < b for a, b, _ in self.spans)
            if closes[index] or is_held or tagged.words[index].is_punctuation:
                break
            end = index + 1 if content_of(tagged.words[index]) else end
        return end

    def phrase(self, *signs: Sign) -> str:
        run = self.run_of(*signs)
        return self.tagged.said(run.start, run.stop)

    def run_of(self, *signs: Sign) -> range:
        """The words that most show these signs."""
        chances = self.signs[:, list(signs)].sum(1)
        start = end = int(np.argmax(chances))
        level = PART_OF_A_PHRASE * chances[start]
        shown = chances > level
        shown[1:-1] |= shown[:-2] & shown[2:]  # an article in its midst may show nothing
        while start > 0 and shown[start - 1]:
            start -= 1
        while end + 1 < len(shown) and shown[end + 1]:
            end += 1
        return range(start, end + 1)


def _converts(targets: list[Values] | None) -> bool:
    return targets is not None and all(all(target.unclear.values()) for target in targets)
