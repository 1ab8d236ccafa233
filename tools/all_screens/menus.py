"""Tours the screens that both campaigns share, and the making of a character in each."""

from game.content.mods import open_mod
from game.sunset.actions.create_leader import RollLeader
from game.sunset.actions.raise_cap import AskCap
from game.ui.screens.common.content_reloader import ContentReloader
from game.ui.screens.common.developer import open_developer_panel
from game.ui.screens.common.keys import KeysScreen
from tools.all_screens.steps import give, name_of, reopen, start
from tools.headless.launch import at_ending

MANIFEST = 'name = "X"\n'
MISTAKES = '[sunset.weapons.bat]\npowr = 3\nuses = "many"\n'


def tour(player):
    app = player.app
    at_ending(player, commands=30)
    for campaign in player.launcher.frontends:
        start(player, campaign, rolled=False)
        yield f"creation_{campaign}"
    start(player, "sunset")
    player.act("back")
    yield "pause"
    player.launcher.help(app)
    yield "help"
    app.push(KeysScreen(app))
    yield "keys"
    player.launcher.leave(app)
    yield "title"
    for entry in ("Saved games", "New game", "Speedrun", "History", "Codex", "Mods", "Settings"):
        player.click_text(app.tr(entry))
        yield name_of(app.top)
        player.launcher.leave(app)


def creation_tour(player):
    for campaign in player.launcher.frontends:
        start(player, campaign, rolled=False)
        player.act("menus.roll")
        yield f"introduction_{campaign}"
    start(player, "sunset", rolled=False)
    give(player, RollLeader(whole_group=True))
    reopen(player)
    player.act("menus.roll")
    yield "companion"
    game = start(player, "sunset").game
    game.schedule(AskCap(game.group.leader))
    reopen(player)
    yield "cap"


def dialogs_tour(player):
    app, launcher = player.app, player.launcher
    at_ending(player, commands=30)
    launcher.leave(app)
    player.click_text(app.tr("History"))
    player.act("confirm")
    yield "chronicle"
    start(player, "sunset")
    open_developer_panel(app, launcher)
    yield "developer"
    player.act("back", "back")
    player.click_text(app.tr("Resign"))
    yield "confirm_resign"
    launcher.leave(app)
    app.push(KeysScreen(app))
    player.act("confirm")
    yield "key_prompt"
    launcher.leave(app)
    manifest = launcher.installed.folder / "mod" / "mod.toml"
    manifest.parent.mkdir(parents=True)
    manifest.write_text(MANIFEST)
    launcher.leave(app)
    ContentReloader(app, launcher).switch([open_mod(manifest)])
    manifest.write_text(MANIFEST + MISTAKES)
    ContentReloader(app, launcher).reload()
    yield "faults"
    player.act("back")
    app.notify(app.tr("The content is reloaded."), "good")
    yield "title_toast"
