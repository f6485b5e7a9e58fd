"""What "that" can mean: memories that the user has just said or been told.

Chat and services also cite memories, but only as used. The user never saw those.
"""

from typing import NamedTuple

from ceaa_agent.memory.storage.journal import Journal
from ceaa_agent.memory.storage.receipts import Receipts
from ceaa_agent.memory.storage.store import REQUEST, Entry, Store
from ceaa_agent.model.ports import Ask
from ceaa_agent.model.turn import Exchange, Kind, Percept

TURNS_IN_FOCUS = 4
_ONLY_USING = (Kind.CHAT, Kind.SERVICE, Kind.NOTICE)


class Shown(NamedTuple):
    kind: Kind | None
    memory_ids: list[str]


class Focus:
    def __init__(self, store: Store, journal: Journal, receipts: Receipts) -> None:
        self._store, self._journal, self._receipts = store, journal, receipts

    def earlier_turns(self, turn: Percept) -> list[Exchange]:
        """Newest first. If the latest has been erased, those before it do not take its place."""
        recent = self._journal.recent(turn.user, turn.session)[::-1]
        recent = [exchange for exchange in recent if exchange.turn.turn_id != turn.turn_id]
        change = self._receipts.last_before(turn)
        if recent and change and change.stamp > recent[0].turn.stamp:
            is_stored = any(exchange.turn.turn_id == change.turn_id for exchange in recent)
            return recent if is_stored else []
        return recent

    def in_focus(self, turn: Percept) -> list[Entry]:
        """Of the last few turns, newest first."""
        recent = self.earlier_turns(turn)[:TURNS_IN_FOCUS]
        shown = [one.reply for one in recent if one.reply.kind not in _ONLY_USING]
        return self.visible(turn, [m.id for reply in shown for m in reply.evidence[::-1]])

    def last_shown(self, turn: Percept) -> Shown:
        """Of the last turn alone, with what it undid."""
        last = next(iter(self.earlier_turns(turn)), None)
        if last is None or last.reply.kind in _ONLY_USING:
            return Shown(None, [])
        undone = self._receipts.of_turn(last.turn, Ask.UNDO)
        cited = [memory.id for memory in last.reply.evidence]
        return Shown(last.reply.kind, undone.memory_ids if undone else cited)

    def just_extracted(self, turn: Percept) -> list[Entry]:
        """What the user said in passing in the last turn."""
        last = [one.turn for one in self.earlier_turns(turn)[:1] if one.reply.kind in _ONLY_USING]
        return [
            entry
            for said in last
            for entry in self._store.mentioned_in(said.turn_id)
            if (entry.turn_id, entry.user) == (said.turn_id, turn.user)
            and entry.words
            and entry.is_fact
        ]

    def last_used(self, turn: Percept) -> list[Entry]:
        """All that the last turn drew on, whether or not it was told."""
        last = self.earlier_turns(turn)[:1]
        return self.visible(turn, [memory.id for one in last for memory in one.reply.evidence])

    def just_written(self, turn: Percept) -> list[Entry]:
        """What the last turn stated, or the record of what it asked for."""
        last = next(iter(self.earlier_turns(turn)), None)
        if last is None or last.reply.kind not in (Kind.REMEMBER, Kind.SERVICE):
            return []
        if last.reply.kind is Kind.REMEMBER:
            return self.visible(turn, [memory.id for memory in last.reply.evidence])
        return [one for one in self._store.mentioned_in(last.turn.turn_id) if one.name == REQUEST]

    def visible(self, turn: Percept, memory_ids: list[str]) -> list[Entry]:
        current = self._store.current(set(memory_ids))
        found = [e for e in current if self._store.may_know(turn.user, e) and e.is_fact]
        return sorted(found, key=lambda entry: memory_ids.index(entry.id))
