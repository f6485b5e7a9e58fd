"""Checks the interfaces and fields that an agent file names, before any message is sent."""

import importlib.util
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from rclpy.exceptions import NameValidationException
from rclpy.expand_topic_name import expand_topic_name
from rclpy.validate_full_topic_name import validate_full_topic_name

from ceaa_agent.model.action import ActionRequest
from ceaa_agent.model.agent import Agent, Backend, Input, Route
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.values import NAMED_TYPES, Pose, Slot
from ceaa_agent.ros import inputs
from ceaa_agent.ros.convert import interface
from ceaa_agent.ros.filling import Filler
from ceaa_agent.ros.results import check_outcomes

KINDS = {"ros_service": "srv", "ros_action": "action"}
IDS_LIST = "hri_msgs/msg/IdsList"


class Check(NamedTuple):
    key: str  # in the agent file
    interface: str
    run: Callable[[], object]

    @property
    def package(self) -> str:
        return self.interface.partition("/")[0]

    @property
    def lacks_its_package(self) -> bool:
        is_well_formed = "/" in self.interface and self.package.isidentifier()
        return is_well_formed and not importlib.util.find_spec(self.package)

    def __call__(self, file: object) -> None:
        try:
            self.run()
        except Exception as error:
            raise BadInput(f"{file}: {self.key}: {error}") from error


def sent_type(backend: Backend) -> Any:
    """The class of its goal or request."""
    whole = interface(backend.interface, KINDS[backend.type])
    return whole.Request if backend.type == "ros_service" else whole.Goal


def backend_checks(agent: Agent) -> Iterator[Check]:
    for name, route in agent.routes.items():
        if route.backend.type in KINDS:
            run = partial(_check_route, route)
            yield Check(f"routes.{name}.backend", route.backend.interface, run)


def input_checks(agent: Agent) -> Iterator[Check]:
    for index, mapping in enumerate(agent.inputs):
        yield Check(f"inputs.{index}", mapping.interface, partial(_check_input, mapping))
    if agent.people:
        yield Check("people", IDS_LIST, partial(_check_topic, agent.people, IDS_LIST))
    tf = "geometry_msgs/msg/TransformStamped"
    yield Check("frames.topic", tf, partial(_check_topic, agent.frames.topic, tf))


def is_valid_name(name: str) -> bool:
    try:
        return bool(validate_full_topic_name(expand_topic_name(name, "node", "/")))
    except (NameValidationException, ValueError):
        return False


def _check_name(name: str) -> None:
    if not is_valid_name(name):
        raise BadInput(f"{name!r} is no valid name in ROS 2")


def _check_topic(name: str, message_type: str) -> None:
    _check_name(name)
    interface(message_type, "msg")


def _check_input(mapping: Input) -> None:
    _check_name(mapping.topic)
    inputs.check(mapping)


def _check_route(route: Route) -> None:
    """Fills a message from made-up values, and again with each choice."""
    _check_name(route.backend.name)
    whole = interface(route.backend.interface, KINDS[route.backend.type])
    check_outcomes(route.backend, getattr(whole, "Response", None) or whole.Result)
    samples = {
        name: Slot(
            name=name,
            type=spec.type,
            text=spec.choices[0] if spec.choices else "0",
            pose=Pose() if spec.type in NAMED_TYPES else None,
        )
        for name, spec in route.slots.items()
    }
    variants = [
        {name: samples[name].model_copy(update={"text": choice})}
        for name, spec in route.slots.items()
        for choice in spec.choices[1:]
    ]
    for variant in [{}, *variants]:
        slots = list((samples | variant).values())
        request = ActionRequest(text="0", user="0", action_id="0", slots=slots)
        Filler(route.backend, request, [Pose().frame_id]).build(sent_type(route.backend))
