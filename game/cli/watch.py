"""`after-sunset watch` opens the replay viewer."""

from argparse import Namespace
from typing import Any

from game.cli.flags import add_mod_option, add_replay_argument, add_window_options
from game.cli.launch import launch, with_mods_of
from game.cli.options import open_replay
from game.ui.screens.common.speedrun.viewer import Viewer


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser("watch")
    add_replay_argument(parser)
    add_mod_option(parser)
    add_window_options(parser)


def run(arguments: Namespace) -> int:
    path, replay = arguments.replay, open_replay(arguments.replay, arguments.mod)
    return launch(
        arguments, with_mods_of(replay, lambda app, launcher: app.push(Viewer(app, launcher, path, replay)))
    )
