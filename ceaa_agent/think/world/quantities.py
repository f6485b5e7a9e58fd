"""Reads a number with its unit, and gives it in the unit that is wanted."""

import re
from typing import NamedTuple

from ceaa_agent.language.glosses import gloss, likely_languages
from ceaa_agent.language.quantities import find_numbers
from ceaa_agent.language.units import converted, dimension, unit_of
from ceaa_agent.language.words import is_function_word, words

_SHARES = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "eighth": 8, "tenth": 10}
_SHARES |= {"3rds": 3, "5ths": 5, "8ths": 8, "10ths": 10}  # as `gloss` writes the plurals
_FRACTION = re.compile(
    rf"(?P<more>and )?(?:\b(?:an?|(?P<parts>\d))[ -])?\b(?P<share>{'|'.join(_SHARES)})(?:s|way)?\b"
)
_MULTIPLES = {"double": 2.0, "twice": 2.0, "triple": 3.0, "half": 0.5, "halve": 0.5}
_PER = ("per", "/", "an", "a", "por", "每")


class Quantity(NamedTuple):
    number: float
    unit: str  # Pint's name; empty for a bare number
    is_fraction: bool = False  # "half", "three quarters"


class Misfit(Exception):
    """The unit measures something else than is wanted."""


def measure(said: str, wanted: str, *, usual: str = "", is_change: bool = False) -> float | None:
    """None if the words hold no number. `usual` is the unit of a bare one, if not `wanted`."""
    found, total = _quantities(gloss(said, likely_languages(said)[0])), 0.0
    is_heat = dimension(wanted) == dimension("degC")
    if len(found) == 2 and found[1].number == 1 and all(one.unit for one in found):
        rate = f"{found[0].unit} / {found[1].unit}"  # "two miles an hour"
        found = [found[0]._replace(unit=rate)] if dimension(rate) == dimension(wanted) else found
    if len(found) == 2 and (found[0].unit, found[1].unit) == ("foot", ""):
        found[1] = found[1]._replace(unit="inch")
    if not found or (found[1:] and not all(one.unit for one in found)):
        return None
    for number, unit, is_a_fraction in found:
        if is_a_fraction and not unit:
            if dimension(wanted) != dimension("percent"):
                raise Misfit
            number, unit = 100 * number, "percent"
        if is_heat and unit == "degree":  # of whichever scale
            unit = ""
        unit = unit or usual or wanted
        if dimension(unit) != dimension(wanted):
            raise Misfit
        total += converted(number, unit, wanted) - is_change * converted(0, unit, wanted)
    return float(f"{total:.6g}") if abs(total) > 1e-9 else 0.0


def is_fraction(said: str) -> bool:
    return any(one.is_fraction for one in _quantities(gloss(said, likely_languages(said)[0])))


def share_in(said: str) -> float:
    """The fraction, if the words give one without a unit. Otherwise zero."""
    found = _quantities(gloss(said, likely_languages(said)[0]))
    return found[0].number if len(found) == 1 and found[0].is_fraction and not found[0].unit else 0


def multiple_in(said: str) -> float:
    """The factor, if the words give one and no other number or unit. Otherwise zero."""
    found = [_MULTIPLES[word] for word in words(said) if word in _MULTIPLES]
    others = " ".join(word for word in words(said) if word not in _MULTIPLES)
    is_alone = not any(one.unit or not one.is_fraction for one in _quantities(gloss(others, "en")))
    return found[0] if len(found) == 1 and is_alone else 0.0


def unit_in(text: str, wanted: str) -> str:
    """The first that the text gives to a number, and that measures the same as `wanted`."""
    said = (one.unit for one in _quantities(gloss(text, likely_languages(text)[0])) if one.unit)
    return next((unit for unit in said if dimension(unit) == dimension(wanted)), "")


def _quantities(text: str) -> list[Quantity]:
    """The text has its numbers as digits."""
    share = _FRACTION.search(text)
    size = int(share["parts"] or 1) / _SHARES[share["share"]] if share else 0.0
    if share and not share["more"]:
        return [Quantity(size, _unit(text[share.end() :]), is_fraction=True)]
    text = text[: share.start()] if share else text
    numbers = find_numbers(text)
    if not numbers:  # "a foot", "a full turn"
        unit = _unit(text)
        is_one = unit != "degree" or "degree" in words(text)  # and not "a few degrees"
        return [Quantity(1 + size, unit)] if unit and is_one else []
    ends = [*(one.start for one in numbers[1:]), len(text)]
    found = [
        Quantity(n.value, _unit(text[n.end : end])) for n, end in zip(numbers, ends, strict=True)
    ]
    return [found[0]._replace(number=found[0].number + size), *found[1:]]


def _unit(text: str) -> str:
    """Of "degrees Fahrenheit" the second word counts, and of "miles an hour" both."""
    said = [one for part in re.split("([%°/])", text) for one in words(part) or part.split()]
    named = [
        (n, unit)
        for n, word in enumerate(said)
        if not is_function_word(word) and (unit := unit_of(word))
    ]
    if len(named) == 2 and said[named[1][0] - 1] in _PER:
        return f"{named[0][1]} / {named[1][1]}"
    return next((unit for _, unit in named if unit != "degree"), named[0][1] if named else "")
