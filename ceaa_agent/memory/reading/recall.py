"""Finds the memories that answer a question. The answer is their words; nothing is generated."""

from itertools import islice
from math import inf

from ceaa_agent.language.secrets import names_secret
from ceaa_agent.language.words import terms
from ceaa_agent.memory.reading.judge import Judge
from ceaa_agent.memory.reading.nicknames import rewordings
from ceaa_agent.memory.reading.periods import named_period, time_of
from ceaa_agent.memory.reading.questions import Question
from ceaa_agent.memory.reading.sought import MAX_ANSWERS, Candidate, Sought
from ceaa_agent.memory.storage.search import Hit, Search
from ceaa_agent.memory.storage.store import Entry, Store
from ceaa_agent.memory.writing.statements import PEOPLE
from ceaa_agent.model.labels import Cue
from ceaa_agent.model.memory import MemoryType, Scope
from ceaa_agent.model.trace import Stage, TraceStep, timed
from ceaa_agent.model.turn import Percept

MAX_JUDGED = 4
MAX_CHAINS = 2
MAX_NAMES = 2  # other names that are tried, and links that are followed to one
UNRELATED = 0.05  # similarity
SCORE_RANGE = 0.3  # the model is not asked about memories this far behind the best by search


def _note(entry: Entry) -> str:
    corrects = entry.context and entry.type is not MemoryType.PROCEDURAL
    return f"{entry.context} Update: {entry.text}" if corrects else entry.text


