"""Short-term memory: recent turns, their summary, and the end of a conversation."""

from ceaa_agent.language.words import terms
from ceaa_agent.memory.forgetting.erasing import Eraser
from ceaa_agent.memory.storage.journal import Journal
from ceaa_agent.memory.storage.schema import memories as table
from ceaa_agent.memory.storage.store import SUMMARY, Entry, Store
from ceaa_agent.memory.writing import summaries
from ceaa_agent.model.memory import MemoryType, Scope
from ceaa_agent.model.turn import Exchange, Kind

# Folding several turns at once keeps the chat prompt's start, and so its cache, stable.
FOLD_AT, KEPT = 14, 6
SUMMARY_LINES = 8


class Conversations:
    """A summary is the user's most informative sentences, so it holds nothing that was not said."""

    def __init__(self, store: Store, journal: Journal, eraser: Eraser) -> None:
        self._store, self._journal, self._eraser = store, journal, eraser

    def summary(self, user: str, session: str) -> list[Entry]:
        return self._store.select(
            table.c.user == user,
            table.c.type == MemoryType.EPISODIC.value,
            table.c.name == SUMMARY,
            table.c.session == session,
            table.c.scope == Scope.CONVERSATION.value,
        )

    def add(self, exchange: Exchange) -> None:
        self._journal.add_exchange(exchange)
        self._store.mention(
            [memory.id for memory in exchange.reply.evidence], exchange.turn.turn_id
        )
        user, session = exchange.turn.user, exchange.turn.session
        if self._journal.count_recent(user, session) >= FOLD_AT:
            self._fold(
                user, session, self._journal.recent(user, session)[:-KEPT], Scope.CONVERSATION
            )

    def end(self, user: str, session: str) -> None:
        with self._store.database.write():
            self._fold(user, session, self._journal.recent(user, session), Scope.USER)
            temporary = table.c.scope == Scope.CONVERSATION.value
            self._eraser.erase_where(table.c.user == user, table.c.session == session, temporary)

    def _fold(self, user: str, session: str, exchanges: list[Exchange], scope: Scope) -> None:
        earlier = self.summary(user, session)
        lines = [line for e in earlier for line in summaries.lines(e.text)]
        # Statements are left out: their memories may be corrected, and a summary would not be.
        talk = [e.turn.text for e in exchanges if e.reply.kind in (Kind.CHAT, Kind.SERVICE)]
        lines = list(dict.fromkeys(lines + [summaries.line(text) for text in talk]))
        telling = [line for line in lines if len(terms(line)) >= 2]
        best = sorted(telling, key=lambda line: min(len(terms(line)), 4))[-SUMMARY_LINES:]
        self._journal.mark_summarised(exchanges)
        for entry in earlier:
            self._store.erase([entry.id], indexed=False)
        if best:
            self._store.add(
                Entry(
                    text=summaries.joined([line for line in telling if line in best]),
                    user=user,
                    session=session,
                    scope=scope,
                    type=MemoryType.EPISODIC,
                    name=SUMMARY,
                    stamp=exchanges[-1].turn.stamp if exchanges else earlier[0].stamp,
                )
            )
