"""`after-sunset play`: straight to the map of a new game."""

from argparse import Namespace
from typing import Any

from game.cli.dispatch import add_window_options
from game.cli.launch import launch
from game.cli.options import add_game_options, setup_of


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser("play")
    add_game_options(parser)
    add_window_options(parser)


def run(arguments: Namespace) -> int:
    setup = setup_of(arguments)
    return launch(arguments, lambda app, lobby: lobby.enter(app, lobby.shelf.start(setup)))
