"""Looks through the camera, answers questions about pictures, and remembers what it saw."""

import contextlib
import math
import threading
import time
from typing import TYPE_CHECKING

from ceaa_agent.model.agent import Agent
from ceaa_agent.model.data_directory import KEY_FRAMES
from ceaa_agent.model.errors import CeaaError, Unavailable
from ceaa_agent.model.presence import NodeState
from ceaa_agent.model.settings import VisionSettings
from ceaa_agent.model.sight import Looked, LookRequest, Shown, ShowRequest
from ceaa_agent.model.turn import ChunkType, Origin, Percept, ReplyChunk
from ceaa_agent.ros import wiring
from ceaa_agent.ros.node import AgentNode
from ceaa_agent.ros.qos import MATCH_EVERY_S
from ceaa_agent.ros.think_ports import RemoteBlackboard
from ceaa_agent.ros.throttle import Throttle
from ceaa_agent.ros.topology import VISION
from ceaa_agent.ros.transforms import Transforms
from ceaa_agent.vision import catalogue

if TYPE_CHECKING:
    from ceaa_agent.vision.models.network import Interruption
    from ceaa_agent.vision.watcher import AnalysedFrame, Frame

SHOWN_FRAME_LASTS_S = 30.0  # no next one follows it by itself
POLL_S, FRAME_WAITS_S, TIDY_EVERY_S = 0.05, 5.0, 10.0


