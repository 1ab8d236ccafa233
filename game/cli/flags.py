"""Defines the arguments that subcommands share. It imports none of the game, so `--help` is instant."""

from argparse import ArgumentParser
from pathlib import Path


def add_window_options(parser: ArgumentParser) -> None:
    parser.add_argument("--windowed", action="store_true", help="open a window, not the full screen")
    add_language_option(parser)


def add_language_option(parser: ArgumentParser) -> None:
    parser.add_argument("--lang", metavar="en|ru", help="the language, for this run only")


def add_mod_option(parser: ArgumentParser) -> None:
    about = "a mod's folder or zip; may be repeated"
    parser.add_argument("--mod", action="append", default=[], type=Path, metavar="DIR", help=about)


def add_replay_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "replay", type=Path, metavar="REPLAY", help="a replay, a save, or a text with a run code"
    )


def add_output_option(parser: ArgumentParser) -> None:
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="write this file, in UTF-8")
