import os
import shutil

import pytest

from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.paths import config_dir
from ceaa_agent.ros.network import select_network

PROFILE, SERVER = "FASTRTPS_DEFAULT_PROFILES_FILE", "ROS_DISCOVERY_SERVER"
LOCAL, LAN = (config_dir() / f"dds/{name}.xml" for name in ("local", "lan"))


@pytest.fixture(autouse=True)
def environment(monkeypatch):
    monkeypatch.setattr(os, "environ", {})


@pytest.mark.parametrize("name", [SERVER, "ROS_STATIC_PEERS"])
def test_a_peer_off_the_device_is_refused_with_the_remedy_and_never_dropped_unasked(name):
    os.environ[name] = peers = "127.0.0.1:11811;;192.0.2.3:11811"
    with pytest.raises(BadInput, match=rf"{name} names 192\.0\.2\.3:11811.*network:=lan"):
        select_network()
    select_network("lan")
    assert os.environ[name] == peers
    select_network("isolated")
    assert (name in os.environ, os.environ[PROFILE]) == (False, str(LOCAL))


@pytest.mark.parametrize("server", ["127.0.0.1", ";localhost:11811", "UDPv4:[127.0.0.1]:11811"])
def test_a_discovery_server_on_loopback_is_kept(server):
    os.environ[SERVER] = server
    select_network()
    assert (os.environ[SERVER], os.environ[PROFILE]) == (server, str(LOCAL))


@pytest.mark.parametrize("name", [PROFILE, "FASTDDS_DEFAULT_PROFILES_FILE"])
def test_a_users_profile_is_kept_if_it_stays_on_loopback_or_the_network_is_open(name, tmp_path):
    os.environ[name] = own = shutil.copy(LOCAL, str(tmp_path / "own.xml"))
    select_network()
    assert [value for key, value in os.environ.items() if "PROFILES" in key] == [own]
    for opened in (LAN.read_text(), LOCAL.read_text().replace("127.0.0.1", "192.0.2.1")):
        (tmp_path / "own.xml").write_text(opened)
        with pytest.raises(BadInput, match=r"own\.xml, which does not keep DDS on loopback"):
            select_network()
    select_network("lan")
    assert [value for key, value in os.environ.items() if "PROFILES" in key] == [own]


def test_a_profile_that_cannot_be_read_is_named(tmp_path):
    os.environ[PROFILE] = str(tmp_path / "absent.xml")
    with pytest.raises(BadInput, match=r"absent\.xml, which cannot be read"):
        select_network()


def test_our_own_profile_follows_the_choice():
    for network, profile in (("lan", LAN), ("local", LOCAL), ("lan", LAN)):
        select_network(network)
        assert os.environ[PROFILE] == str(profile)
