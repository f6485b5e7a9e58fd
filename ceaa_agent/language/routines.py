"""Reads whether a sentence calls a routine. That runs its steps, so each word must be known."""

from collections.abc import Sequence
from functools import cache

from ceaa_agent.language.word_vectors import split_words
from ceaa_agent.language.words import stem
from ceaa_agent.learning.sparse import Weights, fit_sparse, log_odds
from ceaa_agent.model.files import read_yaml
from ceaa_agent.model.paths import config_dir

PENALTY = 0.1
A_NAME = "x"  # in the examples


def calls(text: str, name: str) -> bool:
    """Whether the text says no more than that the routine of this name should run."""
    said, wanted = _stems(text), _stems(name)
    start = next((n for n in range(len(said)) if said[n : n + len(wanted)] == wanted), None)
    if start is None or not wanted:
        return False
    said[start : start + len(wanted)] = [A_NAME]
    weights, known = _fitted()
    return set(said) <= known and log_odds(weights, _runs(said)) > 0


@cache
def _fitted() -> tuple[Weights, set[str]]:
    examples = read_yaml(config_dir() / "training/routines.yaml")
    yeses, noes = ([*map(_stems, examples[name])] for name in ("calling", "not_calling"))
    truth = [True] * len(yeses) + [False] * len(noes)
    weights = fit_sparse([*map(_runs, yeses + noes)], truth, penalty=PENALTY)
    return weights, {word for stems in yeses for word in stems}


def _stems(text: str) -> list[str]:
    return [stem(word.text.casefold()) for word in split_words(text) if not word.is_punctuation]


def _runs(stems: Sequence[str]) -> list[str]:
    padded = ["^", *stems, "$"]
    starts = ((size, start) for size in (1, 2, 3) for start in range(len(padded) - size + 1))
    return sorted({" ".join(padded[start : start + size]) for size, start in starts})
