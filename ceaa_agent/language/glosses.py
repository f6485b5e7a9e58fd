"""Puts the amounts and times of a text into English with digits, for the finders to read."""

import re
import unicodedata
from functools import cache, lru_cache

from text_to_num import alpha2digit

from ceaa_agent.language.quantities import with_digits
from ceaa_agent.language.value_words import LANGUAGES
from ceaa_agent.language.words import clean, is_unspaced, words

_HAN_DIGITS = "零〇一幺二两三四五六七八九"
_HAN_NUMBER = re.compile(rf"(?:\d+(?=[百千万]))?[{_HAN_DIGITS}十百千万亿]+")
# The same character marks a decimal and an hour.
_HAN_DECIMAL = re.compile(r"(\d+) ?点 ?(\d(?: \d)*)\b")
_SIMPLIFIED = str.maketrans("兩點時鐘個後週禮號萬億負頭", "两点时钟个后周礼号万亿负头")
_SIGNS = str.maketrans({"½": " 1/2", "¼": " 1/4", "¾": " 3/4", "−": "-", "’": "'"})


def without_accents(text: str) -> str:
    if text.isascii():
        return text
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFC", bare)


def folded(text: str) -> str:
    """In lower case, with one form of each sign and single spaces."""
    return " ".join(unicodedata.normalize("NFKC", clean(text).translate(_SIGNS)).lower().split())


@lru_cache(maxsize=256)
def likely_languages(text: str) -> tuple[str, ...]:
    """The languages that the text may be in, likeliest first. English wins a tie."""
    if is_unspaced(text):
        return ("zh", "en")
    said = set(words(without_accents(text)))
    marks = {code: len(said & one.markers) for code, one in LANGUAGES.items() if code != "zh"}
    ranked = sorted(marks, key=lambda code: -marks[code])
    # In English, "to", "due" and "fire" are not the numbers that they are elsewhere.
    return ("en",) if ranked[0] == "en" and marks["en"] else tuple(ranked)


def numerals(text: str, language: str) -> str:
    """The text with that language's numbers as digits, and nothing else changed."""
    if language == "zh":
        return _HAN_NUMBER.sub(_han_number, text.translate(_SIMPLIFIED))
    return str(alpha2digit(text, language, threshold=0))


def _han_number(match: re.Match[str]) -> str:
    import cn2an  # slow to import, and most agents never need it

    said = match[0].replace("〇", "零")
    # Digits in a row stay apart, as they do in English, unless they are a year.
    is_row = not said.strip(_HAN_DIGITS) and not match.string.startswith("年", match.end())
    try:
        values = [cn2an.cn2an(part, "smart") for part in (said if is_row else [said])]
    except (ValueError, KeyError, IndexError):
        return match[0]
    return f" {' '.join(f'{value:.0f}' for value in values)} "


@cache
def _known_words(language: str) -> re.Pattern[str]:
    longest_first = "|".join(sorted(LANGUAGES[language].words, key=len, reverse=True))
    return re.compile(longest_first if language == "zh" else rf"\b(?:{longest_first})\b")


@lru_cache(maxsize=4096)
def gloss(text: str, language: str, *, clock: bool = False) -> str:
    """`clock` says that a time of day is expected. Words that are not known stay as they are."""
    text, known = folded(text), LANGUAGES[language]
    if language == "zh":
        text = text.translate(_SIMPLIFIED)
        text = _known_words(language).sub(lambda match: f" {known.words[match[0]]} ", text)
        text = " ".join(numerals(text, language).split())
        text = _HAN_DECIMAL.sub(lambda match: _han_point(match, clock), text)
        text = text.replace("点", " o'clock ")
    elif language == "en":
        text = _known_words(language).sub(lambda match: known.words[match[0]], text)
    else:
        text = _glossed_with_accents(re.sub(r"(?<=[a-z])'|(?<=demi)-", " ", text), language)
        text = re.sub(r"(?<![\d.])([1-9]\d{0,2})\.(?=\d{3}\b)", r"\1", text)
        text = re.sub(r"(?<=\d),(?=\d)", ".", text)
    text = " ".join(text.split())
    for pattern, replacement in known.phrases:
        text = re.sub(pattern, replacement, text)
    return with_digits(text)


def _han_point(match: re.Match[str], clock: bool) -> str:
    rest = match.string[match.end() :]
    if clock and not rest.startswith((" hours", " days")):
        return match[0]
    return f"{match[1]}.{match[2].replace(' ', '')}"


def _glossed_with_accents(text: str, language: str) -> str:
    """Our words match without accents, but the numbers between them need theirs."""
    bare = without_accents(text)
    if len(bare) != len(text):
        text = bare
    pieces, done = [], 0
    for match in _known_words(language).finditer(bare):
        meant = LANGUAGES[language].words[match[0]]
        if meant != "and" or not _joins_a_number(text, match, language):
            pieces += [numerals(text[done : match.start()], language), meant]
            done = match.end()
    return "".join([*pieces, numerals(text[done:], language)])


def _joins_a_number(text: str, match: re.Match[str], language: str) -> bool:
    """As "y" does in "treinta y dos", and not in "las diez y cinco"."""
    around = [*text[: match.start()].split()[-1:], match[0], *text[match.end() :].split()[:1]]
    return numerals(" ".join(around), language).isdigit()
