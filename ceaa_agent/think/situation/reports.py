"""Answers questions from the blackboard. Nothing here is generated."""

from collections.abc import Callable
from dataclasses import dataclass

from ceaa_agent.language.dates import find_period
from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.language.words import as_sentence
from ceaa_agent.model.agent import spoken_name
from ceaa_agent.model.clock import local_time
from ceaa_agent.model.world import Observation
from ceaa_agent.think.situation import states
from ceaa_agent.think.situation.checks import read_test
from ceaa_agent.think.situation.cues import Cue, Cued
from ceaa_agent.think.situation.subjects import (
    Subject,
    World,
    content_of_span,
    subjects,
    with_known_places,
)

MAX_SIGHTINGS = 5
MAX_ATTRIBUTES = 8
FRESH_S = 60.0  # up to which an observation's age is not worth saying


@dataclass(frozen=True)
class Report:
    text: str
    stamp: float  # of what it rests on
    is_own: bool = False  # only the agent can know it, so memory is not asked


@dataclass(frozen=True)
class Reporter:
    say: Phrasebook
    world: World
    now: float
    sightings: Callable[[str], list[Observation]]  # of one entity, or the latest of each
    in_focus: Observation | None = None  # what "it" means

    def answer(self, cued: Cued) -> Report | None:
        if cued.has(Cue.NEAREST):
            return self._nearest(cued)
        asks_where = cued.has(Cue.WHERE, Cue.SEEN)
        is_bare = not content_of_span(cued, cued.at(Cue.SUBJECT, Cue.STATE) + cued.unknown)
        if cued.has(Cue.THIS) and is_bare and not asks_where and self.world.gazed_at:
            text = self.say("looking_at", entity=self.world.gazed_at)
            return Report(text, self.now, is_own=True)
        cued = with_known_places(cued, self.world)
        found = subjects(cued, self.world)
        if not found and self.in_focus and not cued.has(Cue.SUBJECT) and not cued.unknown:
            found = [Subject(self.in_focus, set(), states.described(self.in_focus))]
        if asks_where and not found and not is_bare:  # no longer on the blackboard
            found = subjects(cued, World(self.sightings("")))
        describe = self._whereabouts if asks_where else self._state
        reports = [*filter(None, (describe(cued, subject) for subject in found))]
        if not reports:
            return None
        text = self.say.together(*(report.text for report in reports))
        return Report(text, max(r.stamp for r in reports), all(r.is_own for r in reports))

    def _nearest(self, cued: Cued) -> Report | None:
        kind = cued.said(cued.at(Cue.SUBJECT, Cue.PLACE))
        found = self.world.nearest(kind, to_body=cued.has(Cue.SELF) and not cued.has(Cue.SPEAKER))
        if found is None:
            return None
        text = self.say("nearest", entity=found[0].entity, distance=f"{found[1]:.1f}")
        return Report(text, self.now, is_own=True)

    def _whereabouts(self, cued: Cued, subject: Subject) -> Report | None:
        seen = subject.observation
        period = find_period(cued.text, local_time(self.now))
        if period and cued.has(Cue.TIME):
            return self._history(seen, *(moment.timestamp() for moment in period))
        is_own = seen in (self.world.body, self.world.speaker)
        says_more = content_of_span(
            cued, list({*cued.at(Cue.STATE), *cued.unknown} - subject.words)
        )
        if not (seen.place or seen.pose) or (is_own and says_more):
            return None
        if is_own:
            key = "i_am_at" if seen is self.world.body else "you_are_at"
            text = self._with_age(self.say(key, place=self._where(seen)), seen)
            return Report(text, seen.stamp, is_own=True)
        age = self.say.age(self.now - seen.stamp)
        text = self.say("last_saw", entity=seen.entity, place=self._where(seen), age=age)
        return Report(text, seen.stamp, is_own=cued.has(Cue.SEEN))

    def _where(self, seen: Observation) -> str:
        if seen.place or not seen.pose:
            return seen.place
        x, y, _ = seen.pose.position
        where = self.say("position", x=f"{x:.1f}", y=f"{y:.1f}", frame=seen.pose.frame_id)
        places = [
            (distance, one.entity)
            for one in self.world.observations
            if one.type.casefold() == "place" and one.entity != seen.entity
            if (distance := seen.distance_to(one)) is not None
        ]
        if not places:
            return where
        metres, nearest = min(places)
        return self.say("position_near", position=where, distance=f"{metres:.1f}", place=nearest)

    def _history(self, seen: Observation, start: float, end: float) -> Report | None:
        moves = self.sightings(seen.entity)
        within = [one for one in moves if start <= one.stamp <= end][:MAX_SIGHTINGS]
        shown = within or [one for one in moves if one.stamp < start][:1]
        if not shown:
            return None
        say = self.say
        places = [
            say("sighting", place=self._where(one), time=say.moment("day_and_time", one.stamp))
            for one in reversed(shown)
        ]
        key = "saw" if within else "saw_before"
        text = say(key, entity=seen.entity, sightings=say.joined("join_steps", places))
        return Report(text, shown[0].stamp, is_own=True)

    def _state(self, cued: Cued, subject: Subject) -> Report | None:
        seen = subject.observation
        check = read_test(cued, subject, self.world)
        holds = check.holds(seen) if check else None
        is_own = seen is self.world.body or cued.has(Cue.SELF)
        if check and holds is not None:
            told = in_words(self.say, seen, check.evidence(seen), is_own=is_own)
            told = self.say("it_is_so" if holds else "it_is_not_so", facts=told)
            return Report(self._with_age(told, seen), seen.stamp)
        asked = content_of_span(cued, [*cued.at(Cue.STATE, Cue.PLACE), *cued.unknown])
        asked -= content_of_span(cued, list(subject.words))
        wanted = {
            key: value
            for key, value in subject.attributes.items()
            if states.attribute_terms(" ".join(asked)) & states.attribute_terms(key)
        }
        is_measure = any(states.percentage(seen, key) is not None for key in subject.attributes)
        is_to_the_point = not asked or subject.names_attribute or is_measure
        if not wanted and not (subject.attributes and is_to_the_point):
            return None
        if not (wanted or content_of_span(cued, list(subject.words))):
            return None  # "how are you?" asks for no list of attributes
        told = in_words(self.say, seen, wanted or subject.attributes, is_own=is_own)
        return Report(self._with_age(told, seen), seen.stamp, is_own)

    def _with_age(self, text: str, seen: Observation) -> str:
        age = self.now - seen.stamp
        key = "report_aged" if age > FRESH_S else "report"
        return as_sentence(self.say(key, text=text, age=self.say.age(age)))


def in_words(
    say: Phrasebook, seen: Observation, attributes: dict[str, str], *, is_own: bool = False
) -> str:
    parts = []
    for key, value in list(attributes.items())[:MAX_ATTRIBUTES]:
        charge, number = states.percentage(seen, key), seen.number(key)
        shown = spoken_name(value) if number is None else f"{number:g}"
        if charge is not None:
            is_agents = is_own or seen.entity.casefold() == "battery"
            whose = "my_battery" if is_agents else "its_battery"
            parts.append(say(whose, entity=seen.entity, percent=f"{charge:.0f}"))
        elif states.attribute_terms(key) == {"state"}:
            parts.append(say("its_state", entity=seen.entity, value=shown))
        elif key == "place":
            parts.append(say("its_place", entity=seen.entity, value=shown))
        else:
            name = spoken_name(key)
            parts.append(say("its_attribute", entity=seen.entity, name=name, value=shown))
    return say.joined("join_facts", parts)
