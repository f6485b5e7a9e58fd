"""Takes values from the scene where a command points into it: "this", "here", "the nearest"."""

from ceaa_agent.language.word_vectors import content_of
from ceaa_agent.language.words import terms
from ceaa_agent.model.values import NAMED_TYPES, SlotType
from ceaa_agent.think.commands.clause import Clause
from ceaa_agent.think.commands.conversion import make_slot
from ceaa_agent.think.commands.grounding import fits
from ceaa_agent.think.commands.reader import Values
from ceaa_agent.think.commands.roles import Role
from ceaa_agent.think.commands.slot_profiles import SlotProfile
from ceaa_agent.think.situation.cues import Cue, Cued
from ceaa_agent.think.situation.subjects import World, is_a

_SUITS = {
    Cue.THIS: (Role.THING, Role.PERSON, Role.LOCATION),
    Cue.THERE: (Role.DESTINATION, Role.LOCATION),
    Cue.SPEAKER: (Role.DESTINATION, Role.LOCATION, Role.PERSON),
    Cue.FROM_HERE: (Role.ORIGIN,),
}
SUITED = 0.4


class Pointing:
    def __init__(self, clause: Clause, cued: Cued, world: World) -> None:
        self._clause, self._cued, self._world = clause, cued, world
        self._slots = {s.name: s for s in clause.tagger.profile.slots if s.spec.type in NAMED_TYPES}

    def resolve(self, target: Values) -> set[str]:
        """Returns the slots that the scene has settled."""
        settled, spans = set(), self._clause.spans
        for start, end, name in spans:
            is_single = sum(span.name == name for span in spans) == 1
            if name in self._slots and is_single and self._described(target, name, start, end):
                settled.add(name)
                self._clause.signs[max(0, start - 1) : end] = 0
        held = {index for start, end, _ in spans for index in range(start, end)}
        for cue, roles in _SUITS.items():
            if not set(self._cued.at(cue)) - held or self._points_back(cue):
                continue
            free = [
                slot
                for slot in self._slots.values()
                if slot.name not in target.names and slot.roles[list(roles)].max() > SUITED
            ]
            for slot in sorted(free, key=lambda one: not one.spec.required):
                if self._pointed_at(target, slot, cue):
                    settled.add(slot.name)
                    self._explain(cue)
                    break
        return settled

    def _explain(self, cue: Cue) -> None:
        """The pointing words, with a "one" or a "thing" that follows them."""
        for index in self._cued.at(cue):
            is_light = not any(map(content_of, self._cued.words[index + 1 : index + 2]))
            self._clause.signs[index : index + 1 + is_light] = 0

    def _points_back(self, cue: Cue) -> bool:
        """In a later command of a sentence, "that" and "there" mean what was just named."""
        return self._clause.situation.follows_a_command and cue in (Cue.THIS, Cue.THERE)

    def _described(self, target: Values, name: str, start: int, end: int) -> bool:
        """A value such as "that crate" or "the nearest exit"."""
        cues, slot, world = self._cued.cues, self._slots[name], self._world
        pointers = (Cue.NEAREST, Cue.THIS, Cue.THERE, Cue.SPEAKER, Cue.FROM_HERE, Cue.SELF)
        kind = self._cued.said([n for n in range(start, end) if cues[n] not in pointers])
        around = cues[max(0, start - 1) : end]
        if world.named(self._cued.said(range(start, end))) and Cue.NEAREST not in around:
            return False
        if Cue.NEAREST in around:
            fitting = [
                o
                for o in world.observations
                if o in (world.body, world.speaker)
                or slot.spec.type is SlotType.PLACE
                or fits(slot.spec.type, o)
            ]
            found = World(fitting, world.user).nearest(kind) if terms(kind) else None
            return self._give(target, slot, found[0].entity if found else "")
        if Cue.THIS in around and world.gazed_at and not self._points_back(Cue.THIS):
            seen = world.named(world.gazed_at)
            is_meant = is_a(kind, seen) if seen else set(terms(kind)) <= set(terms(world.gazed_at))
            return is_meant and self._give(target, slot, world.gazed_at)
        alone = [cue for cue in cues[start:end] if cue in _SUITS and not terms(kind)]
        return bool(alone) and self._pointed_at(target, slot, alone[0])

    def _pointed_at(self, target: Values, slot: SlotProfile, cue: Cue) -> bool:
        speaker, kind = self._world.speaker, slot.spec.type
        if speaker is None:
            return False
        if cue in (Cue.THIS, Cue.THERE):
            seen = self._world.named(self._world.gazed_at)
            is_fitting = fits(kind, seen) if seen else kind is SlotType.ENTITY
            return is_fitting and self._give(target, slot, self._world.gazed_at)
        if kind is SlotType.PLACE and (speaker.place or speaker.pose):
            return self._give(target, slot, speaker.place or speaker.entity)
        return kind is SlotType.CONTACT and self._give(target, slot, speaker.entity)

    def _give(self, target: Values, slot: SlotProfile, entity: str) -> bool:
        if not entity:
            return False
        seen = self._world.named(entity)
        name, pose = (seen.entity, seen.pose) if seen else (entity, None)
        target.slots[slot.name] = make_slot(
            slot.name, slot.spec, name, pose=pose, source="blackboard"
        )
        target.unclear.pop(slot.name, None)
        target.references.pop(slot.name, None)
        return True
