"""Checks what LangMem quotes from a turn: the user must have said it, and said it as a fact."""

import difflib
import re
from collections.abc import Sequence
from typing import NamedTuple

from ceaa_agent.language.word_vectors import content_of, split_words
from ceaa_agent.language.words import sentences
from ceaa_agent.model.labels import Cue
from ceaa_agent.model.masking import MASK
from ceaa_agent.nlu.cues import Tagging

MAX_CHARACTERS = 500
POSSIBLE = 0.3  # a word's probability of belonging to a fact
# The mean of those that a fact needs: in a quote, or where none covers it.
ENOUGH_QUOTED, ENOUGH_UNQUOTED = 0.45, 0.75


class Remark(NamedTuple):
    words: str
    before: str  # the turn up to them


def checked(turn: Tagging, quotes: Sequence[str]) -> list[Remark]:
    """Always the user's own words, and the whole of a fact that a quote holds a part of."""
    places = [place for quote in quotes if (place := _place_of(quote, turn))]
    return [
        Remark(turn.said(run), turn.text[: turn.span(run)[0]].strip())
        for run in _tagged_facts(turn, places)
        if _is_asserted(run, turn) and not _holds_a_secret(run, turn)
    ]


def _tagged_facts(turn: Tagging, places: list[range]) -> list[range]:
    stretches, found = _stretches(turn), []
    starts = [*(run.start for run, _ in stretches), len(turn.words)]
    for (run, probability), following in zip(stretches, starts[1:], strict=True):
        quoted = [place for place in places if 2 * len(set(place) & set(run)) >= len(run)]
        opens = any(run.start <= place.start for place in quoted) or _follows_a_pause(run, turn)
        if probability > (ENOUGH_QUOTED if quoted and opens else ENOUGH_UNQUOTED):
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
    is_supposed = any(index in clause for index in turn.at(Cue.SUPPOSES, least=POSSIBLE))
    return not (is_asked or is_supposed or turn.has(Cue.UNSAYS))


def opening_of(text: str) -> str:
    """Whole sentences, since a cut could lose a "not"."""
    ends = [0]
    for sentence in sentences(text):
        ends.append(text.index(sentence, ends[-1]) + len(sentence))
    return text[: max(end for end in ends if end <= MAX_CHARACTERS)]


def _stretches(tagging: Tagging) -> list[tuple[range, float]]:
    probabilities = tagging.probabilities(Cue.FACT)
    runs = (
        run[1:] if tagging.words[run.start].is_punctuation else run
        for run in tagging.runs(Cue.FACT, least=POSSIBLE)
    )
    return [
        (run, float(probabilities[run].mean()))
        for run in runs
        if len(run) > 1 and tagging.terms(run)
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
