"""This is the script that the download's program runs."""

import multiprocessing
import sys

from game.cli.double_click import start

if __name__ == "__main__":
    multiprocessing.freeze_support()  # Each worker of `--jobs` is this same program, and branches off here.
    sys.exit(start())
