"""Leaves the agent's own name out of a turn that calls it by that name."""

import re
from collections.abc import Callable
from dataclasses import replace

from ceaa_agent.model.agent import spoken_name
from ceaa_agent.model.labels import Act
from ceaa_agent.nlu.parse import Parse
from ceaa_agent.think.work import Work


def parse_unaddressed(work: Work, parse: Callable[[str], Parse]) -> Parse:
    """The parser knows no agent's name, and may take it for a value."""
    text, name = work.turn.text, spoken_name(work.agent.name)
    said = re.escape(name)
    found = re.search(rf"(?i)^{said}(?:,|(?= ))(?=.*\w)|(?<=\w), {said}(?=\W*$)", text)
    if found and "," not in found[0]:  # an agent may be named for its place, but its body is not
        body = work.world(text).body
        found = found if body and body.entity.casefold() == name.casefold() else None
    if not found:
        return parse(text)
    # Spaces keep the other words in their places.
    bare = parse(text[: found.start()] + " " * len(found[0]) + text[found.end() :])
    if bare.main.act not in (Act.COMMAND, Act.QUESTION):
        return parse(text)
    return Parse([replace(clause, turn=text) for clause in bare.clauses])
