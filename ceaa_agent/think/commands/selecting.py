"""Gives a slot of places, people or things all that its words describe."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from ceaa_agent.language.words import is_of_another_person, terms
from ceaa_agent.model.agent import SlotSpec
from ceaa_agent.model.labels import PLACE_ROLES, QUANTITY_ROLES, SELECTOR_ROLES, Part, Role
from ceaa_agent.model.values import NAMED_TYPES, SETTINGS, SlotType
from ceaa_agent.model.world import Observation
from ceaa_agent.nlu.parse import Clause, Span
from ceaa_agent.think.commands.command import MAX_MEMBERS, Situation, Values
from ceaa_agent.think.commands.conversion import make_slot
from ceaa_agent.think.commands.grounding import fits, is_habitual, is_personal
from ceaa_agent.think.commands.profiles import Profile
from ceaa_agent.think.world import states
from ceaa_agent.think.world.selectors import Selection, Wanted, narrowed, select
from ceaa_agent.think.world.subjects import nearest_words
from ceaa_agent.think.world.world import World, is_a

_ASIDE = (Role.EXCEPT, Role.LIKE)


def wanted_by(name: str, slots: dict[str, SlotSpec], world: World) -> Wanted:
    """A route that sets an attribute is for the things that have it."""
    spec, others = slots[name], [other for other in slots if other != name]
    types = set(map(states.kind_terms, spec.of))

    def is_of_the_type(one: Observation) -> bool:
        if not types:
            return fits(spec.type, one)
        return not types.isdisjoint(map(states.kind_terms, (one.type, one.attribute("category"))))

    def is_set(one: Observation) -> bool:
        settings = [other for other in others if slots[other].type in SETTINGS]
        return is_of_the_type(one) and bool(one.attribute(*settings))

    if not types and spec.type is SlotType.PLACE and any(map(is_set, world.observations)):
        return Wanted(is_set, is_typed=True)
    return Wanted(is_of_the_type, is_typed=bool(types))


def may_mean(said: Collection[str], spec: SlotSpec, one: Observation) -> bool:
    """The thing of "fetch it" is no person, unless the slot names their type."""
    is_a_thing = spec.type is SlotType.ENTITY and not spec.of and "it" in said
    return not (is_a_thing and fits(SlotType.CONTACT, one))


def is_changed_by(said: Sequence[str], one: Observation) -> bool:
    """Whether it is not yet in the state that a verb or a value asks for."""
    return any(states.is_so(word, states.described(one)) is False for word in said)


@dataclass
class Selecting:
    _clause: Clause
    _slots: dict[str, SlotSpec]
    _situation: Situation
    _profile: Profile
    _found: dict[tuple[str, frozenset[int]], Selection | None] = field(default_factory=dict)

    def values(self, name: str, spans: Sequence[Span[str]]) -> list[Values] | None:
        """One for each member. None leaves the words to be taken as a name."""
        if not self._situation.observations:
            return None
        if (selected := self._situation.selected) and self._takes(name, selected):
            described = self._clause.spans(*SELECTOR_ROLES)
            used = {
                n for span in described if span.label is not Role.DESTINATION for n in span.indexes
            }
            return self._values(name, selected, used)
        own = [span for span in spans if span.label == name]
        held = {index for span in spans if span.label != name for index in span.indexes}
        phrases = self._phrases(name, own, held)
        if not phrases or any(is_habitual(self._clause.said(one)) for one in phrases):
            return None
        words, around = set().union(*phrases), self._around(name, phrases, held)
        # In "the light in the hall", the place says which one, and is no second member.
        is_placed = [one <= set(self._clause.at(Role.LOCATION)) for one in phrases]
        is_a_list = len(phrases) > 1 and len(set(is_placed)) == 1
        for extra in (around, around.intersection(self._clause.at(Role.EXCEPT))):
            each = [self._select(name, one | extra) for one in phrases] if is_a_list else []
            if not (each and all(each)):  # they may share words: "the stair and cellar lights"
                each = [self._select(name, words | extra)]
            if all(each):
                used = words | extra
                return [one for found in each if found for one in self._values(name, found, used)]
        if self._is_a_group(name, words) or self._is_someones(name, words | around):
            return [Values(unclear={name: ()}, used=words | around)]
        return None

    def _is_someones(self, name: str, words: set[int]) -> bool:
        """Without its owner, "his room" would be taken for any name that has "room" in it."""
        spec, said = self._slots[name], self._clause.said(words)
        is_listed = (spec.of or spec.type is SlotType.PLACE) and self._clause.content(words)
        return bool(
            is_listed and is_of_another_person(said) and not self._situation.world.named(said)
        )

    def _is_a_group(self, name: str, words: set[int]) -> bool:
        """Of things that the blackboard lists. "Everyone on the roof" is nobody's name."""
        clause, spec, world = self._clause, self._slots[name], self._situation.world
        is_described = words.intersection(clause.at(Part.PLACE, Part.STATE))
        is_listed = spec.of or (spec.type is SlotType.CONTACT and is_described)
        has_some = any(map(wanted_by(name, self._slots, world).accepts, world.observations))
        return bool(is_listed and has_some and words.intersection(clause.at(Part.ALL)))

    def _takes(self, name: str, selected: Selection) -> bool:
        """Whether this is the first of the route's slots that takes all the members."""
        world = self._situation.world
        takers = (
            slot
            for slot, spec in self._slots.items()
            if spec.type in NAMED_TYPES
            and all(map(wanted_by(slot, self._slots, world).accepts, selected.members))
        )
        return next(takers, "") == name

    def _phrases(self, name: str, own: list[Span[str]], held: set[int]) -> list[set[int]]:
        """The parser's spans that the slot's lie in, and the other members of their list."""
        clause, spec = self._clause, self._slots[name]
        described = [span for span in clause.spans(*SELECTOR_ROLES) if span.label not in _ASIDE]
        marked = {index for span in own for index in span.indexes}.difference(clause.at(*_ASIDE))
        roles = {span.label for span in described if marked.intersection(span.indexes)}
        if spec.of and not (roles or marked):  # its name may have been taken for something else
            wanted = wanted_by(name, self._slots, self._situation.world)
            things = [one for one in self._situation.observations if wanted.accepts(one)]
            free_words = set(range(len(clause.words))).difference(held, clause.at(*_ASIDE))
            sorts = {
                n
                for n in free_words
                if clause.content([n]) and any(is_a(clause.words[n].text, one) for one in things)
            }
            holding = [span for span in described if sorts.intersection(span.indexes)]
            if sorts and not holding:
                return [sorts]
            roles = {span.label for span in holding[:1] if span.label not in PLACE_ROLES}
        if not roles and (spec.required or name == self._situation.asked):
            is_alone = sum(one.type in NAMED_TYPES for one in self._slots.values()) == 1
            free = [span.label for span in described if held.isdisjoint(span.indexes)]
            roles = set(free[:1]) if is_alone or name == self._situation.asked else set()
        phrases = [set(span.indexes) - held for span in described if span.label in roles]
        phrases += self._further_numbers(phrases, held)
        for span in own:
            words = marked.intersection(span.indexes)
            touched = [one for one in phrases if one & words]
            phrases = [one for one in phrases if one not in touched] + [words.union(*touched)]
        quantifiers = set(clause.at(Part.ALL)) - held
        for phrase in (one for one in phrases if one and one <= quantifiers):  # "each of the pumps"
            nouns = (span for span in described if 0 < span.start - max(phrase) <= 3)
            noun = next((one for one in nouns if one.label is Role.THING), None)
            phrase |= set(noun.indexes) - held if noun else set()
        phrases = sorted(filter(None, phrases), key=min) or [*filter(None, [quantifiers])]
        if len(phrases) == 1:  # "turn them all off"
            phrases[0] |= quantifiers
        return [] if set(nearest_words(clause)).intersection(marked.union(*phrases)) else phrases

    def _further_numbers(self, phrases: list[set[int]], held: set[int]) -> list[set[int]]:
        """The "15" of "rooms 12, 14 and 15", which the parser may take for a quantity."""
        clause, listed = self._clause, [one for one in phrases if one]
        if len(listed) < 2:
            return []
        stem, end = clause.said(sorted(listed[0])[:-1]), max(map(max, listed))
        return [
            {span.start}
            for span in clause.spans(*QUANTITY_ROLES)
            if stem and 0 < span.start - end <= 3 and span.start not in held
            if self._situation.world.named(f"{stem} {clause.said(span.indexes)}")
        ]

    def _around(self, name: str, phrases: list[set[int]], held: set[int]) -> set[int]:
        """What else says which are meant: a place that no slot holds, and exceptions."""
        roles = (
            [Role.LOCATION]
            if Role.DESTINATION not in self._profile.slot_roles.get(name, ())
            else []
        )
        if self._slots[name].of and SlotType.PLACE not in (s.type for s in self._slots.values()):
            roles = [*PLACE_ROLES, Role.PERSON]
        return set(self._clause.at(*roles, Role.EXCEPT)).difference(held, *phrases)

    def _select(self, name: str, words: set[int]) -> Selection | None:
        if (key := (name, frozenset(words))) not in self._found:
            self._found[key] = self._evaluate(name, words)
        return self._found[key]

    def _evaluate(self, name: str, words: set[int]) -> Selection | None:
        clause, situation, world = self._clause, self._situation, self._situation.world
        wanted = wanted_by(name, self._slots, world)
        spare = self._profile.vocabulary if wanted.is_typed else set()
        wanted = replace(wanted, spare=spare | set(terms(name)))
        offered = [*filter(None, map(world.named, situation.offered))]
        is_answer = name == situation.asked and offered
        among = replace(wanted, accepts=offered.__contains__, is_typed=True)
        asked = replace(world, focus=situation.offered)  # for "both of them"
        found = select(clause, words, asked, among) if is_answer else None
        if not (found and found.members):
            is_scenic = set(clause.at(Part.ALL, Part.SPEAKER, Part.DEICTIC)) & words
            only_points = not (is_scenic or clause.content(words))
            is_plain = (
                wanted.is_typed or self._slots[name].type is SlotType.PLACE or world.focus[1:]
            )
            if only_points and (situation.follows_a_command or not is_plain):
                return None  # it is looked for in the earlier steps
            found = select(clause, words, world, wanted)
            if found and only_points:
                said, spec = clause.said(words).casefold().split(), self._slots[name]
                meant = [one for one in world.in_focus if may_mean(said, spec, one)]
                if not any(one in meant for one in found.members):
                    return None
        if not (found and found.members):
            return self._place_of(name, words)
        states_asked = [clause.words[index].text for index in clause.at(Role.VERB, Role.OPTION)]
        return narrowed(found, world, preferred=lambda one: is_changed_by(states_asked, one))

    def _place_of(self, name: str, words: set[int]) -> Selection | None:
        """ "Go to Ada" means where she is, unless she has a pose of her own to drive to."""
        world, spec = self._situation.world, self._slots[name]
        is_known = spec.type is SlotType.PLACE and spec.known
        found = select(self._clause, words, world, Wanted()) if is_known else None
        if not found or len(found.members) != 1 or fits(SlotType.PLACE, found.members[0]):
            return None
        places = world.containers(found.members[0])[:1]
        return Selection(places) if places else None

    def _values(self, name: str, found: Selection, used: set[int]) -> list[Values]:
        said, spec = self._clause.said(used), self._slots[name]
        references = {name: said} if is_personal(said) and not found.members[1:] else {}
        if not found.are_all_meant:
            ranked = sorted(found.members, key=lambda one: -(one.number("uses") or 0))
            if ranked[0].number("uses"):
                return []  # habit decides
            rivals = tuple(sorted(one.entity for one in ranked))
            return [Values(unclear={name: rivals[:MAX_MEMBERS]}, references=references, used=used)]
        members = found.members[: MAX_MEMBERS + 1]  # enough to be refused
        if found.is_plural or self._clause.at(Part.ALL):
            members = sorted(members, key=lambda one: one.entity)
        return [
            Values(
                {name: make_slot(name, spec, one.entity, pose=one.pose)},
                references=references,
                used=used,
                is_member=len(members) > 1,
            )
            for one in members
        ]
