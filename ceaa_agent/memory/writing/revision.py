"""Decides what a statement does to memory: adds to it, repeats it, corrects it or overrides it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time, timedelta

from ceaa_agent.language.secrets import find_secrets, names_secret
from ceaa_agent.language.words import as_sentence, plain, terms
from ceaa_agent.memory.judge import THRESHOLD, Judge
from ceaa_agent.memory.reading.reader import Reader
from ceaa_agent.memory.storage.schema import memories as table
from ceaa_agent.memory.storage.search import Hit, Search
from ceaa_agent.memory.storage.store import Entry, Store
from ceaa_agent.memory.storage.vault import Vault
from ceaa_agent.memory.writing.clauses import Clause, clauses
from ceaa_agent.memory.writing.identities import identity
from ceaa_agent.memory.writing.pronouns import mean_the_same
from ceaa_agent.memory.writing.sentences import Sentences
from ceaa_agent.memory.writing.statements import Statement
from ceaa_agent.model.clock import local_time
from ceaa_agent.model.labels import Cue
from ceaa_agent.model.masking import MASK, mask
from ceaa_agent.model.memory import MemoryType, Scope
from ceaa_agent.model.ports import Routine
from ceaa_agent.model.trace import Stage, TraceStep, timed
from ceaa_agent.model.turn import Percept
from ceaa_agent.nlu.cues import Tagging

MAX_CLAUSES = 8
# Which hits the judge reads: how many, from what score, and how far behind the best.
MAX_JUDGED, RELATED, SCORE_RANGE = 3, 0.2, 0.3
REVISABLE = (MemoryType.SEMANTIC, MemoryType.CORE, MemoryType.EPISODIC, MemoryType.VAULT)


@dataclass
class Change:
    entry: Entry
    old: Entry | None = None
    repeat: bool = False
    is_unclear: bool = False  # a fragment, which is not to be applied

    @property
    def is_secret(self) -> bool:
        return bool(self.entry.sealed or (self.old and self.old.sealed))


@dataclass
class _Fact:
    """One fact of a turn, on its way into memory."""

    as_told: Statement
    statement: Statement  # with its pronoun resolved
    secrets: list[str]
    in_focus: list[Entry]  # what it may correct without naming it
    taken: set[str]  # the ids of what the turn's earlier facts have revised

    def may_revise(self, old: Entry, user: str) -> bool:
        return old.user == user and old.type in REVISABLE and old.id not in self.taken


def _facts(said: Tagging, judge: Judge, secrets: list[str]) -> tuple[list[Clause], list[str]]:
    """Also the questions that only set a topic, as "You know the van?" before "It leaks"."""
    found = clauses(said, judge, only_at_joints=bool(secrets))
    is_intact = all(any(secret in said.said(one.run) for one in found) for secret in secrets)
    # Beside a secret, a piece that claims nothing may be its name, or more of it.
    if secrets and not (is_intact and all(one.read_in(said).is_claim for one in found)):
        return [Clause(range(len(said.words)))], []
    asked = [one for one in found if said.said(one.run).endswith("?")]
    topics = [one for one in asked if not one.read_in(said).is_claim]
    facts = [one for one in found if one not in topics]
    if len(facts) > MAX_CLAUSES:
        facts[MAX_CLAUSES - 1 :] = [facts[MAX_CLAUSES - 1].followed_by(facts[-1])]
    if not facts:
        return found[:MAX_CLAUSES], []
    return facts, [one.read_in(said).text for one in topics]


def gist(text: str) -> str:
    """Equal for two wordings that differ only in case, punctuation, articles and fillers."""
    idle = {"the", "a", "an", "also", "too", "really", "still", "just", "now", "actually"}
    spelled = re.sub(r"\bi'm\b", "i am", plain(text))
    return " ".join(word.replace("'", "") for word in spelled.split() if word not in idle)


class Reviser:
    def __init__(
        self,
        store: Store,
        search: Search,
        reader: Reader,
        judge: Judge,
        vault: Vault,
        *,
        conversation_s: float,
    ) -> None:
        self._store, self._search, self._judge, self._vault = store, search, judge, vault
        self._conversation_s = conversation_s
        self._reader, self._sentences = reader, Sentences(reader, judge)

    def apply(self, change: Change, turn: Percept) -> Entry:
        if change.old is None:
            return self._store.add(change.entry)
        if not change.repeat:
            return self._store.supersede(change.old, change.entry)
        self._store.mention([change.old.id], turn.turn_id)
        lapses = change.entry.valid_until if change.old.valid_until else 0.0
        return self._store.update(change.old, stamp=turn.stamp, doubts=0, valid_until=lapses)

    def plan(
        self,
        turn: Percept,
        said: Tagging,
        in_focus: list[Entry],
        task_id: str,
        steps: list[TraceStep],
    ) -> list[Change]:
        """`in_focus` is what the conversation last touched, newest first."""
        blank = _blank_entry(turn)
        # Read in the whole turn, since what names a secret may stand in another clause.
        told = find_secrets(turn.text)
        facts, topics = _facts(said, self._judge, told)
        earlier = before = topics + [entry.reading for entry in in_focus]
        last_turn = [entry for entry in in_focus if entry.turn_id == in_focus[0].turn_id]
        changes: list[Change] = []
        lifetime, corrects, previous = None, False, None
        for clause in facts:
            words, as_told = said.said(clause.run), clause.read_in(said)
            entry = blank.model_copy(update={"words": words if facts[1:] else turn.text})
            # "Just for today" and "actually" also cover the facts that follow them.
            lifetime, corrects = as_told.lifetime or lifetime, as_told.corrects or corrects
            self._set_lifetime(entry, lifetime, task_id)
            secrets = [secret for secret in told if secret in entry.words]
            if previous and not mean_the_same(previous, as_told):
                earlier = [change.entry.reading for change in changes[::-1]] + before
            (statement, is_sure), previous = self._sentences.resolved(as_told, earlier), as_told
            is_sure &= statement is as_told or not as_told.corrects
            text = self._sentences.fact(statement if is_sure else as_told)
            # A likely reading finds the memory, but is never told.
            entry.context = "" if is_sure or secrets else statement.text
            entry.text = text if all(secret in text for secret in secrets) else as_told.said
            points_back = corrects or as_told.has(Cue.POINTS) or not as_told.subject.text
            taken = {change.old.id for change in changes if change.old}
            fact = _Fact(as_told, statement, secrets, last_turn if points_back else [], taken)
            changes.append(self._place(entry, fact, steps))
        first = changes[0]
        if len(changes) == 1 and not (first.old or first.is_secret) and as_told.says_nothing:
            first.is_unclear = True
        return changes

    def _set_lifetime(self, entry: Entry, lifetime: Cue | None, task_id: str) -> None:
        if not lifetime:
            return
        entry.scope, entry.valid_until = Scope.CONVERSATION, entry.stamp + self._conversation_s
        if task_id and lifetime is Cue.TASK:
            entry.scope, entry.task_id = Scope.TASK, task_id
        elif lifetime is Cue.TODAY:
            said = local_time(entry.stamp)
            midnight = datetime.combine(said.date(), time(), said.tzinfo)
            entry.valid_until = (midnight + timedelta(days=1)).timestamp()

    def plan_routine(self, turn: Percept, routine: Routine) -> Change:
        entry, name, steps = _blank_entry(turn), routine.name, routine.steps
        entry.type, entry.name, entry.context = MemoryType.PROCEDURAL, name, steps
        entry.text = as_sentence(f'when I say "{name}": {steps}')
        mine = (table.c.user == entry.user, table.c.type == entry.type.value, table.c.current)
        old = next((e for e in self._store.select(*mine) if plain(e.name) == plain(name)), None)
        secrets = find_secrets(entry.words)
        repeat = old is not None and old.text == entry.text
        return Change(self._vault.protect(entry, secrets), old, repeat)

    def _place(self, entry: Entry, fact: _Fact, steps: list[TraceStep]) -> Change:
        fact.secrets = list(dict.fromkeys(fact.secrets + find_secrets(entry.text)))
        masked = mask(entry.text, fact.secrets)
        with timed(steps, Stage.RETRIEVAL, "find what it may revise", masked) as step:
            # With the old value, if the user named it.
            hits = self._revisable(
                entry, fact, f"{masked} {mask(fact.as_told.rejected, fact.secrets)}"
            )
            step.memories = [hit.entry.id for hit in hits]
        for known in (hit.entry for hit in hits):
            lasting_enough = known.scope is Scope.USER or entry.scope is not Scope.USER
            if lasting_enough and gist(self._clear_text(known)) == gist(entry.text):
                return Change(entry, known, repeat=True)
        with timed(steps, Stage.RETRIEVAL, "judge revisions") as step:
            same_secret = (
                h.entry for h in hits if h.entry.sealed and gist(h.entry.text) == gist(masked)
            )
            old = next(same_secret, None) or self._outdated(entry, fact, hits, step)
        entry.type = MemoryType.CORE if fact.statement.is_core else MemoryType.SEMANTIC
        if fact.statement.when:
            entry.type = MemoryType.EPISODIC
        if old and old.sealed:
            # "Sorry, it's 4471" gives a value. "It is wrong" gives none, and so replaces nothing.
            fact.secrets = fact.secrets or find_secrets(fact.as_told.text, after=old.text)
            old = old if fact.secrets else None
        if old:
            if not (corrected := self._corrected(old, entry, fact)):
                return Change(entry, old, is_unclear=True)
            entry.text, entry.context = corrected
            entry.type = old.type if old.type is MemoryType.CORE else entry.type
            if entry.scope is not Scope.USER and old.scope is Scope.USER:
                entry.overrides, old = old.id, None
            elif old.scope is not Scope.USER and not fact.statement.has(Cue.LASTING, Cue.ONLY):
                lifetime = old.model_dump(include={"scope", "valid_until", "overrides", "task_id"})
                entry = entry.model_copy(update=lifetime)
        if not entry.text.startswith(tuple(fact.secrets)):  # a capital would change the secret
            entry.text = as_sentence(entry.text)
        return Change(self._vault.protect(entry, fact.secrets), old)

    def _revisable(self, entry: Entry, fact: _Fact, text: str) -> list[Hit]:
        hits = self._search.find(entry.user, text, session=entry.session, now=entry.stamp)
        return [hit for hit in hits if fact.may_revise(hit.entry, entry.user)]

    def _outdated(
        self, entry: Entry, fact: _Fact, hits: list[Hit], step: TraceStep
    ) -> Entry | None:
        near = [
            hit.entry
            for hit in hits[:MAX_JUDGED]
            if hit.score > max(RELATED, hits[0].score - SCORE_RANGE)
        ]
        near += [old for old in fact.in_focus if fact.may_revise(old, entry.user)]
        earlier = {old.reading: old for old in near} | dict(
            self._under_other_names(entry, fact, near)
        )
        later = mask(fact.statement.said, fact.secrets)
        in_focus = {old.id for old in fact.in_focus}
        # The pronoun of a correction means whichever of the last turn's facts it corrects.
        only_gives_a_value = fact.as_told.corrects and not fact.as_told.relation
        bare = mask(fact.as_told.said, fact.secrets) if only_gives_a_value else later
        odds = {
            text: self._judge.outdates(text, bare if old.id in in_focus else later)
            for text, old in earlier.items()
        }
        step.output = ", ".join(f"{earlier[text].id}: {value:+.1f}" for text, value in odds.items())
        # Of those that it may outdate, one about its own subject goes first.
        outdated, subject = [t for t in odds if odds[t] > THRESHOLD], fact.statement.subject.terms
        own = [text for text in outdated if subject <= set(terms(text))]
        return earlier.get(max(own or outdated, key=odds.__getitem__, default=""))

    def _under_other_names(
        self, entry: Entry, fact: _Fact, near: list[Entry]
    ) -> Iterator[tuple[str, Entry]]:
        """Memories about the same subject by another name, each after the one that links them."""
        subject = fact.statement.subject.terms
        for link in (one for one in near if subject and subject <= set(terms(one.reading))):
            names = [one.terms for one in identity(self._reader.statement(link.reading)) or ()]
            if subject in names:
                other = names[1 - names.index(subject)]
                held = self._search.holding(
                    entry.user, other, session=entry.session, now=entry.stamp
                )
                for old in held[:MAX_JUDGED]:
                    if old.id != link.id and fact.may_revise(old, entry.user):
                        yield f"{link.reading} {old.reading}", old

    def _corrected(self, old: Entry, entry: Entry, fact: _Fact) -> tuple[str, str] | None:
        """The text of the new version, and the context that finds it by the old one's words."""
        if old.sealed and fact.secrets and not names_secret(entry.text):
            return old.text.replace(MASK, fact.secrets[0], 1), ""
        context = old.context or old.text
        if fact.secrets:
            return entry.text, context
        if entry.scope is not Scope.USER and not fact.as_told.is_fragment:
            return entry.text, context
        text = self._sentences.corrected(old.text, fact.as_told)
        return (text, context) if text else None

    def _clear_text(self, entry: Entry) -> str:
        secret = self._vault.read(entry)
        return secret.text if secret else entry.text


def _blank_entry(turn: Percept) -> Entry:
    source = turn.model_dump(include={"user", "session", "turn_id", "stamp", "attachments"})
    return Entry(text="", words=turn.text, **source)
