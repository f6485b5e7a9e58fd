"""Tokens, hosts, origins and rates. Nothing here opens a socket."""

import pytest

from ceaa_agent.gateway.access import Access, Caller
from ceaa_agent.gateway.rates import Rates
from ceaa_agent.gateway.refusals import Refusal
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.settings import GatewaySettings

OWNER, ADA = "o" * 16, "a" * 16


def access(tmp_path=None, tokens=None, **settings):
    if tokens is not None:
        (tmp_path / "tokens").write_text(tokens)
        settings["tokens_file"] = str(tmp_path / "tokens")
    return Access(GatewaySettings(**settings))


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "192.0.2.7", "localhost.test"])
def test_an_address_beyond_loopback_needs_tokens(tmp_path, host):
    with pytest.raises(BadInput, match="needs tokens_file"):
        access(host=host)
    assert access(tmp_path, OWNER, host=host).identify("", "127.0.0.1") is None


@pytest.mark.parametrize("host", ["127.0.0.1", "127.0.1.1", "::1", "localhost"])
def test_loopback_needs_none(host):
    assert access(host=host).identify("Bearer anything", "127.0.0.1") == Caller("127.0.0.1")


def test_a_tokens_file_names_callers(tmp_path):
    gate = access(tmp_path, f"\ufeff# ours\r\n{OWNER}\r\n\r\n  {ADA}\tAda Lovelace \r\n")
    assert gate.identify(f"Bearer {OWNER}", "").tied_to == ""
    assert gate.identify(f"bearer {ADA}", "").tied_to == "Ada Lovelace"
    for wrong in (OWNER, f"Basic {OWNER}", f"Bearer {OWNER[:-1]}", "Bearer ", "Bearer é"):
        assert gate.identify(wrong, "") is None


@pytest.mark.parametrize(
    ("tokens", "problem"),
    [
        ("# none", "no token"),
        ("tiny ada", "line 1: .*16"),
        (f"{ADA} ada\n{ADA}", "line 2: .*twice"),
    ],
)
def test_a_bad_tokens_file_never_leaves_the_gateway_open(tmp_path, tokens, problem):
    with pytest.raises(BadInput, match=problem):
        access(tmp_path, tokens)


def test_a_tied_caller_is_always_its_user():
    ada = Caller("key", "ada")
    assert {ada.user(asked, otherwise="") for asked in ("", " ", "ada", " ada\n")} == {"ada"}
    for other in ("default", "Ada", "ada\0bob"):
        with pytest.raises(Refusal):
            ada.user(other)


@pytest.mark.parametrize(
    ("host", "origin", "served"),
    [
        ("localhost:8080", None, True),
        ("[::1]:8080", "http://[::1]:8080", True),
        ("192.0.2.7:8080", None, True),
        ("Robot.local", "https://robot.local", True),
        ("localhost:8080", "https://xr.test", True),
        ("192.0.2.8:8080", None, False),
        ("", None, False),
        ("localhost.a.test", "http://localhost.a.test", False),
        ("a.test@localhost", None, False),
        ("localhost:8080", "http://localhost:8081", False),
        ("localhost:8080", "https://xr.test.a.test", False),
        ("localhost:8080", "null", False),
    ],
)
def test_hosts_and_origins(host, origin, served):
    gate = access(allowed_hosts="other, robot.local:8080", allowed_origins="https://xr.test/")
    try:
        gate.check_source(host=host, origin=origin, reached_at="192.0.2.7")
    except Refusal:
        assert not served
    else:
        assert served


@pytest.mark.parametrize("origin", ["*", "null", "xr.test", "https://xr.test/page"])
def test_an_allowed_origin_must_be_one(origin):
    with pytest.raises(BadInput, match="allowed_origins"):
        access(allowed_origins=origin)


def test_an_allowance_refills_up_to_the_burst():
    clock = [0.0]
    rates = Rates(per_second=0.5, burst=3, now=lambda: clock[0])
    for clock[0], allowed in ((0.0, 3), (2.0, 1), (1000.0, 3)):
        for _ in range(allowed):
            rates.spend("ada")
        with pytest.raises(Refusal) as refused:
            rates.spend("ada")
        assert (refused.value.code, refused.value.headers) == (429, {"Retry-After": "2"})
