"""Keeps the agent's own voice out of what it hears: by its sound, and by its words."""

import threading
from collections import deque
from collections.abc import Iterable
from difflib import SequenceMatcher

import numpy as np
from scipy import signal

from ceaa_agent.language.words import plain
from ceaa_agent.model.speech import RATE
from ceaa_agent.voice.hearing.echo_filter import BLOCK, RINGS_BLOCKS, EchoFilter
from ceaa_agent.voice.sound import Samples

CLOCK_PIECES = 100
LOUD = 0.05  # of what is played
ALIKE = 0.75
RECENT_BLOCKS = 600
CORRELATED = 0.35  # in simulated rooms, people stay below 0.25 and echoes above 0.45


class EchoCanceller:
    """Lines up what was played with the microphone's stream, for the filter."""

    def __init__(self) -> None:
        self._filter = EchoFilter()
        self._rest = np.zeros(0, np.float32)
        self._done = 0  # samples of the microphone's stream
        self._origins: deque[float] = deque(maxlen=CLOCK_PIECES)
        self._played: deque[tuple[int, Samples]] = deque(maxlen=500)
        self._recent: deque[Samples] = deque(maxlen=RECENT_BLOCKS)  # as the filter got it
        self._sounded_until = -RATE
        self._lock = threading.Lock()

    @property
    def is_loud(self) -> bool:
        return self._filter.echo_gain > LOUD

    @property
    def may_muffle(self) -> bool:
        """Whether the first words of a user who speaks over the agent may be muted with it."""
        return self._filter.rest_gain > LOUD

    def played(self, samples: Samples, at: float) -> None:
        """`at` is on the clock of `clean`'s `arrived`."""
        with self._lock:
            if not self._origins:
                return
            # The piece that came soonest tells best when the stream began.
            position = round((at - min(self._origins)) * RATE)
            if abs(position - self._sounded_until) < 2 * BLOCK:
                position = self._sounded_until
            self._played.append((position, samples))
            self._sounded_until = position + len(samples)

    def clean(self, samples: Samples, arrived: float) -> Samples:
        joined = np.concatenate([self._rest, samples])
        whole = len(joined) // BLOCK * BLOCK
        near, self._rest = joined[:whole], joined[whole:]
        start, far = self._done, np.zeros(whole, np.float32)
        with self._lock:
            self._origins.append(arrived - (start + len(joined)) / RATE)
            while self._played and self._played[0][0] + len(self._played[0][1]) <= start:
                self._played.popleft()
            for position, sound in self._played:
                low, high = max(position, start), min(position + len(sound), start + whole)
                if low < high:
                    far[low - start : high - start] = sound[low - position : high - position]
        self._done += whole
        for block in (slice(at, at + BLOCK) for at in range(0, whole, BLOCK)):
            near[block] = self._filter(near[block], far[block])
            self._recent.append(far[block])
        return near

    def was_played(self, heard: Samples, ago_s: float) -> bool:
        """Whether cleaned sound that ended `ago_s` before now is a copy of what was played.

        The filter passes an echo whose delay or volume has just changed, as it would a user.
        """
        span = len(heard) + round(ago_s * RATE) + RINGS_BLOCKS * BLOCK
        played = np.pad(np.concatenate(self._recent), (span, 0))[-span:]
        products = signal.correlate(played, heard, "valid")
        energies = signal.correlate(played**2, np.sign(heard) ** 2, "valid")  # where not muted
        energies = energies.clip(1e-3 * energies.max()) * (heard**2).sum()
        return bool((products**2 > CORRELATED**2 * energies + 1e-9).any())


def is_echo(heard: str, said: Iterable[str], *, whole_only: bool = False) -> bool:
    """Whether the words are much like a stretch of the sentences that were sounding."""
    words, sentences = plain(heard), [plain(sentence) for sentence in said]
    if whole_only:
        return any(SequenceMatcher(None, words, one).ratio() > 0.7 for one in sentences)
    blocks = SequenceMatcher(None, words, " ".join(sentences), False).get_matching_blocks()
    shortest = min(4, len(words))
    return sum(block.size for block in blocks if block.size >= shortest) > ALIKE * len(words)
