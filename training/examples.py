"""A labelled turn, in the form that every corpus is converted to. Offsets count characters."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Slot:
    name: str
    type: str = "text"
    description: str = ""


@dataclass
class Route:
    name: str
    description: str = ""
    slots: dict[str, Slot] = field(default_factory=dict)


@dataclass(frozen=True)
class Span:
    start: int
    end: int
    label: str  # a role or a part
    slot: str = ""


@dataclass
class Clause:
    start: int
    end: int
    act: str  # empty if the corpus does not say
    route: str = ""
    features: frozenset[str] = frozenset()


@dataclass
class Turn:
    text: str
    last_turn: str = ""
    last_reply: str = ""
    clauses: list[Clause] = field(default_factory=list)
    spans: list[Span] = field(default_factory=list)
    parts: list[Span] = field(default_factory=list)
    has_roles: bool = True  # a public corpus has no clause boundaries, features, roles or parts


@dataclass
class Domain:
    name: str
    language: str = "en"
    routes: dict[str, Route] = field(default_factory=dict)
    turns: list[Turn] = field(default_factory=list)
    has_slots: bool = True
