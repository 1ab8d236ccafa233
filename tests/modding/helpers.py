"""These helpers write mods in the player's folder, and open the game as its command does."""

from game.cli.campaigns import CAMPAIGN_MODULES, CAMPAIGNS
from game.cli.sections import SECTIONS
from game.engine.commands import Setup
from game.storage.installed_mods import InstalledMods
from game.storage.save_store import SaveStore
from game.ui.screens.common.startup import new_launcher, start_up
from game.ui.screens.common.title import TitleScreen
from tests.content.sample_content import write
from tools.headless.driver import drive

SPADE = '[sunset.weapons.spade]\ncopy_from = "bat"\nname = "Spade"\npower = 7\n'
SPADE_AT_START = SPADE + '[sunset.rules.start]\ngear.add = ["spade"]\n'


def write_mod(home, name, content, manifest=""):
    return write(home / "mods" / name, {"mod.toml": f'name = "{name}"\n{manifest}', "a.toml": content})


def open_game(home, *given):
    player = drive(home, reduced_motion=True, hints=False)
    app = player.app
    store = SaveStore(home, app.library, CAMPAIGNS, lambda notice: app.notify(notice.worded(app.tr)))
    frontends = {name: parts.frontend() for name, parts in CAMPAIGN_MODULES.items()}
    player.launcher = launcher = new_launcher(store, frontends, InstalledMods(home, SECTIONS, given))
    start_up(app, launcher, lambda: app.push(TitleScreen(app, launcher)))
    return player


def start_run(home, *given, campaign="sunset", developer=False):
    player = open_game(home, *given)
    player.launcher.enter(player.app, player.launcher.store.start(Setup(campaign, "1", developer=developer)))
    return player


def enabled_mods(player):
    return [each.name for each in player.app.library.mods]


def top_screen_name(player):
    player.app.frame()
    return type(player.app.top).__name__
