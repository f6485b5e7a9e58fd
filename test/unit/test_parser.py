"""The shipped parser, on domains of its corpus that it was neither trained nor calibrated on."""

import sys
from pathlib import Path

import numpy as np
import pytest
from in_process import shipped_parser

from ceaa_agent.learning import cache
from ceaa_agent.model.labels import Act
from ceaa_agent.nlu.bio import best_tags, spans_of

ROOT = Path(__file__).parents[2]
UNSEEN = ("en_print_shop", "en_planetarium", "en_harbour")


@pytest.fixture(scope="module")
def guesses():
    """For each turn of one clause, the likeliest act's probability, and whether it is right."""
    sys.path.append(str(ROOT))
    from training import corpus

    turns = [turn for name in UNSEEN for turn in corpus.read(corpus.FOLDER / f"{name}.txt").turns]
    single = [turn for turn in turns if len(turn.clauses) == 1]
    found = [shipped_parser().parse(t.text, t.last_turn, t.last_reply).main for t in single]
    is_right = [one.act == turn.clauses[0].act for one, turn in zip(found, single, strict=True)]
    return np.array([clause.acts.max() for clause in found]), np.array(is_right)


def test_an_acts_probability_is_how_often_it_is_right(guesses):
    probability, is_right = guesses
    bins = np.digitize(probability, [0.6, 0.8, 0.95])
    gaps = [abs((probability - is_right)[bins == one].sum()) for one in range(4)]
    assert len(is_right) > 250 and is_right.mean() > 0.8
    assert sum(gaps) / len(is_right) < 0.05  # the expected calibration error
    assert is_right[bins == 0].mean() < 0.7 < 0.93 < is_right[bins == 3].mean()


def test_the_same_words_are_read_by_the_exchange_before_them():
    def act(*exchange):
        return shipped_parser().parse("the boiler room", *exchange).main.act

    assert act("take the ladder away", "What is the destination?") is Act.ANSWER
    assert act() is not Act.ANSWER


@pytest.mark.parametrize("text", ["?!", "🚚", "\u200b", "a" * 4000, "go " * 1300, "把" * 2000])
def test_any_text_gives_clauses_that_reach_its_end(text):
    parse = shipped_parser().parse(text)
    assert parse.clauses[-1].end == len(text.rstrip()) and parse.main.acts.sum() == pytest.approx(1)


def test_a_span_cannot_begin_inside():
    outside, inside_first, inside_second = [0.0, -9, -9, -9, -9], [-9, -1, 0, -9, -9], [-9] * 5
    inside_second[2], inside_second[4] = -1, 0
    tags = best_tags(np.array([outside, inside_first, inside_second]))
    assert (tags, spans_of(tags)) == ([0, 1, 2], [(1, 3, 0)])


def test_a_fit_is_made_anew_when_code_that_it_imports_has_changed(tmp_path, monkeypatch):
    monkeypatch.setenv("CEAA_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(cache, "_PACKAGES", tmp_path)
    monkeypatch.setattr(cache, "source_digest", cache.source_digest.__wrapped__)
    (package := tmp_path / "ceaa_agent").mkdir()
    (package / "learner.py").write_text("from ceaa_agent import features\n")
    fits = []

    def fit():
        fits.append(1)
        return {}

    fit.__module__ = "ceaa_agent.learner"
    for code in ("SIZE = 1", "SIZE = 1", "SIZE = 2"):
        (package / "features.py").write_text(code)
        cache.cached_fit("same data", fit)
    assert len(fits) == 2


@pytest.mark.parametrize(
    ("text", "act"),
    [
        ("Produce narration for this passage: The king is dead.", Act.COMMAND),
        ("Use this photo as the reference for a model.", Act.COMMAND),
        ("Remember this: the door is red.", Act.STATEMENT),
        ("I use this room as my office.", Act.STATEMENT),
    ],
)
def test_a_command_that_brings_its_material_is_no_fact_to_keep(text, act):
    assert shipped_parser().parse(text).main.act is act
