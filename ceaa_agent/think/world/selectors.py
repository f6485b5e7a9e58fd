"""Finds the things that some words describe, for commands, questions and conditions alike.

The parser says which words quantify, point or rank. The others must each name an entity, or be a
type, a relation or a state that the blackboard has. If one is left over, nothing is selected.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from ceaa_agent.language.names import read_name
from ceaa_agent.language.words import (
    PREPOSITIONS,
    QUESTION_WORDS,
    is_first_person,
    is_negated,
    is_of_another_person,
    is_singular,
    is_unspaced,
    mentions,
)
from ceaa_agent.model.labels import PLACE_ROLES, Part, Role
from ceaa_agent.model.values import SlotType
from ceaa_agent.model.world import Observation
from ceaa_agent.nlu.parse import POINTERS, Clause
from ceaa_agent.think.commands.grounding import fits
from ceaa_agent.think.world import states
from ceaa_agent.think.world.subjects import names_in
from ceaa_agent.think.world.world import World, is_a, is_literally_a, names_of

Test = Callable[[Observation], bool]
_QUANTIFIERS = (Part.ALL, Part.ANY, Part.MOST, Part.LEAST)
# "Whichever" and "wherever" ask, as "which" and "where" do.
_ASKING = QUESTION_WORDS | {f"{word.removesuffix('e')}ever" for word in QUESTION_WORDS}
_ANY_PLACE = states.kind_terms("room area 房间")  # for a place that holds no other


@dataclass(frozen=True)
class Wanted:
    """What a slot or a question can take."""

    accepts: Test = lambda _one: True
    is_typed: bool = False  # the words need not say what sort of thing it is
    spare: Collection[str] = ()  # terms that only speak of the action


@dataclass(frozen=True)
class Selection:
    members: list[Observation]
    are_all_meant: bool = True  # otherwise one of them is
    is_plural: bool = False
    is_placed: bool = False  # the words say where, whose, or in what state


def select(
    clause: Clause, words: Collection[int], world: World, wanted: Wanted
) -> Selection | None:
    """None if the words describe nothing that the blackboard knows."""
    left_out = set(words).intersection(clause.at(Role.EXCEPT))
    found = _Selector(clause, set(words) - left_out, world, wanted).evaluate()
    if found is None or not left_out:
        return found
    names = {one.entity for one in found.members}
    among = Wanted(lambda one: one.entity in names, is_typed=True, spare=wanted.spare)
    members = found.members
    for span in clause.spans(Role.EXCEPT):
        unwanted = _Selector(clause, set(span.indexes), world, among).evaluate()
        if not (unwanted and unwanted.members):
            return None
        members = [one for one in members if one not in unwanted.members]
    return Selection(members, is_plural=True, is_placed=True)


def narrowed(found: Selection, world: World, *, preferred: Test | None = None) -> Selection:
    """Takes "the lamp" for the one in focus, in the speaker's room, or that is `preferred`."""
    members, here = found.members, world.here
    tests: list[Test] = []
    if not (found.is_placed or found.is_plural):
        tests.append(lambda one: one in world.in_focus)
    if here and not found.is_placed:
        tests.append(lambda one: one is here or world.is_in(one, here))
    for test in () if found.are_all_meant else tests:
        if fewer := [one for one in members if test(one)]:
            members = fewer
            if found.is_plural:
                return Selection(members, is_plural=True)
    if preferred and not found.are_all_meant:
        members = [one for one in members if preferred(one)] or members
    return Selection(members, found.are_all_meant or len(members) == 1, found.is_plural)


def having(key: str) -> Wanted:
    """The things that have a number for this attribute."""
    return Wanted(lambda one: states.measure(one, key) is not None, is_typed=True)


def measured_keys(members: Sequence[Observation]) -> set[str]:
    return {
        key
        for one in members
        for key in states.described(one)
        if states.measure(one, key) is not None
    }


def measured_key(text: str, members: Sequence[Observation]) -> str:
    """The numeric attribute that the words name or, if they name none, the only one."""
    keys, said = measured_keys(members), states.attribute_terms(text)
    named = {key for key in keys if states.attribute_terms(key) & said} or keys
    return named.pop() if len(named) == 1 else ""


