"""Reads whether a sentence calls a routine. That runs its steps, so each word must be known."""

from collections.abc import Sequence
from functools import cache

from ceaa_agent.language.word_vectors import split_words
from ceaa_agent.language.words import stem
from ceaa_agent.learning.shipped import lines_of, load
from ceaa_agent.learning.sparse import Weights, log_odds, weights_of

A_NAME = "x"  # in training/fits/routines.yaml


def calls(text: str, name: str) -> bool:
    """Whether the text says no more than that the routine of this name should run."""
    said, wanted = stems_of(text), stems_of(name)
    start = next((n for n in range(len(said)) if said[n : n + len(wanted)] == wanted), None)
    if start is None or not wanted:
        return False
    said[start : start + len(wanted)] = [A_NAME]
    weights, known = _fitted()
    return set(said) <= known and log_odds(weights, runs_of(said)) > 0


@cache
def _fitted() -> tuple[Weights, set[str]]:
    fitted = load("routines")
    return weights_of(fitted, "calls"), set(lines_of(fitted["known"]))


def stems_of(text: str) -> list[str]:
    return [stem(word.text.casefold()) for word in split_words(text) if not word.is_punctuation]


def runs_of(stems: Sequence[str]) -> list[str]:
    padded = ["^", *stems, "$"]
    starts = ((size, start) for size in (1, 2, 3) for start in range(len(padded) - size + 1))
    return sorted({" ".join(padded[start : start + size]) for size, start in starts})
