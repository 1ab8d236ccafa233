"""This describes the machine on which the figures are taken."""

import os
import platform
import re
from contextlib import suppress
from pathlib import Path

import psutil


def machine() -> str:
    memory = psutil.virtual_memory().total / (1 << 30)
    hardware = f"{_processor()}, {os.cpu_count()} cores, {memory:.0f} GB"
    return f"{hardware}; {platform.system()}, Python {platform.python_version()}."


def _processor() -> str:
    with suppress(OSError):  # On Linux, `platform` does not know its name.
        if name := re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text()):
            return name[1]
    return platform.processor() or platform.machine()
