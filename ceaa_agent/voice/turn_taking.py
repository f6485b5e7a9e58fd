"""One spoken conversation: who has the floor, and which speech becomes a turn."""

import time
import uuid
from concurrent.futures import Executor, Future
from dataclasses import dataclass, field

import numpy as np

from ceaa_agent.model.action import BodyState
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.settings import VoiceSettings
from ceaa_agent.model.speech import (
    BY_VOICE,
    PAUSE_MS,
    RATE,
    RECOGNITION_MS,
    SPEAKER,
    SPOKEN_OVER,
    Audio,
)
from ceaa_agent.model.turn import QUESTION_ID, Addressed, Kind, Reply, Utterance
from ceaa_agent.voice.hearing.asr import Asr, word_confidence
from ceaa_agent.voice.hearing.detector import Detector, Event, Speech, silero
from ceaa_agent.voice.hearing.echo import EchoCanceller, is_echo
from ceaa_agent.voice.hearing.recogniser import Recognised
from ceaa_agent.voice.hearing.waking import without_name
from ceaa_agent.voice.ports import Ports
from ceaa_agent.voice.sound import Samples, StreamResampler, heard_samples
from ceaa_agent.voice.speaking.playback import Ending, Sentence
from ceaa_agent.voice.speaking.synthesiser import Synthesiser
from ceaa_agent.voice.speaking.tts import Tts

AWAKE_S = 10.0  # after its name alone
ANSWER_WITHIN_S = 60.0  # a question may stay open for long, while people talk to each other
MAX_UNSETTLED = 8
LONGEST_ECHO_S = 0.8  # since it falls silent when it hears one
MUFFLED = 0.3  # a confidence at which a command is proposed


@dataclass(frozen=True)
class Means:
    """What all conversations share."""

    agent: Agent
    settings: VoiceSettings
    ports: Ports
    asr: Asr
    synthesiser: Synthesiser | None
    recognition: Executor  # each of one thread, which keeps the order
    synthesis: Executor


@dataclass
class _Floor:
    """The user's, from the start of some speech until it is settled."""

    spoken_over: list[Sentence] = field(default_factory=list)
    is_muffled: bool = False  # its first word, perhaps "don't", may be lost
    may_be_echo: bool = False
    sounds_like_echo: bool = False
    early: "Future[Recognised] | None" = None  # begun in the closing pause
    early_voiced_s: float = 0.0


