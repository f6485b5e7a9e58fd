"""A condition that the blackboard can settle, and how one is made from a user's words."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from ceaa_agent.language.names import read_name
from ceaa_agent.language.objects import counted
from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.language.units import unit_of
from ceaa_agent.language.words import is_negated
from ceaa_agent.model.agent import SlotSpec, spoken_name
from ceaa_agent.model.labels import PLACE_ROLES, QUANTITY_ROLES, Act, Feature, Part, Role
from ceaa_agent.model.sight import IN_VIEW, VIEW
from ceaa_agent.model.values import Level, SlotType
from ceaa_agent.model.world import Observation
from ceaa_agent.nlu.parse import Clause
from ceaa_agent.think.commands.conversion import convert
from ceaa_agent.think.world import states
from ceaa_agent.think.world.quantities import Misfit, measure
from ceaa_agent.think.world.subjects import (
    POSSIBLE,
    Subject,
    is_of_the_agent,
    is_of_the_speaker,
    subject_words,
    subjects,
)
from ceaa_agent.think.world.world import World

Mode = Literal["if", "unless", "when"]
_MODES: dict[Act, Mode] = {Act.IF: "if", Act.UNLESS: "unless", Act.WHEN: "when"}
_BOUNDS = {
    Part.ABOVE: "above",
    Part.BELOW: "below",
    Part.AT_LEAST: "at least",
    Part.AT_MOST: "at most",
}
# A test that left out such words would hold at the wrong time, so even an unlikely one counts.
_UNTESTED = (Role.OTHER, Role.TIME, Role.DURATION, Role.EXCEPT, Role.LIKE)
_IN_A_NUMBER = (Part.NUMBER, Part.UNIT)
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


@dataclass(eq=False)
class SightCondition(Clause):
    """Asks whether the camera sees a class of thing. Without one, it cannot be settled."""

    label: str = ""


class Check(BaseModel):
    mode: Mode = "if"
    entity: str
    attribute: str = ""  # empty for any
    negated: bool = False
    # One of these four is tested.
    in_view: str = ""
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
        if self.in_view:
            return self.in_view in seen.attribute(IN_VIEW).split(", ")
        if self.place:
            here, wanted = (read_name(name).singular for name in (seen.place, self.place))
            return here == wanted if seen.place else None
        if self.state:
            return states.is_so(self.state, self.evidence(seen))
        number = states.measure(seen, self.attribute)
        return None if number is None else bool(_COMPARISONS[self.comparison](number, self.number))

    def evidence(self, seen: Observation) -> dict[str, str]:
        if self.place:
            return {"place": seen.place}
        return {k: v for k, v in states.described(seen).items() if self.attribute in ("", k)}

    def in_words(self, say: Phrasebook) -> str:
        subject = say.joined("join_words", [self.entity, spoken_name(self.attribute)])
        if self.in_view:
            test = say("test_i_see", thing=counted(say, self.in_view))
        elif self.place:
            key = "test_is_not_at" if self.negated else "test_is_at"
            test = say(key, subject=subject, place=self.place)
        else:
            state = self.state or say(_COMPARISON_KEYS[self.comparison], number=f"{self.number:g}")
            test = say("test_is_not" if self.negated else "test_is", subject=subject, state=state)
        return say(_MODE_KEYS[self.mode], test=test)


def read_condition(
    clause: Clause, world: World, *, is_later: bool, named: Sequence[Observation] = ()
) -> Check | None:
    """None unless every span has its part, and the blackboard could settle it.

    `named` is what the command names, for a condition that only says "it".
    """
    if isinstance(clause, SightCondition):
        check = Check(mode=_MODES[clause.act], entity=VIEW, in_view=clause.label)
        return check if clause.label else None
    found = subjects(clause, world)
    is_personal = is_of_the_agent(clause) or is_of_the_speaker(clause)
    if not found and not clause.content(subject_words(clause)) and not is_personal:
        meant = (Subject(one, set(), states.described(one)) for one in named)
        checks = [*filter(None, (_condition(clause, one, world, is_later) for one in meant))]
        return checks[0] if len(checks) == 1 else None
    return _condition(clause, found[0], world, is_later) if len(found) == 1 else None


def _condition(clause: Clause, subject: Subject, world: World, is_later: bool) -> Check | None:
    if not (check := read_test(clause, subject, world)):
        return None
    check.mode = _MODES[clause.act]
    if check.holds(subject.observation) is not None:
        return check
    # Its present state may have a name that says nothing of this one, and a later one may.
    has_state = any("state" in states.attribute_terms(key) for key in subject.attributes)
    may_come = is_later or check.mode == "when"
    return check if may_come and has_state and states.is_state(check.state) else None


def passing(
    clause: Clause, pool: Sequence[Observation], scope: set[int], world: World
) -> list[Observation] | None:
    """Those that pass the clause's test. None if it says nothing of any. `scope` names them."""
    asked, outcomes = states.attribute_terms(clause.text), []
    for one in pool:
        own = states.described(one)
        named = {key: value for key, value in own.items() if states.attribute_terms(key) & asked}
        check = read_test(clause, Subject(one, scope, named or own, bool(named)), world)
        outcomes.append(check.holds(one) if check else None)
    if pool and all(outcome is None for outcome in outcomes):
        return None
    return [one for one, outcome in zip(pool, outcomes, strict=True) if outcome]


