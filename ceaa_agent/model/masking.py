"""Masks secrets in a text. `ceaa_agent.language.secrets` finds them."""

import re
from collections.abc import Iterable

MASK = "[secret]"


def mask(text: str, secrets: Iterable[str]) -> str:
    longest_first = sorted(set(filter(None, secrets)), key=len, reverse=True)
    if not longest_first or not text:
        return text
    values = "|".join(map(re.escape, longest_first))
    pattern = rf"(?<![A-Za-z\d])(?:{values})(?![A-Za-z\d])|{re.escape(MASK)}"
    return re.sub(pattern, MASK, text, flags=re.IGNORECASE)
