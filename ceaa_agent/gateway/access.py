"""Who may call, from where, and for which user."""

import hashlib
import ipaddress
import re
from dataclasses import dataclass
from pathlib import Path

from ceaa_agent.gateway.refusals import Refusal
from ceaa_agent.language.words import clean
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.files import MEGABYTE, read_text
from ceaa_agent.model.settings import GatewaySettings
from ceaa_agent.model.turn import DEFAULT_NAME

MIN_TOKEN_LENGTH = 16
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+))(?::\d{1,5})?")
_ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://[^/\s*]+")


def name_of(given: str) -> str:
    """A user or session as perception reads it, so that both mean the same one."""
    return clean(given).strip()


@dataclass(frozen=True)
class Caller:
    key: str  # what its limits are counted by
    tied_to: str = ""

    def user(self, asked: str, otherwise: str = DEFAULT_NAME) -> str:
        """The user whom a request is about. Every route takes its user from here."""
        asked = name_of(asked)
        if self.tied_to and asked not in ("", self.tied_to):
            raise Refusal(403, f"This token reaches only the user {self.tied_to!r}.")
        return self.tied_to or asked or otherwise


class Access:
    def __init__(self, settings: GatewaySettings) -> None:
        self._callers = _read_tokens(settings.tokens_file) if settings.tokens_file else {}
        if not self._callers and not _is_loopback(settings.host):
            raise BadInput(f"The host {settings.host!r} is not loopback, so it needs tokens_file.")
        self._hosts = {_host_name(host) for host in _listed(settings.allowed_hosts)}
        self._hosts = (self._hosts | {settings.host.lower()}) - {""}
        self.origins = [origin.rstrip("/") for origin in _listed(settings.allowed_origins)]
        for origin in self.origins:
            if not _ORIGIN.fullmatch(origin):
                raise BadInput(f"allowed_origins: write {origin!r} as scheme://host[:port].")

    def check_source(self, *, host: str, origin: str | None, reached_at: str) -> None:
        """Keeps other sites' pages out, also when they point a name of theirs at this address."""
        name = _host_name(host.lower())
        if not name or not (name == reached_at or name in self._hosts or _is_loopback(name)):
            raise Refusal(403, "This Host is not served; see allowed_hosts.")
        own = [f"{scheme}://{host.lower()}" for scheme in ("http", "https")]
        if origin is not None and origin.lower() not in (*own, *self.origins):
            raise Refusal(403, "This Origin is not served; see allowed_origins.")

    def identify(self, authorization: str, address: str) -> Caller | None:
        """None if a token is needed and this is not one."""
        if not self._callers:
            return Caller(address)
        scheme, _, token = authorization.partition(" ")
        return self._callers.get(_digest(token.strip())) if scheme.lower() == "bearer" else None


def _digest(token: str) -> str:
    """Looking up a hash keeps the time of a look-up from telling anything about a token."""
    return hashlib.sha256(token.encode()).hexdigest()


def _read_tokens(file: str) -> dict[str, Caller]:
    callers: dict[str, Caller] = {}
    for number, line in enumerate(read_text(Path(file).expanduser(), MEGABYTE).split("\n"), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        token, *user = line.split(maxsplit=1)
        if len(token) < MIN_TOKEN_LENGTH or not token.isascii():
            problem = f"a token needs at least {MIN_TOKEN_LENGTH} characters, all ASCII"
            raise BadInput(f"{file}: line {number}: {problem}")
        if (key := _digest(token)) in callers:
            raise BadInput(f"{file}: line {number}: this token stands twice")
        callers[key] = Caller(key, name_of("".join(user)))
    if not callers:
        raise BadInput(f"{file}: holds no token")
    return callers


def _listed(text: str) -> list[str]:
    return text.lower().replace(",", " ").split()


def _host_name(host: str) -> str:
    match = _HOST.fullmatch(host)
    return (match[1] or match[2]) if match else ""


def _is_loopback(name: str) -> bool:
    try:
        return ipaddress.ip_address(name).is_loopback
    except ValueError:
        return name == "localhost"
