"""The forms in which a name can be said: in any case or number, spelled out, or by its sound."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import jellyfish

from ceaa_agent.language.glosses import folded, numerals, without_accents
from ceaa_agent.language.value_words import LANGUAGES
from ceaa_agent.language.words import UNSPACED, is_unspaced

Words = tuple[str, ...]

_MARKS = "\u0591-\u05c7\u064b-\u065f\u0900-\u0dff"  # vowel signs, which \w leaves out
_WORD = re.compile(
    rf"(?:(?<!\w)-)?\d+(?:st|nd|rd|th)\b|(?:(?<!\w)-)?\d+(?:\.\d+)?|[{UNSPACED}+#]"
    rf"|(?:[^\W\d_{UNSPACED}]|[{_MARKS}])+"
)
_SYMBOL_NAMES = {
    "a": "ay eh", "b": "bee be", "c": "see sea cee", "d": "dee", "e": "ee", "f": "ef eff",
    "g": "gee", "h": "aitch", "i": "eye aye", "j": "jay", "k": "kay", "l": "el ell", "m": "em",
    "n": "en", "o": "oh", "p": "pee pea", "q": "cue queue", "r": "ar are", "s": "es ess",
    "t": "tee tea", "u": "you", "v": "vee", "x": "ex", "y": "why", "z": "zee zed", "1": "won",
    "2": "to too", "4": "for fore", "8": "ate",
}  # fmt: skip
_SYMBOLS = {name: symbol for symbol, names in _SYMBOL_NAMES.items() for name in names.split()}
_PLURAL_ENDINGS = (
    (r"(?<=[^aeiou])ies?$", "y"),
    (r"(?<=[la])ves$|(?<=ni)(?:ves|fe)$", "f"),
    (r"(?:(?<=[sxzo])|(?<=[cs]h))es?$", ""),
    (r"(?<![su])s$", ""),
)


@dataclass(frozen=True)
class Name:
    """Two sayings of a name share one of these keys. They go from strict to loose."""

    written: str
    words: Words  # with numbers as digits, and spelled letters joined
    singular: Words
    foreign: frozenset[str]  # run together, with the numbers of each language as digits
    spoken: str  # run together, with "bee" as b and "for" as 4
    labels: Words  # its numbers and lone letters, which a sound-alike must share
    sound: str


def split_name(text: str, language: str = "") -> Words:
    text = re.sub(r"'s\b", "", folded(text)).replace("&", " and ")
    text = numerals(text, language or ("zh" if is_unspaced(text) else "en"))
    text = re.sub(r"\bminus (?=\d)", "-", re.sub(r"(?<=\d) (?:oh|o) (?=\d)", " 0 ", text))
    return tuple(_WORD.findall(without_accents(text).casefold()))


def _joined(words: Iterable[str]) -> Words:
    """Makes one word of "i c u" and one number of "2 14"."""
    runs: list[str] = []
    last_kind = ""
    for word in words:
        is_letter = len(word) == 1 and word.isalpha() and not is_unspaced(word)
        kind = "number" if word.isdigit() else "letter" if is_letter else ""
        if kind and kind == last_kind:
            runs[-1] += word
        else:
            runs.append(word)
        last_kind = kind
    return tuple((run.lstrip("0") or "0") if run.isdigit() else run for run in runs)


@lru_cache(maxsize=20_000)
def _singular(word: str) -> str:
    """A key that a noun shares with its plural. A stemmer would also join park and parking."""
    for ending, replacement in _PLURAL_ENDINGS if len(word) > 3 else ():
        shorter, changes = re.subn(ending, replacement, word)
        if changes:
            return shorter
    return word


@lru_cache(maxsize=20_000)
def read_name(text: str) -> Name:
    apart = split_name(text)
    words = _joined(apart)
    written = folded(text)
    others = [code for code in LANGUAGES if code not in ("en", "zh")]
    foreign = {code for code in others if numerals(written, code) != written}
    return Name(
        written=written.strip(" .,!?。"),
        words=words,
        singular=tuple(map(_singular, words)),
        foreign=frozenset(
            "".join(one) for one in [words, *(_joined(split_name(text, c)) for c in foreign)]
        ),
        spoken="".join(_joined(_SYMBOLS.get(word, word) for word in apart)),
        labels=tuple(word for word in words if len(word) == 1 or not word.isalpha()),
        sound=jellyfish.metaphone("".join(words)),
    )


def sounds_like(said: Name, name: Name) -> bool:
    """Whether one could be the other misheard or mistyped. "Ward D" is not "Ward B"."""
    if said.labels != name.labels:
        return False
    if len(said.words) != len(name.words):
        return len(said.sound) >= 4 and said.sound == name.sound and _is_respaced(said, name)
    return all(map(words_sound_alike, said.singular, name.singular))


def _is_respaced(said: Name, name: Name) -> bool:
    """A word that stands in both, beside a new one, makes a qualified name instead."""
    shorter, longer = sorted((set(said.words), set(name.words)), key=len)
    return not shorter <= longer


def words_sound_alike(first: str, second: str) -> bool:
    if first == second:
        return True
    edits = jellyfish.damerau_levenshtein_distance(first, second)
    length = max(len(first), len(second))
    sound = jellyfish.metaphone(first)
    if sound and sound == jellyfish.metaphone(second):
        return edits <= length // 2 or len(sound) >= 4
    if (first + second).isascii() and jellyfish.soundex(first) == jellyfish.soundex(second):
        return edits <= min(length // 2, 2)
    return first[0] == second[0] and edits <= min(length // 4, 2)


def similarity(said: Name, name: Name) -> float:
    shared = len(set(said.singular) & set(name.singular)) / max(len(said.singular), 1)
    return shared + float(jellyfish.jaro_winkler_similarity(said.spoken, name.spoken))


def find_names(text: Words, names: Sequence[Words]) -> list[tuple[int, range]]:
    """The index and place of each name that stands in the text, and not within a longer one."""
    starts: dict[str, list[int]] = {}
    for position, word in enumerate(text):
        starts.setdefault(word, []).append(position)
    found = [
        (index, range(start, start + len(name)))
        for index, name in enumerate(names)
        for start in (starts.get(name[0], ()) if name else ())
        if text[start : start + len(name)] == name
    ]
    return [
        (index, place)
        for index, place in sorted(found, key=lambda one: one[1].start)
        if not any(
            len(other) > len(place) and place[0] in other and place[-1] in other
            for _, other in found
        )
    ]
