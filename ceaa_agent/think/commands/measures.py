"""Finds a number that the backend would take for something else than was meant."""

import re
from collections.abc import Iterator, Sequence

from ceaa_agent.language.quantities import find_durations, with_digits
from ceaa_agent.language.tagging import Span
from ceaa_agent.language.units import unit_named
from ceaa_agent.language.word_vectors import Word, content_of
from ceaa_agent.language.words import is_function_word, is_unspaced, terms, words
from ceaa_agent.model.agent import Route, spoken_name
from ceaa_agent.model.values import SlotType
from ceaa_agent.think.commands.clause import Clause
from ceaa_agent.think.commands.conversion import holds_numeral
from ceaa_agent.think.commands.lessons import Lesson
from ceaa_agent.think.commands.reader import Doubt, Finding, Obstacle
from ceaa_agent.think.commands.roles import Edge, Role

LIKELY = 0.5
LONGEST_NAME = 3  # of a unit, in Chinese characters
_JOINTS = {"a", "an", "of", "per", "por", "/", "每"}
_IN_A_NUMBER = {"and", "point", "minus", "half", "quarter", "quarters", "third", "couple", "dozen"}
_GLUED = re.compile(r"(?<=\d)-?([^\W\d]+)$")  # as in "30cm"


def check_measures(clause: Clause, route: Route) -> Finding | None:
    for span in clause.spans:
        if route.slots[span.name].type is not SlotType.NUMBER:
            continue
        if found := _check_change(clause, span) or _check_unit(clause, route, span):
            return found
    return None


def _check_change(clause: Clause, span: Span) -> Finding | None:
    tagged, own = clause.tagged, clause.tagger.learned["changes"]
    if tagged.edges[span.start : span.end, Edge.CHANGE].max() < LIKELY:
        return None
    if not own.size:  # no example shows which kind of number the route takes
        return Finding(Doubt.UNSURE)
    return Finding(Obstacle.RELATIVE, tagged.text) if own.mean() < LIKELY else None


def _check_unit(clause: Clause, route: Route, span: Span) -> Finding | None:
    tagged, spec = clause.tagged, route.slots[span.name]
    if find_durations(with_digits(tagged.said(span.start, span.end))):
        return None  # those are converted
    # Another value, or another command's verb, ends the unit.
    is_free = tagged.roles[:, Role.DO] < LIKELY
    for start, end, _ in clause.spans:
        is_free[start:end] = start == span.start
    end = next((n for n in range(span.end, len(is_free)) if not is_free[n]), len(is_free))
    said = list(_after_number(tagged.words[span.start : end]))
    declared = words(f"{spoken_name(span.name)} {spec.description}") + ["%"] * (
        "%" in spec.description
    )
    own = {word for word in declared if not _is_the_action(word, clause, route)}
    own |= _units_in_examples(route, span.name)
    if not (strange := [(word, at) for word, at in said if word not in own]):
        return None
    known = set(map(unit_named, own)) - {None}
    is_a_measure = tagged.roles[span.start : span.end, Role.AMOUNT].max() > LIKELY
    if not (known or is_a_measure):
        return None  # "two cups of tea"
    # Without any unit of its own, a slot is on a scale that "degrees" or "percent" only names.
    for word, at in strange:
        phrase = tagged.text[tagged.words[span.start].start : at.end]
        if (unit := unit_named(word)) is None:
            index = tagged.words.index(at)
            is_unexplained = tagged.roles[index, [Role.PLAIN, Role.AMOUNT]].sum() > LIKELY
            stands_for_one = known and (word, at) == said[0] and clause.tagger.counts(at)
            return Finding(Doubt.UNEXPLAINED, phrase) if stands_for_one and is_unexplained else None
        if unit not in (known or {unit_named("degree"), unit_named("percent")}):
            return Finding(Obstacle.UNIT, phrase)
    return None


def _is_the_action(word: str, clause: Clause, route: Route) -> bool:
    """In "the angle to turn", "turn" is no unit, and nor is the "in" of "in metres"."""
    action = {*terms(spoken_name(clause.route)), *terms(route.description)[:1]}
    return is_function_word(word) or bool(action.intersection(terms(word)))


def _units_in_examples(route: Route, slot: str) -> set[str]:
    found: set[str] = set()
    for lesson in map(Lesson.of, route.marked):
        numerals = [n for n, word in enumerate(lesson.words) if holds_numeral(word.text)]
        marked = [span.start for span in lesson.spans if span.name == slot]
        for start in marked if lesson.spans else numerals:
            later = [span.start for span in lesson.spans if span.start > start]
            said = _after_number(lesson.words[start : min(later, default=len(lesson.words))])
            found.update(word for word, _ in said)
    return found


def _after_number(said: Sequence[Word]) -> Iterator[tuple[str, Word]]:
    """The words that may name the unit of the opening number, each with where it ends."""
    index, has_begun = 0, False
    while index < len(said):
        word = said[index]
        text, index = word.text.casefold(), index + 1
        if glued := _GLUED.search(text):
            text = glued[1]
        elif text in _JOINTS or (not has_begun and (holds_numeral(text) or text in _IN_A_NUMBER)):
            continue
        elif is_unspaced(text):
            ahead = said[index - 1 : index - 1 + LONGEST_NAME]
            names = ["".join(one.text for one in ahead[:n]) for n in range(len(ahead), 0, -1)]
            text = next(filter(unit_named, names), text)
            index += len(text) - 1
        elif not content_of(word) and text not in "%°":
            return
        has_begun = True
        yield text, said[index - 1]
