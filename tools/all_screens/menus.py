"""Tours the screens that both campaigns share, and the making of a character in each."""

from game.ui.screens.common.keys import KeysScreen
from tools.all_screens.steps import name_of, start
from tools.headless.launch import at_ending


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
