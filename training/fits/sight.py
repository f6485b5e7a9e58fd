"""Fits the head of ceaa_agent/nlu/sight.py."""

import random
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression, Ridge

from ceaa_agent.language.objects import class_names
from ceaa_agent.learning.cache import Arrays, digest
from ceaa_agent.model.files import read_yaml
from ceaa_agent.model.marks import Marked, read_marks, write_marks
from ceaa_agent.nlu.parser import Parser
from ceaa_agent.nlu.sight import ACTS, MARKS, UNMARKED, SightAct, clause_features, word_features
from training import corpus

FROM_THE_CORPUS = 2500
ACT_PENALTY, TAG_PENALTY = 0.03, 30.0


def examples() -> list[tuple[SightAct, Marked]]:
    """The parser's corpus shows the breadth of all that is not about sight."""
    own = read_yaml(Path(__file__).with_suffix(".yaml"))
    others = {
        turn.text
        for domain in corpus.read_all()
        for turn in domain.turns
        if not any({"seen", "where"}.intersection(one.features) for one in turn.clauses)
    }
    own["other"] += sorted(others, key=digest)[:FROM_THE_CORPUS]
    for names in class_names().values():  # of these, even the barest question is for the camera
        several = names["en"][1].removeprefix("{count} ")
        article, _, one = names["en"][0].partition(" ")
        own["presence"] += [
            f"is there {article} [{one}](thing)",
            f"Are there any [{several}](thing)?",
        ]
        own["count"].append(f"How many [{several}](thing) are there?")
    found = [(act, read_marks(text, MARKS)) for act in ACTS for text in own[act.value]]
    return found + _with_other_things(found)


def _with_other_things(found: list[tuple[SightAct, Marked]]) -> list[tuple[SightAct, Marked]]:
    """So that it learns where a thing stands in a sentence, and not which things there are."""
    english = [(act, one) for act, one in found if one.text.isascii() and act is not SightAct.COUNT]
    things = [
        (act, one, mark) for act, one in english for mark in one.marks if mark.name == "thing"
    ]
    names = sorted({*class_names(), *(one.text[m.start : m.end] for _, one, m in things)})
    longer = [name for name in names if " " in name]
    varied = []
    for act, one, mark in things:
        written, old = write_marks(one.text, one.marks), one.text[mark.start : mark.end]
        new = random.Random(one.text).choice(longer)
        varied.append((act, read_marks(written.replace(f"[{old}]", f"[{new}]"), MARKS)))
    return varied


def fit(parser: Parser) -> Arrays:
    acts, marked = zip(*examples(), strict=True)
    clauses = [parse.whole for parse in parser.parse_examples([one.text for one in marked])]
    rows = sparse.vstack([sparse.csr_matrix(clause_features(clause)) for clause in clauses])
    by_act = LogisticRegression(
        C=1 / ACT_PENALTY,
        fit_intercept=False,
        max_iter=1000,
        class_weight={ACTS.index(SightAct.OTHER): 0.2},
    )
    by_act.fit(rows, [*map(ACTS.index, acts)])

    tagged = [
        (one, c) for act, one, c in zip(acts, marked, clauses, strict=True) if act not in UNMARKED
    ]
    tags = [
        next((1 + MARKS.index(m.name) for m in one.marks if m.start <= word.start < m.end), 0)
        for one, clause in tagged
        for word in clause.words
    ]
    words = np.vstack([word_features(clause) for _, clause in tagged])
    by_word = Ridge(TAG_PENALTY, fit_intercept=False).fit(words, np.eye(len(MARKS) + 1)[tags])
    return {"acts": by_act.coef_.T.astype(np.float16), "tags": by_word.coef_.T.astype(np.float16)}
