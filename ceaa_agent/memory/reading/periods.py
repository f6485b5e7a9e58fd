"""When the thing that a memory tells of happened."""

from typing import NamedTuple

from ceaa_agent.language.dates import find_period
from ceaa_agent.memory.reading.reader import Reader
from ceaa_agent.memory.storage.store import Entry
from ceaa_agent.model.clock import local_time
from ceaa_agent.model.memory import MemoryType, is_time


class Period(NamedTuple):
    start: float
    end: float

    def overlaps(self, other: "Period") -> bool:
        return self.start < other.end and other.start < self.end


UNKNOWN = Period(0, 0)  # overlaps nothing


def named_period(words: str, said_at: float) -> Period | None:
    found = find_period(words, local_time(said_at)) if is_time(said_at) else None
    return Period(found[0].timestamp(), found[1].timestamp()) if found else None


def time_of(reader: Reader, entry: Entry) -> Period | None:
    """None for what is no event. "Yesterday" is counted from the day when it was said."""
    if entry.type is MemoryType.EPISODIC and entry.name:
        return Period(entry.stamp, entry.stamp + 1)
    if when := reader.statement(entry.text).when:
        return named_period(when, entry.stamp) or UNKNOWN
    return None
