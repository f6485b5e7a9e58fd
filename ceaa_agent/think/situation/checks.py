"""A condition that the blackboard can settle, and how one is made from a user's words."""

import operator
from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from ceaa_agent.language.names import read_name
from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.language.words import is_negated
from ceaa_agent.model.agent import SlotSpec, spoken_name
from ceaa_agent.model.values import Level, SlotType
from ceaa_agent.model.world import Observation
from ceaa_agent.think.commands.conversion import convert
from ceaa_agent.think.situation import states
from ceaa_agent.think.situation.cues import Cue, Cued
from ceaa_agent.think.situation.subjects import (
    Subject,
    World,
    content_of_span,
    subjects,
    with_known_places,
)

Mode = Literal["if", "unless", "when"]
_MODES: dict[Cue, Mode] = {Cue.IF: "if", Cue.UNLESS: "unless", Cue.WHEN: "when"}
_BOUNDS = {Cue.ABOVE: "above", Cue.BELOW: "below", Cue.LEAST: "at least", Cue.MOST: "at most"}
_COMPARISONS = {
    "above": operator.gt,
    "below": operator.lt,
    "at least": operator.ge,
    "at most": operator.le,
    "exactly": operator.eq,
}
_COMPARISON_KEYS = {
    "above": "test_above",
    "below": "test_below",
    "at least": "test_at_least",
    "at most": "test_at_most",
    "exactly": "test_exactly",
}
_MODE_KEYS = {"if": "timing_if", "unless": "timing_unless", "when": "timing_when"}


class Check(BaseModel):
    mode: Mode = "if"
    entity: str
    attribute: str = ""  # empty for any
    negated: bool = False
    # One of these three is tested.
    state: str = ""
    place: str = ""
    comparison: str = ""
    number: float = 0.0

    def holds(self, seen: Observation | None) -> bool | None:
        """None if the blackboard does not say."""
        found = self._test(seen) if seen else None
        return None if found is None else found != self.negated

    def allows(self, seen: Observation | None) -> bool:
        return self.holds(seen) is (self.mode != "unless")

    def _test(self, seen: Observation) -> bool | None:
        if self.place:
            here, wanted = (read_name(name).singular for name in (seen.place, self.place))
            return here == wanted if seen.place else None
        if self.state:
            return states.is_so(self.state, self.evidence(seen))
        number = states.percentage(seen, self.attribute)
        number = seen.number(self.attribute) if number is None else number
        return None if number is None else bool(_COMPARISONS[self.comparison](number, self.number))

    def evidence(self, seen: Observation) -> dict[str, str]:
        if self.place:
            return {"place": seen.place}
        return {k: v for k, v in states.described(seen).items() if self.attribute in ("", k)}

    def in_words(self, say: Phrasebook) -> str:
        subject = say.joined("join_words", [self.entity, spoken_name(self.attribute)])
        if self.place:
            key = "test_is_not_at" if self.negated else "test_is_at"
            test = say(key, subject=subject, place=self.place)
        else:
            state = self.state or say(_COMPARISON_KEYS[self.comparison], number=f"{self.number:g}")
            test = say("test_is_not" if self.negated else "test_is", subject=subject, state=state)
        return say(_MODE_KEYS[self.mode], test=test)


def read_condition(
    cued: Cued, world: World, *, is_later: bool, named: Sequence[Observation] = ()
) -> Check | None:
    """None unless every word has its part, and the blackboard could settle it.

    `named` is what the command names, for a condition that only says "it".
    """
    cued = with_known_places(cued, world)
    found = subjects(cued, world)
    if not found and not cued.has(Cue.SUBJECT, Cue.SELF, Cue.SPEAKER):
        meant = (Subject(one, set(), states.described(one)) for one in named)
        checks = [*filter(None, (_condition(cued, one, world, is_later) for one in meant))]
        return checks[0] if len(checks) == 1 else None
    return _condition(cued, found[0], world, is_later) if len(found) == 1 else None


def _condition(cued: Cued, subject: Subject, world: World, is_later: bool) -> Check | None:
    modes = {_MODES[cued.cues[index]] for index in cued.at(*_MODES)}
    if len(modes) != 1 or not (check := read_test(cued, subject, world)):
        return None
    check.mode = modes.pop()
    if check.holds(subject.observation) is not None:
        return check
    # Its present state may have a name that says nothing of this one, and a later one may.
    has_state = any("state" in states.attribute_terms(key) for key in subject.attributes)
    may_come = is_later or check.mode == "when"
    return check if may_come and has_state and states.is_state(check.state) else None


def read_test(cued: Cued, subject: Subject, world: World) -> Check | None:
    def others(*cues: Cue) -> list[int]:
        return [index for index in cued.at(*cues) if index not in subject.words]

    denials = others(Cue.NOT)
    negated = sum(index - 1 not in denials for index in denials) % 2 == 1
    if others(Cue.OTHER, Cue.TIME) or set(cued.unknown) - subject.words:
        return None
    if is_negated(cued.text) and not denials:  # missing one would do the opposite
        return None
    check = Check(entity=subject.observation.entity, negated=negated)
    if subject.names_attribute and len(subject.attributes) == 1:
        check.attribute = next(iter(subject.attributes))
    state, place, number = others(Cue.STATE), others(Cue.PLACE), others(Cue.NUMBER)
    bounds = {_BOUNDS[cued.cues[index]] for index in others(*_BOUNDS)}
    if bounds or (number and not place):
        is_plain = len(bounds) < 2 and not place and not content_of_span(cued, state)
        check.comparison = next(iter(bounds), "exactly")
        return _with_number(check, cued.said(number), cued, subject) if is_plain else None
    if place and not state and (known := world.named(cued.said(place + number))):
        check.place = known.entity
    elif state and not place:
        check.state = states.usual_form(cued.said(state).casefold())
    return check if check.place or check.state else None


def _with_number(check: Check, said: str, cued: Cued, subject: Subject) -> Check | None:
    spec, seen = SlotSpec(type=SlotType.NUMBER), subject.observation
    value = convert("", spec, said, datetime.min, sentence=cued.text)
    numeric = [key for key in subject.attributes if seen.number(key) is not None]
    main = [key for key in numeric if states.percentage(seen, key) is not None] or numeric
    if value is None or len(main) != 1:
        return None
    check.attribute, check.number = main[0], value.number
    is_fraction = states.percentage(seen, main[0]) is not None and 0 < value.number < 1
    check.number *= 100 if is_fraction else 1
    return check if value.level is Level.HIGH or is_fraction else None