class Recall:
    def __init__(self, store: Store, search: Search, judge: Judge) -> None:
        self._store, self._search, self._judge = store, search, judge
        self._reader = judge.reader

    def nearby(self, turn: Percept, text: str, steps: list[TraceStep]) -> list[Hit]:
        with timed(steps, Stage.RETRIEVAL, "search", text) as step:
            found = self._search.find(
                turn.user, text, session=turn.session, now=turn.stamp, limit=12
            )
            hits = [
                hit
                for hit in found
                if hit.coverage
                or (hit.similarity > UNRELATED and (not hit.entry.sealed or names_secret(text)))
            ]
            step.memories = [hit.entry.id for hit in hits]
        return hits

    def answer(
        self, turn: Percept, said: Question, in_focus: set[str], steps: list[TraceStep]
    ) -> list[Entry]:
        """`in_focus` holds the ids of what the last turn wrote."""
        if said.wants_overview and (told := self._overview(turn, said)):
            return told
        question = self._proper(said)
        hits = self._valid_hits(turn, question, steps)
        sought = Sought(self._reader, question, hits, remarks=said.remarks, in_focus=in_focus)
        with timed(steps, Stage.RETRIEVAL, "judge answers") as step:
            singles = self._singles(sought)
            renamed, chains = None, []
            if not any(map(sought.is_settled_by, singles)):
                to_beat = max((one.odds for one in singles if sought.accepts(one)), default=-inf)
                renamed = self._by_other_name(turn, question, hits, [], to_beat)
                chains = [renamed] if renamed else self._weighed(sought, self._chains(turn, sought))
            step.output = ", ".join(
                f"{'+'.join(entry.id for entry in one.entries)}: {one.odds:+.1f}"
                for one in singles + chains
            )
            chosen = [renamed] if renamed else sought.choose(singles, chains)
            step.failed_checks = [] if chosen else ["no memory answers the question"]
        return [entry for candidate in chosen for entry in candidate.entries]

    def _proper(self, said: Question) -> Question:
        """Without what was said around it, unless only that tells who or what it is about."""
        bare = said.bare
        needs_name = said.has(Cue.AVOIDS) and said.names and not bare.names
        return said if needs_name else bare

    def _valid_hits(self, turn: Percept, question: Question, steps: list[TraceStep]) -> list[Hit]:
        hits = self.nearby(turn, question.said, steps)
        if question.has(Cue.USUAL):
            hits = [hit for hit in hits if hit.entry.scope is Scope.USER]
        if period := named_period(question.period, turn.stamp):
            times = ((hit, time_of(self._reader, hit.entry)) for hit in hits)
            hits = [hit for hit, time in times if not time or time.overlaps(period)]
        hidden = {hit.entry.overrides for hit in hits}
        return [hit for hit in hits if hit.entry.id not in hidden]

    def _overview(self, turn: Percept, question: Question) -> list[Entry]:
        found = self._search.holding(
            turn.user, question.terms, session=turn.session, now=turn.stamp
        )
        told = [entry for entry in found if not entry.sealed][:MAX_ANSWERS][::-1]
        changed = [entry for entry in told if self._reader.statement(entry.words).marks_change]
        return changed if changed and question.has(Cue.CHANGED) else told

    def _candidate(self, *entries: Entry) -> Candidate:
        return Candidate(list(entries), self._reader.statement(" ".join(map(_note, entries))))

    def _singles(self, sought: Sought) -> list[Candidate]:
        near = []
        for hit in sought.hits:
            is_close = hit.score > sought.hits[0].score - SCORE_RANGE
            if is_close or sought.may_be_covered(_note(hit.entry)):  # reading one takes a while
                candidate = self._candidate(hit.entry)
                near += [candidate] if is_close or sought.is_covered(candidate) else []
        near = sorted(filter(sought.may_answer, near), key=lambda one: not sought.is_covered(one))
        if not near:
            return []
        # Each memory costs a pass, so those that a sure answer would outrank wait for its verdict.
        first, others = near[0], near[1:MAX_JUDGED]
        outranked = [one for one in others if sought.outranks(first, one)]
        rivals = [one for one in others if not sought.outranks(first, one)]
        if not rivals and sought.is_plain_answer(self._guessed(sought, first)):
            return [first]
        judged = self._weighed(sought, [first, *rivals])
        if outranked and sought.is_sure_answer(first):
            return judged
        judged = sought.ranked(judged + self._weighed(sought, outranked))
        # A long list has more members than were judged, so judge on while all of them answer.
        if all(map(sought.accepts, judged)):
            judged += self._weighed(sought, near[MAX_JUDGED : 2 * MAX_JUDGED])
        return judged

    def _guessed(self, sought: Sought, candidate: Candidate) -> Candidate:
        candidate.take_odds(self._judge.guess([(candidate.note, sought.question)])[0])
        return candidate

    def _weighed(self, sought: Sought, candidates: list[Candidate]) -> list[Candidate]:
        odds = self._judge.weigh([(one.note, sought.question) for one in candidates])
        for candidate, value in zip(candidates, odds, strict=True):
            candidate.take_odds(value)
        return sought.ranked(candidates)

    def _by_other_name(
        self, turn: Percept, question: Question, hits: list[Hit], links: list[Entry], to_beat: float
    ) -> Candidate | None:
        """The memories that give another name, and what answers the question under that name."""
        for other in islice(rewordings(self._reader, question.said, hits), MAX_NAMES):
            reworded, followed = self._reader.question(other.text), [*links, other.link]
            if reworded.terms <= other.meant and reworded.has(Cue.WHO):
                continue  # the link itself answers that
            named = [hit for hit in self._valid_hits(turn, reworded, []) if other.finds(hit.entry)]
            told = [hit for hit in named if not self._reader.statement(hit.entry.text).only_names]
            sought = Sought(self._reader, reworded, told)
            found = sought.choose(self._singles(sought), [])
            if any(one.odds > to_beat or sought.is_covered(one) for one in found):
                entries = followed + [one.first for one in found]
                return Candidate(entries, found[0].note, found[0].odds)
            if len(followed) < MAX_NAMES and (
                further := self._by_other_name(turn, reworded, named, followed, to_beat)
            ):
                return further
        return None

    def _chains(self, turn: Percept, sought: Sought) -> list[Candidate]:
        """Follows one link: from a memory near the question to another about what it names."""
        chains: dict[frozenset[str], tuple[Entry, Entry]] = {}
        starts = [hit.entry for hit in sought.hits[:2] if hit.coverage and not hit.entry.sealed]
        for start in starts:
            named = set().union(*self._things(start))
            for term in sorted(named - sought.terms)[:8]:
                linked = self._search.holding(
                    turn.user, [term], session=turn.session, now=turn.stamp
                )
                for other in (one for one in linked[:6] if one.id != start.id and not one.sealed):
                    if self._links(start, other, sought):
                        chains.setdefault(frozenset((start.id, other.id)), (start, other))
        found = filter(sought.may_answer, (self._candidate(*pair) for pair in chains.values()))
        return sorted(found, key=lambda chain: -len(sought.covered(chain)))[:MAX_CHAINS]

    def _things(self, entry: Entry) -> list[set[str]]:
        statement = self._reader.statement(entry.text)
        mentions = (statement.subject, *statement.values, *statement.mentions(Cue.NAME))
        named = [one.terms for one in mentions if one.kind not in (Cue.TIME, Cue.AMOUNT)]
        return named + self._link_ends(entry)

    def _link_ends(self, entry: Entry) -> list[set[str]]:
        links = self._store.links_of(entry)
        return [set(terms(end)) for link in links for end in (link.subject, link.value)]

    def _links(self, first: Entry, second: Entry, sought: Sought) -> bool:
        """Whether one is about something in the other that the question itself does not name."""
        shared = set(terms(first.text)) & set(terms(second.text))
        statements = [self._reader.statement(entry.text) for entry in (first, second)]
        things = [one for own in statements for one in (own.subject, *own.mentions(Cue.NAME))]
        if sought.question.has(Cue.WHO) and statements[1].subject.kind in PEOPLE:
            things += statements[1].values  # "Ada has the box" that the matches are in
        joints = [one.terms for one in things]
        joints += [end for end in self._link_ends(first) if end in self._link_ends(second)]
        return any(joint <= shared and joint - sought.terms for joint in joints)
