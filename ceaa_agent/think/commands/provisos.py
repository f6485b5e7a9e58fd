"""When a command is to start, and on what condition."""

import re
from datetime import datetime, timedelta
from typing import NamedTuple

from dateutil.rrule import rrulestr
from pydantic import BaseModel

from ceaa_agent.language.glosses import gloss, likely_languages
from ceaa_agent.language.recurrence import find_recurrence
from ceaa_agent.model.agent import SlotSpec
from ceaa_agent.model.values import Level, SlotType
from ceaa_agent.think.commands.conversion import convert
from ceaa_agent.think.situation.checks import Check

MAX_AHEAD = timedelta(days=366)
_MOMENT = SlotSpec(type=SlotType.DATETIME)
_BOUND = re.compile(r"\b(?:by|before|until|till|within|between)\b")


class Proviso(BaseModel):
    due: float = 0.0
    repeat: str = ""  # an iCalendar RRULE, counted from `due`
    check: Check | None = None

    def __bool__(self) -> bool:
        return bool(self.due or self.check)

    @property
    def awaited(self) -> Check | None:
        """A condition that is waited for, and not just checked once."""
        return self.check if self.check and self.check.mode == "when" else None

    def changed_by(self, other: "Proviso") -> "Proviso":
        due, repeat = other.due or self.due, other.repeat or self.repeat
        return Proviso(due=due, repeat=repeat, check=other.check or self.check)

    def next_due(self, now: float) -> float:
        """By the local clock, so that seven o'clock stays seven when summer time begins."""
        rule = rrulestr(self.repeat, dtstart=datetime.fromtimestamp(self.due))
        return float(rule.after(datetime.fromtimestamp(max(now, self.due))).timestamp())


class Start(NamedTuple):
    when: datetime
    repeat: str = ""
    certain: bool = True


def read_start(said: str, now: datetime, sentence: str) -> Start | None:
    """None for a deadline, a day without a time, and a time that is past or too far ahead."""
    text = gloss(said, likely_languages(sentence)[0], clock=True)
    if _BOUND.search(text.replace("minutes before", "")):
        return None
    if recurrence := find_recurrence(text, now):
        return (
            Start(recurrence.first, recurrence.rule, recurrence.certain)
            if recurrence.rule
            else None
        )
    moment = convert("time", _MOMENT, said, now, sentence=sentence)
    if moment is None:
        return None
    when = datetime.fromtimestamp(moment.number)
    is_ahead = now - timedelta(seconds=1) <= when <= now + MAX_AHEAD
    return Start(when, certain=moment.level is Level.HIGH) if is_ahead else None
