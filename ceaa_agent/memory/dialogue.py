"""Answers what users say to their memory."""

import itertools
import re
from datetime import datetime

from ceaa_agent.memory import statements
from ceaa_agent.memory.forgetting import Eraser
from ceaa_agent.memory.journal import Journal
from ceaa_agent.memory.recall import Recall
from ceaa_agent.memory.revision import Reviser
from ceaa_agent.memory.schema import memories as table
from ceaa_agent.memory.search import Search
from ceaa_agent.memory.store import REQUEST, SUMMARY, Entry, Store
from ceaa_agent.memory.vault import Vault
from ceaa_agent.model.memory import Memory, MemoryType
from ceaa_agent.model.ports import Answer
from ceaa_agent.model.trace import Stage, TraceStep, timed
from ceaa_agent.model.turn import Kind, Percept, Status
from ceaa_agent.text.dates import find_period
from ceaa_agent.text.words import as_sentence, is_unspaced, second_person, terms, words

MAX_LISTED = 10
RELATED_SCORE = 0.4
NOTHING_IN_FOCUS = "I'm not sure which memory you mean."
_FORGET_WORDS = set(
    terms(
        "forget delete erase remove wipe drop clear scrap scratch purge discard disregard unlearn "
        "said say told tell mentioned memory memories note notes remember know stored saved kept "
        "keep stop need want rid information info fact details bit part stuff everything anything "
        "earlier last record records longer mind never"
    )
)
_FORGET_CJK = re.compile("请|忘记|忘掉|删除|删掉|关于|我说的|的事情?|吧|把")
_PAST_TENSE = {"was", "were", "did", "had", "used"}
_PAST_WORDING = re.compile(
    r"(?i)\b(?:used? to|previous(?:ly)?|original(?:ly)?|former(?:ly)?|old|earlier"
    r"|initially|at first"
    r"|to (?:begin|start) with|(?:before|prior to)\b.*)"
)


