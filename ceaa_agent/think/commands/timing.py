"""Reads a command's delay and its condition, or says which of them cannot be honoured."""

from dataclasses import dataclass, field

from ceaa_agent.language.words import is_function_word
from ceaa_agent.think.commands.clause import Clause
from ceaa_agent.think.commands.provisos import Proviso, names_a_time, read_start
from ceaa_agent.think.commands.reader import Finding, Obstacle
from ceaa_agent.think.commands.roles import Role
from ceaa_agent.think.commands.tagger import Sign
from ceaa_agent.think.situation.checks import read_condition
from ceaa_agent.think.situation.cues import CueReader

WORTH_READING, LIKELY, IS_OBSTACLE = 0.3, 0.5, 0.6
AT_ONCE_S = 1.0


@dataclass
class Timing:
    proviso: Proviso = field(default_factory=Proviso)
    words: list[int] = field(default_factory=list)  # that it explains
    is_sure: bool = True
    obstacle: Finding | None = None


def read_timing(clause: Clause, cues: CueReader) -> Timing:
    timing = Timing()
    if clause.chance(Sign.TIME) > WORTH_READING and not clause.may_be_a_value(Sign.TIME):
        runs = clause.runs(Sign.TIME, Role.TIME)
        _settle(timing, clause, Sign.TIME, runs, _read_time(timing, clause, runs))
    if not (timing.words or timing.obstacle or clause.may_be_a_value(Sign.TIME)):
        _read_left_over(timing, clause)
    if clause.chance(Sign.CONDITION) > WORTH_READING and not timing.obstacle:
        runs = clause.runs(Sign.CONDITION, Role.CONDITION)
        if len(runs) == 1:
            cued = cues.read(clause.tagged.said(runs[0].start, runs[0].stop))
            world, is_later = clause.situation.world, bool(timing.proviso.due)
            values = {slot.text for target in clause.targets for slot in target.slots.values()}
            named = [*filter(None, map(world.named, values))]
            timing.proviso.check = read_condition(cued, world, is_later=is_later, named=named)
        _settle(timing, clause, Sign.CONDITION, runs, timing.proviso.check is not None)
    return timing


def _read_left_over(timing: Timing, clause: Clause) -> None:
    """Words that nothing explains may name a time, and a yes must not then act at once."""
    if clause.chance(Sign.STRAY, Sign.TIME) < WORTH_READING:
        return
    run = clause.run_of(Sign.STRAY, Sign.TIME)
    if run.start and is_function_word(clause.tagged.words[run.start - 1].text.casefold()):
        run = range(run.start - 1, run.stop)  # with its "at" or "in"
    said = clause.tagged.said(run.start, run.stop)
    if not names_a_time(said, clause.situation.now, clause.tagged.text):
        return
    if _read_time(timing, clause, [run]):
        timing.words, timing.is_sure = list(run), False
    else:
        timing.obstacle = Finding(Obstacle.DELAY, said)


def _read_time(timing: Timing, clause: Clause, runs: list[range]) -> bool:
    said, now = " ".join(clause.tagged.said(r.start, r.stop) for r in runs), clause.situation.now
    start = read_start(said, now, f"{clause.tagged.text} {clause.earlier}") if runs else None
    if start and start.when.timestamp() > now.timestamp() + AT_ONCE_S:
        timing.proviso = Proviso(due=start.when.timestamp(), repeat=start.repeat, at=start.at)
        timing.is_sure = start.certain
    return start is not None


def _settle(timing: Timing, clause: Clause, sign: Sign, runs: list[range], is_read: bool) -> None:
    if is_read:
        timing.words += [index for run in runs for index in run]
        timing.is_sure &= clause.chance(sign) > LIKELY
    elif clause.chance(sign) > IS_OBSTACLE:
        code = Obstacle.DELAY if sign is Sign.TIME else Obstacle.CONDITION
        timing.obstacle = Finding(code, clause.phrase(sign))
