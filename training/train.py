"""Trains the parser from a seed, and scores it on the domains that are held out."""

import json
import math
import random
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import click
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy
from torch.utils.data import DataLoader, Dataset
from tqdm import tqdm
from transformers import get_linear_schedule_with_warmup

from ceaa_agent.learning.tokenizing import Tokenizer
from ceaa_agent.nlu.weights import UPDATE_FILE
from training import corpus, episodes, public
from training.augmenting import Values, varied
from training.episodes import Episode, Packed
from training.examples import Domain, Turn
from training.model import BASE, DEVICE, Parser, Scores
from training.scoring import calibrate, score

HELD_OUT_OWN = (
    "en_gym", "en_submersible", "en_stables", "en_print_shop", "en_planetarium", "en_harbour",
    "zh_fish_farm", "es_physio_clinic",
)  # fmt: skip
CALIBRATING = HELD_OUT_OWN[:3]  # which leaves the others to test the calibration
HELD_OUT = (*HELD_OUT_OWN, "Alarm_1", "Messaging_1", "Payment_1", "Trains_1", "insurance", "hotels")
# How often an episode is drawn from each public corpus. The rest come from our own.
SHARES = {
    "schema_guided": 0.13, "multidogo": 0.025, "polyai": 0.02, "crosswoz": 0.01,
    "taskmaster": 0.005, "alfred": 0.01,
}  # fmt: skip
DOMAIN_TURNS, GUESTS, CHECKPOINT_STEPS = 16, 20, 200
ROLES, BEGINS, FEATURES = 2, 6, 20  # the weights of these heads in the loss
DISTILLED, TEMPERATURE = 0.5, 2.0
# How often an episode's slots are changed, so that an agent's own marks have to count.
NAMELESS, UNDESCRIBED, WIDENED = 0.15, 0.25, 0.1


class Draw(NamedTuple):
    episode: Episode
    teachers_tokens: Packed | None
    is_english: Tensor  # for each turn


