"""Reads English dates and times against the time of the message, in the device's time zone.

dateparser 1.5 and parsedatetime 2.6 each get five of the eight times in test_text.py right.
"""

import re
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from dateutil import parser, tz

from ceaa_agent.language.clock import Clock, find_clock
from ceaa_agent.language.quantities import MONTH, SECONDS, Quantity, find_durations, with_digits
from ceaa_agent.model.clock import after

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_NTH = r"\d{1,2}(?:st|nd|rd|th)?"
_WEEKDAY = f"(?:{'|'.join(WEEKDAYS)})"
DAY_OFFSETS = {
    "day after tomorrow": 2, "day before yesterday": -2, "tomorrow": 1, "yesterday": -1,
    "last night": -1, "today": 0, "tonight": 0,
}  # fmt: skip
_ISO_DATE = r"(?:19|20)\d\d-\d\d-\d\d(?:t(?=\d)|\b)"
_DAY_AND_MONTH = (
    rf"(?:(?<!\bat )(?<!\d[:.]){_NTH}(?: of)? {MONTH}|{MONTH}\.? (?:the )?{_NTH})\b(?!:)"
)
_WITH_YEAR = re.compile(rf"\b(?:{_ISO_DATE}|{_DAY_AND_MONTH}\.?,? \d{{4}}\b)")
_CALENDAR = re.compile(
    rf"\b(?:(?P<weekday>{_WEEKDAY}),? (?:the )?)?(?P<date>{_ISO_DATE}|{_DAY_AND_MONTH}"
    r"(?:,? (?:19|20)\d\d\b)?"
    r"|(?:(?<=\bon the )|(?<=^the )|(?<=day the )|(?<=day ))\d{1,2}(?:st|nd|rd|th)\b(?! floor))"
)
_NAMED_DAY = re.compile(
    rf"\b(?:(?P<weeks>\d) weeks? (?:on|from) )?(?:(?P<week>next|this) week,? (?:on )?)?"
    rf"(?P<name>{'|'.join(DAY_OFFSETS)}"
    rf"|this (?:morning|afternoon|evening)|(?:(?:next|last|this) )?{_WEEKDAY})"
    r"(?: (?:of )?(?P<week_after>next|this) week)?\b"
)
# "Now book a table" and "we are nine now" name no time.
_AT_ONCE = re.compile(
    r"\b(?:(?:right|for|starting|from) now|right away|straight away|immediately|asap)\b"
    r"|(?<!\d )(?<=\w )now(?=(?:,? please)?\W*$)"
)
_AT_ONCE_ALONE = re.compile(rf"\bnow\b|{_AT_ONCE.pattern}")
_WAKING_HOURS = range(7, 22)
_MAX_SECONDS = 3e9


class Moment(NamedTuple):
    when: datetime
    spans: list[tuple[int, int]]
    has_time: bool = True
    certain: bool = True  # false if "at 4" could be morning or afternoon, and for the past
    has_day: bool = False


class _Day(NamedTuple):
    date: date
    span: tuple[int, int]
    certain: bool = True


def find_moment(
    text: str,
    now: datetime,
    *,
    bare_hour: bool = False,
    context: str = "",
    earlier: Moment | None = None,
) -> Moment | None:
    """The coming moment that `text` (with digits) names.

    `bare_hour` lets "7" alone be a time. `context` may tell morning from evening. `earlier` is
    what the text answers or corrects, and supplies the day or the time that the text lacks.
    """
    text = text.lower()
    day = _find_day(text, now.date(), forward=True)
    delay = _find_delay(text)
    if delay and abs(delay.value) > _MAX_SECONDS:
        return None
    if delay and not day:
        day = _Day(_delayed(now, delay, text).date(), delay[1:])
    clock = find_clock(text, day.span if day else (0, 0), bare_hour=bare_hour, context=context)
    if delay and (not clock or delay.value % SECONDS["day"]):
        return Moment(_delayed(now, delay, text), [delay[1:]], certain=delay.value >= 0)
    if clock:
        return _at_clock(clock, day, now, earlier)
    if day and earlier and earlier.has_time:
        when = _on_the_clock(datetime.combine(day.date, earlier.when.timetz()), now)
        certain = day.certain and earlier.certain and when.timestamp() >= now.timestamp()
        return Moment(when, [day.span], certain=certain, has_day=True)
    if day:
        certain = day.certain and day.date >= now.date()
        return Moment(_midnight(day.date, now), [day.span], False, certain, has_day=True)
    immediate = (_AT_ONCE_ALONE if bare_hour else _AT_ONCE).search(text)
    return Moment(now, [immediate.span()]) if immediate else None


def _midnight(day: date, now: datetime) -> datetime:
    return datetime.combine(day, time(), now.tzinfo)


def _on_the_clock(reading: datetime, now: datetime) -> datetime:
    """A time that is skipped comes as much later. One that comes twice is the next of the two."""
    first = tz.resolve_imaginary(reading.replace(fold=0))
    return first if first.timestamp() > now.timestamp() else first.replace(fold=1)


def _delayed(now: datetime, delay: Quantity, text: str) -> datetime:
    """Days go by the calendar, and may have 23 or 25 hours."""
    in_days = re.search("day|week|fortnight", text[delay.start : delay.end])
    days, seconds = divmod(delay.value, SECONDS["day"]) if in_days else (0, delay.value)
    return after(_on_the_clock(now + timedelta(days), now) if days else now, seconds)


