"""Slots that code can read outright: choices, booleans, times, durations and numbers."""

import re
from datetime import datetime
from itertools import permutations

from ceaa_agent.model.agent import Scalar, SlotSpec, spoken_name
from ceaa_agent.model.values import Level, Slot, SlotType
from ceaa_agent.text.dates import find_moment
from ceaa_agent.text.quantities import (
    blank,
    find_durations,
    find_numbers,
    with_digits,
    with_unit_of,
)
from ceaa_agent.text.words import is_function_word, is_negated, is_unspaced, stem, terms

Span = tuple[int, int]
_NO_SWITCH = re.compile(r"(?i)\b(?:hold|hang|carry|later|now|go|^come) on\b(?!\W*$)")
_NEIGHBOURS = (("before", 1), ("after", 1), ("before", 2), ("after", 2))
_TRUE, _FALSE = r"on|yes|true|enabled?|activate", r"off|no|false|disabled?|deactivate"


def make_slot(name: str, spec: SlotSpec, value: Scalar | datetime, **fields: object) -> Slot:
    slot = Slot(name=name, type=spec.type, text=str(value)).model_copy(update=fields)
    if isinstance(value, datetime):
        moment = value.replace(microsecond=0).astimezone()
        slot.text, slot.number = moment.isoformat(), moment.timestamp()
    elif isinstance(value, bool):
        slot.text, slot.number = str(value).lower(), float(value)
    elif isinstance(value, int | float):
        slot.number = float(value)
        slot.text = str(slot.value)
    return slot


def cue_terms(name: str, spec: SlotSpec) -> set[str]:
    return set(terms(f"{spoken_name(name)} {spec.description}"))


def find_phrase(text: str, phrase: str) -> Span | None:
    """Where the phrase stands in the text, whatever its case and endings."""
    if is_unspaced(phrase):
        start = text.find(phrase)
        return (start, start + len(phrase)) if start >= 0 else None
    wanted = [stem(word) for word in re.findall(r"[^\W_]+", phrase.casefold())]
    tokens = list(re.finditer(r"[^\W_]+", text))
    stems = [stem(token[0].casefold()) for token in tokens]
    for start in range(len(tokens) - len(wanted) + 1 if wanted else 0):
        if stems[start : start + len(wanted)] == wanted:
            return tokens[start].start(), tokens[start + len(wanted) - 1].end()
    return None


def find_choices(text: str, spec: SlotSpec) -> list[tuple[str, Span]]:
    """Each choice that is named, in the order of the text. A clipped word ("limo") counts."""
    found = []
    for choice in spec.choices:
        spans = (find_phrase(text, name) for name in (choice, *spec.synonyms.get(choice, ())))
        span = next(filter(None, spans), None) or find_phrase(with_digits(text), choice)
        if span:
            found.append((choice, span))
    for word in re.finditer(r"[^\W_]{4,}", text if not found else ""):
        said = word[0].casefold()
        starts = [
            c for c in spec.choices if c.casefold().startswith(said) or stem(said) in terms(c)
        ]
        if len(starts) == 1 and not is_function_word(said):
            found.append((starts[0], word.span()))
    inside = {
        c for c, (a, b) in found for _, (x, y) in found if x <= a and b <= y and y - x > b - a
    }
    return sorted((item for item in found if item[0] not in inside), key=lambda item: item[1])


def find_boolean(text: str, name: str, cues: set[str], *, alone: bool) -> tuple[bool, Span] | None:
    """`cues` are the terms that speak of this slot. `alone` says that no other could be meant."""
    text = _NO_SWITCH.sub(lambda match: " " * len(match[0]), text)
    switch = re.search(rf"(?i)\b(?:({_FALSE})|{_TRUE})\b(?! (?:\w+day|\d))", text)
    is_switch = switch and (
        switch[0].lower() not in ("on", "no")
        or re.search(r"(?i)\b(?:turn|switch|put|power)\w*\b", text[: switch.start()])
        or not terms(text[switch.end() :])
    )
    for word in re.finditer(r"[^\W_]+", text):
        if stem(word[0].casefold()) in cues:
            before = " ".join(text[: word.start()].split()[-3:])
            denied = is_negated(before) or "without" in before.lower()
            return not (denied or (is_switch and switch and switch[1])), word.span()
    if switch and is_switch and (alone or name.lower() in ("on", "enabled", "state")):
        return not switch[1], switch.span()
    return None


