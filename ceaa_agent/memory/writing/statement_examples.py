"""The marked statements, and the variants of them that the reader learns from."""

import random
from enum import IntEnum, auto
from itertools import cycle, islice

from ceaa_agent.language.sentence_examples import (
    cut,
    in_either_style,
    joined,
    lowered,
    opening_end,
    read_cues,
    restyled,
    swapped,
)
from ceaa_agent.language.words import terms
from ceaa_agent.model.marks import Mark, Marked

# How many variants of each sort. Each costs a pass of the encoder.
JOINED, REFRAMED, QUALIFIED, SWAPPED, RESTYLED, SUPPOSED = 120, 120, 80, 450, 100, 96
_JOINTS = (" [and](frame) ", " [and](frame) ", ", [and](frame) ", " [but](frame) ", ", ", " ")
_CORE_GROUP, _OPENINGS_GROUP, _FRAGMENTS_GROUP = "who_the_user_is", "supposing", "fragments"
_FRAMING = ("FRAME", "CORRECTS")
_KINDS = frozenset(("NAME", "PERSON", "PLACE", "TIME", "AMOUNT"))
_REVISING = frozenset(("OLD", "SETS", "CHANGE", "ALIAS", "GOES_ON"))
_LIFETIMES = ("TODAY", "TALK", "TASK", "LASTING")


class Role(IntEnum):
    """config/training/statements.yaml says what each means."""

    OPENS = auto()  # the first word of a fact, after its frame
    CORE = auto()  # every word of a fact about who the user is
    SUBJECT = auto()
    VALUE = auto()
    ALIAS = auto()
    OLD = auto()
    NAME = auto()
    PERSON = auto()
    PLACE = auto()
    TIME = auto()
    AMOUNT = auto()
    POINTS = auto()
    ONLY = auto()
    GOES_ON = auto()
    FRAME = auto()
    HEADING = auto()
    CORRECTS = auto()
    SETS = auto()
    CHANGE = auto()
    REJECTS = auto()
    ADDS = auto()
    AGAINST = auto()
    REASON = auto()
    CONDITION = auto()
    TODAY = auto()
    TALK = auto()
    TASK = auto()
    LASTING = auto()
    PAST = auto()
    FORMER = auto()
    SUPPOSES = auto()
    FRAGMENT = auto()  # every word of what only names something


def statement_examples(groups: dict[str, list[str]]) -> list[Marked]:
    """Also facts joined at random, facts in the frames of others, and both as heard or typed."""
    stated = {
        name: own for name, own in groups.items() if name not in (_OPENINGS_GROUP, _FRAGMENTS_GROUP)
    }
    written = [_read(one, name == _CORE_GROUP) for name, own in stated.items() for one in own]
    chance = random.Random(0)
    english = [one for one in written if one.text.isascii() and _start(one) < len(one.text)]
    frames = [cut(one, 0, _start(one)) for one in english if _start(one)]
    bare = [one for one in english if not _start(one)]
    simple = [cut(one, 0, len(one.text.rstrip("."))) for one in bare if _is_simple(one)]
    lifetimes = [
        Marked(one.text[a:b].lower(), (Mark(0, b - a, name),))
        for one in english
        for a, b, name in one.marks
        if name in _LIFETIMES and " " in one.text[a:b]  # "today" alone says nothing
    ]
    made = []
    for _ in range(JOINED):
        first, second = chance.sample(simple, 2)
        made.append(joined([first, read_cues(chance.choice(_JOINTS)), lowered(second)]))
    for frame in chance.sample(frames, REFRAMED):
        made.append(joined([frame, lowered(chance.choice(bare))]))
    for _ in range(QUALIFIED):
        made.append(_qualified(chance.choice(simple), chance.choice(lifetimes), chance))
    # Corrections and changes have the most to teach, and the fewest examples of each.
    weights = [1 + 2 * len(_REVISING & {mark.name for mark in one.marks}) for one in english]
    made += swapped(chance.choices(english, weights, k=SWAPPED), english, _sort, chance)
    made = [in_either_style(one, chance) for one in made]
    made += map(restyled, chance.sample(english, RESTYLED))
    for opening in islice(cycle(groups[_OPENINGS_GROUP]), SUPPOSED):
        one = _supposed(opening, chance.choice(simple))
        made.append(in_either_style(one, chance))
    for one in (_read(example, False) for example in groups[_FRAGMENTS_GROUP]):
        whole = Marked(one.text, (*one.marks, Mark(0, len(one.text), Role.FRAGMENT.name)))
        made += [whole, restyled(whole)]
    return [*written, *made]


def _read(example: str, is_core: bool) -> Marked:
    facts: list[Marked] = []
    for part in example.replace(" | ", " |").split("|"):
        fact = read_cues(part)
        start, marks = _start(fact), list(fact.marks)
        if start < len(fact.text):
            marks.append(Mark(start, start + 1, Role.OPENS.name))
            if is_core and not facts:
                marks.append(Mark(start, len(fact.text), Role.CORE.name))
        facts.append(Marked(fact.text, tuple(marks)))
    return joined(facts)


def _sort(phrase: str, marks: set[str]) -> tuple[bool, frozenset[str]] | None:
    roles = marks - _KINDS
    if len(roles) > 1 or not terms(phrase) or phrase.startswith("'"):
        return None
    if roles <= {"SUBJECT", "VALUE", "OLD"} or (roles == {"ALIAS"} and "NAME" in marks):
        return "SUBJECT" in roles and "NAME" not in marks, _KINDS & marks
    return None


def _start(example: Marked) -> int:
    return opening_end(example, _FRAMING)


def _is_simple(example: Marked) -> bool:
    """From a subject to a value, so that no condition can reach over to what is joined to it."""
    end = len(example.text.rstrip("."))
    opens = any(a == 0 and name == Role.SUBJECT.name for a, _, name in example.marks)
    return opens and any(b == end and name == Role.VALUE.name for _, b, name in example.marks)


def _qualified(fact: Marked, words: Marked, chance: random.Random) -> Marked:
    """With "just for today" or the like before it or after it."""
    if chance.random() < 0.4:
        return joined([fact, Marked(" "), words])
    marks = tuple(mark for mark in fact.marks if mark[::2] != (0, Role.OPENS.name))
    whole = joined([words, Marked(chance.choice((" ", ", "))), lowered(Marked(fact.text, marks))])
    return Marked(whole.text, (*whole.marks, Mark(0, 1, Role.OPENS.name)))


def _supposed(opening: str, fact: Marked) -> Marked:
    marks = tuple(mark for mark in fact.marks if mark.name not in (Role.OPENS.name, Role.CORE.name))
    own = (Mark(0, len(opening), Role.SUPPOSES.name), Mark(0, 1, Role.OPENS.name))
    return joined([Marked(opening, own), Marked(" "), lowered(Marked(fact.text, marks))])
