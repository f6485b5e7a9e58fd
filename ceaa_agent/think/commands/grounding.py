"""Matches the words of one place, person or thing to what the blackboard has."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from ceaa_agent.language.glosses import folded
from ceaa_agent.language.names import (
    Name,
    find_names,
    read_name,
    similarity,
    sounds_like,
    words_sound_alike,
)
from ceaa_agent.language.words import is_function_word, is_unspaced, terms
from ceaa_agent.model.values import Level, SlotType
from ceaa_agent.model.world import Observation

CLEAR_LEAD = 2.0  # times the uses of the runner-up
MAX_RIVALS = 4
MAX_CHARACTERS = 200  # nothing longer is a name
_HABITUAL_WORDS = (
    "usual usually normal regular favourite favorite preferred prefer always default habitual"
)
HABITUAL = set(terms(_HABITUAL_WORDS))
INDEFINITE = {"something", "somewhere", "someone", "somebody"}
_PEOPLE = ("contact", "person", "visitor", "guest", "user")
_OPENING = re.compile(
    r"(?P<personal>(?:my|our|mi|mis|nuestr[oa]s?) |我们?的)"
    rf"|(?P<habitual>(?:{'|'.join(_HABITUAL_WORDS.split())}) |常去的|常用的|平时的)"
    r"|(?P<title>(?:mrs?|ms|miss|dr|doctor|sra?|se[nñ]ora?)\.? )"
    r"|(?:the|an?|your|his|her|their|some|this|that|these|those|to|into|at|in|from"
    r"|el|la|los|las|una?|al|del?|les?|der|die|das|den|il) |[这那]个"
)


@dataclass(frozen=True)
class Grounding:
    known: Observation | None = None
    level: Level = Level.HIGH
    rivals: tuple[str, ...] = ()  # it could be any of these, so the user must choose
    exact: bool = False  # by a whole name or alias


def fits(kind: SlotType | None, observation: Observation) -> bool:
    """No kind takes all."""
    seen = observation.type.casefold()
    if kind is None:
        return True
    if kind is SlotType.ENTITY:
        return seen not in ("place", "contact")
    return seen == "place" if kind is SlotType.PLACE else seen in _PEOPLE


def ground(said: str, kind: SlotType | None, observations: Sequence[Observation]) -> Grounding:
    """What the words name. Observations are indexed once, and must not be changed in place."""
    if len(said) > MAX_CHARACTERS:
        return Grounding()
    index, phrase = _index(kind, _Snapshot(observations)), _read_phrase(said)
    if not phrase.core.words:
        return Grounding()
    members = index.in_category(phrase.core)
    if phrase.habitual and members:
        return _most_used(members)
    for form in phrase.forms[: -1 if phrase.has_title else None]:
        if named := index.named(form):
            return _only(named, Level.HIGH, exact=True)
    if phrase.has_title:  # "Mrs Marsh" may be the wife of the one Marsh who is known
        titled = index.holding(phrase.forms[-2])
        if titled or (holders := index.holding(phrase.core)):
            return _only(titled or holders, Level.HIGH if titled else Level.MEDIUM)
        phrase = replace(phrase, forms=phrase.forms[:-1])
    if all(map(is_function_word, phrase.core.words)):
        return Grounding()
    # Memory may know which office is "my office".
    is_own = phrase.personal and not phrase.habitual and kind is not SlotType.ENTITY
    if not is_own and (holders := members or index.holding(phrase.core)):
        return _most_used(holders)
    return _only(index.sounding_like(phrase.core), Level.MEDIUM)


def nearest(
    said: str, kind: SlotType, observations: Sequence[Observation], count: int = 3
) -> list[str]:
    """The known names that are most like the words, the likest first."""
    core = _read_phrase(said[:MAX_CHARACTERS]).core
    names = _index(kind, _Snapshot(observations)).names
    ranked = sorted(names, key=lambda pair: (-similarity(core, pair[0]), pair[1].entity))
    return list(dict.fromkeys(observation.entity for _, observation in ranked))[:count]


def mentioned(
    text: str, kind: SlotType | None, observations: Sequence[Observation]
) -> list[Observation]:
    """Those whose whole name or alias stands in the text, in the order of the text."""
    names = _index(kind, _Snapshot(observations)).names
    found = find_names(read_name(text).singular, [name.singular for name, _ in names])
    return _distinct([names[position][1] for position, _ in found])


def _only(candidates: list[Observation], level: Level, *, exact: bool = False) -> Grounding:
    if len(candidates) == 1:
        return Grounding(candidates[0], level, exact=exact)
    return Grounding(rivals=tuple(sorted(one.entity for one in candidates)[:MAX_RIVALS]))


def _most_used(members: list[Observation]) -> Grounding:
    if len(members) == 1:
        return Grounding(members[0])
    ranked = sorted(members, key=lambda one: (-(one.number("uses") or 0), one.entity))
    first, second = (one.number("uses") or 0 for one in ranked[:2])
    if first == second:
        return Grounding(rivals=tuple(one.entity for one in ranked[:MAX_RIVALS]))
    is_clear = first >= CLEAR_LEAD * second and first - second >= 2
    return Grounding(ranked[0], Level.HIGH if is_clear else Level.MEDIUM)


def _distinct(observations: list[Observation]) -> list[Observation]:
    return list({one.entity: one for one in observations}.values())


@dataclass(frozen=True)
class _Phrase:
    forms: tuple[Name, ...]  # as said, then without each opening word: "A wing" may be a name
    personal: bool
    habitual: bool
    has_title: bool

    @property
    def core(self) -> Name:
        return self.forms[-1]


@lru_cache(maxsize=20_000)
def _read_phrase(said: str) -> _Phrase:
    forms, openings = [folded(said)], set()
    while (opening := _OPENING.match(forms[-1])) and opening.end() < len(forms[-1]):
        forms.append(forms[-1][opening.end() :])
        openings.add(opening.lastgroup)
    kinds = ("personal", "habitual", "title")
    return _Phrase(tuple(map(read_name, forms)), *(kind in openings for kind in kinds))


class _Snapshot:
    """Makes a cache key of the observations' identities, and keeps those from being reused."""

    def __init__(self, observations: Sequence[Observation]) -> None:
        self.observations = tuple(observations)
        self._identities = tuple(map(id, observations))

    def __hash__(self) -> int:
        return hash(self._identities)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Snapshot) and self._identities == other._identities


