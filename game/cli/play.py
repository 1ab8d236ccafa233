"""`after-sunset play` goes straight to the map of a new game."""

from argparse import Namespace
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.cli.flags import add_window_options
from game.cli.launch import launch, with_mods_of
from game.cli.options import add_game_options, open_replay, setup_of
from game.content.text import N_
from game.speedrun.categories import speedrun_setup
from game.speedrun.ghost import Ghost
from game.storage.errors import Message, UserError
from game.storage.hidden_seed import require_open_seed
from game.storage.seeds import daily_seed


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser("play")
    add_game_options(parser)
    add_window_options(parser)
    about = "a run that sets no record, with the developer panel on F8"
    parser.add_argument("--developer", action="store_true", help=about)
    timed = parser.add_mutually_exclusive_group()
    timed.add_argument("--speedrun", action="store_true", help="with the timer, and for the records")
    timed.add_argument("--daily", action="store_true", help="a speedrun on today's seed")
    timed.add_argument("--ghost", type=Path, metavar="REPLAY", help="a speedrun against it, in its game")


def run(arguments: Namespace) -> int:
    if arguments.seed is not None and (arguments.daily or arguments.ghost):
        raise UserError(Message(N_("--daily and --ghost bring their own seed, so leave out --seed.")))
    if arguments.ghost:
        return _race(arguments)
    setup = setup_of(arguments)
    if arguments.speedrun or arguments.daily:
        setup = speedrun_setup(setup, daily_seed() if arguments.daily else arguments.seed)
    setup = replace(setup, developer=arguments.developer)
    return launch(arguments, lambda app, launcher: launcher.enter(app, launcher.store.start(setup)))


def _race(arguments: Namespace) -> int:
    replay = open_replay(arguments.ghost, arguments.mod)
    require_open_seed(replay, arguments.ghost)
    setup, ghost = speedrun_setup(replay.setup, replay.seed), Ghost.of_replay(replay)
    return launch(
        arguments,
        with_mods_of(replay, lambda app, launcher: launcher.enter(app, launcher.store.start(setup), ghost)),
    )
