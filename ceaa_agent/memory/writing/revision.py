"""Decides what a statement does to memory: adds to it, repeats it, corrects it or overrides it."""

import re
from dataclasses import dataclass
from datetime import datetime, time, timedelta

from ceaa_agent.language.routines import RoutineReader
from ceaa_agent.language.secrets import find_secrets, names_secret
from ceaa_agent.language.words import as_sentence, plain
from ceaa_agent.memory.reading.judge import Judge
from ceaa_agent.memory.storage.schema import memories as table
from ceaa_agent.memory.storage.search import Search
from ceaa_agent.memory.storage.store import Entry, Store
from ceaa_agent.memory.storage.vault import Vault
from ceaa_agent.memory.writing import statements
from ceaa_agent.memory.writing.merging import merge, without_old_values
from ceaa_agent.memory.writing.outdating import find_outdated
from ceaa_agent.model.masking import MASK, mask
from ceaa_agent.model.memory import MemoryType, Scope
from ceaa_agent.model.trace import Stage, TraceStep, timed
from ceaa_agent.model.turn import Percept

MAX_CLAUSES = 8
REVISABLE = (MemoryType.SEMANTIC, MemoryType.CORE, MemoryType.EPISODIC, MemoryType.VAULT)


@dataclass
class Change:
    entry: Entry
    old: Entry | None = None
    repeat: bool = False


def gist(text: str) -> str:
    """Equal for two wordings that differ only in case, punctuation, articles and fillers."""
    idle = {"the", "a", "an", "also", "too", "really", "still", "just", "now", "actually"}
    spelled = re.sub(r"\bi'm\b", "i am", plain(text))
    return " ".join(word.replace("'", "") for word in spelled.split() if word not in idle)


