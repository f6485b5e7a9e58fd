"""Answers questions about the time and the date."""

from ceaa_agent.language.clock import blank, find_clock
from ceaa_agent.language.dates import find_moment
from ceaa_agent.language.glosses import gloss, likely_languages
from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.language.quantities import find_durations, find_numbers, with_digits
from ceaa_agent.language.words import terms
from ceaa_agent.model.clock import local_time
from ceaa_agent.model.labels import ASKED_FOR, Act, Feature, Role
from ceaa_agent.nlu.parse import Clause
from ceaa_agent.think.world.states import attribute_terms

_OF_A_SUM = set(terms("together altogether total difference"))  # they name neither thing


def tell_time(say: Phrasebook, clause: Clause, now: float) -> str:
    """Nothing, if the question is about more than the clock and the calendar."""
    if _asks_for_a_length(clause) and (between := _days_between(with_digits(clause.turn), now)):
        return say("length_is", length=say("day" if between == 1 else "days", count=between))
    is_about_more = clause.content(
        set(clause.at(Role.SUBJECT, Role.THING)) - set(clause.at(Role.TIME))
    )
    asks_length = clause.has(Feature.HOW_MUCH, Feature.HOW_MANY)
    measure = attribute_terms(clause.said(clause.at(Role.ATTRIBUTE)))
    if measure and measure.isdisjoint(attribute_terms("time")):  # "how warm is it at six?"
        asks_length &= _asks_for_a_length(clause)
    if is_about_more or not (clause.act is Act.ASK_TIME or asks_length):
        return ""
    text = gloss(clause.text, likely_languages(clause.text)[0], clock=True)
    moment = find_moment(text, local_time(now))
    later = moment.when.timestamp() if moment else now
    is_days_ahead = later - now >= 86400 and not asks_length
    if moment and moment.has_time and later > now + 1 and not is_days_ahead:
        return say("time_until", length=_length(say, later - now))
    if moment and moment.when.date() != local_time(now).date():
        days = (moment.when.date() - local_time(now).date()).days
        if asks_length and days > 0:
            return say("time_until", length=say("day" if days == 1 else "days", count=days))
        return say.moment("that_day_is", later)
    return say.moment("it_is_now", now) if clause.act is Act.ASK_TIME else ""


def worked_out(say: Phrasebook, clause: Clause, quoted: str) -> str:
    """What a question for an amount leaves to be calculated from the figures that are quoted."""
    text, clocks = with_digits(quoted).lower(), []
    while clock := find_clock(text, (0, 0), bare_hour=False):
        clocks.append(clock)
        text = blank(text, *clock.span)
    numbers = [one.value for one in find_numbers(text)]
    if len(clocks) == 2 and not numbers and _asks_for_a_length(clause):
        start, end = (one.readings for one in sorted(clocks, key=lambda one: one.span))
        seconds = min((b - a).seconds for a in start for b in end)
        return say("length_is", length=_length(say, seconds)) if seconds else ""
    if len(numbers) == 2 and not clocks and clause.has(Feature.SUM):
        return say("found_sum", value=f"{sum(numbers):g}")
    if len(numbers) == 2 and not clocks and clause.has(Feature.DIFFERENCE):
        return say("found_difference", value=f"{abs(numbers[0] - numbers[1]):g}")
    return ""


def other_operand(clause: Clause, quoted: str) -> tuple[str, bool]:
    """Of two things asked about, the words for the one that is not quoted, and if it is first."""
    spans = [span for span in clause.spans() if span.label is not Role.ATTRIBUTE]
    is_between_two = _asks_for_a_length(clause) and len(spans) == 2
    if not (is_between_two or clause.has(Feature.SUM, Feature.DIFFERENCE)):
        return "", False
    indexes = [index for span in spans for index in span.indexes] or range(len(clause.words))
    named = [index for index in indexes if clause.content([index]) - _OF_A_SUM]
    left = [index for index in named if clause.content([index]) - set(terms(quoted))]
    return clause.said(left), left[:1] == named[:1]


def _asks_for_a_length(clause: Clause) -> bool:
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


def _length(say: Phrasebook, seconds: float) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    parts = [say.duration(one) for one in (3600 * hours, 60 * minutes) if one]
    return say.listed(parts or [say.duration(60)], "join_and")
