"""Cuts what was said into its facts, so that each can be asked about and corrected by itself."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ceaa_agent.language.words import is_unspaced, sentences
from ceaa_agent.memory.judge import AGREED_ODDS, Judge
from ceaa_agent.memory.writing.statements import FRAMING, Statement
from ceaa_agent.model.labels import Cue
from ceaa_agent.nlu.cues import Tagging

DISPUTED_ODDS = -2.1  # for a cut where the parser sees one clause
MAY_OPEN = 0.2  # the probability of opening a fact that does for a word that begins a subject
MAY_SUPPOSE = 0.3  # a missed cut loses no word, and a wrong one invents a fact


class Clause(NamedTuple):
    """Both are words of the turn."""

    run: range
    subject: range = range(0)  # of the clause before, if it shares that

    def followed_by(self, other: "Clause") -> "Clause":
        return Clause(range(self.run.start, other.run.stop), self.subject)

    def read_in(self, turn: Tagging) -> Statement:
        said = turn.part(self.subject, self.run)
        if self.subject and (
            short := re.fullmatch(r"(?i)(i|we)['’]?(?:m|ve|re)", said.words[0].text)
        ):
            said = said.respelled(0, "we" if len(short[1]) > 1 else "I")  # its verb stays behind
        return Statement(said)


def clauses(turn: Tagging, judge: Judge, *, only_at_joints: bool = False) -> list[Clause]:
    """A sentence is cut only if the judge finds that it asserts each of the pieces."""
    found: list[Clause] = []
    for sentence in _sentences(turn):
        statement = Statement(turn.part(sentence))
        first, *rest = _cut(statement, sentence.start, only_at_joints)
        if rest and not _are_supported([first, *rest], turn, statement.said, judge):
            first, rest = Clause(sentence), []
        if found and _belong_together(found[-1].read_in(turn), statement):
            first = found.pop().followed_by(first)
        found += [first, *rest]
    return found or [Clause(range(len(turn.words)))]


def _are_supported(pieces: list[Clause], turn: Tagging, sentence: str, judge: Judge) -> bool:
    """The cues made the cuts. Unless the parser begins a clause at each, the judge must be sure."""
    starts = [clause.words[0].start for clause in turn.clauses]
    joints = (turn.span(range(a.run.stop - 1, b.run.start + 1)) for a, b in pairwise(pieces))
    agrees = all(any(start < at < end for at in starts) for start, end in joints)
    prior = AGREED_ODDS if agrees else DISPUTED_ODDS
    return all(judge.is_supported(one.read_in(turn).said, sentence, prior=prior) for one in pieces)


def _sentences(turn: Tagging) -> Iterator[range]:
    end = 0
    for sentence in sentences(turn.text):
        start = turn.text.index(sentence, end)
        if run := turn.within(start, end := start + len(sentence)):
            yield run


def _belong_together(before: Statement, after: Statement) -> bool:
    """As "Oh wait." and what follows it, or a sentence and the "Thanks." after it."""
    if before.is_only_frame or after.is_only_frame:
        return True
    return not after.subject.text and min(len(before.terms), len(after.terms)) < 2


def _cut(statement: Statement, offset: int, only_at_joints: bool) -> list[Clause]:
    """`offset` is the number of the turn's words that come before the statement."""
    tagging = statement.tagging
    goes_on = tagging.at(Cue.GOES_ON)
    found, subject = [], range(0)
    for start, stop in pairwise([*_starts(statement, only_at_joints), len(tagging.words)]):
        if stop < len(tagging.words):
            stop = _without_joint(statement, start, stop)
        run = range(offset + start, offset + stop)
        if start in goes_on and subject:
            found.append(Clause(run, subject))
            continue
        found.append(Clause(run))
        own = next(
            (one for one in tagging.runs(Cue.SUBJECT) if start <= one.start < stop), range(0)
        )
        subject = range(offset + own.start, offset + own.stop)
    return found


def _starts(statement: Statement, only_at_joints: bool) -> list[int]:
    """A cut is made only where both sides can stand alone. A joint is a comma or an "and"."""
    tagging = statement.tagging
    subjects, corrects = tagging.at(Cue.SUBJECT), tagging.at(Cue.CORRECTS)
    goes_on = [run.start for run in tagging.runs(Cue.GOES_ON)]
    may_open = tagging.at(Cue.OPENS, least=MAY_OPEN)
    leading = [run.start for run in tagging.runs(Cue.SUBJECT) if run.start in may_open]
    openings = sorted({*(run.start for run in tagging.runs(Cue.OPENS)), *leading, *goes_on})
    # What follows "if", "because" or "I wish" is not claimed by itself.
    supposes = tagging.at(Cue.SUPPOSES, least=MAY_SUPPOSE)
    last = min([*tagging.at(Cue.CONDITION, Cue.REASON), *supposes, len(tagging.words)])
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
    frames = {index for run in tagging.sure_runs(Cue.FRAME) for index in run}
    while stop - 1 > start and (stop - 1 in frames or tagging.words[stop - 1].text in ",;，；"):
        stop -= 1
    return stop