class Reviser:
    def __init__(
        self, store: Store, search: Search, judge: Judge, vault: Vault, *, conversation_s: float
    ) -> None:
        self._store, self._search, self._judge, self._vault = store, search, judge, vault
        self._conversation_s, self._routines = conversation_s, RoutineReader(store.encoder)

    def apply(self, change: Change, turn: Percept) -> Entry:
        if change.old is None:
            return self._store.add(change.entry)
        if not change.repeat:
            return self._store.supersede(change.old, change.entry)
        self._store.mention([change.old.id], turn.turn_id)
        lapses = change.entry.valid_until if change.old.valid_until else 0.0
        return self._store.update(change.old, stamp=turn.stamp, doubts=0, valid_until=lapses)

    def plan(
        self, turn: Percept, in_focus: list[Entry], task_id: str, steps: list[TraceStep]
    ) -> list[Change]:
        """`in_focus` is what the conversation last touched, newest first."""
        source = turn.model_dump(include={"user", "session", "turn_id", "stamp", "attachments"})
        blank = Entry(text="", words=turn.text, **source)
        if routine := self._routines.taught(turn.text):
            return [self._routine(blank, *routine)]
        bare, explicit = statements.essence(turn.text)
        self._set_lifetime(blank, statements.temporary_marker(turn.text), task_id)
        # Read in the whole turn, since what names a secret may stand in another clause.
        told = find_secrets(turn.text)
        parts = statements.clauses(bare)
        if not all(any(secret in part for part in parts) for secret in told):
            parts = [bare]
        parts[MAX_CLAUSES - 1 :] = [" ".join(parts[MAX_CLAUSES - 1 :])] * (
            len(parts) >= MAX_CLAUSES
        )
        earlier = [entry.text for entry in in_focus]
        if facts := [part for part in parts if not part.endswith("?")]:
            # "You know the van? It leaks." The question only says what the next sentence is about.
            earlier[:0] = [part for part in parts if part not in facts]
            parts = facts
        changes: list[Change] = []
        for part in parts:
            said = part if len(parts) > 1 else turn.text
            entry = blank.model_copy(update={"words": said})
            entry.text = statements.resolve_pronouns(part, earlier)
            secrets = [secret for secret in told if secret in said]
            if any(secret not in entry.text for secret in secrets):
                entry.text = part
            points_back = explicit or entry.text != part or not statements.subject(part)
            taken = {change.old.id for change in changes if change.old}
            focus = [e for e in in_focus if e.turn_id == in_focus[0].turn_id] if points_back else []
            changes.append(self._place(entry, part, secrets, focus, taken, steps))
            earlier.insert(0, changes[-1].entry.text)
        return changes

    def _set_lifetime(self, entry: Entry, marker: str, task_id: str) -> None:
        if not marker:
            return
        entry.scope, entry.valid_until = Scope.CONVERSATION, entry.stamp + self._conversation_s
        if task_id and re.search("task|job", marker):
            entry.scope, entry.task_id = Scope.TASK, task_id
        elif "day" in marker:
            midnight = datetime.combine(datetime.fromtimestamp(entry.stamp).date(), time())
            entry.valid_until = (midnight + timedelta(days=1)).timestamp()

    def _routine(self, entry: Entry, name: str, steps: str) -> Change:
        entry.type, entry.name, entry.context = MemoryType.PROCEDURAL, name, steps
        entry.text = as_sentence(f'when I say "{name}": {steps}')
        mine = (table.c.user == entry.user, table.c.type == entry.type.value, table.c.current)
        old = next((e for e in self._store.select(*mine) if plain(e.name) == plain(name)), None)
        secrets = find_secrets(entry.words)
        repeat = old is not None and old.text == entry.text
        return Change(self._vault.protect(entry, secrets), old, repeat)

    def _place(
        self,
        entry: Entry,
        part: str,
        secrets: list[str],
        focus: list[Entry],
        taken: set[str],
        steps: list[TraceStep],
    ) -> Change:
        secrets = list(dict.fromkeys(secrets + find_secrets(entry.text)))
        masked = mask(entry.text, secrets)
        with timed(steps, Stage.RETRIEVAL, "find what it may revise", masked) as step:
            hits = self._search.find(entry.user, masked, session=entry.session, now=entry.stamp)
            step.memories = [hit.entry.id for hit in hits]

        def revisable(old: Entry) -> bool:
            return old.user == entry.user and old.type in REVISABLE and old.id not in taken

        hits, focus = [hit for hit in hits if revisable(hit.entry)], list(filter(revisable, focus))
        for known in (hit.entry for hit in hits):
            lasting_enough = known.scope is Scope.USER or entry.scope is not Scope.USER
            if lasting_enough and gist(self._clear_text(known)) == gist(entry.text):
                return Change(entry, known, repeat=True)
        with timed(steps, Stage.RETRIEVAL, "judge revisions") as step:
            said = mask(entry.words.replace(part, entry.text), secrets)
            same_secret = (
                h.entry for h in hits if h.entry.sealed and gist(h.entry.text) == gist(masked)
            )
            old = next(same_secret, None) or find_outdated(
                self._judge, masked, said, hits, focus, step
            )
        entry.type = MemoryType.CORE if statements.is_core(entry.text) else MemoryType.SEMANTIC
        if statements.is_past_event(entry.text):
            entry.type = MemoryType.EPISODIC
        if old and old.sealed:
            # "Sorry, it's 4471" gives a value. "It is wrong" gives none, and so replaces nothing.
            secrets = secrets or find_secrets(part, after=old.text)
            old = old if secrets else None
        if old:
            entry.text, entry.context = self._corrected(old, entry, part, secrets)
            entry.type = old.type if old.type is MemoryType.CORE else entry.type
            if entry.scope is not Scope.USER and old.scope is Scope.USER:
                entry.overrides, old = old.id, None
            elif old.scope is not Scope.USER and not re.search(r"(?i)always|from now|usual", said):
                lifetime = old.model_dump(include={"scope", "valid_until", "overrides", "task_id"})
                entry = entry.model_copy(update=lifetime)
        if not entry.text.startswith(tuple(secrets)):  # a capital would change the secret
            entry.text = as_sentence(entry.text)
        return Change(self._vault.protect(entry, secrets), old)

    def _corrected(
        self, old: Entry, entry: Entry, part: str, secrets: list[str]
    ) -> tuple[str, str]:
        """The text of the new version, and the context that finds it by the old one's words."""
        if old.sealed and secrets and not names_secret(entry.text):
            return old.text.replace(MASK, secrets[0], 1), ""
        if entry.scope is Scope.USER and not old.sealed:
            # The pronoun is read against the memory that is corrected, not the last one said.
            resolved = statements.resolve_pronouns(part, [old.text])
            for wording in (part, resolved):
                if merged := merge(old.text, wording, self._store.encoder):
                    return merged, old.context
            entry.text = resolved
        return without_old_values(entry.text, old.text)[0], old.context or old.text

    def _clear_text(self, entry: Entry) -> str:
        secret = self._vault.read(entry)
        return secret.text if secret else entry.text
