"""`after-sunset share` prints a run as a code for a forum post, or as a route to read."""

from argparse import Namespace
from typing import Any

from game.cli import status
from game.cli.campaigns import CAMPAIGN_MODULES, CAMPAIGNS
from game.cli.flags import add_language_option, add_mod_option, add_output_option, add_replay_argument
from game.cli.options import catalogue_of, library_for, open_replay, write_output
from game.speedrun.replay_player import ReplayPlayer
from game.speedrun.sharing import code_of
from game.storage.hidden_seed import require_open_seed
from game.ui.narration.route import route


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser("share")
    add_replay_argument(parser)
    parser.add_argument("--route", action="store_true", help="print its commands in words, turn by turn")
    add_output_option(parser)
    add_mod_option(parser)
    add_language_option(parser)


def run(arguments: Namespace) -> int:
    replay = open_replay(arguments.replay, arguments.mod)
    require_open_seed(replay, arguments.replay)
    library, campaign = library_for(replay, arguments.mod), CAMPAIGNS[replay.campaign]
    tr = catalogue_of(library, arguments.lang)
    if arguments.route:
        player = ReplayPlayer(replay, library, campaign)
        text = route(tr, library, player, CAMPAIGN_MODULES[replay.campaign].narrator)
    else:
        text = code_of(replay, library, campaign)
    write_output(arguments, text)
    return status.OK
