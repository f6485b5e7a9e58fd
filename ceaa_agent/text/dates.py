"""Reads English dates and times against the time of the message, in the device's time zone."""

import re
from datetime import date, datetime, time, timedelta
from difflib import SequenceMatcher
from typing import NamedTuple

from dateutil import parser

from ceaa_agent.text.quantities import MONTH, blank, find_durations, with_digits

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_NTH = r"\d{1,2}(?:st|nd|rd|th)?"
_CALENDAR = re.compile(
    rf"\b(?:\d{{4}}-\d\d-\d\d(?=t|\b)|(?:{_NTH}(?: of)? {MONTH}|{MONTH} (?:the )?{_NTH})\b(?!:)"
    r"(?:,? \d{4}\b)?|(?<=\bon the )\d{1,2}(?:st|nd|rd|th)\b(?! floor))"
)
_NAMED_DAY = re.compile(
    r"\b(?:day after tomorrow|day before yesterday|tomorrow|yesterday|last night|today|tonight"
    rf"|this (?:morning|afternoon|evening)|(?:(?:next|last) )?(?:{'|'.join(WEEKDAYS)}))\b"
)
_OFFSETS = {
    "day after tomorrow": 2, "tomorrow": 1, "yesterday": -1, "last night": -1,
    "day before yesterday": -2,
}  # fmt: skip
_HALF_DAY = r"(?: ?(?P<half>[ap])\.?m\b\.?)"
_HOUR = r"(?P<hour>\d{1,2})"
_NOT_A_COUNT = r"(?! ?(?:%|percent|degrees|people|persons|guests|minutes|hours|of us))"
_CLOCKS = [
    re.compile(pattern)
    for pattern in (
        rf"\b(?P<part>half|quarter|\d{{1,2}})(?: minutes)? (?P<way>past) {_HOUR}{_HALF_DAY}?",
        rf"\b(?P<part>quarter|(?<=at )\d{{1,2}}) (?P<way>to) {_HOUR}{_HALF_DAY}?",
        rf"(?<![\d.]){_HOUR}:(?P<minute>\d\d)(?::\d\d)?{_HALF_DAY}?",
        rf"\b{_HOUR}(?:[. ](?P<minute>[0-5]\d))?{_HALF_DAY}",
        rf"\b{_HOUR}(?:[. ](?P<minute>[0-5]\d))?(?: o'?clock|(?= in the (?:morn|after|even)))",
        rf"\b(?:at|by|until|till|around) {_HOUR}(?:[. ](?P<minute>[0-5]\d))?\b{_NOT_A_COUNT}",
        rf"(?<!room )\b{_HOUR} (?P<minute>[0-5]\d)\b",
        rf"\bfor {_HOUR}(?= (?:tomorrow|tonight|this ))",
    )
]
_BARE_HOUR = re.compile(rf"\b{_HOUR}(?:[. ](?P<minute>[0-5]\d))?\b{_NOT_A_COUNT}")
# "Now book a table" and "we are nine now" name no time.
_AT_ONCE = re.compile(
    r"\b(?:(?:right|for|starting|from) now|right away|straight away|immediately|asap)\b"
    r"|(?<!\d )(?<=\w )now(?=(?:,? please)?\W*$)"
)
_AT_ONCE_ALONE = re.compile(rf"\bnow\b|{_AT_ONCE.pattern}")
_MORNING = re.compile(r"\b(?:morning|wake|waking|breakfast|alarm|dawn|sunrise)")
_EVENING = re.compile(r"\b(?:afternoon|evening|tonight|night|dinner|supper|lunch)")


class Moment(NamedTuple):
    when: datetime
    spans: list[tuple[int, int]]
    has_time: bool = True
    certain: bool = True  # false if "at 4" could be morning or afternoon


def find_moment(text: str, now: datetime, *, bare_hour: bool = False) -> Moment | None:
    """The coming moment that `text` (with digits) names. `bare_hour` lets "7" alone be a time."""
    text = text.lower()
    for duration in find_durations(text):
        if text[: duration.start].endswith("in ") or text[duration.end :].startswith(" from now"):
            if abs(duration.value) > 3e9:
                return None
            return Moment(now + timedelta(seconds=duration.value), [duration[1:]])
    day, day_span = _find_day(text, now.date(), forward=True)
    rest = text[: day_span[0]] + " " * (day_span[1] - day_span[0]) + text[day_span[1] :]
    times, clock_span = _find_clock(
        rest if day and text[day_span[0]].isdigit() else text, bare_hour
    )
    if not times:
        if day:
            return Moment(datetime.combine(day, time()), [day_span], has_time=False)
        immediate = (_AT_ONCE_ALONE if bare_hour else _AT_ONCE).search(text)
        return Moment(now, [immediate.span()]) if immediate else None
    days = [day] if day else [now.date(), now.date() + timedelta(days=1)]
    options = [datetime.combine(one, clock) for one in days for clock in times]
    coming = [option for option in options if option > now] or options
    waking = [option for option in coming if 7 <= option.hour < 22] or coming
    certain = len(coming) == 1 or len(times) == 1 or waking[0].hour >= 7 <= times[0].hour
    soon = not day and waking[0].date() == now.date()
    return Moment(waking[0], [day_span, clock_span], certain=certain or soon)


