"""The recogniser, primed for one agent and the user who speaks."""

import contextlib
import threading
import time
from collections.abc import Callable, Sequence

from ceaa_agent.model import heap
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.errors import BadInput, Busy, CeaaError
from ceaa_agent.model.speech import (
    DETECTION_MS,
    RATE,
    RECOGNITION_MS,
    WORD_CONFIDENCE,
    TranscribeRequest,
    Transcript,
)
from ceaa_agent.model.turn import DEFAULT_NAME
from ceaa_agent.model.world import Observation
from ceaa_agent.voice.hearing.detector import MAX_SPEECH_S, Speech, silero, speech_in
from ceaa_agent.voice.hearing.priming import Priming
from ceaa_agent.voice.hearing.recogniser import Recognised, Recogniser
from ceaa_agent.voice.sound import heard_samples, resample

MAX_WAITING = 8
MAX_PROMPT_CHARACTERS = 1000


def word_confidence(heard: Recognised) -> dict[str, str]:
    return {WORD_CONFIDENCE: " ".join(f"{chance:.2f}" for chance in heard.chances)}


class Asr:
    def __init__(
        self,
        agent: Agent,
        recogniser: Recogniser,
        *,
        language: str,
        wake_name: str,
        observations: Callable[[str], Sequence[Observation]],
    ) -> None:
        recogniser.opening(language)
        self._say, self._recogniser, self._language = agent.say, recogniser, language
        self._priming = Priming(agent, recogniser.count_tokens, wake_name)
        self._observations = observations
        # Recordings go one by one, so that live speech waits behind one at most.
        self._waiting, self._recording = threading.Semaphore(MAX_WAITING), threading.Lock()

    def recognise(
        self, speech: Speech, user: str, language: str = "", more: str = ""
    ) -> Recognised:
        if speech.is_too_long:
            raise BadInput(self._say("speech_too_long", limit=MAX_SPEECH_S))
        seen: Sequence[Observation] = ()
        with contextlib.suppress(CeaaError):
            seen = self._observations(user)
        prompt = self._priming.prompt(seen, more)
        heard = self._recogniser.recognise(
            speech, language=language or self._language, prompt=prompt
        )
        heap.release()
        return heard

    def transcribe(self, request: TranscribeRequest) -> Transcript:
        started, audio = time.monotonic(), request.audio
        language = request.language.lower() or self._language
        self._recogniser.opening(language)
        if len(request.prompt) > MAX_PROMPT_CHARACTERS:
            raise BadInput(f"The prompt is longer than {MAX_PROMPT_CHARACTERS} characters.")
        samples = resample(heard_samples(audio), audio.rate, RATE)
        if not self._waiting.acquire(blocking=False):
            raise Busy(self._say("busy"))
        try:
            with self._recording:
                speech, user = speech_in(samples, silero()), audio.user or DEFAULT_NAME
                heard, found = Recognised(), time.monotonic()
                if speech:
                    heard = self.recognise(speech, user, language, request.prompt)
        finally:
            self._waiting.release()
        took = {
            DETECTION_MS: f"{(found - started) * 1000:.0f}",
            RECOGNITION_MS: f"{(time.monotonic() - found) * 1000:.0f}",
        }
        return Transcript(text=heard.text, language=language, extras=word_confidence(heard) | took)
