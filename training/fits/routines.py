"""Fits the reader of ceaa_agent/language/routines.py."""

from pathlib import Path

from ceaa_agent.language.routines import runs_of, stems_of
from ceaa_agent.learning.cache import Arrays
from ceaa_agent.learning.shipped import packed_lines
from ceaa_agent.model.files import read_yaml
from training.fits.linear import fit_sparse

PENALTY = 0.1


def fit() -> Arrays:
    examples = read_yaml(Path(__file__).with_suffix(".yaml"))
    yeses, noes = ([*map(stems_of, examples[name])] for name in ("calling", "not_calling"))
    truth = [True] * len(yeses) + [False] * len(noes)
    known = packed_lines(sorted({word for stems in yeses for word in stems}))
    return fit_sparse("calls", [*map(runs_of, yeses + noes)], [truth], penalty=PENALTY) | {
        "known": known
    }
