"""Checks what LangMem quotes from a turn: the user must have said it, and said it as a fact."""

import difflib
import random
import re
from collections.abc import Sequence
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

from ceaa_agent.language.sentence_examples import joined, read_cues, restyled
from ceaa_agent.language.sentence_tagging import SentenceTagger, Tagging
from ceaa_agent.language.word_vectors import content_of, split_words
from ceaa_agent.language.words import sentences
from ceaa_agent.model.files import read_yaml
from ceaa_agent.model.language_model import Encoder
from ceaa_agent.model.marks import Mark, Marked
from ceaa_agent.model.masking import MASK
from ceaa_agent.model.paths import config_dir

MAX_CHARACTERS = 500
MADE = 1100  # turns; each costs a pass of the encoder
# A word's chance of belonging to a fact.
WORTH_ASKING, POSSIBLE = 0.08, 0.3
# The mean of those chances that a fact needs: in a quote, read alone, or where none covers it.
ENOUGH_QUOTED, ENOUGH_ALONE, ENOUGH_UNQUOTED = 0.45, 0.7, 0.75
_AFTER_A_FACT = (", ", ". ", "! ", " ", " so ", ", so ", " and ", " but ")
_BEFORE_A_FACT = (", ", ", ", ". ", " ", " because ", " since ", ", by the way ", " as ")


class Said(IntEnum):
    """config/training/passing.yaml says what each means."""

    FACT = 1
    SUPPOSES = 2
    UNSAYS = 3


class Remark(NamedTuple):
    words: str
    before: str  # the turn up to them


class PassingFacts:
    def __init__(self, encoder: Encoder) -> None:
        file = config_dir() / "training" / "passing.yaml"
        self._tagger = SentenceTagger(encoder, Said, file, _examples, lambda one: one, _requests())

    def may_hold_one(self, text: str) -> bool:
        return len(self._tagger.read(opening_of(text)).at(Said.FACT, least=WORTH_ASKING)) > 1

    def checked(self, text: str, quotes: Sequence[str]) -> list[Remark]:
        """Always the user's own words, and the whole of a fact that a quote holds a part of."""
        turn = self._tagger.read(opening_of(text))
        places = [place for quote in quotes if (place := _place_of(quote, turn))]
        runs = _tagged_facts(turn, places)
        for place in places:
            if not any(set(place) & set(run) for run in runs):
                runs += self._facts_within(place, turn)
        return [
            Remark(turn.said(run), turn.text[: turn.span(run)[0]].strip())
            for run in sorted(runs, key=lambda run: run.start)
            if _is_asserted(run, turn) and not _holds_a_secret(run, turn)
        ]

    def _facts_within(self, place: range, turn: Tagging) -> list[range]:
        """The words around a fact can hide it from the tagger."""
        alone = self._tagger.read(turn.said(place))
        return [
            _extended(range(place.start + run.start, place.start + run.stop), place.stop, turn)
            for run, chance in _stretches(alone)
            if chance > ENOUGH_ALONE and len(alone.words) == len(place)
        ]


def _tagged_facts(turn: Tagging, places: list[range]) -> list[range]:
    stretches, found = _stretches(turn), []
    starts = [*(run.start for run, _ in stretches), len(turn.words)]
    for (run, chance), following in zip(stretches, starts[1:], strict=True):
        quoted = [place for place in places if 2 * len(set(place) & set(run)) >= len(run)]
        opens = any(run.start <= place.start for place in quoted) or _follows_a_pause(run, turn)
        if chance > (ENOUGH_QUOTED if quoted and opens else ENOUGH_UNQUOTED):
            end = max((place.stop for place in quoted), default=following)
            found.append(_extended(run, min(end, following), turn))
    return found


def _follows_a_pause(run: range, turn: Tagging) -> bool:
    return not run.start or not content_of(turn.words[run.start - 1])


def _holds_a_secret(run: range, turn: Tagging) -> bool:
    start, end = turn.span(run)
    return any(m.start() < end and m.end() > start for m in re.finditer(re.escape(MASK), turn.text))


