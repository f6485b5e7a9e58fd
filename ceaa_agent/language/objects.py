"""The names of the classes of things that the detector knows."""

from functools import cache

from ceaa_agent.language import templates
from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.model.files import read_yaml
from ceaa_agent.model.paths import config_dir


@cache
def class_names() -> dict[str, dict[str, list[str]]]:
    """By class and language: the words for one, and a template for several."""
    names: dict[str, dict[str, list[str]]] = read_yaml(config_dir() / "objects.yaml")
    return names


def names_of(label: str) -> list[str]:
    """In all our languages, without a count or a Chinese measure word."""
    several = (forms[1].removeprefix("{count}") for forms in class_names().get(label, {}).values())
    return [label, *(name[1:] for name in several)]


def counted(say: Phrasebook, label: str, count: int = 1) -> str:
    """Also for a class of the robot's own detector, or a user's description."""
    if names := class_names().get(label, {}).get(say.language):
        return templates.fill(names[count != 1], {"count": count})
    return say("one_thing" if count == 1 else "several_things", name=label, count=count)
