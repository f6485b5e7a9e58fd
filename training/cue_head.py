"""Trains the cue head, over the word states of a parser that is already trained."""

import json
import random
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np
import torch
from huggingface_hub import snapshot_download
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from tqdm import tqdm

from ceaa_agent.model.labels import Cue
from ceaa_agent.model.marks import Marked
from ceaa_agent.nlu.parser import CUE_BLOCKS, Parser
from ceaa_agent.nlu.tokens import covered
from ceaa_agent.nlu.weights import CUES_FILE
from training import corpus, cue_examples
from training.model import BASE

CUES = list(Cue)
WIDTH, BATCH, EPOCHS, RATE, DROPOUT = 192, 32, 14, 3e-3, 0.2
MEMBERS = 4  # of the ensemble
AFTER_AN_EXCHANGE = 0.3  # the share of sentences that are read as a later turn
_SHARED, _QUESTIONS, _PASSING = map(CUES.index, (Cue.OPENS, Cue.REMARK, Cue.FACT))
# The examples of each kind of file, and the cues that it marks. The others are left open.
KINDS = {
    "statements": (cue_examples.statement_examples, CUES[:_QUESTIONS]),
    "questions": (cue_examples.question_examples, CUES[:_SHARED] + CUES[_QUESTIONS:_PASSING]),
    "passing": (cue_examples.passing_examples, [Cue.FACT, Cue.SUPPOSES, Cue.UNSAYS]),
    "forgetting": (cue_examples.forgetting_examples, [Cue.NAMED, Cue.EVERYTHING, Cue.POINTS]),
    "openings": (cue_examples.written_examples, [Cue.PROPER]),
}


class Sentence(NamedTuple):
    """Each has a row for each word."""

    inputs: Tensor
    cues: Tensor
    is_labelled: Tensor


class CueHead(nn.Module):
    """ceaa_agent/nlu/parser.py has the same forward pass, in NumPy."""

    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.first = nn.Linear(inputs, WIDTH)
        self.blocks = nn.ModuleList(nn.Linear(5 * WIDTH, WIDTH) for _ in range(CUE_BLOCKS))
        self.last = nn.Linear(WIDTH, len(CUES))
        nn.init.constant_(self.last.bias, -4.0)  # most words lack most cues

    def forward(self, inputs: Tensor) -> Tensor:
        """Logits, for sentences that are padded with zeros."""
        is_word = inputs.any(2, keepdim=True)
        kept = functional.dropout(torch.ones_like(inputs[:, :1]), DROPOUT, self.training)
        rows = functional.gelu(self.first(inputs * kept), approximate="tanh") * is_word
        for block in self.blocks:
            padded = functional.pad(rows, (0, 0, 1, 1))
            before = padded[:, :-2].cummax(1).values
            after = padded[:, 2:].flip(1).cummax(1).values.flip(1)
            around = torch.cat([before, padded[:, :-2], rows, padded[:, 2:], after], 2)
            change = functional.gelu(block(around), approximate="tanh")
            rows = rows + functional.dropout(change, DROPOUT, self.training) * is_word
        return self.last(rows)


def encode(parser: Parser, examples: Sequence[Marked], marked: Sequence[Cue]) -> list[Sentence]:
    turns = [turn for domain in corpus.read_all() for turn in domain.turns if turn.last_reply]
    sentences = []
    for example in tqdm(examples, desc="Reading", mininterval=10):
        rng = random.Random(example.text)
        turn = rng.choice(turns) if rng.random() < AFTER_AN_EXCHANGE else None
        exchange = (turn.last_turn, turn.last_reply) if turn else ()
        words, inputs = parser.cue_inputs(example.text, *exchange)
        cues = torch.zeros(len(words), len(CUES))
        for start, end, name in example.marks:
            cues[covered(words, start, end), CUES.index(Cue[name])] = 1
        is_labelled = torch.tensor([cue in marked for cue in CUES]).repeat(len(words), 1)
        if Cue.PROPER in marked:
            first = next((n for n, (a, b) in enumerate(words) if example.text[a:b].isalnum()), 0)
            is_labelled[torch.arange(len(words)) != first] = False
        sentences.append(Sentence(torch.tensor(inputs.astype(np.float16)), cues, is_labelled))
    return sentences


def _padded(sentences: Sequence[Sentence]) -> Sentence:
    columns = zip(*sentences, strict=True)
    return Sentence(*(pad_sequence(list(one), batch_first=True).float() for one in columns))


def fit(sentences: Sequence[Sentence], seed: int, epochs: int = EPOCHS) -> CueHead:
    torch.manual_seed(seed)
    head, rng = CueHead(sentences[0].inputs.shape[1]), random.Random(seed)
    starts = range(0, len(sentences), BATCH)
    optimiser = torch.optim.AdamW(head.parameters(), RATE, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, RATE, epochs * len(starts), pct_start=0.1
    )
    for _ in tqdm(range(epochs), desc="Training", mininterval=10):
        # Sentences of like length share a batch, since padding is wasted work.
        ordered = sorted(sentences, key=lambda one: len(one.cues) + 4 * rng.random())
        for start in rng.sample(starts, len(starts)):
            inputs, cues, is_labelled = _padded(ordered[start : start + BATCH])
            loss = functional.binary_cross_entropy_with_logits(
                head(inputs), cues, is_labelled, reduction="sum"
            )
            optimiser.zero_grad()
            (loss / BATCH).backward()
            nn.utils.clip_grad_norm_(head.parameters(), 5.0)
            optimiser.step()
            schedule.step()
    return head.eval()


@torch.no_grad()
def word_f1(members: Sequence[CueHead], sentences: Sequence[Sentence]) -> float:
    inputs, cues, is_labelled = _padded(sentences)
    logits = torch.stack([member(inputs) for member in members]).mean(0)
    found, cues = (logits > 0) * is_labelled, cues * is_labelled
    return round(float(2 * (found * cues).sum() / (found.sum() + cues.sum())), 3)


def train(
    folder: Path, base: str, seed: int, held_out: int = 0, members: int = MEMBERS
) -> dict[str, float]:
    """Writes the head beside the parser in `folder`. Every `held_out`th sentence only scores it."""
    files = snapshot_download(base, allow_patterns=["config.json", "tokenizer.json", "model.safe*"])
    parser = Parser(Path(files, "model.safetensors"), folder)
    learned, tested = [], {}
    for kind, (examples, marked) in KINDS.items():
        groups = cue_examples.read_groups(kind)
        if held_out:
            apart = {one for own in groups.values() for one in own[::held_out]}
            unseen = {name: [one for one in own if one in apart] for name, own in groups.items()}
            groups = {
                name: [one for one in own if one not in apart] for name, own in groups.items()
            }
            tested[kind] = encode(parser, examples(unseen), marked)
        learned += encode(parser, examples(groups), marked)
    heads = [fit(learned, seed + member) for member in range(members)]
    weights = nn.ModuleList(heads).state_dict()
    save_file({name: one.half() for name, one in weights.items()}, folder / CUES_FILE)
    return {kind: word_f1(heads, sentences) for kind, sentences in tested.items()}


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--base", default=BASE, help="The hub name of the parser's encoder.")
@click.option("--seed", default=0)
@click.option("--held-out", default=0, help="Score on every nth sentence, and do not learn it.")
@click.option("--members", default=MEMBERS, type=click.IntRange(1), help="Of the ensemble.")
def main(folder: Path, base: str, seed: int, held_out: int, members: int) -> None:
    click.echo(json.dumps(train(folder, base, seed, held_out, members)))


if __name__ == "__main__":
    main()
