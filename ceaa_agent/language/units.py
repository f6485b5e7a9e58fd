"""Recognises and converts units, by Pint."""

from functools import cache, lru_cache
from typing import Any

from ceaa_agent.model.paths import config_dir

_USUAL = ("m", "rad", "deg", "degC", "m/s", "percent")  # every node checks these without Pint
_AS_SAID = {"c": "degC", "f": "degF", "°": "degree", "%": "percent", "cent": "percent"}


@cache
def _registry() -> Any:
    import pint  # it takes half a second to load, and most commands do without it

    registry: Any = pint.UnitRegistry(on_redefinition="ignore")
    registry.load_definitions(config_dir() / "units.txt")
    return registry


@lru_cache(maxsize=4096)
def unit_of(word: str) -> str | None:
    """Pint's name for what a user calls "m", "meters" or "米"."""
    word = word.casefold()
    if not (word.isalpha() or word in _AS_SAID):
        return None
    if not (names := _registry().parse_unit_name(_AS_SAID.get(word, word))):
        return None
    prefix, name, _ = min(names)  # without a prefix first: "kilos" are no kiloseconds
    return str(prefix + name)


@lru_cache(maxsize=4096)
def unit_named(word: str) -> str | None:
    """The same for all names of one unit."""
    if (unit := unit_of(word)) is None:
        return None
    base = _registry().Quantity(1.0, unit).to_base_units()
    return f"{base.magnitude:.6g} {base.units}"


@lru_cache(maxsize=4096)
def dimension(unit: str) -> str:
    """Unlike Pint's, it tells an angle from a percentage."""
    return str(_registry().Quantity(1.0, unit).to_base_units().units)


def converted(value: float, unit: str, wanted: str) -> float:
    """Both must have one dimension."""
    return float(_registry().Quantity(value, unit).to(wanted).magnitude)


def check_unit(unit: str) -> None:
    """Raises ValueError unless it is one."""
    if unit in _USUAL:
        return
    try:
        dimension(unit)
    except Exception as error:  # Pint's parser raises errors of many kinds
        raise ValueError(
            f"the unit {unit!r} is unknown; write it like {', '.join(_USUAL)}"
        ) from error
