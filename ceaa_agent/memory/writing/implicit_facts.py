"""Makes memories of the facts that were said in passing, in chat and in requests."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager

import sqlalchemy as sa

from ceaa_agent.language.words import as_sentence, opening_pronoun
from ceaa_agent.memory.judge import AGREED_ODDS, PARSE_ODDS, Judge
from ceaa_agent.memory.reading.reader import Reader
from ceaa_agent.memory.storage.schema import transcript
from ceaa_agent.memory.storage.schema import turn_queue as queue
from ceaa_agent.memory.storage.store import Entry, Store
from ceaa_agent.memory.writing.langmem_jobs import LangMemJob
from ceaa_agent.memory.writing.passing import Remark, checked, opening_of
from ceaa_agent.memory.writing.revision import Change, Reviser
from ceaa_agent.model.labels import Act
from ceaa_agent.model.language_model import LanguageModel
from ceaa_agent.model.memory import MemoryType
from ceaa_agent.model.turn import Exchange, Kind, Percept
from ceaa_agent.nlu.cues import Tagging

EXTRACTED_FROM = (Kind.CHAT, Kind.SERVICE)


def not_extracted_from(recent: Sequence[Exchange], entries: list[Entry]) -> list[Entry]:
    """Chat has those turns anyway, and so its prompt does not depend on when extraction ran."""
    turn_ids = {one.turn.turn_id for one in recent if one.reply.kind is Kind.CHAT}
    return [entry for entry in entries if entry.turn_id not in turn_ids]


def _queued(user: str | None) -> sa.Select[tuple[str]]:
    bodies = sa.select(transcript.c.body).where(transcript.c.id.in_(sa.select(queue.c.id)))
    return bodies if user is None else bodies.where(transcript.c.user.concat("") == user)


class ImplicitFacts:
    def __init__(
        self,
        store: Store,
        reader: Reader,
        judge: Judge,
        reviser: Reviser,
        model: LanguageModel | None,
        lock_of: Callable[[str], AbstractContextManager[object]],
    ) -> None:
        self._database, self._reviser, self._lock_of = store.database, reviser, lock_of
        self._reader, self._judge, self._job = reader, judge, LangMemJob("QUOTES", model)

    def offer(self, exchange: Exchange) -> None:
        """The exchange is in the transcript, and its parse says that it may hold a fact."""
        if exchange.reply.kind in EXTRACTED_FROM:
            with self._database.write(durable=False) as sql:
                sql.execute(queue.insert().prefix_with("OR IGNORE"), {"id": exchange.turn.turn_id})

    def waiting(self, user: str | None) -> int:
        count = sa.select(sa.func.count()).select_from(_queued(user).subquery())
        return int(self._database.rows(count)[0][0])

    def work_on_next(self, user: str | None) -> bool:
        rows = self._database.rows(_queued(user).order_by(transcript.c.row).limit(1))
        if not rows:
            return False
        turn = Exchange.model_validate_json(rows[0][0]).turn
        quotes: list[str] = []
        with self._job.tried_twice(turn.turn_id):
            quotes = [quote.words for quote in self._job.extract(opening_of(turn.text))]
        with self._lock_of(turn.user):
            changes: list[Change] = []
            with self._job.tried_twice((turn.turn_id, "checked")):
                said = self._reader.tagging(opening_of(turn.text))
                for remark in checked(said, quotes):
                    if self._is_asserted(remark, said):
                        changes += self._changes(turn, remark)
            with self._database.write() as sql:
                # If the turn was erased meanwhile, its queue row went with it.
                if sql.execute(queue.delete().where(queue.c.id == turn.turn_id)).rowcount:
                    self._apply(changes, turn)
        return True

    def _is_asserted(self, remark: Remark, said: Tagging) -> bool:
        stated = (one.text for one in said.clauses if one.act is Act.STATEMENT)
        prior = AGREED_ODDS if any(remark.words in text for text in stated) else PARSE_ODDS
        return self._judge.is_supported(remark.words, said.text, prior=prior)

    def _changes(self, turn: Percept, remark: Remark) -> list[Change]:
        said = turn.model_copy(update={"text": remark.words, "attachments": []})
        earlier = [Entry(text=remark.before)] if remark.before else []
        changes = self._reviser.plan(said, self._reader.tagging(remark.words), earlier, "", [])
        for change in changes:
            if change.old is None and opening_pronoun(change.entry.text) in ("he", "she", "they"):
                change.entry.text = as_sentence(f"{remark.before} {remark.words}")
        return [change for change in changes if _is_safe(change, turn)]

    def _apply(self, changes: list[Change], turn: Percept) -> None:
        revised: set[str] = set()
        for change in changes:
            if change.old is None or change.old.id not in revised:
                revised.add(self._reviser.apply(change, turn).id)


def _is_safe(change: Change, turn: Percept) -> bool:
    """Nobody is told of this change, so it touches nothing newer, shared or secret."""
    old = change.old
    if change.is_unclear or change.entry.type in (MemoryType.PROCEDURAL, MemoryType.VAULT):
        return False
    return old is None or not (old.stamp > turn.stamp or old.shared or old.sealed)
