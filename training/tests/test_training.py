import random
from pathlib import Path

import pytest
import torch
from click.testing import CliRunner
from huggingface_hub import snapshot_download
from safetensors.torch import save_file

from ceaa_agent.nlu import parser as runtime
from ceaa_agent.nlu.weights import CUES_FILE, UPDATE_FILE
from training import augmenting, corpus, cue_examples, cue_head, episodes, train
from training.augmenting import Values, as_spoken
from training.examples import Domain
from training.model import Parser, Ridge
from training.scoring import score

SMALL = "sentence-transformers/all-MiniLM-L6-v2"


def new_parser():
    torch.manual_seed(0)
    return Parser(SMALL, rank=4)


@pytest.fixture(scope="module")
def domain():
    return corpus.read(corpus.FOLDER / "en_flat.txt")


def test_the_ridge_head_equals_a_fit_without_the_turn_and_without_what_is_no_example():
    torch.manual_seed(0)
    states, targets, turn = torch.randn(12, 8), torch.randn(12, 3), torch.arange(12) // 2
    ridge, is_example = Ridge(), turn != 5
    found = ridge(states, targets, turn, is_example)
    kernel, others = ridge.kernel(states).float(), is_example & (turn != 0)
    system = kernel[others][:, others] + ridge.log_ridge.exp() * torch.eye(8)
    expected = kernel[:2, others] @ torch.linalg.solve(system, targets[others])
    assert torch.allclose(found[:2], ridge.log_weight.exp() * expected, atol=1e-2)


def test_a_swapped_value_brings_its_parts_and_moves_what_follows(monkeypatch):
    monkeypatch.setattr(augmenting, "SWAPPED", 1.0)
    given = corpus.read_turn("{command} Take the [<blue|state> <toolbox|name>](thing).", {})
    turn = corpus.read_turn("{command} Put the [kettle](thing) on {chat} thanks", {})
    swapped = Values([(given, Domain("a"))]).swapped(turn, Domain("b"), random.Random(0))
    found = [*swapped.spans, *swapped.parts, *swapped.clauses]
    assert [swapped.text[one.start : one.end] for one in found] == [
        *("blue toolbox", "blue", "toolbox"),
        *("Put the blue toolbox on", "thanks"),
    ]


def test_speech_loses_case_and_punctuation_but_no_label():
    turn = corpus.read_turn("{command} Well, [Set](verb) it to [2.5](amount)! {chat} Thanks.", {})
    spoken = as_spoken(turn)
    assert spoken.text == "well set it to 2.5 thanks"
    found = [spoken.text[one.start : one.end] for one in (*spoken.spans, *spoken.clauses)]
    assert found == ["set", "2.5", "well set it to 2.5", "thanks"]


@torch.no_grad()
def test_a_turn_is_read_with_its_exchange_and_apart_from_the_turns_packed_beside_it(domain):
    parser = new_parser()

    def states(turns):
        episode = episodes.build(parser.tokenizer, domain, turns)
        return parser(episode, torch.zeros(len(turns)).bool()).words[episode.word_turn == 0]

    turn = next(turn for turn in domain.turns if turn.last_reply)
    alone = states([turn])
    without_exchange = states([type(turn)(turn.text, clauses=turn.clauses)])
    assert (states([turn, *domain.turns[:20]]) - alone).abs().mean() < 0.02
    assert (without_exchange - alone).abs().mean() > 0.1


