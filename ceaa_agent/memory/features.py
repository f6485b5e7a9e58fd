"""Features of a pair of parsed sentences. They decide nothing: the judge learns their weights."""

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
    term_key,
    terms,
    words,
)
from ceaa_agent.memory.reading.questions import Question
from ceaa_agent.memory.writing.figures import OF_TIME, figure_edits, figures
from ceaa_agent.memory.writing.identities import identity
from ceaa_agent.memory.writing.statements import PEOPLE, Statement
from ceaa_agent.model.labels import Cue

MAY_HOLD = 0.2  # the probability from which a note counts as having a time, a place or an amount


def _is_about_speaker(text: str) -> bool:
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


def _names_a_sibling(first: str, second: str) -> bool:
    """Whether the two qualify one noun differently: "north gate" and "south gate"."""
    mine, theirs = set(terms(first)), set(terms(second))
    return any(
        noun == other_noun and word not in theirs and other_word not in mine
        for word, noun in _pairs(first)
        for other_word, other_noun in _pairs(second)
    )


def _numbers_another(first: str, second: str) -> bool:
    """Whether the two number one noun differently: "bay 3" and "bay 4"."""
    mine, theirs = (
        {pair for pair in _pairs(with_digits(text)) if pair[1].isdigit()}
        for text in (first, second)
    )
    return any(a[0] == b[0] for a in mine - theirs for b in theirs - mine)


def _missing_labels(note: Statement, question: Question) -> set[str]:
    return _labels(question) - set(terms(note.said)) - set(terms(with_digits(note.said)))


def _lacks_person(note: Statement, question: Question) -> bool:
    """Whether it names none of those who are asked about. Mara Voss is Mara, but not Mara Venn."""
    held = set(terms(note.said))
    known = [one.terms for one in note.mentions(Cue.NAME) if one.terms]
    is_there = (name <= held or any(own <= name for own in known) for name in question.names)
    return bool(question.names) and not any(is_there)


def _is_of_other_role(note: Statement, question: Question) -> bool:
    """Whether "my niece" is asked about, and "my nephew" told of. Both may yet be one person."""
    asked = question.tagging.terms_of(Cue.PERSON)
    told = note.tagging.terms_of(Cue.PERSON) & note.subject.terms - question.terms
    # "Ada's wife" is not Ada.
    is_owner = note.subject.kind is Cue.PERSON and any(
        name < note.subject.terms for name in question.names
    )
    return bool(told) and (bool(asked - set(terms(note.said))) or (is_owner and not asked))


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


def _names_nobody(note: Statement, question: Question) -> bool:
    """Where the question asks who. A firm may yet be the answer."""
    return question.has(Cue.WHO) and not note.has(*PEOPLE, least=MAY_HOLD)


def _denies(note: Statement, question: Question) -> bool:
    if question.has(Cue.WHETHER):
        return False
    if question.has(Cue.AVOIDS):
        repeats = question.tagging.terms_of(Cue.AVOIDS) & note.terms
        return not (note.has(Cue.AGAINST) or note.is_negated or repeats)
    return note.is_negated != is_negated(question.text)


def _tells_what_to_avoid(note: Statement, question: Question) -> bool:
    """Whether the question asks that, and the note is a dislike of the person it asks about."""
    if not (question.has(Cue.AVOIDS) and note.has(Cue.AGAINST)):
        return False
    if question.names:
        return not _lacks_person(note, question)
    if person := question.tagging.terms_of(Cue.PERSON):
        return person <= set(terms(note.said))
    return note.subject.kind not in PEOPLE and is_first_person(note.said)


def _only_repeats(note: Statement, question: Question) -> bool:
    return set(terms(note.said)) <= set(terms(question.text)) and not question.has(Cue.WHETHER)


def of_an_answer(note: Statement, question: Question) -> list[float]:
    note_text, question_text = note.said, question.said
    held, asked = (set(map(term_key, own)) for own in (terms(note_text), question.terms))
    asks_of_speaker = _is_about_speaker(question_text) and not _labels(question)
    return [
        len(asked & held) / (len(asked) or 1),
        min(len(asked - held), 3) / 3,
        bool(asked) and asked <= held,
        not asked & held,
        bool(_missing_labels(note, question)),
        _names_a_sibling(note_text, question_text),
        _denies(note, question),
        asks_of_speaker and is_first_person(note_text) and not _is_about_speaker(note_text),
        is_first_person(question_text) and is_first_person(note_text),
        _wants_other(note, question),
        _only_repeats(note, question),
        _tells_what_to_avoid(note, question),
        _is_of_other_role(note, question),
        question.has(Cue.WHY) and note.has(Cue.REASON),
        _names_nobody(note, question),
        question.has(Cue.WHETHER),
        all(one.terms <= question.terms for one in (note.subject, *note.values)),
        _lacks_person(note, question),
        note.only_names and not question.has(Cue.WHO) and bool(asked - held),
        question.has(Cue.AVOIDS) and not (note.has(Cue.AGAINST) or note.is_negated),
    ]


def of_a_revision(old: Statement, new: Statement) -> list[float]:
    before, after = old.terms, new.terms
    old_subject, new_subject = old.subject.terms, new.subject.terms
    kinds = {value.kind for value in old.values if not value.terms <= after}
    new_kinds = {value.kind for value in new.values if not value.terms <= before}
    roles = {term for one in identity(old) or () if one.kind is not Cue.NAME for term in one.terms}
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
        _names_a_sibling(old.subject.text, new.subject.text),
        _numbers_another(old.subject.text, new.said) and not new.corrects,
        _is_about_speaker(old.said) != _is_about_speaker(new.text) and bool(new.subject.text),
        old.is_negated != new.is_negated and before <= after,
        bool(new.rejected) and set(terms(new.rejected)) <= before,
        same_subject and new.relation <= old.relation and bool(kinds & new_kinds - {None}),
        bool(kinds) and bool(new_kinds) and not kinds & new_kinds,
        bool(new.relation - before) and not new.marks_change,
        new.marks_change and bool(before & after),
        bool(old.when) and not new.corrects,
        new.marks_change and len(figure_edits(old.said, new.text_without_old)) == 1,
        new.is_fragment and not kinds & new_kinds,
        bool(roles) and new.subject.terms <= before and not roles <= after,  # news of that person
        bool(roles)
        and roles <= after
        and bool(new.tagging.terms_of(Cue.NAME) - before)
        and not new.adds,
        old.subject.kind in PEOPLE and not old_subject & after and not new.has(Cue.POINTS),
        old.only_names and not (new.has(Cue.ALIAS) or new.corrects or new.is_negated),
    ]
