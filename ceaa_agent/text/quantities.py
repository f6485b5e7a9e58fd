"""Finds numbers and durations in English text, in digits or in words."""

import re
from typing import NamedTuple

from text_to_num import alpha2digit

NUMBER = r"(?:(?<![\w)])-)?(?<![A-Za-z\d.])(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+|(?=\.\d))(?:\.\d+)?"
MONTH = (
    r"(?:january|february|march|april|may|june|july|august|september|october|november|december"
    r"|jan|feb|apr|aug|sept?|oct|nov|dec)"
)
_EARLY_DAYS = {"first": "1st", "second": "2nd", "third": "3rd"}
_TENS = {"twenty": "2", "thirty": "3", "": ""}
_DAY = r"(?:(twenty|thirty)[ -])?(first|second|third)"
_DAY_IN_WORDS = [
    re.compile(rf"(?i)\b(){_DAY}(?=(?: of)? {MONTH}\b)"),
    re.compile(rf"(?i)\b({MONTH} (?:the )?){_DAY}\b"),
    re.compile(rf"(?i)\b(on the ){_DAY}(?=\W*$| at\b)"),
]
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400, "w": 604800}
_UNIT = r"(?:seconds?|secs?|minutes?|mins?|hours?|hrs?|days?|weeks?|(?<=\d)[sh])\b"
_DURATION = re.compile(rf"({NUMBER})[\s-]*(?:more |extra )?({_UNIT})", re.IGNORECASE)
_BARE_NUMBER = re.compile(
    rf"(?i)(?:^|,|\b(?:it|that|to|for|no|actually|say|meant?)) *{NUMBER}"
    r"(?=(?:,? (?:instead|please|then|is enough|is fine|will do))*\W*$)"
)
_REWRITES = [
    (r"\b(?:a )?quarter of an hour\b", "15 minutes"),
    (r"\b3 quarters of an hour\b", "45 minutes"),
    (r"\bhalf an? (?=\w)|\ba half (?=hour|minute|day)", "0.5 "),
    (r"\bhalf a dozen\b|\b0\.5 dozen\b", "6"),
    (r"\b(\d+) and (?:a half\b|0\.5)", r"\1.5"),
    (r"\b(?:an?|another) (?=(?:second|minute|hour|day|week)\b)", "1 "),
    (r"\b(\d+) (second|minute|hour|day|week)s? and (?:a half\b|0\.5)", r"\1.5 \2s"),
    (r"\ba (?:couple|pair)(?: of)?\b", "2"),
    (r"\b(?:a|1) dozen\b", "12"),
    (r"\b(?:minus|negative) (?=\d)", "-"),
    (r"(?<!\d )\bpoint (?=\d)", "0."),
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
    # Shields "the red one" and "a second", which count nothing.
    shielded = (
        r"\b(?:(?:the|this|that|which|another|my|your|our)(?: (?!to\b)\w+)? one(?!\s+(?!please"
        r"|again|instead)[a-z])"
    )
    shielded += r"|(?:this|that|which|no) one|seconds?|first|third|last one)\b"
    text = re.sub(r"(?i)\bnought\b", "zero", text)
    text = re.sub(r"(?i)\ba (?=hundred\b|thousand\b)", "one ", text)
    text = re.sub(r"(?<=\w)['’]s\b", " 's", text)  # or "twenty three's" would be twenty
    parts = re.split(f"(?i)({shielded})", text)
    text = "".join(p if i % 2 else alpha2digit(p, "en", threshold=0) for i, p in enumerate(parts))
    text = re.sub(r"(?<=\w) 's\b", "'s", text)
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    return text


def find_numbers(text: str) -> list[Quantity]:
    found = re.finditer(NUMBER, text)
    return [Quantity(float(m[0].replace(",", "")), *m.span()) for m in found if len(m[0]) < 20]


def find_durations(text: str) -> list[Quantity]:
    """In seconds. "1 hour and 20 minutes" is one duration."""
    found: list[Quantity] = []
    for match in _DURATION.finditer(text):
        seconds = float(match[1].replace(",", "")) * _SECONDS[match[2][0].lower()]
        if found and text[found[-1].end : match.start()].strip(" ,") in ("", "and"):
            found[-1] = Quantity(found[-1].value + seconds, found[-1].start, match.end())
        else:
            found.append(Quantity(seconds, *match.span()))
    return found


def with_unit_of(earlier: str, text: str) -> str:
    """After "for 10 minutes", "make it 20" means 20 minutes."""
    units = _DURATION.findall(earlier)
    bare = _BARE_NUMBER.search(text)
    if not bare or len(units) != 1 or len(find_numbers(text)) != 1:
        return text
    return f"{text[: bare.end()]}{' ' * (len(units[0][1]) > 1)}{units[0][1]}"


def blank(text: str, start: int, end: int) -> str:
    """Takes a span out, leaving the other positions where they are."""
    return text[:start] + " " * (end - start) + text[end:]
