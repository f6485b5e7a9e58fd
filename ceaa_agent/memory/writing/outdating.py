"""Finds the memory that a new statement makes out of date. Code decides where it can."""

import re

from ceaa_agent.language.words import terms
from ceaa_agent.memory.reading import clues
from ceaa_agent.memory.reading.judge import Judge
from ceaa_agent.memory.storage.search import Hit
from ceaa_agent.memory.storage.store import Entry
from ceaa_agent.memory.writing import statements
from ceaa_agent.memory.writing.merging import changes_one_value, rejected_value
from ceaa_agent.model.trace import TraceStep

MAX_JUDGED = 3
SAME_TOPIC = 0.35  # the similarity that does for a pair with no word in common
HOPELESS = -3.0  # log-odds from the clues alone, below which the model is not asked
# The log-odds needed: wrongly hiding a true memory costs more than keeping an outdated one.
ENOUGH, ENOUGH_IF_MARKED = 0.7, -1.0
OVERLAP_WORTH = 6.0  # in log-odds, when choosing among several


def _content(text: str) -> set[str]:
    """Without a label such as "Note on the pump:", unless the label is all that names a thing."""
    label, _, rest = text.partition(": ")
    return set(
        terms(" ".join([rest, *statements.names(label)]) if statements.subject(rest) else text)
    )


def find_outdated(
    judge: Judge, text: str, said: str, hits: list[Hit], in_focus: list[Entry], step: TraceStep
) -> Entry | None:
    """`text` is the bare statement, and `said` has the words around it that mark a correction."""
    if clues.marks_addition(said):
        return None
    new = _content(text)

    def overlap(entry: Entry) -> float:
        return len(new & _content(entry.indexed_text)) / (len(new) or 1)

    related = [
        hit.entry
        for hit in hits
        if overlap(hit.entry) or (hit.similarity > SAME_TOPIC and len(new) <= 5)
    ]
    # A statement that is long, and shares nothing with the last one, is not about it.
    related += [entry for entry in in_focus if overlap(entry) or len(new) <= 4]
    candidates = list({entry.id: entry for entry in related}.values())
    if certain := next(
        (entry for entry in candidates if _is_replaced(entry.text, text, said)), None
    ):
        step.output = f"{certain.id}: by rule"
        return certain
    guesses = judge.guess([(entry.text, said) for entry in candidates])
    hopeful = [
        (g + OVERLAP_WORTH * overlap(e), e)
        for g, e in zip(guesses, candidates, strict=True)
        if g > HOPELESS
    ]
    judged = [entry for _, entry in sorted(hopeful, key=lambda pair: -pair[0])[:MAX_JUDGED]]
    odds = list(zip(judge.weigh([(entry.text, said) for entry in judged]), judged, strict=True))
    step.output = ", ".join(f"{entry.id}: {value:+.1f}" for value, entry in odds)
    needed = ENOUGH_IF_MARKED if clues.marks_change(said) else ENOUGH
    outdated = [
        (value + OVERLAP_WORTH * overlap(entry), entry)
        for value, entry in odds
        if value > needed + (0 if overlap(entry) else 1)
    ]
    return max(outdated, key=lambda pair: pair[0])[1] if outdated else None


def _is_replaced(old: str, text: str, said: str) -> bool:
    held, new, rejected = (set(terms(one)) for one in (old, text, rejected_value(said)))
    if rejected and rejected <= held and (new - rejected) & held:
        return True
    topic = statements.subject(old).lower()
    if re.search(r"\b(?:favou?rite|preferred|usual) \w+", topic) and text.lower().startswith(
        f"{topic} is "
    ):
        return True  # there is only one of those
    return changes_one_value(old, text, marked=clues.marks_change(said))
