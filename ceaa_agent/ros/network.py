"""Keeps DDS on the device unless its owner opens it."""

import os
import re
from pathlib import Path
from xml.etree import ElementTree

from ceaa_agent.model.addresses import is_loopback
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.paths import config_dir

NETWORK_VARIABLE = "CEAA_NETWORK"
# A new process often finds a peer only by its next announcement, which comes every 2 s with our
# profile for a LAN, and every 3 s with the default one.
FOUND_WITHIN_S = 4.0
SEEING_REMEDY = (
    "Start the robot with the same ROS_DOMAIN_ID. On another host it needs --network lan; "
    "on this one under Humble, ROS_LOCALHOST_ONLY=1."
)
_PROFILE = "FASTRTPS_DEFAULT_PROFILES_FILE"
_PROFILES = (_PROFILE, "FASTDDS_DEFAULT_PROFILES_FILE")
_PEERS = ("ROS_DISCOVERY_SERVER", "ROS_STATIC_PEERS")
_RANGE = "ROS_AUTOMATIC_DISCOVERY_RANGE"
_REMEDY = (
    "To use it, choose the network lan (network:=lan, or --network lan). To stay on this device "
    "without it, choose isolated."
)


def chosen_network(network: str = "") -> str:
    return network or os.environ.get(NETWORK_VARIABLE) or "local"


def select_network(network: str = "") -> None:
    """Sets the variables that the middleware reads, so it must precede `rclpy.init`."""
    network = chosen_network(network)
    if network not in ("local", "lan", "isolated"):
        raise BadInput(f"network must be local, lan or isolated, not {network!r}.")
    if network == "local":
        check_stays_on_device()
    if network == "isolated":
        for name in (*_PEERS, *_PROFILES):
            os.environ.pop(name, None)
    if not _users_profiles():
        os.environ[_PROFILE] = str(_shipped_profile("lan" if network == "lan" else "local"))
    fast_dds = "fastrtps" in os.environ.get("RMW_IMPLEMENTATION", "fastrtps")
    os.environ.pop("ROS_LOCALHOST_ONLY", None)
    if network == "lan":
        if not (os.environ.get("ROS_STATIC_PEERS") and os.environ.get(_RANGE)):
            os.environ[_RANGE] = "SUBNET"
    elif fast_dds and os.environ.get("ROS_DISTRO") != "humble":
        # LOCALHOST would replace the profile's transport with one that binds 0.0.0.0.
        os.environ[_RANGE] = "SYSTEM_DEFAULT"
    else:
        os.environ["ROS_LOCALHOST_ONLY"] = "1"


def check_stays_on_device() -> None:
    """Raises for a setting of the user's that cannot be honoured on loopback."""
    for name in _PEERS:
        peers = [peer.strip() for peer in os.environ.get(name, "").split(";") if peer.strip()]
        if away := [peer for peer in peers if not is_loopback(_host(peer))]:
            raise BadInput(f"{name} names {away[0]}, which is not on loopback. {_REMEDY}")
    for name, path in _users_profiles().items():
        if not _is_confined(name, path):
            raise BadInput(f"{name} names {path}, which does not keep DDS on loopback. {_REMEDY}")


def _shipped_profile(name: str) -> Path:
    return config_dir() / f"dds/{name}.xml"


def _users_profiles() -> dict[str, Path]:
    """A parent process may have set one of ours."""
    ours = [_shipped_profile(name).resolve() for name in ("local", "lan")]
    named = {name: Path(os.environ[name]) for name in _PROFILES if os.environ.get(name)}
    return {name: path for name, path in named.items() if path.resolve() not in ours}


def _host(peer: str) -> str:
    """Of host, host:port, [host]:port or UDPv4:[host]:port."""
    if bracketed := re.search(r"\[(.*)\]", peer):
        return bracketed[1]
    return peer.partition(":")[0] if peer.count(":") == 1 else peer


def _is_confined(name: str, path: Path) -> bool:
    """Whether the profile's default participant has only shared memory and loopback."""
    try:
        root = ElementTree.parse(path).getroot()
    except (OSError, ElementTree.ParseError) as error:
        raise BadInput(f"{name} names {path}, which cannot be read: {error}") from error

    def texts(parent: ElementTree.Element, path: str) -> list[str]:
        found = parent.findall(".//" + "/".join(f"{{*}}{part}" for part in path.split("/")))
        return [(one.text or "").strip() for one in found]

    confined = set()
    for transport in root.findall(".//{*}transport_descriptor"):
        allowed = texts(transport, "interfaceWhiteList/*")
        if texts(transport, "type") == ["SHM"] or (allowed and all(map(is_loopback, allowed))):
            confined.update(texts(transport, "transport_id"))
    defaults = root.findall(".//{*}participant[@is_default_profile='true']")
    return bool(defaults) and all(
        texts(participant, "useBuiltinTransports") == ["false"]
        and set(texts(participant, "userTransports/transport_id")) <= confined
        for participant in defaults
    )
