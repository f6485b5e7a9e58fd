"""What the device has, whatever llama.cpp was built for."""

import os
from pathlib import Path


def default_threads() -> int:
    return min(6, len(os.sched_getaffinity(0)))


def is_jetson() -> bool:
    return Path("/etc/nv_tegra_release").exists()


def has_nvidia_gpu() -> bool:
    return is_jetson() or Path("/dev/nvidia0").exists()
