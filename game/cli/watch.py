"""`after-sunset watch`: the replay viewer."""

from argparse import Namespace
from pathlib import Path
from typing import Any

from game.cli.campaigns import CAMPAIGNS
from game.cli.dispatch import add_mod_option, add_window_options
from game.cli.launch import launch, with_mods_of
from game.storage.loading import campaign_of
from game.storage.replay import read_replay
from game.ui.screens.common.racing.viewer import Viewer


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser("watch")
    parser.add_argument("replay", type=Path, metavar="REPLAY", help="a replay, or a save")
    add_mod_option(parser)
    add_window_options(parser)


def run(arguments: Namespace) -> int:
    path, replay = arguments.replay, read_replay(arguments.replay)
    campaign_of(path, replay, CAMPAIGNS)
    return launch(
        arguments, with_mods_of(replay, lambda app, lobby: app.push(Viewer(app, lobby, path, replay)))
    )
