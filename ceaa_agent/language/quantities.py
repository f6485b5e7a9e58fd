"""Finds numbers and durations in English text, in digits or in words."""

import re
from collections.abc import Callable
from typing import NamedTuple

from text_to_num import alpha2digit

NUMBER = r"(?:(?<![\w)])-)?(?<![A-Za-z\d.])(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+|(?=\.\d))(?:\.\d+)?"
MONTH = (
    r"(?:january|february|march|april|may|june|july|august|september|october|november|december"
    r"|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)"
)
_EARLY_DAYS = {"first": "1st", "second": "2nd", "third": "3rd"}
_TENS = {"twenty": "2", "thirty": "3", "": ""}
_DAY = r"(?:(twenty|thirty)[ -])?(first|second|third)"
_DAY_IN_WORDS = [
    re.compile(rf"(?i)\b(){_DAY}(?=(?: of)? {MONTH}\b)"),
    re.compile(rf"(?i)\b({MONTH} (?:the )?){_DAY}\b"),
    re.compile(rf"(?i)\b(on the ){_DAY}(?=\W*$| at\b)"),
]
SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400, "week": 604800}
_BY_INITIAL = {unit[0]: size for unit, size in SECONDS.items()} | {"f": 2 * SECONDS["week"]}
_UNIT = r"(?:seconds?|secs?|minutes?|mins?|hours?|hrs?|days?|weeks?|fortnights?|(?<=\d)[sh])\b"
_DURATION = re.compile(rf"({NUMBER})[\s-]*(?:more |extra )?({_UNIT})", re.IGNORECASE)
_SHARES = {"half": 2, "third": 3, "quarter": 4}
_MULTIPLES = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 1_000_000}
_FRACTION = (
    r"(?:(?:(?P<parts>a|[123])[ -])?(?P<share>half|third|quarter)s?\b|(?P<ratio>[123]/[234]\b))"
)
_WHOLE = r"(?<![\d.:])(?P<whole>\d{1,9})"
# "The red one" and "a second" count nothing.
_SHIELDED = re.compile(
    r"(?i)(\b(?:(?:the|this|that|which|another|my|your|our)(?: (?!to\b)\w+)? one"
    r"(?!\s+(?!please|again|instead)[a-z])|(?:this|that|which|no) one|seconds?"
    r"|(?<!ty[ -])(?:first|third)|last one|(?<=\d )(?:hundred|thousand|million))\b)"
)


def _mixed(match: re.Match[str]) -> str:
    """A whole number and a fraction, as one decimal."""
    found = match.groupdict()
    if found["ratio"]:
        parts, share = map(int, found["ratio"].split("/"))
    else:
        parts = int(found["parts"]) if (found["parts"] or "").isdigit() else 1
        share = _SHARES[found["share"].lower()]
    return f"{int(found.get('whole') or 0) + parts / share:.12g}{found.get('unit', '')}"


def _multiple(match: re.Match[str]) -> str:
    return f"{float(match[1] or 1) * _MULTIPLES[match[2].lower()]:.15g}"


_Rewrite = tuple[str, str | Callable[[re.Match[str]], str]]
_BEFORE_DIGITS: list[_Rewrite] = [
    (r"\bnought\b", "zero"),
    (r"\ba (?=hundred\b|thousand\b|million\b)", "one "),
    (r"(?<=\w)['’]s\b", " 's"),  # or "twenty three's" would be twenty
    (rf"(?<=[a-z])-(?={_UNIT}|and-|a-half)|(?<=-and)-|(?<=[ -]a)-(?=half)", " "),
]
_AFTER_DIGITS: list[_Rewrite] = [
    (r"(?<=\w) 's\b", "'s"),
    (r"(?<=\d) (?:oh|o) (?=\d\b)", " 0"),
    (r"\boh (?=\d(?:00| \d\d)\b)", "0"),
    (r"(?<=\d) point (?=\d)", "."),
    (r"\bpoint (?=\d)", "0."),
    (rf"{_WHOLE} (?:and |(?=\d/)){_FRACTION}(?! past| to \d)", _mixed),
    (rf"\b{_FRACTION}(?: of)?(?: an?)?[ -](?={_UNIT}|dozen)", lambda match: _mixed(match) + " "),
    (r"\bhalf an? (?=\w)", "0.5 "),
    (rf"\b(?:an?|another) (?={_UNIT})|^(?={_UNIT} and )", "1 "),
    (rf"{_WHOLE}(?P<unit> {_UNIT}) and {_FRACTION}", _mixed),
    (r"\ba (?:couple|pair)(?: of)?\b", "2"),
    (r"\b(?:(\d{1,9}(?:\.\d+)?)|a) (dozen|hundred|thousand|million)\b", _multiple),
    (r"\b(?:minus|negative) (?=\d)", "-"),
]


class Quantity(NamedTuple):
    value: float
    start: int
    end: int


def with_digits(text: str) -> str:
    """The text with its number words as digits. The finders below take this form."""
    for day in _DAY_IN_WORDS:
        text = day.sub(
            lambda m: m[1] + _TENS[(m[2] or "").lower()] + _EARLY_DAYS[m[3].lower()], text
        )
    parts = _SHIELDED.split(_rewritten(text, _BEFORE_DIGITS))
    parts[::2] = [alpha2digit(part, "en", threshold=0) for part in parts[::2]]
    return _rewritten("".join(parts), _AFTER_DIGITS)


def _rewritten(text: str, rewrites: list[_Rewrite]) -> str:
    for pattern, replacement in rewrites:
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    return text


def find_numbers(text: str) -> list[Quantity]:
    found = re.finditer(NUMBER, text)
    return [Quantity(float(m[0].replace(",", "")), *m.span()) for m in found if len(m[0]) < 20]


def find_durations(text: str) -> list[Quantity]:
    """In seconds. "1 hour and 20 minutes" is one duration."""
    found: list[Quantity] = []
    for match in _DURATION.finditer(text):
        seconds = float(match[1].replace(",", "")) * _BY_INITIAL[match[2][0].lower()]
        seconds = round(seconds, 6)  # a third of an hour is whole
        if found and text[found[-1].end : match.start()].strip(" ,") in ("", "and"):
            found[-1] = Quantity(found[-1].value + seconds, found[-1].start, match.end())
        else:
            found.append(Quantity(seconds, *match.span()))
    return found


def blank(text: str, start: int, end: int) -> str:
    """Takes a span out, leaving the other positions where they are."""
    return text[:start] + " " * (end - start) + text[end:]
