"""Judges the calls that a command led to. Pure functions; docs/evaluation.md has the rules."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum
from functools import cache
from itertools import pairwise

from pydantic import BaseModel

from ceaa_agent.evaluation.results import Cause
from ceaa_agent.evaluation.suites.command_cases import ExpectedStep, ExpectedValue
from ceaa_agent.model.turn import Status

Words = tuple[str, ...]

_ARTICLES = ("the", "a", "an")
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"  # kana and Han, of which each character counts as a word
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")


class Call(BaseModel):
    route: str
    values: dict[str, str] = {}
    proposed: bool = False  # it came after a yes


class Outcome(str, Enum):
    RIGHT_AT_ONCE = "right at once"
    RIGHT_AFTER_YES = "right after a yes"
    WRONG = "wrong"
    NOT_ACTED_ON = "not acted on"


class ValueCounts(BaseModel):
    right: int = 0
    given: int = 0
    expected: int = 0


class Judgement(BaseModel):
    outcome: Outcome
    cause: Cause | None  # None if it was right
    values: ValueCounts  # of the first call


def judge(
    steps: Sequence[ExpectedStep],
    calls: Sequence[Call],
    *,
    proposals: int = 0,
    status: Status = Status.OK,
) -> Judgement:
    """`proposals` counts those that got a yes, and `status` is that of the last reply."""
    values = _count_values(steps, calls)
    if _follows(steps, calls, may_skip=False):
        outcome = Outcome.RIGHT_AFTER_YES if proposals else Outcome.RIGHT_AT_ONCE
        return Judgement(outcome=outcome, cause=None, values=values)
    only_incomplete = _follows(steps, calls, may_skip=True)
    unasked = [call for call in calls if not call.proposed]
    acted_wrongly = not only_incomplete and not _follows(steps, unasked, may_skip=True)
    dropped_in_silence = bool(calls) and only_incomplete and status is Status.OK
    return Judgement(
        outcome=Outcome.WRONG if acted_wrongly or dropped_in_silence else Outcome.NOT_ACTED_ON,
        cause=_cause(steps, calls, only_incomplete, status),
        values=values,
    )


def slot_f1(counts: Sequence[ValueCounts]) -> float:
    values = sum(one.given + one.expected for one in counts)
    return 2 * sum(one.right for one in counts) / values if values else 0.0


def is_right(step: ExpectedStep, call: Call) -> bool:
    if call.route != step.route:
        return False
    if not all(_fits(wanted, call.values.get(name, "")) for name, wanted in step.slots.items()):
        return False
    others = set(call.values) - {*step.slots, *step.unscored}
    phrases = [_words(wanted.within) for wanted in step.slots.values()]
    return all(any(_holds(p, _bare(call.values[name])) for p in phrases) for name in others)


def _words(text: str) -> Words:
    return tuple(_WORD.findall(unicodedata.normalize("NFKC", text).casefold()))


def _bare(text: str) -> Words:
    words = _words(text)
    return words[1:] if len(words) > 1 and words[0] in _ARTICLES else words


def _position(whole: Words, part: Words) -> int | None:
    starts = range(len(whole) - len(part) + 1)
    return next((start for start in starts if whole[start : start + len(part)] == part), None)


def _holds(whole: Words, part: Words) -> bool:
    return _position(whole, part) is not None


def _fits(wanted: ExpectedValue, value: str) -> bool:
    if not value:
        return False
    if value == wanted.digits:
        return True
    return _holds(_words(value), _bare(wanted.must)) and _holds(_words(wanted.within), _bare(value))


def _as_one(step: ExpectedStep, calls: Sequence[Call]) -> Call | None:
    """Calls that differ only in their targets, all of which one expected phrase holds."""
    first = calls[0]
    if len(calls) == 1:
        return first
    if any(c.route != first.route or c.values.keys() != first.values.keys() for c in calls):
        return None
    differing = [name for name in first.values if len({c.values[name] for c in calls}) > 1]
    if len(differing) != 1 or differing[0] not in step.slots:
        return None
    name = differing[0]
    joined = _joined(step.slots[name], [call.values[name] for call in calls])
    return Call(route=first.route, values=first.values | {name: joined}) if joined else None


def _joined(wanted: ExpectedValue, targets: Sequence[str]) -> str:
    """The value that stands for all targets. Nothing, unless each is its own part of the phrase."""
    phrase, spans = _words(wanted.within), []
    for target in map(_bare, targets):
        if (start := _position(phrase, target)) is None:
            return ""
        spans.append((start, start + len(target)))
    spans.sort()
    if any(before[1] > after[0] for before, after in pairwise(spans)):
        return ""
    stretch = phrase[spans[0][0] : spans[-1][1]]
    if stretch == _bare(wanted.must):
        return " ".join(stretch)
    return next((target for target in targets if _fits(wanted, target)), "")


def _follows(steps: Sequence[ExpectedStep], calls: Sequence[Call], *, may_skip: bool) -> bool:
    """Whether every call is right, in the order of the steps."""

    @cache
    def follows_from(step: int, call: int) -> bool:
        if step == len(steps):
            return call == len(calls)
        for end in range(call + 1, len(calls) + 1):
            one = _as_one(steps[step], calls[call:end])
            if one and is_right(steps[step], one) and follows_from(step + 1, end):
                return True
        return may_skip and follows_from(step + 1, call)

    return follows_from(0, 0)


def _count_values(steps: Sequence[ExpectedStep], calls: Sequence[Call]) -> ValueCounts:
    step = steps[0] if steps else ExpectedStep(route="")
    if not calls:
        return ValueCounts(expected=len(step.slots))
    call = next(filter(None, (_as_one(step, calls[:end]) for end in range(len(calls), 0, -1))))
    if call.route != step.route:
        return ValueCounts(given=len(call.values), expected=len(step.slots))
    return ValueCounts(
        right=sum(_fits(wanted, call.values.get(name, "")) for name, wanted in step.slots.items()),
        given=sum(name in step.slots or name not in step.unscored for name in call.values),
        expected=len(step.slots),
    )


def _cause(
    steps: Sequence[ExpectedStep], calls: Sequence[Call], only_incomplete: bool, status: Status
) -> Cause:
    if not steps:
        return "not asked for"
    if only_incomplete and status is Status.NEEDS_INPUT:
        return "question"
    if not calls:
        return "no call"
    if only_incomplete or len(calls) > len(steps):
        return "steps"
    if len(calls) < len(steps) and status is Status.OK:
        return "steps"
    if any(call.route != step.route for call, step in zip(calls, steps, strict=False)):
        return "route"
    return "values"
