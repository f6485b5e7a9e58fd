"""Answers what users ask of their memory."""

import itertools

from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.language.quantities import find_numbers, with_digits
from ceaa_agent.language.secrets import find_secrets
from ceaa_agent.language.words import mentions, terms
from ceaa_agent.memory.reading.focus import Focus
from ceaa_agent.memory.reading.listing import Listing
from ceaa_agent.memory.reading.periods import Period, named_period, time_of
from ceaa_agent.memory.reading.questions import IF_ROUTED_SO, Question
from ceaa_agent.memory.reading.reader import Reader
from ceaa_agent.memory.reading.recall import Recall
from ceaa_agent.memory.reading.surroundings import Surroundings
from ceaa_agent.memory.reading.wording import said_back
from ceaa_agent.memory.storage.schema import memories as table
from ceaa_agent.memory.storage.store import REQUEST, SUMMARY, Entry, Store
from ceaa_agent.memory.storage.vault import Vault
from ceaa_agent.memory.writing.pronouns import Pronouns
from ceaa_agent.model.labels import Cue
from ceaa_agent.model.memory import Memory, MemoryType
from ceaa_agent.model.ports import Answer
from ceaa_agent.model.trace import Stage, TraceStep, timed
from ceaa_agent.model.turn import Percept, Status
from ceaa_agent.nlu.cues import SURE

MAX_LISTED = 10
RELATED_SCORE = 0.4
MAX_TOLD_EVENTS = 40  # of the newest, how many are read for their time
_EARLIER = (Cue.PREVIOUS, Cue.FIRST)


