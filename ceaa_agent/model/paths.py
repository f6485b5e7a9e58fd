"""Where the package, users' data and the cache lie."""

import os
import sys
from pathlib import Path

from ceaa_agent.model.errors import BadInput


def _xdg(variable: str, fallback: str) -> Path:
    return Path(os.environ.get(variable) or Path.home() / fallback) / "ceaa_agent"


def cache_dir() -> Path:
    """Models and fitted routers: all of it can be made again."""
    return Path(os.environ.get("CEAA_CACHE_DIR") or _xdg("XDG_CACHE_HOME", ".cache"))


def data_home() -> Path:
    """Holds the data directories that nobody chose."""
    return _xdg("XDG_DATA_HOME", ".local/share").absolute()


def chosen_data_dir(chosen: str = "") -> Path | None:
    folder = chosen or os.environ.get("CEAA_DATA_DIR")
    return Path(folder).expanduser().absolute() if folder else None


def config_dir() -> Path:
    """The shipped config folder, in a checkout or an installed prefix."""
    here = Path(__file__).absolute()
    prefixes = [*here.parents[3:7], Path(sys.prefix)]
    for folder in [here.parents[2], *(prefix / "share/ceaa_agent" for prefix in prefixes)]:
        if (folder / "config/agents").is_dir():
            return folder / "config"
    raise BadInput("The installation has no config folder; install ceaa_agent again.")


def agent_path(chosen: str = "") -> Path:
    """An agent file, by its path or by the name of a shipped one."""
    shipped = config_dir() / "agents" / f"{chosen or 'game_studio'}.yaml"
    given = Path(chosen).expanduser()
    return given.absolute() if chosen and (given.is_file() or not shipped.is_file()) else shipped


def absolute_if_present(name: str) -> str:
    """For an option that is either a path or a name."""
    path = Path(name).expanduser()
    return str(path.absolute()) if name and path.is_file() else name