def without_times(text: str, now: datetime) -> str:
    """Blanks the moment and the durations in a text that may have its numbers in words."""
    digits = with_digits(text)
    moment = find_moment(digits, now)
    spans = [*(moment.spans if moment else ()), *(one[1:] for one in find_durations(digits))]
    said, read = (list(re.finditer(r"\S+", one)) for one in (text, digits))
    timed = [
        any(start < word.end() and word.start() < end for start, end in spans) for word in read
    ]
    for index in range(len(read) - 1):
        timed[index] |= timed[index + 1] and read[index][0].lower() in (
            "at",
            "on",
            "in",
            "for",
            "by",
        )
    matcher = SequenceMatcher(None, [w[0] for w in said], [w[0] for w in read], autojunk=False)
    for change, first, last, start, end in matcher.get_opcodes():
        for offset, word in enumerate(said[first:last]):
            if timed[start + offset] if change == "equal" else any(timed[start:end]):
                text = blank(text, *word.span())
    return text


def find_period(text: str, now: datetime) -> tuple[datetime, datetime] | None:
    """The past stretch of time that a question names."""
    text = with_digits(text).lower()
    midnight = datetime.combine(now.date(), time())
    monday = midnight - timedelta(days=now.weekday())
    if "last week" in text:
        return monday - timedelta(weeks=1), monday
    if "this week" in text:
        return monday, now
    for duration in find_durations(re.sub(r"(last|past) (hour|day|minute)", r"\1 1 \2", text)):
        then = now - timedelta(seconds=min(abs(duration.value), 1e9))
        if " ago" not in text:
            return then, now
        if duration.value < 86400:
            return then - (now - then) / 2, then + (now - then) / 2
        start = datetime.combine(then.date(), time())
        return start, start + timedelta(days=1)
    day, _ = _find_day(text, now.date(), forward=False)
    if day is None:
        return None
    parts = {"morning": (0, 12), "afternoon": (12, 18), "evening": (17, 24), "night": (18, 30)}
    first, last = next((hours for name, hours in parts.items() if name in text), (0, 24))
    start = datetime.combine(day, time())
    return start + timedelta(hours=first), start + timedelta(hours=last)


def _find_day(text: str, today: date, *, forward: bool) -> tuple[date | None, tuple[int, int]]:
    if match := _CALENDAR.search(text):
        try:
            day = parser.parse(
                match[0].replace("the ", ""), default=datetime.combine(today, time())
            ).date()
            if not re.search(r"\d{4}", match[0]) and day != today and (day < today) == forward:
                step = 1 if forward else -1
                months = day.year * 12 + day.month - 1
                months += step * (12 if re.search(MONTH, match[0]) else 1)
                day = day.replace(year=months // 12, month=months % 12 + 1)
        except (ValueError, OverflowError):
            return None, (0, 0)
        return day, match.span()
    if match := _NAMED_DAY.search(text):
        name = match[0].split()[-1]
        offset = _OFFSETS.get(match[0], 0)
        if name in WEEKDAYS:
            ahead = (WEEKDAYS.index(name) - today.weekday()) % 7
            offset = (ahead or 7) if forward and "last" not in match[0] else ahead - 7
        return today + timedelta(days=offset), match.span()
    return None, (0, 0)


def _find_clock(text: str, bare_hour: bool) -> tuple[list[time], tuple[int, int]]:
    """One time of day, or both readings of an hour without am or pm."""
    if named := re.search(r"\b(noon|midday|midnight)\b", text):
        return [time(0 if named[1] == "midnight" else 12)], named.span()
    for pattern in [*_CLOCKS, _BARE_HOUR] if bare_hour else _CLOCKS:
        if not (match := pattern.search(text)):
            continue
        parts = match.groupdict()
        hour, minute = int(parts["hour"]), int(parts.get("minute") or 0)
        if parts.get("part"):
            minute = {"half": 30, "quarter": 15}.get(parts["part"]) or int(parts["part"])
        if hour > 23 or minute > 59:
            continue
        half = parts.get("half") or ("a" if _MORNING.search(text) else "")
        half = half or ("p" if _EVENING.search(text) else "")
        if hour > 12 or parts["hour"].startswith("0"):
            hours = [hour]
        else:
            hours = [hour % 12 + shift for shift in {"a": [0], "p": [12], "": [0, 12]}[half]]
        signed = -minute if parts.get("way") == "to" else minute
        return [time(*divmod((h * 60 + signed) % 1440, 60)) for h in hours], match.span()
    return [], (0, 0)
