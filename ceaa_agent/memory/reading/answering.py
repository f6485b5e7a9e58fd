"""Answers what users ask of their memory."""

import itertools

from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.language.quantities import find_numbers, with_digits
from ceaa_agent.language.secrets import find_secrets
from ceaa_agent.language.words import terms
from ceaa_agent.memory.reading.focus import Focus
from ceaa_agent.memory.reading.listing import Listing, members_of
from ceaa_agent.memory.reading.periods import Period, named_period, time_of
from ceaa_agent.memory.reading.questions import IF_ROUTED_SO, Question
from ceaa_agent.memory.reading.reader import Reader
from ceaa_agent.memory.reading.recall import Found, Recall
from ceaa_agent.memory.reading.wording import Wording
from ceaa_agent.memory.storage.schema import memories as table
from ceaa_agent.memory.storage.store import REQUEST, SUMMARY, Entry, Store
from ceaa_agent.memory.storage.vault import Vault
from ceaa_agent.memory.writing.pronouns import MAY_POINT, Pronouns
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
        wording: Wording,
        focus: Focus,
        vault: Vault,
        say: Phrasebook,
    ) -> None:
        self._store, self._recall, self._focus, self._vault = store, recall, focus, vault
        self._listing, self._wording, self._say = listing, wording, say
        self._reader, self._pronouns = reader, Pronouns(reader)

    def told(
        self, entries: list[Entry], turn: Percept, steps: list[TraceStep], *, dated: bool = False
    ) -> Answer:
        if not entries:
            return Answer(status=Status.UNKNOWN, text=self._say("unknown"), steps=steps)
        if turn.is_unidentified and not (entries := [one for one in entries if not one.sealed]):
            return Answer(status=Status.FAILED, text=self._say("secret_not_told"), steps=steps)
        opened = [self._vault.unseal(entry.sealed) if entry.sealed else None for entry in entries]
        told = []
        for index, (entry, secret) in enumerate(zip(entries, opened, strict=True)):
            text = self._wording.told(entry, turn, secret, dated=dated)
            if index and entries[index - 1].id == entry.id:
                text = self._say("told_since", text=text)
            elif not entry.current:
                text = self._say("told_earlier", text=text)
            told.append(text)
        if any(entry.doubts for entry in entries):
            told.append(self._say("doubted"))
        secrets = [value for secret in opened if secret for value in secret.values]
        # An earlier release may have stored one in the clear.
        secrets += [value for one in entries if one.words for value in find_secrets(one.text)]
        text = self._say.together(*told)
        return Answer(text=text, evidence=_public(entries), steps=steps, secrets=secrets)

    def _question(self, turn: Percept, said: Question, *before: str) -> Question:
        if not said.has(Cue.POINTS, least=MAY_POINT):
            return said
        earlier = [entry.reading for entry in self._focus.in_focus(turn)]
        return self._pronouns.in_question(said, [*before, *earlier])

    def _find(self, turn: Percept, question: Question, steps: list[TraceStep]) -> list[Found]:
        return self._recall.answer(turn, question, self._focus.just_written(turn), steps)

    def may_have_news(self, turn: Percept, said: Question, since: float) -> bool:
        return self._recall.may_have_news(turn, self._question(turn, said), since)

    def recall(self, turn: Percept, said: Question, *, as_earlier: bool = False) -> Answer:
        """`as_earlier` says that the router heard a question about an earlier version."""
        steps: list[TraceStep] = []
        question = self._question(turn, said)
        may_ask_so = any(one.has(*_EARLIER, least=IF_ROUTED_SO) for one in (said, question))
        asks_so = may_ask_so if as_earlier else question.has(*_EARLIER)
        if asks_so and (old := self._earlier(turn, said, question, steps)):
            return self.told([old], turn, steps)
        found = []
        for part, before in zip(said.parts, ["", *(one.said for one in said.parts)], strict=False):
            found += self._find(turn, self._question(turn, part, before), steps)
        found = found or self._find(turn, question, steps)
        if found and found[0].turn:
            text = self._say("told_in_passing", text=found[0].turn)
            return Answer(text=text, evidence=_public(found[0].entries), steps=steps)
        is_given = len(found) == 1 and _gives_a_number(found[0], question)
        if question.as_list and not is_given:
            return self._counted(turn, self._reader.question(question.as_list), found, steps)
        members = self._listing.completed(turn, question, _entries(found))
        return self.told(members[-MAX_LISTED:], turn, steps, dated=question.has(Cue.WHEN))

    def _counted(
        self, turn: Percept, question: Question, found: list[Found], steps: list[TraceStep]
    ) -> Answer:
        """The members are told too, so that the user can see what was counted."""
        named = self._find(turn, question, steps)
        if named:  # a number of something else is no member
            found = [one for one in found if not find_numbers(with_digits(one.answer))]
        found = list({one.entries[-1].id: one for one in [*found, *named]}.values())
        members = sorted(_entries(found), key=lambda entry: entry.stamp)
        answer = self.told(members[-MAX_LISTED:], turn, steps)
        if len(named) == len(found) and (count := _count(named, question.terms)) > 1:
            answer.text = self._say.together(self._say("counted", count=count), answer.text)
        return answer

    def recall_earlier(self, turn: Percept, said: Question) -> Answer:
        return self.recall(turn, said, as_earlier=True)

    def _earlier(
        self, turn: Percept, said: Question, question: Question, steps: list[TraceStep]
    ) -> Entry | None:
        """The version that is asked for."""
        if said.terms:
            entry = self._recall.earlier(turn, question, steps)
        else:
            entry = next(iter(self._focus.in_focus(turn)), None)
        if entry and entry.overrides:
            return next(iter(self._store.current([entry.overrides])), None)
        if entry and entry.version > 1 and entry.user == turn.user:
            return _version_meant(self._store.history(turn.user, entry.id)[:-1], said)
        return None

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
        return self.told(on_topic[:MAX_LISTED][::-1], turn, steps)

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
        return self.told(valid[:MAX_LISTED], turn, [])

    def related(self, turn: Percept) -> Answer:
        steps: list[TraceStep] = []
        hits = self._recall.nearby(turn, turn.text, steps)
        near = [hit.entry for hit in hits if hit.score > RELATED_SCORE and not hit.entry.sealed][:5]
        hidden = {entry.overrides for entry in near}
        return Answer(evidence=_public(near), overridden=list(filter(None, hidden)), steps=steps)


def _entries(found: list[Found]) -> list[Entry]:
    return list({entry.row: entry for one in found for entry in one.entries}.values())


def _gives_a_number(found: Found, question: Question) -> bool:
    """Of what is asked about. The "one" of "Ada is one of my pupils" counts nothing."""
    is_of_it = any(question.terms.intersection(terms(entry.reading)) for entry in found.entries)
    return is_of_it and any(one.value != 1 for one in find_numbers(with_digits(found.answer)))


def _count(named: list[Found], asked: set[str]) -> int:
    """ "Ada and Ben" are two, and so are "two cats"."""
    members = {with_digits(member) for one in named for member in members_of(one.answer)}
    return sum(_size_of(member, asked) for member in members)


def _size_of(member: str, asked: set[str]) -> int:
    """A number counts only where it leads a noun, so "room 12" and "12" are one each."""
    for number in find_numbers(member):
        noun = terms(member[number.end :])[:1]
        if noun and (not number.start or noun[0] in asked):
            return int(number.value)
    return 1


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