def read_quantities(
    text: str, specs: dict[str, SlotSpec], now: datetime, *, asked: str = "", earlier: str = ""
) -> tuple[dict[str, Slot], dict[str, list[float]]]:
    """The values found, and for slots that several numbers could fill, those numbers.

    `earlier` is the request that `text` answers; it may hold the day that goes with a time.
    """
    text, found = with_digits(text), {}
    for name, spec in specs.items():
        if spec.type is SlotType.DATETIME:
            moment = find_moment(text, now, bare_hour=name == asked)
            whole = find_moment(f"{_day_words(earlier, now)} {text}", now, bare_hour=name == asked)
            wants_day = bool(cue_terms(name, spec) & {"date", "day"})
            in_passing = earlier and name != asked and re.search(r"(?i)\d.*\bnow\b", text)
            if moment and in_passing and moment.when == now:
                continue
            if moment and whole and (moment.has_time or wants_day):
                chosen = moment if _day_words(text, now) else whole
                level = Level.HIGH if chosen.certain else Level.MEDIUM
                found[name] = make_slot(name, spec, chosen.when, level=level)
            for span in moment.spans if moment else ():
                text = blank(text, *span)
    durations = {name: spec for name, spec in specs.items() if spec.type is SlotType.DURATION}
    if len(durations) == len(specs) == 1:
        text = with_unit_of(with_digits(earlier), text)
    for (name, spec), duration in zip(durations.items(), find_durations(text), strict=False):
        found[name] = make_slot(name, spec, duration.value)
        text = blank(text, duration.start, duration.end)
    numbers = {name: spec for name, spec in specs.items() if spec.type is SlotType.NUMBER}
    units = set(terms("second minute hour day week time length duration delay"))
    if not any(cue_terms(name, spec) & units for name, spec in numbers.items()):
        for duration in find_durations(text):  # "ten minutes" is no quantity of towels
            text = blank(text, duration.start, duration.end)
    values, unsure = _assign_numbers(text, numbers, asked)
    return found | {
        name: make_slot(name, specs[name], value) for name, value in values.items()
    }, unsure


def _day_words(text: str, now: datetime) -> str:
    text = with_digits(text)
    moment = find_moment(text, now)
    day = (
        text[slice(*moment.spans[0])]
        if moment and (len(moment.spans) > 1 or not moment.has_time)
        else ""
    )
    return " ".join(
        [day, *re.findall(r"(?i)morning|afternoon|evening|wake|dinner|lunch", text)]
    ).strip()


def _assign_numbers(
    text: str, specs: dict[str, SlotSpec], asked: str
) -> tuple[dict[str, float], dict[str, list[float]]]:
    numbers, values = find_numbers(text), {}
    cues = {name: cue_terms(name, spec) for name, spec in specs.items()}
    own = {
        n: c.difference(*(other for m, other in cues.items() if m != n)) for n, c in cues.items()
    }
    if len(specs) > 1:  # a slot's name is its own, though another's description may use it
        names = {name: set(terms(spoken_name(name))) for name in specs}
        for name in specs:
            own[name] |= names[name].difference(*(o for n, o in names.items() if n != name))
    # A label stands before its number, or a unit after it; "x to 5" skips a word.
    for side, reach in _NEIGHBOURS if len(specs) > 1 or len(numbers) > 1 else ():
        for number in list(numbers):
            before, after = text[: number.start].split(), text[number.end :].split()
            near = before[-reach:] if side == "before" else after[:reach]
            said = set(terms(" ".join(near))) | set(near)
            named = [name for name in specs if own[name] & said and name not in values]
            if len(named) == 1:
                values[named[0]] = number.value
                numbers.remove(number)
    rest = [name for name in specs if name not in values]
    if asked in rest and len(numbers) == 1:
        return values | {asked: numbers[0].value}, {}
    if len(numbers) == 1 and len(rest) > 1:
        rest = [name for name in rest if not specs[name].problem_with(numbers[0].value)] or rest
    if len(rest) == len(numbers) == 2:  # their ranges may leave only one way round
        ways = [dict(zip(rest, way, strict=True)) for way in permutations(n.value for n in numbers)]
        ways = [way for way in ways if not any(specs[n].problem_with(v) for n, v in way.items())]
        if len(ways) == 1:
            return values | ways[0], {}
    if len(rest) == len(numbers) == 1:
        return values | {rest[0]: numbers[0].value}, {}
    return values, {name: [number.value for number in numbers] for name in rest if numbers}
