"""Puts marks into the text of an agent file, and leaves its comments and layout as they are."""

import contextlib
import json
from collections.abc import Mapping

import click
import yaml

from ceaa_agent.cli.setup import progress_bars
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.settings import SlmSettings


def proposed_marks(agent: Agent, model: str) -> dict[tuple[str, int], str]:
    """By the model, or by the encoder alone if none is set up and none was asked for."""
    from ceaa_agent.memory.offline import NoModel
    from ceaa_agent.slm.catalogue import model_path
    from ceaa_agent.slm.encoder import SentenceEncoder
    from ceaa_agent.think.commands.proposing import propose_marks
    from ceaa_agent.think.commands.stages import encoder_stage, model_stage
    from ceaa_agent.think.sentence import Sentence

    encoder = SentenceEncoder(agent.encoder)
    try:
        model_path(model)
    except BadInput as error:
        if model:
            raise
        click.echo(f"Warning: marking by the encoder alone. {error}", err=True)
        stage = encoder_stage(agent.routes, encoder)
        return propose_marks(agent, stage, lambda text: Sentence(text, encoder, NoModel()))
    from ceaa_agent.slm.engine import Engine

    settings = SlmSettings(model=model, context_tokens=512)
    with contextlib.closing(Engine(settings)) as engine, progress_bars() as progress:
        stage = model_stage(agent.routes, encoder, engine, progress)
        return propose_marks(agent, stage, lambda text: Sentence(text, encoder, engine))


def with_examples(text: str, examples: Mapping[tuple[str, int], str]) -> str:
    """The file's text with these examples, by route and place, instead of those that it has."""
    root = yaml.compose(text.replace("\xa0", " "), yaml.SafeLoader)
    edits = {}
    for name, route in _entries(_section(root, "routes")):
        listed = _section(route, "examples")
        if not isinstance(listed, yaml.SequenceNode):
            continue
        for index, node in enumerate(listed.value):
            start, end = node.start_mark.index, node.end_mark.index
            # What has an anchor may serve another route too, which has other slots.
            is_shared = "&" in (
                text[start],
                text[listed.start_mark.index],
                text[route.start_mark.index],
            )
            if (name.strip(), index) in examples and not is_shared:
                end = start + len(text[start:end].rstrip())
                edits[start, end] = json.dumps(examples[name.strip(), index], ensure_ascii=False)
    for (start, end), quoted in sorted(edits.items(), reverse=True):
        text = text[:start] + quoted + text[end:]
    return text


def _entries(node: yaml.Node | None) -> list[tuple[str, yaml.Node]]:
    pairs = node.value if isinstance(node, yaml.MappingNode) else []
    return [(str(key.value), value) for key, value in pairs]


def _section(node: yaml.Node | None, name: str) -> yaml.Node | None:
    return next((value for key, value in _entries(node) if key.strip().lower() == name), None)
