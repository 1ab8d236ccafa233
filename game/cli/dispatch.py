"""Reads the arguments and runs the subcommand. It imports that one alone, so `--help` is instant."""

from argparse import ArgumentParser
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

from game import __version__
from game.cli.flags import add_mod_option, add_window_options

SUBCOMMANDS = {
    "play": "go straight to the map of a new game, with a rolled character",
    "pipe": "play over standard input and output, with no window",
    "simulate": "let a bot play many games, and sum them up",
    "watch": "open a replay in the viewer",
    "verify": "play a replay again with no window, and say whether it holds",
    "share": "print a replay as a run code for a forum post, or as a route",
    "splits": "print a replay's splits as a LiveSplit file",
    "check": "validate the game's content and any mods",
    "words": "print a .po template to translate the game or a mod",
    "art": "list the names and sizes of the pictures and sounds that a mod can replace",
    "new-mod": "write a small working mod to start from",
}
"""Each is the module of that name in this package."""


def dispatch(argv: Sequence[str]) -> int:
    parser = ArgumentParser(
        prog="after-sunset",
        description="A solo survival roguelike. With no command, it opens the title screen.",
        epilog="`after-sunset COMMAND --help` lists a command's own options.",
    )
    parser.add_argument("--version", action="version", version=f"after-sunset {__version__}")
    add_window_options(parser)
    add_mod_option(parser)
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND")
    chosen = argv[0] if argv and argv[0] in SUBCOMMANDS else None
    for name, summary in SUBCOMMANDS.items():
        if name == chosen:
            _module(name).add_parser(subparsers)
            subparsers.choices[name].description = subparsers.choices[name].description or summary
        else:
            subparsers.add_parser(name, help=summary)
    arguments = parser.parse_args(argv)
    if arguments.command != chosen:
        parser.error(f"options go after the command: after-sunset {arguments.command} ...")

    from game.cli.failures import run_reporting_errors

    return run_reporting_errors(_module(chosen or "title").run, arguments)


def _module(command: str) -> ModuleType:
    return import_module(f"game.cli.{command.replace('-', '_')}")
