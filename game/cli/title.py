"""`after-sunset` with no command opens the title screen."""

from argparse import Namespace

from game.cli.launch import launch
from game.ui.screens.common.title import TitleScreen


def run(arguments: Namespace) -> int:
    return launch(arguments, lambda app, launcher: app.push(TitleScreen(app, launcher)))
