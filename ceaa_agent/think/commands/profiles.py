"""What a route's examples show of how it is asked for, besides its values."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ceaa_agent.language.words import terms, words
from ceaa_agent.model.agent import Route, spoken_name
from ceaa_agent.model.labels import Act, Feature, Role
from ceaa_agent.model.values import SETTINGS, SlotType
from ceaa_agent.nlu.parse import POINTERS, ROLES, Clause, Span
from ceaa_agent.think.commands.unit_words import units_said

# A span with any other role says something that a command must not drop.
_DISPENSABLE = (Role.VERB, Role.MANNER, Role.REJECTED, Role.ATTRIBUTE)
VALUE_ROLES = tuple(role for role in Role if role not in _DISPENSABLE)
USUAL = 0.15  # the share of a route's examples from which a thing is no exception
ALWAYS_OPEN = 0.5  # the share of them with words of their own, from which any words may come
_USUAL_ROLES = {
    SlotType.PLACE: {Role.DESTINATION, Role.LOCATION},
    SlotType.CONTACT: {Role.PERSON},
    SlotType.ENTITY: {Role.THING},
}


@dataclass
class Profile:
    vocabulary: set[str]  # the terms that speak of the route, and are no values
    verbs: list[str] = field(default_factory=list)  # the commonest first
    slot_roles: dict[str, set[Role]] = field(default_factory=dict)
    units: dict[str, set[str]] = field(default_factory=dict)
    changes: dict[str, float] = field(default_factory=dict)  # the share of a slot's values that are
    openness: float = 0.0  # how far its backend reads the words for itself
    open_roles: set[Role] = field(default_factory=set)  # that its examples have in no slot
    settings: list[str] = field(default_factory=list)  # nearly every example fills one of these
    acts: set[Act] = field(default_factory=set)
    marked: dict[str, set[str]] = field(default_factory=dict)  # each slot's values, in lower case

    @classmethod
    def of(
        cls, name: str, route: Route, read: Sequence[tuple[Clause, Sequence[Span[str]]]]
    ) -> "Profile":
        """`read` has each example, with the spans that fill slots."""
        slots = [f"{spoken_name(slot)} {spec.description}" for slot, spec in route.slots.items()]
        declared = set(terms(" ".join([spoken_name(name), route.description, *slots])))
        unheld = [clause.content(_unheld(clause, spans)) for clause, spans in read]
        counts = Counter(term for own in unheld for term in own)
        shared = declared | {term for term, count in counts.items() if count > 1}
        strays = [{span.label for span in stray_spans(*one, shared)} for one in read]
        roles, total = Counter(role for own in strays for role in own), max(len(read), 1)
        times = sum(bool(set(c.at(Role.TIME)) & _unheld(c, spans)) for c, spans in read)
        verbs = Counter(filter(None, (verb_of(*one) for one in read)))
        # The backend of a route without slots has only the words to go by.
        usual = max(2, USUAL * total) if route.slots else 1
        profile = cls(
            vocabulary=declared | set(counts),
            verbs=[*dict.fromkeys([*dict(verbs.most_common()), *words(route.description)[:1]])],
            openness=min(1.0, max(sum(map(bool, strays)) - 1, 0) / total / ALWAYS_OPEN),
            open_roles={
                role
                for role, count in (roles | Counter({Role.TIME: times})).items()
                if count >= (max(2, USUAL * total) if role is Role.TIME else usual)
            },
            acts={clause.act for clause, _ in read},
        )
        for example in route.marked:
            for start, end, slot in example.marks:
                profile.marked.setdefault(slot, set()).add(example.text[start:end].casefold())
        optional = [
            n
            for n, s in route.slots.items()
            if s.type in SETTINGS and not s.required and s.default is None
        ]
        unset = sum(
            not any(span.label in optional for span in spans)
            for clause, spans in read
            if not clause.has(Feature.INCREASE, Feature.DECREASE)
        )
        if len(optional) > 1 and unset <= USUAL * len(read):
            profile.settings = optional
        if route.backend.type == "slm":
            profile.openness = 1.0
        for slot, spec in route.slots.items():
            own = [(c, span, spans) for c, spans in read for span in spans if span.label == slot]
            seen = {ROLES[_role_means(clause, span).argmax()] for clause, span, _ in own}
            profile.slot_roles[slot] = seen or _USUAL_ROLES.get(spec.type, set())
            if spec.type is SlotType.NUMBER and own:
                profile.units[slot] = {word for one in own for word, _ in units_said(*one)}
                is_change = [_role_means(c, span)[ROLES.index(Role.CHANGE)] for c, span, _ in own]
                profile.changes[slot] = float(np.mean(is_change))
        return profile

    def knows(self, verb: str) -> bool:
        return bool(verb) and verb.split()[0] in {one.split()[0] for one in self.verbs}


def verb_of(clause: Clause, spans: Sequence[Span[str]]) -> str:
    """Nothing, if the verb gives a slot its value."""
    verbs = clause.at(Role.VERB)
    return clause.said(verbs).casefold() if set(verbs) <= _unheld(clause, spans) else ""


def stray_spans(
    clause: Clause, spans: Sequence[Span[str]], vocabulary: set[str]
) -> list[Span[Role]]:
    """Those that no slot holds, and that say more than the vocabulary."""
    free = _unheld(clause, spans).difference(clause.at(*POINTERS))
    found = []
    for span in clause.spans(*VALUE_ROLES):
        own = sorted(free.intersection(span.indexes))
        said = clause.content(own)
        has_number = any(clause.words[index].text[0].isdigit() for index in own)
        if has_number or said - vocabulary or (said and span.label in (Role.EXCEPT, Role.OTHER)):
            found.append(Span(own[0], own[-1] + 1, span.label))
    return found


def _unheld(clause: Clause, spans: Sequence[Span[str]]) -> set[int]:
    return set(range(len(clause.words))).difference(*(span.indexes for span in spans))


def _role_means(clause: Clause, span: Span[str]) -> np.ndarray:
    return np.asarray(clause.rows.roles[span.start : span.end, 1:].mean(0).reshape(-1, 2).sum(1))