def _is_asserted(run: range, turn: Tagging) -> bool:
    """A supposition holds to the next mark of punctuation."""
    marks = [index for index, word in enumerate(turn.words) if word.is_punctuation]
    clause = range(max((index for index in marks if index < run.start), default=0), run.stop)
    is_asked = "".join(word.text for word in turn.words[run.stop : run.stop + 1]) in ("?", "？")
    is_supposed = any(index in clause for index in turn.at(Said.SUPPOSES, least=POSSIBLE))
    return not (is_asked or is_supposed or turn.has(Said.UNSAYS))


def opening_of(text: str) -> str:
    """Whole sentences, since a cut could lose a "not"."""
    ends = [0]
    for sentence in sentences(text):
        ends.append(text.index(sentence, ends[-1]) + len(sentence))
    return text[: max(end for end in ends if end <= MAX_CHARACTERS)]


def _stretches(tagging: Tagging) -> list[tuple[range, float]]:
    chances = tagging.chances(Said.FACT)
    runs = (
        run[1:] if tagging.words[run.start].is_punctuation else run
        for run in tagging.runs(Said.FACT, least=POSSIBLE)
    )
    return [
        (run, float(chances[run].mean())) for run in runs if len(run) > 1 and tagging.terms(run)
    ]


def _extended(run: range, limit: int, tagging: Tagging) -> range:
    """The tagger often ends a fact too soon. It goes on to the last content word of its clause."""
    stop = run.stop
    for index in range(run.stop, limit):
        if tagging.words[index].is_punctuation:
            break
        if content_of(tagging.words[index]):
            stop = index + 1
    return range(run.start, stop)


def _place_of(quote: str, tagging: Tagging) -> range:
    """The longest stretch of words that the turn and the quote share."""
    said, quoted = ([w.text.casefold() for w in ws] for ws in (tagging.words, split_words(quote)))
    start, _, size = difflib.SequenceMatcher(None, said, quoted, False).find_longest_match()
    return range(start, start + size)


def _examples(groups: dict[str, list[str]]) -> list[Marked]:
    chance = random.Random(0)
    written = list(map(read_cues, groups["turns"]))
    groups = groups | {"commands": read_yaml(_requests())["english"]}
    made = [_made(groups, chance) for _ in range(MADE)]
    return [
        *written,
        *map(restyled, written),
        *(chance.choice((one, restyled(one))) for one in made),
    ]


def _requests() -> Path:
    """Long requests are full of things and places, and state no fact."""
    return config_dir() / "training/requests.yaml"


def _made(groups: dict[str, list[str]], chance: random.Random) -> Marked:
    def any_of(*names: str) -> Marked:
        return Marked(chance.choice(groups[chance.choice(names)]))

    def joint(choices: Sequence[str]) -> Marked:
        return Marked(chance.choice(choices))

    def marked(name: str, cue: Said) -> Marked:
        text = any_of(name).text
        return Marked(text, (Mark(0, len(text), cue.name),))

    def fact() -> Marked:
        return marked("facts", Said.FACT)

    sort = chance.random()
    if sort < 0.33:
        core = [fact()]
    elif sort < 0.42:
        core = [fact(), joint((" and ", ", ", ", and ")), fact()]
    elif sort < 0.56:
        # Its words read like any fact's. What governs them has the mark.
        core = [marked("supposing", Said.SUPPOSES), Marked(" "), fact()]
    elif sort < 0.59:
        core = [fact(), joint((", ", " ", ". ")), marked("unsaying", Said.UNSAYS)]
    else:
        return any_of("commands", "commands", "commands", "asking", "remarks")
    place = chance.random()
    others = ("commands", "asking", "remarks")
    before = [any_of(*others), joint(_BEFORE_A_FACT)] if place < 0.6 else []
    after = [joint(_AFTER_A_FACT), any_of(*others)] if place > 0.45 else []
    return joined([*before, *core, *after])
