"""Answers questions about the time and the date."""

from ceaa_agent.language.clock import blank, find_clock
from ceaa_agent.language.dates import find_moment
from ceaa_agent.language.glosses import gloss, likely_languages
from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.language.quantities import find_durations, with_digits
from ceaa_agent.model.clock import local_time
from ceaa_agent.model.labels import Act, Feature, Role
from ceaa_agent.nlu.parse import Clause
from ceaa_agent.think.world.states import attribute_terms


def tell_time(say: Phrasebook, clause: Clause, now: float) -> str:
    """Nothing, if the question is about more than the clock and the calendar."""
    is_about_more = clause.content(
        set(clause.at(Role.SUBJECT, Role.THING)) - set(clause.at(Role.TIME))
    )
    asks_length = clause.has(Feature.HOW_MUCH, Feature.HOW_MANY)
    if clause.act is not Act.ASK_TIME and (is_about_more or not asks_length):
        return ""
    text = gloss(clause.text, likely_languages(clause.text)[0], clock=True)
    moment = find_moment(text, local_time(now))
    later = moment.when.timestamp() if moment else now
    is_days_ahead = later - now >= 86400 and not asks_length
    if moment and moment.has_time and later > now and not is_days_ahead:
        return say("time_until", length=_length(say, later - now))
    if moment and moment.when.date() != local_time(now).date():
        days = (moment.when.date() - local_time(now).date()).days
        if asks_length and days > 0:
            return say("time_until", length=say("day" if days == 1 else "days", count=days))
        return say.moment("that_day_is", later)
    return say.moment("it_is_now", now) if clause.act is Act.ASK_TIME else ""


def worked_out(say: Phrasebook, clause: Clause, quoted: str) -> str:
    """For "how long": from one time of day that is quoted to the other."""
    asks_length = attribute_terms("duration") <= attribute_terms(clause.text)
    if not (asks_length and clause.has(Feature.HOW_MUCH, Feature.HOW_MANY)):
        return ""
    text, clocks = with_digits(quoted).lower(), []
    while clock := find_clock(text, (0, 0), bare_hour=False):
        clocks.append(clock)
        text = blank(text, *clock.span)
    if len(clocks) != 2 or find_durations(text):
        return ""
    start, end = (one.readings for one in sorted(clocks, key=lambda one: one.span))
    seconds = min((b - a).seconds for a in start for b in end)
    return say("length_is", length=_length(say, seconds)) if seconds else ""


def _length(say: Phrasebook, seconds: float) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    parts = [say.duration(one) for one in (3600 * hours, 60 * minutes) if one]
    return say.listed(parts or [say.duration(60)], "join_and")