class Answering:
    def __init__(
        self,
        *,
        store: Store,
        reader: Reader,
        recall: Recall,
        listing: Listing,
        surroundings: Surroundings,
        focus: Focus,
        vault: Vault,
        say: Phrasebook,
    ) -> None:
        self._store, self._recall, self._focus, self._vault = store, recall, focus, vault
        self._listing, self._surroundings, self._say = listing, surroundings, say
        self._reader, self._pronouns = reader, Pronouns(reader)

    def _answer(self, entries: list[Entry], turn: Percept, steps: list[TraceStep]) -> Answer:
        if not entries:
            return Answer(status=Status.UNKNOWN, text=self._say("unknown"), steps=steps)
        if turn.is_unidentified and not (entries := [one for one in entries if not one.sealed]):
            return Answer(status=Status.FAILED, text=self._say("secret_not_told"), steps=steps)
        opened = [self._vault.unseal(entry.sealed) if entry.sealed else None for entry in entries]
        told = [
            said_back(self._say, e, turn, secret) for e, secret in zip(entries, opened, strict=True)
        ]
        if any(entry.doubts for entry in entries):
            told.append(self._say("doubted"))
        secrets = [value for secret in opened if secret for value in secret.values]
        # An earlier release may have stored one in the clear.
        secrets += [value for one in entries if one.words for value in find_secrets(one.text)]
        text = self._say.together(*told)
        return Answer(text=text, evidence=_public(entries), steps=steps, secrets=secrets)

    def _question(self, turn: Percept, said: Question) -> Question:
        earlier = [entry.text for entry in self._focus.in_focus(turn)]
        return self._pronouns.in_question(said, earlier)

    def _find(self, turn: Percept, question: Question, steps: list[TraceStep]) -> list[Entry]:
        return self._recall.answer(turn, question, self._focus.just_written(turn), steps)

    def recall(self, turn: Percept, said: Question) -> Answer:
        steps: list[TraceStep] = []
        question = self._question(turn, said)
        found = self._find(turn, question, steps)
        if any(entry.version > 1 for entry in found) and question.has(*_EARLIER):
            return self.recall_earlier(turn, said)
        asked = set(terms(question.text))
        tells_nothing = all(asked.issuperset(terms(entry.text)) for entry in found)
        is_open = not found or (tells_nothing and not question.has(Cue.WHETHER))
        if is_open and (remark := self._from_a_remark(turn, question, steps)):
            return remark
        if question.as_list and not any(find_numbers(with_digits(e.text)) for e in found):
            return self._counted(turn, self._reader.question(question.as_list), found, steps)
        return self._answer(
            self._listing.completed(turn, question, found)[-MAX_LISTED:], turn, steps
        )

    def _from_a_remark(
        self, turn: Percept, question: Question, steps: list[TraceStep]
    ) -> Answer | None:
        hits = self._recall.nearby(turn, question.text, [])
        if not (around := self._surroundings.answer(turn.user, question, hits, steps)):
            return None
        text = self._say("told_in_passing", text=around.said)
        return Answer(text=text, evidence=_public([around.fact]), steps=steps)

    def _counted(
        self, turn: Percept, question: Question, found: list[Entry], steps: list[TraceStep]
    ) -> Answer:
        """The members are told too, so that the user can see what was counted."""
        if not (found := self._find(turn, question, steps) or found):
            return self._answer([], turn, steps)
        self._listing.await_links(turn.user)
        members = self._listing.completed(turn, question, found)
        answer = self._answer(members[-MAX_LISTED:], turn, steps)
        if count := self._listing.count(question, members):
            answer.text = self._say.together(self._say("counted", count=count), answer.text)
        return answer

    def recall_earlier(self, turn: Percept, said: Question) -> Answer:
        steps: list[TraceStep] = []
        question = self._question(turn, said)
        if not any(one.has(*_EARLIER, least=IF_ROUTED_SO) for one in (said, question)):
            return self.recall(turn, said)
        if said.terms:
            hits = self._recall.nearby(turn, question.text, steps)
            near = [hit for hit in hits[:3] if hit.coverage or hit.similarity > RELATED_SCORE]
            candidates = [hit.entry for hit in near if hit.score > 0.75 * hits[0].score]
        else:
            candidates = self._focus.in_focus(turn)[:1]
        for entry in candidates:
            if entry.overrides:
                return self._answer(self._store.current([entry.overrides]), turn, steps)
            if entry.version > 1 and entry.user == turn.user:
                earlier = self._store.history(turn.user, entry.id)[:-1]
                answer = self._answer([_version_meant(earlier, said)], turn, steps)
                answer.text = self._say("told_earlier", text=answer.text)
                return answer
        told = [
            entry.model_copy(update={"text": entry.words or entry.text})
            for entry in self._find(turn, question, steps)
            if self._speaks_of_the_past(entry, said)
        ]
        return self._answer(told, turn, steps)

    def _speaks_of_the_past(self, entry: Entry, question: Question) -> bool:
        """Or has the word that seemed to ask for it, as "the old barn" has."""
        repeats = any(
            mentions(entry.text, question.tagging.said(run))
            for run in question.tagging.runs(*_EARLIER, least=IF_ROUTED_SO)
        )
        return repeats or self._reader.statement(entry.words).has(Cue.OLD, Cue.FORMER, Cue.PAST)

    def recall_events(self, turn: Percept, question: Question) -> Answer:
        period = named_period(question.period or turn.text, turn.stamp)
        steps: list[TraceStep] = []
        with timed(steps, Stage.RETRIEVAL, "episodes in the period") as step:
            episodes = self._episodes(turn, period)
            step.memories = [entry.id for entry in episodes[:MAX_LISTED]]
        wanted = [e for e in episodes if e.name == SUMMARY and question.has(Cue.TALKS)]
        wanted = wanted or [e for e in episodes if e.name == REQUEST and question.has(Cue.REQUESTS)]
        episodes = wanted or [entry for entry in episodes if entry.name != SUMMARY]
        topic = question.terms_beside(Cue.FRAME, Cue.LIGHT, Cue.PERIOD, Cue.REQUESTS, Cue.TALKS)
        on_topic = [entry for entry in episodes if _is_about(entry, topic)]
        if not on_topic:
            return self.recall(turn, question)
        return self._answer(on_topic[:MAX_LISTED][::-1], turn, steps)

    def _episodes(self, turn: Percept, period: Period | None) -> list[Entry]:
        """Newest first. What the user told counts by when it happened, and only in a period."""
        start, end = period or (0, turn.stamp)
        episodic = table.c.type == MemoryType.EPISODIC.value
        own = (table.c.user.in_([turn.user, ""]), episodic, table.c.name != "")
        found = self._store.select(*own, table.c.stamp.between(start, end), limit=200)
        if not period:
            return found
        told = (table.c.user == turn.user, episodic, table.c.name == "", table.c.stamp >= start)
        for entry in self._store.select(*told, table.c.current, limit=MAX_TOLD_EVENTS):
            time = time_of(self._reader, entry)
            if time and time.overlaps(period) and entry.valid_in(turn.session, turn.stamp):
                found.append(entry)
        return sorted(found, key=lambda entry: -entry.stamp)

    def recall_all(self, turn: Percept, said: Question) -> Answer:
        if said.terms_beside(Cue.FRAME, Cue.LIGHT, Cue.OVERVIEW):
            return self.recall(turn, said)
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
        return Answer(evidence=_public(near), overridden=list(filter(None, hidden)), steps=steps)


def _is_about(episode: Entry, topic: set[str]) -> bool:
    """One shared word, as "parking" in an event at the parking gate, is not enough."""
    return 2 * len(topic & set(terms(episode.text))) > len(topic) or not topic


def _version_meant(earlier: list[Entry], question: Question) -> Entry:
    tagging = question.tagging
    if question.has(Cue.FIRST):
        return earlier[0]
    # "Before the carbon one" names the version that followed.
    start = min(tagging.at(Cue.PREVIOUS), default=len(tagging.words))
    following = set(range(start + 1, len(tagging.words)))
    wanted = tagging.terms(following - set(tagging.at(Cue.PREVIOUS, least=SURE)))
    for older, newer in itertools.pairwise(earlier):
        if wanted & (set(terms(newer.text)) - set(terms(older.text))):
            return older
    return earlier[-1]


def _public(entries: list[Entry]) -> list[Memory]:
    return [entry.public() for entry in entries]