@lru_cache(maxsize=20_000)
def _keys(text: str, is_person: bool) -> tuple[Hashable, ...]:
    """Under which a whole name is filed and sought, the strictest first."""
    name = read_name(text)
    keys: list[Hashable] = [("written", name.written), ("words", name.words)]
    if not is_person:  # Adams is not Adam
        keys.append(("singular", "".join(name.singular)))
    return (*keys, *(("joined", one) for one in sorted(name.foreign)), ("spoken", name.spoken))


class _Index:
    def __init__(self, kind: SlotType | None, observations: Sequence[Observation]) -> None:
        self.names: list[tuple[Name, Observation]] = []
        self._is_person = kind is SlotType.CONTACT
        self._own: dict[Hashable, list[Observation]] = defaultdict(list)
        self._other: dict[Hashable, list[Observation]] = defaultdict(list)
        self._by_category: dict[frozenset[str], list[Observation]] = defaultdict(list)
        self._by_word: dict[str, list[tuple[Name, Observation]]] = defaultdict(list)
        self._by_initial: dict[Hashable, list[tuple[Name, Observation]]] = defaultdict(list)
        for observation in observations:
            if fits(kind, observation):
                self._add(observation)

    def _add(self, observation: Observation) -> None:
        self._file(read_name(observation.entity), observation, self._own)
        for name in self._other_names(observation):
            self._file(name, observation, self._other)
        if category := observation.attribute("category", "relation", "role"):
            self._by_category[_category_key(category)].append(observation)

    def _other_names(self, observation: Observation) -> Iterator[Name]:
        if observation.entity.casefold().startswith("the "):
            yield read_name(observation.entity[len("the ") :])
        if aliases := observation.attribute("aliases"):
            for alias in re.split("[,，、]", aliases):
                yield read_name(re.sub(r"(?i)^\W*the ", "", alias))

    def _file(
        self, name: Name, observation: Observation, wholes: dict[Hashable, list[Observation]]
    ) -> None:
        if not name.words:
            return
        entry = (name, observation)
        self.names.append(entry)
        for key in _keys(name.written, self._is_person):
            wholes[key].append(observation)
        for word in self._parts(name):
            self._by_word[word].append(entry)
        for initial in _initials(name):
            self._by_initial[initial].append(entry)

    def _parts(self, name: Name) -> tuple[str, ...]:
        return name.words if self._is_person else name.singular

    def named(self, said: Name) -> list[Observation]:
        for key in _keys(said.written, self._is_person):
            if found := self._own.get(key) or self._other.get(key):
                return _distinct(found)
        return []

    def in_category(self, said: Name) -> list[Observation]:
        return self._by_category.get(_category_key(said.written), []) if self._by_category else []

    def holding(self, said: Name) -> list[Observation]:
        """Those with every word that was said in one of their names."""
        parts = self._parts(said)
        entries = min((self._by_word.get(word, []) for word in parts), key=len)
        if is_unspaced(said.written):  # its words are characters, which mean little apart
            run = "".join(parts)
            found = [one for name, one in entries if len(run) > 1 and run in "".join(name.words)]
        else:
            found = [one for name, one in entries if set(parts).issubset(self._parts(name))]
        return _distinct(found)

    def sounding_like(self, said: Name) -> list[Observation]:
        entries = [entry for key in _initials(said) for entry in self._by_initial.get(key, [])]
        found = [observation for name, observation in entries if sounds_like(said, name)]
        if not found and self._is_person and len(said.words) == 1:  # a first name
            found = [
                observation
                for name, observation in entries
                if words_sound_alike(said.words[0], name.words[0])
            ]
        return _distinct(found)


def _initials(name: Name) -> set[Hashable]:
    """Names that sound alike begin with the same letter or the same sound."""
    return {(name.labels, name.words[0][0]), (name.labels, name.sound[:2])}


@lru_cache(maxsize=4096)
def _category_key(text: str) -> frozenset[str]:
    """Its terms, and its labels too: "ward A" is no mere ward."""
    found = set(terms(text.replace("_", " "))) - HABITUAL
    return frozenset(found.union(read_name(text).labels) or [text])


@lru_cache(maxsize=12)
def _index(kind: SlotType | None, snapshot: _Snapshot) -> _Index:
    return _Index(kind, snapshot.observations)


def bare_name(said: str) -> str:
    """The words without the articles and possessives that open them."""
    core = _read_phrase(said).forms[-1].written
    count = len(folded(said).split()) - len(core.split())
    return said.split(None, count)[-1] if 0 < count < len(said.split()) else said


def is_habitual(said: str) -> bool:
    return _read_phrase(said).habitual


def is_personal(said: str) -> bool:
    """Whether what it names depends on who says it: "my office", "the usual place"."""
    phrase = _read_phrase(said)
    return phrase.personal or phrase.habitual
