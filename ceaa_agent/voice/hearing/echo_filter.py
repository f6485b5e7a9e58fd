"""Takes the echo out of one block of sound at a time, and mutes what is left of it.

WebRTC's canceller also mutes a user who speaks at the same time, and so cannot be interrupted.
"""

import math
from collections import deque

import numpy as np
from scipy import fft

from ceaa_agent.model.speech import RATE
from ceaa_agent.voice.sound import Samples

BLOCK = RATE // 100
PATH_BLOCKS = 40  # the longest delay, with its reverberation, that is subtracted
RINGS_BLOCKS = 60  # and that is muted
FIRST_DOUBT, DRIFT = 0.05, 0.002
SOUNDING = 0.01
ENOUGH_BLOCKS, KEPT_BLOCKS = 40, 150
UNEXPLAINED, ADDS_SOUND = 0.9, 1.5
CLEARLY_LOUDER, HOLD_BLOCKS = 2.5, 15
TRUSTED_BLOCKS = 100  # by then the agent has fallen silent for a user, and anything else is noise


class _Path:
    """A Kalman filter for each frequency and each block of delay. Double talk cannot upset it."""

    def __init__(self) -> None:
        shape = (PATH_BLOCKS, BLOCK + 1)
        self._played, self._path = np.zeros(shape, complex), np.zeros(shape, complex)
        self._doubt, self._noise = np.full(shape, FIRST_DOUBT), np.zeros(BLOCK + 1)
        self._last = np.zeros(BLOCK, np.float32)

    def doubt_again(self) -> None:
        self._doubt[:] = FIRST_DOUBT

    def subtract(self, near: Samples, far: Samples) -> Samples:
        self._played = np.roll(self._played, 1, axis=0)
        self._played[0], self._last = fft.rfft(np.concatenate([self._last, far])), far
        power = np.abs(self._played) ** 2
        rest = near - fft.irfft((self._path * self._played).sum(axis=0))[BLOCK:]
        error = fft.rfft(np.pad(rest, (BLOCK, 0)))
        self._noise += 0.5 * (np.abs(error) ** 2 - self._noise)
        step = self._doubt / ((self._doubt * power).sum(axis=0) + 2 * self._noise + 1e-6)
        change = fft.irfft(step * self._played.conj() * error)[:, :BLOCK]
        self._path += fft.rfft(change, 2 * BLOCK)
        self._doubt *= 1 - 0.5 * step * power
        self._doubt += DRIFT * (np.abs(self._path) ** 2 + 1e-3 * FIRST_DOUBT - self._doubt)
        return rest.astype(np.float32)


def _level(block: Samples) -> float:
    return float(np.sqrt(np.mean(block**2)))


def _high(gains: deque[float]) -> float:
    return sorted(gains)[len(gains) * 9 // 10] if len(gains) >= ENOUGH_BLOCKS else math.inf


class EchoFilter:
    """Its gains are shares of what was played, and infinite until it has heard enough."""

    def __init__(self) -> None:
        self._path = _Path()
        self._played: deque[float] = deque([0.0], maxlen=RINGS_BLOCKS)
        self._echoes: deque[float] = deque(maxlen=KEPT_BLOCKS)
        self._rests: deque[float] = deque(maxlen=KEPT_BLOCKS)
        self._passes_for = self._has_passed = 0
        self._is_reviewed = False

    @property
    def echo_gain(self) -> float:
        return _high(self._echoes)

    @property
    def rest_gain(self) -> float:
        """Subtracting at a wrong delay can double the echo."""
        return _high(self._rests) if len(self._rests) >= ENOUGH_BLOCKS else 2 * self.echo_gain

    def __call__(self, near: Samples, far: Samples) -> Samples:
        played = _level(far)
        if played and not max(self._played):  # a loudspeaker's delay may differ at each start
            self._path.doubt_again()
            self._rests.clear()
            self._passes_for = 0
        self._played.append(played)
        if not (loudest := max(self._played)):
            return near
        rest = self._path.subtract(near, far)
        self._has_passed = self._has_passed + 1 if self._passes_for else 0
        may_be_a_user = 0 < self._has_passed <= TRUSTED_BLOCKS  # who would be learned as echo
        if played > SOUNDING and not may_be_a_user:
            self._echoes.append(_level(near) / loudest)
            self._rests.append(_level(rest) / loudest)
            self._review_first_lesson()
        if _level(rest) > ADDS_SOUND * _level(near):
            rest = near  # with a headset, a path that is still being learned makes an echo
        is_someone_else = _level(rest) > CLEARLY_LOUDER * self.rest_gain * loudest
        self._passes_for = max(HOLD_BLOCKS if is_someone_else else 0, self._passes_for - 1)
        return rest if self._passes_for else np.zeros_like(rest)

    def _review_first_lesson(self) -> None:
        """A user who spoke from the very first sound on was learned as its echo.

        The path then explains nothing. That is also so of a very late echo, so it is tried once.
        """
        if self._is_reviewed or len(self._rests) < 2 * ENOUGH_BLOCKS:
            return
        self._is_reviewed = True
        heard, left = (
            np.square(list(gains)[-ENOUGH_BLOCKS:]).sum() for gains in (self._echoes, self._rests)
        )
        if left > UNEXPLAINED * heard:
            self._passes_for = 2 * RINGS_BLOCKS
