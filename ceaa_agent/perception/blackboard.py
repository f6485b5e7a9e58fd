"""The latest observation of each entity, bounded in number."""

import threading
from pathlib import Path

from ceaa_agent.language.words import terms
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.sqlite import SmallDatabase, scrub
from ceaa_agent.model.world import ALIAS, DECLARED, HISTORY, MATCHING, BlackboardQuery, Observation
from ceaa_agent.perception import sightings
from ceaa_agent.perception.stamps import has_expired

MAX_CHARACTERS = 8000
DEFAULT_LIMIT = 200
CLOCK_RESET_S = 60
_MIGRATIONS = [
    "CREATE TABLE IF NOT EXISTS observations (user TEXT, entity TEXT, body TEXT NOT NULL,"
    " PRIMARY KEY (user, entity))",
    sightings.MIGRATION,
]

Key = tuple[str, str]


class Blackboard:
    """Observations without a lifetime are also kept on disk, so saved places survive a restart."""

    def __init__(self, path: Path, *, max_entities: int) -> None:
        self._max_entities = max_entities
        self._lock = threading.Lock()
        self._database = SmallDatabase(path, _MIGRATIONS)
        self._sightings = sightings.Sightings(self._database)
        self._entries: dict[Key, Observation] = {}
        # Oldest first, in the order in which they make room: a sensor cannot push out a contact.
        self._tiers: list[dict[Key, frozenset[str]]] = [{}, {}, {}]
        self._unsaved: set[Key] = set()
        with self._database.transaction() as sql:
            for (body,) in sql.execute("SELECT body FROM observations ORDER BY rowid").fetchall():
                self._hold(Observation.model_validate_json(body), newest=False)
        self._unsaved -= set(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def later_than(self, observation: Observation) -> Observation | None:
        """The held observation that outdates this one."""
        held = self._entries.get(_key(observation))
        # A much later stamp means that the clock was reset, as when a bag starts again.
        return held if held and 0 < held.stamp - observation.stamp < CLOCK_RESET_S else None

    def put(self, observation: Observation, *, newest: bool = False) -> bool:
        """False if the blackboard has this observation or, unless it is `newest`, a later one."""
        check(observation)
        if is_new := self._hold(observation, newest=newest):
            self._sightings.note(_key(observation), observation)
        return is_new

    def declare(self, places: list[Observation], now: float) -> None:
        """Those of the agent file, in place of what an earlier version of it declared."""
        with self._lock:
            for key in [key for key, seen in self._entries.items() if seen.source == DECLARED]:
                self._remove(key)
        for place in places:
            self.put(place.model_copy(update={"stamp": now}), newest=True)

    def _hold(self, observation: Observation, *, newest: bool) -> bool:
        key = _key(observation)
        with self._lock:
            old = self._entries.get(key)
            if old == observation or (not newest and self.later_than(observation)):
                return False
            name_terms = self._remove(key) if old else frozenset()
            if not old or observation.called != old.called:
                name_terms = frozenset(terms(observation.called))
            self._entries[key] = observation
            saved = observation.type.casefold() in ("place", "contact", ALIAS)
            self._tiers[0 if observation.ttl_s else 1 + saved][key] = name_terms
            if not observation.ttl_s:
                self._unsaved.add(key)
            if len(self._entries) > self._max_entities:
                self._remove(next(k for tier in self._tiers for k in tier if k != key))
        return True

    def _remove(self, key: Key) -> frozenset[str]:
        if not self._entries.pop(key).ttl_s:
            self._unsaved.add(key)
        return next(tier.pop(key) for tier in self._tiers if key in tier)

    def query(self, query: BlackboardQuery, now: float) -> list[Observation]:
        if HISTORY in query.extras:
            return self._sightings.query(query)
        entity, wanted = query.entity.strip().casefold(), set(terms(query.about))
        sort = query.type.casefold()
        with self._lock:
            rows = [
                (key, seen, own)
                for tier in self._tiers
                for key, own in tier.items()
                if (seen := self._entries[key]).type == ALIAS
                or (entity in ("", key[1]) and sort in ("", seen.type.casefold()))
            ]
        rows = [
            row for row in rows if row[0][0] in ("", query.user) and not has_expired(row[1], now)
        ]
        aliases: dict[str, list[str]] = {}
        for _, alias, _ in rows:
            if alias.type == ALIAS:
                aliases.setdefault(alias.attribute("of").casefold(), []).append(alias.entity)
        found = []
        for (user, name), observation, name_terms in rows:
            kind = observation.type.casefold()
            if entity in ("", name) and sort in (kind, "" if kind != ALIAS else kind):
                if name in aliases:
                    observation = _with_aliases(observation, aliases[name])
                    name_terms = frozenset(terms(observation.called))
                if (shared := len(wanted & name_terms)) or MATCHING not in query.extras:
                    found.append((shared, bool(user), observation))
        found.sort(key=lambda row: (-row[0], -row[2].stamp))
        own = {observation.entity.casefold() for _, private, observation in found if private}
        visible = [o for _, private, o in found if private or o.entity.casefold() not in own]
        return visible[: query.limit or DEFAULT_LIMIT]

    def save(self) -> None:
        self._sightings.save()
        if not self._unsaved:
            return
        with self._database.transaction() as sql:
            with self._lock:
                changed = {key: self._entries.get(key) for key in self._unsaved}
            for key, observation in changed.items():
                if observation and not observation.ttl_s:
                    row = (*key, observation.model_dump_json())
                    sql.execute("REPLACE INTO observations VALUES (?, ?, ?)", row)
                else:
                    sql.execute("DELETE FROM observations WHERE user = ? AND entity = ?", key)
        with self._lock:
            self._unsaved -= {
                key for key, seen in changed.items() if self._entries.get(key) is seen
            }

    def forget(self, user: str) -> None:
        """Erases the user's private observations and sightings, from the file too."""
        with self._lock:
            for key in [key for key in self._entries if key[0] == user]:
                self._remove(key)
        self.save()
        self._sightings.forget(user)
        with self._database.transaction() as sql:
            scrub(sql)

    def close(self) -> None:
        self.save()
        self._database.close()


def _with_aliases(one: Observation, aliases: list[str]) -> Observation:
    """They are kept apart from it, since its publisher replaces its attributes."""
    joined = ", ".join(filter(None, [one.attribute("aliases"), *aliases]))
    others = {key: value for key, value in one.attributes.items() if key.casefold() != "aliases"}
    return one.model_copy(update={"attributes": others | {"aliases": joined}})


def _key(observation: Observation) -> Key:
    return observation.user, observation.entity.strip().casefold()


def check(observation: Observation) -> None:
    if not observation.entity.strip() or not observation.type.strip():
        raise BadInput("An observation needs an entity and a type.")
    pairs = [*observation.attributes.items(), *observation.extras.items()]
    fields = (observation.entity, observation.type, observation.user, observation.source)
    if sum(map(len, fields)) + sum(len(key) + len(text) for key, text in pairs) > MAX_CHARACTERS:
        raise BadInput(f"The observation is larger than the limit of {MAX_CHARACTERS} characters.")
