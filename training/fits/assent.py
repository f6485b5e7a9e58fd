"""Fits the classifier of ceaa_agent/language/assent.py."""

import random
from collections.abc import Iterator, Sequence

from ceaa_agent.language.assent import CLASSES, Tokens, grams_of, tokens_of
from ceaa_agent.learning.cache import Arrays
from ceaa_agent.model.files import read_yaml
from ceaa_agent.model.paths import config_dir
from training.fits.linear import fit_sparse

PENALTY = 0.05
# What two examples do when they are said together, and how many such pairs to learn from.
# A yes joined to anything else needs no examples: its words go unexplained.
_JOINED = [
    (("yes", "yes"), "yes", 1000),
    (("yes", "courtesy"), "yes", 800),
    (("courtesy", "yes"), "yes", 800),
    (("yes", "padding"), "yes", 800),
    (("padding", "yes"), "yes", 800),
    (("no", "no"), "no", 300),
    (("no", "courtesy"), "no", 400),
    (("courtesy", "no"), "no", 400),
    (("no", "padding"), "no", 400),
    (("padding", "no"), "no", 400),
    (("no", "withdraw"), "withdraw", 200),
    (("withdraw", "courtesy"), "withdraw", 150),
    (("courtesy", "withdraw"), "withdraw", 150),
    (("withdraw", "padding"), "withdraw", 150),
    (("padding", "withdraw"), "withdraw", 150),
    (("courtesy", "query"), "query", 100),
    (("courtesy", "courtesy"), "courtesy", 150),
]
_WHOLE_EXAMPLE_WEIGHT = 3


def _labelled(said: dict[str, list[Tokens]]) -> Iterator[tuple[Tokens, str]]:
    """Each example with its class, and then the joined ones."""
    for name, examples in said.items():
        for example in examples * _WHOLE_EXAMPLE_WEIGHT:
            if name != "padding":
                yield example, name
            elif example not in said["query"]:
                yield example, "other"
    rng = random.Random(0)

    def pick(examples: Sequence[Tokens], count: int) -> list[Tokens]:
        odds = [len(example) ** -1.5 for example in examples]  # people join the short ones most
        return rng.choices(examples, odds, k=count)

    for (first, second), name, count in _JOINED:
        for start, end in zip(pick(said[first], count), pick(said[second], count), strict=True):
            yield start + end, name


def fit() -> Arrays:
    """Each class against the rest: a row for each n-gram, and a column for each class."""
    written = read_yaml(config_dir() / "training/assent.yaml")
    said = {name: [tokens_of(text) for text in texts] for name, texts in written.items()}
    examples, names = zip(*_labelled(said), strict=True)
    truths = [[name == one.value for name in names] for one in CLASSES]
    return fit_sparse("weights", [*map(grams_of, examples)], truths, penalty=PENALTY)