class Dialogue:
    def __init__(
        self,
        *,
        store: Store,
        search: Search,
        journal: Journal,
        reviser: Reviser,
        recall: Recall,
        eraser: Eraser,
        vault: Vault,
    ) -> None:
        self._store, self._search, self._journal = store, search, journal
        self._reviser, self._recall, self._eraser, self._vault = reviser, recall, eraser, vault

    def _in_focus(self, turn: Percept, *, last_only: bool = False) -> list[Entry]:
        """The memories that the last turns wrote or cited, newest first."""
        recent = self._journal.recent(turn.user, turn.session)[::-1][: 1 if last_only else 4]
        ids = list(
            dict.fromkeys(m.id for exchange in recent for m in exchange.reply.evidence[::-1])
        )
        found = [e for e in self._store.current(ids) if e.audience in (turn.user, "") and e.is_fact]
        return sorted(found, key=lambda entry: ids.index(entry.id))

    def _own_in_focus(self, turn: Percept) -> list[Entry]:
        return [entry for entry in self._in_focus(turn, last_only=True) if entry.user == turn.user]

    def _said_back(self, entry: Entry, turn: Percept, secrets: list[str] | None = None) -> str:
        """Secrets are revealed only if there is a list to note them in."""
        text = entry.text
        if entry.sealed and secrets is not None:
            secret = self._vault.unseal(entry.sealed)
            text = secret.text
            secrets += secret.values
        if entry.type is MemoryType.RESOURCE:
            return f"{text} (from {entry.name})" if entry.words else text
        if entry.user not in (turn.user, ""):
            return f'{entry.user} said: "{text}"'
        said_on = datetime.fromtimestamp(entry.stamp)
        stale = said_on.date() != datetime.fromtimestamp(turn.stamp).date()
        if entry.type is MemoryType.EPISODIC and entry.name:
            return as_sentence(f"{said_on:%A %H:%M}, {text}")
        text = text.replace("我", "你") if is_unspaced(text) else text
        text = as_sentence(
            text if entry.sealed and "my " not in text.lower() else second_person(text)
        )
        if stale and statements.RELATIVE_TIME.search(text):
            return f"{text} You said that on {said_on:%A %d %B %Y}."
        return text

    def _answer(self, entries: list[Entry], turn: Percept, steps: list[TraceStep]) -> Answer:
        if not entries:
            return Answer(status=Status.UNKNOWN, text="I don't know that.", steps=steps)
        secrets: list[str] = []
        text = " ".join(self._said_back(entry, turn, secrets) for entry in entries)
        text += " You told me that this may be wrong." * any(entry.doubts for entry in entries)
        return Answer(text=text, evidence=_public(entries), steps=steps, secrets=secrets)

    def remember(self, turn: Percept) -> Answer:
        steps: list[TraceStep] = []
        open_tasks = [task.id for task in self._journal.tasks(turn.user) if not task.state.ended]
        changes = self._reviser.write(turn, self._in_focus(turn), next(iter(open_tasks), ""), steps)
        entries = [change.entry for change in changes]
        opening = "Updated." if any(c.old and not c.repeat for c in changes) else "Noted."
        opening = "I know." if all(change.repeat for change in changes) else opening
        told = [
            "I'll keep that secret in the vault." if e.sealed else self._said_back(e, turn)
            for e in entries
        ]
        secrets = [secret for change in changes for secret in change.secrets]
        text = " ".join([opening, *told])
        return Answer(text=text, evidence=_public(entries), steps=steps, secrets=secrets)

    def _question(self, turn: Percept, text: str) -> str:
        return statements.resolve_pronouns(text, [entry.text for entry in self._in_focus(turn)])

    def _find(self, turn: Percept, question: str, steps: list[TraceStep]) -> list[Entry]:
        last = self._journal.recent(turn.user, turn.session)[-1:]
        written = {
            m.id for one in last if one.reply.kind is Kind.REMEMBER for m in one.reply.evidence
        }
        return self._recall.answer(turn, question, written, steps)

    def recall(self, turn: Percept) -> Answer:
        steps: list[TraceStep] = []
        found = self._find(turn, self._question(turn, turn.text), steps)
        if found and found[0].version > 1 and _asks_for_the_past(turn.text):
            return self.recall_earlier(turn)
        return self._answer(found, turn, steps)

    def recall_earlier(self, turn: Percept) -> Answer:
        steps: list[TraceStep] = []
        topic = _PAST_WORDING.sub("", turn.text)
        if topic == turn.text and not _PAST_TENSE & set(words(turn.text)):
            return self.recall(turn)
        if set(terms(topic)) - set(terms("changed say said told time")):
            hits = self._recall.nearby(turn, self._question(turn, turn.text), steps)
            near = [hit for hit in hits[:3] if hit.coverage or hit.similarity > RELATED_SCORE]
            candidates = [hit.entry for hit in near if hit.score > 0.75 * hits[0].score]
        else:
            candidates = self._in_focus(turn)[:1]
        for entry in candidates:
            if entry.overrides:
                return self._answer(self._store.current([entry.overrides]), turn, steps)
            if entry.version > 1 and entry.user == turn.user:
                earlier = self._store.history(turn.user, entry.id)[:-1]
                answer = self._answer([_version_meant(earlier, turn.text)], turn, steps)
                answer.text = f"Earlier you told me: {answer.text}"
                return answer
        # With no earlier version, only a memory that itself speaks of the past can answer.
        found = self._find(turn, self._question(turn, turn.text), steps)
        past = r"(?i)\b(?:was|were|used to|from|before|had|\w+ed)\b"
        told = [
            e.model_copy(update={"text": e.words or e.text})
            for e in found
            if re.search(past, e.words)
        ]
        return self._answer(told, turn, steps)

    def recall_events(self, turn: Percept) -> Answer:
        period = find_period(turn.text, datetime.fromtimestamp(turn.stamp))
        start, end = [moment.timestamp() for moment in period] if period else (0, turn.stamp)
        steps: list[TraceStep] = []
        with timed(steps, Stage.RETRIEVAL, "episodes in the period") as step:
            episodes = self._store.select(
                table.c.user.in_([turn.user, ""]),
                table.c.type == MemoryType.EPISODIC.value,
                table.c.stamp.between(start, end),
                table.c.name != "",
                limit=200,
            )
            step.memories = [entry.id for entry in episodes[:MAX_LISTED]]
        said = set(words(turn.text))
        wanted = {REQUEST} if said & {"ask", "asked", "request", "requested", "order"} else set()
        wanted = {SUMMARY} if said & {"talk", "talked", "discuss", "discussed"} else wanted
        episodes = [e for e in episodes if e.name in wanted] or [
            e for e in episodes if e.name != SUMMARY
        ]
        asked = set(terms(turn.text)) - set(terms("ask"))
        on_topic = [entry for entry in episodes if asked & set(terms(entry.text))]
        general = not asked - set(terms(_EVENT_WORDS))
        if not on_topic and not (general and episodes):
            return self.recall(turn)
        return self._answer((on_topic or episodes)[:MAX_LISTED][::-1], turn, steps)

    def recall_all(self, turn: Percept) -> Answer:
        if set(terms(turn.text)) - _FORGET_WORDS - set(terms("list far learned learnt show give")):
            return self.recall(turn)
        kinds = [MemoryType.CORE.value, MemoryType.SEMANTIC.value, MemoryType.PROCEDURAL.value]
        owned = self._store.select(table.c.user == turn.user, table.c.type.in_(kinds), limit=100)
        valid = [entry for entry in owned if entry.valid_in(turn.session, turn.stamp)]
        valid.sort(key=lambda entry: entry.type is not MemoryType.CORE)
        return self._answer(valid[:MAX_LISTED], turn, [])

    def related(self, turn: Percept) -> Answer:
        steps: list[TraceStep] = []
        hits = self._recall.nearby(turn, turn.text, steps)
        near = [hit.entry for hit in hits if hit.score > RELATED_SCORE and not hit.entry.sealed][:5]
        hidden = {entry.overrides for entry in near}
        evidence = _public(near)
        for memory in evidence:
            memory.extras |= {"overridden": "true"} if memory.id in hidden else {}
        return Answer(evidence=evidence, steps=steps)

    def forget(self, turn: Percept) -> Answer:
        last = self._journal.recent(turn.user, turn.session)[-1:]
        asked = [(e.reply.kind, e.reply.status) for e in last] == [
            (Kind.FORGET, Status.NEEDS_CONFIRMATION)
        ]
        if asked and turn.extras.get("confirmed"):
            self._eraser.forget_all(turn.user)
            return Answer(text="I have forgotten everything that you told me.")
        topic = [
            term for term in terms(_FORGET_CJK.sub(" ", turn.text)) if term not in _FORGET_WORDS
        ]
        if (
            not topic
            and {"everything", "all", "memory", "memories"} & set(words(turn.text))
            and not {"that", "this", "it"} & set(words(turn.text)[-4:])
        ):
            text = "That erases everything you ever told me, and cannot be undone. Shall I?"
            return Answer(status=Status.NEEDS_CONFIRMATION, text=text)
        steps: list[TraceStep] = []
        targets = self._about(turn, topic, steps) if topic else self._in_focus(turn, last_only=True)
        ids = [entry.id for entry in targets if entry.user == turn.user]
        if not ids:
            return Answer(status=Status.UNKNOWN, text="I have no such memory.", secrets=[turn.text])
        steps = []  # the search steps repeat the words that are to go
        with timed(steps, Stage.DATABASE, "erase") as step:
            step.output = f"{self._eraser.forget(turn.user, ids)} erased"
        text = "Forgotten." if len(ids) == 1 else f"Forgotten: {len(ids)} memories."
        return Answer(text=text, steps=steps, secrets=[turn.text])

    def _about(self, turn: Percept, topic: list[str], steps: list[TraceStep]) -> list[Entry]:
        whole = self._search.holding(turn.user, topic, session=turn.session, now=turn.stamp)
        if whole:
            return whole
        said = turn.text.rstrip(".?! ").split()
        first = next((i for i, word in enumerate(said) if set(terms(word)) & set(topic)), 0)
        first -= first > 0 and said[first - 1].lower() in ("my", "the", "our", "i")
        phrase = " ".join(said[first:])
        return self._find(turn, f"What did I say about {phrase}?", steps)[-1:]

    def undo(self, turn: Percept) -> Answer:
        recent = self._journal.recent(turn.user, turn.session)[::-1]
        written = next((e.reply.evidence for e in recent if e.reply.kind is Kind.REMEMBER), [])
        versions = {(memory.id, memory.version, memory.turn_id) for memory in written}
        turns = {exchange.turn.turn_id for exchange in recent if exchange.reply.evidence == written}
        entries = [
            entry
            for entry in self._store.current(memory.id for memory in written)
            if (entry.id, entry.version, entry.turn_id) in versions and entry.turn_id in turns
        ]
        if not entries:
            return Answer(status=Status.UNKNOWN, text="There is no change to undo.")
        restored = []
        with self._store.database.write():
            for entry in entries:
                if entry.version > 1:
                    restored.append(self._store.roll_back(turn.user, entry.id, 0, turn.stamp))
                else:
                    self._store.retire(entry, turn.stamp)
        text = " ".join(["Undone.", *(self._said_back(entry, turn) for entry in restored)])
        return Answer(text=text, evidence=_public(restored))

    def doubt(self, turn: Percept) -> Answer:
        with self._store.database.write():
            entries = [self._store.update(e, doubts=e.doubts + 1) for e in self._own_in_focus(turn)]
        if not entries:
            return Answer(text="Sorry about that. What should it be?")
        return Answer(text="Sorry, I have marked it. What should it be?", evidence=_public(entries))

    def share(self, turn: Percept) -> Answer:
        entries = [self._store.mark(turn.user, e.id, shared=True) for e in self._own_in_focus(turn)]
        if not entries:
            return Answer(status=Status.UNKNOWN, text=NOTHING_IN_FOCUS)
        told = " ".join(self._said_back(entry, turn) for entry in entries)
        return Answer(
            text=f"The other users can now ask about this: {told}", evidence=_public(entries)
        )


_EVENT_WORDS = (
    "happened request requested order ordered talk talked discuss discussed done work worked went "
    "going today yesterday earlier last week morning afternoon evening night hour hours "
    "minutes ago "
    "days past recently lately remind tell list recap anything time far make made monday tuesday "
    "wednesday thursday friday saturday sunday notice noticed see saw away"
)


def _asks_for_the_past(question: str) -> bool:
    return bool(_PAST_WORDING.search(question) and _PAST_TENSE & set(words(question)))


def _version_meant(earlier: list[Entry], question: str) -> Entry:
    if re.search(r"(?i)\b(?:original|first|initial|begin|start with)", question):
        return earlier[0]
    if named := re.search(r"(?i)\bbefore (.+)", question):
        wanted = set(terms(named[1]))
        for older, newer in itertools.pairwise(earlier):
            if wanted & (set(terms(newer.text)) - set(terms(older.text))):
                return older
    return earlier[-1]


def _public(entries: list[Entry]) -> list[Memory]:
    return [entry.public() for entry in entries]
