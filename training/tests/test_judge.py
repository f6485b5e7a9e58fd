from pathlib import Path

import pytest
import torch
from huggingface_hub import hf_hub_download

from ceaa_agent.learning.cross_encoder import CrossEncoder
from ceaa_agent.learning.pairs import Task
from training.judge import corpus, train


def test_every_file_of_the_corpus_reads_and_has_both_labels():
    for path in corpus.FOLDER.glob("*.txt"):
        assert {pair.holds for pair in corpus.read(path)} == {True, False}, path


@pytest.mark.parametrize("lines", ["+ Where? => shed", "= In the shed.\n+ Where? => barn", "?"])
def test_a_wrong_line_is_named(tmp_path, lines):
    (path := tmp_path / "answers_a.txt").write_text(lines)
    with pytest.raises(ValueError, match=r"answers_a\.txt:\d"):
        list(corpus.read(path))


def test_the_package_gives_the_odds_that_were_trained(tmp_path):
    note = "The rake is in the shed."
    pairs = [
        corpus.Pair("answers", note, "Where is the rake?", True, (15, 23)),
        corpus.Pair("answers", note, "Who owns the hoe?", False),
        corpus.Pair("outdates", note, "The rake is in the barn now.", True),
        corpus.Pair("supports", note, "The shed is in the rake.", False),
    ]
    torch.manual_seed(0)
    judge = train.Judge(train.BASE, rank=4)
    train.fit(judge, [pairs] * 6, tmp_path, rate=5e-4)
    trained = train.judged(judge, pairs)[0].tolist()
    files = [hf_hub_download(train.BASE, name) for name in ("tokenizer.json", "model.safetensors")]
    shipped = CrossEncoder(Path(files[-1]), tmp_path / "judge.safetensors")
    odds = [shipped.predict(Task(one.task), one.first, one.second).odds for one in pairs]
    assert [value > 0 for value in trained] == [pair.holds for pair in pairs]
    assert odds == pytest.approx(trained, abs=1.5)  # it runs in eight bits
