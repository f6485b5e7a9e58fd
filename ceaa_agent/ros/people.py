"""Follows the people and the voices of ROS4HRI (REP-155)."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from std_msgs.msg import Bool, String

from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.speech import WORD_CONFIDENCE, from_recogniser
from ceaa_agent.model.turn import Utterance
from ceaa_agent.model.world import Observation
from ceaa_agent.ros.checks import IDS_LIST, is_valid_name
from ceaa_agent.ros.convert import interface
from ceaa_agent.ros.qos import MatchedSubscription
from ceaa_agent.ros.transforms import Transforms

MAX_FOLLOWED = 50  # persons, and voices
PRESENT_FOR_S = 2.0
DEPTH = 10
_LISTS = ("persons/tracked", "persons/known", "voices/tracked")
_FACTS = {"anonymous": Bool, "voice_id": String, "name": String}


class People:
    """All of it runs on the node's executor. Call `update` twice a second."""

    def __init__(
        self, node: Any, namespace: str, transforms: Transforms, say: Callable[[Utterance], None]
    ) -> None:
        self._node, self._transforms, self._say = node, transforms, say
        self._root = node.resolve_topic_name(namespace)
        self._ids: dict[str, list[str]] = {name: [] for name in _LISTS}
        self._facts: dict[str, dict[str, Any]] = {}  # by person
        self._persons: dict[str, list[MatchedSubscription]] = {}
        self._voices: dict[str, MatchedSubscription] = {}
        self._lists = [
            self._subscribe(interface(IDS_LIST, "msg"), name, partial(self._take_ids, name))
            for name in _LISTS
        ]

    def _subscribe(
        self, message_type: Any, name: str, handle: Callable[[Any], None], *, is_state: bool = True
    ) -> MatchedSubscription:
        topic, node = f"{self._root}/{name}", self._node
        subscribe = partial(node.create_subscription, message_type, topic, node.guarded(handle))
        return MatchedSubscription(node, topic, subscribe, depth=DEPTH, is_state=is_state)

    def _take_ids(self, name: str, message: Any) -> None:
        ids = list(message.ids)
        if ids == self._ids[name]:
            return
        self._ids[name] = ids
        self._follow()
        if wrong := [one for one in ids if not self._is_usable(one)]:
            raise BadInput(f"{self._root}/{name}: the id {wrong[0]!r} cannot be part of a topic.")

    def _is_usable(self, one: str) -> bool:
        return "/" not in one and is_valid_name(f"{self._root}/{one}")

    def _first(self, ids: Iterable[str]) -> set[str]:
        return set(list(filter(self._is_usable, dict.fromkeys(ids)))[:MAX_FOLLOWED])

    def _follow(self) -> None:
        """Someone who is known and out of sight may still be heard."""
        persons = self._first([*self._ids["persons/tracked"], *self._ids["persons/known"]])
        for person in self._persons.keys() - persons:
            for subscription in self._persons.pop(person):
                subscription.close()
            del self._facts[person]
            self._transforms.forget(f"person_{person}")
        for person in persons - self._persons.keys():
            self._facts[person] = {}
            self._persons[person] = [
                self._subscribe(kind, f"persons/{person}/{fact}", partial(self._note, person, fact))
                for fact, kind in _FACTS.items()
            ]
        voices = self._first(self._ids["voices/tracked"])
        for voice in self._voices.keys() - voices:
            self._voices.pop(voice).close()
        for voice in voices - self._voices.keys():
            speech, hear = interface("hri_msgs/msg/LiveSpeech", "msg"), partial(self._hear, voice)
            topic = f"voices/{voice}/speech"
            self._voices[voice] = self._subscribe(speech, topic, hear, is_state=False)

    def _note(self, person: str, fact: str, message: Any) -> None:
        self._facts[person][fact] = message.data

    def _hear(self, voice: str, speech: Any) -> None:
        if not speech.final.strip():
            return
        owners = [person for person, facts in self._facts.items() if facts.get("voice_id") == voice]
        utterance = from_recogniser(speech.final)
        # By id, since a name is whatever someone said that it is, and two may share it.
        if len(owners) == 1 and self._facts[owners[0]].get("anonymous") is False:
            utterance.user = owners[0]
        if speech.confidence > 0:  # zero means that it was not set
            utterance.extras[WORD_CONFIDENCE] = f"{speech.confidence:.3f}"
        self._say(utterance)

    def update(self, *, afresh: bool) -> list[Observation]:
        """Those who are present."""
        of_persons = [one for some in self._persons.values() for one in some]
        for subscription in [*self._lists, *of_persons, *self._voices.values()]:
            subscription.match(afresh=afresh)
        for name in _LISTS:  # what a dead tracker said last no longer holds
            if self._ids[name] and not self._node.count_publishers(f"{self._root}/{name}"):
                self._ids[name] = []
                self._follow()
        present = [person for person in self._ids["persons/tracked"] if person in self._facts]
        names = {person: self._facts[person].get("name", "").strip() for person in present}
        folded = [name.casefold() for name in names.values()]
        return [
            self._observation(person, name, is_unique=folded.count(name.casefold()) == 1)
            for person, name in names.items()
        ]

    def _observation(self, person: str, name: str, *, is_unique: bool) -> Observation:
        return Observation(
            entity=name if name and is_unique else f"{name or 'person'} {person}",
            type="person",
            attributes={"aliases": person},  # makes it the same individual as the user
            source=self._root,
            ttl_s=PRESENT_FOR_S,
            pose=self._transforms.pose_of(f"person_{person}"),
        )
