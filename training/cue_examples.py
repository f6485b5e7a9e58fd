"""The marked sentences of cues/, and the variants of them that the cue head learns from."""

import random
import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path

import yaml

from ceaa_agent.language.words import terms
from ceaa_agent.model.labels import Cue
from ceaa_agent.model.marks import Mark, Marked
from training.marking import (
    cut,
    in_either_style,
    joined,
    lowered,
    opening_end,
    read_cues,
    restyled,
    swapped,
)

FOLDER = Path(__file__).parent / "cues"
Groups = dict[str, list[str]]

# How many variants of each sort, for each sentence that is written.
JOINED, REFRAMED, QUALIFIED, SWAPPED, RESTYLED, SUPPOSED, WRAPPED = (
    0.2,
    0.2,
    0.1,
    0.6,
    0.4,
    0.08,
    0.5,
)
_JOINTS = (" [and](frame) ", " [and](frame) ", ", [and](frame) ", " [but](frame) ", ", ", " ")
_CORE_GROUP, _OPENINGS_GROUP, _FRAGMENTS_GROUP = "who_the_user_is", "supposing", "fragments"
_FRAMING = ("FRAME", "CORRECTS")
BESIDE = 16  # turns for each fact in passing
FILLINGS = 4  # of each request to forget
_GAP = re.compile(r"\b[XY]\b")
_AFTER_A_FACT = (", ", ". ", "! ", " ", " so ", ", so ", " and ", " but ")
_BEFORE_A_FACT = (", ", ", ", ". ", " ", " because ", " since ", ", by the way ", " as ")
_AROUND = ("REMARK", "FRAME")
_KINDS = frozenset(("NAME", "PERSON", "PLACE", "TIME", "AMOUNT"))
_REVISING = frozenset(("OLD", "SETS", "CHANGE", "ALIAS", "GOES_ON"))
_LIFETIMES = ("TODAY", "TALK", "TASK", "LASTING")


def read_groups(kind: str) -> Groups:
    """`kind` is how the files' names begin."""
    groups: Groups = defaultdict(list)
    for file in sorted(FOLDER.glob(f"{kind}*.yaml")):
        for name, examples in yaml.safe_load(file.read_text("utf-8")).items():
            groups[name] += examples
    return groups


def written_examples(groups: Groups) -> list[Marked]:
    return [read_cues(example) for own in groups.values() for example in own]


def question_examples(groups: Groups) -> list[Marked]:
    """Also questions after the remarks of others, and both as heard or typed."""
    written, rng = written_examples(groups), random.Random(0)
    english = [one for one in written if one.text.isascii()]
    bare = [one for one in english if not opening_end(one, _AROUND)]
    openings = [cut(one, 0, end) for one in english if (end := opening_end(one, _AROUND))]
    made = []
    for opening in rng.choices(openings, k=round(WRAPPED * len(written))):
        question = rng.choice(bare)
        is_new_sentence = opening.text.rstrip().endswith((".", "!"))
        made.append(joined([opening, question if is_new_sentence else lowered(question)]))
    made = [in_either_style(one, rng) for one in made]
    return [*written, *made, *map(restyled, rng.sample(written, round(RESTYLED * len(written))))]


def statement_examples(groups: Groups) -> list[Marked]:
    """Also facts joined at random, facts in the frames of others, and both as heard or typed."""
    stated = {
        name: own for name, own in groups.items() if name not in (_OPENINGS_GROUP, _FRAGMENTS_GROUP)
    }
    written = [_read(one, name == _CORE_GROUP) for name, own in stated.items() for one in own]
    rng = random.Random(0)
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

    def count(share: float) -> int:
        return round(share * len(written))

    for _ in range(count(JOINED)):
        first, second = rng.sample(simple, 2)
        made.append(joined([first, read_cues(rng.choice(_JOINTS)), lowered(second)]))
    for frame in rng.choices(frames, k=count(REFRAMED)):
        made.append(joined([frame, lowered(rng.choice(bare))]))
    for _ in range(count(QUALIFIED)):
        made.append(_qualified(rng.choice(simple), rng.choice(lifetimes), rng))
    # Corrections and changes have the most to teach, and the fewest examples of each.
    weights = [1 + 2 * len(_REVISING & {mark.name for mark in one.marks}) for one in english]
    made += swapped(rng.choices(english, weights, k=count(SWAPPED)), english, _sort, rng)
    made = [in_either_style(one, rng) for one in made]
    made += map(restyled, rng.sample(written, count(RESTYLED)))
    for opening in islice(cycle(groups[_OPENINGS_GROUP]), count(SUPPOSED)):
        one = _supposed(opening, rng.choice(simple))
        made.append(in_either_style(one, rng))
    for one in (_read(example, False) for example in groups[_FRAGMENTS_GROUP]):
        whole = Marked(one.text, (*one.marks, Mark(0, len(one.text), Cue.FRAGMENT.name)))
        made += [whole, restyled(whole)]
    return [*written, *made]


