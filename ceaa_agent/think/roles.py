"""Decides which slot a mentioned place, person or thing belongs to."""

from ceaa_agent.model.agent import SlotSpec, spoken_name
from ceaa_agent.model.values import Level, SlotType
from ceaa_agent.text.words import words
from ceaa_agent.think.naming import Mention

_SOURCES = {"from", "origin", "source", "start", "pickup"}


def is_clearly(kind: SlotType, mention: Mention) -> bool:
    if kind is SlotType.PLACE:
        return (
            mention.preposition in ("to", "into", "onto", "towards", "from", "in", "at")
            or mention.text == "home"
        )
    if kind is SlotType.CONTACT:
        is_name = mention.text[:1].isupper() and mention.span[0] > 0 and not mention.determiner
        return is_name or mention.preposition == "to" or mention.determiner in ("my", "our")
    return bool(mention.determiner) and not mention.preposition


def could_be(kind: SlotType, mention: Mention) -> bool:
    if kind is SlotType.ENTITY:
        return True
    return mention.determiner not in ("a", "an", "some") or bool(mention.preposition)


def assign(
    specs: dict[str, SlotSpec],
    mentions: list[Mention],
    asked: str,
    kind: SlotType,
    *,
    corrects: bool,
) -> dict[str, Mention]:
    """ "From" marks a slot that is named as a source. The rest go in order."""
    sources = [
        name
        for name, spec in specs.items()
        if _SOURCES & {*words(spoken_name(name)), *words(spec.description)[-1:]}
    ]
    others = [name for name in specs if name not in sources]
    chosen: dict[str, Mention] = {}
    if asked in specs and len(mentions) == 1 and (mentions[0].preposition != "from" or not sources):
        return {asked: mentions[0]}
    for mention in sorted(mentions, key=lambda one: one.preposition not in ("from", "to", "into")):
        if mention.preposition == "from" and (sources or kind is SlotType.PLACE):
            candidates = sources
        elif mention.preposition in ("to", "into") or not sources:
            candidates = others or sources
        else:
            # One bare name is the value that cannot be left out; in a correction, where to go.
            candidates = others + sources if corrects and len(mentions) == 1 else sources + others
            if len(mentions) == 1:
                candidates = sorted(candidates, key=lambda name: not specs[name].required)
        if name := next((one for one in candidates if one not in chosen), ""):
            chosen[name] = mention
        else:
            # Two values for one slot: the first is only a guess, unless "to" singles it out.
            for first in chosen.values():
                if first.preposition == mention.preposition:
                    first.level = Level.MEDIUM
    return chosen
