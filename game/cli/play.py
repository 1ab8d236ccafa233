"""`after-sunset play`: straight to the map of a new game."""

from argparse import Namespace
from typing import Any

from msgspec.structs import replace

from game.cli.dispatch import add_window_options
from game.cli.launch import launch
from game.cli.options import add_game_options, setup_of


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser("play")
    add_game_options(parser)
    add_window_options(parser)
    about = "a run that sets no record, with the developer panel on F8"
    parser.add_argument("--developer", action="store_true", help=about)


def run(arguments: Namespace) -> int:
    setup = replace(setup_of(arguments), developer=arguments.developer)
    return launch(arguments, lambda app, lobby: lobby.enter(app, lobby.shelf.start(setup)))
