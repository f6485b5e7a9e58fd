"""Passes sound and replies to the conversations that they belong to."""

import contextlib
import queue
import threading
import time

from ceaa_agent.model.action import BodyState
from ceaa_agent.model.errors import BadInput, Busy, CeaaError
from ceaa_agent.model.speech import BY_CLIENT, SPEAKER, Audio
from ceaa_agent.model.turn import (
    DEFAULT_NAME,
    Addressed,
    Kind,
    Reply,
    ReplyChunk,
    Utterance,
    overheard,
)
from ceaa_agent.voice.turn_taking import Conversation, Means

MAX_STREAMS = 8
MAX_WAITING_BYTES = 32 << 20
MAX_NAME_LENGTH = 200
IDLE_S = 2.0
TICK_S = 0.1
Key = tuple[str, str]


def _aloud(said: Reply | ReplyChunk, listener: str) -> str:
    """Anyone may stand by a speaker whose user has no name, also when the turn was typed."""
    return overheard(said) if listener == DEFAULT_NAME else said.text


class Switchboard:
    def __init__(self, means: Means) -> None:
        self._means = means
        self.own: Key = (means.settings.user, means.settings.session)
        self._conversations = {self.own: Conversation(*self.own, means)}
        self._sound: queue.SimpleQueue[tuple[Audio, float]] = queue.SimpleQueue()
        self._queued_bytes = self._heard_bytes = 0
        self._topic_until = 0.0
        self._queueing, self._is_closed = threading.Lock(), False
        threading.Thread(target=self._listen, name="hearing", daemon=True).start()

    def __len__(self) -> int:
        return len(self._conversations)

    def _key(self, audio: Audio) -> Key:
        return audio.user.strip() or self.own[0], audio.session.strip() or self.own[1]

    def hear_topic(self, audio: Audio) -> None:
        if self._key(audio) == self.own:
            self._topic_until = time.monotonic() + IDLE_S
        try:  # now, and not when its turn comes, so that it gets the replies from here on
            self._conversation(self._key(audio))
        except CeaaError as error:
            self._means.ports.warn(f"Sound was refused: {error}")
        else:
            self._queue(audio)

    def hear_microphone(self, audio: Audio) -> None:
        if time.monotonic() > self._topic_until:  # two streams in one would be gibberish
            self._queue(audio)

    def _queue(self, audio: Audio) -> None:
        with self._queueing:
            if self._queued_bytes + len(audio.data) > self._heard_bytes + MAX_WAITING_BYTES:
                self._means.ports.warn("Sound comes faster than it is heard, and some was dropped.")
                return
            self._queued_bytes += len(audio.data)
            self._sound.put((audio, time.monotonic()))

    def _listen(self) -> None:
        while not self._is_closed:
            try:
                with contextlib.suppress(queue.Empty):
                    audio, arrived = self._sound.get(timeout=TICK_S)
                    self._heard_bytes += len(audio.data)
                    if conversation := self._conversations.get(self._key(audio)):
                        conversation.hear(audio, arrived, is_latest=self._sound.qsize() < 5)
                if self._sound.empty():
                    for conversation in self._all():
                        conversation.notice_silence(time.monotonic())
            except Exception as error:
                cause = error if isinstance(error, CeaaError) else type(error).__name__
                self._means.ports.warn(f"Sound was refused: {cause}")

    def _conversation(self, key: Key) -> Conversation:
        if key in self._conversations:
            return self._conversations[key]
        if max(map(len, key)) > MAX_NAME_LENGTH:
            raise BadInput(f"a user or a session is longer than {MAX_NAME_LENGTH} characters.")
        others = {k: one.heard_at for k, one in self._conversations.items() if k != self.own}
        if len(others) >= MAX_STREAMS:
            oldest = min(others, key=others.__getitem__)
            if time.monotonic() < others[oldest] + IDLE_S:
                raise Busy(f"there are more than {MAX_STREAMS} streams at once.")
            self._conversations.pop(oldest).close()
        self._conversations[key] = Conversation(*key, self._means)
        return self._conversations[key]

    def _all(self) -> list[Conversation]:
        return list(self._conversations.values())

    def _of(self, turn: Addressed | Utterance) -> Conversation | None:
        names = (name.strip() or DEFAULT_NAME for name in (turn.user, turn.session))
        return self._conversations.get((next(names), next(names)))

    def take_utterance(self, utterance: Utterance) -> None:
        conversation = self._of(utterance)
        if utterance.extras.get(SPEAKER) == BY_CLIENT and conversation and conversation.tts:
            conversation.tts.leave_to_client(utterance.request_id)

    def take_chunk(self, chunk: ReplyChunk) -> None:
        if (conversation := self._of(chunk)) and conversation.tts:
            conversation.tts.take_chunk(
                chunk.model_copy(update={"text": _aloud(chunk, chunk.user)})
            )

    def take_reply(self, reply: Reply, ending: BodyState) -> None:
        """A notice is said once: in its own conversation, or else where its user is."""
        key = (reply.user, reply.session)
        if reply.kind is Kind.NOTICE and key not in self._conversations:
            users = [other for other in list(self._conversations) if other[0] == reply.user]
            key = self.own if "public" in reply.extras else users[-1] if users else key
        if conversation := self._conversations.get(key):
            heard_in = reply.model_copy(update={"user": key[0], "session": key[1]})
            heard_in.text = _aloud(reply, key[0])
            conversation.take_reply(heard_in, ending)

    def close(self) -> None:
        self._is_closed = True
        for conversation in self._all():
            conversation.close()
