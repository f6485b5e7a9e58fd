"""Recognises the names of units, by Pint. Nothing is converted."""

from functools import cache, lru_cache
from typing import Any

from ceaa_agent.model.paths import config_dir

_AS_SAID = {"c": "degC", "f": "degF", "°": "degree", "%": "percent", "cent": "percent"}


@cache
def _registry() -> Any:
    import pint  # it takes half a second to load, and most commands do without it

    registry: Any = pint.UnitRegistry(on_redefinition="ignore")
    registry.load_definitions(config_dir() / "units.txt")
    return registry


@lru_cache(maxsize=4096)
def unit_named(word: str) -> str | None:
    """The same for all names of one unit, as for "m", "meters" and "米"."""
    word = word.casefold()
    if not (word.isalpha() or word in _AS_SAID):
        return None
    registry = _registry()
    if not (names := registry.parse_unit_name(_AS_SAID.get(word, word))):
        return None
    prefix, name, _ = min(names)  # without a prefix first: "kilos" are no kiloseconds
    base = registry.Quantity(1.0, prefix + name).to_base_units()
    return f"{base.magnitude:.6g} {base.units}"
