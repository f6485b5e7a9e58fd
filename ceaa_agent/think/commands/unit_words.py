"""Finds a number whose unit the backend would take for another."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from ceaa_agent.language.quantities import find_durations, with_digits
from ceaa_agent.language.units import unit_named
from ceaa_agent.language.words import is_function_word, is_unspaced, terms, words
from ceaa_agent.model.agent import Route, spoken_name
from ceaa_agent.model.labels import Part, Role
from ceaa_agent.nlu.parse import Clause, Span
from ceaa_agent.think.commands.command import Doubt, Finding, Obstacle
from ceaa_agent.think.commands.conversion import holds_numeral

POSSIBLE = 0.2


def units_said(
    clause: Clause, span: Span[str], held: Sequence[Span[str]]
) -> Iterator[tuple[str, int]]:
    """The words that may name the unit of the span's number, each with where it ends."""
    in_measure = clause.role_probabilities(Role.AMOUNT, Role.CHANGE, Role.DURATION)
    is_unit = clause.part_probabilities(Part.UNIT) > POSSIBLE
    is_number = clause.part_probabilities(Part.NUMBER) > 1 - POSSIBLE
    limit = min((one.start for one in held if one.start >= span.end), default=len(clause.words))
    after = takewhile(lambda n: is_unit[n] or in_measure[n] > POSSIBLE, range(span.end, limit))
    own = [n for n in (*span.indexes, *after) if is_unit[n] or in_measure[n] > POSSIBLE]
    own = [n for n in own if not is_number[n] and not holds_numeral(clause.words[n].text)]
    for is_chinese, group in groupby(own, lambda n: is_unspaced(clause.words[n].text)):
        indexes = list(group)
        for run in [indexes] if is_chinese else ([index] for index in indexes):
            if not is_function_word(word := clause.said(run).casefold()):
                yield word, run[-1] + 1


def check_unit(
    clause: Clause,
    span: Span[str],
    held: Sequence[Span[str]],
    name: str,
    route: Route,
    shown: set[str],
) -> Finding | None:
    """`shown` are the units that the slot has in the examples of the route of this name."""
    if find_durations(with_digits(clause.said(span.indexes))):
        return None  # those are converted
    description = route.slots[span.label].description
    # In "the angle to turn", "turn" is no unit, and nor is the "in" of "in metres".
    action = {*terms(spoken_name(name)), *terms(route.description)[:1]}
    declared = words(f"{spoken_name(span.label)} {description}")
    own = shown | {w for w in declared if not is_function_word(w) and action.isdisjoint(terms(w))}
    own |= set("%") & set(description)
    known, is_unit = set(map(unit_named, own)) - {None}, clause.at(Part.UNIT)
    for word, end in units_said(clause, span, held):
        if word in own:
            continue
        phrase, unit = clause.said(range(span.start, end)), unit_named(word)
        if unit is None and known and end - 1 in is_unit and word.isalpha() and word != "per":
            return Finding(Doubt.UNEXPLAINED, phrase)
        # Without any unit of its own, a slot is on a scale that "degrees" or "percent" only names.
        if unit and unit not in (known or {unit_named("degree"), unit_named("percent")}):
            return Finding(Obstacle.UNIT, phrase)
    return None
