"""Finds the English times that count from the moment of speaking, and gives their dates."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from ceaa_agent.language.dates import DAY_OFFSETS, WEEKDAYS, days_until
from ceaa_agent.language.phrasebook import ENGLISH
from ceaa_agent.language.quantities import find_numbers, with_digits
from ceaa_agent.language.words import PREPOSITIONS, words

_STEPS = {"last": -1, "this past": -1, "this coming": 1, "this": 0, "next": 1}
_PART = "morning|afternoon|evening|night"
_WHOLE_DAY = "|".join(name for name in DAY_OFFSETS if not name.endswith("night"))
_WEEKDAY = "|".join([*WEEKDAYS, "mon|tues?|weds?|thu|thurs?|fri"])
_LENGTH = (
    r"(?P<length>(?P<count>a few|a couple(?: of)?|half an?"
    r"|(?:twenty|thirty|forty|fifty)[ -]\w+|\w+) "
    r"(?P<unit>minute|hour|day|weekend|week|fortnight|month|year)s?)"
)
_NAMED = re.compile(
    rf"(?i)\b(?:(?:the (?=day ))?(?P<day>{_WHOLE_DAY})(?: (?P<part>{_PART}))?|tonight"
    r"|(?<!\bthe )(?<!\bmy )(?<!\bhis )(?<!\bher )(?<!\bour )(?<!\btheir )(?<!\byour )"
    rf"(?P<step>{'|'.join(_STEPS)}) (?P<name>{_PART}|{_WEEKDAY}|weekend|week|month|year"
    r"|spring|summer|autumn|fall|winter)(?! of\b))\b"
)
_AGO = re.compile(rf"(?i)\b{_LENGTH} (?P<way>ago|from now)\b")
_IN = re.compile(rf"(?i)\bin (?:about )?{_LENGTH}\b")


class RelativeTime(NamedTuple):
    start: int
    end: int
    preposition: str
    date: str  # in words that hold on any day
    is_certain: bool = True  # "in two days" may also be how long something takes


def full_date(day: datetime) -> str:
    names = {"weekday": WEEKDAYS[day.weekday()].title(), "month": f"{day:%B}"}
    return ENGLISH("full_date", day=day.day, year=day.year, **names)


def relative_times(text: str, said: datetime) -> list[RelativeTime]:
    try:
        return sorted(_found(text, said))
    except (ValueError, OverflowError):  # "a million years ago"
        return []


def with_dates(text: str, times: list[RelativeTime]) -> str:
    """The text with the date of each certain time in its place."""
    for time in reversed([one for one in times if one.is_certain]):
        before = text[: time.start]
        is_led = not PREPOSITIONS.isdisjoint(words(before)[-1:])
        date = time.date if is_led or not time.preposition else f"{time.preposition} {time.date}"
        text = before + date + text[time.end :]
    return text


def _found(text: str, said: datetime) -> Iterator[RelativeTime]:
    for match in _NAMED.finditer(text):
        owns = text[match.end() : match.end() + 1] in ("'", "’")  # "tomorrow's meeting"
        yield RelativeTime(*match.span(), *_named(match, said), is_certain=not owns)
    for match in _AGO.finditer(text):
        sign = -1 if match["way"].lower() == "ago" else 1
        yield RelativeTime(*match.span(), *_counted(match, said, sign))
    for match in _IN.finditer(text):
        if _count(match) and not _AGO.match(text, match.start("length")):
            yield RelativeTime(*match.span(), *_counted(match, said, 1), is_certain=False)


def _named(match: re.Match[str], said: datetime) -> tuple[str, str]:
    if match["day"]:
        return _day(said + timedelta(DAY_OFFSETS[match["day"].lower()]), match["part"])
    step, name = _STEPS[(match["step"] or "this").lower()], (match["name"] or "night").lower()
    if name in _PART.split("|"):
        return _day(said + timedelta(step), name)
    if name == "month":
        return "in", f"{said + relativedelta(months=step):%B %Y}"
    if name == "year":
        return "in", str(said.year + step)
    if re.fullmatch(_WEEKDAY, name):
        weekday = [day[:3] for day in WEEKDAYS].index(name[:3])
        return _day(said + timedelta(days_until(weekday, said, step)))
    relation = ("before", "of", "after")[step + 1]
    return "on" if name == "weekend" else "in", f"the {name} {relation} {full_date(said)}"


def _day(day: datetime, part: str | None = None) -> tuple[str, str]:
    return "on", f"the {part.lower()} of {full_date(day)}" if part else full_date(day)


def _count(match: re.Match[str]) -> float:
    """Zero if it is vague."""
    count = match["count"].lower()
    numbers = [one.value for one in find_numbers(with_digits(count))]
    return 1 if count in ("a", "an") else numbers[0] if numbers else 0


def _counted(match: re.Match[str], said: datetime, sign: int) -> tuple[str, str]:
    count, unit = sign * _count(match), match["unit"].lower()
    if count and unit in ("minute", "hour"):
        then = said + timedelta(**{f"{unit}s": count})
        return "at", f"{then:%H:%M} on {full_date(then)}"
    if count and unit in ("day", "week", "fortnight"):
        return _day(said + timedelta(count * {"day": 1, "week": 7, "fortnight": 14}[unit]))
    if count and count == int(count) and unit != "weekend":
        then = said + relativedelta(months=int(count) * (12 if unit == "year" else 1))
        return "in", f"{then:%Y}" if unit == "year" else f"{then:%B %Y}"
    return "", f"{match['length']} {'before' if sign < 0 else 'after'} {full_date(said)}"
