"""Compares what a user calls a state or an attribute with what the blackboard calls it."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from ceaa_agent.language.words import plain, stem, terms
from ceaa_agent.model.files import read_yaml
from ceaa_agent.model.paths import config_dir
from ceaa_agent.model.world import Observation

_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_BOOKKEEPING = ("aliases", "category", "uses")
_NO_AXIS = (-1, "")


def _key(said: str) -> str:
    return " ".join(map(stem, plain(said.replace("_", " ")).split()))


class _Table(NamedTuple):
    sides: dict[str, tuple[int, str]]  # each state's axis, and the first name of its side
    forms: dict[str, str]
    implies: dict[str, list[str]]
    attributes: dict[str, str]
    kinds: dict[str, str]
    directions: dict[str, list[str]]


@cache
def _table() -> _Table:
    data = read_yaml(config_dir() / "states.yaml")
    states = [
        (n, side, word) for n, axis in enumerate(data["axes"]) for side in axis for word in side
    ]
    return _Table(
        {_key(word): (number, side[0]) for number, side, word in states},
        {_key(word): word for _, _, word in reversed(states)},
        data["implies"],
        {_key(word): _key(group[0]) for group in data["attributes"] for word in group},
        {_key(word): _key(group[0]) for group in data["kinds"] for word in group},
        {word: group for group in data["directions"] for word in group},
    )


def attribute_terms(text: str) -> set[str]:
    """With one term for all that mean the same."""
    return {_attribute(term) for term in terms(text.replace("_", " "))}


def _attribute(term: str) -> str:
    """Also for "warmer" and "dimmest"."""
    known, bare = _table().attributes, re.sub(r"(?:er|est)$", "", term)
    return known.get(term) or known.get(bare) or (bare != term and known.get(bare[:-1])) or term


@lru_cache(maxsize=20_000)
def kind_terms(text: str) -> frozenset[str]:
    """With one term for all names of a type."""
    return frozenset(_table().kinds.get(term, term) for term in terms(text.replace("_", " ")))


def kind_words(text: str) -> list[str]:
    """The other names of the types that the text names."""
    return [word for word, kind in _table().kinds.items() if kind in kind_terms(text)]


def same_direction(name: str) -> list[str]:
    return _table().directions.get(name.casefold(), [])


def measure(observation: Observation, key: str) -> float | None:
    """The number that an attribute begins with, as in "64 percent"."""
    if (charge := percentage(observation, key)) is not None:
        return charge
    found = re.fullmatch(r"(-?\d+(?:\.\d+)?) ?[^\d\s]*", observation.attribute(key))
    return float(found[1]) if found else observation.number(key)


def is_state(said: str) -> bool:
    return _key(said) in _table().sides


def usual_form(said: str) -> str:
    """ "open" for "opens"."""
    return _table().forms.get(_key(said), said)


def described(observation: Observation) -> dict[str, str]:
    """Its attributes, without those that only help to find it."""
    return {k: v for k, v in observation.attributes.items() if k.casefold() not in _BOOKKEEPING}


def is_so(said: str, attributes: dict[str, str]) -> bool | None:
    """None unless the attributes bear the state out, or rule it out, and agree."""
    found = set()
    for key, value in attributes.items():
        truth = _TRUTHS.get(value.casefold())
        if truth is None:
            found.add(_follows(said, value))
            continue
        name = key.casefold().removeprefix("is_")
        by_name = _follows(said, name, implied=truth)
        found.add(None if by_name is None else by_name == truth)
    found.discard(None)
    return found.pop() if len(found) == 1 else None


def _follows(said: str, value: str, *, implied: bool = True) -> bool | None:
    sides, implies = _table().sides, _table().implies
    if _key(said) == _key(value):
        return True
    axis, side = sides.get(_key(said), _NO_AXIS)
    own = sides.get(_key(value), _NO_AXIS)
    others = [sides[_key(word)] for word in implies.get(own[1], [])] if implied else []
    return next((side == one[1] for one in [own, *others] if one[0] == axis >= 0), None)


def percentage(observation: Observation, key: str) -> float | None:
    """A battery's charge. Up to 1 it is a fraction, as in sensor_msgs/BatteryState."""
    number, names = observation.number(key), attribute_terms(key)
    is_battery = attribute_terms("battery") <= names | attribute_terms(observation.entity)
    if number is None or not is_battery or not names <= attribute_terms("battery level"):
        return None
    return number * 100 if 0 <= number <= 1 else number
