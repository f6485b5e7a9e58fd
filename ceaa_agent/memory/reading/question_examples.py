"""The marked questions, and the variants of them that the reader learns from."""

import random
from enum import IntEnum, auto

from ceaa_agent.language.sentence_examples import (
    cut,
    in_either_style,
    joined,
    lowered,
    opening_end,
    read_cues,
    restyled,
)
from ceaa_agent.model.marks import Marked

WRAPPED, RESTYLED = 150, 130  # how many variants; each costs a pass of the encoder
_AROUND = ("REMARK", "FRAME")


class Cue(IntEnum):
    """config/training/questions.yaml says what each means."""

    REMARK = auto()
    FRAME = auto()
    LIGHT = auto()
    CHANGED = auto()
    OVERVIEW = auto()
    WHEN = auto()
    WHERE = auto()
    AMOUNT = auto()
    WHO = auto()
    WHY = auto()
    WHETHER = auto()
    AVOIDS = auto()
    USUAL = auto()
    FORMER = auto()
    FIRST = auto()
    PERIOD = auto()
    REQUESTS = auto()
    TALKS = auto()
    NAME = auto()
    PERSON = auto()
    POINTS = auto()


def question_examples(groups: dict[str, list[str]]) -> list[Marked]:
    """Also questions after the remarks of others, and both as heard or typed."""
    written = [read_cues(example) for own in groups.values() for example in own]
    chance = random.Random(0)
    english = [one for one in written if one.text.isascii()]
    bare = [one for one in english if not opening_end(one, _AROUND)]
    openings = [cut(one, 0, end) for one in english if (end := opening_end(one, _AROUND))]
    made = []
    for opening in chance.choices(openings, k=WRAPPED):
        question = chance.choice(bare)
        is_new_sentence = opening.text.rstrip().endswith((".", "!"))
        made.append(joined([opening, question if is_new_sentence else lowered(question)]))
    made = [in_either_style(one, chance) for one in made]
    return [*written, *made, *map(restyled, chance.sample(english, RESTYLED))]
