"""Reads a time of day in English, and tells morning from evening."""

import re
from datetime import timedelta
from typing import NamedTuple

from ceaa_agent.language.quantities import blank

_HALF_DAY = r"(?: ?(?P<half>[ap])\.? ?m\b\.?)"
_HOUR = r"(?P<hour>\d{1,2}(?!\d)|noon|midday|midnight)"
_MINUTE = r"(?:[. ](?P<minute>[0-5]\d))?"
_END = rf"(?: o'?clock)?{_HALF_DAY}?"
_NOT_A_COUNT = (
    r"(?! ?(?:%|percent|degrees|people|persons|guests|of us|past"
    r"|(?:second|minute|hour|day|week|month|year)s?\b))"
)
_PLAIN = (
    rf"\b(?P<part>half|quarter|\d{{1,2}})(?: minutes)? (?P<way>past) {_HOUR}{_END}",
    rf"\b(?P<part>quarter|(?<=at )\d{{1,2}}) (?P<way>to) {_HOUR}{_END}",
    rf"(?<![\d.]){_HOUR}:(?P<minute>\d\d)(?::\d\d)?{_END}",
    r"\b(?:12 )?(?P<hour>noon|midday|midnight)\b",
    rf"\b{_HOUR}{_MINUTE}{_HALF_DAY}",
    rf"\b{_HOUR}{_MINUTE}(?= o'?clock| in the (?:morn|after|even)){_END}",
    rf"\b(?:at|by|until|till|around) {_HOUR}{_MINUTE}\b{_NOT_A_COUNT}",
    rf"(?<!room )\b{_HOUR} (?P<minute>[0-5]\d)\b",
    rf"\bfor {_HOUR}(?= (?:tomorrow|tonight|this ))",
)
# These are times only where a time is expected.
_EXPECTED = (
    r"(?<!from )(?<!:)\b(?P<part>quarter|5|10|20|25|\d{1,2}(?= minutes?))(?: minutes?)?"
    rf" (?P<way>to|till|before|after) {_HOUR}{_END}",
    rf"\b(?P<part>half) {_HOUR}{_END}",
    rf"\b(?P<hour>\d{{1,2}})(?P<h>h)?(?P<minute>[0-5]\d)(?!\d)(?: hours| ?h\b)?"
    rf"{_END}{_NOT_A_COUNT}",
)
_BARE = rf"(?<![\w.-]){_HOUR}{_MINUTE}(?:h|(?!\.\d))\b{_NOT_A_COUNT}"
_CLOCKS = [re.compile(pattern) for pattern in _PLAIN]
_EXPECTED_CLOCKS = [re.compile(pattern) for pattern in (*_EXPECTED, *_PLAIN, _BARE)]
_NAMED_HOURS = {"noon": 12, "midday": 12, "midnight": 24}
_NAMED_MINUTES = {"half": 30, "quarter": 15}

# The hours that a word speaks of. A night runs on into the next day.
_HALVES = {"a": (0, 12), "p": (12, 24)}
PARTS_OF_DAY = {
    "morning": (0, 12), "afternoon": (12, 24), "evening": (13, 25), "night": (17, 29),
    "tonight": (17, 29),
}  # fmt: skip
OCCASIONS = {
    "wake": (3, 12), "waking": (3, 12), "alarm": (3, 12), "dawn": (3, 10), "sunrise": (3, 10),
    "breakfast": (4, 12), "brunch": (9, 15), "lunch": (10, 17), "lunchtime": (10, 17),
    "dinner": (12, 24), "supper": (16, 24), "sunset": (15, 23), "bedtime": (18, 27),
}  # fmt: skip


class Clock(NamedTuple):
    readings: list[timedelta]  # since midnight; two while am or pm is open
    span: tuple[int, int]
    is_midnight: bool = False


def find_clock(
    text: str, day_span: tuple[int, int], *, bare_hour: bool, context: str = ""
) -> Clock | None:
    """The time of day in a text in lower case and with digits, apart from the day's words."""
    rest = blank(text, *day_span)
    for pattern in _EXPECTED_CLOCKS if bare_hour else _CLOCKS:
        if not (match := pattern.search(rest)):
            continue
        parts = match.groupdict()
        hour = _NAMED_HOURS.get(parts["hour"]) or int(parts["hour"])
        minute = parts.get("part") or parts.get("minute") or "0"
        minutes = _NAMED_MINUTES.get(minute) or int(minute)
        if hour > 24 or minutes > 59:
            return None
        if parts.get("way") in ("to", "till", "before"):
            minutes = -minutes
        stated = timedelta(hours=hour, minutes=minutes)
        half = parts.get("half") or ""
        is_24_hour = hour > 12 or (not half and (parts["hour"][0] == "0" or parts.get("h")))
        if is_24_hour or parts["hour"] in _NAMED_HOURS:
            return Clock([stated], match.span(), is_midnight=hour == 24)
        first = stated % timedelta(hours=12)
        readings = _narrowed(first, half, text, context.lower())
        return Clock(readings, match.span())
    return None


def _narrowed(first: timedelta, half: str, text: str, context: str) -> list[timedelta]:
    """The nearest evidence that leaves one reading decides."""
    readings = [first + timedelta(hours=shift) for shift in (0, 12, 24)]
    if half == "a" and "night" in text and first < timedelta(hours=5):
        return readings[2:]
    evidence = (
        [_HALVES[half]] if half else [],
        _hours_named(text, PARTS_OF_DAY),
        _hours_named(context, PARTS_OF_DAY),
        _hours_named(f"{text} {context}", OCCASIONS),
    )
    for stretches in evidence:
        fitting = [
            reading
            for reading in readings
            if any(start <= reading / timedelta(hours=1) < end for start, end in stretches)
        ]
        if len(fitting) == 1:
            return fitting
    return readings[:2]


def _hours_named(text: str, hours: dict[str, tuple[int, int]]) -> list[tuple[int, int]]:
    said = re.findall(r"(?<!good )\b[a-z]+", text)  # a greeting says nothing of the hour meant
    return [hours[word] for word in said if word in hours]
