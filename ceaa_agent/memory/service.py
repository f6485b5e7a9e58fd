"""The whole memory of one data directory, as the other nodes see it."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path

from filelock import FileLock, Timeout

from ceaa_agent.language.phrasebook import ENGLISH, Phrasebook
from ceaa_agent.language.secrets import find_secrets
from ceaa_agent.learning.cross_encoder import CrossEncoder
from ceaa_agent.memory.forgetting.asking import Forgetting
from ceaa_agent.memory.forgetting.choosing import Chooser
from ceaa_agent.memory.forgetting.erasing import Eraser
from ceaa_agent.memory.judge import Judge
from ceaa_agent.memory.management import Management
from ceaa_agent.memory.reading.answering import Answering
from ceaa_agent.memory.reading.citing import Citing
from ceaa_agent.memory.reading.focus import Focus
from ceaa_agent.memory.reading.knowledge import Knowledge
from ceaa_agent.memory.reading.library import Library
from ceaa_agent.memory.reading.listing import Listing
from ceaa_agent.memory.reading.questions import Question
from ceaa_agent.memory.reading.reader import Reader
from ceaa_agent.memory.reading.recall import Recall
from ceaa_agent.memory.reading.wording import Wording
from ceaa_agent.memory.storage.database import Database
from ceaa_agent.memory.storage.journal import Journal
from ceaa_agent.memory.storage.receipts import Receipts
from ceaa_agent.memory.storage.schema import memories as table
from ceaa_agent.memory.storage.search import Search
from ceaa_agent.memory.storage.store import Entry, Roles, Store
from ceaa_agent.memory.storage.vault import Vault
from ceaa_agent.memory.writing.changes import Changes
from ceaa_agent.memory.writing.conversations import Conversations
from ceaa_agent.memory.writing.extraction import Extraction
from ceaa_agent.memory.writing.implicit_facts import ImplicitFacts, not_extracted_from
from ceaa_agent.memory.writing.links import Links
from ceaa_agent.memory.writing.revision import Reviser
from ceaa_agent.memory.writing.sharing import role_meant
from ceaa_agent.model.data_directory import KEY, MEMORY, MEMORY_LOCK
from ceaa_agent.model.errors import Busy, StorageError
from ceaa_agent.model.files import MEGABYTE
from ceaa_agent.model.language_model import Encoder, LanguageModel
from ceaa_agent.model.masking import mask
from ceaa_agent.model.memory import MemoryType, Scope
from ceaa_agent.model.ports import (
    ALL_QUEUED,
    ALL_SCHEDULED,
    DOCUMENTED,
    Answer,
    Ask,
    Consultation,
    Context,
    ContextRequest,
    Nothing,
    Record,
    Secrets,
    Texts,
)
from ceaa_agent.model.settings import MemorySettings
from ceaa_agent.model.trace import Trace, masked
from ceaa_agent.model.turn import Kind, Status
from ceaa_agent.model.values import FROM_MEMORIES
from ceaa_agent.nlu.packing import tagging_in, unpacked
from ceaa_agent.nlu.parse import Parse
from ceaa_agent.nlu.passing_states import PassingStates

CHANGING = (Ask.REMEMBER, Ask.UNDO, Ask.DOUBT, Ask.SHARE)
RECEIPT_LASTS_S = 86400  # at least; also how long a question can be answered
AT_HAND = {MemoryType.CORE: 6, MemoryType.PROCEDURAL: 100}
MAX_TAUGHT = 100  # of the sentences that a user taught by speech, the newest that count


class InUse(Busy):
    """Another process has this data directory open."""


class MemoryService:
    def __init__(
        self,
        settings: MemorySettings,
        *,
        encoder: Encoder,
        parse: Callable[[str], Parse],
        cross_encoder: Callable[[], CrossEncoder],
        model: LanguageModel,
        now: Callable[[], float],
        say: Phrasebook = ENGLISH,
        roles: Roles | None = None,
        knowledge: Sequence[Path] = (),
        forget_observations: Callable[[str], object] = lambda _user: None,
    ) -> None:
        self.knowledge = Knowledge(knowledge, encoder)
        self._settings, self._now, self.say = settings, now, say
        folder = Path(settings.data_dir)
        self._claim = _claim(folder)
        try:
            self.database = Database(folder / MEMORY)
        except StorageError:
            self._claim.release()
            raise
        self.store = store = Store(self.database, encoder, say, roles or {})
        store.rebuild_vectors()
        self.search = search = Search(store)
        self.journal = Journal(self.database, trace_bytes=int(settings.trace_megabytes * MEGABYTE))
        key_file = Path(settings.vault_key_file or folder / KEY).expanduser()
        self._vault = vault = Vault(key_file, store)
        self._eraser = eraser = Eraser(store, search, self.journal, forget_observations)
        self._conversations = Conversations(store, self.journal, eraser)
        reader = Reader(parse, encoder)
        self.judge = judge = Judge(cross_encoder, reader, model)
        wording = Wording(say, PassingStates(encoder))
        conversation_s = settings.conversation_hours * 3600
        self._receipts = receipts = Receipts(self.database)
        focus = Focus(store, self.journal, receipts)
        recall = Recall(store, search, self.journal, reader, judge)
        self._library = library = Library(store, self.knowledge, judge)
        listing = Listing(store, search)
        answering = Answering(
            store=store,
            reader=reader,
            recall=recall,
            listing=listing,
            wording=wording,
            focus=focus,
            vault=vault,
            say=say,
        )
        self._citing = Citing(answering, library, focus, say)
        reviser = Reviser(store, search, reader, judge, vault, conversation_s=conversation_s)
        self._changes = Changes(
            store=store,
            journal=self.journal,
            reviser=reviser,
            focus=focus,
            receipts=receipts,
            vault=vault,
            say=say,
        )
        chooser = Chooser(
            store=store, search=search, recall=recall, focus=focus, vault=vault, reader=reader
        )
        self._forgetting = Forgetting(
            store=store, chooser=chooser, eraser=eraser, receipts=receipts, say=say
        )
        self.manage = Management(
            store=store,
            search=search,
            library=library,
            eraser=eraser,
            conversations=self._conversations,
            vault=vault,
            now=now,
        ).handle
        self._user_locks = [threading.Lock() for _ in range(64)]
        extractor = model if settings.use_langmem else None
        self._implicit_facts = ImplicitFacts(
            store, reader, judge, reviser, extractor, self._lock_of
        )
        links = [Links(store, extractor)] if extractor else []
        self.extraction = Extraction(self.database, self._implicit_facts, *links)

    def _lock_of(self, user: str) -> threading.Lock:
        """Two sessions of one user must not both revise the same version."""
        return self._user_locks[hash(user) % len(self._user_locks)]

    def context(self, request: ContextRequest) -> Context:
        turn = request.turn
        if ALL_SCHEDULED in turn.extras and not turn.turn_id:
            return Context(tasks=self.journal.scheduled())
        if ALL_QUEUED in turn.extras and not turn.turn_id:
            return Context(tasks=self.journal.queued() + self.journal.scheduled())
        self.extraction.begin_turn()
        recent = self.journal.recent(turn.user, turn.session)
        at_hand = self._conversations.summary(turn.user, turn.session)
        for kind, limit in AT_HAND.items():
            mine = (table.c.user == turn.user, table.c.type == kind.value, table.c.current)
            at_hand += self.store.select(*mine, limit=limit)[::-1]
        taught = (table.c.user == turn.user, table.c.type == MemoryType.EXAMPLE.value)
        at_hand += self.store.select(*taught, table.c.context == "", limit=MAX_TAUGHT)
        at_hand = not_extracted_from(recent, at_hand)
        known = self._vault.values_of(turn.user)
        nearness = self._citing.nearness(turn)
        return Context(
            recent=recent,
            at_hand=[e.public() for e in at_hand if e.valid_in(turn.session, turn.stamp)],
            tasks=self.journal.tasks(turn.user),
            secrets=[secret for secret in known if mask(turn.text, [secret]) != turn.text],
            familiarity=self.search.familiarity(turn.user, turn.text),
            extras={DOCUMENTED: nearness} if nearness else {},
        )

    def consult(self, request: Consultation) -> Answer:
        if request.operation is not Ask.RELATED:
            self.extraction.catch_up(request.turn.user, self._implicit_facts)
        with self._lock_of(request.turn.user):
            answer = self._consult(request)
        self.extraction.note_turn()
        return answer

    def _consult(self, request: Consultation) -> Answer:
        operation, turn = request.operation, request.turn
        if operation is Ask.FORGET:
            done = self._receipts.of_turn(turn, operation)
            return self._forgetting.again(turn, done) if done else self._forgetting.forget(request)
        if operation is Ask.RELATED:
            return self._citing.related(turn)
        if operation not in CHANGING:
            told = self._citing.answer(
                operation, turn, Question(tagging_in(request)), request.since
            )
            is_open = told.status is Status.UNKNOWN
            if is_open and (best := self.judge.best_answer(request.observed, turn.text)):
                return Answer(text=best, steps=told.steps)
            return told
        if done := self._receipts.of_turn(turn, operation):
            return self._changes.answer(turn, done)
        if operation is Ask.REMEMBER:
            return self._changes.remember(turn, tagging_in(request), request.routine)
        if operation is Ask.SHARE:
            clause = unpacked(turn.text, request.clauses).whole
            return self._changes.share(turn, role_meant(clause, self.store.roles, turn.user))
        answer: Answer = getattr(self._changes, operation.value)(turn)
        return answer

    def record(self, record: Record) -> Nothing:
        with self.database.write(durable=bool(record.tasks or record.notes)):
            is_erased = self.journal.is_erased  # a task may outlive its record for a moment
            for exchange in (one for one in record.exchanges if not is_erased(one.reply.task_id)):
                secrets = self._vault.values_of(exchange.turn.user) + find_secrets(
                    exchange.turn.text
                )
                if exchange.reply.kind is Kind.FORGET:  # it names what is to go
                    secrets.append(exchange.turn.text)
                stored = masked(exchange, secrets)
                self._conversations.add(stored)
                if self._settings.extraction and record.overhear:
                    self._implicit_facts.offer(stored)
            for task in (one for one in record.tasks if not is_erased(one.id)):
                sources = [slot.extras.get(FROM_MEMORIES, "") for slot in task.slots]
                self.store.mention(" ".join(sources).split(), task.id)
                self.journal.save_task(
                    masked(task, self._vault.values_of(task.user) + find_secrets(task.goal))
                )
                if task.state.ended:
                    of_task = (table.c.user == task.user, table.c.task_id == task.id)
                    self._eraser.erase_where(*of_task, table.c.scope == Scope.TASK.value)
            for note in (one for one in record.notes if not is_erased(one.task_id)):
                secrets = self._vault.values_of(note.user) + find_secrets(note.text)
                kept = masked(note, secrets)
                self.store.add(Entry(**kept.model_dump(), context=kept.extras.get("context", "")))
        self.extraction.note_turn()
        return Nothing()

    def secrets_in(self, request: Texts) -> Secrets:
        said = "\n".join(request.texts)
        values = self._vault.values_in(self.store.select(table.c.sealed.is_not(None)))
        return Secrets(secrets=[value for value in values if mask(said, [value]) != said])

    def keep_trace(self, trace: Trace) -> None:
        self.journal.add_trace(masked(trace, self._vault.values_of(trace.reply.user)))

    def tidy(self) -> None:
        """Ends silent conversations and purges what has expired."""
        now = self._now()
        since = now - self._settings.conversation_hours * 3600
        for user, session in self.journal.silent_conversations(since):
            self._conversations.end(user, session)
        self._receipts.purge(min(since, now - RECEIPT_LASTS_S))
        self._forgetting.purge(now - RECEIPT_LASTS_S)
        self._eraser.purge(now, self._settings.retention_days * 86400)

    def close(self) -> None:
        self.extraction.stop()
        self.database.close()
        self._claim.release()


def _claim(folder: Path) -> FileLock:
    lock = FileLock(folder / MEMORY_LOCK, thread_local=False)
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        lock.acquire(timeout=0)
    except Timeout as error:
        raise InUse(f"Another agent is using the data directory {folder}.") from error
    except OSError as error:
        raise StorageError(f"Cannot use the data directory {folder}: {error.strerror}") from error
    return lock
