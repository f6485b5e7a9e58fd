"""Answers from the index of key frames."""

from collections import Counter
from dataclasses import replace

from ceaa_agent.language.objects import counted
from ceaa_agent.model.ports import Answer
from ceaa_agent.model.sight import SEEN, KeyFrame, Sightings, SightingsQuery, VisionPort
from ceaa_agent.model.trace import Stage
from ceaa_agent.model.turn import Status
from ceaa_agent.model.world import Observation
from ceaa_agent.think.sight.looking import MAX_CLASSES
from ceaa_agent.think.sight.reading import SightQuestion
from ceaa_agent.think.work import FOCUS_LASTS_S, Work
from ceaa_agent.think.world.reports import position, the

RECOUNTED = 200  # key frames


def query_of(asked: SightQuestion, **fields: object) -> SightingsQuery:
    since, until = asked.period or (0.0, 0.0)
    named = {"thing": (asked.label or asked.thing)[:200], "place": asked.place}
    return SightingsQuery.model_validate(named | {"since": since, "until": until} | fields)


class Remembering:
    def __init__(self, work: Work, vision: VisionPort) -> None:
        self._work, self._vision, self._say = work, vision, work.say

    def find(self, query: SightingsQuery) -> Sightings:
        with self._work.trace.timed(Stage.RETRIEVAL, "search the key frames") as step:
            found = self._vision.sightings(query)
            step.output = f"{found.count} key frames"
        return found

    def where(self, asked: SightQuestion) -> Answer:
        say, found = self._say, self.find(query_of(asked, limit=1)).key_frames
        if not found and asked.kind_of:  # the reply names the class, and so claims no more
            return self.where(replace(asked, label=asked.kind_of, kind_of=""))
        thing = counted(say, asked.label) if asked.label else the(say, asked.thing)
        if not found:
            key = "did_not_see" if asked.place or asked.period else "never_saw"
            return Answer(status=Status.UNKNOWN, text=say(key, thing=thing))
        [frame] = found
        age = say.age(self._work.turn.stamp - frame.stamp)
        when = say("age_and_time", age=age, time=say.moment("day_and_time", frame.stamp))
        if not (place := self._place(frame, thing)):
            return Answer(text=say("saw_somewhere", thing=thing, age=when))
        key = "last_saw" if asked.label else "think_i_saw"
        return Answer(text=say(key, entity=thing, place=place, age=when))

    def _place(self, frame: KeyFrame, thing: str) -> str:
        """In words. It also puts the place in focus, for "go there"."""
        work, say = self._work, self._say
        known = work.world(frame.place).named(frame.place) if frame.place else None
        name = known.entity if known else frame.place or say("where_i_saw", thing=thing)
        if not known and (frame.place or frame.pose):
            pose = frame.pose and frame.pose.model_copy(update={"stamp": 0.0})
            own = {"user": work.turn.user, "source": SEEN, "ttl_s": FOCUS_LASTS_S, "pose": pose}
            work.blackboard.observe(
                Observation.model_validate({"entity": name, "type": "place"} | own)
            )
        work.focus_on([name])
        if frame.place or not frame.pose:
            return frame.place and the(say, frame.place)
        return position(say, frame.pose)

    def recount(self, asked: SightQuestion) -> Answer:
        frames = self.find(query_of(asked, thing="", limit=RECOUNTED)).key_frames
        labels = Counter(label for frame in frames for label in frame.labels)
        if not labels:
            return Answer(status=Status.UNKNOWN, text=self._say("saw_nothing"))
        things = [counted(self._say, label) for label, _ in labels.most_common(MAX_CLASSES)]
        return Answer(text=self._say("i_saw", things=self._say.listed(things, "join_and")))
