"""Reads the answer to "which one?". It picks only if every word of it is explained."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from ceaa_agent.language.words import is_question, is_unspaced, mentions, plain, stem, terms, words
from ceaa_agent.model.files import read_yaml
from ceaa_agent.model.paths import config_dir

PLACES = ("first", "second", "third", "fourth", "fifth")
LAST, ALL, REFUSAL, BY_WORDS = "last", "all", "refusal", "by_words"


@dataclass
class Pick:
    indices: list[int]
    meant_together: bool = False  # otherwise several are only as many possibilities


def _units(text: str) -> list[str]:
    """Words, and single characters of scripts without spaces."""
    found: list[str] = []
    for word in words(text):
        found += list(word) if is_unspaced(word) else [word.removesuffix("'s")]
    return found


@cache
def _lexicon() -> tuple[dict[str, str], dict[str, str], list[str]]:
    """The label of each example, the label of each word, and the idioms."""
    examples = read_yaml(config_dir() / "training" / "picks.yaml")
    idioms = examples.pop("idioms")
    labels: dict[str, set[str]] = defaultdict(set)
    for label, texts in examples.items():
        for unit in (unit for text in texts for unit in _units(text)):
            labels[unit].add(label)
    whole = {plain(text): label for label, texts in examples.items() for text in texts}
    meanings = {unit: min(its) if len(its) == 1 else BY_WORDS for unit, its in labels.items()}
    return whole, meanings, idioms


def pick(answer: str, texts: Sequence[str]) -> Pick | None:
    """None if it is no answer. The first of `texts` were named, as many as there are PLACES."""
    examples, meanings, idioms = _lexicon()
    said = {unit for unit in _units(answer) if meanings.get(unit) != BY_WORDS}
    labels = {meanings[unit] for unit in said if unit in meanings}
    if plain(answer) in examples:
        labels |= {examples[plain(answer)]} - {BY_WORDS}
    if REFUSAL in labels or is_question(answer) or any(mentions(answer, one) for one in idioms):
        return None
    if not said and not labels:  # "that one"
        return Pick(list(range(len(texts))))
    held = [set(map(stem, _units(text))) for text in texts]

    def holding(units: set[str]) -> set[int]:
        wanted = set(map(stem, units))
        return {index for index, own in enumerate(held) if wanted <= own}

    topic = set(terms(answer))
    # "2" may be a place in the list, or a word of a memory.
    by_words = {index for index in holding(said) if said and topic & set(terms(texts[index]))}
    by_place = _at_places(labels, len(texts)) & holding(said - meanings.keys())
    if not by_words and not by_place:
        return None
    return Pick(sorted(by_words | by_place), meant_together=by_words <= by_place)


def _at_places(labels: set[str], count: int) -> set[int]:
    indices = {PLACES.index(label) for label in labels if label in PLACES}
    if LAST in labels:
        indices.add(min(count, len(PLACES)) - 1)
    if ALL in labels:
        return set(range(count))
    return indices if all(index < count for index in indices) else set()
