"""Logistic regression over named features."""

from collections.abc import Sequence

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from ceaa_agent.learning.cache import Arrays
from ceaa_agent.learning.shipped import packed_lines


def fit_sparse(
    name: str, rows: Sequence[Sequence[str]], truths: Sequence[Sequence[bool]], *, penalty: float
) -> Arrays:
    """A column of weights for each of `truths`. Their sum over a row's features is its log-odds."""
    counter = CountVectorizer(analyzer=list)
    counts = counter.fit_transform(rows)
    model = LogisticRegression(
        C=1 / penalty, fit_intercept=False, solver="liblinear", random_state=0
    )
    weights = np.column_stack([model.fit(counts, truth).coef_[0] for truth in truths])
    features = packed_lines(counter.get_feature_names_out().tolist())
    return {f"{name}_features": features, name: weights.squeeze().astype(np.float16)}
