"""Finds the names and numbers of a sentence that its sources do not hold."""

import itertools
import re

from ceaa_agent.language.quantities import find_numbers, with_digits
from ceaa_agent.language.word_vectors import Word, content_of, split_words
from ceaa_agent.language.words import UNSPACED, sentences, terms
from ceaa_agent.model.labels import Cue
from ceaa_agent.nlu.cues import Tagging
from ceaa_agent.nlu.parser import Parser


class SourceCheck:
    def __init__(self, parser: Parser) -> None:
        self._parser = parser

    def unsourced(self, sentence: str, sources: str) -> list[str]:
        held = set(terms(sources))
        names = [word.text for word in self._names(sentence) if not content_of(word) <= held]
        numbers = [f"{number:.15g}" for number in sorted(_numbers(sentence) - _numbers(sources))]
        return [*names, *numbers, *_new_characters(sentence, sources)]

    def picks_among(self, sentence: str, sources: str, question: str) -> bool:
        """Whether it tells only some of the names, or of the numbers, that the question lacks."""
        named = (word for one in sentences(sources) for word in self._names(one))
        names = {term for word in named for term in content_of(word)} - set(terms(question))
        numbers = _numbers(sources) - _numbers(question)
        return any(
            offered & told and offered - told
            for offered, told in ((names, set(terms(sentence))), (numbers, _numbers(sentence)))
        )

    def _names(self, sentence: str) -> list[Word]:
        words = split_words(sentence)
        first = next((n for n, word in enumerate(words) if not word.is_punctuation), 0)
        found = [word for word in words[first + 1 :] if not word.text.islower()]
        # The first word has a capital either way.
        if words and first in Tagging.of(self._parser.parse(sentence)).at(Cue.PROPER):
            found.insert(0, words[first])
        return [word for word in found if any(map(str.isupper, word.text))]


def _numbers(text: str) -> set[float]:
    """A lone "one" is as often a pronoun, so it needs no source."""
    spelled = with_digits(re.sub(r"(?i)(?<!ty[ -])\bone\b(?= of\b|\W*$)", "", text))
    # Apart from a letter before them, or "B12" would hold no number.
    return {
        abs(found.value) for found in find_numbers(re.sub(r"(?<=[A-Za-z])(?=\d)", " ", spelled))
    }


def _new_characters(sentence: str, sources: str) -> list[str]:
    """A script without capitals does not show its names, so any two new characters may be one."""
    runs = (
        "".join(letters)
        for run in re.findall(f"[{UNSPACED}]+", sentence)
        for is_held, letters in itertools.groupby(run, sources.__contains__)
        if not is_held
    )
    return [run for run in runs if len(run) > 1 or run in "〇零二两三四五六七八九十百千万亿"]
