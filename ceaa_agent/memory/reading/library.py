"""The passages that a user may be told: the agent's knowledge first, then stored documents."""

import threading
from collections import OrderedDict

import sqlalchemy as sa

from ceaa_agent.language.words import is_question, is_unspaced, terms
from ceaa_agent.memory.reading.judge import Judge
from ceaa_agent.memory.reading.knowledge import Knowledge
from ceaa_agent.memory.reading.questions import Question
from ceaa_agent.memory.reading.shelf import Found, Shelf, search_shelves
from ceaa_agent.memory.storage.schema import IS_PASSAGE
from ceaa_agent.memory.storage.schema import memories as table
from ceaa_agent.memory.storage.store import Store
from ceaa_agent.model.documents import nearest_heading
from ceaa_agent.model.trace import Stage, TraceStep, timed

KEPT_SHELVES = 16
NEAR = 0.2  # the score that is worth judging
# The score that is worth showing to the model. A request has words of its own, which lower it.
ON_TOPIC, ON_TOPIC_UNASKED = 0.42, 0.35
MAX_JUDGED, MAX_RELATED = 6, 3
# A passage's merit is the judge's log-odds plus this for each unit of score above the even one.
SCORE_WORTH, EVEN_SCORE = 11.0, 0.32
MAX_ODDS = 2.0  # the judge learned from short notes, and is too sure of some long ones
UNJUDGED_ODDS = -0.6
CLEAR_SCORE, CLEAR_LEAD = 0.6, 0.07  # such a best passage needs no judge
CLOSE = 1.0  # a runner-up within this much merit is told too


def _is_on_topic(found: Found, text: str) -> bool:
    if is_question(text):
        return found.score > ON_TOPIC
    heading = set(terms(nearest_heading(found.entry.context)))
    return found.score > ON_TOPIC_UNASKED or (bool(heading) and heading <= set(terms(text)))


class Library:
    def __init__(self, store: Store, knowledge: Knowledge, judge: Judge) -> None:
        self._store, self._knowledge, self._judge = store, knowledge, judge
        self._stored: OrderedDict[str, tuple[object, Shelf]] = OrderedDict()
        self._lock = threading.Lock()

    def stored_near(self, user: str, text: str, limit: int) -> list[Found]:
        return search_shelves(self._stored_shelves(user), text, self._store.encoder, limit)

    def near(self, user: str, text: str) -> list[Found]:
        return [
            *self._near(self._knowledge.shelves, text),
            *self._near(self._stored_shelves(user), text),
        ]

    def _near(self, shelves: list[Shelf], text: str) -> list[Found]:
        found = search_shelves(shelves, text, self._store.encoder, MAX_JUDGED)
        return [one for one in found if one.score > NEAR]

    def answer(
        self,
        user: str,
        question: Question,
        steps: list[TraceStep],
        *,
        only_knowledge: bool = False,
        enough: float = 0.0,
    ) -> list[Found]:
        """The passage that answers, or two if it is close. `enough` is the merit that it needs."""
        known = self._answer(self._knowledge.shelves, question, steps, enough)
        if known or only_knowledge:
            return known
        return self._answer(self._stored_shelves(user), question, steps, enough)

    def _answer(
        self, shelves: list[Shelf], question: Question, steps: list[TraceStep], enough: float
    ) -> list[Found]:
        searched = self._searched(shelves, question.said, steps)
        if not (near := [found for found in searched if found.score > NEAR]):
            return []
        with timed(steps, Stage.RETRIEVAL, "judge passages") as step:
            merits = self._merits(near, question, enough)
            ranked = sorted(zip(merits, near, strict=False), key=lambda pair: -pair[0])
            step.output = ", ".join(f"{found.entry.id}: {merit:+.1f}" for merit, found in ranked)
            least = max(enough, ranked[0][0] - CLOSE)
            chosen = [found for merit, found in ranked[:2] if merit > least]
            step.failed_checks = [] if chosen else ["no passage answers the question"]
        return chosen

    def related(self, user: str, text: str, steps: list[TraceStep]) -> list[Found]:
        for shelves in (self._knowledge.shelves, self._stored_shelves(user)):
            near = self._searched(shelves, text, steps)[:MAX_RELATED]
            if on_topic := [found for found in near if _is_on_topic(found, text)]:
                return on_topic
        return []

    def answers(self, found: Found, question: str) -> bool:
        return self._merits([found], self._judge.reader.question(question), 0.0)[0] > 0

    def _searched(self, shelves: list[Shelf], text: str, steps: list[TraceStep]) -> list[Found]:
        if not any(shelf.entries for shelf in shelves):
            return []
        with timed(steps, Stage.RETRIEVAL, "search the documents", text) as step:
            near = search_shelves(shelves, text, self._store.encoder, MAX_JUDGED)
            step.memories = [found.entry.id for found in near]
        return near

    def _merits(self, near: list[Found], question: Question, enough: float) -> list[float]:
        """Of the first few. Each costs a pass, so judging ends once no other can win."""
        priors = [
            SCORE_WORTH * (found.score - EVEN_SCORE) - 0.5 * min(found.entry.doubts, 3)
            for found in near
        ]
        lead = near[0].score - max((found.score for found in near[1:]), default=0.0)
        is_clear = min(near[0].score, near[0].coverage) > CLEAR_SCORE and lead > CLEAR_LEAD
        if is_clear or is_unspaced(question.said):  # the judge has learned from English alone
            return [prior + UNJUDGED_ODDS for prior in priors]
        merits: list[float] = []
        for found, prior in zip(near, priors, strict=False):
            if merits and prior + MAX_ODDS < max(enough, *merits):
                break
            [odds] = self._judge.weigh([(self._judge.reader.statement(found.note), question)])
            merits.append(prior + min(odds, MAX_ODDS))
        return merits

    def _stored_shelves(self, user: str) -> list[Shelf]:
        return [self._shelf(audience) for audience in (user, "")]

    def _shelf(self, audience: str) -> Shelf:
        """It is read again when a passage has come, gone or been doubted."""
        # With the user named, SQLite need not read that user's other memories.
        owner = [table.c.user == audience] if audience else []
        who = table.c.audience.concat("") if audience else table.c.audience
        held = [*owner, who == audience, table.c.current == sa.true(), IS_PASSAGE]
        row = table.c.row
        sums = sa.select(sa.func.total(row * row), sa.func.total(row * table.c.doubts))
        with self._lock:
            state = tuple(self._store.database.rows(sums.where(*held))[0])
            kept = self._stored.pop(audience, None)
            if kept is None or kept[0] != state:
                kept = state, Shelf(self._store.select(*held))
            if kept[1].entries:
                self._stored[audience] = kept
            if len(self._stored) > KEPT_SHELVES:
                self._stored.popitem(last=False)
            return kept[1]
