"""Keeps DDS on the device unless its owner opens it."""

import os

from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.paths import config_dir

NETWORK_VARIABLE = "CEAA_NETWORK"
# A new process often finds a peer only by its next announcement, which comes every 2 s with our
# profiles and every 3 s with the default one.
FOUND_WITHIN_S = 4.0
_PROFILE = "FASTRTPS_DEFAULT_PROFILES_FILE"
_RANGE = "ROS_AUTOMATIC_DISCOVERY_RANGE"


def chosen_network(network: str = "") -> str:
    return network or os.environ.get(NETWORK_VARIABLE) or "local"


def select_network(network: str = "") -> None:
    """Sets the variables that the middleware reads, so it must precede `rclpy.init`."""
    network = chosen_network(network)
    if network not in ("local", "lan"):
        raise BadInput(f"network must be local or lan, not {network!r}.")
    local_profile, lan_profile = (str(config_dir() / f"dds/{n}.xml") for n in ("local", "lan"))
    if network == "lan":
        if os.environ.get(_PROFILE, local_profile) == local_profile:
            os.environ[_PROFILE] = lan_profile
        os.environ.pop("ROS_LOCALHOST_ONLY", None)
        os.environ[_RANGE] = "SUBNET"
        return
    for outward in ("ROS_STATIC_PEERS", "ROS_DISCOVERY_SERVER", "FASTDDS_DEFAULT_PROFILES_FILE"):
        os.environ.pop(outward, None)
    os.environ[_PROFILE] = local_profile
    fast_dds = "fastrtps" in os.environ.get("RMW_IMPLEMENTATION", "fastrtps")
    if fast_dds and os.environ.get("ROS_DISTRO") != "humble":
        # LOCALHOST would replace the profile's transport with one that binds 0.0.0.0.
        os.environ[_RANGE] = "SYSTEM_DEFAULT"
        os.environ.pop("ROS_LOCALHOST_ONLY", None)
    else:
        os.environ["ROS_LOCALHOST_ONLY"] = "1"
