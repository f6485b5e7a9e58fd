"""The whole memory of one data directory, as the other nodes see it."""

import threading
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock, Timeout

from ceaa_agent.learning.cache import Progress
from ceaa_agent.memory.conversations import Conversations
from ceaa_agent.memory.database import Database
from ceaa_agent.memory.dialogue import Dialogue
from ceaa_agent.memory.extraction import Extraction
from ceaa_agent.memory.forgetting import Eraser
from ceaa_agent.memory.journal import Journal
from ceaa_agent.memory.judge import ANSWERS, REVISIONS, Judge
from ceaa_agent.memory.management import Management
from ceaa_agent.memory.recall import Recall
from ceaa_agent.memory.revision import Reviser
from ceaa_agent.memory.schema import memories as table
from ceaa_agent.memory.search import Search
from ceaa_agent.memory.store import Entry, Store
from ceaa_agent.memory.vault import Vault
from ceaa_agent.model.errors import Busy, StorageError
from ceaa_agent.model.language_model import Encoder, LanguageModel
from ceaa_agent.model.memory import MemoryType, Scope
from ceaa_agent.model.paths import data_dir
from ceaa_agent.model.ports import Answer, Consultation, Context, ContextRequest, Nothing, Record
from ceaa_agent.model.settings import MemorySettings
from ceaa_agent.model.trace import Trace, masked
from ceaa_agent.text.files import MEGABYTE
from ceaa_agent.text.secrets import find_secrets, mask

DATABASE_NAME = "memory.sqlite3"
LOCK_NAME = "memory.lock"
AT_HAND = {MemoryType.CORE: 6, MemoryType.PROCEDURAL: 100}


class InUse(Busy):
    """Another process has this data directory open."""


class Keeper:
    def __init__(
        self,
        settings: MemorySettings,
        *,
        encoder: Encoder,
        model: LanguageModel,
        now: Callable[[], float],
    ) -> None:
        self._settings, self._now = settings, now
        folder = data_dir(settings.data_dir)
        self._claim = _claim(folder)
        try:
            self.database = Database(folder / DATABASE_NAME)
        except StorageError:
            self._claim.release()
            raise
        self.store = store = Store(self.database, encoder)
        store.rebuild_vectors()
        self.search = search = Search(store)
        self.journal = Journal(self.database, trace_bytes=int(settings.trace_megabytes * MEGABYTE))
        self._vault = vault = Vault(
            Path(settings.vault_key_file or folder / "vault.key").expanduser()
        )
        self._eraser = eraser = Eraser(store, search, self.journal)
        self._conversations = Conversations(store, self.journal, eraser)
        self._judges = [Judge(question, encoder, model) for question in (ANSWERS, REVISIONS)]
        conversation_s = settings.conversation_hours * 3600
        self._dialogue = Dialogue(
            store=store,
            search=search,
            journal=self.journal,
            reviser=Reviser(store, search, self._judges[1], vault, conversation_s=conversation_s),
            recall=Recall(search, self._judges[0]),
            eraser=eraser,
            vault=vault,
        )
        self.manage = Management(
            store=store,
            search=search,
            eraser=eraser,
            conversations=self._conversations,
            vault=vault,
            now=now,
        ).handle
        self.extraction = Extraction(store, model)
        self._user_locks = [threading.Lock() for _ in range(64)]

    def fit_probes(self, progress: Progress) -> None:
        for judge in self._judges:
            judge.fit_probe(progress)

    def context(self, request: ContextRequest) -> Context:
        turn = request.turn
        self.extraction.note_turn()
        at_hand = self._conversations.summary(turn.user, turn.session)
        for kind, limit in AT_HAND.items():
            mine = (table.c.user == turn.user, table.c.type == kind.value, table.c.current)
            at_hand += self.store.select(*mine, limit=limit)[::-1]
        known = self._secrets_of(turn.user)
        return Context(
            recent=self.journal.recent(turn.user, turn.session),
            at_hand=[e.public() for e in at_hand if e.valid_in(turn.session, turn.stamp)],
            tasks=self.journal.tasks(turn.user),
            secrets=[secret for secret in known if mask(turn.text, [secret]) != turn.text],
            familiarity=self.search.familiarity(turn.user, turn.text),
        )

    def consult(self, request: Consultation) -> Answer:
        # Two sessions of one user must not both revise the same version.
        with self._user_locks[hash(request.turn.user) % len(self._user_locks)]:
            answer: Answer = getattr(self._dialogue, request.operation.value)(request.turn)
        self.extraction.note_turn()
        return answer

    def record(self, record: Record) -> Nothing:
        with self.database.write(durable=bool(record.tasks or record.notes)):
            for exchange in record.exchanges:
                secrets = self._secrets_of(exchange.turn.user) + find_secrets(exchange.turn.text)
                self._conversations.add(masked(exchange, secrets))
            for task in record.tasks:
                self.journal.save_task(
                    masked(task, self._secrets_of(task.user) + find_secrets(task.goal))
                )
                if task.state.ended:
                    of_task = (table.c.user == task.user, table.c.task_id == task.id)
                    self._eraser.erase_where(*of_task, table.c.scope == Scope.TASK.value)
            for note in record.notes:
                secrets = self._secrets_of(note.user) + find_secrets(note.text)
                self.store.add(Entry(**masked(note, secrets).model_dump()))
        return Nothing()

    def keep_trace(self, trace: Trace) -> None:
        self.journal.add_trace(masked(trace, self._secrets_of(trace.reply.user)))

    def _secrets_of(self, user: str) -> list[str]:
        sealed = self.store.select(table.c.user == user, table.c.type == MemoryType.VAULT.value)
        try:
            return [v for e in sealed if e.sealed for v in self._vault.unseal(e.sealed).values]
        except StorageError:  # a lost key is reported when a secret is asked for
            return []

    def tidy(self) -> None:
        """Ends silent conversations and purges what has expired."""
        now = self._now()
        since = now - self._settings.conversation_hours * 3600
        for user, session in self.journal.silent_conversations(since):
            self._conversations.end(user, session)
        self._eraser.purge(now, self._settings.retention_days * 86400)

    def close(self) -> None:
        self.extraction.stop()
        self.database.close()
        self._claim.release()


def _claim(folder: Path) -> FileLock:
    lock = FileLock(folder / LOCK_NAME, thread_local=False)
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        lock.acquire(timeout=0)
    except Timeout as error:
        raise InUse(f"Another agent is using the data directory {folder}.") from error
    except OSError as error:
        raise StorageError(f"Cannot use the data directory {folder}: {error.strerror}") from error
    return lock
