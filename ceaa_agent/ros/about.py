"""Which ROS 2 this process has."""

import os

from rclpy.utilities import get_rmw_implementation_identifier

from ceaa_agent.msg import Utterance


def distribution() -> str:
    Utterance.__import_type_support__()  # fails if the interfaces were built for another ROS 2
    name = os.environ.get("ROS_DISTRO")
    return f"ROS 2 {name}" if name else "ROS 2 jazzy from wheels"


def middleware() -> str:
    return str(get_rmw_implementation_identifier())