@torch.no_grad()
def test_the_package_computes_what_the_trainer_does(domain, tmp_path, monkeypatch):
    monkeypatch.setenv("CEAA_CACHE_DIR", str(tmp_path))
    parser = new_parser()
    for weights in parser.trained().values():
        weights += torch.randn_like(weights) * 0.02
    save_file(
        {name: one.detach() for name, one in parser.trained().items()}, tmp_path / UPDATE_FILE
    )
    heads = [cue_head.CueHead(3 * parser.encoder.config.hidden_size).eval() for _ in range(2)]
    save_file(torch.nn.ModuleList(heads).state_dict(), tmp_path / CUES_FILE)
    base = snapshot_download(SMALL, allow_patterns=["config.json", "tokenizer.json", "model.safe*"])
    shipped = runtime.Parser(Path(base, "model.safetensors"), tmp_path)

    turn = next(
        t for t in domain.turns if t.last_reply and len(t.clauses) == 1 and t.clauses[0].route
    )
    scores = parser(episodes.build(parser.tokenizer, domain, [turn]), torch.tensor([False]))
    rows = shipped.parse(turn.text, turn.last_turn, turn.last_reply).whole.rows
    assert torch.allclose(torch.tensor(rows.states), scores.words, atol=0.02)
    assert torch.allclose(torch.tensor(rows.roles), scores.roles.softmax(1), atol=0.01)
    _, inputs = shipped.cue_inputs(turn.text, turn.last_turn, turn.last_reply)
    padded = torch.nn.functional.pad(torch.tensor(inputs)[None], (0, 0, 0, 3))
    logits = sum(head(padded)[0, :-3] for head in heads) / 2
    assert torch.allclose(torch.tensor(rows.cues).logit(), logits, atol=1e-3)
    slot = next(iter(domain.routes[turn.clauses[0].route].slots.values()))
    [row] = shipped.slot_weights([(slot.name, slot.description, slot.type)])
    odds = (
        parser.slot_query(scores.words) @ parser._keys([slot])[0]
        - parser.no_slot(scores.words)[:, 0]
    )
    assert torch.allclose(torch.tensor(rows.states @ row[:-1] + row[-1]), odds, atol=0.05)


def test_training_learns_and_an_interrupted_run_ends_with_the_same_weights(
    domain, tmp_path, monkeypatch
):
    monkeypatch.setattr(train, "CHECKPOINT_STEPS", 20)
    whole, resumed = new_parser(), new_parser()
    before = score(whole, [domain])
    for parser in (whole, resumed):  # the second finds the first's checkpoint of step 20
        train.fit(parser, {"own": [domain]}, tmp_path / "at.pt", steps=30, rate=3e-3, seed=1)
    after = score(whole, [domain])
    assert all(after[name] > before[name] + 0.2 for name in ("act", "role F1", "part F1"))
    assert all(map(torch.equal, whole.trained().values(), resumed.trained().values()))


def test_each_domain_that_is_held_out_of_our_corpus_exists_and_is_never_drawn():
    own = corpus.read_all()
    drawn, _ = train.weighted({"own": own})
    assert {one.name for one in own} - {one.name for one in drawn} == set(train.HELD_OUT_OWN)


def test_a_run_is_not_resumed_once_the_corpus_has_changed(tmp_path, monkeypatch):
    monkeypatch.setattr(corpus, "FOLDER", tmp_path)
    monkeypatch.setattr(cue_head, "KINDS", {"openings": cue_head.KINDS["openings"]})
    arguments = [str(tmp_path / "run"), "--base", SMALL, "--steps", "1"]
    (tmp_path / "en_door.txt").write_text("< Hi.\n> {chat} hello\n")
    assert CliRunner().invoke(train.main, arguments).exit_code == 0
    cue_head.train(tmp_path / "run", SMALL, seed=0, members=1)
    assert (tmp_path / "run" / CUES_FILE).is_file()
    (tmp_path / "en_door.txt").write_text("> {chat} goodbye\n")
    assert "other settings or data" in CliRunner().invoke(train.main, arguments).output
    unknown = [str(tmp_path / "other"), "--favour", "en_dor"]
    assert "corpus/ has no en_dor" in CliRunner().invoke(train.main, unknown).output


@pytest.mark.parametrize("kind", cue_head.KINDS)
def test_each_file_of_cues_marks_only_those_of_its_kind(kind):
    examples, marked = cue_head.KINDS[kind]
    made = examples(cue_examples.read_groups(kind))
    assert {mark.name for one in made for mark in one.marks} == {cue.name for cue in marked}
    assert not [one.text for one in made if "](" in one.text]
