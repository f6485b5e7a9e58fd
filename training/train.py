"""Trains the parser from a seed, and scores it on the domains that are held out."""

import json
import math
import random
from pathlib import Path

import click
import torch
from safetensors.torch import save_file
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy
from tqdm import trange
from transformers import get_linear_schedule_with_warmup

from training import corpus, episodes, public
from training.examples import Domain
from training.model import Parser
from training.scoring import score

BASE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
HELD_OUT_OWN = (
    "en_gym", "en_submersible", "en_stables", "en_print_shop", "en_planetarium", "en_harbour",
    "zh_fish_farm", "es_physio_clinic",
)  # fmt: skip
HELD_OUT = (*HELD_OUT_OWN, "Alarm_1", "Messaging_1", "Payment_1", "Trains_1", "insurance", "hotels")
# How often an episode is drawn from each public corpus. The rest come from our own.
SHARES = {
    "schema_guided": 0.13, "multidogo": 0.025, "polyai": 0.02, "crosswoz": 0.01,
    "taskmaster": 0.005, "alfred": 0.01,
}  # fmt: skip
EPISODE_TURNS, CHECKPOINT_STEPS = 32, 100


def loss_of(parser: Parser, episode: episodes.Episode, chance: random.Random) -> Tensor:
    # Several small agents or one large one, so that the heads suit few examples and many.
    agents = torch.arange(len(episode.turns)) % chance.choice((1, 1, 1, 2, 4))
    scores = parser(episode, agents, torch.ones_like(agents, dtype=torch.bool))
    loss = _mean_cross_entropy(scores.acts, episode.acts)
    for routes in scores.routes or ():
        loss = loss + _mean_cross_entropy(routes, episode.routes) / 4
    for slots in scores.slots or ():
        loss = loss + cross_entropy(slots, episode.slot_tags[episode.word_route >= 0])
    if episode.has_roles:
        loss = loss + 2 * cross_entropy(scores.roles, episode.roles)
        loss = loss + cross_entropy(scores.parts, episode.parts)
        begins, features = episode.begins_clause.float(), episode.features.float()
        loss = loss + 4 * binary_cross_entropy_with_logits(scores.begins_clause, begins)
        loss = loss + 20 * binary_cross_entropy_with_logits(scores.features, features)
    return loss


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
) -> None:
    """Goes on from the checkpoint, if there is one, to the same result."""
    domains, weights = weighted(corpora)
    trained = parser.trained()
    optimiser = torch.optim.AdamW(trained.values(), rate, betas=(0.9, 0.98), fused=True)
    schedule = get_linear_schedule_with_warmup(optimiser, steps // 20, steps)
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        parser.load_state_dict(saved["weights"], strict=False)
        optimiser.load_state_dict(saved["optimiser"])
        schedule.load_state_dict(saved["schedule"])
    for step in (progress := trange(schedule.last_epoch, steps, desc="Training", mininterval=10)):
        chance = random.Random(f"{seed} {step}")
        [domain] = chance.choices(domains, weights)
        turns = episodes.draw(domain, EPISODE_TURNS, chance)
        loss = loss_of(parser, episodes.build(parser.tokenizer, domain, turns), chance)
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


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("output", type=click.Path(file_okay=False, path_type=Path))
@click.option("--corpora", type=click.Path(path_type=Path), help="Where the public corpora lie.")
@click.option("--base", default=BASE, help="The hub name or folder of a BERT encoder.")
@click.option("--rank", default=32, type=click.IntRange(1))
@click.option("--steps", default=3600, type=click.IntRange(1))
@click.option("--rate", default=1e-3, help="The highest learning rate.")
@click.option("--seed", default=0)
def main(
    output: Path, corpora: Path | None, base: str, rank: int, steps: int, rate: float, seed: int
) -> None:
    settings = {"base": base, "rank": rank, "steps": steps, "rate": rate, "seed": seed}
    _claim(output, settings | {"corpus": corpus.digest(), "public corpora": bool(corpora)})
    try:
        data = {"own": corpus.read_all(), **(public.read_all(corpora) if corpora else {})}
    except corpus.CorpusError as error:
        raise click.ClickException(str(error)) from error
    torch.manual_seed(seed)
    parser = Parser(base, rank)
    fit(parser, data, output / "checkpoint.pt", steps=steps, rate=rate, seed=seed)
    halved = {name: weights.detach().half() for name, weights in parser.trained().items()}
    save_file(halved, output / "parser.safetensors")
    groups: dict[str, list[Domain]] = {}
    for domain in (one for members in data.values() for one in members if one.name in HELD_OUT):
        groups.setdefault(domain.language if domain.has_roles else "public", []).append(domain)
    figures = json.dumps({name: score(parser, group) for name, group in groups.items()}, indent=1)
    (output / "held_out.json").write_text(figures)
    click.echo(figures)


def _claim(output: Path, settings: dict[str, object]) -> None:
    output.mkdir(parents=True, exist_ok=True)
    path = output / "settings.json"
    if path.exists() and json.loads(path.read_text()) != settings:
        held = path.read_text()
        raise click.ClickException(f"{output} holds a run with other settings or data: {held}")
    path.write_text(json.dumps(settings))


if __name__ == "__main__":
    main()
