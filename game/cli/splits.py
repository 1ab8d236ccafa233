"""`after-sunset splits`: a run as LiveSplit's `.lss`."""

from argparse import Namespace
from pathlib import Path
from typing import Any

from game.cli import status
from game.cli.campaigns import CAMPAIGNS
from game.cli.dispatch import add_language_option, add_mod_option
from game.cli.options import catalogue_of, library_for
from game.speedrun.categories import category_name
from game.speedrun.course import course_of
from game.speedrun.lss import lss
from game.speedrun.splits import splits_of
from game.storage.loading import campaign_of
from game.storage.replay import read_replay


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser("splits")
    parser.add_argument("replay", type=Path, metavar="REPLAY", help="a replay, or a save")
    add_mod_option(parser)
    add_language_option(parser)


def run(arguments: Namespace) -> int:
    replay = read_replay(arguments.replay)
    campaign_of(arguments.replay, replay, CAMPAIGNS)
    library = library_for(replay, arguments.mod)
    tr, course = catalogue_of(library, arguments.lang), course_of(library, replay.campaign)
    game = tr(str(library.tables[replay.campaign].get("name", replay.campaign)))
    category = category_name(tr, replay.category)
    facts = {"Seed": replay.seed, "Difficulty": replay.difficulty, "Rules version": str(replay.rules_version)}
    facts |= {name.title(): "yes" for name in ("continued", "practice", "developer") if getattr(replay, name)}
    print(lss(game, category, course.names(tr), splits_of(course, replay), facts))
    return status.OK