def read_test(clause: Clause, subject: Subject, world: World) -> Check | None:
    def others(*labels: Role | Part) -> list[int]:
        return [index for index in clause.at(*labels) if index not in subject.words]

    negated = clause.has(Feature.NEGATED)
    untested = clause.role_probabilities(*_UNTESTED) > POSSIBLE
    if not subject.words.issuperset(untested.nonzero()[0].tolist()):
        return None
    if is_negated(clause.text) and not negated:  # missing one would do the opposite
        return None
    check = Check(entity=subject.observation.entity, negated=negated)
    if subject.names_attribute and len(subject.attributes) == 1:
        check.attribute = next(iter(subject.attributes))
    state, place = others(Role.OPTION, Role.VALUE), others(*PLACE_ROLES)
    if number := others(*QUANTITY_ROLES):
        bounds = [name for part, name in _BOUNDS.items() if others(part)]
        is_plain = len(bounds) < 2 and not place and not clause.content(state)
        check.comparison = next(iter(bounds), "exactly")
        said = clause.said(set(number).difference(others(*_BOUNDS)))
        # Without a comparison, any other word beside the number may have been one.
        is_plain &= bool(bounds) or not clause.content(set(number) - set(others(*_IN_A_NUMBER)))
        return _with_number(check, said, clause, subject) if is_plain else None
    if place and not state and (known := world.named(clause.said(place))):
        check.place = known.entity
    elif state and not place:
        check.state = states.usual_form(clause.said(state).casefold())
    return check if check.place or check.state else None


def _with_number(check: Check, said: str, clause: Clause, subject: Subject) -> Check | None:
    spec, seen = SlotSpec(type=SlotType.NUMBER), subject.observation
    value = convert("", spec, said, datetime.min, sentence=clause.text)
    numeric = [key for key in subject.attributes if states.measure(seen, key) is not None]
    main = [key for key in numeric if states.percentage(seen, key) is not None] or numeric
    if len(main) == 1 and (unit := unit_of(seen.attribute(main[0]).lstrip("-.0123456789 "))):
        return _in_its_unit(check, said, main[0], unit)
    if value is None or len(main) != 1:
        return None
    check.attribute, check.number = main[0], value.number
    is_fraction = states.percentage(seen, main[0]) is not None and 0 < value.number < 1
    check.number *= 100 if is_fraction else 1
    return check if value.level is Level.HIGH or is_fraction else None


def _in_its_unit(check: Check, said: str, attribute: str, unit: str) -> Check | None:
    """For an attribute whose value names its unit, as "40 litres" does."""
    try:
        number = measure(said, unit)
    except Misfit:
        return None
    update = {"attribute": attribute, "number": number}
    return None if number is None else check.model_copy(update=update)
