import random
from pathlib import Path

import pytest
import torch
from huggingface_hub import hf_hub_download

from ceaa_agent.learning.cross_encoder import CrossEncoder
from ceaa_agent.learning.pairs import Task
from training.judge import corpus, generated, train


def test_every_file_of_the_corpus_reads_and_has_both_labels():
    for path in corpus.FOLDER.glob("*.txt"):
        assert {pair.holds for pair in corpus.read(path)} == {True, False}, path


@pytest.mark.parametrize("lines", ["+ Where? => shed", "= In the shed.\n+ Where? => barn", "?"])
def test_a_wrong_line_is_named(tmp_path, lines):
    (path := tmp_path / "answers_a.txt").write_text(lines)
    with pytest.raises(ValueError, match=r"answers_a\.txt:\d"):
        list(corpus.read(path))


def test_generated_pairs_have_every_label_and_seldom_contradict_each_other():
    pairs = generated.Generator(random.Random(0)).pairs(5000)
    assert len({(pair.task, pair.holds) for pair in pairs}) == 2 * len(Task)
    assert not [pair for pair in pairs if "{" in pair.first + pair.second]
    yeses, noes = ({one[:3] for one in pairs if one.holds == holds} for holds in (True, False))
    assert len(yeses & noes) < 5


def test_only_what_a_speaker_says_is_a_no_about_the_other():
    note = "3 May 2031: Ana: Tom, you ran well! I swam. Tom: Thanks."

    def swapped(question, answer):
        span = (note.index(answer), note.index(answer) + len(answer))
        pair = corpus.Pair(Task.ANSWERS, note, question, True, span)
        return generated.with_the_other_speaker(pair)

    assert swapped("What did Ana do?", "swam")[2:4] == ("What did Tom do?", False)
    assert swapped("How did Tom run?", "well") is None


def test_the_package_gives_the_odds_that_were_trained(tmp_path):
    note = "The rake is in the shed."
    pairs = [
        corpus.Pair(Task.ANSWERS, note, "Where is the rake?", True, (15, 23)),
        corpus.Pair(Task.ANSWERS, note, "Who owns the hoe?", False),
        corpus.Pair(Task.OUTDATES, note, "The rake is in the barn now.", True),
        corpus.Pair(Task.SUPPORTS, note, "The shed is in the rake.", False),
    ]
    torch.manual_seed(0)
    judge = train.Judge(train.BASE, rank=4)
    train.fit(judge, [pairs] * 6, tmp_path, rate=5e-4)
    trained = train.judged(judge, pairs)[0].tolist()
    files = [hf_hub_download(train.BASE, name) for name in ("tokenizer.json", "model.safetensors")]
    shipped = CrossEncoder(Path(files[-1]), tmp_path / "judge.safetensors")
    odds = [shipped.predict(one.task, one.first, one.second).odds for one in pairs]
    assert [value > 0 for value in trained] == [pair.holds for pair in pairs]
    assert odds == pytest.approx(trained, abs=1.5)  # it runs in eight bits
