"""Answers questions about the time and the date."""

from ceaa_agent.language.clock import blank
from ceaa_agent.language.dates import find_moment
from ceaa_agent.language.glosses import gloss, likely_languages
from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.language.quantities import find_durations, with_digits
from ceaa_agent.model.clock import local_time
from ceaa_agent.model.labels import ASKED_FOR, Act, Feature, Role
from ceaa_agent.nlu.parse import Clause
from ceaa_agent.think.world.states import attribute_terms


def tell_time(say: Phrasebook, clause: Clause, now: float) -> str:
    """Nothing, if the question is about more than the clock and the calendar."""
    if asks_for_a_length(clause) and (between := _days_between(with_digits(clause.turn), now)):
        return say("length_is", length=say("day" if between == 1 else "days", count=between))
    is_about_more = clause.content(
        set(clause.at(Role.SUBJECT, Role.THING)) - set(clause.at(Role.TIME))
    )
    asks_length = clause.has(Feature.HOW_MUCH, Feature.HOW_MANY)
    measure = attribute_terms(clause.said(clause.at(Role.ATTRIBUTE)))
    if measure and measure.isdisjoint(attribute_terms("time")):  # "how warm is it at six?"
        asks_length &= asks_for_a_length(clause)
    if is_about_more or not (clause.act is Act.ASK_TIME or asks_length):
        return ""
    text = gloss(clause.text, likely_languages(clause.text)[0], clock=True)
    moment = find_moment(text, local_time(now))
    later = moment.when.timestamp() if moment else now
    is_days_ahead = later - now >= 86400 and not asks_length
    if moment and moment.has_time and later > now + 1 and not is_days_ahead:
        return say("time_until", length=in_hours(say, later - now))
    if moment and moment.when.date() != local_time(now).date():
        days = (moment.when.date() - local_time(now).date()).days
        if asks_length and days > 0:
            return say("time_until", length=say("day" if days == 1 else "days", count=days))
        return say.moment("that_day_is", later)
    return say.moment("it_is_now", now) if clause.act is Act.ASK_TIME else ""


def asks_for_a_length(clause: Clause) -> bool:
    """As "how long" and "how many hours" do."""
    attribute = clause.said(clause.at(Role.ATTRIBUTE))
    is_a_unit = bool(find_durations(f"1 {attribute}"))
    is_an_amount = clause.has(Feature.HOW_MUCH, Feature.HOW_MANY)
    if is_an_amount and attribute_terms("duration") <= attribute_terms(clause.text):
        return True
    return is_a_unit and (is_an_amount or not clause.has(*ASKED_FOR))


def _days_between(text: str, now: float) -> int | None:
    """If the text names two days."""
    days = []
    while (moment := find_moment(text, local_time(now))) and moment.has_day:
        days.append(moment.when.date())
        text = blank(text, *moment.spans[0])
    return abs(days[1] - days[0]).days if len(days) == 2 and not moment else None


def in_hours(say: Phrasebook, seconds: float) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    parts = [say.duration(one) for one in (3600 * hours, 60 * minutes) if one]
    return say.listed(parts or [say.duration(60)], "join_and")
