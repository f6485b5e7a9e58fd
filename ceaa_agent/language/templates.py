"""Text with {placeholders}. Unlike `str.format`, it only ever puts one text into another."""

import re
from collections.abc import Collection, Mapping

_TOKEN = re.compile(r"\{\{|\}\}|\{(?P<name>[^{}]*)\}|(?P<stray>[{}])")
_OPTIONAL = re.compile(r"\[([^\[\]]*)\]")


def _own_name(written: str, names: Collection[str]) -> str | None:
    """A name matches in any letter case."""
    written = written.strip()
    if written in names:
        return written
    return next((name for name in names if name.casefold() == written.casefold()), None)


def placeholders(template: str) -> list[str]:
    """As they are written."""
    return [token["name"] for token in _TOKEN.finditer(template) if token["name"] is not None]


def named(template: str, names: Collection[str]) -> set[str]:
    """Those of the names that it uses. Raises ValueError if it is broken or uses another."""
    used = set()
    for token in _TOKEN.finditer(template):
        if brace := token["stray"]:
            raise ValueError(f"a {brace} has no partner; write {brace * 2} for the character")
        if token["name"] is None:
            continue
        if (name := _own_name(token["name"], names)) is None:
            known = ", ".join(f"{{{one}}}" for one in names) or "none"
            raise ValueError(f"there is no placeholder {token[0]}; it may use {known}")
        used.add(name)
    return used


def fill(template: str, values: Mapping[str, object]) -> str:
    """In one pass, so that braces in a value stay as they are."""

    def filled(token: re.Match[str]) -> str:
        if token["name"] is None:
            return token[0][0]
        return str(values[_own_name(token["name"], values) or token["name"]])

    return _TOKEN.sub(filled, template)


def check_phrase(phrase: str, names: Collection[str]) -> None:
    """A phrase is a template with optional [parts]. Raises ValueError if it is broken."""
    parts = _OPTIONAL.split(phrase)
    for part in parts:
        named(part, names)
        if "[" in part or "]" in part:
            raise ValueError("a square bracket has no partner, or one pair is inside another")
    for optional in parts[1::2]:
        if not placeholders(optional):
            raise ValueError(f"[{optional}] holds no placeholder, so nothing makes it optional")


def fitted(phrase: str, names: Collection[str], present: Collection[str]) -> str | None:
    """The template that the present values can fill. None if it needs an absent one."""

    def can_be_filled(part: str) -> bool:
        return named(part, names) <= set(present)

    template = _OPTIONAL.sub(lambda part: part[1] if can_be_filled(part[1]) else "", phrase)
    return " ".join(template.split()) if can_be_filled(template) else None
