"""Finds current memories by meaning, words and time. Passages are left to the library."""

import math
from collections import Counter, OrderedDict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

import faiss
import numpy as np
import sqlalchemy as sa

from ceaa_agent.language.words import KEY_LETTERS, term_key, terms
from ceaa_agent.memory.storage import schema
from ceaa_agent.memory.storage.schema import memories as table
from ceaa_agent.memory.storage.store import Entry, Store, of_audience, signature
from ceaa_agent.model.language_model import Vectors

BY_MEANING, BY_WORDS = 48, 24
ROWS_PER_TERM = 256
MAX_TERMS, MAX_KIN = 32, 6
KEPT_AUDIENCES = 64
COVERAGE_WORTH = 0.6
MAX_SCORE = 1 + COVERAGE_WORTH

_POSTINGS = (
    sa.select(schema.terms.c.row)
    .where(~sa.exists().where(table.c.row == schema.terms.c.row, schema.IS_PASSAGE))
    .where(schema.terms.c.audience == sa.bindparam("audience"))
    .where(schema.terms.c.term == sa.bindparam("term"))
    .order_by(schema.terms.c.row.desc())
    .limit(ROWS_PER_TERM)
)
_NEXT_TERM = (
    sa.select(sa.func.min(schema.terms.c.term))
    .where(schema.terms.c.audience == sa.bindparam("audience"))
    .where(schema.terms.c.term >= sa.bindparam("term"))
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
        return self.similarity + COVERAGE_WORTH * self.coverage - 0.05 * min(self.entry.doubts, 3)


class _Signatures:
    """One bit for each dimension of each vector: 100,000 memories take 5 MB."""

    def __init__(self) -> None:
        self._index: Any = None
        self.last_row = 0

    def __len__(self) -> int:
        return int(self._index.ntotal) if self._index else 0

    def extend(self, rows: list[int], signatures: list[bytes]) -> None:
        bits = np.frombuffer(b"".join(signatures), np.uint8).reshape(len(rows), -1)
        if self._index is None:
            self._index = faiss.IndexBinaryIDMap(faiss.IndexBinaryFlat(8 * bits.shape[1]))
        self._index.add_with_ids(bits, np.array(rows, np.int64))
        self.last_row = max(rows)

    def drop(self, rows: list[int]) -> None:
        self._index.remove_ids(np.array(rows, np.int64))

    def nearest(self, vector: Vectors) -> list[int]:
        if not len(self):
            return []
        faiss.omp_set_num_threads(1)  # for this thread; the cores are the model's
        bits = np.frombuffer(signature(vector), np.uint8)[None]
        return [int(row) for row in self._index.search(bits, min(BY_MEANING, len(self)))[1][0]]


class Search:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._generation = -1
        self._signatures: OrderedDict[str, _Signatures] = OrderedDict()

    def find(self, user: str, text: str, *, session: str, now: float, limit: int = 8) -> list[Hit]:
        """The best first; among equals, the newest."""
        encoder = self._store.encoder
        vector, readable = encoder.encode([text])[0], encoder.can_read(text)
        postings = self._postings(user, terms(text), with_kin=True)
        weights = {term: 1 / math.log2(3 + len(rows)) for term, rows in postings.items()}
        by_words: Counter[int] = Counter()
        for term, rows in postings.items():
            by_words.update(dict.fromkeys(rows, weights[term]))
        candidates = {row for row, _ in by_words.most_common(BY_WORDS)}
        for audience in self._store.audiences_of(user):
            candidates.update(self._nearest(audience, vector))
        hits = []
        for entry in self._visible(candidates, user, session, now):
            held = set(map(term_key, terms(entry.indexed_text)))
            covered = sum(weight for term, weight in weights.items() if term_key(term) in held)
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
        return [e for e in entries if self._store.may_know(user, e) and e.valid_in(session, now)]

    def _postings(
        self, user: str, wanted: Iterable[str], *, with_kin: bool = False
    ) -> dict[str, list[int]]:
        postings = {}
        for term in list(wanted)[:MAX_TERMS]:
            keys = (
                {"audience": audience, "term": form}
                for audience in self._store.audiences_of(user)
                for form in (self._kin(audience, term) if with_kin else [term])
            )
            rows = (row for key in keys for (row,) in self._store.database.rows(_POSTINGS, key))
            postings[term] = list(dict.fromkeys(rows))
        return postings

    def _kin(self, audience: str, term: str) -> set[str]:
        """The indexed terms that have its key."""
        found, least = {term}, term_key(term)
        while len(term) >= KEY_LETTERS and len(found) < MAX_KIN:
            [(other,)] = self._store.database.rows(
                _NEXT_TERM, {"audience": audience, "term": least}
            )
            if not other or term_key(other) != term_key(term):
                break
            found.add(other)
            least = f"{other} "
        return found

    def _nearest(self, audience: str, vector: Vectors) -> list[int]:
        """Superseded versions are dropped as they turn up, so that they cannot fill the list."""
        with self._store.database.lock:
            held = self._signatures_of(audience)
            while True:
                rows = held.nearest(vector)
                query = sa.select(table.c.row).where(table.c.row.in_(rows), ~table.c.current)
                if not (superseded := [row for (row,) in self._store.database.rows(query)]):
                    return rows
                held.drop(superseded)

    def _signatures_of(self, audience: str) -> _Signatures:
        if self._generation != self._store.generation:
            self._signatures.clear()
            self._generation = self._store.generation
        held = self._signatures[audience] = self._signatures.pop(audience, _Signatures())
        if len(self._signatures) > KEPT_AUDIENCES:
            self._signatures.popitem(last=False)
        # Once most rows are loaded, the range of rows is the quicker way to the new ones.
        query = sa.select(table.c.row, table.c.signature).where(
            of_audience(audience, indexed=len(held) <= 1000),
            table.c.signature.is_not(None),
            table.c.row > held.last_row,
        )
        if new := self._store.database.rows(query):
            held.extend([row for row, _ in new], [bits for _, bits in new])
        return held
