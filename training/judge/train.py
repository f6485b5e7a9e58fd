"""Trains memory's judge, and writes judge.safetensors and held_out.json to OUTPUT."""

import json
import random
import re
import zlib
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click
import torch
from peft import LoraConfig, inject_adapter_in_model
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy
from torch.nn.utils.rnn import pad_sequence
from tqdm import tqdm
from transformers import (
    AutoModelForQuestionAnswering,
    AutoTokenizer,
    get_linear_schedule_with_warmup,
)

from ceaa_agent.learning.pairs import Task, Tokens, prepared, tokenize
from training.judge import corpus
from training.judge.corpus import Pair
from training.judge.generated import Generator, with_the_other_speaker

BASE = "deepset/tinyroberta-squad2"
BATCH, SORTED_BATCHES, CHECKPOINT_STEPS = 16, 20, 100
HELD_OUT_ONE_IN = 20
STRANGERS, RESTYLED = 0.06, 0.15  # the shares of added unrelated pairs, and of restyled ones
SPAN_WEIGHT = 0.3
SMOOTHING = 0.01  # some labels are wrong, and the log-odds should not run away
TASKS = list(Task)
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


class Judge(nn.Module):
    """ceaa_agent/learning/cross_encoder.py has the same forward pass."""

    def __init__(self, base: str, rank: int) -> None:
        super().__init__()
        self.tokenizer = prepared(AutoTokenizer.from_pretrained(base).backend_tokenizer)
        reader = AutoModelForQuestionAnswering.from_pretrained(base)  # with dropout off
        update = LoraConfig(r=rank, lora_alpha=2 * rank, target_modules="all-linear")
        self.encoder = inject_adapter_in_model(update, reader.base_model)
        self.ends = reader.qa_outputs
        size = reader.config.hidden_size
        self.tasks = nn.Parameter(torch.zeros(len(TASKS), size))
        self.shared = nn.Parameter(torch.zeros(len(TASKS), size))
        self.odds = nn.Linear(size, len(TASKS))
        nn.init.zeros_(self.odds.weight)

    def trained(self) -> dict[str, nn.Parameter]:
        return {name: one for name, one in self.named_parameters() if one.requires_grad}

    def forward(self, tasks: Tensor, read: Sequence[Tokens]) -> tuple[Tensor, Tensor]:
        """The log-odds, and each token's logits of being the answer's start and its end."""
        padding = self.encoder.config.pad_token_id
        ids = pad_sequence([torch.tensor(one.ids) for one in read], True, padding).to(DEVICE)
        is_shared = pad_sequence([torch.tensor(one.is_shared) for one in read], True).to(DEVICE)
        added = self.tasks[tasks, None] + is_shared[..., None] * self.shared[tasks, None]
        mask = ids != padding
        embedded = self.encoder.embeddings.word_embeddings(ids) + added
        states = self.encoder(inputs_embeds=embedded, attention_mask=mask).last_hidden_state
        ends = self.ends(states)
        places = torch.arange(ids.shape[1])
        inside = torch.stack([(places >= o.first.start) & (places < o.first.stop) for o in read])
        within = ends.masked_fill(~inside[..., None].to(DEVICE), -1e4)
        # The base model points at the first token when there is no answer.
        margin = (within.logsumexp(1) - ends[:, 0]).mean(1)
        mean = (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)
        odds = self.odds(mean).gather(1, tasks[:, None])[:, 0]
        return odds + margin * (tasks == TASKS.index(Task.ANSWERS)), within


def judged(judge: Judge, pairs: Sequence[Pair]) -> tuple[Tensor, Tensor]:
    """The log-odds, and the loss."""
    read = [tokenize(judge.tokenizer, pair.first, pair.second) for pair in pairs]
    odds, ends = judge(torch.tensor([TASKS.index(p.task) for p in pairs], device=DEVICE), read)
    wanted = [1 - SMOOTHING if pair.holds else SMOOTHING for pair in pairs]
    loss = binary_cross_entropy_with_logits(odds, torch.tensor(wanted, device=DEVICE))
    spans = torch.tensor(list(map(_answer_tokens, pairs, read)), device=DEVICE)
    return odds, loss + SPAN_WEIGHT * cross_entropy(ends, spans, reduction="sum") / (2 * len(pairs))


def _answer_tokens(pair: Pair, read: Tokens) -> tuple[int, int]:
    start, end = pair.answer or (0, 0)
    inside = [n for n in read.first if read.offsets[n][0] < end and read.offsets[n][1] > start]
    return (inside[0], inside[-1]) if inside else (-100, -100)


def is_held_out(pair: Pair) -> bool:
    """Pairs with the same first text go together."""
    return zlib.crc32(pair.first.encode()) % HELD_OUT_ONE_IN == 0


def varied(pairs: Sequence[Pair], rng: random.Random) -> list[Pair]:
    """Search also brings texts that have nothing to do with each other."""
    made = [_restyled(pair) if rng.random() < RESTYLED else pair for pair in pairs]
    made += filter(None, map(with_the_other_speaker, made[:]))
    for task in (Task.ANSWERS, Task.OUTDATES):
        # A short text may be a bare correction, which fits many.
        own = [pair for pair in pairs if pair.task == task and len(pair.second.split()) > 5]
        for _ in range(int(STRANGERS * len(own))):
            one, other = rng.sample(own, 2)
            made += [Pair(task, one.first, other.second, False)] if one.first != other.first else []
    return made


