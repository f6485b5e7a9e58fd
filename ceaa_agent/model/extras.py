"""Installs one of the package's extras, from its requirements file."""

import importlib
import importlib.util
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterable

from ceaa_agent.model.errors import Unavailable
from ceaa_agent.model.paths import config_dir


def are_installed(modules: Iterable[str]) -> bool:
    return all(map(importlib.util.find_spec, modules))


def install(extra: str, tell: Callable[[str], None]) -> None:
    listed = config_dir().parent / f"requirements-{extra}.txt"
    command = [sys.executable, "-m", "pip", "install", "--quiet", "-r", str(listed)]
    if sys.prefix == sys.base_prefix:
        raise Unavailable(
            f"{extra.title()} needs its extra, which is installed unasked only in a virtual "
            f"environment. Run: {shlex.join(command)}"
        )
    tell(f"Installing the {extra} extra")
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        raise Unavailable(
            f"Could not install the {extra} extra ({cause}). Run: {shlex.join(command)}"
        )
    importlib.invalidate_caches()
