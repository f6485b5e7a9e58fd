"""`ceaa eval vision`."""

from dataclasses import replace
from pathlib import Path

import click

from ceaa_agent.cli import options as shared
from ceaa_agent.cli.evaluation_options import (
    GRAPH,
    protect,
    reported,
    resume_option,
    sample_option,
    tell,
)
from ceaa_agent.cli.files import file_encoding
from ceaa_agent.evaluation.results import Evaluation
from ceaa_agent.evaluation.running import Checkpoint, private_graph, sample, setting
from ceaa_agent.model.settings import VisionSettings
from ceaa_agent.ros.parameters import settings_of
from ceaa_agent.ros.topology import VISION, GraphOptions
from ceaa_agent.vision import catalogue

CAVEAT = "The detector was trained on COCO, so photographs from there flatter it."


@click.command()
@click.argument("folder", type=Path)
@file_encoding
@sample_option
@resume_option
@reported
@shared.graph_options(*GRAPH)
def vision(
    options: GraphOptions, folder: Path, encoding: str, count: int, resume: Path | None
) -> Evaluation:
    """Score sight on a folder of photographs with a labels.jsonl."""
    options = replace(options, vision=True)
    catalogue.set_up(settings_of(VisionSettings, VISION, options), tell)
    from ceaa_agent.evaluation.suites import vision as runs  # only now is its extra there

    photographs = sample(runs.read_photographs(folder, encoding=encoding), count)
    protect(options, folder / runs.LABELS, *(folder / one.file for one in photographs))
    checkpoint = Checkpoint(resume, options, photographs)
    with private_graph(options, memory={"extraction": False}) as (_, client):
        player = runs.Player(client, folder, photographs)
        shown = checkpoint.each("photographs", photographs, player.show, runs.Shown)
        asked = [*(one for each in shown for one in each.asked), *player.tour()]
    return Evaluation(
        title=f"Sight on {folder.resolve().name}",
        setting=setting(options) | {"note": CAVEAT},
        tables=[runs.score(asked)],
        failures=runs.failures(asked),
    )
