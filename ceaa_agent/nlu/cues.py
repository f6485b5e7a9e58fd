"""A parse by its words' cues. A word can have any number of them."""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from ceaa_agent.language.word_vectors import Word, split_words
from ceaa_agent.language.words import terms
from ceaa_agent.learning.linear import Array
from ceaa_agent.model.labels import Cue
from ceaa_agent.nlu.parse import Clause, Parse
from ceaa_agent.nlu.tokens import mean_pooling

LIKELY, SURE = 0.5, 0.75
MAY_BE_A_FACT = 0.08  # from which a word is worth showing to the language model
_COLUMNS = {cue: column for column, cue in enumerate(Cue)}


@dataclass(frozen=True, eq=False)
class Tagging:
    text: str
    words: list[Word]  # unlike the parser's, these keep "I'm" and "B12" whole
    cues: Array  # a row of probabilities for each word; zeros past what the parser could read
    clauses: Sequence[Clause] = ()  # of a whole turn

    @classmethod
    def of(cls, parse: Parse) -> "Tagging":
        words, whole = split_words(parse.text), parse.whole
        parsed = np.array([word[1:] for word in whole.words])
        pooling = mean_pooling([word[1:] for word in words], parsed)
        return cls(parse.text, words, pooling @ whole.rows.cues, parse.clauses)

    def part(self, *runs: range) -> "Tagging":
        """These stretches, with a space between them, as they were read among the other words."""
        text, words = "", []
        for run in filter(None, runs):
            text += " " if text else ""
            shift, own = len(text) - self.words[run.start].start, self.words[run.start : run.stop]
            words += [Word(one.text, one.start + shift, one.end + shift) for one in own]
            text += self.said(run)
        return Tagging(text, words, self.cues[[index for run in runs for index in run]])

    def respelled(self, index: int, spelling: str) -> "Tagging":
        """With another word in the place of one."""
        word = self.words[index]
        text = self.text[: word.start] + spelling + self.text[word.end :]
        return Tagging(text, split_words(text), self.cues)

    def within(self, start: int, end: int) -> range:
        """The words that begin between these characters."""
        starts = [word.start for word in self.words]
        return range(bisect_left(starts, start), bisect_left(starts, end))

    def probabilities(self, *cues: Cue) -> Array:
        """For each word, that it has one of these cues."""
        return np.minimum(self.cues[:, [_COLUMNS[cue] for cue in cues]].sum(1), 1)

    def at(self, *cues: Cue, least: float = LIKELY) -> list[int]:
        return np.flatnonzero(self.probabilities(*cues) > least).tolist()

    def has(self, *cues: Cue, least: float = LIKELY) -> bool:
        return bool(self.at(*cues, least=least))

    def runs(self, *cues: Cue, least: float = LIKELY) -> list[range]:
        """The stretches of words that have one of these cues."""
        found: list[range] = []
        for index in self.at(*cues, least=least):
            if found and found[-1].stop == index:
                found[-1] = range(found[-1].start, index + 1)
            else:
                found.append(range(index, index + 1))
        return found

    def sure_runs(self, *cues: Cue) -> list[range]:
        """For what costs the user if it is wrong."""
        return [run for run in self.runs(*cues) if self.probabilities(*cues)[run].mean() > SURE]

    def between(self, edges: Collection[range]) -> range:
        """The words that are left once these runs are taken off both ends."""
        outer = {index for run in edges for index in run}
        inner = [n for n, w in enumerate(self.words) if n not in outer and not w.is_punctuation]
        if not inner:
            return range(0)
        start = max((index + 1 for index in outer if index < inner[0]), default=0)
        stop = min((index for index in outer if index > inner[-1]), default=len(self.words))
        while start and self.words[start].text in ",.:;!?-–—，。：！":
            start += 1
        return range(start, stop)

    def span(self, run: range) -> tuple[int, int]:
        return self.words[run.start].start, self.words[run.stop - 1].end

    def said(self, run: range) -> str:
        return self.text[slice(*self.span(run))] if run else ""

    def terms(self, indexes: Collection[int]) -> set[str]:
        """Of the stretches that these words form, since terms may be pairs of characters."""
        letters = [" "] * len(self.text)
        for word in (self.words[index] for index in indexes):
            letters[word.start : word.end] = word.text
        return set(terms("".join(letters).replace(" 's", " ").replace(" ’s", " ")))

    def terms_of(self, *cues: Cue) -> set[str]:
        return self.terms(self.at(*cues))

    def terms_without(self, *cues: Cue) -> set[str]:
        return self.terms(set(range(len(self.words))) - set(self.at(*cues)))


def may_hold_a_fact(parse: Parse) -> bool:
    """One that is said in passing."""
    return int((parse.whole.rows.cues[:, _COLUMNS[Cue.FACT]] > MAY_BE_A_FACT).sum()) > 1
