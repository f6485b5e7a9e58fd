"""Puts what a pronoun points at in its place. The parser says which pronouns point back."""

import re
from collections.abc import Iterator, Sequence

from ceaa_agent.language.genders import Genders
from ceaa_agent.language.words import is_function_word, terms
from ceaa_agent.memory.reading.questions import Question
from ceaa_agent.memory.reading.reader import Reader
from ceaa_agent.memory.writing.identities import identity
from ceaa_agent.memory.writing.statements import PEOPLE, Mention, Statement
from ceaa_agent.model.labels import Cue
from ceaa_agent.nlu.cues import Tagging

MAY_POINT = 0.25  # few pronouns point at nothing, so this probability is enough
OTHER_GENDER = 0.4  # the leaning from which a person is passed over for an earlier one
_PRONOUN = re.compile(
    r"(?i)(he|she|him|his|her|its|it|they|their|them)(?:['’]?(s|re|ve)|(['’](?:ll|d)))?\b"
)
_LEANINGS = {"he": 1, "him": 1, "his": 1, "she": -1, "her": -1}


class Pronouns:
    """Replaces a sentence's first pronoun from `earlier` statements, which are newest first."""

    def __init__(self, reader: Reader) -> None:
        self._reader, self._genders = reader, Genders(reader.encoder)

    def in_statement(self, told: Statement, earlier: Sequence[str]) -> Statement:
        pronoun, words = _pronoun(told.tagging), told.tagging.words
        if not pronoun:
            return told
        if told.subject.terms and words[told.subject.run.start].start > pronoun.end() + len(" is "):
            return told  # "it's on Friday, the Ostrow one" names what it means after all
        if told.marks_change:  # "no, it's a blue van" is about the fact that had a van
            earlier = sorted(earlier, key=lambda text: told.terms.isdisjoint(terms(text)))
        referent = self._referent(pronoun[1].lower(), earlier)
        if not referent or told.terms.intersection(terms(referent)):
            return told
        names = [words[index].start for index in told.tagging.at(Cue.ALIAS, Cue.NAME)]
        return self._reader.statement(
            _replaced(pronoun, referent, may_own=pronoun.end() + 1 not in names)
        )

    def in_question(self, question: Question, earlier: Sequence[str]) -> Question:
        """A remark beside the question is newer than all that is earlier."""
        if not (pronoun := _pronoun(question.tagging)):
            return question
        referent = self._referent(pronoun[1].lower(), [*question.remarks, *earlier])
        if question.terms.issuperset(terms(referent)):
            return question
        return self._reader.question(_replaced(pronoun, referent))

    def _referent(self, pronoun: str, earlier: Sequence[str]) -> str:
        statements = [self._reader.statement(text) for text in earlier]
        if pronoun in _LEANINGS:
            people = [(person, one) for one in statements for person in _people(one)]
            fitting = (person for person, one in people if self._fits(pronoun, person, one))
            found = [next(fitting, ""), *(person for person, _ in people)]
            found += [one.subject.text for one in statements if one.subject.terms]
        else:
            is_plural = pronoun not in ("it", "its")
            found = [thing for one in statements for thing in _things(one, is_plural)]
        referent = re.sub(r"(?i)^(?:the|an?) ", "the ", next(filter(None, found), ""))
        return re.sub(r"^(?:My|Our) ", lambda match: match[0].lower(), referent)

    def _fits(self, pronoun: str, person: str, statement: Statement) -> bool:
        """A role tells more than a name: "Robin is my sister"."""
        names = [one.text for one in identity(statement) or ()]
        described = " ".join(names) if person in names else person
        return _LEANINGS[pronoun] * self._genders.leaning(described) > -OTHER_GENDER


def mean_the_same(first: Statement, second: Statement) -> bool:
    """As the pronouns of "his vet is Dr Lowe" and "he eats fish" do, when said in one breath."""
    pronouns = [_pronoun(one.tagging) for one in (first, second)]
    leanings = [_LEANINGS.get(one[1].lower(), 0) for one in pronouns if one]
    return len(leanings) == 2 and leanings[0] == leanings[1]


def _pronoun(tagging: Tagging) -> re.Match[str] | None:
    starts = (tagging.words[index].start for index in tagging.at(Cue.POINTS, least=MAY_POINT))
    return next(filter(None, (_PRONOUN.match(tagging.text, start) for start in starts)), None)


def _people(statement: Statement) -> Iterator[str]:
    """The likeliest first. A name goes before the role that the same sentence gives it."""
    subject, pair = statement.subject, identity(statement) or ()
    if subject.kind is Cue.NAME:
        yield subject.text
    elif pair:
        yield from (one.text for one in pair if one.kind is Cue.NAME)
    elif subject.kind is Cue.PERSON:
        yield subject.text
    aliases = [one.text for one in pair]
    for one in (*statement.mentions(Cue.NAME), *statement.values):
        if one.kind in PEOPLE and one.text not in (statement.rejected, *aliases):
            yield one.text


def _things(statement: Statement, is_plural: bool) -> Iterator[str]:
    def is_thing(mention: Mention) -> bool:
        may_be_people = is_plural and (mention.kind is Cue.PERSON or " and " in mention.text)
        return bool(mention.terms) and (mention.kind not in PEOPLE or may_be_people)

    if statement.subject.terms and not statement.is_claim:
        yield statement.text
    yield from (one.text for one in (statement.subject, *statement.values) if is_thing(one))
    if statement.subject.kind is Cue.PERSON:  # an animal
        yield statement.subject.text


def _replaced(pronoun: re.Match[str], referent: str, *, may_own: bool = True) -> str:
    word, contraction = pronoun[1].lower(), (pronoun[2] or "").lower()
    rest = pronoun.string[pronoun.end() :]
    following = next(iter(re.findall(r"^\s+([\w']+)", rest.lower())), "")
    before_noun = may_own and bool(following) and not is_function_word(following)
    if word in ("his", "their") or (word in ("her", "its") and before_noun):
        ending = "'s"
    elif word == "its" or contraction == "s":  # recognisers write "its" for "it's"
        ending = " has" if following in ("got", "been") else " is"
    else:
        ending = {"re": " are", "ve": " have"}.get(contraction, pronoun[3] or "")
    return pronoun.string[: pronoun.start()] + referent + ending + rest
