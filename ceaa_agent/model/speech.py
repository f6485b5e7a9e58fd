"""Sound, and what an utterance says of how it was heard."""

import math

from ceaa_agent.model.trace import OWN_STAGE, Stage, TraceStep
from ceaa_agent.model.turn import DEFAULT_NAME, UNIDENTIFIED, Percept, Reply, Status, Utterance
from ceaa_agent.model.values import Extensible

RATE = 16_000  # at which it hears
MAX_SOUND_S, MAX_SOUND_BYTES = 60, 25 << 20
MAX_SYNTHESIS_CHARACTERS = 400
# In the extras of an utterance.
WORD_CONFIDENCE = "word_confidence"  # from 0 to 1: one for each word between spaces, or one for all
SPOKEN_OVER = "spoken_over"  # its speaker had not heard the agent out
PAUSE_MS, DETECTION_MS, RECOGNITION_MS = "pause_ms", "detection_ms", "recognition_ms"
# Who says the reply aloud. "voice" also publishes its behaviours, and "client" keeps voice quiet.
SPEAKER, BY_VOICE, BY_CLIENT = "speaker", "voice", "client"
# In the extras of a behaviour, and of a trace.
SPEECH, LOUDNESS, FRAME_S = "speech", "loudness", "frame_s"
FIRST_SOUND_MS = "first_sound_ms"


class Audio(Extensible):
    stamp: float = 0.0
    user: str = ""
    session: str = ""
    turn_id: str = ""
    sample_rate: int = 0
    channels: int = 0
    data: bytes = b""

    @property
    def rate(self) -> int:
        return self.sample_rate or RATE

    @property
    def duration_s(self) -> float:
        return len(self.data) / (2 * (self.channels or 1) * self.rate)


class TranscribeRequest(Extensible):
    audio: Audio
    language: str = ""
    prompt: str = ""


class Transcript(Extensible):
    text: str = ""
    language: str = ""
    duration_s: float = 0.0  # of the recording; the client fills it in


class SynthesiseRequest(Extensible):
    text: str
    speed: float = 0.0


class Synthesised(Extensible):
    audio: Audio


def voice_step(stage: str, name: str, started: float, ended: float) -> TraceStep:
    """The released message has no constant for these stages."""
    step = TraceStep(stage=Stage.TRANSPORT, name=name, extras={OWN_STAGE: stage})
    step.started, step.duration_ms = started, max(0.0, ended - started) * 1000
    return step


def hearing_steps(turn: Percept) -> list[TraceStep]:
    """What went before a spoken turn, counted back from its arrival."""
    steps, ended = [], turn.received
    for key, stage, name in (
        (RECOGNITION_MS, "hearing", "recognise the speech"),
        (DETECTION_MS, "hearing", "find the speech"),
        (PAUSE_MS, "pause", "wait for the closing pause"),
    ):
        if key in turn.extras:
            started = ended - number_in(turn.extras[key], most=3.6e6) / 1000
            steps.append(voice_step(stage, name, started, ended))
            ended = started
    return steps


def number_in(text: str, *, most: float) -> float:
    """Extras come from any client, so what is no number counts as zero."""
    try:
        number = float(text)
    except ValueError:
        return 0.0
    return 0.0 if math.isnan(number) else min(max(number, 0.0), most)


def from_recogniser(text: str, user: str = DEFAULT_NAME, session: str = DEFAULT_NAME) -> Utterance:
    """A bare text does not say who spoke."""
    return Utterance(text=text, user=user, session=session, extras={UNIDENTIFIED: "true"})


def nobody_spoke(utterance: Utterance) -> Reply:
    """What a client answers in place of a turn."""
    address = utterance.model_dump(include={"user", "session", "request_id"})
    return Reply(status=Status.REJECTED, text="No speech was heard in the sound.", **address)
