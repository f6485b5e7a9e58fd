"""What code can see in a pair of read sentences. The judge learns how much each clue counts."""

import itertools
import re

from ceaa_agent.language.quantities import with_digits
from ceaa_agent.language.word_vectors import content_of
from ceaa_agent.language.words import (
    PREPOSITIONS,
    is_first_person,
    is_function_word,
    is_negated,
    stem,
    terms,
    words,
)
from ceaa_agent.memory.reading.questions import Question
from ceaa_agent.memory.writing.figures import OF_TIME, figures
from ceaa_agent.memory.writing.identities import identity
from ceaa_agent.memory.writing.statements import PEOPLE, Statement
from ceaa_agent.model.labels import Cue

MAY_HOLD = 0.2  # the chance from which a note counts as having a time, a place or an amount
_NAMING = set(terms("real name called"))
SHORTENED_BY = 3  # letters: "Theo" may be Theodora, but "Dan" is not Dana


def is_about_speaker(text: str) -> bool:
    return bool({"i", "im", "ive"} & {word.partition("'")[0] for word in words(text)})


def _labels(question: Question) -> set[str]:
    """The terms of names and numbers, which say which one is meant."""
    numbers = {term for term in terms(with_digits(question.text)) if re.search(r"\d", term)}
    capitalised = [word for word in question.tagging.words[1:] if word.text.istitle()]
    dates = {term for figure in figures(question.text) for term in terms(figure.text)}
    named = {term for word in capitalised for term in content_of(word)} & question.terms - dates
    return numbers.union(named, *question.names)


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


def missing_labels(note: Statement, question: Question) -> set[str]:
    return _labels(question) - set(terms(note.said)) - set(terms(with_digits(note.said)))


def lacks_person(note: Statement, question: Question) -> bool:
    """Whether it names none of those who are asked about. Mara Voss is Mara, but not Mara Venn."""
    held = set(terms(note.said))
    known = [one.terms for one in note.mentions(Cue.NAME) if one.terms]

    def is_there(name: set[str]) -> bool:
        is_short = any(
            full.startswith(part) and len(full) >= len(part) + SHORTENED_BY
            for part in name
            for own in known
            for full in own
        )
        return name <= held or any(own <= name for own in known) or (len(name) == 1 and is_short)

    if question.has(Cue.WHETHER) and _covers_the_rest(note, question):
        return False  # "Is Ada the chair?" is answered by "Ben is the chair."
    return bool(question.names) and not any(map(is_there, question.names))


def _covers_the_rest(note: Statement, question: Question) -> bool:
    rest = question.terms.difference(*question.names)
    return bool(rest and identity(note)) and rest <= note.terms


def is_of_other_role(note: Statement, question: Question) -> bool:
    """Whether "my niece" is asked about, and "my nephew" told of. Both may yet be one person."""
    asked = question.tagging.terms_of(Cue.PERSON)
    told = note.tagging.terms_of(Cue.PERSON) & note.subject.terms - question.terms
    # "Ada's wife" is not Ada.
    is_owner = note.subject.kind is Cue.PERSON and any(
        name < note.subject.terms for name in question.names
    )
    return bool(told) and (bool(asked - set(terms(note.said))) or (is_owner and not asked))


def are_different_people(old: Statement, new: Statement) -> bool:
    first, second = old.subject, new.subject
    both_named = first.kind is Cue.NAME and second.kind is Cue.NAME
    return both_named and bool(first.terms - second.terms) and bool(second.terms - first.terms)


def _wants_other(note: Statement, question: Question) -> bool:
    """Whether the question asks for a time, a place, an amount or a reason that the note lacks."""
    forms = {figure.form for figure in figures(note.said)}
    has_time = note.has(Cue.TIME, Cue.PAST, least=MAY_HOLD) or forms.intersection(OF_TIME)
    led = (one for one in note.values if note.lead(one) in PREPOSITIONS)
    holds = {
        Cue.WHEN: has_time or note.has(Cue.AMOUNT),
        Cue.WHERE: note.has(Cue.PLACE, least=MAY_HOLD) or any(not one.kind for one in led),
        Cue.HOW_MUCH: note.has(Cue.AMOUNT, least=MAY_HOLD) or forms.difference(OF_TIME),
        Cue.WHY: note.has(Cue.REASON),
    }
    return any(question.has(cue) and not held for cue, held in holds.items())


def names_nobody(note: Statement, question: Question) -> bool:
    """Where the question asks who. A firm may yet be the answer."""
    return question.has(Cue.WHO) and not note.has(*PEOPLE, least=MAY_HOLD)


def gives_the_name(note: Statement, question: Question) -> bool:
    """Whether the question asks only who someone is, and the note puts a name to that."""
    asked = question.terms - _NAMING
    if not asked or not (question.has(Cue.WHO) or asked != question.terms):
        return False
    if asked != question.terms and (pair := identity(note)):
        return asked in (pair[0].terms, pair[1].terms)
    subject = note.subject  # "our stage manager Ines"
    names = note.tagging.terms_of(Cue.NAME) & subject.terms
    return subject.kind is Cue.NAME and bool(names) and subject.terms - names == asked


