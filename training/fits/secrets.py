"""Fits the two taggers of ceaa_agent/language/secrets.py."""

from pathlib import Path

from ceaa_agent.language.secret_features import Passage
from ceaa_agent.language.secrets import candidates
from ceaa_agent.learning.cache import Arrays
from ceaa_agent.learning.shipped import packed_lines
from training.fits.linear import fit_sparse
from training.fits.secret_examples import NAME, PLAIN, VALUE, marked_examples, ordinary_examples

PENALTY = 0.3


def fit() -> Arrays:
    path = Path(__file__).with_suffix(".yaml")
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
        for index, near in candidates(passage, names):
            features = passage.value_features(index, names=near, last_value=last)
            rows[VALUE][tuple(features), roles[index] == VALUE] = None
            if roles[index] == VALUE:
                last = index
    fitted = {
        "vocabulary": packed_lines(sorted(vocabulary)),
        "marked": packed_lines(sorted(marked)),
    }
    for role, labelled in rows.items():
        seen, truth = zip(*labelled, strict=True)
        fitted |= fit_sparse(role, seen, [truth], penalty=PENALTY)
    return fitted
