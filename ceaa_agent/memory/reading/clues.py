"""What code can see in a pair of sentences. The judge learns how much each clue counts."""

import itertools
import re

from ceaa_agent.language.dates import WEEKDAYS
from ceaa_agent.language.quantities import MONTH, with_digits
from ceaa_agent.language.words import (
    THIRD_PERSON,
    is_first_person,
    is_function_word,
    is_negated,
    stem,
    terms,
    words,
)
from ceaa_agent.memory.writing.statements import essence, is_about_speaker, names, subject

_TIME = re.compile(
    rf"(?i)\d|\b(?:{MONTH}|{'|'.join(WEEKDAYS)}|noon|night|morning|evening|after|before|when|every"
    r"|until|today|tomorrow|yesterday|week|month|year|spring|summer|autumn|winter|dawn|dusk)"
)
_PLACE = re.compile(
    r"(?i)\b(?:in|at|on|to|under|behind|beside|by|near|inside|from|above|upstairs)\b"
)
_AMOUNT = re.compile(
    r"(?i)\bhow (?:many|much|long|old|far|big|tall|heavy|often)\b|\bwhat (?:time|size)\b"
)
_CHANGE = re.compile(
    r"(?i)\b(?:now|moved?|changed?|switched|instead|any ?more|no longer|these days|new|pushed"
    r"|took over|gave up|swapped)\b"
)
_ADDITION = re.compile(r"(?i)\b(?:too|also|as well|another|second)\b")


def _labels(text: str) -> set[str]:
    """The terms of names and numbers, which say which one is meant."""
    numbers = {term for term in terms(with_digits(text)) if re.search(r"\d", term)}
    return numbers | set(terms(" ".join(names(text))))


def _pairs(text: str) -> set[tuple[str, str]]:
    said = [
        stem(word.partition("'")[0]) if not is_function_word(word) else "" for word in words(text)
    ]
    return {(a, b) for a, b in itertools.pairwise(said) if a and b}


def names_a_sibling(first: str, second: str) -> bool:
    """Whether the two qualify one noun differently: "north gate" and "south gate"."""
    mine, theirs = set(terms(first)), set(terms(second))
    return any(
        noun == other_noun and word not in theirs and other_word not in mine
        for word, noun in _pairs(first)
        for other_word, other_noun in _pairs(second)
    )


def missing_labels(note: str, question: str) -> set[str]:
    return _labels(question) - set(terms(note)) - set(terms(with_digits(note)))


def is_yes_no(question: str) -> bool:
    opening = (
        r"(?i)\s*(?:is|are|am|was|were|do|does|did|can|could|has|have|will|should"
        r"|may)(?:n'?t)? (?!you\b)"
    )
    return bool(re.match(opening, question))


def _wants_other(note: str, question: str) -> bool:
    """Whether the question asks for a time, a place or an amount, and the note has none."""
    asking = set(words(question))
    return (
        ("when" in asking and "happens" not in asking and not _TIME.search(note))
        or (bool({"where", "where's", "wheres"} & asking) and not _PLACE.search(note))
        or (bool(_AMOUNT.search(question)) and not re.search(r"\d", with_digits(note)))
    )


def _denies(note: str, question: str) -> bool:
    claim = re.sub(r"(?i), not .*", "", note)  # "tea, not coffee" denies nothing that is asked
    return is_negated(claim) != is_negated(question) and not is_yes_no(question)


def is_anothers(note: str, question: str) -> bool:
    """Whether "my supervisor" is asked for, and the note has only "my flatmate's supervisor"."""
    asked = set(terms(question))
    owned = {stem(thing) for thing in re.findall(r"\bmy (\w+)\b(?!')", question.lower())}
    mine = {stem(thing) for thing in re.findall(r"\b(?:my|our) (\w+)\b(?!')", note.lower())}
    others = re.findall(r"(\w+)'s (\w+)", note.lower())
    return any(
        stem(thing) in owned - mine and terms(owner) and stem(owner) not in asked
        for owner, thing in others
    )


def marks_change(text: str) -> bool:
    return (
        essence(text)[1] or bool(_CHANGE.search(re.sub(r"(?i)\bthe new\b", "", text)))
    ) and not marks_addition(text)


def marks_addition(text: str) -> bool:
    return bool(re.search(r"(?i)\b(?:also|as well)\b|\btoo\W*$", text))


def plainly_differs(note: str, question: str) -> bool:
    """Reasons why holding all the question's words is not enough."""
    asks_why = bool({"why", "whose"} & set(words(question)))
    only_repeats = set(terms(note)) <= set(terms(question)) and not is_yes_no(question)
    of_another = is_about_speaker(question) and not is_about_speaker(note)
    of_another |= is_first_person(question) and not is_first_person(note) and bool(names(note))
    return (
        asks_why
        or only_repeats
        or of_another
        or _wants_other(note, question)
        or _denies(note, question)
    )


def answer_clues(note: str, question: str, similarity: float) -> list[float]:
    held, asked = set(terms(note)), set(terms(question))
    asks_of_speaker = is_about_speaker(question) and not _labels(question)
    return [
        similarity,
        len(asked & held) / (len(asked) or 1),
        min(len(asked - held), 3) / 3,
        asked <= held,
        not asked & held,
        bool(missing_labels(note, question)),
        names_a_sibling(note, question),
        _denies(note, question),
        asks_of_speaker and is_first_person(note) and not is_about_speaker(note),
        is_first_person(question) and is_first_person(note),
        _wants_other(note, question),
        held <= asked and not is_yes_no(question),
    ]


def revision_clues(old: str, new: str, similarity: float) -> list[float]:
    bare, explicit = essence(new)
    before, after = set(terms(old)), set(terms(bare))
    old_subject, new_subject = set(terms(subject(old))), set(terms(subject(bare)))
    return [
        similarity,
        len(before & after) / (len(before | after) or 1),
        not before & after,
        explicit,
        bool(_CHANGE.search(new)),
        bool(_ADDITION.search(new)),
        bool(THIRD_PERSON & {word.partition("'")[0] for word in words(new)}),
        bool(old_subject) and old_subject <= after,
        bool(new_subject - before) and bool(old_subject - after),
        names_a_sibling(subject(old), subject(bare)),
        is_about_speaker(old) != is_about_speaker(bare) and bool(subject(bare)),
        is_negated(old) != is_negated(bare) and before <= after,
    ]