def _denies(note: Statement, question: Question) -> bool:
    if question.has(Cue.WHETHER):
        return False
    if question.has(Cue.AVOIDS):
        repeats = question.tagging.terms_of(Cue.AVOIDS) & note.terms
        return not (note.has(Cue.AGAINST) or note.is_negated or repeats)
    return note.is_negated != is_negated(question.text)


def tells_what_to_avoid(note: Statement, question: Question) -> bool:
    """Whether the question asks that, and the note is a dislike of the person it asks about."""
    if not (question.has(Cue.AVOIDS) and note.has(Cue.AGAINST)):
        return False
    if question.names:
        return not lacks_person(note, question)
    if person := question.tagging.terms_of(Cue.PERSON):
        return person <= set(terms(note.said))
    return note.subject.kind not in PEOPLE and is_first_person(note.said)


def _has_other_number(note: Statement, question: Question) -> bool:
    """Whether "bed 5" is asked about, and the note is about bed 4."""
    missing = missing_labels(note, question)
    asked = {noun for noun, label in _pairs(with_digits(question.text)) if label in missing}
    told = _pairs(with_digits(note.subject.text))
    return any(noun in asked and re.search(r"\d", label) for noun, label in told)


def is_anothers(note: Statement, question: Question) -> bool:
    """Whether "my supervisor" is asked for, and the note has only "my flatmate's supervisor"."""
    asked, said = question.text.lower(), note.said.lower()
    owned = {stem(thing) for thing in re.findall(r"\bmy (\w+)\b(?!')", asked)}
    mine = {stem(thing) for thing in re.findall(r"\b(?:my|our) (\w+)\b(?!')", said)}
    if lacks_person(note, question) or _has_other_number(note, question):
        return True
    return any(
        stem(thing) in owned - mine and terms(owner) and stem(owner) not in terms(asked)
        for owner, thing in re.findall(r"(\w+)'s (\w+)", said)
    )


def _only_repeats(note: Statement, question: Question) -> bool:
    return set(terms(note.said)) <= set(terms(question.text)) and not question.has(Cue.WHETHER)


def plainly_differs(note: Statement, question: Question) -> bool:
    """Reasons why holding all the question's words is not enough."""
    of_another = is_about_speaker(question.text) and not is_about_speaker(note.said)
    if is_first_person(question.text) and not is_first_person(note.said):
        of_another |= note.has(Cue.NAME) and not question.names
    return (
        of_another
        or is_of_other_role(note, question)
        or _only_repeats(note, question)
        or _wants_other(note, question)
        or _denies(note, question)
    )


def answer_clues(note: Statement, question: Question) -> list[float]:
    note_text, question_text = note.said, question.said
    held, asked = set(terms(note_text)), question.terms
    asks_of_speaker = is_about_speaker(question_text) and not _labels(question)
    return [
        len(asked & held) / (len(asked) or 1),
        min(len(asked - held), 3) / 3,
        bool(asked) and asked <= held,
        not asked & held,
        bool(missing_labels(note, question)),
        names_a_sibling(note_text, question_text),
        _denies(note, question),
        asks_of_speaker and is_first_person(note_text) and not is_about_speaker(note_text),
        is_first_person(question_text) and is_first_person(note_text),
        _wants_other(note, question),
        _only_repeats(note, question),
        tells_what_to_avoid(note, question),
        is_of_other_role(note, question),
        question.has(Cue.WHY) and note.has(Cue.REASON),
        names_nobody(note, question),
        question.has(Cue.WHETHER),
        all(value.terms <= asked for value in note.values) and note.subject.terms <= asked,
    ]


def revision_clues(old: Statement, new: Statement) -> list[float]:
    before, after = old.terms, new.terms
    old_subject, new_subject = old.subject.terms, new.subject.terms
    kinds = {value.kind for value in old.values if not value.terms <= after}
    new_kinds = {value.kind for value in new.values if not value.terms <= before}
    same_subject = bool(old_subject) and old_subject <= after and new_subject <= before
    return [
        len(before & after) / (len(before | after) or 1),
        not before & after,
        new.corrects,
        new.has(Cue.CHANGE, Cue.LASTING),
        new.adds,
        new.has(Cue.POINTS),
        bool(old_subject) and old_subject <= after,
        bool(new_subject - before) and bool(old_subject - after),
        names_a_sibling(old.subject.text, new.subject.text),
        is_about_speaker(old.said) != is_about_speaker(new.text) and bool(new.subject.text),
        old.is_negated != new.is_negated and before <= after,
        bool(new.rejected) and set(terms(new.rejected)) <= before,
        same_subject and new.relation <= old.relation and bool(kinds & new_kinds - {None}),
        bool(kinds) and bool(new_kinds) and not kinds & new_kinds,
        bool(new.relation - before) and not new.marks_change,
        new.marks_change and bool(before & after),
    ]
