"""Prints each figure beside its baseline and its target. The exit status is 1 if a target is missed."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from game.cli.campaigns import CAMPAIGNS
from tools.benchmark.bench import Bench
from tools.benchmark.findings import HEADER
from tools.benchmark.machine import machine
from tools.benchmark.parts import PARTS, WINDOW_PARTS

_DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEO_DRIVER")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; default: all")
    parser.add_argument("--campaign", choices=list(CAMPAIGNS), help="default: both")
    arguments = parser.parse_args()
    chosen, campaigns = arguments.parts, (arguments.campaign,) if arguments.campaign else tuple(CAMPAIGNS)
    if strays := [name for name in chosen if name not in PARTS]:
        parser.error(f"there is no part {strays[0]}: choose from {', '.join(PARTS)}")
    has_display = sys.platform != "linux" or any(map(os.environ.get, _DISPLAYS))
    if not has_display and WINDOW_PARTS.keys() & (chosen or PARTS):
        parser.error(f"{', '.join(WINDOW_PARTS)} need a display: run them under `xvfb-run -a`")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # A player's Python compiles the source only once.
    sys.stdout.reconfigure(encoding="utf-8", line_buffering=True)
    print(f"{machine()}\n\n{HEADER}")
    all_hold = True
    with tempfile.TemporaryDirectory() as folder:
        for name in chosen or PARTS:
            for finding in PARTS[name](Bench(Path(folder), campaigns)):
                print(finding.row())
                all_hold &= finding.holds
    return 0 if all_hold else 1


if __name__ == "__main__":
    sys.exit(main())
