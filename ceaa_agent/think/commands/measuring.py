"""Gives a slot of numbers its quantity: in the slot's unit, or as a change."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from ceaa_agent.language.units import dimension, unit_of
from ceaa_agent.model.agent import SlotSpec
from ceaa_agent.model.labels import Feature, Part, Role
from ceaa_agent.model.values import SAID, Slot, SlotType
from ceaa_agent.nlu.parse import Clause, Span
from ceaa_agent.think.commands.command import Change, Situation, Values
from ceaa_agent.think.commands.conversion import make_slot
from ceaa_agent.think.commands.profiles import Profile
from ceaa_agent.think.commands.unit_words import units_said
from ceaa_agent.think.world import states
from ceaa_agent.think.world.quantities import (
    Misfit,
    is_fraction,
    measure,
    multiple_in,
    share_in,
    unit_in,
)
from ceaa_agent.think.world.selectors import having, select

# How like changes a slot's values are. A distance to move is a little like one; a setting is not.
TAKES_CHANGES, TAKES_MOVES, POSSIBLE = 0.3, 0.03, 0.3
STEPS_IN_MUCH = 3
_MEASURES = (Role.AMOUNT, Role.CHANGE)


@dataclass
class Measuring:
    _clause: Clause
    _slots: dict[str, SlotSpec]
    _situation: Situation
    _profile: Profile

    def value(self, span: Span[str], spans: Sequence[Span[str]], plain: Slot | None) -> Values:
        """`plain` is the span's number, without regard to its unit."""
        clause, name, spec = self._clause, span.label, self._slots[span.label]
        words, is_change = self._words(span, spans), self.is_a_change(span)
        said, slot = clause.said(words), plain
        if words.intersection(clause.at(Role.LIKE)) and (like := self._like(name)):
            return like  # the number is part of a name
        if found := self._multiple(name) or self._without_a_number(name, words):
            return found
        if plain is None and words <= set(clause.at(Part.LITTLE, Part.MUCH)):
            return Values(unclear={name: ()}, used=words)  # which way is not known
        if spec.unit:
            if _is_stuttered(said):
                return Values(unclear={name: ()}, used=words)
            try:
                number = self._measured(name, span, spans, said, is_change=is_change)
            except Misfit:
                return Values(unclear={name: ()}, misfits={name: said}, used=words)
            if number is not None:
                is_bare = plain and plain.number == number
                slot = plain if is_bare else make_slot(name, spec, number, extras={SAID: said})
        used = words if spec.unit or is_change else set()
        if slot is None or (is_change and not self._direction):
            return Values(unclear={name: ()}, used=used if slot else set())
        if is_change:
            return Values(changes={name: self._change(by=abs(slot.number))}, used=used)
        return Values({name: slot}, used=used)

    def unmarked(
        self, name: str, spans: Sequence[Span[str]], convert: Callable[[str], Slot | None]
    ) -> list[Values]:
        """For a slot that holds no span. The parser may still have seen a measure, or a "more"."""
        clause, held = self._clause, {index for span in spans for index in span.indexes}
        if name != self._only_slot({span.label for span in spans}):
            return []
        if like := self._like(name):
            return [like]
        if times := self._multiple(name):
            return [times]
        free = [span for span in clause.spans(*_MEASURES) if held.isdisjoint(span.indexes)]
        free = free or [
            span
            for span in clause.spans(Role.THING, Role.DESTINATION)
            if self._is_a_unit(name, span)
        ]
        if len(free) == 1 and (self._slots[name].unit or self.is_setting(name)):
            span = Span(free[0].start, free[0].end, name)
            return [self.value(span, [*spans, span], convert(clause.said(span.indexes)))]
        has_a_state = any(self._slots[span.label].type is SlotType.CHOICE for span in spans)
        is_vague = not free and not (has_a_state and self.is_setting(name))
        return [found] if is_vague and (found := self._without_a_number(name, set())) else []

    def _is_a_unit(self, name: str, span: Span[Role]) -> bool:
        """As "a yard" is, though it could be a place."""
        wanted, words = self._slots[name].unit, self._clause.words
        follows_a = span.start and words[span.start - 1].text in ("a", "an")
        return bool(wanted and follows_a and unit_in(self._clause.said(span.indexes), wanted))

    def _multiple(self, name: str) -> Values | None:
        """ "Double it", "half as bright", "down by a third"."""
        clause = self._clause
        if self._direction and (share := share_in(clause.said(clause.at(Role.CHANGE)))):
            times, is_compared = 1 + self._direction * share, True
        else:
            times = multiple_in(clause.said(clause.at(Role.VERB, Role.CHANGE, Role.AMOUNT)))
            is_compared = bool(
                times
                and (
                    times > 1
                    or clause.at(Role.CHANGE)
                    or multiple_in(clause.said(clause.at(Role.VERB)))
                )
            )
        if not (is_compared and self.is_setting(name)):
            return None
        return Values(changes={name: Change(times=times)}, used=set(clause.at(*_MEASURES)))

    def _only_slot(self, filled: set[str]) -> str:
        """The slot of numbers that the clause can be about."""
        numbers = [name for name, spec in self._slots.items() if spec.type is SlotType.NUMBER]
        if filled.intersection(numbers):
            return ""
        said = states.attribute_terms(self._clause.text)
        named = [name for name in numbers if states.attribute_terms(name) & said]
        return next((one[0] for one in (numbers, named) if len(one) == 1), "")

    def is_setting(self, name: str) -> bool:
        """Whether the slot gives an attribute its new value."""
        return any(one.attribute(name) for one in self._situation.observations)

    def is_a_change(self, span: Span[str]) -> bool:
        """Whether the number is a difference, where the route takes end values."""
        usual = self._profile.changes.get(span.label)
        probability = self._clause.role_probabilities(Role.CHANGE)[span.start : span.end].max()
        if self.is_setting(span.label):
            usual = 0.0
        if self._clause.has(Feature.INCREASE, Feature.DECREASE):
            return bool(
                probability > POSSIBLE
                and (usual or 0.0) < TAKES_CHANGES
                and self._may_be_set(span.label)
            )
        return bool(
            probability > 0.5 and (usual or 0.0) < TAKES_MOVES and self._may_be_set(span.label)
        )

    def _may_be_set(self, name: str) -> bool:
        """A length or an angle that is no attribute is how far to move."""
        unit = self._slots[name].unit
        is_a_move = bool(unit) and dimension(unit) in (dimension("m"), dimension("rad"))
        return self.is_setting(name) or (not is_a_move and name in self._profile.changes)

    @property
    def _direction(self) -> int:
        more, less = map(self._clause.feature, (Feature.INCREASE, Feature.DECREASE))
        return 0 if max(more, less) < POSSIBLE else 1 if more > less else -1

    def _change(self, *, by: float = 0.0, steps: int = 0) -> Change:
        """A bare "more" goes on in the direction of the last change."""
        clause = self._clause
        goes_on = bool(self._situation.earlier) and not clause.at(
            Role.VERB, Role.ATTRIBUTE, Role.OPTION
        )
        return Change(by=by * self._direction, steps=steps * self._direction, goes_on=goes_on)

    def _words(self, span: Span[str], spans: Sequence[Span[str]]) -> set[int]:
        clause, unit = self._clause, self._slots[span.label].unit
        held = {index for one in spans if one != span for index in one.indexes}
        whole = (
            one for one in clause.spans(*_MEASURES) if one.start < span.end and span.start < one.end
        )
        words = set(span.indexes).union(*(one.indexes for one in whole)) - held
        words |= {end - 1 for _, end in units_said(clause, span, spans)}
        while unit and (after := max(words) + 1) < len(clause.words) and after not in held:
            named = unit_of(clause.words[after].text) if clause.content([after]) else None
            if not named or dimension(named) != dimension(unit):
                break
            words.add(after)
        return set(range(min(words), max(words) + 1)) - held

    def _measured(
        self, name: str, span: Span[str], spans: Sequence[Span[str]], said: str, *, is_change: bool
    ) -> float | None:
        clause, unit, shown = (
            self._clause,
            self._slots[name].unit,
            self._profile.units.get(name, set()),
        )
        marked = set(clause.at(Part.UNIT))
        named = [word for word, end in units_said(clause, span, spans) if end - 1 in marked]
        if (
            named
            and not any(unit_of(word) or word in shown for word in named)
            and not is_fraction(said)
        ):
            raise Misfit  # "three paces"
        examples = {one for word in shown if (one := unit_in(f"1 {word}", unit))}
        usual = unit_in(self._situation.earlier, unit) or (
            examples.pop() if len(examples) == 1 else ""
        )
        return measure(said, unit, usual=usual, is_change=is_change)

    def _without_a_number(self, name: str, words: set[int]) -> Values | None:
        """ "A bit", "warmer" and "full"."""
        clause, spec = self._clause, self._slots[name]

        def has(*parts: Part) -> bool:
            return any(index in words or not words for index in clause.at(*parts))

        if words and (has(Part.NUMBER) or any(clause.words[n].text[0].isdigit() for n in words)):
            return None
        used = words.union(clause.at(Part.LITTLE, Part.MUCH, Part.MAXIMUM, Part.MINIMUM))
        for part, bound in ((Part.MAXIMUM, spec.max), (Part.MINIMUM, spec.min)):
            if has(part) and bound is not None:
                is_lowest = part is Part.MAXIMUM and self._direction < 0  # "all the way down"
                bound = spec.min if is_lowest and spec.min is not None else bound
                return Values({name: make_slot(name, spec, bound)}, used=used)
        steps, is_vague = STEPS_IN_MUCH if has(Part.MUCH) else 1, has(Part.LITTLE, Part.MUCH)
        is_more_or_less = clause.has(Feature.INCREASE, Feature.DECREASE) or (
            is_vague and self._direction
        )
        if not self._may_be_set(name):  # "a bit further"
            is_a_step = is_vague or (is_more_or_less and self._situation.earlier)
            if not (spec.step and is_a_step):
                return None
            return Values({name: make_slot(name, spec, steps * spec.step)}, used=used)
        if is_more_or_less and (self.is_setting(name) or spec.required or self._situation.earlier):
            return Values(changes={name: self._change(steps=steps)}, used=used)
        return None

    def _like(self, name: str) -> Values | None:
        """ "The same as the hall"."""
        words, world = set(self._clause.at(Role.LIKE)), self._situation.world
        found = select(self._clause, words, world, having(name)) if words else None
        numbers = {states.measure(one, name) for one in found.members} if found else set()
        if len(numbers) != 1 or (number := numbers.pop()) is None:
            return Values(unclear={name: ()}, used=words) if words else None
        return Values(
            {name: make_slot(name, self._slots[name], number, source="blackboard")}, used=words
        )


def _is_stuttered(said: str) -> bool:
    """ "Four four metres" may be 4 or 44."""
    return any(a == b for a, b in pairwise(said.casefold().split()))
