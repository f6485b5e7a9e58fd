"""Reads a yes or a no. Think and dispatch share it, so that they cannot disagree.

A small classifier over n-grams says what an answer does. It is believed only if it is sure, and
if its examples explain every word: "yes, but to the lab" approves nothing.
"""

from collections.abc import Collection, Iterator
from enum import Enum
from functools import cache
from itertools import combinations, pairwise

import numpy as np

from ceaa_agent.language.words import is_unspaced, stem, words
from ceaa_agent.learning.linear import softmax
from ceaa_agent.learning.shipped import lines_of, load
from ceaa_agent.model.agent import Phrases
from ceaa_agent.model.files import read_yaml
from ceaa_agent.model.paths import config_dir

SURE = 0.8
LIKELY = 0.5
OPENING_WORDS = 3
MAX_CHARACTERS = 200
VERB = "verb"  # stands in the examples for the proposed action's own verb
Tokens = tuple[str, ...]


class Assent(str, Enum):
    YES = "yes"
    NO = "no"
    WITHDRAW = "withdraw"  # a no to the whole request: "never mind"
    QUERY = "query"  # "is that correct"
    COURTESY = "courtesy"  # "thank you", "um"
    UNCLEAR = "unclear"  # wavers, or is a yes with more to it
    OTHER = "other"
    NO_BUT = "no_but"  # a no with more to it, which may be a correction

    @property
    def declines(self) -> bool:
        return self in (Assent.NO, Assent.WITHDRAW)

    @property
    def is_plain(self) -> bool:
        return self is Assent.YES or self.declines


CLASSES = [assent for assent in Assent if assent is not Assent.NO_BUT]
# The examples whose words may stand in an answer of each class.
_EXPLAINED_BY = {
    Assent.YES: ("yes", "courtesy", "padding"),
    Assent.NO: ("no", "withdraw", "courtesy", "padding"),
    Assent.WITHDRAW: ("no", "withdraw", "courtesy", "padding"),
    Assent.QUERY: ("query", "yes", "courtesy", "padding"),
    Assent.COURTESY: ("courtesy",),
    Assent.UNCLEAR: ("unclear", "yes", "no", "courtesy", "padding"),
}


class AssentReader:
    def __init__(self, examples: dict[str, list[str]]) -> None:
        said = {name: [tokens_of(text) for text in texts] for name, texts in examples.items()}
        self._seen = {
            assent: {piece for name in names for text in examples[name] for piece in _pieces(text)}
            for assent, names in _EXPLAINED_BY.items()
        }
        refusals = {*said["no"], *said["withdraw"]}
        self._cores = {Assent.YES: set(said["yes"]), Assent.NO: refusals, Assent.WITHDRAW: refusals}
        fit = load("assent")  # training/fits/assent.py makes it from the same examples
        self._weights = fit["weights"].astype(np.float32)
        self._rows = {gram: row for row, gram in enumerate(lines_of(fit["weights_features"]))}

    def read(self, text: str, phrases: Phrases, verbs: Collection[str] = ()) -> Assent:
        """`verbs` are the stems that command the proposed action: "close it" agrees to closing."""
        if len(text) > MAX_CHARACTERS:
            return Assent.OTHER
        said = _with_own_phrases(tokens_of(text), phrases)
        assent = self._judge(said)
        if not assent.is_plain:
            for index, word in enumerate(said):
                if stem(word) in verbs:
                    as_order = self._judge((*said[:index], VERB, *said[index + 1 :]))
                    if as_order.is_plain:
                        assent = as_order
        if assent is Assent.YES and any(mark in text for mark in "?？¿"):
            return Assent.QUERY
        return assent

    def _judge(self, said: Tokens) -> Assent:
        if not said:  # only punctuation, which recognisers also write for silence
            return Assent.COURTESY
        best, is_believed = self._guess(said)
        if is_believed and not (best is Assent.WITHDRAW and self._opens_with_a_yes(said)):
            return best
        openings = [self._guess(said[:length]) for length in range(1, OPENING_WORDS + 1)]
        opens_with = [assent for assent, believed in openings if believed and assent.is_plain]
        if not opens_with:
            is_nearly_plain = best.is_plain and self._explains(best, said)
            return Assent.UNCLEAR if is_nearly_plain else Assent.OTHER
        if opens_with[-1] is Assent.YES or best is Assent.YES:
            return Assent.UNCLEAR
        return Assent.OTHER if best is Assent.OTHER else Assent.NO_BUT

    def _opens_with_a_yes(self, said: Tokens) -> bool:
        """Of several words, as in "go ahead and cancel". "OK, cancel it" is still a no."""
        return any(self._guess(said[:end]) == (Assent.YES, True) for end in range(2, len(said)))

    def _guess(self, said: Tokens) -> tuple[Assent, bool]:
        """The likeliest class, and whether to believe it."""
        rows = [self._rows[gram] for gram in grams_of(said) if gram in self._rows]
        odds = self._weights[rows].sum(0)
        probabilities = dict(zip(CLASSES, softmax(-np.logaddexp(0, -odds)), strict=True))
        best = max(probabilities, key=probabilities.__getitem__)
        if best.declines:  # a mistaken no does little harm
            is_sure = probabilities[Assent.NO] + probabilities[Assent.WITHDRAW] > LIKELY
        else:
            is_sure = probabilities[best] > (LIKELY if best is Assent.UNCLEAR else SURE)
        return best, is_sure and best in self._seen and self._explains(best, said)

    def _explains(self, assent: Assent, said: Tokens) -> bool:
        """Each word was seen alone or by a neighbour, and a yes or no holds a whole example."""
        runs = {said[start:end] for start, end in combinations(range(len(said) + 1), 2)}
        if assent.is_plain and runs.isdisjoint(self._cores[assent]):
            return False
        seen = self._seen[assent]
        return all(
            (word,) in seen or any(pair in seen for pair in pairwise(said[max(i - 1, 0) : i + 2]))
            for i, word in enumerate(said)
        )


@cache
def shipped_reader() -> AssentReader:
    return AssentReader(read_yaml(config_dir() / "training/assent.yaml"))


def tokens_of(text: str) -> Tokens:
    """Words, or characters in a script without spaces."""
    return tuple(part for word in words(text) for part in (word if is_unspaced(word) else [word]))


def _pieces(example: str) -> Iterator[Tokens]:
    """Of each clause: its one word, or its pairs of words."""
    for clause in map(tokens_of, example.split(",")):
        yield from [clause] if len(clause) == 1 else pairwise(clause)


def _with_own_phrases(said: Tokens, phrases: Phrases) -> Tokens:
    own = [(phrase, "yes") for phrase in phrases.accept]
    own += [(phrase, "no") for phrase in phrases.decline]
    text = f" {' '.join(said)} "
    for phrase, meaning in sorted(own, key=lambda pair: -len(pair[0])):
        if tokens := tokens_of(phrase):
            text = text.replace(f" {' '.join(tokens)} ", f" {meaning} ")
    return tuple(text.split())


def grams_of(said: Tokens) -> list[str]:
    marked = ("^", *said, "$")
    runs = [marked[i : i + size] for size in (1, 2, 3) for i in range(len(marked) + 1 - size)]
    spelling = [f"<{word}>"[i : i + 4] for word in said for i in range(len(word) - 1)]
    return sorted({" ".join(run) for run in runs} | {f"#{piece}" for piece in spelling})
