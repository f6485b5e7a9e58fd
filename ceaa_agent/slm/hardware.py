"""What the device has, whatever llama.cpp was built for."""

import os
from pathlib import Path

GPU_MEMORY = Path("/dev/nvmap")  # a Jetson's
OFFLINE_CORES = Path("/sys/devices/system/cpu/offline")


def default_threads() -> int:
    return min(6, len(os.sched_getaffinity(0)))


def is_jetson() -> bool:
    return Path("/etc/nv_tegra_release").exists()


def gpu_is_locked() -> bool:
    return GPU_MEMORY.exists() and not os.access(GPU_MEMORY, os.R_OK | os.W_OK)


def offline_cores() -> str:
    """As Linux lists them, such as 4-5."""
    return OFFLINE_CORES.read_text().strip() if OFFLINE_CORES.exists() else ""


def has_nvidia_gpu() -> bool:
    return is_jetson() or Path("/dev/nvidia0").exists()