def ranked_first(members: Sequence[Observation], key: str, *, most: bool) -> list[Observation]:
    """All that tie."""
    values = [(one, value) for one in members if (value := states.measure(one, key)) is not None]
    best = (max if most else min)((value for _, value in values), default=None)
    return [one for one, value in values if value == best]


@dataclass
class _Selector:
    clause: Clause
    words: set[int]
    world: World
    wanted: Wanted
    _named: list[Observation] = field(default_factory=list)
    _rest: list[str] = field(default_factory=list)  # the words that name no entity, in order

    def _has(self, *parts: Part) -> list[int]:
        return [index for index in self.clause.at(*parts) if index in self.words]

    def evaluate(self) -> Selection | None:
        self._read()
        if is_negated(self.clause.said(self.words)):
            return None  # without its "not", it would select the others
        is_all = bool(self._has(Part.ALL, Part.ANY))
        if is_all or any(map(_is_plural, self._rest)) or self._has(Part.MOST, Part.LEAST):
            self.world = self.world.widened(self.clause.said(self.words))
        if not self._follow_pointers():
            return None
        pool = [one for one in self.world.observations if self.wanted.accepts(one)]
        pool = [one for one in pool if one.type.casefold() not in ("user", "self")]
        head = next((word for word in self._heads() if any(self._is_a(word, o) for o in pool)), "")
        if side := self._side():
            pool = [one for one in pool if mentions(one.called, side)]
            self._named = [
                one for one in self._named if one in pool or not self.wanted.accepts(one)
            ]
            if not pool:
                return None
        is_one = not is_all and is_singular(self.clause.said(self.words))
        itself = [one for one in self._named if self.wanted.accepts(one)]
        outer = [outer for one in itself for outer in self.world.containers(one)]
        itself = [one for one in itself if one not in outer]  # "the hoist in the store"
        if itself and not head:
            others = [one for one in self._named if one not in itself]
            return self._filtered(itself, others, head, are_all_meant=not is_one)
        if not (head or self.wanted.is_typed):
            return None
        is_several = is_all or (_is_plural(head) and self._is_placed(head))
        is_several |= _is_plural(head) and all(
            fits(SlotType.CONTACT, one) for one in pool if self._is_a(head, one)
        )  # "the porters"
        is_several |= not (head or is_one) and self._is_described()
        pool = [one for one in pool if self._is_a(head, one)]
        return self._filtered(pool, self._named, head, are_all_meant=is_several)

    def _side(self) -> str:
        """A word for where it is that has no terms, as the "right" of "the one on the right"."""
        where = self._has(Part.PLACE)
        said = self.clause.said(n for n in where if self.clause.words[n].text not in PREPOSITIONS)
        return "" if self.clause.content(where) or is_of_another_person(said) else said

    def _is_placed(self, head: str) -> bool:
        """Only a word that tells things apart counts, and not one that speaks of the action."""
        kinds = [one for one in self.world.observations if self.wanted.accepts(one)]
        telling = (w for w in self._rest if w != head and not any(is_a(w, one) for one in kinds))
        return bool(self._named) or any(
            self._holds(word, one) is not None for word in telling for one in kinds
        )

    def _is_described(self) -> bool:
        """Words that name no sort of thing mean several only as "whatever is on" or "them" does."""
        return bool(self._named) or any(map(states.is_state, self._rest))

    def _read(self) -> None:
        clause, world = self.clause, self.world
        free = self.words.difference(self._has(*POINTERS, *_QUANTIFIERS))
        free -= {n for n in free if clause.words[n].text.lower() in _ASKING}
        found = names_in(clause, world, self.words)
        free.difference_update(*(span for span, _ in found))
        for index in sorted(free):
            if one := self._partly_named(index, found):
                found.append((range(index, index + 1), one))
                free.remove(index)
        self._named = [one for _, one in sorted(found, key=lambda pair: pair[0].start)]
        for index in (one for one in sorted(free) if clause.content([one]) or self._is_state(one)):
            word = clause.words[index].text
            if is_unspaced(word) and index - 1 in free and self._rest:
                self._rest[-1] += word
            else:
                self._rest.append(word.casefold())
        self.words.difference_update(*(span for span, _ in found))

    def _is_state(self, index: int) -> bool:
        """As "on" is in "the lamps that are on", and not in "the lamps on the landing"."""
        clause = self.clause
        if not states.is_state(clause.words[index].text):
            return False
        follows_a_verb = index - 1 in self.words and not clause.content([index - 1])
        leads_on = index + 1 in self.words and not clause.content([index + 1])
        if leads_on and clause.words[index + 1].text in PREPOSITIONS:  # "off in the hall"
            leads_on = bool(states.same_direction(clause.words[index].text))  # "up in the loft"
        return index in clause.at(Part.STATE) or (follows_a_verb and not leads_on)

    def _partly_named(
        self, index: int, found: list[tuple[range, Observation]]
    ) -> Observation | None:
        """A first name, or the "14" of "rooms 12 and 14"."""
        if not self.clause.content([index]):
            return None
        said = self.clause.words[index].text
        for span, _ in found:
            stem = self.clause.said(span[:-1])
            if stem and (one := self.world.named(f"{stem} {said}")):
                return one
        return self.world.called(said)

    def _follow_pointers(self) -> bool:
        """Turns "here", "his" and "Ada's room" into entities. False if it cannot."""
        world, own = self.world, self.clause.said(self._has(Part.SPEAKER))
        if self._has(Part.DEICTIC) and self._means_the_gaze():
            return False  # pointing settles that
        places = [one for one in world.in_focus if fits(SlotType.PLACE, one)]
        is_a_goal = set(self._has(Part.DEICTIC)).intersection(self.clause.at(Role.DESTINATION))
        if is_a_goal and self._is_bare() and not own:  # "over there" is never where the user is
            self._named += places
            return bool(self._named)
        there = [span for span in self.clause.spans(Role.LOCATION) if len(span.indexes) == 1]
        if places and not own and any(span.start in self._has(Part.DEICTIC) for span in there):
            self._named += places
        elif is_first_person(own) and world.speaker and world.relations(world.speaker):
            self._named.append(world.speaker)
        elif own or (self._has(Part.DEICTIC) and not world.gazed_at):
            if world.here is None:
                return False
            self._named.append(world.here)
            if self._rest and self._is_a(self._rest[-1], world.here):
                self._rest.pop()  # "this room"
        elif is_of_another_person(self.clause.said(self.words)):
            before = self.clause.turn[: self.clause.words[min(self.words)].start]
            if (person := world.spoken_of(before)) is None:
                return False
            self._named.append(person)
        elif self._has(Part.ANAPHOR) or self._is_bare():
            fitting = [one for one in world.in_focus if self.wanted.accepts(one)]
            if set(self._has(Part.ANAPHOR)).intersection(self.clause.at(*PLACE_ROLES)) or (
                self._rest and self.clause.words[max(self.words) - 1].text == "in"  # "in there"
            ):
                fitting = places
            self._named += (fitting or world.in_focus) if self.words else []
            if self.words and not self._named:
                return False
            if self._rest and any(self._is_a(self._rest[-1], one) for one in world.in_focus):
                self._rest.pop()  # "those lamps"
        self._named = [self._belonging_to(one) or one for one in self._named]
        return not self._has(Part.ANOTHER, Part.AGENT)

    def _is_bare(self) -> bool:
        return not (self._named or self._rest or self._has(*_QUANTIFIERS))

    def _means_the_gaze(self) -> bool:
        seen = self.world.named(self.world.gazed_at)
        fits_it = seen and self.wanted.accepts(seen) and is_a(" ".join(self._rest), seen)
        return bool(self.world.gazed_at and not self._named and (fits_it or not seen))

    def _belonging_to(self, owner: Observation) -> Observation | None:
        """The room of "Ada's room", or of "the room that Ada is in"."""
        related = self.world.relations(owner)
        for word in self._rest:
            said = states.kind_terms(word)
            found = [one for key, one in related.items() if said == states.kind_terms(key)]
            if said and said <= _ANY_PLACE and not fits(SlotType.PLACE, owner):
                found = found or [one for one in related.values() if fits(SlotType.PLACE, one)]
                is_a_thing = not (found or fits(SlotType.CONTACT, owner))
                if is_a_thing or self.clause.words[max(self.words)].text in PREPOSITIONS:
                    found = self.world.containers(owner)[:1]
            if len(found) == 1:
                self._rest.remove(word)
                return found[0]
        return None

    def _heads(self) -> list[str]:
        """The words that may say what sort of thing it is, the likeliest first."""
        names = {self.clause.words[index].text.casefold() for index in self._has(Part.NAME)}
        aside = {self.clause.words[n].text.casefold() for n in self._has(Part.PLACE, Part.STATE)}
        nouns = sorted(self._rest, key=lambda word: (word not in aside, word in names))[::-1]
        # "Everyone" quantifies, and says what sort of thing too. Alone, the backend may know it.
        quantifiers = self._has(Part.ALL) if self._named else []
        return nouns + [self.clause.words[index].text.casefold() for index in quantifiers]

    def _is_a(self, word: str, one: Observation) -> bool:
        if states.kind_terms(word) & _ANY_PLACE and fits(SlotType.PLACE, one):
            return one.entity not in self.world.areas
        return is_a(word, one) and bool(states.kind_terms(word) or not word)

    def _filtered(
        self, pool: list[Observation], anchors: list[Observation], head: str, *, are_all_meant: bool
    ) -> Selection | None:
        outer = [outer for one in anchors for outer in self.world.containers(one)]
        places = [one for one in anchors if one not in outer]
        members = [
            one for one in pool if not places or any(self._goes_with(one, p) for p in places)
        ]
        if places[1:]:  # in the order in which they were said
            members.sort(key=lambda one: [self._goes_with(one, p) for p in places].index(True))
        for word in (one for one in self._rest if one != head):
            outcomes = [(one, self._holds(word, one)) for one in pool]
            if any(outcome is not None for _, outcome in outcomes):
                passed = {one.entity for one, outcome in outcomes if outcome}
                members = [one for one in members if one.entity in passed]
            elif not states.kind_terms(word) <= states.kind_terms(" ".join(self.wanted.spare)):
                return None
        if not states.kind_terms(head) & _ANY_PLACE:  # a lamp is a light, unless there are both
            members = [one for one in members if is_literally_a(head, one)] or members
        if ranking := self._has(Part.MOST, Part.LEAST):
            if not (key := measured_key(self.clause.said(ranking), members)):
                return None
            members = ranked_first(members, key, most=bool(self._has(Part.MOST)))
        is_placed = bool(ranking) or self._is_placed(head)
        is_a_pair = self.clause.said(self._has(Part.ALL)).casefold() == "both"  # a number, as "two"
        are_all_meant &= len(members) <= 2 or not is_a_pair
        is_each = len(places) > 1 and len(members) == len(places)  # "the shed and loft heater"
        return Selection(members, are_all_meant or is_each, _is_plural(head), is_placed)

    def _goes_with(self, one: Observation, anchor: Observation) -> bool:
        world = self.world
        if fits(SlotType.PLACE, anchor) and not fits(SlotType.PLACE, one):
            return world.is_in(one, anchor)
        name = anchor.entity.split()[0] if fits(SlotType.CONTACT, anchor) else anchor.entity
        terms = states.kind_terms(name)
        is_named_for = one is not anchor and bool(terms) and terms <= names_of(one)
        if world.is_in(one, anchor) or world.are_related(one, anchor):
            return True
        is_owned = not fits(SlotType.PLACE, anchor)
        theirs = (outer for outer in world.containers(one) if world.are_related(outer, anchor))
        return is_owned and (is_named_for or any(theirs))

    def _holds(self, word: str, one: Observation) -> bool | None:
        """None if the word says nothing of it."""
        if (outcome := states.is_so(word, states.described(one))) is not None:
            return outcome
        outer = self.world.containers(one)
        owners = [person for person in self.world.people if is_a(word, person)]
        if any(self.world.are_related(owner, place) for owner in owners for place in (one, *outer)):
            return True  # "the nurses' lockers"
        kinds = (one, *outer)
        return any(self._is_a(word, kind) for kind in kinds) or None


def _is_plural(word: str) -> bool:
    name = read_name(word)
    return word == "people" or (word.endswith("s") and name.singular != name.words)
