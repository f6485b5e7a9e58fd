"""Turns spans of a clause into a route's values."""

from dataclasses import dataclass
from functools import cached_property, partial
from itertools import combinations

from ceaa_agent.language.words import PREPOSITIONS, terms
from ceaa_agent.model.agent import SlotSpec, spoken_name
from ceaa_agent.model.labels import SELECTOR_ROLES, Part, Role
from ceaa_agent.model.values import NAMED_TYPES, Level, Slot, SlotType
from ceaa_agent.nlu.parse import POINTERS, Clause, Span
from ceaa_agent.think.commands.choices import is_a_choice
from ceaa_agent.think.commands.command import Situation, Values
from ceaa_agent.think.commands.conversion import convert, holds_numeral, make_slot, switch_position
from ceaa_agent.think.commands.grounding import (
    INDEFINITE,
    bare_name,
    ground,
    is_habitual,
    is_personal,
)
from ceaa_agent.think.commands.measuring import Measuring
from ceaa_agent.think.commands.profiles import Profile
from ceaa_agent.think.commands.selecting import Selecting, wanted_by
from ceaa_agent.think.world.quantities import is_fraction

_INDEFINITE = set(terms(" ".join(INDEFINITE)))
SURELY_DECLINED = 0.85
_QUOTES = {'"': '"', "“": "”", "(": ")", "「": "」"}


