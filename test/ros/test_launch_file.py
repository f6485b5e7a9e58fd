"""Runs where ROS 2's launch system is installed, which the wheels lack. It starts no process."""

from pathlib import Path

import pytest

pytest.importorskip("launch_ros")

from launch.launch_description_sources import PythonLaunchDescriptionSource
from launch_ros.actions import Node

from launch import LaunchContext

FILE = Path(__file__).parents[2] / "launch/edge.launch.py"


def test_its_arguments_do_not_reach_a_later_include():
    context, nodes = LaunchContext(), []
    context.launch_configurations["managed"] = "true"

    def visit(entity):
        if isinstance(entity, Node):
            nodes.append(entity)
        else:
            for inner in entity.visit(context) or ():
                visit(inner)

    description = PythonLaunchDescriptionSource(str(FILE)).get_launch_description(context)
    visit(description)
    assert (len(nodes), context.launch_configurations) == (5, {"managed": "true"})
    assert "params_file" in [argument.name for argument in description.get_launch_arguments()]
