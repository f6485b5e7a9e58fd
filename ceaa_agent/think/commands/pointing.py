"""Takes values from the scene where a command points into it: "this", "here", "the nearest"."""

from ceaa_agent.language.words import terms
from ceaa_agent.model.labels import Part, Role
from ceaa_agent.model.values import NAMED_TYPES, SlotType
from ceaa_agent.nlu.parse import POINTERS, Span
from ceaa_agent.think.commands.command import Values
from ceaa_agent.think.commands.conversion import make_slot
from ceaa_agent.think.commands.fit import Fit
from ceaa_agent.think.commands.grounding import fits
from ceaa_agent.think.world.subjects import nearest_words
from ceaa_agent.think.world.world import World, is_a

_SPEAKER = ("me", "us")  # in a command, the corpus gives these no role


class Pointing:
    def __init__(self, fit: Fit) -> None:
        self._fit, self._clause, self._world = fit, fit.clause, fit.situation.world
        self._slots = {n: spec for n, spec in fit.route.slots.items() if spec.type in NAMED_TYPES}

    def resolve(self, target: Values) -> set[str]:
        """Returns the slots that the scene has settled."""
        if not (self._world.speaker or self._world.body):
            return set()
        spans = [span for span in self._fit.spans if span.label in self._slots]
        single = [one for one in spans if sum(one.label == other.label for other in spans) == 1]
        single = [span for span in single if self._points_further(span, target)]
        settled = {span.label for span in single if self._described(target, span)}
        taken = {span.label for span in spans} | target.names
        held = {index for span in self._fit.spans for index in span.indexes}
        for span in self._clause.spans():  # a bare "this", which the slot head may pass over
            is_bare = set(span.indexes) <= set(self._clause.at(Part.DEICTIC)) - held
            roles = self._fit.profile.slot_roles
            fitting = [n for n in self._slots if n not in taken and span.label in roles[n]]
            if (
                is_bare
                and fitting
                and self._described(target, Span(span.start, span.end, fitting[0]))
            ):
                settled.add(fitting[0])
                taken.add(fitting[0])
        free = [name for name in self._slots if name not in taken]
        for name in sorted(free, key=lambda name: not self._slots[name].required):
            is_goal = self._fit.profile.slot_roles[name] & {Role.DESTINATION, Role.PERSON}
            if is_goal and self._is_for_the_speaker() and self._speaker(target, name):
                return settled | {name}
        return settled

    def _points_further(self, span: Span[str], target: Values) -> bool:
        """Than the selectors reach: to a gaze, or to the nearest."""
        return not target.used.intersection(span.indexes)

    def _is_for_the_speaker(self) -> bool:
        """As "bring me" and "to me" are."""
        said = [word.text.casefold() for word in self._clause.words]
        held = {index for span in self._fit.spans for index in span.indexes}
        own = [n for n, word in enumerate(said) if word in _SPEAKER and n not in held]
        return any(said[n - 1] == "to" or n - 1 in self._clause.at(Role.VERB) for n in own)

    def _described(self, target: Values, span: Span[str]) -> bool:
        """A value such as "here", "that crate" or "the nearest exit"."""
        clause, world, name = self._clause, self._world, span.label
        around = set(range(max(0, span.start - 1), span.end))
        nearest = around.intersection(nearest_words(clause))
        kind = clause.said(set(span.indexes).difference(clause.at(*POINTERS), nearest))
        if world.named(clause.said(span.indexes)) and not nearest:
            return False
        if nearest:
            slot_type = self._slots[name].type
            fitting = [
                one
                for one in world.observations
                if one in (world.body, world.speaker)
                or slot_type is SlotType.PLACE
                or fits(slot_type, one)
            ]
            found = World(fitting, world.user).nearest(kind) if terms(kind) else None
            return self._give(target, name, found[0].entity if found else "")
        # In a later command of a sentence, "that" and "there" mean what was just named.
        if around.intersection(clause.at(Part.DEICTIC)):
            return not self._fit.situation.follows_a_command and self._gazed(target, name, kind)
        is_speaker = kind.casefold() in _SPEAKER or span.start in clause.at(Part.SPEAKER)
        return is_speaker and not terms(kind) and self._speaker(target, name)

    def _gazed(self, target: Values, name: str, kind: str) -> bool:
        gazed_at, slot_type = self._world.gazed_at, self._slots[name].type
        seen = self._world.named(gazed_at)
        if terms(kind):
            is_meant = is_a(kind, seen) if seen else set(terms(kind)) <= set(terms(gazed_at))
        else:
            is_meant = fits(slot_type, seen) if seen else slot_type is SlotType.ENTITY
        return is_meant and self._give(target, name, gazed_at)

    def _speaker(self, target: Values, name: str) -> bool:
        speaker, slot_type = self._world.speaker, self._slots[name].type
        if speaker and slot_type is SlotType.PLACE and (speaker.place or speaker.pose):
            return self._give(target, name, speaker.place or speaker.entity)
        is_person = speaker and slot_type is SlotType.CONTACT
        return self._give(target, name, speaker.entity if speaker and is_person else "")

    def _give(self, target: Values, name: str, entity: str) -> bool:
        if not entity:
            return False
        seen = self._world.named(entity)
        entity, pose = (seen.entity, seen.pose) if seen else (entity, None)
        spec = self._slots[name]
        target.slots[name] = make_slot(name, spec, entity, pose=pose, source="blackboard")
        target.unclear.pop(name, None)
        target.references.pop(name, None)
        return True
