"""Finds passwords, codes and account numbers, in time linear in the text and with no model.

One linear tagger finds the words that name a secret. A second reads from left to right the words
near those, and any others that look like a code, and tags the values. Both learn from
config/training/secrets.yaml.
"""

import bisect
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from ceaa_agent.language.secret_examples import (
    NAME,
    PLAIN,
    VALUE,
    marked_examples,
    ordinary_examples,
    ordinary_files,
)
from ceaa_agent.language.secret_features import REACH, Passage, tokenise
from ceaa_agent.learning.cache import Arrays, cached_fit, digest
from ceaa_agent.learning.sparse import Weights, fit_sparse, log_odds
from ceaa_agent.model.masking import MASK
from ceaa_agent.model.paths import config_dir

PENALTY = 0.3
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
        for index, near in _candidates(passage, self.names(passage)):
            features = passage.value_features(index, names=near, last_value=last)
            enough = ENOUGH_FOR_A_CODE if passage.may_be_a_code(index) else ENOUGH
            if log_odds(self.for_values, features) > enough:
                token = passage.tokens[index]
                spans.append((spans.pop()[0] if last == index - 1 else token.start, token.end))
                last = index
        return spans


def _candidates(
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
    path = config_dir() / "training" / "secrets.yaml"
    learned_from = [file.read_bytes() for file in (path, *ordinary_files(path))]
    fitted = cached_fit(digest("secrets", learned_from), lambda: _fit(path))

    def weights(role: str) -> Weights:
        return dict(zip(_lines(fitted[f"{role}_features"]), fitted[role].tolist(), strict=True))

    vocabulary, marked_names = set(_lines(fitted["vocabulary"])), set(_lines(fitted["marked"]))
    return SecretTagger(vocabulary, marked_names, weights(NAME), weights(VALUE))


def _lines(packed: np.ndarray) -> list[str]:
    return packed.tobytes().decode().split("\n")


def _packed(lines: list[str]) -> np.ndarray:
    return np.frombuffer("\n".join(lines).encode(), np.uint8)


def _fit(path: Path) -> Arrays:
    examples = list(marked_examples(path))
    every = [pair for example in examples for pair in zip(*example, strict=True)]
    marked = {token.spelling for token, role in every if role == NAME}
    vocabulary = marked | {t.spelling for t, role in every if role == PLAIN and t.shape[0] != "0"}
    # Filling in an example repeats most of its rows, and each counts once.
    rows: dict[str, dict[tuple[tuple[str, ...], bool], None]] = {NAME: {}, VALUE: {}}
    for tokens, roles in [*examples, *ordinary_examples(path)]:
        passage = Passage(tokens, vocabulary)
        for index, role in enumerate(roles):
            if role in (PLAIN, NAME) and tokens[index].spelling in marked:
                rows[NAME][tuple(passage.name_features(index)), role == NAME] = None
        last = -2
        names = [index for index, role in enumerate(roles) if role == NAME]
        for index, near in _candidates(passage, names):
            features = passage.value_features(index, names=near, last_value=last)
            rows[VALUE][tuple(features), roles[index] == VALUE] = None
            if roles[index] == VALUE:
                last = index
    fitted = {"vocabulary": _packed(sorted(vocabulary)), "marked": _packed(sorted(marked))}
    for role, labelled in rows.items():
        seen, truth = zip(*labelled, strict=True)
        weights = fit_sparse(seen, truth, penalty=PENALTY)
        fitted[f"{role}_features"] = _packed(list(weights))
        fitted[role] = np.array(list(weights.values()), np.float32)
    return fitted
