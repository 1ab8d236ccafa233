"""`after-sunset splits` prints a run as LiveSplit's `.lss`."""

from argparse import Namespace
from typing import Any

from game.cli import status
from game.cli.flags import add_language_option, add_mod_option, add_replay_argument
from game.cli.options import catalogue_of, library_for, open_replay
from game.speedrun.categories import category_name
from game.speedrun.definitions import course_of
from game.speedrun.lss import lss
from game.speedrun.splits import splits_of


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser("splits")
    add_replay_argument(parser)
    add_mod_option(parser)
    add_language_option(parser)


def run(arguments: Namespace) -> int:
    replay = open_replay(arguments.replay)
    library = library_for(replay, arguments.mod)
    tr, course = catalogue_of(library, arguments.lang), course_of(library, replay.campaign)
    game = tr(str(library.tables[replay.campaign].get("name", replay.campaign)))
    category = category_name(tr, replay.category)
    facts = {"Seed": replay.seed, "Difficulty": replay.difficulty, "Rules version": str(replay.rules_version)}
    facts |= {name.title(): "yes" for name in ("continued", "practice", "developer") if getattr(replay, name)}
    print(lss(game, category, course.names(tr), splits_of(course, replay), facts))
    return status.OK
