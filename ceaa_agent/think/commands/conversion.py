"""Turns the words of one value into a number, a duration, a time or a choice."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

from dateutil.parser import isoparse

from ceaa_agent.language.clock import OCCASIONS, PARTS_OF_DAY
from ceaa_agent.language.dates import find_moment
from ceaa_agent.language.glosses import folded, gloss, likely_languages
from ceaa_agent.language.quantities import SECONDS, blank, find_durations, find_numbers
from ceaa_agent.language.value_words import PARTICLES
from ceaa_agent.language.words import is_function_word, is_negated, terms, words
from ceaa_agent.model.agent import Scalar, SlotSpec, spoken_name
from ceaa_agent.model.values import Level, Slot, SlotType
from ceaa_agent.think.commands.choices import match_choice

MAX_LEAP = 12  # times an earlier length of time, up to which a bare number has its unit
MAX_CHARACTERS = 200  # nothing longer is one value
_LENGTHS_OF_TIME = set(terms("time length duration delay long"))
_NUMBER_NOUNS = {"first": 1, "second": 2, "third": 3, "couple": 2, "pair": 2, "dozen": 12}
_NUMBERS_ALONE = {"a": 1, "an": 1, "another": 1, "none": 0}
_FRACTIONS = {"half": 0.5, "quarter": 0.25}
_SWITCH = SlotSpec(
    type=SlotType.CHOICE,
    choices=["true", "false"],
    synonyms={"true": ["on", "enable", "开"], "false": ["off", "disable", "关"]},
)
_TIMESTAMP = re.compile(r"(?:19|20)\d\d-\d\d-\d\d[T ][\d:.]+(?:Z|[+-]\d\d:?\d\d)")


@dataclass(frozen=True)
class _Question:
    """The words of a value, and what stands around them."""

    said: str
    cues: frozenset[str]
    now: datetime
    sentence: str
    earlier: str
    fold: int  # equal times of day are equal here, though an hour lies between them


@dataclass(frozen=True)
class _Reading:
    value: float | datetime
    certain: bool = True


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


def convert(
    name: str, spec: SlotSpec, said: str, now: datetime, *, sentence: str = "", earlier: str = ""
) -> Slot | None:
    """The value of the words, or None if they hold no one value of the slot's type.

    `sentence` is the whole command, and `earlier` the request that `said` answers or corrects.
    A day without a time serves only a slot that asks for a date or a day. Ranges are not checked.
    """
    if len(said) > MAX_CHARACTERS:
        return None
    cues = slot_cues(name, spec.description)
    if spec.type is SlotType.CHOICE:
        match = match_choice(said, spec, cues)
        return make_slot(name, spec, match[0], level=match[1]) if match else None
    if spec.type not in _READERS:
        return None
    reading = _read(_READERS[spec.type], _Question(said, cues, now, sentence, earlier, now.fold))
    if reading is None:
        return None
    return make_slot(
        name, spec, reading.value, level=Level.HIGH if reading.certain else Level.MEDIUM
    )


@lru_cache(maxsize=20_000)
def switch_position(word: str) -> bool | None:
    match = match_choice(word, _SWITCH, frozenset())
    return match[0] == "true" if match and match[1] is Level.HIGH else None


@lru_cache(maxsize=20_000)
def holds_numeral(word: str) -> bool:
    return any(map(str.isnumeric, word)) or bool(
        find_numbers(gloss(word, likely_languages(word)[0]))
    )


@lru_cache(maxsize=1024)
def slot_cues(name: str, description: str) -> frozenset[str]:
    return frozenset(terms(f"{spoken_name(name)} {description}"))


_Reader = Callable[[_Question, str], _Reading | None]


@lru_cache(maxsize=1024)  # slots of one type are asked about the same words
def _read(reader: _Reader, question: _Question) -> _Reading | None:
    """The reading in the likeliest language that has one."""
    languages = likely_languages(f"{question.said} {question.sentence} {question.earlier}")
    if is_function_word(folded(question.said)):  # "um" is no Portuguese one without a sign of it
        languages = languages[:1]
    doubtful = None
    for language in languages:
        is_new = language == languages[0] or gloss(question.said, language) != gloss(
            question.said, languages[0]
        )
        reading = reader(question, language) if is_new else None
        if reading and reading.certain:
            return reading
        doubtful = doubtful or reading
    return doubtful


def _number(question: _Question, language: str) -> _Reading | None:
    text = gloss(question.said, language)
    if durations := find_durations(text):
        units = [size for unit, size in SECONDS.items() if terms(unit)[0] in question.cues]
        if len(units) == len(durations) == 1:  # a slot of minutes, told "half an hour"
            return _Reading(durations[0].value / units[0])
        if language == "en" and not units and not question.cues & _LENGTHS_OF_TIME:
            return None  # "ten minutes" is no quantity of towels
    text, frost = re.subn(r"\bbelow (?:0|freezing)\b", "", text)
    numbers = find_numbers(text)
    if re.search(r"\d(?:k\b|[a-z]+\d)", text):  # "2k" and "1e5" are not two and one
        return None
    if not numbers:
        return _number_without_digits(text)
    if len(numbers) == 1:
        value = -abs(numbers[0].value) if frost else numbers[0].value
        # With no word to tell the language by, this is one or eleven.
        is_open = folded(question.said) == "once" and not question.sentence + question.earlier
        is_partial = re.search(r"\b(?:half|quarter)", text)
        return _Reading(value, certain=not is_open and not is_partial)
    if ratio := re.fullmatch(r"\D*([1-9])/([2-9]|10)\D*", text):
        return _Reading(int(ratio[1]) / int(ratio[2]))
    row = text[numbers[0].start : numbers[-1].end]
    if re.fullmatch(r"\d{1,2}(?: \d{1,3}){1,7}", row) and not re.search(r"\d", question.said):
        digits = row.replace(" ", "")  # "two fourteen"; but "two three" may be two or three
        return _Reading(float(digits), certain=len(digits) > 2)
    return None


def _number_without_digits(text: str) -> _Reading | None:
    said = [word for word in words(text) if word not in ("the", "to", "of")]
    for word in said:
        if word in _FRACTIONS:  # of what, the words do not say
            return _Reading(_FRACTIONS[word], certain=False)
    named = [word for word in said if word in _NUMBER_NOUNS]
    if len(named) == 1:
        return _Reading(_NUMBER_NOUNS[named[0]])
    if len(said) == 1 and said[0] in _NUMBERS_ALONE:
        return _Reading(_NUMBERS_ALONE[said[0]])
    return None


def _duration(question: _Question, language: str) -> _Reading | None:
    text = _with_full_units(gloss(question.said, language))
    durations = find_durations(text)
    if not durations:
        text = _with_earlier_unit(text, gloss(question.earlier, language))
        durations = find_durations(text)
    if len(durations) != 1 or durations[0].value < 0:
        return None
    return _explained(_Reading(durations[0].value), blank(text, *durations[0][1:]), question)


def _with_full_units(text: str) -> str:
    """Where a length of time is expected, "5 m" is minutes, and so is the end of "1 hour 20"."""
    text = re.sub(r"(?<=\d)(h|hr|m|min)(?=\d+ ?[ms])", r"\1 ", text)
    text = re.sub(r"(?<=\d) (?=[sh]\b)", "", re.sub(r"(?<=\d) ?m\b", " minutes", text))
    text = re.sub(r"(\d ?(?:hours?|hrs?|h)) ?(?:and )?([0-5]?\d)$", r"\1 \2 minutes", text)
    return re.sub(r"(\d ?(?:minutes?|mins?)) (?:and )?([0-5]?\d)$", r"\1 \2 seconds", text)


def _with_earlier_unit(text: str, earlier: str) -> str:
    """After "for 10 minutes", "20" means 20 minutes."""
    numbers = find_numbers(text)
    before = find_durations(earlier)
    said = [earlier[one.start : one.end] for one in before]
    units = re.findall(r"[a-z]+\b(?<!and)(?<!more)(?<!extra)", " ".join(said))
    if len(numbers) != 1 or len(units) != 1:
        return text
    # "Half an hour" was said back as 30 minutes.
    unit = "minutes" if units[0].startswith("h") and before[0].value < 3600 else units[0]
    whole = f"{text[: numbers[0].end]}{unit}{text[numbers[0].end :]}"
    # After "one hour", "45" hardly means hours, so it is asked about.
    is_a_leap = any(one.value > MAX_LEAP * before[0].value for one in find_durations(whole))
    return text if is_a_leap else whole


def _moment(question: _Question, language: str) -> _Reading | None:
    now = question.now
    if _TIMESTAMP.fullmatch(question.said.strip()):
        try:
            when = isoparse(question.said.strip())
            return _Reading(when, certain=when.timestamp() >= now.timestamp())
        except (ValueError, OverflowError):
            return None
    text, sentence, earlier = (
        gloss(one, language, clock=True)
        for one in (question.said, question.sentence, question.earlier)
    )
    if re.match(r"(?:in|after) ", text):
        text = _with_full_units(text)
    before = find_moment(earlier, now) if earlier else None
    moment = find_moment(text, now, bare_hour=True, context=f"{sentence} {earlier}", earlier=before)
    if moment is None or not (moment.has_time or question.cues & {"date", "day"}):
        return None
    for span in moment.spans:
        text = blank(text, *span)
    rest = [word for word in words(text) if word not in PARTS_OF_DAY and word not in OCCASIONS]
    return _explained(_Reading(moment.when, moment.certain), " ".join(rest), question)


def _explained(reading: _Reading, rest: str, question: _Question) -> _Reading | None:
    """Words left over may change the value ("every Monday"). A number left over is a second one."""
    if re.search(r"\d", rest):
        return None
    unknown = [word for word in words(rest) if not is_function_word(word) and word not in PARTICLES]
    if is_negated(rest) or set(terms(" ".join(unknown))) - question.cues:
        return _Reading(reading.value, certain=False)
    return reading


_READERS: dict[SlotType, _Reader] = {
    SlotType.NUMBER: _number,
    SlotType.DURATION: _duration,
    SlotType.DATETIME: _moment,
}
