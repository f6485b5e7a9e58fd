"""What the tagger of secrets sees of a word: its spelling, its shape and its neighbours."""

import itertools
import re
from collections.abc import Container, Sequence
from typing import NamedTuple

from ceaa_agent.language.words import UNSPACED, is_function_word, is_unspaced, stem, word_set
from ceaa_agent.model.masking import MASK

REACH = 16  # the most words between a secret and the word that names it
_LETTER = rf"(?:[^\W{UNSPACED}]|[@#$%&*+^~])"
_TOKEN = re.compile(
    rf"{re.escape(MASK)}|['’]s\b|{_LETTER}+(?:(?:[-./!?\\|]+|['’](?!s\b)){_LETTER}+)*|\S"
)
_SPOKEN_DIGITS = word_set(
    "zero oh one two three four five six seven eight nine double triple "
    "cero uno dos tres cuatro cinco seis siete ocho nueve 零 〇 幺 一 二 三 四 五 六 七 八 九"
)
SHORTEST_CODE, LONGEST_CODE = 3, 13  # digits; all that are longer count alike
AROUND = 10  # words on either side that bear on a code without a name
_SYMBOLS = frozenset("@#$%&*+^~!")
_IDENTIFIER = re.compile(r"[a-z_/]+_\d+")  # as waypoints, frames and topics are named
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
        if _IDENTIFIER.fullmatch(word):
            return "0Identifier"
        return "0Short" if len(word) <= 3 else "0Mixed"
    return "aJoined" if len(word) > 1 and word != MASK else "p"


def _within_sentence(word: str) -> bool:
    return word not in _SENTENCE_ENDS


class Passage:
    """A word outside the vocabulary is known by its shape alone, as a secret's value would be."""

    def __init__(self, tokens: Sequence[Token], vocabulary: Container[str]) -> None:
        self.tokens = tokens
        self._words = [t.spelling if t.spelling in vocabulary else f"<{t.shape}>" for t in tokens]
        # For each word of a number, which may be said in groups or digit by digit, its words.
        self._runs: dict[int, range] = {}
        start = 0
        for is_number, group in itertools.groupby(range(len(tokens)), self._is_in_number):
            run = range(start, start := start + len(list(group)))
            self._runs |= dict.fromkeys(run if is_number else (), run)

    def _digits(self, index: int) -> int:
        word = self.tokens[index].spelling if 0 <= index < len(self.tokens) else ""
        return 1 if word in _SPOKEN_DIGITS else sum(map(str.isdigit, word))

    def _is_in_number(self, index: int) -> bool:
        is_joint = (
            self._word(index) == "," and self._digits(index - 1) == self._digits(index + 1) == 1
        )
        return is_joint or self._digits(index) > 0

    def _length(self, index: int) -> int:
        """The digits of the number that the word is part of."""
        return min(
            sum(map(self._digits, self._runs.get(index, ())[: 2 * LONGEST_CODE])), LONGEST_CODE
        )

    def may_be_a_code(self, index: int) -> bool:
        token = self.tokens[index]
        has_symbol = token.shape == "aJoined" and not _SYMBOLS.isdisjoint(token.spelling)
        return self._length(index) >= SHORTEST_CODE or token.shape == "0Mixed" or has_symbol

    def _word(self, index: int) -> str:
        return self._words[index] if 0 <= index < len(self._words) else "|"

    def _spelling(self, index: int) -> str:
        """Also outside the vocabulary, for a word that is no value itself."""
        return self.tokens[index].spelling if self._shape(index)[0] in "ac" else self._word(index)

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
        if self.may_be_a_code(index):
            features += self._setting(index, is_named=names != (None, None))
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

    def _setting(self, index: int, *, is_named: bool) -> list[str]:
        """Of a whole code: its length, and what the sentence is about."""
        run, length = self._runs.get(index, range(index, index + 1)), self._length(index)
        if index > run.start:
            return [f"within {length}"]
        around = (run.start - 2, run.start - 1, run.stop, run.stop + 1)
        far, before, after, beyond = map(self._spelling, around)
        window = [*range(run.start - AROUND, run.start), *range(run.stop, run.stop + AROUND)]
        words = [word for word in map(self._spelling, window) if word[0] not in "<|"]
        pairs = [a + b for a, b in itertools.pairwise(words) if is_unspaced(a) and is_unspaced(b)]
        topic = {stem(word) for word in words if not is_function_word(word) and len(word) > 1}
        features = [
            f"length {length}",
            f"form {self._shape(index)} {length} {min(len(run), 5)}",
            f"opens {self.tokens[index].spelling[:2] if length == 4 else ''}",
            f"led by {before}",
            f"led by {far} {before}",
            f"second before {far}",
            f"followed by {after}",
            f"followed by {after} {beyond}",
            *(f"about {one}" for one in sorted({*topic, *pairs})),
        ]
        return features if is_named else ["unnamed", *features, *(f"unnamed {f}" for f in features)]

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
