"""Cuts text into the pieces that are synthesised one at a time."""

import re
import textwrap

from ceaa_agent.language.words import sentences

# In characters. They bound the wait for the first sound, and the synthesiser's memory.
OPENING, USUAL, LONGEST = 24, 70, 160


def phrases(text: str, *, is_opening: bool = False) -> list[str]:
    """Sentences, and a long one by its clauses. The clause that opens a reply comes sooner."""
    found: list[str] = []
    for sentence in sentences(text):
        held = ""
        for clause in re.split(r"(?<=[,;:] )|(?<=[，；：])", sentence):
            if len(held + clause) > (USUAL if found or not is_opening else OPENING):
                found += textwrap.wrap(held, LONGEST)
                held = ""
            held += clause
        found += textwrap.wrap(held, LONGEST)
    return [phrase for phrase in found if any(map(str.isalnum, phrase))]


def split_finished(text: str) -> tuple[str, str]:
    """The whole sentences of a text that is still coming, and the rest."""
    unfinished = sentences(f"{text}x")[-1][:-1]
    return text[: len(text) - len(unfinished)], unfinished