class Conversation:
    """`hear` and `notice_silence` are called on one thread."""

    def __init__(self, user: str, session: str, means: Means) -> None:
        self._user, self._session, self._means = user, session, means
        self._settings, self._ports = means.settings, means.ports
        self._detector = Detector(silero(), pause_s=means.settings.pause_s)
        self._resample = StreamResampler(RATE, RATE)
        self._echo = EchoCanceller()
        self._floor = _Floor()
        self._unsettled: list[Future[None]] = []
        self._awake_until = 0.0
        self.heard_at = time.monotonic()
        self.tts = means.synthesiser and Tts(
            means.synthesiser, means.synthesis, means.ports, on_sound=self._echo.played
        )

    def hear(self, audio: Audio, arrived: float, *, is_latest: bool) -> None:
        samples = heard_samples(audio)
        if self._resample.rate != audio.rate:
            self._resample = StreamResampler(audio.rate, RATE)
        samples, self.heard_at = self._resample(samples), arrived
        if self._settings.echo_cancellation and self.tts:
            samples = self._echo.clean(samples, arrived)
        self._detect(samples, arrived, is_latest=is_latest)

    def notice_silence(self, now: float) -> None:
        """A stream that stops, as when a button is let go, has ended its utterance."""
        if self._detector.is_speech and now > self.heard_at + self._settings.pause_s:
            silence = np.zeros(round((self._settings.pause_s + 0.5) * RATE), np.float32)
            self._detect(silence, now, is_latest=False)

    def _detect(self, samples: Samples, arrived: float, *, is_latest: bool) -> None:
        for event in self._detector.feed(samples):
            if event is Event.STIRRED and self.tts:
                if self._settings.barge_in and not self._echo.may_muffle:
                    self.tts.hesitate()
            elif event is Event.BEGAN:
                self._take_floor()
            elif event is Event.LASTS and self.tts:
                # With a name to wake it, this may be talk between others.
                if self._settings.barge_in and not self._settings.wake_name:
                    self.tts.stop_generating()
            elif event is Event.PAUSED and is_latest:
                self._recognise(self._detector.speech)
            elif event is Event.ENDED:
                self._end(self._detector.speech, arrived)

    def _take_floor(self) -> None:
        self._floor = _Floor()
        if self.tts:
            self._floor.spoken_over = self.tts.sounding()
            if self._floor.spoken_over and self._settings.echo_cancellation:
                self._floor.is_muffled = self._echo.may_muffle
                self._floor.may_be_echo = self._echo.is_loud
            if self._settings.barge_in:
                self.tts.playback.hold()

    def _recognise(self, speech: Speech) -> "Future[Recognised]":
        floor = self._floor
        if floor.early is None or floor.early_voiced_s != speech.voiced_s:
            if floor.early:
                floor.early.cancel()
            floor.early = self._means.recognition.submit(
                self._means.asr.recognise, speech, self._user
            )
            floor.early_voiced_s = speech.voiced_s
        return floor.early

    def _end(self, speech: Speech, arrived: float) -> None:
        self._unsettled = [one for one in self._unsettled if not one.done()]
        heard, floor = self._recognise(speech), self._floor
        floor.may_be_echo = floor.may_be_echo and speech.voiced_s < LONGEST_ECHO_S
        if floor.may_be_echo:
            floor.sounds_like_echo = self._echo.was_played(speech.samples, speech.silent_s)
        if len(self._unsettled) >= MAX_UNSETTLED:
            self._ports.warn("Speech comes faster than it can be recognised, and some was dropped.")
            heard.cancel()
        settling = self._means.recognition.submit(self._settle, heard, floor, speech, arrived)
        self._unsettled.append(settling)

    def _settle(
        self, heard: "Future[Recognised]", floor: _Floor, speech: Speech, closed: float
    ) -> None:
        try:
            if not heard.cancelled() and (said := self._meant_for_it(heard.result(), floor)):
                self._send(said, floor, speech, closed)
        except BadInput as error:
            if not self._settings.wake_name:
                self._remark(str(error))
        except Exception as error:
            self._ports.warn(f"Speech could not be recognised ({type(error).__name__}).")
        finally:
            if self.tts and self._settings.barge_in:
                self.tts.playback.release()

    def _meant_for_it(self, heard: Recognised, floor: _Floor) -> Recognised | None:
        if not heard.text:
            return None
        name = self._settings.wake_name
        called = without_name(heard, name) if name else None
        said = called or heard
        is_stop = self._ports.is_stop(said.text)
        if self.tts and floor.spoken_over:
            own_words = self.tts.wordings(floor.spoken_over)
            if is_echo(heard.text, own_words, whole_only=is_stop):
                return None
            if not is_stop and (floor.sounds_like_echo or not self._settings.barge_in):
                return None
        if called and not called.text:
            self._awake_until = time.monotonic() + AWAKE_S
            if self.tts:
                self.tts.give_way(floor.spoken_over, wholly=False)
            self._remark(self._means.agent.say("listening"))
            return None
        is_awake = not name or called or time.monotonic() < self._awake_until
        return said if is_awake or is_stop else None

    def _send(self, said: Recognised, floor: _Floor, speech: Speech, closed: float) -> None:
        recognition_s, self._awake_until = time.monotonic() - closed, 0.0
        if floor.is_muffled or floor.may_be_echo:
            said = Recognised(said.text, tuple(min(chance, MUFFLED) for chance in said.chances))
        utterance = Utterance(
            text=said.text, user=self._user, session=self._session, request_id=uuid.uuid4().hex
        )
        utterance.extras = word_confidence(said) | {
            PAUSE_MS: f"{speech.silent_s * 1000:.0f}",
            RECOGNITION_MS: f"{recognition_s * 1000:.0f}",
        }
        if self.tts:
            is_stop = self._ports.is_stop(said.text)
            if self.tts.give_way(floor.spoken_over, wholly=is_stop) or floor.spoken_over:
                utterance.extras[SPOKEN_OVER] = "true"
            utterance.extras[SPEAKER] = BY_VOICE
            self.tts.expect(utterance.request_id, time.time() - recognition_s - speech.silent_s)
        self._ports.send(utterance)

    def _remark(self, text: str) -> None:
        """Says something that is no turn's reply."""
        if self.tts:
            address = Addressed(user=self._user, session=self._session, request_id=uuid.uuid4().hex)
            self.tts.say(address, text)
            self.tts.playback.add(Ending(address, BodyState.ASKING))

    def take_reply(self, reply: Reply, ending: BodyState) -> None:
        asks = QUESTION_ID in reply.extras or reply.text.rstrip().endswith(("?", "？"))
        if asks:
            self._awake_until = time.monotonic() + ANSWER_WITHIN_S
        elif reply.kind is not Kind.NOTICE:
            self._awake_until = 0.0
        if self.tts:
            self.tts.take_reply(reply, ending)

    def close(self) -> None:
        if self.tts:
            self.tts.playback.close()
