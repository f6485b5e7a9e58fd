"""Passages of documents in RAM, and how well each fits a question."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

import numpy as np

from ceaa_agent.language.word_vectors import content_of, split_words
from ceaa_agent.language.words import (
    THIRD_PERSON,
    is_unspaced,
    opening_pronoun,
    sentences,
    term_key,
    terms,
    words,
)
from ceaa_agent.memory.storage.store import Entry
from ceaa_agent.memory.writing.documents import (
    follows,
    is_row,
    speaker_of,
    speakers_of,
    without_label,
)
from ceaa_agent.model.documents import nearest_heading
from ceaa_agent.model.language_model import Encoder, Vectors

NEARBY = 2  # sentences on each side
MAX_LEAD_DISTANCE = 4
FRAGMENT_WORDS = 4
SHORT_WORDS = 14  # a longer sentence mostly holds what a pronoun within it means
# A small index is counted as if it had this many, or any word in it would seem common.
LEAST_PASSAGES = 100
# Of the question's terms: in the sentence, with what leads to it, and nearby. Then its meaning.
WEIGHTS = (0.15, 0.25, 0.1, 0.5)
STRANGER_COST = 0.15  # for a question with a name that no passage holds
UNSEEN_PAIR_WEIGHT = 0.4  # in a script without spaces, many pairs straddle two words


@dataclass
class Passage:
    """One of an index, with how well it fits a search."""

    index: "PassageIndex"
    place: int
    score: float  # up to 1
    coverage: float  # the share of the question's terms that it holds, with its lead and heading
    scores: np.ndarray = field(compare=False, repr=False)  # of all the index's passages

    @property
    def entry(self) -> Entry:
        return self.index.entries[self.place]

    @property
    def entries(self) -> list[Entry]:
        """After the sentence that its pronouns point to."""
        lead = self.index.leads[self.place]
        return [self.index.entries[lead], self.entry] if lead >= 0 else [self.entry]

    @property
    def is_sealed(self) -> bool:
        return any(entry.sealed for entry in self.entries)

    @property
    def is_of_a_transcript(self) -> bool:
        return speaker_of(self.entry.text) in self.index.speakers

    @property
    def with_neighbours(self) -> list["Passage"]:
        """In order. A table's row stands alone, and one that fits the search worse scores less."""
        index, place = self.index, self.place
        after = place + 1 if index.before[place + 1 : place + 2] == [place] else -1
        around = {index.leads[place], index.before[place], after} - {-1}
        prose = [one for one in around if not is_row(index.entries[one].text)]
        chosen = [place] if is_row(self.entry.text) else sorted([place, *prose])
        if self.is_of_a_transcript:  # a reply need not repeat the topic
            return [replace(self, place=one) for one in chosen]
        lower = {one: max(0.0, float(self.scores[place] - self.scores[one])) for one in chosen}
        return [replace(self, place=one, score=self.score - lower[one]) for one in chosen]

    @property
    def needed_heading(self) -> str:
        """Its nearest heading, if the sentences do not say what they are about without it."""
        heading = nearest_heading(self.entry.context)
        text = " ".join(entry.text for entry in self.entries)
        said = words(text)
        is_fragment = not is_unspaced(text) and len(said) <= FRAGMENT_WORDS
        is_vague = len(said) <= SHORT_WORDS and not THIRD_PERSON.isdisjoint(said)
        needs_one = is_fragment or is_vague or _pronoun(self.entries[0])
        return heading if needs_one and set(terms(heading)).isdisjoint(terms(text)) else ""

    def is_of_another_number(self, question: str) -> bool:
        """As "fault 12" is for a question about fault 7, and "rooms 5 to 9" is not for room 7."""
        if self.is_of_a_transcript:  # its heading's date is not that of what is told
            return False
        said = words(" ".join([self.entry.context, *(entry.text for entry in self.entries)]))
        held = _numbered_names(" ".join(said))
        for kind, number in map(str.split, _numbered_names(question)):
            others = [one.split()[1] for one in held if one.split()[0] == kind]
            ranges = zip(said, said[1:], [*said[2:], ""], strict=False)
            is_within = any(
                float(low) < float(number) < float(high)
                for low, *highs in ranges
                for high in highs
                if low in others and high.isdecimal()
            )
            if others and number not in said and not is_within:
                return True
        return False


def _terms(text: str) -> list[str]:
    """Single characters too, since two wordings of one thing often share no pair."""
    return list(dict.fromkeys([*map(term_key, terms(text)), *filter(is_unspaced, text)]))


def _numbered_names(text: str) -> list[str]:
    """Such as "pump 2", whose number is too common by itself to tell which pump is meant."""
    pairs = pairwise(words(text))
    return [f"{key[-1]} {n}" for word, n in pairs if n.isdecimal() and (key := _terms(word))]


