"""Cuts what was said into its facts, so that each can be asked about and corrected by itself."""

from itertools import pairwise
from typing import NamedTuple

from ceaa_agent.language.sentence_tagging import Tagging
from ceaa_agent.language.words import is_unspaced, sentences
from ceaa_agent.memory.writing.statement_examples import Role
from ceaa_agent.memory.writing.statements import FRAMING, Statement, StatementReader

MAX_SENTENCES = 12  # the rest are read as one
MAY_OPEN = 0.2  # the chance of opening a fact that does for a word that begins a subject
MAY_SUPPOSE = 0.3  # a missed cut loses no word, and a wrong one invents a fact


class Clause(NamedTuple):
    words: str  # the user's own
    whole: str  # with the subject, if it shares that of the clause before

    def followed_by(self, other: "Clause") -> "Clause":
        return Clause(f"{self.words} {other.words}", f"{self.whole} {other.whole}")


def clauses(reader: StatementReader, text: str, *, only_at_joints: bool = False) -> list[Clause]:
    found: list[Clause] = []
    said, before = sentences(text), None
    if len(said) > MAX_SENTENCES:
        said[MAX_SENTENCES - 1 :] = [" ".join(said[MAX_SENTENCES - 1 :])]
    for statement in map(reader.read, said):
        first, *rest = _cut(statement, only_at_joints)
        if before and _belong_together(before, statement):
            first = found.pop().followed_by(first)
        found += [first, *rest]
        before = reader.read(found[-1].whole)
    return found or [Clause(text, text)]


def _belong_together(before: Statement, after: Statement) -> bool:
    """As "Oh wait." and what follows it, or a sentence and the "Thanks." after it."""
    if before.is_only_frame or after.is_only_frame:
        return True
    return not after.subject.text and min(len(before.terms), len(after.terms)) < 2


def _cut(statement: Statement, only_at_joints: bool) -> list[Clause]:
    tagging = statement.tagging
    starts = _starts(statement, only_at_joints or not tagging.is_readable)
    goes_on = tagging.at(Role.GOES_ON)
    found, subject = [], ""
    for start, stop in pairwise([*starts, len(tagging.words)]):
        if stop < len(tagging.words):
            stop = _without_joint(statement, start, stop)
        words = tagging.said(range(start, stop)) if len(starts) > 1 else statement.said
        if start in goes_on and subject:
            found.append(Clause(words, f"{subject} {words}"))
            continue
        found.append(Clause(words, words))
        own = (run for run in tagging.runs(Role.SUBJECT) if start <= run.start < stop)
        subject = next(map(tagging.said, own), "")
        if subject.lower() in ("i'm", "im", "i've", "ive", "we're", "we've"):
            subject = "we" if subject[0] in "wW" else "I"
    return found


def _starts(statement: Statement, only_at_joints: bool) -> list[int]:
    """A cut is made only where both sides can stand alone. A joint is a comma or an "and"."""
    tagging = statement.tagging
    subjects, corrects = tagging.at(Role.SUBJECT), tagging.at(Role.CORRECTS)
    goes_on = [run.start for run in tagging.runs(Role.GOES_ON)]
    may_open = tagging.at(Role.OPENS, least=MAY_OPEN)
    leading = [run.start for run in tagging.runs(Role.SUBJECT) if run.start in may_open]
    openings = sorted({*(run.start for run in tagging.runs(Role.OPENS)), *leading, *goes_on})
    # What follows "if", "because" or "I wish" is not claimed by itself.
    supposes = tagging.at(Role.SUPPOSES, least=MAY_SUPPOSE)
    last = min([*tagging.at(Role.CONDITION, Role.REASON), *supposes, len(tagging.words)])
    openings = [index for index in openings if index <= last and _stands_apart(tagging, index)]
    claims = set(range(len(tagging.words))) - {*subjects, *tagging.at(*FRAMING)}

    def stands_alone(start: int, stop: int) -> bool:
        has_subject = start in goes_on or any(start <= index < stop for index in subjects)
        return has_subject and bool(tagging.terms([n for n in claims if start <= n < stop]))

    starts = [0]
    for start, stop in pairwise([*openings, len(tagging.words)]):
        if not (stands_alone(starts[-1], start) and stands_alone(start, stop)):
            continue
        if not only_at_joints or _without_joint(statement, starts[-1], start) < start:
            while start - 1 in corrects and start - 1 > starts[-1]:
                start -= 1
            starts.append(start)
    return starts


def _stands_apart(tagging: Tagging, index: int) -> bool:
    """No fact begins within a path, an address or a piece of code."""
    before, word = tagging.words[max(0, index - 1)], tagging.words[index]
    is_joined = before.end == word.start and before.text not in ",;:—–，；："
    return not is_joined or is_unspaced(before.text + word.text)


def _without_joint(statement: Statement, start: int, stop: int) -> int:
    """Where a clause ends, before the ", and" that leads to the next."""
    tagging = statement.tagging
    frames = {index for run in tagging.sure_runs(Role.FRAME) for index in run}
    while stop - 1 > start and (stop - 1 in frames or tagging.words[stop - 1].text in ",;，；"):
        stop -= 1
    return stop
