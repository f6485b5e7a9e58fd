"""Answers what users ask of their memory."""

import itertools
import re
from datetime import datetime

from ceaa_agent.language.dates import find_period
from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.language.words import terms, words
from ceaa_agent.memory.forgetting.choosing import FORGET_WORDS
from ceaa_agent.memory.reading.focus import Focus
from ceaa_agent.memory.reading.recall import Recall
from ceaa_agent.memory.reading.wording import said_back
from ceaa_agent.memory.storage.schema import memories as table
from ceaa_agent.memory.storage.store import REQUEST, SUMMARY, Entry, Store
from ceaa_agent.memory.storage.vault import Vault
from ceaa_agent.memory.writing import statements
from ceaa_agent.model.memory import Memory, MemoryType
from ceaa_agent.model.ports import Answer
from ceaa_agent.model.trace import Stage, TraceStep, timed
from ceaa_agent.model.turn import Percept, Status

MAX_LISTED = 10
RELATED_SCORE = 0.4
_PAST_TENSE = {"was", "were", "did", "had", "used"}
_PAST_WORDING = re.compile(
    r"(?i)\b(?:used? to|previous(?:ly)?|original(?:ly)?|former(?:ly)?|old|earlier"
    r"|initially|at first"
    r"|to (?:begin|start) with|(?:before|prior to)\b.*)"
)


class Answering:
    def __init__(
        self, *, store: Store, recall: Recall, focus: Focus, vault: Vault, say: Phrasebook
    ) -> None:
        self._store, self._recall, self._focus, self._vault = store, recall, focus, vault
        self._say = say

    def _answer(self, entries: list[Entry], turn: Percept, steps: list[TraceStep]) -> Answer:
        if not entries:
            return Answer(status=Status.UNKNOWN, text=self._say("unknown"), steps=steps)
        opened = [self._vault.unseal(entry.sealed) if entry.sealed else None for entry in entries]
        told = [
            said_back(self._say, e, turn, secret) for e, secret in zip(entries, opened, strict=True)
        ]
        if any(entry.doubts for entry in entries):
            told.append(self._say("doubted"))
        secrets = [value for secret in opened if secret for value in secret.values]
        text = self._say.together(*told)
        return Answer(text=text, evidence=_public(entries), steps=steps, secrets=secrets)

    def _question(self, turn: Percept, text: str) -> str:
        earlier = [entry.text for entry in self._focus.in_focus(turn)]
        return statements.resolve_pronouns(text, earlier)

    def _find(self, turn: Percept, question: str, steps: list[TraceStep]) -> list[Entry]:
        return self._recall.answer(turn, question, self._focus.just_written(turn), steps)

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
            candidates = self._focus.in_focus(turn)[:1]
        for entry in candidates:
            if entry.overrides:
                return self._answer(self._store.current([entry.overrides]), turn, steps)
            if entry.version > 1 and entry.user == turn.user:
                earlier = self._store.history(turn.user, entry.id)[:-1]
                answer = self._answer([_version_meant(earlier, turn.text)], turn, steps)
                answer.text = self._say("told_earlier", text=answer.text)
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
        topic = asked - set(terms(_EVENT_WORDS))
        on_topic = [e for e in episodes if _is_about(e, topic) and asked & set(terms(e.text))]
        general = not topic
        if not on_topic and not (general and episodes):
            return self.recall(turn)
        return self._answer((on_topic or episodes)[:MAX_LISTED][::-1], turn, steps)

    def recall_all(self, turn: Percept) -> Answer:
        if set(terms(turn.text)) - FORGET_WORDS - set(terms("list far learned learnt show give")):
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


_EVENT_WORDS = (
    "happened request requested order ordered talk talked discuss discussed done work worked went "
    "going today yesterday earlier last week morning afternoon evening night hour hours "
    "minutes ago "
    "days past recently lately remind tell list recap anything time far make made monday tuesday "
    "wednesday thursday friday saturday sunday notice noticed see saw away"
)


def _is_about(episode: Entry, topic: set[str]) -> bool:
    """One shared word, as "parking" in an event at the parking gate, is not enough."""
    return 2 * len(topic & set(terms(episode.text))) > len(topic) or not topic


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
