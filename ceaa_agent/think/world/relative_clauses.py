"""Selects things by a test within their description: "whichever fan is on", "any room under 18"."""

from collections.abc import Callable
from itertools import compress
from typing import NamedTuple

from ceaa_agent.language.words import is_negated
from ceaa_agent.model.labels import QUANTITY_ROLES, Part, Role
from ceaa_agent.model.world import Observation
from ceaa_agent.nlu.parse import Clause, Parse, Span
from ceaa_agent.think.world import states
from ceaa_agent.think.world.checks import passing
from ceaa_agent.think.world.selectors import Selection, Wanted, select
from ceaa_agent.think.world.world import World

_BOUNDS = (Part.ABOVE, Part.BELOW, Part.AT_LEAST, Part.AT_MOST)
_QUANTITY = (*_BOUNDS, Part.NUMBER, Part.UNIT)
_DESCRIBED = (Role.THING, Role.SUBJECT, Role.PERSON, Role.LOCATION)


class Restricted(NamedTuple):
    selection: Selection  # it has no members if none passes
    head: range  # the words that say what sort of thing
    test: range


def restricted(clause: Clause, world: World, parse: Callable[[str], Parse]) -> Restricted | None:
    """None unless the clause has such a test, and the blackboard can settle it."""
    for span in clause.spans(*_DESCRIBED) if world.observations else []:
        if test := _test_in(clause, span):
            break
    else:
        return None
    head = range(span.start, test.start)
    world = world.widened(clause.said(head))
    pool = select(clause, {*span.indexes, *clause.at(Role.LOCATION)} - set(test), world, Wanted())
    if not (pool and pool.members):
        return None
    members = _passing(clause, test, pool.members, world, parse)
    if members is None:
        return None
    is_group = pool.is_plural or pool.are_all_meant or len(members) == 1
    return Restricted(Selection(members, is_group, is_plural=is_group, is_placed=True), head, test)


def _test_in(clause: Clause, span: Span[Role]) -> range:
    """From the words for the sort of thing to the last that tests it. Empty without a test."""
    heads = [n for n in clause.at(Part.NAME, Part.ANY) if n in span.indexes]
    later = range(heads[-1] + 1, span.end) if heads else range(0)
    if not (tests := [n for n in clause.at(Part.STATE, *_BOUNDS) if n in later]):
        return range(0)
    start = max((n + 1 for n in clause.at(Part.PLACE) if n < tests[0]), default=0)
    end = max(n + 1 for n in clause.at(Part.STATE, *_QUANTITY) if n == tests[-1] or n in later)
    return range(max(start, later.start), end)


def _passing(
    clause: Clause,
    test: range,
    pool: list[Observation],
    world: World,
    parse: Callable[[str], Parse],
) -> list[Observation] | None:
    stated, quantity = ([n for n in clause.at(*p) if n in test] for p in ([Part.STATE], _QUANTITY))
    is_denied = is_negated(clause.said(test))
    known = [word for n in stated if states.is_state(word := clause.words[n].text)]
    if len(known) == 1 and not quantity:
        outcomes = [states.is_so(known[0], states.described(one)) for one in pool]
        passed = [outcome is (not is_denied) for outcome in outcomes]
        return None if set(outcomes) == {None} else list(compress(pool, passed))
    # Any other test is read as the condition that it would be by itself.
    subject = f"its {clause.said(stated)}" if stated and quantity else "it"
    said = clause.said(quantity or stated)
    verb = "is not" if is_denied and not is_negated(said) else "is"
    condition = parse(f"if {subject} {verb} {said}").whole
    if not condition.at(Role.OPTION, Role.VALUE, *QUANTITY_ROLES):
        return None
    return passing(condition, pool, set(condition.at(Role.SUBJECT)), world)
