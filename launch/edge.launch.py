"""Starts the agent. Unless it is `managed`, each node configures and activates itself."""

import importlib.util
import shlex
import sys
import uuid
from dataclasses import fields
from pathlib import Path
from typing import Any

from launch.actions import DeclareLaunchArgument, GroupAction, OpaqueFunction, RegisterEventHandler
from launch.event_handlers import OnProcessExit
from launch.substitutions import LaunchConfiguration
from launch_ros.actions import LifecycleNode, Node
from launch_ros.parameter_descriptions import ParameterValue

from ceaa_agent.model.errors import CeaaError
from ceaa_agent.ros.network import NETWORK_VARIABLE
from ceaa_agent.ros.topology import (
    EXIT_CANNOT_START,
    GATEWAY,
    RESPAWN_DELAY_S,
    RUN_VARIABLE,
    GraphOptions,
)
from launch import LaunchContext, LaunchDescription


def _options(context: LaunchContext) -> GraphOptions:
    given: dict[str, Any] = {
        option.name: LaunchConfiguration(option.name).perform(context)
        for option in fields(GraphOptions)
    }
    given["gateway_port"] = int(given["gateway_port"] or 0)
    for switch in [option.name for option in fields(GraphOptions) if option.type is bool]:
        given[switch] = given[switch].lower() in ("true", "1")
    return GraphOptions(**given)


def _nodes(context: LaunchContext) -> list[Any]:
    options = _options(context)
    files = [options.params_file] if options.params_file else []
    if files and not Path(files[0]).is_file():
        raise FileNotFoundError(f"params_file: {files[0]} does not exist")
    # The scripts find Python through PATH, which lacks a virtual environment that is not activated.
    interpreter = shlex.quote(sys.executable) if importlib.util.find_spec("llama_cpp") else None
    environment = {NETWORK_VARIABLE: options.network, RUN_VARIABLE: uuid.uuid4().hex}
    nodes = [
        (Node if name == GATEWAY else LifecycleNode)(
            package="ceaa_agent",
            executable=name,
            name=name,
            exec_name=name,
            namespace=options.namespace,
            parameters=[
                *files,
                *(
                    {key: ParameterValue(value, value_type=type(value))}
                    for key, value in own.items()
                ),
            ],
            additional_env=environment,
            prefix=interpreter,
            output="screen",
            respawn=True,
            respawn_delay=RESPAWN_DELAY_S,
        )
        for name, own in options.node_parameters().items()
    ]
    stops = [OnProcessExit(target_action=node, on_exit=_stop_if_hopeless) for node in nodes]
    return [*map(RegisterEventHandler, stops), *nodes]


def _stop_if_hopeless(event: Any, context: LaunchContext) -> None:
    """An error stops the launch as a failure, where `Shutdown` would end it with 0."""
    if event.returncode == EXIT_CANNOT_START and not context.is_shutdown:
        raise CeaaError(f"{event.process_name} cannot start; its log says why.")


def generate_launch_description() -> LaunchDescription:
    arguments = [
        DeclareLaunchArgument(
            option.name,
            default_value=str(option.default).lower(),
            description=option.metadata["help"],
        )
        for option in fields(GraphOptions)
    ]
    # In a group, so that our namespace and params_file do not become those of a later include.
    return LaunchDescription([GroupAction([*arguments, OpaqueFunction(function=_nodes)])])
