"""How one clause fits one route: its values, the words that are left, and how sure that is."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from ceaa_agent.learning.linear import Array
from ceaa_agent.model.agent import Route
from ceaa_agent.model.labels import PLACE_ROLES, Part, Role
from ceaa_agent.model.marks import Mark, Marked
from ceaa_agent.model.values import NAMED_TYPES, SETTINGS, SlotType
from ceaa_agent.nlu.parse import Clause, Span
from ceaa_agent.think.commands.command import Situation, Values
from ceaa_agent.think.commands.filling import Filling, fillings
from ceaa_agent.think.commands.grounding import fits, is_habitual
from ceaa_agent.think.commands.profiles import VALUE_ROLES, Profile, stray_spans, verb_of
from ceaa_agent.think.commands.selecting import wanted_by
from ceaa_agent.think.commands.values import Valuer
from ceaa_agent.think.commands.withdrawals import is_about
from ceaa_agent.think.world.selectors import Wanted, select
from ceaa_agent.think.world.states import attribute_terms, kind_terms

BESIDE_A_CHOICE = 0.3
ATTACHES = 0.7
NEGLIGIBLE = 0.005  # a filling's probability below which its values are not worked out


@dataclass
class Fit:
    clause: Clause
    name: str
    route: Route
    profile: Profile
    situation: Situation
    odds: Array  # the slot head's
    marks: tuple[Span[str], ...] | None = None  # if the clause is a marked example

    @cached_property
    def valuer(self) -> Valuer:
        return Valuer(self.clause, self.route.slots, self.situation, self.profile)

    @property
    def _odds(self) -> Array:
        """In "the mug in the loft", the place is a value of its own if a slot is for just that."""
        clause, names = self.clause, list(self.route.slots)
        roles = self.profile.slot_roles
        ways = {Role.DESTINATION, Role.ORIGIN}
        areas = [name for name, spec in self.route.slots.items() if spec.type is SlotType.PLACE]
        areas = [name for name in areas if roles.get(name) and ways.isdisjoint(roles[name])]
        places = set(clause.at(Part.PLACE)).intersection(clause.at(Role.THING))
        if len(areas) != 1 or len(names) == 1 or not places or clause.at(Role.LOCATION):
            return self.odds
        first = min(places)
        lead = [n for n in clause.at(Role.THING) if n < first]
        if not lead or clause.content(lead[-1:]):  # as in "the loft mug"
            return self.odds
        odds, end = self.odds.copy(), max(places) + 1
        start = max((n + 1 for n in lead if clause.content([n])), default=first)
        odds[start:end] = np.minimum(odds[start:end], -1)
        odds[first:end, names.index(areas[0])] = 2
        return odds

    @cached_property
    def _options(self) -> list[tuple[Filling, list[Values] | None]]:
        found = [Filling(self.marks, 1.0)] if self.marks else fillings(self.valuer, self._odds)
        kept = [found[0], *(one for one in found[1:] if one.probability > NEGLIGIBLE)]
        return [(one, self.valuer.targets(one.spans)) for one in kept]

    @property
    def spans(self) -> tuple[Span[str], ...]:
        return self._options[0][0].spans

    @cached_property
    def targets(self) -> list[Values]:
        """Empty if the values do not pair up. A list loses the member of a last "not the loft"."""
        found, clause = self._options[0][1] or [], self.clause
        end = max((span.end for span in self.spans), default=0)
        for span in (one for one in clause.spans(Role.REJECTED) if one.start >= end):
            rejected = clause.content(span.indexes)
            found = [one for one in found if not is_about(rejected, one)] or found
        return found

    @property
    def marked(self) -> Marked:
        words, start = self.clause.words, self.clause.words[0].start
        marks = [
            Mark(words[span.start].start - start, words[span.end - 1].end - start, span.label)
            for span in self.spans
        ]
        return Marked(self.clause.text, tuple(marks))

    @property
    def lacking(self) -> list[str]:
        """The slots that the user will be asked for, unless something else fills them."""
        have = {name for target in self.targets for name in target.names}
        required = [name for name, spec in self.route.slots.items() if spec.required]
        return [] if self.situation.earlier else [name for name in required if name not in have]

    @cached_property
    def probabilities(self) -> dict[str, float]:
        """That a slot has the values which were read, however its words are cut, or has none."""

        def given(name: str, targets: list[Values] | None) -> list[object]:
            values = [(one.slots.get(name), one.changes.get(name)) for one in targets or []]
            return list(
                dict.fromkeys(slot.text if slot else repr(change) for slot, change in values)
            )

        return {
            name: sum(
                filling.probability
                for filling, targets in self._options
                if given(name, targets) == given(name, self._options[0][1])
            )
            for name in self.route.slots
            if name not in self.lacking
        }

    @cached_property
    def is_borne_out(self) -> bool | None:
        """Whether the slots that ask for a type name things of it. None if they name nothing."""
        world, slots = self.situation.world, self.route.slots
        outcomes = {
            bool((one := world.named(slot.text)) and wanted_by(name, slots, world).accepts(one))
            for target in self.targets[:1]
            for name, slot in target.slots.items()
            if slots[name].of and world.observations
        }
        typed = [wanted_by(name, slots, world) for name, spec in slots.items() if spec.of]
        if not outcomes and typed and world.in_focus and self.clause.at(Part.ANAPHOR):
            return any(one.accepts(world.in_focus[0]) for one in typed)
        return all(outcomes) if outcomes else None

    @cached_property
    def names_another_sort(self) -> bool:
        """Whether it is about things on the blackboard that none of the route's slots can take."""
        clause, world, slots = self.clause, self.situation.world, self.route.slots
        wanted = [wanted_by(n, slots, world) for n, s in slots.items() if s.type in NAMED_TYPES]
        takes_words = any(spec.type is SlotType.TEXT for spec in slots.values())
        words = set(clause.at(Role.THING, Role.SUBJECT))
        if not any(spec.type in SETTINGS for spec in slots.values()):
            words -= {span.start for span in self._used}  # a thing may stand for its place
        if takes_words or not (clause.content(words) and any(one.is_typed for one in wanted)):
            return False
        found = select(clause, words, world, Wanted())
        if not (found and found.members):
            return False
        own = kind_terms(" ".join(self.profile.vocabulary))
        return not any(
            fits(SlotType.PLACE, one)
            or fits(SlotType.CONTACT, one)
            or any(slot.accepts(one) for slot in wanted)
            or kind_terms(one.type) <= own
            for one in found.members
        )

    @property
    def is_grounded_setting(self) -> bool:
        """Whether the blackboard bears out what it sets, by a unit or by the attribute's name."""
        slots = [slot for target in self.targets for slot in target.slots.values()]
        has_a_unit = self.clause.at(Part.UNIT) and any(self.route.slots[s.name].unit for s in slots)
        is_whole = has_a_unit and self.is_borne_out and not self.lacking
        asked = attribute_terms(self.clause.said(self.clause.at(Role.ATTRIBUTE)))
        changed = attribute_terms(" ".join(name for one in self.targets for name in one.changes))
        is_named = asked & changed and self.is_borne_out is not False
        return bool(is_whole or is_named) and not self.strays

    @property
    def has_a_misfit(self) -> bool:
        """Whether a number's unit measures something else than its slot does."""
        return any(target.misfits for target in self.targets)

    @property
    def _used(self) -> list[Span[str]]:
        return [Span(n, n + 1, "") for n in set().union(*(one.used for one in self.targets))]

    @cached_property
    def strays(self) -> dict[Span[Role], float]:
        """The spans that the route would drop, with the probability that each matters."""
        profile, matters = self.profile, self.clause.role_probabilities(*VALUE_ROLES)
        return {
            span: float(matters[span.start : span.end].max())
            * (1 - profile.openness)
            * (BESIDE_A_CHOICE if self._qualifies_a_choice(span) else 1)
            for span in stray_spans(self.clause, [*self.spans, *self._used], profile.vocabulary)
            if span.label not in profile.open_roles
            and not is_habitual(self.clause.said(span.indexes))
        }

    @property
    def cargo(self) -> list[Span[Role]]:
        """The "it" of "take it to the shed", if the route has a slot for nothing but places."""
        clause, kinds = self.clause, {spec.type for spec in self.route.slots.values()}
        if not clause.at(Role.DESTINATION) or kinds != {SlotType.PLACE}:
            return []
        pointers = set(clause.at(Part.ANAPHOR, Part.DEICTIC))
        return [span for span in clause.spans(Role.THING) if pointers.issuperset(span.indexes)]

    def _qualifies_a_choice(self, stray: Span[Role]) -> bool:
        """As "a cup of" does, in one span with "tea"."""
        whole = next(span for span in self.clause.spans() if stray.start in span.indexes)
        held = (span for span in self.spans if span.start in whole.indexes[1:])
        is_lead = whole.label is Role.THING and stray.start == whole.start
        return is_lead and any(self.route.slots[one.label].choices for one in held)

    def suits(self, span: Span[str]) -> bool:
        """Whether a name's words have a role that the slot has in the examples, and no other."""
        if self.route.slots[span.label].type not in NAMED_TYPES or self.marks:
            return True
        roles = {one.label for one in self.clause.spans() if one.start in span.indexes}
        usual = self.profile.slot_roles.get(span.label, set())
        return len(roles) < 2 and (roles <= usual or not roles or roles | usual <= set(PLACE_ROLES))

    @property
    def is_one_phrase(self) -> float:
        """The probability that each place within a thing's name says which, and not where to."""
        things = set(self.clause.at(Role.THING)).difference(span.start for span in self._used)
        spans = [span for span in self.spans if not (self.marks or self.valuer.is_listed(span))]
        held = {index for span in spans for index in span.indexes}.intersection(things)
        places = held.intersection(self.clause.at(Part.PLACE))
        return ATTACHES ** sum(index - 1 in held - places for index in places)

    @property
    def may_be_repaired(self) -> bool:
        """Whether a slot has two values that the parser does not take for a list."""
        return any(
            first.label == second.label
            and self.route.slots[first.label].type in NAMED_TYPES
            and len(self.targets) > 1
            and not self.valuer.are_members(first, second)
            and not self.clause.rows.roles[second.start, 2::2].sum() > 0.5
            for first, second in pairwise(self.spans)
        )

    @property
    def verb(self) -> str:
        return verb_of(self.clause, self.spans)

    @property
    def is_one_command(self) -> float:
        """The probability that no other clause begins within this one."""
        begins = self.clause.rows.begins_clause.copy()
        for span in self.spans:
            if self.route.slots[span.label].type is SlotType.TEXT:
                begins[span.start : span.end] = 0
        begins[begins > 0.5] = 0  # the reader has joined them on purpose
        return 1 - float(np.max(begins[1:], initial=0)) * (1 - self.profile.openness)
