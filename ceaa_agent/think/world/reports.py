"""Answers questions from the blackboard. Nothing here is generated."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ceaa_agent.language.dates import find_period
from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.language.words import as_sentence, is_first_person, is_second_person
from ceaa_agent.model.agent import spoken_name
from ceaa_agent.model.clock import local_time
from ceaa_agent.model.labels import PLACE_ROLES, Feature, Part, Role
from ceaa_agent.model.ports import Answer
from ceaa_agent.model.values import Pose, SlotType
from ceaa_agent.model.world import Observation
from ceaa_agent.nlu.parse import Clause
from ceaa_agent.think.commands.grounding import ground
from ceaa_agent.think.world import states
from ceaa_agent.think.world.checks import read_test
from ceaa_agent.think.world.selectors import Wanted, narrowed, select
from ceaa_agent.think.world.subjects import (
    FRESH_S,
    Subject,
    attributes_asked,
    is_of_another_time,
    is_of_the_agent,
    is_of_the_speaker,
    nearest_words,
    subject_words,
    subjects,
)
from ceaa_agent.think.world.world import GAZE, World

MAX_SIGHTINGS = 5
MAX_ATTRIBUTES, MAX_DESCRIBED = 8, 6


@dataclass(frozen=True)
class Report:
    text: str
    stamp: float  # of what it rests on
    is_own: bool = False  # only the agent can know it, so memory is not asked
    about: Sequence[str] = ()  # the entities that it puts in focus

    def as_answer(self) -> Answer:
        return Answer(text=self.text)


@dataclass(frozen=True)
class Reporter:
    say: Phrasebook
    world: World
    now: float
    sightings: Callable[[str], list[Observation]]  # of one entity, or the latest of each

    def answer(self, clause: Clause) -> Report | None:
        if nearest := nearest_words(clause):
            return self._nearest(clause, nearest)
        if clause.at(Role.LIKE):
            return None  # one side of a comparison is no answer
        asks_where = clause.has(Feature.WHERE, Feature.SEEN)
        is_bare = not clause.content(clause.at(Role.SUBJECT, Role.THING, Role.OPTION))
        names_gaze = clause.content(range(len(clause.words))) == states.attribute_terms(GAZE)
        is_own_view = is_of_the_speaker(clause) and (asks_where or names_gaze)
        is_pointing = clause.at(Part.DEICTIC) or is_own_view
        if is_pointing and is_bare and not clause.has(Feature.WHERE) and self.world.gazed_at:
            text = self.say("looking_at", entity=self.world.gazed_at)
            return Report(text, self.now, is_own=True)
        found = subjects(clause, self.world) or self._described(clause)
        if not found and is_bare and clause.at(Part.ANAPHOR):
            found = [Subject(one, set(), states.described(one)) for one in self.world.in_focus]
        if asks_where and not found and not is_bare:  # no longer on the blackboard
            found = subjects(clause, World(self.sightings(""))) or self._nearly_named(clause)
        describe = self._whereabouts if asks_where else self._state
        reports = [*filter(None, (describe(clause, subject) for subject in found))]
        if not reports:
            return None
        text = self.say.together(*(report.text for report in reports))
        about = [
            name
            for one in found
            for name in (one.observation.entity, *[one.observation.place] * asks_where)
        ]
        return Report(text, max(r.stamp for r in reports), all(r.is_own for r in reports), about)

    def _nearly_named(self, clause: Clause) -> list[Subject]:
        """The answer gives the whole name, so the user will see if another was meant."""
        words = subject_words(clause)
        one = ground(clause.said(words), SlotType.CONTACT, self.world.observations).known
        return [Subject(one, words, states.described(one))] if one else []

    def _described(self, clause: Clause) -> list[Subject]:
        """ "Ada's room", "the lamp in here"."""
        words = set(clause.at(Role.SUBJECT, Role.THING, Role.PERSON, Role.LOCATION))
        asked = states.attribute_terms(clause.said(clause.at(Role.ATTRIBUTE)))

        if asked and is_of_the_agent(clause) and not clause.content(words):
            parts = (one for one in self.world.observations if not one.place)  # such as a battery
            own = [one for one in parts if states.attribute_terms(one.entity) == asked]
            words = subject_words(clause)
            return [Subject(one, words, states.described(one), names_attribute=True) for one in own]

        def has_it(one: Observation) -> bool:
            return bool(attributes_asked(asked, one))

        wanted = Wanted(has_it, is_typed=True) if asked else Wanted()
        found = select(clause, words, self.world, wanted) if words or asked else None
        if found is None or (found.is_plural and not (asked or clause.at(Role.OPTION))):
            return []
        members = narrowed(found, self.world).members
        if len(members) > MAX_DESCRIBED:
            return []
        return [
            Subject(one, words, attributes_asked(asked, one) or states.described(one), bool(asked))
            for one in members
        ]

    def _nearest(self, clause: Clause, nearest: list[int]) -> Report | None:
        kind = clause.said(subject_words(clause).difference(nearest))
        to_body = is_second_person(clause.text) and not is_first_person(clause.text)
        found = self.world.nearest(kind, to_body=to_body)
        if found is None:
            return None
        text = self.say("nearest", entity=found[0].entity, distance=f"{found[1]:.1f}")
        return Report(text, self.now, is_own=True, about=[found[0].entity])

    def _whereabouts(self, clause: Clause, subject: Subject) -> Report | None:
        seen = subject.observation
        period = find_period(clause.text, local_time(self.now))
        if period and clause.at(Role.TIME):
            return self._history(seen, *(moment.timestamp() for moment in period))
        if clause.has(Feature.FORMER) and (moves := self.sightings(seen.entity))[1:]:
            return self._history(seen, moves[1].stamp, moves[0].stamp)
        is_own = seen in (self.world.body, self.world.speaker)
        says_more = _other_terms(clause, subject)
        if not (seen.place or seen.pose) or (is_own and says_more):
            return None
        if is_own:
            key = "i_am_at" if seen is self.world.body else "you_are_at"
            text = with_age(self.say, self.say(key, place=self._where(seen)), seen, self.now)
            return Report(text, seen.stamp, is_own=True)
        age = self.say.age(self.now - seen.stamp)
        text = self.say(
            "last_saw", entity=the(self.say, seen.entity), place=self._where(seen), age=age
        )
        return Report(text, seen.stamp, is_own=clause.has(Feature.SEEN))

    def _where(self, seen: Observation) -> str:
        if seen.place or not seen.pose:
            return the(self.say, seen.place)
        where = position(self.say, seen.pose)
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
        text = say(key, entity=the(say, seen.entity), sightings=say.joined("join_steps", places))
        return Report(text, shown[0].stamp, is_own=True)

    def _state(self, clause: Clause, subject: Subject) -> Report | None:
        if is_of_another_time(clause, self.now):
            return None
        seen = subject.observation
        check = read_test(clause, subject, self.world)
        holds = check.holds(seen) if check else None
        is_own = seen is self.world.body or is_of_the_agent(clause)
        if check and holds is not None and not clause.has(Feature.WHO):
            evidence = check.evidence(seen)
            if check.state:  # only what bears on it
                evidence = {
                    k: v
                    for k, v in evidence.items()
                    if states.is_so(check.state, {k: v}) is not None
                }
            told = in_words(self.say, seen, evidence, is_own=is_own)
            told = self.say("it_is_so" if holds else "it_is_not_so", facts=told)
            return Report(with_age(self.say, told, seen, self.now), seen.stamp)
        asked = _other_terms(clause, subject)
        wanted = {
            key: value
            for key, value in subject.attributes.items()
            if states.attribute_terms(" ".join(asked)) & states.attribute_terms(key)
        }
        is_measure = any(states.percentage(seen, key) is not None for key in subject.attributes)
        is_to_the_point = not asked or subject.names_attribute or is_measure
        if not wanted and not (subject.attributes and is_to_the_point):
            return None
        if not (wanted or subject.names_attribute or clause.content(subject.words)):
            return None  # "how are you?" asks for no list of attributes
        says_more = clause.content(range(len(clause.words))) - clause.content(subject.words)
        if says_more and not wanted and set(subject.attributes) == {"place"}:
            return None  # it did not ask where
        told = in_words(self.say, seen, wanted or _main(subject.attributes), is_own=is_own)
        return Report(with_age(self.say, told, seen, self.now), seen.stamp, is_own)


def position(say: Phrasebook, pose: Pose) -> str:
    x, y, _ = pose.position
    return say("position", x=f"{x:.1f}", y=f"{y:.1f}", frame=pose.frame_id)


def with_age(say: Phrasebook, text: str, seen: Observation, now: float) -> str:
    age = now - seen.stamp
    key = "report_aged" if age > FRESH_S else "report"
    return as_sentence(say(key, text=text, age=say.age(age)))


def _other_terms(clause: Clause, subject: Subject) -> set[str]:
    """What the question says of its subject, beyond naming it."""
    roles = (Role.ATTRIBUTE, Role.OPTION, Role.VALUE, Role.OTHER, *PLACE_ROLES)
    return clause.content(clause.at(*roles)) - clause.content(subject.words)


def _main(attributes: dict[str, str]) -> dict[str, str]:
    """Asked how a thing is, nobody wants to hear where."""
    return {key: value for key, value in attributes.items() if key != "place"} or attributes


def the(say: Phrasebook, name: str) -> str:
    """Without an article for "Ada", "room 12" and "the annexe"."""
    is_proper = (
        not name[:1].islower() or name.startswith("the ") or name[-1].isdigit() or "'" in name
    )
    is_labelled = " " in name and len(name.rpartition(" ")[2]) == 1
    return name if is_proper or is_labelled else say("the_name", name=name)


def in_words(
    say: Phrasebook, seen: Observation, attributes: dict[str, str], *, is_own: bool = False
) -> str:
    parts, entity = [], the(say, seen.entity)
    for key, value in list(attributes.items())[:MAX_ATTRIBUTES]:
        charge, number = states.percentage(seen, key), seen.number(key)
        shown = spoken_name(value) if number is None else f"{number:g}"
        if charge is not None:
            is_agents = is_own or seen.entity.casefold() == "battery"
            whose = "my_battery" if is_agents else "its_battery"
            parts.append(say(whose, entity=entity, percent=f"{charge:.0f}"))
        elif states.attribute_terms(key) == {"state"}:
            parts.append(say("its_state", entity=entity, value=shown))
        elif key == "place":
            parts.append(say("its_place", entity=entity, value=the(say, shown)))
        else:
            name = spoken_name(key)
            parts.append(say("its_attribute", entity=entity, name=name, value=shown))
    return say.joined("join_facts", parts)