def _read(example: str, is_core: bool) -> Marked:
    facts: list[Marked] = []
    for part in example.replace(" | ", " |").split("|"):
        fact = read_cues(part)
        start, marks = _start(fact), list(fact.marks)
        if start < len(fact.text):
            marks.append(Mark(start, start + 1, Cue.OPENS.name))
            if is_core and not facts:
                marks.append(Mark(start, len(fact.text), Cue.CORE.name))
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
    opens = any(a == 0 and name == Cue.SUBJECT.name for a, _, name in example.marks)
    return opens and any(b == end and name == Cue.VALUE.name for _, b, name in example.marks)


def _qualified(fact: Marked, words: Marked, rng: random.Random) -> Marked:
    """With "just for today" or the like before it or after it."""
    if rng.random() < 0.4:
        return joined([fact, Marked(" "), words])
    marks = tuple(mark for mark in fact.marks if mark[::2] != (0, Cue.OPENS.name))
    whole = joined([words, Marked(rng.choice((" ", ", "))), lowered(Marked(fact.text, marks))])
    return Marked(whole.text, (*whole.marks, Mark(0, 1, Cue.OPENS.name)))


def _supposed(opening: str, fact: Marked) -> Marked:
    marks = tuple(mark for mark in fact.marks if mark.name not in (Cue.OPENS.name, Cue.CORE.name))
    own = (Mark(0, len(opening), Cue.SUPPOSES.name), Mark(0, 1, Cue.OPENS.name))
    return joined([Marked(opening, own), Marked(" "), lowered(Marked(fact.text, marks))])


def passing_examples(groups: Groups) -> list[Marked]:
    """Also facts that are put beside requests, questions and remarks."""
    rng, written = random.Random(0), list(map(read_cues, groups["turns"]))
    # Long requests are full of things and places, and state no fact.
    groups = groups | {"commands": read_groups("requests")["english"]}
    made = [_turn(groups, rng) for _ in range(round(BESIDE * len(groups["facts"])))]
    return [*written, *map(restyled, written), *(in_either_style(one, rng) for one in made)]


def _turn(groups: Groups, rng: random.Random) -> Marked:
    def any_of(*names: str) -> Marked:
        return Marked(rng.choice(groups[rng.choice(names)]))

    def joint(choices: Sequence[str]) -> Marked:
        return Marked(rng.choice(choices))

    def marked(name: str, cue: Cue) -> Marked:
        text = any_of(name).text
        return Marked(text, (Mark(0, len(text), cue.name),))

    def fact() -> Marked:
        return marked("facts", Cue.FACT)

    sort = rng.random()
    if sort < 0.33:
        core = [fact()]
    elif sort < 0.42:
        core = [fact(), joint((" and ", ", ", ", and ")), fact()]
    elif sort < 0.56:
        # Its words read like any fact's. What governs them has the mark.
        core = [marked("supposing", Cue.SUPPOSES), Marked(" "), fact()]
    elif sort < 0.59:
        core = [fact(), joint((", ", " ", ". ")), marked("unsaying", Cue.UNSAYS)]
    else:
        return any_of("commands", "commands", "commands", "asking", "remarks")
    place = rng.random()
    others = ("commands", "asking", "remarks")
    before = [any_of(*others), joint(_BEFORE_A_FACT)] if place < 0.6 else []
    after = [joint(_AFTER_A_FACT), any_of(*others)] if place > 0.45 else []
    return joined([*before, *core, *after])


def forgetting_examples(groups: Groups) -> list[Marked]:
    """Each in several styles, and with subjects and facts of the statements."""
    rng, told = random.Random(0), written_examples({"": read_groups("statements")["plain"]})
    told = [one for one in told if one.text.isascii()]
    subjects = [one.text[a:b] for one in told for a, b, name in one.marks if name == "SUBJECT"]
    stock = {"X": list(filter(terms, subjects)), "Y": [one.text.rstrip(".") for one in told]}

    def filled(gap: re.Match[str]) -> str:
        words = re.sub(r"^(?:The|My|Our) ", lambda one: one[0].lower(), rng.choice(stock[gap[0]]))
        return f"[{words}](named)"

    made = []
    for example in (one for own in groups.values() for one in own):
        for _ in range(FILLINGS if _GAP.search(example) else 1):
            one = read_cues(_GAP.sub(filled, example))
            made += [one, restyled(one)]
    return made + [one for one in made if one.marks[0].name != Cue.NAMED.name]  # the rarer kinds
