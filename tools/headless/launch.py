"""Opens the game at its title screen, or on a run that a bot has played."""

from game.bots.registry import BOTS
from game.cli.campaigns import CAMPAIGNS
from game.content.text import PLACEHOLDER, Catalogue
from game.engine.commands import Setup
from game.engine.run import PlayerApi
from game.storage.save_store import SaveStore
from game.sunset.actions.resign import Resign
from game.ui.screens.common.startup import new_launcher
from game.ui.screens.common.title import TitleScreen
from game.ui.screens.sunset.city.confirmations import confirmation_warnings
from game.ui.screens.sunset.ending import EndingScreen
from game.ui.screens.sunset.frontend import SunsetFrontend
from game.ui.screens.sunset.session import SunsetSession
from tools.headless.driver import drive

SIZES = [(128, 36), (80, 24)]


class LongerTranslations(dict):
    """Translates everything into itself, with each word 30% longer."""

    def __contains__(self, english):
        return "\x04" not in english

    def get(self, english, default=None):
        words = len(PLACEHOLDER.sub("", english))
        extra = " ".join(["жжжжжж"] * words)[: -(-words * 3 // 10)]
        return english + extra


def at_title(folder, longer_text=False, frontends=None):
    player = drive(folder, reduced_motion=True, hints=False)
    app = player.app
    if longer_text:
        app.tr = Catalogue("en", LongerTranslations())
    store = SaveStore(folder, app.library, CAMPAIGNS, lambda notice: app.notify(notice.worded(app.tr)))
    player.launcher = new_launcher(store, frontends or {"sunset": SunsetFrontend()})
    app.push(TitleScreen(app, player.launcher))
    return player


def bot_playthrough(player, seed="foyer", commands=0, difficulty="easy", bot="reckless", campaign="sunset"):
    """Returns a run in which a bot has given that many commands, and answered any open question."""
    playthrough = player.launcher.store.start(Setup(campaign, seed, difficulty))
    run = playthrough.run
    chooser = BOTS[campaign][bot](PlayerApi(run), seed)
    while not run.outcome and (len(run.journal.moves) < commands or run.game.decision):
        playthrough.do(chooser.choose())
    return playthrough


def at_ending(player, playthrough=None, **how):
    playthrough = playthrough or bot_playthrough(player, **how)
    if not playthrough.run.outcome:
        playthrough.do(Resign())
    player.launcher.enter(player.app, playthrough)
    player.app.reset(
        EndingScreen(SunsetSession(player.app, player.launcher, playthrough, confirmation_warnings))
    )
    return playthrough.run


def given(player):
    return [move.command for move in player.session.run.journal.moves]
