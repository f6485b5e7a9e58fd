"""Turns the spans that the tagger chose into a route's values."""

from dataclasses import dataclass

from ceaa_agent.language.tagging import Span
from ceaa_agent.model.agent import SlotSpec
from ceaa_agent.model.values import NAMED_TYPES, Level, Slot, SlotType
from ceaa_agent.think.commands.conversion import convert, make_slot, switch_position
from ceaa_agent.think.commands.grounding import bare_name, ground, is_habitual, is_personal
from ceaa_agent.think.commands.reader import Situation, Values
from ceaa_agent.think.commands.roles import Edge, Role
from ceaa_agent.think.commands.slot_profiles import RouteProfile, SlotProfile
from ceaa_agent.think.commands.span_clues import Setting, Tagged

_QUOTES = {'"': '"', "“": "”", "(": ")", "「": "」"}


@dataclass
class Valuer:
    tagged: Tagged
    route: RouteProfile
    situation: Situation
    asked: str = ""
    earlier: str = ""

    @property
    def setting(self) -> Setting:
        def is_known(kind: SlotType, said: str) -> bool:
            found = ground(said, kind, self.situation.observations)
            return found.exact or (is_habitual(said) and bool(found.known or found.rivals))

        def typed(slot: SlotProfile, said: str) -> Slot | None:
            is_time = slot.spec.type is SlotType.DATETIME
            return self._convert("day" if is_time else slot.name, slot.spec, said)

        return Setting(typed, is_known, self.asked, is_fragment=bool(self.earlier))

    def targets(self, spans: tuple[Span, ...]) -> list[Values] | None:
        """One set of values for each target, or None if their numbers do not pair up."""
        by_slot = {
            slot.name: self._values(slot, [span for span in spans if span.name == slot.name])
            for slot in self.route.slots
        }
        self._pair_counts(by_slot, spans)
        counts = {len(found) for found in by_slot.values()} - {0, 1}
        if len(counts) > 1:
            return None
        targets = [Values() for _ in range(max(counts, default=1))]
        for index, target in enumerate(targets):
            for found in filter(None, by_slot.values()):
                target.update(found[min(index, len(found) - 1)])
        return targets

    def _pair_counts(self, by_slot: dict[str, list[Values]], spans: tuple[Span, ...]) -> None:
        """In "towels and two pillows", the number counts only what it stands before."""
        for slot in self.route.slots:
            own = [span for span in spans if span.name == slot.name]
            counted = [next((s for s in spans if 0 <= s.start - n.end <= 1), None) for n in own]
            names = {span.name if span else "" for span in counted}
            items = [span for span in spans if {span.name} == names]
            is_listed = len(items) > 1 and len(by_slot[items[0].name]) == len(items)
            if slot.spec.type is SlotType.NUMBER and is_listed:
                numbers = dict(zip(counted, own, strict=True))
                by_slot[slot.name] = [
                    self._value(slot, numbers[item], self._said(numbers[item]))
                    if item in numbers
                    else Values()
                    for item in items
                ]

    def _values(self, slot: SlotProfile, spans: list[Span]) -> list[Values]:
        said = [self._said(span) for span in spans]
        if slot.spec.type is SlotType.DATETIME and len(spans) > 1:
            whole = self._value(slot, spans[0], " ".join(said))
            is_further = [self.tagged.edges[s.start, Edge.FURTHER_TARGET] > 0.3 for s in spans[1:]]
            if whole.slots or not all(is_further):
                return [whole]
        if slot.spec.type in NAMED_TYPES and len(spans) > 1:  # "the stair and cellar lights"
            head = self.tagged.words[spans[-1].end - 1].text
            said = [
                f"{one} {head}" if self.setting.is_known(slot.spec.type, f"{one} {head}") else one
                for one in said
            ]
        found = [self._value(slot, span, text) for span, text in zip(spans, said, strict=True)]
        return [one for index, one in enumerate(found) if one not in found[:index]]

    def _said(self, span: Span) -> str:
        """With the mark that closes a quotation or a bracket which the span opens."""
        said, end = self.tagged.said(span.start, span.end), self.tagged.words[span.end - 1].end
        following = self.tagged.text[end : end + 1]
        for opening, closing in _QUOTES.items():
            is_open = said.count(opening) > said.count(closing) or said.count('"') % 2
            if following == closing and is_open:
                return said + closing
        return said

    def _value(self, slot: SlotProfile, span: Span, said: str) -> Values:
        name, spec = slot.name, slot.spec
        if spec.type in NAMED_TYPES:
            return self._named(slot, said)
        if spec.type is SlotType.TEXT:
            return Values({name: make_slot(name, spec, said)}, are_words=True)
        if spec.type is SlotType.BOOLEAN:
            return Values({name: self._boolean(slot, span)})
        value = self._convert(name, spec, said)
        return Values({name: value}) if value else Values(unclear={name: ()})

    def _convert(self, name: str, spec: SlotSpec, said: str) -> Slot | None:
        now, sentence = self.situation.now, self.tagged.text
        return convert(name, spec, said, now, sentence=sentence, earlier=self.earlier)

    def _named(self, slot: SlotProfile, said: str) -> Values:
        name, spec = slot.name, slot.spec
        found = ground(said, spec.type, self.situation.observations)
        references = {name: said} if is_personal(said) and not found.exact else {}
        if found.rivals:
            return Values(unclear={name: found.rivals}, references=references)
        if known := found.known:
            value = make_slot(name, spec, known.entity, pose=known.pose, level=found.level)
        else:  # marks show how the owner wants a value cut
            value = make_slot(name, spec, said if slot.values else bare_name(said))
        return Values({name: value}, references=references, are_words=not known)

    def _boolean(self, slot: SlotProfile, span: Span) -> Slot:
        roles = self.tagged.roles
        for index in range(max(0, span.start - 1), min(span.end + 1, len(roles))):
            is_near = span.start <= index < span.end or roles[index, Role.OPTION] > 0.3
            switch = switch_position(self.tagged.words[index].text) if is_near else None
            if switch is not None and roles[span.start, Role.NO] < 0.5:
                return make_slot(slot.name, slot.spec, switch)
        around = roles[max(0, span.start - 1) : span.end]
        against = float(around[:, [Role.NO, Role.NEGATION, Role.REJECTED]].sum(1).max())
        chance = against / (against + float(around[:, Role.YES].max()) + 0.3)
        level = Level.MEDIUM if 0.3 < chance < 0.55 else Level.HIGH
        return make_slot(slot.name, slot.spec, chance < 0.45, level=level)
