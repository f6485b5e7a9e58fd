"""Answers questions that range over the blackboard: who, which, how many, any, most, and sums."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.language.words import as_sentence, terms, words
from ceaa_agent.model.agent import spoken_name
from ceaa_agent.model.labels import PLACE_ROLES, QUANTITY_ROLES, Feature, Part, Role
from ceaa_agent.model.language_model import Encoder
from ceaa_agent.model.values import SlotType
from ceaa_agent.model.world import Observation
from ceaa_agent.nlu.parse import Clause
from ceaa_agent.think.commands.grounding import fits
from ceaa_agent.think.dialogue.action_wording import some_of
from ceaa_agent.think.world import states
from ceaa_agent.think.world.checks import passing
from ceaa_agent.think.world.reports import Report, in_words, the
from ceaa_agent.think.world.selectors import (
    Wanted,
    having,
    measured_key,
    measured_keys,
    ranked_first,
    select,
)
from ceaa_agent.think.world.subjects import (
    is_of_another_time,
    is_of_the_agent,
    is_of_the_speaker,
    names_in,
    nearest_words,
    time_words,
)
from ceaa_agent.think.world.world import World, is_a

_ABOUT = (Role.SUBJECT, Role.THING, Role.PERSON, Role.EXCEPT)
_STATES = (Role.OPTION, Role.VALUE)
_NO_THINGS = (SlotType.PLACE, SlotType.CONTACT)
MEANS_AN_ATTRIBUTE = 0.45  # the cosine of a word and its name
_ANY_MEASURE = set(
    terms("most least highest lowest difference total set")
)  # they name no attribute


@dataclass(frozen=True)
class Query:
    say: Phrasebook
    world: World
    clause: Clause
    now: float
    encoder: Encoder

    def answer(self) -> Report | None:
        clause = self.clause
        if (
            nearest_words(clause)
            or clause.at(Role.DURATION)
            or is_of_another_time(clause, self.now)
        ):
            return None
        is_personal = is_of_the_speaker(clause) or is_of_the_agent(clause)
        if is_personal and not clause.content(clause.at(*_ABOUT)):  # "what am I looking at?"
            return None
        if clause.has(Feature.DIFFERENCE) or clause.at(Role.LIKE):
            return self._compared()
        if clause.at(Part.MOST, Part.LEAST):
            return self._ranked()
        if clause.has(Feature.SUM):
            return self._summed()
        is_of_two = len(self._mentioned) == 2 and clause.at(Role.ATTRIBUTE)
        if found := self._container() or (is_of_two and self._compared()):
            return found
        is_quantified = clause.has(Feature.WHETHER) and clause.at(Part.ANY, Part.ALL)
        if is_quantified or clause.has(Feature.WHO, Feature.WHICH, Feature.HOW_MANY, Feature.WHAT):
            return self._related or self._listed()
        return None

    @cached_property
    def _wanted(self) -> Wanted:
        """ "Who" and "anyone" ask for people, and "what is in the shed" for anything."""
        clause = self.clause
        about = clause.at(*_ABOUT)
        said = clause.said(about) if clause.content(about) else clause.text
        if clause.has(Feature.WHO) or states.kind_terms("person") <= states.kind_terms(said):
            return Wanted(lambda one: fits(SlotType.CONTACT, one), is_typed=True)
        return Wanted(is_typed=not clause.content(clause.at(*_ABOUT, Role.ATTRIBUTE)))

    def _select(self, words: set[int], wanted: Wanted | None = None) -> list[Observation] | None:
        world = self.world.widened(self.clause.text)
        found = select(self.clause, words, world, wanted or self._wanted)
        return found.members if found else None

    def _report(self, text: str, about: list[Observation]) -> Report:
        stamp = max((one.stamp for one in about or self.world.observations), default=0.0)
        return Report(as_sentence(text), stamp, about=[one.entity for one in about])

    def _names(self, members: list[Observation]) -> str:
        return some_of(
            self.say,
            [the(self.say, one.entity) for one in sorted(members, key=lambda one: one.entity)],
        )

    def _container(self) -> Report | None:
        """ "What floor is the lamp on?", "which room is Ada in?"."""
        clause, world = self.clause, self.world
        kind = clause.said(clause.at(Role.ATTRIBUTE))
        if not (clause.content(clause.at(Role.ATTRIBUTE)) and len(self._mentioned) == 1):
            return None
        [one] = self._mentioned
        outer = [place for place in world.containers(one) if is_a(kind, place)]
        outer = outer if len(clause.at(Role.ATTRIBUTE)) == 1 else []  # and not "loaded with"
        if not outer and clause.has(Feature.WHERE) and not self._related:
            outer = world.containers(one)[:1]
        if not outer or clause.at(Part.OWNER):
            return None
        return self._report(in_words(self.say, one, {"place": outer[0].entity}), [one, outer[0]])

    @cached_property
    def _related(self) -> Report | None:
        """ "Whose office is that?", "which room is Ada's?"."""
        clause, world = self.clause, self.world
        said = states.kind_terms(clause.text)
        for one in self._mentioned:
            for key, other in world.relations(one).items():
                if states.kind_terms(key) <= said - states.kind_terms(one.entity):
                    facts = {key: other.entity}
                    if one.place != other.entity and not clause.at(Part.OWNER):  # it may ask either
                        facts |= {"place": one.place} if one.place else {}
                    return self._report(in_words(self.say, one, facts), [other, one])
        # "Who is in the lab" asks who is there now, and "who works in the lab" whose it is.
        has_a_verb = clause.content(clause.at(Role.ATTRIBUTE, Role.VALUE))
        asks_whose = clause.has(Feature.WHO) and (
            has_a_verb or not clause.at(*PLACE_ROLES, *_STATES)
        )
        meant = self._mentioned
        if clause.has(Feature.WHO) and clause.at(*PLACE_ROLES) and not has_a_verb:
            things = self._select(set(clause.at(Role.SUBJECT, *PLACE_ROLES)), Wanted()) or []
            if things and not any(fits(kind, one) for one in things for kind in _NO_THINGS):
                meant, asks_whose = things, True  # "whose van is in bay 2?"
        owners = [o for o in world.observations for one in meant if world.are_related(o, one)]
        owners = [one for one in owners if self._wanted.accepts(one) and one.type != "user"]
        if not (asks_whose and owners):
            return None
        present = [o for o in world.people for one in meant if has_a_verb and world.is_in(o, one)]
        if any(one not in owners for one in present if one.type != "user"):
            return self._whose_and_who(owners, present, meant[0])
        return self._report(self._names(owners), owners)

    def _whose_and_who(
        self, owners: list[Observation], present: list[Observation], place: Observation
    ) -> Report:
        """The blackboard cannot tell whether "who uses the lab" asks for its owner or a visitor."""
        facts = [
            in_words(self.say, one, {key: place.entity})
            for one in owners
            for key, other in self.world.relations(one).items()
            if other is place
        ]
        facts += [in_words(self.say, one, {"place": one.place}) for one in present]
        return self._report(self.say.together(*map(as_sentence, facts)), [*owners, *present])

    @cached_property
    def _mentioned(self) -> list[Observation]:
        clause = self.clause
        found = [one for _, one in names_in(clause, self.world)]
        for index in () if found else clause.at(*_ABOUT):
            only = self._select({index}, Wanted(lambda one: fits(SlotType.CONTACT, one)))
            found += (
                only if only and len(only) == 1 and clause.words[index].text[0].isalpha() else []
            )
        return found or (self.world.in_focus[:1] if clause.at(Part.ANAPHOR, Part.DEICTIC) else [])

    def _listed(self) -> Report | None:
        clause, say = self.clause, self.say
        scope = set(clause.at(*_ABOUT, *PLACE_ROLES))
        subject = self.world.named(clause.said(clause.at(Role.SUBJECT)))
        is_counted = clause.has(Feature.HOW_MANY) and clause.at(Role.ATTRIBUTE)  # "has Ada?"
        if subject and not (clause.has(Feature.WHO) or fits(SlotType.PLACE, subject) or is_counted):
            return None  # it is about that one thing
        tested = set(clause.at(*_STATES, *QUANTITY_ROLES))
        if not clause.at(*QUANTITY_ROLES):  # it must then say what sort of thing is asked for
            scope.update(clause.at(Role.ATTRIBUTE))
        if clause.has(Feature.WHAT) and not (
            tested or clause.content(scope) or clause.at(*PLACE_ROLES)
        ):
            return None  # "what was hers?"
        pool = self._select(scope) if scope or tested else None
        if pool is None or (
            len(pool) == 1 and pool[0] in [one for _, one in names_in(clause, self.world)]
        ):
            return None
        if tested and not (pool or clause.at(*PLACE_ROLES)):
            return None  # with none to test, the blackboard knows nothing of the matter
        members = passing(clause, pool, scope | time_words(clause), self.world) if tested else pool
        if members is None or (clause.has(Feature.NEGATED) and not tested):
            return None
        last = max(n for n, word in enumerate(clause.words) if not (n and word.is_punctuation))
        if not (tested or last in scope) and states.is_state(state := clause.words[last].text):
            members = [one for one in pool if states.is_so(state, states.described(one))]
        if clause.has(Feature.HOW_MANY):
            text = say("found_count", count=len(members), names=self._names(members))
            return self._report(text if members else say("found_zero"), members)
        if clause.has(Feature.WHETHER) and set(clause.at(Part.ALL)) - set(clause.at(*PLACE_ROLES)):
            others = [one for one in pool if one not in members]
            text = say("found_not_all", names=self._names(others)) if others else say("found_all")
            return self._report(text, others or members) if tested else None
        if not members:
            is_yes_or_no = clause.has(Feature.WHETHER)
            key = (
                "found_none"
                if is_yes_or_no
                else "found_nobody"
                if clause.has(Feature.WHO)
                else "found_zero"
            )
            return self._report(say(key), [])
        names = self._names(members)
        return self._report(
            say("found_some", names=names) if clause.has(Feature.WHETHER) else names, members
        )

    def _measured(self) -> tuple[list[Observation], str]:
        """The things that it is about, and their attribute that it asks for."""
        clause = self.clause
        ranking = sorted({*clause.at(Part.MOST, Part.LEAST, Role.ATTRIBUTE), *self._key_words})
        words = set(clause.at(*_ABOUT, *PLACE_ROLES, Role.LIKE)).difference(ranking)
        wanted = (
            self._wanted if clause.content(words) else Wanted(self._wanted.accepts, is_typed=True)
        )
        members = (
            self._select(words, replace(wanted, spare=clause.content(words) - self._sorts)) or []
        )
        said = clause.said(set(range(len(clause.words))) - words)
        key = measured_key(said, members)
        is_named = states.attribute_terms(key) & states.attribute_terms(said)
        if not is_named and clause.content(ranking) - _ANY_MEASURE:
            key = next(iter(self._keys_named(clause.said(ranking), members)), "")
        return [one for one in members if states.measure(one, key) is not None], key

    @property
    def _key_words(self) -> list[int]:
        """Those that name a numeric attribute, as "seats" does in "the room with most seats"."""
        clause, seen = self.clause, self.world.observations
        keys = states.attribute_terms(" ".join(["level", *measured_keys(seen)]))
        found = (
            n for n in clause.at(*_ABOUT) if states.attribute_terms(clause.words[n].text) & keys
        )
        return [n for n in found if not any(is_a(clause.words[n].text, one) for one in seen)]

    @cached_property
    def _sorts(self) -> set[str]:
        """The terms that the parser takes to say which things are meant."""
        return self.clause.content(
            self.clause.at(Part.NAME, Part.PLACE, Part.OWNER, Part.STATE, *PLACE_ROLES)
        )

    def _ranked(self) -> Report | None:
        members, key = self._measured()
        if not (best := ranked_first(members, key, most=bool(self.clause.at(Part.MOST)))):
            return None
        return self._report(
            self.say("found_best", names=self._names(best), value=best[0].attribute(key)), best
        )

    def _summed(self) -> Report | None:
        members, key = self._measured()
        total = sum(states.measure(one, key) or 0 for one in members)
        return (
            self._report(self.say("found_sum", value=f"{total:g}"), members)
            if members
            else self._listed()
        )

    def _compared(self) -> Report | None:
        members, key = self._sides() or self._measured()
        if len(members) != 2:
            return None
        first, second = (states.measure(one, key) or 0 for one in members)
        facts = [in_words(self.say, one, {key: one.attribute(key)}) for one in members]
        difference = self.say("found_difference", value=f"{abs(first - second):g}")
        return self._report(
            self.say.together(as_sentence(self.say.joined("join_facts", facts)), difference),
            members,
        )

    def by_meaning(self) -> Report | None:
        """One thing's measure, which the question calls something else: "how old" asks its age."""
        clause = self.clause
        says_more = clause.content(clause.at(Role.OPTION, Role.VALUE, Role.OTHER, Role.TIME))
        if says_more or not clause.has(Feature.HOW_MUCH) or is_of_another_time(clause, self.now):
            return None
        things = self._mentioned
        named = {n for span, _ in names_in(clause, self.world) for n in span}
        if len(things) != 1 or clause.content(set(clause.at(*_ABOUT, *PLACE_ROLES)) - named):
            return None
        keys = self._keys_named(clause.said(clause.at(Role.ATTRIBUTE)), things)
        facts = {key: things[0].attribute(key) for key in keys}
        return self._report(in_words(self.say, things[0], facts), things) if facts else None

    def _sides(self) -> tuple[list[Observation], str] | None:
        """The two things that are compared, and their attribute. A room stands for its gauge."""
        clause = self.clause
        spans = clause.spans(*_ABOUT, *PLACE_ROLES, Role.LIKE)
        if len(spans) != 2:
            return None
        said = clause.said(set(range(len(clause.words))).difference(*(s.indexes for s in spans)))
        pool = self.world.widened(clause.text).observations
        for key in self._keys_named(said, pool):
            sides = [self._select(set(span.indexes), having(key)) or [] for span in spans]
            if all(len(side) == 1 for side in sides) and sides[0] != sides[1]:
                return [side[0] for side in sides], key
        return None

    def _keys_named(self, said: str, members: Sequence[Observation]) -> list[str]:
        """The numeric attributes that the words name, or else mean, as "older" means the age."""
        keys, asked = sorted(measured_keys(members)), states.attribute_terms(said)
        if named := [key for key in keys if states.attribute_terms(key) & asked]:
            return named
        adjectives = [word for word in words(said) if set(terms(word)) - _ANY_MEASURE]
        if not (keys and adjectives):
            return []
        vectors = self.encoder.encode([*adjectives, *map(spoken_name, keys)])
        scores = (vectors[len(adjectives) :] @ vectors[: len(adjectives)].T).max(1)
        return [keys[scores.argmax()]] if scores.max() > MEANS_AN_ATTRIBUTE else []
