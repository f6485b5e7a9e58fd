"""Finds current memories by meaning, words and time."""

import math
from collections import Counter, OrderedDict
from collections.abc import Collection, Iterable
from dataclasses import dataclass

import numpy as np
import sqlalchemy as sa

from ceaa_agent.language.words import terms
from ceaa_agent.memory.storage import schema
from ceaa_agent.memory.storage.schema import memories as table
from ceaa_agent.memory.storage.store import Entry, Store, signature
from ceaa_agent.model.language_model import Vectors

BY_MEANING, BY_WORDS = 48, 24
ROWS_PER_TERM = 256
MAX_TERMS = 32
KEPT_AUDIENCES = 64

_POSTINGS = (
    sa.select(schema.terms.c.row)
    .where(schema.terms.c.audience == sa.bindparam("audience"))
    .where(schema.terms.c.term == sa.bindparam("term"))
    .order_by(schema.terms.c.row.desc())
    .limit(ROWS_PER_TERM)
)


def _owned_holding(user: str, wanted: Collection[str]) -> list[sa.ColumnElement[bool]]:
    index = schema.terms.c
    rows = sa.select(index.row).where(index.audience.in_([user, ""]), index.term.in_(list(wanted)))
    whole = rows.group_by(index.row).having(sa.func.count() == len(wanted))
    return [table.c.row.in_(whole), table.c.user == user]


@dataclass
class Hit:
    entry: Entry
    similarity: float
    coverage: float  # the share of the query's terms that it holds, rare ones counting more

    @property
    def score(self) -> float:
        return self.similarity + 0.6 * self.coverage - 0.05 * min(self.entry.doubts, 3)


class _Signatures:
    """One bit for each dimension of each vector: 100,000 memories take 5 MB."""

    def __init__(self) -> None:
        self.rows = np.zeros(0, np.int64)
        self._bits = np.zeros((0, 0), np.uint64)

    def extend(self, rows: list[int], signatures: list[bytes]) -> None:
        bits = np.frombuffer(b"".join(signatures), np.uint64).reshape(len(rows), -1).T
        self._bits = np.hstack([self._bits, bits]) if len(self.rows) else bits.copy()
        self.rows = np.append(self.rows, rows)

    def nearest(self, vector: Vectors) -> list[int]:
        if len(self.rows) <= BY_MEANING:
            return [int(row) for row in self.rows]
        distances = np.zeros(len(self.rows), np.uint64)
        for column, word in zip(
            self._bits, np.frombuffer(signature(vector), np.uint64), strict=True
        ):
            distances += _count_bits(column ^ word)
        return [int(row) for row in self.rows[np.argpartition(distances, BY_MEANING)[:BY_MEANING]]]


def _count_bits(words: np.ndarray) -> np.ndarray:
    """NumPy 1 has no bitwise_count."""
    u = np.uint64
    words -= (words >> u(1)) & u(0x5555555555555555)
    words = (words & u(0x3333333333333333)) + ((words >> u(2)) & u(0x3333333333333333))
    words = (words + (words >> u(4))) & u(0x0F0F0F0F0F0F0F0F)
    return (words * u(0x0101010101010101)) >> u(56)


class Search:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._generation = -1
        self._signatures: OrderedDict[str, _Signatures] = OrderedDict()

    def find(self, user: str, text: str, *, session: str, now: float, limit: int = 8) -> list[Hit]:
        """The best first; among equals, the newest."""
        encoder = self._store.encoder
        vector, readable = encoder.encode([text])[0], encoder.can_read(text)
        postings = self._postings(user, terms(text))
        weights = {term: 1 / math.log2(3 + len(rows)) for term, rows in postings.items()}
        by_words: Counter[int] = Counter()
        for term, rows in postings.items():
            by_words.update(dict.fromkeys(rows, weights[term]))
        candidates = {row for row, _ in by_words.most_common(BY_WORDS)}
        with self._store.database.lock:
            for audience in (user, ""):
                candidates.update(self._signatures_of(audience).nearest(vector))
        hits = []
        for entry in self._visible(candidates, user, session, now):
            held = set(terms(entry.indexed_text))
            covered = sum(weight for term, weight in weights.items() if term in held)
            coverage = covered / (sum(weights.values()) or 1)
            similarity = float(entry.meaning() @ vector)
            # An encoder that cannot read a script finds all such texts alike.
            hits.append(Hit(entry, similarity if readable else coverage, coverage))
        return sorted(hits, key=lambda hit: -round(hit.score, 3))[:limit]

    def holding(self, user: str, wanted: Iterable[str], *, session: str, now: float) -> list[Entry]:
        """The memories that hold all these terms."""
        postings = [set(rows) for rows in self._postings(user, wanted).values()]
        return self._visible(set.intersection(*postings) if postings else (), user, session, now)

    def familiarity(self, user: str, text: str) -> float:
        postings = self._postings(user, terms(text))
        counts = Counter(row for rows in postings.values() for row in rows)
        return max(counts.values()) / len(postings) if counts else 0.0

    def owned_holding(self, user: str, wanted: Collection[str]) -> list[Entry]:
        """As `holding`, but the user's own, in any session, and however many there are."""
        return self._store.select(*_owned_holding(user, wanted))

    def is_held(self, user: str, wanted: Collection[str]) -> bool:
        return bool(self._store.select(*_owned_holding(user, wanted), limit=1))

    def _visible(self, rows: Iterable[int], user: str, session: str, now: float) -> list[Entry]:
        entries = self._store.select(table.c.row.in_(list(rows)))
        return [e for e in entries if e.audience in (user, "") and e.valid_in(session, now)]

    def _postings(self, user: str, wanted: Iterable[str]) -> dict[str, list[int]]:
        rows = self._store.database.rows
        return {
            term: [
                r for who in (user, "") for (r,) in rows(_POSTINGS, {"audience": who, "term": term})
            ]
            for term in list(wanted)[:MAX_TERMS]
        }

    def _signatures_of(self, audience: str) -> _Signatures:
        if self._generation != self._store.generation:
            self._signatures.clear()
            self._generation = self._store.generation
        held = self._signatures[audience] = self._signatures.pop(audience, _Signatures())
        if len(self._signatures) > KEPT_AUDIENCES:
            self._signatures.popitem(last=False)
        # Concatenating keeps SQLite on the row range once most rows are loaded.
        who = table.c.audience.concat("") if len(held.rows) > 1000 else table.c.audience
        query = sa.select(table.c.row, table.c.signature).where(
            who == audience,
            table.c.signature.is_not(None),
            table.c.row > int(held.rows.max(initial=0)),
        )
        if new := self._store.database.rows(query):
            held.extend([row for row, _ in new], [bits for _, bits in new])
        return held
