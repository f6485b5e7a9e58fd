"""Selects things by a test within their description: "whichever fan is on", "any room under 18"."""

from collections.abc import Callable
from itertools import compress
from typing import NamedTuple

from ceaa_agent.language.words import QUESTION_WORDS
from ceaa_agent.model.labels import QUANTITY_ROLES, Part, Role
from ceaa_agent.model.world import Observation
from ceaa_agent.nlu.parse import Clause, Parse, Span
from ceaa_agent.think.world import states
from ceaa_agent.think.world.checks import passing
from ceaa_agent.think.world.selectors import Selection, Wanted, select
from ceaa_agent.think.world.world import World

_COPULAS = ("is", "are", "s", "re", "isn", "aren")  # as the parser cuts them
_BOUNDS = (Part.ABOVE, Part.BELOW, Part.AT_LEAST, Part.AT_MOST)
_TESTS = (Role.OPTION, Role.VALUE, Role.AMOUNT)


class Restricted(NamedTuple):
    selection: Selection  # it has no members if none passes
    head: range  # the words that say what sort of thing
    test: range


def restricted(clause: Clause, world: World, parse: Callable[[str], Parse]) -> Restricted | None:
    """None unless the clause has such a test, and the blackboard can settle it."""
    spans = clause.spans(Role.THING, Role.SUBJECT, Role.PERSON) if world.observations else []
    found = next(filter(None, (_divided(clause, span) for span in spans)), None)
    if found is None:
        return None
    head, test, predicate = found
    world = world.widened(clause.said(head))
    pool = select(clause, {*head, *clause.at(Role.LOCATION)} - set(test), world, Wanted())
    if not (pool and pool.members):
        return None
    members = _passing(clause.said(predicate), pool.members, world, parse)
    if members is None:
        return None
    is_group = pool.is_plural or pool.are_all_meant or len(members) == 1
    return Restricted(Selection(members, is_group, is_plural=is_group, is_placed=True), head, test)


def _passing(
    test: str, pool: list[Observation], world: World, parse: Callable[[str], Parse]
) -> list[Observation] | None:
    if states.is_state(test):
        outcomes = [states.is_so(test, states.described(one)) for one in pool]
        return None if set(outcomes) == {None} else list(compress(pool, outcomes))
    # Within a command, the parser takes the test for the value to set. Alone, it is a condition.
    is_contracted = test.startswith(("'", "’"))
    condition = parse(f"if it isn{test}" if is_contracted else f"if it is {test}").whole
    if not condition.at(Role.OPTION, Role.VALUE, *QUANTITY_ROLES):
        return None
    return passing(condition, pool, set(condition.at(Role.SUBJECT)), world)


def _divided(clause: Clause, span: Span[Role]) -> tuple[range, range, range] | None:
    """The words for the sort of thing, those of its test, and the test without "that is"."""
    words = [word.text.casefold() for word in clause.words]
    start = span.start - (span.start > 0 and _is_relative(words[span.start - 1]))
    following = next((one for one in clause.spans() if one.start >= span.end), None)
    test = following if following and following.label in _TESTS else None
    within = range(span.start + 1, test.start if test else span.end)
    relative = next((n for n in (start, *within) if _is_relative(words[n], n > start)), None)
    copula = next((n for n in within if words[n] in _COPULAS), None)
    if relative is None or copula is None:
        if test and test.start == span.end and test.start in clause.at(*_BOUNDS):
            return span.indexes, test.indexes, test.indexes
        return None
    own = range(copula + 1, span.end)
    is_complete = clause.content(own) or any(states.is_state(words[n]) for n in own)
    end = test.end if test and not is_complete else span.end
    first = relative if relative > start else copula
    return (
        (range(start, first), range(first, end), range(copula + 1, end))
        if end > copula + 1
        else None
    )


def _is_relative(word: str, follows_a_noun: bool = False) -> bool:
    if follows_a_noun:
        return word in ("that", "which", "who")
    return word.endswith("ever") and word.removesuffix("ever") in QUESTION_WORDS
