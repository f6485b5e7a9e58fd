import numpy as np
import pytest

from ceaa_agent.memory.offline import NoModel
from ceaa_agent.model.errors import Unavailable
from ceaa_agent.think.commands import opposites
from ceaa_agent.think.commands.opposites import THRESHOLD, Opposites, read_examples

EXAMPLES = read_examples()
WRITTEN_VERBS = {verb for example in EXAMPLES for verb in example.pair}


@pytest.fixture(scope="module")
def judge(encoder):
    return Opposites(encoder, NoModel())


class ScriptedModel:
    """Its state shows the label of each written pair, and of one more."""

    def __init__(self):
        self.opposed = {frozenset(example.pair) for example in EXAMPLES if example.is_opposite}
        self.opposed.add(frozenset(("thaw", "freeze")))
        self.passes = 0
        self.is_down = False

    def identity(self):
        if self.is_down:
            raise Unavailable("The model is down.")
        return "scripted"

    def probe(self, frame, texts):
        self.passes += len(texts)
        return np.array([[frozenset(text.split(", ")) in self.opposed] for text in texts], "f4")


@pytest.mark.parametrize(
    ("verb", "own"),
    [
        ("lock", ["unlock", "open"]),
        ("Turn Off", ["turn on", "switch on"]),
        ("lower", ["raise", "lift"]),
        ("cancel", ["book", "reserve", "get"]),
        ("remove", ["put", "add", "write"]),
        ("apaga", ["enciende"]),
        ("关掉", ["打开"]),
    ],
)
def test_an_opposite_is_caught_without_the_model(judge, verb, own):
    assert judge.probability(verb, own) > THRESHOLD


@pytest.mark.parametrize(
    ("verb", "own"), [("untether", "tether"), ("unbuckle", "buckle"), ("flick off", "flick on")]
)
def test_prefixes_and_particles_carry_over_to_new_verbs(judge, verb, own):
    assert not {verb, own} & WRITTEN_VERBS
    assert judge.probability(verb, [own]) > THRESHOLD


@pytest.mark.parametrize(
    ("verb", "own"),
    [
        ("retrieve", ["fetch", "bring", "get"]),
        ("pop", ["put", "place"]),
        ("hoover", ["clean", "vacuum"]),
        ("ferry", ["take", "bring", "deliver"]),
        ("switch off", ["turn on", "turn off", "switch on"]),
        ("lower", ["set", "turn up", "make", "turn down"]),
    ],
)
def test_another_wording_is_no_opposite(judge, verb, own):
    assert judge.probability(verb, own) < THRESHOLD


def test_an_own_verb_or_none_is_no_opposite(judge):
    assert judge.probability("locking", ["unlock", "lock"]) == 0
    assert judge.probability("lock", []) == judge.probability("", ["unlock"]) == 0


def test_the_model_is_asked_once_for_a_new_pair_and_may_go_down(encoder, tmp_path, monkeypatch):
    monkeypatch.setattr("ceaa_agent.learning.cache.cache_dir", lambda: tmp_path)
    model = ScriptedModel()
    probing = Opposites(encoder, model)
    probing.fit_probe(lambda *_: None)
    assert 0 < model.passes <= opposites.PROBED_PAIRS
    model.passes = 0
    # From the same cache: another build of the ONNX runtime rounds a fit differently.
    alone = Opposites(encoder, NoModel()).probability("thaw", ["freeze"])
    assert (
        probing.probability("thaw", ["freeze"])
        == probing.probability("thaw", ["freeze"])
        > THRESHOLD
        > alone
    )
    assert probing.probability("lock", ["unlock"]) > THRESHOLD
    assert model.passes == 1
    model.is_down = True
    assert probing.probability("thaw", ["freeze"]) == pytest.approx(alone)


def test_no_pair_is_labelled_both_ways():
    labels = {(frozenset(example.pair), example.is_opposite) for example in EXAMPLES}
    assert len(labels) == len({pair for pair, _ in labels})
