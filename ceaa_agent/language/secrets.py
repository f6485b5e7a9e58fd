"""Finds passwords, codes and account numbers, in time linear in the text and with no model.

One linear tagger finds the words that name a secret. A second reads from left to right the words
near those, and any others that look like a code, and tags the values. training/fits/secrets.py
fits both.
"""

import bisect
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from ceaa_agent.language.secret_features import REACH, Passage, tokenise
from ceaa_agent.learning.shipped import lines_of, load
from ceaa_agent.learning.sparse import Weights, log_odds, weights_of
from ceaa_agent.model.masking import MASK

# Log-odds. To miss a secret costs more than to mask a plain word, and far more than a number.
ENOUGH, ENOUGH_FOR_A_CODE = -1.25, -3.0
SHORTEST = 3  # characters; masking less would blank ordinary numbers wherever they stand


def find_secrets(text: str, *, after: str = "") -> list[str]:
    """The values. `after` is an earlier sentence, which may name what "it's 4471" gives."""
    whole = f"{after} {text}"
    found: list[str] = []
    for start, end in secret_tagger().values(whole):
        if start > len(after):
            value = whole[start:end]
            # A part with digits gives the secret away by itself.
            found += [value, *(part for part in value.split() if _is_mixed(part))]
    return [value for value in dict.fromkeys(found) if len(value) >= SHORTEST and MASK not in value]


def names_secret(text: str) -> bool:
    tagger = secret_tagger()
    return bool(tagger.names(Passage(tokenise(text), tagger.vocabulary)))


def _is_mixed(word: str) -> bool:
    return any(map(str.isdigit, word)) and any(map(str.isalpha, word))


@dataclass
class SecretTagger:
    vocabulary: set[str]
    marked_names: set[str]
    for_names: Weights
    for_values: Weights

    def names(self, passage: Passage) -> list[int]:
        """Context can rule a name out, but makes none of a word that no example marks as one."""
        return [
            index
            for index, token in enumerate(passage.tokens)
            if token.spelling in self.marked_names
            and log_odds(self.for_names, passage.name_features(index)) > 0
        ]

    def values(self, text: str) -> list[tuple[int, int]]:
        passage = Passage(tokenise(text), self.vocabulary)
        spans: list[tuple[int, int]] = []
        last = -2
        for index, near in candidates(passage, self.names(passage)):
            features = passage.value_features(index, names=near, last_value=last)
            enough = ENOUGH_FOR_A_CODE if passage.may_be_a_code(index) else ENOUGH
            if log_odds(self.for_values, features) > enough:
                token = passage.tokens[index]
                spans.append((spans.pop()[0] if last == index - 1 else token.start, token.end))
                last = index
        return spans


def candidates(
    passage: Passage, names: list[int]
) -> Iterator[tuple[int, tuple[int | None, int | None]]]:
    """Each word that may be a value, with the nearest name within reach on either side."""
    for index in range(len(passage.tokens)):
        place = bisect.bisect_left(names, index)
        earlier = [one for one in names[max(0, place - 1) : place] if index - one <= REACH]
        later = [one for one in names[place : place + 1] if one - index <= REACH]
        if later != [index] and (earlier or later or passage.may_be_a_code(index)):
            yield index, (next(iter(earlier), None), next(iter(later), None))


@cache
def secret_tagger() -> SecretTagger:
    fitted = load("secrets")
    vocabulary, marked_names = set(lines_of(fitted["vocabulary"])), set(lines_of(fitted["marked"]))
    return SecretTagger(
        vocabulary, marked_names, weights_of(fitted, "names"), weights_of(fitted, "values")
    )
