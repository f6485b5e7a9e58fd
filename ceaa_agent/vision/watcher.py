"""Looks at the camera's frames, and tells the blackboard and the index what they show."""

import math
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

from ceaa_agent.learning.linear import Array
from ceaa_agent.model.errors import Unavailable
from ceaa_agent.model.ports import BlackboardPort
from ceaa_agent.model.sight import SEEN, Detection, KeyFrame, Sightings, SightingsQuery
from ceaa_agent.model.world import MATCHING, BlackboardQuery
from ceaa_agent.vision.analysis import Analyser, Analysis
from ceaa_agent.vision.geometry import Viewpoint
from ceaa_agent.vision.index import KeyFrameIndex
from ceaa_agent.vision.models.network import Interruption
from ceaa_agent.vision.tracker import Tracker

NOVEL_BELOW = 0.9  # the cosine between a frame and the last key frame
ALL = 100_000  # as the limit of a query to the blackboard


class Content(NamedTuple):
    """A frame has a picture, the detections of the robot's own detector, or both."""

    picture: Image.Image | None
    detections: list[Detection] | None = None
    locate: Callable[[Sequence[Detection], Viewpoint], None] | None = None  # gives them poses


class Frame(NamedTuple):
    arrived: float  # by the agent's clock, since a camera's may differ
    lasts_s: float
    read: Callable[[], Content]  # most frames are dropped unread


@dataclass
class AnalysedFrame:
    """What one frame showed."""

    frame: Frame
    analysis: Analysis | None  # of its picture
    detections: list[Detection]


class _Key(NamedTuple):
    number: int
    viewpoint: Viewpoint
    labels: list[str]
    vector: Array | None


class Watcher:
    def __init__(
        self,
        analyser: Analyser,
        index: KeyFrameIndex,
        blackboard: BlackboardPort,
        now: Callable[[], float],
    ) -> None:
        self._analyser, self._index, self._blackboard, self._now = analyser, index, blackboard, now
        self._tracker, self._lock = Tracker(), threading.Lock()
        self._key: _Key | None = None
        self.newest: Frame | None = None
        self.last: AnalysedFrame | None = None
        self.labels = set(analyser.detector.labels)
        self.frames_looked_at = 0

    def silence_s(self) -> float | None:
        """For how long the camera has been quiet. None if it is not."""
        if (frame := self.newest) is None:
            return math.inf
        age = abs(self._now() - frame.arrived)
        return age if age > frame.lasts_s else None

    def look(self, until: Interruption | None = None, frame: Frame | None = None) -> AnalysedFrame:
        """At that frame, or at the newest."""
        with self._lock:
            if (frame := frame or self.newest) is None:
                raise Unavailable("No frame has come from the camera.")
            if self.last is None or self.last.frame is not frame:
                self.last = self._look_at(frame, until)
            return self.last

    def _look_at(self, frame: Frame, until: Interruption | None) -> AnalysedFrame:
        viewpoint, (picture, given, locate) = self._viewpoint(), frame.read()
        analysis = self.last and self.last.analysis
        if picture is None:
            analysis = None
        elif not (analysis and analysis.shows_the_same_as(picture)):
            analysis = self._analyser.analyse(picture, until, detects=given is None)
        own = analysis.detections if analysis else []
        found = [one.model_copy() for one in (own if given is None else given)]
        if locate:
            locate(found, viewpoint)
        labels = sorted({one.label for one in found if one.is_sure})
        self.labels = self.labels.union(labels)
        self._remember(frame.arrived, viewpoint, labels, analysis.vector if analysis else None)
        named = BlackboardQuery(about=" ".join(labels), limit=ALL, extras={MATCHING: "true"})
        known = [one for one in self._blackboard.query(named) if one.source != SEEN]
        for observation in self._tracker.update(found, viewpoint, frame.arrived, known):
            self._blackboard.put(observation)
        self.frames_looked_at += 1
        return AnalysedFrame(frame, analysis, found)

    def _viewpoint(self) -> Viewpoint:
        body = next(iter(self._blackboard.query(BlackboardQuery(type="self"))), None)
        lacks_a_place = body and body.pose and not body.place
        places = (
            self._blackboard.query(BlackboardQuery(type="place", limit=ALL))
            if lacks_a_place
            else []
        )
        return Viewpoint.of(body, places)

    def _remember(
        self, stamp: float, viewpoint: Viewpoint, labels: list[str], vector: Array | None
    ) -> None:
        """It is a key frame if the robot has moved, or if the view is novel."""
        if (key := self._key) and key.labels == labels and viewpoint.is_same_as(key.viewpoint):
            is_novel = vector is not None and (
                key.vector is None or vector @ key.vector < NOVEL_BELOW
            )
            if not is_novel:
                self._index.extend(key.number, stamp)
                return
        frame = KeyFrame(stamp=stamp, place=viewpoint.place, pose=viewpoint.pose, labels=labels)
        self._key = _Key(self._index.add(frame, vector), viewpoint, labels, vector)

    def sightings(self, query: SightingsQuery) -> Sightings:
        thing = " ".join(query.thing.casefold().split())
        query = query.model_copy(update={"thing": thing, "place": query.place.strip()})
        if not query.forget:
            is_a_class = not thing or thing in self.labels or self._index.knows(thing)
            return self._index.find(
                query, None if is_a_class else self._analyser.siglip.of_thing(thing)
            )
        with self._lock:
            count = self._index.forget(
                query, self._analyser.siglip.of_thing(thing) if thing else None
            )
            self._key = None
            listed = self._blackboard.query(BlackboardQuery(limit=ALL))
            for gone in self._tracker.forget(query, listed):
                self._blackboard.put(gone)
        return Sightings(count=count)
