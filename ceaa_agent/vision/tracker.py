"""Makes one entity of a thing that is detected in many frames."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from ceaa_agent.language.words import terms
from ceaa_agent.model.sight import IN_VIEW, PERSON, SEEN, VIEW, Detection, SightingsQuery
from ceaa_agent.model.world import GONE_AFTER_S, Observation
from ceaa_agent.vision.geometry import Viewpoint, distance

THING_LASTS_S, PERSON_LASTS_S, VIEW_LASTS_S = 300.0, 15.0, 10.0
SAME_THING_M = 0.75
MISSES_TO_GO = 2  # looks from where it was seen, since a detector drops a thing now and then
MAX_TRACKS = 500


@dataclass(eq=False)
class _Track:
    detection: Detection
    viewpoint: Viewpoint
    stamp: float
    misses: int = 0

    @property
    def lasts_s(self) -> float:
        return PERSON_LASTS_S if self.detection.label == PERSON else THING_LASTS_S

    def observation(self, lasts_s: float) -> Observation:
        seen, place = self.detection, self.viewpoint.place
        return Observation(
            entity=seen.entity,
            type=seen.label,
            attributes={"place": place} if place else {},
            source=SEEN,
            ttl_s=lasts_s,
            pose=seen.pose,
        )

    def cost(self, seen: Detection, viewpoint: Viewpoint) -> float | None:
        """None if it is another thing."""
        last = self.detection
        if last.label != seen.label:
            return None
        if last.pose and seen.pose:
            apart = distance(last.pose, seen.pose)
            may_have_moved = seen.label == PERSON or viewpoint.is_same_as(self.viewpoint)
            return apart if apart < SAME_THING_M or may_have_moved else None
        # Without depth, a place has as many of a class as one frame of it showed.
        may_be_here = viewpoint.place == self.viewpoint.place or self.viewpoint == Viewpoint()
        return 1 - last.overlap(seen) if may_be_here else None


class Tracker:
    def __init__(self) -> None:
        self._tracks: list[_Track] = []
        self._sent: dict[str, tuple[float, Observation]] = {}

    def update(
        self,
        found: Sequence[Detection],
        viewpoint: Viewpoint,
        now: float,
        known: Sequence[Observation],
    ) -> list[Observation]:
        """Names the sure detections, and returns what the blackboard must be told.

        `known` holds the entities of other sources that may be of these classes.
        """
        self._tracks = [t for t in self._tracks if 0 <= now - t.stamp < t.lasts_s][-MAX_TRACKS:]
        sure = [one for one in found if one.is_sure]
        new = self._not_known(sure, viewpoint, known)
        seen = self._matched(new, viewpoint, now)
        taken = {one.entity.casefold() for one in known}
        for one in (one for one in new if not one.entity):
            taken.update(track.detection.entity for track in self._tracks)
            names = (f"{one.label} {number}" for number in itertools.count(1))
            one.entity = next(name for name in names if name not in taken)
            seen.append(_Track(one.model_copy(), viewpoint, now))
            self._tracks.append(seen[-1])
        for track in self._tracks:
            track.misses += track not in seen and viewpoint.is_same_as(track.viewpoint)
        gone = self._drop([track for track in self._tracks if track.misses >= MISSES_TO_GO])
        listed = {IN_VIEW: ", ".join(sorted({one.label for one in sure}))}
        view = Observation(
            entity=VIEW, type="view", attributes=listed, source=SEEN, ttl_s=VIEW_LASTS_S
        )
        self._sent = {
            name: sent
            for name, sent in self._sent.items()
            if 0 <= now - sent[0] < sent[1].ttl_s / 3
        }
        current = [*(track.observation(track.lasts_s) for track in seen), view]
        news = [
            one
            for one in current
            if one.entity not in self._sent or self._sent[one.entity][1] != one
        ]
        self._sent |= {one.entity: (now, one) for one in news}
        return [*gone, *news]

    def _not_known(
        self, found: Sequence[Detection], viewpoint: Viewpoint, known: Sequence[Observation]
    ) -> list[Detection]:
        """A TV that is seen where the blackboard has one is that one. No face is matched."""
        here = [one for one in known if one.place.casefold() in ("", viewpoint.place.casefold())]
        for seen in found:
            own = set(terms(seen.label))
            fitting = (
                o for o in here if o.type.casefold() != "place" and own <= set(terms(o.called))
            )
            same = next(fitting, None) if seen.label != PERSON else None
            seen.entity = same.entity if same else ""
            here = [one for one in here if one is not same]
        return [one for one in found if not one.entity]

    def _matched(
        self, found: Sequence[Detection], viewpoint: Viewpoint, now: float
    ) -> list[_Track]:
        """The closest pairs first."""
        pairs = [
            (cost, track, seen)
            for track, seen in itertools.product(self._tracks, found)
            if (cost := track.cost(seen, viewpoint)) is not None
        ]
        matched: list[_Track] = []
        for _, track, seen in sorted(pairs, key=lambda pair: pair[0]):
            if track not in matched and not seen.entity:
                seen.entity = track.detection.entity
                track.detection, track.viewpoint, track.stamp = seen.model_copy(), viewpoint, now
                track.misses = 0
                matched.append(track)
        return matched

    def forget(self, query: SightingsQuery, listed: Sequence[Observation]) -> list[Observation]:
        """Returns what takes them off the blackboard, which may list some from before a restart."""

        def is_meant(label: str, place: str, stamp: float) -> bool:
            return (
                query.thing in ("", label)
                and query.place.casefold() in ("", place.casefold())
                and query.since <= stamp <= (query.until or stamp)
            )

        tracked = {VIEW, *(track.detection.entity for track in self._tracks)}
        earlier = [
            Observation(entity=one.entity, type=one.type, source=SEEN, ttl_s=GONE_AFTER_S)
            for one in listed
            if one.source == SEEN and one.entity not in tracked
            if is_meant(one.type, one.place, one.stamp)
        ]
        return earlier + self._drop(
            [t for t in self._tracks if is_meant(t.detection.label, t.viewpoint.place, t.stamp)]
        )

    def _drop(self, tracks: Sequence[_Track]) -> list[Observation]:
        self._tracks = [track for track in self._tracks if track not in tracks]
        for track in tracks:
            self._sent.pop(track.detection.entity, None)
        return [track.observation(GONE_AFTER_S) for track in tracks]
