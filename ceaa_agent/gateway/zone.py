"""The name of the device's time zone, so that a page can show times as the agent says them."""

import os


def device_zone() -> str:
    """Empty if /etc/localtime is a copy and no link."""
    given = os.environ.get("TZ", "").lstrip(":") or os.path.realpath("/etc/localtime")
    return given.partition("zoneinfo/")[2] if given.startswith("/") else given