def _pronoun(entry: Entry) -> str:
    return opening_pronoun(without_label(entry.text))


class PassageIndex:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = sorted(entries, key=lambda entry: (entry.user, entry.name, entry.id))
        self._vectors = np.array([entry.meaning() for entry in self.entries])
        self.before = [
            place - 1 if place and follows(self.entries[place - 1], entry) else -1
            for place, entry in enumerate(self.entries)
        ]
        self._runs = np.cumsum([before < 0 for before in self.before])
        self.leads = [self._lead(place) for place in range(len(self.entries))]
        self.speakers = speakers_of(entry.text for entry in self.entries)
        self._in_text: dict[str, list[int]] = defaultdict(list)
        self._in_heading: dict[str, list[int]] = defaultdict(list)
        for place, entry in enumerate(self.entries):
            for term in _terms(entry.text) + _numbered_names(entry.text):
                self._in_text[term].append(place)
            for term in _terms(entry.context) + _numbered_names(entry.context):
                self._in_heading[term].append(place)

    def _lead(self, place: int) -> int:
        """The nearest sentence before it that does not open with the same pronoun, or -1."""
        pronoun, lead = _pronoun(self.entries[place]), self.before[place]
        if pronoun == "this":  # it points at what was said last
            return lead
        while pronoun and lead >= 0 and place - lead <= MAX_LEAD_DISTANCE:
            if _pronoun(self.entries[lead]) != pronoun:
                return lead
            lead = self.before[lead]
        return -1

    def count(self, term: str) -> int:
        return len({*self._in_text.get(term, ()), *self._in_heading.get(term, ())})

    def best(self, weights: dict[str, float], vector: Vectors | None, limit: int) -> list[Passage]:
        """`weights` of the question's terms add up to 1. Without a vector, words alone decide."""
        if not self.entries:
            return []
        size = len(self.entries)
        own, led, nearby = np.zeros((3, size))
        for term, weight in weights.items():
            in_text, in_heading = np.zeros((2, size + 1), bool)  # the last stands for none
            in_text[self._in_text.get(term, [])] = True
            in_heading[self._in_heading.get(term, [])] = True
            # A sentence gains nothing by repeating its heading.
            is_own = (in_text | in_heading)[:size]
            in_reach = is_own | in_text[self.before] | in_text[self.leads]
            own += weight * is_own
            led += weight * in_reach
            nearby += weight * (in_reach | self._spread(in_text[:size]))
        meaning = led if vector is None else self._vectors @ vector
        scores = np.dot(WEIGHTS, [own, led, nearby, meaning])
        return [
            Passage(self, int(place), float(scores[place]), led[place], scores)
            for place in np.argsort(-scores, kind="stable")[:limit]
        ]

    def _spread(self, held: np.ndarray) -> np.ndarray:
        spread = held.copy()
        for step in range(1, NEARBY + 1):
            together = self._runs[step:] == self._runs[:-step]
            spread[step:] |= held[:-step] & together
            spread[:-step] |= held[step:] & together
        return spread


def search_indexes(
    indexes: Sequence[PassageIndex], question: str, encoder: Encoder, limit: int
) -> list[Passage]:
    """The best first. A term counts by how rare it is in all the indexes together."""
    size = sum(len(index.entries) for index in indexes)
    if not size:
        return []
    weights = {}
    labels = [
        one for one in _numbered_names(question) if any(index.count(one) for index in indexes)
    ]
    for term in _terms(question) + labels:
        count = sum(index.count(term) for index in indexes)
        weights[term] = math.log((max(size, LEAST_PASSAGES) + 1) / (count + 0.5))
        if not count and is_unspaced(term):
            weights[term] *= UNSEEN_PAIR_WEIGHT
    total = sum(weights.values())
    shares = {term: weight / total for term, weight in weights.items()}
    vector = encoder.encode([question])[0] if encoder.reads_script(question) else None
    found = [one for index in indexes for one in index.best(shares, vector, limit)]
    if any(not any(index.count(term) for index in indexes) for term in _names(question)):
        for one in found:
            one.score -= STRANGER_COST
    # What its owner shares with a role of their own stands in two of their indexes.
    distinct = {one.entry.id: one for one in found}.values()
    return sorted(distinct, key=lambda one: -one.score)[:limit]


def _names(question: str) -> set[str]:
    """The terms of the words with a capital, but for the first of a sentence."""
    if question.isupper() or question.istitle():
        return set()
    later = (word for sentence in sentences(question) for word in split_words(sentence)[1:])
    return {term_key(term) for word in later if word.text[0].isupper() for term in content_of(word)}
