"""Trains the parser from a seed, and scores it on the domains that are held out."""

import json
import math
import random
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy
from tqdm import trange
from transformers import get_linear_schedule_with_warmup

from ceaa_agent.nlu.weights import UPDATE_FILE
from training import corpus, episodes, public
from training.augmenting import Values, varied
from training.examples import Domain, Turn
from training.model import BASE, Parser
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
DOMAIN_TURNS, GUEST_TURNS, CHECKPOINT_STEPS = 16, 20, 100
FAVOURED = 0.5  # the share of episodes from the files of --favour
# How often an episode's slots are changed, so that an agent's own marks have to count.
NAMELESS, UNDESCRIBED, WIDENED = 0.15, 0.25, 0.1


def draw(
    parser: Parser,
    domain: Domain,
    guests: list[tuple[Turn, Domain]],
    values: Values,
    rng: random.Random,
) -> episodes.Episode:
    """Guests from all domains keep a step from leaning towards one domain's acts."""
    own = rng.sample(domain.turns, min(DOMAIN_TURNS, len(domain.turns)))
    turns = [varied(turn, domain, rng) for turn in own]
    for guest, home in rng.choices(guests, k=GUEST_TURNS):
        swapped = values.swapped(guest, home, rng)
        turns.append(episodes.without_routes(varied(swapped, home, rng)))
    names = sorted({name for route in domain.routes.values() for name in route.slots})
    widened = [name for name in names if rng.random() < WIDENED and domain.language != "zh"]
    episode = episodes.build(parser.tokenizer, domain, turns, widened)
    if (hidden := rng.random()) < NAMELESS:
        episode.slots = [replace(slot, name="value", description="") for slot in episode.slots]
    elif hidden < NAMELESS + UNDESCRIBED:
        episode.slots = [replace(slot, description="") for slot in episode.slots]
    return episode


def loss_of(parser: Parser, episode: episodes.Episode, rng: random.Random) -> Tensor:
    # So that the slot head suits few examples and many.
    examples = rng.choice((DOMAIN_TURNS // 3, DOMAIN_TURNS, DOMAIN_TURNS))
    scores = parser(episode, torch.arange(len(episode.turns)) < examples)
    loss = _mean_cross_entropy(scores.acts, episode.acts)
    for slots in scores.slots or ():
        loss = loss + cross_entropy(slots, episode.word_slot[episode.word_route >= 0])
    loss = loss + 2 * cross_entropy(scores.roles, episode.roles)
    loss = loss + cross_entropy(scores.parts, episode.parts)
    words, clauses = episode.has_roles, episode.has_roles[episode.begins_clause]
    begins, features = episode.begins_clause[words].float(), episode.features[clauses].float()
    loss = loss + 6 * binary_cross_entropy_with_logits(scores.begins_clause[words], begins)
    return loss + 20 * binary_cross_entropy_with_logits(scores.features[clauses], features)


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
    favour: Collection[str] = (),
) -> None:
    """Goes on from the checkpoint, if there is one, to the same result."""
    domains, weights = weighted(corpora)
    favoured = [domain for domain in domains if domain.name in favour]
    guests = [(turn, domain) for domain in domains for turn in domain.turns if turn.has_roles]
    values, trained = Values(guests), parser.trained()
    optimiser = torch.optim.AdamW(trained.values(), rate, betas=(0.9, 0.98), fused=True)
    schedule = get_linear_schedule_with_warmup(optimiser, steps // 20, steps)
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        parser.load_state_dict(saved["weights"], strict=False)
        optimiser.load_state_dict(saved["optimiser"])
        schedule.load_state_dict(saved["schedule"])
    for step in (progress := trange(schedule.last_epoch, steps, desc="Training", mininterval=10)):
        rng = random.Random(f"{seed} {step}")
        [domain] = rng.choices(domains, weights)
        if favoured and rng.random() < FAVOURED:
            domain = rng.choice(favoured)
        loss = loss_of(parser, draw(parser, domain, guests, values, rng), rng)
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
@click.option("--base", default=BASE, help="The hub name of a BERT encoder.")
@click.option("--rank", default=32, type=click.IntRange(1))
@click.option("--steps", default=3600, type=click.IntRange(1))
@click.option("--rate", default=1e-3, help="The highest learning rate.")
@click.option("--seed", default=0)
@click.option("--start-from", type=click.Path(exists=True, dir_okay=False), help="Earlier weights.")
@click.option("--favour", multiple=True, help="A file of corpus/, by its stem, to learn most from.")
@click.option("--bfloat16", is_flag=True, help="Faster on a processor that has it.")
def main(output: Path, corpora: Path | None, **settings: Any) -> None:
    settings["favour"] = list(settings["favour"])  # as JSON gives it back
    _claim(output, settings | {"corpus": corpus.digest(), "public corpora": bool(corpora)})
    try:
        data = {"own": corpus.read_all(), **(public.read_all(corpora) if corpora else {})}
    except corpus.CorpusError as error:
        raise click.ClickException(str(error)) from error
    if unknown := set(settings["favour"]) - {domain.name for domain in data["own"]}:
        raise click.ClickException(f"corpus/ has no {', '.join(sorted(unknown))}.")
    torch.manual_seed(settings["seed"])
    parser = Parser(settings["base"], settings["rank"], bfloat16=settings["bfloat16"])
    if settings["start_from"]:
        parser.load_state_dict(load_file(settings["start_from"]), strict=False)
    schedule = {name: settings[name] for name in ("steps", "rate", "seed", "favour")}
    fit(parser, data, output / "checkpoint.pt", **schedule)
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


def _claim(output: Path, settings: dict[str, object]) -> None:
    output.mkdir(parents=True, exist_ok=True)
    path = output / "settings.json"
    if path.exists() and json.loads(path.read_text()) != settings:
        held = path.read_text()
        raise click.ClickException(f"{output} holds a run with other settings or data: {held}")
    path.write_text(json.dumps(settings))


if __name__ == "__main__":
    main()
