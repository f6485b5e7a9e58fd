"""A microphone and a loudspeaker on the voice node's topics, kept to the sound's own clock."""

import threading
import time
import uuid
from collections.abc import Callable
from typing import Any

import numpy as np

from ceaa_agent.model.action import Behaviour
from ceaa_agent.model.speech import RATE, Audio
from ceaa_agent.model.turn import Kind, Reply, Utterance
from ceaa_agent.ros import wiring
from ceaa_agent.ros.client import Client
from ceaa_agent.voice.sound import Samples, StreamResampler, samples_of, to_audio

PIECE = RATE // 50
RUSH = 15  # times real time
ECHO_DELAY_S = 0.06
HISS = 3e-4  # no microphone is wholly silent


class Room:
    """Its times are on the wall clock. `enter` begins a new user's conversation."""

    def __init__(self, client: Client) -> None:
        self._client, self._lock = client, threading.Lock()
        self._random = np.random.default_rng(0)
        self.enter()
        client.listen(wiring.AUDIO_OUT, self._sounded)
        client.listen(wiring.UTTERANCE, self._uttered)
        client.listen(wiring.REPLY, lambda one: self._keep(self.replies, one))
        client.listen(wiring.BEHAVIOUR, lambda one: self._keep(self.behaviours, one))
        client.advertise(wiring.REPLY)
        while not client.advertise(wiring.AUDIO_IN).get_subscription_count():
            time.sleep(0.01)
        time.sleep(0.5)  # lets the voice node find the subscriptions above

    def enter(self, *, echo: float = 0.0) -> None:
        """`echo` is how much of the loudspeaker reaches the microphone."""
        self.user, self.echo = uuid.uuid4().hex[:8], echo
        self.utterances: list[Utterance] = []
        self.replies: list[Reply] = []
        self.behaviours: list[Behaviour] = []
        self.sounds: list[Audio] = []
        self.uttered_at = 0.0
        self._as_heard: StreamResampler | None = None
        self._echoes: list[tuple[float, Samples]] = []
        self._clock = 0.0  # when the microphone's next sample sounds

    def _keep(self, kept: list[Any], message: Reply | Behaviour) -> None:
        if message.user == self.user:
            kept.append(message)

    def _uttered(self, utterance: Utterance) -> None:
        if utterance.user == self.user:
            self.utterances.append(utterance)
            self.uttered_at = time.time()

    def _sounded(self, audio: Audio) -> None:
        if audio.user != self.user:
            return
        self.sounds.append(audio)
        self._as_heard = self._as_heard or StreamResampler(audio.rate, RATE)
        with self._lock:
            at, sound = audio.stamp + ECHO_DELAY_S, self._as_heard(samples_of(audio))
            ended = self._echoes[-1][0] + len(self._echoes[-1][1]) / RATE if self._echoes else 0.0
            self._echoes = [*self._echoes[-200:], (ended if abs(at - ended) < 0.005 else at, sound)]

    def _echo_at(self, start: float, size: int) -> Samples:
        heard = np.zeros(size, np.float32)
        with self._lock:
            for at, sound in self._echoes:
                first = round((at - start) * RATE)
                low, high = max(first, 0), min(first + len(sound), size)
                if low < high:
                    heard[low:high] = sound[low - first : high - first]
        return heard * self.echo

    def _send(self, samples: Samples) -> None:
        audio = to_audio(samples, RATE).model_copy(update={"user": self.user, "session": "default"})
        self._client.publish(wiring.AUDIO_IN, audio)

    def rush(self, samples: Samples) -> None:
        """Faster than it would sound, where time is not measured."""
        for start in range(0, len(samples), RATE):
            self._send(samples[start : start + RATE])
            time.sleep(len(samples[start : start + RATE]) / RATE / RUSH)

    def play(self, samples: Samples, until: Callable[[], object] = lambda: False) -> float:
        """Each piece is sent once it has sounded. Returns when the first sample did."""
        if self._clock < time.time() - 1.0:
            self._clock = time.time()
        began = self._clock
        for start in range(0, len(samples), PIECE):
            if until():
                break
            piece = samples[start : start + PIECE]
            time.sleep(max(0.0, self._clock + len(piece) / RATE - time.time()))
            self._send(piece + self._echo_at(self._clock, len(piece)))
            self._clock += len(piece) / RATE
        return began

    def stay_quiet(self, seconds: float, until: Callable[[], object] = lambda: False) -> bool:
        """True if `until` came true."""
        self.play(self._random.normal(0, HISS, round(seconds * RATE)).astype(np.float32), until)
        return bool(until())

    def have_it_say(self, text: str) -> None:
        """By a notice to this user, which needs no model."""
        notice = Reply(kind=Kind.NOTICE, text=text, user=self.user, turn_id=uuid.uuid4().hex)
        self._client.publish(wiring.REPLY, notice)

    @property
    def sounds_until(self) -> float:
        return self.sounds[-1].stamp + self.sounds[-1].duration_s if self.sounds else 0.0
