"""Cuts a text or Markdown document into passages that can each answer a question."""

import re
from collections.abc import Iterator

from ceaa_agent.language.words import sentences

PASSAGE_CHARACTERS = 240


def passages(document: str) -> Iterator[tuple[str, str]]:
    """Each passage, after the heading that it stands under."""
    heading = ""
    for block in re.split(r"\n\s*\n|\n(?=#)", document):
        if title := re.match(r"\s*#{1,6} +(.*)\n?", block):
            heading, block = title[1].strip("# "), block[title.end() :]
        unwrapped = re.sub(r"\n(?!\s*(?:[-*+|]|\d+[.)]) )", " ", block)
        passage = ""
        for sentence in sentences(unwrapped):
            if passage and len(passage) + len(sentence) > PASSAGE_CHARACTERS:
                yield heading, passage
                passage = ""
            passage = f"{passage} {sentence}".strip()
        if passage:
            yield heading, passage
