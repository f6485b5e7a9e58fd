"""Remembering, undoing, doubting and sharing. Each turn makes its change once."""

from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.memory.reading.focus import Focus
from ceaa_agent.memory.reading.wording import said_back
from ceaa_agent.memory.storage.journal import Journal
from ceaa_agent.memory.storage.receipts import Receipt, Receipts
from ceaa_agent.memory.storage.store import Entry, Store
from ceaa_agent.memory.storage.vault import Vault
from ceaa_agent.memory.writing.revision import Reviser
from ceaa_agent.model.agent import spoken_name
from ceaa_agent.model.ports import Answer, Ask, Routine
from ceaa_agent.model.trace import Stage, TraceStep, timed
from ceaa_agent.model.turn import Kind, Percept, Status
from ceaa_agent.nlu.cues import Tagging


class Changes:
    def __init__(
        self,
        *,
        store: Store,
        journal: Journal,
        reviser: Reviser,
        focus: Focus,
        receipts: Receipts,
        vault: Vault,
        say: Phrasebook,
    ) -> None:
        self._store, self._journal, self._reviser = store, journal, reviser
        self._focus, self._receipts, self._vault, self._say = focus, receipts, vault, say

    def answer(self, turn: Percept, receipt: Receipt) -> Answer:
        """The first answer and any repeat of it both come from the receipt."""
        entries = self._store.versions(turn.user, receipt.versions)
        if receipt.operation is Ask.UNDO:
            entries = [entry for entry in entries if entry.current]
        writes = receipt.operation is Ask.REMEMBER
        told = [
            self._say("kept_secret") if writes and e.sealed else said_back(self._say, e, turn)
            for e in entries
        ]
        if receipt.operation is Ask.DOUBT:
            told.append(self._say("ask_correction"))
        return Answer(
            text=self._say.together(receipt.opening, *told),
            evidence=[entry.public() for entry in entries],
            secrets=self._vault.values_in(entries),
        )

    def remember(self, turn: Percept, said: Tagging, routine: Routine) -> Answer:
        steps: list[TraceStep] = []
        open_tasks = [task.id for task in self._journal.tasks(turn.user) if not task.state.ended]
        in_focus = self._focus.in_focus(turn)
        if routine.name:
            changes = [self._reviser.plan_routine(turn, routine)]
        else:
            changes = self._reviser.plan(turn, said, in_focus, next(iter(open_tasks), ""), steps)
        # All or nothing, as what it does not keep must be said again anyway.
        if turn.is_unidentified and any(change.is_secret for change in changes):
            secrets = self._vault.values_in([change.entry for change in changes])
            text = self._say("secret_not_kept")
            return Answer(status=Status.FAILED, text=text, steps=steps, secrets=secrets)
        if any(change.is_unclear for change in changes):
            return Answer(status=Status.NEEDS_INPUT, text=self._say("unclear_change"), steps=steps)
        key = "updated" if any(c.old and not c.repeat for c in changes) else "noted"
        opening = self._say("known_already" if all(c.repeat for c in changes) else key)
        with timed(steps, Stage.DATABASE, "commit") as step, self._store.database.write():
            entries = [self._reviser.apply(change, turn) for change in changes]
            receipt = self._receipts.add(turn, Ask.REMEMBER, opening, entries)
            step.memories = receipt.memory_ids
        answer = self.answer(turn, receipt)
        answer.steps = steps
        return answer

    def undo(self, turn: Percept) -> Answer:
        change = self._receipts.last_before(turn, other_than=Ask.DOUBT)
        if change and change.operation is Ask.FORGET:
            return Answer(status=Status.UNKNOWN, text=self._say("cannot_unforget"))
        with self._store.database.write():
            entries = self._take_back(turn, change) if change else []
            if not entries:
                return Answer(status=Status.UNKNOWN, text=self._say("nothing_to_undo"))
            receipt = self._receipts.add(turn, Ask.UNDO, self._say("undone"), entries)
            self._store.mention(receipt.memory_ids, turn.turn_id)
        return self.answer(turn, receipt)

    def _take_back(self, turn: Percept, change: Receipt) -> list[Entry]:
        if not self._is_latest_deed(turn, change):
            return []
        entries = [e for e in self._store.versions(turn.user, change.versions) if e.current]
        if change.operation is Ask.SHARE:
            return [
                self._store.mark(turn.user, entry.id, shared=False, role="") for entry in entries
            ]
        # A statement that was known already wrote nothing.
        written = [entry for entry in entries if entry.turn_id == change.turn_id]
        for index, entry in enumerate(written):
            if entry.version > 1:
                written[index] = self._store.roll_back(turn.user, entry.id, 0, turn.stamp)
            else:
                self._store.retire(entry, turn.stamp)
        return written

    def _is_latest_deed(self, turn: Percept, change: Receipt) -> bool:
        """After a request, "undo that" is about the request. Questions and chat do nothing."""
        for exchange in self._focus.earlier_turns(turn):
            if exchange.turn.turn_id == change.turn_id:
                return True
            if exchange.reply.kind in (Kind.SERVICE, Kind.FORGET):
                break
        return False

    def doubt(self, turn: Percept) -> Answer:
        """A wrong reply may come of a memory that was only used, so the answer tells it."""
        own = [entry for entry in self._focus.last_used(turn) if entry.user == turn.user]
        if not own:
            return Answer(text=self._say.together(self._say("sorry"), self._say("ask_correction")))
        with self._store.database.write():
            entries = [self._store.update(entry, doubts=entry.doubts + 1) for entry in own]
            receipt = self._receipts.add(turn, Ask.DOUBT, self._say("marked_wrong"), entries)
        return self.answer(turn, receipt)

    def share(self, turn: Percept, role: str | None) -> Answer:
        """With one role, with everyone if that is empty, and with nobody yet if it is None."""
        shown = self._focus.visible(turn, self._focus.last_shown(turn).memory_ids)
        own = [entry for entry in shown if entry.user == turn.user]
        if not own:
            return Answer(status=Status.UNKNOWN, text=self._say("unclear_memory"))
        if role is None:
            roles = self._say.listed(list(map(spoken_name, self._store.roles)), "join_any")
            text, evidence = self._say("share_with_whom", roles=roles), [e.public() for e in own]
            return Answer(status=Status.NEEDS_INPUT, text=text, evidence=evidence)
        opening = self._say("shared_with_role" if role else "shared", role=spoken_name(role))
        with self._store.database.write():
            entries = [
                self._store.mark(turn.user, entry.id, shared=True, role=role.casefold())
                for entry in own
            ]
            receipt = self._receipts.add(turn, Ask.SHARE, opening, entries)
        return self.answer(turn, receipt)
