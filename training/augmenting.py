"""Varies turns as real ones vary: in how they are written, joined and preceded."""

import random
from collections.abc import Iterable
from dataclasses import replace

from training.examples import Domain, Span, Turn

# How often a turn is changed in each way.
AS_SPOKEN, AFTER_OTHER_EXCHANGE, AFTER_BARE_REPLY, JOINED = 0.2, 0.35, 0.25, 0.15
SWAPPED = 0.5  # of a guest's spans
# Roles whose spans can stand for each other, by the name of their group.
_SWAPPED = dict.fromkeys(("destination", "origin", "location"), "place") | {
    role: role for role in ("thing", "subject", "person", "title", "message", "name")
}
_PUNCTUATION = ",.?!;¿¡，。？！；、"
_BARE_REPLIES = ("", "", "Done.", "OK.")  # an action that still runs has no reply yet
_JOINABLE = ("command", "statement", "question", "prohibition")
_JOINTS = {"en": (", ", ". ", " "), "es": (", ", ". ", " "), "zh": ("，", "。")}
_COMMAND_JOINTS = {
    "en": (" and ", " and then ", ", then ", " then ", ", and "),
    "es": (" y ", " y luego ", ", después "),
    "zh": ("，然后", "，再"),
}


def varied(turn: Turn, domain: Domain, rng: random.Random) -> Turn:
    other, act = rng.choice(domain.turns), turn.clauses[0].act
    can_join = _is_joinable(turn) and _is_joinable(other) and other is not turn
    if turn.has_roles and can_join and rng.random() < 2 * JOINED:
        joints = _JOINTS[domain.language]
        if act == other.clauses[0].act == "command":
            joints += _COMMAND_JOINTS[domain.language]
        turn = joined(turn, rng.choice(joints), other)
    # Or the mere presence of an exchange would hint that the turn follows from it.
    stands_alone = not (turn.last_turn or turn.last_reply) and act not in ("fragment", "")
    if stands_alone and rng.random() < AFTER_OTHER_EXCHANGE:
        other = rng.choice(domain.turns)
        is_bare = not other.last_reply
        last_turn = other.text if is_bare else other.last_turn
        last_reply = rng.choice(_BARE_REPLIES) if is_bare else other.last_reply
        turn = replace(turn, last_turn=last_turn, last_reply=last_reply)
    elif act in ("ellipsis", "correction", "command", "cancel") and turn.last_turn:
        is_asked = turn.last_reply.endswith(("?", "？"))
        if not is_asked and rng.random() < AFTER_BARE_REPLY:
            turn = replace(turn, last_reply=rng.choice(_BARE_REPLIES))
    return as_spoken(turn) if rng.random() < AS_SPOKEN else turn


class Values:
    """The corpus's spans, to put in each other's places. A role must follow from the sentence."""

    def __init__(self, turns: Iterable[tuple[Turn, Domain]]) -> None:
        self._pools: dict[tuple[str, str], list[tuple[Turn, Span]]] = {}
        for turn, domain in turns:
            for span in (span for span in turn.spans if _is_swappable(turn, span)):
                key = domain.language, _SWAPPED[span.label]
                self._pools.setdefault(key, []).append((turn, span))

    def swapped(self, turn: Turn, domain: Domain, rng: random.Random) -> Turn:
        for index, span in reversed(list(enumerate(turn.spans))):
            if _is_swappable(turn, span) and rng.random() < SWAPPED:
                pool = self._pools[domain.language, _SWAPPED[span.label]]
                turn = _with_value(turn, turn.spans[index], *rng.choice(pool))
        return turn


def _parts_in(turn: Turn, span: Span) -> list[Span]:
    return [part for part in turn.parts if span.start <= part.start < span.end]


def _is_swappable(turn: Turn, span: Span) -> bool:
    """A pronoun, a quantifier or a value that the last exchange names has a grammar of its own."""
    said = turn.text[span.start : span.end]
    is_plain = all(part.label in ("name", "place", "state") for part in _parts_in(turn, span))
    is_new = said.lower() not in f"{turn.last_turn} {turn.last_reply}".lower()
    is_long = len(said) > (3 if said.isascii() else 1)
    return span.label in _SWAPPED and is_plain and is_new and is_long


def _with_value(turn: Turn, span: Span, source: Turn, value: Span) -> Turn:
    words, shift = source.text[value.start : value.end], span.start - value.start
    growth = len(words) - (span.end - span.start)

    def moved(place: int) -> int:
        return place + growth if place >= span.end else place

    others = [part for part in turn.parts if part not in _parts_in(turn, span)]
    clauses, spans, parts = (
        [replace(one, start=moved(one.start), end=moved(one.end)) for one in items]
        for items in (turn.clauses, turn.spans, others)
    )
    parts += [Span(p.start + shift, p.end + shift, p.label) for p in _parts_in(source, value)]
    text = turn.text[: span.start] + words + turn.text[span.end :]
    return replace(turn, text=text, clauses=clauses, spans=spans, parts=parts)


def _is_joinable(turn: Turn) -> bool:
    first, *others = turn.clauses
    is_ordered = first.features & {"urgent", "afterwards"}
    return first.act in _JOINABLE and not (
        others or turn.last_turn or turn.last_reply or is_ordered
    )


def joined(first: Turn, joint: str, second: Turn) -> Turn:
    """A joint's punctuation goes with the first clause, and its words with the second."""
    head = first.text if "." in joint and first.text[-1] == "?" else first.text.rstrip(".!?。！？")
    joint = " " if head.endswith("?") else joint
    offset, pause = len(head) + len(joint), len(joint) - len(joint.lstrip(_PUNCTUATION))
    tail = second.text if "." in joint else second.text[0].lower() + second.text[1:]
    spans, parts = (
        [replace(one, end=min(one.end, len(head))) for one in own]
        + [replace(one, start=one.start + offset, end=one.end + offset) for one in later]
        for own, later in ((first.spans, second.spans), (first.parts, second.parts))
    )
    clauses = [
        replace(first.clauses[0], end=len(head) + pause),
        replace(second.clauses[0], start=len(head) + pause, end=offset + len(tail)),
    ]
    return replace(first, text=head + joint + tail, clauses=clauses, spans=spans, parts=parts)


def as_spoken(turn: Turn) -> Turn:
    """In lower case and without punctuation, as a recogniser may write it."""
    text, moved = "", []
    for index, character in enumerate(turn.text):
        moved.append(len(text))
        around = turn.text[max(index - 1, 0) : index + 2 : 2]
        is_in_word = len(around) == 2 and around.isascii() and around.isalnum()
        if character not in _PUNCTUATION or is_in_word:
            text += character.lower()
    moved.append(len(text))
    clauses, spans, parts = (
        [replace(one, start=moved[one.start], end=moved[one.end]) for one in items]
        for items in (turn.clauses, turn.spans, turn.parts)
    )
    if not all(text[clause.start : clause.end].strip() for clause in clauses):
        return turn
    return replace(turn, text=text, clauses=clauses, spans=spans, parts=parts)
