"""Reads one statement: what it is about, what it says of that, and how it bears on earlier ones."""

import re
from functools import cached_property
from typing import NamedTuple

from ceaa_agent.language.words import PREPOSITIONS, is_negated, terms
from ceaa_agent.model.labels import Cue
from ceaa_agent.nlu.cues import LIKELY, Tagging

MAX_UNTAGGED = 2  # words after a subject that may still belong to it
FRAMING = (Cue.FRAME, Cue.CORRECTS)
PEOPLE = (Cue.NAME, Cue.PERSON)
KINDS = (*PEOPLE, Cue.PLACE, Cue.TIME, Cue.AMOUNT)
_VALUES = (Cue.VALUE, Cue.ALIAS)
_LIFETIMES = (Cue.TODAY, Cue.TALK, Cue.TASK)
PLAUSIBLE = 0.3  # the probability from which a value may be of a kind that is not its likeliest
# Words that say how a statement is meant, and nothing about its subject.
_MANNER = (
    *FRAMING,
    *_LIFETIMES,
    Cue.HEADING,
    Cue.SETS,
    Cue.CHANGE,
    Cue.REJECTS,
    Cue.ADDS,
    Cue.LASTING,
)


class Mention(NamedTuple):
    """A subject or a value."""

    text: str
    kind: Cue | None  # one of KINDS, or none for a thing
    run: range

    @property
    def terms(self) -> set[str]:
        return set(terms(self.text))