def _find_delay(text: str) -> Quantity | None:
    for duration in find_durations(text):
        before, rest = text[: duration.start], text[duration.end :]
        if rest.startswith(" ago"):
            return Quantity(-duration.value, duration.start, duration.end + len(" ago"))
        if re.search(r"(?:in|\bafter) (?:about |around )?$", before) or rest.startswith(
            (" from now", " later")
        ):
            return duration
    return None


def _at_clock(clock: Clock, day: _Day | None, now: datetime, earlier: Moment | None) -> Moment:
    spans = [day.span if day else (0, 0), clock.span]
    if not day and earlier and earlier.has_day:
        day = _Day(earlier.when.date(), (0, 0))
    readings = clock.readings
    if len(readings) > 1 and earlier and earlier.has_time and earlier.certain:
        before = earlier.when - _midnight(earlier.when.date(), now)  # after 7 pm, "8" is 8 pm
        readings = [one for one in readings if abs(one - before) <= timedelta(hours=4)] or readings
    today = now.date()
    if not day:
        days = [today + timedelta(days=offset) for offset in (-1, 0, 1)]
    elif day.date == today and readings[0].days:  # in the small hours, tonight began yesterday
        days = [today - timedelta(days=1), today]
    else:
        days = [day.date]
    options = [
        _on_the_clock(_midnight(d, now) + reading, now) for d in days for reading in readings
    ]
    coming = [option for option in options if option.timestamp() > now.timestamp()][: len(readings)]
    waking = [option for option in coming or options if option.hour in _WAKING_HOURS]
    when = (waking or coming or options)[0]
    later_today = not day and when.date() == today
    only_daytime = len(waking) == 1 and when.hour <= 12
    certain = len(coming) == 1 or (bool(coming) and (later_today or only_daytime))
    if day:  # midnight may be the start of its day or the end
        certain &= day.certain and not (clock.is_midnight and day.date != today)
    return Moment(when, spans, True, certain, has_day=bool(day))


def find_period(text: str, now: datetime) -> tuple[datetime, datetime] | None:
    """The past stretch of time that a question names."""
    text = with_digits(text).lower()
    monday = _midnight(now.date(), now) - timedelta(days=now.weekday())
    if "last week" in text:
        return monday - timedelta(weeks=1), monday
    if "this week" in text:
        return monday, now
    for duration in find_durations(re.sub(r"(last|past) (hour|day|minute)", r"\1 1 \2", text)):
        seconds = min(abs(duration.value), 1e9)
        then = after(now, -seconds)
        if " ago" not in text:
            return then, now
        if duration.value < 86400:
            return after(then, -seconds / 2), after(then, seconds / 2)
        start = _midnight(then.date(), now)
        return start, start + timedelta(days=1)
    day = _find_day(text, now.date(), forward=False)
    if day is None:
        return None
    parts = {"morning": (0, 12), "afternoon": (12, 18), "evening": (17, 24), "night": (18, 30)}
    first, last = next((hours for name, hours in parts.items() if name in text), (0, 24))
    start = _midnight(day.date, now)
    return start + timedelta(hours=first), start + timedelta(hours=last)


def _find_day(text: str, today: date, *, forward: bool) -> _Day | None:
    if match := _CALENDAR.search(text):
        try:
            day = _calendar_day(match["date"], today, forward=forward)
        except (ValueError, OverflowError):
            return None
        return _Day(day, match.span(), match["weekday"] in (None, WEEKDAYS[day.weekday()]))
    if not (match := _NAMED_DAY.search(text)):
        return None
    name, week = match["name"], match["week"] or match["week_after"]
    offset, certain = DAY_OFFSETS.get(name, 0), True
    if name.split()[-1] in WEEKDAYS:
        weekday = WEEKDAYS.index(name.split()[-1])
        if week:
            offset = weekday - today.weekday() + (7 if week == "next" else 0)
        elif not forward or name.startswith("last"):
            offset = days_until(weekday, today, -1)
        else:
            offset = days_until(weekday, today, 0 if name.startswith("this") else 1)
            certain = offset != 7 or name.startswith("next")  # on a Friday, "Friday" may be today
    return _Day(today + timedelta(offset, weeks=int(match["weeks"] or 0)), match.span(), certain)


def days_until(weekday: int, today: date, step: int) -> int:
    """Until the last such day (a step of -1), this one (0) or the next (1)."""
    ahead = (weekday - today.weekday()) % 7
    return (ahead - 7, ahead, ahead or 7)[step + 1]


def written_date(text: str) -> datetime | None:
    """Noon of a date with its year, such as a heading may give."""
    match = _WITH_YEAR.search(text.lower())
    try:
        day = _calendar_day(match[0], date.min, forward=True) if match else None
    except (ValueError, OverflowError):
        return None
    return datetime.combine(day, time(12)) if day else None


def _calendar_day(words: str, today: date, *, forward: bool) -> date:
    """Without a year or a month, the next such day, or the last."""
    words = re.sub(r"the |(?<=\d)t$", "", words)
    day = parser.parse(words, default=datetime.combine(today, time())).date()
    if re.search(r"\d{4}", words) or day == today or (day < today) != forward:
        return day
    months = day.year * 12 + day.month - 1
    months += (1 if forward else -1) * (12 if re.search(MONTH, words) else 1)
    return day.replace(year=months // 12, month=months % 12 + 1)