@dataclass
class Valuer:
    clause: Clause
    slots: dict[str, SlotSpec]
    situation: Situation
    profile: Profile

    def is_listed(self, span: Span[str]) -> bool:
        """Whether the agent file or the blackboard has these very words for the slot."""
        spec, said = self.slots[span.label], self.said(span)
        if spec.type in NAMED_TYPES:
            return bool(self.clause.content(span.indexes)) and self._is_known(spec, said)
        if spec.type is SlotType.BOOLEAN:
            is_alone = sum(one.type is SlotType.BOOLEAN for one in self.slots.values()) == 1
            own = list(span.indexes)
            is_option = own == self.clause.at(Role.OPTION) and switch_position(said) is not None
            is_feature = own == self.clause.at(Role.WITH, Role.WITHOUT)
            names_it = len(own) == 1 and self.clause.content(own) & set(
                terms(spoken_name(span.label))
            )
            return bool(names_it) or (is_alone and (is_option or is_feature))
        if spec.type is SlotType.NUMBER:
            is_alone = sum(one.type is SlotType.NUMBER for one in self.slots.values()) == 1
            is_numeral = len(span.indexes) == 1 and holds_numeral(said) and terms(said)
            return is_alone and spec.required and bool(is_numeral)
        return is_a_choice(said, spec)

    def _is_known(self, spec: SlotSpec, said: str) -> bool:
        if spec.type is SlotType.CONTACT and " " not in said and self.situation.world.called(said):
            return True
        found = ground(said, spec.type, self.situation.observations)
        is_whole = (
            said == bare_name(said)
            or not ground(bare_name(said), spec.type, self.situation.observations).exact
        )
        return (found.exact and is_whole) or (
            is_habitual(said) and bool(found.known or found.rivals)
        )

    def is_marked(self, span: Span[str]) -> bool:
        return self.said(span).casefold() in self.profile.marked.get(span.label, ())

    def loose_edges(self, span: Span[str]) -> int:
        """How many of a name's ends seem not to belong to it."""
        words = self.clause.words
        ends = {words[span.start].text, words[span.end - 1].text}
        ends -= {one.split()[n] for one in self.profile.marked.get(span.label, ()) for n in (0, -1)}
        loose = sum(word in PREPOSITIONS or word == "the" for word in ends)
        # In "the study lights", the last word may only speak of the route.
        last, rest = self.clause.content([span.end - 1]), Span(span.start, span.end - 1, span.label)
        is_spare = (
            last and last <= self.profile.vocabulary and rest.indexes and self.is_listed(rest)
        )
        return loose + 2 * bool(is_spare)

    def converts(self, span: Span[str]) -> bool:
        spec = self.slots[span.label]
        if spec.type in (*NAMED_TYPES, SlotType.BOOLEAN, SlotType.TEXT):
            return True
        if spec.unit and is_fraction(self.said(span)):
            return True
        # A day alone may be one part of a time.
        name = "day" if spec.type is SlotType.DATETIME else span.label
        return self._convert(name, spec, self.said(span)) is not None

    def are_members(self, first: Span[str], second: Span[str]) -> bool:
        """Whether the parser takes both for members of a list."""
        return {first.end - 1, second.start} <= self._in_lists

    @cached_property
    def _in_lists(self) -> set[int]:
        """The words of the spans that share their role with another."""
        pairs = (pair for pair in combinations(self.clause.spans(), 2))
        alike = (span for a, b in pairs if a.label is b.label for span in (a, b))
        return {index for span in alike for index in span.indexes}

    @cached_property
    def named_numbers(self) -> list[int]:
        """The "12" of "rooms 11 and 12" names a room, if the blackboard has that room."""
        clause, world = self.clause, self.situation.world
        found: list[int] = []
        for first, later in combinations(clause.spans(*SELECTOR_ROLES), 2):
            stem = clause.said(first.indexes[:-1])
            name = f"{stem} {clause.said(later.indexes)}"
            if stem and first.label is later.label and world.named(name):
                found += later.indexes
        return found if any(one.type in NAMED_TYPES for one in self.slots.values()) else []

    def only_points(self, span: Span[str]) -> bool:
        """As "it", "there" and "something" do, which are no values in themselves."""
        clause = self.clause
        if self.is_marked(span):
            return False
        pointers = set(clause.at(*POINTERS, Part.ORDINAL)).intersection(span.indexes)
        is_empty = not clause.content(set(span.indexes) - pointers) - _INDEFINITE
        return is_empty and (bool(pointers) or not clause.said(span.indexes).isupper())

    def targets(self, spans: tuple[Span[str], ...]) -> list[Values] | None:
        """One set of values for each target, or None if their numbers do not pair up."""
        by_slot = {name: self._described(name, spans) for name in self.slots}
        self._pair_counts(by_slot, spans)
        counts = {len(found) for found in by_slot.values()} - {0, 1}
        if len(counts) > 1:
            return None
        targets = [Values() for _ in range(max(counts, default=1))]
        for index, target in enumerate(targets):
            for found in filter(None, by_slot.values()):
                target.update(found[min(index, len(found) - 1)])
        return targets

    @cached_property
    def _selecting(self) -> Selecting:
        return Selecting(self.clause, self.slots, self.situation, self.profile)

    @cached_property
    def measuring(self) -> Measuring:
        return Measuring(self.clause, self.slots, self.situation, self.profile)

    def _described(self, name: str, spans: tuple[Span[str], ...]) -> list[Values]:
        spec, own = self.slots[name], [span for span in spans if span.label == name]
        if spec.type in NAMED_TYPES and (members := self._selecting.values(name, spans)):
            return _distinct(members)
        if spec.type is not SlotType.NUMBER:
            return self._values(name, own)
        convert = partial(self._convert, name, spec)
        own = [one for one in own if self.converts(one) or not is_habitual(self.said(one))]
        found = [self.measuring.value(span, spans, convert(self.said(span))) for span in own]
        return _distinct(found) or self.measuring.unmarked(name, spans, convert)

    def _pair_counts(self, by_slot: dict[str, list[Values]], spans: tuple[Span[str], ...]) -> None:
        """In "towels and two pillows", the number counts only what it stands before."""
        for name, spec in self.slots.items():
            own = [span for span in spans if span.label == name]
            counted = [next((s for s in spans if 0 <= s.start - n.end <= 1), None) for n in own]
            names = {span.label if span else "" for span in counted}
            items = [span for span in spans if {span.label} == names]
            is_listed = len(items) > 1 and len(by_slot[items[0].label]) == len(items)
            if spec.type is SlotType.NUMBER and is_listed:
                numbers = dict(zip(counted, own, strict=True))
                by_slot[name] = [
                    self.measuring.value(
                        numbers[item], spans, self._convert(name, spec, self.said(numbers[item]))
                    )
                    if item in numbers
                    else Values()
                    for item in items
                ]

    def _values(self, name: str, spans: list[Span[str]]) -> list[Values]:
        spec = self.slots[name]
        if spec.type in (*NAMED_TYPES, SlotType.TEXT) and name != self.situation.asked:
            spans = [span for span in spans if not self.only_points(span)]
        if spec.type not in (*NAMED_TYPES, SlotType.TEXT):  # memory may know "my usual one"
            spans = [one for one in spans if self.converts(one) or not is_habitual(self.said(one))]
        said = [self.said(span) for span in spans]
        if spec.type is SlotType.DATETIME and len(spans) > 1:
            whole = self._value(spans[0], " ".join(said))
            if whole.slots:
                return [whole]
        if spec.type in NAMED_TYPES and len(spans) > 1:  # "the stair and cellar lights"
            head = self.clause.words[spans[-1].end - 1].text
            said = [f"{s} {head}" if self._is_known(spec, f"{s} {head}") else s for s in said]
        return _distinct(list(map(self._value, spans, said)))

    def said(self, span: Span[str]) -> str:
        """With a number's sign, and the mark that closes a quotation which the span opens."""
        words, turn = self.clause.words, self.clause.turn
        start, end = words[span.start].start, words[span.end - 1].end
        before = turn[max(start - 2, 0) : start]
        if turn[start].isdigit() and before.strip() in ("-", ".") and not before.endswith(" "):
            start -= 1
        said, following = turn[start:end], turn[end : end + 1]
        for opening, closing in _QUOTES.items():
            is_open = said.count(opening) > said.count(closing) or said.count('"') % 2
            if following == closing and is_open:
                return said + closing
        return said

    def _value(self, span: Span[str], said: str) -> Values:
        name, spec = span.label, self.slots[span.label]
        if spec.type in NAMED_TYPES:
            found, offered = self._named(name, spec, said), self.situation.offered
            is_a_name = set(span.indexes).intersection(self.clause.at(Part.NAME))
            if found.are_words and offered and name == self.situation.asked and not is_a_name:
                return Values(unclear={name: tuple(offered)})  # "either" picks none of them
            return found
        if spec.type is SlotType.TEXT:
            return Values({name: make_slot(name, spec, said)}, are_words=True)
        if spec.type is SlotType.BOOLEAN:
            return Values({name: self._boolean(span)})
        value = self._convert(name, spec, said)
        return Values({name: value}) if value else Values(unclear={name: ()})

    def _convert(self, name: str, spec: SlotSpec, said: str) -> Slot | None:
        now, earlier = self.situation.now, self.situation.earlier
        return convert(name, spec, said, now, sentence=self.clause.text, earlier=earlier)

    def _named(self, name: str, spec: SlotSpec, said: str) -> Values:
        found = ground(said, spec.type, self.situation.observations)
        if found.rivals and spec.of:  # only those of the slot's type are offered
            world = self.situation.world
            accepts = wanted_by(name, self.slots, world).accepts
            rivals = [
                rival for rival in found.rivals if (one := world.named(rival)) and accepts(one)
            ]
            return Values(unclear={name: tuple(rivals)})
        references = {name: said} if is_personal(said) and not found.exact else {}
        if found.rivals:
            return Values(unclear={name: found.rivals}, references=references)
        if known := found.known:
            value = make_slot(name, spec, known.entity, pose=known.pose, level=found.level)
        else:
            value = make_slot(name, spec, said if name in self.profile.marked else bare_name(said))
        return Values({name: value}, references=references, are_words=not known)

    def _boolean(self, span: Span[str]) -> Slot:
        clause, name = self.clause, span.label
        around = slice(max(0, span.start - 1), span.end)
        declined = float(clause.role_probabilities(Role.WITHOUT, Role.REJECTED)[around].max())
        near = [n for n in clause.at(Role.OPTION) if span.start - 1 <= n <= span.end]
        for index in (*span.indexes, *near) if declined < SURELY_DECLINED else ():
            if (switch := switch_position(clause.words[index].text)) is not None:
                return make_slot(name, self.slots[name], switch)
        level = Level.MEDIUM if 0.2 < declined < SURELY_DECLINED else Level.HIGH
        return make_slot(name, self.slots[name], declined < 0.45, level=level)


def _distinct(found: list[Values]) -> list[Values]:
    given = [(one.slots, one.unclear, one.changes) for one in found]
    return [one for index, one in enumerate(found) if given[index] not in given[:index]]
