"""The blackboard as one turn sees it: who speaks, what is where, and what belongs to whom."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ceaa_agent.language.words import terms, words
from ceaa_agent.model.values import Level, SlotType
from ceaa_agent.model.world import PLACE_KEYS, Observation
from ceaa_agent.think.commands.grounding import fits, ground
from ceaa_agent.think.world.states import described, kind_terms

GAZE = "looking_at"  # an attribute of a user
MAX_DEPTH = 8  # of containment, which may hold a circle


@dataclass(frozen=True)
class World:
    observations: Sequence[Observation]
    user: str = ""
    focus: Sequence[str] = ()  # the entities that were just spoken of
    # If the observations are only those nearest to the turn: finds all that a text may describe.
    search: Callable[[str], Sequence[Observation]] | None = None
    last_turn: str = ""  # the user's, for as long as it is in focus

    def widened(self, text: str) -> "World":
        """For a group or a count, which must miss no member."""
        if self.search is None:
            return self
        found = {one.entity: one for one in [*self.search(text), *self.observations]}
        return replace(self, observations=list(found.values()), search=None)

    @cached_property
    def body(self) -> Observation | None:
        return next((one for one in self.observations if one.type.casefold() == "self"), None)

    @cached_property
    def person(self) -> Observation | None:
        """The person who has the user's name."""
        others = [one for one in self.observations if one.type.casefold() != "user"]
        found = ground(self.user, SlotType.CONTACT, others)
        is_named = found.known and kind_terms(self.user) <= names_of(found.known)
        return found.known if is_named and found.level is Level.HIGH else None

    @cached_property
    def speaker(self) -> Observation | None:
        """All that is known of the user, also as a person."""
        users = (one for one in self.observations if one.type.casefold() == "user")
        user = next((one for one in users if one.entity.casefold() == self.user.casefold()), None)
        if not (user and self.person):
            return user or self.person
        attributes = self.person.attributes | user.attributes
        pose = user.pose or (None if user.place else self.person.pose)
        return self.person.model_copy(update={"attributes": attributes, "pose": pose})

    @property
    def here(self) -> Observation | None:
        """The speaker's place."""
        return self.named(self.speaker.place) if self.speaker else None

    @property
    def gazed_at(self) -> str:
        return self.speaker.attribute(GAZE) if self.speaker else ""

    @cached_property
    def in_focus(self) -> list[Observation]:
        return [*filter(None, map(self.named, self.focus))]

    @cached_property
    def people(self) -> list[Observation]:
        return [one for one in self.observations if fits(SlotType.CONTACT, one)]

    @cached_property
    def areas(self) -> set[str]:
        """The places that hold other places."""
        return {one.place for one in self.observations if fits(SlotType.PLACE, one)}

    @cached_property
    def _by_name(self) -> dict[str, Observation | None]:
        return {one.entity: one for one in self.observations}

    def named(self, name: str) -> Observation | None:
        if name not in self._by_name:
            found = ground(name, None, self.observations)
            self._by_name[name] = found.known if found.exact else None
        return self._by_name[name]

    def called(self, word: str) -> Observation | None:
        """The one person who has this word in their name."""
        person = ground(word, SlotType.CONTACT, self.observations)
        if person.level is not Level.HIGH or not person.known:  # a recogniser drops the apostrophe
            person = ground(word.removesuffix("s"), SlotType.CONTACT, self.observations)
        is_name = person.known and kind_terms(word) <= kind_terms(person.known.entity)
        return person.known if is_name and person.level is Level.HIGH else None

    def spoken_of(self, before: str) -> Observation | None:
        """Whom "he" or "her" means after these words. None if it could be several."""

        def named_in(text: str) -> list[Observation]:
            names = (word.partition("'")[0] for word in words(text) if terms(word))
            return [*filter(None, map(self.called, names))]

        in_focus = [one for one in self.in_focus if fits(SlotType.CONTACT, one)]
        found = named_in(before) or in_focus or named_in(self.last_turn)
        return found[0] if len({one.entity for one in found}) == 1 else None

    def containers(self, one: Observation) -> list[Observation]:
        """The innermost first: a lamp's room, and then that room's floor."""
        found: list[Observation] = []
        while len(found) < MAX_DEPTH and (outer := self.named(one.place)):
            found.append(one := outer)
        return found

    def is_in(self, one: Observation, place: Observation) -> bool:
        """A thing that is seen nowhere is where its name says: "the shed heater"."""
        if not one.place:
            return one is not place and kind_terms(place.entity) < kind_terms(one.entity)
        return any(outer.entity == place.entity for outer in self.containers(one))

    def relations(self, one: Observation) -> dict[str, Observation]:
        """What its attributes name, other than where it is."""
        own = {k: v for k, v in described(one).items() if k.casefold() not in (PLACE_KEYS[0], GAZE)}
        return {key: other for key, value in own.items() if (other := self.named(value))}

    def are_related(self, first: Observation, second: Observation) -> bool:
        pairs = ((first, second), (second, first))
        return any(b.entity == one.entity for a, b in pairs for one in self.relations(a).values())

    def nearest(self, kind: str, *, to_body: bool = False) -> tuple[Observation, float] | None:
        """To the user or else to the body, of those in the same frame. No kind takes all."""
        speaker = None if to_body else self.speaker
        origin = speaker if speaker and speaker.pose else self.body
        selves = {one.entity for one in (self.body, self.speaker) if one}
        distances = [
            (one, distance)
            for one in self.observations
            if origin and one.entity not in selves and is_a(kind, one)
            if (distance := origin.distance_to(one)) is not None
        ]
        return min(distances, key=lambda pair: pair[1], default=None)


def names_of(one: Observation) -> frozenset[str]:
    return kind_terms(one.entity) | kind_terms(one.attribute("aliases"))


def is_a(kind: str, one: Observation) -> bool:
    """Whether its name, type, category or role has all these words, or other names for them."""
    return kind_terms(kind) <= kind_terms(_called(one))


def is_literally_a(kind: str, one: Observation) -> bool:
    return set(terms(kind)) <= set(terms(_called(one)))


def _called(one: Observation) -> str:
    return f"{one.called} person" if fits(SlotType.CONTACT, one) else one.called
