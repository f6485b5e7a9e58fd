"""Proposes marks for an agent file, with a model of its own."""

import contextlib

import click

from ceaa_agent.cli.setup import progress_bars
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.language_model import LanguageModel
from ceaa_agent.model.settings import SlmSettings


def proposed_marks(agent: Agent, model: str) -> dict[tuple[str, int], str]:
    """The examples that gain marks, by their route and their place among its examples.

    The language model helps only where a route already has marks to learn from.
    """
    from ceaa_agent.memory.offline import NoModel
    from ceaa_agent.nlu.engine import Engine as Nlu
    from ceaa_agent.nlu.parser import Parser
    from ceaa_agent.slm import catalogue
    from ceaa_agent.slm.encoder import SentenceEncoder
    from ceaa_agent.think.commands.reader import Reader

    with contextlib.ExitStack() as stack:
        language_model: LanguageModel = NoModel()
        try:
            catalogue.model_path(model)
        except BadInput as error:
            if model:
                raise
            click.echo(f"Warning: marking by the parser alone. {error}", err=True)
        else:
            from ceaa_agent.slm.engine import Engine

            settings = SlmSettings(model=model, context_tokens=512)
            language_model = stack.enter_context(contextlib.closing(Engine(settings)))
        parser, encoder = Parser(catalogue.parser_base()), SentenceEncoder(agent.encoder)
        engine = Nlu.fit(agent, parser, encoder, language_model)
        if not isinstance(language_model, NoModel) and any(e.marked.marks for e in engine.examples):
            engine = engine.with_model(stack.enter_context(progress_bars()))
        return Reader(agent, engine, lambda *_: 0.0).proposed_marks()
