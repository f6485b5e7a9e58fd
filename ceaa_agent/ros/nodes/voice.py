"""Hears and speaks. To the other nodes it is a client like any other."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from rclpy.clock import Clock, ClockType

from ceaa_agent.dispatch.behaviour import BehaviourMapper, state_after
from ceaa_agent.model.action import BodyState
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.errors import BadInput, Unavailable
from ceaa_agent.model.settings import AUTO, NONE, VoiceSettings
from ceaa_agent.model.speech import (
    MAX_SYNTHESIS_CHARACTERS,
    Audio,
    Synthesised,
    SynthesiseRequest,
)
from ceaa_agent.model.turn import Addressed, Cancel, Reply, Utterance
from ceaa_agent.model.world import BlackboardQuery, Observation
from ceaa_agent.perception.intake import Intake
from ceaa_agent.ros import wiring
from ceaa_agent.ros.audio_topic import AudioTopic
from ceaa_agent.ros.node import AgentNode
from ceaa_agent.ros.pending import PendingTurns
from ceaa_agent.ros.remote import Caller, Peer
from ceaa_agent.ros.topology import VOICE
from ceaa_agent.voice import catalogue
from ceaa_agent.voice.devices import Microphone, Speaker
from ceaa_agent.voice.ports import Ports
from ceaa_agent.voice.sound import samples_of, to_audio

if TYPE_CHECKING:
    from ceaa_agent.voice.turn_taking import Means

D = TypeVar("D", Microphone, Speaker)
WARN_FOR_S = 60.0
BLACKBOARD_WITHIN_S = 0.5  # hearing goes on without the names


class VoiceNode(AgentNode[VoiceSettings]):
    def __init__(self) -> None:
        super().__init__(VOICE, VoiceSettings)
        self._warning, self._warned_at = "", 0.0

    def build(self) -> None:
        agent = self.read_agent()
        catalogue.set_up(agent, self.settings, self.get_logger().info)
        from ceaa_agent.voice.switchboard import Switchboard  # only now is its extra there

        self._devices: dict[str, Microphone | Speaker | str] = {}
        self._speaker: Speaker | None = None
        self._means = means = self._load(agent)
        self._board = board = Switchboard(means)
        self.closers.append(board.close)
        self._pending = PendingTurns(self, self.publisher(wiring.UTTERANCE))
        self.create_timer(1.0, self._pending.check, clock=Clock(clock_type=ClockType.STEADY_TIME))
        self.subscribe(wiring.AUDIO_IN, board.hear_topic)
        self.subscribe(wiring.UTTERANCE, board.take_utterance)
        self.subscribe(wiring.REPLY_CHUNK, board.take_chunk)
        self.subscribe(wiring.REPLY, self._take_reply)
        self.serve(wiring.TRANSCRIBE, means.asr.transcribe)
        self.serve(wiring.SYNTHESISE, self._synthesise)
        if means.synthesiser:
            rate = means.synthesiser.rate
            self._speaker = self._open("speaker", lambda name: Speaker(name, rate))
        elif not self.settings.speaking_voice:
            self.get_logger().warning(
                "It hears, but speaks only once speaking_voice names a voice."
            )
        share = self.publisher(wiring.MICROPHONE) if self.settings.publish_microphone else None

        def hear(audio: Audio) -> None:
            board.hear_microphone(audio)
            if share:
                share(audio)

        if self.settings.audio_topic:
            AudioTopic(self, self.settings.audio_topic, hear, self._warn)
            self._devices["microphone"] = self.settings.audio_topic
        else:
            self._open("microphone", lambda name: Microphone(name, self.guarded(hear)))

    def depends_on(self, agent: Agent) -> object:
        return agent  # its examples prime the recogniser

    def check_agent(self, agent: Agent) -> None:
        if not catalogue.is_set_up(agent, self.settings):
            raise BadInput("Voice lacks a model for that language. Run: ceaa setup --voice")

    def _load(self, agent: Agent) -> "Means":
        from ceaa_agent.voice.hearing.asr import Asr
        from ceaa_agent.voice.hearing.recogniser import Recogniser
        from ceaa_agent.voice.speaking.synthesiser import Synthesiser
        from ceaa_agent.voice.turn_taking import Means

        settings, threads = self.settings, self.settings.voice_threads
        blackboard = Caller(self, Peer(self, "perception"), wiring.BLACKBOARD)

        def observations(user: str) -> list[Observation]:
            query = BlackboardQuery(user=user)
            return blackboard(query, patience_s=0, timeout_s=BLACKBOARD_WITHIN_S).observations

        asr = Asr(
            agent,
            Recogniser(catalogue.recogniser_folder(agent, settings), threads=threads),
            language=catalogue.spoken_language(agent, settings),
            wake_name=settings.wake_name,
            observations=observations,
        )
        voice = catalogue.voice_file(agent, settings)
        synthesiser = Synthesiser(voice, threads=threads) if voice else None
        pools = [ThreadPoolExecutor(1, name) for name in ("recognition", "synthesis")]
        self.closers += [partial(pool.shutdown, False, cancel_futures=True) for pool in pools]
        return Means(agent, settings, self._ports(agent), asr, synthesiser, *pools)

    def _ports(self, agent: Agent) -> Ports:
        mapper = BehaviourMapper(agent)
        cancel, behave = self.publisher(wiring.CANCEL), self.publisher(wiring.BEHAVIOUR)
        sound = self.publisher(wiring.AUDIO_OUT)

        def send(utterance: Utterance) -> None:
            # The future also gives the reply that nobody publishes, when the agent is gone.
            answer = self._pending.send(utterance)
            answer.add_done_callback(lambda done: self._take_reply(done.result()))

        def play(audio: Audio, delay_s: float) -> None:
            if self._speaker and (audio.user, audio.session) == self._board.own:
                self._speaker.play(samples_of(audio))
            audio.stamp = self.now() + delay_s
            sound(audio)

        def show(turn: Addressed, state: BodyState, extras: dict[str, str]) -> None:
            behave(mapper.behaviour(turn, state).model_copy(update={"extras": extras}))

        return Ports(
            send=self.guarded(send),
            cancel=self.guarded(lambda turn: cancel(Cancel(**turn.address()))),
            play=self.guarded(play),
            show=self.guarded(show),
            add_to_trace=self.guarded(self.publisher(wiring.TRACE_STEPS)),
            is_stop=Intake(agent, max_text_length=0).is_stop,
            warn=self._warn,
        )

    def _open(self, what: str, make: Callable[[str], D]) -> D | None:
        """A device that was named must be there. Without the default, the topics still serve."""
        name = getattr(self.settings, what)
        self._devices[what] = NONE
        if name == NONE:
            return None
        try:
            self._devices[what] = device = make("" if name == AUTO else name)
        except Unavailable as error:
            if name != AUTO:
                raise
            self._devices[what] = str(error)
            other_ways = "The console and the topics still carry sound; see docs/voice.md."
            self.get_logger().warning(f"{error} {other_ways}")
            return None
        self.closers.append(device.close)
        return device

    def _take_reply(self, reply: Reply) -> None:
        self._board.take_reply(reply, state_after(reply))

    def _synthesise(self, request: SynthesiseRequest) -> Synthesised:
        synthesiser, speed = self._means.synthesiser, request.speed or 1.0
        if synthesiser is None:
            raise Unavailable("The voice node has no voice; set its parameter speaking_voice.")
        if len(request.text) > MAX_SYNTHESIS_CHARACTERS:
            raise BadInput(f"The text is longer than {MAX_SYNTHESIS_CHARACTERS} characters.")
        if not 0.25 <= speed <= 4:
            raise BadInput("The speed must be from 0.25 to 4.")
        sound = synthesiser.synthesise(request.text, speed)
        return Synthesised(audio=to_audio(sound, synthesiser.rate))

    def _warn(self, problem: str) -> None:
        self._warning, self._warned_at = problem, time.monotonic()
        self.get_logger().warning(problem, throttle_duration_sec=5.0)

    def vitals(self) -> dict[str, object]:
        values: dict[str, object] = {"conversations": len(self._board)}
        warning = self._warning if time.monotonic() < self._warned_at + WARN_FOR_S else ""
        for what, device in self._devices.items():
            values[what] = device if isinstance(device, str) else "open"
            if not isinstance(device, str) and not device.works:
                values[what], warning = "lost", f"The {what} has stopped. Restart the voice node."
        return values | {"warning": warning}
