"""Finds, and at need installs, fetches and converts, what the vision node runs on."""

import importlib
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from ceaa_agent.model import extras, hub
from ceaa_agent.model.paths import cache_dir
from ceaa_agent.model.settings import NONE, VisionSettings

MODULES = ("PIL",)
WEIGHTS = "model.safetensors"


class Model(NamedTuple):
    module: str  # in vision/models, which converts it
    repository: str
    files: tuple[str, ...]  # that are kept beside the converted weights

    @property
    def folder(self) -> Path:
        return cache_dir() / "vision" / self.repository.replace("/", "--")


DETECTOR = Model("detector", "facebook/detr-resnet-50", ("config.json",))
SIGLIP = Model("siglip", "google/siglip-base-patch16-224", ("tokenizer.json",))
_VLM_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "chat_template.json")
VLMS = {
    f"smolvlm-{size}m": Model("vlm", f"HuggingFaceTB/SmolVLM-{size}M-Instruct", _VLM_FILES)
    for size in (256, 500)
}


def _missing(settings: VisionSettings) -> list[Model]:
    needed = [DETECTOR, SIGLIP, *([] if settings.vlm == NONE else [VLMS[settings.vlm]])]
    return [model for model in needed if not model.folder.is_dir()]


def is_set_up(settings: VisionSettings) -> bool:
    return extras.are_installed(MODULES) and not _missing(settings)


def set_up(settings: VisionSettings, tell: Callable[[str], None]) -> None:
    """Uses the network only for what is missing."""
    if is_set_up(settings):
        return
    cache_dir().mkdir(parents=True, exist_ok=True)
    with FileLock(cache_dir() / "vision.lock"):
        if not extras.are_installed(MODULES):
            extras.install("vision", tell)
        for model in _missing(settings):
            tell(f"Fetching and converting {model.repository}")
            _convert(model)


def _convert(model: Model) -> None:
    """Its folder is there whole or not at all."""
    partial = model.folder.with_name(f"{model.folder.name}.part")
    partial.mkdir(parents=True, exist_ok=True)
    for file in model.files:
        shutil.copyfile(hub.download(model.repository, file), partial / file)
    checkpoint = hub.download(model.repository, WEIGHTS).parent
    importlib.import_module(f"ceaa_agent.vision.models.{model.module}").convert(checkpoint, partial)
    partial.rename(model.folder)
