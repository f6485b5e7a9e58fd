"""Subscribes perception to the robot's own topics: the agent file's inputs, tf, and people."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ceaa_agent.model.agent import Agent, Input
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.speech import from_recogniser
from ceaa_agent.model.turn import Utterance
from ceaa_agent.model.world import Observation
from ceaa_agent.ros import fields, inputs, wiring
from ceaa_agent.ros.convert import interface
from ceaa_agent.ros.people import People
from ceaa_agent.ros.qos import MATCH_EVERY_S, MatchedSubscription
from ceaa_agent.ros.throttle import BATCH, Throttle
from ceaa_agent.ros.transforms import Transforms


class MappedTopics:
    def __init__(
        self,
        node: Any,
        agent: Agent,
        throttle: Throttle,
        transforms: Transforms,
        *,
        hear: Callable[[Utterance], None],
        observe: Callable[[Observation], object],
    ) -> None:
        self._node, self._throttle = node, throttle
        self._hear, self._observe, self._frame = hear, observe, agent.frames.fixed[0]
        self._sensors = [self._sensor(mapping) for mapping in agent.inputs if not mapping.text]
        self._texts = [self._text(mapping) for mapping in agent.inputs if mapping.text]
        self._people = None
        if agent.people:  # through the topic, so that a bag holds what they said
            self._people = People(node, agent.people, transforms, node.publisher(wiring.UTTERANCE))
        self._sensors_missed = self._people_missed = False
        if self._sensors:
            throttle.every(MATCH_EVERY_S, node.guarded(self._match_sensors))
        if self._texts or self._people:
            node.every(MATCH_EVERY_S, self._match_others)

    def resume(self) -> None:
        """An inactive node drops messages, so it needs the latched ones again."""
        self._sensors_missed = self._people_missed = True

    def _match_sensors(self) -> None:
        afresh, self._sensors_missed = self._sensors_missed, False
        for subscription in self._sensors:
            subscription.match(afresh=afresh)

    def _match_others(self) -> None:
        afresh, self._people_missed = self._people_missed, False
        for subscription in self._texts:
            subscription.match()
        for person in self._people.update(afresh=afresh) if self._people else ():
            self._observe(person)

    def _text(self, mapping: Input) -> MatchedSubscription:
        def hear(message: Any) -> None:
            text = fields.read_field(message, mapping.text)
            if str(text).strip():  # recognisers publish silence
                self._hear(from_recogniser(str(text), mapping.user, mapping.session))

        node, message_type = self._node, interface(mapping.interface, "msg")
        subscribe = partial(
            node.create_subscription, message_type, mapping.topic, node.guarded(hear)
        )
        topic = node.resolve_topic_name(mapping.topic)
        return MatchedSubscription(
            node, topic, subscribe, depth=wiring.STREAM.depth, is_state=False
        )

    def _sensor(self, mapping: Input) -> MatchedSubscription:
        def observe(message: Any) -> None:
            problems = []
            for item in inputs.items(message, mapping.each):
                try:
                    self._observe(inputs.observation(mapping, item, self._frame))
                except BadInput as problem:  # the other items still count
                    problems.append(problem)
            if problems:
                raise problems[0]

        message_type, handle = interface(mapping.interface, "msg"), self._node.guarded(observe)
        subscribe = partial(self._throttle.subscribe, message_type, mapping.topic, handle)
        topic = self._node.resolve_topic_name(mapping.topic)
        return MatchedSubscription(
            self._throttle.node, topic, subscribe, depth=BATCH, is_state=True
        )
