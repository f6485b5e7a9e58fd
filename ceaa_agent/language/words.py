"""Splits text into words and terms, in any script, and reads the simple grammar of English."""

import re
import unicodedata
from functools import lru_cache

import snowballstemmer

UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_WORD = re.compile(rf"[{UNSPACED}]+|(?:[^\W_{UNSPACED}]|[\u0900-\u0dff])+(?:'[a-z]+)?")
_IS_UNSPACED = re.compile(f"[{UNSPACED}]")
_UNSAFE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff]")


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


FIRST_PERSON = word_set("i me my mine myself im ive i'm i've i'll i'd")
QUESTION_WORDS = word_set("what who whom whose where when why which how whats wheres whos whens")
AUXILIARIES = word_set(
    "am is are was were be been being do does did have has had can could will would shall should "
    "may might must"
)
PREPOSITIONS = word_set(
    "in on at to from by for with of about into onto under over behind beside near inside outside "
    "after before until till between above below as than"
)
NEGATIONS = word_set(
    "not no never cannot nobody none neither nor dont doesnt didnt isnt arent wasnt cant wont "
    "shouldnt mustnt hasnt havent"
)
THIRD_PERSON = word_set("he she it they him her them his hers its their theirs hes shes theyre")
FUNCTION_WORDS = (
    FIRST_PERSON
    | QUESTION_WORDS
    | AUXILIARIES
    | PREPOSITIONS
    | NEGATIONS
    | THIRD_PERSON
    | word_set(
        "a an the this that these those there here and or but so if then also too just very "
        "really please you your yours we us our ours some any all each up out off now again "
        "actually oh um uh er ok okay hey yes yeah well one ones thing things get got gets "
        "thats anymore still ever sorry right much many"
    )
)

# Each pronoun, under the first of those that can stand for the same thing.
_POINTING = {
    pronoun: forms.split()[0]
    for forms in (
        "he him his hes 他",
        "she her hers shes 她",
        "it its 它 其",
        "they them their theirs theyre",
        "this these those 该 此 这",
    )
    for pronoun in forms.split()
}

KEY_LETTERS = 6
_stem = snowballstemmer.stemmer


def clean(text: str) -> str:
    """NUL would cut a ROS string short, and a lone surrogate cannot be encoded."""
    return _UNSAFE.sub("\ufffd", text)


def words(text: str) -> list[str]:
    folded = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    return _WORD.findall(folded)


def plain(text: str) -> str:
    """The text without case and punctuation, for comparing."""
    return " ".join(words(text))


def is_unspaced(text: str) -> bool:
    return bool(_IS_UNSPACED.search(text))


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    bare = "".join(c for c in unicodedata.normalize("NFD", word) if not "\u0300" <= c <= "\u036f")
    return str(_stem("english").stemWord(bare))  # a stemmer is not thread-safe


def is_function_word(word: str) -> bool:
    return word.endswith("n't") or word.partition("'")[0] in FUNCTION_WORDS


def terms(text: str) -> list[str]:
    """Stems of the content words, once each. Scripts without spaces give pairs of characters."""
    found: list[str] = []
    for word in words(text):
        if is_unspaced(word):
            found += [word[start : start + 2] for start in range(max(1, len(word) - 1))]
        elif not is_function_word(word):
            found.append(stem(word.partition("'")[0]))
    return list(dict.fromkeys(found))


def term_key(term: str) -> str:
    """What search compares. Stemming leaves "allergy" and "allergic" apart, and this does not."""
    return term[:KEY_LETTERS] if term.isalpha() else term


def mentions(text: str, phrase: str) -> bool:
    """Whether the phrase stands in the text as whole words."""
    needle = plain(phrase)
    if is_unspaced(needle):
        return needle in plain(text)
    return bool(needle) and f" {needle} " in f" {plain(text)} "


def is_negated(text: str) -> bool:
    return any(word in NEGATIONS or word.endswith("n't") for word in words(text))


def is_first_person(text: str) -> bool:
    return bool(FIRST_PERSON.intersection(words(text)))


def is_of_another_person(text: str) -> bool:
    return any(_POINTING.get(word) in ("he", "she") for word in words(text))


def is_singular(text: str) -> bool:
    """Whether a word in it stands for a noun in the singular."""
    return bool({"one", "it"}.intersection(words(text)))


def is_second_person(text: str) -> bool:
    said = {word.partition("'")[0] for word in words(text)}
    return bool(said & {"you", "your", "yours", "yourself", "youre"} or set("你您") & set(text))


def opening_pronoun(sentence: str) -> str:
    """The "he", "she", "it", "they" or "this" that stands first, or after an opening phrase."""
    for clause in re.split("[,，]", sentence)[:2]:
        first = next(iter(words(clause)), "").partition("'")[0]
        if pronoun := _POINTING.get(first[:1] if is_unspaced(first) else first):
            return pronoun
    return ""


def is_question(text: str) -> bool:
    first = next(iter(words(text)), "").partition("'")[0]
    return text.rstrip().endswith(("?", "？")) or first in QUESTION_WORDS


def may_be_a_question(text: str) -> bool:
    """Also without its mark, as a recogniser gives it: "is the gate shut"."""
    opening = [word.partition("'")[0] for word in words(text)[:3]]
    is_inverted = bool(opening) and opening[0] in AUXILIARIES
    return is_question(text) or is_inverted or not QUESTION_WORDS.isdisjoint(opening)


def sentences(text: str) -> list[str]:
    boundary = r"(?<!\b[A-Z]\.)(?<!\b[DM][rs]\.)(?<!\bMrs\.)(?<!\bSt\.)(?<!\bNo\.)(?<=[.!?])\s+"
    parts = re.split(rf"{boundary}|(?<=[。！？])|\n+", text)
    return [part.strip() for part in parts if part.strip()]


def as_sentence(text: str) -> str:
    text = text.strip(" ,;:")
    ending = "" if text.endswith(tuple(".!?。！？")) else "。" if is_unspaced(text[-1:]) else "."
    return text[:1].upper() + text[1:] + ending


QUOTATION = r"""["][^"]*"|“[^”]*”|(?<!\S)['‘]\w.*?\S'(?!\w)"""
_SECOND_PERSON = {
    "i am": "you are", "am i": "are you", "i was": "you were", "i'm": "you're", "im": "you're",
    "i've": "you've", "ive": "you've", "i'll": "you'll", "i'd": "you'd", "i": "you", "me": "you",
    "my": "your", "myself": "yourself", "your": "my", "yourself": "myself",
}  # fmt: skip


def second_person(text: str) -> str:
    """The user's sentence as the agent says it back. A quotation stays as it is."""
    pattern = "|".join(sorted(_SECOND_PERSON, key=len, reverse=True))
    return re.sub(
        rf"(?i){QUOTATION}|(?<![\w/.@-])(?:{pattern})(?![\w/@'-]|\.\w)",
        lambda match: _SECOND_PERSON.get(match[0].lower(), match[0]),
        text.replace("’", "'"),
    )
