"""Says one conversation's replies aloud, each from its first sentence on."""

import threading
import time
from collections import OrderedDict, deque
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass, field

from ceaa_agent.model.action import BodyState
from ceaa_agent.model.speech import FIRST_SOUND_MS, RATE, voice_step
from ceaa_agent.model.trace import Trace
from ceaa_agent.model.turn import WAITING, Addressed, ChunkType, Reply, ReplyChunk
from ceaa_agent.voice.ports import Ports
from ceaa_agent.voice.sound import Samples, StreamResampler, to_audio
from ceaa_agent.voice.speaking.phrasing import phrases, split_finished
from ceaa_agent.voice.speaking.playback import LEAD_S, Ending, Playback, Sentence
from ceaa_agent.voice.speaking.synthesiser import Synthesiser

KEPT_TURNS = 200
MAX_WAITING_SENTENCES = 100
HESITATION_S = 0.25  # in which the detector becomes sure of speech


@dataclass
class _Turn:
    """Its times are on the wall clock, as a trace's are."""

    streamed: str = ""
    unfinished: str = ""
    is_silenced: bool = False  # nothing more of it is said
    is_overtaken: bool = False  # the user has spoken since, so it may not begin to generate
    is_answered: bool = False
    speech_ended: float = 0.0
    times: list[float] = field(default_factory=list)  # its first text, synthesis and sound


def _key(turn: Addressed) -> str:
    return turn.request_id or turn.turn_id


class Tts:
    def __init__(
        self,
        synthesiser: Synthesiser,
        synthesis: Executor,
        ports: Ports,
        *,
        on_sound: Callable[[Samples, float], None],
    ) -> None:
        """`on_sound` gets what is played, at the rate of hearing, and when it will sound."""
        self._synthesiser, self._synthesis, self._ports = synthesiser, synthesis, ports
        self._on_sound, self._as_heard = on_sound, StreamResampler(synthesiser.rate, RATE)
        self._turns: OrderedDict[str, _Turn] = OrderedDict()
        self._generating: dict[str, Addressed] = {}
        self._lock = threading.RLock()
        self._latest: deque[Sentence] = deque(maxlen=2)
        self._sounds_until = 0.0
        self.playback = Playback(self, synthesiser.rate)

    def _turn(self, key: str) -> _Turn:
        with self._lock:
            if len(self._turns) > KEPT_TURNS:
                self._turns.popitem(last=False)
            return self._turns.setdefault(key, _Turn())

    def expect(self, request_id: str, speech_ended: float) -> None:
        self._turn(request_id).speech_ended = speech_ended

    def leave_to_client(self, request_id: str) -> None:
        self._turn(request_id).is_answered = True
        self.playback.drop(lambda turn: turn.request_id == request_id)

    def take_chunk(self, chunk: ReplyChunk) -> None:
        with self._lock:
            turn = self._turn(_key(chunk))
            if turn.is_answered:
                return
            if WAITING in chunk.extras:
                self.say(chunk, chunk.text)
            elif chunk.type is ChunkType.TEXT and turn.is_overtaken:
                self._cancel(chunk)
            elif chunk.type is ChunkType.TEXT:
                self._generating[_key(chunk)] = chunk
                turn.streamed += chunk.text
                finished, turn.unfinished = split_finished(turn.unfinished + chunk.text)
                self.say(chunk, finished)

    def take_reply(self, reply: Reply, ending: BodyState) -> None:
        with self._lock:
            turn = self._turn(_key(reply))
            if turn.is_answered:
                return
            turn.is_answered, begun = True, turn.streamed.strip()
            self._generating.pop(_key(reply), None)
            if reply.text.startswith(begun):
                spoken = len(begun) - len(turn.unfinished.strip())
                self.say(reply, reply.text[spoken:])
            else:
                self.say(reply, reply.text)
            self.playback.add(Ending(reply, ending))

    def say(self, address: Addressed, text: str) -> None:
        turn = self._turn(_key(address))
        room = max(0, MAX_WAITING_SENTENCES - len(self.playback.waiting()))
        for phrase in [] if turn.is_silenced else phrases(text, is_opening=not turn.times)[:room]:
            turn.times = turn.times or [time.time()]
            sound = self._synthesis.submit(self._synthesise, turn, phrase)
            self.playback.add(Sentence(address, phrase, sound))

    def _synthesise(self, turn: _Turn, phrase: str) -> Samples:
        sound = self._synthesiser.synthesise(phrase)
        if len(turn.times) == 1:
            turn.times.append(time.time())
        return sound

    def sounding(self) -> list[Sentence]:
        """The sentence that can be heard now, or that it hesitates in, after the one before it."""
        until = max(self._sounds_until, self.playback.hesitates_until + LEAD_S)
        return list(self._latest) if time.monotonic() < until else []

    def hesitate(self) -> None:
        if time.monotonic() < self._sounds_until:
            self.playback.hesitate(time.monotonic() + HESITATION_S)

    def wordings(self, sentences: list[Sentence]) -> list[str]:
        texts = [sentence.text for sentence in sentences]
        return [*texts, *map(self._synthesiser.wording, texts)]

    def stop_generating(self) -> None:
        """Only turns that have streamed text are cancelled, so an action goes on."""
        with self._lock:
            for turn in list(self._generating.values()):
                self._cancel(turn)

    def _cancel(self, address: Addressed) -> None:
        self._generating.pop(_key(address), None)
        self._turn(_key(address)).is_silenced = True
        self._ports.cancel(address)

    def give_way(self, interrupted: list[Sentence], *, wholly: bool) -> bool:
        """Drops what a new turn has made stale. True if a question was among it."""
        with self._lock:
            waiting = self.playback.waiting()
            asking = [
                one for one in waiting if isinstance(one, Ending) and one.state is BodyState.ASKING
            ]
            stale: list[Sentence | Ending] = waiting if wholly else [*interrupted[-1:], *asking]
            self.stop_generating()
            for one in stale:
                turn = self._turn(_key(one.turn))
                # How an action ends is still news after its "waiting" was cut off.
                turn.is_silenced = turn.is_silenced or turn.is_answered
            for turn in self._turns.values():
                turn.is_overtaken = True
            keys = {_key(one.turn) for one in stale}
            self.playback.drop(
                lambda turn: _key(turn) in keys or self._turn(_key(turn)).is_silenced
            )
            return bool(asking)

    def began(self, sentence: Sentence, at: float) -> None:
        self._latest.append(sentence)
        turn = self._turn(_key(sentence.turn))
        if len(turn.times) != 2 or not sentence.turn.turn_id:
            return
        turn.times.append(time.time() + at - time.monotonic())
        written, synthesised, sounded = turn.times
        steps = [
            voice_step("speaking", "synthesise the first sentence", written, synthesised),
            voice_step("speaking", "wait to be played", synthesised, sounded),
        ]
        trace = Trace(reply=Reply(**sentence.turn.address()), steps=steps)
        if turn.speech_ended:
            trace.extras[FIRST_SOUND_MS] = f"{(sounded - turn.speech_ended) * 1000:.0f}"
        self._ports.add_to_trace(trace)

    def play(self, turn: Addressed, frame: Samples, at: float) -> None:
        rate = self._synthesiser.rate
        self._sounds_until = at + len(frame) / rate
        self._on_sound(self._as_heard(frame), at)
        audio = to_audio(frame, rate)
        audio.user, audio.session, audio.turn_id = turn.user, turn.session, turn.turn_id
        self._ports.play(audio, at - time.monotonic())

    def show(self, turn: Addressed, state: BodyState, extras: dict[str, str]) -> None:
        self._ports.show(turn, state, extras)
