"""Reads when a command is to start, or says why that cannot be honoured."""

from dataclasses import dataclass, field
from datetime import datetime

from ceaa_agent.language.dates import find_moment, find_period
from ceaa_agent.language.quantities import with_digits
from ceaa_agent.language.words import is_function_word
from ceaa_agent.model.labels import Role
from ceaa_agent.model.values import SlotType
from ceaa_agent.think.commands.command import Finding, Obstacle
from ceaa_agent.think.commands.fit import Fit
from ceaa_agent.think.commands.preconditions import Precondition, names_a_time, read_start

AT_ONCE_S = 1.0


@dataclass
class Timing:
    precondition: Precondition = field(default_factory=Precondition)
    words: set[int] = field(default_factory=set)  # that it explains
    is_sure: bool = True
    obstacle: Finding | None = None


def read_timing(fit: Fit) -> Timing:
    """A time is a delay only if the route takes none for itself."""
    clause, now = fit.clause, fit.situation.now
    has_slot = any(spec.type is SlotType.DATETIME for spec in fit.route.slots.values())
    if has_slot or Role.TIME in fit.profile.open_roles:
        return Timing()
    held = {index for span in fit.spans for index in span.indexes}
    times = [span for span in clause.spans(Role.TIME) if held.isdisjoint(span.indexes)]
    timing = Timing(words={index for span in times for index in span.indexes})
    for stray in () if times else fit.strays:
        # Words that nothing explains may name a time, and a yes must not then act at once.
        has_lead = stray.start and is_function_word(clause.words[stray.start - 1].text.casefold())
        own = range(stray.start - bool(has_lead), stray.end)
        if names_a_time(clause.said(own), now, clause.text):
            timing.words, timing.is_sure = timing.words.union(own), False
    if not timing.words:
        return timing
    said = clause.said(timing.words)
    start = read_start(said, now, f"{clause.text} {fit.situation.earlier}")
    if start is None and _has_begun(said, now):
        timing.is_sure = False  # "today" may mean at once, or at any time before it ends
    elif start is None and clause.content(timing.words) - fit.profile.vocabulary:
        timing.obstacle = Finding(Obstacle.DELAY, said)
    elif start and start.when.timestamp() > now.timestamp() + AT_ONCE_S:
        timing.precondition = Precondition(
            due=start.when.timestamp(), repeat=start.repeat, at=start.at
        )
        timing.is_sure &= start.certain
    return timing


def _has_begun(said: str, now: datetime) -> bool:
    """Whether the words name a stretch that is under way, as "today" does, and no time of day."""
    moment, period = find_moment(with_digits(said), now), find_period(said, now)
    return bool(moment and not moment.has_time and period and period[0] <= now < period[1])
