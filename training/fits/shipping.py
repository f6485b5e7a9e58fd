"""Makes every fit that is shipped, from the examples and the code as they now are."""

import contextlib
from collections.abc import Sequence

import click
import numpy as np

from ceaa_agent.cli.setup import progress_bars
from ceaa_agent.language.genders import Genders
from ceaa_agent.learning import shipped
from ceaa_agent.learning.cache import Arrays
from ceaa_agent.memory.judge import Judge, cross_encoder_on
from ceaa_agent.memory.reading.reader import Reader
from ceaa_agent.model.language_model import Encoder
from ceaa_agent.model.settings import SlmSettings
from ceaa_agent.nlu.distress import Distress
from ceaa_agent.nlu.listings import Listings
from ceaa_agent.nlu.parser import Parser
from ceaa_agent.nlu.passing_states import PassingStates
from ceaa_agent.slm import catalogue
from ceaa_agent.slm.encoder import SentenceEncoder
from ceaa_agent.slm.engine import Engine
from ceaa_agent.think.claims import ClaimReader
from ceaa_agent.think.commands.opposites import Opposites
from training.fits import assent, routines, secrets, sight

TESTED_MODELS = ("smollm2-135m", "smollm2-360m", "smollm2-1.7b", "smollm3-3b")


def refit(models: Sequence[str], encoders: Sequence[str]) -> dict[str, Arrays]:
    """By the names of their files. The models' states come from the cache, if it has them."""
    made = {"assent": assent.fit(), "routines": routines.fit(), "secrets": secrets.fit()}
    token = shipped.refitted.set(made)
    try:
        catalogue.fetch_bases(click.echo)
        parser = Parser(catalogue.parser_base())
        made["sight"] = sight.fit(parser)
        for name in encoders:
            catalogue.fetch_encoder(name, click.echo)
            encoder = SentenceEncoder(name)
            Genders(encoder)
            ClaimReader(encoder)
            Listings(encoder)
            PassingStates(encoder).is_passing("Hello.")
            for model in models:
                _fit_probes(model, parser, encoder)
    finally:
        shipped.refitted.reset(token)
    return made


def _fit_probes(model: str, parser: Parser, encoder: Encoder) -> None:
    catalogue.fetch_model(model, click.echo)
    settings = SlmSettings(model=model, context_tokens=512, threads=1)
    with contextlib.closing(Engine(settings)) as engine, progress_bars() as progress:
        judge = Judge(
            cross_encoder_on(catalogue.judge_base()), Reader(parser.parse, encoder), engine
        )
        Opposites(encoder, engine).fit_probe(progress)
        Distress(parser.parse, encoder, engine).fit_probe(progress)
        judge.fit_probes(progress)


@click.command(help=__doc__)
@click.option("--model", "models", multiple=True, default=TESTED_MODELS, show_default=True)
@click.option("--encoder", "encoders", multiple=True, default=list(catalogue.ENCODERS))
def main(models: Sequence[str], encoders: Sequence[str]) -> None:
    made = refit(models, encoders)
    for stale in shipped.folder().glob("*.npz"):
        stale.unlink()
    for name, arrays in made.items():
        np.savez_compressed(shipped.folder() / name, **arrays)


if __name__ == "__main__":
    main()