def _restyled(pair: Pair) -> Pair:
    """Or the other way round, so that neither style tells the label."""
    said = pair.second
    if said.islower() and said[-1].isalnum():
        ending = "?" if pair.task == Task.ANSWERS else "."
        return pair._replace(second=said.capitalize() + ending)
    return pair._replace(second=re.sub(r"[?.!,](?=\s|$)", "", said).lower())


def batches(pairs: list[Pair], rng: random.Random) -> list[list[Pair]]:
    """Of about one length each, which spares padding."""
    rng.shuffle(pairs)
    made = []
    for start in range(0, len(pairs), BATCH * SORTED_BATCHES):
        some = pairs[start : start + BATCH * SORTED_BATCHES]
        some.sort(key=lambda pair: len(pair.first + pair.second))
        made += [some[index : index + BATCH] for index in range(0, len(some), BATCH)]
    rng.shuffle(made)
    return made


def fit(judge: Judge, steps: Sequence[Sequence[Pair]], output: Path, rate: float) -> None:
    """Goes on from the checkpoint, if there is one."""
    trained, checkpoint = judge.trained(), output / "checkpoint.pt"
    optimiser = torch.optim.AdamW(trained.values(), rate, betas=(0.9, 0.98), fused=True)
    schedule = get_linear_schedule_with_warmup(optimiser, len(steps) // 20, len(steps))
    parts = {"optimiser": optimiser, "schedule": schedule}
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        judge.load_state_dict(saved["weights"], strict=False)
        for name, part in parts.items():
            part.load_state_dict(saved[name])
    for pairs in (progress := tqdm(steps[schedule.last_epoch :], "Training", mininterval=20)):
        _, loss = judged(judge, pairs)
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(trained.values(), 1.0)
        optimiser.step()
        schedule.step()
        progress.set_postfix(loss=loss.item(), refresh=False)
        if schedule.last_epoch % CHECKPOINT_STEPS == 0 or schedule.last_epoch == len(steps):
            state = {name: part.state_dict() for name, part in parts.items()}
            torch.save({"weights": trained, **state}, partial := checkpoint.with_suffix(".part"))
            partial.replace(checkpoint)
            export(judge, output)


def _scale(name: str) -> int:
    """In the file, the update's scale is a part of its weights."""
    return 2 if "lora_B" in name else 1


def export(judge: Judge, output: Path) -> None:
    weights = {name: (one.detach() * _scale(name)).half() for name, one in judge.trained().items()}
    save_file(weights, output / "judge.safetensors")


def load(judge: Judge, path: Path) -> None:
    weights = {name: one.float() / _scale(name) for name, one in load_file(path).items()}
    judge.load_state_dict(weights, strict=False)


@torch.no_grad()
def score(judge: Judge, files: dict[str, list[Pair]]) -> dict[str, str]:
    """Of the held-out pairs, by the kind of their file."""
    right = defaultdict(list)
    for name, pairs in files.items():
        for some in batches(list(filter(is_held_out, pairs)), random.Random(0)):
            odds, _ = judged(judge, some)
            outcomes = [(value > 0) == pair.holds for value, pair in zip(odds, some, strict=True)]
            right[re.sub("_.$", "", name)] += map(bool, outcomes)
    return {name: f"{sum(own)} of {len(own)}" for name, own in right.items()}


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("output", type=click.Path(file_okay=False, path_type=Path))
@click.option("--base", default=BASE, help="The hub name of a RoBERTa that answers questions.")
@click.option("--rank", default=24, type=click.IntRange(1))
@click.option("--epochs", default=2, type=click.IntRange(1))
@click.option("--generated", default=10000, help="Pairs made from the frames, for each epoch.")
@click.option("--rate", default=4e-4, help="The highest learning rate.")
@click.option("--seed", default=0)
@click.option("--files", default=["*.txt"], multiple=True, help="Those of the corpus to learn.")
@click.option("--start", type=click.Path(exists=True), help="Weights to go on from.")
@click.option("--replay", default=0, help="Pairs drawn from the other files, for each epoch.")
def main(output: Path, **settings: Any) -> None:
    output.mkdir(parents=True, exist_ok=True)
    files = {path.stem: list(corpus.read(path)) for path in sorted(corpus.FOLDER.glob("*.txt"))}
    chosen = {path.stem for one in settings["files"] for path in corpus.FOLDER.glob(one)}
    pairs: list[Pair] = []
    others: list[Pair] = []
    for name, own in files.items():
        (pairs if name in chosen else others).extend(one for one in own if not is_held_out(one))
    rng = random.Random(settings["seed"])
    torch.manual_seed(settings["seed"])
    judge, generator = Judge(settings["base"], settings["rank"]).to(DEVICE), Generator(rng)
    if settings["start"]:
        load(judge, settings["start"])
    epochs = []
    for _ in range(settings["epochs"]):
        added = generator.pairs(settings["generated"]) + rng.sample(others, settings["replay"])
        epochs.append(batches(varied(pairs + added, rng), rng))
    fit(judge, [step for epoch in epochs for step in epoch], output, settings["rate"])
    learned = {name: own for name, own in files.items() if name in chosen or settings["replay"]}
    figures = json.dumps(score(judge, learned), indent=1)
    (output / "held_out.json").write_text(figures)
    click.echo(figures)


if __name__ == "__main__":
    main()