class Statement:
    def __init__(self, tagging: Tagging) -> None:
        self.tagging, self.said, self.has = tagging, tagging.text, tagging.has

    def mentions(self, *roles: Cue) -> list[Mention]:
        return [self.mention(run) for run in self.tagging.runs(*roles)]

    def mention(self, run: range) -> Mention:
        probabilities = self._kinds(run)
        kind = max(probabilities, key=probabilities.__getitem__)
        return Mention(self.tagging.said(run), kind if probabilities[kind] > LIKELY else None, run)

    def _kinds(self, run: range) -> dict[Cue, float]:
        """The last word decides: "Ada's badge" is a thing, and "my cousin Ada" a name."""
        return {kind: float(self.tagging.probabilities(kind)[run[-1]]) for kind in KINDS}

    def may_be(self, mention: Mention, kind: Cue | None) -> bool:
        """Also if the cue head wavers, as it may over whether "honey" is a name."""
        own = self._kinds(mention.run)
        probability = own[kind] if kind else 1 - max(own.values())
        return mention.kind is kind or probability > PLAUSIBLE

    @cached_property
    def subject(self) -> Mention:
        """The first that is more than a pronoun, if there is one. Its text may be empty."""
        runs = [] if self._is_bare_value else self.tagging.runs(Cue.SUBJECT)
        named = [run for run in runs if self.tagging.terms(run)]
        if not named:
            return self.mention(runs[0]) if runs else Mention("", None, range(0))
        first, *others = named
        # "The guest" and "room 4" are one subject if only "in" stands between them.
        if others and self.tagging.said(range(first.stop, others[0].start)).lower() in PREPOSITIONS:
            whole = range(first.start, others[0].stop)
            return Mention(self.tagging.said(whole), self.mention(first).kind, whole)
        return self.mention(first)

    @cached_property
    def names_its_subject(self) -> bool:
        """Whether it can be understood without what was said before."""
        points = set(self.tagging.at(Cue.POINTS)) & set(self.subject.run)
        return bool(self._setting) or (bool(self.subject.run) and not points)

    @cached_property
    def values(self) -> list[Mention]:
        return [self.mention(self._body)] if self._is_bare_value else self.mentions(*_VALUES)

    @cached_property
    def _is_bare_value(self) -> bool:
        """A correction that only names something gives a value: "make that maple syrup"."""
        if not self.has(Cue.CORRECTS) or self.is_only_frame:
            return False
        if self.has(Cue.SUBJECT):
            return not self.has(*_VALUES) and not self.is_claim
        # With no verb to tell them apart, a word's probability is split between the two.
        naming = self.tagging.probabilities(Cue.SUBJECT) + self.tagging.probabilities(Cue.VALUE)
        return bool((naming[self._body] > LIKELY).all())

    @cached_property
    def rejected(self) -> str:
        """The old value that it names: "from bay 2", "not Tuesday", "instead of Ivo"."""
        return next((one.text for one in self.mentions(Cue.OLD)), "")

    @cached_property
    def terms(self) -> set[str]:
        """Of what it claims."""
        return self.tagging.terms_without(*_MANNER, Cue.OLD) | self.subject.terms

    @cached_property
    def relation(self) -> set[str]:
        """The terms that join subject and value. "Is" has none."""
        return self.terms - self.tagging.terms_of(Cue.SUBJECT, *_VALUES, Cue.PAST)

    @cached_property
    def only_names(self) -> bool:
        """Tells what something is called, and no more."""
        return len(self.values) == 1 and self.has(Cue.ALIAS) and len(self.relation) <= 2

    @cached_property
    def is_negated(self) -> bool:
        """Apart from a rejected value, as in "tea, not coffee"."""
        aside = self.tagging.at(*FRAMING, Cue.REJECTS)
        return any(is_negated(w.text) for n, w in enumerate(self.tagging.words) if n not in aside)

    @cached_property
    def corrects(self) -> bool:
        """Says outright that something earlier no longer holds."""
        return self.has(Cue.CORRECTS) or bool(self._setting)

    @cached_property
    def adds(self) -> bool:
        return bool(self.tagging.sure_runs(Cue.ADDS))

    @cached_property
    def marks_change(self) -> bool:
        return (self.corrects or self.has(Cue.CHANGE, Cue.LASTING)) and not self.adds

    @cached_property
    def lifetime(self) -> Cue | None:
        """TODAY, TALK or TASK, if it holds only for a while."""
        words = [index for run in self.tagging.sure_runs(*_LIFETIMES) for index in run]
        if not words:
            return None
        return max(_LIFETIMES, key=lambda role: self.tagging.probabilities(role)[words].sum())

    @cached_property
    def when(self) -> str:
        """The words that put it in the past."""
        return next(map(self.tagging.said, self.tagging.sure_runs(Cue.PAST)), "")

    @cached_property
    def is_core(self) -> bool:
        body = self._body
        return bool(body) and self.tagging.probabilities(Cue.CORE)[body].mean() > LIKELY

    @cached_property
    def _body(self) -> range:
        return self.tagging.between(self.tagging.sure_runs(*FRAMING))

    @cached_property
    def is_claim(self) -> bool:
        """Says something of its subject, rather than only naming it."""
        named = self.tagging.at(Cue.SUBJECT, Cue.VALUE)
        words = (self.tagging.words[index] for index in self._body if index not in named)
        return self.has(Cue.SUBJECT) and not all(word.is_punctuation for word in words)

    @cached_property
    def says_nothing(self) -> bool:
        """Only names something: "and now the other trolley"."""
        return bool(self.tagging.words) and self.tagging.probabilities(Cue.FRAGMENT).mean() > LIKELY

    @cached_property
    def is_fragment(self) -> bool:
        """Could not stand in the place of a fact, as a bare value could not."""
        is_bare = bool(self.subject.text or self.values) and not (self.is_claim or self.relation)
        return is_bare or self.says_nothing

    def lead(self, value: Mention) -> str:
        """The word before it."""
        return self.tagging.words[value.run.start - 1].text.lower() if value.run.start else ""

    @cached_property
    def is_only_frame(self) -> bool:
        return not self._body

    @cached_property
    def text(self) -> str:
        """The fact, without the words that ask to keep it or to change it."""
        if self._setting and not is_negated(self.said):
            return self._setting
        body = self.tagging.said(self._body).rstrip("?？ ,，")
        return body if terms(body) else self.said

    @cached_property
    def text_without_old(self) -> str:
        """Also without "not Tuesday" and "from bay 2"."""
        if self._setting:
            return self._setting
        dropped = set(self.tagging.at(Cue.OLD, Cue.REJECTS))
        text = self._said([index for index in self._body if index not in dropped])
        return text if terms(text) else self.text

    @cached_property
    def _setting(self) -> str:
        """Says "change X from Y to Z" as "X is now Z". Empty if that might lose a word."""
        tagging, runs = self.tagging, self.tagging.sure_runs(Cue.SETS)
        if not runs or not (runs[1:] or self.has(Cue.CORRECTS, Cue.REJECTS, Cue.CHANGE)):
            return ""
        subject = self._what_is_set(runs[-1].start)
        rejected = range(min(tagging.at(Cue.REJECTS), default=runs[-1].start), runs[-1].start)
        explained = {*subject, *rejected, *tagging.at(*_MANNER, Cue.OLD)}
        if not tagging.terms(subject) or tagging.terms(set(range(runs[-1].start)) - explained):
            return ""
        dropped = tagging.at(Cue.OLD, Cue.REJECTS, Cue.CHANGE)
        value = self._said([n for n in range(runs[-1].stop, self._body.stop) if n not in dropped])
        name = tagging.said(subject)
        is_plural = self.subject.kind is not Cue.NAME and re.search(r"[^su']s$", name)
        now = "" if is_negated(self.said) else " now"
        return f"{name} {'are' if is_plural else 'is'}{now} {value}" if terms(value) else ""

    def _what_is_set(self, stop: int) -> range:
        """The subject with the rest of its phrase, or else the first phrase."""
        words, own = self.tagging.words, self.subject.run
        manner = set(self.tagging.at(*_MANNER, Cue.OLD)) - set(own)
        plain = [n for n in range(stop) if n not in manner and not words[n].is_punctuation]
        start = own.start if own else min(plain, default=stop)
        end = next(index for index in range(start, len(words) + 1) if index not in plain)
        if own and (not self.subject.terms or end > own.stop + MAX_UNTAGGED):
            return range(0)
        return range(start + 1 if words[start].text.lower() in PREPOSITIONS else start, end)

    def _said(self, indexes: list[int]) -> str:
        """Each word keeps the space before it. Punctuation that has lost its place goes."""
        text, words = "", self.tagging.words
        for index in indexes:
            start = words[index - 1].end if index else 0
            is_stranded = index + 1 not in indexes or index - 1 not in indexes
            if not (is_stranded and words[index].text in ",;:，"):
                text += self.said[start : words[index].end]
        return text.strip().rstrip("?？")
