"""What the tagger of secrets sees of a word: its spelling, its shape and its neighbours."""

import itertools
import re
from collections.abc import Container, Sequence
from typing import NamedTuple

from ceaa_agent.language.words import UNSPACED, is_unspaced
from ceaa_agent.model.masking import MASK

REACH = 16  # the most words between a secret and the word that names it
_LETTER = rf"(?:[^\W{UNSPACED}]|[@#$%&*+^~])"
_TOKEN = re.compile(
    rf"{re.escape(MASK)}|['’]s\b|{_LETTER}+(?:(?:[-./!?\\|]+|['’](?!s\b)){_LETTER}+)*|\S"
)
_SENTENCE_ENDS = frozenset(".!?。！？")


class Token(NamedTuple):
    start: int
    end: int
    spelling: str
    shape: str


def tokenise(text: str) -> list[Token]:
    """Words, marks, and single characters of scripts without spaces."""
    return [
        Token(*match.span(), match[0].lower().replace("’", "'"), _shape(match[0]))
        for match in _TOKEN.finditer(text)
    ]


def _shape(word: str) -> str:
    """Its first letter is the family: a for letters, 0 with digits, c unspaced, p for marks."""
    if word.isalpha():
        if is_unspaced(word):
            return "c"
        if word.islower():
            return "a"
        return "aCapital" if word.istitle() else "aUpper" if word.isupper() else "aMixed"
    if word.isdigit():
        return f"0x{min(len(word), 5)}"
    if any(map(str.isdigit, word)):
        if not any(map(str.isalpha, word)):
            return "0Joined"
        return "0Short" if len(word) <= 3 else "0Mixed"
    return "aJoined" if len(word) > 1 and word != MASK else "p"


def _within_sentence(word: str) -> bool:
    return word not in _SENTENCE_ENDS


class Passage:
    """A word outside the vocabulary is known by its shape alone, as a secret's value would be."""

    def __init__(self, tokens: Sequence[Token], vocabulary: Container[str]) -> None:
        self.tokens = tokens
        self._words = [t.spelling if t.spelling in vocabulary else f"<{t.shape}>" for t in tokens]

    def _word(self, index: int) -> str:
        return self._words[index] if 0 <= index < len(self._words) else "|"

    def _shape(self, index: int) -> str:
        return self.tokens[index].shape if 0 <= index < len(self.tokens) else "|"

    def name_features(self, index: int) -> list[str]:
        word = self.tokens[index].spelling
        far, before, _, after, beyond = (self._word(index + step) for step in range(-2, 3))
        return [
            "bias",
            f"is {word}",
            f"before {before}",
            f"after {after}",
            f"before {before} {word}",
            f"after {word} {after}",
            f"two before {far} {word}",
            f"both before {far} {before} {word}",
            f"both after {word} {after} {beyond}",
        ]

    def value_features(
        self, index: int, *, names: tuple[int | None, int | None], last_value: int
    ) -> list[str]:
        """`names` are the nearest on either side, and `last_value` is the last word tagged."""
        token = self.tokens[index]
        far, before, word, after, beyond = (self._word(index + step) for step in range(-2, 3))
        shape, family = token.shape, token.shape[0]
        features = [
            "bias",
            f"word {word}",
            f"shape {shape}",
            f"ending {family} {token.spelling[-2:] if word[0] != '<' or family == '0' else ''}",
            f"before {before} {family}",
            f"after {family} {after}",
            f"pair before {before} {word}",
            f"pair after {word} {after}",
            f"both before {far} {before} {family}",
            f"both after {family} {after} {beyond}",
            f"shapes {self._shape(index - 1)} {shape}",
            f"shapes on {word} {self._shape(index + 1)} {self._shape(index + 2)}",
        ]
        if word[0] == "<" and family == "a":
            features.append(f"suffix {token.spelling[-3:]}")
        earlier, later = names
        if last_value == index - 1:
            features.append(f"after value {self._shape(index - 1)} {word}")
            features.append(f"next name {min(later - index, 7) if later else ''} {family}")
            features.append(f"named {self._word(earlier) if earlier is not None else ''} {family}")
            return [f"goes on {feature}" for feature in features]
        if earlier is not None:
            # In "the password to the shed is", what lies ahead shows that the value is yet to come.
            ahead = itertools.takewhile(_within_sentence, self._words[index + 1 : index + 6])
            features += [f"ahead {one}" for one in dict.fromkeys(ahead)]
            side = "again" if last_value > earlier else "follows"
            features += [f"{side} {feature}" for feature in self._link(index, earlier)]
        if later is not None:
            features += [f"precedes {feature}" for feature in self._link(index, later)]
        return features

    def _link(self, index: int, name: int) -> list[str]:
        """How the word stands to a name."""
        shape, word, named = self._shape(index), self._word(index), self.tokens[name].spelling
        family = shape[0]
        between = self._words[min(index, name) + 1 : max(index, name)]
        first, last = (between[0], between[-1]) if between else ("", "")
        apart = any(one in _SENTENCE_ENDS for one in between)
        return [
            f"shape {shape}",
            f"name {named} {shape}",
            f"name {named} {family}",
            f"run {shape} {self._shape(index + 1)} {self._shape(index + 2)[0]}",
            f"name {named} {word}",
            f"name {named} {family} {last}",
            f"gap {min(len(between), 6)} {family}",
            f"first {first} {family}",
            f"between {self._word(index - 1)} and {first} {shape}",
            f"last {last} {family}",
            f"ends {first} {last} {family}",
            f"opening {' '.join(between[:2])} {family}",
            f"apart {apart} {family}",
            f"apart {apart} {last} {family}",
            f"before name {self._word(name - 1)} {family}",
            f"two before name {self._word(name - 2)} {family}",
            *(f"between {one} {family}" for one in dict.fromkeys(between)),
        ]
