"""Reads a time that comes again, in English with digits, as an iCalendar rule."""

import re
from datetime import datetime, time, timedelta, timezone
from typing import NamedTuple

from dateutil import tz
from dateutil.rrule import rrulestr

from ceaa_agent.language.clock import PARTS_OF_DAY, find_clock
from ceaa_agent.language.dates import WEEKDAYS
from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.language.quantities import blank, find_durations
from ceaa_agent.language.words import is_function_word, words

_DAY = f"(?:{'|'.join(WEEKDAYS)}|weekday|weekend)"
_REPEATS = re.compile(rf"\b(?:every(?:day)?|each|daily|nightly|hourly|weekly|monthly|{_DAY}s)\b")
_CODES = {name: name[:2].upper() for name in WEEKDAYS}
_CODES |= {"weekday": "MO,TU,WE,TH,FR", "weekend": "SA,SU"}
_SAYS_NO_MORE = {*PARTS_OF_DAY, "day", "week", "o'clock", "sharp", "single", "1", ""}


class Recurrence(NamedTuple):
    first: datetime
    rule: str = ""  # empty if it recurs in a way that is not understood
    certain: bool = True
    at: time | None = None  # `first` lacks it on the day when the clocks skip it


def next_time(rule: str, start: datetime, later_than: float) -> datetime:
    """An interval counts the time that passes. A time of day follows the clock, once a day."""
    zone = start.tzinfo
    if "FREQ=MINUTELY" in rule:
        start = start.astimezone(timezone.utc)
    times = map(tz.resolve_imaginary, rrulestr(rule, dtstart=start.replace(fold=0)))
    stamp = next(one.timestamp() for one in times if one.timestamp() > later_than)
    return datetime.fromtimestamp(stamp, zone)


def find_recurrence(text: str, now: datetime) -> Recurrence | None:
    """None if the text, in lower case, names a single moment."""
    if not _REPEATS.search(text):
        return None
    spelled = re.sub(r"\b(?:every|each) (?=hour|minute)", "every 1 ", text)
    spelled = spelled.replace("hourly", "every 1 hour")
    lengths = [one for one in find_durations(spelled) if one.value < 86400]
    if lengths and _REPEATS.search(spelled[: lengths[0].start]) and " at " not in spelled:
        minutes, odd = divmod(lengths[0].value, 60)
        if minutes < 1 or odd or _says_more(blank(spelled, *lengths[0][1:]), set()):
            return Recurrence(now)
        rule = f"FREQ=MINUTELY;INTERVAL={minutes:.0f}"
        return Recurrence(next_time(rule, now, now.timestamp()), rule)
    clock = find_clock(
        text, (0, 0), bare_hour=True, context=text.replace("ly", "").replace("s ", " ")
    )
    days = [_CODES[name] for name in re.findall(rf"\b({_DAY})s?\b", text)]
    if clock is None or _says_more(blank(text, *clock.span), _SAYS_NO_MORE):
        return Recurrence(now)
    if re.search(r"\bmonthly|day to \w+day" if days else r"\bmonthly|\bweek", text):
        return Recurrence(now)
    reading = next((one for one in clock.readings if one.seconds >= 6 * 3600), clock.readings[0])
    rule = f"FREQ=DAILY;BYDAY={','.join(days)}" if days else "FREQ=DAILY"
    start = datetime.combine(now.date(), time(), now.tzinfo) + reading % timedelta(days=1)
    first = next_time(rule, start, now.timestamp())
    return Recurrence(first, rule, len(clock.readings) == 1, start.time())


def in_words(say: Phrasebook, rule: str) -> str:
    if minutes := re.fullmatch(r"FREQ=MINUTELY;INTERVAL=(\d+)", rule):
        key = {"1": "every_minute", "60": "every_hour"}.get(minutes[1], "every_length")
        return say(key, length=say.duration(int(minutes[1]) * 60))
    names = {code: name for name, code in _CODES.items()}
    codes = rule.partition("BYDAY=")[2]
    keys = {"": "every_day", _CODES["weekday"]: "every_weekday", _CODES["weekend"]: "every_weekend"}
    days = [say(names[code]) for code in codes.split(",") if code]
    return say(keys.get(codes, "every_named_day"), days=say.listed(days, "join_and"))


def _says_more(rest: str, known: set[str]) -> bool:
    rest = re.sub(rf"\b{_DAY}\b", "", _REPEATS.sub("", rest))
    return any(
        not is_function_word(word) and word not in known and word.removesuffix("s") not in known
        for word in words(rest)
    )