class VisionNode(AgentNode[VisionSettings]):
    def __init__(self) -> None:
        super().__init__(VISION, VisionSettings)
        self._problem = ""

    def build(self) -> None:
        catalogue.set_up(self.settings, self.get_logger().info)
        from ceaa_agent.ros.camera import Camera  # only now is the extra there
        from ceaa_agent.vision.album import Album
        from ceaa_agent.vision.analysis import Analyser
        from ceaa_agent.vision.index import KeyFrameIndex
        from ceaa_agent.vision.watcher import Watcher
        from ceaa_agent.vision.yielding import Yielding

        agent, settings = self.read_agent(), self.settings
        self._analyser, self._album, self._yielding = Analyser(settings), Album(), Yielding()
        self._index = KeyFrameIndex(
            self.data_dir() / KEY_FRAMES, max_key_frames=settings.max_key_frames
        )
        self._watcher = Watcher(self._analyser, self._index, RemoteBlackboard(self), self.now)
        self._camera = Camera(self, settings, self._transforms(agent), self._take)
        self.every(MATCH_EVERY_S, self._camera.match)
        self.every(TIDY_EVERY_S, lambda: self.in_background(self._tidy))
        self.subscribe(wiring.PERCEPT, self._on_percept)
        self.subscribe(wiring.REPLY_CHUNK, self._on_chunk)
        self.subscribe(wiring.REPLY, lambda reply: self._yielding.end(reply.turn_id))
        self.subscribe(wiring.ERASED, lambda erased: self.in_background(self._erase, erased.user))
        self.serve(wiring.SHOW, self._show)
        self.serve(wiring.LOOK, self._look)
        self.serve(wiring.SIGHTINGS, self._watcher.sightings)
        closed = threading.Event()
        self.closers += [self._index.close, lambda: self._analyser.rest(0), closed.set]
        if settings.frame_interval_s:
            threading.Thread(target=self._watch, args=(closed,), name="watch", daemon=True).start()

    def _transforms(self, agent: Agent) -> Transforms | None:
        """Following tf is costly, and only things with a depth need it."""
        if not (self.settings.depth or self.settings.detections):
            return None
        throttle = Throttle(self)
        self.closers.append(throttle.close)
        transforms = Transforms(agent.frames, throttle, self.now)
        throttle.start()
        return transforms

    def depends_on(self, agent: Agent) -> object:
        return agent.frames

    def begin(self) -> None:
        """Think learns the classes from the presence."""
        self.announce(NodeState.READY, ", ".join(sorted(self._watcher.labels)))

    def _take(self, frame: "Frame") -> None:
        self._watcher.newest = frame

    def _on_percept(self, turn: Percept) -> None:
        if turn.origin is Origin.USER:
            self._yielding.begin(turn.turn_id)

    def _on_chunk(self, chunk: ReplyChunk) -> None:
        if chunk.type is ChunkType.PROGRESS:
            self._yielding.end(chunk.turn_id)

    def _watch(self, closed: threading.Event) -> None:
        while not closed.wait(POLL_S):
            has_a_frame = self.active and self._watcher.silence_s() is None
            if has_a_frame and (until := self._yielding.leave_to_work()):
                due = time.monotonic() + self.settings.frame_interval_s
                self.guarded(self._glance)(until)
                closed.wait(due - time.monotonic())

    def _glance(self, until: "Interruption") -> None:
        from ceaa_agent.vision.models.network import Interrupted

        with contextlib.suppress(Interrupted):
            self._see(until)

    def _see(
        self, until: "Interruption | None" = None, frame: "Frame | None" = None
    ) -> "AnalysedFrame":
        known = len(self._watcher.labels)
        try:
            sight, self._problem = self._watcher.look(until, frame), ""
        except CeaaError as error:
            self._problem = str(error)
            raise
        if len(self._watcher.labels) > known:
            self.begin()
        return sight

    def _show(self, request: ShowRequest) -> Shown:
        from ceaa_agent.vision.pictures import read_picture
        from ceaa_agent.vision.watcher import Content, Frame

        if not request.as_frame:
            return Shown(picture=self._album.add(request.user, request.data))
        content = Content(read_picture(request.data))
        self._take(frame := Frame(self.now(), SHOWN_FRAME_LASTS_S, lambda: content))
        self._see(frame=frame)
        return Shown()

    def _look(self, request: LookRequest) -> Looked:
        from ceaa_agent.vision.pictures import as_jpeg

        if request.picture:
            held = self._album.get(request.user, request.picture)
            held.analysis = held.analysis or self._analyser.analyse(held.picture)
            return self._analyser.answer(held.analysis, request)
        self._await_frame(request.stamp)
        if silence := self._silence():
            raise Unavailable(silence)
        sight = (self._watcher.last if request.preview else None) or self._see()
        if sight.analysis is None and (request.question or request.thing or request.preview):
            raise Unavailable(
                f"Detections come, but no picture on {self._camera.topics['camera']}."
            )
        looked = self._analyser.answer(sight.analysis, request) if sight.analysis else Looked()
        if request.preview and sight.analysis:
            looked.jpeg = as_jpeg(sight.analysis.picture)
        return looked.model_copy(update={"detections": sight.detections})

    def _await_frame(self, stamp: float) -> None:
        deadline = time.monotonic() + FRAME_WAITS_S
        while stamp and abs(self._camera.stamp - stamp) > 1e-5:
            if time.monotonic() > deadline:
                raise Unavailable(f"No frame with the stamp {stamp} has come.")
            time.sleep(0.005)

    def _silence(self) -> str:
        """Why there is no frame to look at, if there is none."""
        topics, quiet_s = self._camera.topics, self._watcher.silence_s()
        topic = topics.get("detections") or topics["camera"]
        if quiet_s is None:
            return ""
        if math.isinf(quiet_s):
            cause = self._camera.problem or f"no frame has come from the camera on {topic}."
            return f"I cannot see: {cause}"
        return f"I cannot see: the camera on {topic} has been quiet for {quiet_s:.0f} seconds."

    def _tidy(self) -> None:
        self._album.drop()
        self._analyser.rest()

    def _erase(self, user: str) -> None:
        self._album.drop(user)
        self._analyser.rest(0)

    def vitals(self) -> dict[str, object]:
        return {
            "frames_looked_at": self._watcher.frames_looked_at,
            "key_frames": len(self._index),
            "warning": self._silence() or self._camera.problem or self._problem,
        }
