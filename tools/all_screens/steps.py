"""These steps are shared by the tours. A tour yields a name for each screen that is to be drawn."""

import re

from game.bots.registry import BOTS
from game.engine.commands import Setup
from game.engine.run import PlayerApi
from game.ui.screens.common.confirm import Confirm
from game.ui.screens.common.notice import NoticeScreen
from tools.headless.frost import wait_for_input

SEED = "lamp"


def start(player, campaign, rolled=True):
    """Enters a run in which cheats are legal, and returns it."""
    playthrough = player.launcher.store.start(Setup(campaign, SEED, rolled=rolled, developer=True))
    player.launcher.enter(player.app, playthrough)
    return playthrough.run


def bot_for(run):
    return BOTS[run.game.setup.campaign]["careful"](PlayerApi(run), SEED)


def reopen(player):
    """Shows a state that was changed by hand."""
    player.launcher.playthrough.run.run_agenda()
    player.launcher.reopen(player.app)
    wait_for_input(player)


def give(player, command):
    player.app.stack[0].session.give(command)
    if isinstance(player.app.top, Confirm):
        wait_for_input(player).act("question.yes")


def name_of(screen):
    return re.sub(r"(?<=.)([A-Z])", r"_\1", type(screen).__name__.removesuffix("Screen")).lower()


def popups(player, *actions):
    """Opens what each action opens, and closes it again."""
    for action in actions:
        depth = len(player.app.stack)
        player.act(action)
        if len(player.app.stack) > depth:
            yield action.partition(".")[2]
            player.act("back")


def pages(player, name, count):
    for number in range(1, count + 1):
        yield f"{name}{number}"
        player.act("next")


def play(player, until, seen, name=name_of):
    """Lets a bot play on, and yields each screen over the city that is not yet in `seen`."""
    app, run = player.app, player.launcher.playthrough.run
    bot = bot_for(run)
    while not run.outcome:
        wait_for_input(player)
        if len(app.stack) > 1 and (shown := name(app.top)) not in seen:
            seen.add(shown)
            yield shown
        if isinstance(app.top, NoticeScreen) or (len(app.stack) > 1 and not run.game.decision):
            player.act("confirm")
        elif until():
            return
        else:
            del app.stack[1:]
            give(player, bot.choose())