@dataclass
class Draws(Dataset[Draw]):
    """What each step learns from. It depends only on the seed and the step."""

    corpora: dict[str, list[Domain]]
    tokenizer: Tokenizer
    teachers_tokenizer: Tokenizer | None
    guests: int
    seed: int

    def __post_init__(self) -> None:
        self._domains, self._weights = weighted(self.corpora)
        turns = [(turn, domain) for domain in self._domains for turn in domain.turns]
        self._labelled = [(turn, domain) for turn, domain in turns if turn.has_roles]
        self._values = Values(self._labelled)
        self._public = [
            (domain, weight)
            for domain, weight in zip(self._domains, self._weights, strict=True)
            if domain.language == "en" and not domain.turns[0].has_roles
        ]

    def __getitem__(self, step: int) -> Draw:
        rng = random.Random(f"{self.seed} {step}")
        [domain] = rng.choices(self._domains, self._weights)
        own = rng.sample(domain.turns, min(DOMAIN_TURNS, len(domain.turns)))
        guests = self._guests(rng)
        turns = [varied(turn, domain, rng) for turn in own]
        turns += [episodes.without_routes(varied(turn, home, rng)) for turn, home in guests]
        names = sorted({name for route in domain.routes.values() for name in route.slots})
        widened = [name for name in names if rng.random() < WIDENED and domain.language != "zh"]
        episode = episodes.build(self.tokenizer, domain, turns, widened)
        if (hidden := rng.random()) < NAMELESS:
            episode.slots = [replace(slot, name="value", description="") for slot in episode.slots]
        elif hidden < NAMELESS + UNDESCRIBED:
            episode.slots = [replace(slot, description="") for slot in episode.slots]
        homes = [domain] * len(own) + [home for _, home in guests]
        other = self.teachers_tokenizer
        tokens = episodes.packed(episodes.tokenized(other, turns)) if other else None
        return Draw(episode, tokens, torch.tensor([home.language == "en" for home in homes]))

    def _guests(self, rng: random.Random) -> list[tuple[Turn, Domain]]:
        """Turns of all domains keep a step from leaning towards one domain's acts."""
        drawn = rng.choices(self._labelled, k=self.guests)
        drawn = [(self._values.swapped(turn, home, rng), home) for turn, home in drawn]
        if self.teachers_tokenizer and self._public:  # people wrote these, and it labels them
            homes = rng.choices(*zip(*self._public, strict=True), k=self.guests // 4)
            drawn += [(rng.choice(home.turns), home) for home in homes]
        return drawn


def loss_of(scores: Scores, episode: Episode) -> Tensor:
    loss = _mean_cross_entropy(scores.acts, episode.acts)
    for slots in scores.slots or ():
        loss = loss + cross_entropy(slots, episode.word_slot[episode.word_route >= 0])
    loss = loss + ROLES * cross_entropy(scores.roles, episode.roles)
    loss = loss + cross_entropy(scores.parts, episode.parts)
    words, clauses = episode.has_roles, episode.has_roles[episode.begins_clause]
    begins, features = episode.begins_clause[words].float(), episode.features[clauses].float()
    loss = loss + BEGINS * binary_cross_entropy_with_logits(scores.begins_clause[words], begins)
    return loss + FEATURES * binary_cross_entropy_with_logits(scores.features[clauses], features)


def distillation_loss(
    scores: Scores, taught: Scores, episode: Episode, is_english: Tensor
) -> Tensor:
    """How far the softened scores are from the teacher's, which knows only English."""
    words = is_english[episode.word_turn]
    clauses = words[episode.begins_clause]
    loss = torch.zeros((), device=DEVICE)
    for name, rows, weight in (("acts", clauses, 1), ("roles", words, ROLES), ("parts", words, 1)):
        own, target = (getattr(one, name)[rows] / TEMPERATURE for one in (scores, taught))
        loss = loss + weight * cross_entropy(own, target.softmax(1))
    for name, rows, weight in (("begins_clause", words, BEGINS), ("features", clauses, FEATURES)):
        own, target = (getattr(one, name)[rows] / TEMPERATURE for one in (scores, taught))
        loss = loss + weight * binary_cross_entropy_with_logits(own, target.sigmoid())
    return loss * TEMPERATURE**2


def _mean_cross_entropy(logits: Tensor, classes: Tensor) -> Tensor:
    """Zero, where PyTorch's mean is NaN, if nothing is labelled."""
    return cross_entropy(logits, classes, reduction="sum") / (classes >= 0).sum().clamp(min=1)


def weighted(corpora: dict[str, list[Domain]]) -> tuple[list[Domain], list[float]]:
    shares = {name: SHARES[name] for name in corpora if name != "own"}
    shares["own"] = 1 - sum(shares.values())
    domains, weights = [], []
    for name, members in corpora.items():
        kept = [domain for domain in members if domain.name not in HELD_OUT]
        sizes = [math.sqrt(len(domain.turns)) for domain in kept]
        domains += kept
        weights += [shares[name] * size / sum(sizes) for size in sizes]
    return domains, weights


def fit(
    parser: Parser,
    corpora: dict[str, list[Domain]],
    checkpoint: Path,
    *,
    steps: int,
    rate: float,
    seed: int,
    guests: int = GUESTS,
    dropout: bool = False,
    teacher: Parser | None = None,
) -> None:
    """Goes on from the checkpoint, if there is one. On a CPU, that gives the same result."""
    draws = Draws(corpora, parser.tokenizer, teacher and teacher.tokenizer, guests, seed)
    trained = parser.trained()
    optimiser = torch.optim.AdamW(trained.values(), rate, betas=(0.9, 0.98), fused=True)
    schedule = get_linear_schedule_with_warmup(optimiser, steps // 20, steps)
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        parser.load_state_dict(saved["weights"], strict=False)
        optimiser.load_state_dict(saved["optimiser"])
        schedule.load_state_dict(saved["schedule"])
    left = range(schedule.last_epoch, steps)
    loader = DataLoader(draws, None, sampler=left, num_workers=0 if DEVICE == "cpu" else 2)
    parser.train(dropout)
    progress = tqdm(loader, desc="Training", mininterval=10)
    for step, (drawn, teachers_tokens, is_english) in zip(left, progress, strict=True):
        torch.manual_seed(seed * steps + step)
        episode = drawn.to(DEVICE)
        # So that the slot head suits few examples and many.
        examples = DOMAIN_TURNS if step % 3 else DOMAIN_TURNS // 3
        is_example = torch.arange(len(episode.turns), device=DEVICE) < examples
        scores = parser(episode, is_example)
        loss = loss_of(scores, episode)
        if teacher:
            with torch.no_grad():
                read = replace(episode, tokens=teachers_tokens.to(DEVICE), slots=[])
                taught = teacher(read, is_example)
            loss = loss + DISTILLED * distillation_loss(
                scores, taught, episode, is_english.to(DEVICE)
            )
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(trained.values(), 1.0)
        optimiser.step()
        schedule.step()
        progress.set_postfix(loss=loss.item(), refresh=False)
        if (step + 1) % CHECKPOINT_STEPS == 0:
            state = {"optimiser": optimiser.state_dict(), "schedule": schedule.state_dict()}
            torch.save({"weights": trained, **state}, partial := checkpoint.with_suffix(".part"))
            partial.replace(checkpoint)
    parser.eval()


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("output", type=click.Path(file_okay=False, path_type=Path))
@click.option("--corpora", type=click.Path(path_type=Path), help="Where the public corpora lie.")
@click.option("--base", default=BASE, help="An encoder on the hub. The package runs BERT.")
@click.option("--rank", default=32, type=click.IntRange(1))
@click.option("--steps", default=3600, type=click.IntRange(1))
@click.option("--rate", default=1e-3, help="The highest learning rate.")
@click.option("--seed", default=0)
@click.option("--guests", default=GUESTS, help="The turns of other domains in each step.")
@click.option("--dropout", is_flag=True, help="For a long run. It is slow on a CPU.")
@click.option("--teacher", type=click.Path(exists=True, file_okay=False), help="A run to distil.")
@click.option("--start-from", type=click.Path(exists=True, dir_okay=False), help="Earlier weights.")
@click.option("--bfloat16", is_flag=True, help="Faster on a processor that has it.")
def main(output: Path, corpora: Path | None, **settings: Any) -> None:
    _claim(output, settings | {"corpus": corpus.digest(), "public corpora": bool(corpora)})
    try:
        data = {"own": corpus.read_all(), **(public.read_all(corpora) if corpora else {})}
    except corpus.CorpusError as error:
        raise click.ClickException(str(error)) from error
    torch.manual_seed(settings["seed"])
    parser = Parser(settings["base"], settings["rank"], bfloat16=settings["bfloat16"])
    if settings["start_from"]:
        parser.load_state_dict(load_file(settings["start_from"]), strict=False)
    schedule = {name: settings[name] for name in ("steps", "rate", "seed", "guests", "dropout")}
    teacher = _load(Path(settings["teacher"])) if settings["teacher"] else None
    fit(parser, data, output / "checkpoint.pt", teacher=teacher, **schedule)
    held_out = [one for members in data.values() for one in members if one.name in HELD_OUT]
    calibrate(parser, [domain for domain in held_out if domain.name in CALIBRATING])
    halved = {name: weights.detach().half() for name, weights in parser.trained().items()}
    save_file(halved, output / UPDATE_FILE)
    groups: dict[str, list[Domain]] = {}
    for domain in held_out:
        group = domain.language if domain.name in HELD_OUT_OWN else "public"
        groups.setdefault(group, []).append(domain)
    figures = json.dumps({name: score(parser, group) for name, group in groups.items()}, indent=1)
    (output / "held_out.json").write_text(figures)
    click.echo(figures)


def _load(folder: Path) -> Parser:
    settings = json.loads((folder / "settings.json").read_text())
    parser = Parser(settings["base"], settings["rank"], bfloat16=settings["bfloat16"])
    parser.load_state_dict(load_file(folder / UPDATE_FILE), strict=False)
    return parser


def _claim(output: Path, settings: dict[str, object]) -> None:
    output.mkdir(parents=True, exist_ok=True)
    path = output / "settings.json"
    if path.exists() and json.loads(path.read_text()) != settings:
        held = path.read_text()
        raise click.ClickException(f"{output} holds a run with other settings or data: {held}")
    path.write_text(json.dumps(settings))


if __name__ == "__main__":
    main()
