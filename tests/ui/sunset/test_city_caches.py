"""What the city screen keeps from frame to frame must never be out of date."""

from game.bots.registry import BOTS
from game.engine.run import PlayerApi
from game.ui.screens.sunset.city.confirmations import confirmation_warnings
from game.ui.screens.sunset.city.screen import CityScreen
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import plain
from game.ui.widgets.viewport import CLOSE, Viewport
from tools.headless.sunset import in_game


def shown(player, city):
    """Returns a city screen's cells and tooltips."""
    player.app.reset(city)
    city.log.fresh_from = 0
    player.app.toasts.shown.clear()
    frame = player.app.frame()
    tips = [(spot.rect, list(map(plain, spot.tip()))) for spot in frame.hotspots if spot.tip]
    return frame.lines(), frame.console.fg.tobytes(), frame.console.bg.tobytes(), tips


def new_screen(player):
    return CityScreen(SunsetSession(player.app, player.launcher, player.session.run, confirmation_warnings))


def test_a_screen_that_has_seen_a_game_played_reads_like_a_new_one(tmp_path, painted_once):
    player = in_game(tmp_path, seed="lamp")
    player.app.change(hints=False, reduced_motion=True)
    session, compared = player.session, 0
    bot = BOTS["sunset"]["advised"](PlayerApi(session.run), "lamp")
    while session.view.day <= 7 and not session.run.outcome:
        session.run.do(bot.choose())
        if not (session.view.question or session.run.outcome):
            player.city.controller.selection.select_first()
            player.city.map.viewport = Viewport(CLOSE)
            assert shown(player, player.city) == shown(player, new_screen(player))
            compared += 1
    assert compared > 30


def test_the_words_change_with_the_language(tmp_path):
    player = in_game(tmp_path)
    assert "Day 1" in player.text
    player.app.change(language="ru")
    assert "Day 1" not in player.text
    assert "Will" not in player.text
