"""When a command is to start, and on what condition."""

import re
from datetime import datetime, time
from typing import NamedTuple

from pydantic import BaseModel

from ceaa_agent.language.dates import find_moment
from ceaa_agent.language.glosses import gloss, likely_languages
from ceaa_agent.language.recurrence import find_recurrence, next_time
from ceaa_agent.model.agent import SlotSpec
from ceaa_agent.model.clock import local_time
from ceaa_agent.model.values import Level, SlotType
from ceaa_agent.think.commands.conversion import convert
from ceaa_agent.think.world.checks import Check

MAX_AHEAD_S = 366 * 86400
_MOMENT = SlotSpec(type=SlotType.DATETIME)
_BOUND = re.compile(r"\b(?:by|before|until|till|within|between)\b")


class Precondition(BaseModel):
    due: float = 0.0
    repeat: str = ""  # an iCalendar RRULE, counted from `due`
    at: time | None = None  # the time of day at which it repeats, if that is not `due`'s
    check: Check | None = None

    def __bool__(self) -> bool:
        return bool(self.due or self.check)

    @property
    def awaited(self) -> Check | None:
        """A condition that is waited for, and not just checked once."""
        return self.check if self.check and self.check.mode == "when" else None

    def changed_by(self, other: "Precondition") -> "Precondition":
        timed, repeat = other if other.due else self, other.repeat or self.repeat
        return Precondition(
            due=timed.due, at=timed.at, repeat=repeat, check=other.check or self.check
        )

    def repeated(self, now: float) -> "Precondition":
        """For its next time after both this one and now."""
        start = local_time(self.due)
        at = (self.at or start.time()) if "FREQ=DAILY" in self.repeat else None
        if at is not None:
            start = datetime.combine(start.date(), at, start.tzinfo)
        due = next_time(self.repeat, start, max(now, self.due)).timestamp()
        return self.model_copy(update={"due": due, "at": at})


class Start(NamedTuple):
    when: datetime
    repeat: str = ""
    certain: bool = True
    at: time | None = None


def names_a_time(said: str, now: datetime, sentence: str) -> bool:
    """A time of day or a delay, and no bare number."""
    moment = find_moment(gloss(said, likely_languages(sentence)[0], clock=True), now)
    return moment is not None and moment.has_time and moment.when != now


def read_start(said: str, now: datetime, sentence: str) -> Start | None:
    """None for a deadline, a day without a time, and a time that is past or too far ahead."""
    text = gloss(said, likely_languages(sentence)[0], clock=True)
    if _BOUND.search(text.replace("minutes before", "")):
        return None
    if recurrence := find_recurrence(text, now):
        return Start(*recurrence) if recurrence.rule else None
    moment = convert("time", _MOMENT, said, now, sentence=sentence)
    if moment is None:
        return None
    when, is_ahead = local_time(moment.number), -1 <= moment.number - now.timestamp() <= MAX_AHEAD_S
    return Start(when, certain=moment.level is Level.HIGH) if is_ahead else None
